"""The cover search in plain Python. native/cover/ finds the same covers in the same order.

A word is a bit mask of its letters, so two words clash if `a & b`. Three ideas keep it small:

1. Rarest letter first. Order a cover's words by their rarest letters. Then the next word's rarest
   letter is the rarest one still free, unless that letter goes unused, and the shape says how
   many may: 5x5 skips one of 26.
2. A vowel budget. Each word needs a vowel of its own, so five words on five vowels take one each.
3. The few words with no vowel would break that rule, so they are placed before it applies.

A near cover may repeat some letters. Each repeat that is left is one more skip and one more vowel,
and lets a letter that is already used be the next word's rarest.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from letterset.cover.plan import Plan
from letterset.words.shape import Shape, without

ANY = 0
"""Stands for the length of a pangram's word."""
MEMO_SIZE = 1 << 20


class Word(NamedTuple):
    mask: int
    length: int
    turn: int
    """A cover's words are placed in the order of their turns, so that it is met only once."""
    entry: int


Node = tuple[int, Shape, int, int]
"""The free letters, the lengths left to place, the repeats left, and the first turn allowed."""


class CoverSearch:
    def __init__(self, plan: Plan, monitor: Callable[[float], None]) -> None:
        self.plan, self.monitor, self.progress = plan, monitor, 0.0
        self.letters = [1 << letter for letter in plan.order]
        self.root: Node = (plan.free, plan.shape or (ANY,) * plan.max_words, plan.repeats, 0)

        keyed = []
        for index, mask in enumerate(plan.masks):
            length = plan.lengths[index] if plan.lengths else mask.bit_count()
            rarest = next(at for at, letter in enumerate(self.letters) if letter & mask)
            vowels, kind = (mask & plan.vowels).bit_count(), length if plan.shape else ANY
            keyed.append((rarest if vowels else -1, vowels, kind, rarest, index, mask, length))
        # The vowelless words, and the others by their vowels, their length and their rarest letter.
        self.vowelless: list[Word] = []
        self.buckets: dict[tuple[int, int, int], list[Word]] = defaultdict(list)
        self.rarest_before = [-1]
        for turn, (lead, vowels, kind, rarest, index, mask, length) in enumerate(sorted(keyed)):
            words = self.buckets[vowels, kind, rarest] if vowels else self.vowelless
            words.append(Word(mask, length, turn, index))
            self.rarest_before.append(lead)

    def candidates(self, node: Node) -> Iterator[tuple[list[Word], int]]:
        """Runs of words that might come next, each with what is free once its skips are made."""
        free, shape, repeats, first = node
        # 3. Vowelless words come first.
        yield self.vowelless[first:], free

        # 1. The letters that can be the next word's rarest.
        skips = free.bit_count() + repeats - sum(shape) if self.plan.shape else 0
        starts, left = [], free
        for at, letter in enumerate(self.letters):
            if letter & free or (repeats and at > self.rarest_before[first]):
                starts.append((at, left))
            left &= ~letter
            if letter & free and ((free ^ left).bit_count() > skips or letter & self.plan.required):
                break
        again = [(self.rarest_before[first], free)] if repeats else []

        # 2. Leave a vowel for each word after this one.
        later = len(shape) - 1 if self.plan.shape else 0
        affordable = (free & self.plan.vowels).bit_count() + repeats - later
        for window in (again, starts):
            for vowels in range(1, affordable + 1):
                for kind in dict.fromkeys(shape or (ANY,)):
                    for at, left in window:
                        yield self.buckets[vowels, kind, at], left

    def moves(self, node: Node) -> Iterator[tuple[int, Node]]:
        """Each word that can come next, with the node that it leads to."""
        free, shape, repeats, first = node
        self.monitor(self.progress)
        if not shape and (self.plan.shape or self.plan.max_words):
            return
        rest = {length: without(shape, length) for length in shape} or {ANY: ()}
        taken, copies = 0 if repeats else ~free, self.plan.copies
        for words, left in self.candidates(node):
            for mask, length, turn, index in [word for word in words if not word[0] & taken]:
                spare = repeats - length + (mask & free).bit_count()
                kind = length if self.plan.shape else ANY
                # A second word of a group of anagrams may only follow the first.
                in_turn = repeats and turn == first if copies and copies[index] else turn >= first
                if spare >= 0 and in_turn and kind in rest:
                    # With no repeat left, the letters alone keep words with vowels in order.
                    after = turn + 1 if spare else min(turn + 1, len(self.vowelless))
                    yield index, (left & ~mask, rest[kind], spare, after)

    def is_cover(self, node: Node) -> bool:
        free, shape, _, _ = node
        return not (free & self.plan.required or (self.plan.shape and shape))

    def covers(self) -> Iterator[list[int]]:
        """Every cover, as its words' indices in rising order."""

        def extend(node: Node, chosen: list[int]) -> Iterator[list[int]]:
            if self.is_cover(node):
                yield sorted(chosen)
            for index, child in self.moves(node) if chosen else self.openings():
                yield from extend(child, [*chosen, index])

        return extend(self.root, [])

    def count(self) -> int:
        """Counts the covers.

        The ways to finish depend on the node alone, so they are remembered.
        """

        @lru_cache(MEMO_SIZE)
        def ways(node: Node) -> int:
            return self.is_cover(node) + sum(ways(child) for _, child in self.moves(node))

        return self.is_cover(self.root) + sum(ways(node) for _, node in self.openings())

    def openings(self) -> Iterator[tuple[int, Node]]:
        """The first moves, by which progress is measured."""
        moves = list(self.moves(self.root))
        for done, move in enumerate(moves):
            self.progress = done / len(moves)
            yield move
