:- module(tacte_nominals, [description_context/3, noun_context/4, existence/2, standing/2]).

/** <module> The context of an event noun, and of what describes a noun */

:- use_module('../../text').
:- use_module(contexts).
:- use_module(frames).
:- use_module('../verb_groups').
:- use_module(modes).
:- use_module(negation).
:- use_module(noun_phrases).
:- use_module(operators).
:- use_module('../../../../ontology/clause_words').
:- use_module('../../../../ontology/factuality').

%!  description_context(+Noun, +Word, -Context) is semidet.
%   The context of a relative clause, participle or apposition that describes Noun.
description_context(Noun, Word, pos-Mode) :-
    (   pos(Noun, verb)
    ->  status(Noun, pos-Mode)
    ;   fiction(Noun), relative_place(Word)
    ->  Mode = fictional
    ;   setting(Noun, Host, _-HostMode),
        ( HostMode == fictional ; plot_of(Host, Noun) )
    ->  Mode = fictional
    ;   quantified(Noun)
    ->  fail
    ;   predicated(Noun), \+ pos(Noun, propn)
    ->  status(Noun, pos-Own),
        (   modified_mode(Noun, Modified), \+ made(Modified, Word)
        ->  nested_mode(Own, Modified, Mode)
        ;   Mode = Own
        )
    ;   taken_for_granted(Noun, Word, Mode)
    ->  true
    ;   general(Noun, Word)
    ->  Mode = generic
    ;   existence(Noun, Mode),
        ( actual(Mode) ; \+ asserted(Mode) )
    ->  true
    ).

% A fictional character or an upcoming film is really created by someone.
made(Mode, Word) :-
    memberchk(Mode, [fictional, planned]),
    lemma(Word, Verb),
    making_verb(Verb).

% What is said of a name, and the past of a definite thing, stand whatever the clause around says.
taken_for_granted(Noun, Word, Mode) :-
    setting(Noun, _, _-HostMode),
    (   pos(Noun, propn)
    ->  true
    ;   definite(Noun),
        \+ modified_mode(Noun, _),
        \+ memberchk(HostMode, [conditional, generic, questioned]),
        (   after_pause(Word)
        ;   tense_of(Word, past),
            ( finite(Word) ; actual(HostMode) ),
            HostMode \= attributed(_, future)
        )
    ),
    !,
    attribution(HostMode, Mode).

%!  existence(+Noun, -Mode) is det.
%   How the text presents there being such a thing as Noun's phrase describes. Mode is as in
%   factuality/3: `fact` for a name, a definite thing or a party to what happened.
existence(Noun, Mode) :-
    setting(Noun, Host, Polarity-HostMode),
    (   ( HostMode == fictional ; plot_of(Host, Noun) )
    ->  Mode = fictional
    ;   pos(Noun, propn)
    ->  attribution(HostMode, Mode)
    ;   modified_mode(Noun, Modified)
    ->  Mode = Modified
    ;   quantified(Noun)
    ->  Mode = unclear
    ;   \+ definite(Noun), ( Polarity == neg ; opaque(Noun) )
    ->  Mode = unclear
    ;   Mode = HostMode
    ).

% setting(+Noun, -Host, -Status): the clause in which Noun's phrase stands, and its status.
setting(Noun, Host, Status) :-
    host(Noun, Host),
    status(Host, Status).

%!  standing(+Noun, -Status) is det.
%   Noun's status where it is predicated of something, and else that of its existence.
standing(Noun, Status) :-
    (   predicated(Noun)
    ->  status(Noun, Status)
    ;   existence(Noun, Mode),
        Status = pos-Mode
    ).

%!  noun_context(+Relation, +Governor, +Word, -Context) is semidet.
%   The context of the event that the noun Word names.
noun_context(conj, First, Word, Context) :-
    !,
    \+ joined(Word, either),
    context(First, Context).
noun_context(appos, Noun, Word, Context) :-
    !,
    description_context(Noun, Word, Context).
noun_context(_, _, Word, _) :-
    (   undone(Word)
    ;   dep(Word, det, Determiner), lower(Determiner, Form), free_choice_word(Form)
    ),
    !,
    fail.
noun_context(_, Host, Word, Context) :-
    negator(Word, _),
    !,
    occurs(Host, Word),
    context(Host, pos-Outer),
    own_mode(Host, Own),
    nested_mode(Outer, Own, Mode),
    Context = pos-Mode.
noun_context(Relation, Governor, Word, Context) :-
    frame(Relation, Governor, Word, Frame),
    effect(Governor, Frame, _, _),
    !,
    complement_context(Governor, Frame, Context).
noun_context(_, Host, Word, Context) :-
    occurs(Host, Word),
    !,
    status(Host, Context).
noun_context(Relation, Host, _, pos-Mode) :-
    memberchk(Relation, [nsubj, obl_agent]),
    !,
    status(Host, pos-Mode),
    \+ ( dep(Host, xcomp, Complement), \+ status(Complement, pos-Mode) ),
    \+ ( actual(Mode), tense_of(Host, present), aspect_of(Host, none) ).
noun_context(Relation, Governor, Word, pos-Mode) :-
    memberchk(Relation, [obl, nmod]),
    marker(Word, Marker),
    setting(Word, Host, Polarity-Mode),
    (   background_preposition(Marker)
    ->  ( Polarity == pos ; definite(Word) ),
        \+ ( marker_use(Marker, loose),
             ( pos(Governor, adj) ; Relation == nmod, \+ definite(Word) ) ),
        \+ ( Governor \== Host, opaque(Governor) )
    ;   marker_use(Marker, later),
        definite(Word),
        \+ forestalls(Host, Word)
    ),
    (   tense_of(Host, past)
    ;   aspect_of(Host, perfective)
    ;   marker_use(Marker, lasting), actual(Mode)
    ),
    !.
