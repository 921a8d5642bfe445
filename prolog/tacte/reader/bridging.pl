:- module(tacte_bridging, [bridged/3]).

/** <module> "The price" and "the cause" of the event just told */

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../text').
:- use_module('../theories/words/lexicon').
:- use_module('../../../ontology/figure_words').
:- use_module(factuality/factuality).
:- use_module(nodes).

%!  bridged(+Sentence, -Assumption, -Statement) is nondet.
%   Sentence gives the price or the cause of what the sentence before it tells, and so Statement.
bridged(First, of_the_event(Subject, Event), Statement) :-
    root(First, Root), dep(Root, nsubj, Word), lemma(Word, Noun), bridging_noun(Noun, Aspect),
    statement_nodes(Root, [Told]), head(Told, event(be)), factuality(Root, pos, fact),
    parts(Told, Parts), selectchk(subject-Subject, Parts, [kind-Value]),
    marked(Subject, det(the)), forall(part(Subject, _, Aside), marked(Aside, aside)),
    Before is First-1, sentence_of(Before, Earlier), root(Earlier, Verb),
    \+ ( block_of(First, Block), Block == First ),
    statement_nodes(Verb, [Event]), factuality(Verb, pos, fact),
    \+ ( dep(Verb, conj, Other), pos(Other, verb) ), \+ part(Event, complement, _),
    \+ head(Event, event(be)),
    with_aspect(Aspect, Told, Subject-Value, Event, Statement).

tacte_proof:phrasing(of_the_event(Subject, Event), [node(Subject), " is that of ", node(Event)]).

with_aspect(price, Told, Subject-Value, Event, Statement) :-
    head(Value, amount(_)), \+ ( node_in(Event, Node), head(Node, amount(_)) ),
    part(Event, object, Thing), head(Event, event(Verb)),
    (   paying_verb(Verb, _), extended(Event, Told, prep(for)-Value, Statement)
    ;   with_parts(Subject, [prep(of)-Thing], Price),
        with_parts(Told, [kind-Value, subject-Price], Statement)
    ).
with_aspect(cause, Told, _-Value, Event, Statement) :-
    ( head(Value, kind(_)) ; head(Value, group(_)) ), \+ marked(Value, det(no)),
    (   extended(Event, Told, prep(because_of)-Value, Statement)
    ;   effect(Event, Effect), Told = n(Ref, _, Marks, _, Words),
        Statement = n(Ref, event(cause), Marks, [subject-Value, object-Effect], Words)
    ).

extended(n(_, Head, Marks, Parts, Words), n(Ref, _, _, _, _), Part,
         n(Ref, Head, Marks, [Part|Parts],
                                                                      Words)).

% The fire of "a fire destroyed the mill", or the crash of "the server crashed".
effect(Event, Effect) :-
    (   part(Event, subject, Subject), head(Subject, kind(Noun)), noun_class(Noun, event)
    ->  with_mark(det(the), Subject, Effect)
    ;   Event = n(Ref, event(Verb), _, _, Words), event_noun(Noun, Verb),
        once(( part(Event, object, Theme) ; part(Event, subject, Theme) )),
        Effect = n(as(Ref, Noun), kind(Noun), [det(the)], [prep(of)-Theme], Words)
    ).
