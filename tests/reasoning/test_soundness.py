"""What a proof must depend on: each word, each fact that it cites, and each of its steps."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tacte

quick = settings(max_examples=30, deadline=None, derandomize=True, database=None)

# A text, a hypothesis that follows, a modifier that the proof leaves out, and the fact for that.
PROVED = [
    (
        "After a long debate, the council in Leeds sold an empty warehouse to Norland Foods"
        " in March 2011, although several residents had objected.",
        "The council sold a warehouse in 2011.",
        "empty",
        "plain_adjective(empty)",
    ),
    (
        "Ada Reyes, who runs the harbour office, quietly hired 12 engineers on 6 May 1983,"
        " a week before the inspection began.",
        "Ada Reyes hired 12 engineers.",
        "quietly",
        "plain_adverb(quietly)",
    ),
    (
        "Ann Lee, an official at Acme, opened a lavish hotel in Lyon last spring, despite the"
        " strike that had closed the airport.",
        "Ann Lee works for Acme and opened a hotel.",
        "lavish",
        "post_noun(official)",
    ),
]
cases = st.sampled_from(PROVED)
strangers = st.sampled_from(["violin", "glacier", "purple", "Okafor", "47", "saddle"])
FUNCTION_WORDS = {"The", "a", "in", "for", "and"}


@pytest.mark.parametrize("case", PROVED)
def test_each_is_proved(rules, case):
    assert rules.check(*case[:2]).label == "entailment"


@quick
@given(cases, strangers, st.booleans(), st.data())
def test_a_new_word_in_the_hypothesis_loses_the_proof(rules, case, stranger, inserted, data):
    words = case[1].removesuffix(".").split()
    content = [place for place, word in enumerate(words) if word not in FUNCTION_WORDS]
    place = data.draw(st.sampled_from(content))
    words[place : place + (not inserted)] = [stranger]
    assert rules.check(case[0], " ".join(words) + ".").label != "entailment"


@quick
@given(cases, st.sampled_from(["blorvish", "zantic", "quembous"]))
def test_an_unknown_modifier_is_not_left_out(rules, case, unknown):
    text, hypothesis, modifier, _ = case
    changed = text.replace(modifier, unknown + "ly" * modifier.endswith("ly"))
    assert rules.check(changed, hypothesis).label == "unknown"


def cited(steps):
    for step in steps:
        yield step.goal
        yield from cited(step.steps)


@pytest.mark.parametrize("case", PROVED)
def test_a_withdrawn_fact_is_in_no_proof(rules, tmp_path, case):
    text, hypothesis, _, fact = case
    mine = tmp_path / "mine.pl"
    mine.write_text(f"withdraw({fact}).\n", encoding="utf-8")
    without = tacte.Engine(rules=[mine], estimates=False)
    assert fact in cited(rules.check(text, hypothesis).proof)
    assert fact not in cited(without.check(text, hypothesis).proof)


# Each step in turn, at any depth, is given another last argument.
ALTERED = """
    proof(Text, Hypothesis, _Proof), check_proof(_Proof), append(_Steps, [_Last], _Proof),
    findall(_Step, (sub_term(_Step, _Steps), subsumes_term(step(_, _, _), _Step)), _All),
    findall(_Goal, ( member(step(_Goal, _, _), _All),
                     _Goal \\= accounted(_, _, _) ), _Goals),
    length(_Goals, Count),
    aggregate_all(count,
        ( member(_Old, _Goals), _Old =.. [_Name|_Arguments],
          append(_Front, [_], _Arguments), append(_Front, [forged], _Others),
          _New =.. [_Name|_Others],
          mapsubterms({_Old, _New}/[_Term, _New]>>(_Term == _Old), _Steps, _Changed),
          append(_Changed, [_Last], _Forged),
          catch(check_proof(_Forged), _, fail) ),
        Accepted)
"""


@pytest.mark.parametrize("case", PROVED)
def test_the_checker_refuses_a_proof_with_any_step_altered(rules, case):
    (answer,) = rules.query(ALTERED, Text=case[0], Hypothesis=case[1], limit=1)
    assert answer["Count"] > 5
    assert answer["Accepted"] == 0
