"""The cover search in plain Python. native/cover/ finds the same covers in the same order.

A word is a bit mask of its letters, so two words clash if `a & b`. Three ideas keep it small:

1. Rarest letter first. Order a cover's words by their rarest letters. Then the next word's rarest
   letter is the rarest one still free, unless that letter goes unused, and the shape says how
   many may: 5x5 skips one of 26.
2. A vowel budget. Each word needs a vowel of its own, so five words on five vowels take one each.
3. The few words with no vowel would break that rule, so they are placed before it applies.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache

from letterset.cover.plan import Plan
from letterset.words.shape import Shape, without

Node = tuple[int, Shape, int]
"""The free letters, the lengths left to place, and the first vowelless word still allowed."""

MEMO_SIZE = 1 << 20


class CoverSearch:
    def __init__(self, plan: Plan, monitor: Callable[[float], None]) -> None:
        self.plan = plan
        self.monitor = monitor
        self.progress = 0.0
        self.letters = [1 << letter for letter in plan.order]
        self.root: Node = (sum(self.letters), plan.shape, 0)

        # Words by their number of vowels, their length (0 in a pangram) and their rarest letter.
        self.buckets: dict[tuple[int, int, int], list[tuple[int, int]]] = defaultdict(list)
        for index, word in enumerate(plan.masks):
            length = word.bit_count() if plan.shape else 0
            rarest = next(letter for letter in self.letters if letter & word)
            self.buckets[(word & plan.vowels).bit_count(), length, rarest].append((word, index))
        self.vowelless = [
            entry
            for length in sorted(set(plan.shape)) or [0]
            for letter in self.letters
            for entry in self.buckets[0, length, letter]
        ]

    def moves(self, node: Node) -> Iterator[tuple[int, Node]]:
        """Each word that can come next, with the node that it leads to."""
        free, shape, first = node
        taken = ~free
        rest = {length: without(shape, length) for length in shape} or {0: ()}
        self.monitor(self.progress)

        # 3. Vowelless words go in list order, so that each set of them is met once.
        for position, (word, index) in enumerate(self.vowelless[first:], first + 1):
            length = word.bit_count() if shape else 0
            if not word & taken and length in rest:
                yield index, (free ^ word, rest[length], position)

        # 1. The letters that can be the next word's rarest, each with what is free on reaching it.
        skips = free.bit_count() - sum(shape) if shape else 0
        starts, left = [], free
        for letter in self.letters:
            if letter & free:
                starts.append((letter, left))
                left ^= letter
                if len(starts) > skips or letter & self.plan.required:
                    break

        # 2. Leave a vowel for each word after this one.
        affordable = (free & self.plan.vowels).bit_count() - len(shape[1:])
        for vowels in range(1, affordable + 1):
            for length in rest:
                for letter, left in starts:
                    for word, index in self.buckets[vowels, length, letter]:
                        if not word & taken:
                            yield index, (left ^ word, rest[length], len(self.vowelless))

    def ends(self, node: Node) -> bool:
        free, shape, _ = node
        return not shape if self.plan.shape else not free

    def covers(self) -> Iterator[list[int]]:
        """Every cover, as its words' indices in rising order."""

        def extend(node: Node, chosen: list[int]) -> Iterator[list[int]]:
            if not self.ends(node):
                for index, child in self.moves(node):
                    yield from extend(child, [*chosen, index])
            elif not node[0] & self.plan.required:
                yield sorted(chosen)

        for index, node in self.openings():
            yield from extend(node, [index])

    def count(self) -> int:
        """Counts the covers.

        The ways to finish depend on the node alone, so they are remembered.
        """

        @lru_cache(MEMO_SIZE)
        def ways(node: Node) -> int:
            if self.ends(node):
                return 0 if node[0] & self.plan.required else 1
            return sum(ways(child) for _, child in self.moves(node))

        return sum(ways(node) for _, node in self.openings())

    def openings(self) -> Iterator[tuple[int, Node]]:
        """The first moves, by which progress is measured."""
        moves = list(self.moves(self.root))
        for done, move in enumerate(moves):
            self.progress = done / len(moves)
            yield move
