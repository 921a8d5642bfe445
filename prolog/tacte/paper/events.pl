:- module(tacte_paper_events,
          [ nearest_event/3,
            side_event/4,
            events_compared/3,
            events_linked/2,
            paper_lexicon/1,
            paper_extension/1
          ]).

/** <module> Events as the first paper has them: Algorithm 1, and the links between verbs */

:- use_module('../proof').
:- use_module('../reader/time/mentions').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../theories/words/lexicon').
:- use_module('../../../ontology/loose_words').
:- reexport('../../../ontology/paper_words').

:- editable paper_lexicon/1, paper_extension/1.
:- inlined events_linked/2, as_verb/2.

%!  paper_lexicon(?Resource) is nondet.
%   The paper's modules use `verbalization`, `verb_links` and `broader_words`. With none of them,
%   events match by lemma.
paper_lexicon(verbalization).
paper_lexicon(verb_links).
paper_lexicon(broader_words).

%!  paper_extension(?Name) is nondet.
%   The paper's modules go beyond the published algorithm in this way. With none, they do not.
paper_extension(neighbouring_events).   % the text's time also dates the events beside the nearest
paper_extension(verbs_first).           % the hypothesis's event is its verb, where it has one
paper_extension(light_verbs).           % any event entails a verb that names none
paper_extension(every_time).            % each time of the hypothesis needs a pair that follows
paper_extension(sure_refusals).         % NE-M says no only for a name that the text lacks
paper_extension(sure_entailments).      % NE-M says yes only if the text has each content word
paper_extension(content_words).         % two-way run 3 counts content words, matched loosely

%!  side_event(+Side, +First, +Last, -Event) is nondet.
%   The words First to Last of the `text` or the `hypothesis` say when, where or of whom Event was.
side_event(text, First, Last, Event) :-
    findall(Word, event_around(First, Last, Word), Words),
    list_to_set(Words, Events),
    member(Event, Events).
side_event(hypothesis, First, Last, Event) :-
    (   paper_extension(verbs_first),
        nearest_event(First, Last, Verb),
        pos(Verb, verb)
    ->  Event = Verb
    ;   nearest_event(First, Last, Event)
    ).

event_around(First, Last, Event) :-
    nearest_event(First, Last, Event).
event_around(First, Last, Event) :-
    paper_extension(neighbouring_events),
    (   nearest_event(First, Last, Nearest),
        neighbour(Nearest, Event)
    ;   between(First, Last, Word),
        simultaneous(Word, Event)
    ),
    \+ time_at(Event, _),
    \+ has_own_time(Event).

has_own_time(Event) :-
    descendant(Event, First),
    time_mention(_, First, Last),
    nearest_event(First, Last, Event).

neighbour(Event, Verb) :- simultaneous(Event, Verb).
neighbour(Event, Verb) :- ( dep(Event, acl, Verb) ; dep(Event, acl_relcl, Verb) ), pos(Verb, verb).
neighbour(Event, Other) :- ( dep(Event, conj, Other) ; dep(Other, conj, Event) ).
neighbour(Event, Noun) :- ( dep(Event, obj, Noun) ; dep(Event, nsubj_pass, Noun) ), pos(Noun, noun).
neighbour(Event, Noun) :- \+ pos(Event, verb), dep(Noun, nmod, Event).
neighbour(Event, Noun) :- pos(Event, pron), dep(Verb, _, Event), dep(Noun, acl_relcl, Verb).

simultaneous(Word, Verb) :-
    dep(Word, _, Verb),
    pos(Verb, verb),
    dep(Verb, _, Marker),
    lemma(Marker, Lemma),
    simultaneous_marker(Lemma).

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

%!  events_compared(+TextEvent, +HypothesisEvent, ?Answer) is semidet.
%   Answer is `yes` if the first event entails the second, and else `no`.
events_compared(Event, Other, Answer) :-
    (   ( events_linked(Event, Other) ; names_no_event(Other) )
    ->  Answer = yes
    ;   Answer = no
    ).

tacte_proof:phrasing(events_compared(Event, Other, yes),
                     ["the event ", word(Event), " entails ", word(Other)]).
tacte_proof:phrasing(events_compared(Event, Other, no),
                     ["the event ", word(Event), " does not entail ", word(Other)]).

%!  events_linked(+TextEvent, +HypothesisEvent) is semidet.
%   As verbs, the two words are equal or linked.
events_linked(Event, Other) :-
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

tacte_proof:phrasing(names_no_event(Verb), [word(Verb), " names no event of its own"]).
names_no_event(Verb) :-
    paper_extension(light_verbs),
    pos(Verb, verb),
    lemma(Verb, Lemma),
    light_verb(Lemma).

as_verb(Word, Verb) :-
    lemma(Word, Lemma),
    (   Verb = Lemma
    ;   pos(Word, noun),
        paper_lexicon(verbalization),
        ( event_noun(Lemma, Verb) ; paper_verbalization(Lemma, Verb) )
    ).
