"""Sources in HTML, Word and PDF."""

import zipfile
from pathlib import Path

import pytest

from tacte import InputError
from tacte.formats import read_document
from tacte.parsing.layout import passages

DOCUMENTS = Path(__file__).parent / "documents"


def said(text):
    """Each passage that is no label or heading, with all that it stands under."""
    return {
        " ".join(passage.text.text.split()): [scope.text.text for _, scope in passage.under]
        for passage in passages(text)
        if passage.kind not in ("label", "heading")
    }


def page(tmp_path, html, name="page.html"):
    (tmp_path / name).write_bytes(html if isinstance(html, bytes) else html.encode())
    return said(read_document(tmp_path / name))


@pytest.mark.parametrize("name", ["mill.docx", "mill.pdf"])
def test_headings_and_tables_survive(name):
    found = said(read_document(DOCUMENTS / name))
    assert found["19.3"] == ["Net debt", "2023", "£m", "Results", "Harbour Mill"]
    assert next(text for text in found if text.startswith("The mill")).endswith("hired 40 people.")
    assert "Pay rose by 4%" in found


def test_a_pdf_keeps_its_pages_and_its_unruled_tables_but_not_its_page_numbers():
    first, second = read_document(DOCUMENTS / "mill.pdf").split("\f")
    assert said(second)["45"] == ["Leeds", "Night", "Site", "Staff"]
    assert "Page" not in first + second
    assert "Annual report" not in second


def test_a_pdf_table_may_be_as_tight_as_prose(tmp_path):
    placed = [
        (700, [(72, "Site"), (103, "2024"), (129, "2023")]),
        (686, [(72, "Leeds"), (103, "45.0"), (129, "41.5")]),
        (660, [(72, "The mill was sold to a firm"), (193, "from")]),
        (648, [(72, "the north of the country in the spring of that year.")]),
    ]
    shown = " ".join(f"BT /F 10 Tf {x} {y} Td ({s}) Tj ET" for y, row in placed for x, s in row)
    (tmp_path / "tight.pdf").write_text(
        "%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n"
        "2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj\n"
        "3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R/Resources"
        "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj\n"
        f"4 0 obj <</Length {len(shown)}>> stream\n{shown}\nendstream endobj\n"
        "trailer\n<</Root 1 0 R>>\n"
    )
    found = said(read_document(tmp_path / "tight.pdf"))
    assert found["41.5"] == ["Leeds", "2023", "Site"]
    assert any("firm from the north" in text for text in found)


def test_a_page_is_what_a_reader_sees(tmp_path):
    html = """<head><title>No</title><script>no()</script></head><nav>No</nav><!-- No -->
        <p>It wasn&rsquo;t <a href="/no">sold</a> <del>no</del>for 5*3*2 &lt;script&gt;.
        <span style="display: none">No.</span><dl><dt>Owner<dd>Ann</dl>"""
    assert page(tmp_path, html) == {"It wasn’t sold for 5*3*2 <script>.": [], "Ann": ["Owner"]}


def test_a_page_names_its_encoding(tmp_path):
    html = '<meta charset="iso-8859-2"><p>Łódź grew.'.encode("iso-8859-2")
    assert list(page(tmp_path, html)) == ["Łódź grew."]


def test_spanned_cells_stay_under_their_columns(tmp_path):
    html = """<html><table><tr><td><h1>Sales</h1><table>
        <tr><th rowspan=2>Site<th colspan=2>2024<tr><th>H1<th>H2
        <tr><td rowspan=2>Leeds<td>1<td>2<tr><td>3<td>4</table></table>"""
    assert page(tmp_path, html, "saved.txt")["4"] == ["Leeds", "2024 H2", "Site", "Sales"]


def test_html_inside_a_text_keeps_its_structure():
    text = "<h2>Sales</h2><table><tr><th></th><th>2024</th></tr><tr><th>Leeds</th><td>7</td></tr>"
    assert said(text + "</table><p>It grew.</p>") == {
        "7": ["Leeds", "2024", "Sales"],
        "It grew.": ["Sales"],
    }


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ((DOCUMENTS / "scan.pdf").read_bytes(), "no text layer"),
        ((DOCUMENTS / "locked.pdf").read_bytes(), "needs a password"),
        (b"%PDF-1.4 cut short", "damaged"),
        ((DOCUMENTS / "mill.docx").read_bytes()[:500], "damaged"),
        (b"{\\rtf1 It sank.}", "RTF"),
        (b"<!doctype html><script>fill()</script>", "no text"),
    ],
    ids=["scan", "locked", "cut pdf", "cut docx", "rtf", "scripted"],
)
def test_what_cannot_be_read_is_refused_with_the_cause(tmp_path, content, cause):
    (tmp_path / "source").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_document(tmp_path / "source")


def test_a_spreadsheet_is_no_word_document(tmp_path):
    with zipfile.ZipFile(tmp_path / "book.xlsx", "w") as archive:
        archive.writestr("xl/workbook.xml", "<workbook/>")
    with pytest.raises(InputError, match="no Word document"):
        read_document(tmp_path / "book.xlsx")
