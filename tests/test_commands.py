"""`tacte check` and `tacte evaluate`, and how every command ends."""

import json
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

import tacte
from tacte.evaluation.scores import Answer, Tally

TEXT, CLAIM = "The museum opened on 6 May 1983.", "The museum opened in 1983."


def test_check_gives_the_engines_verdict_in_each_format(command, engine, tmp_path):
    verdict = engine.check(TEXT, CLAIM)
    assert verdict.label == "entailment"
    assert command("check", TEXT, CLAIM) == (0, verdict.explain() + "\n", "")
    assert json.loads(command("check", TEXT, CLAIM, "--format", "json").out) == verdict.to_json()
    assert command("check", TEXT, CLAIM, "--format", "term").out.startswith("verdict(entailment,")
    assert TEXT in command("check", TEXT, CLAIM, "--format", "prolog").out
    assert command("check", TEXT, CLAIM, "--format", "html", "-o", tmp_path / "a.html").out == ""
    assert "museum" in (tmp_path / "a.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        (["check", " ", CLAIM], "the text is empty"),
        (["check", TEXT, "a" * 10_001], "the limit is 10,000"),
        (["check", TEXT], "Missing argument"),
        (["check", TEXT, CLAIM, "--date", "2023-02-30"], "cannot read the date"),
        (["check", TEXT, CLAIM, "--profile", "papr"], "no profile"),
        (["check", TEXT, CLAIM, "--format", "pdf"], "--format"),
        (["check", TEXT, CLAIM, "--rules", "absent.pl"], "absent.pl"),
        (["check", TEXT, CLAIM, "-o", "absent/out.txt"], "no such folder"),
        (["batch", "absent\x1b[2J.csv"], "cannot read absent\\x1b[2J.csv"),
        (["batch", "."], "cannot read ."),
        (["batch", "absent.csv", "--resume"], "needs an output file"),
        (["batch", "absent.csv", "--workers", "0"], "--workers"),
        (["batch", "absent.csv", "--column", "premise=A"], "no field 'premise'"),
        (["evaluate", "absent.csv"], "cannot read absent.csv"),
        (["evaluate", "absent.csv", "--compare"], "--rules"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_bad_call_is_one_line_and_status_2(command, arguments, error):
    status, out, err = command(*arguments)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert error in err


def test_help_imports_nothing_heavy():
    program = "import sys, tacte.cli; print(*sys.modules)"
    run = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )
    heavy = {"spacy", "numpy", "pyswip", "lark", "jinja2", "networkx", "rdflib", "sklearn", "bs4"}
    assert not heavy & set(run.stdout.split())


def test_the_engine_takes_pairs_in_any_shape(engine):
    shapes = [(TEXT, CLAIM), {"text": TEXT, "hypothesis": CLAIM, "id": 7}, tacte.Pair(TEXT, CLAIM)]
    verdicts = engine.check_many(shapes)
    assert [verdict.id for verdict in verdicts] == [None, 7, None]
    assert {verdict.label for verdict in verdicts} == {"entailment"}
    with pytest.raises(tacte.InputError, match="a pair is"):
        engine.check_many([TEXT, CLAIM])


def test_a_parsed_text_keeps_its_own_trees():
    from spacy.tokens import Doc
    from spacy.vocab import Vocab

    def parsed(*relations):
        words = ["Dogs", "chased", "cats"]
        tags = {"tags": ["NNS", "VBD", "NNS"], "pos": ["NOUN", "VERB", "NOUN"]}
        tree = {"heads": [1, 1, 1], "deps": list(relations)}
        return Doc(Vocab(), words, lemmas=["dog", "chase", "cat"], **tags, **tree)

    usual, inverted = parsed("nsubj", "ROOT", "dobj"), parsed("dobj", "ROOT", "nsubj")
    pairs = [(text, "Cats chased dogs.") for text in (inverted, usual)]
    verdicts = tacte.Engine(estimates=False).check_many(pairs)
    assert [verdict.label == "entailment" for verdict in verdicts] == [True, False]


def test_threads_get_the_verdicts_of_one_thread(engine):
    engines = [engine, tacte.Engine(strict=True, estimates=False)]
    calls = [
        (engines[day % 2], f"Ship {day} sank yesterday.", f"2024-03-{day:02}")
        for day in range(1, 25)
    ]

    def call(chosen, text, date):
        return chosen.check(text, text.replace("yesterday", "on 9 March 2024"), date=date)

    with ThreadPoolExecutor(8) as threads:
        together = list(threads.map(call, *zip(*calls, strict=True)))
    assert together == [call(*arguments) for arguments in calls]


PROVED, REFUTED = Answer("entailment", "rules", "r"), Answer("contradiction", "rules", "r")
GUESSED = Answer("unknown", "estimate", "e")


def test_three_way_scores():
    counts = {
        (PROVED, "entailment"): 3,
        (PROVED, "unknown"): 1,
        (REFUTED, "unknown"): 1,
        (GUESSED, "unknown"): 3,
        (GUESSED, "contradiction"): 2,
    }
    scores = Tally(Counter(counts)).scores()
    assert (scores["two_way"], scores["three_way"]) == (0.9, 0.6)
    assert scores["proofs"]["entailment"] == {"pairs": 4, "coverage": 0.4, "precision": 0.75}
    assert scores["proofs"]["contradiction"]["precision"] == 0
    assert scores["modules"]["e"] == {"pairs": 5, "coverage": 0.5, "two_way": 1, "three_way": 0.6}


def test_no_means_contradiction_only_beside_unknown():
    two_way = Counter({(REFUTED, "not_entailment"): 1, (GUESSED, "not_entailment"): 1})
    scores = Tally(two_way).settled().scores()
    assert (scores["two_way"], scores["three_way"]) == (1, None)
    three_way = two_way + Counter({(GUESSED, "unknown"): 2})
    assert Tally(three_way).settled().scores()["three_way"] == 0.75


@pytest.fixture
def labelled(tmp_path):
    path = tmp_path / "gold.csv"
    path.write_text(
        "id,text,hypothesis,label\n"
        f"year,{TEXT},{CLAIM},entailment\n"
        "verb,The board postponed the merger.,The board approved the merger.,entailment\n"
        f"open,{TEXT},{CLAIM},\n"
    )
    return path


def test_evaluate_counts_what_it_cannot_score(command, labelled):
    labelled.write_text(labelled.read_text() + f"odd,{TEXT},{CLAIM},perhaps\n")
    status, out, err = command("evaluate", labelled)
    assert status == 1
    assert "2 pairs, 1 more without a label, 1 more failed" in out
    assert "line 5: cannot read the label" in err


def test_evaluate_lists_the_verdicts_that_a_rule_changes(command, labelled, tmp_path):
    (tmp_path / "mine.pl").write_text("verb_entails(postpone, approve).\n")
    arguments = ["evaluate", labelled, "--no-estimates", "--rules", tmp_path / "mine.pl"]
    (report,) = json.loads(command(*arguments, "--compare", "--format", "json").out)["files"]
    assert (report["before"]["two_way"], report["two_way"]) == (0.5, 1)
    assert [row["id"] for row in report["changed"]] == ["verb"]
    assert "Changed verdicts: 1 (1 fixed, 0 broken)" in command(*arguments, "--compare").out
    assert "No verdict changed" in command(*arguments, "--against", tmp_path / "mine.pl").out


def test_evaluate_lists_wrong_proofs(command, labelled):
    labelled.write_text(labelled.read_text().replace("1983.,entailment", "1983.,neutral"))
    listing = command("evaluate", labelled, "--wrong-proofs").out.partition("Wrong proofs: 1")[2]
    assert listing.split()[4:7] == ["year", "unknown", "entailment"]
