:- module(tacte_contexts, [status/2, context/2, complement_context/3]).

/** <module> The context that each clause stands in

The words above a clause set its context, and its own negation, modals and adverbs apply within
that. Both are a status, `Polarity-Mode`. The rules are closed: a context that no rule vouches for
is `unclear`.
*/

:- use_module('../../rule_sets').
:- use_module('../../text').
:- use_module('../discourse/labels').
:- use_module('../discourse/links', [phrase_from/3]).
:- use_module('../discourse/running_on').
:- use_module(adverbials).
:- use_module(doubts).
:- use_module(frames).
:- use_module('../verb_groups').
:- use_module(modes).
:- use_module(negation).
:- use_module(nominals).
:- use_module(noun_phrases).
:- use_module(operators).
:- use_module('../../../../ontology/clause_words').
:- use_module('../../../../ontology/discourse', [proviso_phrase/1]).
:- use_module('../../../../ontology/factuality').
:- use_module('../../../../ontology/logic_words', [ability_word/2]).
:- use_module('../../../../ontology/reference_words', [personal_pronoun/2]).

%!  status(+Word, ?Status) is det.
%   The Polarity-Mode of Word, in its context.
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
    ;   Mode == fact, told_as_a_rule(Word)
    ->  Status = Polarity-generic
    ;   \+ averted(Word)
    ->  Status = Polarity-Mode
    ;   Polarity == pos
    ->  Status = neg-Mode
    ;   Status = pos-unclear
    ).

% "A contract is signed before work begins" tells of no contract.
told_as_a_rule(Word) :-
    dep(Word, nsubj_pass, Subject),
    dep(Subject, det, Article),
    lower(Article, Form),
    instance_determiner(Form),
    simple_present(Word),
    (   free_choice_word(Form)
    ;   dep(Word, obl_tmod, Each), lemma(Each, Noun), recurrence_noun(Noun)
    ;   dep(Word, advcl, Other), simple_present(Other)
    ;   dep(Above, Relation, Word),
        (   Relation == advcl
        ;   Relation == acl_relcl, lemma(Above, Noun), recurrence_noun(Noun)
        ),
        host(Word, Other),
        ( tense_of(Other, present) ; tense_of(Other, future) )
    ),
    !.

simple_present(Word) :-
    tense_of(Word, present),
    aspect_of(Word, none).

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

%!  context(+Word, ?Status) is det.
%   The status that Word would have but for its own negation, modals and adverbs.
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
    ;   Outer == pos-fact, ( past_a_semicolon(Word, Mode) ; past_a_colon(Word, Mode) )
    ->  Context = pos-Mode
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
    ;   root_context(Word, Polarity-Inner),
        findall(Mode, outer_mode(Word, Mode), Modes),
        foldl(nested_mode, Modes, Inner, Whole),
        Context = Polarity-Whole
    ).

% outer_mode(+Root, -Mode): the rest of the text gives Root's sentence this mode, the nearest first.
outer_mode(Root, unclear) :-             % the lost word may be a "never"
    sentence_of(Root, Sentence),
    sentence(_, Sentence, Last),
    once(( between(Sentence, Last, Word), repaired(Word, unreadable) )).
outer_mode(Root, conditional) :-         % ", weather permitting,", wherever the parser hangs it
    \+ tense_of(Root, past), sentence_of(Root, Sentence), sentence(_, Sentence, Last),
    once(( between(Sentence, Last, Word), sets_a_proviso(Word) )).
outer_mode(Root, Mode) :-
    running_on(Root, Mode).
outer_mode(Root, Mode) :-
    label_scope(Root, Scope),
    scope_mode(Scope, Root, Mode).

sets_a_proviso(Word) :-
    lower(Word, Form),
    (   proviso_participle(Form)
    ->  Before is Word-1, pos(Before, Pos), memberchk(Pos, [noun, propn]),
        After is Word+1, pos(After, punct)
    ;   Before is Word-1, form(Before, ','), phrase_from(proviso_phrase, Word, _)
    ->  \+ dep(_, case, Word), \+ dep(_, mark, Word)
    ;   pos(Word, verb), dep(Word, ccomp, _), \+ has_subject(Word), subordinator(Form, conditional)
    ).

scope_mode(mode(Mode), _, Mode).
scope_mode(speaker(Speaker), Root, Mode) :-
    (   doubted_turn(Speaker, Root)
    ->  Mode = claimed
    ;   Mode = attributed(Speaker, fact)
    ).
scope_mode(listed_by(Verb), _, Mode) :-
    positive_mode(status(Verb), Mode).
scope_mode(complement_of(Verb), _, Mode) :-
    positive_mode(complement_context(Verb, that), Mode).

positive_mode(Goal, Mode) :-
    call(Goal, Status),
    (   Status = pos-Found
    ->  Mode = Found
    ;   Mode = unclear
    ).

root_context(Word, Context) :-
    (   verb_group(Word, Shape, _, _, _), \+ finite(Word)
    ->  verbless_mode(Shape, Word, Mode),
        Context = pos-Mode
    ;   quoted(Word, First, Last)
    ->  quotation_context(First, Last, Context)
    ;   dep(Word, mark, Mark), lemma(Mark, Marker), subordinator(Marker, conditional)
    ->  Context = pos-conditional
    ;   \+ verb_group(Word, _, _, _, _), marker(Word, Preposition), Preposition \== none
    ->  Context = pos-unclear
    ;   \+ has_subject(Word), dep(Word, aux, Do), lower(Do, Form), standing_in_verb(Form)
    ->  Context = pos-obliged
    ;   Context = pos-fact
    ).

verbless_mode(bare, Word, Mode) :-
    (   has_subject(Word), \+ ( lemma(Word, Verb), command_verb(Verb) )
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

clause_context(Relation, Governor, Word, Context) :-
    memberchk(Relation, [ccomp, acl, acl_relcl]), brought_to_notice(Governor, Word, Root),
    !,
    context(Root, Outer),
    ( Outer == pos-obliged, \+ finite(Root) -> Context = pos-fact ; Context = Outer ).
clause_context(Relation, First, Word, Context) :-
    memberchk(Relation, [conj, parataxis]),
    \+ comment_clause(First, Word),
    rival_conjunct(First, Word, Rival),
    context(Rival, Context),
    Context \== pos-fact,
    !.
clause_context(conj, First, Word, Context) :-
    !,
    (   joined(Word, comparison)
    ->  adverbial_context(excluding, First, Word, Context)
    ;   finite(First), \+ finite(Word), \+ has_subject(Word)
    ->  participle_context(First, Word, Context)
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
clause_context(parataxis, Name, Word, Context) :-
    pos(Name, propn),
    verb_group(Word, Form, _, _, _),
    ( Form == pastpart ; Form == past, \+ has_subject(Word) ),
    !,
    description_context(Name, Word, Context).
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
clause_context(advcl, Governor, Word, Context) :-
    marker(Word, Marker),
    (   verb_group(Governor, _, _, _, _)
    ->  Host = Governor
    ;   Marker \== none,
        host(Word, Host)
    ),
    (   Marker == none
    ->  participle_context(Host, Word, Context)
    ;   latest(subordinator(Marker, Kind)),
        \+ ( marker_use(Marker, infinitive), finite(Word) ),
        adverbial_context(Kind, Host, Word, Context)
    ).
clause_context(Relation, Noun, Word, Context) :-
    memberchk(Relation, [acl, acl_relcl]),
    (   verb_group(Word, infinitive, _, _, _)
    ->  ranked(Noun),
        standing(Noun, pos-Mode),
        Context = pos-Mode
    ;   describes(Relation, Noun, Word),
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

% "Please note that", "I can confirm that" and "you will be glad to hear that" only lead in.
brought_to_notice(Governor, Word, Root) :-
    dep(Word, mark, That), marked(Word, complement), Last is That-1,
    sentence_of(Word, Start), That-Start < 10, root(Start, Root), Root < That,
    once(( between(Start, Last, First), phrase_from(assuring_phrase, First, Last) )),
    \+ ( between(Start, Last, Other), ( negator(Other, _) ; question(Other) ) ),
    \+ ( between(Start, Last, Other), dep(_, Role, Other), memberchk(Role, [nsubj, nsubj_pass]),
         \+ ( lower(Other, Form), personal_pronoun(Form, Kind),
              memberchk(Kind, [speaker, speakers, hearer]) ) ),
    \+ ( between(Start, Last, Other), lower(Other, Form), modal_mode(Form, conditional) ),
    \+ has_condition(Governor).

%!  complement_context(+Governor, +Frame, -Context) is det.
%   The context that Governor sets for its complement in Frame.
complement_context(Governor, Frame, Context) :-
    (   verb_group(Governor, _, _, _, _)
    ->  status(Governor, Status)
    ;   negator(Governor, _)
    ->  Status = pos-unclear
    ;   standing(Governor, Status)
    ),
    frame_context(Governor, Status, Frame, Context).

frame_context(Governor, Status, Frame, Context) :-
    (   effect(Governor, Frame, Effect, _),
        effect_context(Effect, Governor, Status, Found)
    ->  Context = Found
    ;   Context = pos-unclear
    ).

% "Did not know that" and "nobody knew that" grant what follows. "No test revealed that" does not.
unaware(Verb) :-
    (   group_negator(Verb, _)
    ->  true
    ;   lemma(Verb, Lemma),
        awareness_word(Lemma)
    ).

effect_context(Effect, Governor, _, pos-claimed) :-
    ( Effect == reports ; Effect == factive ; Effect = implies(_, _), \+ pos(Governor, noun) ),
    discredited(Governor),
    !.
effect_context(factive, Governor, Polarity-Mode, pos-Mode) :-
    !,
    \+ ( Polarity == neg, \+ ( tense_of(Governor, past), unaware(Governor) ) ),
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
    \+ ( Implied == pos, lemma(Governor, Word), ability_word(Word, can),
         \+ tense_of(Governor, past), \+ aspect_of(Governor, perfective) ),     % "is able to pay"
    \+ ( aspect_of(Governor, progressive), IfDone == neg ).
effect_context(reports, Governor, pos-Outer, pos-Mode) :-
    !,
    nested_mode(Outer, attributed(Governor, fact), Mode).
effect_context(denies, _, pos-Outer, neg-Mode) :-
    !,
    nested_mode(Outer, claimed, Mode).
effect_context(Inner, _, pos-Outer, pos-Mode) :-
    nested_mode(Outer, Inner, Mode).
