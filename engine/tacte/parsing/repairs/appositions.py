"""Repairs of appositions, participles and relative clauses."""

from __future__ import annotations

from itertools import pairwise, takewhile

from tacte.numerals import numeral_at
from tacte.parsing.repairs.sites import tried_at, tried_everywhere
from tacte.parsing.tree import (
    AUXILIARIES,
    FINITE_TAGS,
    SUBJECTS,
    Node,
    Sentence,
    is_finite,
    is_predicate,
    is_time,
    position,
)
from tacte.parsing.words import word_set

_PAUSES = (",", ":", "-", "--")
_LOOSE = ("dep", "obl:unmarked", "nmod:unmarked")
_ARGUMENTS = ("nsubj", "nsubj:pass", "obj", *_LOOSE)
_TITLES = word_set(
    "founder chairman president owner director singer actor actress writer producer author"
)

_GIVING_VERBS = word_set(
    "award bring buy charge deny give grant hand lend offer owe pay promise sell send show"
)
_CALLS = word_set(
    """actually ah alas anyway hello hey hi hmm like no nope oh ok okay oops please right say so
    sorry sure thanks uh um well wow yeah yep yes"""
)
_OF_A_NAME = ("ADP", "DET", "PROPN")


def _before(sentence: Sentence, phrase: Node) -> list[Node]:
    """The words before the phrase, its own opening punctuation included."""
    start = min(word.start for word in phrase.subtree() if word.upos != "PUNCT" or word is phrase)
    return [word for word in sentence if word.start < start]


def _is_person(word: Node) -> bool:
    return word.upos == "PROPN" and word.entity.endswith("PERSON")


@tried_at(xpos=("VBD", "VBN"))
def stolen_subject(sentence: Sentence, participle: Node) -> None:
    """In "The mill, built in 1901, has a wheel", the subject is that of "has"."""
    subject = participle.dependent("nsubj", "nsubj:pass")
    if subject is None or subject.start > participle.start or subject.upos == "PRON":
        return
    opening = [word for word in sentence if word.start < participle.start and word.upos != "ADV"]
    if not opening or opening[-1].form != "," or participle.dependent("mark"):
        return
    later = [word for word in sentence if word.start > participle.start and word.upos != "ADV"]
    verbs = (word for mark, word in pairwise(later) if mark.form == ",")
    finite = next((word for word in verbs if word.xpos in FINITE_TAGS), None)
    main = finite and _clause_of(finite, participle)
    if finite is None or main is None or main.dependent(*SUBJECTS) or main.relation == "acl":
        return
    if participle in main.ancestors():
        is_listed = any(
            each.dependent("cc") and not each.dependent(*SUBJECTS)
            for each in participle.dependents("conj")
        )
        is_active = participle.dependent("aux:pass") or is_listed
        if main.relation == "conj" and finite.upos != "AUX" and is_active:
            return  # "She was born in Cork, studied law and ..."
        main.attach(participle.head, participle.relation)
    elif main.head is participle.head and main.relation == "dep":
        main.relation = participle.relation
    elif participle.head is not main:
        return
    if finite.head is participle:
        finite.attach(main, "cop")
    for child in list(participle.children):
        if child.start > finite.start or child.start < subject.start:
            child.attach(main)
    subject.attach(main, "nsubj:pass" if main.dependent("aux:pass") else "nsubj")
    participle.attach(subject, "acl")
    participle.xpos = "VBN"


def _clause_of(finite: Node, participle: Node) -> Node | None:
    if finite.relation not in AUXILIARIES:
        return finite
    if finite.head is not participle:
        return finite.head
    complements = participle.dependents("xcomp", "obj") if finite.lemma == "be" else []
    return next((word for word in complements if word.start > finite.start), None)


@tried_at(relation=("ccomp", "advcl", "dep"))
def relative_clause(sentence: Sentence, clause: Node) -> None:
    """ "The bank that she founded" and "Reyes, who won" have no complement and no adverbial."""
    if not is_finite(clause):
        return
    before = _before(sentence, clause)
    opener = sentence[len(before)]
    if len(before) < 2 or opener.relation not in ("obj", "nsubj", "nsubj:pass"):
        return
    if opener.lower == "that" and (opener.relation == "obj" or opener.xpos == "WDT"):
        noun = before[-1]
    elif opener.lower in ("who", "whom") and before[-1].form == ",":
        noun = before[-2]
    else:
        return
    if noun.upos in ("NOUN", "PROPN") and not is_time(noun):
        clause.attach(noun, "acl:relcl")


@tried_at(upos="NOUN")
def description_of_name(sentence: Sentence, noun: Node) -> None:
    """A noun phrase beside a person's name describes that person."""
    if is_time(noun) or is_predicate(noun):
        return
    if noun.relation in _LOOSE or (noun.relation in SUBJECTS and _is_second_subject(noun)):
        before = _before(sentence, noun)
        paused = bool(before) and before[-1].form in _PAUSES
        name = before[-1 - paused] if len(before) > paused else None
        if name and _is_person(name) and not noun.dependent("case", "nummod"):
            noun.attach(name, "appos")
    elif (name := _unparted_name(noun)) is not None:
        earlier = [child for child in noun.children if child.start < name.start]
        name.attach(noun.head, noun.relation)
        for child in earlier:
            child.attach(name)
        noun.attach(name, "appos")


def _is_second_subject(noun: Node) -> bool:
    subjects = noun.head.dependents("nsubj", "nsubj:pass") if noun.head else []
    return subjects[1:] == [noun] and noun.dependent("det") is not None


def _unparted_name(noun: Node) -> Node | None:
    """The name in "Ada Reyes leader of the union said"."""
    names = [word for word in noun.dependents("compound") if word.entity == "I-PERSON"]
    phrase = noun.dependent("nmod")
    marker = phrase and phrase.dependent("case")
    is_bare = noun.xpos == "NN" and not noun.dependent("det", "nmod:poss", "amod")
    return names[-1] if names and is_bare and marker and marker.lower == "of" else None


@tried_everywhere
def name_beside_noun(sentence: Sentence, name: Node) -> None:
    """A name beside a noun is in apposition to it, and is no other participant."""
    head = name.head
    is_next = head and head.upos == "NOUN" and head.end + 1 == name.start
    if is_next and name.upos == "PROPN" and name.relation == "amod":  # "the river Ouzel"
        name.relation = "appos"
    elif name.relation in _LOOSE and _is_person(name) and (before := _before(sentence, name)):
        noun = before[-1]  # "met her nephew Tom"
        if noun.xpos == "NN" and noun.head is head and not is_time(noun):
            name.attach(noun, "appos")
    if name.upos != "PROPN" or name.relation not in ("appos", "conj", "nsubj", "nsubj:pass"):
        return
    if head is None or is_time(name) or is_predicate(name):
        return
    subjects = head.dependents("nsubj", "nsubj:pass")
    if subjects[1:] == [name] and subjects[0].upos == "NOUN":  # "The painter Ugo Bellandi was born"
        name.attach(subjects[0], "appos")
        return
    before = _before(sentence, name)
    if len(before) < 2:
        return
    if name.relation == "conj" and _has_two_titles(head, name):
        name.relation = "appos"
    elif name.relation == "appos":
        if head.upos == "VERB" and before[-1].upos == "NOUN":
            name.attach(before[-1], "appos")
    elif before[-1].form == "," and (noun := before[-2]).upos in ("NOUN", "PROPN"):
        # "Film-maker, Ugo Bellandi was born" and "Tinkerby, Kansas is a town"
        fits = _is_person(name) if noun.upos == "NOUN" else name.entity.endswith("GPE")
        if fits and name.relation == "conj":
            _appose_pair(name, noun)
        elif fits and noun.head is head and noun.relation in _LOOSE and not is_time(noun):
            noun.relation = name.relation
            name.attach(noun, "appos")


@tried_at(relation=_ARGUMENTS)
def aside_as_argument(sentence: Sentence, phrase: Node) -> None:
    """In "met her accountant, Rob Finn, today", the phrase between commas is the noun's."""
    verb = phrase.head
    if phrase.upos not in ("NOUN", "PROPN") or verb is None:
        return
    before = _before(sentence, phrase)
    if (
        len(before) < 2
        or before[-1].form != ","
        or phrase.dependent("case")
        or not is_predicate(verb)
    ):
        return
    noun = before[-2]
    if noun.upos not in ("NOUN", "PROPN") or is_predicate(noun) or is_time(phrase) or is_time(noun):
        return
    if phrase.start > verb.start:
        fits = _is_person(phrase) and noun.upos == "NOUN" and phrase.relation in _LOOSE
    else:  # "Over lunch, a long affair, we met": the verb's own subject comes later.
        subjects = verb.dependents("nsubj", "nsubj:pass")
        is_spare = bool(subjects) and subjects[-1].start > phrase.start
        is_indefinite = any(word.lower in ("a", "an") for word in phrase.dependents("det"))
        fits = is_spare and is_indefinite and noun.relation == "obl"
        fits = fits and _before(sentence, subjects[-1])[-1].form == ","
    if fits:
        phrase.attach(noun, "appos")


@tried_at(relation="nmod")
def phrase_past_an_apposition(sentence: Sentence, phrase: Node) -> None:
    """In "Ada, a member until her expulsion, sits", it is the membership that ended."""
    if not phrase.head:
        return
    earlier = [each for each in phrase.head.dependents("appos") if each.start < phrase.start]
    if earlier and earlier[-1].upos == "NOUN" and _before(sentence, phrase)[-1].upos != "PUNCT":
        phrase.attach(earlier[-1], "nmod")


@tried_at(relation="appos")
def gift_as_apposition(sentence: Sentence, noun: Node) -> None:
    """In "gave Ada a bicycle", Ada is no bicycle."""
    name = noun.head
    if not name or name.relation not in ("obj", "iobj"):
        return
    is_indefinite = any(word.lower in ("a", "an") for word in noun.dependents("det"))
    if name.head and is_indefinite and _before(sentence, noun)[-1] is name:
        is_given = name.relation == "iobj" or name.head.lemma in _GIVING_VERBS
        if is_given and name.head.dependents("obj") in ([], [name]):
            name.relation = "iobj"
            noun.attach(name.head, "obj")


def _has_two_titles(first: Node, name: Node) -> bool:
    """ "Corin founder and chairman Tom Okafor" is one man."""
    titled = any(word.upos == "NOUN" for word in name.dependents("compound"))
    is_bare = first.xpos == "NN" and not first.dependent("det", "appos")
    return first.lower in _TITLES and is_bare and titled and _is_person(name)


def _appose_pair(first: Node, noun: Node) -> None:
    """ "The two leaders of the union, Ada Reyes and Tom Okafor" are two, and not three."""
    names = sorted(noun.dependents("conj"), key=position)
    counted = next((each for each in (noun, *noun.ancestors()) if each.xpos == "NNS"), None)
    number = counted and counted.dependent("nummod")
    count = numeral_at([number.lower], 0) if number else None
    if counted and count and count.value == len(names) > 1 and names[0] is first:
        for name in names[1:]:
            name.attach(first, "conj")
        first.attach(counted, "appos")


@tried_at(relation="appos")
def list_as_apposition(_: Sentence, second: Node) -> None:
    """In "tea, salt and rice", the salt is no other name for the tea."""
    if (first := second.head) and _continues_list(first, second):
        for member in [second, *second.dependents("conj")]:
            member.attach(first.head if first.relation == "conj" else first, "conj")


@tried_everywhere
def member_past_an_aside(sentence: Sentence, member: Node) -> None:
    """In "met Tom, a doctor, and a nurse", the second comma has closed the aside on Tom."""
    aside, joint = member.head, member.dependent("cc")
    if not (aside and aside.head and joint) or aside.relation != "appos":
        return
    is_closed = sentence[sentence.index(joint) - 1].lower == ","
    is_last = not any(word.lower == "," for word in sentence[sentence.index(member) :])
    if is_closed and is_last and aside.dependents("conj") == [member] and member.dependent("det"):
        member.attach(aside.head, "conj")


@tried_at(xpos="NNS")
def pair_as_list(_: Sentence, noun: Node) -> None:
    """In "two alloys, Ferrox and Duralite", the names are the two, and no further things."""
    counts = [word.lower for word in noun.dependents("nummod", "det", "cc:preconj")]
    names = noun.dependents("conj")
    if not {"two", "both"} & set(counts) or len(names) != 2:
        return
    if all(name.upos == "PROPN" for name in names) and not names[0].dependent("cc"):
        names[0].attach(noun, "appos")
        names[1].attach(names[0], "conj")
        for both in noun.dependents("cc:preconj"):
            both.relation = "det"


@tried_at(lower="not")
def rejected_phrase(sentence: Sentence, denial: Node) -> None:
    """In "Ann, not Bob, will coach", Bob is an aside on Ann, and the verb is not denied."""
    place = sentence.index(denial)
    if place < 2 or sentence[place - 1].form != ",":
        return
    kept = sentence[place - 2]
    words = list(takewhile(lambda word: word.upos in _OF_A_NAME, sentence[place + 1 :]))
    after = sentence[place + 1 + len(words) :][:1]
    if not words or words[-1].upos != "PROPN" or kept.upos != "PROPN" or is_time(words[-1]):
        return
    rejected = words[-1]
    is_whole = all(word is rejected or rejected in word.ancestors() for word in words)
    is_closed = all(word.upos == "PUNCT" for word in after)
    if is_whole and is_closed and kept.relation != "compound" and rejected not in kept.ancestors():
        rejected.attach(kept, "parataxis")
        denial.attach(rejected, "advmod")


@tried_at(lower="once")
def once_as_formerly(_: Sentence, once: Node) -> None:
    """In "the port, once a haven", it is a haven no more."""
    noun = once.head
    if noun and noun.relation == "appos" and once.relation == "advmod" and once.start < noun.start:
        once.lemma = "formerly"


def _continues_list(first: Node, second: Node) -> bool:
    """Whether "A, B and C" lists three. Places are left alone, for "Paris, Texas and Rome"."""
    if not any(member.dependent("cc") for member in second.dependents("conj")):
        return False
    if first.upos == second.upos == "PROPN":
        return first.entity[2:] == second.entity[2:] and first.entity.endswith(("PERSON", "ORG"))
    return first.xpos == second.xpos == "NN" and not second.dependent("det", "nmod:poss")


@tried_at(upos=("PROPN", "INTJ"))
def split_name(sentence: Sentence, given: Node) -> None:
    """An unfamiliar first name that opens the sentence is no adverbial of the verb."""
    if given is not sentence[0] or given.children or len(sentence) < 3 or given.lower in _CALLS:
        return
    surname = sentence[1]
    is_spare = given.relation in ("obl:unmarked", "dep", "discourse")
    is_loose = given.head is surname.head and is_spare
    if is_loose and surname.upos == "PROPN" and surname.relation in SUBJECTS and not is_time(given):
        given.attach(surname, "compound")
        given.upos, given.xpos, given.lemma = "PROPN", "NNP", given.form
