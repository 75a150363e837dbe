"""What is proved of each opener, and so what the next one has to beat."""

from bisect import insort
from typing import NamedTuple

from letterset.wordle.solver.bounds import INFEASIBLE


class OpenerBound(NamedTuple):
    """An opener's least total if it is `exact`, and else a lower bound."""

    word: str
    total: int
    exact: bool


class Standings:
    """Keeps the best `top` openers under `below`, and what is proved of the others.

    The total to beat only falls, so an opener that is settled stays settled.
    """

    def __init__(self, top: int | None, below: int | None) -> None:
        self.top, self._below = top, below
        self._found: dict[str, OpenerBound] = {}
        self.leaders: list[tuple[int, str]] = []

    def add(self, finding: OpenerBound) -> None:
        word, total, exact = finding
        known = self._found.get(word)
        if known and (known.exact or (not exact and total <= known.total)):
            return
        self._found[word] = finding
        if exact and (self._below is None or total < self._below):
            insort(self.leaders, (total, word))
            if self.top:
                del self.leaders[self.top :]

    def to_beat(self, word: str) -> int:
        """The total that this opener must get under to be listed. Ties are alphabetical."""
        if len(self.leaders) != self.top:
            return INFEASIBLE if self._below is None else min(self._below, INFEASIBLE)
        total, last = self.leaders[-1]
        return min(total + (word < last), INFEASIBLE)

    def settled(self, word: str) -> bool:
        known = self._found.get(word)
        return known is not None and (known.exact or known.total >= self.to_beat(word))
