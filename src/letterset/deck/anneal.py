"""Simulated annealing on which letter lies on which point; the reference of native/deck/anneal.

It proves nothing, but finds a large deck long before the exact search would.
"""

from __future__ import annotations

from array import array
from collections import defaultdict
from collections.abc import Iterator

from letterset.words.columns import members

_WORD = (1 << 64) - 1
_GOLDEN = 0x9E3779B97F4A7C15


class Annealer:
    """Searches for a large deck by swapping letters between the plane's points.

    `tokens` are letters as masks, and 0 for a blank. The first of them lie on the points.
    """

    def __init__(
        self, lines: array[int], extras: array[int], plane: list[int], tokens: list[int]
    ) -> None:
        self.plane, self.tokens = [list(members(line)) for line in plane], tokens
        self.plain = {line for line, extra in zip(lines, extras, strict=True) if not extra}
        self.extras: dict[int, int] = defaultdict(int)
        for line, extra in zip(lines, extras, strict=True):
            self.extras[line] |= extra

    def cards(self, tokens: list[int]) -> list[tuple[int, int]]:
        """The lines that are words, with their extras. Each takes the first spare letter it can."""
        spare, cards = sum(tokens[len(self.plane) :]), []
        for points in self.plane:
            line = sum([tokens[point] for point in points])
            if line in self.plain:
                cards.append((line, 0))
            elif choices := self.extras.get(line, 0) & spare:
                cards.append((line, choices & -choices))
                spare ^= choices & -choices
        return cards

    def run(self, seed: int, steps: int, warmth: int) -> list[int]:
        """The best order met. A swap that loses a card has a chance of `warmth` in 65,536."""
        tokens, random = self.tokens.copy(), _random(seed)
        for i in range(1, len(tokens)):
            j = _below(next(random), i + 1)
            tokens[i], tokens[j] = tokens[j], tokens[i]
        chance = [65536]
        for _ in self.plane:
            chance.append(chance[-1] * warmth >> 16)
        current = best = len(self.cards(tokens))
        best_tokens = tokens
        for _, bits in zip(range(steps), random, strict=False):
            a, b = _below(bits, len(self.plane)), _below(bits >> 16, len(tokens))
            tried = tokens.copy()
            tried[a], tried[b] = tokens[b], tokens[a]
            total = len(self.cards(tried))
            if bits >> 32 < chance[max(current - total, 0)]:
                tokens, current = tried, total
                if current > best:
                    best_tokens, best = tokens, current
        return best_tokens


def _random(seed: int) -> Iterator[int]:
    """Yields 48-bit random numbers, the same as the C++ does."""
    while True:
        seed += _GOLDEN
        key = seed * _GOLDEN & _WORD
        yield ((key ^ key >> 32) * 0xD6E8FEB86659FD93 & _WORD) >> 16


def _below(bits: int, limit: int) -> int:
    return (bits & 0xFFFF) * limit >> 16
