"""One game: its hidden answer, its rows and its share text."""

import os
from datetime import date

from letterset.errors import InputError
from letterset.wordle.lexicon import Lexicon, playable, read_lexicon
from letterset.wordle.rules import GREEN, TILES, Row, reply_to
from letterset.words import offensive

TURNS = 6
FIRST_DAY = date(2021, 6, 19)


class Game:
    """The answer is given, or comes from a puzzle number: `seed`, a date's, or one at random."""

    def __init__(
        self,
        lexicon: Lexicon | None = None,
        *,
        answer: str | None = None,
        seed: int | None = None,
        day: date | None = None,
        hard: bool = False,
        allow_offensive: bool = False,
    ) -> None:
        if sum(choice is not None for choice in (answer, seed, day)) > 1:
            raise InputError("each of --answer, --seed and --daily picks the word; give only one")
        self.lexicon = lexicon or read_lexicon()
        self.hard = hard
        self.rows: tuple[Row, ...] = ()
        self.number = (day - FIRST_DAY).days if day else seed
        if answer is not None:
            self.answer = self.lexicon.legal(answer)
        else:
            if self.number is None:
                self.number = 100_000 + int.from_bytes(os.urandom(4)) % 900_000
            self.answer = _numbered(self.lexicon, self.number, allow_offensive)

    @property
    def won(self) -> bool:
        return bool(self.rows) and set(self.rows[-1].reply) == {GREEN}

    @property
    def over(self) -> bool:
        return self.won or len(self.rows) == TURNS

    def guess(self, text: str) -> str:
        """Play a word and get its reply. An illegal one raises `InputError` and costs no turn."""
        if self.over:
            raise InputError("the game is over; start a new one")
        word = playable(self.lexicon, text, self.rows, self.hard)
        letters = self.lexicon.letters(word)
        reply = reply_to(letters, self.lexicon.letters(self.answer))
        self.rows += (Row(word, letters, reply),)
        return reply

    def share_text(self, *, high_contrast: bool = False) -> str:
        number = "" if self.number is None else f" {self.number}"
        score = f"{len(self.rows) if self.won else 'X'}/{TURNS}{'*' * self.hard}"
        grid = [squares(row.reply, high_contrast) for row in self.rows]
        return "\n".join([f"letterset{number} {score}", "", *grid])


def squares(reply: str, high_contrast: bool) -> str:
    return reply.translate(str.maketrans(TILES, "⬛🟦🟧" if high_contrast else "⬛🟨🟩"))


def _numbered(lexicon: Lexicon, number: int, allow_offensive: bool) -> str:
    """Successive numbers run through a shuffle of the answers, so no day repeats a recent one.

    The shuffle is by hash, because `random` may change between versions of Python.
    """
    from hashlib import blake2s

    blocked = offensive() if lexicon.builtin_answers and not allow_offensive else ()
    words = [word for word in lexicon.answers if word not in blocked]
    if not words:
        raise InputError("every answer of this length is blocked; add --allow-offensive")
    cycle, place = divmod(number, len(words))
    return sorted(words, key=lambda word: blake2s(f"{cycle} {word}".encode()).digest())[place]
