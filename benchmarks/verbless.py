"""Lists the hypotheses whose tree has no clause at its root, and counts them.

python benchmarks/verbless.py RTE1_dev.xml RTE2_dev.xml ... [--parser spacy:en_core_web_sm]
"""

from __future__ import annotations

import argparse

from tacte.document import Document
from tacte.files import read_pairs
from tacte.parsing import load_parser


def has_clause(document: Document) -> bool:
    """Whether some sentence is headed by a verb or by the complement of a copula."""
    with_copula = {word.head for word in document.words if word.relation == "cop"}
    roots = (word for word in document.words if word.head is None)
    return any(root.upos in ("VERB", "AUX") or root.index in with_copula for root in roots)


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("files", nargs="+")
    arguments.add_argument("--parser")
    options = arguments.parse_args()

    hypotheses = {str(pair.hypothesis) for file in options.files for pair in read_pairs(file)}
    documents = load_parser(options.parser).parse_many(sorted(hypotheses))
    verbless = [document.text for document in documents if not has_clause(document)]
    print(*verbless, sep="\n")
    print(f"{len(verbless)} of {len(hypotheses)} ({len(verbless) / len(hypotheses):.2%})")


if __name__ == "__main__":
    main()
