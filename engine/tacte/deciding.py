"""Decides pairs: Python reads them, Prolog votes, and a model scores those that Prolog hands it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, Any

from tacte.bridge.terms import Term, Value
from tacte.errors import InputError, SetupError, TacteError
from tacte.estimates.scoring import score_questions
from tacte.verdict import Verdict

if TYPE_CHECKING:
    from tacte.pairs import Pair
    from tacte.reading import Reading
    from tacte.session import Session

_CHUNK = 64
Scorer = Callable[[str, Sequence[Any], bool | str], list[Value]]


@dataclass(slots=True)
class ReadPair:
    """A pair with both its sides read."""

    pair: Pair
    text: Reading
    hypothesis: Reading

    def ask(self, session: Session, request: Term) -> Any:
        """Answer a `pair_request/4` while Prolog holds the two documents."""
        documents = Term("on_pair", self.text.term(), self.hypothesis.term(), request)
        return session.ask(documents, date=self.pair.date, topic=self.pair.topic)


def decide_many(session: Session, pairs: Iterable[Pair], explain: bool) -> Iterator[Verdict]:
    """A verdict for each pair, in order. A pair that cannot be decided raises its error."""
    for outcome in decide_each(session, pairs, explain):
        if isinstance(outcome, InputError):
            raise outcome
        yield outcome


def decide_each(
    session: Session, pairs: Iterable[Pair], explain: bool
) -> Iterator[Verdict | InputError]:
    """Like `decide_many`, but an error takes the place of its pair's verdict."""
    remaining = iter(pairs)
    while chunk := list(islice(remaining, _CHUNK)):
        yield from decide_read(session, read_together(session, chunk), explain)


def read_together(session: Session, pairs: Sequence[Pair]) -> list[ReadPair | InputError]:
    """Parse and tag the pairs together, each distinct text once."""
    texts = list(dict.fromkeys(side for pair in pairs for side in (pair.text, pair.hypothesis)))
    try:
        readings = dict(zip(texts, session.read_many(texts), strict=True))
    except InputError as error:
        if len(pairs) == 1:
            return [error]
        return [outcome for pair in pairs for outcome in read_together(session, [pair])]
    return [ReadPair(pair, readings[pair.text], readings[pair.hypothesis]) for pair in pairs]


def decide_read(
    session: Session,
    pairs: Sequence[ReadPair | InputError],
    explain: bool,
    score: Scorer = score_questions,
) -> list[Verdict | InputError]:
    """Vote on each pair, and again once the model that a vote waits for has scored it."""
    outcomes: dict[int, Verdict | InputError] = {}
    waiting: dict[int, tuple[ReadPair, list[Term]]] = {}
    for index, pair in enumerate(pairs):
        if isinstance(pair, InputError):
            outcomes[index] = pair
        else:
            waiting[index] = (pair, [])
    neural = bool(session.settings.neural)
    while waiting:
        questions: dict[str, dict[int, Any]] = {}
        for index, (pair, scores) in list(waiting.items()):
            try:
                reply = pair.ask(session, Term("vote", neural, scores, explain))
            except SetupError:
                raise
            except TacteError as error:  # Even a fault in a rule costs only its own pair.
                outcomes[index] = error if isinstance(error, InputError) else InputError(str(error))
                del waiting[index]
                continue
            if "wants" in reply:
                questions.setdefault(reply["wants"], {})[index] = reply["question"]
            else:
                outcomes[index] = Verdict.from_json(reply, id=pair.pair.id)
                del waiting[index]
        for module, asked in questions.items():
            answers = score(module, list(asked.values()), session.settings.neural)
            for index, answer in zip(asked, answers, strict=True):
                waiting[index][1].append(Term("score", module, answer))
    return [outcomes[index] for index in range(len(pairs))]
