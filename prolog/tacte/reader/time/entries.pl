:- module(tacte_time_entries,
          [ time_over/3,
            time_between/3,
            is_stamp/1,
            in_entry/4,
            entry_date/2,
            note_messages/1,
            tells_when_written/1,
            under_other_key/1,
            names_the_day/1
          ]).

/** <module> The times that head a section, a row or a line of a log */

:- use_module(expressions).
:- use_module(placing).
:- use_module(story).
:- use_module(tense).
:- use_module('../../../../ontology/anchoring').
:- use_module('../../text').
:- use_module('../../theories/time/values').

:- dynamic in_message/2.

%!  time_over(+Word, ?Role, -Time) is nondet.
%   The block of Word stands under words with this Role, such as a heading, and Time is the only
%   date or clock time in them, or opens the only range. The nearest comes first.
time_over(Word, Role, Time) :-
    block_of(Word, Block),
    block_under(Block, Role, From, To),
    findall(Point, ( time_between(From, To, Point), is_point(Point) ), [Time|Others]),
    ( Others == [] -> true ; Others = [End], Role \== heading, time_marked(End, closes(range)) ).

%!  time_between(+From, +To, -Time) is nondet.
%   Time begins within these words.
time_between(From, To, Time) :-
    between(From, To, First),
    time_expression(Time, First, _, _, _).

is_point(Time) :-
    time_term(Time, Term),
    term_grain(Term, _),
    \+ time_marked(Time, tag_only).

%!  is_stamp(+Time) is semidet.
%   Time opens a line of a log, an item, or a cell that holds little else.
is_stamp(Time) :-
    time_marked(Time, stamp),
    time_expression(Time, First, _, _, _),
    \+ ( block_of(First, Block), block(Block, _, Kind), memberchk(Kind, [heading, field]) ).

% Earlier is the stamp before the stamp Time, with no dated heading between them. In a table, it is
% in the same column.
stamp_before(Time, Earlier) :-
    time_expression(Time, Word, _, _, _),
    between(1, 20, Back),
    Other is Time-Back,
    time_expression(Other, OtherWord, _, _, _),
    (   time_over(Word, Role, Other), memberchk(Role, [heading, lead_in])
    ->  !,
        fail
    ;   is_stamp(Other),
        \+ ( column(Word, Column), column(OtherWord, OtherColumn), Column \== OtherColumn )
    ->  !,
        Earlier = Other
    ).

column(Word, Column) :-
    block_of(Word, Block),
    block_under(Block, column, Column, _).

%!  entry_date(+Time, -Date) is nondet.
%   Time stands in an entry of a diary, a chat or a log, which was written at Date. The nearest
%   comes first.
entry_date(Time, Date) :-
    time_expression(Time, Word, _, _, _),
    time_over(Word, Role, Date),
    Date < Time,
    memberchk(Role, [stamp, heading]),
    time_marked(Date, stamp),
    time_term(Date, Term),
    term_grain(Term, Grain),
    finer_grain(Grain, weekend),
    \+ ( Role == heading, after_its_log(Date, Time) ).
entry_date(Time, Date) :-
    in_message(Time, Date),
    likely_value(Date, Value),
    \+ ( document_of(Time, Doc), spoken(Doc, Now),
         ( surely_within(Value, Now) -> true ; surely_within(Now, Value) ) ).

%!  note_messages(+Times) is det.
%   Stores which message of a thread each of a document's Times stands in.
note_messages(Times) :-
    foldl(note_message, Times, none, _).

note_message(Time, Earlier, Date) :-
    (   heads_message(Time)
    ->  Date = Time
    ;   Date = Earlier,
        ( Date == none -> true ; remember(Time, in_message(Time, Date)) )
    ).

heads_message(Time) :-
    time_expression(Time, First, Last, Term, _),
    term_grain(Term, Grain),
    finer_grain(Grain, weekend),
    (   tells_when_written(Time)
    ->  From is First-40,
        To is Last+40,
        between(From, To, Key),
        block(Key, Key, label),
        lower(Key, Form),
        message_key(Form)
    ;   sentence_of(First, Sentence),
        First-Sentence =:= 1,
        sentence(_, Sentence, Colon),
        form(Colon, :),
        Verb is Colon-1,
        lower(Verb, Form),
        message_verb(Form)
    ),
    !.

% The prose that follows a log is no part of the day that heads the log.
after_its_log(Heading, Time) :-
    First is Heading+1,
    First < Time,
    is_stamp(First),
    time_expression(Time, Word, _, _, _),
    block_of(Word, Block),
    block(Block, _, paragraph).

%!  tells_when_written(+Time) is semidet.
%!  under_other_key(+Time) is semidet.
%   Time is the value of a key such as "Date" or "Published", or of one such as "Admitted".
tells_when_written(Time) :-
    key_of(Time, From, To),
    forall(( between(From, To, Word), lower(Word, Lower) ), dateline_key(Lower)).

under_other_key(Time) :-
    key_of(Time, _, _),
    \+ tells_when_written(Time).

%!  names_the_day(+Time) is semidet.
%   Time is the value of a key such as "Date of visit" or "Incident date".
names_the_day(Time) :-
    key_of(Time, From, To),
    once(( member(Word, [From, To]), lower(Word, Lower), dateline_key(Lower) )),
    \+ ( between(From, To, Other), lower(Other, Form), distant_key(Form) ).

key_of(Time, From, To) :-
    time_expression(Time, Word, _, _, _),
    block_of(Word, Block),
    once(block_under(Block, key, From, To)).

%!  in_entry(+Cycle, +Time, -Other, -Side) is nondet.
%   Time, which comes round in each Cycle, lies on this Side of Other. A line of a log follows the
%   one before it, across midnight or New Year. Anything else takes what it lacks from its row, its
%   stamp or its heading.
in_entry(Cycle, Time, Other, Side) :-
    time_expression(Time, Word, _, _, _),
    time_over(Word, Role, Other),
    memberchk(Role, [row, stamp]),
    lends_cycle(Other, Cycle, Time, Side).
in_entry(Cycle, Time, Other, Side) :-
    is_stamp(Time),
    stamp_before(Time, Other),
    \+ ( Cycle == year, heading_names(Time, year, _) ),
    lends_cycle(Other, Cycle, Time, Own),
    ( Own == within -> Side = within ; Side = ahead(1r3) ).
in_entry(Cycle, Time, Other, Side) :-
    (   heading_names(Time, Cycle, Other),
        \+ named_otherwise_since(Other, Time)
    ->  Side = within
    ;   entry_date(Time, Other),
        \+ named_otherwise_since(Other, Time),
        lends_cycle(Other, Cycle, Time, Side)
    ).
in_entry(day, Time, Other, Side) :-
    is_stamp(Time),
    day_of_log(Time, Other),
    lends_cycle(Other, day, Time, Side).

lends_cycle(Other, Cycle, Time, Side) :-
    likely_value(Other, interval(Frame, _, _, Grain)),
    \+ finer_grain(Cycle, Grain),
    ( Frame == calendar -> true ; atom(Frame), finer_grain(Cycle, Frame), Cycle \== week ),
    (   Grain == Cycle
    ->  Side = within
    ;   Cycle \== week, ( Cycle == day ; is_stamp(Time) )
    ->  Side = nearest
    ;   time_side(Time, Tense),
        time_term(Time, Term),
        term_needs(Term, slot(Slot)),
        speech_side(Slot, Tense, Side)
    ).

heading_names(Time, Cycle, Other) :-
    time_expression(Time, Word, _, _, _),
    time_over(Word, Role, Other),
    memberchk(Role, [heading, lead_in]),
    likely_value(Other, interval(_, _, _, Cycle)),
    ( time_marked(Other, stamp) -> true ; is_stamp(Time) ).

% Since its heading, the section has named a time outside it.
named_otherwise_since(Heading, Time) :-
    \+ is_stamp(Time),
    likely_value(Heading, Period),
    First is max(Heading+1, Time-8),
    Last is Time-1,
    between(First, Last, Other),
    time_term(Other, Term),
    term_needs(Term, nothing),
    moves_story(narrative, Other),
    likely_value(Other, Value),
    surely_apart(Value, Period).

% A log with no date of its own is of the day that the text opened with, and not of the day on
% which it was written up.
day_of_log(Time, Day) :-
    First is Time-40,
    Last is Time-1,
    member(Grains, [[minute, second], [day, part_of_day]]),
    between(First, Last, Day),
    likely_value(Day, interval(calendar, _, _, Grain)),
    memberchk(Grain, Grains),
    \+ tells_when_written(Day),
    \+ time_marked(Day, tag_only),
    \+ in_passing(Day).
