:- module(tacte_temporal_words,
          [ verb_name/2,
            idiom_part/2,
            predicate_word/1,
            event_word/1,
            lasting/2,
            phase/2,
            complement/2,
            gapped_subject/2,
            sentence_lemma/3,
            next_sentence/2,
            words_between/3,
            word_preposition/2,
            of_phrase/1,
            about_a_topic/1,
            path_up/3,
            one_time/1,
            outer_verb/2,
            gives_origin/1
          ]).

/** <module> What the rules of time need to know about a word */

:- use_module('../../../../ontology/tie_words').
:- use_module('../../../../ontology/attachment_words').
:- use_module('../../../../ontology/time_words').
:- use_module('../verb_groups').
:- use_module('../../theories/words/lexicon').
:- use_module('../../text').
:- use_module('../grammar').
:- use_module('../time/mentions').

%!  verb_name(+Word, -Name) is det.
%   The lemma of Word with its particle or fixed complement, as the vocabulary writes it.
verb_name(Word, Name) :-
    lemma(Word, Lemma),
    (   idiom(Word, Lemma, Idiom),
        phase_verb(Idiom, _)
    ->  Name = Idiom
    ;   dep(Word, compound_prt, Particle)
    ->  lemma(Particle, Second),
        atomic_list_concat([Lemma, Second], '_', Name)
    ;   Name = Lemma
    ).

idiom(Word, Lemma, Idiom) :-
    Next is Word+1,
    dep(Word, _, Next),
    \+ dep(Next, _, _),
    lower(Next, Second),
    atomic_list_concat([Lemma, Second], '_', Idiom).
idiom(Word, _, Idiom) :-
    member(Relation, [aux_pass, cop, aux]),
    dep(Word, Relation, Auxiliary),
    lemma(Auxiliary, First),
    lower(Word, Second),
    atomic_list_concat([First, Second], '_', Idiom).

%!  idiom_part(+Verb, +Word) is semidet.
%   Word is the fixed complement of Verb, as in "took place".
idiom_part(Verb, Word) :-
    Word =:= Verb+1,
    verb_name(Verb, Name),
    lower(Word, Second),
    atomic_list_concat([_, Second], '_', Name).

%!  predicate_word(+Word) is semidet.
%   Word is a verb, or the complement of a copula.
predicate_word(Word) :-
    (   dep(Word, cop, _)
    ->  true
    ;   pos(Word, verb)
    ->  \+ ( dep(_, Relation, Word), memberchk(Relation, [obj, nsubj, nsubj_pass, compound]) )
    ;   pos(Word, aux),
        dep(Word, _, _)
    ->  true
    ).

%!  event_word(+Word) is semidet.
%   Word is a noun for something that happens.
event_word(Word) :-
    \+ predicate_word(Word),
    lemma(Word, Lemma),
    (   ( noun_class(Lemma, event) ; happening_noun(Lemma) )
    ->  true
    ;   event_noun(Lemma, _),
        \+ ( noun_class(Lemma, Class),
             memberchk(Class, [person, organization, place, artifact, work])
           )
    ->  true
    ).

%!  lasting(+Event, -Kind) is semidet.
%   Event is a `state` or an `activity`, as lasting_verb/2 has them.
lasting(Event, Kind) :-
    (   pos(Event, verb)
    ->  verb_name(Event, Verb),
        (   Next is Event+1, lower(Next, Form), sudden_complement(Form)
        ->  fail
        ;   lasting_verb(Verb, Listed)
        ->  Kind = Listed
        ;   trade_verb(Verb), dep(Event, obj, Goods), pos(Goods, noun),
            \+ ( dep(Goods, Relation, _), memberchk(Relation, [det, nummod, nmod_poss]) )
        ->  Kind = activity
        ;   aspect_of(Event, Aspect),
            memberchk(Aspect, [progressive, perfective_progressive]),
            dep(Event, aux, _),
            tense_of(Event, past)
        ->  Kind = activity
        )
    ;   \+ event_word(Event),
        \+ phase(Event, _),
        \+ ( lemma(Event, Lemma), scheduling_word(Lemma) ),
        \+ time_at(Event, _),
        ( dep(Event, cop, _) ; dep(_, appos, Event) )
    ->  Kind = state
    ).

%!  phase(+Word, -Phase) is semidet.
%   Word is a verb of phase_verb/2. So are those of "the trial opened", "went until noon" and
%   "took an hour".
phase(Word, Phase) :-
    predicate_word(Word),
    verb_name(Word, Verb),
    (   phase_verb(Verb, Listed)
    ->  Phase = Listed
    ;   event_phase_verb(Verb, Relation, Listed),
        edge(Word, Relation, Subject),
        event_word(Subject),
        \+ dep(Word, obj, _)
    ->  Phase = Listed
    ;   stretch_verb(Verb, end),
        Next is Word+1,
        lower(Next, Preposition),
        time_preposition([Preposition], date, ends)
    ->  Phase = lasts
    ;   stretch_verb(Verb, length),
        dep(Word, obj, Length),
        time_at(Length, _)
    ->  Phase = lasts
    ).

%!  complement(+Event, -Word) is nondet.
%   Word heads the object of Event, or one of its phrases other than a time.
complement(Event, Word) :-
    dep(Event, Relation, Word),
    memberchk(Relation, [obj, obl, nmod]),
    \+ time_at(Word, _).

%!  gapped_subject(+Verb, ?Other) is nondet.
%   Other is a second subject with a time of its own: "Ada won it in 2018, and Tom in 2019".
gapped_subject(Verb, Other) :-
    pos(Verb, verb),
    ( dep(Verb, conj, Other) ; dep(Verb, obl, Time), time_at(Time, _), dep(Time, conj, Other) ),
    once(second_subject(Verb, Other)).

second_subject(Verb, Other) :-
    pos(Other, Pos), memberchk(Pos, [noun, propn]),
    \+ dep(Other, case, _), \+ dep(Other, cop, _), \+ time_at(Other, _),
    marked_by(Other, cc, conjunction),
    member(Governor, [Other, Verb]),
    dep(Governor, _, Time), Time > Other, time_at(Time, _),
    dep(Verb, Relation, Subject), memberchk(Relation, [nsubj, nsubj_pass]),
    forall(( dep(Verb, Kind, Rival), memberchk(Kind, [obj, xcomp, iobj]) ),
           ( Pos == propn, pos(Subject, propn), \+ pos(Rival, propn) )).

%!  sentence_lemma(+Word, -Other, ?Lemma) is nondet.
%   Other, which has Lemma, is in the sentence of Word.
sentence_lemma(Word, Other, Lemma) :-
    sentence_of(Word, First),
    sentence(_, First, Last),
    between(First, Last, Other),
    lemma(Other, Lemma).

%!  next_sentence(+Word, -Next) is semidet.
%   The sentence Next follows that of Word.
next_sentence(Word, Next) :-
    sentence_of(Word, First),
    sentence(_, First, Last),
    Next is Last+1,
    sentence_of(Next, Next).

%!  words_between(+Before, +After, -Words) is det.
%   The lower-case forms of the words strictly between two others.
words_between(Before, After, Words) :-
    First is Before+1,
    Last is After-1,
    findall(Form, ( between(First, Last, Word), lower(Word, Form) ), Words).

%!  word_preposition(+Word, ?Preposition) is nondet.
%   Preposition introduces the phrase that Word heads.
word_preposition(Word, Preposition) :-
    dep(Word, case, Case),
    lemma(Case, Preposition).

%!  of_phrase(+Word) is semidet.
%   Word heads a phrase that says whose, or of what, the noun before it is.
of_phrase(Word) :-
    marked_by(Word, case, genitive).

%!  about_a_topic(+Noun) is semidet.
%   Noun is the topic, cause or aim of what it hangs from: "fined over a leak".
about_a_topic(Noun) :-
    word_preposition(Noun, Preposition),
    (   topic_preposition(Preposition)
    ;   dep(Head, _, Noun), lemma(Head, Lemma), topic_after(Lemma, Preposition)
    ),
    !.

%!  path_up(+Word, +Top, -Path) is semidet.
%   Path has Word and its heads, as far as the one below Top.
path_up(Word, Word, []) :- !.
path_up(Word, Top, [Word|Path]) :-
    dep(Governor, _, Word),
    path_up(Governor, Top, Path).

%!  one_time(+Verb) is semidet.
%   Verb and its infinitive tell of one event: "managed to reach", "began to rain".
one_time(Verb) :-
    lemma(Verb, Lemma),
    once(( same_time_verb(Lemma) ; scheduling_word(Lemma) ; phase(Verb, _) )).

%!  outer_verb(+Verb, -Outer) is semidet.
%   Verb is in a relative clause, with no comma, that ends the clause of the episode Outer. So a
%   phrase after both may be Outer's: "arrested the man who robbed the bank on Monday".
outer_verb(Verb, Outer) :-
    dep(Noun, acl_relcl, Verb),
    extent(Verb, First, _),
    \+ ( between(-1, 0, Step), Mark is First+Step, pos(Mark, punct) ),
    clause_of_noun(Noun, Outer),
    tense_of(Outer, past), tense_of(Verb, past), aspect_of(Verb, none),
    \+ lasting(Outer, state).

clause_of_noun(Noun, Verb) :-
    dep(Head, Relation, Noun), Head < Noun,
    (   Relation == nmod
    ->  clause_of_noun(Head, Verb)
    ;   memberchk(Relation, [obj, obl]), pos(Head, verb), Verb = Head
    ).

%!  gives_origin(+Verb) is semidet.
%   "From" after Verb says when its subject was made: "the church dates from 1200".
gives_origin(Verb) :-
    pos(Verb, verb),
    lemma(Verb, Lemma), date_from_verb(Lemma),
    \+ dep(Verb, obj, _).
