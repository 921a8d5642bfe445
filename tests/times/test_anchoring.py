"""What each expression counts from, in a tag and in a proof."""

import pytest

import tacte
import tacte.tagging

FRIDAY = "2024-03-01"


@pytest.mark.parametrize(
    ("text", "date", "value"),
    [
        ("The council will vote on Tuesday.", FRIDAY, "2024-03-05"),
        ("The council voted on Tuesday.", FRIDAY, "2024-02-27"),
        ("The vote was postponed until June.", FRIDAY, "2024-06"),
        ("The deadline is Monday.", FRIDAY, "2024-03-04"),
        ("Call me on Tuesday.", FRIDAY, "2024-03-05"),
        ("The ruling, expected in September, could end the case.", FRIDAY, "2024-09"),
        ("Sales rose in January from the same month a year earlier.", FRIDAY, "2023-01"),
        ("Sales beat those of a year ago. Costs were lower a year earlier.", FRIDAY, "2023"),
        ("On 9 May 1960 the paper said that Holt died on Friday.", FRIDAY, "1960-05-06"),
        ("In an email sent on 9 May 1960, Holt wrote that it broke yesterday.", None, "1960-05-08"),
        ("The election in September will test her.", FRIDAY, "2024-09"),
        ("Ministers met ahead of Tuesday's summit.", FRIDAY, "2024-03-05"),
        ("The report, to be published on Tuesday, was leaked.", FRIDAY, "2024-03-05"),
        ("The court ordered the bank to close on Monday.", FRIDAY, "2024-03-04"),
        ("The ship had been due to sail on Wednesday.", FRIDAY, "2024-02-28"),
        ("The ship, launched in 1911, sank a year later.", None, "1912"),
        ("The mine has been shut since June.", FRIDAY, "2023-06"),
        ("The ship left on 27 December 2019. Nine days later it sank.", FRIDAY, "2020-01-05"),
        ("The ship left on 27 December 2019. It sank the next day.", FRIDAY, "2019-12-28"),
        ("The ship left on 27 December 2019. It sank yesterday.", FRIDAY, "2024-02-29"),
        ("The ship left on 27 December 2019. In February it sank.", FRIDAY, "2020-02"),
        ("He was crowned in January 1936 and abdicated in December.", None, "1936-12"),
        ("Acme, founded in 1950, will close in May.", FRIDAY, "2024-05"),
        ("In May 1944 they repaired the 1918 bridge. It fell in June.", None, "1944-06"),
        ("They moved in 1950. The next day it rained.", None, "1950-XX-XX"),
        ("On Monday he left. Two days later he died.", None, "XXXX-WXX-3"),
        ('On 3 May 1921 she wrote: "The mill burned down yesterday."', FRIDAY, "1921-05-02"),
        ("LONDON, March 3, 2021 (Reuters) - Shares fell on Tuesday.", None, "2021-03-02"),
        ("12 May 1944\n\nDear Ann, we sailed yesterday.", None, "1944-05-11"),
        ("Ann Lee (3 May 1950 - 4 June 2000) was honoured yesterday.", None, "XXXX-XX-XX"),
        ("It sank a month ago.", "2024-03-31", "2024-02"),
        ("It sank two hours ago.", "2024-03-01T01:20", "2024-02-29T23"),
        ("It sank last month.", "2024", "2024-XX"),
        # The examples of Wang and Zhang (2008).
        ("It shook Mindanao at 3:08 p.m this afternoon.", "1997-10-24", "1997-10-24T15:08"),
    ],
)
def test_the_last_time_of_a_text(times, text, date, value):
    assert times(text, date)[-1][1] == value


def test_a_quotation_counts_from_a_later_reporting_clause(times):
    assert times('"We leave tomorrow," he said on Monday.', FRIDAY)[0][1] == "2024-02-27"


@pytest.mark.parametrize(
    ("wording", "value"),
    [
        ("yesterday", "XXXX-XX-XX"),
        ("last year", "XXXX"),
        ("this week", "XXXX-WXX"),
        ("on Monday", "XXXX-WXX-1"),
        ("in Oct", "XXXX-10"),
        ("last March", "XXXX-03"),
        ("on the 17th", "XXXX-XX-17"),
        ("at 22:00", "XXXX-XX-XXT22:00"),
        ("yesterday morning", "XXXX-XX-XXTMO"),
    ],
)
def test_no_reference_date_leaves_a_value_partial(times, wording, value):
    assert [found for _, found in times(f"The ship sank {wording}.")] == [value]


@pytest.mark.parametrize(
    ("rule", "wording", "usual", "changed"),
    [
        ("weekday_steps(adjacent_week).", "last Wednesday", "1997-10-22", "1997-10-15"),
        ("date_order(day_first).", "on 03/04/1997", "1997-03-04", "1997-04-03"),
        ("hemisphere(south).", "last summer", "1997-SU", "1996-SU"),
        ("holiday('Harbour Day', date(6, 9)).", "on Harbour Day", None, "1997-06-09"),
    ],
)
def test_a_convention_is_a_fact(engine, tmp_path, rule, wording, usual, changed):
    def value(session):
        (tags,) = tacte.tagging.tag_many(session, [source], "times")
        return tags.times[0].value if tags.times else None

    (tmp_path / "mine.pl").write_text(rule)
    document = engine.session.parser.parse(f"The ship sank {wording}.")
    source = tacte.tagging.Source(None, document.text, "1997-10-24", document)
    assert value(tacte.Engine(tmp_path / "mine.pl").session) == changed
    assert value(engine.session) == usual


@pytest.mark.parametrize(
    "rule", ["date_order(banana).", "holiday('X Day', date(2, 30)).", "first_weekday(monday)."]
)
def test_a_misspelt_convention_is_refused(tmp_path, rule):
    (tmp_path / "mine.pl").write_text(rule)
    with pytest.raises(tacte.RuleError, match=r"mine\.pl:1"):
        tacte.Engine(tmp_path / "mine.pl")


def _proved(engine, text, hypothesis, date=None):
    verdict = engine.check(text, hypothesis, date=date)
    return verdict.label if verdict.basis == "rules" else "unknown"


@pytest.mark.parametrize(
    ("known", "claimed", "label"),
    [
        ("in 1991", "in the early 1990s", "entailment"),
        ("in 1994", "in the early 1990s", "unknown"),
        ("in 1999", "in the early 1990s", "contradiction"),
        ("in the summer of 1991", "in 1991", "entailment"),
        ("in the summer of 1991", "in January 1991", "unknown"),
        ("in March 1991", "in fiscal 1991", "unknown"),
        ("around 1400", "in 1398", "unknown"),
        ("around 1400", "in 1600", "contradiction"),
        ("around 1300 BC", "in 1323 BC", "unknown"),
        ("in 1900", "in the 19th century", "unknown"),
        ("in the 1890s", "in the nineties", "unknown"),
        ("in 450 BC", "in the 5th century BC", "entailment"),
        ("yesterday", "two days ago", "contradiction"),
        ("yesterday", "last year", "unknown"),
        ("yesterday morning", "yesterday", "entailment"),
        ("earlier this year", "this year", "entailment"),
        ("earlier this year", "later this year", "unknown"),
        ("in the past three years", "in the next three years", "unknown"),
        ("last March", "in March", "entailment"),
        ("in March", "last March", "unknown"),
        ("on Sunday", "at the weekend", "entailment"),
        ("on 23 June 2016", "on a weekday", "entailment"),
        ("on 25 June 2016", "on a weekday", "contradiction"),
        ("on a weekday", "on a Monday", "unknown"),
        ("at the turn of the twentieth century", "in the twentieth century", "unknown"),
        ("on Friday night", "on Friday", "entailment"),
        ("at midnight on 3 May 1990", "on 3 May 1990", "entailment"),
        ("at 5:30", "at 5:30 p.m.", "unknown"),
        ("at 5:30", "at 5:30 a.m.", "unknown"),
        ("at 5:30 on 3 May 1990", "on 3 May 1990", "entailment"),
        ("at 5 p.m. EST", "at 2 p.m. PST", "entailment"),
        ("on 03/04/2021", "on 3 April 2021", "unknown"),
        ("on 30 February 2021", "on 2 March 2021", "unknown"),
        ("at Christmas 1990", "on 26 December 1990", "unknown"),
    ],
)
def test_what_a_value_proves(engine, known, claimed, label):
    assert _proved(engine, f"The ship sank {known}.", f"The ship sank {claimed}.") == label


@pytest.mark.parametrize(
    ("known", "claimed"),
    [("two years ago", "in December 2021"), ("last Monday", "on 25 December 2023")],
)
def test_another_plausible_reading_stops_a_clash(engine, known, claimed):
    pair = f"The ship sank {known}.", f"The ship sank {claimed}."
    assert _proved(engine, *pair, "2024-01-05") == "unknown"


@pytest.mark.parametrize(
    "text",
    [
        "The obituary, printed on 9 May 1960, said that Holt died on Friday.",
        "The obituary was printed on 9 May 1960. It said that Holt died three days ago.",
        "In March 1865 the general wrote that Holt had died three days ago.",
        "Holt died on the Friday after the vote.",
        "Holt died in the last two weeks of the war.",
    ],
)
def test_a_time_that_does_not_count_from_the_date_of_writing(engine, text):
    for claimed in ("in 2024", "in 1865"):
        assert _proved(engine, text, f"Holt died {claimed}.", "2024-01-25") == "unknown"


@pytest.mark.parametrize(
    ("known", "claimed", "label"),
    [
        ("on the first Monday of every month", "on the first Monday of each month", "entailment"),
        ("on the first Monday of every month", "on the last Monday of every month", "unknown"),
        ("on the first Monday of every month", "every Monday", "unknown"),
        ("every Monday", "every weekday", "unknown"),
    ],
)
def test_what_a_recurrence_proves(engine, known, claimed, label):
    assert _proved(engine, f"The club meets {known}.", f"The club meets {claimed}.") == label


def test_a_guessed_year_is_an_assumption_and_grounds_no_clash(engine):
    text = "The ship left port in March 1990. The ship sank in June."
    verdict = engine.check(text, "The ship sank in June 1990.")
    assert verdict.label == "entailment"
    assert '"June" is June 1990' in verdict.assumptions
    assert _proved(engine, text, "The ship sank in June 1991.") == "unknown"


@pytest.mark.parametrize("between", [". It was rebuilt.", " and was later rebuilt."])
def test_a_shift_does_not_skip_an_undated_event(engine, between):
    text = f"The ship left in 1950{between} Two years later the ship sank."
    assert _proved(engine, text, "The ship sank in 1952.") == "unknown"


def test_the_arithmetic_is_in_the_proof(engine):
    text = "The ship left port on 27 December 2019. Nine days later it sank."
    proof = engine.check(text, "The ship sank in 2019.").explain()
    assert '"Nine days later" is 5 January 2020: 27 December 2019 plus 9 days' in proof


@pytest.mark.parametrize(
    ("text", "value"),
    [
        (
            "Ada signed a lease on 1 May 2020 that expires on 30 April 2025. The next day "
            "she moved in.",
            "2020-05-02",
        ),
        (
            "On 3 May 2021 the court set the trial for 9 September 2021. The next day he fled.",
            "2021-05-04",
        ),
        (
            "On 3 May 2021 they ratified the treaty of 9 June 1990. Two years later it lapsed.",
            "2023",
        ),
        ("On 22 March 2024, Tarvik announced a buyback. It will end the next day.", "2024-03-23"),
        ("On 22 February 2024, Tarvik announced a buyback. It sold its stake in July.", "2023-07"),
        (
            "The mill opened on 6 May 1926. Trade was slow. Few came. It shut on 14 September.",
            "1926-09-14",
        ),
        (
            "I write today. The mill opened on 6 May 1926. Few came. It shut on 14 September.",
            "1926-09-14",
        ),
        (
            "# 1926\n\nThe mill opened in January. Trade was slow. It shut on 14 December.",
            "1926-12-14",
        ),
        ("25 Nov 0615  Left Bilbao.\n\n26 Nov 1930  Off Ushant.", "2023-11-26T19:30"),
        ("The hall opens on 22 June. The chair closed the meeting at 8 am.", "2024-03-01T08:00"),
        ("She opened it in May 1923. Two years after that she married.", "1925"),
        ("It was stolen two nights ago.", "2024-02-28TNI"),
        (
            "It was found last year. She came in 1911. War came in 1914. On 9 October she left.",
            "1914-10-09",
        ),
        ("## 8 October 2023\n\nWe sailed at dawn, and I was sick yesterday.", "2023-10-07"),
        ("## 8 October 2023\n\n- 22:31 The job starts.\n- 00:14 Ann joins.", "2023-10-09T00:14"),
        ("## 8 October 2023\n\n- 11:50 The job starts.\n- 1:05 Ann joins.", "2023-10-08T13:05"),
        ("## 8 October 2023\n\n- 23:50 The job starts.\n- 1:05 Ann joins.", "2023-10-09T01:05"),
        ("## 8 October 2023\n\n- 14:10 It is over.\n- 13:45 We are looking.", "2023-10-08T13:45"),
        (
            "It failed on 8 October 2023.\n\n| Time | Event |\n|--|--|\n| 23:50 | It fails "
            "|\n| 00:20 | It works |",
            "2023-10-09T00:20",
        ),
        (
            "| Day | Time | Event |\n|--|--|--|\n| 8 May 2023 | 09:50 | Up |\n| 12 May 2023 "
            "| 10:20 | Down |",
            "2023-05-12T10:20",
        ),
    ],
)
def test_a_story_keeps_its_own_time(times, text, value):
    assert times(text, FRIDAY)[-1][1] == value


@pytest.mark.parametrize(("key", "value"), [("Date", "2020-05-02"), ("Admitted", "XXXX-XX-XX")])
def test_only_some_keys_tell_when_a_text_was_written(times, key, value):
    text = f"Ward: 4\n{key}: 3 May 2020\nPatient: Ann Lee\n\nShe went home yesterday."
    assert times(text)[-1][1] == value


def test_a_guess_is_marked(engine):
    tags = engine.tag("It opened on 6 May 1926 and shut in October.", only="times")
    assert [(time.value, time.guessed) for time in tags.times][1:] == [("1926-10", True)]
    assert tags.times[0].guessed is None


@pytest.mark.parametrize(
    ("definition", "begins", "ends"),
    [
        ("Our fiscal year ends on 30 June.", "2023-07-01", "2024-07-01"),
        ("The fiscal year end is 30 September.", "2023-10-01", "2024-10-01"),
        ("The fiscal year begins on 6 April.", "2023-04-06", "2024-04-06"),
        ("Fiscal 2022, which ended on 31 January 2023, was poor.", "2024-02-01", "2025-02-01"),
        ("Our fiscal year does not end on 30 June.", "", ""),
        ("", "", ""),
    ],
)
def test_a_text_defines_its_fiscal_year(engine, definition, begins, ends):
    time = engine.tag(f"{definition} Sales rose in fiscal 2024.", only="times").times[-1]
    assert (time.value, (time.begins or "")[:10], (time.ends or "")[:10]) == ("2024", begins, ends)


def test_a_hypothesis_shares_the_fiscal_year_of_its_text(engine):
    text = "Our fiscal year ends on 30 June. The ship sank on 5 August 2023."
    assert _proved(engine, text, "The ship sank in fiscal 2024.") == "entailment"
    assert _proved(engine, text, "The ship sank in fiscal 2023.") != "entailment"


def test_a_hypothesis_orders_its_dates_as_its_text_does(engine):
    text = "Ann arrived on 12/03/2024. She left on 18/03/2024."
    labels = [
        engine.check(text, f"Ann arrived {when}.").basis == "rules"
        for when in ("on 12/03/2024", "on 12 March 2024", "on 3 December 2024")
    ]
    assert labels == [True, True, False]
