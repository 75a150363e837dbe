"""One game: its hidden answer, its rows and its share text."""

import os
from bisect import bisect_right
from datetime import date
from itertools import accumulate

from letterset.checks import checked
from letterset.errors import InputError, arg, blaming
from letterset.wordle.lexicon import Lexicon, LexiconSource, as_lexicon
from letterset.wordle.play.keyboard import Keyboard, keyboard
from letterset.wordle.play.share import share_text, squares
from letterset.wordle.position import Position
from letterset.wordle.rules import USUAL_GUESSES, Row, Rules, reply_to
from letterset.words.builtin import offensive, rated_offensive

FIRST_DAY = date(2021, 6, 19)


class Game:
    """A game of Wordle to play.

    The answer is given, or comes from a puzzle number: `seed`, a day's, or one at random.
    """

    @checked
    def __init__(
        self,
        lexicon: LexiconSource = None,
        *,
        answer: str | None = None,
        seed: int | None = None,
        day: date | None = None,
        hard: bool = False,
        allow_offensive: bool = False,
        max_guesses: int | None = USUAL_GUESSES,
    ) -> None:
        if sum(choice is not None for choice in (answer, seed, day)) > 1:
            raise InputError(
                f"each of {arg('answer')}, {arg('seed')} and {arg('day')} picks the word; "
                "give only one"
            )
        self.lexicon = as_lexicon(lexicon, answer)
        self.hard, self.max_guesses = hard, Rules(hard, max_guesses).max_guesses
        self.rows: tuple[Row, ...] = ()
        self.number = day.toordinal() - FIRST_DAY.toordinal() if day else seed
        if answer is not None:
            with blaming("answer"):
                self.answer = self.lexicon.legal(answer)
        else:
            if self.number is None:
                self.number = 100_000 + int.from_bytes(os.urandom(4)) % 900_000
            self.answer = _numbered(self.lexicon, self.number, allow_offensive)

    @property
    def position(self) -> Position:
        """Where the game stands, as the player sees it."""
        return Position(self.rows, self.lexicon, hard=self.hard, max_guesses=self.max_guesses)

    @property
    def won(self) -> bool:
        return bool(self.rows) and self.rows[-1].wins

    @property
    def over(self) -> bool:
        return self.won or len(self.rows) == self.max_guesses

    @property
    def keyboard(self) -> Keyboard:
        """Lines of keys, each a letter with the best colour that it has had, or None."""
        return keyboard(self.lexicon.alphabet, self.rows)

    @checked
    def guess(self, text: str) -> str:
        """Play a word and get its reply. An illegal one raises `InputError` and costs no turn."""
        if self.over:
            raise InputError("the game is over; start a new one")
        word = self.position.playable(text)
        letters = self.lexicon.letters(word)
        reply = reply_to(letters, self.lexicon.letters(self.answer))
        self.rows += (Row(word, letters, reply),)
        return reply

    @checked
    def share_text(self, *, high_contrast: bool = False) -> str:
        return share_text(
            "letterset" if self.number is None else f"letterset {self.number}",
            len(self.rows) if self.won else "X",
            Rules(self.hard, self.max_guesses),
            [squares(row.reply, high_contrast) for row in self.rows],
        )


def _numbered(lexicon: Lexicon, number: int, allow_offensive: bool) -> str:
    """The answer of a puzzle number.

    Successive numbers run through a shuffle of the answers, so no day repeats a recent one.
    With weights, each number is a draw by them instead. Both are by hash, because `random` may
    change between versions of Python.
    """
    from hashlib import blake2s

    filtered = lexicon.builtin_answers and not allow_offensive
    dropped, blocked = (rated_offensive(), offensive()) if filtered else ((), ())
    words = [word for word in lexicon.answers if word not in dropped]
    if all(word in blocked for word in words):
        raise InputError(
            f"no answer is left to pick; add {arg('allow_offensive')}, or exclude fewer"
        )
    if lexicon.weights:
        words = [word for word in words if word not in blocked]
        totals = list(accumulate(map(lexicon.weights.__getitem__, words)))
        drawn = int.from_bytes(blake2s(str(number).encode()).digest()) % totals[-1]
        return words[bisect_right(totals, drawn)]
    cycle, place = divmod(number, len(words))
    words.sort(key=lambda word: blake2s(f"{cycle} {word}".encode()).digest())
    return next(word for word in words[place:] + words if word not in blocked)
