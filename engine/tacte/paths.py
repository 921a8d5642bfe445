"""Where tacte's own files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel holds the three folders inside the package; a checkout holds them at its root.
_ROOT = _PACKAGE if (_PACKAGE / "prolog").is_dir() else _PACKAGE.parents[1]

PROLOG = _ROOT / "prolog"
GRAMMARS = _ROOT / "grammars"
ONTOLOGY = _ROOT / "ontology"


def cache_folder() -> Path:
    """The folder for downloads and compiled facts: `TACTE_CACHE`, or the user's cache."""
    return Path(os.environ.get("TACTE_CACHE") or platformdirs.user_cache_path("tacte")).absolute()
