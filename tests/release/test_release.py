"""What release 0.1.0 stored still opens and takes effect.

That release wrote the saved facts and the models here, and its manual gave the rule files. Users
hold files like them, so mend the product when a test fails, and never the file.
"""

from pathlib import Path

import pytest

import tacte

HERE = Path(__file__).parent
FACTS = (HERE / "every_predicate.pl").read_text(encoding="utf-8").splitlines()[1:]


def prover(name):
    return tacte.Engine(rules=[HERE / name], neural=False, estimates=False)


@pytest.fixture(scope="module")
def shipped(engine):
    assert engine.session.parser  # Engines share the parser while one of them holds it.
    return tacte.Engine(neural=False, estimates=False)


# The rule file, the label that it brings about, the text and the hypothesis.
EFFECTS = """
first_rules | entailment | The fair was held in Gotham. | The fair was held in New Jersey.
first_rules | entailment | Ann was born in the Big Apple. | Ann was born in New York City.
first_rules | entailment | The board will greenlight the plan. | The board will approve the plan.
first_rules | unknown | The man snored. | The man slept.
moved_town | entailment | Ann was born in Hanover. | Ann was born in New Hampshire.
moved_town | contradiction | Ann was born in Hanover. | Ann was born in Germany.
whole_rule | entailment | Ada Reyes won the race in May 2018. | Reyes qualified.
table_of_edits | entailment | A zloop sank. | A ship sank.
table_of_edits | entailment | Ann bought a ginormous house. | Ann bought a big house.
table_of_edits | entailment | It opened on Lantern Day 2020. | It opened in March 2020.
table_of_edits | entailment | The mill closed on 03/04/2021. | The mill closed in April 2021.
table_of_edits | entailment | Ann contrived to win the race. | Ann won the race.
quantities | entailment | The horse ran 10 furlongs. | The horse ran more than 2 km.
quantities | entailment | Ann sold about 40 cows. | Ann sold more than 37 cows.
events | entailment | Ann contrived to win the race. | Ann won the race.
events | entailment | Ann bragged that she won the race. | Ann won the race.
knowledge | entailment | Ann was born in Paris. | Ann was born in Texas.
knowledge | entailment | Ann will zorb the cart. | Ann will push the cart.
every_predicate | entailment | The fair was held in Zembury. | The fair was held in New Jersey.
every_predicate | entailment | Ann will blick. | Bo will zorb.
every_predicate | contradiction | Ann will wug. | Bo will zorb.
every_predicate | entailment | The horse ran 10 furlongs. | The horse ran more than 2 km.
"""


@pytest.mark.parametrize("row", EFFECTS.strip().splitlines())
def test_a_rule_file_changes_the_verdict(shipped, row):
    name, label, *pair = row.split(" | ")
    assert prover(f"{name}.pl").check(*pair).label == label
    assert shipped.check(*pair).label != label


def test_a_whole_rule_keeps_its_wording_and_its_conditions():
    engine, text = prover("whole_rule.pl"), "Ada Reyes won the race in May 2018."
    assert '"Reyes" qualified, since' in engine.check(text, "Reyes qualified.").explain()
    assert engine.check(text, "Reyes qualified in May 2018.").label == "unknown"


def test_every_editable_predicate_takes_a_fact():
    engine = prover("every_predicate.pl")
    assert len({fact.partition("(")[0] for fact in FACTS}) == 224
    facts = [fact for fact in FACTS if ":-" not in fact]
    assert [fact for fact in facts if not engine.query(fact.removesuffix("."), limit=1)] == []


def test_each_predicate_for_rules_has_one_meaning_or_a_successor(engine):
    """A rule may call whatever any module exports, so a namesake could take its place."""
    indicators = ",".join((HERE / "for_rules.txt").read_text(encoding="utf-8").split())
    doubtful = engine.query(
        f"member(Name/Arity, [{indicators}]), functor(_Head, Name, Arity),"
        "aggregate_all(set(_Module), (vocabulary_predicate(Name/Arity, _Owner),"
        "predicate_property(_Owner:_Head, implementation_module(_Module))), Modules),"
        "Modules \\= [_], \\+ tacte_vocabulary:successor(Name/Arity, _)"
    )
    assert doubtful == []


def test_a_voter_of_ones_own_votes():
    engine = tacte.Engine(rules=[HERE / "voter.pl"], neural=False)
    verdict = engine.check("A rumour upset the town.", "The town was calm.")
    assert (verdict.label, verdict.module) == ("unknown", "rumours")


def test_saved_facts_give_their_proof():
    engine = tacte.Engine(neural=False)
    assert engine.query("load_facts(File)", File=str(HERE / "saved_facts.pl"))
    answers = engine.query("verdict(saved(text), saved(hypothesis), Label, Basis)")
    assert answers == [{"Label": "entailment", "Basis": "rules"}]
    assert engine.query("happened(_E, _, sink, _), event_time(_E, When)") == [
        {"When": "29 February 2024"}
    ]


def test_a_trained_model_replaces_the_shipped_one():
    """It was trained on labels that no other model would give."""
    text = "The sailor inspected the barn."
    pairs = [(text, "The sailor painted the barn."), (text, "A storm frightened several horses.")]
    verdicts = tacte.Engine(rules=[HERE / "trained_model.pl"], neural=False).check_many(pairs)
    assert [verdict.label for verdict in verdicts] == ["contradiction", "entailment"]


def test_an_event_model_gives_its_classes(engine):
    text = "They painted the boat. They smiled. They sold the boat."
    events = engine.tag(text, event_model=HERE / "event_model.json").events
    assert {event.text: event.event_class for event in events} == {
        "painted": "STATE",
        "sold": "I_STATE",
    }
