"""What is asked of a cover search, with the checks that need no word list."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from letterset.errors import InputError, arg, quoted
from letterset.words.shape import Shape, parse_shape

if TYPE_CHECKING:
    from letterset.words.weights import WeightSource

ANAGRAMS = ("group", "expand", "first")
MOST_OVERLAP = 30


@dataclass(frozen=True)
class Question:
    """The arguments of `find_covers` that decide which covers there are, and their order."""

    form: str | Sequence[int] = "5x5"
    min_length: int = 1
    max_words: int | None = None
    overlap: int = 0
    with_words: Sequence[str] = ()
    without: Sequence[str] = ()
    use: Sequence[str] = ()
    avoid: Sequence[str] = ()
    anagrams: str = "group"
    sort: str | None = None
    weights: "WeightSource | None" = None
    engine: str | None = None

    def __post_init__(self) -> None:
        if self.anagrams not in ANAGRAMS:
            raise InputError(
                f"{arg('anagrams')} cannot be {quoted(self.anagrams)}; use group, expand or first"
            )
        if self.sort not in (None, "familiar"):
            raise InputError(f"{arg('sort')} cannot be {quoted(self.sort)}; use familiar")
        if self.overlap not in range(MOST_OVERLAP + 1):
            raise InputError(
                f"{arg('overlap')} cannot be {quoted(self.overlap)}; "
                f"give 0 to {MOST_OVERLAP}, or least"
            )
        for name, value, usual in (
            ("min_length", self.min_length, 1),
            ("max_words", self.max_words, None),
        ):
            if value is not None and value < 1:
                raise InputError(f"{arg(name)} cannot be {quoted(value)}; give 1 or more")
            if self.shape and value != usual:
                raise InputError(
                    f"{arg(name)} is for pangrams; ask for {arg('pangram')}, or leave it out"
                )

    @property
    def pangram(self) -> bool:
        return not self.shape

    @property
    def familiar_first(self) -> bool:
        return self.sort is not None or self.weights is not None

    @cached_property
    def shape(self) -> Shape:
        """Empty for a pangram."""
        return (
            () if isinstance(self.form, str) and self.form == "pangram" else parse_shape(self.form)
        )
