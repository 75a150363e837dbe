"""Replies in bulk, on either engine."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from letterset.engine import Monitor, use_native
from letterset.wordle.lexicon import Lexicon

if TYPE_CHECKING:
    from letterset import _native
    from letterset.wordle import replies_reference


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
        self._guesses_a_call = 1 + pairs * 5 // lexicon.length // max(len(answers), 1000)

    def to(self, guess: str) -> list[int]:
        return self._kernel.replies(self._encode([guess]))

    def split_sums(
        self, guesses: Sequence[str], weights: list[int], threads: int, monitor: Monitor
    ) -> tuple[list[int], list[int]]:
        """For each guess, the sum of weights[size] over its groups, and the largest size."""
        sums: list[int] = []
        largest: list[int] = []
        for at in range(0, len(guesses), self._guesses_a_call):
            monitor(at / len(guesses))
            some = self._encode(guesses[at : at + self._guesses_a_call])
            more_sums, more_largest = self._kernel.split_sums(some, weights, threads)
            sums += more_sums
            largest += more_largest
        return sums, largest
