"""`letterset play`"""

import os
import sys
from collections.abc import Iterator
from datetime import date

import click

from letterset.cli.hints import Prover, proof_option, suggestion_lines
from letterset.cli.options import allow_offensive_option
from letterset.cli.prompt import Prompt
from letterset.cli.tiles import Tiles, reminder_lines, wrapped
from letterset.cli.wordle_options import Setting, contrast_option, no_cache_option, wordle_options
from letterset.engine import Monitor
from letterset.errors import InputError, quoted
from letterset.phrases import counted
from letterset.wordle.assist.advice import advice_for
from letterset.wordle.assist.clues import remind
from letterset.wordle.play.game import TURNS, Game
from letterset.wordle.position import Position
from letterset.wordle.rules import grey_copies

LEVELS = ("none", "letters", "words")
MOST_HELP_BELOW = 10
COMMANDS = "/none, /letters or /words sets the help; /hint suggests; /quit gives up"


@click.command("play")
@click.option(
    "--hints",
    type=click.Choice(LEVELS),
    default="none",
    help="Show nothing, what is known of the letters, or also every possible word.",
)
@click.option("--answer", metavar="WORD", help="Set the word, for someone else to guess.")
@click.option("--seed", type=int, metavar="N", help="Play puzzle number N.")
@click.option("--daily", is_flag=True, help="Play today's word, the same for everyone.")
@proof_option
@no_cache_option
@contrast_option
@allow_offensive_option
@wordle_options
def command(
    setting: Setting,
    hints: str,
    answer: str | None,
    seed: int | None,
    daily: bool,
    time_limit: float,
    no_cache: bool,
    high_contrast: bool,
    allow_offensive: bool,
) -> None:
    """Play Wordle, on a terminal or over a pipe.

    \b
    Examples:
      letterset play --daily --hints letters
      printf 'crane\\nmoist\\n' | letterset play --answer moist
    """
    prompt = Prompt(setting.inputs)
    game = Game(
        setting.lexicon([answer]),
        answer=answer,
        seed=seed,
        day=date.today() if daily else None,
        hard=setting.hard,
        allow_offensive=allow_offensive,
    )
    prover = Prover(time_limit, setting.shared.threads, cache=not no_cache)
    session = PlaySession(
        game, setting, hints, Tiles(game.lexicon.alphabet, high_contrast), prompt, prover
    )
    gave_up = session.play()
    if game.over or gave_up:
        verdict = f"Solved in {len(game.rows)}." if game.won else f"The answer was {game.answer}."
        print(f"\n{verdict}\n\n{game.share_text(high_contrast=high_contrast)}")
    else:
        print(f"The game was left unfinished after {counted(len(game.rows), 'guess', 'guesses')}.")


class PlaySession:
    """A terminal gets the whole board again after each line; a pipe gets only what is new."""

    def __init__(
        self, game: Game, setting: Setting, level: str, tiles: Tiles, prompt: Prompt, prover: Prover
    ) -> None:
        self.game, self.setting, self.level = game, setting, level
        self.tiles, self.prompt, self.prover = tiles, prompt, prover

    def play(self) -> bool:
        """Take guesses until the game or the input ends, and tell whether the player gave up."""
        game = self.game
        self._show([], changed=False)
        while not game.over:
            line = self.prompt.ask(f"Guess {len(game.rows) + 1} of {TURNS}: ")
            if line is None:
                return False
            command = line[1:].lower().removeprefix("hints ").strip() if line[0] in "/:" else None
            if command == "quit":
                return True
            if command == "hint" or line == "?":
                self._hint()
                continue
            try:
                self._show(self._obey(command) if command is not None else self._guess(line))
            except InputError as error:
                self._show([str(error)], changed=False)
        return False

    def _hint(self) -> None:
        position = self._position()
        advice = advice_for(position, self.setting.shared.threads, Monitor())
        self._show(list(suggestion_lines(advice)), changed=False)
        sys.stdout.flush()
        if verdict := self.prover.verdict(advice, position):
            print(verdict, end="\n\n" if self.prompt.on_terminal else "\n")

    def _obey(self, command: str) -> list[str]:
        if command not in LEVELS:
            raise InputError(f"there is no command {quoted(command)}; {COMMANDS}")
        self.level = command
        return []

    def _guess(self, line: str) -> list[str]:
        self.game.guess(line)
        row = self.game.rows[-1]
        if not self.prompt.on_terminal:
            print(f"{row.guess} {row.reply}")
        return [f"Note: {note}." for note in grey_copies(row)]

    def _show(self, messages: list[str], changed: bool = True) -> None:
        if self.prompt.on_terminal:
            wipe = "" if os.environ.get("TERM") == "dumb" else "\x1b[H\x1b[2J"
            parts = [list(self._board()), list(self._help()), messages]
            if len(parts[1]) > MOST_HELP_BELOW:  # or it would push the board off the screen
                parts[:2] = parts[1::-1]
            print(wipe + "\n\n".join("\n".join(part) for part in parts if part), end="\n\n")
        else:
            for line in [*messages, *(self._help() if changed else ())]:
                print(line)

    def _board(self) -> Iterator[str]:
        game = self.game
        number = "" if game.number is None else f" {game.number}"
        yield f"letterset{number}{', hard mode' * game.hard}"
        yield self.tiles.legend()
        yield f"{COMMANDS}\n"
        margin = " " * max(0, 15 - 2 * game.lexicon.length)
        blanks = [" ".join([" _ "] * game.lexicon.length)] * (TURNS - len(game.rows))
        yield from (margin + line for line in [*map(self.tiles.row, game.rows), *blanks])
        yield ""
        yield from self.tiles.keyboard(game.rows)

    def _help(self) -> Iterator[str]:
        game = self.game
        if game.over or self.level == "none":
            return
        yield from reminder_lines(remind(game.rows, game.lexicon.length))
        if self.level == "words":
            words = self._position().remaining
            yield f"{counted(len(words), 'word')} possible{':' if game.rows else '.'}"
            yield from wrapped(words if game.rows else [])

    def _position(self) -> Position:
        game = self.game
        lexicon = game.lexicon.with_answer(game.answer)
        return Position(lexicon, game.rows, hard=game.hard, engine=self.setting.shared.engine)
