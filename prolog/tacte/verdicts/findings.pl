:- module(tacte_findings,
          [ rules_finding/3,
            finding_gaps/3,
            may_follow/2,
            checked_steps/5,
            follows/2,
            refuted/2,
            inference_limit/1
          ]).

/** <module> What the rules find

A finding is finding(Label, Reason, Proof). Entailment and contradiction are tried apart, and a
proof without assumptions is preferred. The reason of a proved label is `none`, and nothing is
proved unless check_proof/1 accepts it.
*/

:- use_module('../logic/checker').
:- use_module('../logic/dealings').
:- use_module('../logic/figures').
:- use_module('../logic/gaps').
:- use_module('../logic/own_rule_search').
:- use_module('../logic/phrasings').
:- use_module('../logic/reversals').
:- use_module('../logic/search').
:- use_module('../meaning').
:- use_module('../options').
:- use_module('../proof').
:- use_module('../reader/time/mentions', [share_fiscal_year/2]).
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module(worlds).

:- editable inference_limit/1, follows/2, refuted/2.
:- dynamic kept_gaps/3.

%!  inference_limit(?Inferences) is det.
%   The search for one pair's proof ends after so many inferences.
inference_limit(20_000_000).

%!  follows(+Text, +Statement) is nondet.
%   Your own rule: the hypothesis's Statement follows from the document Text. A proof names it as
%   trusted.
follows(_, _) :- fail.

%!  refuted(+Text, +Statement) is nondet.
%   Your own rule: the document Text rules out the hypothesis's Statement.
refuted(_, _) :- fail.

%!  rules_finding(+Text, +Hypothesis, -Finding) is det.
%   The hypothesis is entailed if all its claims follow, and contradicted if it clashes with Text.
rules_finding(Text, Hypothesis, Finding) :-
    latest(inference_limit(Limit)),
    call_with_inference_limit(find(Text, Hypothesis, Found), Limit, Outcome),
    !,
    (   Outcome == inference_limit_exceeded
    ->  prove(ran_out(Limit), Proof),
        Finding = finding(unknown, limit, Proof)
    ;   Finding = Found
    ).

tacte_proof:phrasing(ran_out(Limit), ["the search ended at ", Limit, " inferences"]).
ran_out(_) :- ( never_ends(_) -> true ; true ).

find(Text, Hyp, Finding) :-
    share_fiscal_year(Text, Hyp),
    meanings(Hyp, Claimed),
    text_meanings(Text, Hyp, Told),
    meanings_world(Told, World),
    Pair = pair(Text, Told, Claimed),
    (   best_proof(entailment, Pair, World, Support)
    ->  (   checked_proof(contradiction, Pair, World, Clash), irreconcilable(Clash)
        ->  append(Support, Clash, Both),
            Finding = finding(unknown, inconsistent, Both)
        ;   Finding = finding(entailment, none, Support)
        )
    ;   best_proof(contradiction, Pair, World, Clash)
    ->  Finding = finding(contradiction, none, Clash)
    ;   open_gaps(World, Claimed, Gaps),
        remember(Hyp, kept_gaps(Hyp, Text, Gaps)),
        gaps_reason(Gaps, Reason),
        findall(step(lacks(Reason, Gap), logic, []), member(Gap, Gaps), Steps),
        Finding = finding(unknown, Reason, Steps)
    ).

%!  may_follow(+Text, +Hypothesis) is semidet.
%   The search finds a proof, as yet unchecked, from the meanings that were read.
may_follow(Text, Hyp) :-
    meanings(Hyp, Claimed),
    text_meanings(Text, Hyp, Told),
    latest(inference_limit(Limit)),
    call_with_inference_limit(( meanings_world(Told, World),
                                found(entailment, Text, Claimed, World, _) ),
                              Limit, Outcome),
    !,
    Outcome \== inference_limit_exceeded.

% A clash that rests on a guess gives way to the text's own word.
irreconcilable(Clash) :-
    proof_assumptions(Clash, Assumptions),
    forall(member(Assumption, Assumptions), Assumption = refers_to(_, _)).

best_proof(Label, Pair, World, Proof) :-
    checked_proof(Label, Pair, World, First),
    Pair = pair(_, Told, _),
    (   proof_assumptions(First, [_|_]),
        ( rule_used(First, _) -> Rules = true ; Rules = false ),    % applying them is the slow part
        with_options([strict(true), own_rules(Rules)],
                     ( meanings_world(Told, Certain), checked_proof(Label, Pair, Certain, Sure) ))
    ->  Proof = Sure
    ;   Proof = First
    ).

checked_proof(Label, pair(Text, Told, Claimed), World, Proof) :-
    limit(3, found(Label, Text, Claimed, World, Found)),
    checked_steps(Label, Found, Told, Claimed, Proof),
    !.

%!  checked_steps(+Label, +Found, +Told, +Claimed, -Proof) is semidet.
%   Proof is what the search Found for these two meanings, completed and accepted by the checker.
checked_steps(Label, Found, Told, Claimed, Proof) :-
    completed(Found, Steps),
    include(cited(Steps), Told, Cited),
    append(Steps, [step(accounted(Label, Cited, Claimed), logic, [])], Proof),
    once(check_proof(Proof)).

found(entailment, Text, Claimed, World, Steps) :-
    Claimed \== [],
    (   has_own_rule(follows(_, _)) -> Trusted = trusted(follows, Text) ; Trusted = none ),
    entailed(World, Claimed, Trusted, Steps),
    Steps \== [].
found(contradiction, Text, Claimed, World, Steps) :-
    all_conditions(Claimed, Conditions),
    (   contradicted(World, Conditions, Steps)
    ;   has_own_rule(refuted(_, _)),
        claims(Conditions, Claims), member(Claim, Claims),
        trusted(refuted, Text, Claim, Step),
        Steps = [Step]
    ).

all_conditions(Meanings, All) :-
    findall(Condition, ( member(sentence(_, Conditions), Meanings), member(Condition, Conditions) ),
            All).

has_own_rule(Head) :- \+ \+ own_clause(Head, _, _, _).

trusted(Hook, Text, Claim, step(trusted(Hook, Claim), user, [Step])) :-
    once(( node_in(Claim, n(e(Word), _, _, _, _)) )),
    Goal =.. [Hook, Text, Word],
    \+ \+ Goal,
    once(prove(Goal, [Step])).

cited(Steps, sentence(_, Conditions)) :-
    once(( used(Steps, Condition),
           ( memberchk(Condition, Conditions) ; memberchk(implied(Condition), Conditions) ) )).

used(Steps, Condition) :-
    member(step(Goal, logic, Inner), Steps),
    ( Goal = stated(Condition) ; Goal = repeated(Forms, _), Condition = wording(Forms)
    ; used(Inner, Condition) ).

open_gaps(World, Claimed, Gaps) :-
    all_conditions(Claimed, Conditions),
    claims(Conditions, Claims),
    findall(Gap, ( member(Claim, Claims), \+ ( Claims \= [_], phrase(holds([Claim], World, _), _) ),
                   claim_gaps(World, Claim, Own), member(Gap, Own) ),
            All),
    list_to_set(All, Found),
    weighed_gaps(Found, Gaps).

%!  finding_gaps(+Text, +Hypothesis, -Gaps) is det.
%   The gaps of the claims that do not follow; see logic/gaps.pl.
finding_gaps(Text, Hyp, Gaps) :-
    (   kept_gaps(Hyp, Text, Known) -> Gaps = Known
    ;   rules_finding(Text, Hyp, finding(_, _, Steps)),
        findall(Gap, member(step(lacks(_, Gap), _, _), Steps), Gaps)
    ).
