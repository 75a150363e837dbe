"""One-step scores: how well each guess splits the answers that are left."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import log2, sqrt

from letterset.engine import Cancel, Monitor, Progress, thread_count
from letterset.errors import InputError, quoted
from letterset.wordle.lexicon import Lexicon, RowSource
from letterset.wordle.position import Position
from letterset.wordle.replies import Replies

_UNIT = 2**36
"""Groups' terms are added as integers, so that equal splits score alike in any order."""

# For each score: a group's term, from its size s; the score, from the terms' sum and n answers.
SCORES: dict[str, tuple[Callable[[int], int], Callable[[int, int], float]]] = {
    "linear": (lambda s: s * s, lambda total, n: n - total / n),
    "invsqrt": (lambda s: round(sqrt(s) * _UNIT), lambda total, n: total / _UNIT),
    "entropy": (
        lambda s: round(s * log2(s) * _UNIT),
        lambda total, n: (round(n * log2(n) * _UNIT) - total) / _UNIT / n,
    ),
    "minimax": (lambda s: 0, lambda largest, n: largest),
    "groups": (lambda s: 1, lambda total, n: total),
}


@dataclass(frozen=True, slots=True)
class Ranked:
    word: str
    score: float


def rank_guesses(
    rows: Iterable[RowSource] = (),
    lexicon: Lexicon | None = None,
    *,
    by: str = "linear",
    worst: bool = False,
    hard: bool = False,
    threads: int | None = None,
    engine: str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> list[Ranked]:
    """Every legal guess with its score, best first unless `worst`. Ties are alphabetical."""
    position = Position.of(rows, lexicon, hard, engine)
    table = ranking(position, by, worst, thread_count(threads), Monitor(progress, cancel))
    return [Ranked(*entry) for entry in table]


def ranking(
    position: Position, by: str, worst: bool, threads: int, monitor: Monitor
) -> list[tuple[str, float]]:
    scored = scores(position, position.guesses, by, threads, monitor)
    keys = list(map(tie_key, scored))
    order = sorted(range(len(keys)), key=keys.__getitem__, reverse=worst == (by == "minimax"))
    guesses = position.guesses
    return [(guesses[i], scored[i]) for i in order]


def tie_key(score: float) -> int:
    """Different splits can score alike, as 2 * sqrt(2) and sqrt(8) do; rounding lets them tie."""
    return round(score * 1e8)


def scores(
    position: Position, guesses: Sequence[str], by: str, threads: int, monitor: Monitor
) -> list[float]:
    if by not in SCORES:
        raise InputError(f"there is no score {quoted(by)}; use one of {', '.join(SCORES)}")
    term, score = SCORES[by]
    n = len(position.remaining)
    replies = Replies(position.lexicon, position.remaining, position.engine)
    sums, largest = replies.split_sums(guesses, [0, *map(term, range(1, n + 1))], threads, monitor)
    return [score(total, n) for total in (largest if by == "minimax" else sums)]
