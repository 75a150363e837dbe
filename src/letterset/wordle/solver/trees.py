"""A strategy as a file: our JSON, the text that solvers exchange, or Graphviz."""

import json
from collections.abc import Iterator
from itertools import pairwise
from typing import NotRequired, TypedDict

from letterset.wordle.position import Position
from letterset.wordle.rules import TILES, reply_to
from letterset.wordle.solver.strategy import Solution

VERSION = 1
_EXCHANGED = str.maketrans(TILES, "BYG")

Line = list[tuple[str, str]]
"""The guesses and replies of one game."""


class Node(TypedDict):
    guess: str
    replies: NotRequired[dict[str, "Node"]]


def tree_file(solution: Solution, position: Position, max_guesses: int, form: str) -> bytes:
    letters = position.lexicon.letters
    lines = sorted(
        [(guess, reply_to(letters(guess), letters(answer))) for guess in path]
        for answer, path in solution.paths.items()
    )
    if form == "txt":
        text = "\n".join(_exchanged(lines, position))
    elif form == "dot":
        text = "\n".join(_graph(_nested(lines)))
    else:
        record = {
            "format": "letterset-tree",
            "version": VERSION,
            "rows": list(map(str, position.rows)),
            "hard": position.hard,
            "max_guesses": max_guesses,
            "answers": solution.answers,
            "total": solution.total,
            "proved": solution.proved,
            "tree": _nested(lines),
        }
        text = json.dumps(record, ensure_ascii=False)
    return f"{text}\n".encode()


def _nested(lines: list[Line]) -> Node:
    root = Node(guess=lines[0][0][0])
    for line in lines:
        node = root
        for (_, reply), (guess, _) in pairwise(line):
            node = node.setdefault("replies", {}).setdefault(reply, Node(guess=guess))
    return root


def _exchanged(lines: list[Line], position: Position) -> Iterator[str]:
    """The comment tells a tree that starts in mid-game from one that has lost its other lines."""
    played = [(row.guess, row.reply) for row in position.rows]
    if played:
        yield f"# after {' '.join(map(str, position.rows))}"
    for line in lines:
        steps = enumerate(played + line, 1)
        yield " ".join(f"{guess} {reply.translate(_EXCHANGED)}{n}" for n, (guess, reply) in steps)


def _graph(root: Node) -> Iterator[str]:
    """Words hold only letters, so no label needs escaping."""
    yield f"// letterset-tree, version {VERSION}"
    yield "digraph strategy {"
    yield '  rankdir=LR; node [shape=box, style=rounded]; edge [fontname="monospace"];'
    nodes = [root]
    for number, node in enumerate(nodes):
        yield f'  n{number} [label="{node["guess"]}"];'
        for reply, child in node.get("replies", {}).items():
            yield f'  n{number} -> n{len(nodes)} [label="{reply}"];'
            nodes.append(child)
    yield "}"
