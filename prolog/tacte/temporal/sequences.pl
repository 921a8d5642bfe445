:- module(tacte_sequences, []).

/** <module> A hypothesis that puts two events in order

"The mine closed before the school opened" needs both events, and either their dates or the text's
own word on which came first.
*/

:- use_module(entailment).
:- use_module('../reader/ties/order').
:- use_module(relations).
:- use_module('../reader/ties/ties').
:- use_module('../reader/ties/words').
:- use_module('../reader/factuality/factuality').
:- use_module('../reader/verb_groups').
:- use_module('../proof').
:- use_module('../reasoning/clashes').
:- use_module('../reasoning/event_nouns').
:- use_module('../reasoning/noun_phrases').
:- use_module('../reasoning/matching').
:- use_module('../reader/mentions/names').
:- use_module('../reasoning/same_event').
:- use_module('../reasoning/statements').
:- use_module('../reasoning/support').
:- use_module('../text').
:- use_module('../reader/time/mentions').

:- inlined event_told/3, one_told/3, precedes/2, distance/3.

tacte_support:follows(Text, Statement) :-
    order_claim(Statement, Earlier, Later, Length),
    event_told(Text, Earlier, First),
    event_told(Text, Later, Second),
    came_first(First, Second),
    (   Length == none
    ->  true
    ;   distance(First, Second, Distance),
        times_related(as_long, Distance, Length)
    ).

tacte_clashes:refuted(Text, Statement) :-
    order_claim(Statement, Earlier, Later, Length),
    one_told(Text, Earlier, First),
    one_told(Text, Later, Second),
    (   came_first(Second, First)
    ;   Length \== none,
        distance(First, Second, Distance),
        times_surely_related(unlike_length, Distance, Length)
    ).

distance(First, Second, length(From, To)) :-
    sole_time(First, From),
    sole_time(Second, To).

% Each of the two events is main(Frame), clause(Frame) or noun(Word). Length is the time between
% them, or `none`.
order_claim(Statement, Earlier, Later, Length) :-
    frame(Statement, frame(Word, Source, Predicate, Roles)),
    select(Role, Roles, Rest),
    ordering_role(Role, Side, Other),
    (   measured_order(Word, Measure, _, Other)
    ->  Length = Measure
    ;   Length = none,
        \+ qualified(Other)
    ),
    without_length(frame(Word, Source, Predicate, Rest), Length, Main),
    once(frame_status(Main, pos, _)),
    other_event(Other, Main, Length, Event),
    (   Side == before
    ->  Earlier-Later = main(Main)-Event
    ;   Earlier-Later = Event-main(Main)
    ).
% "Had already closed when the school opened", "had closed by the time it opened"
order_claim(Statement, main(Main), clause(Later), none) :-
    tense_of(Statement, past), aspect_of(Statement, perfective),
    frame(Statement, frame(Word, Source, Predicate, Roles)),
    select(Label-all([Head]), Roles, Others),
    (   Label == clause(when)
    ->  Verb = Head
    ;   Label == prep(by), lemma(Head, time), dep(Head, acl_relcl, Verb)
    ),
    exclude(is_already, Others, Rest),
    Main = frame(Word, Source, Predicate, Rest),
    once(frame_status(Main, pos, _)),
    \+ negator(Verb, _),
    frame(Verb, frame(Verb, VerbSource, VerbPredicate, VerbRoles)),
    exclude(filled_by(Head), VerbRoles, Own),
    Later = frame(Verb, VerbSource, VerbPredicate, Own).
order_claim(Statement, Earlier, Later, none) :-
    frame(Statement, Frame),
    Frame = frame(_, _, Predicate, Roles),
    select(subject-all([One]), Roles, [Label-all([Other])]),
    ordering_verb(Predicate, Label, Side),
    event_word(One), event_word(Other),
    \+ dated(Statement), \+ dep(Other, advmod, _), \+ dep(Other, obl_npmod, _),
    frame_polarity(Frame, pos),
    \+ \+ frame_status(Frame, pos, fact),
    (   Side == before
    ->  Earlier-Later = noun(One)-noun(Other)
    ;   Earlier-Later = noun(Other)-noun(One)
    ).

is_already(adverb-all([Adverb])) :- lemma(Adverb, already).

filled_by(Word, _-all([Word])).

ordering_verb(Verb, object, before) :- memberchk(Verb, [precede, predate]).
ordering_verb(Verb, object, after) :- memberchk(Verb, [follow, postdate]).
ordering_verb(Verb, prep(Marker), Side) :-
    memberchk(Verb, [come, be, happen, occur]),
    ordering_word(Marker, Side).

ordering_role(Label-all([Other]), Side, Other) :-
    ( Label = clause(Marker) ; Label = prep(Marker) ),
    ordering_word(Marker, Side).
ordering_role(adverb-all([Adverb]), Side, Other) :-
    lower(Adverb, Form),
    memberchk(Form-Side, [earlier-before, later-after]),
    findall(Child, dep(Adverb, _, Child), [Other]),
    marker(Other, than).

% "Long before" says more than the order.
qualified(Other) :-
    extent(Other, First, _),
    \+ ( dep(Other, Relation, First), memberchk(Relation, [mark, case, punct]) ).

without_length(frame(Word, Source, Verb, Roles), Length, frame(Word, Source, Verb, Rest)) :-
    exclude(gives_length(Length), Roles, Rest).

gives_length(Length, _-all([Word])) :- time_at(Word, Length).

other_event(Word, Main, Length, Event) :-
    lemma(Word, do),                    % "before Tom did"
    findall(Relation-Child, ( dep(Word, Relation, Child), Relation \== mark ), [nsubj-Other]),
    !,
    other_event(Other, Main, Length, Event).
other_event(Word, Main, Length, Event) :-
    (   predicate_word(Word)
    ->  \+ negator(Word, _),
        frame(Word, Whole),
        without_length(Whole, Length, Frame),
        Event = clause(Frame)
    ;   ( person_name(Word) ; \+ event_word(Word), \+ time_at(Word, _) )
    ->  % "Ada was born before Tom"
        Main = frame(Statement, Source, Predicate, Roles),
        select(Label-all([Subject]), Roles, Label-all([Word]), Swapped),
        edge(Statement, Relation, Subject),
        memberchk(Relation, [nsubj, nsubj_pass]),
        \+ dated(Statement),
        Event = main(frame(Statement, Source, Predicate, Swapped))
    ;   Event = noun(Word)
    ).

event_told(Text, main(Frame), Event) :-
    candidate(Text, Frame, up, TextFrame),
    gives(TextFrame, Frame, []),
    arg(1, TextFrame, Event).
event_told(Text, clause(Frame), Event) :-
    candidate(Text, Frame, up, TextFrame),
    \+ \+ frame_status(TextFrame, pos, fact),
    frame_follows(TextFrame, Frame, view(up, up, [])),
    arg(1, TextFrame, Event).
event_told(Text, noun(Noun), Event) :-
    nominal_frame(Noun, Frame),
    arg(4, Frame, [_|_]),
    event_told(Text, clause(Frame), Event).
event_told(Text, noun(Noun), Event) :-
    lemma(Noun, Lemma),
    lemma_in(Text, Lemma, Event),
    event_word(Event),
    \+ \+ factuality(Event, pos, fact),
    phrase_follows(Event, Noun, view(up, up, [])).

% Another occasion of either event could be in the other order.
one_told(Text, Claim, Event) :-
    findall(Word, event_told(Text, Claim, Word), Words),
    sort(Words, [Event]),
    (   Claim = noun(Noun)
    ->  dep(Noun, det, Article),
        lemma(Article, the),
        once(event_told(Text, Claim, Event))
    ;   arg(1, Claim, Frame),
        \+ \+ frame_status(Frame, pos, _),
        (   Claim = clause(_) -> Granted = [ordered, presupposed] ; Granted = [ordered] ),
        once(( candidate(Text, Frame, up, TextFrame),
               arg(1, TextFrame, Event),
               one_event(TextFrame-Frame, Granted) ))
    ).

tacte_proof:phrasing(came_first(Event, Other),
                     [statement(Event), " came before ", statement(Other)]).
came_first(Event, Other) :-
    once(precedes(Event, Other)).

precedes(Event, Other) :-
    happens_before(Event, Other).
precedes(Event, Other) :-
    member(Bearer, [Event, Other]),
    stated_order(Bearer, Event-Other),
    (   dep(Bearer, Relation, Word),
        memberchk(Relation, [advcl, obl]),
        memberchk(Word, [Event, Other])
    ->  true
    ;   assume(told_in_order(Event, Other))
    ).

tacte_proof:phrasing(told_in_order(Event, Other), [word(Other), " is later than ", word(Event)]).
