"""What must hold of any pair."""

from datetime import date

from hypothesis import given, settings
from hypothesis import strategies as st

quick = settings(max_examples=30, deadline=None, derandomize=True, database=None)

subjects = st.sampled_from(["Ada Reyes", "The council", "Norland Foods", "A farmer", "Few tenants"])
verbs = st.sampled_from(["sold", "did not sell", "may sell", "tried to sell", "repaired"])
objects = st.sampled_from(["the mill", "a boat", "12 horses", "every barn", "the old bridge"])
settings_of_event = st.sampled_from(["", " in 1994", " on 6 May 1983", " in Lyon", " yesterday"])
sentences = st.builds("{} {} {}{}.".format, subjects, verbs, objects, settings_of_event)
texts = st.lists(sentences, min_size=1, max_size=3).map(" ".join)
days = st.dates(date(1700, 1, 1), date(2020, 12, 31))


def negated(sentence):
    return sentence.replace(" sold ", " did not sell ").replace(" repaired ", " did not repair ")


@quick
@given(sentences)
def test_a_sentence_entails_itself(rules, sentence):
    assert rules.check(sentence, sentence).label == "entailment"


@quick
@given(texts)
def test_a_text_entails_itself_unless_it_is_inconsistent(rules, text):
    verdict = rules.check(text, text)
    assert verdict.label == "entailment" or verdict.reason == "inconsistent"


@quick
@given(st.sampled_from(["Ada Reyes sold the mill", "The bridge collapsed"]), days)
def test_a_coarser_time_still_follows(rules, event, day):
    text = f"{event} on {day.day} {day:%B} {day.year}."
    for time in [f"{day:%B} {day.year}", day.year, f"the {day.year // 10 * 10}s"]:
        assert rules.check(text, f"{event} in {time}.").label == "entailment"


@quick
@given(texts, sentences)
def test_a_statement_and_its_denial_are_not_both_proved(rules, text, sentence):
    if negated(sentence) != sentence and not sentence.startswith(("A ", "Few ")):
        labels = {rules.check(text, each).label for each in (sentence, negated(sentence))}
        assert labels not in ({"entailment"}, {"contradiction"})


@quick
@given(texts, sentences, st.sampled_from(["Penguins swim.", "Music pleases Luc Aubry."]))
def test_an_unrelated_sentence_changes_nothing(rules, text, hypothesis, other):
    alone, longer = (rules.check(each, hypothesis) for each in (text, f"{text} {other}"))
    assert (alone.label, alone.reason) == (longer.label, longer.reason)
