:- module(tacte_places_after, [place_after/3]).

/** <module> A place or a building that the next words put in another place */

:- use_module('../../text').
:- use_module('../../theories/place/places').
:- use_module('../../../../ontology/function_words').
:- use_module('../../../../ontology/occasions').
:- use_module('../phrases').
:- use_module('../values').
:- use_module(names).
:- use_module(place_mentions).

%!  place_after(+Name, -Part, -Whole) is semidet.
%   Whatever the parser hung it on, the node Whole tells where Part, at Name, is: "Dayton, Ohio",
%   "on Mount Olympus, in Thessaly". In "Leeds beat Derby in London" it does not.
place_after(Name, Part, Whole) :-
    name_span(Name, _, Last),
    \+ person_name(Name),
    (   qualifier_traits(Name, First, End, Traits), First > Last
    ->  numlist(First, End, Words), maplist(lower, Words, Forms),
        Whole = n(End, name(name(Forms, Traits)), [det(the), is([place])], [], Words)
    ;   Next is Last+1,
        ( form(Next, ',') -> Marker is Next+1 ; Marker = Next ),
        lemma(Marker, Preposition), site_preposition(Preposition),
        sited(Name),
        dep(Phrase, case, Marker), whole_of(Phrase, Word),
        named_alone(Word, Whole)
    ),
    named_alone(Name, Part),
    !.

named_alone(Word, n(Word, Head, [det(the)|Marks], [], Words)) :-
    phrase_head(Word, Head, Marks, Words).

sited(Name) :-
    (   lemma(Name, Noun), ( compact_place(Noun) ; landmark_noun(Noun) )
    ->  true
    ;   ( place_of(Name, Place) -> \+ place_kind(Place, country) ; name_kind(Name, place) ),
        preposition(Name, Preposition), ( Preposition == of ; locative(Preposition) )
    ).

% "On the west coast of Canada" is in Canada.
whole_of(Phrase, Whole) :-
    \+ dep(Phrase, conj, _),
    (   is_name(Phrase)
    ->  ( place_of(Phrase, _) ; name_kind(Phrase, place) ), Whole = Phrase
    ;   lemma(Phrase, Noun), part_noun(Noun), dep(Phrase, det, _),
        dep(Phrase, nmod, Outer), preposition(Outer, of), whole_of(Outer, Whole)
    ).
