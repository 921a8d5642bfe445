:- module(tacte_fact_checks, []).

/** <module> Users' facts about words and places that could never take effect */

:- use_module(place/places).

:- multifile tacte_rule_checks:fact_fault/2.

tacte_rule_checks:fact_fault(Fact, Message) :-
    functor(Fact, Name, Arity),
    functor(Signature, Name, Arity),
    signature(Signature),
    arg(Position, Signature, Type),
    arg(Position, Fact, Argument),
    nonvar(Argument),
    \+ of_type(Type, Argument),
    !,
    expected(Type, Wanted),
    format(string(Message), "~q should be ~w", [Argument, Wanted]).
tacte_rule_checks:fact_fault(part_of(Part, Whole), Message) :-
    atom(Part),
    atom(Whole),
    place_named(Part, Place),
    (   place_named(Whole, Place)
    ->  true
    ;   \+ \+ ( part_of(_, Part) ; part_of(_, Place) ),
        located_in(Whole, Place)
    ),
    format(string(Message), "this makes a cycle: ~w in ~w in ~w", [Part, Whole, Part]).

signature(verb_entails(lemma, lemma)).
signature(verb_maps(lemma, lemma, roles)).
signature(idiom(lemma, lemma)).
signature(noun_entails(lemma, lemma)).
signature(modifier_entails(lemma, lemma)).
signature(class_of_noun(lemma, one_of([person, organization, place, time, event, artifact, work,
                                       other]))).
signature(basic_kind(lemma)).
signature(human_noun(lemma)).
signature(may_coincide(lemma, lemma)).
signature(filler_noun(lemma, lemma)).
signature(event_noun(lemma, lemma)).
signature(agent_noun(lemma, lemma)).
signature(role_noun(lemma, lemma, role, role)).
signature(role_adjective(lemma, lemma, lemma, role, role)).
signature(inverse_noun(lemma, lemma)).
signature(gendered_noun(lemma, one_of([male, female]), lemma)).
signature(noun_gender(lemma, one_of([male, female]))).
signature(pertains_to(lemma, lemma)).
signature(opposite(one_of([noun, verb, adj]), lemma, lemma)).
signature(false_link(lemma, lemma)).
signature(part_of(place, place)).
signature(same_place(place, place)).
signature(same_name(place, place)).
signature(may_overlap(place, place)).
signature(famous_bearer(place)).
signature(outlying(place)).
signature(demonym(place, place)).

of_type(lemma, Word) :-
    atom(Word),
    downcase_atom(Word, Word),
    \+ sub_atom(Word, _, _, _, ' ').
of_type(place, Name) :-
    atom(Name),
    \+ downcase_atom(Name, Name).
of_type(one_of(Choices), Choice) :-
    memberchk(Choice, Choices).
of_type(role, Role) :-
    (   Role = prep(Preposition)
    ->  of_type(lemma, Preposition)
    ;   memberchk(Role, [subject, object, recipient, complement])
    ).
of_type(roles, Roles) :-
    is_list(Roles),
    ground(Roles),
    maplist(role_item, Roles).

role_item(New=Old) :- of_type(role, New), of_type(role, Old).
role_item(needs(Role)) :- of_type(role, Role).
role_item(needs(Role, Kind)) :- of_type(role, Role), of_type(lemma, Kind).
role_item(lacks(kind)).
role_item(lacks(Role)) :- of_type(role, Role).

expected(lemma, "a word in lower case, with _ for a space, such as take_over").
expected(place, "a capitalized name in single quotes, such as 'New Jersey'").
expected(one_of(Choices), Wanted) :-
    atomic_list_concat(Choices, ', ', List),
    string_concat("one of ", List, Wanted).
expected(role, "subject, object, recipient, complement or prep(Preposition)").
expected(roles, "a list of Role=Role, needs(Role), needs(Role, Noun) and lacks(Role)").
