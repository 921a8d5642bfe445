:- module(tacte_proposals, [proposals/2, open_claims/4, about_another/1]).

/** <module> The smallest sets of general facts and rules that give a proof

Each set is tried on the pair, read afresh. The model says how likely each fact is to be true.
*/

:- use_module('../logic/gaps').
:- use_module('../logic/own_rules').
:- use_module('../logic/pattern_phrasings').
:- use_module('../logic/search').
:- use_module('../meaning').
:- use_module('../options').
:- use_module('../text').
:- use_module('../verdicts/findings').
:- use_module('../verdicts/worlds').
:- use_module(english_patterns).
:- use_module(english_rules).
:- use_module(python).
:- use_module(rule_drafts).
:- use_module(suggestions).
:- use_module(texts).

most_facts(3).
most_proposals(3).
most_drafts(24).
most_trials(45).

% A set is likely enough to end the search when the model gives it so much.
likely(0.5).

%!  proposals(+Pair, -Proposals) is det.
%   Proposals are Score-Facts for the Pair Text-Hypothesis, the best first. Score is the model's
%   probability that all the Facts are true, or `none`.
proposals(Pair, Proposals) :-
    (   tried(Pair, [], open(Lacking, Bundles))
    ->  widened([], 1.0, Lacking-Bundles, Queue),
        most_trials(Trials), search(Queue, Pair, Trials, [], Found),
        ranked(Found, Proposals)
    ;   Proposals = []
    ).

% The likeliest sets are tried first. A set grows only where its last fact closed a gap.
search(Queue, Pair, Trials, Found, All) :-
    map_list_to_pairs(rank, Queue, Keyed), keysort(Keyed, Sorted), pairs_values(Sorted, [Set|Later]),
    Trials > 0, \+ enough(Found, Set),
    !,
    Fewer is Trials-1, Set = set(Score, Facts, Before),
    (   member(set(_, Smaller, _), Found), subset(Smaller, Facts) -> Outcome = none
    ;   catch(tried(Pair, Facts, Outcome), tacte_error(rules, _), fail) -> true
    ;   Outcome = none
    ),
    (   Outcome == proved
    ->  search(Later, Pair, Fewer, [Set|Found], All)
    ;   Outcome = open(Lacking, Bundles), Lacking @< Before
    ->  widened(Facts, Score, Lacking-Bundles, More), append(Later, More, Longer),
        search(Longer, Pair, Fewer, Found, All)
    ;   search(Later, Pair, Fewer, Found, All)
    ).
search(_, _, _, Found, Found).

% Of the likely sets, the smallest come first, and facts about words before rules.
rank(set(Score, Facts, _), Doubtful-Count-(Rules-Doubt)) :-
    likely(Likely), length(Facts, Size), include(english_rule, Facts, Own),
    (   Score >= Likely
    ->  Doubtful-Count = 0-Size, length(Own, Rules), Doubt is ceiling(5*(1-Score))
    ;   Doubtful-Count-Rules = 1-0-0, Doubt is 1-Score
    ).

enough(Found, Next) :-
    most_proposals(Most), length(Found, Count),
    (   Count >= Most -> true
    ;   rank(Next, Doubtful-Size-_), member(Set, Found), rank(Set, 0-Own-_), 0-Own @< Doubtful-Size
    ).

widened(Facts, Score, Lacking-Bundles, Sets) :-
    most_facts(Most),
    findall(Questions-All, ( member(Bundle-Questions, Bundles), union(Facts, Bundle, All), All \== Facts,
                          length(All, Count), Count =< Most ),
            Fitting),
    findall(set(Joint, All, Lacking),
            ( member(Questions-All, Fitting), foldl(likelihood, Questions, Score, Joint) ),
            Sets).

ranked(Found, Proposals) :-
    reverse(Found, InOrder), map_list_to_pairs(rank, InOrder, Keyed), keysort(Keyed, Sorted),
    findall(Shown-Facts, ( member(_-set(Score, Facts, _), Sorted), ( has_model -> Shown = Score ; Shown = none ) ),
            Proposals).

% Outcome is `proved`, or open(Lacking, Bundles). Lacking measures what is left. A bundle is Facts
% to try for the first open claim, with the Questions by which the model judges them.
tried(Text-Hypothesis, Facts, Outcome) :-
    include(english_rule, Facts, Rules),
    setup_call_cleanup(true,
                       ( forall(member(Rule, Rules), ( compile_rule(Rule, true), \+ known_false(Rule) )),
                         with_facts(Facts, with_pair(Text, Hypothesis, T, H, outcome(T, H, Facts, Outcome))) ),
                       maplist(drop_unused_rule, Rules)).

outcome(Text, Hypothesis, Facts, Outcome) :-
    rules_finding(Text, Hypothesis, finding(Label, Reason, _)),
    (   Label == entailment
    ->  Outcome = proved
    ;   Label == unknown, Reason \== inconsistent, Reason \== limit,
        open_claims(Text, Hypothesis, World, Claims), Claims = [Claim-Gaps|_],
        length(Claims, Open), foldl([Gap, Sum, Next]>>( Gap = predicate(_, _) -> Next is Sum+9 ; Next is Sum+1 ),
                                    Gaps, 0, Wide),
        most_facts(Most), length(Facts, Spent),
        (   Spent < Most -> bundles(World, Claim, Gaps, Bundles) ; Bundles = [] ),
        Outcome = open(Open-Wide, Bundles)
    ).

%!  open_claims(+Text, +Hypothesis, -World, -Claims) is det.
%   Claims are Claim-Gaps for each claim of Hypothesis that does not follow in the World of Text.
open_claims(Text, Hypothesis, World, Open) :-
    text_meanings(Text, Hypothesis, Told), meanings_world(Told, World),
    meanings(Hypothesis, Claimed),
    findall(Condition, ( member(sentence(_, Own), Claimed), member(Condition, Own) ), Conditions),
    claims(Conditions, Claims),
    findall(Claim-Gaps, ( member(Claim, Claims), \+ phrase(holds([Claim], World, _), _),
                          claim_gaps(World, Claim, Gaps) ),
            Open).

%!  about_another(+Gaps) is semidet.
%   The nearest statement names somebody else than the claim does.
about_another(Gaps) :- memberchk(word(n(_, name(_), _, _, _), n(_, name(_), _, _, _)), Gaps).

% No fact mends what is known not to follow, nor another time, place or number.
bundles(World, Claim, Gaps, Bundles) :-
    (   \+ about_another(Gaps), member(Gap, Gaps),
        ( memberchk(Gap, [unsafe(_), mismatch(_, _, _), polarity(_)]) ; false_gap(Gap) )
    ->  Bundles = []
    ;   findall([Fact]-[Question],
                ( member(Gap, Gaps),
                  ( gap_fact(Gap, Fact), word_question(Claim, Gap, Question) ; licence_fact(Gap, Fact), Question = none ) ),
                Words),
        most_drafts(Most),
        findall([Rule|Licences]-[Question|Unasked],
                ( limit(Most, rule_draft(World, Claim, Gaps, [Rule|Licences])), rule_question(Rule, Question),
                  findall(none, member(_, Licences), Unasked) ),
                Rules),
        append(Words, Rules, All), list_to_set(All, Bundles)
    ).

% The model is asked whether the claim follows from itself with the text's word in its place.
word_question(Claim, Gap, Question) :-
    (   memberchk(Gap, [predicate(Wanted, Own), word(Own, Wanted)]), \+ head(Wanted, name(_)),
        maplist(head_form, [Own, Wanted], [Told, Asked]),
        node_words(Claim, Words), atomic_list_concat([Start, End|Rest], Asked, Words)
    ->  atomic_list_concat([End|Rest], Asked, Later),
        atomics_to_string([Start, Told, Later], Premise), Question = [Premise, Words]
    ;   Question = none
    ).

head_form(Node, Form) :-
    ref(Node, Ref), ( Ref = e(Word) -> true ; Word = Ref ), integer(Word), form(Word, Form).

rule_question(whenever(If, Then), [Premise, Claim]) :-
    ( is_list(If) -> Ifs = If ; Ifs = [If] ),
    example_sentences([Then|Ifs], [Claim|Premises]),
    atomic_list_concat(Premises, ' ', Joined), atom_string(Joined, Premise).

known_false(Rule) :-
    rule_question(Rule, [Premise, Claim]),
    with_text(Premise, T, with_text(Claim, H, rules_finding(T, H, finding(Label, Reason, _)))),
    ( Label == contradiction ; Reason == unsafe ).

has_model :- current_option(neural, Neural), Neural \== false, current_option(estimates, true), python_within_reach.

% What the model takes for a contradiction is left out.
likelihood(Question, Before, After) :-
    (   Question \== none, has_model
    ->  ask_python(_{do: score, module: neural, question: Question}, [Entailment, Contradiction|_]),
        Contradiction < 0.5,
        After is Before*Entailment
    ;   After is Before*0.9
    ).
