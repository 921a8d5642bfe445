:- module(tacte_rewordings,
          [ equivalent_frame/2,
            implied_frame/2,
            nominal_frame/2,
            support_verb/1,
            happening_verb/2,
            patient_noun/1,
            object_preposition/2,
            dating_verb/1
          ]).

/** <module> Other wordings of a statement

Active, passive and nominal forms meet here. An equivalent frame says the same as its statement,
and serves on either side. An implied frame says less, so only an asserted text offers it.
*/

:- use_module('../rule_sets').
:- use_module('../knowledge/shorthand').
:- use_module('../text').
:- use_module('../events/factuality').
:- use_module('../knowledge/lexicon').
:- use_module('../knowledge/place_mentions').
:- use_module('../temporal/ties').
:- use_module('../time/mentions').
:- use_module(function_words).
:- use_module(monotonicity).
:- use_module(names).
:- use_module(occasions).
:- use_module(participants).
:- use_module(phrases).
:- use_module(predications).
:- use_module(statements).

:- editable support_verb/1, happening_verb/2, patient_noun/1, object_preposition/2,
            dating_verb/1.

%!  support_verb(?Verb) is nondet.
%   With an event noun as its object, it means that noun's verb: "carry out an attack".
support_verb(make/conduct/carry_out/perform/commit/pay/launch/stage/mount/undertake/complete).

%!  happening_verb(?Verb, ?Role) is nondet.
%   It says no more than that the event in Role occurs.
happening_verb(occur/happen/take_place, subject).
happening_verb(hold, object).

%!  patient_noun(?Noun) is nondet.
%   Its owner is the object of its verb: in "her election" she is elected.
patient_noun(election/reelection/assassination/murder/arrest/birth/release/execution/appointment).
patient_noun(nomination/conviction/capture/kidnapping/abduction/dismissal/killing/destruction).
patient_noun(construction/founding/foundation/establishment/publication/imprisonment/expulsion).
patient_noun(coronation/burial/defeat/completion/demolition/promotion).

%!  object_preposition(?Noun, ?Preposition) is nondet.
%   Like "of", the preposition gives the object of the noun's verb.
object_preposition(attack/ban/raid/assault, on).
object_preposition(attack, against).
object_preposition(visit/marriage/damage, to).
object_preposition(victory/win, in).
object_preposition(interview/meeting, with).
object_preposition(investigation, into).
object_preposition(support, for).

%!  dating_verb(?Verb) is nondet.
%   Its time is the date of its object, as in "a 1984 film" or "the 2005 prize".
dating_verb(release/publish/win/award/receive/hold).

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
equivalent_frame(frame(Word, Source, be, Roles), frame(Word, Source, occur, Roles)) :-
    dep(Word, expl, _),
    memberchk(subject-all([Event]), Roles),
    eventive(Event).

agency(clause(Word), Verb, timeless(Word)) :- lasting_result(Verb), !.
agency(Source, _, Source).

% "X is the Noun of Y", "X, Y's Noun", "Y Noun X"
office_of(frame(_, _, be, Roles), Key, Bearer, Owner, Others) :-
    select(kind-Kind, Roles, Rest),
    selectchk(subject-Bearer, Rest, Clause),
    ( Kind = all([Noun]) -> true ; Kind = all(Nouns), member(Noun, Nouns) ),
    \+ is_name(Noun),
    nucleus(Noun, Office),
    pos(Office, Pos), memberchk(Pos, [noun, propn]),
    phrase_parts(Office, All),
    exclude(==(apposition-Bearer), All, Parts),
    select(Label-Owner, Parts, Modifiers),
    (   memberchk(Label, [prep(of), owner])
    ->  true
    ;   Label == before, Owner = all([Name]), is_name(Name), \+ place_of(Name, _)
    ),
    \+ privatively_modified(Modifiers),
    word_key(Office, Key),
    append(Clause, Modifiers, Others).

bearer_and_owner(Noun, Verb, subject, object) :- agent_noun(Noun, Verb).
bearer_and_owner(Noun, Verb, Bearer, Owner) :- role_noun(Noun, Verb, Bearer, Owner).

privatively_modified(Parts) :-
    member(before-all([Modifier]), Parts),
    lemma(Modifier, Lemma),
    privative(Lemma),
    !.

eventive(Noun) :-
    lemma(Noun, Lemma),
    (   noun_class(Lemma, event) ; event_noun(Lemma, _), \+ noun_class(Lemma, person) ),
    !.

unpacked(Noun, Verb, Roles) :-
    \+ time_tie(Noun, _),
    quantifier(Noun, Quantifier), memberchk(Quantifier, [a, the]),
    nominal_frame(Noun, frame(_, _, Verb, Roles)).

%!  nominal_frame(+Noun, -Frame) is nondet.
%   An event noun, read as its verb.
nominal_frame(Noun, frame(Noun, nominal(Noun), Verb, Roles)) :-
    pos(Noun, noun),
    lemma(Noun, Lemma),
    event_noun(Lemma, Verb),
    \+ dep(_, compound, Noun),
    phrase_parts(Noun, Parts),
    \+ privatively_modified(Parts),
    nominal_roles(Lemma, Parts, Roles).

nominal_roles(Noun, Parts, Roles) :-
    (   select(prep(Preposition)-Object, Parts, Rest),
        ( Preposition == of ; object_preposition(Noun, Preposition) )
    ->  (   select(Label-Subject, Rest, Others), memberchk(Label, [owner, prep(by)])
        ->  Roles = [subject-Subject, object-Object|Others]
        ;   Roles = [object-Object|Rest]
        ;   Preposition == of, \+ patient_noun(Noun), Roles = [subject-Object|Rest]
        )
    ;   select(owner-Owner, Parts, Rest)
    ->  (   select(prep(by)-Subject, Rest, Others)
        ->  Roles = [subject-Subject, object-Owner|Others]
        ;   patient_noun(Noun)
        ->  Roles = [object-Owner|Rest]
        ;   Roles = [subject-Owner|Rest]
        )
    ;   select(prep(by)-Subject, Parts, Rest)
    ->  Roles = [subject-Subject|Rest]
    ;   Roles = Parts
    ).

%!  implied_frame(+Word, -Frame) is nondet.
implied_frame(Word, Frame) :-
    implied_predication(Word, Source, Subject, Kind),
    (   Source = clause(Verb)
    ->  clause_roles(Verb, Roles),
        exclude(filled_by([Subject, Kind]), Roles, Others)
    ;   Others = []
    ),
    Plain = frame(Word, Source, be, [kind-Kind, subject-Subject|Others]),
    (   Frame = Plain ; equivalent_frame(Plain, Frame) ).
implied_frame(Noun, Frame) :-
    nominal_frame(Noun, Plain),
    Plain = frame(_, _, _, [Label-_|_]), memberchk(Label, [subject, object]),
    (   Frame = Plain ; equivalent_frame(Plain, Frame) ).
implied_frame(Noun, frame(Noun, nominal(Noun), occur, [subject-all([Noun])|Places])) :-
    pos(Noun, Pos), memberchk(Pos, [noun, propn]),
    \+ dep(_, compound, Noun),
    \+ time_at(Noun, _),
    eventive(Noun),
    phrase_parts(Noun, Parts),
    include(locating, Parts, Places).
implied_frame(Word, Frame) :-
    clause_frame(Word, Plain),
    office_of(Plain, Noun, Bearer, Owner, Others),
    Plain = frame(_, Source, _, _),
    (   role_noun(Broader, Verb, BearerRole, OwnerRole),
        word_entails(noun, Noun, Broader),
        Frame = frame(Word, Source, Verb, [BearerRole-Bearer, OwnerRole-Owner|Others])
    ;   inverse_noun(Noun, Inverse),
        (   Relation = Inverse
        ;   Owner = all([Person]), referent(Person, Name), name_gender(Name, Gender),
            gendered_noun(Inverse, Gender, Relation)
        ),
        Frame = frame(Word, Source, relation(Relation), [subject-Owner, object-Bearer])
    ).
implied_frame(Owner, frame(Owner, given, have, [subject-all([Owner]), object-all([Noun])|Places])) :-
    dep(Noun, nmod_poss, Owner),
    \+ eventive(Noun),
    existence(Noun, fact),
    phrase_parts(Noun, Parts),
    include(locating, Parts, Places).
implied_frame(Place, frame(Place, given, locate, [object-all([Noun]), prep(Preposition)-Filler])) :-
    dep(Noun, Relation, Place),
    memberchk(Relation, [nmod, obl]),
    Place > Noun,
    nominal(Noun),
    preposition(Place, Preposition),
    locating(prep(Preposition)-_),
    \+ time_at(Place, _),
    stationary(Noun),
    ( referential(Noun) ; copular_head(Noun, _) ; dep(_, appos, Noun) ),
    filler(Place, Filler).

filled_by(Fillers, _-Filler) :-
    memberchk(Filler, Fillers).

locating(prep(Preposition)-_) :-
    memberchk(Preposition, [in, at, near]).

% "met the minister in Paris" locates no minister, whatever the parser makes of it.
stationary(Noun) :-
    (   place_of(Noun, _), \+ person_name(Noun)
    ->  true
    ;   \+ person_name(Noun),
        lemma(Noun, Lemma),
        noun_class(Lemma, Class),
        (   Class == place
        ->  true
        ;   memberchk(Class, [artifact, organization]),
            \+ dep(_, obj, Noun)
        )
    ).
