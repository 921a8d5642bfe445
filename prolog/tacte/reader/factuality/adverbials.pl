:- module(tacte_adverbials, [adverbial_context/4, participle_context/3]).

/** <module> The context of an adverbial clause */

:- use_module('../../text').
:- use_module(contexts).
:- use_module(frames).
:- use_module('../verb_groups').
:- use_module(modes).
:- use_module(negation).
:- use_module(operators).

%!  adverbial_context(+Kind, +Host, +Word, -Context) is semidet.
%   The context of Word's clause, which modifies Host after a subordinator/2 of this Kind.
adverbial_context(asserting, Host, Word, Context) :-
    !,
    \+ ( marker(Word, Marker), memberchk(Marker, [so, where]), \+ tense_of(Word, past) ),
    \+ ( marker(Word, because), Word > Host, negator(Host, _), \+ after_pause(Word) ),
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
    ;   marker(Word, Marker), memberchk(Marker, [as, while, whilst])
    ->  Mode = HostMode
    ;   Mode = generic
    ).
adverbial_context(anticipating, Host, Word, Context) :-
    !,
    \+ forestalls(Host, Word),
    \+ ( dep(Word, advmod, Adverb), lemma(Adverb, Even), memberchk(Even, [even, ever]) ),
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

% "As many as they found" gives a measure, and no time.
compared_with(Host, Word) :-
    marker(Word, as),
    between(Host, Word, As),
    lower(As, as),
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
