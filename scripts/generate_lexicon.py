"""Writes WordNet's likely links to `ontology/generated/`.

Needs nltk with the corpora `wordnet` (3.0) and `names`.
"""

import json
from collections.abc import Iterator

from generation import fields, nouns, verbs
from generation.facts import write_module
from generation.senses import (
    ADJECTIVE,
    ADVERB,
    NOUN,
    VERB,
    Lemma,
    frequency,
    lemmas,
    likely_links,
    name_of,
    words,
)
from nltk.corpus import names

from tacte.paths import ONTOLOGY

FOLDER = ONTOLOGY / "generated"
MODIFIERS = {"adj": ADJECTIVE, "adv": ADVERB}


def modifier_rows() -> Iterator[tuple[str, str, list[str]]]:
    for name, pos in MODIFIERS.items():
        for word in words(pos):
            same = likely_links(word, pos, lambda lemma: lemma.synset().lemmas(), 0.5, 0.35)
            yield word, name, [other for other in same if other != word]


def pertainym_rows() -> Iterator[tuple[str, str]]:
    def pertainyms(lemma: Lemma) -> list[Lemma]:
        return [noun for noun in lemma.pertainyms() if noun.synset().pos() == NOUN]

    for word in words(ADJECTIVE):
        for noun in likely_links(word, ADJECTIVE, pertainyms, 0.4, 0.2):
            if noun != word:
                yield word, noun


def negated_adjective_rows() -> Iterator[tuple[str, str]]:
    """Only antonyms built with a negative prefix exclude each other for sure."""
    prefixes = ("un", "in", "im", "il", "ir", "non", "non-", "dis")
    for word in words(ADJECTIVE):
        for other in likely_links(word, ADJECTIVE, lambda lemma: lemma.antonyms(), 0.5, 0.4):
            if any(word == prefix + other for prefix in prefixes):
                yield word, other


def verbalization_rows() -> Iterator[tuple[str, str]]:
    for word in nouns.common_nouns():
        for lemma in lemmas(word, NOUN):
            yield from ((word, name_of(verb)) for verb in nouns.derived_verbs(lemma))


def given_name_rows() -> Iterator[tuple[str, str]]:
    male, female = (
        {name.strip().lower() for name in names.words(file)} for file in ("male.txt", "female.txt")
    )
    yield from ((name, "male") for name in male - female)
    yield from ((name, "female") for name in female - male)
    yield from ((name, "either") for name in female & male)


def write_prolog() -> None:
    wordnet = "WordNet 3.0 by scripts/generate_lexicon.py"
    write_module(
        FOLDER / "wordnet_nouns.pl",
        wordnet,
        {
            "wordnet_noun(?Noun, ?Class, ?Senses): Senses are synsets, each followed by its "
            "percentage, the likeliest first.": nouns.noun_rows(),
            "wordnet_hypernym(?Synset, ?Broader): One step up.": nouns.hypernym_rows(),
            "wordnet_event_noun(?Noun, ?Verb): Noun names the event.": nouns.event_noun_rows(),
            "wordnet_agent_noun(?Noun, ?Verb): Noun names the subject.": nouns.agent_noun_rows(),
            "wordnet_verbalization(?Noun, ?Verb): Derived, in any sense.": verbalization_rows(),
        },
    )
    write_module(
        FOLDER / "wordnet_verbs.pl",
        wordnet,
        {
            "wordnet_verb(?Verb): WordNet lists it.": ([verb] for verb in words(VERB)),
            "wordnet_verb_synonym(?Verb, ?Other): Other says the same.": verbs.synonym_rows(),
            "wordnet_verb_hypernym(?Verb, ?Broader): One step up.": verbs.hypernym_rows(),
            "wordnet_entailment(?Verb, ?Other): Its subject does both.": verbs.entailment_rows(),
            "wordnet_cause(?Verb, ?Effect): What its object does.": verbs.cause_rows(),
            "wordnet_any_entailment(?Verb, ?Other): In any sense.": verbs.any_entailment_rows(),
        },
    )
    write_module(
        FOLDER / "wordnet_modifiers.pl",
        wordnet,
        {
            "wordnet_modifier(?Word, ?Pos, ?Synonyms): An adjective or adverb.": modifier_rows(),
            "wordnet_pertainym(?Adjective, ?Noun): Of or about Noun.": pertainym_rows(),
            "wordnet_negated(?Adjective, ?Base): Not Base.": negated_adjective_rows(),
        },
    )
    write_module(
        FOLDER / "wordnet_fields.pl",
        wordnet,
        {
            "wordnet_noun_field(?Noun, ?Field): Its likeliest field.": fields.noun_field_rows(),
            "wordnet_verb_field(?Verb, ?Field): Its likeliest field.": fields.verb_field_rows(),
            "wordnet_adjective_field(?Adjective, ?Field): What it tells of.": (
                fields.adjective_field_rows()
            ),
            "wordnet_false_compound(?First, ?Noun): The two name what is no Noun.": (
                fields.false_compound_rows()
            ),
        },
    )
    write_module(
        FOLDER / "given_names.pl",
        "the Names Corpus by scripts/generate_lexicon.py",
        {"given_name(?Name, ?Gender): Gender is male, female or either.": given_name_rows()},
    )


def write_json() -> None:
    forms = verbs.noun_like_forms()
    content = {
        "verb_forms": forms,
        "verb_and_noun_counts": {
            verb: [frequency(verb, VERB), frequency(verb, NOUN)]
            for verb in words(VERB)
            if "_" not in verb
        },
    }
    text = json.dumps(content, sort_keys=True, separators=(",", ":"))
    (FOLDER / "words.json").write_text(text + "\n", encoding="ascii", newline="\n")


if __name__ == "__main__":
    write_prolog()
    write_json()
