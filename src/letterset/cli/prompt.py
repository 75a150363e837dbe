"""Lines that a player types, or that a pipe supplies."""

import io
import sys
from collections.abc import Iterable
from contextlib import suppress

from letterset.errors import InputError


class Prompt:
    def __init__(self, lists: Iterable[str]) -> None:
        if "-" in lists or sys.stdin is None:
            raise InputError("standard input is needed for the guesses; put the list in a file")
        self.on_terminal = sys.stdin.isatty() and sys.stdout.isatty()
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding="utf-8", errors="replace", newline=None)
        if self.on_terminal:
            with suppress(ImportError):
                import readline  # noqa: F401 - gives `input` its line editing

    def ask(self, question: str) -> str | None:
        """The next line that is not blank, or None at the end of the input."""
        while True:
            sys.stdout.flush()
            try:
                line = input(question if self.on_terminal else "").strip().removeprefix("\ufeff")
            except EOFError:
                print(end="\n" * self.on_terminal)
                return None
            if line:
                return line
