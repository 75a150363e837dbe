"""A position as the solver takes it, and the choice of a solver."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from letterset.errors import InputError, quoted
from letterset.wordle.position import Position
from letterset.words import offensive

if TYPE_CHECKING:
    from letterset import _native
    from letterset.pool import Flag
    from letterset.wordle.solver import reference

INFEASIBLE = 1 << 30
"""The total where no strategy fits."""
EVERY, NONE = 0, -1
"""Widths of a search; see `reference`."""
MEMORY = 640
"""Megabytes for a solver's tables, which keeps a whole command under 1 GB."""
MOST_ANSWERS = 0xFFFF
MOST_GUESSES = 100


@dataclass(frozen=True)
class Problem:
    """`words` are the legal guesses in the order that breaks ties; `answers` are places in it."""

    words: tuple[str, ...]
    letters: bytes
    answers: tuple[int, ...]
    length: int
    hard: bool
    turns: int

    @classmethod
    def of(cls, position: Position, turns: int | None, *, winners_first: bool = False) -> Problem:
        """Ties are alphabetical, but a built-in list's slurs come last. No `turns` is no limit."""
        lexicon, possible = position.lexicon, set(position.remaining)
        if len(possible) > MOST_ANSWERS:
            raise InputError(
                f"{len(possible):,} answers are left and the solver's limit is {MOST_ANSWERS:,}; "
                "give a shorter list to --answers"
            )
        words = list(position.guesses)
        if lexicon.builtin_guesses:
            words.sort(key=offensive().__contains__)
        if winners_first:
            words.sort(key=possible.__contains__, reverse=True)
        return cls(
            words=tuple(words),
            letters=lexicon.encode(words),
            answers=tuple([at for at, word in enumerate(words) if word in possible]),
            length=lexicon.length,
            hard=position.hard,
            turns=len(possible) + 1 if turns is None else max(turns, 0),
        )

    def solver(
        self, native: bool, memory: int, threads: int, stop: Flag
    ) -> _native.Solver | reference.Solver:
        rules = self.letters, self.answers, self.length, self.hard, self.turns
        if native:
            from letterset import _native

            return _native.Solver(*rules, memory << 20, threads, stop)
        from letterset.wordle.solver import reference

        return reference.Solver(*rules, memory << 20, threads, stop)


def new_report(native: bool) -> reference.Report:
    if native and not TYPE_CHECKING:
        from letterset._native import Report
    else:
        from letterset.wordle.solver.reference import Report
    return Report()


def checked_limit(max_guesses: int) -> int:
    if not isinstance(max_guesses, int) or not 1 <= max_guesses <= MOST_GUESSES:
        raise InputError(f"cannot allow {quoted(max_guesses)} guesses; allow 1 to {MOST_GUESSES}")
    return max_guesses


def checked_memory(memory: int) -> int:
    if not isinstance(memory, int) or not 1 <= memory <= 1 << 20:
        raise InputError(f"cannot use {quoted(memory)} MB of memory; allow from 1 MB to 1 TB")
    return memory
