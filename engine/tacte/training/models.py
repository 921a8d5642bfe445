"""Turns observations into the facts that the vote runs on."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from tacte.bridge.terms import Term, write
from tacte.errors import InputError
from tacte.evaluation.scores import is_right
from tacte.session import Session
from tacte.training.fitting import FOLDS, can_fit, fit_skeletons, fit_threshold
from tacte.training.observations import Observation
from tacte.training.tempering import tempered

_LEAST_PAIRS = 50
_PRIOR_PAIRS = 10
_TOLD_APART = ("contradiction", "unknown")
_LEAST_WEIGHT = 0.002
# A specialist aims at precision, so TS-M leaves this share of its pairs, the closest, to others.
_SKELETONS_LEFT = 0.3
# Chosen by cross-validation on the RTE training files.
_BACKUP_WEIGHTS = {"bow_bm": 1, "content_bm": 4, "tri_bm": 1}
# The linear model is the weaker, so it overrules a gap only on clear evidence. The wording
# step yields to one only on clear evidence.
_DEVIATIONS = {"linear": 1.0, "neural": -2.0}


@dataclass(slots=True)
class Models:
    """Facts in Prolog syntax, and each module's two-way accuracy on pairs held out from it."""

    facts: list[str] = field(default_factory=list)
    accuracies: dict[str, tuple[int, float]] = field(default_factory=dict)

    def rule_file(self, session: Session) -> str:
        """The facts, under the version of the features that this tacte computes."""
        version = session.ask(Term("model_format"))
        head = ["% Written by tacte train. Load it with --rules.", "", f"model_format({version})."]
        return "\n".join([*head, *self.facts, ""])

    def summary(self) -> str:
        """A table of the accuracies."""
        rows = [
            f"{m:<14}{count:>8,}{share:>10.1%}" for m, (count, share) in self.accuracies.items()
        ]
        return "\n".join([f"{'module':<14}{'pairs':>8}{'two-way':>10}", *rows])

    def rank(self, module: str, answers: Iterable[tuple[Observation, bool]]) -> None:
        """Records how often a module's yes or no was right, if it covered any pair."""
        if marks := [(each.weight, yes == each.entailed) for each, yes in answers]:
            accuracy = _smoothed(marks)
            self.accuracies[module] = (len(marks), accuracy)
            self.facts += ["", f"module_confidence({module}, {accuracy:.3f})."]


def check_size(pairs: int) -> None:
    """Refuse too few pairs before the work of reading them."""
    if pairs < _LEAST_PAIRS:
        raise InputError(f"training needs at least {_LEAST_PAIRS} labelled pairs, not {pairs}")


def train(seen: Sequence[Observation], seed: int, *, paper: bool = True) -> Models:
    """Fit all the models, or all but those of the profile `paper`."""
    unproved = [each for each in seen if each.label == "unknown" and each.kind != "unsafe"]
    if not can_fit(answers := [each.entailed for each in unproved]):
        raise InputError(
            f"training needs {FOLDS} entailments and {FOLDS} other pairs that the rules leave open;"
            f" there are {sum(answers)} and {len(answers) - sum(answers)}"
        )
    models = Models()
    models.facts += ["", *_finding_confidences([*seen, *_as_settled(seen)])]
    _train_estimate(models, "linear", unproved, seed)
    _train_estimate(models, "neural", [each for each in unproved if each.network], seed)
    if paper:
        train_paper(models, seen, seed)
    return models


def _as_settled(seen: Sequence[Observation]) -> Iterator[Observation]:
    """What the swap test settled, as findings of their own kinds."""
    for each in seen:
        if each.settled:
            yield replace(each, kind=each.settled[0], label=each.settled[1])


def _finding_confidences(seen: Sequence[Observation]) -> Iterator[str]:
    """A kind such as `proved(entailment,direct)` leans on the figure of `proved(entailment)`."""
    general = [replace(each, kind=_general(each.kind)) for each in seen]
    confidences = {kind: _precision(group) for kind, group in _by_kind(general).items()}
    for kind, group in _by_kind(seen).items():
        if kind not in confidences:
            weight = sum(each.weight for each in group)
            own = weight / (weight + _PRIOR_PAIRS)
            prior = confidences[_general(kind)]
            confidences[kind] = own * _precision(group, smoothing=0) + (1 - own) * prior
    for kind, confidence in sorted(confidences.items()):
        yield f"finding_confidence({kind}, {confidence:.3f})."


def _general(kind: str) -> str:
    return re.sub(r",.*\)", ")", kind)


def _precision(group: Sequence[Observation], smoothing: float = 1) -> float:
    if group[0].label != "unknown":
        return _smoothed(
            ((each.weight, is_right(each.label, each.gold)) for each in group), smoothing
        )
    # A two-way "no" may hide a contradiction as often as the three-way pairs show one.
    confidence = _smoothed(((each.weight, not each.entailed) for each in group), smoothing)
    if told := [each for each in group if each.offers_unknown and each.gold in _TOLD_APART]:
        confidence *= _smoothed(((each.weight, each.gold == "unknown") for each in told), smoothing)
    return confidence


def _train_estimate(models: Models, model: str, seen: Sequence[Observation], seed: int) -> None:
    seen = [each for each in seen if model not in each.withheld_from]
    if not can_fit([each.entailed for each in seen]):
        return
    heads = tempered(model, seen, seed)
    labels = heads.held_out_labels()
    models.rank(model, zip(seen, (label == "entailment" for label in labels), strict=True))
    models.facts.append(f"withdraw(gap_outranks(_, {model})).")
    stronger = _stronger_gaps(seen, labels, _DEVIATIONS[model])
    models.facts += [f"gap_outranks({kind}, {model})." for kind in stronger]
    models.facts.append(f"withdraw(feature_weight({model}, _, _, _)).")
    for feature, weight in sorted(heads.entailment.weights.items()):
        other = heads.contradiction.weights.get(feature, 0.0)
        models.facts.append(f"feature_weight({model}, {feature}, {weight:.3f}, {other:.3f}).")


def _stronger_gaps(seen: Sequence[Observation], labels: Sequence[str], margin: float) -> list[str]:
    """The kinds of gap on which the labels beat `unknown` by less than `margin` deviations."""
    lead: dict[str, float] = defaultdict(float)
    disputed: dict[str, float] = defaultdict(float)
    for each, label in zip(seen, labels, strict=True):
        gain = is_right(label, each.gold) - is_right("unknown", each.gold)
        lead[each.kind] += each.weight * gain
        disputed[each.kind] += each.weight * abs(gain)
    return [kind for kind in sorted(lead) if lead[kind] < margin * (disputed[kind] + 1) ** 0.5]


def train_paper(models: Models, seen: Sequence[Observation], seed: int) -> None:
    """Add the models of the profile `paper`."""
    for module in ("tac_m", "ne_m", "ne_m_partial"):
        models.rank(
            module, ((each, each.answers[module]) for each in seen if module in each.answers)
        )
    _train_backups(models, seen)
    covered = [each for each in seen if each.skeleton is not None]
    if can_fit([each.entailed for each in covered]):
        svm = fit_skeletons(covered, seed)
        margin = sorted(abs(svm.held_out))[int(_SKELETONS_LEFT * len(covered))]
        scores = zip(covered, svm.held_out.tolist(), strict=True)
        models.rank("ts_m", ((each, score > 0) for each, score in scores if abs(score) >= margin))
        models.facts.append(f"skeleton_margin({margin:.3f}).")
        models.facts.append("withdraw(skeleton_weight(_, _)).")
        models.facts += [
            f"skeleton_weight({write(difference)}, {weight:.3f})."
            for difference, weight in sorted(svm.weights.items())
            if abs(weight) >= _LEAST_WEIGHT
        ]


def _train_backups(models: Models, seen: Sequence[Observation]) -> None:
    leads = {}
    for module, weight in _BACKUP_WEIGHTS.items():
        threshold = fit_threshold(module, seen)
        leads[module] = weight * (np.array([each.scores[module] for each in seen]) - threshold)
        models.rank(module, zip(seen, leads[module] >= 0, strict=True))
        models.facts.append(f"backup_threshold({module}, {threshold:.2f}).")
        models.facts.append(f"backup_weight({module}, {weight}).")
    joined = {
        "backups": np.minimum(leads["bow_bm"], leads["tri_bm"]),
        "both_backups": leads["content_bm"] + leads["tri_bm"],
    }
    for module, lead in joined.items():
        models.rank(module, zip(seen, lead >= 0, strict=True))


def _by_kind(seen: Iterable[Observation]) -> dict[str, list[Observation]]:
    groups: dict[str, list[Observation]] = defaultdict(list)
    for each in seen:
        groups[each.kind].append(each)
    return dict(sorted(groups.items()))


def _smoothed(marks: Iterable[tuple[float, bool]], added: float = 1) -> float:
    """The weighted share of right answers, with so many right and wrong ones added."""
    right, total = added, 2 * added
    for weight, is_true in marks:
        right += weight * is_true
        total += weight
    return right / total
