"""Reads a strategy tree: our JSON, or the text that solvers exchange."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from letterset.errors import InputError, quoted

VERSION, WEIGHTED_VERSION = 1, 2
_TILES = str.maketrans("b", ".")


@dataclass
class Node:
    """A guess.

    `next` holds the node that follows each reply, or None where a line ends with that reply.
    """

    guess: str
    next: dict[str, "Node | None"] = field(default_factory=dict)


@dataclass
class Tree:
    """A strategy as a file states it.

    `root` is the game's first guess. The first `played` rows are past, and not a strategy's.
    Only text `lists_wins` as replies. The other fields are what the file claims.
    """

    root: Node
    played: int = 0
    hard: bool = False
    max_guesses: int | None = None
    answers: int | None = None
    total: int | None = None
    weights: Mapping[str, int] | None = None
    lists_wins: bool = False
    faults: list[str] = field(default_factory=list)
    games: list[tuple[int, list[str]]] = field(default_factory=list)
    """Lines that give a game's guesses and no replies, by number. They are still to be added."""


def read_tree(text: str) -> Tree:
    text = text.removeprefix("\ufeff")
    if text.lstrip().startswith(("{", "[")):
        return _from_json(text)
    return _from_games(text) or _from_lines(text)


def tree_of(solution: Any) -> Tree:
    """The tree of a `Solution`, with what that claims."""
    if solution.guess is None:
        raise InputError("this solution has no strategy, so there is no tree to check", "text")
    root = Node(solution.guess)
    for answer, path in solution.paths.items():
        node = root
        for reply, guess in zip(solution.replies[answer], path[1:], strict=False):
            child = node.next[reply] = node.next.get(reply) or Node(guess)
            node = child
    claims = solution.hard, solution.max_guesses, solution.answers, solution.total, solution.weights
    return Tree(_after_rows(solution.rows, root), len(solution.rows), *claims)


def _after_rows(rows: Sequence[str], root: Node) -> Node:
    for row in reversed(rows):
        guess, reply = row.split(":")
        root = Node(guess, {reply: root})
    return root


def _from_json(text: str) -> Tree:
    try:
        record = json.loads(text)
        if record["format"] != "letterset-tree":
            raise ValueError
        if record["version"] != (WEIGHTED_VERSION if "weights" in record else VERSION):
            raise InputError(
                f"this tree has format version {quoted(record['version'])}; upgrade letterset"
            )
        root = _after_rows(record["rows"], _node(record["tree"]))
        claims = {key: _typed(record[key], int) for key in ("max_guesses", "answers", "total")}
        if "weights" in record:
            claims["weights"] = {word: _typed(n, int) for word, n in record["weights"].items()}
        return Tree(root, len(record["rows"]), _typed(record["hard"], bool), **claims)
    except InputError:
        raise
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise InputError(
            "this JSON is damaged or is not a tree; give the whole file of a strategy"
        ) from None


def _node(record: Any) -> Node:
    replies = record.get("replies", {}).items()
    return Node(_typed(record["guess"], str), {reply: _node(child) for reply, child in replies})


def _typed(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise TypeError
    return value


def _from_games(text: str) -> Tree | None:
    """Reads lines such as `salet,courd,nymph`, each a game that ends with its answer."""
    games = []
    for number, line in enumerate(text.splitlines(), 1):
        cells = [cell.strip(' "') for cell in re.split(r"[,;\t]", line.partition("#")[0])]
        if any(" " in cell for cell in cells) or any(map(_reply, cells)):
            return None
        if any(cells) and not re.match(r"(?i)sep=|(guess|word)_?1$", cells[0]):
            games.append((number, list(filter(None, cells))))
    if not any(game[1:] for _, game in games):
        return None
    return Tree(Node(games[0][1][0]), lists_wins=True, games=games)


def _from_lines(text: str) -> Tree:
    """Reads the text that solvers exchange, one game a line.

    A line may leave out the start that it shares with the line before: its first reply's number
    then tells how much.
    """
    tree: Tree | None = None
    path: list[Node] = []
    for number, line in enumerate(text.splitlines(), 1):
        tokens = line.partition("#")[0].split()
        if not tokens:
            continue
        if (start := _reply(tokens[0])) and 0 < start[1] <= len(path):
            tokens.insert(0, path[start[1] - 1].guess)
        replies = list(filter(None, map(_reply, tokens[1::2])))
        turn = replies[0][1] if replies else 0
        if len(tokens) != 2 * len(replies) or not (turn == 1 or (start and 0 < turn <= len(path))):
            raise InputError(
                f"line {number} is not part of a tree; write it like: "
                "salet BBBBB1 courd GGGGG2, or like: salet,courd"
            )
        tree = tree or Tree(Node(tokens[0]), lists_wins=True)
        path = path[:turn] or [tree.root]
        following = [*tokens[2::2], None]
        for at, (guess, (reply, written)) in enumerate(zip(tokens[::2], replies, strict=True)):
            node = path[-1]
            if node.guess.lower() != guess.lower():
                tree.faults.append(conflict(number, guess, node))
                break
            if written != len(path):
                tree.faults.append(f"line {number} numbers guess {len(path)} as {written}")
            if word := following[at]:
                child = node.next[reply] = node.next.get(reply) or Node(word)
                path.append(child)
            else:
                node.next.setdefault(reply, None)
    if tree is None:
        raise InputError("there is no tree to check; give the whole file of a strategy")
    if stated := re.search(r"(?m)^# letterset-tree, version 2, weights(.*)", text):
        tree.weights = {word: int(n) for word, n in re.findall(r"(\S+):([0-9]{1,18})", stated[1])}
    if after := re.search(r"(?m)^# after((?: +\S+:\S+)+)", text):
        tree.played = len(after[1].split())
    return tree


def conflict(line: int, guess: str, node: Node) -> str:
    return f"line {line} plays {quoted(guess)} where an earlier line plays {quoted(node.guess)}"


def _reply(token: str) -> tuple[str, int] | None:
    found = re.fullmatch(r"([bgy]+)([0-9]{1,6})", token.lower())
    return (found[1].translate(_TILES), int(found[2])) if found else None
