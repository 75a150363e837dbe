"""One-step scores: how well each guess splits the answers that are left."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import log2, sqrt

from letterset.checks import checked, wrong_type
from letterset.engine import Cancel, Monitor, Progress, thread_count
from letterset.errors import InputError, blaming, quoted
from letterset.wordle.lexicon import LexiconSource
from letterset.wordle.position import Position, RowsSource, with_words_left
from letterset.wordle.replies import Replies, Term
from letterset.words.word_filter import as_words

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
# The same under weights, for the scores that are means. With equal weights they agree with the
# above.
WEIGHTED_SCORES: dict[str, tuple[Term, Callable[[float, int], float]]] = {
    "linear": (Term.EXPECTED_SIZE, lambda total, n: n - total),
    "invsqrt": (Term.ROOT, lambda total, n: total * sqrt(n)),
    "entropy": (Term.ENTROPY, lambda total, n: total),
}


@dataclass(frozen=True, slots=True)
class Ranked:
    """A guess and its one-step score."""

    word: str
    score: float


class Ranking(list[Ranked]):
    """A list of guesses with their scores, in order. `guesses` is how many were scored."""

    guesses: int
    notices: tuple[str, ...]

    def ties(self, entry: Ranked) -> int:
        """How many others in the list have the score of this one."""
        if not isinstance(entry, Ranked):
            raise wrong_type("entry", entry, "one of the ranking's items")
        return sum(_tie_key(other.score) == _tie_key(entry.score) for other in self) - 1


@checked
def rank_guesses(
    rows: RowsSource = (),
    lexicon: LexiconSource = None,
    *,
    by: str = "linear",
    worst: bool = False,
    hard: bool = False,
    words: Iterable[str] | None = None,
    top: int | None = None,
    threads: int | None = None,
    engine: str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> Ranking:
    """Every legal guess, or only these `words`, with its score. It gives the first `top`, or all.

    The best comes first, unless `worst`. Ties are alphabetical.
    """
    if top is not None and top < 1:
        raise InputError(f"cannot give the top {top}; ask for 1 or more", "top")
    position = with_words_left(Position(rows, lexicon, hard=hard, engine=engine))
    guesses: Sequence[str] = position.guesses
    if words is not None:
        with blaming("words"):
            guesses = sorted(set(map(position.playable, as_words(words, "words"))))
    scored = scores(position, guesses, by, thread_count(threads), Monitor(progress, cancel))
    keys = list(map(_tie_key, scored))
    order = sorted(range(len(keys)), key=keys.__getitem__, reverse=worst == (by == "minimax"))
    ranking = Ranking(Ranked(guesses[at], scored[at]) for at in order[:top])
    ranking.guesses, ranking.notices = len(guesses), position.notices
    return ranking


def _tie_key(score: float) -> int:
    """A score, rounded so that splits such as 2 * sqrt(2) and sqrt(8) tie as they should."""
    return round(score * 1e8)


def scores(
    position: Position, guesses: Sequence[str], by: str, threads: int, monitor: Monitor
) -> list[float]:
    """Each guess's score against the words left."""
    if by not in SCORES:
        raise InputError(f"there is no score {quoted(by)}; use one of {', '.join(SCORES)}", "by")
    term, score = SCORES[by]
    n = len(position.remaining)
    replies = Replies(position.lexicon, position.remaining, position.engine)
    if position.weights and by in WEIGHTED_SCORES:
        kind, weighted = WEIGHTED_SCORES[by]
        sums_of_shares = replies.weighted_sums(guesses, position.weights, kind, threads, monitor)
        return [weighted(total, n) for total in sums_of_shares]
    sums, largest = replies.split_sums(guesses, [0, *map(term, range(1, n + 1))], threads, monitor)
    return [score(total, n) for total in (largest if by == "minimax" else sums)]
