:- module(tacte_why_not, [why_not/0, why_not/1, why_not/2, why_not/3, accept/0, accept/1]).

/** <module> What a failed proof lacks, and what would mend it */

:- use_module('../english').
:- use_module('../logic/classes').
:- use_module('../logic/gaps').
:- use_module('../logic/own_rule_search').
:- use_module('../logic/own_rules').
:- use_module('../logic/pattern_phrasings').
:- use_module('../logic/pattern_search').
:- use_module('../logic/patterns').
:- use_module('../meaning').
:- use_module('../options').
:- use_module('../requests').
:- use_module('../text').
:- use_module('../theories/words/lexicon').
:- use_module('../verdicts/findings').
:- use_module('../verdicts/worlds').
:- use_module(asking).
:- use_module(assertions).
:- use_module(drafts/plans).
:- use_module(flat_meanings).
:- use_module(proposals).
:- use_module(texts).
:- use_module(tree).

most_sentences_shown(3).
deepest_rule(3).

%!  why_not(+Text, +Hypothesis) is det.
%!  why_not(+Hypothesis) is det.
%!  why_not is det.
%   Prints both meanings, each claim that does not follow with the nearest thing that the text has,
%   where your rules stopped, and the smallest sets of general facts that give a proof. why_not/1
%   asks of the text in hand, and why_not/0 of the last pair.
why_not :-
    last_pair(Text, Hypothesis),
    why_not(Text, Hypothesis).

why_not(Hypothesis) :-
    text_in_hand(Text),
    why_not(Text, Hypothesis).

why_not(Text, Hypothesis) :-
    release(proposals),
    with_pair(Text, Hypothesis, T, H, diagnosed(T, H, Label)),
    hold(pair, Text-Hypothesis),
    (   Label == unknown
    ->  proposals(Text-Hypothesis, Proposals),
        hold(proposals, Proposals),
        print_proposals(Proposals)
    ;   with_options([estimates(false)], why(Text, Hypothesis))
    ).

%!  why_not(+Text, +Hypothesis, -Facts) is nondet.
%   Facts are a set that why_not/2 proposes, the best first. Nothing is printed.
why_not(Text, Hypothesis, Facts) :-
    proposals(Text-Hypothesis, Proposals),
    hold(pair, Text-Hypothesis),
    hold(proposals, Proposals),
    member(_-Facts, Proposals).

%!  accept is det.
%!  accept(+Number) is det.
%   Asserts the facts of the first proposal of why_not/2, or of the one with this Number.
accept :-
    accept(1).

accept(Number) :-
    must_be(positive_integer, Number),
    (   held(proposals, Proposals), nth1(Number, Proposals, _-Facts)
    ->  maplist(add_and_tell, Facts),
        release(proposals)
    ;   input_fault("there is no proposal ~d; ask why_not/2 first", [Number])
    ).

diagnosed(Text, Hypothesis, Label) :-
    rules_finding(Text, Hypothesis, finding(Label, Reason, _)),
    (   Label == unknown
    ->  text_meanings(Text, Hypothesis, Told), meanings_world(Told, World),
        pair_claims(Hypothesis, All), open_claims(World, All, Claims),
        nearest_meanings(Told, Hypothesis, Shown), meanings(Hypothesis, Claimed),
        print_meaning("The text", Shown), print_meaning("The hypothesis", Claimed),
        without_own_rules(World, Plain),
        maplist(claim_branch(Plain), Claims, Branches),
        (   Claims == []
        ->  once(no_claim_open(Reason, Heading))
        ;   Heading = "What does not follow:"
        ),
        print_tree(Heading, Branches)
    ;   true
    ).

no_claim_open(inconsistent, "The text both supports and contradicts it; `why.` shows both.").
no_claim_open(limit, "The search reached its limit; `why.` names a rule that does not end.").
no_claim_open(_, "Each claim follows alone, but not all of the same things.").

nearest_meanings(Told, Hypothesis, Shown) :-
    findall(Shared-Meaning,
            ( member(Meaning, Told), Meaning = sentence([First|Words], _),
              aggregate_all(count, ( member(Word, [First|Words]), pos(Word, Pos),
                                     memberchk(Pos, [noun, propn, verb, adj]),
                                     lemma(Word, Lemma), once(lemma_in(Hypothesis, Lemma, _)) ),
                            Shared) ),
            Counted),
    sort(1, @>=, Counted, Ranked),
    most_sentences_shown(Most),
    findall(Meaning, limit(Most, member(_-Meaning, Ranked)), Nearest),
    sort(1, @<, Nearest, Shown).

print_meaning(Side, Meanings) :-
    format("~w means:~n", [Side]),
    flat_conditions(Meanings, Conditions),
    print_conditions(Conditions, "    ").

claim_branch(World, Claim-Gaps, branch(Line, Branches)) :-
    step_line([node(Claim)], Line),
    reasons(World, [], Claim, Gaps, Branches).

% Where a rule is about the claim, what the text says of somebody else is beside the point.
reasons(World, Above, Claim, Gaps, Branches) :-
    findall(Fact-(Left-Branch), ( length(Above, Depth), deepest_rule(Deepest), Depth < Deepest,
                                  rule_stop(World, Above, Claim, Fact, Left, Branch) ), Found),
    keysort(Found, Sorted), group_pairs_by_key(Sorted, Rules),
    findall(Branch, ( member(_-Readings, Rules), keysort(Readings, [_-Branch|_]) ), Stops),
    (   about_another(Gaps), ( Stops \== [] ; Above \== [] )
    ->  Own = []
    ;   findall(branch(Line, []), ( member(Gap, Gaps), step_english(lacks(wording, Gap), Line) ),
                Own)
    ),
    append(Own, Stops, Branches).

step_line(Parts, Line) :- step_english(in_these_words(Parts), Line).

tacte_proof:phrasing(in_these_words(Parts), Parts) :- is_list(Parts).

% A rule whose conclusion has the claim's words, and the first of its conditions that fails. So many
% are Left.
rule_stop(World, Above, Claim, Fact, Left, branch(Line, Branches)) :-
    Fact = whenever(_, _),
    own_rule(Fact, rule(if(Patterns, Then), Outputs)), \+ memberchk(Fact, Above),
    once(( node_in(Claim, Goal), statement(Goal) )),
    once(( node_in(Then, Conclusion), statement(Conclusion), same_predicate(Conclusion, Goal),
           aligned(Conclusion, Goal, [], Aligned) )),
    findall(Name-Value, ( member(Name-Value, Aligned), head(Value, name(_)),
                          \+ memberchk(Name-_, Outputs) ), Known),
    rule_words(Fact, Words),
    furthest(World, Patterns, Known, Values, Stop), length(Stop, Left),
    (   Stop = [Pattern|_]
    ->  ( Pattern = either([Box|_]) -> true ; Box = Pattern ),
        filled(Values, Box, Goals), last(Goals, Condition),
        step_line(["your rule \"", Words, "\" stops at ", node(Condition)], Line),
        ( variables_in(Condition, []) -> claim_gaps(World, Condition, Gaps) ; Gaps = [] ),
        reasons(World, [Fact|Above], Condition, Gaps, Branches)
    ;   Branches = [],
        (   provided(Fact, Outputs, Values, All), rule_conclusions(Fact, All, Then, Conditions)
        ->  step_line(["your rule \"", Words, "\" gives only ", node(Conditions)], Line)
        ;   findall([", ", Name, " = ", node(Value)], member(Name-Value, Values),
                    [[_|First]|Shown]),
            step_line(["your rule \"", Words, "\" stops at its Prolog body, with ", First, Shown],
                      Line)
        )
    ).

same_predicate(Conclusion, Goal) :-
    head(Conclusion, event(Verb)), head(Goal, event(Wanted)),
    ( Verb == Wanted -> true ; Verb \== be, once(event_entails(Verb, Wanted, _)) ),
    \+ ( member(Label, [object, kind]), part(Conclusion, Label, Own), word_of(Own, Word),
         part(Goal, Label, Claimed),
         \+ ( word_of(Claimed, Other), ( Word == Other ; word_entails(noun, Word, Other) ) ) ).

% Stop has the patterns from the first that no values meet.
furthest(World, Patterns, Known, Values, Stop) :-
    findall(Met-Rest, append(Met, Rest, Patterns), Splits), reverse(Splits, Longest),
    once(( member(Met-Stop, Longest), phrase(conditions_hold(World, Met, Known, Values), _) )).

print_proposals([]) :-
    !,
    format("No three general facts or rules were found that give a proof.~n").
print_proposals(Proposals) :-
    format("If you hold one of these true, it gives a proof. `accept.` takes the first.~n"),
    forall(nth1(Number, Proposals, Score-[First|Others]),
           ( fact_line(First, Line), format(" ~d. ~w.", [Number, Line]),
             ( Score == none -> nl ; format("   % the model: ~2f~n", [Score]) ),
             forall(( member(Fact, Others), fact_line(Fact, Next) ),
                    format("    ~w.~n", [Next])) )).

fact_line(Fact, Line) :- term_text(Fact, Text), one_line(Text, Line).
