"""Small pieces of English that the commands and the page share."""

from collections.abc import Sequence


def counted(n: int, one: str, many: str | None = None) -> str:
    return f"{n:,} {one if n == 1 else many or one + 's'}"


def listed(things: Sequence[object], joint: str) -> str:
    *rest, last = map(str, things)
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def times(n: int) -> str:
    return {1: "once", 2: "twice"}.get(n, f"{n} times")
