"""Help with a game: the reminder, the words left and good next guesses."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from letterset.engine import Watch, thread_count
from letterset.wordle.lexicon import Lexicon, RowSource, as_rows, read_lexicon
from letterset.wordle.position import Position
from letterset.wordle.ranking import scores
from letterset.wordle.reminder import Reminder, remind
from letterset.wordle.typos import Typo, find_typo
from letterset.words import WordList, WordSource, offensive, read_lists

SUGGESTIONS = 5


@dataclass(frozen=True)
class Suggestion:
    """`left` is how many words the guess leaves on average, a win leaving none. A guess that is
    not `possible` is a probe: it cannot win, and is played for what it reveals."""

    word: str
    left: float
    possible: bool


@dataclass(frozen=True)
class Advice:
    """`others` counts the legal words that fit but are not listed answers. If `widened`, no listed
    answer fits and `remaining` holds those words. If nothing fits, `typo` tells what to check."""

    reminder: Reminder
    remaining: tuple[str, ...]
    others: int
    widened: bool
    suggestions: tuple[Suggestion, ...]
    typo: Typo | None


def advise(
    rows: Iterable[RowSource] = (),
    lexicon: Lexicon | None = None,
    *,
    hard: bool = False,
    exclude: WordSource | None = None,
    threads: int | None = None,
    engine: str | None = None,
) -> Advice:
    """What is known after these rows. The words of `exclude` cannot be the answer."""
    lexicon = lexicon or read_lexicon(engine=engine)
    dropped = set() if exclude is None else excluded(lexicon, read_lists([exclude], engine=engine))
    position = Position(lexicon, as_rows(lexicon, rows), hard=hard, exclude=dropped, engine=engine)
    return advice_for(position, thread_count(threads), Watch())


def excluded(lexicon: Lexicon, words: WordList) -> set[str]:
    return set(filter(None, map(lexicon.find, words.words(lexicon.length))))


def advice_for(position: Position, threads: int, watch: Watch) -> Advice:
    return Advice(
        reminder=remind(position.rows, position.lexicon.length),
        remaining=tuple(position.remaining),
        others=len(position.others),
        widened=position.widened,
        suggestions=suggest(position, threads, watch),
        typo=None if position.remaining else find_typo(position),
    )


def suggest(position: Position, threads: int, watch: Watch) -> tuple[Suggestion, ...]:
    """The guesses that leave the fewest words, and always one that could win."""
    n, possible = len(position.remaining), set(position.remaining)
    if not n or position.won:
        return ()
    removed = scores(position, position.guesses, "linear", threads, watch)
    blocked = offensive() if position.lexicon.builtin_guesses else ()
    ranked = sorted(
        (round((n - score) * n) - (word in possible), word not in possible, word)
        for word, score in zip(position.guesses, removed, strict=True)
        if word in possible or (score and n > 2 and word not in blocked)
    )
    # A probe is worth showing only if it beats every word that could win.
    probes = next(at for at, (_, probe, _) in enumerate(ranked) if not probe)
    winners = (entry for entry in ranked if not entry[1])
    best = [*ranked[: min(probes, SUGGESTIONS - 1)], *islice(winners, SUGGESTIONS)][:SUGGESTIONS]
    return tuple(Suggestion(word, total / n, not probe) for total, probe, word in best)
