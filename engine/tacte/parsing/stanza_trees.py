"""Trees from Stanza: from a pipeline that tacte runs, or from a user's `Document`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from tacte.errors import InputError, SetupError
from tacte.install.extras import require_extra
from tacte.install.stanza_models import PROCESSORS, ensure_stanza_models
from tacte.parsing.conllu import Row, Token, build_tree, spell_out
from tacte.parsing.tree import Sentence, join_roots


class StanzaBackend:
    """Runs Stanza's English pipeline, with the models in `folder` or else those in the cache."""

    def __init__(self, folder: str | None, *, names: bool) -> None:
        require_extra("stanza")
        models = Path(folder).expanduser() if folder else ensure_stanza_models()
        if not (models / "resources.json").is_file():
            raise SetupError(
                f"{models} holds no Stanza models; fill it with: python -c "
                f"\"import stanza; stanza.download('en', model_dir={str(models)!r})\""
            )
        import stanza

        try:
            self._pipeline = stanza.Pipeline(
                "en",
                dir=str(models),
                processors=",".join(name for name in PROCESSORS if names or name != "ner"),
                download_method=None,
                tokenize_no_ssplit=True,
                logging_level="ERROR",
            )
        except Exception as error:  # Stanza's errors have no closer common base.
            cause = " ".join(str(error).split())[:200]
            raise SetupError(f"Stanza cannot load the models in {models}: {cause}") from error

    def parse(self, sentences: Sequence[str]) -> Iterator[Sentence]:
        for document in self._pipeline.bulk_process(sentences):
            tree = [node for part in trees_of_stanza(document)[1] for node in part]
            join_roots(tree)
            yield tree


def trees_of_stanza(document: Any) -> tuple[str, list[Sentence]]:
    """The text and the trees of a document that Stanza has parsed."""
    sentences = [[_token(token) for token in sentence.tokens] for sentence in document.sentences]
    starts = [[token.start_char for token in sentence.tokens] for sentence in document.sentences]
    text = document.text
    placed = isinstance(text, str) and all(
        start is not None and text.startswith(token.form, start)
        for tokens, places in zip(sentences, starts, strict=True)
        for token, start in zip(tokens, places, strict=True)
    )
    if not placed:
        text, starts = spell_out(sentences)
    return text, [build_tree(*each) for each in zip(sentences, starts, strict=True)]


def _token(token: Any) -> Token:
    if any(word.head is None for word in token.words):
        raise InputError("the Stanza Document has no parse; run depparse, or pass its text")
    rows = [
        Row(word.text, word.lemma, word.upos, word.xpos, word.feats, word.head, word.deprel)
        for word in token.words
    ]
    return Token(token.text, rows, token.ner or "", bool(token.spaces_after))
