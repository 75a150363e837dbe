"""What is on a card, on paper or on the page.

Cards are turned every way in play. Letters are capitals, which parts b, d, p and q, and n from u;
each stands on a bar, which parts M from W and N from Z; and each keeps one colour throughout.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from letterset import output
from letterset.checks import checked, wrong_type
from letterset.deck.decks import Card, Deck
from letterset.deck.scatter import scatter
from letterset.errors import InputError
from letterset.words.spelling import capital

MOST_CARDS, MOST_SPOTS = 31, 7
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


@dataclass(frozen=True)
class CardLayout:
    """What to draw: the spots of each card by its word, and the text of the rules card."""

    faces: dict[str, list[Spot]]
    rules: str


def lay_out_cards(deck: Deck | Iterable[Card]) -> CardLayout:
    """Places each card's letters, the same way every time, for a front end that draws its own."""
    given = deck.cards if isinstance(deck, Deck) else deck
    cards = list(given) if isinstance(given, Iterable) else [given]
    if not all(isinstance(card, Card) for card in cards):
        raise wrong_type("deck", deck, "a Deck, or some of its cards")
    drawable = all(
        card.word.isprintable() and 0 < len(card.letters) <= MOST_SPOTS for card in cards
    )
    if not (drawable and 0 < len(cards) <= MOST_CARDS):
        raise InputError("these are not the cards of a deck; make one first", "deck")
    letters = sorted({letter for card in cards for letter in card.letters})
    colours = {letter: COLOURS[at % len(COLOURS)] for at, letter in enumerate(letters)}
    found = {}
    for card in cards:
        random = Random(card.word)
        found[card.word] = [
            Spot(capital(letter, letters), *disc, random.uniform(-180, 180), colours[letter])
            for letter, disc in zip(card.letters, scatter(len(card.letters), random), strict=True)
        ]
    return CardLayout(found, RULES)


@checked
def draw_cards(
    deck: Deck | Iterable[Card],
    file: output.Destination,
    *,
    format: str | None = None,
    paper: str = "a4",
) -> None:
    """Draws round cards to cut out, as a PDF or SVG, on A4 or letter paper."""
    format, layout = output.format_of(file, format, ("pdf", "svg")), lay_out_cards(deck)
    with output.drawing("print", "drawing cards"):
        from letterset.deck.printing import render

        output.write(file, render(layout, format, paper.lower()))
