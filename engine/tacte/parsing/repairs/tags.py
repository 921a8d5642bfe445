"""Repairs of a word's tag."""

from __future__ import annotations

from tacte.parsing.repairs.sites import tried_at, tried_everywhere
from tacte.parsing.tree import NOMINALS, SUBJECTS, Node, Sentence, is_predicate
from tacte.parsing.verb_forms import participle_lemma, verb_lemma, verb_reading
from tacte.parsing.words import word_set

_MOST_USE_AS_VERB = 0.02
_ALWAYS_PLURAL = word_set("police personnel cattle clergy")
_ALSO_NOUNS = word_set(
    "final semifinal general patient official chief executive principal suspect novel musical"
    " terminal manual original resident representative individual flat safe"
)
_CONTESTS = word_set("cup league championship tournament playoff county state singles doubles")
_ONLY_PAST = word_set("forgot took gave wrote broke chose drove threw knew grew drew flew stole")


@tried_everywhere
def name_as_common_word(_: Sentence, node: Node) -> None:
    """What the recognizer found in a name is no adverb and no common noun."""
    if node.relation == "advmod" and node.entity.endswith("PERSON") and node.form.istitle():
        node.upos, node.xpos, node.relation = "PROPN", "NNP", "obl:unmarked"
    elif node.xpos == "NN" and node.form.istitle() and node.entity.endswith(("PERSON", "ORG")):
        node.upos, node.xpos = "PROPN", "NNP"
    elif node.xpos in ("JJR", "JJS") and node.form.istitle() and node.dependent("case"):
        node.upos, node.xpos, node.lemma = "PROPN", "NNP", node.lower  # "in Tangier"


@tried_at(upos=("INTJ", "ADJ"))
def opening_name_as_words(sentence: Sentence, first: Node) -> None:
    """In "Wexcombe Tools grew", the second capital shows that both words are a name."""
    if first is not sentence[0] or len(sentence) < 4:
        return
    second, third = sentence[1:3]
    if second.upos == "NOUN" and second.form.istitle() and not third.form.istitle():
        first.upos = second.upos = "PROPN"
        first.xpos, second.xpos = "NNP", "NNPS" if second.xpos == "NNS" else "NNP"
        second.lemma = second.lower
        first.attach(second, "compound")


@tried_at(upos="PROPN")
def common_word_as_name(sentence: Sentence, node: Node) -> None:
    """In a sentence with capitals, a word with none that ends its phrase is no name: "the inn"."""
    if not (node.form.islower() and node.form.isalpha()) or node.entity:
        return
    is_in_name = node.relation in ("compound", "flat") or any(
        word.upos == "PROPN" and word.start > node.start
        for word in node.dependents("compound", "flat")
    )
    if not is_in_name and sentence[0].form.istitle():
        node.upos, node.xpos = "NOUN", "NNS" if node.xpos == "NNPS" else "NN"


@tried_at(upos="ADV")
def noun_as_adverb(_: Sentence, node: Node) -> None:
    """After a copula and before "to", a word that is nearly always a noun is one: "is home to"."""
    if not node.dependent("cop"):
        return
    phrases = [each for each in node.dependents("obl") if each.start > node.start]
    takes_to = any(marker.lower == "to" for each in phrases for marker in each.dependents("case"))
    if takes_to and (reading := verb_reading(node.lower)) and reading.share < _MOST_USE_AS_VERB:
        node.upos, node.xpos = "NOUN", "NN"
        for phrase in phrases:
            phrase.relation = "nmod"


@tried_at(lower=_ALSO_NOUNS)
def adjective_as_noun(_: Sentence, node: Node) -> None:
    """In "won the final" and "the general left", the word modifies nothing and is a noun."""
    is_argument = node.relation in ("obj", "obl", "nmod", *SUBJECTS)
    is_determined = node.dependent("det", "nmod:poss", "compound") is not None
    if node.upos == "ADJ" and is_argument and is_determined:
        node.upos, node.xpos = "NOUN", "NN"


@tried_at(lower=_ONLY_PAST)
def past_as_present(_: Sentence, verb: Node) -> None:
    """The word "forgot" is past, whatever its subject."""
    if verb.xpos == "VBP":
        verb.xpos = "VBD"


@tried_at(xpos="$")
def sign_in_name(_: Sentence, sign: Node) -> None:
    """In "owes Ada Reyes $500", the name ends before the sign."""
    if sign.entity in ("I-PERSON", "I-ORG"):
        sign.entity = "B-MONEY"


@tried_at(lower=_ALSO_NOUNS)
def noun_after_its_modifier(sentence: Sentence, node: Node) -> None:
    """In "won the cup final", the last word is the noun."""
    if node.upos != "ADJ" or node.dependent("cop", "det"):
        return
    place = sentence.index(node)
    first, after = sentence[place - 1], sentence[place + 1 : place + 2]
    ends = all(word.upos in ("PUNCT", "ADP") for word in after)
    if place and ends and first.xpos == "NN" and first.dependent("det", "nmod:poss"):
        is_loose = node.relation in ("advcl", "xcomp", "acl", "advmod") and first.lower in _CONTESTS
        is_own = node.head is first or (node.head is first.head and first.relation != "obj")
        if (is_own or is_loose) and not is_predicate(first) and node not in first.ancestors():
            node.upos, node.xpos = "NOUN", "NN"
            node.replace(first, "compound")


@tried_at(lower=_ALWAYS_PLURAL)
def plural_with_no_ending(_: Sentence, node: Node) -> None:
    """ "The police" are several wherever they stand, whatever the tagger made of them."""
    if node.xpos == "NN" and node.relation != "compound":
        node.xpos = "NNS"


@tried_at(upos="VERB")
def verb_before_hyphen(sentence: Sentence, node: Node) -> None:
    """In "gluten-free", the first word is a noun."""
    last = node.head
    if not last or last.upos != "ADJ" or last.start != node.end + 1:
        return
    if sentence[sentence.index(node) + 1].form == "-" and not node.children:
        node.upos, node.xpos, node.lemma, node.relation = "NOUN", "NN", node.lower, "obl:unmarked"


@tried_at(lower="one")
def one_as_article(_: Sentence, one: Node) -> None:
    """In "not one nurse came", the word counts nothing: it is "not a nurse"."""
    denial = one.dependent("advmod")
    if one.relation != "nummod" or not denial or denial.lower != "not":
        return
    one.upos, one.xpos, one.lemma, one.relation = "DET", "DT", "a", "det"
    denial.attach(one.head)


@tried_at(lower="once")
def not_once(_: Sentence, once: Node) -> None:
    """In "not once did it miss", it is the verb that is denied."""
    denial = once.dependent("advmod")
    if denial and denial.lower == "not" and once.head and once.head.upos == "VERB":
        denial.attach(once.head)
        once.lemma = "ever"


@tried_at(lower=("'", '"'))
def quote_as_noun(_: Sentence, node: Node) -> None:
    if node.upos in NOMINALS and not node.children:
        node.upos, node.xpos, node.relation = "PUNCT", "''", "punct"


@tried_at(relation=("compound", "amod"))
def compound_participle(_: Sentence, node: Node) -> None:
    """In "a Cork born writer" and "a Leeds based firm", the name says where."""
    if not node.children or not node.form.islower():
        return
    names = [word for word in node.children if word.upos == "PROPN" and word.end + 1 == node.start]
    if names and (lemma := "bear" if node.form == "born" else participle_lemma(node.form)):
        node.upos, node.xpos, node.lemma, node.relation = "VERB", "VBN", lemma, "amod"
        names[0].relation = "obl:unmarked"


@tried_at(relation="acl")
def tensed_participle(_: Sentence, node: Node) -> None:
    """A past form that modifies a noun, with no subject of its own, is a participle."""
    if node.xpos == "VBD" and not node.dependent(*SUBJECTS, "mark"):
        node.xpos = "VBN"


@tried_at(relation="obj")
def possessed_verb(_: Sentence, node: Node) -> None:
    """What has an owner and is an object, with none of its own, is a noun: "its ruling"."""
    if node.xpos not in ("VB", "VBG") or node.dependent("obj", "aux"):
        return
    if any(word.dependent("nmod:poss") for word in (node, *node.dependents("compound"))):
        node.upos, node.xpos, node.lemma = "NOUN", "NN", node.lower


@tried_at(lower="her")
def owner_as_recipient(sentence: Sentence, her: Node) -> None:
    """In "gave her first concert", the concert has no determiner but "her"."""
    noun = her.head.dependent("obj") if her.head and her.relation == "iobj" else None
    if noun is None or noun.xpos != "NN" or noun.dependent("det", "nmod:poss", "nummod"):
        return
    following = sentence[sentence.index(her) + 1]
    if following.lower in ("first", "last", "final", "only", "own") or following.xpos == "JJS":
        her.xpos = "PRP$"
        her.attach(noun, "nmod:poss")


@tried_at(xpos="RP")
def particle_of_noun(_: Sentence, particle: Node) -> None:
    """A noun and the particle after it are one word: "the back up" is no back."""
    noun = particle.head
    if not noun or noun.xpos != "NN" or particle.start != noun.end + 1:
        return
    if not particle.children and not noun.lemma.endswith(particle.lower):
        noun.lemma += particle.lower
        particle.relation = "compound:prt"


@tried_at(upos="ADJ")
def passive_as_adjective(_: Sentence, node: Node) -> None:
    """In "the milk is being drunk by a cat", the milk is not drunk."""
    being = node.dependent("cop")
    if not being or being.lower != "being":
        return
    if node.dependent("obl:agent") and (lemma := verb_lemma(node.lower, node.lower)) != node.lower:
        node.upos, node.xpos, node.lemma, being.relation = "VERB", "VBN", lemma, "aux:pass"
        for subject in node.dependents("nsubj"):
            subject.relation = "nsubj:pass"
