:- module(tacte_paper_events,
          [ nearest_event/3,
            paper_event_entails/2,
            paper_lexicon/1,
            stop_verb/1
          ]).

/** <module> Events as the first paper has them: Algorithm 1, and the links between verbs */

:- use_module('../theories/words/lexicon').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../reader/time/mentions').

:- editable paper_lexicon/1, stop_verb/1.

%!  paper_lexicon(?Resource) is nondet.
%   The paper's modules use `verbalization`, `verb_links` and `broader_words`. With none of them,
%   events match by lemma.
paper_lexicon(verbalization).
paper_lexicon(verb_links).
paper_lexicon(broader_words).

%!  stop_verb(?Lemma) is nondet.
%   This verb names no event for the paper's modules, so its subject does.
stop_verb(be).
stop_verb(happen).
stop_verb(occur).
stop_verb(take_place).

%!  nearest_event(+First, +Last, -Event) is nondet.
%   Algorithm 1: Event is the nearest noun or the nearest verb above the words First to Last.
nearest_event(First, Last, Event) :-
    span_head(First, Last, Head),
    findall(Word, ( member(Kind, [noun, verb]), nearest(Kind, Head, Word) ), Words),
    list_to_set(Words, Events),
    member(Event, Events).

nearest(Kind, Word, Event) :-
    (   stop_clause(Word)
    ->  once(dep(Word, nsubj, Event))
    ;   dep(Head, _, Word),
        (   event_kind(Head, Kind)
        ->  Event = Head
        ;   nearest(Kind, Head, Event)
        )
    ).

% In "The election was in 1992" the complement heads the clause.
stop_clause(Word) :-
    dep(Word, cop, _),
    !.
stop_clause(Word) :-
    pos(Word, verb),
    lemma(Word, Lemma),
    (   Verb = Lemma
    ;   dep(Word, obj, Object),
        lemma(Object, Noun),
        atomic_list_concat([Lemma, Noun], '_', Verb)
    ),
    stop_verb(Verb),
    !.

event_kind(Word, Kind) :-
    pos(Word, Pos),
    pos_kind(Pos, Kind),
    \+ time_at(Word, _),
    \+ ( Kind == verb, stop_clause(Word) ).

pos_kind(noun,  noun).
pos_kind(propn, noun).
pos_kind(verb,  verb).

%!  paper_event_entails(+TextEvent, +HypothesisEvent) is semidet.
%   As verbs, the two words are equal or linked.
paper_event_entails(Event, Other) :-
    as_verb(Event, Verb),
    as_verb(Other, OtherVerb),
    (   Verb == OtherVerb
    ;   paper_lexicon(verb_links),
        paper_verb_link(Verb, OtherVerb)
    ;   paper_lexicon(broader_words),
        (   event_entails(Verb, OtherVerb, _)
        ;   event_entails(OtherVerb, Verb, same)
        ;   word_entails(noun, Verb, OtherVerb)
        )
    ),
    !.

as_verb(Word, Verb) :-
    lemma(Word, Lemma),
    (   Verb = Lemma
    ;   pos(Word, noun),
        paper_lexicon(verbalization),
        ( event_noun(Lemma, Verb) ; paper_verbalization(Lemma, Verb) )
    ).
