"""Counts how verdicts stand against gold labels."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tacte.pairs import GoldLabel


class Answer(NamedTuple):
    """What the scores need of a verdict."""

    label: str
    basis: str
    module: str

    @property
    def proved(self) -> bool:
        return self.basis == "rules" and self.label != "unknown"


def is_right(label: str, gold: GoldLabel) -> bool:
    """A two-way `not_entailment` accepts both a contradiction and an unknown."""
    return label != "entailment" if gold == "not_entailment" else label == gold


@dataclass(slots=True)
class Tally:
    """How often each answer met each gold label."""

    counts: Counter[tuple[Answer, GoldLabel]] = field(default_factory=Counter)

    def meaning(self, gold: GoldLabel) -> GoldLabel:
        """In a file of YES, NO and UNKNOWN, NO is a contradiction."""
        golds = {each for _, each in self.counts}
        three_way_no = "unknown" in golds and "contradiction" not in golds
        return "contradiction" if gold == "not_entailment" and three_way_no else gold

    def settled(self) -> Tally:
        """The same counts, with each gold label as its file means it."""
        return Tally(Counter({(a, self.meaning(gold)): n for (a, gold), n in self.counts.items()}))

    def scores(self) -> dict[str, Any]:
        """Accuracy in all and for each module, and the precision of the proofs."""
        total = self.counts.total()
        three_way = all(gold != "not_entailment" for _, gold in self.counts)
        modules = Counter[str]()
        for (answer, _), count in self.counts.items():
            modules[answer.module] += count
        return {
            "pairs": total,
            **self._accuracy(self.counts, three_way),
            "proofs": {
                "all": self._proofs("entailment", "contradiction"),
                "entailment": self._proofs("entailment"),
                "contradiction": self._proofs("contradiction"),
            },
            "modules": {
                module: {
                    "pairs": count,
                    "coverage": _share(count, total),
                    **self._accuracy([k for k in self.counts if k[0].module == module], three_way),
                }
                for module, count in modules.most_common()
            },
        }

    def _accuracy(
        self, keys: Iterable[tuple[Answer, GoldLabel]], three_way: bool
    ) -> dict[str, float | None]:
        total = two = three = 0
        for answer, gold in keys:
            count = self.counts[answer, gold]
            total += count
            two += count * ((answer.label == "entailment") == (gold == "entailment"))
            three += count * (answer.label == gold)
        return {
            "two_way": _share(two, total),
            "three_way": _share(three, total) if three_way else None,
        }

    def _proofs(self, *labels: str) -> dict[str, float | None]:
        proved = right = 0
        for (answer, gold), count in self.counts.items():
            if answer.proved and answer.label in labels:
                proved += count
                right += count * is_right(answer.label, gold)
        return {
            "pairs": proved,
            "coverage": _share(proved, self.counts.total()),
            "precision": _share(right, proved),
        }


def _share(part: int, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None
