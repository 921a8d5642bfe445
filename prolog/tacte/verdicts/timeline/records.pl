:- module(tacte_timeline_records, [only_labels/1, record_entry/4, line_time/3]).

/** <module> The dates of logs, tables and "Key: value" lines */

:- use_module('../../../../ontology/time_words').
:- use_module('../../../../ontology/timelines').
:- use_module('../../reader/time/entries').
:- use_module('../../reader/time/expressions').
:- use_module('../../reader/time/mentions').
:- use_module('../../reader/verb_groups').
:- use_module('../../text').
:- use_module('../../theories/time/values').
:- use_module(summaries).

%!  only_labels(+Sentence) is semidet.
%   Sentence tells of nothing by itself. It is a heading or a label, a value that is a date and
%   little else, or a cell beside the one that tells what happened.
only_labels(Sentence) :-
    block_of(Sentence, Block),
    block(Block, _, Kind),
    (   Kind == heading
    ;   Kind == label
    ;   memberchk(Kind, [field, cell]), block_date(Block, _)
    ;   Kind == cell, dated_row(Block, [_|_], Main), Main \== Block,
        \+ ( block(Block, Last, _), time_between(Block, Last, Time), is_date(Time) )
    ;   Kind == cell, noted_date(Block, _)
    ),
    !.

%!  record_entry(+Sentence, -Span, -Time, -Summary) is nondet.
%   Sentence is a date that tells when the thing named by the words of Span happened: its key, or
%   its row and its column.
record_entry(Block, From-To, Time, Summary) :-
    block(Block, _, field),
    block_date(Block, Time),
    once(block_under(Block, key, From, To)),
    names_an_event(From, To),
    line_summary(From-To, Summary).
record_entry(Block, Main-Last, Time, Summary) :-
    block(Block, _, cell),
    block_date(Block, Time),
    dated_row(Block, Times, Main),
    once(( Times = [_, _|_] ; block(Main, _, label) )),
    memberchk(Time, Times),
    block(Main, Last, _),
    line_summary(Main-Last, Row),
    (   block_under(Block, column, From, To), names_an_event(From, To)
    ->  line_summary(From-To, Column),
        format(string(Summary), "~w (~w)", [Row, Column])
    ;   Summary = Row
    ).
record_entry(Block, Block-Last, Time, Summary) :-
    noted_date(Block, Time),
    once(block_under(Block, row, Label, End)),
    block(Block, Last, _),
    maplist(line_summary, [Label-End, Block-Last], [Row, Note]),
    format(string(Summary), "~w (~w)", [Row, Note]).

% The cell is a word or two and a date, as in "Due 28 March", so its row says what is meant.
noted_date(Block, Time) :-
    block(Block, Last, cell),
    \+ block_date(Block, _),
    findall(Point, ( time_between(Block, Last, Point), is_date(Point) ), [Time]),
    time_mention(Time, First, Last),
    First-Block =< 3,
    Before is First-1,
    ( pos(Before, adp) -> lower(Before, Form), time_preposition([Form], date, within) ; true ),
    once(block_under(Block, row, Label, _)),
    \+ block_date(Label, _).

names_an_event(From, To) :-
    between(From, To, Word),
    \+ pos(Word, punct),
    lower(Word, Lower),
    \+ time_label(Lower),
    !.

% The block is a date, with no verb after it. Of a day and a clock time, it is the later one.
block_date(Block, Time) :-
    block(Block, Last, _),
    Last-Block =< 12,
    findall(Point,
            ( time_between(Block, Last, Point), is_date(Point), \+ time_range(_, Point) ),
            [First|Others]),
    time_expression(First, Start, _, _, _),
    forall(( between(Block, Start, Word), Word < Start ), ( pos(Word, punct) ; pos(Word, adp) )),
    \+ ( between(Block, Last, Verb), verb_group(Verb, _, _, _, _), \+ time_at(Verb, _) ),
    finest([First|Others], [Time|_]).

is_date(Time) :-
    time_mention(Time, _, _),
    likely_value(Time, Value),
    outer_interval(Value, _).

% The Times that hold none of the others.
finest(Times, Finest) :-
    exclude(holds_another(Times), Times, Finest).

holds_another(Times, Time) :-
    likely_value(Time, Wide),
    member(Other, Times),
    likely_value(Other, Narrow),
    Narrow \== Wide,
    surely_within(Narrow, Wide).

% The row of Cell has these dates, and its longest other cell is Main. With several dates, its
% first cell names what they are of.
dated_row(Cell, Times, Main) :-
    once(block_under(Cell, row, Label, _)),
    memo(Label, row(Label, Times, Main)).

row(Label, Times, Main) :-
    findall(Cell, block_under(Cell, row, Label, _), Cells),
    findall(Time, ( member(Block, [Label|Cells]), block_date(Block, Time) ), All),
    finest(All, Times),
    findall(Length-Block,
            (   member(Block, [Label|Cells]),
                \+ block_date(Block, _),
                block(Block, Last, _),
                aggregate_all(count, ( between(Block, Last, Word), is_wording(Word) ), Length),
                Length > 0
            ),
            Lengths),
    (   Times = [_, _|_], memberchk(_-Label, Lengths)
    ->  Main = Label
    ;   max_member(_-Main, Lengths)
    ).

is_wording(Word) :-
    form(Word, Form),
    sub_atom(Form, 1, 1, _, Second),
    char_type(Second, alpha),
    \+ pos(Word, num).

%!  line_time(+Word, -Time, -Route) is semidet.
%   The line that Word stands in has this Time. Route is `stamp` in a log or a table, and `doubtful`
%   for a turn in a chat or an item under a dated heading.
line_time(Word, Time, Route) :-
    block_of(Word, Block),
    block(Block, _, Kind),
    (   Kind == cell
    ->  dated_row(Block, [Time], Block),
        Route = stamp
    ;   member(Role, [stamp, key, speaker]), time_over(Word, Role, Time), is_date(Time)
    ->  ( Kind == turn, Role \== speaker -> Route = doubtful ; Route = stamp )
    ;   once(( block_under(Block, Role, From, To), memberchk(Role, [lead_in, heading]),
               time_between(From, To, Time), is_date(Time) )),
        once(time_over(Word, Role, Time)),
        likely_value(Time, interval(_, _, _, Grain)),
        (   Kind == item,
            once(( block_under(Block, Nearest, First, _), memberchk(Nearest, [lead_in, heading]) )),
            First == From,
            ( time_marked(Time, stamp) ; finer_grain(Grain, week) )
        ;   Role == heading, finer_grain(Grain, weekend), one_of_a_series(From)
        )
    ->  Route = doubtful
    ).

% Several headings have a day, as in a diary or a changelog. A lone one may only date the text.
one_of_a_series(Heading) :-
    document_of(Heading, Doc),
    memo(Heading, once(( time_in(Doc, Time), heads_a_day(Time, Other), Other \== Heading ))).

heads_a_day(Time, Heading) :-
    likely_value(Time, interval(_, _, _, day)),
    time_mention(Time, Word, _),
    block_of(Word, Heading),
    block(Heading, _, heading).
