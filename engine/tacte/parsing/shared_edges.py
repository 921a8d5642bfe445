"""The dependencies that a tree leaves implicit. One that is in doubt is left out."""

from __future__ import annotations

from collections import defaultdict
from typing import TypeAlias

from tacte.parsing.tree import SUBJECTS, Node, Sentence, is_finite, is_predicate, is_time, root_of
from tacte.parsing.words import TIME_NOUNS, TRANSITIVE_VERBS, word_set

SharedEdge: TypeAlias = tuple[Node, str, Node]

_RELATIVES = word_set("who whom whose which that where when")
# A relative clause after these has no gap for an object: "the way she sang".
_ADVERBIAL_NOUNS = TIME_NOUNS | word_set("way reason place moment date period fact idea news")
_OBJECT_CONTROL = word_set(
    "accuse ban bar block charge convict deter forbid keep prevent prohibit stop suspect"
)
_SUBJECT_CONTROL = word_set("promise vow threaten strike")
# Whoever recommends waiting need not be the one who waits.
_NO_CONTROL = word_set(
    """advise advocate allow authorize ban forbid include involve mean order permit prohibit propose
    recommend require say suggest"""
)
# Participles that serve as prepositions or speak of the whole clause.
_DANGLING = word_set(
    """according assuming barring based beginning compared concerning considering depending
    excluding following given including judged judging measured provided ranked regarding speaking
    starting"""
)
# After a comma, their participles tell how the subject came to act.
_OF_THE_DOER = word_set(
    "accompany aid arm boost buoy dress drive encourage flank follow help hurt lead prompt spur"
)
# "Wrote and directed it" shares its object; "left and visited Paris" does not.
_NEEDS_OBJECT = TRANSITIVE_VERBS | word_set(
    """arrange attack buy compose conceive design develop direct distribute edit finance fund host
    maintain make manage manufacture market organize own plan produce publish record sell shoot sign
    write"""
)


def shared_edges(sentence: Sentence) -> list[SharedEdge]:
    """The added edges of a finished tree, as (head, relation, dependent)."""
    edges: list[SharedEdge] = []
    subjects: dict[Node, list[Node]] = defaultdict(list)
    antecedents: dict[Node, Node] = {}
    for node in _heads_first(sentence):
        if node.relation == "acl:relcl" and node.head:
            edges += _relative_edges(node, node.head, antecedents)
        if own := node.dependents(*SUBJECTS):
            subjects[node] = [antecedents.get(subject, subject) for subject in own]
        elif node.head:
            subjects[node] = _implied_subjects(node, node.head, subjects)
            relation = "nsubj:pass" if subjects[node] and _is_passive(node) else "nsubj"
            edges += [(node, relation, each) for each in subjects[node] if each.relation != "expl"]
        if node.relation == "conj" and node.head:
            edges += _conjunct_edges(node.head, node)
    return list(dict.fromkeys(edges))


def _heads_first(sentence: Sentence) -> list[Node]:
    nodes = [root_of(sentence)]
    for node in nodes:
        nodes += sorted(node.children, key=lambda child: child.start)
    return nodes


def _is_passive(verb: Node) -> bool:
    if verb.dependent("aux:pass", "nsubj:pass", "obl:agent"):
        return True
    if verb.xpos != "VBN" or any(aux.lemma == "have" for aux in verb.dependents("aux")):
        return False
    if verb.relation == "conj" and verb.head:
        # The auxiliary is that of the nearest conjunct that has one.
        earlier = [each for each in verb.head.dependents("conj") if each.start < verb.start]
        helped = (each for each in reversed(earlier) if each.dependent("aux", "aux:pass"))
        model = next(helped, verb.head)
        return not verb.dependent("obj") and _is_passive(model)
    return verb.relation in ("acl", "advcl", "xcomp", "parataxis")


def _previous_conjunct(conjunct: Node, first: Node) -> Node:
    earlier = [each for each in first.dependents("conj") if each.start < conjunct.start]
    return next((each for each in reversed(earlier) if is_predicate(each)), first)


def _implied_subjects(node: Node, head: Node, subjects: dict[Node, list[Node]]) -> list[Node]:
    if node.relation not in ("xcomp", "conj", "advcl", "acl", "parataxis"):
        return []
    if node.relation == "xcomp":
        objects = head.dependents("obj") or head.dependents("iobj")
        if objects and head.lemma not in _SUBJECT_CONTROL:
            return objects
        return [] if head.lemma in _NO_CONTROL and not _is_passive(head) else subjects[head]
    if not is_predicate(node):
        return []
    if node.relation == "conj":
        return subjects[_previous_conjunct(node, head)]
    markers = {marker.lower for marker in node.dependents("mark")}
    if node.relation == "advcl":
        dangles = (node.lower in _DANGLING and not markers) or is_finite(node)
        dangles = dangles or (not markers and _may_describe_the_object(node, head))
        return [] if dangles else _adverbial_subjects(head, markers, subjects[head])
    return [head] if head.upos != "VERB" and _describes(node, head, markers) else []


def _may_describe_the_object(participle: Node, verb: Node) -> bool:
    """In "sued the supplier, recently acquired by Polk", either party may have been acquired."""
    is_bare = participle.xpos == "VBN" and not participle.dependent("aux", "aux:pass")
    nouns = [each for each in verb.dependents("obj", "obl") if not is_time(each)]
    is_past_one = any(verb.start < noun.start < participle.start for noun in nouns)
    return is_bare and is_past_one and participle.lemma not in _OF_THE_DOER


def _describes(verb: Node, noun: Node, markers: set[str]) -> bool:
    """As in "a ship built in 1900" and "the first ship to arrive", not "a plan to leave"."""
    if markers == {"to"}:
        ranked = any(map(_ranks, [noun, *noun.dependents("amod", "advmod")]))
        return ranked and noun.lemma not in _ADVERBIAL_NOUNS
    is_participle = verb.xpos in ("VBG", "VBN") and not is_finite(verb)
    return is_participle and not markers and verb.lower not in ("including", "according")


def _ranks(word: Node) -> bool:
    return word.xpos in ("JJS", "RBS") or word.lower in ("first", "second", "third", "last", "only")


def _adverbial_subjects(verb: Node, markers: set[str], subjects: list[Node]) -> list[Node]:
    objects = verb.dependents("obj")
    people = list(filter(_is_person, objects))
    # "Accused the firm of lying" and "thanked her for coming", but "won a prize for writing".
    if objects and markers & {"of", "from", "into", "with", "for", "on"}:
        return objects if verb.lemma in _OBJECT_CONTROL else people
    # "Was hired to teach" and "was demolished to make room" differ only in their sense.
    if markers & {"to", "by", "without"} and _is_passive(verb):
        return []
    return [] if "to" in markers and people else subjects


def _is_person(noun: Node) -> bool:
    return noun.lower in ("me", "you", "him", "her", "us", "them") or "PERSON" in noun.entity


def _relative_edges(clause: Node, noun: Node, antecedents: dict[Node, Node]) -> list[SharedEdge]:
    pronouns = [
        word
        for word in clause.subtree()
        if word.lower in _RELATIVES and noun.start < word.start < clause.start
    ]
    pronoun = min(pronouns, key=lambda word: word.start, default=None)
    if pronoun and pronoun.head and pronoun.relation not in ("mark", "det"):
        antecedents[pronoun] = noun
        relation = "obl" if pronoun.relation == "advmod" else pronoun.relation
        return [(pronoun.head, relation, noun)]
    complete = clause.dependent("obj", "ccomp", "xcomp", "cop") or _is_passive(clause)
    stranded = any(child.upos == "ADP" for child in clause.dependents("obl"))
    if clause.dependent("nsubj") and not (complete or stranded or noun.lemma in _ADVERBIAL_NOUNS):
        return [(clause, "obj", noun)]
    return []


def _conjunct_edges(first: Node, second: Node) -> list[SharedEdge]:
    """What follows two verbs that stand side by side belongs to both."""
    if first.upos != "VERB" or second.upos != "VERB":
        return []
    between = [
        child
        for child in (*first.children, *second.children)
        if first.start < child.start < second.start and child.relation not in ("punct", "conj")
    ]
    if [child.lower for child in between] not in (["and"], []):
        return []
    if _is_passive(first) and _is_passive(second):
        relations: tuple[str, ...] = ("obl:agent", "obl")
    elif first.lemma.rpartition("-")[2] in _NEEDS_OBJECT and first.xpos == second.xpos:
        relations = ("obj",)
    else:
        return []
    return [
        (other, child.relation, child)
        for verb, other in ((first, second), (second, first))
        for child in verb.dependents(*relations)
        if child.start > second.start and child.upos != "NUM" and not is_time(child)
        if not any(marker.lower == "as" for marker in child.dependents("case"))
    ]
