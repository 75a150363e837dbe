"""Help with a game: the clues, the words left and good next guesses."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from letterset.checks import checked
from letterset.engine import Cancel, Monitor, Progress, thread_count
from letterset.errors import messages
from letterset.wordle.assist.clues import Clues, find_clues
from letterset.wordle.assist.suggestions import Suggestion, suggest, suggestion_of
from letterset.wordle.assist.typos import Typo, find_typo
from letterset.wordle.lexicon import LexiconSource
from letterset.wordle.position import Position, RowsSource
from letterset.wordle.rules import USUAL_GUESSES, Rules
from letterset.wordle.solver.evaluator import Evaluator
from letterset.wordle.solver.kernel import MOST_ANSWERS
from letterset.wordle.solver.solving import Solver, position_for, solver_for
from letterset.wordle.solver.stages import GRACE
from letterset.words import WordSource

PROOF_SECONDS = 2.0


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

    Suggestions that look one step ahead come first, and are shown to `on_best` at once. The rest of
    the time limit goes to proving the best guess. A limit of 0 asks for the suggestions alone.
    """
    position = position_for(rows, lexicon, Rules(hard, max_guesses), solver, engine)
    if exclude is not None:
        position = position.with_lists(position.lexicon.without(exclude))
    monitor = Monitor(progress, cancel, time_limit)
    deadline = monitor.extended(GRACE) if time_limit else Monitor()
    suggestions, notices = suggest(
        position, thread_count(threads), Monitor(progress, cancel), deadline
    )
    advice = Advice(
        reminder=find_clues(position),
        remaining=position.remaining,
        others=len(position.others),
        widened=position.widened,
        suggestions=suggestions,
        typo=None if position.remaining else find_typo(position),
        last_guess=position.turns_left == 1 and len(position.remaining) > 1,
        notices=messages(position.notices, notices),
    )
    if on_best:
        on_best(advice)
    provable = (
        advice.suggestions and not advice.last_guess and len(advice.remaining) <= MOST_ANSWERS
    )
    if not provable or not monitor.seconds_left:
        return advice
    best = _proved_best(position, solver_for(position, solver, threads, engine), cache, monitor)
    if not best:
        return advice
    others = [each for each in suggestions if each.word != best.word]
    return replace(advice, suggestions=(suggestion_of(best.word, position), *others), best=best)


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
