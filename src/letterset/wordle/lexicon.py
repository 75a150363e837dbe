"""A game's two lists, the legal guesses and the answers, and what users type against them."""

from __future__ import annotations

import re
from array import array
from collections.abc import Iterable, Sequence
from copy import copy
from functools import cached_property

from letterset.errors import InputError, quoted
from letterset.wordle.rules import GREEN, Letters, Row, hard_mode_fault, parse_reply
from letterset.words import WordList, WordSource, read_lists
from letterset.words.spelling import is_word

LENGTHS = range(2, 13)
MOST_LETTERS = 0xFFFF

RowSource = str | tuple[str, str]
"""`"crane:..y.g"` or `("crane", "..y.g")`."""


class Lexicon:
    """Make one with `read_lexicon`. `guesses` and `answers` are sorted, and hold one spelling of
    each word. Every answer is a legal guess."""

    def __init__(self, guesses: WordList, answers: WordList, length: int) -> None:
        self.length = length
        self.builtin_guesses, self.builtin_answers = guesses.builtin, answers.builtin
        self.notices = tuple(dict.fromkeys(guesses.notices + answers.notices))
        self._cut = (answers if guesses.builtin else guesses).letters
        listed = _of_length(answers, length)
        words = listed if guesses is answers else listed + _of_length(guesses, length)
        self._ascii = "".join(words).isascii()
        self._spelling: dict[Letters, str] = {}
        for word in words:
            self._spelling.setdefault(self._key(word), word)
        self._letters = {word: key for key, word in self._spelling.items()}
        self.guesses = tuple(sorted(self._letters))
        self.answers = tuple(word for word in listed if word in self._letters)

    @cached_property
    def alphabet(self) -> tuple[str, ...]:
        return tuple(sorted(set[str]().union(*self._spelling)))

    def with_answer(self, word: str) -> Lexicon:
        """The same lists, with this legal word among the answers."""
        lexicon = copy(self)
        lexicon.answers = tuple(sorted({*self.answers, word}))
        return lexicon

    def letters(self, word: str) -> Letters:
        return self._letters.get(word) or self._cut(word)

    def find(self, text: str) -> str | None:
        """The legal guess that this text spells, if any."""
        letters = self._cut(text.strip())
        return self._spelling.get("".join(letters) if self._ascii else letters)

    def word(self, text: str) -> str:
        """Any word of the right length, legal or not."""
        text = text.strip()
        letters = self._cut(text)
        if not is_word(text):
            raise InputError(f"{quoted(text)} is not a word; use letters only")
        if len(letters) != self.length:
            raise InputError(
                f"{quoted(text)} has {len(letters)} letters; give a word of {self.length}"
            )
        return self.find(text) or "".join(letters)

    def legal(self, text: str) -> str:
        if self.find(word := self.word(text)) is None:
            raise InputError(f"{quoted(word)} is not in the word list; try another word")
        return word

    def row(self, source: RowSource) -> Row:
        """The guess need not be legal, since the game may have been played with other lists."""
        guess, colours = split_row(source)
        word = self.word(guess)
        if not colours:
            raise InputError(
                f"{quoted(guess)} has no colours; write a row as guess:colours, like crane:..y.g"
            )
        return Row(word, self.letters(word), parse_reply(colours, self.length))

    def encode(self, words: Sequence[str]) -> bytes:
        """The words as the kernels take them: a 16-bit number for each letter."""
        if self._ascii and (text := "".join(words)).isascii():
            return text.encode("utf-16-le")
        numbers = self._numbers
        return array("H", [numbers.get(c, 0) for w in words for c in self.letters(w)]).tobytes()

    @cached_property
    def _numbers(self) -> dict[str, int]:
        """0 is kept for letters that no word holds."""
        if len(self.alphabet) > MOST_LETTERS:
            raise InputError(
                f"the lists hold over {MOST_LETTERS:,} letters; narrow with --alphabet"
            )
        return {c: ord(c) if self._ascii else n for n, c in enumerate(self.alphabet, 1)}

    def _key(self, word: str) -> Letters:
        return word if self._ascii else self._cut(word)


def read_lexicon(
    words: WordSource | None = None,
    *,
    guesses: WordSource | None = None,
    answers: WordSource | None = None,
    length: int | None = None,
    engine: str | None = None,
) -> Lexicon:
    """The lists of a game. `words` serves as both; whatever is left out gets a built-in list.

    The length is 5, unless it is given or the lists hold words of only one other length.
    """
    given = [
        None if s is None else read_lists([s], engine=engine) for s in (words, guesses, answers)
    ]
    legal, listed = given[1] or given[0], given[2] or given[0]
    length = game_length(length, listed or legal)
    default_guesses, default_answers = default_lists(length)
    return Lexicon(
        legal or read_lists([default_guesses], engine=engine),
        listed or read_lists([default_answers], engine=engine),
        length,
    )


def game_length(length: int | None, words: WordList | None) -> int:
    if length is None:
        length = 5
        if words and not words.words(5):
            found = {len(words.letters(word)) for word in words.words()}
            length = found.pop() if len(found) == 1 else 5
    if length not in LENGTHS:
        raise InputError(f"a Wordle word has 2 to 12 letters, not {length}; change --length")
    return length


def default_lists(length: int) -> tuple[str, str]:
    return ("wordle", "wordle-answers") if length == 5 else ("english", "common")


def split_row(source: RowSource) -> tuple[str, str]:
    if not isinstance(source, str):
        return source[0], source[1]
    guess, *colours = re.split(r"\s*[:=]\s*|\s+", source.strip(), maxsplit=1)
    return guess, "".join(colours)


def as_rows(lexicon: Lexicon, rows: Iterable[RowSource]) -> tuple[Row, ...]:
    found = tuple(map(lexicon.row, rows.split() if isinstance(rows, str) else rows))
    for number, row in enumerate(found[:-1], 1):
        if set(row.reply) == {GREEN}:
            raise InputError(f"row {number} already wins; leave out the rows after it")
    return found


def playable(lexicon: Lexicon, text: str, rows: tuple[Row, ...], hard: bool) -> str:
    """The word that this text spells, which must be allowed after these rows."""
    word = lexicon.legal(text)
    if hard and (fault := hard_mode_fault(rows, lexicon.letters(word))):
        raise InputError(f"{quoted(word)} is not allowed in hard mode: {fault}")
    return word


def _of_length(words: WordList, length: int) -> list[str]:
    found = words.words(length)
    if not found:
        raise InputError(
            f"{quoted(words.name)} has no word of {length} letters; change --length or the list"
        )
    return found
