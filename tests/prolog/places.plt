:- module(test_places, []).
:- encoding(utf8).
:- use_module(library(plunit)).
:- use_module('../../prolog/tacte/theories/fact_checks').
:- use_module('../../prolog/tacte/theories/place/places').
:- use_module('../../ontology/site_words').
:- use_module('../../prolog/tacte/options').
:- use_module('../../prolog/tacte/rule_sets').

with_facts(Facts, Goal) :-
    gensym(test_places, RuleSet),
    forall(member(Fact, Facts), add_clause(RuleSet, (Fact :- true), file(test, 1))),
    with_options([rule_set(RuleSet)], Goal).

disjoint(Name, Other) :-
    place_named(Name, Place),
    place_named(Other, OtherPlace),
    disjoint_places(Place, OtherPlace).

:- begin_tests(places).

test(containers_come_nearest_first, Wholes = ['Lower Saxony', 'Germany', 'Europe'|_]) :-
    findall(Whole, located_in('Hanover', Whole), Wholes).

test(parts_are_found_from_the_whole, Parts == ['Arkham', 'Gotham', 'Luxembourg']) :-
    with_facts([part_of('Gotham', 'Low Countries'), part_of('Arkham', 'Gotham')],
               findall(Part, located_in(Part, 'Benelux'), All)),
    intersection(['Arkham', 'Gotham', 'Luxembourg', 'Paris'], All, Parts).

test(located_in,
     forall(member(Part-Whole,
                   ['Köln'-'Germany', 'Bombay'-'Indian subcontinent', 'Seattle'-'Western USA',
                    'Glasgow'-'UK', 'Paris, Texas'-'North America', 'Thames'-'England',
                    'Danube'-'Europe', 'Mount Everest'-'Asia', 'Moscow'-'Europe',
                    'Novosibirsk'-'Asia', 'Honolulu'-'USA', 'Cayenne'-'South America',
                    'Cayenne'-'France', 'Brooklyn'-'New York City', 'Palermo'-'Sicily',
                    'Czechoslovakia'-'Europe', 'Ramallah'-'West Bank']))) :-
    once(located_in(Part, Whole)).

% Neither lies in the other, yet they may share land.
test(neither_inside_nor_apart,
     forall(member(A-B,
                   ['Danube'-'Austria', 'Mount Everest'-'Nepal', 'Rio Grande'-'Mexico',
                    'Indus'-'India', 'Russia'-'Europe', 'Turkey'-'Asia', 'Istanbul'-'Europe',
                    'Kyiv'-'Soviet Union', 'Prague'-'Czechoslovakia', 'Zagreb'-'Yugoslavia',
                    'Honolulu'-'North America', 'Cayenne'-'Europe', 'Guam'-'United States',
                    'Belfast'-'Ireland', 'Taipei'-'China', 'Oakland'-'San Francisco',
                    'Finland'-'Scandinavia', 'Leipzig'-'East Germany', 'Malta'-'Mediterranean',
                    'Dhaka'-'Pakistan']))) :-
    place_named(A, _),
    place_named(B, _),
    \+ located_in(A, B),
    \+ disjoint(A, B),
    \+ disjoint(B, A).

test(disjoint,
     forall(member(A-B, ['Porto'-'Spain', 'Glasgow'-'England', 'Dallas'-'Houston', 'Nile'-'Peru',
                         'Danube'-'Portugal', 'Peru'-'Africa', 'Yugoslavia'-'France',
                         'Japan'-'Scandinavia', 'Munich'-'Lower Saxony']))) :-
    disjoint(A, B),
    disjoint(B, A).

test(no_place_is_disjoint_from_what_contains_it, Faults == []) :-
    findall(Country-Whole,
            (   tacte_gazetteer:gazetteer_place(Country, country, _),
                located_in(Country, Whole),
                disjoint_places(Whole, Country)
            ),
            Faults).

test(a_shared_name_may_have_no_dominant_bearer, Likely == ['Georgia', 'Georgia (country)']) :-
    bearers('Georgia', Likely, _).

test(a_users_place_joins_the_graph) :-
    with_facts([part_of('Gotham', 'New Jersey'), part_of('Arkham', 'Gotham')],
               ( located_in('Arkham', 'USA'), disjoint('Arkham', 'France') )),
    \+ place_named('Gotham', _).

test(a_users_name_works_from_either_side,
     forall(member(Fact, [same_place('Big Apple', 'New York City'),
                          same_place('New York City', 'Big Apple')]))) :-
    with_facts([Fact], ( located_in('Big Apple', 'USA'), located_in('Queens', 'Big Apple') )).

test(a_user_settles_a_shared_name, Likely == ['Paris, Texas']) :-
    with_facts([same_place('Paris', 'Paris, Texas')], bearers('Paris', Likely, _)).

test(a_cycle_is_a_fault_and_no_loop) :-
    Fact = part_of('Germany', 'Munich'),
    with_facts([Fact], ( tacte_rule_checks:fact_fault(Fact, _), \+ located_in('Munich', 'Peru') )).

test(each_capital_lies_in_its_country, Astray == []) :-
    findall(City, ( capital_of(City, Country), \+ located_in(City, Country) ), Astray).

:- end_tests(places).
