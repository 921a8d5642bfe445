"""`tacte repl`, and the reader that it runs as its child."""

from tacte.cli import options


def repl(
    date: options.Date = None,
    topic: options.Topic = None,
    rules: options.Rules = None,
    profile: options.Profile = "default",
    parser: options.Parser = None,
    neural: options.Neural = True,
    neural_model: options.NeuralModel = None,
    no_estimates: options.NoEstimates = False,
    strict: options.Strict = False,
) -> None:
    """Ask at the SWI-Prolog prompt, or from standard input."""
    from tacte.dates import iso_date
    from tacte.repl.launch import launch

    model = neural_model or neural
    settings = options.settings(rules, profile, parser, model, no_estimates, strict)
    launch(settings, iso_date(date), topic)


def reader(parser: options.Parser = None, neural_model: options.NeuralModel = None) -> None:
    """Parse texts for a running Prolog."""
    from tacte.callbacks import serve

    serve(parser, neural_model or True)
