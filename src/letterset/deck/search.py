"""The deck search in plain Python, and the reference of native/deck/search.

It looks for `target` cards, any two of which share exactly one letter. A set of cards is a bit set.
Every other card meets the first in one letter, and each such letter has room for size - 1 more
cards. Once a second card is fixed, a card is pinned by its letter from each: one card to a slot. So
the cards chosen plus the room in slots that are not empty bound any deck from here.
"""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterator

from letterset.deck.plane import full_size
from letterset.pool import Flag
from letterset.words.columns import columns, members

Slot = tuple[int, int]
"""Some cards, and how many of them a deck can take."""


class DeckSearch:
    def __init__(
        self, lines: array[int], extras: array[int], size: int, target: int, most_extras: int
    ) -> None:
        self.lines, self.extras = lines, extras
        self.size, self.target, self.most_extras = size, target, most_extras
        self.on_line, self.as_extra = columns(lines, 64, "python"), columns(extras, 64, "python")
        self.with_extra = sum(self.as_extra)

    def run(self, first: int, found: Callable[[list[int]], bool] | None, stop: Flag) -> int:
        """Count the sets whose first card is `first`, showing each to `found` until it says no."""
        later = (1 << len(self.lines)) - (2 << first)
        count = 0
        for cards in self.place(first, [(later, 1)], [], 0, stop):
            count += 1
            if found and not found(cards):
                break
        return count

    def partners(self, card: int) -> int:
        """The cards that share one letter with this one, which is the extra of neither."""
        once = barred = 0
        for letter in members(self.lines[card]):
            barred |= once & self.on_line[letter] | self.as_extra[letter]
            once |= self.on_line[letter]
        for letter in members(self.extras[card]):
            barred |= self.on_line[letter] | self.as_extra[letter]
        return once & ~barred

    def place(
        self, card: int, slots: list[Slot], chosen: list[int], used: int, stop: Flag
    ) -> Iterator[list[int]]:
        """The decks that go on with `card`, which comes from the first slot."""
        chosen, new = [*chosen, card], self.lines[card] & ~used
        if (used | new).bit_count() > full_size(self.size):
            return
        if len(chosen) == self.target:
            yield chosen
            return
        fit = self.partners(card)
        if sum(bool(self.extras[each]) for each in chosen) == self.most_extras:
            fit &= ~self.with_extra

        (own, room), *others = slots
        if len(chosen) == 1:
            slots = [(own & self.on_line[letter], self.size - 1) for letter in members(new)]
        elif len(chosen) == 2:
            split = [(cards & self.on_line[c], 1) for cards, _ in others for c in members(new)]
            slots = [(own, room - 1), *split]
        else:
            slots = [(own, room - 1), *others]
        slots = [(cards & fit, room) for cards, room in slots if cards & fit and room]
        slots.sort(key=lambda slot: slot[0].bit_count())

        # Take a card from the smallest slot. Once all are tried, the slot stays empty.
        bound = len(chosen) + sum(min(cards.bit_count(), room) for cards, room in slots)
        for at, (cards, room) in enumerate(slots):
            for card in members(cards):
                if bound < self.target or stop.is_set():
                    return
                cards ^= 1 << card
                yield from self.place(
                    card, [(cards, room), *slots[at + 1 :]], chosen, used | new, stop
                )
                bound -= cards.bit_count() < room
