"""Text -> entries, one a line, however the file lays them out."""

import re

from letterset.errors import quoted
from letterset.words.headings import COLUMN_HEADINGS, WORD_HEADINGS, is_header, title_lines
from letterset.words.text import blocks

_SEPARATORS = "\t;,|"
_REPLACEMENTS = {
    "\n": "\r\v\f\x85\u2028\u2029",
    " ": "\xa0\u2002\u2003\u2007\u2009\u200a\u202f\u3000",
    ",": "，、،",
    "": "\x1a\xad\u200b\u200e\u200f\u2060\ufeff",  # invisible
}
_SAMPLE_CHARS, _SAMPLE_LINES = 1 << 15, 400


def find_entries(text: str, name: str) -> tuple[str, list[str]]:
    """Whatever the file offers as words; an entry may yet turn out to be a phrase or a number."""
    text = _without_comments(_standard_spacing(text))
    if re.match(r'\s*+(\[\s*+["\[{\]]|\{\s*+["}])', text):
        from letterset.words.jsonlists import json_entries

        return tidy(json_entries(text, name)), []
    text = text.strip("\n ")
    if _is_hunspell(text, name):
        stems = re.sub(r"[/\t].*| \w\w:.*", "", text.partition("\n")[2])
        return _trimmed(stems), ["read the stems of a Hunspell dictionary, without their affixes"]
    if text.startswith("[") and text.endswith("]"):  # a list pasted from a program
        text = text[1:-1].strip()
    text, title_notices = _without_title(text)
    entries, notices = _cells(text, name)
    return entries, title_notices + notices


def tidy(entries: str) -> str:
    """Entries that are one a line already, less the spaces and quotation marks around them."""
    return _trimmed(_standard_spacing(entries))


def _standard_spacing(text: str) -> str:
    if "\r" in text:
        text = text.replace("\r\n", "\n")
    for new, olds in _REPLACEMENTS.items():
        for old in olds:
            if old in text:
                text = text.replace(old, new)
    return text


def _without_comments(text: str) -> str:
    """Drop `#` and `//` comments, Markdown's code fences and Excel's `sep=;` line."""
    if any(char in text for char in "#/`="):
        text = re.sub(r'\n[ \t]*+"?(?:#(?![,;\t])|//|```|sep=).*', "\n", f"\n{text}")[1:]
    if "#" in text and (" #" in text or "\t#" in text):
        text = re.sub(r'("(?:[^"\\\n]|\\.)*+"?)|[ \t]#.*', r"\1", text)
    return text


def _is_hunspell(text: str, name: str) -> bool:
    """A count of entries, then stems with their flags after a slash."""
    if not re.match(r"\d+[ \t]*\n", text):
        return False
    return ".dic" in name.lower() or bool(re.search(r"(?m)^\w+/\S", text[:_SAMPLE_CHARS]))


def _head(text: str) -> list[str]:
    return [line.strip() for line in text[:_SAMPLE_CHARS].split("\n")[:_SAMPLE_LINES]]


def _without_title(text: str) -> tuple[str, list[str]]:
    if not _head(text)[0]:
        text = text.lstrip()
    lines = _head(text)
    count = title_lines(lines)
    if not count:
        return text, []
    return text.split("\n", count)[count], [f"took {quoted(lines[0], 40)} for a title"]


def _cells(text: str, name: str) -> tuple[str, list[str]]:
    lines = [line for line in _head(text) if line.strip(f" {_SEPARATORS}")]
    separator = _separator(lines)
    if separator:
        from letterset.words.tables import table_entries

        spaced = _stripped(text, " ") if separator == " " else text
        if table := table_entries(spaced, separator):
            return _trimmed(table[0]), table[1]
        text = _split(text, separator)
    entries = _trimmed(text)
    if separator and len(_split(lines[0], separator).split()) > 1:
        return entries, []
    return _without_header(entries, name)


def _separator(lines: list[str]) -> str | None:
    """What parts the words of a line; None if lines hold one entry, though it be a phrase."""
    if len(lines) > 1 and lines[0].lower() in WORD_HEADINGS:
        lines = lines[1:]
    counts = sum(bool(re.fullmatch(r"[^\s,;|]++ ++\d[\d,.]*+", line)) for line in lines)
    if counts > 1 and 2 * counts >= len(lines):  # "the 1,200", though some counts be missing
        return " "
    if sum(any(char in line for char in _SEPARATORS) for line in lines) * 2 >= len(lines) > 0:
        unquoted = [re.sub(r'"[^"]*"', "", line) for line in lines]
        return max(_SEPARATORS, key=lambda char: sum(char in line for line in unquoted))
    widths = [len(line.split()) for line in lines]
    full = widths[:-1] or widths  # the last line of wrapped words may hold just one
    spaced, crowded = sum(width > 1 for width in full), sum(width > 2 for width in full)
    return " " if 4 * spaced > 3 * len(full) or 2 * crowded > len(full) else None


def _split(text: str, separator: str) -> str:
    """One cell a line. Where commas part the words, a cell with a space stays a phrase."""
    separators = f"{_SEPARATORS} " if separator == " " else _SEPARATORS
    if '"' in text:
        cell = re.compile(f' *+"[^"\n]*"|[^\n{separators}]+')
        return "\n".join("\n".join(cell.findall(block)) for block in blocks(text))
    for char in separators:
        text = text.replace(char, "\n")
    return text


def _without_header(entries: str, name: str) -> tuple[str, list[str]]:
    """Drop the name of a lone column, which may stand under a title of a few lines."""
    top = re.match(r"\n*+(?:.* .*+\n++){0,3}(.+)\n++(.+)", entries[:_SAMPLE_CHARS])
    in_table = name.lower().endswith((".csv", ".tsv"))
    if top and is_header(top[1], top[2], COLUMN_HEADINGS if in_table else WORD_HEADINGS):
        rest = entries[: top.start(1)] + entries[top.end(1) :]
        return rest, [f"took {quoted(top[1])} for a header"]
    return entries, []


def _trimmed(entries: str) -> str:
    if any(char in entries for char in f" {_SEPARATORS}"):
        entries = _stripped(entries, f" {_SEPARATORS}")
    if any(quote in entries for quote in "\"'“‘„«"):
        entries, found = re.subn("\n[\"'“‘„«](.*)[\"'”’“»](?!.)", r"\n\1", f"\n{entries}")
        return _stripped(entries, " ") if found else entries
    return entries


def _stripped(text: str, chars: str) -> str:
    return "".join(
        "\n".join([line.strip(chars) for line in block.split("\n")]) for block in blocks(text)
    )
