"""`tacte tag`, its formats, and the scorer."""

import json
import re
import sys
import xml.etree.ElementTree as ET

import pytest
from rdflib import Graph, Literal, URIRef, namespace

from tacte import InputError, Time
from tacte.batch import jobs
from tacte.cli import main
from tacte.formats.timeml import AnnotatedText, Annotation, read_timeml
from tacte.tagging import score_files
from tacte.tagging.owl_time import TACTE
from tacte.tagging.scoring import Scorer

TEXT = "The ship <A&B> left on 27 December 2019.\r\nNine days later it sank, police said Friday.\n"
GOLD = """<TimeML><DCT><TIMEX3 tid="t0" value="2024-03-01"/></DCT><TEXT>It <EVENT eid="e1"
class="OCCURRENCE">sank</EVENT> <TIMEX3 type="DATE" value="2024-02-29">yesterday</TIMEX3>.</TEXT>
<MAKEINSTANCE eventID="e1" tense="PAST" pos="VERB"/></TimeML>"""


@pytest.fixture
def tag(session, monkeypatch, capfd, tmp_path):
    """Runs the command in this process and folder. Gives its status, output and errors."""
    monkeypatch.setattr(jobs, "session_for", lambda settings: session)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ship.txt").write_bytes(TEXT.encode())
    (tmp_path / "gold.tml").write_text(GOLD)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["tacte", "tag", *arguments])
        try:
            main()
            status = 0
        except SystemExit as stop:
            status = stop.code or 0
        return status, *capfd.readouterr()

    return run


def test_offsets_are_those_of_the_input(engine):
    text = "\ufeff🚢 “It” sank\u00a0on 5\u00a0May\n1990."
    tags = engine.tag(text)
    assert [text[tag.start : tag.end] for tag in tags.events + tags.times] == [
        "sank",
        "5\u00a0May\n1990",
    ]


def test_only_limits_the_tags(engine):
    both = engine.tag(TEXT)
    times, events = engine.tag(TEXT, only="times"), engine.tag(TEXT, only="events")
    assert (times.times, times.events) == (both.times, [])
    assert (events.times, events.events) == ([], both.events)


def test_times_alone_are_the_same_though_timeless_sentences_are_not_parsed(engine):
    text = 'They left in 1950. "We are glad. We sail tomorrow," she said. Two years later it sank.'
    alone = engine.tag(text, date="2024-03-01", only="times").times
    assert alone == engine.tag(text, date="2024-03-01").times


@pytest.mark.parametrize("arguments", [{"only": "places"}, {"date": "soon"}])
def test_a_bad_argument(engine, arguments):
    with pytest.raises(InputError):
        engine.tag(TEXT, **arguments)


@pytest.mark.parametrize("text", ["", " \n"])
def test_an_empty_text_has_no_tags(engine, text):
    assert engine.tag(text).to_json()["times"] == []


def test_text_shows_values_and_no_control_character(engine):
    shown = str(engine.tag("It sank in 1990.\x1b[2J", only="times"))
    assert shown == "It sank in [1990 → 1990].\\x1b[2J"


def test_json_has_a_line_for_each_text_and_a_file_keeps_its_own_date(tag, tmp_path):
    rows = [{"id": "a", "text": "It sank yesterday.", "date": "2000-01-01"}, {"id": "b"}]
    (tmp_path / "rows.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    status, out, _ = tag("ship.txt", "gold.tml", "rows.jsonl", "--format=json", "--date=2020-02-03")
    ship, gold, good, bad = map(json.loads, out.splitlines())
    assert status == 1
    assert [line["times"][-1]["value"] for line in (ship, gold, good)] == [
        "2020-01-31",
        "2024-02-29",
        "1999-12-31",
    ]
    assert gold["events"][0].keys() >= {"class", "tense", "aspect", "pos", "polarity", "modality"}
    assert bad.keys() == {"id", "error"}


def test_conllu_is_not_parsed_again(tag, tmp_path):
    rows = ["1 Sank sink VERB VBD _ 0 root _ _", "2 yesterday yesterday NOUN NN _ 1 obl:tmod _ _"]
    (tmp_path / "a.conllu").write_text("\n".join(rows).replace(" ", "\t") + "\n\n")
    assert "[yesterday → 2024-02-29]" in tag("a.conllu", "--date", "2024-03-01")[1]


def test_timeml_keeps_the_text_and_refers_only_to_what_it_holds(tag, tmp_path):
    assert tag("ship.txt", "--format", "timeml", "-o", "out", "--date", "2020-02-03")[0] == 0
    written = tmp_path / "out" / "ship.tml"
    annotated = read_timeml(written)
    assert (annotated.text, annotated.date) == (TEXT, "2020-02-03")
    assert [time.attributes["value"] for time in annotated.times][1] == "2020-01-05"
    attributes = [pair for element in ET.parse(written).iter() for pair in element.items()]
    ids = [value for name, value in attributes if name in ("tid", "eid", "eiid", "lid")]
    used = {value for _, value in attributes if re.fullmatch(r"(t|e|ei)\d+", value)}
    assert annotated.links
    assert len(ids) == len(set(ids))
    assert used <= set(ids)


def test_timeml_loses_no_file(tag, tmp_path):
    rows = [{"id": id, "text": "In 1990."} for id in ("../up", "a", "a")]
    (tmp_path / "rows.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    status, _, errors = tag("rows.jsonl", "--format", "timeml", "-o", "out")
    assert (status, "same name" in errors) == (1, True)
    assert sorted(file.name for file in (tmp_path / "out").iterdir()) == ["..%2Fup.tml", "a.tml"]
    assert tag("gold.tml", "--format", "timeml", "-o", ".")[0] == 2
    assert (tmp_path / "gold.tml").read_text() == GOLD


def test_turtle_has_owl_time_and_the_papers_properties(engine):
    tags = engine.tag("It rained on Friday afternoon, for two hours.", date="1997-10-24")
    graph = Graph().parse(data=tags.to_turtle(), format="turtle")
    point, length = (URIRef(f"urn:tacte:document:text#t{number}") for number in (1, 2))
    described = graph.value(point, TACTE.partOf)
    assert graph.value(described, namespace.TIME.dayOfWeek) == namespace.TIME.Friday
    assert graph.value(point, TACTE.pozd) == Literal("afternoon")
    assert (
        graph.value(
            graph.value(length, namespace.TIME.hasDurationDescription), namespace.TIME.hours
        ).value
        == 2
    )


def test_prolog_facts_have_a_version_and_the_times(tag):
    _, out, _ = tag("ship.txt", "--format", "prolog")
    assert "tacte_facts(" in out
    assert "shift(1,length([9-day],exact),previous)" in out


@pytest.mark.parametrize(
    "arguments",
    [
        ["missing.txt"],
        ["broken.tml"],
        ["ship.txt", "--date", "soon"],
        ["ship.txt", "-o", "ship.txt"],
        ["ship.txt", "--resume"],
        ["ship.txt", "gold.tml", "--format", "timeml"],
    ],
)
def test_a_bad_call_is_one_line(tag, tmp_path, arguments):
    (tmp_path / "broken.tml").write_text("<TimeML><TEXT>")
    status, out, errors = tag(*arguments)
    assert (status, out, errors.count("\n")) == (2, "", 1)


def test_a_perfect_file_scores_one(session, tmp_path):
    (tmp_path / "gold.tml").write_text(GOLD)
    scores = score_files([tmp_path / "gold.tml"], session)
    assert scores["time value"]["f1"] == scores["events"]["f1"] == 1
    assert scores["event tense"] == {"accuracy": 1}


def test_matches_are_one_to_one_and_values_count_on_overlap():
    gold = [Annotation(*span, {"value": "A"}) for span in ((0, 5), (10, 20), (30, 35))]
    spans = [(0, 5, "B"), (10, 12, "a"), (14, 20, "A"), (40, 45, "A")]
    found = [Time("t", start, end, "", "DATE", value) for start, end, value in spans]
    scorer = Scorer()
    scorer.add(AnnotatedText("", None, gold, [], []), found, [])
    scores = scorer.scores()
    assert scores["times, strict"]["f1"] == scores["time value"]["f1"] == 2 / 7
    assert scores["times, relaxed"] == {"precision": 2 / 4, "recall": 2 / 3, "f1": 4 / 7}
