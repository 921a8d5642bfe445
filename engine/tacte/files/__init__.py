"""Reads users' files as people save them, and writes results without losing any."""

from tacte.files.fields import Layout
from tacte.files.output import check_output, write_text
from tacte.files.rows import BadRow, TextRow, pair_rows, read_pairs, text_rows
from tacte.files.sources import read_text

__all__ = [
    "BadRow",
    "Layout",
    "TextRow",
    "check_output",
    "pair_rows",
    "read_pairs",
    "read_text",
    "text_rows",
    "write_text",
]
