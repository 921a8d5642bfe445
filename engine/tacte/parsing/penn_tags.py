"""The rules read tense and modality from Penn Treebank tags, which a user's trees may lack."""

from __future__ import annotations

from collections.abc import Sequence

from tacte.parsing.tree import SUBJECTS, Node, Sentence
from tacte.parsing.verb_forms import verb_reading
from tacte.parsing.words import word_set

_PENN = word_set(
    """CC CD DT EX FW IN JJ JJR JJS LS MD NN NNS NNP NNPS PDT POS PRP PRP$ RB RBR RBS RP SYM TO UH
    VB VBD VBG VBN VBP VBZ WDT WP WP$ WRB ADD AFX GW HYPH NFP XX _SP $ #"""
)
_MODALS = word_set("can ca could may might must shall sha should will wo would 'll ought")
_BY_FEATURES = {
    "ADJ": {"Degree=Cmp": "JJR", "Degree=Sup": "JJS", "": "JJ"},
    "ADV": {"Degree=Cmp": "RBR", "Degree=Sup": "RBS", "": "RB"},
    "NOUN": {"Number=Plur": "NNS", "": "NN"},
    "PROPN": {"Number=Plur": "NNPS", "": "NNP"},
    "PRON": {"PronType=Rel": "WP", "Poss=Yes": "PRP$", "": "PRP"},
    "VERB": {
        "Tense=Past|VerbForm=Part": "VBN",
        "VerbForm=Part": "VBG",
        "VerbForm=Ger": "VBG",
        "Tense=Past": "VBD",
        "Number=Sing|Person=3|Tense=Pres": "VBZ",
        "Tense=Pres": "VBP",
        "Mood=Imp": "VB",
        "VerbForm=Inf": "VB",
    },
    "ADP": {"": "IN"},
    "SCONJ": {"": "IN"},
    "CCONJ": {"": "CC"},
    "DET": {"": "DT"},
    "NUM": {"": "CD"},
    "PUNCT": {"": "."},
}


def ensure_penn_tags(sentence: Sentence, features: Sequence[str]) -> None:
    """One foreign tag shows another tag set, in which even those spelt like Penn's may differ."""
    is_penn = all(node.xpos in _PENN for node in sentence if node.xpos and node.form.isalpha())
    for node, own in zip(sentence, features, strict=True):
        if node.upos == "AUX" and node.lower.replace("’", "'") in _MODALS:
            node.xpos = "MD"
        elif not (is_penn and node.xpos):
            node.xpos = _tag(node, {"", *own.split("|")})


def _tag(node: Node, features: set[str]) -> str:
    if node.upos == "PART":
        return "TO" if node.lower == "to" else "POS" if node.relation == "case" else "RB"
    tags = _BY_FEATURES.get("VERB" if node.upos == "AUX" else node.upos, {"": "XX"})
    fitting = (tag for wanted, tag in tags.items() if features.issuperset(wanted.split("|")))
    return next(fitting, None) or _verb_tag(node)


def _verb_tag(verb: Node) -> str:
    """From its spelling and the auxiliary before it, where the features say too little."""
    clause = verb.head if verb.head and verb.upos == "AUX" else verb
    helpers = [node for node in clause.dependents("aux", "aux:pass") if node.start < verb.start]
    if verb.lower.endswith("ing") and verb.lower != verb.lemma:
        return "VBG"
    if helpers:
        return "VBN" if helpers[-1].lemma in ("be", "have", "get") else "VB"
    if verb.lower == verb.lemma and not clause.dependent(*SUBJECTS):
        return "VB"
    if verb.lemma == "be" or verb.lower == "has":
        return {"is": "VBZ", "has": "VBZ", "was": "VBD", "were": "VBD"}.get(verb.lower, "VBP")
    reading = verb_reading(verb.lower)
    return reading.tag if reading else "VBN"
