"""The real `stanza.Pipeline`, on the toy models of `make test-stanza`."""

import functools
import hashlib
import json
import os
import shutil
import subprocess
import sys
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

import tacte
from tacte.errors import SetupError
from tacte.parsing import as_document, load_parser

MODELS = os.environ.get("TINY_STANZA")
pytestmark = pytest.mark.skipif(not MODELS, reason="run by `make test-stanza`")


@pytest.fixture(scope="module")
def stanza_parser():
    return load_parser(f"stanza:{MODELS}")


def test_a_batch_has_the_one_scheme_and_the_users_offsets(stanza_parser, arcs):
    texts = ["  Ada Reyes didn’t buy\nthe mill.", "", "The farm is in Cork. The ship is in Oslo."]
    negated, empty, located = stanza_parser.parse_many(texts)
    assert {"compound(Reyes, Ada)", "nsubj(buy, Reyes)", "advmod(buy, n't)"} <= arcs(negated)
    written = [negated.text[word.start : word.end] for word in negated.words]
    assert written == ["Ada", "Reyes", "did", "n’t", "buy", "the", "mill", "."]
    assert [word.lemma for word in negated.words[2:4]] == ["do", "not"]
    assert negated.names == [(0, 1, "person")]
    assert empty.words == []
    assert located.names == [(4, 4, "place"), (10, 10, "place")]


def test_a_pipelines_document_equals_its_text(stanza_parser):
    import stanza

    text = "Tom Okafor didn't sell the farm."
    parsed = stanza.Pipeline("en", dir=MODELS, download_method=None)(text)
    assert as_document(parsed) == stanza_parser.parse(text)


def test_an_engine_proves_with_it():
    engine = tacte.Engine(parser=f"stanza:{MODELS}")
    verdict = engine.check("Ada Reyes sold the mill in 1983.", "Ada Reyes sold the mill.")
    assert (verdict.label, verdict.basis) == ("entailment", "rules")


def test_a_folder_without_models_says_how_to_fill_it(tmp_path):
    with pytest.raises(SetupError, match=r"stanza\.download"):
        load_parser(f"stanza:{tmp_path}")


def test_models_are_downloaded_once(tmp_path):
    import stanza

    site = shutil.copytree(Path(MODELS) / "en", tmp_path / "site")
    resources = json.loads((Path(MODELS) / "resources.json").read_text())
    for model in site.glob("*/tiny.pt"):
        checksum = hashlib.md5(model.read_bytes()).hexdigest()
        resources["en"][model.parent.name]["tiny"]["md5"] = checksum
    (site / f"resources_{stanza.__resources_version__}.json").write_text(json.dumps(resources))
    handler = functools.partial(SimpleHTTPRequestHandler, directory=site)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        address = f"http://127.0.0.1:{server.server_port}"
        environment = os.environ | {
            "TACTE_CACHE": str(tmp_path / "cache"),
            "STANZA_RESOURCES_URL": address,
            "STANZA_MODEL_URL": address + "/{filename}",
        }
        code = "from tacte.parsing import load_parser; load_parser('stanza').parse('It is.')"
        run = functools.partial(
            subprocess.run, [sys.executable, "-c", code], env=environment, capture_output=True
        )
        threading.Thread(target=server.serve_forever, daemon=True).start()
        first = run()
        server.shutdown()
    second = run()
    assert (first.returncode, second.returncode) == (0, 0), first.stderr + second.stderr
    assert b"Fetching" in first.stderr and second.stderr == b""
