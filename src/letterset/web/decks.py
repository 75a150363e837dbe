"""Deck: make one, and print it."""

from threading import Lock

from letterset.deck.card_pool import CardPool
from letterset.deck.decks import Card, best_deck, verdict
from letterset.deck.faces import RULES, faces
from letterset.deck.finder import Finder
from letterset.errors import InputError
from letterset.extras import require
from letterset.web.context import Download, Record, RequestContext
from letterset.web.refusals import sentence
from letterset.words.spelling import is_word

MOST_CARDS, MOST_SPOTS = 31, 7
_drawing = Lock()  # matplotlib's fonts and settings are shared by all threads


def deck(context: RequestContext) -> Record:
    size = context.number("size")
    pool = CardPool(
        context.words("common"),
        4 if size is None else size,
        extras=not context.flag("no_extras"),
        repeats=context.flag("repeats"),
        without=context.items("without"),
        avoid=context.text("avoid"),
        skip_offensive=True,
    )
    finder = Finder(pool, context.number("seed"), context.threads, context.engine, context.monitor)
    found = best_deck(finder, lambda _: None)
    spots = faces(found.cards)
    return {
        "cards": [
            {"word": card.word, "spots": [spot._asdict() for spot in spots[card.word]]}
            for card in found.cards
        ],
        "rules": RULES,
        "verdict": sentence(verdict(found, not context.flag("no_extras"))),
        "notices": list(map(sentence, pool.notices)),
    }


def printed(context: RequestContext) -> Download:
    """Draws the cards that the page shows, since a search cut short may not find them again."""
    words, typed = context.words("common"), context.items("cards")
    cards = [Card(word, None, tuple(sorted(set(words.letters(word))))) for word in typed]
    drawable = all(is_word(card.word) and len(card.letters) <= MOST_SPOTS for card in cards)
    if not (drawable and 0 < len(cards) <= MOST_CARDS):
        raise InputError("these are not the cards of a deck; make one first")
    require("matplotlib", "print", "a PDF")
    from letterset.deck.printing import PAPERS, render

    with _drawing:
        pdf = render(cards, "pdf", context.choice("paper", PAPERS))
    return Download(pdf, "application/pdf", "cards.pdf")
