"""No command replaces a file that it was not asked to, and OWL-Time agrees with itself."""

import json
import shutil
from pathlib import Path

import pytest
from rdflib import Graph, Namespace
from rdflib.namespace import RDF, RDFS

from tacte.tagging.owl_time import TACTE

TIME = Namespace("http://www.w3.org/2006/time#")
GOLD = '<TimeML><TEXT>It <EVENT eid="e1" class="OCCURRENCE">sank</EVENT>.</TEXT></TimeML>'
DAYS = {TIME.unitYear: (365, 366), TIME.unitMonth: (28, 31), TIME.unitWeek: (7, 7)}
DAYS |= {TIME.unitDay: (1, 1), TIME.unitHour: (1 / 24,) * 2, TIME.unitMinute: (1 / 1440,) * 2}


@pytest.fixture
def save(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def saved(name, content="It sank in 1990."):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(content)
        return Path(name)

    return saved


@pytest.mark.parametrize(
    "call", ["evaluate a.tml", *(f"tag a.tml --format {f}" for f in ("text", "json", "prolog"))]
)
def test_an_event_model_is_an_input(command, save, call):
    save("a.tml", GOLD)
    model = Path(shutil.copy(Path(__file__).parent / "release" / "event_model.json", "m.json"))
    content = model.read_bytes()
    run = command(*call.split(), "--event-model", model, "-o", model)
    assert (run.status, model.read_bytes()) == (2, content)
    assert "overwrite" in run.err


def test_a_folder_of_timeml_loses_only_what_tacte_wrote_and_nobody_edited(command, save):
    texts = [save(f"gold/{name}.txt") for name in "abc"]
    gold = save("gold/a.tml", GOLD)
    call = ["tag", *texts, "--format", "timeml", "-o", "gold"]
    assert "a.tml was not written by tacte" in command(*call).err
    edited = Path("gold/b.tml").read_text().replace("OCCURRENCE", "STATE")
    save("gold/b.tml", edited)
    save("gold/c.txt", "It sank in 2001.")
    assert command(*call).status == 1
    assert (gold.read_text(), Path("gold/b.tml").read_text()) == (GOLD, edited)
    assert "2001" in Path("gold/c.tml").read_text()


@pytest.mark.parametrize(
    ("names", "ids"),
    [
        ("x/a.txt y/a.txt y/b.txt y/../y/b.txt", "x/a y/a b"),
        ("a.txt a.md", "a.txt a.md"),
        ("a.csv b.csv", "a-1 b-1"),
    ],
)
def test_each_input_has_its_own_id(command, save, names, ids):
    files = [save(name, "text\nIt sank.") for name in names.split()]
    lines = command("tag", *files, "--format", "json").out.splitlines()
    assert [json.loads(line)["id"] for line in lines] == ids.split()


@pytest.fixture(scope="module")
def graph(engine):
    sentences = [
        *(f"It ran {time}." for time in ("from 1914 to 1918", "every Monday", "every two weeks")),
        *(f"It ran {time}." for time in ("for more than three days", "for about a week")),
        *(f"It sank in {time}." for time in ("the summer of 1990", "early May 1990", "the 1990s")),
        *(f"It sank in {time}." for time in ("the third quarter of 1990", "May 1990", "1990")),
        *(f"It sank {time}." for time in ("this morning", "last weekend", "last week", "today")),
        "It sank at 4:20 pm yesterday.",
    ]
    return Graph().parse(data=engine.tag(" ".join(sentences), date="2024-03-01").to_turtle())


def test_every_description_has_one_unit(graph):
    descriptions = list(graph.subjects(RDF.type, TIME.DateTimeDescription))
    assert {len(list(graph.objects(each, TIME.unitType))) for each in descriptions} == {1}
    (monday,) = graph.objects(None, TACTE.each)
    assert graph.value(monday, TIME.dayOfWeek) == TIME.Monday
    assert graph.value(monday, TIME.unitType) == TIME.unitDay


def test_a_date_time_interval_fills_its_unit(graph):
    intervals = list(graph.subjects(RDF.type, TIME.DateTimeInterval))
    assert len(intervals) == 7
    for node in intervals:
        edges = (TIME.hasBeginning / TIME.inXSDDateTime, TIME.hasEnd / TIME.inXSDDateTime)
        start, end = (graph.value(node, edge).value for edge in edges)
        least, most = DAYS[graph.value(node, TIME.hasDateTimeDescription / TIME.unitType)]
        days = (end - start).total_seconds() / 86400
        assert least <= days <= most, graph.value(node, RDFS.label)


def test_no_length_is_claimed_for_a_range_a_set_or_a_bound(graph):
    assert not list(graph.objects(None, TIME.hasDurationDescription))
    assert "P4Y" in map(str, graph.objects(None, TACTE.value))
