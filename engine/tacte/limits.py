"""The largest inputs that tacte takes. Below them, time and memory grow about linearly."""

from tacte.errors import InputError

TEXT_CHARACTERS = 4_000_000
HYPOTHESIS_CHARACTERS = 10_000
TOPIC_CHARACTERS = 200
# A web page, or the XML inside a Word document.
MARKUP_BYTES = 50_000_000
# JSON may spell one character in twelve, and a row holds more than its text.
ROW_CHARACTERS = 16 * TEXT_CHARACTERS


def check_text(text: object, what: str = "text", limit: int = TEXT_CHARACTERS) -> str:
    """The text itself, if it is a string that is neither blank nor too long."""
    if not isinstance(text, str):
        raise InputError(f"the {what} must be a string, not {type(text).__name__}")
    check_length(text, what, limit)
    if not text.strip():
        raise InputError(f"the {what} is empty")
    return text


def check_length(text: str, what: str = "text", limit: int = TEXT_CHARACTERS) -> None:
    """Refuse a text that is past the limit."""
    if len(text) > limit:
        raise InputError(f"the {what} has {len(text):,} characters; the limit is {limit:,}")
