:- module(tacte_event_nouns,
          [ nominal_frame/2,
            eventive/1,
            patient_noun/1,
            object_preposition/2,
            subject_in_phrase/2
          ]).

/** <module> Event nouns, read as their verbs */

:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../theories/words/lexicon').
:- use_module('../shorthand').
:- use_module('../reader/mentions/place_mentions').
:- use_module(dropping).
:- use_module('../reader/phrases').

:- editable patient_noun/1, object_preposition/2, subject_in_phrase/2.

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

%!  subject_in_phrase(?Noun, ?Label) is nondet.
%   The part with this label is the subject of the noun's verb: "a bus crash", "a rise in crime".
subject_in_phrase(crash/explosion/collapse/collision/eruption/derailment, before).
subject_in_phrase(increase/rise/fall/decline/drop/growth/decrease, prep(in)).

%!  eventive(+Noun) is semidet.
%   Noun names something that happens.
eventive(Noun) :-
    lemma(Noun, Lemma),
    (   noun_class(Lemma, event) ; event_noun(Lemma, _), \+ noun_class(Lemma, person) ),
    !.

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
    ;   subject_in_phrase(Noun, Label), select(Label-Subject, Parts, Rest),
        \+ ( Subject = all([Word]), ( \+ pos(Word, noun), Label == before ; place_of(Word, _) ) )
    ->  Roles = [subject-Subject|Rest]
    ;   select(prep(by)-Subject, Parts, Rest)
    ->  Roles = [subject-Subject|Rest]
    ;   Roles = Parts
    ).
