"""The shortcuts through a stock pipeline give what spaCy itself does."""

import pytest
import spacy

from tacte.install.spacy_models import DEFAULT_MODEL, ensure_model
from tacte.parsing import spacy_embeddings
from tacte.parsing.spacy_trees import SpacyBackend

SENTENCES = [
    "Ada Reyes, who founded Corin Ltd in 1998, didn't sell it to Siemens for $3 million.",
    "",
    "Rain.",
    "She can't say who's been to  Lisbon, and won't ask.",
    "The mill that the town built has closed, but the town has not shrunk.",
]


def annotations(doc):
    return [(t.tag_, t.dep_, t.head.i, t.ent_iob_, t.ent_type_) for t in doc]


@pytest.fixture(scope="module")
def expected():
    pipeline = spacy.load(ensure_model(DEFAULT_MODEL))
    docs = list(map(pipeline.make_doc, SENTENCES))
    for token in (token for doc in docs for token in doc[1:]):
        token.is_sent_start = False
    return list(map(annotations, pipeline.pipe(docs)))


@pytest.mark.parametrize(("room", "together"), [(20_000, 1), (20_000, 5), (25, 1), (1, 2)])
def test_the_networks_agree_with_spacy(expected, monkeypatch, room, together):
    monkeypatch.setattr(spacy_embeddings, "_MOST_WORDS", room)
    backend = SpacyBackend(DEFAULT_MODEL, names=True)
    docs = list(map(backend._one_sentence, SENTENCES))
    for start in range(0, len(docs), together):
        backend._run_stock_networks(docs[start : start + together])
    assert list(map(annotations, docs)) == expected
