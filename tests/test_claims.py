"""Claims as chat models write them."""

import pytest

from tacte.verification.citations import citations
from tacte.verification.claims import claims_in, listed_claims
from tacte.verification.clauses import is_sentence

ANSWER = """Sure! Here's a summary of the 2024 report:

## Results

- **Growth:** According to the document, revenue rose by 8% [1].
- **Net debt:** £148m.[2]
- The report states that the mill closed. It was sold (Source 2).

The board rejected:
- Sunday opening

| Site | Staff |
|---|---|
| Leeds | 120 |

The document does not mention the price. I hope this helps! Would you like more detail?
Let me know if you need anything else.

Sources:
[1] Annual report, 2024
"""


def test_only_claims_are_claims(session):
    asked, set_aside = claims_in(
        ANSWER, ["a", "b"], lambda text: is_sentence(session.parser.parse(text))
    )
    assert [(each.hypothesis.text, each.cites) for each in asked] == [
        ("Revenue rose by 8%.", ("a",)),
        ("Net debt: £148m.", ("b",)),
        ("The mill closed.", ()),
        ("It was sold.", ("b",)),
        ("The board rejected: Sunday opening", ()),
        ("Leeds (Staff): 120", ()),
    ]
    assert "I hope this helps!" in set_aside


@pytest.mark.parametrize(
    "sentence",
    [
        "Sure, the ship sank in 2001.",
        "Here is where the ship sank.",
        "Thanks to the crew, nobody died.",
        "If you have a claim, you must report it within two days.",
        "The report does not mention the price, but the mill was sold for £2m.",
    ],
)
def test_a_claim_that_opens_like_talk_is_kept(sentence):
    asked, set_aside = claims_in(sentence, ["source"], lambda _: True)
    assert (len(asked), set_aside) == (1, [])


@pytest.mark.parametrize(
    ("mark", "cited"),
    [
        ("[2]", ["b.pdf"]),
        ("[1, 2]", ["a.md", "b.pdf"]),
        ("[1-2]", ["a.md", "b.pdf"]),
        ("[0]", ["a.md"]),
        ("[^2]", ["b.pdf"]),
        ("[doc2]", ["b.pdf"]),
        ("[2](https://example.org/b)", ["b.pdf"]),
        ("(Source: b.pdf)", ["b.pdf"]),
        ("(Document 1)", ["a.md"]),
        ("【2†source】", ["b.pdf"]),
        ("[7]", ["7"]),
        ("(2)", None),
        ("(Oslo)", None),
        ("[sic]", None),
    ],
)
def test_forms_of_citation(mark, cited):
    found = citations(f"It sank {mark}.", ["a.md", "b.pdf"])
    assert [list(each.sources) for each in found] == ([cited] if cited else [])


@pytest.mark.parametrize("item", ["- **Loss** – The ship sank.", "-\xa0**Loss:** The ship sank."])
def test_a_bold_label_is_set_aside(item):
    asked, _ = claims_in(item, ["source"], lambda _: True)
    assert [each.hypothesis.text for each in asked] == ["The ship sank."]


def test_a_listed_claim_keeps_its_own_offsets():
    text = "**Loss:** Based on the context, the ship sank in **2002** [1]."
    ((hypothesis),) = (each.hypothesis for each in listed_claims([text], ["source"]))
    assert hypothesis.text == "The ship sank in 2002."
    assert text[slice(*hypothesis.origin(17, 21))] == "2002"
