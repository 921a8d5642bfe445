"""WordNet's broad fields, by which the licences to leave a word out are given."""

from collections import defaultdict
from collections.abc import Iterator

from nltk.corpus import wordnet

from generation import nouns
from generation.senses import ADJECTIVE, NOUN, VERB, Synset, senses, share, words

# To do one of these to some things of a kind is to do it to none of the others.
_NEGATIVE_VERBS = (
    "prevent.v.01 prevent.v.02 forbid.v.01 refuse.v.01 refuse.v.02 avoid.v.01 avoid.v.03 "
    "deny.v.01 deny.v.04 miss.v.06 oppose.v.01 exclude.v.01 exclude.v.02 exclude.v.03 "
    "neglect.v.01 neglect.v.03 doubt.v.01 abstain.v.02 refrain.v.01 reject.v.01 waive.v.01 "
    "abolish.v.01 extinguish.v.04 rule_out.v.02 discontinue.v.01 dislike.v.01 restrict.v.03 "
    "restrict.v.01 obstruct.v.01 exempt.v.01 abjure.v.01 ignore.v.01"
)
# A thing that is any of these, or anything similar, may be no such thing at all, or not yet.
_LIMITING_ADJECTIVES = (
    "counterfeit artificial unreal false insincere dishonest potential possible impossible "
    "probable improbable likely unlikely future past prospective retrospective preceding "
    "succeeding questionable uncertain unsuccessful incomplete unfinished fractional theoretical "
    "nonexistent absent extinct dead implicit figurative abstract conditional impermanent "
    "unofficial invalid illegitimate incorrect inaccurate inexact unproved unconfirmed planned "
    "intended expected wanted unwanted close like similar same minimal maximal insufficient few "
    "many much little some all no more less ordinal cardinal subordinate junior unpaid unearned "
    "unworthy nominal relative net gross normal hopeful ambitious immature nascent unborn inactive "
    "noncurrent unauthorized incredible credible unoriginal imitative necessary unnecessary "
    "obligatory optional permissible impermissible evitable lost mental symbolic imperfect "
    "perfect best worst first last other alternative secondary substitutable unsubstantial "
    "superficial outward subjective qualified limited infrequent frequent inconclusive unfruitful "
    "ineffective supernatural unrealistic unsettled unestablished uncommitted disposed unemployed"
)
_ADJECTIVE_HEADS = {
    "color": "chromatic.a.03 achromatic.a.01 colored.a.01 colorful.a.01",
    "size": "large.a.01 small.a.01 tall.a.01 long.a.02 wide.a.01 narrow.a.01 thick.a.01",
    "shape": "round.a.01 angular.a.02 rounded.a.01 curved.a.01",
    "regard": "beautiful.a.01 ugly.a.01 known.a.01 attractive.a.01 impressive.a.01 "
    "intelligent.a.01 stupid.a.01 brave.a.01 rich.a.01 poor.a.02 elegant.a.01 skilled.a.01 "
    "violent.a.01 cruel.s.01 kind.a.01 friendly.a.01 expensive.a.01 powerful.a.01",
    "condition": "dirty.a.01 clean.a.01 wet.a.01 hot.a.01 cold.a.01 tired.a.01 ill.a.01 "
    "angry.a.01 happy.a.01 unhappy.a.01 afraid.a.01 noisy.a.01 worn.a.01 damaged.a.01",
}


def _likeliest_field(word: str, pos: str) -> str:
    shares: defaultdict[str, float] = defaultdict(float)
    for synset, weight in senses(word, pos).items():
        shares[synset.lexname().split(".")[1].lower()] += weight
    return max(shares, key=shares.__getitem__)


def noun_field_rows() -> Iterator[tuple[str, str]]:
    """Only for the single words that have no class."""
    for word, noun_class, _ in nouns.noun_rows():
        if noun_class == "other" and "_" not in word:
            yield word, _likeliest_field(word, NOUN)


def verb_field_rows() -> Iterator[tuple[str, str]]:
    roots = {wordnet.synset(name) for name in _NEGATIVE_VERBS.split()}

    def negative(synset: Synset) -> bool:
        return any(roots.intersection(path) for path in synset.hypernym_paths())

    for word in words(VERB):
        if senses(word, VERB):
            is_negative = share(word, VERB, negative) >= 0.4
            yield word, "negative" if is_negative else _likeliest_field(word, VERB)


def adjective_field_rows() -> Iterator[tuple[str, str]]:
    fields = {
        synset: field
        for field, names in _ADJECTIVE_HEADS.items()
        for head in map(wordnet.synset, names.split())
        for synset in [head, *head.similar_tos()]
    }
    limiting = {
        synset
        for word in _LIMITING_ADJECTIVES.split()
        for head in wordnet.synsets(word, ADJECTIVE)
        if head.pos() == ADJECTIVE
        for synset in [head, *head.similar_tos()]
    }
    for word in words(ADJECTIVE):
        if "_" in word or not senses(word, ADJECTIVE):
            continue
        shares: defaultdict[str, float] = defaultdict(float)
        for synset, weight in senses(word, ADJECTIVE).items():
            relational = synset.lexname() == "adj.pert"
            shares["relation" if relational else fields.get(synset, "")] += weight
        field = max(shares, key=shares.__getitem__)
        if field and shares[field] > 0.5:
            yield word, field
        elif share(word, ADJECTIVE, limiting.__contains__) < 0.1:
            yield word, "trait"


def false_compound_rows() -> Iterator[tuple[str, str]]:
    """A sea lion is no lion, nor anything that a lion is a sort of."""
    for compound in wordnet.all_lemma_names(NOUN):
        parts = compound.split("_")
        if len(parts) != 2 or not all(part.isalpha() and wordnet.lemmas(part) for part in parts):
            continue
        own = [lemma.synset() for lemma in wordnet.lemmas(compound, NOUN) if lemma.name().islower()]
        heads = {lemma.synset() for lemma in wordnet.lemmas(parts[1], NOUN)}
        near = heads.union(*(head.hypernyms() for head in heads))
        fields = {head.lexname() for head in heads}
        if own and heads and not any(_sorts(synset, near, fields) for synset in own):
            yield parts[0], parts[1]


def _sorts(synset: Synset, near: set[Synset], fields: set[str]) -> bool:
    """Outside natural kinds, WordNet files too loosely for more than the field to count."""
    if synset.lexname() not in ("noun.animal", "noun.plant", "noun.food", "noun.object"):
        return synset.lexname() in fields
    return any(near.intersection(path) for path in synset.hypernym_paths())
