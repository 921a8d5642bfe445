"""whenever/2 and incompatible/2: what they prove, and what they must not."""

import json
import subprocess
import sys
from itertools import pairwise

import pytest

import tacte
from tacte.rule_files import RuleFile

RULES = """
whenever("X won", "X qualified").
whenever("X berthed in P", "X paid dues in P").
whenever("X docked at P on D", "X was inspected on D").
whenever("X berthed in P", "X entered P").
whenever(["X is a tanker", "X entered P"], "X needed a pilot in P").
whenever("X owns Y", "X controls Y").
whenever(["X controls Y", "Y controls Z"], "X controls Z").
whenever("X is a person", "X has a mother").
whenever("X has a mother", "X loves a person").
whenever("X did not pay Y", "X is in default").
whenever("X is exempt", "X does not owe tax").
whenever("X must resign", "X is in trouble").
whenever("X shipped N crates", "X paid M dollars") :- N >= 10, M is N * 2.
whenever("X signed Y on D", "X must deliver by E") :- time_plus(D, 30, day, E).
whenever("X arrived on D", "X was fined") :- time_relation(D, after, "1 May 2024").
whenever("X lives in P", "X pays in euros") :- located_in(P, 'Germany').
incompatible("X is solvent", "X is bankrupt").
incompatible("X passed Y", "X flunked Y").
"""

CASES = """
e | Ada Reyes won the race in May 2018. | Reyes qualified.
e | Only Reyes won. | Reyes qualified.
e | Ann and Bob won. | Bob qualified.
e | Ann managed to win. | Ann qualified.
e | The Norda berthed in Hamburg. | The Norda paid dues in Germany.
e | The Norda is a tanker. It berthed in Hamburg. | The Norda needed a pilot in Hamburg.
e | A tanker berthed in Hamburg. | A ship needed a pilot in Hamburg.
e | The Norda docked at the quay on 9 March 2024. | The Norda was inspected in 2024.
e | Acme owns Borg. Borg owns Corin. Corin owns Delta. Delta owns Eon. | Acme controls Eon.
e | Acme owns Borg. Borg owns Acme. | Acme controls Acme.
e | Ann is a person. | Ann has a mother.
e | Acme did not pay the bill. | Acme is in default.
e | Ann must resign. | Ann is in trouble.
c | Acme is exempt. | Acme owes tax.
e | Acme shipped 40 crates. | Acme paid $80.
e | Acme signed the deal on 1 April 2024. | Acme must deliver by 1 May 2024.
e | Ann arrived on 9 May 2024. | Ann was fined.
e | Ann lives in Hamburg. | Ann pays in euros.
c | Acme is solvent. | Acme is bankrupt.
c | Acme is bankrupt. | Acme is solvent.
e | Acme is solvent. | Acme is not bankrupt.
c | Ann passed the test on 3 May 2020. | Ann flunked the test on 3 May 2020.
u | Ada Reyes won the race. | Only Reyes qualified.
u | Only Reyes won. | Only Reyes qualified.
u | Ada Reyes won the race in May 2018. | Reyes qualified in May 2018.
u | Ada Reyes won the race in Oslo. | Reyes qualified in Oslo.
u | Reyes qualified. | Reyes won.
u | Reyes did not win. | Reyes qualified.
u | Reyes did not win. | Reyes did not qualify.
u | Reyes almost won. | Reyes qualified.
u | Reyes may win. | Reyes qualified.
u | Reyes will win. | Reyes qualified.
u | Reyes hoped to win. | Reyes qualified.
u | If Reyes won, Ann is happy. | Reyes qualified.
u | Tom denied that Reyes won. | Tom denied that Reyes qualified.
u | Nobody won. | Nobody qualified.
u | Few runners won. | Few runners qualified.
u | At most ten runners won. | At most ten runners qualified.
u | Exactly ten runners won. | Exactly ten runners qualified.
u | Ann or Bob won. | Bob qualified.
u | The Norda berthed in Hamburg in May 2024. | The Norda paid dues in May 2024.
u | The Norda berthed in Germany. | The Norda paid dues in Hamburg.
u | The Norda is a tanker. The Selka berthed in Hamburg. | The Selka needed a pilot in Hamburg.
u | The Norda was a tanker. The Norda berthed in Hamburg. | The Norda needed a pilot in Hamburg.
u | The Norda is a former tanker. It berthed in Hamburg. | The Norda needed a pilot in Hamburg.
u | The Norda docked at the quay on 9 March 2024. | The Norda was inspected on 10 March 2024.
u | Acme owned Borg. | Acme controls Borg.
u | Acme owns Borg. Corin owns Delta. | Acme controls Delta.
u | Acme sent the bill. | Acme is in default.
u | Ann may resign. | Ann is in trouble.
u | Acme shipped 4 crates. | Acme paid $8.
u | Acme shipped about 40 crates. | Acme paid $80.
c | Acme signed the deal on 1 April 2024. | Acme must deliver by 20 April 2024.
u | Acme signed the deal on 1 April 2024. | Acme delivered by 1 May 2024.
u | Ann arrived on 9 April 2024. | Ann was fined.
u | Ann lives in Paris. | Ann pays in euros.
u | Acme was solvent in 2010. | Acme is bankrupt.
u | Acme is solvent. | Borg is bankrupt.
u | Acme is not solvent. | Acme is bankrupt.
u | Ann passed the test in 2021. | Ann flunked the test in 2020.
"""
LABELS = {"e": "entailment", "c": "contradiction", "u": "unknown"}
DUES = ("The Norda berthed in Hamburg.", "The Norda paid dues in Hamburg.")
RULE = 'whenever("X berthed in P", "X paid dues in P")'


@pytest.fixture(scope="module")
def ruled(engine):
    assert engine.session.parser  # Engines share the parser while one of them holds it.
    return tacte.Engine([RuleFile("mine.pl", RULES)], neural=False, estimates=False)


@pytest.mark.parametrize("case", CASES.strip().splitlines())
def test_a_rule_proves_just_what_it_says(ruled, case):
    label, text, hypothesis = case.split(" | ")
    verdict = ruled.check(text, hypothesis)
    assert verdict.label == LABELS[label]
    assert verdict.reason != "limit"


def test_a_proof_cites_the_rule_and_its_line(ruled):
    verdict = ruled.check(*DUES)
    assert "if X berthed in P, then X paid dues in P (your rule)" in verdict.explain()
    assert "[whenever/2, mine.pl:3" in verdict.explain(full=True)
    assert [span.text for span in verdict.evidence] == [DUES[0]]
    assert "<" in verdict.html()


def test_every_query_sees_what_a_rule_concludes(ruled):
    ruled.query('read_text("The Norda docked at the quay on 9 March 2024. It berthed in Hamburg.")')
    assert ruled.query('holds("X paid dues in P", B)') == [
        {"B": ["'X'='The Norda'", "'P'='Hamburg'"]}
    ]
    assert ruled.query("happened(_E, Who, pay, dues), event_place(_E, 'Germany')") == [
        {"Who": "Norda"}
    ]
    assert ruled.query(
        "happened(E, _, inspect, _), event_time(E, When), event_before(E, 2025)"
    ) == [{"E": "inspected", "When": "9 March 2024"}]
    assert ruled.query('ask("Who entered Hamburg?", A)') == [{"A": "Norda"}]
    assert ruled.query('ask("When did the Norda pay dues?", A)') == []


def test_a_rule_reaches_across_a_long_text(ruled):
    filler = "The Norda carried timber to the Baltic. " * 60
    text = f"The Norda is a tanker. {filler}The Norda berthed in Hamburg. {filler}"
    assert ruled.check(text, "The Norda needed a pilot in Hamburg.").label == "entailment"
    assert ruled.query("read_text(T), happened(Who, need, _)", T=text) == [{"Who": "Norda"}]


def test_a_chain_may_be_long_and_a_count_ends(engine_with):
    verbs = ["sang", "danced", "jumped", "swam", "laughed", "wept", "waved", "bowed", "yawned"]
    rules = "".join(f'whenever("X {one}", "X {other}").\n' for one, other in pairwise(verbs))
    endless = 'whenever("X owes N dollars", "X owes M dollars") :- M is N + 1.'
    engine = engine_with(rules + endless)
    assert engine.check("Ann sang.", "Ann yawned.").label == "entailment"
    assert engine.check("Ann owes 5 dollars.", "Ann flew.").label == "unknown"


def test_a_rule_is_asserted_listed_withdrawn_and_saved(engine_with, tmp_path):
    engine, path = engine_with(), tmp_path / "saved.pl"
    engine.query(f"assertz(({RULE} :- located_in(P, 'Germany')))")
    assert engine.check(*DUES).label == "entailment"
    assert engine.query("whenever(If, _)") == [{"If": "X berthed in P"}]
    engine.query("save_rules(File)", File=str(path))
    assert path.read_text() == f"{RULE} :-\n    located_in(P, 'Germany').\n"
    engine.query(f"withdraw({RULE})")
    assert engine.check(*DUES).label == "unknown"
    loaded = engine_with(path.read_text())
    assert loaded.check(*DUES).label == "entailment"
    assert loaded.check(*(side.replace("Hamburg", "Oslo") for side in DUES)).label == "unknown"
    assert engine_with(path.read_text(), f"withdraw({RULE}).").check(*DUES).label == "unknown"


def test_sentences_from_python_may_be_atoms(engine_with):
    engine = engine_with()
    sides = {"If": "X berthed in P", "Then": "X paid dues in P"}
    engine.query("assertz(whenever(If, Then))", **sides)
    assert engine.check(*DUES).label == "entailment"
    assert engine.query("retract(whenever(If, Then))", **sides)
    assert engine.check(*DUES).label == "unknown"


def test_batch_workers_and_the_prompt_read_the_same_file(prompt, tmp_path):
    (tmp_path / "mine.pl").write_text(RULES)
    pair = '"Ann arrived on 9 May 2024.", "Ann was fined."'
    assert prompt(f"entails({pair}).", "--rules", "mine.pl").stdout == "true.\n"
    (tmp_path / "pairs.csv").write_text("text,hypothesis\n" + f"{pair.replace(', ', ',')}\n" * 2)
    command = ["batch", "pairs.csv", "--rules", "mine.pl", "--workers", "2", "--no-estimates"]
    run = subprocess.run(
        [sys.executable, "-m", "tacte", *command], cwd=tmp_path, capture_output=True, text=True
    )
    assert [json.loads(line)["label"] for line in run.stdout.splitlines()] == ["entailment"] * 2


@pytest.mark.parametrize(
    ("text", "hypothesis", "follows"),
    [
        ("Ann stole the key of Corvo.", "Corvo lost the key.", True),
        ("Ann stole the brass key of Corvo.", "Corvo lost a brass key.", True),
        ("Ann stole a key. Bob saw the key of Corvo.", "Corvo lost a key.", False),
        ("Ann stole the key of Corvo.", "Corvo lost a car.", False),
        ("Ann did not steal the key of Corvo.", "Corvo lost the key.", False),
        ("Ann stole the fake key of Corvo.", "Corvo lost a key.", False),
    ],
)
def test_a_noun_variable_may_have_a_phrase(engine_with, text, hypothesis, follows):
    engine = engine_with('whenever("X stole the K of Y", "Y lost the K").')
    assert (engine.check(text, hypothesis).label == "entailment") == follows


def test_a_conclusion_about_some_is_none_about_the_kind(engine_with):
    engine = engine_with('whenever("X barked", "X is noisy").')
    assert engine.check("Dogs barked.", "Dogs are noisy.").label == "unknown"
