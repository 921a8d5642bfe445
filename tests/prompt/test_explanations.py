"""Proofs are faithful, and each view shows them."""

import json
import re
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tacte import Verdict
from tacte.paths import PROLOG
from tacte.views import term
from tacte.views.pages import pieces

CASES = PROLOG.parent / "tests/reasoning/pairs.jsonl"
SHIP = (
    "The ship left port on 27 December 2019. Nine days later it sank.",
    "The ship sank in 2019.",
)
PROVED = [
    SHIP,
    ("The conference was held in Munich.", "The conference was held in Europe."),
    ("The senator was assassinated in 1968.", "The senator died in the 1960s."),
    ("Ada Reyes was born in Porto.", "Ada Reyes was born in Spain."),
    ("The crew failed to reach the pole in 1909.", "The crew reached the pole in 1909."),
    ("Norland acquired Brightwell in 2015.", "Brightwell acquired Norland in 2015."),
    ("The band was formed in the UK.", "The band was formed in the United Kingdom."),
]


def walk(steps):
    for step in steps:
        yield step
        yield from walk(step.steps)


@pytest.mark.parametrize(("text", "hypothesis"), PROVED)
def test_withdrawing_a_cited_fact_removes_the_proof(engine_with, text, hypothesis):
    plain = engine_with()
    rules = {
        f"{a['N']}/{a['A']}" for a in plain.query("editable_predicate(_H, _), functor(_H, N, A)")
    }
    verdict = plain.check(text, hypothesis)
    cited = {step.goal for step in walk(verdict.proof) if step.rule in rules}
    assert verdict.label != "unknown" and cited
    for fact in cited:
        without = engine_with(f"withdraw({fact}).").check(text, hypothesis)
        assert fact not in {step.goal for step in walk(without.proof)}


def test_each_step_points_to_its_clause(engine):
    steps = [step for step in walk(engine.check(*SHIP).proof) if step.file]
    for step in steps:
        line = (PROLOG.parent / step.file).read_text(encoding="utf-8").splitlines()[step.line - 1]
        assert step.rule.split("/")[0] in line
    assert len(steps) >= 3


def test_the_short_view_is_part_of_the_full_one(engine):
    verdict = engine.check(*SHIP)
    short, full = verdict.explain(), verdict.explain(full=True)
    assert short.startswith("contradiction (proved")
    assert "27 December 2019 plus 9 days" in short
    assert len(short.splitlines()) <= 8 < len(full.splitlines())
    assert re.search(r"\[anchored/3, prolog/tacte/reader/time/\w+\.pl:\d+; text 40-55\]", full)
    assert max(map(len, verdict.explain(width=50).splitlines())) <= 50


def test_the_prompt_and_python_draw_the_same_tree(engine, capsys):
    for view in ("short", "full"):
        engine.query("why(T, H, View)", T=SHIP[0], H=SHIP[1], View=view)
        assert capsys.readouterr().out == engine.check(*SHIP).explain(full=view == "full") + "\n"


def test_json_keeps_the_proof_and_is_the_same_at_each_run(engine):
    verdict = engine.check(*SHIP)
    data = json.loads(json.dumps(verdict.to_json()))
    assert Verdict.from_json(data).proof == verdict.proof
    assert data == engine.check(*SHIP).to_json()
    for span in (span for step in walk(verdict.proof) for span in step.words):
        assert SHIP[span.side == "hypothesis"][span.start : span.end] == span.text


def test_the_term_has_the_steps_that_the_prompt_gives(engine):
    def shape(steps):
        return [(step.arguments[0].name, shape(step.arguments[2])) for step in steps]

    goal = "term_to_atom(verdict(Label, _, _, _, _, Read), Written), proof(T, H, Proof)"
    (answer,) = engine.query(goal, Written=term.render(engine.check(*SHIP)), T=SHIP[0], H=SHIP[1])
    assert answer["Label"] == "contradiction"
    assert shape(answer["Read"]) == shape(answer["Proof"])


def test_evidence_comes_without_the_proof(engine):
    text = "It rained all day. The museum opened on 6 May 1983. Tickets were cheap."
    (verdict,) = engine.check_many([(text, "The museum opened in 1983.")], explain=False)
    assert verdict.proof is None
    assert [text[span.start : span.end] for span in verdict.evidence] == [
        "The museum opened on 6 May 1983."
    ]


def test_control_characters_do_not_reach_the_terminal(engine_with):
    verdict = engine_with().check(
        "Ann\x1b[2J sold\x07 the\nboat.", "Ann\x1b[2J sank\x07 the\nboat."
    )
    assert verdict.proof
    assert not re.search(r"[\x00-\x09\x0b-\x1f]", verdict.explain(full=True))


@pytest.mark.parametrize(
    ("text", "hypothesis", "fact"),
    [
        (
            "The board stamped the plan.",
            "The board approved the plan.",
            "verb_entails(stamp, approve).",
        ),
        (
            "The fair was held in Zembury.",
            "The fair was held in New Jersey.",
            "part_of('Zembury', 'New Jersey').",
        ),
        ("Ann bought a zloop.", "Ann bought a ship.", "noun_entails(zloop, ship)."),
    ],
)
def test_a_suggested_fact_gives_a_proof(engine_with, text, hypothesis, fact):
    plain = engine_with()
    verdict = plain.check(text, hypothesis)
    assert (verdict.label, verdict.suggestion) == ("unknown", fact)
    assert plain.check(text, hypothesis).label == "unknown"
    assert engine_with(fact).check(text, hypothesis).label == "entailment"


@pytest.mark.parametrize(
    ("text", "hypothesis"),
    [
        ("The board stamped the plan in 1990.", "The board approved the plan in 1991."),
        ("The board may stamp the plan.", "The board approved the plan."),
        ("Ann worked in Paris.", "Ann worked in Germany."),
        ("Ann met Tom Okafor.", "Ann met Eva Lind."),
    ],
)
def test_no_fact_is_suggested_that_is_false_or_not_enough(engine_with, text, hypothesis):
    assert engine_with().check(text, hypothesis).suggestion is None


class Page(HTMLParser):
    """The tags of a page, and the text under each class."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.marked, self.classes = [], {}, []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.classes = (dict(attributes).get("class") or "").split()

    def handle_endtag(self, tag):
        self.classes = []

    def handle_data(self, data):
        for name in self.classes:
            self.marked[name] = self.marked.get(name, "") + data


def test_the_page_marks_and_links_the_words(engine):
    verdict = engine.check(f"{SHIP[0]} It lies near Porto. <script>x</script>", SHIP[1])
    html = verdict.html()
    page = Page(html)
    assert "Nine days later" in page.marked["time"]
    assert "Porto" in page.marked["place"]
    assert "sank" in page.marked["event"]
    assert "Nine days later" in [text for name, text in page.marked.items() if "under" in name]
    assert [period.label for period in verdict.axis] == ["5 January 2020", "2019"]
    assert "details" in page.tags
    assert not {"script", "link", "img"} & set(page.tags)
    assert "http" not in html.replace("http-equiv", "")
    assert "html" not in Page(verdict._repr_html_()).tags


@settings(max_examples=60, derandomize=True, database=None)
@given(st.text(max_size=12), st.lists(st.tuples(st.integers(-2, 14), st.integers(-2, 14))))
def test_pieces_cover_the_text_with_the_marks_on_each_character(text, spans):
    cut = pieces(text, [(start, end, number) for number, (start, end) in enumerate(spans)])
    found = [(letter, sorted(piece.notes)) for piece in cut for letter in piece.text]
    assert found == [
        (letter, [number for number, (start, end) in enumerate(spans) if start <= place < end])
        for place, letter in enumerate(text)
    ]


def test_no_step_shows_an_internal_number_or_term(engine):
    rows = CASES.read_text(encoding="utf-8").splitlines()
    for verdict in engine.check_many(map(json.loads, rows)):
        assert not re.search(r"\d{8}|[a-z]\([a-z]", verdict.explain())
