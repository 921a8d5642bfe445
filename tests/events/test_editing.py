"""A user's facts change what counts as having happened."""

import pytest

import tacte


@pytest.mark.parametrize(
    ("rule", "text", "before", "after"),
    [
        ("embeds(brag, that, reports).", "She bragged that she won the race.", None, True),
        ("withdraw(embeds(manage, _, _)).", "She managed to win the race.", True, None),
        ("adverb_mode(professedly, claimed).", "She professedly won the race.", True, None),
    ],
)
def test_rules(engine, tmp_path, rule, text, before, after):
    path = tmp_path / "mine.pl"
    path.write_text(rule + "\n")
    edited = tacte.Engine(rules=[path])
    assert [e.tag(text).events[-1].happened for e in (engine, edited)] == [before, after]
