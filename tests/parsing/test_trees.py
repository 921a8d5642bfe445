"""The trees of the default parser: each sentence, and arcs that it must have."""

import pytest

from tacte.parsing import backend, repairs
from tacte.parsing.sentence_parser import parse_sentences
from tacte.parsing.tree import Node

CONVERSIONS = {
    "She sailed from Oslo to Cork.": "obl(sailed, Oslo); case(Oslo, from); obl(sailed, Cork)",
    "The mayor of Lyon resigned.": "nmod(mayor, Lyon); case(Lyon, of)",
    "He is not a pilot.": "root(pilot); cop(pilot, is); nsubj(pilot, He); advmod(pilot, not)",
    "The mill is in Cork.": "root(Cork); cop(Cork, is); case(Cork, in)",
    "There is a mill in Cork.": "root(is); expl(is, There); nsubj(is, mill)",
    "The mill was bought by a bank.": "nsubj:pass(bought, mill); obl:agent(bought, bank)",
    "It sells tea, salt and rice.": "conj(tea, salt); conj(tea, rice); cc(rice, and)",
    "It closed because of the flood.": "case(flood, because); fixed(because, of)",
    "She left after selling the farm.": "advcl(left, selling); mark(selling, after)",
    "He said that it sank.": "ccomp(said, sank); mark(sank, that)",
    "They made the road safe.": "obj(made, road); xcomp(made, safe)",
    "It cost $5 million.": "obj(cost, $); nummod($, million)",
    "More than ten ships sank.": "advmod(ten, More); fixed(More, than)",
    "Most of the miners left.": "nmod(Most, miners)",
    "It sank last year.": "obl:tmod(sank, year)",
    "It opened on 6 May 1983.": "obl(opened, May); nummod(May, 6); nummod(May, 1983)",
    "Ada Reyes, a pilot, resigned.": "compound(Reyes, Ada); appos(Reyes, pilot)",
}
SHARED = {
    "She bought the farm and sold the mill.": "+nsubj(sold, She)",
    "He was arrested and later released.": "+nsubj:pass(released, He)",
    "She wrote and directed the film.": "+obj(wrote, film)",
    "The pilot who landed the jet resigned.": "+nsubj(landed, pilot)",
    "The jet that she flew was sold.": "+obj(flew, jet)",
    "The book she wrote was banned.": "+obj(wrote, book)",
    "The pilot whose jet crashed resigned.": "+nmod:poss(jet, pilot)",
    "She tried to sell the mill.": "+nsubj(sell, She)",
    "They persuaded her to sell the mill.": "+nsubj(sell, her)",
    "Built in 1901, the mill closed in 1950.": "+nsubj:pass(Built, mill)",
    "They accused him of stealing a violin.": "+nsubj(stealing, him)",
    "She was the first woman to fly the jet.": "+nsubj(fly, woman)",
}
REPAIRS = {
    "There is no woman dancing": "nsubj(is, woman); acl(woman, dancing)",
    "Maya lent her cousin Daniel £500.": "iobj(lent, cousin); obj(lent, £)",
    "A boy is quickly jumping off a chair": "obl(jumping, chair); case(chair, off)",
    "In 1996 Mike Tyson bit Holyfield's ear.": "nsubj(bit, Tyson); obj(bit, ear); obl(bit, 1996)",
    "He lost to Holyfield, and in a 1997 rematch bit Holyfield's ear.": "+nsubj(bit, He)",
    "Without the wall, the field floods.": "root(floods); nsubj(floods, field)",
    "The mill, built in 1901, has a wheel.": "root(has); nsubj(has, mill)",
    "Ada Reyes leader of the union resigned.": "nsubj(resigned, Reyes); appos(Reyes, leader)",
    "The bank that she founded closed.": "acl:relcl(bank, founded)",
    "Peru borders on Chile.": "root(borders); nsubj(borders, Peru)",
    "The city hosts games": "root(hosts); nsubj(hosts, city)",
    "Police question witnesses.": "root(question); obj(question, witnesses)",
    "The Orsley dam leaked in 2011.": "root(leaked); nsubj(leaked, dam)",
    "Nine miners killed in Peru.": "root(killed); nsubj:pass(killed, miners)",
    'She sang "Hold Me Now" in May.': "obj(sang, Now); compound(Now, Hold)",
    'Daniel "Dan" Reyes sailed.': "nsubj(sailed, Reyes); compound(Reyes, Daniel)",
    "Vasco da Gama sailed.": "compound(Gama, Vasco); compound(Gama, da)",
    "The cathedral was consecrated in 1248.": "nsubj:pass(consecrated, cathedral)",
    "Ada is married to Tom.": "nsubj:pass(married, Ada); aux:pass(married, is)",
    "It sells tea as well as salt.": "conj(tea, salt); cc(salt, as)",
    "Police Arrest Two Men After Bank Raid": "nsubj(Arrest, Police); obj(Arrest, Men)",
    "The painter Ugo Bellandi was born in 1502.": "appos(painter, Bellandi)",
    "Tom Okafor is managing director of the bank.": "root(director); cop(director, is)",
    "Walter Grieve Sr. took over the brewery.": "nsubj(took, Sr.); compound(Sr., Grieve)",
    "Before We Were Kings is a novel.": "nsubj(novel, Kings); compound(Kings, Were)",
    "Ada Reyes co-founded the bank.": "nsubj(co-founded, Reyes); obj(co-founded, bank)",
    "Cork is home to a mill.": "nmod(home, mill)",
    "It is the eleventh largest city.": "advmod(largest, eleventh)",
    "The flood left ten people dead.": "obj(left, people); xcomp(left, dead)",
    "The mill closed; the town shrank.": "root(closed); parataxis(closed, shrank)",
}
ASIDES = {
    "Ada Reyes (born 3 May 1950) is a pilot.": "parataxis(Reyes, born); nsubj(pilot, Reyes)",
    "Ada Reyes (/ˈreɪɛs/; 1901–1980) was a pilot.": "nsubj(pilot, Reyes); parataxis(Reyes, 1901)",
    "The Bureau of Land Surveys (BLS) closed.": "appos(Bureau, BLS); nsubj(closed, Bureau)",
    "She moved to Lyon (France).": "parataxis(Lyon, France)",
    "The plan was (not) approved.": "advmod(approved, not)",
}
EXPECTED = CONVERSIONS | SHARED | REPAIRS | ASIDES


@pytest.mark.parametrize("sentence", EXPECTED)
def test_arcs(parser, arcs, sentence):
    assert set(EXPECTED[sentence].split("; ")) <= arcs(parser.parse(sentence))


@pytest.mark.parametrize(
    ("sentence", "arc"),
    [
        ("He left and visited Paris.", "+obj(left, Paris)"),
        ("She liked the way he sang.", "+obj(sang, way)"),
        ("The doctor recommended resting.", "+nsubj(resting, doctor)"),
        ("They announced a plan to leave.", "+nsubj(leave, plan)"),
        ("The mill closed, police told reporters.", "root(closed)"),
        ("Early works", "root(works); nsubj(works, Early)"),
    ],
)
def test_doubtful_arcs_are_left_out(parser, arcs, sentence, arc):
    assert not set(arc.split("; ")) <= arcs(parser.parse(sentence))


@pytest.mark.parametrize(
    ("sentence", "form", "lemma"),
    [
        ("Mike Tyson bit Holyfield's ear.", "bit", "bite"),
        ("She was born in Porto.", "born", "bear"),
        ("It didn’t sink.", "n't", "not"),
        ("She was re-elected in May.", "re-elected", "re-elect"),
        ("It raised taxes.", "taxes", "tax"),
        ("The board greenlighted the plan.", "greenlighted", "greenlight"),
        ("The board has greenlit the plan.", "greenlit", "greenlight"),
        ("She has zorked the plan.", "zorked", "zork"),
        ("Noël sang.", "Noël", "noel"),
        ("They wed in May.", "wed", "wed"),
        ("He fought in World War I.", "I", "i"),
    ],
)
def test_lemmas(parser, sentence, form, lemma):
    assert (form, lemma) in [(word.form, word.lemma) for word in parser.parse(sentence).words]


def test_names_have_kinds_and_no_trimmings(parser):
    document = parser.parse("Maria Lopez's son moved to the United States.")
    words = document.words
    names = [(document.text[words[a].start : words[b].end], kind) for a, b, kind in document.names]
    assert names == [("Maria Lopez", "person"), ("United States", "place")]


def test_the_order_of_the_repairs_does_not_matter(parser, monkeypatch):
    def trees():
        parsed = parse_sentences(parser._backend, list(EXPECTED))
        return [[(n.xpos, n.relation, n.head and n.head.start) for n in tree] for tree in parsed]

    forwards = trees()
    monkeypatch.setattr(backend, "repair", lambda tree: repairs.repair(tree, repairs.REPAIRS[::-1]))
    assert trees() == forwards


def test_a_repair_is_recorded_on_its_word(engine):
    text = "The ship sank. The mill closed; the town shrank."
    document = engine.session.parser.parse(text)
    recorded = [(document.words[word].form, name) for word, name in document.repairs]
    assert recorded == [("closed", "spliced_clauses"), ("shrank", "spliced_clauses")]
    goal = "tacte_texts:with_text(T, _D, (lemma_in(_D, shrink, _W), repaired(_W, Name)))"
    assert engine.query(goal, T=text) == [{"Name": "spliced_clauses"}]


def test_a_word_is_never_hung_below_itself():
    upper, lower = (Node(at, at + 1, "a", "a", "X", "XX", "dep") for at in (0, 2))
    lower.attach(upper)
    upper.attach(lower, "obj")
    assert (upper.head, upper.relation, lower.head) == (None, "dep", upper)
