"""Steers the searches for the best deck: full, with the fewest extras, or else the largest."""

from __future__ import annotations

from collections.abc import Callable, Generator
from contextlib import closing
from random import Random
from typing import TYPE_CHECKING, TypeVar

from letterset.deck import anneal, plane, search
from letterset.deck.card_pool import Candidate, CardPool, arrange, arrays
from letterset.engine import Monitor, use_native
from letterset.pool import Flag, in_order
from letterset.words.builtin import rarity
from letterset.words.columns import members

if TYPE_CHECKING:
    from letterset import _native

    Search = _native.DeckSearch | search.DeckSearch

Result = TypeVar("Result")

CHOICES = 200
"""How many full decks are gathered to choose from, at sizes where they are quick to find."""
WARMTH = 1800
"""A chance of 1 in 36 to accept the loss of a card; found best on English at size 5."""


class Finder:
    """Runs the searches for one deck.

    At any moment, `best` is a valid deck and the flags say what is proved of it.
    """

    def __init__(
        self, pool: CardPool, seed: int | None, threads: int, engine: str | None, monitor: Monitor
    ) -> None:
        self.pool, self.seed, self.threads, self.engine = pool, seed, threads, engine
        self.monitor, self.native = monitor, use_native(engine)
        self.size, self.full = pool.size, plane.full_size(pool.size)
        self.best = (pool.plain or pool.extended)[:1]
        self.no_full_deck = self.finished = False

    def run(self, report: Callable[[], object]) -> None:
        """Finds the best deck. It calls `report` before each search that may be long."""
        pool = self.pool
        self._anneal(pool.plain, runs=16 if self.size > 4 else 1)
        if not self._find_full(0) and not self._find_full_with_extras():
            self.no_full_deck = True
            if pool.extras:
                self._anneal(pool.extended, runs=8)
            for extras in (0, self.full) if pool.extras else (0,):
                while len(self.best) + 1 < self.full:
                    report()
                    if not (larger := self._decks(len(self.best) + 1, extras, 1)):
                        break
                    self.best = larger[0]
        self.finished = True

    def count(self) -> int:
        return sum(
            self._each(self.full, 0, lambda finder, _, first, stop: finder.run(first, None, stop))
        )

    def _find_full_with_extras(self) -> bool:
        if not self.pool.extras or not (decks := self._decks(self.full, self.full, 1)):
            return False
        self.best = decks[0]
        used = sum(bool(extra) for _, extra in self.best)
        return any(map(self._find_full, range(1, used + 1)))

    def _find_full(self, extras: int) -> bool:
        """Looks for a full deck with at most so many extras, and tells whether there is one.

        It takes the deck of the most familiar words, or with a seed, another.
        """
        decks = self._decks(self.full, extras, CHOICES if self.size <= 4 else 1)
        if decks:
            decks.sort(key=lambda deck: (sum(rarity(self.pool.word(c)) for c in deck), deck))
            self.best = decks[0 if self.seed is None else (self.seed + 1) % len(decks)]
        return bool(decks)

    def _decks(self, target: int, extras: int, wanted: int) -> list[list[Candidate]]:
        """Some decks of `target` cards; none only if there is none."""

        def gather(
            finder: Search, cards: list[Candidate], first: int, stop: Flag
        ) -> list[list[Candidate]]:
            found: list[list[Candidate]] = []

            def take(chosen: list[int]) -> bool:
                deck = [cards[i] for i in chosen]
                # A full set of cards is always a plane; a smaller one may lie in none.
                if target == self.full or plane.lie_in_plane([line for line, _ in deck], self.size):
                    found.append(sorted(deck))
                return len(found) <= wanted // 8

            finder.run(first, take, stop)
            return found

        decks: list[list[Candidate]] = []
        with closing(self._each(target, extras, gather)) as results:
            for found in results:
                decks += found
                if len(decks) >= wanted:
                    break
        return decks

    def _each(
        self, target: int, extras: int, work: Callable[[Search, list[Candidate], int, Flag], Result]
    ) -> Generator[Result, None, None]:
        """What `work` makes of each possible first card."""
        self.monitor(0)
        extras = min(extras, self.pool.letters.bit_count() - plane.fewest_points(self.size, target))
        if extras < 0:
            return
        firsts, rest = arrange(
            self.pool.extended if extras else self.pool.plain, self.size, target, self.engine
        )
        if self.seed is not None and target == self.full:
            Random(self.seed).shuffle(firsts)
        cards, done = firsts + rest, 0
        finder = self._kernels()[0](*arrays(cards), self.size, target, extras, [])
        results = in_order(
            lambda first, stop: work(finder, cards, first, stop),
            range(len(firsts)),
            threads=self.threads,
            native=self.native,
            monitor=lambda: self.monitor(done / len(firsts)),
        )
        with closing(results):
            for result in results:
                done += 1
                yield result

    def _anneal(self, cards: list[Candidate], runs: int) -> None:
        tokens = [1 << letter for letter in members(self.pool.letters)]
        tokens += [0] * (self.full + 2 - len(tokens))
        problem = (*arrays(cards), list(plane.lines(self.size)), tokens)
        annealer, reader = self._kernels()[1](*problem), anneal.Annealer(*problem)
        steps = (1_000_000 if self.size > 4 else 100_000) // (1 if self.native else 500)
        seeds = Random(self.seed or 0)
        for order in in_order(
            lambda seed, _: annealer.run(seed, steps, WARMTH),
            [seeds.getrandbits(64) for _ in range(runs)],
            threads=self.threads,
            native=self.native,
            monitor=lambda: self.monitor(0),
        ):
            self.best = max(self.best, reader.cards(order), key=len)

    def _kernels(self) -> tuple[type[Search], type[_native.Annealer | anneal.Annealer]]:
        if self.native:
            from letterset import _native

            return _native.DeckSearch, _native.Annealer
        return search.DeckSearch, anneal.Annealer
