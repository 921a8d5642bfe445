"""How a command ends: one line on standard error, and an exit status."""

import sys
from typing import NoReturn

ROWS_FAILED = 1
BAD_CALL = 2


def report(message: str) -> None:
    from tacte.files.output import printable

    print(f"tacte: {printable(message)}", file=sys.stderr)


def stop(message: str, status: int = BAD_CALL) -> NoReturn:
    report(message)
    sys.exit(status)


def exit_if_rows_failed(count: int) -> None:
    if count:
        stop(f"{count:,} {'row' if count == 1 else 'rows'} failed", ROWS_FAILED)
