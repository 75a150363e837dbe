"""The library's way to decks: `find_deck` and `count_decks`."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from letterset.checks import checked
from letterset.deck.card_pool import CardPool
from letterset.deck.finder import Finder
from letterset.deck.plane import full_size
from letterset.engine import Cancel, Monitor, Progress, thread_count
from letterset.errors import Cancelled, blaming, messages
from letterset.phrases import counted
from letterset.results import Count
from letterset.words import WordSource, read_lists
from letterset.words.columns import members

TIME_LIMIT = 20.0


@dataclass(frozen=True)
class Card:
    """A word on a card. `letters` holds each of the word's letters once, its `extra` among them."""

    word: str
    extra: str | None
    letters: tuple[str, ...]


@dataclass(frozen=True)
class Deck:
    """Cards of which any two share exactly one letter, and what is proved of them.

    `proved` means that these words make no larger deck in Spot-It's pattern, as is always so of a
    `complete` deck. `no_full_deck` is proved where true. `finished` is false if the search was cut
    short, so that even a complete deck may have more extras than it needs.
    """

    cards: tuple[Card, ...]
    size: int
    complete: bool
    proved: bool
    no_full_deck: bool
    finished: bool
    extras_allowed: bool = field(default=True, repr=False)
    notices: tuple[str, ...] = field(default=(), repr=False, compare=False)

    @property
    def full_size(self) -> int:
        """How many cards a full deck of this size has."""
        return full_size(self.size)

    @property
    def verdict(self) -> str:
        """What was found and what is proved, in one line."""
        cards = counted(len(self.cards), "card")
        if self.complete:
            extras = sum(card.extra is not None for card in self.cards)
            fewest = "the fewest possible" if self.finished else "the fewest found"
            note = f", with {counted(extras, 'extra')}, {fewest}" if extras else ""
            return f"a full deck of {cards}{note}"
        full = f"full deck of {self.full_size}{'' if self.extras_allowed else ' without extras'}"
        if self.proved:
            return (
                f"{cards}; proved: there is no {full}, and this is the largest deck "
                "that these words can make in Spot-It's pattern"
            )
        known = (
            f"there is no {full} (proved)" if self.no_full_deck else f"a {full} is not ruled out"
        )
        return f"{cards}, the best found before the search was stopped; {known}"


@checked
def find_deck(
    words: WordSource = "common",
    size: int = 4,
    *,
    extras: bool = True,
    repeats: bool = False,
    without: Iterable[str] = (),
    avoid: Iterable[str] = "",
    seed: int | None = None,
    allow_offensive: bool = False,
    time_limit: float | None = TIME_LIMIT,
    threads: int | None = None,
    engine: str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
    on_best: Callable[[Deck], object] | None = None,
) -> Deck:
    """A full deck with the fewest extras, or else the largest deck there is.

    At the time limit, or when cancelled, it gives the best found, and the deck says so. `on_best`
    is shown the best so far before each search that may be long.
    """
    monitor = Monitor(progress, cancel, time_limit)
    pool = _pool(words, size, extras, repeats, without, avoid, not allow_offensive, engine)
    finder = Finder(pool, seed, thread_count(threads), engine, monitor)
    with suppress(Cancelled):
        finder.run(lambda: on_best and on_best(_deck(finder)))
    return _deck(finder)


@checked
def count_decks(
    words: WordSource = "common",
    size: int = 4,
    *,
    repeats: bool = False,
    without: Iterable[str] = (),
    avoid: Iterable[str] = "",
    time_limit: float | None = None,
    threads: int | None = None,
    engine: str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> Count:
    """Counts the full decks without extras. Anagrams count once. A stop raises `Cancelled`."""
    monitor = Monitor(progress, cancel, time_limit)
    pool = _pool(words, size, False, repeats, without, avoid, False, engine)
    return Count(Finder(pool, None, thread_count(threads), engine, monitor).count(), pool.notices)


def _pool(
    words: WordSource,
    size: int,
    extras: bool,
    repeats: bool,
    without: Iterable[str],
    avoid: Iterable[str],
    skip_offensive: bool,
    engine: str | None,
) -> CardPool:
    with blaming("words"):
        wordlist = read_lists([words], engine=engine)
    return CardPool(
        wordlist,
        size,
        extras=extras,
        repeats=repeats,
        without=without,
        avoid=avoid,
        skip_offensive=skip_offensive,
    )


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
        extras_allowed=pool.extras,
        notices=messages(pool.notices),
    )
