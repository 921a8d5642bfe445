"""Business days, fiscal years and zones, as the prompt's predicates compute them."""

import pytest

import tacte


def _answers(engine, goal):
    return [answer.get("X", True) for answer in engine.query(goal)]


@pytest.mark.parametrize(
    ("goal", "answers"),
    [
        ('time_plus("1 March 2024", 3, business_day, X)', ["6 March 2024"]),
        ('time_plus("22 December 2023", 5, business_day, X)', ["2 January 2024"]),
        ('time_plus("30 October 2024", 1, business_day, X)', ["31 October 2024"]),
        ('time_plus(X, 3, business_day, "6 March 2024")', ["1 March 2024"]),
        ('time_plus("1 March 2024", X, business_day, "11 March 2024")', [6]),
        ('time_plus("March 2024", 3, business_day, X)', []),
        ('time_means("ten business days after 1 March 2024", X)', ["15 March 2024"]),
        ('time_relation("5 January 2023", X, "fiscal 2024")', []),
        ('time_relation("5 January 2020", X, "fiscal 2024")', ["before"]),
        ('time_means("last fall", X)', ["some time in an unknown year"]),
        ('time_relation("5 pm EST", X, "2 pm PST")', ["equals"]),
        ('time_relation("5 pm ET", X, "3 pm PT")', ["before"]),
        ('time_relation("11 pm EST on 5 May 2020", X, "03:00 UTC on 6 May 2020")', ["after"]),
        ('time_relation("11 pm EST on 5 May 2020", X, "5 May 2020")', ["during"]),
        ('time_relation("5 pm ET on 5 May 2020", X, "21:00 UTC on 5 May 2020")', ["equals"]),
        ('time_relation("5 pm ET", X, "21:00 UTC")', []),
        ('time_plus("9 am EST on 5 May 2020", X, hour, "9 am PST on 5 May 2020")', [3]),
    ],
)
def test_a_query(engine, goal, answers):
    assert _answers(engine, goal) == answers


def test_a_rule_file_sets_the_calendar(tmp_path):
    rules = tmp_path / "firm.pl"
    rules.write_text("fiscal_year_starts(10, 1).\nholiday('Founders Day', date(3, 5)).\n")
    engine = tacte.Engine(rules)
    assert _answers(engine, 'time_plus("1 March 2024", 3, business_day, X)') == ["7 March 2024"]
    assert _answers(engine, 'time_relation("5 November 2023", X, "fiscal 2024")') == ["during"]
    assert _answers(engine, 'time_relation("5 January 2023", X, "fiscal 2024")') == ["before"]
    assert _answers(engine, 'time_means("Q1 FY24", X)') == ["the 4th quarter of 2023"]
    (time,) = engine.tag("Sales rose this fiscal year.", date="2023-11-05", only="times").times
    assert (time.value, time.begins) == ("2024", "2023-10-01T00:00:00")
