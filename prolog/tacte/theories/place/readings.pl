:- module(tacte_place_readings,
          [ lies_within/2,
            same_place_as/2,
            lies_outside/2,
            inside/2,
            likeliest_place/2
          ]).

/** <module> How the places that two names may stand for are related

A name may have several bearers, which its trait place(Written, Likely, Rare) lists. What holds of
them all is proved. What holds only of the likely ones is proved under an assumption. A clash must
hold of all the likely ones.

A reading is a place, `elsewhere`, or in(Name, Place) for a name that the gazetteer does not have in
the Place that the text gives for it.
*/

:- use_module('../../english').
:- use_module('../../proof').
:- use_module(places).

:- inlined within/2, names/2, places_apart/2.

tacte_proof:phrasing(lies_within(Name, Other), [Name, " lies within ", Other]).
tacte_proof:phrasing(same_place_as(Name, Other), [Name, " is ", Other]).
tacte_proof:phrasing(lies_outside(Name, Other), [Name, " lies outside ", Other]).
tacte_proof:phrasing(bearer_meant(Name, Place), [Name, " is ", whereabouts(Place)]).

tacte_english:part_text(whereabouts(Place), Text) :-
    place_kind(Place, Kind),
    (   once(( member(Size, [state, country]), located_in(Place, Whole), place_kind(Whole, Size),
               \+ sub_atom(Whole, _, _, _, '(') ))
    ->  format(string(Text), "the ~w in ~w", [Kind, Whole])
    ;   format(string(Text), "the ~w", [Kind])
    ).

readings(name(_, Traits), Likely, Rare) :-
    memberchk(place(_, Likely, Rare), Traits).

qualified(name(_, Traits)) :-
    memberchk(qualified, Traits).

%!  likeliest_place(+Name, -Place) is semidet.
likeliest_place(Name, Place) :-
    readings(Name, Likely, Rare),
    append(Likely, Rare, Readings),
    exclude(==(elsewhere), Readings, [Place|_]).

%!  inside(+Reading, +Place) is semidet.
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

% Name is one of Place's: a step where same_place/2 or demonym/2 says so.
names(name(_, Traits), Place) :-
    memberchk(place(Written, _, _), Traits),
    (   memberchk(demonym, Traits) -> once(demonym(Written, Place))
    ;   same_place(Written, Place) -> true
    ;   true
    ).

%!  lies_within(+Name, +Other) is semidet.
%   The place of Name lies inside that of Other, and is not the same.
lies_within(Name, Other) :-
    readings(Name, Likely, Rare),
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
    ;   assume(bearer_meant(Name, Place))
    ),
    (   Wholes = [_] -> true ; assume(bearer_meant(Other, Whole)) ),
    names(Name, Place),
    once(within(Place, Whole)),
    names(Other, Whole).

%!  same_place_as(+Name, +Other) is semidet.
%   Other names the place that Name does.
same_place_as(Name, Other) :-
    readings(Name, Likely, Rare),
    readings(Other, OtherLikely, _),
    member(Place, Likely),
    member(OtherPlace, OtherLikely),
    same_reading(Place, OtherPlace),
    !,
    (   Likely = [_], ( Rare == [] ; \+ qualified(Other) )
    ->  true
    ;   Likely == OtherLikely, \+ qualified(Other)
    ->  true
    ;   ( Likely = [Place] ; \+ qualified(Other) )
    ->  assume(bearer_meant(Name, Place))
    ),
    names(Name, Place),
    names(Other, OtherPlace).

same_reading(Place, Place) :- Place \== elsewhere.
same_reading(in(Name, Container), in(Name, Whole)) :- inside(Container, Whole).

%!  lies_outside(+Name, +Other) is semidet.
%   The two places share no land, in any likely reading.
lies_outside(Name, Other) :-
    readings(Name, Likely, Rare),
    readings(Other, OtherLikely, OtherRare),
    Likely = [Place|_],
    OtherLikely = [OtherPlace|_],
    all_apart(Likely, OtherLikely),
    \+ plausible_meeting(Rare, OtherLikely),
    \+ plausible_meeting(OtherRare, Likely),
    (   all_apart(Rare, OtherLikely) -> true ; assume(bearer_meant(Name, Place)) ),
    (   all_apart(OtherRare, Likely) -> true ; assume(bearer_meant(Other, OtherPlace)) ),
    names(Name, Place),
    names(Other, OtherPlace),
    places_apart(Place, OtherPlace).

all_apart(Readings, Others) :-
    forall(( member(Reading, Readings), member(Other, Others) ), places_apart(Reading, Other)).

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
places_apart(in(Name, Container), Other) :-
    !,
    \+ ( Other = in(Name, _) ),
    \+ (   place_kind(Container, Kind), memberchk(Kind, [region, country]),
           bearer(Name, Place), \+ places_apart(Place, Other)
       ),
    places_apart(Container, Other).
places_apart(Place, in(Name, Container)) :-
    !,
    places_apart(in(Name, Container), Place).
places_apart(Place, Other) :-
    Place \== elsewhere,
    Other \== elsewhere,
    disjoint_places(Place, Other).
