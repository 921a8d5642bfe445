"""One engine, called from several threads, and after a fork."""

import multiprocessing
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import tacte


def test_each_thread_keeps_its_own_text(engine):
    names = ["Ann", "Bob", "Carla", "Dmitri"]
    all_have_read = Barrier(len(names))

    def winners(name):
        engine.query("read_text(T)", T=f"{name} won the race.")
        all_have_read.wait(60)
        return [answer["Who"] for answer in engine.query("happened(Who, win, _)")]

    with ThreadPoolExecutor(len(names)) as pool:
        assert list(pool.map(winners, names)) == [[name] for name in names]


def test_a_text_goes_with_its_thread(engine):
    text = "Only this thread saw the comet."
    with ThreadPoolExecutor(1) as pool:
        pool.submit(engine.query, "read_text(T)", T=text).result()
        assert engine.query("tacte_texts:holding(text, _, T)", T=text)
    assert not engine.query("tacte_texts:holding(text, _, T)", T=text)


def test_a_fork_gets_an_error_that_names_spawn(engine):
    context = multiprocessing.get_context("fork")
    errors = context.Queue()

    def work():
        for call in (tacte.Engine, lambda: engine.query("true")):
            try:
                call()
            except tacte.SetupError as error:
                errors.put(str(error))

    context.Process(target=work, daemon=True).start()
    assert "spawn" in errors.get(timeout=60)
    assert "spawn" in errors.get(timeout=60)
