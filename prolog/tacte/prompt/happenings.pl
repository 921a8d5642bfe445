:- module(tacte_happenings,
          [ read_text/1,
            read_file/1,
            happened/3,
            happened/4,
            mentioned/4,
            event_status/2,
            event_time/2,
            event_place/2,
            event_role/3,
            event_before/2,
            event_sentence/2
          ]).

/** <module> Querying a text

An event is named by its word: `sank`, and `sank_2` for the second. Participants, times and places
are atoms. One that you give may be a part of the name, as 'Mallory' is of 'George Mallory'.
Pronouns are followed, and neutral reports count as fact, unless set_strict/1 is on.

    ?- read_text("The ship left port on 27 December 2019. Nine days later it sank."),
       happened(Event, ship, sink, _), event_time(Event, When).
    Event = sank,
    When = '5 January 2020'.
*/

:- use_module('../reader/mentions/place_mentions').
:- use_module('../theories/place/places').
:- use_module('../reasoning/matching').
:- use_module('../reader/phrases').
:- use_module('../reasoning/event_nouns').
:- use_module('../reasoning/statements').
:- use_module('../temporal/entailment').
:- use_module('../reader/ties/order').
:- use_module('../reader/ties/ties').
:- use_module('../text').
:- use_module('../reader/time/mentions').
:- use_module('../theories/time/values').
:- use_module(details).
:- use_module(time_queries).
:- use_module(python).
:- use_module(texts).

:- dynamic events_named/1, event_name/3.

%!  read_text(+Text) is det.
%!  read_file(+File) is det.
%   Reads the text that the queries below ask about. A TimeML file brings its own date.
read_text(Text) :-
    with_text(Text, _, true),
    hold(text, Text).

read_file(File) :-
    path_string(File, Path),
    ask_python(_{do: file, path: Path}, Text),
    read_text(Text).

%!  happened(?Who, ?Verb, ?What) is nondet.
%!  happened(?Event, ?Who, ?Verb, ?What) is nondet.
%   The text states as fact that Who did Verb to What; either is `none` where the text gives none.
%   A passive is turned active. A Verb that you give also finds the verbs that entail it.
happened(Who, Verb, What) :-
    answers(Who-Verb-What, Doc, told(Doc, fact, _, Who, Verb, What)).

happened(Event, Who, Verb, What) :-
    answers(Event-Who-Verb-What, Doc, told(Doc, fact, Event, Who, Verb, What)).

%!  mentioned(?Event, ?Who, ?Verb, ?What) is nondet.
%   Like happened/4, but also what is denied, planned, attempted or only possible.
mentioned(Event, Who, Verb, What) :-
    answers(Event-Who-Verb-What, Doc, told(Doc, any, Event, Who, Verb, What)).

told(Doc, Wanted, Event, Who, Verb, What) :-
    named_event(Doc, Event, Word),
    event_frame(Word, Frame),
    Frame = frame(_, _, Predicate, Own),
    (   Wanted == fact
    ->  vouched_for(Frame)
    ;   true
    ),
    (   var(Verb)
    ->  Verb = Predicate,
        Roles = Own
    ;   atom_string(Lemma, Verb),
        predicate_follows(up, Predicate, Lemma, Mapping),
        recast(up, Mapping, Own, [], Roles, _)
    ),
    filled([subject], Roles, Who),
    filled([object, kind, complement], Roles, What),
    \+ ( Predicate == be, Who == What ).        % a name in apposition to itself

% "A and B did X and Y respectively" has a frame for each lane.
event_frame(Word, Frame) :-
    (   clause_frame(Word, Frame)
    *-> true
    ;   nominal_frame(Word, Frame)
    ->  true
    ).

filled(Labels, Roles, Name) :-
    (   member(Label, Labels),
        memberchk(Label-Filler, Roles)
    ->  filler_name(Filler, Name)
    ;   Name = none
    ).

%!  event_status(?Event, ?Status) is nondet.
%   Status is `fact`, `reported`, `denied`, `future`, `claimed`, `attempted`, `planned`,
%   `conditional`, `possible`, `obliged`, `questioned`, `generic`, `fictional` or `unclear`. What is
%   negated without being denied as a fact has not(Status).
event_status(Event, Status) :-
    answers(Event-Status, Doc,
            ( named_event(Doc, Event, Word),
              once(( event_frame(Word, Frame), frame_status(Frame, Polarity, Mode) )),
              status(Polarity, Mode, Found),
              Status = Found
            )).

status(neg, fact, denied) :- !.
status(neg, Mode, not(Status)) :- status(pos, Mode, Status).
status(pos, attributed(_, fact), reported) :- !.
status(pos, attributed(_, future), future) :- !.
status(pos, Mode, Mode).

%!  event_time(?Event, ?When) is nondet.
%   When is the time that the text gives for Event, such as '5 January 2020' or '1990 to 1998'.
%   A When that you give may also be a wider time: 2020.
event_time(Event, When) :-
    answers(Event-When, Doc,
            ( named_event(Doc, Event, Word),
              (   var(When)
              ->  stated_time(Word, When)
              ;   at_given_time(Word, When)
              )
            )).

at_given_time(Word, When) :-
    (   stated_time(Word, Stated),
        atom_string(When, Text),
        atom_string(Stated, Text)
    ;   time_tie(Word, within(Time)),
        time_value(Time, Value),
        phrase_value(When, Wider),
        surely_within(Value, Wider)
    ),
    !.

%!  event_place(?Event, ?Where) is nondet.
%   Event took place Where: 'Lisbon', or 'near Lisbon'. One that you give may contain the place.
event_place(Event, Where) :-
    answers(Event-Where, Doc,
            ( named_event(Doc, Event, Word),
              stated_place(Word, Inside, Stated),
              once(at_given_place(Inside, Stated, Where))
            )).

at_given_place(_, Where, Where).
at_given_place(Inside, _, Where) :-
    Inside \== none,
    (   goes_by(Inside, Where)
    ;   place_of(Inside, Place),
        atom_string(Whole, Where),
        located_in(Place, Whole)
    ).

%!  event_role(?Event, ?Role, ?Name) is nondet.
%   Name has this Role in Event: `subject`, `object`, `recipient`, `kind` (after "be"),
%   `complement`, `adverb`, or a preposition such as `to`.
event_role(Event, Role, Name) :-
    answers(Event-Role-Name, Doc,
            ( named_event(Doc, Event, Word),
              event_frame(Word, frame(_, _, _, Roles)),
              member(Label-Filler, Roles),
              ( Label = prep(Role) ; atom(Label), Role = Label ),
              filler_name(Filler, Name)
            )).

%!  event_before(?Earlier, ?Later) is nondet.
%   Both happened, and their times or the text's "before", "after" and "then" put them in order.
event_before(Earlier, Later) :-
    answers(Earlier-Later, Doc,
            ( stated_orders(Doc, Orders),
              findall(Word, ( named_event(Doc, Later, Word), dated(Word), factual(Word) ), Dated),
              named_event(Doc, Earlier, First),
              factual(First),
              chain(Orders, [First], [First], Onward),
              (   member(Second, Onward)
              ;   member(Step, Onward),
                  dated(Step),
                  member(Second, Dated),
                  once(happens_before(Step, Second))
              ),
              Second \== First,
              named_event(Doc, Later, Second)
            )).

factual(Word) :-
    \+ \+ ( event_frame(Word, Frame), vouched_for(Frame) ).

stated_orders(Doc, Orders) :-
    findall(One-Other,
            ( named_event(Doc, _, Word),
              stated_order(Word, One-Other),
              maplist(factual, [One, Other])
            ),
            Orders).

chain(_, [], Reached, Reached).
chain(Orders, [Word|Queue], Seen, Reached) :-
    findall(Next, ( member(Word-Next, Orders), \+ memberchk(Next, Seen) ), New),
    append(New, Queue, Longer),
    append(New, Seen, More),
    chain(Orders, Longer, More, Reached).

%!  event_sentence(?Event, -Sentence) is nondet.
%   Event is told in this Sentence of the text.
event_sentence(Event, Sentence) :-
    answers(Event-Sentence, Doc,
            ( named_event(Doc, Event, Word),
              sentence_of(Word, First),
              sentence(Doc, First, Last),
              written_atom(First, Last, Sentence)
            )).

% All answers are found first, since an edit between two of them would replace the document.
answers(Template, Doc, Goal) :-
    document_in_hand(Doc),
    findall(Template, Goal, All),
    list_to_set(All, Distinct),
    member(Template, Distinct).

named_event(Doc, Event, Word) :-
    (   events_named(Doc)
    ->  true
    ;   forall(( statement_in(Doc, Statement), \+ dep(_, amod, Statement) ),
               name_event(Doc, Statement)),
        remember(Doc, events_named(Doc))
    ),
    event_name(Event, Doc, Word).

name_event(Doc, Word) :-
    (   life_event(Word, Verb, _)
    ->  memberchk(Verb-Stem, [bear-born, die-died])
    ;   lower(Word, Stem)
    ),
    (   Name = Stem
    ;   between(2, inf, Number),
        atomic_list_concat([Stem, Number], '_', Name)
    ),
    \+ event_name(Name, Doc, _),
    !,
    remember(Doc, event_name(Name, Doc, Word)).
