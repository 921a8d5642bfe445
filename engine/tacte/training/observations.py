"""What each module makes of a labelled pair, before anything is trained."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from tacte.bridge.terms import Term
from tacte.deciding import ask_each, read_together
from tacte.errors import InputError
from tacte.estimates.skeleton_kernel import differences
from tacte.estimates.skeletons import skeletons
from tacte.evaluation.scores import Answer, Tally
from tacte.files import BadRow, Layout, pair_rows
from tacte.files.sources import name_of
from tacte.pairs import GoldLabel, Pair
from tacte.training.caching import CachingSession

_CHUNK = 128
Vector = dict[str, float]


@dataclass(frozen=True, slots=True)
class Observation:
    """Kinds and features are named as Prolog writes them."""

    gold: GoldLabel
    weight: float
    offers_unknown: bool
    """Whether the pair's file has the label unknown at all."""
    label: str
    """The finding of the rules."""
    kind: str
    features: Vector
    network: Vector
    """The features of the wording step, if it read the pair and left it open."""
    question: Sequence[str]
    """The premise and the claim that those features are of."""
    settled: Sequence[str] | None
    """The kind and the label, if the swap test settled the pair."""
    answers: dict[str, bool] = field(default_factory=dict)
    """Yes or no, from each of the paper's rule modules that covers the pair."""
    scores: dict[str, float] = field(default_factory=dict)
    """From each backup."""
    skeleton: Vector | None = None
    withheld_from: Sequence[str] = ()
    """The regressions that are not fitted to it. It still counts for the confidences."""
    source: str = ""
    """Its corpus, where the models are meant for pairs from yet another."""

    @property
    def entailed(self) -> bool:
        return self.gold == "entailment"

    def vector(self, model: str) -> Vector:
        """The features that the regression `linear` or `neural` weighs."""
        return self.network if model == "neural" else self.features


def labelled_pairs(path: Path, layout: Layout | None = None, date: str | None = None) -> list[Pair]:
    """The pairs of one file, with each label as that file means it. A bad row is an error."""
    pairs = []
    for row in pair_rows(path, layout, date=date, labelled=True):
        if isinstance(row, BadRow):
            raise InputError(f"{name_of(path)}: {row.error}")
        pairs.append(row)
    if not any(pair.label for pair in pairs):
        raise InputError(f"{name_of(path)} has no labelled pair")
    tally = Tally(Counter((Answer("", "", ""), pair.label) for pair in pairs if pair.label))
    meanings = {gold: tally.meaning(gold) for _, gold in tally.counts}
    return [replace(pair, label=meanings[pair.label]) for pair in pairs if pair.label]


def observe(
    session: CachingSession, pairs: Sequence[Pair], weight: float = 1.0, *, paper: bool = True
) -> Iterator[Observation]:
    """An observation for each pair of one file, which counts for `weight` pairs in training."""
    offers_unknown = any(pair.label == "unknown" for pair in pairs)
    for start in range(0, len(pairs), _CHUNK):
        chunk = pairs[start : start + _CHUNK]
        read = []
        for pair, outcome in zip(chunk, read_together(session, chunk), strict=True):
            if isinstance(outcome, InputError):
                raise InputError(f"pair {pair.id}: {outcome}")
            read.append(outcome)
        request = Term("observe", bool(session.settings.neural), paper)
        for pair, reply in zip(chunk, ask_each(session, read, request, session.score), strict=True):
            if isinstance(reply, InputError):
                raise InputError(f"pair {pair.id}: {reply}")
            assert pair.label is not None
            found = skeletons(*reply.pop("trees")) if paper else None
            skeleton = differences(found) if found else None
            yield Observation(pair.label, weight, offers_unknown, **reply, skeleton=skeleton)
