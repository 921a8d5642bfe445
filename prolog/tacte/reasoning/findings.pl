:- module(tacte_findings,
          [ rules_finding/3,
            claim_finding/3,
            joined_finding/2,
            best_proof/2,
            inference_limit/1
          ]).

/** <module> What the rules find

A finding is finding(Label, Reason, Proof). Entailment and contradiction are tried apart, and a
proof without assumptions is preferred. The reason of a proved label is `none`.
*/

:- use_module('../options').
:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module(candidates).
:- use_module(claims).
:- use_module(clashes).
:- use_module(gaps).
:- use_module('../reader/mentions/names').
:- use_module('../reader/mentions/participants').
:- use_module('../reader/phrases').
:- use_module(quoting).
:- use_module(statements).
:- use_module(support).

:- meta_predicate best_proof(0, -).
:- editable inference_limit/1.

%!  inference_limit(?Inferences) is det.
%   The search for one statement's proof ends after so many inferences.
inference_limit(20_000_000).

%!  rules_finding(+Text, +Hypothesis, -Finding) is det.
%   The hypothesis is contradicted if one of its claims is, and entailed if all are.
rules_finding(Text, Hypothesis, Finding) :-
    claims(Hypothesis, Statements),
    maplist(finding_among_others(Text), Statements, Findings),
    joined_finding(Findings, Finding).

% A bare title is taken on trust, as a fuller name is.
finding_among_others(Text, Statement, Finding) :-
    claim_finding(Text, Statement, Found),
    (   Found = finding(unknown, _, _),
        untold_title(Text, Statement, Name),
        prove(assume(bears_title(Name, Statement)), Proof)
    ->  Finding = finding(entailment, none, Proof)
    ;   Finding = Found
    ).

%!  joined_finding(+Findings, -Finding) is det.
%   The finding on several claims together.
joined_finding([], finding(unknown, wording, [])) :- !.
joined_finding(Findings, Finding) :-
    member(Finding, [finding(unknown, inconsistent, _), finding(contradiction, _, _)]),
    memberchk(Finding, Findings),
    !.
joined_finding(Findings, finding(unknown, Reason, Proof)) :-
    member(Reason, [limit, mismatch, missing, wording]),
    memberchk(finding(unknown, Reason, _), Findings),
    !,
    findall(Step, ( member(finding(unknown, _, Steps), Findings), member(Step, Steps) ), Proof).
joined_finding(Findings, finding(entailment, none, Proof)) :-
    findall(Step, ( member(finding(_, _, Steps), Findings), member(Step, Steps) ), Proof).

%!  claim_finding(+Text, +Statement, -Finding) is det.
%   The finding on one claim of a hypothesis.
claim_finding(Text, Statement, Finding) :-
    latest(inference_limit(Limit)),
    (   indexed_within(Text, Limit)
    ->  call_with_inference_limit(find(Text, Statement, Found), Limit, Outcome)
    ;   Outcome = inference_limit_exceeded
    ),
    !,
    (   Outcome == inference_limit_exceeded
    ->  prove(ran_out(Statement, Limit), Proof),
        Finding = finding(unknown, limit, Proof)
    ;   Finding = Found
    ).

tacte_proof:phrasing(ran_out(Statement, Limit),
                     ["the search for ", word(Statement), " ended at ", Limit, " inferences"]).
ran_out(_, _) :- ( never_ends(_) -> true ; true ).

find(Text, Statement, Finding) :-
    (   best_proof(follows_whole(Text, Statement), Support),
        \+ passes_over_a_number(Text, Statement, Support)
    ->  (   best_proof(refuted(Text, Statement), Clash),
            irreconcilable(Clash)
        ->  append(Support, Clash, Both),
            Finding = finding(unknown, inconsistent, Both)
        ;   Finding = finding(entailment, none, Support)
        )
    ;   ( Part = Statement ; inner_claim(Statement, Part) ),
        best_proof(refuted(Text, Part), Clash)
    ->  Finding = finding(contradiction, none, Clash)
    ;   prove(why_unknown(Text, Statement, Reason), Gaps)
    ->  Finding = finding(unknown, Reason, Gaps)
    ).

% A bad parse can hide a number from the rules. A new one must take some step to account for.
passes_over_a_number(Text, Statement, [step(gives(_, _, _), _, Steps)]) :-
    forall(member(Step, Steps), arg(2, Step, assumed)),
    new_numeral(Text, Statement).

% A clash that rests on a guess gives way to the text's own word.
irreconcilable(Clash) :-
    proof_assumptions(Clash, Assumptions),
    forall(member(Assumption, Assumptions), Assumption = refers_to(_, _)).

%!  best_proof(:Goal, -Proof) is semidet.
%   A proof of Goal, with no assumptions if there is one.
best_proof(Goal, Proof) :-
    \+ \+ Goal,
    once(prove(Goal, First)),
    (   proof_assumptions(First, [_|_]),
        with_options([strict(true)], ( \+ \+ Goal, prove(Goal, Sure) ))
    ->  Proof = Sure
    ;   Proof = First
    ).

% The text names the bearer, and calls them nothing else.
untold_title(Text, Title, Name) :-
    frame(Title, frame(_, given, be, [kind-all([Noun]), subject-all([Name])])),
    \+ root(_, Title),
    (   labels_namesake(Name, Noun)
    ->  true
    ;   Noun < Name,
        \+ set_off(Name),
        phrase_parts(Noun, Parts),
        forall(member(_-Filler, Parts), Filler == all([Name]))
    ),
    name_words(Name, Words), last(Words, Key),
    lemma_in(Text, Key, Bearer),
    name_variant(Bearer, Name, _),
    \+ ( stands_for(Bearer, Other), \+ is_name(Other), \+ pos(Other, pron) ),
    !.

tacte_proof:phrasing(bears_title(Name, Title),
                     [word(Title), " rightly describes ", word(Name)]).
