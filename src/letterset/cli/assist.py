"""`letterset assist`: help with a game that is played elsewhere."""

import re
from collections.abc import Iterator
from typing import Any

import click

from letterset import Advice, InputError, Position, Typo
from letterset.cli.console import notice, notices, print_json, record_of
from letterset.cli.hints import Adviser, proof_option, suggestion_lines
from letterset.cli.options import format_option, subcommand
from letterset.cli.prompt import Prompt, piped_lines
from letterset.cli.tiles import COLOURS, Tiles, clue_lines, wrapped
from letterset.cli.wordle_options import (
    Setting,
    contrast_option,
    max_guesses_option,
    no_cache_option,
    wordle_options,
)
from letterset.phrases import counted

MOST_WORDS = 200
MOST_CORRECTIONS = 8
WELCOME = """\
Type each guess and its colours, like: crane ..y.g
g is green, y is yellow and . is grey; pasted squares work too. Also: undo, quit."""


@subcommand("assist")
@click.argument("rows", nargs=-1, metavar="[ROW]...")
@click.option(
    "--hints",
    type=click.Choice(["letters", "words"]),
    default="words",
    help="With letters, show the clues alone and no spoilers.",
)
@click.option("--exclude", metavar="LIST", multiple=True, help="Words that are not the answer.")
@max_guesses_option("For the whole game, with the ROWs.")
@proof_option
@no_cache_option
@contrast_option
@format_option("json")
@wordle_options
def command(
    setting: Setting,
    rows: tuple[str, ...],
    hints: str,
    exclude: tuple[str, ...],
    max_guesses: int,
    time_limit: float,
    no_cache: bool,
    high_contrast: bool,
    form: str,
) -> None:
    """Get help with a game played elsewhere.

    A ROW is a guess and its colours: g for green, y for yellow, a dot for grey. Without rows,
    type them in as the game goes.

    \b
    Example:
      letterset assist crane:..y.. moist:....y
    """
    if not rows and form == "json":
        rows = _rows_of(piped_lines(setting.inputs + exclude))
    prompt = None if rows or form == "json" else Prompt(setting.inputs + exclude)
    lexicon = setting.lexicon(*rows)
    if exclude:
        lexicon = lexicon.without(setting.shared.read(exclude))
        notices(lexicon.notices)
    start = Position(
        (), lexicon, hard=setting.hard, max_guesses=max_guesses, engine=setting.shared.engine
    )
    adviser = Adviser(time_limit if hints == "words" else 0, not no_cache, setting.shared)
    session = AssistSession(start, hints == "words", Tiles(lexicon, high_contrast), adviser)
    for row in rows:
        session.add(row)
    if prompt:
        session.converse(prompt)
    elif form == "json":
        print_json(session.record())
    else:
        session.report()


def _rows_of(lines: list[str]) -> tuple[str, ...]:
    """The rows that piped lines hold, written in any way that the prompt or the arguments take."""
    rows: list[str] = []
    for line in lines:
        command = line.lower().lstrip("/:")
        if command == "quit":
            break
        if command == "undo":
            del rows[-1:]
        elif rows and not re.search(r"[\s:]|=[gybx.]", rows[-1]):  # a guess that awaits its colours
            rows[-1] += f":{line}"
        else:
            rows += line.split() if line.count(":") > 1 else [line]
    return tuple(rows)


class AssistSession:
    """Follows one game, row by row, and prints advice on it."""

    def __init__(self, start: Position, spoilers: bool, tiles: Tiles, adviser: Adviser) -> None:
        self.spoilers, self.tiles, self.adviser = spoilers, tiles, adviser
        self.history = [start]

    @property
    def position(self) -> Position:
        return self.history[-1]

    def add(self, text: str) -> None:
        self.history.append(self.position.after(text))
        notices(self.position.row_warnings())

    def converse(self, prompt: Prompt) -> None:
        if prompt.on_terminal:
            print(WELCOME)
        while line := prompt.ask(f"\nRow {len(self.history)}: "):
            command = line.lower().lstrip("/:")
            if command == "quit":
                return
            if command in ("help", "?"):
                print(WELCOME)
                continue
            try:
                if command == "undo":
                    if not self.position.rows:
                        raise InputError("there is no row to undo; type a guess and its colours")
                    self.history.pop()
                elif self.position.lexicon.split_row(line)[1]:
                    self.add(line)
                else:
                    word = self.position.lexicon.word(line)
                    self.add(f"{word}:{prompt.ask('Its colours: ') or ''}")
            except InputError as error:
                notice(error.message)
                continue
            print()
            if self.report():
                return

    def report(self) -> bool:
        """Print what is known, and tell whether the game is won."""
        advice = self.adviser.advise(self.position, self._show)
        if verdict := self.adviser.verdict(advice, self.position):
            print(f"\n{verdict}")
        return self.position.won and not advice.typo

    def record(self) -> dict[str, object]:
        advice = self.adviser.advise(self.position)
        record: dict[str, Any] = record_of(advice, "last_guess") | {
            "proved": advice.best is not None
        }
        record |= record.pop("reminder")
        if not self.spoilers:
            record |= {"remaining": None, "others": None, "suggestions": None}
            for correction in record["typo"]["corrections"] if advice.typo else ():
                correction["words"] = None
        return record

    def _show(self, advice: Advice) -> None:
        rows = self.position.rows
        for row in rows:
            print(f"{self.tiles.row(row)}   {row.reply}")
        for note in rows[-1].notes if rows and not advice.typo else ():
            print(f"Note: {note}.")
        if advice.typo:
            print("", *self._typo_lines(advice.typo), sep="\n")
        elif self.position.won:
            print(f"\nSolved in {len(rows)}.")
        else:
            print("", *self._advice_lines(advice), sep="\n")

    def _advice_lines(self, advice: Advice) -> Iterator[str]:
        yield from clue_lines(advice.reminder)
        if not self.spoilers:
            return
        yield ""
        if advice.widened:
            yield "No listed answer fits, so every legal guess now counts as a possible answer."
        others = f" (and {counted(advice.others, 'other legal word')})" if advice.others else ""
        yield f"{counted(len(advice.remaining), 'word')} left{others}:"
        hidden = len(advice.remaining) - MOST_WORDS
        more = [f"… and {hidden:,} more, which --format json lists"] if hidden > 0 else []
        yield from wrapped([*advice.remaining[:MOST_WORDS], *more])
        yield ""
        yield from suggestion_lines(advice)

    def _typo_lines(self, typo: Typo) -> Iterator[str]:
        if typo.row is None:
            yield "No word fits. Either two or more rows are mistyped, or the game has other lists."
            return
        blamed = f"{typo.row} ({self.position.rows[typo.row - 1]})"
        if typo.impossible:
            yield f"No word could give the reply in row {blamed}: {typo.impossible}."
        else:
            yield f"No word fits. Row {blamed} is the most likely to be mistyped."
        yield (
            "Changing one tile would leave a word:" if typo.corrections else "No one tile mends it."
        )
        for fix in typo.corrections[:MOST_CORRECTIONS]:
            change = f"tile {fix.tile} {COLOURS[fix.reply[fix.tile - 1]]}"
            words = f": {' '.join(fix.words[:4])}{' …' * (len(fix.words) > 4)}" * self.spoilers
            row = f"{self.position.rows[fix.row - 1].guess}:{fix.reply}"
            yield f"  row {fix.row} as {row} ({change}) leaves {len(fix.words):,}{words}"
