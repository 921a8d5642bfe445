"""Trees from spaCy: from a pipeline that tacte runs, or from a user's `Doc`."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import nullcontext
from typing import TYPE_CHECKING, Any, cast

from tacte.errors import InputError, SetupError
from tacte.install.spacy_models import ensure_model, install_command
from tacte.parsing.conversion import convert
from tacte.parsing.penn_tags import ensure_penn_tags
from tacte.parsing.spacy_embeddings import remember_embeddings
from tacte.parsing.spacy_transitions import annotate, is_greedy
from tacte.parsing.spacy_vectors import load_vectors
from tacte.parsing.spacy_words import RULE_COMPONENTS, WordRules
from tacte.parsing.tree import Node, Sentence, join_roots, remove

if TYPE_CHECKING:
    from spacy.pipeline import Pipe
    from spacy.tokens import Doc, Span, Token

_BATCH_SENTENCES = 128
_STOCK_BATCH_SENTENCES = 20
_MOST_KEPT_WORDS = 30_000
# What a stock pipeline and this module read of a word, besides its spelling.
_READ_ATTRIBUTES = ("LOWER", "NORM", "PREFIX", "SUFFIX", "SHAPE", "IS_SPACE", "IS_ALPHA")
# spaCy reads these as "we'd" and "I'd".
_NO_CONTRACTIONS = ("wed", "Wed", "id", "Id")


class SpacyBackend:
    """Runs an English spaCy pipeline, given as a package's name or a folder."""

    def __init__(self, model: str, *, names: bool) -> None:
        folder = ensure_model(model)
        import spacy
        from spacy.symbols import ORTH
        from spacy.tokenizer import Tokenizer
        from thinc.api import use_ops
        from threadpoolctl import ThreadpoolController

        is_stock = folder.name.startswith("en_core_web")
        # A stock model lists the spelling of every word that has a vector, which nothing reads.
        unused = ["senter", *["strings", "vectors"] * is_stock, *["ner"] * (not names)]
        try:
            # NumPy's matrix product is up to three times as fast as the one that spaCy brings.
            with use_ops("numpy", use_blis=False):
                self._pipeline = spacy.load(folder, exclude=unused)
            if is_stock:
                load_vectors(self._pipeline.vocab, folder / "vocab")
                remember_embeddings(self._pipeline)
                _drop_unread_attributes(self._pipeline.vocab)
        except (OSError, ValueError, ImportError) as error:
            cause = " ".join(str(error).split())[:160]
            raise SetupError(
                f"spaCy cannot load {model!r} ({cause}); try: {install_command(model)}"
            ) from error
        if self._pipeline.lang != "en" or "parser" not in self._pipeline.pipe_names:
            raise SetupError(f"{model!r} is not an English pipeline with a parser")
        self._threads = ThreadpoolController()
        self._is_universal = "pobj" not in self._pipeline.pipe_labels["parser"]
        self._word_rules = WordRules(self._pipeline) if is_stock else None
        if isinstance(tokenizer := self._pipeline.tokenizer, Tokenizer):
            for word in _NO_CONTRACTIONS:
                tokenizer.add_special_case(word, [{ORTH: word}])

    def parse(self, sentences: Sequence[str]) -> list[Sentence]:
        # spaCy keeps every word that it has seen, except those of a memory zone.
        is_full = len(self._pipeline.vocab) > _MOST_KEPT_WORDS
        with (
            self._pipeline.memory_zone() if is_full else nullcontext(),
            self._threads.limit(
                limits=1, user_api="blas"
            ),  # More only wait on such small matrices.
        ):
            return self._parse(sentences)

    def _parse(self, sentences: Sequence[str]) -> list[Sentence]:
        docs = list(map(self._one_sentence, sentences))
        if self._word_rules:
            self._run_stock_networks(docs)
            self._word_rules.apply(docs)
        else:
            docs = list(self._pipeline.pipe(docs, batch_size=_BATCH_SENTENCES))
        return [_tree(doc[:], self._is_universal, check_tags=not self._word_rules) for doc in docs]

    def _run_stock_networks(self, docs: list[Doc]) -> None:
        # A batch takes as many steps as its longest sentence.
        by_length = sorted(docs, key=len)
        for start in range(0, len(docs), _STOCK_BATCH_SENTENCES):
            batch = by_length[start : start + _STOCK_BATCH_SENTENCES]
            for name, component in self._pipeline.pipeline:
                if is_greedy(component):
                    annotate(component, batch)
                elif name not in RULE_COMPONENTS:
                    batch = list(cast("Pipe", component).pipe(batch))

    def _one_sentence(self, text: str) -> Doc:
        doc = self._pipeline.make_doc(text)
        inner = doc[1:-2] if ". " in text else ()
        if stops := {token.i for token in inner if _ends_abbreviation(token)}:
            doc = _without_stops(doc, stops)
        # Setting each token's `is_sent_start` would look through all the others.
        starts: Any = doc.to_array("SENT_START")
        starts.view("int64")[1:] = -1
        return doc.from_array(["SENT_START"], starts)


def _drop_unread_attributes(vocab: Any) -> None:
    """spaCy asks two dozen questions of each new word, such as whether it looks like a URL."""
    from spacy.attrs import IDS

    vocab.lex_attr_getters = {
        IDS[name]: vocab.lex_attr_getters[IDS[name]] for name in _READ_ATTRIBUTES
    }


def _ends_abbreviation(token: Token) -> bool:
    """Inside a sentence, a full stop belongs to the word before it."""
    if token.text != "." or not token.whitespace_:
        return False
    return token.nbor(-1).is_alpha and not token.nbor(-1).whitespace_


def _without_stops(doc: Doc, stops: set[int]) -> Doc:
    """spaCy's own merging would add a row to the table of vectors, which is read-only."""
    kept = [token for token in doc if token.i not in stops]
    words = [token.text + "." * (token.i + 1 in stops) for token in kept]
    spaces = [bool(token.whitespace_) or token.i + 1 in stops for token in kept]
    joined = type(doc)(doc.vocab, words, spaces)
    for token, own in zip(kept, joined, strict=True):
        if token.i + 1 not in stops:
            own.norm_ = token.norm_
    return joined


def trees_of_doc(doc: Doc) -> list[Sentence]:
    """The trees of a document that spaCy has parsed."""
    if not (doc.has_annotation("DEP") and doc.has_annotation("TAG")):
        raise InputError("the spaCy Doc has no tags or no parse; pass its text instead")
    is_universal = any(token.dep_ in ("obj", "obl", "cop") for token in doc)
    return [_tree(span, is_universal, check_tags=True) for span in doc.sents]


def _tree(span: Span, is_universal: bool, check_tags: bool) -> Sentence:
    tokens = list(span)
    nodes = [
        Node(
            token.idx,
            token.idx + len(token),
            token.text,
            (token.lemma_ or token.text).lower(),
            token.pos_,
            token.tag_,
            token.dep_,
            f"{token.ent_iob_}-{token.ent_type_}" if token.ent_type else "",
        )
        for token in tokens
    ]
    for token, node in zip(tokens, nodes, strict=True):
        if (head := token.head.i) != token.i:
            node.attach(nodes[head - span.start])
    join_roots(nodes)
    if check_tags:
        ensure_penn_tags(nodes, [str(token.morph) for token in tokens])
    remove(nodes, [node for node in nodes if node.form.isspace()])
    if nodes and not is_universal:
        convert(nodes)
    return nodes
