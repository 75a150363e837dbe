"""`letterset verify`: checks results."""

from collections.abc import Iterable

import click

import letterset
from letterset import InputError, WordList
from letterset.cli.console import notice, notices, worded
from letterset.cli.options import subcommand
from letterset.cli.wordle_options import Setting, max_guesses_option, wordle_options
from letterset.errors import printable, quoted
from letterset.phrases import counted
from letterset.words import read_lines

MOST_TREE_FAULTS = 50


@subcommand("verify")
@click.argument("file", default="-")
@click.option(
    "--as",
    "kind",
    type=click.Choice(["cover", "deck", "tree"]),
    default="cover",
    help="What FILE holds; covers by default.",
)
@max_guesses_option("For a tree: the most guesses that a game may take.", None)
@click.option(
    "--played",
    type=click.IntRange(0),
    metavar="N",
    help="For another solver's mid-game tree: the rows that are past.",
)
@wordle_options
def command(
    setting: Setting, file: str, kind: str, max_guesses: int | None, played: int | None
) -> int:
    """Check results, ours or another solver's.

    Reads FILE or standard input, names every fault, and exits with 1 if there is one. With
    --words, covers and decks may hold only those words. The other Wordle options are for trees.

    \b
    Examples:
      letterset cover | letterset verify --words english
      letterset deck | letterset verify --as deck
      letterset solve crane:..y.. --tree t.json && letterset verify t.json --as tree
    """
    shared = setting.shared
    if file == "-" and "-" in setting.inputs:
        raise InputError("standard input cannot hold both the results and the list; name a file")
    lines = read_lines(file, shared.encoding, notice)
    if kind == "tree":
        return _tree(lines, setting, max_guesses, played)
    if any((setting.guesses, setting.answers, setting.length, setting.hard, max_guesses, played)):
        raise InputError("the Wordle options are for trees; add --as tree, or use --words")
    known = shared.read(setting.words) if setting.words else None
    if not known and (shared.alphabet or shared.fold_accents):
        raise InputError("--alphabet and --fold-accents apply to a list; name one with --words")
    return (
        _covers(lines, "standard input" if file == "-" else file, known)
        if kind == "cover"
        else _deck(lines, known)
    )


def _tree(
    lines: Iterable[str], setting: Setting, max_guesses: int | None, played: int | None
) -> int:
    check = letterset.verify_tree(
        "".join(lines), setting.lexicon, hard=setting.hard, max_guesses=max_guesses, played=played
    )
    for fault in check.faults[:MOST_TREE_FAULTS]:
        print(printable(fault))
    if len(check.faults) > MOST_TREE_FAULTS:
        print(f"… and {len(check.faults) - MOST_TREE_FAULTS:,} more")
    replayed = f"{counted(check.answers, 'answer')} replayed"
    if not check.faults:
        mean = check.total / check.answers
        print(f"{replayed}: total {check.total:,}, mean {mean:.4f}, worst {check.worst}")
        return 0
    print(f"{replayed}: {counted(len(check.faults), 'fault')}")
    notices(check.notices)
    return 1


def _deck(lines: Iterable[str], known: WordList | None) -> int:
    check = letterset.verify_deck("".join(lines), known)
    for fault in check.faults:
        print(printable(fault))
    verdict = counted(len(check.faults), "fault") if check.faults else "any two share one letter"
    print(f"{counted(check.cards, 'card')} checked: {verdict}")
    return 1 if check.faults else 0


def _covers(lines: Iterable[str], name: str, known: WordList | None) -> int:
    checked = wrong = 0
    for check in letterset.verify_covers(lines, known):
        checked += 1
        if check.faults:
            wrong += 1
            print(printable(f"line {check.line}: {'; '.join(map(worded, check.faults))}"))
    if not checked:
        raise InputError(f"{quoted(name)} holds no cover to check; give one a line")
    print(f"{checked:,} checked, {f'{wrong:,}' if wrong else 'none'} wrong")
    return 1 if wrong else 0
