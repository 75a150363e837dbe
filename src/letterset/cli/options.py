"""The flags that every command shares: how lists are read, and what runs the search."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, NamedTuple

import click

from letterset import engine
from letterset.cli.console import notice, notices
from letterset.words import WordList, read_lists

Callback = Callable[..., int | None]


class Shared(NamedTuple):
    encoding: str | None
    alphabet: str | None
    fold_accents: bool
    no_offensive: bool
    engine: str | None
    threads: int

    def read(self, sources: Sequence[str]) -> WordList:
        words = read_lists(
            sources,
            encoding=self.encoding,
            alphabet=self.alphabet,
            fold_accents=self.fold_accents,
            no_offensive=self.no_offensive,
            engine=self.engine,
        )
        notices(words.notices)
        return words


_SHARED_OPTIONS = (
    click.option("--encoding", metavar="NAME", help="The lists' encoding; detected if left out."),
    click.option("--alphabet", metavar="LETTERS", help="Drop words with other letters: a-zñ."),
    click.option("--fold-accents", is_flag=True, help="Strip accents outside the alphabet."),
    click.option("--no-offensive", is_flag=True, help="Leave out slurs and obscenities."),
    click.option(
        "--engine",
        type=click.Choice(["native", "python"]),
        help="What runs the inner loops; native if it is built.",
    ),
    click.option("--threads", type=int, metavar="N", help="Every usable core if left out."),
)


def mention_fallback(asked: str | None) -> None:
    if not engine.use_native(asked) and asked is None:
        notice("using the slower Python engine; reinstall with a C++ compiler for full speed")


def shared_options(callback: Callback) -> Callback:
    """Add the shared flags to a command, which gets them as its first argument."""

    @wraps(callback)
    def gather(**options: Any) -> int | None:
        options["threads"] = engine.thread_count(options["threads"])
        mention_fallback(options["engine"])
        return callback(Shared(*map(options.pop, Shared._fields)), **options)

    command: Callback = gather
    for option in reversed(_SHARED_OPTIONS):
        command = option(command)
    return command


def words_option(default: str | None, purpose: str) -> Callable[[Callback], Callback]:
    return click.option(
        "--words",
        metavar="LIST",
        multiple=True,
        default=[default] if default else [],
        show_default=True,
        help=f"{purpose}: a built-in name, a file, or - for standard input. Repeat to join.",
    )


def format_option(*others: str) -> Callable[[Callback], Callback]:
    return click.option("--format", "form", type=click.Choice(["text", *others]), default="text")


def time_limit_option(default: float | None, purpose: str) -> Callable[[Callback], Callback]:
    return click.option(
        "--time-limit", type=click.FloatRange(0), default=default, metavar="SECONDS", help=purpose
    )


allow_offensive_option = click.option(
    "--allow-offensive",
    is_flag=True,
    help="Let slurs and obscenities be picked from a built-in list.",
)
without_option = click.option(
    "--without", metavar="WORD", multiple=True, help="A word to leave out; repeatable."
)
avoid_option = click.option(
    "--avoid", metavar="LETTERS", multiple=True, help="Letters that no word may hold."
)
