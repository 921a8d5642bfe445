:- module(tacte_adverbials, [adverbial_context/4, participle_context/3]).

/** <module> The context of an adverbial clause */

:- use_module('../../text').
:- use_module('../time/mentions', [time_at/2]).
:- use_module(contexts).
:- use_module(frames).
:- use_module('../verb_groups').
:- use_module(modes).
:- use_module(negation).
:- use_module(operators).
:- use_module('../../../../ontology/clause_words').
:- use_module('../../../../ontology/factuality').

%!  adverbial_context(+Kind, +Host, +Word, -Context) is semidet.
%   The context of Word's clause, which modifies Host after a subordinator/2 of this Kind.
adverbial_context(asserting, Host, Word, Context) :-
    !,
    \+ ( marked(Word, result), \+ tense_of(Word, past) ),
    \+ ( marked(Word, reason), Word > Host, negator(Host, _), \+ after_pause(Word) ),
    (   finite(Host)
    ->  context(Host, pos-Outer),
        own_mode(Host, Own),
        (   Own == fictional
        ->  Mode = fictional
        ;   attribution(Own, Source),
            nested_mode(Outer, Source, Mode)
        ),
        Context = pos-Mode
    ;   status(Host, pos-Mode),
        Context = pos-Mode
    ).
adverbial_context(temporal, Host, Word, pos-Mode) :-
    !,
    status(Host, _-HostMode),
    \+ rival_host(Host, Word),
    \+ compared_with(Host, Word),
    (   \+ actual(HostMode)
    ->  (   asserted(HostMode),
            verb_group(Host, future, _, _, _),
            verb_group(Word, past, _, _, _)
        ->  attribution(HostMode, Mode)
        ;   asserted(HostMode)
        ->  Mode = conditional
        ;   HostMode \== obliged, Mode = HostMode
        )
    ;   tense_of(Word, past)
    ->  Mode = HostMode
    ;   marked(Word, simultaneous)
    ->  Mode = HostMode
    ;   Mode = generic
    ).
adverbial_context(anticipating, Host, Word, Context) :-
    !,
    ( forestalls(Host, Word) -> by_a_length(Word), \+ negator(Host, _) ; true ),
    adverbial_context(temporal, Host, Word, Context).
adverbial_context(means, Host, Word, pos-Mode) :-
    !,
    \+ rival_host(Host, Word),
    status(Host, pos-Mode).
adverbial_context(excluding, Host, Word, neg-Mode) :-
    !,
    \+ rival_host(Host, Word),
    status(Host, pos-Mode).
adverbial_context(Inner, Host, _, pos-Mode) :-
    status(Host, _-Outer),
    (   Outer == fictional
    ->  Mode = fictional
    ;   Mode = Inner
    ).

% "Resigned two days before the auditors reported" measures the distance between two real events.
by_a_length(Word) :-
    dep(Word, mark, Marker), Last is Marker-1, time_at(Last, _),
    \+ ( dep(Word, advmod, Sign), lemma(Sign, Lemma), forestalling_word(Lemma) ).

% "As many as they found" gives a measure, and no time.
compared_with(Host, Word) :-
    marked(Word, likeness),
    between(Host, Word, As),
    lower(As, Form), marker_use(Form, likeness),
    Degree is As+1,
    pos(Degree, Pos), memberchk(Pos, [adj, adv]),
    \+ descendant(Word, Degree),
    !.

%!  participle_context(+Host, +Word, -Context) is semidet.
%   The context of a participle that modifies Host with no word to introduce it.
participle_context(Host, Word, Context) :-
    verb_group(Word, Form, Aspect, _, _),
    memberchk(Form, [prespart, pastpart]),
    \+ ( Form == pastpart, Word > Host, effect(Host, that, _, _), \+ dep(Host, ccomp, _) ),
    (   Word < Host,
        ( Form == pastpart ; Aspect == perfective ; tense_of(Host, past) )
    ->  status(Host, _-Mode),
        (   asserted(Mode)
        ->  attribution(Mode, Actual),
            Context = pos-Actual
        ;   Mode == fictional,
            Context = pos-fictional
        )
    ;   adverbial_context(means, Host, Word, Context)
    ->  true
    ;   after_pause(Word),
        tense_of(Host, past),
        \+ rival_host(Host, Word),
        status(Host, neg-Mode),
        Context = pos-Mode
    ).
