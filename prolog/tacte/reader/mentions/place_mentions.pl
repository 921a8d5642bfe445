:- module(tacte_place_mentions,
          [ place_span/3,
            place_of/2,
            place_traits/2,
            qualifier_traits/4,
            demonym_of/2,
            demonym_span/3,
            place_within/2,
            same_place_named/2,
            places_disjoint/2
          ]).

/** <module> Which places a name in a text may stand for */

:- use_module('../../english').
:- use_module('../../proof').
:- use_module('../../text').
:- use_module('../grammar', [marked_by/3]).
:- use_module('../../theories/place/places').
:- use_module('../../theories/place/readings').
:- use_module('../../../../ontology/function_words').
:- use_module('../../../../ontology/name_forms').
:- use_module(place_spans).

:- inlined place_within/2, same_place_named/2, places_disjoint/2.

tacte_english:part_span(place(Word), First, Last) :-
    (   place_span(Word, First, Last) -> true ; First-Last = Word-Word ).

%!  place_span(+Word, -First, -Last) is semidet.
%   Word is in the name of a place, from First to Last. "Paris, Texas" is one name.
place_span(Word, First, Last) :-
    place_mention(Word, mention(First, Last, _, _)).

%!  place_of(+Word, ?Place) is semidet.
%   Word is in the name of a place, and Place is its likeliest reading.
place_of(Word, Place) :-
    place_mention(Word, Mention),
    mention_readings(Mention, Likely, Others),
    append(Likely, Others, Readings),
    exclude(==(elsewhere), Readings, [Place|_]).

%!  demonym_of(+Word, ?Place) is semidet.
%   Word ends a demonym of Place, as in "French", "Danes" and "South African".
demonym_of(Word, Place) :-
    demonym_word(Word, Demonym),
    once(demonym(Demonym, Found)),
    Place = Found.

%!  demonym_span(+Word, -First, -Last) is semidet.
%   Word is in a demonym, which runs from First to Last.
demonym_span(Word, First, Last) :-
    demonym_at(Word, First, Last, _).

demonym_word(Word, Demonym) :-
    demonym_at(Word, _, Last, Demonym),
    Last == Word.

demonym_at(Word, First, Last, Demonym) :-
    capitalized(Word),
    \+ place_mention(Word, _),
    member(Before-After, [0-1, 1-0, 0-0]),
    Start is Word-Before,
    End is Word+After,
    spells_demonym(Start, End, Found),
    !,
    \+ of_descent_or_language(Start, End),
    First-Last-Demonym = Start-End-Found.

spells_demonym(First, Last, Demonym) :-
    capitalized(First),
    capitalized(Last),
    name_of_span(First, Last, Spelling),
    (   Demonym = Spelling ; atom_concat(Demonym, s, Spelling) ),
    demonym(Demonym, _).

% "Indian American" and "Spanish-language" do not say where anything is from.
of_descent_or_language(First, Last) :-
    (   Neighbour is First-1 ; Neighbour is Last+1 ),
    spells_demonym(Neighbour, Neighbour, _).
of_descent_or_language(_, Last) :-
    After is Last+1,
    (   form(After, -) -> Next is After+1 ; Next = After ),
    lemma(Next, Lemma),
    language_word(Lemma).

%!  place_traits(+Word, -Traits) is semidet.
%   What the theory of places needs of the name or demonym at Word.
place_traits(Word, [written(Text), place(Name, Likely, Rare)|Traits]) :-
    (   place_mention(Word, Mention)
    ->  Mention = mention(First, Last, Name, Qualifier),
        mention_readings(Mention, Likely, Rare),
        (   Qualifier == none -> Traits = [] ; Traits = [qualified] )
    ;   demonym_at(Word, First, Last, Name), Last == Word,
        once(demonym(Name, Place)),
        Likely-Rare-Traits = [Place]-[]-[demonym]
    ),
    span_text(First, Last, Text).

%!  qualifier_traits(+Word, -First, -Last, -Traits) is semidet.
%   The same for "Ohio", from First to Last, where Word is in "Dayton, Ohio".
qualifier_traits(Word, First, Last, [written(Text), place(Name, Likely, Rare)]) :-
    place_mention(Word, mention(_, _, _, Qualifier)),
    Qualifier = mention(First, Last, Name, _),
    mention_readings(Qualifier, Likely, Rare),
    span_text(First, Last, Text).

mention_readings(Mention, Likely, Others) :-
    Mention = mention(First, _, _, _),
    memo(First, find_readings(Mention, Likely, Others)).

find_readings(mention(_, _, Name, Qualifier), Likely, []) :-
    Qualifier = mention(_, _, _, _),
    !,
    find_readings(Qualifier, Outer, Rare),
    append(Outer, Rare, Containers),
    (   bearer(Name, Place), member(Container, Containers), inside(Place, Container)
    ->  Likely = [Place]
    ;   findall(in(Name, Whole), ( member(Whole, Outer), Whole \== elsewhere ), Likely)
    ).
find_readings(mention(First, Last, Name, none), Likely, Others) :-
    settlement_in(Last, Whole),
    !,
    find_readings(mention(First, Last, Name, Whole), Likely, Others).
find_readings(mention(First, _, Name, none), Likely, Others) :-
    bearers(Name, Usual, Rare),
    (   Usual-Rare \= [_]-[],
        findall(Place, suggested(First, Name, Usual, Place), [One|More])
    ->  list_to_set([One|More], Likely),
        append(Usual, Rare, All),
        subtract(All, Likely, Others)
    ;   Likely-Others = Usual-Rare
    ).

% "Berlin, a small town in New Hampshire"
settlement_in(Name, Whole) :-
    (   dep(Name, appos, Noun) ; dep(Noun, nsubj, Name) ),
    lemma(Noun, Lemma),
    once(named_by_of(Lemma, city)),
    dep(Noun, nmod, Word), Word > Name,
    marked_by(Word, case, inside),
    place_mention(Word, Whole),
    Whole = mention(Start, _, _, _), Start > Name.

% The sentence names a place around one bearer: "Birmingham is the largest city in Alabama".
% A country is enough to choose among likely bearers. A rare one needs its state.
suggested(First, Name, Usual, Place) :-
    sentence_of(First, Sentence),
    place_mentions_in(Sentence, Mentions),
    member(mention(Start, _, Other, none), Mentions),
    Start \== First,
    bearers(Other, [Container], _),
    bearer(Name, Bearer),
    inside(Bearer, Container),
    (   memberchk(Bearer, Usual)
    ->  Place = Bearer
    ;   place_kind(Container, Kind), memberchk(Kind, [state, county]),
        \+ ( Usual = [Main|_], place_kind(Main, MainKind), MainKind \== city ),
        \+ ( member(Main, Usual), inside(Main, Container) ),
        (   Place = Bearer ; member(Place, Usual) )
    ).

%!  place_within(+Word, +Other) is semidet.
%!  same_place_named(+Word, +Other) is semidet.
%!  places_disjoint(+Word, +Other) is semidet.
%   The place that Word names lies inside the one that Other names, is that one, or shares no land
%   with it.
place_within(Word, Other) :-
    place_names(Word, Other, Name, OtherName),
    lies_within(Name, OtherName).
same_place_named(Word, Other) :-
    place_names(Word, Other, Name, OtherName),
    same_place_as(Name, OtherName).
places_disjoint(Word, Other) :-
    place_names(Word, Other, Name, OtherName),
    lies_outside(Name, OtherName).

place_names(Word, Other, name([], Traits), name([], OtherTraits)) :-
    place_traits(Word, Traits),
    place_traits(Other, OtherTraits).
