"""Turns text into Universal Dependencies trees, whichever parser does the work."""

from tacte.parsing.parsed_input import as_document, read_conllu
from tacte.parsing.parser import Parser, load_parser

__all__ = ["Parser", "as_document", "load_parser", "read_conllu"]
