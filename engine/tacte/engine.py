"""The Python interface. Each method hands its work to the module of that feature."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tacte.bridge.terms import Value
from tacte.dates import DateLike, iso_date
from tacte.pairs import Pair, PairLike, as_pair
from tacte.rule_files import Source
from tacte.session import Session
from tacte.settings import Settings, read_rules
from tacte.timeline import Timeline, build_timeline
from tacte.views.verdict import Verdict

if TYPE_CHECKING:
    from tacte.files import BadRow
    from tacte.tagging.result import Tags
    from tacte.tagging.tagger import Only
    from tacte.verification import Report


class Engine:
    """Decides pairs under one set of rules. Make it once; any thread may then call it.

    Args:
        rules: Prolog files that add or withdraw facts and rules, for this engine alone.
        profile: `default`, or `paper` for the published system.
        parser: `spacy`, `spacy:MODEL`, `stanza` or `stanza:FOLDER`.
        neural: the NLI model that judges wording: true, another model's name, or false for none.
        estimates: when false, whatever is not proved is `unknown`.
        strict: prove nothing that needs an assumption.
    """

    def __init__(
        self,
        rules: Source | Iterable[Source] = (),
        *,
        profile: str = "default",
        parser: str | None = None,
        neural: bool | str = True,
        estimates: bool = True,
        strict: bool = False,
    ) -> None:
        settings = Settings(read_rules(rules), profile, parser, neural, estimates, strict)
        self.session = Session(settings)

    def check(
        self, text: Any, hypothesis: Any, *, date: DateLike = None, topic: str | None = None
    ) -> Verdict:
        """Whether the text entails the hypothesis, with the proof.

        Each side is a string, or a spaCy `Doc` or Stanza `Document` whose trees are then used.
        `date` is when both were written, and `topic` is what an unresolved "he" stands for.
        """
        (verdict,) = self.check_many([Pair(text, hypothesis, date=iso_date(date), topic=topic)])
        return verdict

    def check_many(self, pairs: Iterable[PairLike], *, explain: bool = True) -> list[Verdict]:
        """A verdict for each pair, in order; much faster than `check` in a loop.

        A pair is `(text, hypothesis)`, a `Pair`, or a mapping with the fields of one.
        `explain=False` saves the time of wording the proofs.
        """
        return list(self.check_stream(pairs, explain=explain))

    def check_stream(self, pairs: Iterable[PairLike], *, explain: bool = True) -> Iterator[Verdict]:
        """Like `check_many`, but lazily, so that any number of pairs fits in memory."""
        from tacte.deciding import decide_many

        return decide_many(self.session, map(as_pair, pairs), explain)

    def verify(
        self,
        source: str | Sequence[str] | Mapping[str, str],
        claims: str | Iterable[str],
        *,
        date: DateLike = None,
        topic: str | None = None,
    ) -> Report:
        """A verdict on each claim, with the source's sentences as its evidence.

        `source` is a document, a list of chunks, or several documents by their names. `claims` is
        a list, or one text whose sentences are the claims.
        """
        from tacte.verification import verify

        return verify(self.session, source, claims, iso_date(date), topic)

    def verify_many(
        self, rows: Iterable[Mapping[str, Any]], *, workers: int = 1
    ) -> list[Report | BadRow]:
        """A report for each row of `source` and `claims`, with perhaps `id`, `date` and `topic`.

        A row that cannot be checked gives a `BadRow`, which has its `id` and the `error`.
        """
        from tacte.verification.many import verify_many

        return verify_many(self.session, rows, workers)

    def timeline(self, text: str, *, date: DateLike = None, topic: str | None = None) -> Timeline:
        """The events of a document in order, and the dates in it that cannot all be right."""
        return build_timeline(self.session, text, iso_date(date), topic)

    def tag(
        self,
        text: str,
        *,
        date: DateLike = None,
        only: Only = None,
        event_model: Path | None = None,
    ) -> Tags:
        """The time expressions and events of a text. `only` is `times` or `events`."""
        from tacte.tagging.tagger import tag_text

        return tag_text(self.session, text, iso_date(date), only, event_model)

    def query(
        self,
        goal: str,
        /,
        *,
        limit: int | None = None,
        date: DateLike = None,
        topic: str | None = None,
        **values: Value,
    ) -> list[dict[str, Any]]:
        """A dict of variables for each answer to a query of the Prolog prompt; `[]` means false.

        The goal is code. Pass text that is not yours as the value of a variable:
        `engine.query("located_in(Town, Place)", Town=name)`. A compound term comes back as a
        `Compound`.
        """
        from tacte.repl.queries import query

        return query(self.session, goal, values, limit=limit, date=iso_date(date), topic=topic)
