"""Checks lines that claim to be covers, whichever solver wrote them."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from letterset.errors import InputError, arg, quoted
from letterset.words import WordList, WordSource, read_words
from letterset.words.spelling import Spelling, is_turkish, is_word

Entry = list[str]
"""A word and the anagrams offered in its place."""

_PARTING = re.compile(r"""[\s,;:()\[\]{}"=]+|(?<!\w)'|'(?!\w)""")
_ALTERNATIVE = re.compile(r"(?<=\S)[/|](?=\S)")
_HEADER = re.compile(r"\W*word ?_?\d\b", re.IGNORECASE)


@dataclass(frozen=True)
class CoverCheck:
    """A line's number, from 1, and what is wrong with it: nothing, if it is a cover."""

    line: int
    faults: tuple[str, ...]


def verify_covers(lines: Iterable[object], words: WordSource | None = None) -> Iterator[CoverCheck]:
    """Check that no line uses a letter twice or, given `words`, a word outside them.

    A line is text, CSV or JSON, or else a `Cover` or a sequence of words. Blank lines, `#` comments
    and a CSV header give no check.
    """
    if not isinstance(lines, Iterable):
        raise InputError(
            f"{quoted(lines)} is not lines of text; open the file and pass that", "lines"
        )
    known = None if words is None else read_words(words)
    return _checks(lines.splitlines() if isinstance(lines, str) else lines, known)


def _checks(lines: Iterable[object], known: WordList | None) -> Iterator[CoverCheck]:
    usual, turkish = (
        lru_cache(1 << 16)((known or Spelling(turkish=casing)).letters) for casing in (False, True)
    )
    listed = lru_cache(1 << 16)(lambda word: known is None or word in known)
    columns = None
    for number, raw in enumerate(lines, 1):
        line = str(raw).partition("#")[0].strip()
        if _HEADER.match(line):
            columns = line.count(",") if line.endswith(",unused") else None
        elif line:
            try:
                entries = _entries(",".join(line.split(",")[:columns]))
            except InputError as error:
                yield CoverCheck(number, (error.message,))
            else:
                letters = turkish if is_turkish(line) else usual
                yield CoverCheck(number, tuple(_faults(entries, letters, listed)))


def _entries(line: str) -> list[Entry]:
    if line[0] == "{" and '":' in line:
        return _json_entries(line)
    pieces = [piece for piece in _PARTING.split(line) if piece and not _is_decoration(piece)]
    if not pieces:
        raise InputError("holds no word")
    return [_ALTERNATIVE.split(piece) for piece in pieces]


def _is_decoration(piece: str) -> bool:
    """Numbering such as `12.`, or a lone `|` or `-` between words."""
    return not piece.strip("0123456789.|/-+>*")


def _json_entries(line: str) -> list[Entry]:
    try:
        record = json.loads(line)
        groups = record.get("anagrams") or [[] for _ in record["words"]]
        entries = [
            [word, *(other for other in group if other != word)]
            for word, group in zip(record["words"], groups, strict=True)
        ]
        texts = all(isinstance(word, str) for entry in entries for word in entry)
        if entries and texts and isinstance(record["words"], list):
            return entries
    except (ValueError, KeyError, TypeError, RecursionError):
        pass
    raise InputError(
        'is not a JSON object with a list of "words"; '
        f"a deck or tree needs {arg('verify_deck')} or {arg('verify_tree')}"
    )


def _faults(
    entries: list[Entry], letters: Callable[[str], tuple[str, ...]], listed: Callable[[str], bool]
) -> Iterator[str]:
    for first, *others in entries:
        for word in (first, *others):
            if not (word.isalpha() or is_word(word)):
                yield f"{quoted(word)} is not a word"
            elif not listed(word):
                yield f"{quoted(word)} is not in the list"
        for word in others:
            if sorted(letters(word)) != sorted(letters(first)):
                yield f"{quoted(word)} is not an anagram of {quoted(first)}"
    used = [letter for entry in entries for letter in letters(entry[0])]
    if len(set(used)) < len(used):
        for letter in sorted(letter for letter, times in Counter(used).items() if times > 1):
            holders = ", ".join(quoted(e[0]) for e in entries if letter in letters(e[0]))
            yield f"{quoted(letter)} is repeated, in {holders}"
