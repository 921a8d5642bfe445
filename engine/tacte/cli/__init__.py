"""The `tacte` command. Each subcommand has a module, which imports the engine only when it runs."""

import sys

import typer

from tacte.cli.doctor import doctor
from tacte.cli.repl import reader, repl
from tacte.errors import TacteError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(repl)
app.command(hidden=True)(reader)
app.command()(doctor)


@app.callback()
def _about() -> None:
    """Decide whether a text entails a hypothesis, and show the derivation."""


def main() -> None:
    """Run the command; an error that is no bug is one line and exit status 2."""
    try:
        app(prog_name="tacte")
    except TacteError as error:
        print(f"tacte: {error}", file=sys.stderr)
        sys.exit(2)
