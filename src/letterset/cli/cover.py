"""`letterset cover`: words that share no letter."""

import sys
from typing import Any

import click

from letterset import Covers, InputError, find_covers
from letterset.cli.console import Bar, notice, notices, worded
from letterset.cli.options import (
    Shared,
    avoid_option,
    format_option,
    shared_options,
    subcommand,
    without_option,
    words_option,
)


@subcommand("cover")
@words_option("english")
@click.option("--shape", metavar="SHAPE", help="Words x letters, or lengths.  [default: 5x5]")
@click.option("--pangram", is_flag=True, help="Use each letter of the list exactly once.")
@click.option("--min-length", type=int, default=1, metavar="N", help="A pangram's shortest word.")
@click.option(
    "--with", "with_words", metavar="WORD", multiple=True, help="A word to keep; repeatable."
)
@without_option
@click.option("--use", metavar="LETTERS", multiple=True, help="Letters that must be covered.")
@avoid_option
@click.option(
    "--anagrams",
    type=click.Choice(["group", "expand", "first"]),
    default="group",
    help="Join them with / (the default), give each a line, or keep the first.",
)
@click.option("--count", is_flag=True, help="Print only how many covers there are.")
@click.option("--limit", type=click.IntRange(1), metavar="N", help="Stop after so many covers.")
@format_option("jsonl", "csv")
@shared_options
def command(
    shared: Shared,
    words: tuple[str, ...],
    shape: str | None,
    pangram: bool,
    count: bool,
    limit: int | None,
    form: str,
    **keywords: Any,
) -> None:
    """Find words that share no letter.

    With no options: every set of five 5-letter words that uses 25 different letters.

    \b
    Examples:
      letterset cover --with fjord
      letterset cover --shape 7,6,6,5 --count
      letterset cover --pangram --min-length 4 --limit 5
    """
    if pangram and shape is not None:
        raise InputError("a pangram has no fixed shape; give --shape or --pangram, not both")
    if count and limit:
        raise InputError("--count counts every cover; give --count or --limit, not both")
    if shape is None:
        shape = "pangram" if pangram else "5x5"
    with Bar("counting" if count else "searching") as bar:

        def show(fraction_done: float) -> None:
            sys.stdout.buffer.flush()
            bar(fraction_done)

        covers = find_covers(shared.read(words), shape, progress=show, **shared.running, **keywords)
        notices(covers.notices)
        found = covers.count() if count else _stream(covers, form, limit, bar)
    if count:
        print(found)
    if not found:
        notice(f"no covers: {worded(covers.why_none())}")


def _stream(covers: Covers, form: str, limit: int | None, bar: Bar) -> bool:
    """Write covers as they come, and tell whether there were any."""
    pieces, on_screen, found = covers.export(form, limit), sys.stdout.isatty(), False
    sys.stdout.buffer.write(next(pieces))
    for piece in pieces:
        found = True
        if on_screen:
            bar.hide()
        sys.stdout.buffer.write(piece)
    return found
