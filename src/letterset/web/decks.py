"""Routes of the Deck page: find a deck, and draw its cards."""

import io
from threading import Lock

from letterset import Card, draw_cards, find_deck, lay_out_cards
from letterset.web.context import Download, Record, RequestContext
from letterset.web.refusals import sentence

_drawing = Lock()  # matplotlib's fonts and settings are shared by all threads


def deck(context: RequestContext) -> Record:
    size = context.number("size")
    found = find_deck(
        context.words("common"),
        4 if size is None else size,
        extras=not context.flag("no_extras"),
        repeats=context.flag("repeats"),
        without=context.items("without"),
        avoid=context.text("avoid"),
        seed=context.number("seed"),
        **context.running,
    )
    layout = lay_out_cards(found)
    return {
        "cards": [
            {"word": word, "spots": [spot._asdict() for spot in spots]}
            for word, spots in layout.faces.items()
        ],
        "rules": layout.rules,
        "verdict": sentence(found.verdict),
        "notices": list(map(sentence, found.notices)),
    }


def printed(context: RequestContext) -> Download:
    """Draws the cards that the page shows, since a search cut short may not find them again."""
    words, typed, pdf = context.words("common"), context.items("cards"), io.BytesIO()
    cards = [Card(word, None, tuple(sorted(set(words.letters(word))))) for word in typed]
    with _drawing:
        draw_cards(cards, pdf, paper=context.text("paper") or "a4")
    return Download(pdf.getvalue(), "application/pdf", "cards.pdf")
