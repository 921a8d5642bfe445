"""The `tacte` command. Each subcommand has a module, which imports the engine only when it runs."""

import io
import sys

import typer

from tacte.cli.batch import batch
from tacte.cli.check import check
from tacte.cli.doctor import doctor
from tacte.cli.evaluate import evaluate
from tacte.cli.repl import reader, repl
from tacte.cli.status import BAD_CALL, stop
from tacte.cli.tag import tag
from tacte.cli.timeline import timeline
from tacte.cli.train import train
from tacte.cli.verbocean import verbocean
from tacte.cli.verify import verify
from tacte.collector import collect_rarely
from tacte.errors import TacteError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(check)
app.command()(batch)
app.command()(verify)
app.command()(timeline)
app.command()(tag)
app.command()(repl)
app.command()(evaluate)
app.command()(train)
app.command(hidden=True)(reader)
app.command()(doctor)
app.command()(verbocean)


@app.callback(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
def _about() -> None:
    """Decide whether a text entails a hypothesis, and show the derivation."""


def main() -> None:
    """Run the command; an error that is no bug is one line and exit status 2."""
    collect_rarely()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # pyswip reads sys.argv as it loads, and fails on an argument that is not in UTF-8.
    arguments, sys.argv[1:] = sys.argv[1:], []
    try:
        status = app(arguments or ["--help"], prog_name="tacte", standalone_mode=False)
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        message = " ".join(error.format_message().split()).rstrip(".")
        stop(f"{message} (see: {context.command_path if context else 'tacte'} --help)")
    except TacteError as error:
        stop(str(error))
    sys.exit(status if arguments else BAD_CALL)
