"""Passes over a whole text that stay quick and small when it holds millions of lines."""

import re
from collections.abc import Iterable, Iterator

_BLOCK = 1 << 16


def blocks(text: str) -> Iterator[str]:
    """Cut a text into runs of whole lines, each small enough to split or copy in cache."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + _BLOCK) + 1 or len(text)
        yield text[start:end]
        start = end


def characters(text: str) -> set[str]:
    """`set(text)`, many times faster: it skips to the next character that it has not seen."""
    seen = {"\n"}
    start, step = 0, 1 << 12
    while unseen := re.compile(f"[^{escaped(seen)}]").search(text, start):
        start = unseen.start() + step
        seen.update(text[unseen.start() : start])
        step += step // 4
    return seen - {"\n"}


def escaped(chars: Iterable[str]) -> str:
    """Characters as they are written between the brackets of a pattern."""
    return re.escape("".join(sorted(chars)))
