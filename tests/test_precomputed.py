"""What is kept in the cache from one start to the next."""

import pytest

from tacte.precomputed import precomputed


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setenv("TACTE_CACHE", str(tmp_path / "cache"))
    (tmp_path / "words").write_text("one")
    return tmp_path / "words"


def test_it_is_computed_again_only_when_its_file_changes(source):
    assert [precomputed(source, lambda: 1), precomputed(source, lambda: 2)] == [1, 1]
    source.write_text("two")
    assert precomputed(source, lambda: 3) == 3


def test_a_damaged_entry_is_replaced(source):
    precomputed(source, lambda: list(range(99)))
    (kept,) = (source.parent / "cache" / "precomputed").iterdir()
    kept.write_bytes(kept.read_bytes()[:20])
    assert precomputed(source, lambda: 2) == 2


def test_a_cache_that_cannot_be_written_does_no_harm(source):
    (source.parent / "cache").write_text("a file in the folder's place")
    assert precomputed(source, lambda: 1) == 1
