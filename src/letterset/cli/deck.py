"""`letterset deck`"""

from dataclasses import asdict

import click

from letterset.cli.console import Bar, Interrupt, notice, notices, print_json
from letterset.cli.options import (
    Shared,
    allow_offensive_option,
    avoid_option,
    format_option,
    shared_options,
    time_limit_option,
    without_option,
    words_option,
)
from letterset.cli.saving import Target
from letterset.deck.card_pool import CardPool
from letterset.deck.decks import TIME_LIMIT, Deck, best_deck, verdict
from letterset.deck.finder import Finder
from letterset.deck.plane import full_size
from letterset.engine import Monitor
from letterset.errors import Cancelled, InputError
from letterset.extras import require
from letterset.phrases import counted


@click.command("deck")
@words_option("common", "The words")
@click.option(
    "--size", type=int, default=4, metavar="N", help="Letters on a card, 3 to 6.  [default: 4]"
)
@click.option("--no-extras", is_flag=True, help="Forbid a further letter that is on one card only.")
@click.option("--repeats", is_flag=True, help="Admit words that repeat letters.")
@without_option
@avoid_option
@click.option("--count", is_flag=True, help="Count the full decks without extras.")
@click.option("--seed", type=int, metavar="N", help="Another deck, the same each time.")
@time_limit_option(None, f"Then give the best found.  [default: {TIME_LIMIT:g}; none for --count]")
@click.option("--print", "file", metavar="FILE", help="Draw cards to cut out, as a PDF or SVG.")
@click.option("--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4")
@allow_offensive_option
@format_option("json")
@shared_options
def command(
    shared: Shared,
    words: tuple[str, ...],
    size: int,
    no_extras: bool,
    repeats: bool,
    without: tuple[str, ...],
    avoid: tuple[str, ...],
    count: bool,
    seed: int | None,
    time_limit: float | None,
    file: str | None,
    paper: str,
    allow_offensive: bool,
    form: str,
) -> int:
    """Find words of which any two share exactly one letter.

    That is Spot-It with words: 7 cards of 3 letters, 13 of 4, 21 of 5 or 31 of 6. Where no full
    deck exists, it proves so and gives the largest there is.

    \b
    Examples:
      letterset deck --seed 2
      letterset deck --words english --size 3 --count
    """
    if count and file is not None:
        raise InputError("--count picks no deck to draw; give --count or --print, not both")
    target = None if file is None else Target(file, ("pdf", "svg"), words)
    if target:
        require("matplotlib", "print", "--print")
    if time_limit is None and not count:
        time_limit = TIME_LIMIT
    pool = CardPool(
        shared.read(words),
        size,
        extras=not (no_extras or count),
        repeats=repeats,
        without=without,
        avoid="".join(avoid),
        skip_offensive=not (allow_offensive or count),
    )
    notices(pool.notices)
    with Bar("counting" if count else "searching") as bar, Interrupt() as interrupt:
        finder = Finder(
            pool, seed, shared.threads, shared.engine, Monitor(bar, interrupt, time_limit)
        )
        if count:
            return _count(finder, bar, interrupt)
        deck = best_deck(finder, _Reporter(bar))
    if form == "json":
        print_json(asdict(deck))
    else:
        for card in deck.cards:
            print(f"{card.word}  # extra: {card.extra}" if card.extra else card.word)
    notice(verdict(deck, not no_extras))
    if target:
        from letterset.deck.printing import render

        target.write(render(deck.cards, target.format, paper))
    return interrupt.status


def _count(finder: Finder, bar: Bar, interrupt: Interrupt) -> int:
    try:
        decks = finder.count()
    except Cancelled:
        if interrupt():
            raise KeyboardInterrupt from None
        raise InputError(
            "the count was not done in time; raise --time-limit, or leave it out"
        ) from None
    bar.hide()
    print(decks)
    return 0


class _Reporter:
    """Shows each better deck while the proof goes on, unless the whole search is quick."""

    def __init__(self, bar: Bar) -> None:
        self._bar, self._cards = bar, 0

    def __call__(self, deck: Deck) -> None:
        if deck.size > 4 and len(deck.cards) > self._cards:
            self._bar.hide()
            if not self._cards:
                notice(f"proved: there is no full deck of {full_size(deck.size)} cards")
            self._cards = len(deck.cards)
            notice(f"{counted(self._cards, 'card')} so far: {' '.join(c.word for c in deck.cards)}")
            self._bar.label = f"looking for {self._cards + 1} cards"
