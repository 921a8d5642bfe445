:- module(tacte_preconditions, [precondition_frame/2]).

/** <module> What must have gone before: who is sentenced was convicted, at some earlier time */

:- use_module('../text').
:- use_module('../theories/words/lexicon').
:- use_module(dropping).
:- use_module('../reader/mentions/names').
:- use_module('../reader/phrases').
:- use_module(statements).

%!  precondition_frame(+Verb, -Frame) is nondet.
%   The statement at Verb takes Frame for granted, but does not date it.
precondition_frame(Verb, frame(Verb, earlier(Source), Predicate, Earlier)) :-
    lemma(Verb, Lemma),
    memberchk(Lemma, [sentence, survive, earn, receive, obtain, complete, gain, hold]),
    once(frame(Verb, frame(_, Source, Lemma, Roles))),
    requires(Lemma, Verb, Roles, Predicate, Earlier).

requires(sentence, Verb, Roles, convict, [object-Culprit|Crimes]) :-
    memberchk(object-Culprit, Roles),
    findall(prep(of)-all([Crime]), crime_of(Verb, Crime), Crimes).
requires(survive, Verb, Roles, Predicate, Earlier) :-       % "is survived by two sons"
    edge(Verb, nsubj_pass, _),
    memberchk(object-Dead, Roles), Dead = all([Person]), personal(Person),
    memberchk(subject-Kin, Roles),
    (   Predicate = die, Earlier = [subject-Dead]
    ;   Kin = all(Members), member(Member, Members),
        Predicate = have, Earlier = [subject-Dead, object-all([Member])]
    ).
requires(_, Verb, Roles, Predicate, [subject-Student, Role]) :-
    memberchk(subject-Student, Roles),
    memberchk(object-all([Degree]), Roles),
    lemma(Degree, Noun), memberchk(Noun, [degree, doctorate, phd, 'ph.d.', mba, diploma]),
    phrase_parts(Degree, Parts), \+ privatively_modified(Parts),
    \+ ( dep(Degree, _, Modifier), lemma(Modifier, Kind), memberchk(Kind, [honorary, no]) ),
    (   dep(Degree, nmod, Field), preposition(Field, in), pos(Field, noun),
        Predicate = study, Role = object-all([Field])
    ;   once(( phrase_below(Verb, School), preposition(School, Marker),
               memberchk(Marker, [from, at]), is_name(School), \+ person_name(School) )),
        member(Predicate-Label, [graduate-prep(from), study-prep(at), attend-object]),
        Role = Label-all([School])
    ).

crime_of(Verb, Crime) :-
    phrase_below(Verb, Crime),
    preposition(Crime, for),
    lemma(Crime, Noun), \+ memberchk(Noun, [life, role, part]),
    noun_class(Noun, event).

phrase_below(Head, Word) :-
    dep(Head, Relation, Child), memberchk(Relation, [obj, obl, nmod]),
    (   Word = Child ; phrase_below(Child, Word) ).
