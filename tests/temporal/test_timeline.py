"""The timeline: its order, its conflicts and its outputs."""

import csv
import io
import json
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

import tacte
from tacte.cli import app
from tacte.timeline.axes import axis_for, stretches
from tacte.timeline.ordering import put_in_order
from tacte.timeline.views import as_csv, as_text


def test_events_come_in_order_with_relative_times_resolved(engine):
    text = (
        "The ferry sank near Stavanger on 27 December 1979. Nine days later divers found the "
        "wreck. Ingrid Sollen had bought the ship in 1961."
    )
    bought, sank, found = engine.timeline(text)
    assert (bought.word, bought.earliest, bought.latest) == ("bought", "1961-01-01", "1961-12-31")
    assert [one.name for one in bought.participants] == ["Ingrid Sollen", "The ferry"]
    assert (sank.place, text[sank.start : sank.end]) == ("Stavanger", "sank")
    assert (found.when, found.sentence) == ("5 January 1980", text[51:90])


@pytest.mark.parametrize(
    ("text", "placing", "earliest", "latest"),
    [
        (
            "The mill closed at 14:30 on 2 May 1990.",
            "dated",
            "1990-05-02T14:30",
            "1990-05-02T14:30",
        ),
        ("The mill closed between 1990 and 1992.", "range", "1990-01-01", "1992-12-31"),
        ("The mill closed in 1990 or 1991.", "range", "1990-01-01", "1991-12-31"),
        ("The mill closed in the early 1990s.", "range", "1990-01-01", "1994-12-31"),
        ("The mill closed before 1990.", "range", None, "1989-12-31"),
        ("She ran the mill from 1990 to 1992.", "period", "1990-01-01", "1992-12-31"),
        ("Caesar died in 44 BC.", "dated", "-0043-01-01", "-0043-12-31"),
        ("The mill closed.", "unplaced", None, None),
    ],
)
def test_bounds(engine, text, placing, earliest, latest):
    timeline = engine.timeline(text)
    assert [(e.placing, e.earliest, e.latest) for e in timeline] == [(placing, earliest, latest)]
    assert text[:-1] in timeline.html().replace('<span class="event">', "").replace("</span>", "")


@pytest.mark.parametrize(
    ("text", "statuses"),
    [
        ("The firm closed the plant in 2020.", ["happened"]),
        ("The firm did not close the plant in 2020.", ["denied"]),
        ("The firm will close the plant in 2030.", ["planned"]),
        ("The firm plans to close the plant in 2030.", ["planned"]),
        ("Police said that the firm closed the plant in 2020.", ["reported"]),
        ("The firm may close the plant in 2030.", []),
    ],
)
def test_status(engine, text, statuses):
    assert [event.status for event in engine.timeline(text)] == statuses


def test_an_undated_event_is_placed_between_its_neighbours(engine):
    text = "The inn opened in 1990. It then changed hands. The inn closed in 1995 after it flooded."
    opened, changed, flooded, closed = engine.timeline(text)
    assert (opened.word, closed.word) == ("opened", "closed")
    assert (changed.placing, changed.earliest, changed.latest) == ("ordered", "1990-01-01", None)
    assert (flooded.placing, flooded.earliest, flooded.latest) == ("ordered", None, "1995-12-31")


def test_a_reference_date_places_yesterday(engine):
    assert engine.timeline("The dam burst yesterday.").needs_date
    (burst,) = engine.timeline("The dam burst yesterday.", date="2024-03-01")
    assert burst.earliest == "2024-02-29"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Otto Lind was born in 1920. Otto Lind was born in 1925.", "cannot be squared"),
        ("Otto Lind was born in 1920. He died in 1910.", "cannot be squared"),
        ("The mill closed in 1960, after the school opened in 1975.", "the text puts"),
        ("Otto Lind led the choir from 1990 to 1980.", "ends before it begins"),
    ],
)
def test_inconsistent_dates(engine, text, message):
    (conflict,) = engine.timeline(text).conflicts
    assert message in conflict.message


@pytest.mark.parametrize(
    "text",
    [
        "Otto Lind visited Lima in 1960. Otto Lind visited Lima in 1975.",
        "Otto Lind was born in 1920. Mira Lind was born in 1925.",
        "Otto Lind was born in 1920. Otto Lind was born on 3 May 1920.",
    ],
)
def test_consistent_dates(engine, text):
    assert not engine.timeline(text).conflicts


@settings(derandomize=True, max_examples=200)
@given(
    st.lists(st.none() | st.integers(0, 9), min_size=6, max_size=6),
    st.lists(st.permutations(range(6)).map(lambda events: tuple(events[:2])), max_size=8),
)
def test_every_link_is_kept_or_reported(days, links):
    dates = [(None, None) if day is None else (day, day + 1) for day in days]
    order = put_in_order(dates, links)
    place = {event: number for number, event in enumerate(order.sequence)}
    dated = [days[event] for event in order.sequence if days[event] is not None]
    assert dated == sorted(day for day in days if day is not None)
    if not order.cycles and not order.reversals:
        assert all(place[earlier] < place[later] for earlier, later in links)


def test_a_text_stays_text_in_every_output(engine):
    timeline = engine.timeline("=Otto <b>Lind</b> \x1b[2J closed the mill in 1990.")
    assert "<b>" not in timeline.html()
    assert "\x1b" not in as_text(timeline, sentences=True)
    rows = list(csv.DictReader(io.StringIO(as_csv(timeline))))
    assert rows
    assert not any(cell.startswith("=") for row in rows for cell in row.values())


def test_an_empty_text_is_refused(engine):
    with pytest.raises(tacte.InputError, match="empty"):
        engine.timeline(" ")


def test_the_command_takes_its_format_from_the_output(tmp_path):
    source, output = tmp_path / "mill.txt", tmp_path / "mill.json"
    source.write_text("The mill closed in 1990.")
    assert CliRunner().invoke(app, ["timeline", str(source), "-o", str(output)]).exit_code == 0
    assert [event["when"] for event in json.loads(output.read_text())["events"]] == ["1990"]


DAY = "## Tuesday 8 October 2024\n\n"


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (
            f"{DAY}- **23:56** The error rate peaks.\n- **00:14** Alert pages the engineer.",
            [
                ("2024-10-08T23:56", "The error rate peaks"),
                ("2024-10-09T00:14", "Alert pages the engineer"),
            ],
        ),
        (
            f"{DAY}| Time | Who | Event |\n|--|--|--|\n| 19:02 | Ann | Incident closed |",
            [("2024-10-08T19:02", "Incident closed")],
        ),
        (
            f"{DAY}09:00 - 10:30 Opening talk\n10:30 - 11:00 Coffee",
            [("2024-10-08T09:00", "Opening talk"), ("2024-10-08T10:30", "Coffee")],
        ),
        (
            "| Task | Owner | Due |\n|--|--|--|\n| Add an alert | Ann | 25 October 2024 |",
            [("2024-10-25", "Add an alert (Due)")],
        ),
        (
            "Date: 3 May 2024\nAdmitted: 1 May 2024\n\nOxygen was started on the day of admission.",
            [
                ("2024-05-01", "Admitted"),
                ("2024-05-01", "Oxygen was started on the day of admission"),
            ],
        ),
        (
            'The lease starts on 15 January 2024 (the "Start Date"). '
            "Ann will pay ten days after the Start Date.",
            [
                ("2024-01-15", "The lease starts"),
                ("2024-01-25", "Ann will pay ten days after the Start Date"),
            ],
        ),
        (
            "The slide struck on 14 November 2023. Soldiers arrived a day after the slide.",
            [
                ("2023-11-14", "The slide struck"),
                ("2023-11-15", "Soldiers arrived a day after the slide"),
            ],
        ),
        (
            "On 2 May 2024 Acme announced results for the quarter ended March 31, 2024.",
            [("2024-05-02", "Acme announced results for the quarter ended March 31, 2024")],
        ),
        (
            "The mill opened on 6 May 1926. Few came. It was sold the next day.",
            [("1926-05-06", "The mill opened"), ("1926-05-07", "It was sold")],
        ),
    ],
)
def test_the_dated_rows_of_a_document(engine, text, rows):
    timeline = engine.timeline(text)
    assert [(event.earliest, event.summary) for event in timeline if event.earliest] == rows


def test_a_noun_is_ordered_against_its_verb(engine):
    text = "After the repair, the barge returned to service. The barge was repaired in 1990."
    repaired, returned = engine.timeline(text)
    assert (repaired.word, returned.when, returned.earliest) == (
        "repaired",
        "after #1",
        "1990-01-01",
    )


def test_strict_leaves_a_guess_out():
    text = "The mill opened on 6 May 1926. Few came. It was sold the next day."
    timeline = tacte.Engine(strict=True, neural=False).timeline(text)
    assert [event.word for event in timeline if event.earliest] == ["opened"]


@pytest.mark.parametrize("length", [60 * 7**power for power in range(13)])
@pytest.mark.parametrize("start", [1_728_426_660, -63_500_000_000])
def test_an_axis_has_labels_at_any_scale(start, length):
    ticks = axis_for([(start, start + 60), (start + length, start + length + 60)]).ticks()
    assert 2 <= len(ticks) <= 8
    assert all(one != other for (_, one), (_, other) in pairwise(ticks))
    assert max(len(label) for _, label in ticks) <= len("1000 BC")


def test_a_crowd_of_events_has_its_own_axis():
    outage = [(minute * 600, minute * 600 + 60) for minute in range(6)]
    after = [(day * 86400, (day + 1) * 86400) for day in (3, 30)]
    (count, near), (_, far) = stretches(outage + after)
    assert (count, near.caption) == (6, "1 January 1970")
    assert far.caption == "4 January 1970 to 31 January 1970"


THREAD = (
    "From: Ann\nSent: 16 May 2024 09:12\n\nThe keys came yesterday.\n\n"
    "From: Bo\nSent: 7 May 2024 16:40\n\nThe surveyor called yesterday.\n\n"
    "On 25 April 2024, Cy wrote:\n> We viewed the site yesterday."
)
RELEASES = (
    "## 2.1 - 2024-05-09\n\n### Fixed\n\n- Repaired the sync, which broke two days earlier.\n\n"
    "## 2.0 - 2024-03-01\n\nWe dropped the old client."
)
LEASE = 'The term starts on 1 March 2024 (the "Start Date"). '
FORM = "Admitted: 12/03/2024\nDischarged: 18/03/2024\n\n"


@pytest.mark.parametrize(
    ("text", "word", "earliest"),
    [
        (THREAD, "came", "2024-05-15"),
        (THREAD, "called", "2024-05-06"),
        (THREAD, "viewed", "2024-04-24"),
        (RELEASES, "Repaired", "2024-05-09"),
        (RELEASES, "broke", "2024-05-07"),
        (RELEASES, "dropped", "2024-03-01"),
        (f"{DAY}```\n23:47 api deployed\n00:25 errors stop\n```", "errors", "2024-10-09T00:25"),
        (
            "24 Nov 2023\n\n0800  Loaded fuel. Sailed 1800.\n0915  Anchored.",
            "Sailed",
            "2023-11-24T18:00",
        ),
        ("3 June 2021. We left port.\n\n5 June. We saw land yesterday.", "saw", "2021-06-04"),
        ("Otto Lind (1902–1985) led the choir.", "1902", "1902-01-01"),
        ("The vote is now on 2 June.", "vote", "2024-06-02"),
        ("I joined on 14 Feb 2022. On 3 May she rang. I left yesterday.", "rang", "2024-05-03"),
        ("I wrote on 2 April 2024, and she replied on the Friday.", "replied", "2024-04-05"),
        ("She was born in 1902 and died in 1988. The show opens on 3 June.", "opens", "2024-06-03"),
        ("Starting June 9, we will require a key.", "require", "2024-06-09"),
        (
            f"{FORM}He fell the day before admission and was found next morning.",
            "found",
            "2024-03-12T05:00",
        ),
        (
            f"{FORM}Pain began two days before admission. The next day he fainted.",
            "fainted",
            "2024-03-11",
        ),
        (
            "Trade began in 1931 and lasted until 1958. It resumed two years later.",
            "resumed",
            "1960-01-01",
        ),
        (
            "## 8 May\n- 09:40 Errors begin.\n- 10:01 Fixed.\n\nWe wrote a day after the outage.",
            "wrote",
            "2024-05-09",
        ),
        ("The report came in autumn 2023.", "came", "2023-08-01"),
        (FORM, "Admitted", "2024-03-12"),
        (f"{FORM}A hip was set in May 2021. He is well. He fell on 14/03.", "fell", "2024-03-14"),
        (
            "We arrived at 23:22 on 6 May 2024. At 00:40 we found the van.",
            "found",
            "2024-05-07T00:40",
        ),
        (
            "Date of visit: 3 May 2024\n\n## Before\n\nA guest complained on 1 May.\n\n"
            "## Findings\n\nThe inspector arrived at 10:20.",
            "arrived",
            "2024-05-03T10:20",
        ),
        (
            "The siege began in November 1709. In May the king entered the town. "
            "Diggers found his sword last year.",
            "entered",
            "1710-05-01",
        ),
        (
            "Work began in 1712. The nave, begun in 1714, was blessed ten years later.",
            "blessed",
            "1724-01-01",
        ),
        (
            "He said that the bridge fell on 3 May. It was mended two days later.",
            "mended",
            "2024-05-05",
        ),
        (
            "The ship was built in 1998 and was inspected in January. It sank today.",
            "inspected",
            "2024-01-01",
        ),
        ("The quiz has been moved from 6 June to 20 June.", "quiz", "2024-06-20"),
        ("The plant is expected to reopen in November.", "reopen", "2024-11-01"),
        ("The fare rises from 1 July.", "rises", "2024-07-01"),
        ("History: asthma in 2015, bypass (2016), stroke Jan 2022.", "bypass", "2016-01-01"),
        ("The firm took a charge for the 9 April fire.", "fire", "2024-04-09"),
        ("The firm completed the acquisition on 15 April.", "acquisition", "2024-04-15"),
        (f"{LEASE}Ann shall pay on the Start Date.", "pay", "2024-03-01"),
        (f"{LEASE}Ann shall pay on the second anniversary of the Start Date.", "pay", "2026-03-01"),
        ("| Task | Status |\n|--|--|\n| Add an alert | Due 28 May |", "Due", "2024-05-28"),
    ],
)
def test_a_word_is_placed_once(engine, text, word, earliest):
    at = text.index(word)
    timeline = engine.timeline(text, date="2024-05-16")
    assert [event.earliest for event in timeline if event.start <= at < event.end] == [earliest]


def test_the_stamps_of_a_recording_are_no_clock_times(engine):
    text = (
        "[00:04] AGENT: What did you see?\n\n[00:10] CALLER: The tank split yesterday.\n\n"
        "[00:31] AGENT: I have logged it."
    )
    timeline = engine.timeline(text, date="2024-05-16")
    assert [event.earliest for event in timeline if event.earliest] == ["2024-05-15"]


def test_a_joined_verb_is_no_earlier_than_the_dated_one(engine):
    _, found = engine.timeline("Police searched the shed on 8 July 2024 and found the gun.")
    assert (found.placing, found.earliest, found.latest) == ("ordered", "2024-07-08", None)
