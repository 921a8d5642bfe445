:- module(tacte_event_noun_phrases,
          [ describes/3, relative_place/1, occurs/2, definite/1, quantified/1, general/2, ranked/1,
            opaque/1, undone/1, plot_of/2
          ]).

/** <module> What a noun phrase's shape says of there being such a thing */

:- use_module('../../text').
:- use_module(frames).
:- use_module('../verb_groups').
:- use_module(negation).
:- use_module(operators).
:- use_module('../../../../ontology/clause_words').
:- use_module('../../../../ontology/factuality').

%!  describes(+Relation, +Noun, +Word) is semidet.
%   Word's clause says something of Noun, and is not its content, as in "the rumour that".
describes(acl_relcl, Noun, Word) :-
    \+ marked(Word, complement),
    \+ ( lemma(Noun, Lemma),
         noun_embeds(Lemma, that, _),
         \+ ( shared_dep(Word, Role, Noun), memberchk(Role, [nsubj, nsubj_pass]) ),
         \+ ( dep(Word, _, Which), lemma(Which, Form), relative_word(Form, thing) )
       ).
describes(acl, _, Word) :-
    marker(Word, Marker),
    (   finite(Word)
    ->  marker_use(Marker, relative)
    ;   Marker == none
    ).

%!  relative_place(+Word) is semidet.
%   Word's relative clause opens with "in which", "where" or "whose".
relative_place(Word) :-
    dep(Word, Relation, Relative),
    lemma(Relative, Lemma),
    (   Relation == obl
    ->  relative_word(Lemma, thing),
        marked(Relative, inside),
        lemma(Word, Verb),
        \+ making_verb(Verb)
    ;   relative_word(Lemma, place)
    ),
    !.

%!  occurs(+Verb, +Noun) is semidet.
%   Verb says that Noun happens.
occurs(Verb, Noun) :-
    dep(Verb, nsubj, Noun),
    lexeme(Verb, Lexeme),
    (   existence_verb(Lexeme)
    ->  dep(Verb, expl, _)
    ;   occurrence_verb(Lexeme)
    ;   occurrence_idiom(Lexeme, Lemma),
        dep(Verb, obj, Object),
        lemma(Object, Lemma)
    ),
    !.

%!  definite(+Noun) is semidet.
%   Noun's phrase points to something that the reader is taken to know.
definite(Noun) :-
    (   pos(Noun, propn)
    ;   tag(Noun, 'PRP')
    ;   dep(Noun, nmod_poss, _)
    ;   dep(Noun, det, Determiner),
        lower(Determiner, Form),
        pointing_determiner(Form)
    ),
    !.

%!  quantified(+Noun) is semidet.
%   Noun's phrase may be true of nothing: "any ship", "no one", "whoever".
quantified(Noun) :-
    (   Word = Noun
    ;   dep(Noun, det, Word)
    ;   dep(Word, nmod, Noun), tag(Word, 'DT')
    ),
    lower(Word, Form),
    (   negative_word(Form)
    ;   free_choice_word(Form)
    ),
    !.

%!  general(+Noun, +Word) is semidet.
%   Word picks out a kind and tells of no event: "people who smoke", "a ship that sinks".
general(Noun, Word) :-
    \+ after_pause(Word),
    \+ dep(Noun, nummod, _),
    host(Noun, Host),
    tense_of(Host, present),
    aspect_of(Host, none),
    tense_of(Word, present),
    aspect_of(Word, none),
    (   lemma(Noun, Lemma), recurrence_noun(Lemma)
    ;   \+ definite(Noun), dep(Host, Relation, Noun), memberchk(Relation, [nsubj, nsubj_pass])
    ),
    !.

%!  ranked(+Noun) is semidet.
%   An infinitive after Noun tells what it did, as in "the first woman to fly".
ranked(Noun) :-
    (   Word = Noun
    ;   dep(Noun, amod, Word)
    ),
    lower(Word, Form),
    ranking_word(Form),
    lemma(Noun, Lemma),
    \+ noun_embeds(Lemma, infinitive, _),
    \+ opportunity_noun(Lemma),
    !.

%!  opaque(+Noun) is semidet.
%   Noun is sought, planned, feared or the like, so there may be no such thing.
opaque(Noun) :-
    dep(Governor, Relation, Noun),
    (   frame(Relation, Governor, Noun, Frame),
        effect(Governor, Frame, Effect, _)
    ->  \+ memberchk(Effect, [factive, reports, implies(pos, _)])
    ;   memberchk(Relation, [obl, nmod]),
        marked(Noun, unrealized)
    ->  true
    ;   \+ verb_group(Governor, _, _, _, _),
        (   opaque(Governor)
        ;   quantified(Governor)
        ;   lemma(Governor, Lemma), noun_embeds(Lemma, _, Mode), atom(Mode)
        )
    ),
    !.

%!  undone(+Noun) is semidet.
%   A clause on Noun, or a later one with the same subject, says that it was called off or put off.
undone(Noun) :-
    (   dep(Noun, Relation, Verb),
        memberchk(Relation, [acl, acl_relcl]),
        ( verb_group(Verb, _, _, passive, _) ; tag(Verb, 'VBN') ; shared_dep(Verb, obj, Noun) ),
        Frame = object
    ;   shared_dep(Verb, Relation, Noun),
        frame(Relation, Verb, Noun, Frame)
    ),
    (   effect(Verb, Frame, Effect, _)
    ->  \+ memberchk(Effect, [factive, reports, implies(pos, _)])
    ;   occurs_shared(Verb),
        negator(Verb, _)
    ),
    !.

occurs_shared(Verb) :-
    lexeme(Verb, Lexeme),
    (   occurrence_idiom(Lexeme, _)
    ;   \+ existence_verb(Lexeme), occurrence_verb(Lexeme)
    ),
    !.

%!  plot_of(+Host, +Noun) is semidet.
%   Noun belongs to the plot that Host recounts, as in "The film follows a thief".
plot_of(Host, Noun) :-
    Noun >= Host,
    (   lemma(Host, Verb),
        plot_verb(Verb)
    ;   dep(Host, case, About),
        lemma(About, Marker),
        marker_use(Marker, topic)
    ),
    edge(Host, nsubj, Work),
    fiction(Work),
    !.
plot_of(_, Noun) :-
    dep(Work, nmod, Noun),
    fiction(Work),
    marked(Noun, topic).
