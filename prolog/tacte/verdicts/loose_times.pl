:- module(tacte_loose_times, [reckoned_time/4]).

/** <module> Whether a date or a length could have been counted from the evidence

"Three days before admission" is counted from a date that may stand anywhere in the text. Like those
of loose_sums.pl, this test proves nothing.
*/

:- use_module('../reader/time/expressions').
:- use_module('../reader/time/mentions').
:- use_module('../text').
:- use_module('../theories/time/spans').
:- use_module('../theories/time/values').
:- use_module(detail_mentions).
:- use_module(relations).

most_dates(16).

%!  reckoned_time(+Near, +All, +Detail, -Working) is semidet.
%   The date Detail is one of the sentences All moved by a length that those Near give, or the
%   length Detail lies between two of their dates. Those of fields, and that of writing, count as
%   theirs. Working is as in loose_sums.pl, and an operand may be a date's value.
reckoned_time(Near, All, detail(time, _, _, date(_, Time)), working(moved, [Source, Length])) :-
    member(Sentence, Near),
    details_in(Sentence, Details),
    Length = detail(time, _, _, What),
    member(Length, Details),
    arg(2, What, Own),
    length_of(Own, Amount, Unit),
    \+ likeliest_value(Own, interval(calendar, _, _, _)),
    known_dates(All, Dates),
    member(Date-Source, Dates),
    member(Sign, [1, -1]),
    Step is Sign*Amount,
    shifted_value(Date, Step, Unit, Value),
    time_value(Time, Claimed),
    (   surely_within(Value, Claimed),
        \+ ( Claimed = interval(_, _, _, Grain), finer_grain(Unit, Grain) )
    ;   Value = interval(_, _, _, day),
        nominal_interval(Claimed, Nominal), surely_within(Nominal, Value)
    ),
    !.
reckoned_time(Near, All, detail(time, _, _, length(_, Time)), working(elapsed, [From, To])) :-
    member(Sentences, [Near, All]),
    known_dates(Sentences, Dates),
    member(Start-From, Dates), member(End-To, Dates),
    surely_before(Start, End),
    span_lengths(Start, End, Lengths),
    member(Length, Lengths),
    relation(lasting(Length), length(bare, Time), Relation),
    ( Relation == same ; Relation == narrower, ( Sentences == Near ; is_rounded(Time) ) ),
    !.

is_rounded(Time) :-
    sure_time_value(Time, duration(_, _, Bound)),
    memberchk(Bound, [about, nearly]).

length_of(Time, Amount, Unit) :-
    (   sure_time_value(Time, duration(Amount, Unit, _))
    ->  number(Amount)
    ;   time_term(Time, shift(_, length([Amount-Unit], _), _)), number(Amount)
    ).

known_dates(Sentences, Dates) :-
    Sentences = [First|_],
    document_of(First, Text),
    memo(Text, field_dates(Text, Fields)),
    findall(Date, ( member(Sentence, Sentences), date_in(Sentence, Date) ), Own),
    findall(Now-Now, ( speech_time(Text, Now), Now = interval(_, _, _, _) ), Written),
    append([Fields, Written, Own], All),
    most_dates(Most),
    findall(Date-Source, limit(Most, distinct(Date, member(Date-Source, All))), Dates).

field_dates(Text, Dates) :-
    findall(Date,
            limit(4, ( sentence(Text, First, _), block(First, _, field), date_in(First, Date) )),
            Dates).

date_in(Sentence, Date-Detail) :-
    details_in(Sentence, Details),
    Detail = detail(time, _, _, date(_, Time)),
    member(Detail, Details),
    likeliest_value(Time, Date),
    Date = interval(_, _, _, _).
