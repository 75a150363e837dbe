"""The one family of errors that the library raises."""


class LettersetError(Exception):
    """Anything letterset refuses to do. The message is one line: the cause, then the fix."""


class InputError(LettersetError, ValueError):
    """A list, word or option that cannot be used."""


class Cancelled(LettersetError):  # noqa: N818 - asked for, so not an "Error"
    """A search was stopped by its `cancel` callback before it had an answer."""

    def __init__(self, message: str = "the search was cancelled") -> None:
        super().__init__(message)


def printable(text: str) -> str:
    """Escape whatever a terminal would act on instead of showing."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def quoted(text: object, limit: int = 80) -> str:
    """A user's text, made fit for a one-line message."""
    shown = str(text)
    if len(shown) > limit:
        shown = f"{shown[: limit // 2]}…{shown[-limit // 2 :]}"
    return f"'{printable(shown)}'"
