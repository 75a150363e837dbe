"""Entries -> words: drop what is not a word, lower the case, apply the user's filters."""

import re
from collections.abc import Callable

from letterset.errors import InputError, quoted
from letterset.phrases import counted
from letterset.words.builtin import offensive
from letterset.words.spelling import Spelling, can_join, is_letter, is_mark
from letterset.words.text import blocks, characters, escaped

_MAX_MARKS = 30  # in a row, as in Unicode's stream-safe text; NFC is quadratic in their number


def only_words(entries: str, name: str) -> tuple[str, list[str]]:
    """Drop the lines that hold anything but letters, with a notice that counts them."""
    chars = characters(entries)
    letters = set(filter(is_letter, chars))
    if not chars:
        raise InputError(f"{quoted(name)} holds no words; give a list with one word a line")
    if letters == chars:
        return entries, []
    word = f"[{escaped(letters)}]*+" if letters else ""
    if letters and (marks := set(filter(is_mark, chars))):
        word = f"(?:[{escaped(letters)}]++[{escaped(marks)}]{{0,{_MAX_MARKS}}}+)*+"
    other, entries = re.compile(f"\n{word}.+"), f"\n{entries}"
    first = other.search(entries)
    if first is None:
        return entries, []
    example = quoted(first[0][1:], 40)
    words, count = other.subn("", entries)
    if not words.strip():
        raise InputError(
            f"{quoted(name)} holds no words, only entries such as {example}; "
            "give a list with one word a line, in letters only"
        )
    skipped = counted(count, "entry", "entries")
    return words, [f"skipped {skipped} with spaces, digits or punctuation, such as {example}"]


def lower_case(words: str, spelling: Spelling) -> str:
    return "".join(map(spelling.lower, blocks(words)))


def within_alphabet(words: str, spelling: Spelling) -> str:
    chars = characters(words)
    if can_join(chars):
        return _keep(words, spelling.allows)
    allowed = set(filter(spelling.allows, chars))
    return re.sub(f"\n[{escaped(allowed)}]*+.+", "", f"\n{words}") if allowed else ""


def without_offensive(words: str) -> str:
    blocked = offensive()
    return _keep(words, lambda word: word not in blocked)


def _keep(words: str, wanted: Callable[[str], bool]) -> str:
    return "\n".join("\n".join(filter(wanted, block.split())) for block in blocks(words))
