"""Good next guesses, looking one step ahead: those that leave the fewest words on average."""

from dataclasses import dataclass
from heapq import nsmallest

from letterset.engine import Monitor
from letterset.wordle.position import Position
from letterset.wordle.replies import Replies
from letterset.words import offensive

SUGGESTIONS = 5
MANY_REPLIES = 100_000_000
"""Scoring so many pairs of a guess and an answer could run into a time limit."""


@dataclass(frozen=True)
class Suggestion:
    """A good next guess, and how many words it has `left` on average, a win leaving none.

    A guess that is not `possible` is a probe: it cannot win, and is played for what it reveals.
    """

    word: str
    left: float
    possible: bool


def suggest(
    position: Position, threads: int, monitor: Monitor, deadline: Monitor
) -> tuple[tuple[Suggestion, ...], list[str]]:
    """The guesses that leave the fewest words, always with one that could win; and any notice.

    On very long lists the promising guesses are scored first, and the rest only until the deadline.
    """
    n, possible = len(position.remaining), set(position.remaining)
    if not n or position.won:
        return (), []
    guesses, letters = list(position.guesses), position.lexicon.letters
    if long := n * len(guesses) > MANY_REPLIES:
        guesses.sort(key=lambda word: (-len(set(letters(word))), word not in possible))
        guesses.insert(0, guesses.pop(guesses.index(position.remaining[0])))
    replies = Replies(position.lexicon, position.remaining, position.engine)
    squares, totals, notices = [size * size for size in range(n + 1)], list[int](), []
    for more, _ in replies.split_sums_in_pieces(guesses, squares, threads, monitor):
        totals += more
        if long and not deadline.seconds_left and len(totals) < len(guesses):
            notices = [f"there was time to score only {len(totals):,} of {len(guesses):,} guesses"]
            break

    scored = list(zip(totals, guesses, strict=False))
    winners = nsmallest(SUGGESTIONS, [(t - 1, w) for t, w in scored if w in possible])
    # A probe is worth showing only if it beats every word that could win.
    to_beat, blocked = winners[0][0], offensive() if position.lexicon.builtin_guesses else ()
    probes = [(t, w) for t, w in scored if t < to_beat and w not in blocked]
    best = [*nsmallest(SUGGESTIONS - 1, probes), *winners][:SUGGESTIONS]
    return tuple(Suggestion(word, total / n, word in possible) for total, word in best), notices


def suggestion_of(word: str, position: Position) -> Suggestion:
    possible = word in position.remaining
    left = sum(len(group) ** 2 for group in position.groups(word).values()) - possible
    return Suggestion(word, left / len(position.remaining), possible)
