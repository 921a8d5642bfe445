:- module(tacte_block_times, [block_time/3]).

/** <module> The time that a log's stamp or a heading gives to what stands under it */

:- use_module('../../../../ontology/tie_words').
:- use_module('../../text').
:- use_module('../time/mentions').
:- use_module('../time/story', [from_an_event/1]).
:- use_module('../verb_groups').
:- use_module(phrases).
:- use_module(words).

%!  block_time(+Event, -Time, -Route) is semidet.
%   Event is what an undated sentence mainly tells, and it stands under Time. Route is stamp(From)
%   in a log, or heading(From). The stamp of a speaker's turn only says when they spoke.
block_time(Event, Time, Route) :-
    block_of(Event, Block),
    main_event(Event),
    once(( block_under(Block, Role, From, To), memberchk(Role, [stamp, heading]),
           between(From, To, Word), time_at(Word, _) )),
    sole_date(From, To, Time),
    \+ block_under(Block, speaker, _, _),
    \+ ( block_under(Block, lead_in, First, Last), between(First, Last, Other), time_at(Other, _) ),
    \+ told_of_another_time(Block, Event),
    (   Role == stamp, block(Block, _, log) -> Route = stamp(From) ; Route = heading(From) ).

main_event(Event) :-
    once(( root(_, Event) ; dep(Root, conj, Event), root(_, Root) )),
    once(( predicate_word(Event) ; event_word(Event) )),
    \+ tense_of(Event, future),
    \+ ( dep(Event, aux, Auxiliary), tag(Auxiliary, Tag), memberchk(Tag, ['MD', 'TO']) ),
    \+ ( aspect_of(Event, Aspect), memberchk(Aspect, [perfective, perfective_progressive]) ).

sole_date(From, To, Time) :-
    between(From, To, First), time_mention(Time, First, Last),
    !,
    time_sort(Time, date),
    forall(( between(From, To, Word), \+ between(First, Last, Word) ), pos(Word, punct)).

% Once the block has named another time, or looked back or ahead, the story may stay there.
told_of_another_time(Block, Event) :-
    sentence_of(Event, Sentence), sentence(_, Sentence, Last),
    First is max(Block, Sentence-200),
    between(First, Last, Word),
    (   time_at(Word, Time), ( time_sort(Time, date) ; from_an_event(Time) )
    ;   lower(Word, Form), other_time_word(Form)
    ),
    !.
