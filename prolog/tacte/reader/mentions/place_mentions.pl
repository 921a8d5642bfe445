:- module(tacte_place_mentions,
          [ place_span/3,
            place_of/2,
            demonym_of/2,
            demonym_span/3,
            place_within/2,
            same_place_named/2,
            places_disjoint/2
          ]).

/** <module> How the places that two texts name are related

A name may have several bearers. What holds of them all is proved. What holds only of the likely
ones is proved under an assumption. A clash must hold of all the likely ones.

A reading is a place, `elsewhere`, or in(Name, Place) for a name that the gazetteer does not have in
the Place that the text gives for it.
*/

:- use_module('../../english').
:- use_module('../../proof').
:- use_module('../../text').
:- use_module(place_spans).
:- use_module('../../theories/place/places').

:- inlined within/2, names/2, apart/2.

tacte_proof:phrasing(place_within(Word, Other), [place(Word), " lies within ", place(Other)]).
tacte_proof:phrasing(same_place_named(Word, Other), [place(Word), " is ", place(Other)]).
tacte_proof:phrasing(places_disjoint(Word, Other), [place(Word), " lies outside ", place(Other)]).
tacte_proof:phrasing(bearer_meant(Word, Place), [place(Word), " is ", whereabouts(Place)]).

tacte_english:part_span(place(Word), First, Last) :-
    (   place_span(Word, First, Last) -> true ; First-Last = Word-Word ).

tacte_english:part_text(whereabouts(Place), Text) :-
    place_kind(Place, Kind),
    (   once(( member(Size, [state, country]), located_in(Place, Whole), place_kind(Whole, Size),
               \+ sub_atom(Whole, _, _, _, '(') ))
    ->  format(string(Text), "the ~w in ~w", [Kind, Whole])
    ;   format(string(Text), "the ~w", [Kind])
    ).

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
    memberchk(Lemma, [language, speak, speaking, speaker, word, translation, teacher]).

% The readings of a place's name or of a demonym.
readings(Word, Likely, Others) :-
    (   place_mention(Word, Mention)
    ->  mention_readings(Mention, Likely, Others)
    ;   demonym_of(Word, Place),
        Likely-Others = [Place]-[]
    ).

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
    memberchk(Lemma, [city, town, village, township, hamlet, municipality]),
    dep(Noun, nmod, Word), Word > Name,
    dep(Word, case, Case), lemma(Case, in),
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

inside(Reading, Place) :-
    atom(Place),
    \+ \+ within(Reading, Place).

within(in(_, Container), Place) :-
    !,
    (   Container == Place -> true ; within(Container, Place) ).
within(Reading, Place) :-
    Reading \== elsewhere,
    Place \== elsewhere,
    located_in(Reading, Place).

% Word's name is one of Place's: a step where same_place/2 or demonym/2 says so.
names(Word, Place) :-
    (   place_mention(Word, mention(_, _, Name, _))
    ->  (   same_place(Name, Place) -> true ; true )
    ;   demonym_word(Word, Demonym),
        once(demonym(Demonym, Place))
    ).

%!  place_within(+Word, +Other) is semidet.
%   The place that Word names lies inside the one that Other names, and is not the same.
place_within(Word, Other) :-
    readings(Word, Likely, Rare),
    readings(Other, Wholes, _),
    member(Whole, Wholes),
    atom(Whole),
    Likely = [Place|_],
    forall(member(Reading, Likely), inside(Reading, Whole)),
    !,
    (   place_kind(Place, Kind), memberchk(Kind, [continent, region, country])
    ->  true
    ;   forall(member(Reading, Rare), ( Reading == Whole ; inside(Reading, Whole) ))
    ->  true
    ;   assume(bearer_meant(Word, Place))
    ),
    (   Wholes = [_] -> true ; assume(bearer_meant(Other, Whole)) ),
    names(Word, Place),
    once(within(Place, Whole)),
    names(Other, Whole).

%!  same_place_named(+Word, +Other) is semidet.
%   Other names the place that Word names.
same_place_named(Word, Other) :-
    place_mention(Word, mention(_, _, Name, Qualifier)),
    place_mention(Other, mention(_, _, Name, OtherQualifier)),
    (   OtherQualifier == none
    ->  true
    ;   Qualifier = mention(_, _, Outer, _),
        OtherQualifier = mention(_, _, Outer, none)
    ),
    !.
same_place_named(Word, Other) :-
    readings(Word, Likely, Rare),
    readings(Other, OtherLikely, _),
    member(Place, Likely),
    member(OtherPlace, OtherLikely),
    same_reading(Place, OtherPlace),
    !,
    (   Likely = [_], ( Rare == [] ; \+ qualified(Other) )
    ->  true
    ;   ( Likely = [Place] ; \+ qualified(Other) )
    ->  assume(bearer_meant(Word, Place))
    ),
    names(Word, Place),
    names(Other, OtherPlace).

same_reading(Place, Place) :- Place \== elsewhere.
same_reading(in(Name, Container), in(Name, Whole)) :- inside(Container, Whole).

qualified(Word) :-
    place_mention(Word, mention(_, _, _, mention(_, _, _, _))).

%!  places_disjoint(+Word, +Other) is semidet.
%   The places that Word and Other name share no land, in any likely reading.
places_disjoint(Word, Other) :-
    readings(Word, Likely, Rare),
    readings(Other, OtherLikely, OtherRare),
    Likely = [Place|_],
    OtherLikely = [OtherPlace|_],
    all_apart(Likely, OtherLikely),
    \+ plausible_meeting(Rare, OtherLikely),
    \+ plausible_meeting(OtherRare, Likely),
    (   all_apart(Rare, OtherLikely) -> true ; assume(bearer_meant(Word, Place)) ),
    (   all_apart(OtherRare, Likely) -> true ; assume(bearer_meant(Other, OtherPlace)) ),
    names(Word, Place),
    names(Other, OtherPlace),
    apart(Place, OtherPlace).

all_apart(Readings, Others) :-
    forall(( member(Reading, Readings), member(Other, Others) ), apart(Reading, Other)).

% Set against "Texas", "Paris" may well be the one there. Set against "America" it is not.
plausible_meeting(Rare, Places) :-
    member(Reading, Rare),
    member(Place, Places),
    (   Reading == Place
    ;   inside(Place, Reading)
    ;   inside(Reading, Place),
        place_kind(Place, Kind),
        (   Kind == country
        ->  inside(Place, 'Europe')     % the Toledo that the larger one was named after
        ;   \+ memberchk(Kind, [continent, region])
        )
    ),
    !.

% Borders move: "Danzig, Germany" may be the town that is now in Poland.
apart(in(Name, Container), Other) :-
    !,
    \+ ( Other = in(Name, _) ),
    \+ (   place_kind(Container, Kind), memberchk(Kind, [region, country]),
           bearer(Name, Place), \+ apart(Place, Other)
       ),
    apart(Container, Other).
apart(Place, in(Name, Container)) :-
    !,
    apart(in(Name, Container), Place).
apart(Place, Other) :-
    Place \== elsewhere,
    Other \== elsewhere,
    disjoint_places(Place, Other).
