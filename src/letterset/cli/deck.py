"""`letterset deck`: Spot-It with words."""

from typing import Any

import click

from letterset import Cancelled, Deck, InputError, count_decks, draw_cards, find_deck
from letterset.cli.console import Bar, Interrupt, notice, notices, print_json, record_of
from letterset.cli.options import (
    Shared,
    allow_offensive_option,
    avoid_option,
    default_of,
    format_option,
    shared_options,
    subcommand,
    time_limit_option,
    without_option,
    words_option,
)
from letterset.cli.saving import check_target
from letterset.errors import require
from letterset.phrases import counted

TIME_LIMIT = default_of(find_deck, "time_limit")


@subcommand("deck")
@words_option("common")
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
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    help="The paper to print on; A4 by default.",
)
@allow_offensive_option
@format_option("json")
@shared_options
def command(
    shared: Shared,
    words: tuple[str, ...],
    no_extras: bool,
    count: bool,
    seed: int | None,
    time_limit: float | None,
    file: str | None,
    paper: str,
    allow_offensive: bool,
    form: str,
    **keywords: Any,
) -> None:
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
    check_target(file, ("pdf", "svg"), words)
    if file is not None:
        require("matplotlib", "print", "--print")
    keywords |= shared.running | {"words": shared.read(words)}
    if count:
        return _count(time_limit, keywords)
    with Bar("searching") as bar, Interrupt() as interrupt:
        deck = find_deck(
            extras=not no_extras,
            seed=seed,
            allow_offensive=allow_offensive,
            time_limit=TIME_LIMIT if time_limit is None else time_limit,
            progress=bar,
            cancel=interrupt,
            on_best=_Reporter(bar),
            **keywords,
        )
    if file is not None:
        draw_cards(deck, file, paper=paper)
    notices(deck.notices)
    if form == "json":
        print_json(record_of(deck, "extras_allowed"))
    else:
        for card in deck.cards:
            print(f"{card.word}  # extra: {card.extra}" if card.extra else card.word)
    notice(deck.verdict)


def _count(time_limit: float | None, keywords: dict[str, Any]) -> None:
    try:
        with Bar("counting") as bar:
            decks = count_decks(time_limit=time_limit, progress=bar, **keywords)
    except Cancelled:
        raise InputError(
            "the count was not done in time; raise --time-limit, or leave it out"
        ) from None
    notices(decks.notices)
    print(decks)


class _Reporter:
    """Shows each better deck while the proof goes on, unless the whole search is quick."""

    def __init__(self, bar: Bar) -> None:
        self._bar, self._cards = bar, 0

    def __call__(self, deck: Deck) -> None:
        notices(deck.notices)
        if deck.size > 4 and len(deck.cards) > self._cards:
            self._bar.hide()
            if not self._cards:
                notice(f"proved: there is no full deck of {deck.full_size} cards")
            self._cards = len(deck.cards)
            notice(f"{counted(self._cards, 'card')} so far: {' '.join(c.word for c in deck.cards)}")
            self._bar.label = f"looking for {self._cards + 1} cards"
