"""VerbOcean becomes a rule file. The links here are made up."""

import pytest

import tacte
from tacte.errors import InputError
from tacte.formats.verbocean import rule_file

SAMPLE = """### a header
zorch [stronger-than] nudge :: 11.5
knead [happens-before] bake :: 9.25
bake [opposite-of] freeze :: 8.0
O'd). [similar] look up :: 7.0
"""


def test_the_papers_relations_become_facts(tmp_path):
    rules = tmp_path / "verbocean.pl"
    rules.write_text(rule_file(SAMPLE, "sample"))
    answers = tacte.Engine(rules=[rules]).query("verb_ocean(Verb, Relation, Other)")
    assert [tuple(answer.values()) for answer in answers] == [
        ("bake", "happens_after", "knead"),
        ("o'd).", "similar", "look_up"),
        ("zorch", "stronger_than", "nudge"),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [("# only a header\n", "none of"), ("a [similar] b :: 1\nprose\n", "sample, line 2")],
)
def test_another_file_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        rule_file(text, "sample")


def test_a_rule_lets_the_default_profile_use_the_links(tmp_path):
    rules = tmp_path / "verbocean.pl"
    rule = "verb_entails(Verb, Other) :- verb_ocean(Verb, stronger_than, Other)."
    rules.write_text(f"{rule_file(SAMPLE, 'sample')}\n{rule}")
    assert tacte.Engine(rules=[rules]).query("verb_entails(zorch, X)") == [{"X": "nudge"}]
