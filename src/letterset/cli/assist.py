"""`letterset assist`: help with a game that is played elsewhere."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from letterset import Advice, InputError, Position
from letterset.cli.advice_text import slip_lines, suggestion_lines, typo_lines, word_lines
from letterset.cli.console import notice, notices, print_json, record_of
from letterset.cli.hints import Adviser, proof_option, suggest_option
from letterset.cli.options import allow_offensive_option, format_option, subcommand
from letterset.cli.prompt import Prompt, piped_lines
from letterset.cli.tiles import Tiles, clue_lines
from letterset.cli.wordle_options import (
    Setting,
    contrast_option,
    max_guesses_option,
    no_cache_option,
    wordle_options,
)

WELCOME = """\
Type each guess and its colours, like: crane ..y.g
g is green, y is yellow and . is grey; pasted squares work too. Also: undo, quit."""
TODAY = "These are the answers of 2021. For today's Wordle, add --answers wordle-likely."
_SHARE_TEXT = re.compile(r"(?im)(^|\s)[\dx&]+/\d+\*?(\s|$)|^\s*([🟩🟧🟨🟦⬛⬜]|:\w+square:)")


@subcommand("assist")
@click.argument("rows", nargs=-1, metavar="[ROW]...")
@click.option(
    "--hints",
    type=click.Choice(["letters", "words"]),
    default="words",
    help="With letters, show the clues alone and no spoilers.",
)
@suggest_option
@max_guesses_option("For the whole game, with the ROWs.")
@proof_option
@no_cache_option
@contrast_option
@allow_offensive_option
@format_option("json")
@wordle_options
def command(
    setting: Setting,
    rows: tuple[str, ...],
    hints: str,
    suggest: tuple[str, ...],
    max_guesses: int,
    time_limit: float,
    no_cache: bool,
    high_contrast: bool,
    allow_offensive: bool,
    form: str,
) -> None:
    """Get help with a game played elsewhere.

    A ROW is a guess and its colours: g for green, y for yellow, a dot for grey. Without rows,
    type them in as the game goes.

    \b
    Example:
      letterset assist crane:..y.. moist:....y --answers wordle-likely
    """
    if not rows and form == "json":
        rows = _rows_of(piped_lines(setting.inputs + suggest))
    prompt = None if rows or form == "json" else Prompt(setting.inputs + suggest)
    with _pointing_to_grids("\n".join(rows)):
        position = Position(
            rows,
            setting.lexicon(*rows),
            hard=setting.hard,
            max_guesses=max_guesses,
            engine=setting.shared.engine,
        )
    notices(position.row_warnings())
    spoilers = hints == "words"
    adviser = Adviser(
        time_limit if spoilers else 0, not no_cache, suggest, allow_offensive, setting.shared
    )
    session = AssistSession(position, spoilers, Tiles(position.lexicon, high_contrast), adviser)
    session.footnote = TODAY * (spoilers and setting.has_answers_of_2021(position.lexicon))
    if prompt:
        session.converse(prompt)
    elif form == "json":
        print_json(session.record())
    else:
        session.report()


@contextmanager
def _pointing_to_grids(text: str) -> Iterator[None]:
    """If the text is refused and looks like a share text, the refusal names the command for it."""
    try:
        yield
    except InputError:
        if not _SHARE_TEXT.search(text):
            raise
        raise InputError(
            "a share text has no words; give it to `letterset grids`, or type rows like crane:..y.g"
        ) from None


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
        self.footnote = ""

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
                with _pointing_to_grids(line):
                    self._obey(command, line, prompt)
            except InputError as error:
                notice(error.message)
                continue
            print()
            if self.report():
                return

    def _obey(self, command: str, line: str, prompt: Prompt) -> None:
        if command == "undo":
            if not self.position.rows:
                raise InputError("there is no row to undo; type a guess and its colours")
            self.history.pop()
        elif self.position.lexicon.split_row(line)[1]:
            self.add(line)
        else:
            word = self.position.lexicon.word(line)
            self.add(f"{word}:{prompt.ask('Its colours: ') or ''}")

    def report(self) -> bool:
        """Print what is known, and tell whether the game is won."""
        advice = self.adviser.advise(self.position, self._show)
        if verdict := self.adviser.verdict(advice, self.position):
            print(f"\n{verdict}")
        if self.footnote and advice.suggestions:
            print(f"\n{self.footnote}")
            self.footnote = ""
        return self.position.won and not advice.typo

    def record(self) -> dict[str, object]:
        advice = self.adviser.advise(self.position)
        record: dict[str, Any] = record_of(advice, "last_guess") | {
            "proved": advice.best is not None
        }
        record |= record.pop("reminder")
        if not self.spoilers:
            spoilers = "remaining", "others", "suggestions", "chances", "other_words", "everyday"
            record |= dict.fromkeys(spoilers)
            for fix in (*record["slips"], *(record["typo"]["corrections"] if advice.typo else ())):
                fix["words"] = None
        return record

    def _show(self, advice: Advice) -> None:
        rows = self.position.rows
        for row in rows:
            print(f"{self.tiles.row(row)}   {row.reply}")
        for note in rows[-1].notes if rows and not advice.typo else ():
            print(f"Note: {note}.")
        if advice.typo:
            print("", *typo_lines(advice.typo, self.position, self.spoilers), sep="\n")
        elif self.position.won:
            print(f"\nSolved in {len(rows)}.")
        else:
            print("", *self._advice_lines(advice), sep="\n")

    def _advice_lines(self, advice: Advice) -> Iterator[str]:
        yield from clue_lines(advice.reminder)
        if self.spoilers:
            yield ""
            yield from word_lines(advice, self.position)
        yield from slip_lines(advice, self.position, self.spoilers)
        if self.spoilers:
            yield ""
            yield from suggestion_lines(advice)
