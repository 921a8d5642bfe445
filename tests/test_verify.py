"""Claims against whole documents."""

import json
from pathlib import Path

import pytest

import tacte
from tacte.formats import read_document

EXAMPLES = Path(__file__).parents[1] / "examples"
REPORT, SUMMARY = EXAMPLES / "report.md", EXAMPLES / "summary.md"
SOURCE = (
    "Ada Reyes, a chemist from Porto, joined Corin Optics in 2004. The weather was mild.\n\n"
    "She resigned on 27 December 2011. Nine days later the factory closed."
)


def test_each_claim_gets_a_verdict_and_its_evidence(engine):
    claims = ["Ada Reyes resigned in 2011.", "The factory closed in 2011.", "Tom Okafor resigned."]
    supported, contradicted, unknown = engine.verify(SOURCE, claims)
    assert supported.label == "entailment"
    assert supported.evidence[0].text == "She resigned on 27 December 2011."
    assert contradicted.label == "contradiction"
    assert "5 January 2012" in contradicted.explain()
    assert (unknown.label, unknown.reason, unknown.flags) == ("unknown", "missing", ("absent",))
    assert "resigned" in unknown.evidence[0].text
    for claim in (supported, contradicted, unknown):
        assert all(SOURCE[span.start : span.end] == span.text for span in claim.evidence)


def test_each_clause_brings_its_own_evidence(engine):
    sentence = "Ada Reyes joined Corin Optics in 2004, the weather was mild and the factory grew."
    (claim,) = engine.verify(SOURCE, sentence)
    assert claim.label == "unknown"
    assert [(part.label, part.evidence[0].text[:10]) for part in claim.statements] == [
        ("entailment", "Ada Reyes,"),
        ("entailment", "The weathe"),
        ("unknown", "Nine days "),
    ]


def test_a_detail_is_parted_from_its_proved_core(engine):
    (claim,) = engine.verify(SOURCE, ["Ada Reyes joined Corin Optics in 2004 with Tom Okafor."])
    assert [(part.extent, part.label, part.text) for part in claim.statements] == [
        ("core", "entailment", "Ada Reyes joined Corin Optics in 2004."),
        ("detail", "unknown", "with Tom Okafor"),
    ]


def test_a_right_birth_does_not_vouch_for_a_wrong_death(engine):
    source = "Eva Lind (3 May 1950 - 9 June 2011) was a chemist."
    (claim,) = engine.verify(source, [source.replace("2011", "2012")])
    assert claim.flagged


@pytest.mark.parametrize(
    "claim",
    [
        "The Leeds factory closed.",  # it may be another factory
        "Ada Reyes did not resign in Peru.",
        "Ada Reyes nearly joined Corin Optics.",
    ],
)
def test_no_core_is_proved_that_the_claim_does_not_make(engine, claim):
    (verdict,) = engine.verify(SOURCE, [claim])
    assert "entailment" not in {part.label for part in verdict.statements}


def test_a_title_that_the_source_lacks_is_not_supported(engine):
    (claim,) = engine.verify(SOURCE, ["Senator Ada Reyes resigned in 2011."])
    assert claim.label == "unknown"


def test_pronouns_resolve_among_the_claims(engine):
    source = "Ada Reyes joined the bank. Eva Lind left the bank. She retired in 2011."
    right = engine.verify(source, "Eva Lind left the bank. She retired in 2011.")
    wrong = engine.verify(source, "Ada Reyes joined the bank. She retired in 2011.")
    assert [claim.label for claim in right] == ["entailment", "entailment"]
    assert [claim.label for claim in wrong] == ["entailment", "unknown"]


def test_a_users_synonym_finds_the_statement(tmp_path):
    rules = tmp_path / "mine.pl"
    rules.write_text("verb_entails(greenlight, approve).\n")
    source = "The weather was mild. The board greenlighted the merger."
    (claim,) = tacte.Engine(rules=[rules]).verify(source, ["The board approved the merger."])
    assert claim.label == "entailment"


def test_sources_are_read_apart_and_may_disagree(engine):
    sources = {"a": "Ada Reyes was born in 1950.", "b": "She sang. Ada Reyes was born in 1960."}
    born, sang = engine.verify(sources, ["Ada Reyes was born in 1950.", "Ada Reyes sang."])
    assert born.reason == "inconsistent"
    assert sang.label == "unknown"
    assert sang.evidence[0].source == "b"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_markdown_reads_as_its_words(engine, line_end):
    source = (
        "# Report\n\n**Corin Optics** opened a [new plant](plants/a_b) in *Leeds* in 2021.\n\n"
        "> The board hired `Ada Reyes`.\n\n"
        "| Who | What |\n|--|--|\n| Eva Lind | Eva Lind resigned. |\n"
    )
    claims = "## Points\n\n- Corin Optics opened a plant in England\n- Ada Reyes was hired.\n"
    claims += "\n| What |  |\n|--|--|\n| Eva Lind resigned. | |\n"
    report = engine.verify(source.replace("\n", line_end), claims.replace("\n", line_end))
    assert [claim.label for claim in report] == ["entailment"] * 3


def test_an_estimate_never_changes_the_label(engine):
    (claim,) = engine.verify(SOURCE, ["Ada Reyes enjoyed the mild weather."])
    assert (claim.label, claim.basis, claim.reason) == ("unknown", "rules", "wording")
    assert claim.estimate is None or 0 < claim.estimate.confidence < 1


@pytest.mark.parametrize(("source", "claims"), [(" ", ["A."]), ("A.", [" "]), ("A.", "# Title")])
def test_nothing_to_check_is_an_error(engine, source, claims):
    with pytest.raises(tacte.InputError):
        engine.verify(source, claims)


def test_the_page_keeps_text_as_text_and_loads_nothing(engine):
    source = "<script>x()</script>\n\n![a](http://example.org/a.png) Ada sang `<i onload=y>`."
    page = engine.verify({"<u>": source}, ["<b>Ada</b> sang."]).html()
    assert "&lt;i onload=y&gt;" in page
    assert not any(markup in page for markup in ("x()", "<b>Ada", "<u>", "example.org"))


def test_the_example_as_json_lines(command):
    run = command("verify", REPORT, SUMMARY, "--format", "json")
    flagged = [row["id"] for row in map(json.loads, run.out.splitlines()) if row["flagged"]]
    assert (run.status, flagged) == (0, [2, 5, 6])


@pytest.mark.parametrize(
    ("fail_on", "status"), [("mismatch", 1), ("limit,flagged", 1), ("limit", 0), ("bad", 2)]
)
def test_fail_on(command, fail_on, status):
    assert command("verify", REPORT, SUMMARY, "--fail-on", fail_on).status == status


def test_claims_may_come_in_a_table(command, tmp_path):
    table = tmp_path / "claims.csv"
    table.write_text('id;claim\na;"Tom Okafor was the captain."\nb;Two engineers were injured.\n')
    run = command("verify", REPORT, table, "--format", "json", "--no-neural")
    rows = map(json.loads, run.out.splitlines())
    assert [(row["id"], row["flagged"]) for row in rows] == [("a", True), ("b", False)]


def test_evidence_says_where_it_stands(engine):
    source = read_document(Path(__file__).parent / "documents" / "mill.pdf")
    (claim,) = engine.verify(source, ["The director resigned in 2024."])
    assert (claim.evidence[0].heading, claim.evidence[0].page) == ("Staff", 2)


def test_a_citation_of_the_wrong_chunk_is_flagged(engine):
    chunks = ["The mill closed in 1990.", "", "The ship sank in 2002."]
    answer = "The ship sank in 2002 [3]. The mill closed in 1990.[3] The mill closed [1][4]."
    report = engine.verify(chunks, answer)
    assert [claim.label for claim in report] == ["entailment"] * 3
    assert [claim.flags for claim in report] == [(), ("citation",), ("citation",)]
    assert report[2].citations == (("1", True), ("4", False))


ROWS = [
    {"id": "a", "contexts": ["It rained.", "The ship sank in 2002."], "answer": "The ship sank."},
    {"id": "b", "source": "", "claims": "The ship sank."},
    {"id": "c", "source": {"log": "The ship did not sink."}, "claims": ["The ship sank."]},
]


def test_many_rows_with_a_bad_one(engine):
    true, bad, false = engine.verify_many(ROWS)
    assert (true.id, true.flagged, true[0].evidence[0].source) == ("a", False, "2")
    assert (bad.id, bad.error) == ("b", "the source is empty")
    assert false.to_json()["flagged"]


def test_the_gate_counts_the_rows_of_a_resumed_batch(command, tmp_path):
    rows, output = tmp_path / "rows.jsonl", tmp_path / "out.jsonl"
    rows.write_text("\n".join(map(json.dumps, ROWS[::2])))
    call = ("verify", "--batch", rows, "-o", output, "--no-neural")
    assert command(*call).status == 0
    lines = map(json.loads, output.read_text().splitlines())
    assert [(line["id"], line["flagged"], len(line["claims"])) for line in lines] == [
        ("a", False, 1),
        ("c", True, 1),
    ]
    run = command(*call, "--resume", "--fail-on", "flagged")
    assert (run.status, run.err) == (1, "tacte: 1 of 2 claims failed\n")


def test_evaluate_scores_labelled_summaries(command, tmp_path):
    rows = tmp_path / "gold.csv"
    rows.write_text(
        "contexts,summary,consistent\n"
        "\"['It rained.', 'The ship sank.']\",The ship sank.,1\n"
        "The ship did not sink.,The ship sank.,0\n"
        "The mill closed.,The mill closed.,0\n"
    )
    (scores,) = json.loads(command("evaluate", rows, "--format", "json", "--no-neural").out)[
        "files"
    ]
    assert [scores[key] for key in ("caught", "false_alarms", "wrong_proofs")] == [0.5, 0, 1]
