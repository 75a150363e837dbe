"""`letterset cover`"""

import sys
from collections.abc import Iterator
from typing import Any

import click

from letterset.cli.console import Bar, notice, notices
from letterset.cli.options import (
    Shared,
    avoid_option,
    format_option,
    shared_options,
    without_option,
    words_option,
)
from letterset.cover import engines, export
from letterset.cover.puzzle import ANAGRAMS, Puzzle
from letterset.engine import Monitor
from letterset.errors import InputError


@click.command("cover")
@words_option("english", "The words")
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
    type=click.Choice(ANAGRAMS),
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
    use: tuple[str, ...],
    avoid: tuple[str, ...],
    count: bool,
    limit: int | None,
    form: str,
    **wishes: Any,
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
    puzzle = Puzzle(
        shared.read(words),
        shape,
        use="".join(use),
        avoid="".join(avoid),
        engine=shared.engine,
        **wishes,
    )
    notices(puzzle.notices)
    if count:
        with Bar("counting") as bar:
            found = engines.count(puzzle, shared.threads, Monitor(bar))
        print(found)
    else:
        sys.stdout.buffer.write(export.header(puzzle, form))
        found = _stream(puzzle, form, limit, shared.threads)
    if not found:
        notice(f"no covers: {puzzle.why_none() or 'the search was complete'}")


def _stream(puzzle: Puzzle, form: str, limit: int | None, threads: int) -> bool:
    """Write covers as they come, and tell whether there were any."""
    out, on_screen, found = sys.stdout.buffer, sys.stdout.isatty(), False

    def pause(fraction_done: float) -> None:
        out.flush()
        bar(fraction_done)

    with Bar("searching") as bar:
        pieces: Iterator[bytes] = export.body(puzzle, form, limit, threads, Monitor(pause))
        for piece in pieces:
            found = True
            if on_screen:
                bar.hide()
            out.write(piece)
    return found
