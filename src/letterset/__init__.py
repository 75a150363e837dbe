"""Exact answers to letter puzzles, on any word list in any alphabet."""

from typing import TYPE_CHECKING

from letterset.errors import Cancelled, InputError, LettersetError

__version__ = "0.1.0"

__all__ = [
    "Cancelled",
    "Cover",
    "CoverCheck",
    "InputError",
    "LettersetError",
    "WordList",
    "count_covers",
    "find_covers",
    "read_words",
    "verify_covers",
]

# Names are imported on first use, so that each job pays only for its own start.
_HOMES = {
    "cover.covers": ("Cover", "count_covers", "find_covers"),
    "verify.covers": ("CoverCheck", "verify_covers"),
    "words": ("WordList", "read_words"),
}

if TYPE_CHECKING:
    from letterset.cover.covers import Cover, count_covers, find_covers
    from letterset.verify.covers import CoverCheck, verify_covers
    from letterset.words import WordList, read_words
else:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"letterset.{home}"), name)
        raise AttributeError(f"module 'letterset' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
