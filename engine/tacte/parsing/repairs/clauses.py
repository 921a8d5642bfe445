"""Repairs of a clause: its voice, its arguments and its place in the sentence."""

from __future__ import annotations

from itertools import pairwise

from tacte.parsing.repairs.sites import tried_at, tried_everywhere
from tacte.parsing.tree import (
    AUXILIARIES,
    FINITE_TAGS,
    NOMINALS,
    SUBJECTS,
    Node,
    Sentence,
    is_finite,
    is_predicate,
    is_time,
)
from tacte.parsing.verb_forms import participle_lemma, verb_reading
from tacte.parsing.words import TRANSITIVE_VERBS, word_set

_OFFICE_WORDS = word_set("acting founding managing presiding")
_ADDRESSING_VERBS = word_set(
    "advise ask assure cite hear inform notify quote remind report say tell warn write"
)
_SHOWING_VERBS = word_set("confirm demonstrate detect find indicate reveal show suggest")
_INVERTING_VERBS = word_set("begin come follow hang lie live sit stand")
_TIME_TAKING_VERBS = word_set("spend waste use need")
_DATING = word_set("following next same")
_DEGREES = word_set("very more most less least too so quite")
_OFFICES = word_set("director editor partner member president judge officer")


def _is_participle(adjective: Node) -> bool:
    """Whatever its tag, "was married" is read as a passive, so that it has one tree."""
    if adjective.upos == "VERB":
        return True
    graded = any(word.lower in _DEGREES for word in adjective.dependents("advmod"))
    compound = adjective.dependent("obl:unmarked", "compound", "case", "det")
    return not graded and not compound and participle_lemma(adjective.lower) is not None


@tried_everywhere
def passive(_: Sentence, verb: Node) -> None:
    """A participle after "be" has the tag, the auxiliary and the subject of a passive."""
    if not verb.children:
        return
    if verb.xpos in ("JJ", "VBN", "VBD") and verb.dependent("cop") and _is_participle(verb):
        _relabel(verb, "cop", "aux:pass")
    if not verb.dependent("aux:pass"):
        return
    if verb.upos != "VERB":
        if lemma := participle_lemma(verb.lower):
            verb.lemma, verb.upos, verb.xpos = lemma, "VERB", "VBN"
            for phrase in verb.dependents("obl"):
                if any(marker.lower == "by" for marker in phrase.dependents("case")):
                    phrase.relation = "obl" if is_time(phrase) else "obl:agent"
        elif verb.upos in ("ADJ", "NOUN"):
            _relabel(verb, "aux:pass", "cop")
            _relabel(verb, "nsubj:pass", "nsubj")
            return
    if verb.xpos == "VBD":
        verb.xpos = "VBN"
    _relabel(verb, "nsubj", "nsubj:pass")


@tried_at(relation="conj")
def shared_passive(_: Sentence, verb: Node) -> None:
    """In "was arrested and freed the next day", nobody frees a day."""
    if not (verb.head and verb.head.dependent("aux:pass")):
        return
    times = [noun for noun in verb.dependents("obj") if is_time(noun)]
    dates = any(word.lower in _DATING for noun in times for word in noun.dependents("amod"))
    if (
        dates
        and verb.lemma not in _TIME_TAKING_VERBS
        and not verb.dependent(*SUBJECTS, *AUXILIARIES)
    ):
        times[0].relation = "obl:unmarked"
        verb.xpos = "VBN" if verb.lemma in TRANSITIVE_VERBS else verb.xpos


def _relabel(head: Node, old: str, new: str) -> None:
    for child in head.dependents(old):
        child.relation = new


@tried_everywhere
def unlabelled_argument(_: Sentence, verb: Node) -> None:
    """A bare noun phrase beside a verb, and no time, fills the place that the verb has free."""
    if not verb.children or not is_predicate(verb):
        return
    bare = [
        node
        for node in verb.dependents("obl:unmarked", "dep", "ccomp")
        if node.upos in ("NOUN", "PROPN")
        and not (is_time(node) or node.dependent("case"))
        and not (node.relation == "ccomp" and node.dependent("cop", "mark", *SUBJECTS))
    ]
    for node in bare:
        if node.start < verb.start and is_finite(verb) and not verb.dependent(*SUBJECTS):
            if verb.relation != "conj":
                node.relation = "nsubj:pass" if verb.dependent("aux:pass") else "nsubj"
        elif node.start > verb.start and node.upos == "PROPN" and _lacks_object(verb, node):
            node.relation = "obj"


def _lacks_object(verb: Node, candidate: Node) -> bool:
    between = any(verb.start < child.start < candidate.start for child in verb.children)
    return verb.upos == "VERB" and not between and not verb.dependent("obj", "aux:pass", "xcomp")


@tried_at(lower=_OFFICE_WORDS)
def office_as_verb(_: Sentence, participle: Node) -> None:
    """Whoever "is managing director" is a director, and manages none."""
    office, be = participle.dependent("obj"), participle.dependent("aux")
    if not (office and be and be.lemma == "be" and office.start == participle.end + 1):
        return
    if office.lower in _OFFICES:
        be.relation = "cop"
        office.replace(participle, "amod")


@tried_at(relation=("ccomp", "xcomp"))
def small_clause(_: Sentence, adjective: Node) -> None:
    """In "left ten people homeless", the people are the object."""
    if adjective.upos != "ADJ" or is_predicate(adjective):
        return
    subject, verb = adjective.dependent("nsubj"), adjective.head
    if subject and verb and verb.start < subject.start and not verb.dependent("obj"):
        subject.attach(verb, "obj")
        adjective.relation = "xcomp"


@tried_at(relation="conj")
def tensed_conjunct(_: Sentence, verb: Node) -> None:
    """In "failed to open and fell silent", a verb with a tense is not joined to the infinitive."""
    first = verb.head
    if verb.xpos not in ("VBD", "VBZ") or first is None:
        return
    is_infinitive = first.xpos == "VB" and any(w.xpos == "TO" for w in first.dependents("mark"))
    if is_infinitive and first.relation == "xcomp" and first.head and is_finite(first.head):
        verb.attach(first.head, "conj")


@tried_at(relation="acl:relcl")
def report_as_relative(sentence: Sentence, clause: Node) -> None:
    """In "told the jury he was at home", the clause has no gap, and is what was told."""
    hearer = clause.head
    verb = hearer and hearer.head
    if not hearer or not verb or hearer.relation != "obj" or verb.lemma not in _ADDRESSING_VERBS:
        return
    between = (word for word in sentence if hearer.start < word.start < clause.start)
    if any(word.xpos.startswith("W") for word in between) or verb.dependent("ccomp", "xcomp"):
        return
    if clause.dependent(*SUBJECTS) and clause.dependent("obj", "cop", "xcomp", "aux:pass"):
        clause.attach(verb, "ccomp")


@tried_at(relation="advcl")
def report_before_speaker(_: Sentence, said: Node) -> None:
    """In "It will close, he told the meeting", the first clause is what was told."""
    verb = said.head
    if verb is None or verb.start < said.start:
        return
    if verb.lemma not in _ADDRESSING_VERBS or verb.dependent("ccomp", "xcomp"):
        return
    subject = said.dependent("nsubj", "nsubj:pass")
    is_inverted = subject and any(word.start < subject.start for word in said.dependents("aux"))
    is_marked = any(word.relation == "mark" or word.xpos == "WRB" for word in said.children)
    if subject and is_finite(said) and not (is_marked or is_inverted):
        said.relation = "ccomp"


@tried_at(relation="ccomp")
def spliced_clauses(sentence: Sentence, first: Node) -> None:
    """A clause is no complement of a later verb that is past a semicolon or has no room for it."""
    second = first.head
    if second is None or second.start < first.start:
        return
    last = max(node.start for node in first.subtree() if node.upos != "PUNCT" or node is first)
    mark = next((node.form for node in sentence if node.start > last), "")
    # A tag that names the source may stand before the semicolon.
    is_parted = any(last < word.start < second.start and word.form == ";" for word in sentence)
    subject = second.dependent("nsubj", "nsubj:pass")
    is_stated = second.dependent("cop", "aux:pass") and subject and subject.upos != "PRON"
    complete = (second.dependent("obj") or is_stated) and second.lemma not in _ADDRESSING_VERBS
    # "Had it rained, they would ..." and a quotation are no assertions.
    asserted = not first.dependent("mark") and not any(
        node.xpos == "MD" or node.form == '"' for node in sentence
    )
    link = next((word for word in sentence if word.start > last and word.form != ","), second)
    if link.lower in ("and", "but") and link.head in (first, second) and subject and asserted:
        first.attach(second.head, second.relation)
        second.attach(first, "conj")
        link.attach(second, "cc")
    elif is_parted or (mark in (",", "-", "--", ":") and complete and asserted):
        first.attach(second.head, second.relation)
        second.attach(first, "parataxis")


@tried_at(lower="so")
def cause_before_so(sentence: Sentence, so: Node) -> None:
    """In "it weighs 2 kg, so it has to go by courier", the weight is no complement of "has"."""
    result = so.head
    if not result or so.start > result.start or not is_predicate(result):
        return
    causes = [clause for clause in result.dependents("ccomp") if clause.start < so.start]
    if causes and sentence[sentence.index(so) - 1].form == "," and not causes[-1].dependent("mark"):
        causes[-1].attach(result.head, result.relation)
        result.attach(causes[-1], "parataxis")


@tried_at(lower=";")
def across_semicolon(sentence: Sentence, mark: Node) -> None:
    """A clause before a semicolon does not modify the clause that was set beside it."""
    for word in sentence[: sentence.index(mark)]:
        second = word.head
        if word.relation not in ("advcl", "parataxis") or not second or second.start < mark.start:
            continue
        first = second.head
        if first and first.start < word.start and second.relation == "parataxis":
            word.attach(first)


@tried_at(relation=("ccomp", "parataxis"))
def clause_after_object(sentence: Sentence, clause: Node) -> None:
    """In "X-rays showed a fracture, and a cast was applied", they showed only the fracture."""
    verb = clause.head
    if not verb or verb.lemma not in _SHOWING_VERBS:
        return
    shown, subject = verb.dependent("obj"), clause.dependent(*SUBJECTS)
    if not shown or not subject or clause.dependent("mark") or not is_finite(clause):
        return
    between = [word.lower for word in sentence if shown.start < word.start < clause.start]
    if ";" in between or (",", "and") in pairwise(between):
        clause.relation = "conj"


@tried_at(upos=NOMINALS)
def clause_under_noun(_: Sentence, noun: Node) -> None:
    """A sentence that is only a noun with a clause hung from it is that clause."""
    if noun.head or is_predicate(noun):
        return
    clauses = [
        node
        for node in noun.subtree()
        if node.relation in ("acl", "acl:relcl", "ccomp", "advcl", "appos")
        and node.start > noun.start
        and not any(is_predicate(above) for above in node.ancestors())
        and _can_be_main(node)
    ]
    if not clauses or noun.dependent("case"):
        return
    verb = max(clauses, key=lambda clause: (is_finite(clause), clause.start))
    later = [child for child in noun.children if child.start > verb.start]
    subjects = verb.dependents(*SUBJECTS)
    verb.attach(None, "root")
    noun.attach(verb, subjects[0].relation if subjects else "nsubj")
    for name in subjects:  # "The film Boyhood ends ..."
        name.attach(noun, "appos")
    for child in later:
        child.attach(verb, child.relation.replace("nmod", "obl"))


def _can_be_main(clause: Node) -> bool:
    opening = [node for node in clause.subtree() if node.start < clause.start]
    if clause.dependent("mark") or any(node.xpos.startswith("W") for node in opening):
        return False
    if subjects := clause.dependents(*SUBJECTS):
        if subjects[0].lower in ("each", "both"):
            return is_finite(clause)
        return is_finite(clause) and subjects[0].form.istitle() and subjects[0].upos != "PRON"
    return is_finite(clause) or clause.xpos == "VBN"


@tried_at(xpos=FINITE_TAGS)
def missing_subject(_: Sentence, verb: Node) -> None:
    """The subject was taken for part of the verb, or follows it as in "there lies a town"."""
    if verb.head or verb.dependent(*SUBJECTS):
        return
    inverted = verb.dependents("obj") if verb.lemma in _INVERTING_VERBS else []
    for subject in (verb.dependents("compound") or inverted)[-1:]:
        subject.relation = "nsubj"


@tried_at(xpos=("VBD", "VBN"))
def voice_without_auxiliary(_: Sentence, verb: Node) -> None:
    """With no auxiliary, "killed" is a headline's passive or else a past tense."""
    if verb.head or verb.dependent(*AUXILIARIES):
        return
    # "Bought and ran the hotel" has one object for both verbs.
    joined = [each for each in verb.dependents("conj") if each.start < verb.end + len(" and  ")]
    has_object = any(each.dependent("obj", "ccomp") for each in (verb, *joined))
    if has_object or not verb.dependent("nsubj", "nsubj:pass"):
        is_passive = False
    else:
        reading = verb_reading(verb.lower)
        only_participle = verb.xpos == "VBN" and verb.lower.endswith(("n", "ne")) and not reading
        is_passive = only_participle or verb.lemma in TRANSITIVE_VERBS
        is_passive = is_passive or (verb.xpos == "VBN" and verb.dependent("obl:agent") is not None)
    if is_passive:
        verb.xpos = "VBN"
        _relabel(verb, "nsubj", "nsubj:pass")
    elif verb.dependent("nsubj"):
        verb.xpos = "VBD"
