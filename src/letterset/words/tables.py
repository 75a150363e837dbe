"""Rows of cells -> the column that holds the words."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from letterset.errors import quoted
from letterset.words.headings import COLUMN_HEADINGS, OTHER_HEADINGS, WORD_HEADINGS
from letterset.words.spelling import is_word

Row = list[str]
_SAMPLE_ROWS = 300
_MAX_TITLE_ROWS = 10


def table_entries(text: str, separator: str) -> tuple[str, list[str]] | None:
    """The column of words, or None if the text is no table, so that every cell is a word."""
    try:
        return _word_column(text, separator, quoting=True)
    except csv.Error:  # a frequency list may well count a lone quotation mark
        return _word_column(text, separator, quoting=False)


def named_column(header: Iterable[str]) -> int | None:
    """The column whose name says that it holds words; `word` wins over `lemma`."""
    names = [name.strip(" \"'").lower() for name in header]
    for headings in (WORD_HEADINGS, COLUMN_HEADINGS):
        for index, name in enumerate(names):
            if name in headings:
                return index
    return next((i for i, name in enumerate(names) if name.endswith((" word", "_word"))), None)


def _word_column(text: str, separator: str, *, quoting: bool) -> tuple[str, list[str]] | None:
    rows = _rows(text, separator, quoting)
    sample = list(islice(rows, _SAMPLE_ROWS))
    widths = Counter(map(len, reversed(sample)))  # a tie goes to the data, not to a title
    width = max(widths, key=widths.__getitem__, default=0)
    found = _by_header(sample, width, separator) or _by_content(sample, width)
    if found is None:
        return None
    start, column = found
    header = sample[start - 1] if start else []
    cells = io.StringIO()
    for row in _without_total(sample[start:], rows, column):
        if separator == " " and len(row) > width:  # a phrase, as in "ice cream 12"
            cells.write(" ".join(row).replace("\n", " ") + "\n")
        elif row != header and column < len(row):
            cells.write(row[column].replace("\n", " ") + "\n")
    label = quoted(header[column]) if column < len(header) else column + 1
    return cells.getvalue(), [f"read the words in column {label}"]


def _without_total(sample: list[Row], rest: Iterator[Row], column: int) -> Iterator[Row]:
    """All the rows but a last one that adds up the others."""
    last: Row = []
    for row in chain(sample, rest):
        if last:
            yield last
        last = row
    labelled = column < len(last) and last[column].lower() in ("total", "sum")
    others = _columns([row for row in sample if row is not last], len(last))
    adds_up = labelled and any(
        len(cells) > 1 and _value(cell) >= 0.999 * sum(map(_value, cells)) > 0
        for cell, cells in zip(last, others, strict=True)
    )
    if last and not adds_up:
        yield last


def _rows(text: str, separator: str, quoting: bool) -> Iterator[Row]:
    lines = (line[0] for line in re.finditer(r".+\n?", text))
    rows: Iterable[Row] = (line.split(separator.strip(" ") or None) for line in lines)
    if quoting:
        rows = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    stripped = ([cell.strip() for cell in row] for row in rows)
    return filter(any, stripped)


def _by_header(sample: list[Row], width: int, separator: str) -> tuple[int, int] | None:
    """The first row of data and the column of words, if a header names that column."""
    for index, row in enumerate(sample[:_MAX_TITLE_ROWS]):
        if sum(_is_record(above, width) for above in sample[:index]) > 1:
            break
        column = named_column(row)
        if column is None or len(row) < 2 or (separator == " " and len(row) != width):
            continue
        columns = _columns(sample[index + 1 :], len(row))
        if any(map(_is_number, row)) or _is_data(columns[column]):
            continue
        # "word" may be just one word of many, so something else must speak for a table.
        others = [cell.lower() for cell in row[:column] + row[column + 1 :]]
        known = 2 * sum(name in COLUMN_HEADINGS | OTHER_HEADINGS for name in others) >= len(others)
        del columns[column]
        if known or any(_is_data(cells) or _is_category(cells) for cells in columns):
            return index + 1, column
    return None


def _is_record(row: Row, width: int) -> bool:
    """Whether a row looks like data. One may be a title; no header comes after two."""
    return len(row) == width and all(row) and any(map(is_word, row))


def _by_content(sample: list[Row], width: int) -> tuple[int, int] | None:
    """The same, if some column plainly holds counts, dates or definitions."""
    full = [row for row in sample if len(row) == width]
    if len(full) < 2 or 2 * len(full) <= len(sample):
        return None
    columns = _columns(full[1:], width)
    if len(full) == 2 and not any(map(_is_number, full[1])):
        return None
    if not any(map(_is_data, columns)):
        return None
    distinct = [len(set(filter(is_word, map(_unquoted, cells)))) for cells in columns]
    column = next(index for index, count in enumerate(distinct) if count >= 0.7 * max(distinct))
    numeric = [
        index for index, cells in enumerate(columns) if 2 * sum(map(_is_number, cells)) > len(cells)
    ]
    for start, row in enumerate(sample[:_MAX_TITLE_ROWS]):
        if any(index < len(row) and _is_number(row[index]) for index in numeric):
            return _after_header(sample[:start], numeric), column
    return 0, column


def _after_header(leading: list[Row], numeric: list[int]) -> int:
    """Of the rows above the first number, the last with a name over the numbers is the header."""
    for index, row in reversed(list(enumerate(leading))):
        if any(column < len(row) and row[column][:1].isalpha() for column in numeric):
            return index + 1
    return 0


def _columns(rows: list[Row], width: int) -> list[Row]:
    """The filled cells of each column."""
    return [[row[i] for row in rows if i < len(row) and row[i]] for i in range(width)]


def _unquoted(cell: str) -> str:
    return cell.strip("\"'“”‘’„«»")


def _is_data(cells: Row) -> bool:
    """Whether a column holds something other than words, counting `don't` and `e-mail` as words."""
    words = sum(is_word(re.sub("['’-]", "", _unquoted(cell))) for cell in cells)
    return words < 0.3 * len(cells)


def _is_category(cells: Row) -> bool:
    return len(cells) > 3 and 2 * len(set(cells)) <= len(cells)


def _is_number(cell: str) -> bool:
    return re.fullmatch(r"[\W_]*+\d[\d\WeE]*", cell) is not None


def _value(cell: str) -> float:
    try:
        return float(cell.replace(",", ""))
    except ValueError:
        return 0
