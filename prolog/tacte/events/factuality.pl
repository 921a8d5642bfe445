:- module(tacte_factuality, [factuality/3, existence/2]).
:- reexport(negation, [negator/2]).

/** <module> Whether each event happened

A clause stands in a context, which the words above it set, and its own negation, modals and
adverbs apply within that. Both are a status, `Polarity-Mode`. The rules are closed: a context
that no rule vouches for is `unclear`.
*/

:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module(frames).
:- use_module(mentions).
:- use_module(modes).
:- use_module(negation).
:- use_module(operators).
:- use_module(vocabulary).

:- inlined factuality/3.

%!  factuality(+Word, ?Polarity, ?Mode) is det.
%   How the text presents the verb, copular complement, apposition or event noun Word. Polarity is
%   pos or neg. Mode is fact, future, attributed(ReportingWord, fact or future), claimed,
%   attempted, planned, conditional, possible, obliged, questioned, generic, fictional or unclear.
%   Only the first three say what is so. The others name why nothing follows, and two events that
%   share one need not be presented alike.
factuality(Word, Polarity, Mode) :-
    status(Word, Polarity-Mode),
    (   Mode == fact, \+ listed_effect(Word, _, _)
    ->  true
    ;   presented(Word, Polarity, Mode)
    ).

tacte_proof:phrasing(presented(Word, Polarity, Mode), [word(Word), " "|Parts]) :-
    mode_english(Mode, Polarity, Parts).
presented(Word, _, _) :-
    (   listed_effect(Word, Governor, Fact)
    ->  once(Fact),
        (   listed_effect(Governor, _, _)
        ->  factuality(Governor, _, _)
        ;   true
        )
    ;   true
    ).

status(Word, Status) :-
    memo(Word, derived_status(Word, Derived)),
    Status = Derived.

derived_status(Word, Status) :-
    context(Word, Context),
    own_status(Word, Own),
    nested(Context, Own, Word, Status).

own_status(Word, Status) :-
    own_polarity(Word, Polarity),
    own_mode(Word, Mode),
    (   Polarity == open
    ->  Status = pos-unclear
    ;   \+ averted(Word)
    ->  Status = Polarity-Mode
    ;   Polarity == pos
    ->  Status = neg-Mode
    ;   Status = pos-unclear
    ).

nested(pos-Outer, Polarity-Inner, _, Polarity-Mode) :-
    nested_mode(Outer, Inner, Mode).
nested(neg-Outer, Polarity-Inner, Word, Status) :-
    (   Polarity == pos, memberchk(Inner, [fact, future]), \+ partly_denied(Word)
    ->  nested_mode(Outer, Inner, Mode),
        Status = neg-Mode
    ;   Status = pos-unclear
    ).

% To fail to do two things is not to fail at each.
partly_denied(Word) :-
    verb_group(Word, _, _, _, _),
    (   dep(Word, conj, _)
    ;   dep(_, conj, Word)
    ),
    !.

context(Word, Context) :-
    memo(Word, derived_context(Word, Derived)),
    Context = Derived.

derived_context(Word, Context) :-
    (   placed(Word, Outer)
    ->  true
    ;   Outer = pos-unclear
    ),
    (   verb_group(Word, _, _, _, _), question(Word)
    ->  Context = pos-questioned
    ;   comment_clause(Word, Verb)
    ->  own_status(Verb, Own),
        nested(Outer, Own, Verb, Status),
        frame_context(Verb, Status, that, Context)
    ;   Context = Outer
    ).

% placed(+Word, -Context): the context that Word has from its place in the tree.
placed(Word, Context) :-
    (   dep(Governor, Relation, Word)
    ->  (   verb_group(Word, _, _, _, _)
        ->  clause_context(Relation, Governor, Word, Context)
        ;   noun_context(Relation, Governor, Word, Context)
        )
    ;   root_context(Word, Context)
    ).

root_context(Word, Context) :-
    (   verb_group(Word, Form, _, _, _), \+ finite(Word)
    ->  verbless_mode(Form, Word, Mode),
        Context = pos-Mode
    ;   quoted(Word, First, Last)
    ->  quotation_context(First, Last, Context)
    ;   unreal_setting(Word, Mode)
    ->  Context = pos-Mode
    ;   dep(Word, mark, Mark), lemma(Mark, Marker), subordinator(Marker, conditional)
    ->  Context = pos-conditional
    ;   \+ has_subject(Word), dep(Word, aux, Do), lower(Do, do)
    ->  Context = pos-obliged
    ;   Context = pos-fact
    ).

verbless_mode(bare, Word, Mode) :-
    (   has_subject(Word), \+ lemma(Word, let)
    ->  Mode = fact
    ;   Mode = obliged
    ).
verbless_mode(infinitive, _, planned).
verbless_mode(pastpart, _, fact).

% A quotation of several sentences is governed by the verb in its first or last.
quotation_context(First, Last, Context) :-
    member(Edge, [Last, First]),
    sentence_of(Edge, Sentence),
    root(Sentence, Verb),
    \+ quoted(Verb, _, _),
    effect(Verb, that, _, _),
    !,
    complement_context(Verb, that, Context).
quotation_context(_, _, pos-claimed).

clause_context(conj, First, Word, Context) :-
    !,
    (   rival_conjunct(First, Word, Rival),
        context(Rival, Context),
        Context \== pos-fact
    ->  true
    ;   verb_group(First, _, _, _, _)
    ->  context(First, Context)
    ;   root(_, First)
    ->  context(First, Context)
    ;   finite(Word),
        host(First, Host),
        context(Host, Context)
    ).
clause_context(xcomp, Helper, Word, Context) :-
    finite(Word),                       % it ends the verb group of Helper: "has to go"
    !,
    status(Helper, Polarity-Mode),
    (   group_negator(Helper, _)
    ->  Polarity == neg,
        Context = pos-Mode
    ;   Context = Polarity-Mode
    ).
clause_context(Relation, Governor, Word, Context) :-
    side_by_side(Relation, Governor, Word),
    !,
    (   comment_clause(Governor, Word)
    ->  placed(Governor, Context)
    ;   effect(Governor, that, _, _), \+ dep(Governor, ccomp, _)
    ->  complement_context(Governor, that, Context)
    ;   context(Governor, Context)
    ).
clause_context(_, Governor, Word, pos-Mode) :-
    cleft(Governor, Word),
    !,
    context(Governor, pos-Outer),
    own_mode(Governor, Own),
    nested_mode(Outer, Own, Mode).
clause_context(Relation, Governor, Word, Context) :-
    frame(Relation, Governor, Word, Frame),
    (   Frame == question
    ->  Context = pos-questioned
    ;   effect(Governor, Frame, _, _),
        complement_context(Governor, Frame, Context)
    ),
    !.
clause_context(advcl, Host, Word, Context) :-
    marker(Word, Marker),
    (   Marker == none
    ->  participle_context(Host, Word, Context)
    ;   latest(subordinator(Marker, Kind)),
        adverbial_context(Kind, Host, Word, Context)
    ).
clause_context(acl_relcl, Noun, Word, Context) :-
    description_context(Noun, Word, Context).
clause_context(acl, Noun, Word, Context) :-
    marker(Word, Marker),
    (   Marker == none
    ->  \+ finite(Word),
        description_context(Noun, Word, Context)
    ;   Marker == to
    ->  ranked(Noun),
        standing(Noun, pos-Mode),
        Context = pos-Mode
    ;   memberchk(Marker, [when, where]),
        description_context(Noun, Word, Context)
    ).
clause_context(amod, Noun, Word, Context) :-
    \+ tag(Word, 'VBG'),
    description_context(Noun, Word, Context).
clause_context(csubj, Host, Word, pos-Mode) :-
    verb_group(Word, prespart, _, _, _),
    pos(Host, verb),
    tense_of(Host, past),
    noun_context(nsubj, Host, Word, pos-Mode).

complement_context(Governor, Frame, Context) :-
    status(Governor, Status),
    frame_context(Governor, Status, Frame, Context).

frame_context(Governor, Status, Frame, Context) :-
    (   effect(Governor, Frame, Effect, _),
        effect_context(Effect, Governor, Status, Found)
    ->  Context = Found
    ;   Context = pos-unclear
    ).

effect_context(Effect, Governor, _, pos-claimed) :-
    ( Effect == reports ; Effect == factive ; Effect = implies(_, _), \+ pos(Governor, noun) ),
    discredited(Governor),
    !.
effect_context(factive, Governor, Polarity-Mode, pos-Mode) :-
    !,
    \+ ( Polarity == neg, \+ ( tense_of(Governor, past), group_negator(Governor, _) ) ),
    Mode \== future,
    Mode \= attributed(_, future).
effect_context(implies(IfDone, IfNot), Governor, Polarity-Mode, Implied-Mode) :-
    !,
    (   Polarity == pos
    ->  Implied = IfDone
    ;   Implied = IfNot,
        \+ ( Implied == pos, negator(Governor, Negator), \+ group_negator(Governor, Negator) )
    ),
    Implied \== open,
    \+ ( aspect_of(Governor, progressive), IfDone == neg ).
effect_context(reports, Governor, pos-Outer, pos-Mode) :-
    !,
    nested_mode(Outer, attributed(Governor, fact), Mode).
effect_context(denies, _, pos-Outer, neg-Mode) :-
    !,
    nested_mode(Outer, claimed, Mode).
effect_context(Inner, _, pos-Outer, pos-Mode) :-
    nested_mode(Outer, Inner, Mode).

adverbial_context(asserting, Host, Word, Context) :-
    !,
    \+ ( marker(Word, Marker), memberchk(Marker, [so, where]), \+ tense_of(Word, past) ),
    \+ ( marker(Word, because), Word > Host, negator(Host, _), \+ set_off(Word) ),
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
    (   \+ actual(HostMode)
    ->  (   asserted(HostMode), finite(Word), tense_of(Word, past)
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

participle_context(Host, Word, Context) :-
    verb_group(Word, Form, Aspect, _, _),
    memberchk(Form, [prespart, pastpart]),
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
    ;   set_off(Word),
        tense_of(Host, past),
        \+ rival_host(Host, Word),
        status(Host, neg-Mode),
        Context = pos-Mode
    ).

% A relative clause, participle or apposition describes Noun.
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
    ;   dep(Noun, cop, _), \+ pos(Noun, propn)
    ->  status(Noun, pos-Mode)
    ;   taken_for_granted(Noun, Word, Mode)
    ->  true
    ;   general(Noun, Word)
    ->  Mode = generic
    ;   existence(Noun, Mode),
        ( actual(Mode) ; \+ asserted(Mode) )
    ->  true
    ).

% What is said of a name, and the past of a definite thing, stand whatever the clause around says.
taken_for_granted(Noun, Word, Mode) :-
    setting(Noun, _, _-HostMode),
    (   pos(Noun, propn)
    ->  true
    ;   definite(Noun),
        \+ modified_mode(Noun, _),
        \+ memberchk(HostMode, [conditional, generic, questioned]),
        (   set_off(Word)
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

standing(Noun, Status) :-
    (   ( dep(Noun, cop, _) ; dep(_, xcomp, Noun) ; dep(_, appos, Noun) )
    ->  status(Noun, Status)
    ;   existence(Noun, Mode),
        Status = pos-Mode
    ).

noun_context(conj, First, Word, Context) :-
    !,
    \+ coordinator(Word, or),
    context(First, Context).
noun_context(appos, Noun, Word, Context) :-
    !,
    description_context(Noun, Word, Context).
noun_context(_, _, Word, _) :-
    (   undone(Word)
    ;   dep(Word, det, Determiner), lemma(Determiner, any)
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
    effect(Governor, Frame, Effect, _),
    !,
    (   Effect = implies(pos, _), \+ verb_group(Governor, _, _, _, _)
    ->  existence(Governor, Mode),
        Context = pos-Mode
    ;   complement_context(Governor, Frame, Context)
    ).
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
        \+ ( Relation == nmod, memberchk(Marker, [in, at, by]), \+ definite(Word) ),
        \+ ( Governor \== Host, opaque(Governor) )
    ;   memberchk(Marker, [before, prior_to, until]),
        definite(Word),
        \+ forestalls(Host, Word)
    ),
    (   tense_of(Host, past)
    ;   aspect_of(Host, perfective)
    ;   memberchk(Marker, [since, following]), actual(Mode)
    ),
    !.
