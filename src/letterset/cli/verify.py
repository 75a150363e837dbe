"""`letterset verify`"""

from collections.abc import Iterable

import click

from letterset.cli.console import counted, notice
from letterset.cli.options import Shared, shared_options, words_option
from letterset.errors import InputError, printable, quoted
from letterset.verify.covers import verify_covers
from letterset.verify.decks import read_cards, verify_deck
from letterset.verify.source import read_lines, source_name
from letterset.words import WordList


@click.command("verify")
@click.argument("file", default="-")
@click.option(
    "--as", "kind", type=click.Choice(["cover", "deck"]), default="cover", help="What FILE holds."
)
@words_option(None, "Accept only these words")
@shared_options
def command(shared: Shared, file: str, kind: str, words: tuple[str, ...]) -> int:
    """Check results, ours or another solver's.

    Reads FILE or standard input, names every fault, and exits with 1 if there is one.

    \b
    Examples:
      letterset cover | letterset verify --words english
      letterset deck | letterset verify --as deck
    """
    if file == "-" and "-" in words:
        raise InputError("standard input cannot hold both the results and the list; name a file")
    known = shared.read(words) if words else None
    if not known and (shared.alphabet or shared.fold_accents):
        raise InputError("--alphabet and --fold-accents apply to a list; name one with --words")
    lines = read_lines(file, shared.encoding, notice)
    return _covers(lines, source_name(file), known) if kind == "cover" else _deck(lines, known)


def _deck(lines: Iterable[str], known: WordList | None) -> int:
    check = verify_deck(read_cards("".join(lines)), known)
    for fault in check.faults:
        print(printable(fault))
    verdict = counted(len(check.faults), "fault") if check.faults else "any two share one letter"
    print(f"{counted(check.cards, 'card')} checked: {verdict}")
    return 1 if check.faults else 0


def _covers(lines: Iterable[str], name: str, known: WordList | None) -> int:
    checked = wrong = 0
    for check in verify_covers(lines, known):
        checked += 1
        if check.faults:
            wrong += 1
            print(printable(f"line {check.line}: {'; '.join(check.faults)}"))
    if not checked:
        raise InputError(f"{quoted(name)} holds no cover to check; give one a line")
    print(f"{checked:,} checked, {f'{wrong:,}' if wrong else 'none'} wrong")
    return 1 if wrong else 0
