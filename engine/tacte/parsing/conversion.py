"""Converts the ClearNLP trees of spaCy's English models to Universal Dependencies."""

from __future__ import annotations

from tacte.parsing.tree import NOMINALS, SUBJECTS, Node, Sentence, root_of

_RENAMED = {
    "ROOT": "root",
    "auxpass": "aux:pass",
    "csubjpass": "csubj:pass",
    "dative": "iobj",
    "dobj": "obj",
    "intj": "discourse",
    "meta": "dep",
    "neg": "advmod",
    "nmod": "compound",
    "nsubjpass": "nsubj:pass",
    "oprd": "xcomp",
    "poss": "nmod:poss",
    "preconj": "cc:preconj",
    "predet": "det:predet",
    "prt": "compound:prt",
    "quantmod": "advmod",
    "relcl": "acl:relcl",
}
# The second word of each only completes the first.
_FIXED = frozenset(
    tuple(pair.split("_"))
    for pair in [
        "according_to",
        "ahead_of",
        "along_with",
        "apart_from",
        "as_of",
        "as_to",
        "because_of",
        "contrary_to",
        "due_to",
        "instead_of",
        "next_to",
        "out_of",
        "owing_to",
        "prior_to",
        "rather_than",
        "regardless_of",
        "such_as",
        "thanks_to",
        "up_to",
    ]
)
_CONJUNCTIONS = {("as", "well", "as")}


def convert(sentence: Sentence) -> None:
    """Rewrite the tree in place, so that content words head their phrases."""
    for node in sentence:
        _relabel(node)
    for node in reversed(root_of(sentence).subtree()):
        if node.xpos == "$":
            _promote_currency(node)
        elif node.dependent("pobj", "pcomp") or node.relation in ("prep", "agent"):
            _promote_object(node)
    for node in sentence:
        if node.relation in ("prep", "agent", "pobj", "pcomp", "npadvmod"):
            node.relation = _modifier_relation(node)
        elif node.lower == "than" and node.relation == "advmod":
            _join_bound(node)
        elif node.relation == "ccomp":
            _split_small_clause(node)
    _flatten_coordination(sentence)
    for node in reversed(root_of(sentence).subtree()):
        if node.lemma == "be" and node.relation not in ("aux", "aux:pass"):
            _promote_predicate(node)
    for node in sentence:
        if node.relation in ("acomp", "attr"):
            node.relation = "xcomp"
        elif node.relation == "cc":
            _move_to_next_conjunct(node)
    for words in zip(sentence, sentence[1:], sentence[2:], strict=False):
        if words[2].relation == "cc" and tuple(word.lower for word in words) in _CONJUNCTIONS:
            _unite_conjunction(*words)


def _relabel(node: Node) -> None:
    if node.relation == "aux" and node.xpos == "TO":
        node.relation = "mark"
    elif node.relation == "relcl" and any(aux.xpos == "TO" for aux in node.children):
        node.relation = "acl"
    elif node.relation in ("advmod", "advcl") and _opens_a_preposition(node):
        node.relation = "prep"
    else:
        node.relation = _RENAMED.get(node.relation, node.relation)


def _opens_a_preposition(word: Node) -> bool:
    return word.upos in ("ADJ", "ADV") and any(
        (word.lower, second.lower) in _FIXED for second in word.dependents("prep")
    )


def _promote_currency(sign: Node) -> None:
    amount = sign.head
    if amount is not None and amount.upos == "NUM" and sign.relation in ("advmod", "compound"):
        sign.replace(amount, "nummod", keep=amount.dependents("compound", "advmod", "amod"))


def _complements(preposition: Node) -> list[Node]:
    # "Out of town" and "in and around town" have their object under the second preposition.
    inner = [each for each in preposition.dependents("prep", "conj") if each.dependent("case")]
    clauses = [each for each in preposition.dependents("prep") if each.dependent("mark")]
    adjectives = [each for each in preposition.dependents("amod") if each.start > preposition.start]
    return preposition.dependents("pobj", "pcomp") or inner or clauses or adjectives


def _promote_object(preposition: Node) -> None:
    """Make the object of a preposition the head of its phrase."""
    complements = _complements(preposition)
    if not complements:
        return
    complement = next((each for each in complements if each.upos != "ADP"), complements[0])
    if (preposition.lower, complement.lower) in _FIXED:  # Its object is missing.
        complement.relation = "fixed"
        return
    is_clause = complement.upos in ("VERB", "AUX") and (
        complement.relation == "pcomp" or complement.dependent("mark") is not None
    )
    inner = [
        marker
        for marker in complement.dependents("case", "mark") + preposition.dependents("pcomp")
        if (preposition.lower, marker.lower) in _FIXED
    ]
    # "from 1990 to 1995" is two phrases, side by side.
    if preposition.head is not None and preposition.relation == "prep":
        for later in preposition.dependents("prep"):
            if later is not complement:
                later.attach(preposition.head)
    modifiers = [
        word
        for word in preposition.dependents("amod", "advmod")
        if (word.lower, preposition.lower) in _FIXED
    ]
    complement.replace(preposition, "mark" if is_clause else "case")
    for marker in inner:
        marker.attach(preposition, "fixed")
    for word in modifiers:
        word.relation = preposition.relation
        preposition.attach(word, "fixed")
    if complement.relation == "agent":
        complement.relation = "advcl" if is_clause else "obl:agent"
    elif complement.relation in ("iobj", "advmod"):
        complement.relation = "prep"


def _modifier_relation(node: Node) -> str:
    assert node.head is not None
    # "Most" is a noun in "most of the miners".
    is_argument = node.head.relation in (*SUBJECTS, "obj", "obl", "nmod", "prep", "appos")
    of_noun = node.head.upos in (*NOMINALS, "DET", "X") or (node.head.upos == "ADJ" and is_argument)
    if node.upos in ("VERB", "AUX") and not node.dependent("case"):
        return "acl" if of_noun else "advcl"
    base = "nmod" if of_noun else "obl"
    return f"{base}:unmarked" if node.relation == "npadvmod" else base


def _join_bound(than: Node) -> None:
    """In "more than ten", the two words are one modifier of the number."""
    for word in than.head.dependents("amod", "advmod") if than.head else ():
        if word.end + 1 == than.start:
            word.relation = "advmod"
            than.attach(word, "fixed")


def _split_small_clause(clause: Node) -> None:
    """In "made it safe" and "wanted her to stay", the noun is the first verb's object."""
    verb, subject = clause.head, clause.dependent("nsubj", "nsubj:pass")
    if verb is None or subject is None or subject.start < verb.start or verb.upos != "VERB":
        return
    markers = [marker.lower for marker in clause.dependents("mark")]
    verbless = clause.upos in ("ADJ", "NOUN", "PROPN")
    bare = clause.xpos == "VB" and not clause.dependent("aux")
    if verb.dependent("obj") or markers not in ([], ["to"]):
        return
    if markers or verbless or (bare and verb.lemma in ("help", "let", "make", "have", "see")):
        subject.attach(verb, "obj")
        clause.relation = "xcomp"


def _flatten_coordination(sentence: Sentence) -> None:
    """ClearNLP hangs each conjunct from the one before it."""
    for node in sentence:
        previous = node.head
        if previous is None or previous.head is None or previous.relation != "conj":
            continue
        alike = _is_verbal(previous) == _is_verbal(previous.head)
        if node.relation == "cc" or (node.relation == "conj" and alike):
            node.attach(previous.head)


def _is_verbal(node: Node) -> bool:
    return node.upos in ("VERB", "AUX")


def _promote_predicate(be: Node) -> None:
    """Make the complement of "be" the head of its clause."""
    complements = be.dependents("attr", "acomp")
    if be.dependent("expl"):
        be.upos = "VERB"
        for complement in complements:
            complement.relation = "nsubj" if complement.relation == "attr" else "xcomp"
        return
    if not complements and not be.dependent("ccomp", "xcomp"):
        later = [each for each in be.dependents("obl", "obl:tmod") if each.start > be.start]
        adverbs = [
            each
            for each in be.dependents("advmod")
            if each.start > be.start and each.lemma != "not"
        ]
        complements = later[:1] or adverbs[-1:]
    if not complements:
        be.upos = "VERB"
        return
    if len(complements) > 1 and not be.dependent(*SUBJECTS):
        complements.pop(0).relation = "nsubj"
    complements[0].replace(be, "cop")
    be.upos = "AUX"


def _move_to_next_conjunct(conjunction: Node) -> None:
    if conjunction.head is not None:
        for conjunct in conjunction.head.dependents("conj"):
            if conjunct.start > conjunction.start:
                conjunction.attach(conjunct)
                return


def _unite_conjunction(first: Node, middle: Node, last: Node) -> None:
    """ClearNLP heads a conjunction of several words with its last, and UD with its first."""
    if last.head is not None and not first.children:
        first.attach(last.head, "cc")
        first.upos = "CCONJ"
        if not middle.children:
            middle.attach(first, "fixed")
        last.attach(first, "fixed")
