"""Tense, aspect, form, modality and polarity, as the grammar reads them from verb groups."""

import pytest

from tacte.events.facts import quotations
from tacte.events.verb_groups import verb_groups


def group_of(session, text, form):
    document = session.parser.parse(text)
    (word,) = (word for word in document.words if word.form == form)
    return verb_groups(document)[word.index]


@pytest.mark.parametrize(
    ("text", "form", "tense", "aspect", "modals"),
    [
        ("She tried again.", "tried", "past", "none", ()),
        ("She has, of course, tried.", "tried", "present", "perfective", ()),
        ("She had been working there.", "working", "past", "perfective_progressive", ()),
        ("The bridge is being repaired.", "repaired", "present", "progressive", ()),
        ("They will have left by then.", "left", "future", "perfective", ()),
        ("She won't resign.", "resign", "future", "none", ()),
        ("She is going to resign.", "resign", "future", "none", ()),
        ("She was going to resign.", "resign", "past", "none", ("going to",)),
        ("They will have to be working on it.", "working", "future", "progressive", ("have to",)),
        ("She had to resign.", "resign", "past", "none", ("have to",)),
        ("She may have to resign.", "resign", "none", "none", ("may", "have to")),
        ("She could have won the race.", "won", "none", "perfective", ("could",)),
        ("She may be ready.", "ready", "none", "none", ("may",)),
        ("He had been a collaborator.", "collaborator", "past", "perfective", ()),
        ("She wants to resign.", "resign", "infinitive", "none", ()),
        ("She left, slamming the door.", "slamming", "prespart", "none", ()),
        ("The bridge built in 1900 collapsed.", "built", "pastpart", "none", ()),
        ("She will resign and leave the city.", "leave", "future", "none", ()),
        ("She has resigned and gone abroad.", "gone", "present", "perfective", ()),
        ("She has resigned and lives abroad.", "lives", "present", "none", ()),
    ],
)
def test_features(session, text, form, tense, aspect, modals):
    group = group_of(session, text, form)
    assert (group.tense, group.aspect, group.modals) == (tense, aspect, modals)


@pytest.mark.parametrize(
    ("text", "negated"),
    [
        ("They did not work there.", True),
        ("They don't work there.", True),
        ("They will never work there.", True),
        ("They no longer work there.", True),
        ("They do not have to work there.", True),
        ("They not only work there but live there.", False),
        ("They often work there.", False),
    ],
)
def test_polarity(session, text, negated):
    assert (group_of(session, text, "work").negator is not None) == negated


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ('He said "yes" and "no".', ['"yes"', '"no"']),
        ("He said “we won. They lost.” Then he left.", ["“we won. They lost.”"]),
        ('He said: "We won', ['"We won']),
        ('They lost," he said.', []),
    ],
)
def test_quotations(session, text, quoted):
    document = session.parser.parse(text)
    words = document.words
    assert [text[words[a].start : words[b].end] for a, b in quotations(document)] == quoted
