"""Repairs of the way in which one clause is joined to another, and of a date after its verb."""

from __future__ import annotations

from tacte.parsing.repairs.sites import tried_at
from tacte.parsing.tree import (
    AUXILIARIES,
    SUBJECTS,
    Node,
    Sentence,
    is_finite,
    is_predicate,
    is_time,
)
from tacte.parsing.verb_forms import ing_lemma
from tacte.parsing.words import PASTIMES, TRANSITIVE_VERBS, word_set

# With no object, these are passives too when they are joined to one.
_SELDOM_ALONE = TRANSITIVE_VERBS | word_set(
    """acknowledge admit answer approve bury cancel charge complete confirm consecrate deliver
    demolish discharge dismiss dispatch enact fix inspect install issue publish ratify rebuild
    receive reject remove repair repay replace resolve send sign submit test treat

    abandon assault assess attack beat charge chase cite clean convert crown deport disqualify drop
    evacuate evict examine expel fine fire flog hang hire hit honor honour interrogate interview
    knight launch monitor overturn pardon praise promote prosecute question raid rape recall refer
    refurbish rename reprimand rob scrap search sell shell shoot strike strip sue summon tow warn"""
)
# The same, before an infinitive.
_URGING = word_set(
    """advise allow ask compel encourage force instruct invite oblige order permit persuade require
    tell urge warn"""
)
_SPEECH_ACTS = _URGING | word_set(
    "add apologise apologize call deny praise promise recommend refuse say suggest thank"
)


def _shares_its_subject(conjunct: Node) -> bool:
    return conjunct.xpos in ("VBD", "VBN") and not conjunct.dependent(*SUBJECTS, *AUXILIARIES)


@tried_at(relation="conj")
def joined_participle(_: Sentence, verb: Node) -> None:
    """In "was admitted on Monday and discharged on Friday", nobody discharges."""
    if not (_shares_its_subject(verb) and verb.head and verb.head.dependent("aux:pass")):
        return
    lacking = _URGING if verb.dependent("xcomp") else _SELDOM_ALONE
    if verb.lemma in lacking and not verb.dependent("obj", "ccomp"):
        verb.xpos = "VBN"


@tried_at(relation="conj")
def joined_past_a_report(sentence: Sentence, verb: Node) -> None:
    """In "she said that it had passed, and thanked them", it thanked nobody."""
    report, link = verb.head, verb.dependent("cc")
    if not (_shares_its_subject(verb) and link and report and report.relation == "ccomp"):
        return
    speaker = report.head
    if not speaker or speaker.xpos != "VBD" or not speaker.start < report.start < link.start:
        return
    tenses = {word.xpos for word in (report, *report.dependents(*AUXILIARIES))}
    cannot_join = tenses.isdisjoint(("VBD", "VBN"))
    is_parted = sentence[sentence.index(link) - 1].form == ","
    if cannot_join or (is_parted and verb.lemma in _SPEECH_ACTS and not _is_urged(verb)):
        verb.attach(speaker)
        verb.xpos = "VBD"


@tried_at(relation="conj")
def report_past_a_semicolon(sentence: Sentence, clause: Node) -> None:
    """In "he says that he takes it; the log shows no dose", the second clause is not his."""
    report = clause.head
    if not (report and report.relation == "ccomp" and report.head and clause.dependent(*SUBJECTS)):
        return
    is_parted = any(
        report.start < word.start < clause.start and word.form == ";" for word in sentence
    )
    if is_parted and report.head.start < report.start and not clause.dependent("mark", "cc"):
        clause.attach(report.head, "parataxis")


@tried_at(relation="conj")
def joined_past_a_relative(_: Sentence, verb: Node) -> None:
    """In "has beaten the illness she had and is well", the present tense is the main clause's."""
    clause = verb.head
    if not clause or clause.relation != "acl:relcl" or verb.dependent(*SUBJECTS):
        return
    subject = clause.dependent(*SUBJECTS)
    main = next(filter(is_predicate, clause.ancestors()), None)
    if not subject or subject.xpos.startswith("W") or not main or main.start > clause.start:
        return
    if _is_present(verb) and _is_present(main) and not _is_present(clause):
        verb.attach(main)


def _is_present(clause: Node) -> bool:
    return any(word.xpos in ("VBZ", "VBP") for word in (clause, *clause.dependents(*AUXILIARIES)))


def _is_urged(verb: Node) -> bool:
    is_passive = verb.head is not None and verb.head.dependent("aux:pass") is not None
    return is_passive and not verb.dependent("obj", "ccomp")


@tried_at(relation="advcl")
def listed_verb_as_participle(sentence: Sentence, verb: Node) -> None:
    """In "she won, retired and opened a school", the second verb has a tense like the others."""
    first, later = verb.head, verb.dependents("conj")
    if not first or first.xpos != "VBD" or verb.xpos != "VBN" or verb.start < first.start:
        return
    is_bare = not verb.dependent("mark", "obl:agent", *SUBJECTS, *AUXILIARIES)
    is_listed = later and all(each.xpos == "VBD" and _shares_its_subject(each) for each in later)
    is_alone = verb.lemma not in _SELDOM_ALONE or verb.dependent("obj")
    if is_bare and is_listed and is_alone and sentence[sentence.index(verb) - 1].form == ",":
        verb.xpos = "VBD"
        for each in (verb, *later):
            each.attach(first, "conj")


@tried_at(relation="conj")
def joined_past_a_clause(sentence: Sentence, verb: Node) -> None:
    """In "it closed, after they found a crack, and reopened", they did not reopen."""
    clause, link = verb.head, verb.dependent("cc")
    if not (_shares_its_subject(verb) and link and clause and clause.head):
        return
    marker = clause.dependent("mark")
    if not (clause.relation == "advcl" and marker and clause.head.start < marker.start):
        return
    commas = all(sentence[sentence.index(word) - 1].form == "," for word in (marker, link))
    if commas and is_finite(clause.head) and clause.dependents("conj") == [verb]:
        verb.attach(clause.head)


@tried_at(relation="conj")
def joined_past_a_subject(_: Sentence, verb: Node) -> None:
    """In "she built it, and it was never sold or let", the letting is joined to the selling."""
    if not (_shares_its_subject(verb) and verb.head and verb.dependent("cc")):
        return
    earlier = [each for each in verb.head.dependents("conj") if each.start < verb.start]
    if earlier and earlier[-1].dependent(*SUBJECTS) and earlier[-1].upos == "VERB":
        verb.attach(earlier[-1])


@tried_at(relation="advcl")
def contrast_as_adverbial(_: Sentence, helper: Node) -> None:
    """ "Ada passed, whereas Tom did not" joins two clauses as "but" does."""
    if helper.lemma not in ("be", "do", "have") or not helper.head:
        return
    marker = helper.dependent("mark")
    others = [word for word in helper.children if word.relation not in ("mark", "nsubj", "punct")]
    is_bare = [word.lemma for word in others] == ["not"] and helper.head.start < helper.start
    if is_bare and marker and marker.lower in ("whereas", "while", "though", "although"):
        helper.relation, marker.relation, marker.lemma = "conj", "cc", "but"


@tried_at(relation="compound:prt")
def date_as_particle(_: Sentence, node: Node) -> None:
    """In "married in 1961" and "left on 20 July", the date is no particle."""
    if node.dependent("case") and is_time(node):
        node.relation = "obl"


@tried_at(lower="now")
def now_that(sentence: Sentence, now: Node) -> None:
    """The clause of "now that it has healed" gives a reason, and is no complement."""
    if now.relation != "advmod" or now is sentence[-1] or not now.head:
        return
    that = sentence[sentence.index(now) + 1]
    clause = that.head
    if that.lower != "that" or that.relation != "mark" or not clause:
        return
    verb = now.head
    is_spare = clause.relation == "advcl" or verb.dependent("obj", "aux:pass")
    is_loose = clause.head is now or (clause.head is verb and is_spare)
    if is_loose and clause.relation in ("ccomp", "advcl"):
        clause.attach(verb, "advcl")
        for child in list(now.children):
            child.attach(clause)
        now.attach(clause, "mark")
        now.upos, now.xpos = "SCONJ", "IN"
        that.attach(now, "fixed")


@tried_at(relation="dep")
def joined_by_then(sentence: Sentence, verb: Node) -> None:
    """In "she scored, then limped off", the two verbs are joined."""
    place, first = sentence.index(verb), verb.head
    if first is None or first.start > verb.start or place < 2 or not _shares_its_subject(verb):
        return
    if [word.lower for word in sentence[place - 2 : place]] == [",", "then"] and is_finite(first):
        verb.relation = "conj"
        sentence[place - 1].attach(verb, "advmod")


@tried_at(lower=("excluded", "included"))
def absolute_as_main(_: Sentence, verb: Node) -> None:
    """In "it takes five days, weekends excluded", the weekends exclude nothing."""
    main, subject = verb.dependent("ccomp"), verb.dependent("nsubj")
    if main and subject and main.start < subject.start:
        main.attach(verb.head, verb.relation)
        verb.attach(main, "advcl")
        verb.xpos, subject.relation = "VBN", "nsubj:pass"


@tried_at(relation="conj")
def verb_joined_to_noun(_: Sentence, verb: Node) -> None:
    """In "covers 3 hectares and supplies water", the second verb is joined to the first."""
    noun = verb.head
    surely_verb = verb.xpos == "VB" or (verb.xpos in ("VBZ", "VBD") and verb.dependent("obj"))
    if not surely_verb:
        return
    if not noun or is_predicate(noun) or noun.relation not in ("obj", "obl"):
        return
    if noun.head and noun.head.xpos == verb.xpos:
        verb.attach(noun.head)
        for phrase in noun.head.dependents("obl"):
            if phrase.start > verb.start:
                phrase.attach(verb)


@tried_at(xpos="JJ")
def adjective_joined_to_noun(sentence: Sentence, adjective: Node) -> None:
    """In "was negative for flu and positive for strep", the two adjectives are joined."""
    noun = adjective.head
    first = noun and noun.head
    if not noun or not first or (adjective.relation, noun.relation) != ("conj", "obl"):
        return
    if first.xpos != "JJ" or noun.upos not in ("NOUN", "PROPN") or not adjective.dependent("cc"):
        return
    marker = sentence[min(sentence.index(adjective) + 1, len(sentence) - 1)]
    if marker.relation == "case" and marker.head and not adjective.dependent("det"):
        adjective.attach(first)
        marker.head.attach(adjective, "obl")


@tried_at(lower="time")
def clause_of_the_time(_: Sentence, time: Node) -> None:
    """In "by the time they came, it had fallen", the falling is by the time of their coming."""
    clause = time.head
    if not (clause and clause.head and clause.relation == "advcl"):
        return
    subject = clause.dependent(*SUBJECTS)
    opening = [word.lower for word in time.dependents("case", "det")]
    if opening == ["by", "the"] and subject and time.start < subject.start:
        time.attach(clause.head, "obl")
        clause.attach(time, "acl:relcl")


@tried_at(relation="advcl")
def verb_after_an_aside(_: Sentence, verb: Node) -> None:
    """In "got it in May and, after a reminder, paid it", the "and" joins the two verbs."""
    first = verb.head
    if not first or verb.xpos != first.xpos or not is_finite(verb):
        return
    link = next((cc for cc in first.dependents("cc") if first.start < cc.start < verb.start), None)
    if link and not verb.dependent("mark", "cc", *SUBJECTS):
        verb.relation = "conj"
        link.attach(verb)


@tried_at(relation="conj")
def aside_of_second_verb(sentence: Sentence, verb: Node) -> None:
    """In "won it and, as of May, holds it", the date is that of the holding."""
    first = verb.head
    if not first or not is_predicate(verb) or not is_predicate(first):
        return
    links = (*first.dependents("cc"), *verb.dependents("cc"))
    link = next((word for word in links if first.start < word.start < verb.start), None)
    if link and sentence[sentence.index(link) + 1].form == ",":
        for phrase in first.dependents("obl", "obl:unmarked", "advcl", "advmod"):
            if link.start < phrase.start < verb.start:
                phrase.attach(verb)


@tried_at(relation="advcl")
def not_only_as_condition(_: Sentence, clause: Node) -> None:
    """In "not only did it sink, it burned", the first clause is told, and is no condition."""
    main, lead = clause.head, clause.dependent("cc:preconj")
    if main and lead and lead.lower == "not":
        clause.attach(main.head, main.relation)
        main.attach(clause, "conj")
        for only in lead.dependents("advmod"):
            only.relation = "fixed"


@tried_at(lower=PASTIMES)
def participle_as_second_object(_: Sentence, word: Node) -> None:
    """In "is wearing a hat and dancing", the dancing is not worn."""
    thing = word.head
    if not (word.relation == "conj" and word.upos == "NOUN" and thing):
        return
    verb = thing.head
    if not (thing.relation == "obj" and thing.dependent("det") and verb and verb.xpos == "VBG"):
        return
    if all(child.relation == "cc" for child in word.children):
        word.attach(verb)
        word.upos, word.xpos, word.lemma = "VERB", "VBG", ing_lemma(word.lower)
