"""Help with a game: the clues, the words left and good next guesses."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from heapq import nsmallest

from letterset.checks import checked
from letterset.engine import Cancel, Monitor, Progress, thread_count
from letterset.wordle.assist.clues import Clues, find_clues
from letterset.wordle.assist.typos import Typo, find_typo
from letterset.wordle.lexicon import LexiconSource
from letterset.wordle.position import Position, RowsSource
from letterset.wordle.replies import Replies
from letterset.wordle.rules import USUAL_GUESSES, Rules
from letterset.wordle.solver.evaluator import Evaluator
from letterset.wordle.solver.kernel import MOST_ANSWERS
from letterset.wordle.solver.solving import Solver, position_for, solver_for
from letterset.words import WordSource, offensive

SUGGESTIONS = 5
PROOF_SECONDS = 2.0


@dataclass(frozen=True)
class Suggestion:
    """A good next guess, and how many words it has `left` on average, a win leaving none.

    A guess that is not `possible` is a probe: it cannot win, and is played for what it reveals.
    """

    word: str
    left: float
    possible: bool


@dataclass(frozen=True)
class Best:
    """The guess with the least `total` and `mean` of guesses from here on.

    If it is not `sure`, no strategy is sure to win in time, and it is the best with no limit.
    """

    word: str
    total: int
    mean: float
    sure: bool


@dataclass(frozen=True)
class Advice:
    """What is known in a position, and what to play.

    `others` counts the legal words that fit but are not listed answers. If `widened`, no listed
    answer fits and `remaining` holds those words. If nothing fits, `typo` tells what to check.
    If the `best` guess was proved, it leads the suggestions; the others look one step ahead. On
    the `last_guess`, any word that could win is as good as another.
    """

    reminder: Clues
    remaining: tuple[str, ...]
    others: int
    widened: bool
    suggestions: tuple[Suggestion, ...]
    typo: Typo | None
    best: Best | None = None
    last_guess: bool = False
    notices: tuple[str, ...] = field(default=(), repr=False, compare=False)


@checked
def advise(
    rows: RowsSource = (),
    lexicon: LexiconSource = None,
    *,
    hard: bool = False,
    max_guesses: int | None = USUAL_GUESSES,
    exclude: WordSource | None = None,
    time_limit: float | None = PROOF_SECONDS,
    cache: bool = False,
    solver: Solver | None = None,
    threads: int | None = None,
    engine: str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
    on_best: Callable[[Advice], object] | None = None,
) -> Advice:
    """What is known after these rows, and what to play. No word of `exclude` can be the answer.

    Suggestions that look one step ahead are always made, and are shown to `on_best` at once. The
    rest of the time limit goes to proving the best guess.
    """
    position = position_for(rows, lexicon, Rules(hard, max_guesses), solver, engine)
    if exclude is not None:
        position = position.with_lists(position.lexicon.without(exclude))
    monitor = Monitor(progress, cancel, time_limit)
    advice = Advice(
        reminder=find_clues(position),
        remaining=position.remaining,
        others=len(position.others),
        widened=position.widened,
        suggestions=_suggestions(position, thread_count(threads), Monitor(progress, cancel)),
        typo=None if position.remaining else find_typo(position),
        last_guess=position.turns_left == 1 and len(position.remaining) > 1,
        notices=position.notices,
    )
    if on_best:
        on_best(advice)
    provable = (
        advice.suggestions and not advice.last_guess and len(advice.remaining) <= MOST_ANSWERS
    )
    if not provable or not monitor.seconds_left:
        return advice
    best = _proved_best(position, solver_for(position, solver, threads, engine), cache, monitor)
    return _led_by(best, advice, position) if best else advice


def _suggestions(position: Position, threads: int, monitor: Monitor) -> tuple[Suggestion, ...]:
    """The guesses that leave the fewest words, and always one that could win."""
    n, possible = len(position.remaining), set(position.remaining)
    if not n or position.won:
        return ()
    guesses = position.guesses
    replies = Replies(position.lexicon, position.remaining, position.engine)
    totals, _ = replies.split_sums(guesses, [s * s for s in range(n + 1)], threads, monitor)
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


def _proved_best(position: Position, solver: Solver, cache: bool, monitor: Monitor) -> Best | None:
    """The best guess that is sure to win in time; or, if none is, the best with no limit."""
    found = Evaluator(solver, position, None, cache)
    found.prove(monitor)
    sure = found.guess is not None
    if found.proved and not sure:
        found = Evaluator(solver, position.with_limit(None), None, cache)
        found.prove(monitor)
    return (
        Best(found.guess, found.total, found.mean, sure) if found.proved and found.guess else None
    )


def _led_by(best: Best, advice: Advice, position: Position) -> Advice:
    possible = best.word in position.remaining
    left = sum(len(group) ** 2 for group in position.groups(best.word).values()) - possible
    first = Suggestion(best.word, left / len(position.remaining), possible)
    others = [each for each in advice.suggestions if each.word != best.word]
    return replace(advice, suggestions=(first, *others), best=best)
