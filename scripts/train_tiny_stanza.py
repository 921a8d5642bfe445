"""Trains a toy English pipeline for Stanza, so that `--parser stanza:FOLDER` can be tested offline.

    python scripts/train_tiny_stanza.py FOLDER

It knows only the sentence patterns below. Needs the extra `stanza`.
"""

from __future__ import annotations

import argparse
import json
import random
import tempfile
from pathlib import Path

from stanza.models import lemmatizer, mwt_expander, ner_tagger, parser, tagger, tokenizer
from stanza.utils.datasets import prepare_tokenizer_data

FILLERS = {
    "GIVEN": ["Ada", "Tom", "Ines", "Karl"],
    "FAMILY": ["Reyes", "Okafor", "Varga", "Stenn"],
    "TOWN": ["Porto", "Cork", "Lyon", "Oslo"],
    "YEAR": ["1901", "1950", "1983", "2004", "2019"],
    "THING": ["mill", "farm", "bank", "ship"],
    "PAST": ["bought=buy", "sold=sell", "built=build"],
    "BASE": ["buy", "sell", "build"],
}
ENTITIES = {"GIVEN": "B-PERSON", "FAMILY": "E-PERSON", "TOWN": "S-GPE", "YEAR": "S-DATE"}
# A word is FORM[=LEMMA]/UPOS/XPOS/HEAD/RELATION.
PATTERNS = [
    "GIVEN/PROPN/NNP/3/nsubj FAMILY/PROPN/NNP/1/flat PAST/VERB/VBD/0/root the/DET/DT/5/det "
    "THING/NOUN/NN/3/obj in/ADP/IN/7/case YEAR/NUM/CD/3/obl ./PUNCT/./3/punct",
    "GIVEN/PROPN/NNP/3/nsubj FAMILY/PROPN/NNP/1/flat PAST/VERB/VBD/0/root the/DET/DT/5/det "
    "THING/NOUN/NN/3/obj ./PUNCT/./3/punct",
    "GIVEN/PROPN/NNP/5/nsubj FAMILY/PROPN/NNP/1/flat did=do/AUX/VBD/5/aux n't=not/PART/RB/5/advmod "
    "BASE/VERB/VB/0/root the/DET/DT/7/det THING/NOUN/NN/5/obj ./PUNCT/./5/punct",
    "The=the/DET/DT/2/det THING/NOUN/NN/5/nsubj is=be/AUX/VBZ/5/cop in/ADP/IN/5/case "
    "TOWN/PROPN/NNP/0/root ./PUNCT/./5/punct",
]
SMALL_NETWORK = "--hidden_dim 48 --char_hidden_dim 24 --char_emb_dim 16 --word_emb_dim 24"
SHORT_TRAINING = "--max_steps 200 --eval_interval 100 --no_pretrain --dropout 0.1 --word_dropout 0"


def write_corpus(folder: Path) -> None:
    """The same sentences as CoNLL-U, as plain text and as the recognizer's JSON."""
    choose = random.Random(0).choice
    blocks, texts, entities = [], [], []
    for pattern in PATTERNS * 40:
        lines, text, tagged = [], "", []
        for number, word in enumerate(pattern.split(), 1):
            slot, upos, xpos, head, relation = word.split("/")
            form, _, lemma = choose(FILLERS.get(slot, [slot])).partition("=")
            if form == "did":
                lines.append(f"{number}-{number + 1}\tdidn't" + "\t_" * 8)
            columns = [number, form, lemma or form, upos, xpos, "_", head, relation, "_", "_"]
            lines.append("\t".join(map(str, columns)))
            text += form if form in (".", "n't") else f" {form}"
            tagged.append({"text": form, "ner": ENTITIES.get(slot, "O")})
        blocks.append("\n".join([f"# text ={text}", *lines, "", ""]))
        texts.append(text.strip())
        entities.append(tagged)
    (folder / "trees.conllu").write_text("".join(blocks), encoding="utf-8")
    (folder / "text.txt").write_text("\n\n".join(texts) + "\n\n", encoding="utf-8")
    (folder / "names.json").write_text(json.dumps(entities), encoding="utf-8")


def train(corpus: Path, models: Path) -> None:
    """Train each processor into the layout of a downloaded English package."""
    trees, text, names = (str(corpus / name) for name in ("trees.conllu", "text.txt", "names.json"))
    labels, tokens, output = (str(corpus / name) for name in ("labels", "mwt.json", "out.conllu"))
    prepare_tokenizer_data.main([text, trees, "-o", labels, "-m", tokens])
    on_trees = ["--train_file", trees, "--eval_file", trees, "--output_file", output]
    network = f"{SMALL_NETWORK} {SHORT_TRAINING}".split()
    biaffine = ["--deep_biaff_hidden_dim", "32", "--num_layers", "1", "--word_cutoff", "1"]
    tokenizing = [
        *("--txt_file", text, "--label_file", labels, "--mwt_json_file", tokens),
        *("--dev_txt_file", text, "--dev_label_file", labels, "--dev_conll_gold", trees),
        *("--conll_file", output, "--steps", "300", "--eval_steps", "100", "--lang", "en"),
    ]
    parsing = ["--optim", "adam", "--lr", "0.01", "--no_second_optim", "--no_checkpoint"]
    jobs = {
        "tokenize": (tokenizer, tokenizing),
        "mwt": (mwt_expander, [*on_trees, "--gold_file", trees, "--dict_only"]),
        "pos": (tagger, [*on_trees, *network, *biaffine, "--batch_size", "32", "--lr", "0.01"]),
        "lemma": (lemmatizer, [*on_trees, "--dict_only"]),
        "depparse": (parser, [*on_trees, *network, *biaffine, *parsing, "--batch_size", "250"]),
        "ner": (ner_tagger, ["--train_file", names, "--eval_file", names, *network]),
    }
    for processor, (trainer, options) in jobs.items():
        folder = models / "en" / processor
        folder.mkdir(parents=True, exist_ok=True)
        saving = ["--save_dir", str(folder), "--save_name", "tiny.pt", "--shorthand", "en_tiny"]
        trainer.main([*options, *saving])
    english = {
        "lang_name": "English",
        "packages": {"default": dict.fromkeys(jobs, "tiny")},
        **{processor: {"tiny": {}} for processor in jobs},
    }
    (models / "resources.json").write_text(json.dumps({"en": english}), encoding="utf-8")


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("folder", type=Path)
    models = arguments.parse_args().folder
    with tempfile.TemporaryDirectory() as corpus:
        write_corpus(Path(corpus))
        train(Path(corpus), models)


if __name__ == "__main__":
    main()
