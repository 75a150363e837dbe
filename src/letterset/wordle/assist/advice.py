"""Help with a game: the reminder, the words left and good next guesses."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from heapq import nsmallest

from letterset.engine import Monitor, thread_count
from letterset.wordle.assist.clues import Clues, remind
from letterset.wordle.assist.typos import Typo, find_typo
from letterset.wordle.lexicon import Lexicon, RowSource, as_rows, read_lexicon
from letterset.wordle.play.game import TURNS
from letterset.wordle.position import Position
from letterset.wordle.replies import Replies
from letterset.wordle.solver.evaluator import Evaluator
from letterset.wordle.solver.problem import MOST_ANSWERS
from letterset.words import WordList, WordSource, offensive, read_lists

SUGGESTIONS = 5
PROOF_SECONDS = 2.0


@dataclass(frozen=True)
class Suggestion:
    """`left` is how many words the guess leaves on average, a win leaving none. A guess that is
    not `possible` is a probe: it cannot win, and is played for what it reveals."""

    word: str
    left: float
    possible: bool


@dataclass(frozen=True)
class Best:
    """The guess with the least `total` and `mean` of guesses from here on. If it is not `sure`,
    no strategy is sure to win within the game's six, and it is the best with no limit."""

    word: str
    total: int
    mean: float
    sure: bool


@dataclass(frozen=True)
class Advice:
    """`others` counts the legal words that fit but are not listed answers. If `widened`, no listed
    answer fits and `remaining` holds those words. If nothing fits, `typo` tells what to check.
    If the `best` guess was proved, it leads the suggestions; the others look one step ahead."""

    reminder: Clues
    remaining: tuple[str, ...]
    others: int
    widened: bool
    suggestions: tuple[Suggestion, ...]
    typo: Typo | None
    best: Best | None = None


def advise(
    rows: Iterable[RowSource] = (),
    lexicon: Lexicon | None = None,
    *,
    hard: bool = False,
    exclude: WordSource | None = None,
    time_limit: float = PROOF_SECONDS,
    cache: bool = False,
    threads: int | None = None,
    engine: str | None = None,
) -> Advice:
    """What is known after these rows. The words of `exclude` cannot be the answer. The time limit
    is for the proof of the best guess."""
    lexicon = lexicon or read_lexicon(engine=engine)
    dropped = set() if exclude is None else excluded(lexicon, read_lists([exclude], engine=engine))
    position = Position(lexicon, as_rows(lexicon, rows), hard=hard, exclude=dropped, engine=engine)
    threads = thread_count(threads)
    advice = advice_for(position, threads, Monitor())
    return with_proof(advice, position, Evaluator(time_limit, threads, cache=cache))


def excluded(lexicon: Lexicon, words: WordList) -> set[str]:
    return set(filter(None, map(lexicon.find, words.words(lexicon.length))))


def advice_for(position: Position, threads: int, monitor: Monitor) -> Advice:
    return Advice(
        reminder=remind(position.rows, position.lexicon.length),
        remaining=tuple(position.remaining),
        others=len(position.others),
        widened=position.widened,
        suggestions=suggest(position, threads, monitor),
        typo=None if position.remaining else find_typo(position),
    )


def last_guess(position: Position) -> bool:
    """Whether any word that could win is as good as another, because there is no turn after it."""
    return len(position.rows) == TURNS - 1 and len(position.remaining) > 1


def with_proof(advice: Advice, position: Position, evaluator: Evaluator) -> Advice:
    """Adds the best guess, if it is proved in time."""
    n, turns = len(position.remaining), TURNS - len(position.rows)
    if not advice.suggestions or last_guess(position) or n > MOST_ANSWERS or evaluator.spent:
        return advice
    worth = evaluator.worth(position, turns if turns > 0 else None)
    sure = worth.guess is not None and turns > 0
    if worth.proved and worth.guess is None:
        worth = evaluator.worth(position, None)
    if not (worth.proved and worth.guess and worth.total):
        return advice
    word, possible = worth.guess, worth.guess in position.remaining
    left = sum(len(group) ** 2 for group in position.groups(word).values()) - possible
    others = [each for each in advice.suggestions if each.word != word]
    return replace(
        advice,
        suggestions=(Suggestion(word, left / n, possible), *others),
        best=Best(word, worth.total, worth.total / n, sure),
    )


def suggest(position: Position, threads: int, monitor: Monitor) -> tuple[Suggestion, ...]:
    """The guesses that leave the fewest words, and always one that could win."""
    n, possible = len(position.remaining), set(position.remaining)
    if not n or position.won:
        return ()
    guesses = position.guesses
    replies = Replies(position.lexicon, position.remaining, position.engine)
    totals, _ = replies.split_sums(
        guesses, [size * size for size in range(n + 1)], threads, monitor
    )
    winners = nsmallest(
        SUGGESTIONS, [(t - 1, w) for t, w in zip(totals, guesses, strict=True) if w in possible]
    )
    # A probe is worth showing only if it beats every word that could win.
    to_beat, blocked = winners[0][0], offensive() if position.lexicon.builtin_guesses else ()
    probes = [
        (t, w) for t, w in zip(totals, guesses, strict=True) if t < to_beat and w not in blocked
    ]
    best = [*nsmallest(SUGGESTIONS - 1, probes), *winners][:SUGGESTIONS]
    return tuple(Suggestion(word, total / n, word in possible) for total, word in best)
