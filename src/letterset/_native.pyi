from array import array
from collections.abc import Callable, Sequence
from mmap import mmap
from typing import Any, overload

from letterset.pool import Flag

def best_isa() -> int: ...
def use_isa(isa: int, /) -> None: ...

class Stop:
    def set(self) -> None: ...
    def is_set(self) -> bool: ...

# words
def plain_letters(data: bytes | mmap, /) -> int: ...
def columns(masks: array[int], letters: int, /) -> list[bytes]: ...

class PlainSets(Sequence[str]):
    def __init__(self, data: bytes | mmap, letters: int, lengths: int, /) -> None: ...
    def masks(self) -> bytes: ...
    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> str: ...  # type: ignore[override]

# cover
def power_sums(
    masks: array[int], power: int, first: int, size: int, threads: int, /
) -> list[int]: ...

class CoverOutput:
    @overload
    def __init__(self) -> None: ...
    @overload
    def __init__(self, prefix: str, labels: str, /) -> None: ...

class CoverSearch:
    def __init__(
        self,
        masks: array[int],
        shape: Sequence[int],
        order: Sequence[int],
        vowels: int,
        required: int,
        output: CoverOutput | None,
        threads: int,
        memo_bytes: int,
    ) -> None: ...
    def run(self, seconds: float, /) -> bytes: ...
    @property
    def done(self) -> bool: ...
    @property
    def progress(self) -> float: ...
    @property
    def covers(self) -> int | None: ...

# wordle
class Answers:
    def __init__(self, words: bytes, length: int, /) -> None: ...
    def replies(self, guess: bytes, /) -> list[int]: ...
    def split_sums(
        self, guesses: bytes, weights: list[int], threads: int, /
    ) -> tuple[list[int], list[int]]: ...

class Report:
    @property
    def share(self) -> float: ...
    @property
    def guess(self) -> int: ...

class Solver:
    def __init__(
        self,
        guesses: bytes,
        answers: Sequence[int],
        length: int,
        hard: bool,
        turns: int,
        memory: int,
        threads: int,
        stop: Flag,
        /,
    ) -> None: ...
    def best(self, below: int, width: int, threads: int, report: Any, stop: Flag, /) -> int: ...
    def total(
        self, guess: int, below: int, width: int, threads: int, report: Any, stop: Flag, /
    ) -> int: ...
    def paths(self, guess: int, width: int, threads: int, stop: Flag, /) -> list[list[int]]: ...

# deck
class DeckSearch:
    def __init__(
        self, lines: array[int], extras: array[int], size: int, target: int, most_extras: int, /
    ) -> None: ...
    def run(self, first: int, found: Callable[[list[int]], bool] | None, stop: Flag, /) -> int: ...

class Annealer:
    def __init__(
        self, lines: array[int], extras: array[int], plane: list[int], tokens: list[int], /
    ) -> None: ...
    def run(self, seed: int, steps: int, warmth: int, /) -> list[int]: ...
