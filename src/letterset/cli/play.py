"""`letterset play`: Wordle in the terminal."""

import os
from collections.abc import Iterator
from datetime import date

import click

from letterset import Game, InputError, Position, find_clues
from letterset.cli.advice_text import suggestion_lines
from letterset.cli.console import worded
from letterset.cli.hints import Adviser, proof_option, suggest_option
from letterset.cli.options import allow_offensive_option, subcommand
from letterset.cli.prompt import Prompt
from letterset.cli.tiles import Tiles, clue_lines, wrapped
from letterset.cli.wordle_options import (
    Setting,
    contrast_option,
    max_guesses_option,
    no_cache_option,
    wordle_options,
)
from letterset.errors import quoted
from letterset.phrases import counted

LEVELS = ("none", "letters", "words")
MOST_HELP_BELOW = 10
COMMANDS = "/none, /letters or /words sets the help; /hint suggests; /quit gives up"


@subcommand("play")
@click.option(
    "--hints",
    type=click.Choice(LEVELS),
    default="none",
    help="Show nothing, what is known of the letters, or also every possible word.",
)
@click.option("--answer", metavar="WORD", help="Set the word, for someone else to guess.")
@click.option("--seed", type=int, metavar="N", help="Play puzzle number N.")
@click.option("--daily", is_flag=True, help="Play today's word, the same for everyone.")
@max_guesses_option("How many guesses the game allows.")
@suggest_option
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
    max_guesses: int,
    suggest: tuple[str, ...],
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
    prompt = Prompt(setting.inputs + suggest)
    game = Game(
        setting.lexicon(answer),
        answer=answer,
        seed=seed,
        day=date.today() if daily else None,
        hard=setting.hard,
        allow_offensive=allow_offensive,
        max_guesses=max_guesses,
    )
    adviser = Adviser(time_limit, not no_cache, suggest, allow_offensive, setting.shared)
    session = PlaySession(game, hints, Tiles(game.lexicon, high_contrast), prompt, adviser)
    gave_up = session.play()
    if game.over or gave_up:
        verdict = f"Solved in {len(game.rows)}." if game.won else f"The answer was {game.answer}."
        print(f"\n{verdict}\n\n{game.share_text(high_contrast=high_contrast)}")
    else:
        print(f"The game was left unfinished after {counted(len(game.rows), 'guess', 'guesses')}.")


class PlaySession:
    """Plays one game. A terminal gets the whole board after each line; a pipe only what is new."""

    def __init__(
        self, game: Game, level: str, tiles: Tiles, prompt: Prompt, adviser: Adviser
    ) -> None:
        self.game, self.level = game, level
        self.tiles, self.prompt, self.adviser = tiles, prompt, adviser

    def play(self) -> bool:
        """Take guesses until the game or the input ends, and tell whether the player gave up."""
        game = self.game
        self._show([], changed=False)
        while not game.over:
            line = self.prompt.ask(f"Guess {len(game.rows) + 1} of {game.max_guesses}: ")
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
                self._show([worded(error.message)], changed=False)
        return False

    def _hint(self) -> None:
        position = self._position()
        advice = self.adviser.advise(
            position, lambda first: self._show(list(suggestion_lines(first)), changed=False)
        )
        if verdict := self.adviser.verdict(advice, position):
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
        return [f"Note: {note}." for note in row.notes]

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
        blanks = [" ".join([" _ "] * game.lexicon.length)] * (game.position.turns_left or 0)
        yield from (margin + line for line in [*map(self.tiles.row, game.rows), *blanks])
        yield ""
        yield from self.tiles.keyboard(game)

    def _help(self) -> Iterator[str]:
        game = self.game
        if game.over or self.level == "none":
            return
        yield from clue_lines(find_clues(game))
        if self.level == "words":
            words = list(self._position().chances)
            yield f"{counted(len(words), 'word')} possible{':' if game.rows else '.'}"
            yield from wrapped(words if game.rows else [])

    def _position(self) -> Position:
        """Where the game stands. An --answer from outside the list counts among the answers."""
        return self.game.position.with_lists(self.game.lexicon.with_answer(self.game.answer))
