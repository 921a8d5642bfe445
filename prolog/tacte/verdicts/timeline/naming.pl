:- module(tacte_timeline_naming, [naming_words/2]).

/** <module> Which words of a text name an event */

:- use_module('../../../../ontology/tie_words').
:- use_module('../../../../ontology/time_words').
:- use_module('../../../../ontology/timelines').
:- use_module('../../reader/ties/ties').
:- use_module('../../reader/ties/words').
:- use_module('../../reader/time/mentions').
:- use_module('../../reader/verb_groups').
:- use_module('../../text').

%!  naming_words(+Word, -Span) is det.
%   Span is First-Last, the words that name the event at Word. A verb that says little needs its
%   noun: "completed the acquisition", "the outage began". In "the vote is on Monday", only the
%   noun names it.
naming_words(Verb, Span) :-
    (   time_at(Verb, _), dep(Verb, cop, _), dep(Verb, nsubj, Noun), Noun < Verb
    ->  Span = Noun-Noun
    ;   dated_subject(Verb, Noun)
    ->  Span = Noun-Verb
    ;   named_by(Verb, Noun),
        msort([Verb, Noun], [First, Last]),
        Last-First =< 6,
        \+ named_for_a_time(Noun),
        \+ ( between(First, Last, Word), Word \== Verb,
             ( time_at(Word, _) ; finite(Word) ; form(Word, ',') ) )
    ->  Span = First-Last
    ;   rival_verb(Verb, Other)
    ->  msort([Verb, Other], [First, Last]),
        Span = First-Last
    ;   Span = Verb-Verb
    ).

% Of two verbs side by side, the parser may have chosen the wrong one: "last raised".
rival_verb(Verb, Other) :-
    member(Step, [1, -1]),
    Other is Verb+Step,
    pos(Other, verb),
    tag(Other, Tag),
    memberchk(Tag, ['VBD', 'VBN']),
    \+ dated(Other),
    !.

% "The fair on 8 July raised £900", where the verb has the date of its subject.
dated_subject(Verb, Noun) :-
    once(( member(Relation, [nsubj, nsubj_pass]), dep(Verb, Relation, Noun) )),
    \+ pos(Noun, pron),
    \+ named_at(Noun, _, _, person),
    between(Noun, Verb, First),
    time_mention(Time, First, Last),
    Verb-Last =< 2,
    First-Noun =< 4,
    \+ ( between(Noun, First, Word), pos(Word, verb) ),
    stated_occasions(Verb, Occasions),
    \+ ( sub_term(Other, Occasions), integer(Other), time_mention(Other, _, _), Other \== Time ),
    !.

named_by(Verb, Noun) :-
    dep(Noun, acl, Verb),
    lemma(Verb, Lemma),
    ( dates_object(Lemma) ; enacting_verb(Lemma) ),
    pos(Noun, noun).
named_by(Verb, Noun) :-
    dep(Verb, Relation, Noun),
    ( pos(Noun, noun) -> true ; pos(Noun, propn), sentence_of(Noun, Noun) ),
    verb_name(Verb, Name),
    (   memberchk(Relation, [obj, nsubj_pass]), enacting_verb(Name)
    ;   memberchk(Relation, [obj, nsubj_pass]),
        ( concurrent_verb(Name) ; dates_object(Name) ), event_word(Noun)
    ;   memberchk(Relation, [nsubj, nsubj_pass]), scheduling_word(Name), \+ dep(Verb, xcomp, _)
    ;   memberchk(Relation, [nsubj, nsubj_pass]),
        ( phase(Verb, _) ; Relation == nsubj, immediate_verb(Name) ),
        event_word(Noun)
    ).

% "The 1966 coup"
named_for_a_time(Noun) :-
    dep(Noun, _, Word),
    Word < Noun,
    time_at(Word, _).
