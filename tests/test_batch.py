"""`tacte batch`: order, bad rows, interruptions, workers and a real Dask cluster."""

import json
import os
import resource
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import psutil
import pytest

from tacte.batch import run_jobs
from tacte.files import BadRow, TextRow
from tacte.settings import Settings

ROWS = 500
RULES = "voter(mine, bow_bm).\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Pairs with one bad row, and a rule file without which the options cannot be used."""
    folder = tmp_path_factory.mktemp("batch")
    rows = [f"p{n},Ship {n % 7} sank.,{'' if n == 3 else 'A ship sank.'}\n" for n in range(ROWS)]
    (folder / "pairs.csv").write_text("id,text,hypothesis\n" + "".join(rows))
    (folder / "mine.pl").write_text(RULES)
    return folder


@pytest.fixture
def batch(folder):
    return ["batch", folder / "pairs.csv", "--rules", folder / "mine.pl", "--profile", "mine"]


@pytest.fixture
def whole(command, batch, folder):
    """The output of an undisturbed run in one process."""
    path = folder / "whole.jsonl"
    if not path.exists():
        assert command(*batch, "-o", path) == (1, "", "tacte: 1 row failed\n")
    return path.read_bytes()


@contextmanager
def started(*arguments, **options):
    program = [sys.executable, "-m", *map(str, arguments)]
    # A background job hands down an ignored Ctrl-C.
    options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(program, stderr=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for(condition):
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def wait_for_rows(output):
    wait_for(lambda: output.exists() and output.stat().st_size)


def test_lines_keep_the_order_and_a_bad_row_has_an_error(whole, folder):
    rows = [json.loads(line) for line in whole.splitlines()]
    assert [row["id"] for row in rows] == [f"p{n}" for n in range(ROWS)]
    assert rows[3] == {"id": "p3", "error": "line 5: the hypothesis is empty"}
    assert set(rows[0]) >= {"label", "basis", "module", "confidence", "assumptions"}
    assert "proof" not in rows[0]
    assert {path.name for path in folder.iterdir()} == {"pairs.csv", "mine.pl", "whole.jsonl"}


def test_a_fault_in_the_work_costs_one_row():
    def work(session, rows):
        return [1 / int(row.text) for row in rows]

    one, bad, half = run_jobs(work, [TextRow(text, text) for text in "102"], Settings())
    assert (one, half) == (1, 0.5)
    assert bad == BadRow("0", "internal error: ZeroDivisionError('division by zero')")


def test_rows_before_a_break_in_the_file_are_written(command, tmp_path):
    (tmp_path / "cut.xml").write_text("<c><pair><t>It rained.</t><h>It rained.</h></pair><pair><t>")
    status, out, err = command("batch", tmp_path / "cut.xml", "--explain")
    assert status == 2
    assert json.loads(out)["proof"]
    assert "malformed XML" in err


def test_a_failed_start_leaves_the_input_and_an_earlier_output(command, folder, tmp_path):
    pairs, output = folder / "pairs.csv", tmp_path / "out.jsonl"
    output.write_text("earlier\n")
    assert "overwrite the input" in command("batch", pairs, "-o", pairs).err
    assert command("batch", pairs, "-o", output, "--profile", "absent").status == 2
    assert "cannot resume" in command("batch", pairs, "-o", output, "--resume").err
    assert output.read_text() == "earlier\n"


@pytest.mark.parametrize("missing", [0, 1, 700])
def test_resume_drops_a_torn_line_and_doubles_none(command, batch, whole, tmp_path, missing):
    output = tmp_path / "out.jsonl"
    output.write_bytes(whole[: len(whole) - missing])
    assert command(*batch, "-o", output, "--resume").status == 1
    assert output.read_bytes() == whole


def test_a_full_disk_leaves_whole_rows_for_the_same_options_to_resume(
    command, batch, whole, tmp_path
):
    output = tmp_path / "out.jsonl"
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(whole) - 500, usual[1]))
    try:
        status, _, err = command(*batch, "-o", output)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert status == 2
    assert "--resume" in err
    assert output.read_bytes().endswith(b"}\n")
    assert "other options" in command(*batch, "-o", output, "--resume", "--strict").err
    assert "interrupted run" in command(*batch, "-o", output).err
    command(*batch, "-o", output, "--resume")
    assert output.read_bytes() == whole


@pytest.mark.parametrize("ending", ["</c>", "<pair>"], ids=["finished", "interrupted"])
def test_resume_keeps_no_verdict_on_another_row(command, tmp_path, ending):
    pairs, output = tmp_path / "pairs.xml", tmp_path / "out.jsonl"
    same, denied = (f"<pair><t>It sank.</t><h>It {h}.</h></pair>" for h in ("sank", "did not sink"))

    def run(content):
        pairs.write_text(f"<c>{content}")
        return command("batch", pairs, "-o", output, "--resume", "--no-estimates")

    run(same + ending)
    earlier = output.read_text()
    assert "line 1 is not the result of row 1" in run(denied + "</c>").err
    assert output.read_text() == earlier
    assert run(same + denied + "</c>").status == 0
    labels = [json.loads(line)["label"] for line in output.read_text().splitlines()]
    assert labels == ["entailment", "contradiction"]
    assert {path.name for path in tmp_path.iterdir()} == {"pairs.xml", "out.jsonl"}


def test_a_closed_pipe_ends_quietly(batch):
    with started("tacte", *batch, stdout=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == ""


def workers_of(process):
    children = psutil.Process(process.pid).children()
    return [child for child in children if "--multiprocessing-fork" in child.cmdline()]


def test_a_killed_worker_changes_nothing(batch, whole, tmp_path):
    output = tmp_path / "out.jsonl"
    with started("tacte", *batch, "-o", output, "--workers", 2) as process:
        wait_for(lambda: len(workers_of(process)) == 2)
        workers_of(process)[0].kill()
        assert process.stderr.read() == "tacte: 1 row failed\n"
    assert output.read_bytes() == whole


def test_ctrl_c_ends_the_workers_and_the_run_can_be_resumed(command, batch, whole, tmp_path):
    output = tmp_path / "out.jsonl"
    arguments = ["batch", "-", *batch[2:], "-o", output, "--workers", 2]
    with started("tacte", *arguments, stdin=subprocess.PIPE, start_new_session=True) as process:
        process.stdin.write(batch[1].read_text())
        process.stdin.flush()
        wait_for_rows(output)
        workers = workers_of(process)
        assert "another run" in command(*batch, "-o", output).err
        os.killpg(process.pid, signal.SIGINT)
        assert process.stderr.read() == "tacte: interrupted; --resume completes the output\n"
        assert process.wait() == 130
    assert not any(worker.is_running() for worker in workers)
    command(*batch, "-o", output, "--resume")
    assert output.read_bytes() == whole


def test_a_cluster_gets_the_rules_and_survives_a_killed_worker(batch, whole, tmp_path):
    output, contact = tmp_path / "out.jsonl", tmp_path / "scheduler.json"
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    local += ["--scheduler-file", contact]
    worker = ["dask", "worker", *local, "--nthreads", 1, "--no-nanny"]
    with (
        started("dask", "scheduler", *local, "--port", 0, cwd=tmp_path),
        started(*worker, cwd=tmp_path) as doomed,
    ):
        wait_for(lambda: contact.exists() and contact.read_text().endswith("}"))
        address = json.loads(contact.read_text())["address"]
        arguments = ["batch", "-", *batch[2:], "-o", output, "--scheduler", address]
        with started("tacte", *arguments, stdin=subprocess.PIPE) as process:
            process.stdin.write(batch[1].read_text())
            process.stdin.flush()
            wait_for_rows(output)
            doomed.kill()
            with started(*worker, cwd=tmp_path):
                assert process.communicate(timeout=300)[1].endswith("tacte: 1 row failed\n")
    assert output.read_bytes() == whole
