:- module(tacte_suggestions, [closing_fact/3]).

/** <module> The one fact that would close a gap

A guess is offered only after the pair, read afresh with that fact added, was really proved. What
tacte knows to be false is never guessed.
*/

:- use_module('../theories/words/lexicon').
:- use_module('../reader/mentions/place_mentions').
:- use_module('../theories/place/places').
:- use_module('../reading').
:- use_module('../reasoning/findings').
:- use_module('../reasoning/gaps').
:- use_module('../reasoning/matching').
:- use_module('../reader/mentions/names').
:- use_module('../reader/phrases').
:- use_module('../reasoning/statements').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../reader/time/mentions').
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
    findall(Gap, lacking_in(Text, Hypothesis, Gap), Gaps),
    include(closable, Gaps, [Gap]),
    gap_guess(Gap, Fact),
    \+ Fact.

closable(predicate(_, Near)) :- Near \== none.
closable(role(_, _, _)).

gap_guess(predicate(Statement, Near), verb_entails(Verb, Other)) :-
    once(frame(Near, frame(_, Source, Verb, Roles))),
    once(frame(Statement, Frame)),
    arg(3, Frame, Other),
    maplist(atom, [Verb, Other]),
    Verb \== Other,
    \+ memberchk(be, [Verb, Other]),
    \+ opposed(verb, Verb, Other),
    \+ \+ frame_follows(frame(Near, Source, Other, Roles), Frame, view(up, up, [past])).
gap_guess(role(_, Head, Near), Fact) :-
    descendant(Head, Word),
    unshared(Word, Near),
    descendant(Near, Own),
    unshared(Own, Word),
    word_guess(Own, Word, Fact).

% Word heads a phrase, and its lemma is not in the sentence of Other.
unshared(Word, Other) :-
    \+ ( dep(Name, compound, Word), is_name(Name) ),
    lemma(Word, Lemma),
    sentence_of(Other, Sentence),
    \+ ( lemma(Same, Lemma), sentence_of(Same, Sentence) ).

word_guess(Own, Word, Fact) :-
    is_name(Word),
    !,
    maplist(place_name, [Own, Word], [Told, Claimed]),
    (   \+ gazetteer_name(Told)
    ->  Fact = part_of(Told, Claimed)
    ;   \+ gazetteer_name(Claimed),
        Fact = same_place(Claimed, Told)
    ).
word_guess(Own, Word, Fact) :-
    pos(Own, Pos),
    pos(Word, Pos),
    \+ time_at(Word, _),
    word_key(Own, Told),
    word_key(Word, Claimed),
    (   Pos == noun
    ->  \+ disjoint_kinds(Told, Claimed),
        Fact = noun_entails(Told, Claimed)
    ;   memberchk(Pos, [adj, adv]),
        \+ opposed(Pos, Told, Claimed),
        Fact = modifier_entails(Told, Claimed)
    ).

place_name(Word, Name) :-
    name_span(Word, First, Last),
    (   preposition(Word, Preposition),
        memberchk(Preposition, [in, at, into, inside, near])
    ->  true
    ;   \+ person_name(Word),
        once(( name_kind(Word, place) ; place_of(Word, _) ))
    ),
    written_atom(First, Last, Name).

opposed(Pos, Word, Other) :-
    ( opposite(Pos, Word, Other) ; opposite(Pos, Other, Word) ).
