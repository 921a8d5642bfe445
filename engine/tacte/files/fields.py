"""What the columns, keys and labels of a file are called."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from tacte.dates import Order
from tacte.errors import InputError
from tacte.pairs import GoldLabel

# Of several names for an optional field, the earliest wins.
_NAMES = {
    "text": "text premise sentence1 sentencea evidence t text1 context passage",
    "hypothesis": "hypothesis sentence2 sentenceb claim h text2 statement",
    "id": "id pairid uid guid idx index",
    "date": "date referencedate dct",
    "label": "goldlabel label entailment entailmentjudgment entailmentlabel gold value",
    "topic": "topic",
    "source": "source sources context contexts retrievedcontexts chunks document documents doc "
    "article",
    "claims": "claims summary answer response output claim",
    "claim": "claim claims statement sentence hypothesis text summary",
    "consistent": "consistent faithful supported grounded",
}
_LABEL_SPELLINGS: dict[GoldLabel, str] = {
    "entailment": "entailment entails entailed entail e yes y true t supports supported support",
    "contradiction": "contradiction contradicts contradictory contradict c refutes refuted",
    "unknown": "unknown neutral notenoughinfo nei",
    "not_entailment": "notentailment noentailment nonentailment notentailed notsupported "
    "no false f",
}
_LABELS = {word: label for label, words in _LABEL_SPELLINGS.items() for word in words.split()}
_NO_VALUE = frozenset(["", "-", "na", "n/a", "#n/a", "nan", "nat", "null", "none"])


@dataclass(frozen=True, slots=True)
class Layout:
    """What a user says about a file that cannot be told from the file itself."""

    columns: Mapping[str, str] = field(default_factory=dict)
    """The file's own name for a field."""
    date_order: Order | None = None
    labels: Sequence[str] = ()
    """The meanings of the labels 0, 1 and so on."""

    def __post_init__(self) -> None:
        for name in self.columns.keys() - _NAMES.keys():
            raise InputError(f"there is no field {name!r}; the fields are {', '.join(_NAMES)}")
        n = "no" if "y" in map(_plain, self.labels) else "neutral"
        object.__setattr__(self, "labels", [n if _plain(x) == "n" else x for x in self.labels])
        for label in self.labels:
            if _plain(label) not in _LABELS:
                raise InputError(f"{label!r} is no label; use {', '.join(_LABEL_SPELLINGS)}")

    def candidates(self, names: Iterable[str], wanted: str) -> list[int]:
        """The places of the names that may stand for a field, likeliest first."""
        plain = [_plain(name) for name in names]
        if wanted in self.columns:
            accepted = [_plain(self.columns[wanted])]
        else:
            claimed = set(map(_plain, self.columns.values()))
            accepted = [name for name in _NAMES[wanted].split() if name not in claimed]
        return [place for name in accepted for place, own in enumerate(plain) if own == name]

    def locate(self, names: Sequence[str], required: Sequence[str]) -> dict[str, int]:
        """The place of each field among the names of a header or the keys of a row."""
        places = {}
        for wanted in _NAMES:
            found = self.candidates(names, wanted)
            needed = wanted in required or wanted in self.columns
            if needed and not found:
                raise InputError(
                    f"no {wanted} among {_listed(names)}; name it with --column {wanted}=NAME"
                )
            if needed and len(found) > 1:
                raise InputError(
                    f"the {wanted} may be any of {_listed([names[place] for place in found])}; "
                    f"choose with --column {wanted}=NAME"
                )
            if found:
                places[wanted] = found[0]
        return places

    def label(self, written: object) -> GoldLabel | None:
        """A gold label in any usual spelling; None where a row has none."""
        spelling = str(written).strip()
        if is_blank(written) or spelling in ("-1", "-1.0"):
            return None
        if number := re.fullmatch(r"([0-9])(\.0)?", spelling):
            if int(number[1]) >= len(self.labels):
                raise InputError(
                    f"the label {spelling} has no agreed meaning; give those of 0, 1 and so on, "
                    "as in --labels entailment,neutral,contradiction"
                )
            spelling = self.labels[int(number[1])]
        if _plain(spelling) == "n":
            raise InputError("the label n may mean neutral or no; spell it out")
        if _plain(spelling) not in _LABELS:
            raise InputError(
                f"cannot read the label {spelling[:40]!r}; use {', '.join(_LABEL_SPELLINGS)}"
            )
        return _LABELS[_plain(spelling)]


def is_blank(value: object) -> bool:
    """Whether an optional field is empty, in any of the ways that programs write that."""
    return str(value).strip().lower() in _NO_VALUE


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold())) or name.strip()


def _listed(names: Sequence[str]) -> str:
    return ", ".join(repr(name[:30]) for name in names[:12]) or "no fields"
