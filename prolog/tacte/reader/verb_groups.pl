:- module(tacte_event_mentions,
          [ event/2, verb_group/5, group_negator/2, quoted/3,
            tense_of/2, aspect_of/2, finite/1, lexeme/2, marker/2, marked/2
          ]).

/** <module> Verb groups, and the tense and aspect of each clause */

:- use_module('../text').
:- use_module('../../../ontology/clause_words').
:- use_module('../../../ontology/factuality').
:- use_module('../../../ontology/tie_words', [ordering_word/2]).
:- use_module('../../../ontology/licences', [conceding_adverb/1]).

:- dynamic event/2, verb_group/5, group_negator/2, quoted/3.

tacte_text:tagged_fact(event(_, _),               tacte_event_mentions).
tacte_text:tagged_fact(verb_group(_, _, _, _, _), tacte_event_mentions).
tacte_text:tagged_fact(group_negator(_, _),       tacte_event_mentions).
tacte_text:tagged_fact(quoted(_, _, _),           tacte_event_mentions).

%!  event(?Word, ?Class) is nondet.
%   Word is a TimeML event, and Class is in lower case. Only a text that is being tagged has these
%   facts, as no proof needs them.

%!  verb_group(?Word, ?Form, ?Aspect, ?Voice, ?Modals) is nondet.
%   Word is a verb or a copula's complement, as `grammars/verb_groups.lark` reads it. Form is
%   past, present, future, none (after a modal), infinitive, prespart, pastpart or bare. Modals is
%   a list such as `[would, 'have to']`.

%!  group_negator(?Word, ?Adverb) is nondet.
%   Adverb negates the verb group of Word.

%!  quoted(?Root, ?First, ?Last) is nondet.
%   The root of a sentence stands inside the quotation from First to Last.

%!  finite(+Word) is semidet.
%   Word's verb group has a tense or a modal of its own.
finite(Word) :-
    verb_group(Word, Form, _, _, _),
    memberchk(Form, [past, present, future, none]).

%!  tense_of(+Word, ?Tense) is det.
%   Tense is past, present, future or none. A non-finite verb has that of the clause above it,
%   or past when it is complete by then, as in "built in 1900" or "after leaving".
tense_of(Word, Tense) :-
    (   verb_group(Word, Form, Aspect, _, Modals)
    ->  group_tense(Form, Aspect, Modals, Word, Own)
    ;   Own = none
    ),
    Tense = Own.

group_tense(past, _, _, _, past) :- !.
group_tense(present, _, _, _, present) :- !.
group_tense(future, _, _, _, future) :- !.
group_tense(none, Aspect, Modals, Word, Tense) :-
    !,
    (   Modals = [Modal], backshifted_modal(Modal), Aspect \== perfective, would_tense(Word, Seen)
    ->  Tense = Seen
    ;   Tense = none
    ).
group_tense(_, perfective, _, _, past) :- !.
group_tense(prespart, _, _, Word, past) :- ceased(Word), !.
group_tense(_, _, _, Word, Tense) :-
    dep(First, conj, Word),
    verb_group(First, _, _, _, _),
    !,
    tense_of(First, Tense).
group_tense(pastpart, _, _, Word, past) :-
    \+ dep(_, xcomp, Word),
    \+ dep(_, ccomp, Word),
    \+ ( dep(Host, advcl, Word), Host < Word, \+ tense_of(Host, past) ),
    !.
group_tense(prespart, _, _, Word, past) :-
    marked(Word, earlier),
    clause_above(Word, Host),
    tense_of(Host, present),
    !.
group_tense(bare, _, _, Word, present) :-
    root(_, Word),
    dep(Word, nsubj, _),
    !.
group_tense(_, _, _, Word, Tense) :-
    (   clause_above(Word, Host)
    ->  tense_of(Host, Tense)
    ;   Tense = none
    ).

% "She would later win" looks back, and "she said that she would win" looks ahead.
would_tense(Word, past) :-
    dep(Word, advmod, Adverb),
    lemma(Adverb, Lemma),
    hindsight_adverb(Lemma),
    !.
would_tense(Word, Tense) :-
    dep(Governor, Relation, Word),
    (   Relation == ccomp
    ->  tense_of(Governor, past),
        Tense = future
    ;   Relation == conj,
        would_tense(Governor, Tense)
    ).

ceased(Word) :-
    dep(Governor, xcomp, Word),
    lexeme(Governor, Verb),
    ceasing_verb(Verb).

clause_above(Word, Host) :-
    dep(Governor, _, Word),
    (   verb_group(Governor, _, _, _, _)
    ->  Host = Governor
    ;   clause_above(Governor, Host)
    ).

%!  aspect_of(+Word, ?Aspect) is det.
%   Aspect is none, perfective, progressive or perfective_progressive. What is only begun or
%   continued is progressive.
aspect_of(Word, Aspect) :-
    (   ( dep(Governor, xcomp, Word), lexeme(Governor, Verb), ongoing_verb(Verb) ; ceased(Word) )
    ->  Aspect = progressive
    ;   verb_group(Word, _, Own, _, _)
    ->  Aspect = Own
    ;   Aspect = none
    ).

%!  lexeme(+Word, -Lexeme) is det.
%   Word's lemma with its particle, as in `call_off`.
lexeme(Word, Lexeme) :-
    lemma(Word, Lemma),
    (   particle(Word, Particle)
    ->  atomic_list_concat([Lemma, Particle], '_', Lexeme)
    ;   Lexeme = Lemma
    ).

particle(Word, Lemma) :-
    dep(Word, compound_prt, Particle),
    lemma(Particle, Lemma).
particle(Word, Lemma) :-
    Next is Word+1,
    dep(Word, advmod, Next),
    lemma(Next, Lemma),
    adverb_particle(Lemma),
    After is Next+1,        % "finished ahead of Bo"
    \+ ( lower(After, Form), atomic_list_concat([Lemma, Form], '_', Marker),
         ordering_word(Marker, _) ).

%!  marker(+Word, -Marker) is det.
%   The conjunctions and prepositions that introduce Word's phrase, as in `because_of`, or `none`.
marker(Word, Marker) :-
    findall(Part, marker_word(Word, Part), Unordered),
    (   Unordered == []
    ->  Marker = none
    ;   Unordered = [Only]
    ->  lower(Only, Marker)
    ;   sort(Unordered, Parts),
        maplist(lower, Parts, Forms),
        atomic_list_concat(Forms, '_', Marker)
    ).

marker_word(Word, Part) :-
    dep(Word, Relation, Child),
    introduces(Relation, Child, Word),
    (   Part = Child
    ;   dep(Child, fixed, Part)
    ).

introduces(mark, _, _).
introduces(case, Child, Word) :- Child < Word, \+ dep(Word, cop, _).
introduces(advmod, Child, _) :- tag(Child, 'WRB').
introduces(advmod, Even, Word) :-                      % after its host, "even if" sets no condition
    lemma(Even, Lemma), conceding_adverb(Lemma), dep(Host, advcl, Word), Host < Even,
    If is Even+1, dep(Word, mark, If), lemma(If, Marker), subordinator(Marker, conditional).
introduces(advmod, Child, Word) :-
    lemma(Child, Lemma),
    conjunction_adverb(Lemma),
    dep(_, advcl, Word),
    extent(Word, Child, _).

%!  marked(+Word, +Use) is semidet.
%   The marker of Word's phrase has this marker_use/2.
marked(Word, Use) :-
    marker(Word, Marker),
    once(marker_use(Marker, Use)).
