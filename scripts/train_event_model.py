"""Rebuilds the shipped event model.

Usage: python scripts/train_event_model.py TIMEBANK_FOLDER AQUAINT_FOLDER
"""

import argparse
from pathlib import Path

from tacte.events.model import SHIPPED_MODEL
from tacte.parsing import load_parser
from tacte.training.events import train_event_model


def main() -> None:
    arguments = argparse.ArgumentParser(description="Rebuild the shipped event model.")
    arguments.add_argument("folders", nargs="+", type=Path, help="folders of .tml files")
    folders = arguments.parse_args().folders
    paths = [path for folder in folders for path in sorted(folder.glob("*.tml"))]
    model = train_event_model(paths, load_parser(None))
    SHIPPED_MODEL.write_text(model.to_json(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
