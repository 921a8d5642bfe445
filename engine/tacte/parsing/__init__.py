"""Turns text into Universal Dependencies trees, whichever parser does the work."""

from tacte.parsing.parser import Parser, load_parser

__all__ = ["Parser", "load_parser"]
