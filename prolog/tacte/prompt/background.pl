:- module(tacte_background, [given/1, forget_given/0]).

/** <module> Background facts in English */

:- use_module('../theories/place/places').
:- use_module('../theories/words/lexicon').
:- use_module(assertions).
:- use_module(texts).

%!  given(+Sentence) is det.
%   Takes Sentence for true from now on. One of these forms becomes the fact beside it, and any
%   other sentence is read as the end of every text.
%
%     | Gotham is in New Jersey.                | part_of('Gotham', 'New Jersey') |
%     | Big Apple is another name for New York. | same_place('Big Apple', 'New York') |
%     | To greenlight is to approve.            | verb_entails(greenlight, approve) |
%     | A zloop is a kind of ship.              | noun_entails(zloop, ship) |
given(Sentence) :-
    must_be(text, Sentence),
    text_to_string(Sentence, Text),
    split_string(Text, "", " .\n\t", [Bare]),
    normalize_space(atom(Spaced), Bare),
    atomic_list_concat(Words, ' ', Spaced),
    (   phrase(fact(Fact), Words)
    ->  add_fact(Fact),
        print_message(informational, format("added ~q", [Fact]))
    ;   with_text(Text, _, true),
        hold(given(Text), true)
    ).

%!  forget_given is det.
%   Drops the sentences of given/1 that did not become facts.
forget_given :-
    release(given(_)).

fact(part_of(Part, Whole)) -->
    name(Part), copula, inside, name(Whole),
    { place_named(Whole, _) }.
fact(same_place(Name, Place)) -->
    name(Name), [is], ( [another] ; [a] ; [an, old] ), [name], ( [for] ; [of] ), name(Place),
    { place_named(Place, _) }.
fact(verb_entails(Verb, Other)) -->
    ( ['To'] ; [to] ), lemma(Verb), ( [is] ; [means] ; [implies] ), [to], lemma(Other).
fact(noun_entails(Noun, Broader)) -->
    article, lemma(Noun), [is], article, ( [] ; ( [kind] ; [type] ), [of] ), lemma(Broader).

copula --> [is] ; [lies].

inside -->
    [in] ; [located, in] ; [part, of]
  ; [a, Kind, in], { memberchk(Kind, [city, town, village, district, region, suburb, place]) }.

article --> [Word], { memberchk(Word, ['A', 'An', 'Every', a, an, every]) }.

name(Name) -->
    ( ['The'] ; [the] ; [] ),
    words(capitalized, Words),
    { atomic_list_concat(Words, ' ', Name) }.

% One word, or several that the lexicon joins, as in "take over".
lemma(Lemma) -->
    words(lower_case, Words),
    { atomic_list_concat(Words, '_', Lemma), ( Words = [_] -> true ; known_word(_, Lemma) ) }.

words(Test, [Word|Words]) -->
    [Word],
    { call(Test, Word) },
    ( words(Test, Words) ; { Words = [] } ).

capitalized(Word) :-
    sub_atom(Word, 0, 1, _, Initial),
    char_type(Initial, upper(_)),
    \+ sub_atom(Word, _, _, _, ',').

lower_case(Word) :-
    downcase_atom(Word, Word).
