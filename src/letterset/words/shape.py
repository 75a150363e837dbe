"""Shapes: the word lengths of a cover."""

import re
from collections.abc import Sequence

from letterset.errors import InputError, quoted

Shape = tuple[int, ...]
"""Word lengths, shortest first."""


def parse_shape(shape: str | Sequence[int]) -> Shape:
    """Parses a shape into word lengths.

    `4x6` is four words of six letters; `7,6,6,5` and `7,2x6,5` are the same shape.
    """
    text = (
        ",".join(map(str, shape))
        if isinstance(shape, Sequence) and not isinstance(shape, str)
        else str(shape)
    )
    lengths: list[int] = []
    for part in text.split(","):
        match = re.fullmatch(r"\s*(?:([1-9]\d?\d?)\s*[xX×]\s*)?([1-9]\d?\d?)\s*", part)
        if not match:
            raise InputError(
                f"{quoted(shape)} is not a shape; write words x letters, such as 5x5, "
                "or lengths, such as 7,6,6,5 (each number from 1 to 999)",
                "shape",
            )
        lengths += [int(match[2])] * int(match[1] or 1)
    return tuple(sorted(lengths))


def without(shape: Shape, length: int) -> Shape:
    """What is left of a shape once a word of this length is placed."""
    at = shape.index(length)
    return shape[:at] + shape[at + 1 :]
