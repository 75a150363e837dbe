"""What is on a card, on paper or on the page.

Cards are turned every way in play. Letters are capitals, which parts b, d, p and q, and n from u;
each stands on a bar, which parts M from W and N from Z; and each keeps one colour throughout.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from letterset.deck.decks import Card
from letterset.deck.scatter import scatter
from letterset.words.spelling import capital

COLOURS = ("#d62728", "#1f6fc4", "#2a9134", "#e8710a", "#8e44ad", "#00929c", "#d6338a", "#8a5a2b")
RULES = """\
Any two cards share
exactly one letter.

Deal everyone a card, and pile the rest
face up. Spot the letter that is on both
your card and the top card. Shout it first,
and the top card is your new card.
Most cards at the end wins!

Every letter stands on its bar.
Bonus: which word is on the card?"""


class Spot(NamedTuple):
    """A letter in a disc of the unit circle, turned by so many degrees."""

    letter: str
    x: float
    y: float
    radius: float
    angle: float
    colour: str


def faces(cards: Sequence[Card]) -> dict[str, list[Spot]]:
    """The spots of each card, by its word."""
    letters = sorted({letter for card in cards for letter in card.letters})
    colours = {letter: COLOURS[at % len(COLOURS)] for at, letter in enumerate(letters)}
    found = {}
    for card in cards:
        random = Random(card.word)
        found[card.word] = [
            Spot(capital(letter, letters), *disc, random.uniform(-180, 180), colours[letter])
            for letter, disc in zip(card.letters, scatter(len(card.letters), random), strict=True)
        ]
    return found
