"""Scores a parser's trees against a Universal Dependencies treebank, from its raw sentences.

python benchmarks/trees.py en_ewt-ud-dev.conllu [--parser spacy:en_core_web_sm]
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from tacte.document import Document, Word
from tacte.parsing import load_parser, read_conllu

CORE = ("nsubj", "obj", "obl", "nmod")
OTHERS = ("root", "cop", "case", "conj", "appos", "acl", "advcl", "ccomp", "xcomp")

Arc = tuple[str, int, int | None]


def arcs(document: Document, words: Iterable[Word], origin: int) -> set[Arc]:
    """Each word's relation, without its subtype, with where the word and its head end."""
    return {
        (
            word.relation.partition(":")[0],
            word.end - origin,
            None if word.head is None else document.words[word.head].end - origin,
        )
        for word in words
    }


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("treebank", type=Path)
    arguments.add_argument("--parser")
    options = arguments.parse_args()

    gold = read_conllu(options.treebank.read_text(encoding="utf-8"))
    sentences = [gold.words[sentence.start : sentence.stop] for sentence in gold.sentences]
    texts = (gold.text[words[0].start : words[-1].end] for words in sentences)
    wanted, found, right = Counter[str](), Counter[str](), Counter[str]()
    for words, parsed in zip(sentences, load_parser(options.parser).parse_many(texts), strict=True):
        expected, actual = arcs(gold, words, words[0].start), arcs(parsed, parsed.words, 0)
        for counts, some in ((wanted, expected), (found, actual), (right, expected & actual)):
            counts.update(relation for relation, _, _ in some)

    print(f"{'relation':<22}{'arcs':>6}{'precision':>11}{'recall':>8}{'F1':>7}")
    for group in [CORE, *([relation] for relation in CORE + OTHERS)]:
        arcs_wanted, arcs_found, arcs_right = (
            sum(counts[relation] for relation in group) for counts in (wanted, found, right)
        )
        precision, recall = arcs_right / max(arcs_found, 1), arcs_right / max(arcs_wanted, 1)
        f1 = 2 * arcs_right / max(arcs_wanted + arcs_found, 1)
        print(f"{'+'.join(group):<22}{arcs_wanted:>6}{precision:>11.1%}{recall:>8.1%}{f1:>7.1%}")


if __name__ == "__main__":
    main()
