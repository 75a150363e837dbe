"""JSON -> entries."""

import json
import re
from collections.abc import Iterator

from letterset.errors import InputError, quoted
from letterset.words.headings import WORD_HEADINGS
from letterset.words.spelling import is_word
from letterset.words.tables import named_column

_WRAPPERS = (WORD_HEADINGS - {"word"}) | {
    "list", "data", "items", "entries", "results", "records", "rows", "answers", "solutions",
    "guesses",
}  # fmt: skip
_MAX_WRAPPER_KEYS = 10


def json_entries(text: str, name: str) -> str:
    """The words of a JSON array or object, or of JSON Lines, one a line."""
    try:
        values = list(_values(text))
        entries = _entries(values[0] if len(values) == 1 else values)
        return "\n".join(entry.replace("\n", " ") for entry in entries)
    except json.JSONDecodeError as error:
        problem = f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
    except RecursionError:
        problem = "nested too deeply"
    raise InputError(
        f"{quoted(name)} is not valid JSON ({problem}); mend it, or save one word a line"
    )


def _values(text: str) -> Iterator[object]:
    decoder = json.JSONDecoder(strict=False, parse_int=float)
    end, filled = 0, re.compile(r"\S")
    while start := filled.search(text, end):
        value, end = decoder.raw_decode(text, start.start())
        yield value


def _entries(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        inner = _wrapped(value)
        if not inner:
            yield from value
        for part in inner:
            yield from _entries(part)
    elif isinstance(value, list):
        for item in value:
            yield from (item,) if isinstance(item, str) else _item_entries(item)


def _wrapped(value: dict[str, object]) -> list[object]:
    """The lists inside `{"words": [...]}` or `{"5": [...], "6": [...]}`, whose keys are labels."""
    inner = {key: part for key, part in value.items() if isinstance(part, list | dict)}
    if len(inner) == len(value) and not any(is_word(key) and len(key) > 1 for key in value):
        return list(inner.values())
    if len(value) > _MAX_WRAPPER_KEYS:
        return []
    named = [key for key in inner if key.lower() in _WRAPPERS or "words" in key.lower()]
    return [inner[key] for key in named]


def _item_entries(item: object) -> Iterator[str]:
    """The word of a record such as `{"word": "crane", "count": 3}` or `["crane", 3]`."""
    if isinstance(item, dict):
        fields = {key: field for key, field in item.items() if isinstance(field, str)}
        column = named_column(fields)
        yield from list(fields.values())[column or 0 :][:1] or _entries(item)
    elif isinstance(item, list):
        strings = [field for field in item if isinstance(field, str)]
        yield from strings if len(strings) == len(item) else strings[:1]
