:- module(tacte_proposals, [proposals/2, pair_claims/2]).

/** <module> The smallest sets of general facts and rules that give a proof

The model says how likely each fact is to be true. A set is offered only once the pair, read afresh
with it, has a proof that the checker accepts.
*/

:- use_module('../logic/world').
:- use_module('../meaning').
:- use_module('../options').
:- use_module('../verdicts/findings').
:- use_module('../verdicts/worlds').
:- use_module('../../../ontology/question_words').
:- use_module(drafts/corrections).
:- use_module(drafts/plans).
:- use_module(english_patterns).
:- use_module(english_rules).
:- use_module(python).
:- use_module(texts).

most_facts(3).
most_proposals(3).
most_ways_judged(6).
most_checks(16).

% A set is likely when the model gives it so much, and not shown when it gives less than the second.
% A fact that it cannot judge gets the third.
likely(0.5).
conceivable(0.1).
unjudged(0.9).

% How likely a reading is that the reader did not choose.
other_reading(0.5).

%!  proposals(+Pair, -Proposals) is det.
%   Proposals are Score-Facts for the Pair Text-Hypothesis, the best first. Score is the model's
%   probability that all the Facts are true, or `none`.
proposals(Text-Hypothesis, Proposals) :-
    with_pair(Text, Hypothesis, T, H, corrections(T, H, Corrections)),
    mending_sets(Text-Hypothesis, [], General),
    (   likely(Likely), member(set(Best, _, _), General), Best > Likely
    ->  Found = General
    ;   findall(Set, ( member(Fact, Corrections), mending_sets(Text-Hypothesis, [Fact], Sets),
                       member(Set, Sets) ),
                Corrected),
        append(Corrected, General, All), ranked(All, Found)
    ),
    most_proposals(Most),
    findall(Shown-Facts,
            limit(Most, ( member(set(Score, Facts, _), Found), \+ has_a_spare(Facts, Found),
                          ( has_model -> Shown = Score ; Shown = none ) )),
            Proposals).

has_a_spare(Facts, Sets) :- member(set(_, Fewer, _), Sets), Fewer \== Facts, subset(Fewer, Facts).

% The best sets that begin with these corrections of the reading.
mending_sets(Text-Hypothesis, Corrections, Sets) :-
    with_proposal(Corrections,
                  with_pair(Text, Hypothesis, T, H, candidates(T, H, Corrections, All))),
    ranked(All, Ranked), most_checks(Checks), most_proposals(Most),
    findall(Set, limit(Most, ( limit(Checks, member(Set, Ranked)), mends(Text-Hypothesis, Set) )),
            Sets).

ranked(Sets, Ranked) :-
    map_list_to_pairs(rank, Sets, Keyed), keysort(Keyed, Sorted), pairs_values(Sorted, Ranked).

%!  pair_claims(+Hypothesis, -Claims) is det.
%   What the document Hypothesis asks to be proved.
pair_claims(Hypothesis, Claims) :-
    meanings(Hypothesis, Claimed), all_conditions(Claimed, Conditions), claims(Conditions, Claims).

all_conditions(Meanings, All) :-
    findall(Condition, ( member(sentence(_, Own), Meanings), member(Condition, Own) ), All).

candidates(Text, Hypothesis, Corrections, Sets) :-
    rules_finding(Text, Hypothesis, finding(Label, Reason, _)),
    length(Corrections, Count), other_reading(Each), Score is 1.0*Each**Count,
    Start = set(Score, Corrections, []),
    (   Label == entailment, Count > 0
    ->  Sets = [Start]
    ;   Label == unknown, \+ memberchk(Reason, [inconsistent, limit])
    ->  text_meanings(Text, Hypothesis, Told), all_conditions(Told, Conditions),
        world(Conditions, World), pair_claims(Hypothesis, Claims),
        most_facts(Most), Room is Most-Count, Case = case(World, Claims, Room),
        plans(Case, Plans),
        findall(Set, distinct(Facts, ( member(Plan, Plans), plan_set(Case, Plan, Start, Set),
                                       Set = set(_, Own, _), sort(Own, Facts) )),
                Sets)
    ;   Sets = []
    ).

% One way to make each step of a plan.
plan_set(Case, Tried-Steps, Start, Set) :-
    exclude(english_rule, Tried, Words),
    reverse(Steps, InOrder), maplist(judged_ways(Case, Words), InOrder, Judged),
    foldl(with_way, Judged, Start, Set).

judged_ways(Case, Words, Ways, Judged) :-
    most_ways_judged(Most), unjudged(Each),
    findall(set(Score, Facts, Examples),
            ( limit(Most, working_way(Case, Words, Ways, Facts, Question)),
              likelihood(Question, Own), length(Facts, Count), Score is Own*Each**(Count-1),
              ( Facts = [whenever(_, _)|_] -> Examples = [Question] ; Examples = [] ) ),
            Judged).

with_way(Ways, set(Score0, Facts0, Examples0), set(Score, Facts, Examples)) :-
    member(set(Own, More, Example), Ways),
    union(Facts0, More, Facts), length(Facts, Count), most_facts(Most), Count =< Most,
    Score is Score0*Own, conceivable(Least), Score >= Least, append(Examples0, Example, Examples).

% Of the likely sets, the smallest come first, facts about words before rules, and rules that name
% their nouns before those that do not.
rank(set(Score, Facts, _), Rank) :-
    (   likely(Likely), Score >= Likely
    ->  length(Facts, Size), include(english_rule, Facts, Rules), length(Rules, Count),
        aggregate_all(count, ( member(Rule, Rules), once(has_a_noun_variable(Rule)) ), Vague),
        Doubt is ceiling(5*(1-Score)), Rank = 0-[Size, Count, Vague, Doubt]
    ;   Doubt is 1-Score, Rank = 1-[Doubt]
    ).

has_a_noun_variable(whenever(If, _)) :-
    flatten([If], Sentences), sentences_pieces(Sentences, Pieces), piece_variables(Pieces, Names),
    member(Name, Names), noun_letter(Name).

mends(Text-Hypothesis, set(_, Facts, Examples)) :-
    with_proposal(Facts,
                  with_pair(Text, Hypothesis, T, H, rules_finding(T, H, finding(Label, _, _)))),
    Label == entailment,
    \+ ( member(Example, Examples), known_false(Example) ).

known_false([Premise, Claim]) :-
    with_text(Premise, T, with_text(Claim, H, rules_finding(T, H, finding(Label, Reason, _)))),
    ( Label == contradiction ; Reason == unsafe ).

has_model :-
    current_option(neural, Neural), Neural \== false, current_option(estimates, true),
    python_within_reach.

% What the model takes for a contradiction is left out. Without a model, the odds are even.
likelihood(Question, Score) :-
    (   Question == none
    ->  unjudged(Score)
    ;   has_model
    ->  ask_python(_{do: score, module: neural, question: Question}, [Score, Contradiction|_]),
        Contradiction < 0.5
    ;   likely(Score)
    ).
