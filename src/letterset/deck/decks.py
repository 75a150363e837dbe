"""The library's face of the deck search."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass

from letterset.deck.card_pool import CardPool
from letterset.deck.finder import Finder
from letterset.deck.plane import full_size
from letterset.engine import Cancel, Monitor, Progress, thread_count
from letterset.errors import Cancelled
from letterset.phrases import counted
from letterset.words import WordSource, read_lists
from letterset.words.columns import members

TIME_LIMIT = 20.0


@dataclass(frozen=True)
class Card:
    """`letters` holds each of the word's letters once, its `extra` among them."""

    word: str
    extra: str | None
    letters: tuple[str, ...]


@dataclass(frozen=True)
class Deck:
    """`proved` means that no plane holds more cards, as is always so of a `complete` deck.

    `no_full_deck` is proved where true. `finished` is false if the search was cut short, so that
    even a complete deck may have more extras than it needs.
    """

    cards: tuple[Card, ...]
    size: int
    complete: bool
    proved: bool
    no_full_deck: bool
    finished: bool


def find_deck(
    words: WordSource = "common",
    size: int = 4,
    *,
    extras: bool = True,
    repeats: bool = False,
    without: Iterable[str] = (),
    avoid: str = "",
    seed: int | None = None,
    allow_offensive: bool = False,
    time_limit: float | None = TIME_LIMIT,
    threads: int | None = None,
    engine: str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> Deck:
    """A full deck with the fewest extras, or else the largest deck there is.

    At the time limit, or when cancelled, it gives the best found, and the deck says so.
    """
    monitor = Monitor(progress, cancel, time_limit)
    pool = CardPool(
        read_lists([words], engine=engine),
        size,
        extras=extras,
        repeats=repeats,
        without=without,
        avoid=avoid,
        skip_offensive=not allow_offensive,
    )
    return best_deck(Finder(pool, seed, thread_count(threads), engine, monitor), lambda _: None)


def count_decks(
    words: WordSource = "common",
    size: int = 4,
    *,
    repeats: bool = False,
    without: Iterable[str] = (),
    avoid: str = "",
    threads: int | None = None,
    engine: str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> int:
    """The full decks without extras. Anagrams count once."""
    pool = CardPool(
        read_lists([words], engine=engine),
        size,
        extras=False,
        repeats=repeats,
        without=without,
        avoid=avoid,
        skip_offensive=False,
    )
    return Finder(pool, None, thread_count(threads), engine, Monitor(progress, cancel)).count()


def best_deck(finder: Finder, report: Callable[[Deck], object]) -> Deck:
    with suppress(Cancelled):
        finder.run(lambda: report(_deck(finder)))
    return _deck(finder)


def verdict(deck: Deck, extras_allowed: bool) -> str:
    cards = counted(len(deck.cards), "card")
    if deck.complete:
        extras = sum(card.extra is not None for card in deck.cards)
        fewest = "the fewest possible" if deck.finished else "the fewest found"
        note = f", with {counted(extras, 'extra')}, {fewest}" if extras else ""
        return f"a full deck of {cards}{note}"
    full = f"full deck of {full_size(deck.size)}{'' if extras_allowed else ' without extras'}"
    if deck.proved:
        return f"{cards}; proved: there is no {full}, and no plane holds more cards than this"
    known = f"there is no {full} (proved)" if deck.no_full_deck else f"a {full} is not ruled out"
    return f"{cards}, the best found before the search was stopped; {known}"


def _deck(finder: Finder) -> Deck:
    pool = finder.pool
    cards = [
        Card(
            word=pool.word((line, extra)),
            extra=pool.alphabet[extra.bit_length() - 1] if extra else None,
            letters=tuple(pool.alphabet[letter] for letter in members(line | extra)),
        )
        for line, extra in finder.best
    ]
    complete = len(cards) == finder.full
    return Deck(
        cards=tuple(sorted(cards, key=lambda card: card.word)),
        size=pool.size,
        complete=complete,
        proved=complete or finder.finished,
        no_full_deck=finder.no_full_deck,
        finished=finder.finished,
    )
