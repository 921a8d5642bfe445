"""The calendar in Prolog against Python's own."""

import calendar
import json
import random
import subprocess
from datetime import date, timedelta
from itertools import combinations, product

from tacte import paths

EPOCH = date(1970, 1, 1).toordinal()
_random = random.Random(0)
DATES = [date.fromordinal(_random.randint(9000, date.max.toordinal() - 9000)) for _ in range(500)]
DATES += [date(year, 12, 26) + timedelta(days) for year in range(1895, 1905) for days in range(70)]


def answers(goal, rows):
    """The first `Answer` of the goal for each `Row`, or "no"."""
    program = (
        f"read(Rows), forall(member(Row, Rows), "
        f'((({goal}) -> true ; Answer = "no"), writeq(Answer), nl))'
    )
    values = paths.PROLOG / "tacte" / "theories" / "time" / "values.pl"
    command = ["swipl", "-f", "none", "-g", program, "-t", "halt", str(values)]
    run = subprocess.run(command, input=f"{rows}.\n", capture_output=True, text=True, check=True)
    return [json.loads(line) for line in run.stdout.splitlines()]


def fields(day):
    return [day.year, day.month, day.day]


def test_day_numbers_weekdays_and_iso_weeks():
    goal = (
        "Row = [Y,M,D], date_day(date(Y,M,D), Day), date_day(date(Y2,M2,D2), Day), "
        "day_iso_week(Day, Year, Week), day_weekday(Day, Weekday), "
        "iso_week_monday(Year, Week, Monday), Monday =:= Day-Weekday+1, "
        "Answer = [Day,Y2,M2,D2,Year,Week,Weekday]"
    )
    expected = [[day.toordinal() - EPOCH, *fields(day), *day.isocalendar()] for day in DATES]
    assert answers(goal, list(map(fields, DATES))) == expected


def test_only_real_dates_have_a_number():
    rows = [list(row) for row in product([1900, 2000, 2023, 2024], range(1, 13), range(28, 33))]
    found = answers("Row = [Y,M,D], date_day(date(Y,M,D), Answer)", rows)
    assert [day != "no" for day in found] == [d <= calendar.monthrange(y, m)[1] for y, m, d in rows]


def test_steps_of_days_and_months():
    def later(day, months, days):
        year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
        last = calendar.monthrange(year, month + 1)[1]
        return date(year, month + 1, min(day.day, last)) + timedelta(days)

    steps = [(day, _random.randint(-99, 99), _random.randint(-999, 999)) for day in DATES]
    goal = (
        "Row = [Y,M,D,Months,Days], day_value(date(Y,M,D), Start), "
        "shifted_value(Start, Months, month, Middle), shifted_value(Middle, Days, day, End), "
        "value_date(End, date(Y2,M2,D2)), Answer = [Y2,M2,D2]"
    )
    rows = [[*fields(day), months, days] for day, months, days in steps]
    assert answers(goal, rows) == [fields(later(*step)) for step in steps]


def test_the_nth_weekday_of_a_month():
    rows = [[day.year, day.month, day.isoweekday(), (day.day + 6) // 7] for day in DATES]
    found = answers("Row = [Y,M,Weekday,N], nth_weekday(N, Weekday, Y, M, Answer)", rows)
    assert found == [day.toordinal() - EPOCH for day in DATES]


def test_easter_at_its_extremes():
    easters = [[1818, 3, 22], [1943, 4, 25], [1954, 4, 18], [1981, 4, 19], [2024, 3, 31]]
    goal = "Row = [Y|_], easter_day(Y, Day), date_day(date(Y,M,D), Day), Answer = [Y,M,D]"
    assert answers(goal, easters) == easters


def test_one_of_allens_thirteen_relations_holds_and_its_inverse_the_other_way():
    order = ["before", "meets", "overlaps", "starts", "during", "finishes", "equals"]
    order += ["finished_by", "contains", "started_by", "overlapped_by", "met_by", "after"]
    rows = [[*one, *other] for one, other in product(combinations(range(4), 2), repeat=2)]
    goal = (
        "Row = [A,B,C,D], X = interval(day,A,B,second), Y = interval(day,C,D,second), "
        "findall(S, ((allen(X,R,Y) ; allen(Y,R,X)), atom_string(R,S)), Answer)"
    )
    found = answers(goal, rows)
    assert {there for there, _ in found} == set(order)
    assert all(order.index(there) + order.index(back) == 12 for there, back in found)
    assert found[rows.index([1, 2, 0, 3])][0] == "during"
