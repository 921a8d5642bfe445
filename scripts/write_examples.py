"""Runs the queries and commands that the docs show, and writes their output beneath them."""

from __future__ import annotations

import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PAGES = [
    "../README.md",
    "tutorial.md",
    "prompt.md",
    "rules.md",
    "explanations.md",
    "estimates.md",
    "reasoning.md",
    "time-rules.md",
    "times.md",
]

_QUERY = re.compile(r"^\?- (.*(?:\n {3}.*)*(?<=\.))$(?:\n(?!```).+)*", re.MULTILINE)
_COMMAND = re.compile(r'^(\$ (?:echo "(.*)" \| )?tacte (.*)\n)(?:(?!```).*\n)*', re.MULTILINE)


def with_outputs(page: str) -> str:
    """The page, with what each `?-` query and each `$ tacte` command prints today."""
    answers = iter(_answers(_QUERY.findall(page)))
    page = _QUERY.sub(lambda query: f"?- {query[1]}\n{next(answers)}", page)
    return _COMMAND.sub(lambda command: command[1] + _run(command[3], command[2]), page)


def _answers(queries: list[str]) -> list[str]:
    if not queries:
        return []
    output = _run("repl", "".join(f"{query}\nwriteln(next_query).\n" for query in queries))
    return [answer.strip() for answer in output.split("next_query\ntrue.\n")]


def _run(arguments: str, piped: str | None) -> str:
    """What the command prints, in a folder where it may write. The prompt's notes count too."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "examples", Path(folder) / "examples")
        run = subprocess.run(
            [sys.executable, "-m", "tacte", *shlex.split(arguments)],
            input=piped or "",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT if arguments == "repl" else subprocess.PIPE,
            encoding="utf-8",
            cwd=folder,
        )
    if run.returncode != 0:
        raise RuntimeError(run.stderr or run.stdout)
    return run.stdout


def main() -> None:
    for name in PAGES:
        path = ROOT / "docs" / name
        path.write_text(with_outputs(path.read_text(encoding="utf-8")), encoding="utf-8")


if __name__ == "__main__":
    main()
