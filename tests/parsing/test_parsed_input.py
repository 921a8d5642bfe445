"""CoNLL-U, spaCy and Stanza input, and the choice of parser."""

import pytest

from tacte.errors import InputError, SetupError
from tacte.install import extras
from tacte.install.spacy_models import DEFAULT_MODEL, ensure_model
from tacte.parsing import as_document, load_parser, read_conllu


def conllu(*rows):
    """Rows are `ID FORM LEMMA UPOS FEATS HEAD DEPREL MISC`, between spaces."""
    columns = [row.split() for row in rows]
    return "".join("\t".join([*row[:4], "_", *row[4:7], "_", row[7]]) + "\n" for row in columns)


SENTENCE = conllu(
    "1 Ada Ada PROPN _ 5 nsubj NER=B-PERSON",
    "2 Reyes Reyes PROPN _ 1 flat NER=E-PERSON",
    "3-4 didn’t _ _ _ _ _ _",
    "3 did do AUX Tense=Past|VerbForm=Fin 5 aux _",
    "4 n’t not PART Polarity=Neg 5 advmod _",
    "5 try try VERB VerbForm=Inf 0 root _",
    "5.1 try try VERB _ _ _ _",
    "6 to to PART _ 7 mark _",
    "7 leave leave VERB VerbForm=Inf 5 xcomp _",
    "8 today today NOUN _ 7 obl:unmarked SpaceAfter=No",
    "9 . . PUNCT _ 5 punct _",
)


def test_conllu_is_brought_to_the_one_scheme(arcs):
    document = read_conllu(
        f"\ufeff# text = a comment\n{SENTENCE}\n{SENTENCE}".replace("\n", "\r\n")
    )
    assert document.text == "\n".join(["Ada Reyes didn’t try to leave today."] * 2)
    wanted = {"compound(Reyes, Ada)", "obl:tmod(leave, today)", "+nsubj(leave, Reyes)"}
    assert wanted <= arcs(document)
    assert document.names == [(0, 1, "person"), (9, 10, "person")]
    did, negation = document.words[2:4]
    assert (did.xpos, negation.form) == ("VBD", "n't")
    assert document.text[negation.start : negation.end] == "n’t"


@pytest.mark.parametrize(
    "tags",
    ["RD S VM V", "AT0 NN1 VM0 VVI", "DT NN VBZ VB", "_ _ _ _"],
    ids=["foreign", "claws", "wrong", "none"],
)
def test_a_modal_is_one_under_any_tag_set(tags):
    rows = [
        "1 The the DET {} _ 2 det _ _",
        "2 ship ship NOUN {} Number=Sing 4 nsubj _ _",
        "3 may may AUX {} Mood=Ind|Person=3|Tense=Pres|VerbForm=Fin 4 aux _ _",
        "4 sink sink VERB {} _ 0 root _ _",
    ]
    document = read_conllu("\n".join(rows).format(*tags.split()).replace(" ", "\t"))
    assert [word.xpos for word in document.words] == ["DT", "NN", "MD", "VB"]


def test_the_first_version_of_the_scheme_is_read_without_features(arcs):
    document = read_conllu(
        conllu(
            "1 It it PRON _ 4 nsubjpass _",
            "2 was be AUX _ 4 auxpass _",
            "3 not not PART _ 4 neg _",
            "4 sold sell VERB _ 0 root _",
        )
    )
    assert [word.xpos for word in document.words] == ["PRP", "VBD", "RB", "VBN"]
    assert {"nsubj:pass(sold, It)", "advmod(sold, not)"} <= arcs(document)


def test_a_clause_after_a_copula_is_not_the_main_clause(arcs):
    rows = conllu(
        "1 Fear fear NOUN _ 4 nsubj:outer _",
        "2 is be AUX _ 4 cop _",
        "3 it it PRON _ 4 nsubj _",
        "4 sank sink VERB _ 0 root _",
    )
    expected = {"root(is)", "nsubj(is, Fear)", "ccomp(is, sank)", "nsubj(sank, it)"}
    assert arcs(read_conllu(rows)) == expected


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (conllu("1 It it PRON _ 0 SBJ _"), "line 1: 'SBJ' is no relation of Universal"),
        ("It sank.", "line 1: CoNLL-U has 10 columns"),
        (conllu("1 It it PRON _ _ nsubj _"), "line 1: expected word 1"),
        (conllu("1 It it PRON _ 0 root _", "3 is be AUX _ 1 cop _"), "line 2: expected word 2"),
        (conllu("1 It it PRON _ 7 nsubj _"), "not in its sentence"),
        (conllu("1 It it PRON _ 2 nsubj _", "2 is be AUX _ 1 cop _"), "cycle"),
    ],
)
def test_malformed_conllu_names_the_line(content, message):
    with pytest.raises(InputError, match=message):
        read_conllu(content)


def test_a_spacy_doc_is_used_as_parsed(parser, arcs):
    import spacy

    pipeline = spacy.load(ensure_model(DEFAULT_MODEL))
    text = "The mill was sold  by the bank.\nIt is in Cork."
    document = parser.parse(pipeline(text))
    assert document.text == text
    assert arcs(document) == arcs(parser.parse(text))
    with pytest.raises(InputError, match="no parse"):
        as_document(pipeline.make_doc(text))


def test_a_stanza_document_is_used_as_parsed():
    conll = pytest.importorskip("stanza.utils.conll")
    document = as_document(conll.CoNLL.conll2doc(input_str=SENTENCE.replace("NER", "ner")))
    assert document == read_conllu(SENTENCE)


def test_other_objects_are_refused():
    with pytest.raises(InputError, match="not bytes"):
        as_document(b"It sank.")


def test_an_unknown_parser_lists_the_choices():
    with pytest.raises(InputError, match="spacy:MODEL"):
        load_parser("corenlp")


def test_a_missing_model_names_its_command():
    with pytest.raises(SetupError, match="python -m spacy download en_none"):
        load_parser("spacy:en_none")


def test_a_missing_extra_names_its_command(monkeypatch):
    monkeypatch.setitem(extras.EXTRAS, "stanza", "no_such_module")
    with pytest.raises(SetupError, match=r"pip install .*\[stanza\]"):
        load_parser("stanza")
