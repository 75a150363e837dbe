"""`letterset assist`"""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import click

from letterset.cli.console import Bar, notice, notices, print_json
from letterset.cli.hints import Prover, proof_option, suggestion_lines
from letterset.cli.options import format_option
from letterset.cli.prompt import Prompt
from letterset.cli.tiles import Tiles, reminder_lines, wrapped
from letterset.cli.wordle_options import Setting, contrast_option, no_cache_option, wordle_options
from letterset.engine import Monitor
from letterset.errors import InputError
from letterset.phrases import counted
from letterset.wordle.assist.advice import Advice, advice_for, excluded
from letterset.wordle.assist.typos import Typo
from letterset.wordle.lexicon import as_rows, split_row
from letterset.wordle.position import WIDENED, Position, row_warnings
from letterset.wordle.rules import COLOURS, Row, grey_copies

MOST_WORDS = 200
MOST_CORRECTIONS = 8
WELCOME = """\
Type each guess and its colours, like: crane ..y.g
g is green, y is yellow and . is grey; pasted squares work too. Also: undo, quit."""


@click.command("assist")
@click.argument("rows", nargs=-1, metavar="[ROW]...")
@click.option(
    "--hints",
    type=click.Choice(["letters", "words"]),
    default="words",
    help="With letters, show the reminder alone and no spoilers.",
)
@click.option("--exclude", metavar="LIST", multiple=True, help="Words that are not the answer.")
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
    prompt = None if rows or form == "json" else Prompt(setting.inputs + exclude)
    prover = Prover(time_limit, setting.shared.threads, cache=not no_cache)
    session = AssistSession(setting, rows, exclude, hints == "words", high_contrast, prover)
    for row in rows:
        session.add(row)
    if prompt:
        session.converse(prompt)
    elif form == "json":
        print_json(session.record())
    else:
        session.report()


class AssistSession:
    def __init__(
        self,
        setting: Setting,
        typed: tuple[str, ...],
        exclude: tuple[str, ...],
        spoilers: bool,
        high_contrast: bool,
        prover: Prover,
    ) -> None:
        self.setting, self.spoilers, self.prover = setting, spoilers, prover
        self.lexicon = setting.lexicon(typed)
        self.exclude = excluded(self.lexicon, setting.shared.read(exclude)) if exclude else set()
        if len(self.exclude) == len(self.lexicon.guesses):
            raise InputError("--exclude leaves no word at all; give a shorter list")
        self.tiles = Tiles(self.lexicon.alphabet, high_contrast)
        self.rows: list[Row] = []

    def add(self, text: str) -> None:
        played = [(row.guess, row.reply) for row in self.rows]
        self.rows.append(as_rows(self.lexicon, [*played, text])[-1])
        notices(row_warnings(self.lexicon, self.rows, self.setting.hard, start=len(played)))

    def converse(self, prompt: Prompt) -> None:
        if prompt.on_terminal:
            print(WELCOME)
        while line := prompt.ask(f"\nRow {len(self.rows) + 1}: "):
            command = line.lower().lstrip("/:")
            if command == "quit":
                return
            if command in ("help", "?"):
                print(WELCOME)
                continue
            try:
                if command == "undo":
                    if not self.rows:
                        raise InputError("there is no row to undo; type a guess and its colours")
                    self.rows.pop()
                elif split_row(line)[1]:
                    self.add(line)
                else:
                    self.add(f"{self.lexicon.word(line)}:{prompt.ask('Its colours: ') or ''}")
            except InputError as error:
                notice(str(error))
                continue
            print()
            if self.report():
                return

    def report(self) -> bool:
        """Print what is known, and tell whether the game is won."""
        position, advice = self._advice()
        for row in self.rows:
            print(f"{self.tiles.row(row)}   {row.reply}")
        for note in grey_copies(self.rows[-1]) if self.rows and not advice.typo else ():
            print(f"Note: {note}.")
        if position.won and not advice.typo:
            print(f"\nSolved in {len(self.rows)}.")
            return True
        lines = self._typo_lines(advice.typo) if advice.typo else self._advice_lines(advice)
        print("", *lines, sep="\n", flush=True)
        if self.spoilers and (verdict := self.prover.verdict(advice, position)):
            print(f"\n{verdict}")
        return False

    def record(self) -> dict[str, object]:
        position, advice = self._advice()
        if self.spoilers:
            advice = self.prover.prove(advice, position)
        record: dict[str, Any] = asdict(advice) | {"proved": advice.best is not None}
        record |= record.pop("reminder")
        if not self.spoilers:
            record |= {"remaining": None, "others": None, "suggestions": None}
            for correction in record["typo"]["corrections"] if advice.typo else ():
                correction["words"] = None
        return record

    def _advice(self) -> tuple[Position, Advice]:
        shared = self.setting.shared
        position = Position(
            self.lexicon,
            self.rows,
            hard=self.setting.hard,
            exclude=self.exclude,
            engine=shared.engine,
        )
        with Bar("scoring") as bar:
            return position, advice_for(position, shared.threads, Monitor(bar))

    def _advice_lines(self, advice: Advice) -> Iterator[str]:
        yield from reminder_lines(advice.reminder)
        if not self.spoilers:
            return
        yield ""
        if advice.widened:
            yield f"{WIDENED.capitalize()}."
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
        blamed = f"{typo.row} ({self.rows[typo.row - 1]})"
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
            row = f"{self.rows[fix.row - 1].guess}:{fix.reply}"
            yield f"  row {fix.row} as {row} ({change}) leaves {len(fix.words):,}{words}"
