:- module(tacte_rewordings,
          [ equivalent_frame/2,
            support_verb/1,
            happening_verb/2,
            seat_noun/1
          ]).

/** <module> Other wordings that say just the same

Light verbs, idioms and nouns for roles meet plain verbs here. An equivalent frame serves the text
and the hypothesis alike.
*/

:- use_module('../quantities').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../theories/words/lexicon').
:- use_module('../shorthand').
:- use_module('../reader/ties/ties').
:- use_module(head_counts).
:- use_module(monotonicity).
:- use_module(event_nouns).
:- use_module('../reader/mentions/names').
:- use_module('../../../ontology/occasions').
:- use_module(offices).
:- use_module('../reader/phrases').

:- editable support_verb/1, happening_verb/2, seat_noun/1.

%!  support_verb(?Verb) is nondet.
%   With an event noun as its object, it means that noun's verb: "carry out an attack".
support_verb(make/conduct/carry_out/perform/commit/pay/launch/stage/mount/undertake/complete).
support_verb(finalize/finalise/perpetrate).

%!  happening_verb(?Verb, ?Role) is nondet.
%   It says no more than that the event in Role occurs.
happening_verb(occur/happen/take_place, subject).
happening_verb(hold, object).

%!  seat_noun(?Noun) is nondet.
%   Where a body's Noun is, that body is based.
seat_noun(headquarters/headquarter/base/hq).

%!  equivalent_frame(+Frame, -Other) is nondet.
equivalent_frame(frame(Word, Source, Verb, Roles), Frame) :-
    select(object-all([Noun]), Roles, Others),
    lemma(Noun, Second),
    idiom(Verb, Second),
    atomic_list_concat([Verb, Second], '_', Idiom),
    phrase_parts(Noun, Parts),
    append(Others, Parts, All),
    Reworded = frame(Word, Source, Idiom, All),
    (   Frame = Reworded ; equivalent_frame(Reworded, Frame) ).
equivalent_frame(frame(Word, Source, Verb, Roles), Frame) :-
    happening_verb(Verb, Role),
    select(Role-Events, Roles, Others),
    \+ ( member(Label-_, Others), memberchk(Label, [subject, object, complement]) ),
    (   Verb == hold
    ->  once(filler_member(Events, Event)), eventive(Event)
    ;   true
    ),
    (   Verb \== occur,
        Frame = frame(Word, Source, occur, [subject-Events|Others])
    ;   Events = all([Noun]),
        unpacked(Noun, Predicate, Inner),
        append(Inner, Others, All),
        Frame = frame(Word, Source, Predicate, All)
    ).
equivalent_frame(frame(Word, Source, Verb, Roles), frame(Word, Source, Predicate, All)) :-
    support_verb(Verb),
    select(object-all([Noun]), Roles, Others),
    unpacked(Noun, Predicate, Inner),
    \+ ( memberchk(subject-_, Inner), memberchk(subject-_, Others) ),
    append(Inner, Others, All).
equivalent_frame(frame(Word, Source, Verb, Roles), frame(Word, Source, Verb, Paired)) :-
    select(Label-all([One, Other]), Roles, Others),
    memberchk(Label, [subject, object]),
    \+ memberchk(subject-_, Others), \+ memberchk(object-_, Others),
    once(( verb_maps(Verb, Verb, Mapping), memberchk(subject=Partner, Mapping),
           memberchk(Partner=subject, Mapping), Partner \== subject )),
    Paired = [subject-all([One]), Partner-all([Other])|Others].
equivalent_frame(Plain, Frame) :-
    office_of(Plain, Noun, Bearer, Owner, Others),
    Plain = frame(Word, Source, _, _),
    (   bearer_and_owner(Noun, Verb, BearerRole, OwnerRole),
        agency(Source, Verb, Agency),
        Frame = frame(Word, Agency, Verb, [BearerRole-Bearer, OwnerRole-Owner|Others])
    ;   once(inverse_noun(Noun, _)),
        Frame = frame(Word, Source, relation(Noun), [subject-Bearer, object-Owner|Others])
    ).
equivalent_frame(frame(Word, Source, be, Roles), Frame) :-
    dep(Word, expl, _),
    memberchk(subject-all([Event]), Roles),
    eventive(Event),
    Plain = frame(Word, Source, occur, Roles),
    (   Frame = Plain ; equivalent_frame(Plain, Frame) ).
equivalent_frame(frame(Word, Source, locate, Roles), frame(Word, Source, rise, [subject-Level])) :-
    msort(Roles, [object-Level, prep(on)-all([Word])]),         % "is on the rise"
    lemma(Word, Noun), memberchk(Noun, [rise, increase]).
equivalent_frame(frame(Word, Source, Verb, Roles), Frame) :-
    called(Verb, Roles, Bearer, Name),                          % "her son is called Leo"
    \+ is_name(Bearer), is_name(Name),
    Plain = frame(Word, Source, be, [kind-all([Bearer]), subject-all([Name])]),
    personal(Bearer), referential(Bearer),
    (   Frame = Plain ; equivalent_frame(Plain, Frame) ).
equivalent_frame(frame(Word, Source, Verb, Roles), Frame) :-
    memberchk(Verb, [serve, work, act]),
    select(prep(as)-Kind, Roles, Others),
    \+ memberchk(object-_, Others),
    Plain = frame(Word, Source, be, [kind-Kind|Others]),
    (   Frame = Plain ; equivalent_frame(Plain, Frame) ).
equivalent_frame(frame(Word, Source, Verb, Roles), frame(Word, Source, base, [object-Body|All])) :-
    memberchk(Verb, [locate, situate, base, have]),
    select(object-all([Seat]), Roles, Rest),
    lemma(Seat, Noun), seat_noun(Noun),
    phrase_parts(Seat, Parts),
    select(Label-Owner, Parts, Modifiers),
    memberchk(Label, [owner, prep(of), before]),
    (   Verb == have -> select(subject-Body, Rest, Others) ; Body = Owner, Others = Rest ),
    append(Modifiers, Others, All).
equivalent_frame(frame(Word, Source, be, Roles), frame(Word, Source, Verb, All)) :-
    select(kind-all([Adjective]), Roles, Rest),
    lemma(Adjective, Lemma),
    role_adjective(Lemma, Preposition, Verb, BearerRole, OtherRole),
    selectchk(subject-Bearer, Rest, Clause),
    phrase_parts(Adjective, Parts),
    selectchk(prep(Preposition)-Other, Parts, Modifiers),
    append([[BearerRole-Bearer, OtherRole-Other], Clause, Modifiers], All).
equivalent_frame(frame(Word, Source, Verb, Roles), frame(Word, Source, relation(Noun), All)) :-
    measured(Verb, Roles, Attribute, Owner, Value, Others),
    once(filler_member(Value, Amount)), quantity_of(Amount, _),
    \+ quantity_of(Attribute, _),
    word_key(Attribute, Noun),
    All = [subject-Value, object-Owner|Others].

equivalent_frame(Frame, Other) :-
    head_count_frame(Frame, Other).
equivalent_frame(frame(Word, clause(Verb), be, [kind-all([Word]), subject-Subject]),
                 frame(Word, timeless(Verb), die, [subject-Subject])) :-
    lemma(Word, Adjective), memberchk(Adjective, [dead, deceased]),
    phrase_parts(Word, []),
    \+ dated(Word).
equivalent_frame(frame(Word, Source, Verb, Roles), frame(Word, Source, Reworded, All)) :-
    verb_and_noun(Verb, Label, Noun, Reworded, Moves),
    selectchk(Label-all([Head]), Roles, Rest),
    lemma(Head, Noun),
    \+ quantity_of(Head, _),
    phrase_parts(Head, Parts),
    append(Rest, Parts, Together),
    maplist(moved(Moves), Together, All).
equivalent_frame(frame(Word, Source, relate, Roles),
                 frame(Word, Source, relation(relative), All)) :-
    selectchk(object-all([One]), Roles, Rest), personal(One),
    selectchk(prep(to)-all([Other]), Rest, Others), personal(Other),
    member(Subject-Object, [One-Other, Other-One]),
    All = [subject-all([Subject]), object-all([Object])|Others].
equivalent_frame(frame(Word, Source, change, Roles), frame(Word, Source, rename, All)) :-
    selectchk(object-all([Name]), Roles, Rest), lemma(Name, name),
    phrase_parts(Name, [owner-all([Owner])|Parts]), lower(Owner, its),
    append(Rest, Parts, Together),
    maplist(moved([subject-object, prep(to)-prep(as)]), Together, All).

called(Verb, Roles, Bearer, Name) :-
    memberchk(Verb, [call, name]),
    msort(Roles, [object-all([Bearer]), prep(as)-all([Name])]).
called(be, [kind-all([Noun]), subject-all([Name])], Bearer, Name) :-
    lemma(Noun, name),
    phrase_parts(Noun, [Label-all([Bearer])]), memberchk(Label, [owner, prep(of)]).

% verb_and_noun(?Verb, ?Role, ?Noun, ?Other, ?Moves): with Noun in Role, Verb is Other.
verb_and_noun(become,  prep(as), member,      join,     [prep(of)-object]).
verb_and_noun(win,     object,   victory,     win,      [prep(in)-object]).
verb_and_noun(receive, object,   nomination,  nominate, [subject-object, before-prep(for)]).
verb_and_noun(earn,    object,   nomination,  nominate, [subject-object, before-prep(for)]).
verb_and_noun(close,   object,   acquisition, acquire,  [prep(of)-object]).
verb_and_noun(have,    object,   role,        appear,   []).
verb_and_noun(have,    object,   meeting,     meet,     []).
verb_and_noun(hold,    object,   meeting,     meet,     []).
verb_and_noun(suffer,  object,   injury,      injure,   [subject-object]).
verb_and_noun(suffer,  object,   damage,      damage,   [subject-object]).
verb_and_noun(cause,   object,   damage,      damage,   [prep(to)-object]).
verb_and_noun(impose,  object,   ban,         ban,      [prep(on)-object]).
verb_and_noun(face,    object,   charge,      accuse,   [subject-object, before-prep(of)]).
verb_and_noun(name,    prep(in), honour,      name,     [prep(of)-prep(after)]).
verb_and_noun(name,    prep(in), honor,       name,     [prep(of)-prep(after)]).
verb_and_noun(give,    object,   approval,    approve,  [prep(to)-object, prep(for)-object]).

moved(Moves, Label-Filler, New-Filler) :-
    (   memberchk(Label-Other, Moves),
        \+ ( Label == before, Filler = all([Word]), \+ nominal(Word) )
    ->  New = Other
    ;   New = Label
    ).

% "X has a population of N", "the population of X is N"
measured(have, Roles, Attribute, Owner, Value, Others) :-
    selectchk(object-all([Attribute]), Roles, Rest),
    selectchk(subject-Owner, Rest, Clause),
    phrase_parts(Attribute, Parts),
    selectchk(prep(of)-Value, Parts, Modifiers),
    append(Clause, Modifiers, Others).
measured(be, Roles, Attribute, Owner, Value, Others) :-
    selectchk(subject-all([Attribute]), Roles, Rest),
    selectchk(kind-Value, Rest, Clause),
    phrase_parts(Attribute, Parts),
    select(Label-Owner, Parts, Modifiers), memberchk(Label, [owner, prep(of)]),
    \+ ( dep(Attribute, _, Child), time_word(Child) ),
    append(Clause, Modifiers, Others).

agency(clause(Word), Verb, timeless(Word)) :-
    ( atom_concat('co-', Plain, Verb) -> true ; Plain = Verb ),
    lasting_result(Plain),
    !.
agency(Source, _, Source).

unpacked(Noun, Verb, Roles) :-
    \+ ( dep(Noun, _, Child), time_word(Child) ),
    quantifier(Noun, Quantifier), memberchk(Quantifier, [a, the]),
    nominal_frame(Noun, frame(_, _, Verb, Roles)).
