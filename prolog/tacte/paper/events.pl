:- module(tacte_paper_events,
          [ nearest_event/3,
            paper_event_entails/2,
            paper_lexicon/1
          ]).

/** <module> Events as the first paper has them: Algorithm 1, and the links between verbs */

:- use_module('../knowledge/lexicon').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../time/mentions').

:- editable paper_lexicon/1.

%!  paper_lexicon(?Resource) is nondet.
%   The paper's modules use `verbalization` and `verb_links`. Without both, events match by lemma.
paper_lexicon(verbalization).
paper_lexicon(verb_links).

%!  nearest_event(+First, +Last, -Event) is nondet.
%   Algorithm 1: Event is the nearest noun or the nearest verb above the words First to Last.
nearest_event(First, Last, Event) :-
    span_head(First, Last, Head),
    findall(Word, ( member(Kind, [noun, verb]), nearest(Kind, Head, Word) ), Words),
    list_to_set(Words, Events),
    member(Event, Events).

% The paper's trees have "be" at the head of its clause, where it is skipped. In these the
% complement is the head, and only the subject is left to stand for "The election was in 1992".
nearest(Kind, Word, Event) :-
    (   dep(Word, cop, _), time_at(Word, _)
    ->  Kind == noun,
        once(dep(Word, nsubj, Event))
    ;   dep(Head, _, Word),
        (   event_kind(Head, Kind)
        ->  Event = Head
        ;   nearest(Kind, Head, Event)
        )
    ).

event_kind(Word, Kind) :-
    pos(Word, Pos),
    pos_kind(Pos, Kind),
    \+ time_at(Word, _),
    \+ lemma(Word, be).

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
    ),
    !.

as_verb(Word, Verb) :-
    lemma(Word, Lemma),
    (   Verb = Lemma
    ;   pos(Word, noun),
        paper_lexicon(verbalization),
        paper_verbalization(Lemma, Verb)
    ).
