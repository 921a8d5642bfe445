"""Pair files as people save them."""

import csv
import io
import json
import tracemalloc
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tacte import InputError, Pair, limits
from tacte.files import BadRow, Layout, check_output, pair_rows, read_pairs, read_text, text_rows

TEXT, CLAIM = 'René\'s café, "Luna", cost €5; it opened.', "It opened."
EXPECTED = [Pair(TEXT, CLAIM, "a1", label="entailment")]
QUOTED = '"' + TEXT.replace('"', '""') + '"'
CSV = f"id,text,hypothesis,label\na1,{QUOTED},{CLAIM},entailment\n"
ROW = {"id": "a1", "text": TEXT, "hypothesis": CLAIM, "label": "entailment"}
SIDES = f"<t>{TEXT}</t><h>{CLAIM}</h>"

SAVED = {
    "plain.csv": CSV,
    "mark.csv": CSV.encode("utf-8-sig"),
    "windows.csv": CSV.replace("\n", "\r\n").encode("cp1252"),
    "mac.CSV": CSV.replace("\n", "\r"),
    "unicode.txt": f"id\ttext\thypothesis\tlabel\r\na1\t{QUOTED}\t{CLAIM}\tYES".encode("utf-16"),
    "semicolons.csv": f"sep=;\nID;Premise;Hypothesis;Label;\na1;{QUOTED};{CLAIM};Entails;\n",
    "title.csv": f"[Draft] Pairs, March,,\n\n,,,\n{CSV},,,\n\n",
    "spaces.csv": f"id , text , hypothesis, label\na1, {QUOTED} , {CLAIM} , TRUE\n",
    "joined.csv": CSV + CSV.splitlines()[0],
    "glue.tsv": f"pairID\tsentence1\tsentence2\tgold_label\na1\t{TEXT}\t{CLAIM}\tentailment\n",
    "plain.jsonl": json.dumps(ROW),
    "no_suffix": "\n" + json.dumps(ROW, ensure_ascii=False) + "\r\n\r\n",
    "array.json": json.dumps([ROW], indent=2),
    "object.json": json.dumps(ROW, indent=2),
    "fever.jsonl": json.dumps(
        {"ID": "a1", "evidence": [TEXT], "claim": CLAIM, "label": "SUPPORTS"}
    ),
    "rte1.xml": f'<!DOCTYPE c SYSTEM "rte.dtd"><c><pair id="a1" value="TRUE">{SIDES}</pair></c>',
    "rte2.xml": f'<corpus><pair id="a1" entailment="YES">{SIDES}</pair></corpus>',
    "rte5.xml": f'<devset><pair id="a1" entailment="ENTAILMENT" task="QA">{SIDES}</pair></devset>',
    "declared.xml": (
        f'<?xml version="1.0" encoding="windows-1252"?><c xmlns="urn:x">'
        f'<pair id="a1" entailment="YES">{SIDES}</pair></c>'
    ).encode("cp1252"),
}


@pytest.fixture
def save(tmp_path):
    def saved(content, name="pairs.csv"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return saved


@pytest.mark.parametrize("name", SAVED)
def test_every_way_of_saving_gives_the_same_pair(save, name):
    assert list(read_pairs(save(SAVED[name], name))) == EXPECTED


def test_columns_labels_and_dates_that_the_user_explains(save):
    path = save("text,Abstract,Title,date,label\nx,A b.,C d.,01/02/2024,2\n")
    columns = {"text": "abstract", "hypothesis": "Title"}
    layout = Layout(columns, "mdy", ["entailment", "neutral", "contradiction"])
    assert list(read_pairs(path, layout)) == [
        Pair("A b.", "C d.", 1, "2024-01-02", "contradiction")
    ]


def test_a_rows_own_date_comes_before_the_default(save):
    path = save("text,hypothesis,date\na,b,2020-05-06\nc,d,N/A\n")
    assert [row.date for row in pair_rows(path, date="1999")] == ["2020-05-06", "1999"]
    assert [row.date for row in text_rows(path, date="1999")] == ["2020-05-06", "1999"]


def test_unquoted_tab_separated_text_keeps_its_quotes(save):
    path = save('text\thypothesis\n"Go, he said.\tx\nIt is 5"\ty\n"Yes," she said.\tz\n', "a.tsv")
    texts = [pair.text for pair in read_pairs(path)]
    assert texts == ['"Go, he said.', 'It is 5"', '"Yes," she said.']


@pytest.mark.parametrize(
    ("name", "row", "error"),
    [
        ("a.csv", '"never closed,b', "line 3: a quote is out of place"),
        ("a.csv", "a, and more,b,2020,yes", "line 3: 5 cells under 4 columns"),
        ("a.csv", ",b", "line 3: the text is empty"),
        ("a.csv", "a,b,01/02/2024", "--date-order"),
        ("a.csv", "a,b,45352", "day count"),
        ("a.csv", "a,b,,1", "--labels"),
        ("a.csv", "a,b,,perhaps", "cannot read the label"),
        ("a.csv", "a," + "b" * 10_001, "the limit is 10,000"),
        ("a.jsonl", "{broken", "line 2: not JSON"),
        ("a.jsonl", "[" * 100_000, "line 2: not JSON"),
        ("a.jsonl", "7", "not a JSON object"),
        ("a.jsonl", '{"text": "a"}', "no hypothesis"),
        ("a.jsonl", '{"text": {"a": 1}, "hypothesis": "b"}', "must be a string"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_row_costs_only_itself(save, name, row, error):
    good = '"a",b\n' if name == "a.csv" else '{"text": "a", "hypothesis": "b"}\n'
    header = "text,hypothesis,date,label\n" if name == "a.csv" else ""
    first, bad, last = pair_rows(save(f"{header}{good}{row}\n{good}", name), labelled=True)
    assert (first, last) == (Pair("a", "b", 1), Pair("a", "b", 3))
    assert bad.id == 2
    assert error in bad.error


@pytest.mark.parametrize(
    ("content", "error"),
    [
        ("", "is empty"),
        ("text,hypothesis\n", "no pairs"),
        ("one,two\na,b\n", "--column text=NAME"),
        ("text,premise,hypothesis\na,b,c\n", "may be any of 'text', 'premise'"),
        ('{"question": "a"}\n', "no text among 'question'"),
        ("<html><p>a</p></html>", "no pairs"),
        ("<c><pair><t>a & b</t></pair></c>", "malformed XML.*line 1"),
        (b"PK\x03\x04....", "save it as CSV"),
        (bytes(50), "not a text file"),
    ],
)
def test_an_unusable_file_is_refused_by_name(save, caplog, content, error):
    with pytest.raises(InputError, match=f"input.*{error}"):
        list(pair_rows(save(content, "input")))
    assert not caplog.records


def test_xml_reads_no_outside_entity(save):
    secret = save("hidden words", "outside.txt")
    entity = f'<!DOCTYPE c [<!ENTITY x SYSTEM "{secret.as_uri()}">]>'
    with pytest.raises(InputError, match="undefined entity"):
        list(pair_rows(save(f"{entity}<c><pair><t>&x;</t><h>b</h></pair></c>", "a.xml")))


def test_a_late_stray_byte_costs_one_row(save):
    rows = b"text,hypothesis\n" + (b"a" * 5000 + b",b\n") * 250 + b"caf\xe9,b\nlast,b\n"
    *_, bad, last = pair_rows(save(rows))
    assert "save it in UTF-8" in bad.error
    assert last.text == "last"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["£5 €6", "“Ça” –\r\nva", "xé" * 600_000], ids=len)
def test_text_is_decoded_and_keeps_its_line_ends(save, encoding, text):
    assert read_text(save(text.encode(encoding))) == text


def test_a_text_past_the_limit_is_refused(save):
    with pytest.raises(InputError, match="4,000,000"):
        read_text(save("a" * (limits.TEXT_CHARACTERS + 1)))


@pytest.mark.parametrize(
    ("header", "row", "footer"),
    [
        ("text,hypothesis\n", "{},b\n", ""),
        ("", '{{"text": "{}", "hypothesis": "b"}}\n', ""),
        ("<c><set>", "<pair><t>{}</t><h>b</h></pair>", "</set></c>"),
    ],
)
def test_memory_does_not_grow_with_the_file(save, header, row, footer):
    path = save(header + row.format("a" * 10_000) * 2_000 + footer, "input")
    tracemalloc.start()
    count = sum(1 for _ in read_pairs(path))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 2_000
    assert peak < path.stat().st_size / 2


CELL = st.text('ab ,;"\n\té', min_size=1).map(lambda text: f"a{text}a")


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.tuples(CELL, CELL), min_size=1, max_size=4), st.sampled_from(",;|"))
def test_what_a_spreadsheet_writes_is_read_back(tmp_path_factory, rows, delimiter):
    written = io.StringIO()
    csv.writer(written, delimiter=delimiter).writerows([("text", "hypothesis"), *rows])
    path = tmp_path_factory.getbasetemp() / "written.csv"
    path.write_bytes(written.getvalue().encode())
    assert [(pair.text, pair.hypothesis) for pair in read_pairs(path)] == rows


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.sampled_from(list(SAVED.values())), st.integers(0, 150), st.binary(max_size=6))
def test_a_damaged_file_gives_rows_or_one_clear_error(tmp_path_factory, content, place, damage):
    whole = content if isinstance(content, bytes) else content.encode()
    path = tmp_path_factory.getbasetemp() / "damaged"
    path.write_bytes(whole[:place] + damage + whole[place + 2 :])
    with suppress(InputError):
        assert all(isinstance(row, Pair | BadRow) for row in pair_rows(path))


def test_the_output_is_never_an_input_under_another_name(save, tmp_path):
    source = save(CSV)
    (tmp_path / "link").symlink_to(source)
    with pytest.raises(InputError, match="overwrite"):
        check_output(tmp_path / "link", [source])
