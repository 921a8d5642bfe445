"""Cross-validates the event taggers over the documents of TimeML corpora.

Usage: python benchmarks/events.py TIMEBANK_FOLDER AQUAINT_FOLDER

Each fold is tagged by a model trained on the other folds of all the corpora. Evita's paper scores
on the corpus that its classes were counted in, so that figure is given too, as "seen".
"""

from __future__ import annotations

import argparse
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tacte.events.candidates import Candidates
from tacte.events.evita import class_key
from tacte.formats.sources import Source
from tacte.formats.timeml import AnnotatedText, read_timeml
from tacte.session import Session
from tacte.settings import Settings
from tacte.tagging.scoring import Scorer
from tacte.tagging.tagger import tag_many
from tacte.training.events import Example, examples, fit

FOLDS = 5
ATTRIBUTES = ("polarity", "aspect", "modality", "tense", "pos", "class")


class Text(NamedTuple):
    corpus: str
    gold: AnnotatedText
    source: Source
    examples: list[Example]


def read_corpora(folders: Sequence[Path], session: Session) -> list[Text]:
    texts = []
    for folder in folders:
        golds = [read_timeml(path) for path in sorted(folder.glob("*.tml"))]
        documents = session.parser.parse_many(gold.text for gold in golds)
        for gold, document in zip(golds, documents, strict=True):
            source = Source(None, gold.text, document=document)
            texts.append(Text(folder.name, gold, source, examples(document, gold)))
    return texts


def cross_validate(texts: list[Text], sessions: dict[str, Session]) -> dict[str, Scorer]:
    splits = [
        ("held out", [t for i, t in enumerate(texts) if i % FOLDS != fold], texts[fold::FOLDS])
        for fold in range(FOLDS)
    ]
    scorers: dict[str, Scorer] = defaultdict(Scorer)
    with tempfile.TemporaryDirectory() as folder:
        model = Path(folder) / "model.json"
        for split, training, scored in [*splits, ("seen", texts, texts)]:
            fitted = fit([row for text in training for row in text.examples])
            model.write_text(fitted.to_json(), encoding="utf-8")
            for name, session in sessions.items():
                tagged = tag_many(session, [text.source for text in scored], "events", model)
                for text, tags in zip(scored, tagged, strict=True):
                    scorers[f"{text.corpus} | {split} | {name}"].add(text.gold, [], tags.events)
    return scorers


def class_errors(texts: list[Text]) -> Counter[str]:
    """The held-out events that get a wrong class, by how the training folds class the word."""
    causes: Counter[str] = Counter()
    for fold in range(FOLDS):
        rows = [row for i, text in enumerate(texts) if i % FOLDS != fold for row in text.examples]
        model, seen = fit(rows), {(row.key, row.event_class) for row in rows}
        for text in texts[fold::FOLDS]:
            assert text.source.document is not None
            gold = {e.start: e.attributes.get("class", "").upper() for e in text.gold.events}
            for candidate, guess in model.recognize(Candidates(text.source.document)):
                key, right = class_key(candidate), gold.get(candidate.word.start, guess)
                if right == guess:
                    continue
                if key not in model.commonest_classes:
                    causes["the word is new"] += 1
                elif right == model.commonest_classes[key]:
                    causes["the context overrode the word's commonest class"] += 1
                else:
                    known = "a rarer" if (key, right) in seen else "a new"
                    causes[f"the class is {known} one for the word"] += 1
    return causes


def cost_beside_parsing(folder: Path, session: Session) -> float:
    """The CPU time of parsing and tagging times and events, over that of parsing alone."""
    texts = [read_timeml(path).text for path in sorted(folder.glob("*.tml"))]
    tag_many(session, [Source(None, "The models loaded on Monday, and are not counted.")])
    start = time.process_time()
    documents = list(session.parser.parse_many(texts))
    parsed = time.process_time()
    tag_many(session, [Source(None, document.text, document=document) for document in documents])
    return (time.process_time() - start) / (parsed - start)


def main() -> None:
    arguments = argparse.ArgumentParser(description="Cross-validate the event taggers.")
    arguments.add_argument("folders", nargs="+", type=Path, help="folders of .tml files")
    sessions = {"model": Session(), "Evita": Session(Settings(profile="paper"))}
    folders = arguments.parse_args().folders
    # First, because the parser remembers the texts that it has seen.
    cost = cost_beside_parsing(folders[0], sessions["model"])
    print(f"Tagging {folders[0].name} costs {cost:.2f} times the parse alone.")
    texts = read_corpora(folders, sessions["model"])
    print("| corpus | documents | tagger | P | R | F1 |", " | ".join(ATTRIBUTES), "|")
    for name, scorer in sorted(cross_validate(texts, sessions).items()):
        scores = scorer.scores()
        shares = [scores["events"][measure] for measure in ("precision", "recall", "f1")]
        shares += [scores[f"event {attribute}"]["accuracy"] for attribute in ATTRIBUTES]
        print(f"| {name} |", " | ".join(f"{100 * share:.1f}" for share in shares), "|")
    for cause, count in class_errors(texts).most_common():
        print(f"{count} errors of class: {cause}")


if __name__ == "__main__":
    main()
