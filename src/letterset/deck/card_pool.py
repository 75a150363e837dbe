"""The cards that a list offers, and the order in which a search takes them."""

from __future__ import annotations

from array import array
from collections.abc import Iterable
from functools import cached_property, reduce
from operator import or_

from letterset.deck.plane import LARGEST_UNBLOCKING, SIZES, fewest_points, full_size
from letterset.errors import InputError, arg, quoted
from letterset.words import WordList, offensive
from letterset.words.builtin import rarity
from letterset.words.columns import columns, hitting_letters, members
from letterset.words.word_filter import WordFilter

Candidate = tuple[int, int]
"""A card's letters on the plane, and its extra as a mask or 0."""


class CardPool:
    """The letter sets that could be cards of one size, with the words that spell each."""

    def __init__(
        self,
        words: WordList,
        size: int,
        *,
        extras: bool,
        repeats: bool,
        without: Iterable[str],
        avoid: Iterable[str],
        skip_offensive: bool,
    ) -> None:
        if size not in SIZES:
            raise InputError(f"a card has 3 to 6 letters, not {quoted(size)}; change {arg('size')}")
        self.size, self.alphabet, self.extras = size, words.alphabet, extras
        word_filter = WordFilter(words, without, avoid)
        self.notices = [*words.notices, *word_filter.notices]
        sets = words.letter_sets(range(size, size + 1 + extras), repeats)
        sets = word_filter.narrowed(sets, (1 << len(words.alphabet)) - 1 ^ word_filter.avoided)
        blocked = offensive() if skip_offensive and words.builtin else ()
        self._words = {
            mask: kept
            for mask, label in zip(sets.masks, sets.labels, strict=True)
            if (kept := [word for word in label.split(words.joint) if word not in blocked])
        }
        if not self._words:
            raise InputError(
                f"{quoted(words.name)} has no usable word of {size} different letters; "
                f"change {(arg('avoid') + ', ') * bool(word_filter.avoided)}{arg('size')} "
                "or the list"
            )
        self.letters = reduce(or_, self._words)
        self.plain = [(mask, 0) for mask in self._words if mask.bit_count() == size]

    @cached_property
    def extended(self) -> list[Candidate]:
        """The plain cards, and each longer word once for each letter that it could drop."""
        longer = [mask for mask in self._words if mask.bit_count() > self.size]
        return self.plain + [(m ^ 1 << c, 1 << c) for m in longer for c in members(m)]

    def word(self, card: Candidate) -> str:
        """The most familiar of the card's spellings."""
        return min(self._words[sum(card)], key=lambda word: (rarity(word), len(word), word))


def arrays(cards: list[Candidate]) -> tuple[array[int], array[int]]:
    return array("Q", [line for line, _ in cards]), array("Q", [extra for _, extra in cards])


def arrange(
    cards: list[Candidate], size: int, target: int, engine: str | None
) -> tuple[list[Candidate], list[Candidate]]:
    """A few cards, one of which is in every deck of `target` cards; and the rest, rarest first."""
    lines, _ = arrays(cards)
    holding = columns(lines, 64, engine)

    # A deck needs so many letters that it cannot do without all of the rarest.
    order: list[int] = []
    enough, left = 0, (1 << len(cards)) - 1
    while present := [column & left for column in holding if column & left]:
        rarest = min(present, key=int.bit_count)
        order += members(rarest)
        left ^= rarest
        if len(present) >= fewest_points(size, target):
            enough = len(order)
    firsts = order[:enough]

    # A full deck has a card with none of a few letters, or with nothing else. Vowels leave few.
    vowels = 0
    for letter, vowelless in hitting_letters(holding, len(cards) * (target == full_size(size))):
        vowels |= 1 << letter
        if vowels.bit_count() > LARGEST_UNBLOCKING[size]:
            break
        if vowelless < len(firsts):
            firsts = min(firsts, [i for i in order if lines[i] & vowels in (0, lines[i])], key=len)
    taken = set(firsts)
    return [cards[i] for i in firsts], [cards[i] for i in order if i not in taken]
