"""Mends the faults of a tree that show in the tree itself."""

from __future__ import annotations

from itertools import pairwise

from tacte.parsing.insertions import mend_insertions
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
    root_of,
)
from tacte.parsing.verb_forms import participle_lemma, verb_reading
from tacte.parsing.words import TRANSITIVE_VERBS, word_set

_OFFICE_WORDS = word_set("acting founding managing presiding")
_ADDRESSING_VERBS = word_set(
    "advise ask assure cite hear inform notify quote remind report say tell warn write"
)
_INVERTING_VERBS = word_set("begin come follow hang lie live sit stand")
_AFTERMATHS = word_set("dead homeless injured missing wounded")
_ORDINALS = word_set("second third fourth fifth sixth seventh eighth ninth tenth 2nd 3rd 4th 5th")
_CONTESTS = word_set("cup league championship open doubles singles tournament")
_DATING = word_set("following next same")
_DEGREES = word_set("very more most less least too so quite")
_NAMED = ("PERSON", "ORG", "GPE", "LOC")


def repair(sentence: Sentence) -> None:
    """Rewrite the tree in place. It may be that of a mere phrase."""
    for node in sentence:
        if node.relation in (*AUXILIARIES, "punct") and node.head:
            for child in [child for child in node.children if child.relation != "conj"]:
                child.attach(node.head)
        elif node.relation == "mark" and node.head:
            for measure in node.dependents("obl:tmod", "obl:npmod", "obl:unmarked"):
                measure.attach(node.head)
        elif node.relation == "advmod" and node.entity.endswith("PERSON") and node.form.istitle():
            node.upos, node.xpos, node.relation = "PROPN", "NNP", "obl:unmarked"
        elif node.form in ("'", '"') and node.upos in NOMINALS and not node.children:
            node.upos, node.xpos, node.relation = "PUNCT", "''", "punct"
        elif node.xpos == "NN" and node.form.istitle() and node.entity.endswith(("PERSON", "ORG")):
            node.upos, node.xpos = "PROPN", "NNP"
        elif node.lower == "home" and node.dependent("cop") and node.dependent("obl"):
            node.upos, node.xpos = "NOUN", "NN"
            _relabel(node, "obl", "nmod")
    for words in zip(sentence, sentence[1:], sentence[2:], strict=False):
        if words[1].form == "well" and words[0].lower == words[2].lower == "as":
            _coordinate_as_well_as(*words)
        elif words[0].lower in _ORDINALS:
            _rank_superlative(*words)
    mend_insertions(sentence)
    for before, node in pairwise(sentence):
        if node.lower == "final" and node.upos == "ADJ":
            _restore_final(node, before)
        elif node.lower == "born" and node.relation in ("compound", "amod") and before.head is node:
            node.upos, node.xpos, node.lemma, node.relation = "VERB", "VBN", "bear", "amod"
            before.relation = "obl:unmarked" if before.upos == "PROPN" else before.relation
    for node in sentence:
        if node.xpos in ("JJ", "VBN", "VBD") and node.dependent("cop") and _is_participle(node):
            _relabel(node, "cop", "aux:pass")
        if node.relation in ("ccomp", "xcomp") and node.upos == "ADJ" and not is_predicate(node):
            _open_small_clause(node)
        if node.dependent("aux:pass"):
            _mend_passive(node)
            _share_passive(node)
        if is_predicate(node):
            _label_arguments(node)
            _join_subjects(node)
        if node.lower in _AFTERMATHS:
            _lift_result(node)
        elif node.lower in _OFFICE_WORDS:
            _restore_office(node)
        elif node.relation == "nmod":
            _lift_modifier(node)
        elif node.relation == "appos" and node.head and _continues_list(node.head, node):
            for member in [node, *node.dependents("conj")]:
                member.attach(node.head.head if node.head.relation == "conj" else node.head, "conj")
        if node.relation == "ccomp" and node.head and node.start < node.head.start:
            _separate_clauses(sentence, node, node.head)


def repair_main_clause(sentence: Sentence) -> None:
    """Rewrite in place a tree that is meant to be a whole sentence."""
    root = root_of(sentence)
    if root.upos in NOMINALS and not is_predicate(root):
        root = _promote_clause(root)
    if root.xpos in ("VBD", "VBN") and not root.dependent(*AUXILIARIES):
        _choose_voice(root)
    if root.xpos in FINITE_TAGS and not root.dependent(*SUBJECTS):
        _find_subject(root)


def _coordinate_as_well_as(first: Node, well: Node, second: Node) -> None:
    conjunct = second.head
    if second.relation != "cc" or conjunct is None or first.children:
        return
    first.attach(conjunct, "cc")
    first.upos = "CCONJ"
    if not well.children:
        well.attach(first, "fixed")
    second.attach(first, "fixed")


def _rank_superlative(ordinal: Node, second: Node, third: Node) -> None:
    """In "the second largest city", it is not the city that is second."""
    superlative = third if second.form == "-" or second.lower == "most" else second
    is_graded = superlative.xpos == "JJS" or second.lower == "most"
    if is_graded and superlative.relation == "amod" and ordinal.head is superlative.head:
        ordinal.attach(superlative, "advmod")


def _is_participle(adjective: Node) -> bool:
    """Whatever its tag, "was married" is read as a passive, so that it has one tree."""
    if adjective.upos == "VERB":
        return True
    graded = any(word.lower in _DEGREES for word in adjective.dependents("advmod"))
    compound = adjective.dependent("obl:unmarked", "compound", "case", "det")
    return not graded and not compound and participle_lemma(adjective.lower) is not None


def _mend_passive(verb: Node) -> None:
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


def _share_passive(first: Node) -> None:
    """In "was arrested and charged the next day", nobody charges a day."""
    for verb in first.dependents("conj"):
        times = [noun for noun in verb.dependents("obj") if is_time(noun)]
        dates = any(word.lower in _DATING for noun in times for word in noun.dependents("amod"))
        if dates and verb.lemma != "spend" and not verb.dependent(*SUBJECTS, *AUXILIARIES):
            times[0].relation = "obl:unmarked"
            verb.xpos = "VBN" if verb.lemma in TRANSITIVE_VERBS | {"charge"} else verb.xpos


def _relabel(head: Node, old: str, new: str) -> None:
    for child in head.dependents(old):
        child.relation = new


def _label_arguments(verb: Node) -> None:
    """A bare noun phrase beside a verb, and no time, fills the place that the verb has free."""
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


def _join_subjects(verb: Node) -> None:
    """In "the painter Ugo Bellandi was born", the name is in apposition, and no second subject."""
    subjects = verb.dependents("nsubj", "nsubj:pass")
    if len(subjects) == 2 and subjects[0].upos == "NOUN" and subjects[1].upos == "PROPN":
        subjects[1].attach(subjects[0], "appos")


def _restore_office(participle: Node) -> None:
    """Whoever "is managing director" is a director, and manages none."""
    office, be = participle.dependent("obj"), participle.dependent("aux")
    if not (office and be and be.lemma == "be" and office.start == participle.end + 1):
        return
    if office.lower in ("director", "editor", "partner", "member", "president", "judge", "officer"):
        be.relation = "cop"
        office.replace(participle, "amod")


def _restore_final(final: Node, before: Node) -> None:
    """ "The cup final" is a final, and no cup."""
    stands_last = final.head is not None and final.head.start <= before.start
    if stands_last and before.lower in _CONTESTS and not final.children:
        final.upos, final.xpos = "NOUN", "NN"
        final.replace(before, "compound", keep=before.dependents("compound"))


def _open_small_clause(adjective: Node) -> None:
    """In "left ten people homeless", the people are the object."""
    subject, verb = adjective.dependent("nsubj"), adjective.head
    if subject and verb and verb.start < subject.start and not verb.dependent("obj"):
        subject.attach(verb, "obj")
        adjective.relation = "xcomp"


def _lift_result(state: Node) -> None:
    """In "left ten people dead", they are dead by what left them so."""
    victims = state.head
    verb = victims.head if victims and victims.relation == "obj" else None
    follows = victims and victims.start < state.start and state.relation in ("amod", "acl")
    if verb and verb.lemma == "leave" and follows:
        state.attach(verb, "xcomp")


def _lift_modifier(phrase: Node) -> None:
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


def _continues_list(first: Node, second: Node) -> bool:
    """Whether "A, B and C" lists three. Places are left alone, for "Paris, Texas and Rome"."""
    if not any(member.dependent("cc") for member in second.dependents("conj")):
        return False
    if first.upos == second.upos == "PROPN":
        return first.entity[2:] == second.entity[2:] and first.entity.endswith(("PERSON", "ORG"))
    return first.xpos == second.xpos == "NN" and not second.dependent("det", "nmod:poss")


def _separate_clauses(sentence: Sentence, first: Node, second: Node) -> None:
    """A clause is no complement of a later verb that is past a semicolon or has no room for it."""
    last = max(node.start for node in first.subtree() if node.upos != "PUNCT" or node is first)
    mark = next((node.form for node in sentence if node.start > last), "")
    subject = second.dependent("nsubj", "nsubj:pass")
    is_stated = second.dependent("cop", "aux:pass") and subject and subject.upos != "PRON"
    complete = (second.dependent("obj") or is_stated) and second.lemma not in _ADDRESSING_VERBS
    # "Had it rained, they would ..." and a quotation are no assertions.
    asserted = not first.dependent("mark") and not any(
        node.xpos == "MD" or node.form == '"' for node in sentence
    )
    if mark == ";" or (mark in (",", "-", "--") and complete and asserted):
        first.attach(second.head, second.relation)
        second.attach(first, "parataxis")


def _promote_clause(noun: Node) -> Node:
    """A sentence that is only a noun with a clause hung from it is that clause. Gives the root."""
    clauses = [
        node
        for node in noun.subtree()
        if node.relation in ("acl", "acl:relcl", "ccomp", "advcl")
        and node.start > noun.start
        and not any(is_predicate(above) for above in node.ancestors())
        and _can_be_main(node)
    ]
    if not clauses or noun.dependent("case"):
        return noun
    verb = max(clauses, key=lambda clause: (is_finite(clause), clause.start))
    later = [child for child in noun.children if child.start > verb.start]
    subjects = verb.dependents(*SUBJECTS)
    verb.attach(None, "root")
    noun.attach(verb, subjects[0].relation if subjects else "nsubj")
    for name in subjects:  # "The film Boyhood ends ..."
        name.attach(noun, "appos")
    for child in later:
        child.attach(verb, child.relation.replace("nmod", "obl"))
    return verb


def _can_be_main(clause: Node) -> bool:
    opening = [node for node in clause.subtree() if node.start < clause.start]
    if clause.dependent("mark") or any(node.xpos.startswith("W") for node in opening):
        return False
    if subjects := clause.dependents(*SUBJECTS):
        return is_finite(clause) and subjects[0].form.istitle() and subjects[0].upos != "PRON"
    return is_finite(clause) or clause.xpos == "VBN"


def _find_subject(verb: Node) -> None:
    """The subject was taken for part of the verb, or follows it as in "there lies a town"."""
    inverted = verb.dependents("obj") if verb.lemma in _INVERTING_VERBS else []
    for subject in (verb.dependents("compound") or inverted)[-1:]:
        subject.relation = "nsubj"


def _choose_voice(verb: Node) -> None:
    """With no auxiliary, "killed" is a headline's passive or else a past tense."""
    if verb.dependent("obj", "ccomp") or not verb.dependent("nsubj", "nsubj:pass"):
        passive = False
    else:
        reading = verb_reading(verb.lower)
        only_participle = verb.xpos == "VBN" and verb.lower.endswith(("n", "ne")) and not reading
        passive = only_participle or verb.lemma in TRANSITIVE_VERBS
        passive = passive or (verb.xpos == "VBN" and verb.dependent("obl:agent") is not None)
    if passive:
        verb.xpos = "VBN"
        _relabel(verb, "nsubj", "nsubj:pass")
    elif verb.dependent("nsubj"):
        verb.xpos = "VBD"
