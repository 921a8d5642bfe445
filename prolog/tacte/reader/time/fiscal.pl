:- module(tacte_time_fiscal, [fiscal_period/4, share_fiscal_year/2, read_beside/2]).

/** <module> When a fiscal year begins

The text may say so: "our fiscal year ends on 30 June". Otherwise fiscal_year_starts/2 may. A
calendar is starts(Months, Days, Slack): fiscal year N begins so many Months and Days after the year
N does, give or take Slack days.
*/

:- use_module(anchoring).
:- use_module(expressions).
:- use_module(placing).
:- use_module('../../../../ontology/anchoring').
:- use_module('../../rule_sets').
:- use_module('../../text').
:- use_module('../../theories/time/conventions').
:- use_module('../../theories/time/values').

:- dynamic read_beside/2.

%!  read_beside(?Hypothesis, ?Text) is nondet.
%   The document Hypothesis follows the conventions of the document Text.

%!  share_fiscal_year(+Text, +Hypothesis) is det.
%   The fiscal years of the document Hypothesis are those that the document Text defines.
share_fiscal_year(Text, Hypothesis) :-
    (   read_beside(Hypothesis, Text)
    ->  true
    ;   remember(Hypothesis, read_beside(Hypothesis, Text))
    ).

%!  fiscal_period(+Time, +Plain, -Named, -Value) is semidet.
%   Time is a fiscal year, half or quarter, which read as one of the calendar would be Plain. It has
%   the number of the period Named, and is in fact Value. Fails when nothing says when it begins.
fiscal_period(Time, Plain, Named, Value) :-
    Plain = interval(calendar, _, _, Grain),
    memberchk(Grain, [year, half, quarter]),
    document_of(Time, Doc),
    fiscal_calendar(Doc, Calendar),
    time_term(Time, Term),
    named_period(Term, Time, Calendar, Plain, Named),
    moved(Named, Calendar, Value).

named_period(Term, _, _, Plain, Plain) :-
    term_needs(Term, Need),
    memberchk(Need, [nothing, era]),
    !.
named_period(Term, Time, starts(Months, Days, _), _, Named) :-
    anchoring(Time, speech(Doc), Side, sure),
    speech_time(Doc, Now),
    Now = interval(calendar, _, _, _),
    Back is -Days,
    Earlier is -Months,
    shifted_value(Now, Back, day, Day),
    shifted_value(Day, Earlier, month, Reference),
    placed(Term, Reference, Side, Named).

moved(interval(_, Start, End, Grain), starts(Months, Days, Slack), Value) :-
    maplist(edge(Months, Days), [Start, End], [From, To]),
    Nominal = interval(calendar, From, To, Grain),
    (   Slack == 0
    ->  Value = Nominal
    ;   Earliest is From - Slack*86400,
        Latest is To + Slack*86400,
        Value = vague(Nominal, interval(calendar, Earliest, Latest, Grain))
    ).

edge(Months, Days, Second, Moved) :-
    value_date(interval(calendar, Second, _, _), date(Year, Month, _)),
    month_value(Year, Month+Months, interval(_, First, _, _)),
    Moved is First + Days*86400.

% A text that defines two different years may speak of two firms.
fiscal_calendar(Doc, Calendar) :-
    findall(Defined,
            ( ( Source = Doc ; read_beside(Doc, Source) ),
              memo(Source, defined_calendar(Source, Defined)) ),
            All),
    (   All == []
    ->  latest(fiscal_year_starts(Month, Day)),
        named_by_its_end(Month, Day, 0, Calendar)
    ;   All = [Calendar|_],
        forall(member(Other, All), like_calendars(Calendar, Other))
    ).

like_calendars(starts(Months, Days, Slack), starts(OtherMonths, OtherDays, OtherSlack)) :-
    abs((Months-OtherMonths)*30 + Days-OtherDays) =< max(Slack, OtherSlack).

named_by_its_end(Month, Day, Slack, starts(Months, Days, Slack)) :-
    Days is Day-1,
    ( Month-Day == 1-1 -> Months = 0 ; Months is Month-13 ).

defined_calendar(Doc, Calendar) :-
    time_of_document(Doc, Time),
    time_marked(Time, fiscal),
    time_term(Time, Term),
    term_grain(Term, year),
    Next is Time+1,
    edge_between(Time, Next, Edge),
    first_day(Edge, Next, Day, Slack),
    date_day(date(Year, Month, DayOfMonth), Day),
    (   term_needs(Term, Need), memberchk(Need, [nothing, era]), names_its_year(Next)
    ->  likely_value(Time, Named),
        value_date(Named, date(Number, _, _)),
        ( Edge == last -> Opening is Year-1 ; Opening = Year ),
        Months is (Opening-Number)*12 + Month-1,
        between(-12, 11, Months),
        Days is DayOfMonth-1,
        Calendar = starts(Months, Days, Slack)
    ;   named_by_its_end(Month, DayOfMonth, Slack, Calendar)
    ).

edge_between(Time, Next, Edge) :-
    time_expression(Time, _, Last, _, _),
    time_expression(Next, First, _, _, _),
    First-Last =< 7,
    findall(Lemma,
            (   between(Last, First, Word), Word > Last, Word < First,
                lemma(Word, Lemma), \+ fiscal_link_word(Lemma)
            ),
            Telling),
    (   Telling == []
    ->  time_marked(Time, phase(closing)),
        Edge = last
    ;   Telling = [Lemma],
        fiscal_edge_word(Lemma, Edge)
    ).

% Day opens a fiscal year. One year that ends in the middle of a month is counted in weeks, and the
% others end a few days apart from it.
first_day(Edge, Time, Day, Slack) :-
    time_term(Time, Term),
    (   names_its_year(Time)
    ->  likely_value(Time, Value)
    ;   Term = bare(Slot),
        placed(in(Slot, period(year, 2001)), none, nearest, Value)
    ),
    Value = interval(calendar, Start, End, Grain),
    memberchk(Grain, [day, month]),
    ( Edge == first -> Day is Start div 86400 ; Day is End div 86400 ),
    ( names_its_year(Time), \+ date_day(date(_, _, 1), Day) -> Slack = 7 ; Slack = 0 ).

names_its_year(Time) :-
    time_term(Time, Term),
    term_needs(Term, nothing).
