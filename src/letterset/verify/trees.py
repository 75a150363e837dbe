"""Replays every answer through a strategy tree."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from letterset.errors import InputError, arg, messages, quoted
from letterset.verify.tree_files import Node, Tree

Letters = Sequence[str]


class Lists(Protocol):
    """What is needed of a `Lexicon`."""

    guesses: tuple[str, ...]
    answers: tuple[str, ...]
    notices: tuple[str, ...]

    def find(self, text: str) -> str | None: ...
    def letters(self, word: str) -> Letters: ...


@dataclass(frozen=True)
class TreeCheck:
    """The result of replaying every answer through a tree.

    `total` and `worst` count guesses from where the tree starts, for the answers that it finds.
    """

    answers: int
    total: int
    worst: int
    faults: tuple[str, ...]
    notices: tuple[str, ...] = field(default=(), repr=False, compare=False)


def check_tree(tree: Tree, lists: Lists, hard: bool, max_guesses: int | None) -> TreeCheck:
    rows, root = _played(tree, lists)
    answers = _fitting(lists.answers, rows, lists) or _fitting(lists.guesses, rows, lists)
    limit = min((n for n in (max_guesses, tree.max_guesses) if n is not None), default=None)
    faults, lengths = list(tree.faults), []
    for answer in answers:
        length, found = _replay(tree, root, answer, rows, lists, hard or tree.hard)
        faults += found
        lengths.append(length)
        if length and limit is not None and len(rows) + length > limit:
            faults.append(f"{quoted(answer)} takes {len(rows) + length} guesses, over {limit}")
    if not answers:
        faults.append("no word fits the rows that the tree starts after")
    elif tree.answers not in (None, len(answers)):
        faults.append(f"the tree is for {tree.answers:,} answers, not for these {len(answers):,}")
    elif tree.total not in (None, sum(lengths)) and all(lengths):
        faults.append(f"the tree claims a total of {tree.total:,}")
    worst = max(lengths, default=0)
    notices = list(lists.notices)
    if faults and len(tree.root.next) == 1 and not tree.played:
        notices.append(
            f"if the tree starts in mid-game, say after how many rows with {arg('played')}"
        )
    return TreeCheck(
        len(answers), sum(lengths), worst, tuple(dict.fromkeys(faults)), messages(notices)
    )


def _played(tree: Tree, lists: Lists) -> tuple[list[tuple[Letters, str]], Node]:
    rows, node = [], tree.root
    for _ in range(tree.played):
        (reply, child), *others = node.next.items() or [("", None)]
        if others or not child or len(reply) != len(lists.letters(node.guess)):
            raise InputError(f"the tree's lines do not share {tree.played} played rows; check it")
        rows.append((lists.letters(node.guess), reply))
        node = child
    return rows, node


def _fitting(words: Sequence[str], rows: list[tuple[Letters, str]], lists: Lists) -> list[str]:
    return [w for w in words if all(_reply(g, lists.letters(w)) == reply for g, reply in rows)]


def _replay(
    tree: Tree, root: Node, answer: str, played: list[tuple[Letters, str]], lists: Lists, hard: bool
) -> tuple[int, list[str]]:
    """The guesses that find the answer, or 0, and the faults on the way."""
    node: Node | None = root
    rows, faults = list(played), []

    def place() -> str:
        return f"after {' '.join(''.join(g) + ':' + r for g, r in rows)}" if rows else "at first"

    while node:
        word = lists.find(node.guess)
        if word is None:
            return 0, [f"{quoted(node.guess)}, played {place()}, is not a legal guess"]
        guess = lists.letters(word)
        if hard and not all(_uses(guess, *row) for row in rows):
            faults.append(f"{quoted(word)}, played {place()}, breaks hard mode")
        rows.append((guess, reply := _reply(guess, lists.letters(answer))))
        if word == answer:
            if tree.lists_wins and reply not in node.next:
                faults.append(f"no line ends with {quoted(answer)}")
            return len(rows) - len(played), faults
        node = node.next.get(reply)
    return 0, [*faults, f"{quoted(answer)} is not found: the tree has no guess {place()}"]


def _reply(guess: Letters, answer: Letters) -> str:
    """The reply rule, written apart from the game's own so that each checks the other.

    A tile off its place is yellow while the answer has copies that no other tile has taken.
    """
    wrong = [(g, a) for g, a in zip(guess, answer, strict=False) if g != a]
    spare, tiles = Counter(a for _, a in wrong), ""
    for g, a in zip(guess, answer, strict=False):
        tiles += "g" if g == a else "y" if spare[g] > 0 else "."
        spare[g] -= g != a
    return tiles


def _uses(guess: Letters, earlier: Letters, reply: str) -> bool:
    """Whether a guess obeys hard mode: greens stay, and every coloured letter comes again, as
    often."""
    tiles = list(zip(earlier, reply, guess, strict=False))
    found = Counter(old for old, tile, _ in tiles if tile != ".")
    return all(old == new for old, tile, new in tiles if tile == "g") and found <= Counter(guess)
