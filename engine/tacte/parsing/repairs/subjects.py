"""Repairs of a subject: what belongs to it, and what was taken for something else."""

from __future__ import annotations

from tacte.parsing.repairs.sites import tried_at, tried_everywhere
from tacte.parsing.tree import AUXILIARIES, NOMINALS, SUBJECTS, Node, Sentence, is_time, span_head
from tacte.parsing.words import word_set

_PLACING = word_set("in on at")
_BOUNDS = word_set("over under above below")
_SITED_THINGS = word_set(
    """apartment flat house home cottage office room shop store branch factory plant warehouse farm
    building hotel restaurant school clinic hospital church museum depot site property unit"""
)


@tried_at(relation="conj")
def subject_before_copula(_: Sentence, noun: Node) -> None:
    """In "Ada is the landlord and Tom is the tenant", Ada is not Tom."""
    link, first = noun.dependent("cc"), noun.head
    if noun.upos not in NOMINALS or noun.dependent("cop"):
        return
    if not (link and first and first.dependent("cop")):
        return
    for second in first.dependents("conj"):
        copula = second.dependent("cop")
        if copula and copula.start == noun.end + 1 and not second.dependent("cc", *SUBJECTS):
            noun.attach(second, "nsubj")
            link.attach(second)


@tried_at(xpos="VBZ")
def subject_as_modifier(_: Sentence, verb: Node) -> None:
    """In "the patient reports nausea", the article is the patient's."""
    article, noun = verb.dependent("det"), verb.dependent("amod", "compound")
    if article and noun and noun.upos == "NOUN" and not verb.dependent(*SUBJECTS):
        noun.relation = "nsubj"
        article.attach(noun)


@tried_at(relation="obl")
def place_of_subject(sentence: Sentence, place: Node) -> None:
    """In "her flat, on the third floor, was flooded", it is the flat that is there."""
    verb, marker = place.head, place.dependent("case")
    if not verb or not marker or marker.lower not in _PLACING:
        return
    subject = verb.dependent("nsubj", "nsubj:pass")
    if not subject or subject.lemma not in _SITED_THINGS or place.start > verb.start:
        return
    before = sentence[max(sentence.index(marker) - 2, 0) : sentence.index(marker)]
    is_site = place.upos == "PROPN" or place.lemma in ("floor", "street", "road", "edge", "coast")
    if before[:1] == [subject] and before[-1].form == "," and is_site and not is_time(place):
        place.attach(subject, "nmod")


@tried_at(xpos="$")
def bound_as_object(_: Sentence, amount: Node) -> None:
    """In "orders over £50", the orders do nothing to the sum."""
    if amount.relation != "obj" or not amount.head:
        return
    bounds = [word for word in amount.subtree() if word.lower in _BOUNDS]
    if amount.head.upos == "NOUN" and bounds and bounds[0].start == amount.head.end + 1:
        amount.relation, bounds[0].upos = "nmod", "ADP"
        bounds[0].attach(amount, "case")


@tried_at(xpos="WRB")
def marker_of_later_conjunct(_: Sentence, marker: Node) -> None:
    """In "whenever it is repaired or replaced", the word opens the whole clause."""
    later = marker.head
    first = later.head if later and later.relation == "conj" else None
    if first and marker.start < first.start and first.relation == "advcl":
        marker.attach(first)


@tried_at(lower=("all", "both"))
def all_of_owner(_: Sentence, word: Node) -> None:
    """In "all the firm's shops", it is the shops that are all."""
    owner = word.head if "det" in word.relation else None
    if owner and owner.head and owner.relation == "nmod:poss" and owner.xpos in ("NN", "NNP"):
        word.attach(owner.head)


@tried_at(upos=("ADJ", "ADV", "NOUN"))
def place_as_predicate(sentence: Sentence, remark: Node) -> None:
    """In "the depot is in Lisbon, close to the port", "in Lisbon" is what the depot is."""
    copula = remark.dependent("cop")
    place = remark.dependent("obl", "nmod") if copula else None
    marker = place.dependent("case") if place else None
    if not (copula and place and marker) or marker.lower != "in" or is_time(place):
        return
    own = place.subtree()
    later = [word for word in sentence if place.start < word.start < remark.start]
    is_set_off = any(word.form == "," for word in later)
    is_named = any(word.upos == "PROPN" for word in own if word.start <= place.start)
    goes_on = remark.upos == "NOUN" or any(p.start > remark.start for p in remark.dependents("obl"))
    if marker.start == copula.end + 1 and is_set_off and is_named and goes_on:
        kept = [word for word in remark.children if word.start > place.start]
        kept = [word for word in kept if word.relation not in ("conj", "advcl", "parataxis")]
        place.replace(remark, "parataxis", kept)


@tried_everywhere
def cleft(sentence: Sentence, focus: Node) -> None:
    """In "it was Ada, not Tom, who signed", Ada signed."""
    it, be = focus.dependent("nsubj"), focus.dependent("cop")
    if not (it and be and it.lower == "it") or focus.head or focus.dependent("case"):
        return
    words = sentence[sentence.index(focus) + 1 :]
    forms = [word.lower for word in words]
    if forms[:2] != [",", "not"] or "," not in forms[2:]:
        return
    close = forms.index(",", 2)
    relative = words[close + 1] if forms[close + 1 : close + 2] in (["who"], ["that"]) else None
    if close == 2 or not relative or relative.relation not in SUBJECTS or not relative.head:
        return
    verb, rejected = relative.head, span_head(words[2:close])
    later = [word for word in focus.children if word.start > verb.start]
    verb.attach(None, "root")
    focus.attach(verb, relative.relation)
    rejected.attach(focus, "parataxis")
    words[1].attach(rejected, "advmod")
    for word in (it, be, relative):
        word.attach(verb, "expl")
    for word in later:
        word.attach(verb)


@tried_at(xpos="NN")
def second_subject_under_a_phrase(_: Sentence, noun: Node) -> None:
    """In "the train to Hull and the bus take an hour", the verb shows that there are two."""
    other = noun.head
    subject = other and other.head
    if not other or not subject or (noun.relation, other.relation) != ("conj", "nmod"):
        return
    verb = subject.head
    if not verb or subject.relation not in SUBJECTS or subject.xpos != "NN":
        return
    forms = [word.lower for word in (verb, *verb.dependents(*AUXILIARIES))]
    is_plural = forms == [verb.lemma] or not {"are", "were", "have"}.isdisjoint(forms[1:])
    if is_plural and noun.dependent("det") and other.upos == "PROPN":
        noun.attach(subject)


@tried_at(relation="dep")
def quantifier_under_names(sentence: Sentence, word: Node) -> None:
    """In "neither of the two, Ada and Tom, came", the subject is "neither"."""
    name, whole = word.head, word.dependent("nmod")
    if not name or not whole or name.relation not in SUBJECTS or word is not sentence[0]:
        return
    if whole.xpos == "NNS" and name.upos == "PROPN" and word.upos in ("DET", "PRON", "NUM"):
        word.attach(name.head, name.relation)
        name.attach(whole, "appos")
