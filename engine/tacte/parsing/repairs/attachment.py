"""Repairs of the word that a modifier hangs from."""

from __future__ import annotations

import re

from tacte.numerals import numeral_at
from tacte.parsing.repairs.sites import tried_at, tried_everywhere
from tacte.parsing.tree import AUXILIARIES, Node, Sentence, is_time
from tacte.parsing.words import word_set

_NAMED = ("PERSON", "ORG", "GPE", "LOC")
_RESULT_VERBS = word_set("leave render declare pronounce")
_MOVING_VERBS = word_set("jump leap dive slide ski climb fall skate swim crawl hop")
_PATHS = word_set("off down up over")
_GIVING_VERBS = word_set("lend loan give pay owe send offer award")
_CHARGING_VERBS = word_set("accuse convict acquit suspect clear rob strip deprive inform notify")
_THAT_TIME = re.compile(r"\b(?:then|(?:at|in|on) that(?: [a-z]+)?)(?: ,)?$")
_ANY_TIME = re.compile(
    r"(?:ever(?: after(?:wards)?| since)?|since|afterwards|(?:(?:at|in|on) )?any"
    r"(?: (?:other|later))?(?: (?:time|point|occasion|attempt|session|stage|day))?"
    r"(?: afterwards| since)?)(?<!any)(?= [,.;]| and|$)"
)


@tried_at(lower="or")
def at_any_time(sentence: Sentence, link: Node) -> None:
    """ "Then or at any later time" is one phrase, and says what "ever" does."""
    if link.relation == "fixed":
        return
    place = sentence.index(link)
    before = _THAT_TIME.search(" ".join(word.lower for word in sentence[max(place - 4, 0) : place]))
    after = _ANY_TIME.match(" ".join(word.lower for word in sentence[place + 1 : place + 7]))
    if not before or not after:
        return
    span = sentence[place - len(before[0].split()) : place + 1 + len(after[0].split())]
    verbs = [word for word in sentence if word.start < span[0].start and word.upos == "VERB"]
    if not verbs or any(word in span for word in verbs[-1].ancestors()):
        return
    for word in span:
        word.attach(verbs[-1], "advmod")
    for word in span:
        for child in [child for child in word.children if child not in span]:
            child.attach(verbs[-1])
    for word in span[1:]:
        word.attach(span[0], "fixed")
    span[0].lemma, span[0].upos, span[0].xpos = "ever", "ADV", "RB"


@tried_at(lower="other")
def each_other(sentence: Sentence, other: Node) -> None:
    """In "met with each other last May", neither word is part of the time."""
    if other.relation != "amod" or not other.head:
        return
    place = sentence.index(other)
    each, marker, time = sentence[place - 1], sentence[place - 2], other.head
    if place > 2 and each.lower == "each" and is_time(time) and time.head:
        each.attach(other, "det")
        other.attach(time.head, "obl" if marker.upos == "ADP" else "obj")
        if marker.upos == "ADP" and marker.head is time:
            marker.attach(other)
            time.relation = "obl:unmarked"


@tried_at(lower=("each", "both", "apiece"))
def floating_quantifier(_: Sentence, word: Node) -> None:
    """In "they each own one" and "scored ten apiece last year", it is an adverb of the verb."""
    host = word.head
    if host is None or word.children:
        return
    if word.lower == "apiece" and word.relation == "case" and host.head:
        word.attach(host.head, "advmod")
        word.upos, word.xpos = "ADV", "RB"
        host.relation = "obl:unmarked"
    elif host.upos == "VERB" and word.relation in ("det", "dep"):
        subject = host.dependent("nsubj", "nsubj:pass")
        if subject and subject.start < word.start < host.start:
            word.relation, word.upos, word.xpos = "advmod", "ADV", "RB"


@tried_at(relation="advcl")
def participle_after_with(sentence: Sentence, participle: Node) -> None:
    """In "he leads with a month left", it is the month that is left."""
    verb, noun = participle.head, sentence[sentence.index(participle) - 1]
    if not verb or participle.xpos != "VBN" or noun.upos != "NOUN" or participle.dependent("mark"):
        return
    phrase = next((each for each in (noun, *noun.ancestors()) if each.head is verb), None)
    marker = phrase and phrase.dependent("case")
    if phrase and marker and marker.lower == "with" and verb.start < marker.start:
        participle.attach(phrase, "acl")


@tried_at(lower=("longer", "more"))
def limit_as_denial(sentence: Sentence, word: Node) -> None:
    """In "keep it for a year and no longer", the keeping is not denied."""
    place = sentence.index(word)
    opening = [each.lower for each in sentence[max(place - 2, 0) : place]]
    is_last = all(each.upos == "PUNCT" for each in sentence[place + 1 : place + 2])
    if place > 2 and opening in (["and", "no"], ["but", "no"]) and is_last:
        word.attach(sentence[place - 3], "conj")
        sentence[place - 2].attach(word, "cc")
        sentence[place - 1].attach(word, "advmod")


@tried_at(lower="according")
def source_marker(sentence: Sentence, according: Node) -> None:
    """In "according to a legend", the two words are one preposition."""
    to = sentence[min(sentence.index(according) + 1, len(sentence) - 1)]
    if (to.lower, to.relation) == ("to", "case") and to.head and not according.children:
        according.attach(to.head, "case")
        to.attach(according, "fixed")


@tried_everywhere
def dependent_of_function_word(_: Sentence, node: Node) -> None:
    """An auxiliary or a mark of punctuation governs nothing, nor does "after" its "two days"."""
    if node.children and node.head:
        if node.relation in (*AUXILIARIES, "punct"):
            for child in [child for child in node.children if child.relation != "conj"]:
                child.attach(node.head)
        elif node.relation == "mark":
            for measure in node.dependents("obl:tmod", "obl:npmod", "obl:unmarked"):
                measure.attach(node.head)


@tried_at(relation="amod")
def ordinal_of_superlative(sentence: Sentence, superlative: Node) -> None:
    """In "the second largest city", it is not the city that is second."""
    own = superlative.subtree()
    if superlative.xpos == "JJS" or any(word.lower == "most" for word in own):
        earlier = [w for w in sentence if w.start < superlative.start and w.form != "-"]
        for word in [word for word in earlier if word not in own][-1:]:
            number = numeral_at([word.lower], 0)
            is_rank = number and number.kind == "ordinal" and number.value > 1
            if is_rank and word.head is superlative.head:
                word.attach(superlative, "advmod")


@tried_at(relation=("amod", "acl"))
def result_of_verb(_: Sentence, state: Node) -> None:
    """In "left ten people dead", they are dead by what left them so."""
    if not (thing := state.head):
        return
    verb = thing.head if thing.relation == "obj" and thing.start < state.start else None
    # With a complement, it picks the thing out: "left the town known for its mills".
    stands_alone = not state.dependent("obl", "obl:agent", "obj", "xcomp", "mark")
    if verb and verb.lemma in _RESULT_VERBS and (state.upos == "ADJ" or stands_alone):
        state.attach(verb, "xcomp")


@tried_at(relation="nmod")
def modifier_of_name_or_date(_: Sentence, phrase: Node) -> None:
    """A year does not modify the town before it, nor a town the year."""
    markers = {marker.lower for marker in phrase.dependents("case")}
    # "The arrest on 3 May of Ada Reyes"
    date = phrase.head if "of" in markers and phrase.entity.endswith("PERSON") else None
    if date and date.head and date.relation in ("nmod", "nmod:unmarked") and is_time(date):
        phrase.attach(date.head)
    while markers & {"in", "on", "at", "during"} and (host := phrase.head) and host.head:
        dates_name = is_time(phrase) and host.upos == "PROPN" and host.entity.endswith(_NAMED)
        locates_year = phrase.entity.endswith(_NAMED) and host.upos == "NUM" and is_time(host)
        if not (dates_name or locates_year) or host.start < host.head.start:
            return
        if host.relation not in ("obj", "obl", "obl:agent", "nmod", "appos"):
            return
        in_clause = host.relation.startswith("ob")
        phrase.attach(host.head, "obl" if in_clause else "nmod")
        if in_clause:
            return


@tried_at(relation="nmod")
def charge_of_name(_: Sentence, charge: Node) -> None:
    """In "accused Ada Reyes of theft", it is not she who is of theft."""
    name = charge.head
    if charge.upos != "NOUN" or not name or name.upos != "PROPN":
        return
    verb = name.head if name.relation == "obj" else None
    is_of = any(marker.lower == "of" for marker in charge.dependents("case"))
    if is_of and verb and verb.lemma in _CHARGING_VERBS:
        later = [
            m for own in verb.dependents("obl", "advcl") for m in own.dependents("case", "mark")
        ]
        if all(marker.lower != "of" for marker in later):
            charge.attach(verb, "obl")


@tried_at(relation=("obl", "compound:prt"))
def path_as_object(_: Sentence, particle: Node) -> None:
    """In "jumped off a chair", nobody jumps a chair."""
    verb = particle.head
    if not (verb and verb.lemma in _MOVING_VERBS and particle.lower in _PATHS):
        return
    path = verb.dependent("obj")
    if particle.children or not path:
        return
    if min(word.start for word in path.subtree()) == particle.end + 1:
        path.relation = "obl"
        particle.attach(path, "case")
        particle.upos, particle.xpos = "ADP", "IN"


@tried_at(xpos="$")
def sum_as_measure(_: Sentence, amount: Node) -> None:
    """In "lent her cousin £500", the sum is what was lent."""
    verb = amount.head
    if amount.relation not in ("obj", "obl:npmod", "obl:unmarked") or not verb:
        return
    taker = next((word for word in verb.dependents("obj") if word.start < amount.start), None)
    if verb.lemma in _GIVING_VERBS and taker and taker.xpos != "$":
        taker.relation, amount.relation = "iobj", "obj"
