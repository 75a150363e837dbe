"""Tiles, the keyboard and the letter reminder, as text for a terminal or a pipe."""

import os
import sys
import textwrap
from collections.abc import Iterator, Sequence

import click

from letterset.wordle.assist.clues import Clues, facts_of
from letterset.wordle.play.keyboard import keyboard
from letterset.wordle.rules import GREEN, GREY, YELLOW, Row
from letterset.words.spelling import capital

_NORMAL = {GREEN: (231, 28), YELLOW: (16, 178), GREY: (231, 240)}  # ink and paper, of 256 colours
_HIGH_CONTRAST = {GREEN: (16, 208), YELLOW: (16, 117), GREY: (231, 238)}
_MARKS = {GREEN: "[{}]", YELLOW: "({})", GREY: " {} "}
WIDTH = 78


def in_colour() -> bool:
    return (
        sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    )


class Tiles:
    def __init__(self, alphabet: Sequence[str], high_contrast: bool) -> None:
        self._alphabet = alphabet
        self._palette = (_HIGH_CONTRAST if high_contrast else _NORMAL) if in_colour() else None
        self._marked = high_contrast or not self._palette

    def tile(self, letter: str, colour: str) -> str:
        text = (_MARKS[colour] if self._marked else " {} ").format(capital(letter, self._alphabet))
        if not self._palette:
            return text
        ink, paper = self._palette[colour]
        return click.style(text, fg=ink, bg=paper, bold=True)

    def row(self, row: Row) -> str:
        return " ".join(map(self.tile, row.letters, row.reply))

    def legend(self) -> str:
        meanings = {GREEN: "right place", YELLOW: "elsewhere", GREY: "not in the word"}
        return "  ".join(
            f"{self.tile(self._alphabet[0], c)} {text}" for c, text in meanings.items()
        )

    def keyboard(self, rows: Sequence[Row]) -> Iterator[str]:
        for indent, line in enumerate(keyboard(self._alphabet, rows)):
            yield " " * (indent % 3 * 2) + "".join(self._key(*key) for key in line)

    def _key(self, letter: str, colour: str | None) -> str:
        if colour is None:
            return f" {capital(letter, self._alphabet)} "
        return self.tile("·" if colour == GREY and self._marked else letter, colour)


def reminder_lines(reminder: Clues) -> Iterator[str]:
    yield f"Pattern   {' '.join(letter or '_' for letter in reminder.pattern)}"
    for n, letter in enumerate(reminder.required):
        yield f"{'' if n else 'Required':10}{letter}: {facts_of(letter, reminder)}"
    if reminder.absent:
        yield from wrapped(reminder.absent, "Absent    ")


def wrapped(words: Sequence[str], label: str = "  ") -> list[str]:
    indent = " " * len(label)
    return textwrap.wrap(" ".join(words), WIDTH, initial_indent=label, subsequent_indent=indent)
