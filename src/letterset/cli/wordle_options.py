"""The flags that the Wordle commands share."""

import re
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, NamedTuple

import click

from letterset.cli.console import notice, notices
from letterset.cli.options import Callback, Shared, shared_options, words_option
from letterset.errors import InputError, quoted
from letterset.phrases import counted
from letterset.wordle.lexicon import LENGTHS, Lexicon, default_lists, game_length, split_row
from letterset.wordle.position import WIDENED, Position, row_warnings
from letterset.words.spelling import Spelling


class Setting(NamedTuple):
    shared: Shared
    words: tuple[str, ...]
    guesses: tuple[str, ...]
    answers: tuple[str, ...]
    length: int | None
    hard: bool

    @property
    def inputs(self) -> tuple[str, ...]:
        return self.words + self.guesses + self.answers

    def lexicon(self, typed: Sequence[str | None] = ()) -> Lexicon:
        """Without --length, the first word or row `typed` on the command line gives it."""
        sources = self.guesses or self.words, self.answers or self.words
        if sources[0] != sources[1] and all("-" in names for names in sources):
            raise InputError("standard input can be read only once; name a file for one list")
        read = {names: self.shared.read(names) for names in dict.fromkeys(sources) if names}
        legal, listed = map(read.get, sources)
        length = self.length
        if length is None and (first := next(filter(None, typed), None)):
            found = len(Spelling().letters(split_row(first)[0]))
            length = found if found in LENGTHS else None
        length = game_length(length, listed or legal)
        defaults = default_lists(length)
        return Lexicon(
            legal or self.shared.read(defaults[:1]),
            listed or self.shared.read(defaults[1:]),
            length,
        )

    def position(self, rows: Sequence[str], *typed: str | None) -> Position:
        position = Position.of(rows, self.lexicon([*rows, *typed]), self.hard, self.shared.engine)
        notices(row_warnings(position.lexicon, position.rows, self.hard))
        if position.widened:
            notice(WIDENED)
        return position

    def rules(self, max_guesses: int) -> str:
        return f"within {counted(max_guesses, 'guess', 'guesses')}{' in hard mode' * self.hard}"


_OPTIONS = (
    click.option(
        "--guesses", metavar="LIST", multiple=True, help="The legal guesses.  [default: wordle]"
    ),
    click.option(
        "--answers", metavar="LIST", multiple=True, help="The answers.  [default: wordle-answers]"
    ),
    words_option(None, "Both lists at once"),
    click.option(
        "--length", type=int, metavar="N", help="Letters in a word, 2 to 12.  [default: 5]"
    ),
    click.option("--hard", is_flag=True, help="Hard mode: every guess must use what was found."),
)


def wordle_options(callback: Callback) -> Callback:
    """Add the Wordle and shared flags to a command, which gets them as its first argument."""

    @wraps(callback)
    def gather(shared: Shared, **options: Any) -> int | None:
        return callback(Setting(shared, *map(options.pop, Setting._fields[1:])), **options)

    command = shared_options(gather)
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def _megabytes(_: click.Context, __: click.Parameter, text: str) -> int:
    size = re.fullmatch(r"(\d{1,9}(?:\.\d+)?) ?(?:([mg])i?b?)?", text.lower())
    if not size:
        raise click.BadParameter(f"{quoted(text)} is no size; write it like 200M or 4G")
    return round(float(size[1]) * (1024 if size[2] == "g" else 1))


def memory_option(default: int) -> Callable[[Callback], Callback]:
    return click.option(
        "--memory",
        metavar="SIZE",
        default=f"{default}M",
        show_default=True,
        callback=_megabytes,
        help="For the solver's tables, like 200M or 4G.",
    )


def max_guesses_option(default: int | None, purpose: str) -> Callable[[Callback], Callback]:
    return click.option(
        "--max-guesses", type=int, default=default, show_default=True, metavar="N", help=purpose
    )


no_cache_option = click.option("--no-cache", is_flag=True, help="Neither read nor write the cache.")
contrast_option = click.option(
    "--high-contrast", is_flag=True, help="Orange and blue tiles, with marks that need no colour."
)
