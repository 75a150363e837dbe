"""The least total of guesses that finds every answer. The reference of native/wordle/solver.

Words are numbers here, and of two equal first guesses the lower number wins. Each call takes:

- `below`: only totals under it matter. A result that is not under it is just a lower bound.
- `width`: how many guesses to try at each position. EVERY gives the true least, a few give a good
  strategy quickly, and NONE gives a lower bound at once.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from letterset.errors import Cancelled
from letterset.pool import Flag
from letterset.wordle.replies_reference import as_words, reply_codes
from letterset.wordle.solver.problem import EVERY, INFEASIBLE, NONE

_PAIRS = 200_000  # replies worked out at a time


class Position(NamedTuple):
    answers: tuple[int, ...]
    turns: int
    # Hard mode's demands: greens as (place, letter), and (letter, how often at least).
    greens: frozenset[tuple[int, int]] = frozenset()
    held: frozenset[tuple[int, int]] = frozenset()


class Report:
    """The share of a call that is done, and its best guess so far."""

    share = 0.0
    guess = -1


class Solver:
    def __init__(
        self,
        guesses: bytes,
        answers: Sequence[int],
        length: int,
        hard: bool,
        turns: int,
        memory: int,
        threads: int,
        stop: Flag,
    ) -> None:
        self._words, self._hard = as_words(guesses, length), hard
        self._root = Position(tuple(answers), turns)
        self._table: dict[tuple[Position, int], tuple[int, int | None]] = {}
        self._room = memory // 2000

    def best(self, below: int, width: int, threads: int, report: Report, stop: Flag) -> int:
        """The least total of any first guess, which goes in the report."""
        ranked = self._ranked(self._root, stop)
        if width == NONE:
            return ranked[0][0] if ranked else INFEASIBLE
        for tried, (floor, guess) in enumerate(ranked):
            if _enough(tried, width, below):
                break
            to_beat = below + (guess < report.guess)
            if floor < to_beat:
                total = self._total(self._root, guess, to_beat, width, stop)
                if total < to_beat:
                    below, report.guess = total, guess
            report.share = ((tried + 1) / len(ranked)) ** 0.5
        return below

    def total(
        self, guess: int, below: int, width: int, threads: int, report: Report, stop: Flag
    ) -> int:
        """The least total with this first guess."""
        return self._total(self._root, guess, below, width, stop)

    def paths(self, guess: int, width: int, threads: int, stop: Flag) -> list[list[int]]:
        """For each answer, the guesses that find it, after a first guess that can fit."""
        paths: dict[int, list[int]] = {answer: [] for answer in self._root.answers}
        waiting = [(self._root, guess)]
        for position, guess in waiting:
            for answer in position.answers:
                paths[answer].append(guess)
            for group in self._groups(position, guess):
                _, following = self._least(group, INFEASIBLE, width, stop)
                assert following is not None
                waiting.append((group, following))
        return list(paths.values())

    def _least(self, at: Position, below: int, width: int, stop: Flag) -> tuple[int, int | None]:
        """The least total and its guess; or a lower bound, not under `below`, and None."""
        # 1. Tiny sets have a closed form: play the answers in turn.
        n = len(at.answers)
        if (floor := _floor(at)) >= below or n <= 2:
            return floor, at.answers[0] if floor < below else None
        # 2. Many orders of guesses lead to the same position.
        total, best = self._table.get((at, width), (floor, None))
        if best is not None or total >= below:
            return total, best
        # 3. Try promising guesses first. Each total found is the bound for the rest.
        ranked = self._ranked(at, stop)
        if width == NONE:
            below = ranked[0][0] if ranked else INFEASIBLE
        for tried, (floor, guess) in enumerate(ranked):
            if floor >= below or _enough(tried, width, below):
                break
            if (total := self._total(at, guess, below, width, stop)) < below:
                below, best = total, guess
        if len(self._table) > self._room:
            self._table.clear()
        self._table[at, width] = below, best
        return below, best

    def _total(self, at: Position, guess: int, below: int, width: int, stop: Flag) -> int:
        """Every answer pays for this guess, and each group for its own strategy."""
        if stop.is_set():
            raise Cancelled
        groups = sorted(self._groups(at, guess), key=lambda group: len(group.answers))
        floors = [_floor(group) for group in groups]
        total = len(at.answers) + sum(floors) if at.turns else INFEASIBLE
        # 4. Raise the groups' bounds in stages, cheapest first, and pass down what is left.
        for stage in dict.fromkeys([NONE, width]):
            for i, group in enumerate(groups):
                if total >= below:
                    return min(total, INFEASIBLE)
                budget = INFEASIBLE if below == INFEASIBLE else below - total + floors[i]
                floor = max(floors[i], self._least(group, budget, stage, stop)[0])
                total, floors[i] = total + floor - floors[i], floor
        return min(total, INFEASIBLE)

    def _ranked(self, at: Position, stop: Flag) -> list[tuple[int, int]]:
        """The legal guesses that tell something, each with the least that it could cost.

        After the guess, a group of s answers costs at least 2s - 1, and the guess's own group
        nothing. So k groups cost at least 3n - k in all, or one less if the guess could win.
        """
        n, answers, legal = len(at.answers), self._words[list(at.answers)], self._legal(at)
        counts = []
        for some in np.array_split(legal, min(len(legal), 1 + n * len(legal) // _PAIRS)):
            if stop.is_set():
                raise Cancelled
            codes = np.sort(reply_codes(self._words[some], answers))
            counts.append(1 + (codes[:, 1:] != codes[:, :-1]).sum(axis=1))
        merits = np.concatenate(counts) + np.isin(legal, at.answers)
        order = np.argsort(-merits, kind="stable")[: np.count_nonzero(merits > 1)]
        return list(zip((3 * n - merits[order]).tolist(), legal[order].tolist(), strict=True))

    def _legal(self, at: Position) -> NDArray[np.intp]:
        allowed = np.ones(len(self._words), bool)
        for place, letter in at.greens:
            allowed &= self._words[:, place] == letter
        for letter, least in at.held:
            allowed &= (self._words == letter).sum(axis=1) >= least
        return np.flatnonzero(allowed)

    def _groups(self, at: Position, guess: int) -> Iterator[Position]:
        """The positions that a guess can lead to, other than a win."""
        groups: dict[int, list[int]] = {}
        codes = reply_codes(self._words[[guess]], self._words[list(at.answers)])[0].tolist()
        for answer, code in zip(at.answers, codes, strict=True):
            if answer != guess:
                groups.setdefault(code, []).append(answer)
        for answers in groups.values():
            greens, held = at.greens, at.held
            if self._hard:
                played, hidden = self._words[[guess, answers[0]]].tolist()
                greens |= set(enumerate(played)) & set(enumerate(hidden))
                held |= set((Counter(played) & Counter(hidden)).items())
            yield Position(tuple(answers), min(at.turns - 1, len(answers)), greens, held)


def _floor(position: Position) -> int:
    """At most one answer is found by the next guess; the others take two or more."""
    n = len(position.answers)
    return 2 * n - 1 if position.turns >= min(n, 2) else INFEASIBLE


def _enough(tried: int, width: int, below: int) -> bool:
    """A narrow search goes a little further while nothing fits."""
    return width != EVERY and tried >= (2 * width + 16 if below == INFEASIBLE else width)
