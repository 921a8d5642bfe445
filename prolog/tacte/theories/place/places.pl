:- module(tacte_places,
          [ part_of/2,
            same_place/2,
            may_overlap/2,
            famous_bearer/1,
            outlying/1,
            demonym/2,
            located_in/2,
            in_hemisphere/2,
            disjoint_places/2,
            place_named/2,
            bearers/3,
            bearer/2,
            gazetteer_name/1,
            place_kind/2
          ]).
:- encoding(utf8).

/** <module> What lies in what

A place is an atom: its English name if it is that name's most prominent bearer, as 'Paris' is, or
else the name and where it is, as in 'Paris, Texas'.

    ?- located_in('Hanover', Place).
    Place = 'Lower Saxony' ;
    Place = 'Germany' ;
    ...
*/

:- use_module('../../proof').
:- use_module('../../rule_sets').
:- use_module('../../generated').
:- use_module('../../../../ontology/site_words', [division_designator/1]).

:- initialization(load_generated(gazetteer)).

:- editable part_of/2, same_place/2, may_overlap/2, famous_bearer/1, outlying/1, demonym/2.
:- inlined located_in/2, place_named/2, renamed/3, followed/1, disjoint_places/2, up_to/2.

%!  part_of(?Part, ?Whole) is nondet.
%   All of Part lies in Whole, directly. A river across a border is part of neither country.
part_of(Part, Whole) :-
    (   var(Part), nonvar(Whole)
    ->  gazetteer_place(Whole, _, _),
        gazetteer_part(Whole, Part)
    ;   gazetteer_place(Part, _, Wholes),
        member(Whole, Wholes)
    ).

% Proofs only go up, so the index that goes down is built when a query first needs it.
:- dynamic indexed_part/2, parts_indexed/0.

gazetteer_part(Whole, Part) :-
    (   parts_indexed
    ->  true
    ;   retractall(indexed_part(_, _)),
        forall(( gazetteer_place(Place, _, Wholes), member(Above, Wholes) ),
               assertz(indexed_part(Above, Place))),
        assertz(parts_indexed)
    ),
    indexed_part(Whole, Part).

%!  same_place(?Name, ?Place) is nondet.
%   Name is another name of Place.
same_place(Name, Place) :- gazetteer_alias(Name, Place).

%!  may_overlap(?Place, ?Country) is nondet.
%   Place shares land with Country, or once did, or is said to. The two are never disjoint.
may_overlap(Place, Country) :- gazetteer_overlap(Place, Country).

%!  famous_bearer(?Name) is nondet.
%   A reader takes Name for its most prominent bearer, though another is not much smaller.
famous_bearer('Florence').
famous_bearer('Heidelberg').
famous_bearer('Odessa').
famous_bearer('Vancouver').
famous_bearer('Venice').
famous_bearer('York').

%!  outlying(?Place) is nondet.
%   Place is in its country, but not in the regions around that: Hawaii is not in North America.
outlying(Place) :- gazetteer_outlying(Place).

%!  demonym(?Word, ?Place) is nondet.
%   Word, such as 'French' or 'Dane', is used of the people of Place.
demonym(Word, Place) :- gazetteer_demonym(Word, Place).

tacte_proof:phrasing(part_of(Part, Whole), [Part, " is in ", Whole]).
tacte_proof:phrasing(same_place(Name, Place), [Name, " is ", Place]).
tacte_proof:phrasing(demonym(Word, Place), ["\"", Word, "\" means of ", Place]).
tacte_proof:phrasing(share_no_land(Place, Other), [Place, " and ", Other, " share no land"]).
tacte_proof:phrasing(far_apart(City, Other, Kilometres),
                     [City, " and ", Other, " are about ", Kilometres, " km apart"]).

%!  place_kind(+Place, -Kind) is semidet.
%   Kind is continent, region, country, area, state, county, city or feature. A user's is an area.
place_kind(Place, Kind) :-
    (   gazetteer_place(Place, Term, _)
    ->  functor(Term, Kind, _)
    ;   ( part_of(Place, _) ; part_of(_, Place) )
    ->  Kind = area
    ).

%!  place_named(+Name, -Place) is semidet.
%   Place is the most prominent bearer of Name.
place_named(Name, Place) :-
    once(renamed(Name, [Name], Place)).

renamed(Name, Seen, Place) :-
    same_place(Name, Other),
    \+ memberchk(Other, Seen),
    \+ ( gazetteer_place(Name, _, _), \+ gazetteer_place(Other, _, _) ),
    renamed(Other, [Other|Seen], Place).
renamed(Name, _, Name) :-
    place_kind(Name, _).
renamed(Name, Seen, Place) :-
    same_place(Other, Name),
    \+ memberchk(Other, Seen),
    renamed(Other, [Other|Seen], Place).
% Two names that are given only as each other's.
renamed(Name, [_, _|_], Name) :-
    \+ same_place(Name, _).
renamed(Name, [_], Name) :-
    \+ \+ same_place(_, Name).

%!  bearers(+Name, -Likely, -Others) is semidet.
%   The places of this name. Among the Likely, `elsewhere` stands for those too small to be listed.
%   It is the only one for a common word, such as 'March'. A user's same_place/2 settles a name.
bearers(Name, Likely, Others) :-
    (   same_place(Name, Given), \+ gazetteer_alias(Name, Given)
    ->  place_named(Given, Place),
        Likely-Others = [Place]-[]
    ;   place_named(Name, Place)
    ->  (   famous_bearer(Name), gazetteer_shared(Name, [Famous|Lesser], Rare)
        ->  Likely = [Famous], append(Lesser, Rare, Others)
        ;   gazetteer_shared(Name, Likely, Others)
        ->  true
        ;   Likely-Others = [Place]-[]
        )
    ;   designated(Name, Likely),
        Others = []
    ).

%!  bearer(+Name, -Place) is nondet.
%   Place is called Name, likely or not.
bearer(Name, Place) :-
    bearers(Name, Likely, Others),
    (   member(Place, Likely) ; member(Place, Others) ),
    Place \== elsewhere.

% "Helmand Province" is the state or county that is called Helmand.
designated(Name, [Place]) :-
    division_designator(Designator),
    atom_concat(Spaced, Designator, Name), atom_concat(Short, ' ', Spaced),
    bearers(Short, Likely, Others),
    append(Likely, Others, Bearers),
    include(is_division, Bearers, [Place]),
    !.

is_division(Place) :-
    gazetteer_place(Place, Kind, _),
    memberchk(Kind, [state, county]).

%!  gazetteer_name(+Name) is semidet.
%   The gazetteer has Name, so it is not only in a user's facts.
gazetteer_name(Name) :-
    once(( gazetteer_place(Name, _, _) ; gazetteer_alias(Name, _) )).

%!  located_in(?Place, ?Whole) is nondet.
%   Place lies in Whole, directly or not. Either may be given by any of its names.
located_in(Name, Whole) :-
    (   nonvar(Name)
    ->  true
    ;   var(Whole)
    ->  distinct(Name, part_of(Name, _))
    ;   place_named(Whole, Top),
        distinct(Name, below(Top, [Top], Name))
    ),
    place_named(Name, Place),
    routes(Place, [_|Routes]),
    (   var(Whole)
    ->  member(Whole-Route, Routes)
    ;   place_named(Whole, Container),
        memberchk(Container-Route, Routes)
    ),
    followed(Route).

below(Whole, Seen, Place) :-
    (   Name = Whole ; same_place(Name, Whole) ),
    part_of(Part, Name),
    \+ memberchk(Part, Seen),
    (   Place = Part ; below(Part, [Part|Seen], Place) ).

% Place and all that contains it, nearest first, each with the facts that lead there, last first.
routes(Place, Routes) :-
    Routes = [Place-[]|Open],
    explore(Routes, Open, [Place]).

explore(Queue, Open, _) :-
    Queue == Open,
    !,
    Open = [].
explore([Place-Route|Queue], Open, Seen) :-
    findall(Whole-Facts, step_up(Place, Route, Whole, Facts), Steps),
    enqueue(Steps, Route, Seen, NowSeen, Open, NowOpen),
    explore(Queue, NowOpen, NowSeen).

enqueue([], _, Seen, Seen, Open, Open).
enqueue([Whole-Facts|Steps], Route, Seen, NowSeen, Open, NowOpen) :-
    (   memberchk(Whole, Seen)
    ->  enqueue(Steps, Route, Seen, NowSeen, Open, NowOpen)
    ;   append(Facts, Route, Longer),
        Open = [Whole-Longer|Rest],
        enqueue(Steps, Route, [Whole|Seen], NowSeen, Rest, NowOpen)
    ).

step_up(Place, Route, Whole, [part_of(Place, Given)]) :-
    \+ ( gazetteer_place(Place, country, _), member(part_of(Part, _), Route), outlying(Part) ),
    part_of(Place, Given),
    (   gazetteer_place(Given, _, _) -> Whole = Given ; place_named(Given, Whole) ).

followed([]).
followed([part_of(Part, Whole)|Earlier]) :-
    followed(Earlier),
    once(part_of(Part, Whole)).

%!  disjoint_places(+Place, +Other) is semidet.
%   The two are known to share no land: they are in different countries, in different states of one
%   country, or are cities far apart. That neither contains the other is not enough.
disjoint_places(Place, Other) :-
    routes(Place, Above),
    routes(Other, OtherAbove),
    \+ memberchk(Other-_, Above),
    \+ memberchk(Place-_, OtherAbove),
    (   parted(Above, OtherAbove, Side, OtherSide)
    ->  up_to(Side, Above),
        up_to(OtherSide, OtherAbove),
        share_no_land(Side, OtherSide)
    ;   far_apart(Place, Other, _)
    ).

up_to(Whole, Routes) :-
    memberchk(Whole-Route, Routes),
    followed(Route).

parted(Above, OtherAbove, Side, OtherSide) :-
    countries(Above, Side, Countries),
    countries(OtherAbove, OtherSide, OtherCountries),
    \+ ( member(Country, Countries), memberchk(Country, OtherCountries) ).
parted(Above, OtherAbove, State, OtherState) :-
    nearest(state, Above, State),
    nearest(state, OtherAbove, OtherState),
    \+ memberchk(State-_, OtherAbove),
    \+ memberchk(OtherState-_, Above),
    nearest(country, Above, Country),
    nearest(country, OtherAbove, Country).

% The countries that a place may touch, and the place at or above it that says so.
countries(Above, Side, Countries) :-
    nearest(country, Above, Side),
    !,
    findall(Country, country_near(Above, Country), Countries).
countries(Above, Side, Countries) :-
    member(Side-_, Above),
    findall(Country, may_overlap(Side, Country), Countries),
    Countries \== [],
    !.

country_near(Above, Country) :-
    member(Place-_, Above),
    place_kind(Place, Kind),
    (   Kind == country, Country = Place
    ;   Kind \== continent, Kind \== region, may_overlap(Place, Country)
    ).

nearest(Kind, Above, Place) :-
    member(Found-_, Above),
    gazetteer_place(Found, Kind, _),
    !,
    Place = Found.

% What parted/4 found, as a step of the proof.
share_no_land(_, _).

% Nearer than this, one may be a district of the other.
least_kilometres(60).

far_apart(City, Other, Kilometres) :-
    gazetteer_place(City, city(Latitude, Longitude), _),
    gazetteer_place(Other, city(OtherLatitude, OtherLongitude), _),
    Radian is pi/1800,
    Cosine is sin(Latitude*Radian) * sin(OtherLatitude*Radian)
            + cos(Latitude*Radian) * cos(OtherLatitude*Radian)
            * cos((Longitude-OtherLongitude)*Radian),
    Kilometres is 10 * round(637.1 * acos(max(-1, min(1, Cosine)))),
    least_kilometres(Least),
    Kilometres >= Least.

%!  in_hemisphere(+City, -Side) is semidet.
%   City is clearly `north` or `south` of the equator.
in_hemisphere(City, Side) :-
    gazetteer_place(City, city(Latitude, _), _), abs(Latitude) > 2,
    ( Latitude > 0 -> Side = north ; Side = south ).
