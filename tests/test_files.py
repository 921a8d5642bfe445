"""Pair files as people save them."""

import csv
import io
import json
import resource
import tracemalloc
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tacte import InputError, Pair, TacteError, limits
from tacte.files import (
    BadRow,
    Layout,
    check_output,
    pair_rows,
    read_pairs,
    read_text,
    text_rows,
    write_text,
)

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


@pytest.mark.parametrize("between", [0, 250])
def test_utf_8_and_windows_1252_may_share_a_file(save, between):
    rows = ["wasn’t,b\n".encode(), *[b"a" * 5000 + b",b\n"] * between, b"Zo\xeb \x80 won,b\n"]
    first, *_, last = read_pairs(save(b"text,hypothesis\n" + b"".join(rows)))
    assert (first.text, last.text) == ("wasn’t", "Zoë € won")
    assert read_text(save(b"Zo\xeb wasn\xe2\x80\x99t Chlo\xe9")) == "Zoë wasn’t Chloé"


@pytest.mark.parametrize("delimiter", [",", ";", ", "])
def test_two_stray_quotes_swallow_no_row(save, delimiter):
    lines = ["id|text|hypothesis", '1|"It sank.|It sank.', "2|Ann won.|Ann won.", '3|A 5"|Bo left.']
    bad, *rest = pair_rows(save("\n".join(lines).replace("|", delimiter)))
    assert bad.error.startswith("line 2: a quote")
    assert [(pair.id, pair.text) for pair in rest] == [("2", "Ann won."), ("3", 'A 5"')]


def test_a_quoted_text_may_have_commas_on_several_lines(save):
    text = "In May, it sank.\nOf 1,200 people,\nnone died."
    assert [pair.text for pair in read_pairs(save(f'text,hypothesis\n"{text}",b\n'))] == [text]


@pytest.mark.parametrize(
    "row",
    [
        "1,In May, Ann won the race.,Ann won the race.,",
        "1,In May, Ann won the race.,Ann won the race.",
        "1,Ann won the race.,In May, Ann won.",
        "1,It cost 1,000 dollars.,It cost money.,",
    ],
)
def test_an_unquoted_comma_shifts_no_cell_into_an_empty_column(save, row):
    bad, good = pair_rows(save(f"id,text,hypothesis,note\n{row}\n2,Ann won., Bo lost., a note,\n"))
    assert "line 2" in bad.error and "put quotes" in bad.error
    assert good == Pair("Ann won.", "Bo lost.", "2")


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("03.25.2024 03.05.2024", "2024-03-25 2024-03-05"),
        ("03.05.2024 03.25.2024", "2024-03-05 2024-03-25"),
        ("03.05.2024 04.05.2024", "2024-05-03 2024-05-04"),
        ("03/05/2024 25/03/2024", "2024-05-03 2024-03-25"),
        ("03/05/2024 04/04/2024", "refused 2024-04-04"),
        ("25.03.2024 03.05.2024 03.25.2024", "2024-03-25 refused 2024-03-25"),
    ],
)
def test_a_column_of_dates_has_one_order(save, written, read):
    rows = pair_rows(save("text,hypothesis,date" + "".join(f"\na,b,{d}" for d in written.split())))
    assert [getattr(row, "date", "refused") for row in rows] == read.split()


@pytest.mark.parametrize(
    ("letters", "meaning"), [("nec", "unknown"), ("Ny", "not_entailment"), ("nn", "refused")]
)
def test_the_label_n_is_read_by_its_neighbours(save, letters, meaning):
    path = save("text,hypothesis,label" + "".join(f"\na,b,{letter}" for letter in letters))
    assert getattr(next(pair_rows(path, labelled=True)), "label", "refused") == meaning


def test_a_failed_write_leaves_the_earlier_file(save, tmp_path):
    path, usual = save("earlier"), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1_000_000, usual[1]))
    try:
        with pytest.raises(TacteError, match="cannot write"):
            write_text(path, "a" * 2_000_000)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["earlier"]


def test_a_file_that_is_written_again_keeps_its_links_and_permissions(save, tmp_path):
    path = save("earlier")
    path.chmod(0o600)
    (tmp_path / "link").symlink_to(path)
    write_text(tmp_path / "link", "later")
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("later\n", 0o600)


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


CELL = st.lists(st.sampled_from([*'ab "\n\té', ", ", "; "])).map(lambda cs: f"a{''.join(cs)}a")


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


def test_the_manual_states_every_limit():
    page = (Path(__file__).parents[1] / "docs" / "files.md").read_text(encoding="utf-8")
    stated = {name: f"{value:,}" in page for name, value in vars(limits).items() if name.isupper()}
    assert stated == dict.fromkeys(stated, True)
