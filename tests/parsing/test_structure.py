"""Markdown, headings, lists, tables, fields, turns and log lines."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tacte.parsing.layout import passages
from tacte.times import find_times


def blocks(document):
    """Each block that is no label, as its kind, its words and what it stands under."""

    def words(first, last):
        return " ".join(word.form for word in document.words[first : last + 1])

    return [
        (kind, words(first, last), *(f"{role}={words(*span)}" for role, *span in under))
        for first, last, kind, under in document.blocks
        if kind != "label"
    ]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Edda Marsh received a tetanus shot: No", "field"),
        ("Blood cultures: No growth", "field"),
        ("Amount paid: $500", "field"),
        ("**Root cause:** The pool was too small.", "field"),
        ("Note: The lift is closed.", "field"),
        ("- [ ] Database migrated", "field"),
        ("Ben Ruhl: The database caused the outage.", "turn"),
        ("**Idris:** Spring is realistic.", "turn"),
        ("[10:32] Ann: I restarted it", "turn"),
        ("Customer: My parcel is late.", "turn"),
        ("- **22:31** Automation deploys the pooler.", "log"),
        ("2024-10-08T22:31:07Z ERROR pool exhausted", "log"),
        ("14 May 1926 – The strike begins.", "log"),
        ("[^1]: Before costs.", "footnote"),
        ("The reason was simple: the pool was too small.", "paragraph"),
        ("Three ships sank: the Ada, the Bea and the Cleo.", "paragraph"),
        ('Marit Oyelaran, Chief Executive, said: "We grew."', "paragraph"),
        ("Police said: nobody was hurt.", "paragraph"),
        ("10:30 is too late for the train.", "paragraph"),
        ("The train left at 10:30 on Monday.", "paragraph"),
        ("1914 - 1918 were the war years.", "paragraph"),
    ],
)
def test_kinds_of_line(line, expected):
    assert passages(line)[-1].kind == expected


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_blocks_know_what_they_stand_under(parser, line_end):
    text = """# Mill

## Plans

It is old. We rejected these:
- Sunday opening
  - in May

| £m | 2024 | 2023 |
|---|---|---|
| Profit¹ | 8.4 | |

## Staff
Owner: Ann Lee
Opened: 1983
"""
    plans, staff = ("heading=Plans", "heading=Mill"), ("heading=Staff", "heading=Mill")
    rejected = "lead_in=We rejected these :"
    assert blocks(parser.parse(text.replace("\n", line_end))) == [
        ("heading", "Mill"),
        ("heading", "Plans", "heading=Mill"),
        ("paragraph", "It is old . We rejected these :", *plans),
        ("item", "Sunday opening", rejected, *plans),
        ("item", "in May", "lead_in=Sunday opening", rejected, *plans),
        ("cell", "8.4", "row=Profit", "column=2024", "unit=£ m", *plans),
        ("heading", "Staff", "heading=Mill"),
        ("field", "Ann Lee", "key=Owner", *staff),
        ("field", "1983", "key=Opened", *staff),
    ]


def test_one_plain_paragraph_has_no_block(parser):
    assert parser.parse("The ship sank.\nIt was old.").blocks == []


@pytest.mark.parametrize(
    "text",
    [
        "It sank on **5** _May_.",
        "It [sank](http://example.org/1999/05/06) on 5 May.",
        "It sank on ~~4 June~~ 5 May.",
        "It sank on <del>4 June</del> <b>5 May</b>.",
        "<!--\nIt rose in 1999.\n\nIt fell.\n-->\nIt sank on 5 May.",
        "It sank <!-- in 1999 --> on 5 May.\n\n<!-- It rose in 2001.",
        "<script>\nlet day = '1 June';\n</script>\n\n<p>It sank on 5 May.</p>",
        "        It sank on 5 May.",
    ],
)
def test_markup_comments_and_struck_text_say_nothing(parser, text):
    document = parser.parse(text)
    assert [text[w.start : w.end] for w in document.words] == ["It", "sank", "on", "5", "May", "."]
    assert [(time.first, time.last) for time in find_times(document)] == [(3, 4)]


@pytest.mark.parametrize("text", ["It is 5*3*2 m² wide.", "<Name> left.", "1990. It rained."])
def test_what_only_looks_like_markup_is_kept(text):
    assert [passage.text.text for passage in passages(text)] == [text]


def test_no_time_crosses_a_block(parser):
    text = "- 5 May\n- 6 May"
    times = find_times(parser.parse(text))
    assert [text[time.start : time.end] for time in times] == ["5 May", "6 May"]
    assert not any("range" in str(time.marks) for time in times)


def test_prolog_has_the_blocks(engine):
    goal = """tacte_texts:with_text("Ben Ruhl: The database failed.", Doc, tacte_text:(
        word_in(Doc, W), form(W, failed), block_of(W, B), block(B, _, Kind),
        block_under(B, Role, From, To), span_text(From, To, Who)))"""
    (answer,) = engine.query(goal)
    assert (answer["Kind"], answer["Role"], answer["Who"]) == ("turn", "speaker", "Ben Ruhl")


PIECES = [*"*_~`[]()<>|#-:\\!\n\r\t ¹", "**", "~~", "\n\n", "<!--", "-->", "|-|-|\n", "```", "1. "]
WORDS = ["Ann", "it sank.", "10:30 ", ": ", "[^1]", "<br>", "[ ] ", "- ", "\u00a0", "\x1c"]


@settings(max_examples=400, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from(PIECES + WORDS), max_size=30))
def test_passages_are_the_users_own_characters_in_order(pieces):
    text = "".join(pieces)
    kept = [
        (start, character)
        for passage in passages(text)
        for start, character in zip(passage.text.starts, passage.text.text, strict=True)
        if not character.isspace()
    ]
    assert all(text[start] == character for start, character in kept)
    assert kept == sorted(set(kept))
