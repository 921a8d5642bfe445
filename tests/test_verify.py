"""Claims against whole documents."""

import json
from pathlib import Path

import pytest

import tacte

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
    assert (unknown.label, unknown.reason) == ("unknown", "missing")
    assert "resigned" in unknown.evidence[0].text
    for claim in (supported, contradicted, unknown):
        assert all(SOURCE[span.start : span.end] == span.text for span in claim.evidence)


def test_a_sentence_is_judged_statement_by_statement(engine):
    sentence = (
        "Ada Reyes, a chemist, joined Corin Optics in 2004, resigned in 2011 and moved to Peru."
    )
    (claim,) = engine.verify(SOURCE, sentence)
    assert claim.label == "unknown"
    assert sorted(part.label for part in claim.statements) == [*["entailment"] * 3, "unknown"]


def test_a_detail_is_parted_from_its_proved_core(engine):
    (claim,) = engine.verify(SOURCE, ["Ada Reyes joined Corin Optics in 2004 with Tom Okafor."])
    assert [(part.extent, part.label, part.text) for part in claim.statements] == [
        ("core", "entailment", "Ada Reyes joined Corin Optics in 2004"),
        ("detail", "unknown", "with Tom Okafor"),
    ]


@pytest.mark.parametrize(
    ("claim", "supported", "rest"),
    [
        ("Eva Lind visited Oslo, Paris and Rome.", "Eva Lind visited … Paris and Rome", "Oslo"),
        ("Tom Okafor and Eva Lind visited Paris.", "Eva Lind visited Paris", "Tom Okafor"),
        ("The mill was built by Eva Lind in 1987.", "The mill was built … in 1987", "by Eva Lind"),
        ("Senator Eva Lind visited Rome.", "Eva Lind visited Rome", "Senator Eva Lind"),
        ("Eva Lind, who is 40, visited Rome.", "Eva Lind … visited Rome", "Eva Lind, who is 40"),
        ("Eva Lind and Tom Okafor won 5 games.", None, "Eva Lind and Tom Okafor won 5 games"),
    ],
)
def test_only_proved_words_are_shown_as_supported(engine, claim, supported, rest):
    source = "Eva Lind visited Paris and Rome. The mill was built in 1987. Eva Lind won 5 games."
    (verdict,) = engine.verify(source, [claim])
    texts = {part.label: part.text for part in verdict.statements}
    assert (texts.get("entailment"), texts["unknown"]) == (supported, rest)


def test_a_right_birth_does_not_vouch_for_a_wrong_death(engine):
    source = "Eva Lind (3 May 1950 - 9 June 2011) was a chemist."
    (claim,) = engine.verify(source, [source.replace("2011", "2012")])
    assert [part.label for part in claim.statements if "2012" in part.text] == ["contradiction"]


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


@pytest.mark.parametrize(
    ("source", "claim"),
    [
        ("By May 1943 the firm had built the dam.", "By May 1945 the firm had built the dam."),
        ("The dam crisis in 1995-96 raised prices.", "The dam crisis in 1995-97 raised prices."),
        ("The firm then shipped steel to Zembla.", "The firm then shipped steel to Peru."),
        ("The march was led by the 10th Brigade.", "The march was led by the 11th Brigade."),
    ],
)
def test_one_changed_detail_is_a_mismatch(engine, source, claim):
    (verdict,) = engine.verify(f"{source} Peru has 11 dams.", [claim])
    assert (verdict.label, verdict.reason) == ("unknown", "mismatch")


def test_a_title_that_the_source_lacks_is_not_supported(engine):
    (claim,) = engine.verify(SOURCE, ["Senator Ada Reyes resigned in 2011."])
    assert [part.label for part in claim.statements] == ["entailment", "unknown"]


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


def test_the_page_keeps_text_as_text(engine):
    page = engine.verify("<script>x</script> Ada Reyes sang.", ["<b>Ada</b> sang."]).html()
    assert "&lt;script&gt;x" in page
    assert "<b>Ada" not in page


def test_the_example_as_json_lines(command):
    run = command("verify", REPORT, SUMMARY, "--format", "json")
    labels = [json.loads(line)["label"][0] for line in run.out.splitlines()]
    assert (run.status, "".join(labels)) == (0, "eceucuu")


@pytest.mark.parametrize(
    ("fail_on", "status"), [("contradiction", 1), ("limit,missing", 1), ("limit", 0), ("bad", 2)]
)
def test_fail_on(command, fail_on, status):
    assert command("verify", REPORT, SUMMARY, "--fail-on", fail_on).status == status
