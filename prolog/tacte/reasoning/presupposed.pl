:- module(tacte_presupposed,
          [ presupposed_frame/2,
            reported_event_noun/1,
            guilt_verb/1
          ]).

/** <module> Events that a definite noun takes for granted: "the murder of Emil Sarto" */

:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../reader/factuality/factuality').
:- use_module('../shorthand').
:- use_module('../reader/time/mentions').
:- use_module('../theories/words/lexicon').
:- use_module('../reader/mentions/place_mentions').
:- use_module(dropping).
:- use_module(event_nouns).
:- use_module(monotonicity).
:- use_module('../reader/mentions/names').
:- use_module('../reader/mentions/participants').
:- use_module('../reader/phrases').
:- use_module('../reader/predications').

:- editable reported_event_noun/1, guilt_verb/1.

%!  reported_event_noun(?Noun) is nondet.
%   With "the" and a known participant, it is as a rule said of what has happened.
reported_event_noun(murder/assassination/killing/slaying/death/massacre/bombing/shooting/attack).
reported_event_noun(kidnapping/abduction/hijacking/crash/explosion/sinking/theft/robbery/rape).
reported_event_noun(discovery/invention/birth/founding/disappearance/eruption).

%!  guilt_verb(?Verb) is nondet.
%   Its object did what the noun after "of" or "for" names.
guilt_verb(convict/sentence/jail/imprison/execute/hang).

%!  presupposed_frame(+Noun, -Frame) is nondet.
%   The event Noun happened, though no rule of factuality says so, or has a doer outside its phrase.
presupposed_frame(Noun, frame(Noun, assumed(took_place(Noun)), Verb, Roles)) :-
    pos(Noun, noun),
    dep(Noun, det, Article), lemma(Article, the),
    lemma(Noun, Lemma),
    ( reported_event_noun(Lemma) -> true ; has_past_date(Noun) ),
    factuality(Noun, pos, Mode),
    spoken_of(Noun),
    nominal_frame(Noun, frame(_, _, Verb, Roles)),
    once(( member(Label-Filler, Roles), memberchk(Label, [subject, object]) )),
    \+ ( filler_member(Filler, Word), quantifier(Word, Bare), memberchk(Bare, [a, generic]) ),
    (   Mode == unclear
    ->  \+ ( preposition(Noun, Marker), memberchk(Marker, [for, against, without, before]),
             \+ ( dep(Head, nmod, Noun), lemma(Head, responsibility) ) )
    ;   Mode == claimed                 % who is accused of the murder may not be the murderer
    ->  preposition(Noun, _), dep(Accusing, _, Noun),
        ( pos(Accusing, verb) -> true ; lemma(Accusing, responsibility) ),
        \+ memberchk(subject-_, Roles), \+ dep(Noun, amod, _)
    ).
presupposed_frame(Noun, frame(Noun, nominal(Noun), Verb, [subject-all([Culprit])|Roles])) :-
    dep(Judging, obl, Noun),
    lemma(Judging, Lemma), guilt_verb(Lemma),
    preposition(Noun, Marker), memberchk(Marker, [of, for]),
    once(( edge(Judging, nsubj_pass, Culprit) ; dep(Judging, obj, Culprit) )),
    nominal_frame(Noun, frame(_, _, Verb, Roles)),
    memberchk(object-_, Roles), \+ memberchk(subject-_, Roles).

presupposed_frame(Noun, frame(Noun, earlier(given), Verb, [Label-all([Person])])) :-
    lemma(Noun, Lemma), tells_of_death(Lemma, Verb, Label),
    referential(Noun),
    phrase_parts(Noun, Parts), \+ privatively_modified(Parts),
    member(Owner-all([Person]), Parts), memberchk(Owner, [owner, prep(of)]),
    person_name(Person),
    \+ arranged_ahead(Noun),
    spoken_of(Noun).
presupposed_frame(Noun, frame(Noun, Source, Verb, [subject-all([Owner])|Places])) :-
    lemma(Noun, Lemma), tells_of_owner(Lemma, Verb, Source),
    dep(Noun, nmod_poss, Owner),
    phrase_parts(Noun, Parts), \+ privatively_modified(Parts),
    (   member(prep(in)-Place, Parts)
    ;   member(before-Place, Parts), Place = all([Name]), Verb == live, place_of(Name, _)
    ),
    \+ ( Verb == live, member(before-all([Modifier]), Parts), pos(Modifier, Pos),
         memberchk(Pos, [noun, adj]) ),                         % "her holiday home"
    \+ ( Verb == act, \+ ( Place = all([Work|_]), is_work(Work) ) ),
    spoken_of(Noun),
    Places = [prep(in)-Place].
presupposed_frame(Place, frame(Place, assumed(native_of(Person)), Verb, Roles)) :-
    dep(Place, nmod_poss, Person),
    (   is_name(Place), dep(Place, amod, Native), lemma(Native, native)     % "her native Peru"
    ;   lemma(Place, Noun), memberchk(Noun, [hometown, birthplace, homeland])
    ),
    (   Verb = be, Roles = [subject-all([Person]), prep(from)-all([Place])]
    ;   \+ lemma(Place, homeland),
        Verb = bear, Roles = [object-all([Person]), prep(in)-all([Place])]
    ).

% A funeral may be planned or paid for in life.
arranged_ahead(Noun) :-
    dep(Head, _, Noun),
    lemma(Head, Lemma),
    memberchk(Lemma, [plan, prepare, preparation, arrange, arrangement, rehearse, discuss, pay]).

tells_of_death(killer,   kill,        object).
tells_of_death(murderer, murder,      object).
tells_of_death(assassin, assassinate, object).
tells_of_death(funeral,  die,         subject).
tells_of_death(widow,    die,         subject).
tells_of_death(corpse,   die,         subject).

tells_of_owner(home,        live, given).
tells_of_owner(residence,   live, given).
tells_of_owner(role,        act,  earlier(given)).
tells_of_owner(performance, act,  earlier(given)).

is_work(Word) :-
    (   is_name(Word), \+ place_of(Word, _), \+ dep(Word, det, _)
    ->  true
    ;   described_as(Word, Noun), lemma(Noun, Lemma), noun_class(Lemma, work)
    ->  true
    ).

tacte_proof:phrasing(took_place(Noun), [own(Noun), " took place"]).

% "He recalled the arrest on 3 May of Emil Sarto", but not "he described the 2030 closure"
has_past_date(Noun) :-
    dep(Noun, Relation, Time), memberchk(Relation, [nummod, compound, nmod]),
    time_at(Time, _),
    dep(Verb, _, Noun),
    lemma(Verb, Lemma),
    (   memberchk(Lemma, [recall, remember, regret, deplore])
    ;   Lemma == refer, Relation == nmod
    ),
    !.
