"""Decides pairs: Python reads them, Prolog votes, and a model scores those that Prolog hands it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, Any

from tacte.bridge import runtime
from tacte.bridge.terms import Term, Value
from tacte.errors import InputError, SetupError, TacteError
from tacte.estimates.scoring import score_questions
from tacte.views.verdict import Verdict

if TYPE_CHECKING:
    from tacte.pairs import Pair
    from tacte.reading import Reading
    from tacte.session import Session

_CHUNK = 64
# So many pairs may wait in Prolog for their scores, which a model gives faster in a batch.
_WAITING = 32
Scorer = Callable[[str, Sequence[Any], bool | str], list[Value]]


@dataclass(slots=True)
class ReadPair:
    """A pair with both its sides read."""

    pair: Pair
    text: Reading
    hypothesis: Reading

    def request(self, request: Term) -> Term:
        """A `pair_request/4`, with the two documents that Prolog holds while it answers."""
        return Term("on_pair", self.text.term(), self.hypothesis.term(), request)

    def ask(self, session: Session, request: Term) -> Any:
        """Answer a request that needs no model."""
        return session.ask(self.request(request), date=self.pair.date, topic=self.pair.topic)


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
    """Vote on each pair."""
    request = Term("vote", bool(session.settings.neural), explain)
    read = [pair for pair in pairs if isinstance(pair, ReadPair)]
    replies = ask_each(session, read, request, score)
    outcomes: list[Verdict | InputError] = []
    for pair in pairs:
        if isinstance(pair, InputError):
            outcomes.append(pair)
        elif isinstance(reply := next(replies), InputError):
            outcomes.append(reply)
        else:
            outcomes.append(Verdict.from_json(reply, id=pair.pair.id))
    return outcomes


def ask_each(
    session: Session, pairs: Sequence[ReadPair], request: Term, score: Scorer
) -> Iterator[Any]:
    """The reply to a request on each pair, or its error, with the scores that Prolog asks for."""
    for start in range(0, len(pairs), _WAITING):
        yield from _ask_together(session, pairs[start : start + _WAITING], request, score)


def _ask_together(
    session: Session, pairs: Sequence[ReadPair], request: Term, score: Scorer
) -> list[Any]:
    replies: list[Any] = []
    try:
        for pair in pairs:
            replies.append(_attempt(session, pair, pair.request(request)))
        while waiting := _waiting(replies):
            module = replies[waiting[0]]["wants"]
            asking = [index for index in waiting if replies[index]["wants"] == module]
            questions = [replies[index]["question"] for index in asking]
            answers = score(module, questions, session.settings.neural)
            for index, answer in zip(asking, answers, strict=True):
                resume = Term("resume_pair", replies[index]["pair"], answer)
                replies[index] = _attempt(session, pairs[index], resume)
    finally:
        if waiting := _waiting(replies):
            runtime.tell(Term("drop_pairs", [replies[index]["pair"] for index in waiting]))
    return replies


def _waiting(replies: Sequence[Any]) -> list[int]:
    return [i for i, reply in enumerate(replies) if isinstance(reply, dict) and "wants" in reply]


def _attempt(session: Session, pair: ReadPair, request: Term) -> Any:
    try:
        return session.ask(request, date=pair.pair.date, topic=pair.pair.topic)
    except SetupError:
        raise
    except TacteError as error:  # Even a fault in a rule costs only its own pair.
        return error if isinstance(error, InputError) else InputError(str(error))
