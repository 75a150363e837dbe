"""The library's one family of errors, and the messages that errors and notices carry."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Self

_MARK = "\x1e"
"""Stands on both sides of an argument's name.

`quoted` escapes it, so users' text cannot hold it.
"""


def arg(name: str) -> str:
    """An argument's name, for use in the text of a `Message`."""
    return f"{_MARK}{name}{_MARK}"


class Message(str):
    """One line for a person to read. It names arguments as Python does, in backticks, and `worded`
    gives the same line with a front end's own names for them, such as flags or form fields."""

    _parts: list[str]

    def __new__(cls, text: str) -> Self:
        parts = text._parts if isinstance(text, Message) else text.split(_MARK)
        message = super().__new__(cls, "`".join(parts))
        message._parts = parts
        return message

    @property
    def arguments(self) -> tuple[str, ...]:
        return tuple(self._parts[1::2])

    def worded(self, name_of: Callable[[str], str]) -> str:
        return "".join(name_of(part) if at % 2 else part for at, part in enumerate(self._parts))


def messages(*groups: Iterable[str]) -> tuple[str, ...]:
    """The notices of a result: each line of the groups once, as a `Message`."""
    return tuple(dict.fromkeys(Message(line) for group in groups for line in group))


class LettersetError(Exception):
    """Anything letterset refuses to do. The `message` is one line: the cause, then the fix."""

    def __init__(self, message: object = "") -> None:
        self.message = Message(message if isinstance(message, str) else str(message))
        super().__init__(self.message)


class InputError(LettersetError, ValueError):
    """A list, word or option that cannot be used. `argument` names the one at fault, if known."""

    def __init__(self, message: object = "", argument: str | None = None) -> None:
        super().__init__(message)
        self.argument = argument or next(iter(self.message.arguments), None)


class Cancelled(LettersetError):  # noqa: N818 - asked for, so not an "Error"
    """A search was stopped, by its `cancel` callback or its time limit, before it had an answer."""

    def __init__(self, message: str = "the search was cancelled") -> None:
        super().__init__(message)


@contextmanager
def blaming(argument: str) -> Iterator[None]:
    """Puts an `InputError` that names no argument down to this one."""
    try:
        yield
    except InputError as error:
        error.argument = error.argument or argument
        raise


def require(module: str, extra: str, purpose: str) -> None:
    """Refuses, with the command that installs it, if an optional library is missing."""
    from importlib.util import find_spec

    if find_spec(module) is None:
        raise LettersetError(
            f"{purpose} needs {module}; in a clone of letterset, run: pip install '.[{extra}]'"
        )


def printable(text: str) -> str:
    """Escape whatever a terminal would act on instead of showing."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def quoted(text: object, limit: int = 80) -> str:
    """A user's text, made fit for a one-line message."""
    shown = str(text)
    if len(shown) > limit:
        shown = f"{shown[: limit // 2]}…{shown[-limit // 2 :]}"
    return f"'{printable(shown)}'"
