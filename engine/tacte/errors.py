"""The errors that tacte raises. Each message is one line that a user can act on."""


class TacteError(Exception):
    """The base of every error that is no bug."""


class InputError(TacteError, ValueError):
    """A text, date, file or option cannot be used."""


class RuleError(InputError):
    """A rule file cannot be loaded, or one of its rules failed to run."""


class SetupError(TacteError):
    """A program, model or extra is missing; the message names the command that installs it."""
