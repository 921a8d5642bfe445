"""Repairs of the words that give an order, a length, an age or a deadline."""

from __future__ import annotations

from tacte.parsing.repairs.sites import tried_at
from tacte.parsing.tree import (
    AUXILIARIES,
    SUBJECTS,
    Node,
    Sentence,
    is_predicate,
    is_time,
)
from tacte.parsing.words import TIME_NOUNS, word_set

_ORDERING = word_set("before after")
_AFTER_THEIR_NOUN = word_set("allowed permitted allotted specified dated")
_DEGREES = word_set("just only shortly soon long immediately directly well right")
_RACING_VERBS = word_set("finish come arrive cross")
_TOTALS = word_set("altogether overall")
_HANDING_VERBS = word_set("send hand turn put")
_ALLOWING_VERBS = word_set("give allow grant leave offer")
_BOUNDS = word_set("over under")
_OFFSETS = word_set("later earlier ago before after")
_BREAKS = word_set("break pause interruption stop gap rest")
_PARTICLES = word_set("in out on off")
_MEASURING_VERBS = word_set("take last")


def _order_marker(node: Node) -> str | None:
    return next((w.lower for w in node.dependents("case", "mark") if w.lower in _ORDERING), None)


def _word_before(sentence: Sentence, node: Node) -> Node | None:
    place = sentence.index(node)
    return sentence[place - 1] if place else None


@tried_at(relation="conj")
def second_order(_: Sentence, node: Node) -> None:
    """In "spoke after Ada but before Tom", both phrases are the verb's."""
    first, link = node.head, node.dependent("cc")
    if not (first and link):
        return
    own, other = _order_marker(node), _order_marker(first)
    if not own or link.lower == "or":
        return
    if other and own != other and first.relation in ("obl", "advcl"):
        node.attach(first.head, "advcl" if is_predicate(node) else "obl")
    elif node.dependent(*SUBJECTS) and any(map(_order_marker, first.dependents("obl", "advcl"))):
        node.relation = "advcl"


@tried_at(relation="conj")
def ahead_and_behind(_: Sentence, node: Node) -> None:
    """In "finished ahead of Ada but behind Tom", both phrases are the verb's."""
    is_behind = any(word.lower == "behind" for word in node.dependents("case"))
    if not (is_behind or node.lower == "ahead"):
        return
    verb = next(filter(is_predicate, node.ancestors()), None)
    link = node.dependent("cc")
    if verb and verb.lemma in _RACING_VERBS and link and link.lower != "or":
        node.attach(verb, "obl" if is_behind else "advmod")


@tried_at(lower=_ORDERING)
def degree_of_order(sentence: Sentence, marker: Node) -> None:
    """In "closed shortly after the flood", it is not the flood that came shortly."""
    anchor = marker.head
    if not (anchor and anchor.head and is_predicate(anchor.head)):
        return
    degree = _word_before(sentence, marker)
    is_adjunct = anchor.relation in ("obl", "advcl") and not is_time(anchor)
    if is_adjunct and degree and degree.lower in _DEGREES and degree.head in (anchor, marker):
        degree.attach(anchor.head, "advmod")


@tried_at(lower=_AFTER_THEIR_NOUN)
def participle_after_its_noun(sentence: Sentence, word: Node) -> None:
    """In "within the time allowed" and "paid the bill dated 3 May", it describes the noun."""
    if word.relation not in ("advcl", "xcomp", "ccomp"):
        return
    noun = _word_before(sentence, word)
    if not noun or noun.upos != "NOUN" or not word.head:
        return
    if noun.lower == "time" and noun.dependent("case") and word in noun.ancestors():
        for thing in word.dependents(*SUBJECTS):
            thing.attach(word.head, "obj")
        noun.attach(word.head, "obl")
    if noun.head is word.head and not word.dependent(*SUBJECTS):
        word.attach(noun, "acl")
        word.xpos = "VBN"


@tried_at(lower=_TOTALS)
def total_as_head(_: Sentence, total: Node) -> None:
    """In "for nine years altogether", the length is the verb's."""
    length = total.dependent("obl:npmod", "obl:unmarked")
    if length and total.head and is_time(length) and is_predicate(verb := total.head):
        length.attach(verb, "obl" if total.dependent("case") else "obj")
        for marker in total.dependents("case"):
            marker.attach(length)
        total.attach(verb, "advmod")


@tried_at(lower=_BOUNDS)
def bound_as_particle(_: Sentence, over: Node) -> None:
    """In "took over six years", nothing is taken over."""
    verb = over.head
    if over.relation != "compound:prt" or not verb:
        return
    length = verb.dependent("obj") if verb.lemma in _MEASURING_VERBS else None
    if length and length.upos == "NOUN" and is_time(length):
        over.attach(length.dependent("nummod") or length, "advmod")
        over.upos, over.xpos = "ADV", "RB"


@tried_at(xpos="CD")
def age_as_complement(sentence: Sentence, number: Node) -> None:
    """In "turned eighteen", the age is the object."""
    verb = number.head
    is_age = verb and verb.lemma == "turn" and not number.dependent("case")
    if is_age and _word_before(sentence, number) is verb:
        number.relation = "obj"


@tried_at(lower="work")
def work_as_verb(_: Sentence, word: Node) -> None:
    """In "Work on the dam began", the subject is a noun."""
    if word.xpos == "VB" and word.relation in ("nsubj", "nsubj:pass"):
        word.upos, word.xpos = "NOUN", "NN"
        for phrase in word.dependents("obl"):
            phrase.relation = "nmod"


@tried_at(lower="in")
def particle_as_preposition(sentence: Sentence, word: Node) -> None:
    """In "sent in her report", it is the report that is sent."""
    thing = word.head
    if word.relation != "case" or not (thing and thing.relation == "obl"):
        return
    verb = thing.head
    if not (verb and verb.lemma in _HANDING_VERBS and _word_before(sentence, word) is verb):
        return
    if thing.dependent("nmod:poss") and not verb.dependent("obj", "aux:pass", "nsubj:pass"):
        word.attach(verb, "compound:prt")
        thing.relation = "obj"


@tried_at(relation="conj")
def past_as_participle(_: Sentence, verb: Node) -> None:
    """In "left at ten and docked at six", nobody docks the ship."""
    first = verb.head
    if verb.xpos != "VBN" or not first or first.xpos != "VBD":
        return
    is_bare = not verb.dependent(*SUBJECTS, *AUXILIARIES, "obl:agent") and verb.dependent("cc")
    if is_bare and verb.lower.endswith("ed") and first.upos == "VERB":
        verb.xpos = "VBD"


@tried_at(relation=("obj", "obl"))
def offset_as_object(sentence: Sentence, length: Node) -> None:
    """In "sold the mill two years later" and "moved in two days later", the length is a time."""
    verb = length.head
    if length.lemma not in TIME_NOUNS or not verb:
        return
    place = sentence.index(length) + 1
    if place == len(sentence) or sentence[place].lower not in _OFFSETS:
        return
    thing = verb.dependent("iobj") if length.relation == "obj" else None
    marker = length.dependent("case") if sentence[place].lower not in _ORDERING else None
    if thing and verb.lemma not in _ALLOWING_VERBS:
        thing.relation = "nsubj:pass" if thing.start < verb.start else "obj"
        length.relation = "obl:tmod"
    elif marker and marker.lower in _PARTICLES and _word_before(sentence, marker) is verb:
        marker.attach(verb, "compound:prt")
        length.relation = "obl:tmod"


@tried_at(relation="nmod")
def dates_of_a_break(_: Sentence, phrase: Node) -> None:
    """In "ran without a break from May to June", the dates are the verb's."""
    pause = phrase.head
    if not (pause and pause.head) or pause.lemma not in _BREAKS:
        return
    marker = pause.dependent("case")
    if marker and marker.lower == "without" and is_time(phrase) and is_predicate(pause.head):
        phrase.attach(pause.head, "obl")
