"""Stanza's English models, which Stanza itself downloads into tacte's cache."""

from __future__ import annotations

from importlib import metadata
from pathlib import Path

from tacte.install.fetching import fetch

PROCESSORS = ("tokenize", "pos", "lemma", "depparse", "ner")
"""Stanza adds `mwt` where its tokenizer needs it."""


def ensure_stanza_models() -> Path:
    """The folder of the models for the installed Stanza, fetched if need be."""
    return fetch(
        f"stanza-{metadata.version('stanza')}",
        _download,
        what="Stanza's English models",
        remedy="install it with: "
        "stanza.download('en', model_dir=FOLDER), then pass --parser stanza:FOLDER",
    )


def _download(folder: Path) -> None:
    import stanza

    stanza.download("en", str(folder), processors=",".join(PROCESSORS), logging_level="ERROR")
