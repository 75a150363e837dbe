"""Covers as the bytes of a text, JSON Lines or CSV file."""

from collections.abc import Iterator

from letterset.cover import engines
from letterset.cover.puzzle import Puzzle
from letterset.engine import Monitor
from letterset.phrases import csv_text


def pieces(
    puzzle: Puzzle, form: str, limit: int | None, threads: int, monitor: Monitor
) -> Iterator[bytes]:
    """The header, and then one line a cover, in pieces that end with a line."""
    columns = [*(f"word{n + 1}" for n in range(puzzle.most_words())), "unused"]
    yield f"{','.join(columns)}\n".encode() if form == "csv" else b""
    if form == "text":
        body = engines.lines(puzzle, threads, monitor)
    else:
        body = _records(puzzle, form, threads, monitor)
    for piece in body:
        if limit is not None:
            if piece.count(b"\n") >= limit:
                yield b"\n".join([*piece.split(b"\n", limit)[:limit], b""])
                return
            limit -= piece.count(b"\n")
        yield piece


def _records(puzzle: Puzzle, form: str, threads: int, monitor: Monitor) -> Iterator[bytes]:
    import json

    from letterset.cover.covers import covers_of

    encode = json.JSONEncoder(ensure_ascii=False).encode
    width = puzzle.most_words()
    for cover in covers_of(puzzle, threads, monitor):
        if form == "jsonl":
            line = encode(
                {"words": cover.words, "anagrams": cover.anagrams, "unused": cover.unused}
            )
        else:
            cells = [
                *map(puzzle.words.joint.join, cover.anagrams),
                *[""] * (width - len(cover.words)),
            ]
            line = ",".join(map(csv_text, [*cells, "".join(cover.unused)]))
        yield f"{line}\n".encode()
