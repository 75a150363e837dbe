"""The replies of many answers at once, on either engine."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import TYPE_CHECKING

from letterset.engine import Monitor, use_native
from letterset.wordle.lexicon import Lexicon
from letterset.wordle.rules import Row, reply_code

if TYPE_CHECKING:
    from letterset import _native
    from letterset.wordle import replies_reference


_TERM_UNIT = 2**36


class Term(IntEnum):
    """What a group adds to a score under weights, from its share p of the weight and its size s."""

    EXPECTED_SIZE = 0  # p s
    ENTROPY = 1  # -p log2(p)
    ROOT = 2  # the square root of p


class Replies:
    """What some answers reply to any guess. Replies are numbered as by `reply_code`."""

    def __init__(self, lexicon: Lexicon, answers: Sequence[str], engine: str | None) -> None:
        self._encode = lexicon.encode
        self._kernel: _native.Answers | replies_reference.Answers
        if use_native(engine):
            from letterset import _native

            self._kernel, pairs = _native.Answers(self._encode(answers), lexicon.length), 30_000_000
        else:
            from letterset.wordle import replies_reference

            self._kernel, pairs = (
                replies_reference.Answers(self._encode(answers), lexicon.length),
                500_000,
            )
        self.guesses_a_call = 1 + pairs * 5 // lexicon.length // max(len(answers), 1000)

    def to(self, guess: str) -> list[int]:
        """Each answer's reply to a guess."""
        return self._kernel.replies(self._encode([guess]))

    def matching(self, row: Row) -> list[int]:
        """The places of the answers that would give this row."""
        return self._kernel.matching(self._encode([row.guess]), reply_code(row.reply))

    def split_sums(
        self, guesses: Sequence[str], terms: list[int], threads: int, monitor: Monitor
    ) -> tuple[list[int], list[int]]:
        """For each guess, the sum of terms[size] over its groups, and the largest size."""
        sums: list[int] = []
        largest: list[int] = []
        for some in self._pieces(guesses, monitor):
            more_sums, more_largest = self._kernel.split_sums(some, terms, threads)
            sums += more_sums
            largest += more_largest
        return sums, largest

    def weighted_sums(
        self,
        guesses: Sequence[str],
        weights: Sequence[int],
        term: Term,
        threads: int,
        monitor: Monitor,
    ) -> list[float]:
        """For each guess, the sum of a term over its groups."""
        return [
            total / _TERM_UNIT
            for some in self._pieces(guesses, monitor)
            for total in self._kernel.weighted_sums(some, list(weights), int(term), threads)
        ]

    def count_guesses(
        self, guesses: Sequence[str], replies: Sequence[str], monitor: Monitor
    ) -> list[list[int]]:
        """For each of the replies and each answer, how many of the guesses get that reply from
        it."""
        codes = list(map(reply_code, replies))
        pieces = [
            self._kernel.count_guesses(some, codes) for some in self._pieces(guesses, monitor)
        ]
        return [list(map(sum, zip(*rows, strict=True))) for rows in zip(*pieces, strict=True)]

    def _pieces(self, guesses: Sequence[str], monitor: Monitor) -> Iterator[bytes]:
        """The guesses in pieces that each take a few hundredths of a second."""
        for at in range(0, len(guesses), self.guesses_a_call):
            monitor(at / len(guesses))
            yield self._encode(guesses[at : at + self.guesses_a_call])


def fitting(
    lexicon: Lexicon, words: tuple[str, ...], rows: Sequence[Row], engine: str | None
) -> tuple[str, ...]:
    """Those of the words that would have given all of these rows."""
    for row in rows:
        if words is lexicon.answers or words is lexicon.guesses:
            replies = _of_whole_list(lexicon, words is lexicon.answers, use_native(engine))
        else:
            replies = Replies(lexicon, words, engine)
        words = tuple([words[at] for at in replies.matching(row)])
    return words


@lru_cache(4)
def _of_whole_list(lexicon: Lexicon, answers: bool, native: bool) -> Replies:
    words = lexicon.answers if answers else lexicon.guesses
    return Replies(lexicon, words, "native" if native else "python")
