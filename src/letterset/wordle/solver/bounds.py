"""Every fact that lets the solver skip work, each with its proof.

native/wordle/bounds.hpp has the same functions. A position has n answers. A guess splits them into
groups, one for each reply. Its merit is the number of groups, plus one if the guess is itself an
answer. A guess is perfect if every group is a single answer.
"""

from typing import NamedTuple

INFEASIBLE = 1 << 60
"""The cost where no strategy wins in the turns left."""


class Node(NamedTuple):
    """A position as the search sees it. Words are numbers, and so are letters."""

    answers: tuple[int, ...]
    turns: int
    greens: frozenset[tuple[int, int]] = frozenset()
    """In hard mode, each place with the letter that a guess must have there."""
    held: frozenset[tuple[int, int]] = frozenset()
    """In hard mode, each letter with how often a guess must hold it."""


def has_enough_turns(n: int, turns: int) -> bool:
    """One answer needs a turn. Two or more need two, since a guess finds only one of them."""
    return turns >= min(n, 2)


def turns_that_matter(n: int, turns: int) -> int:
    """Turns beyond n change nothing. A guess that leaves every answer together is never worth
    playing, so each guess of a best strategy removes at least one answer."""
    return min(turns, n)


def size_bound(node: Node) -> int:
    """The least that any position can cost. The next guess finds at most one answer, and each of
    the others takes two guesses or more."""
    return 2 * len(node.answers) - 1


def is_trivial(node: Node) -> bool:
    """One or two answers are played in turn, which meets the size bound."""
    return len(node.answers) <= 2


def cost_with_perfect_answer(node: Node) -> int:
    """A perfect guess that is an answer meets the size bound: it wins at once, or leaves one
    word."""
    return size_bound(node)


def bound_without_perfect_answer(node: Node) -> int:
    """Nothing else meets the size bound. Any other guess either cannot win, or leaves two answers
    together, and then one of them takes a third guess."""
    return 2 * len(node.answers)


def is_three_in_turn(node: Node) -> bool:
    """Three answers with no perfect one can be played in turn, for 1 + 2 + 3 guesses, which meets
    the bound above. An answer is always legal in hard mode."""
    return len(node.answers) == 3 and node.turns >= 3


def merit_bound(node: Node, merit: int) -> int:
    """The least that a guess of this merit can cost.

    All n answers pay for the guess. A group of s then costs at least 2s - 1, so k groups cost at
    least n + 2n - k. A group that the guess has won costs nothing more, which is one less.
    """
    return 3 * len(node.answers) - merit


def merit_to_exceed(node: Node, cutoff: int) -> int:
    """By the merit bound, only a guess with more merit than this can cost less than the cutoff. A
    guess of merit 1 cannot win and leaves every answer together, so it is never tried."""
    return max(1, 3 * len(node.answers) - cutoff)


def merit_bound_is_met(node: Node, merit: int) -> bool:
    """Merit n means all single words, or a possible answer that leaves one pair. Both cost exactly
    2n, given three turns. With no perfect answer, that is the position's cost."""
    return merit == len(node.answers)


def needs_perfect_guess(node: Node) -> bool:
    """With two turns left, the second guess must win whatever the reply, so the first must be
    perfect."""
    return node.turns == 2


def equal_splits_cost_alike(hard: bool) -> bool:
    """Two guesses that split the answers alike, neither of them an answer, lead to the same
    positions, so only the first need be tried. In hard mode they leave different constraints, so
    both must."""
    return not hard


def can_exceed_merit(groups_of_superset: int, merit: int) -> bool:
    """A guess makes no more groups of some answers than of a set that holds them. So its merit
    below a position is at most one more than its count of groups in that position. Only the native
    engine keeps those counts."""
    return groups_of_superset >= merit
