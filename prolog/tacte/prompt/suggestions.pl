:- module(tacte_suggestions, [closing_fact/3]).

/** <module> The one fact that would close a gap

A guess is offered only after the pair, read afresh with that fact added, was really proved. What
tacte knows to be false is never guessed.
*/

:- use_module('../knowledge/lexicon').
:- use_module('../knowledge/place_mentions').
:- use_module('../knowledge/places').
:- use_module('../reading').
:- use_module('../reasoning/findings').
:- use_module('../reasoning/gaps').
:- use_module('../reasoning/names').
:- use_module('../reasoning/phrases').
:- use_module('../reasoning/statements').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module(details).

% Each try costs as much as a verdict.
most_tries(3).

%!  closing_fact(+Text, +Hypothesis, -Fact) is semidet.
%   The rules do not prove Hypothesis from Text, and do once Fact is added.
closing_fact(Text, Hypothesis, Fact) :-
    document_source(Text, TextSource, TextOptions),
    document_source(Hypothesis, Source, Options),
    call_with_inference_limit(findall(Guess, guess(Text, Hypothesis, Guess), All), 1 000 000, _),
    is_list(All),
    list_to_set(All, Guesses),
    most_tries(Most),
    limit(Most, member(Fact, Guesses)),
    with_fact(Fact,
              with_document(TextSource, TextOptions, T,
                            with_document(Source, Options, H, proved(T, H)))),
    !.

proved(Text, Hypothesis) :-
    rules_finding(Text, Hypothesis, finding(Label, _, _)),
    Label == entailment.

guess(Text, Hypothesis, Fact) :-
    findall(Gap, gap(Text, Hypothesis, Gap), Gaps),
    include(closable, Gaps, [Gap]),
    gap_guess(Gap, Fact),
    \+ Fact.

closable(predicate(_, Near)) :- Near \== none.
closable(role(_, _, _)).

gap_guess(predicate(Statement, Near), verb_entails(Verb, Other)) :-
    predicate(Near, Verb),
    predicate(Statement, Other),
    maplist(atom, [Verb, Other]),
    Verb \== Other,
    \+ memberchk(be, [Verb, Other]),
    \+ opposed(verb, Verb, Other).
gap_guess(role(Label, Word, Near), Fact) :-
    role(Near, Label, Own),
    word_guess(Label, Own, Word, Fact).

word_guess(Label, Own, Word, Fact) :-
    is_name(Word),
    !,
    ( Label = prep(_) ; place_of(Own, _) ; place_of(Word, _) ),
    maplist(place_name, [Own, Word], [Told, Claimed]),
    (   gazetteer_name(Told)
    ->  \+ gazetteer_name(Claimed),
        Fact = same_place(Claimed, Told)
    ;   Fact = part_of(Told, Claimed)
    ),
    !.
word_guess(_, Own, Word, Fact) :-
    (   pos(Own, noun), pos(Word, noun),
        maplist(word_key, [Own, Word], [Noun, Broader]),
        Noun \== Broader
    ->  \+ disjoint_kinds(Noun, Broader),
        Fact = noun_entails(Noun, Broader)
    ;   maplist(modifier, [Own, Word], [Told, Claimed]),
        Told \== Claimed,
        \+ opposed(_, Told, Claimed),
        Fact = modifier_entails(Told, Claimed)
    ).

place_name(Word, Name) :-
    name_span(Word, First, Last),
    \+ ( person_name(Word), name_gender(Word, _) ),
    written_atom(First, Last, Name).

modifier(Word, Key) :-
    (   Modifier = Word
    ;   dep(Word, amod, Modifier)
    ),
    pos(Modifier, Pos),
    memberchk(Pos, [adj, adv]),
    word_key(Modifier, Key).

opposed(Pos, Word, Other) :-
    ( opposite(Pos, Word, Other) ; opposite(Pos, Other, Word) ).
