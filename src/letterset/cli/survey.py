"""`letterset survey`"""

import logging
import sys
import warnings
from collections.abc import Iterator
from time import monotonic

import click

from letterset.cli.console import Bar, Interrupt, notice, print_json
from letterset.cli.options import format_option
from letterset.cli.wordle_options import Setting, max_guesses_option, memory_option, wordle_options
from letterset.engine import Monitor
from letterset.errors import InputError
from letterset.phrases import counted
from letterset.wordle.play.game import TURNS
from letterset.wordle.solver.problem import INFEASIBLE, MEMORY
from letterset.wordle.survey.run import Survey, SurveyRun

LOG_SECONDS = 60
"""Between lines of progress, where there is no terminal to draw a bar on."""


@click.command("survey")
@click.option("--openers", metavar="LIST", multiple=True, help="Try only these guesses.")
@click.option("--top", type=click.IntRange(1), metavar="N", help="The best N.  [default: 1]")
@click.option("--all", "every", is_flag=True, help="Every opener's total: a far longer job.")
@click.option(
    "--below", type=click.IntRange(1), metavar="TOTAL", help="List the openers under this total."
)
@click.option("--journal", metavar="FILE", help="Record progress here, and resume from it.")
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask scheduler's workers.")
@max_guesses_option(TURNS, "The most that a game may take.")
@memory_option(MEMORY)
@format_option("json", "csv")
@wordle_options
def command(
    setting: Setting,
    openers: tuple[str, ...],
    top: int | None,
    every: bool,
    below: int | None,
    journal: str | None,
    scheduler: str | None,
    max_guesses: int,
    memory: int,
    form: str,
) -> int:
    """Prove which openers are best.

    An opener's total is the least that any strategy which starts with it takes, over all answers.

    \b
    Example:
      letterset survey --words common --length 11 --top 3 --journal eleven.journal
    """
    if top and every:
        raise InputError("--top and --all ask for different lists; give one of them")
    if "-" in openers and "-" in setting.inputs:
        raise InputError("standard input can be read only once; name a file for one list")
    if scheduler is not None:
        logging.disable()  # Dask would log, with a traceback, what is reported here in a line
        warnings.simplefilter("ignore")
    shared = setting.shared
    position = setting.position([])
    chosen = shared.read(openers) if openers else None
    surveyor = SurveyRun(position, chosen, top if every or below else top or 1, below, max_guesses)
    with Bar("") as bar, Interrupt() as interrupt:
        teller = SurveyProgress(surveyor, bar)
        survey = surveyor.run(
            journal, scheduler, memory, shared.threads, Monitor(teller, interrupt)
        )
    teller.pass_on_notices()
    if form == "json":
        print_json([vars(opener) for opener in survey.best])
    elif form == "csv":
        rows = (f"{o.word},{o.total or ''},{str(o.proved).lower()}" for o in survey.best)
        print("word,total,proved", *rows, sep="\n")
    else:
        print(*_lines(survey, below, setting.rules(max_guesses), len(position.remaining)), sep="\n")
    if not survey.finished:
        resume = "the same command goes on" if journal else "--journal would let a run go on"
        notice(f"stopped with {survey.settled:,} of {survey.openers:,} openers settled; {resume}")
    return interrupt.status


class SurveyProgress:
    """Shows the openers settled, the leaders and the time left."""

    def __init__(self, surveyor: SurveyRun, bar: Bar) -> None:
        self._surveyor, self._bar = surveyor, bar
        self._told, self._due = 0, monotonic() + LOG_SECONDS

    def __call__(self, fraction_done: float) -> None:
        self.pass_on_notices()
        surveyor = self._surveyor
        leaders = [f"{word} {n:,}" for n, word in surveyor.standings.leaders[:2] if n < INFEASIBLE]
        parts = [f"{surveyor.settled:,}/{len(surveyor.words):,}", ", ".join(leaders)]
        if (seconds := surveyor.seconds_left()) is not None:
            parts.append(f"about {_span(seconds)} left")
        self._bar.label = "; ".join(filter(None, parts))
        self._bar(fraction_done)
        if monotonic() >= self._due and not sys.stderr.isatty():
            self._due += LOG_SECONDS
            notice(f"settled {self._bar.label}")

    def pass_on_notices(self) -> None:
        for text in self._surveyor.notices[self._told :]:
            self._told += 1
            self._bar.hide()
            notice(text)


def _span(seconds: float) -> str:
    for unit, size in (("days", 86400), ("h", 3600), ("min", 60)):
        if seconds >= 2 * size:
            return f"{seconds / size:,.0f} {unit}"
    return f"{seconds:.0f} s"


def _lines(survey: Survey, below: int | None, rules: str, answers: int) -> Iterator[str]:
    among = f"of {counted(survey.openers, 'opener')}, {rules}"
    under = "" if below is None else f" under {below:,}"
    if not survey.finished:
        yield f"Not proved: the best found{under} {among}."
    elif survey.best and survey.best[0].total is None:
        yield f"Proved: none {among}, is sure to win."
        return
    elif survey.best:
        yield f"Proved: the best{under} {among}."
    else:
        yield f"Proved: none {among}, totals{under}."
    for place, opener in enumerate(survey.best, 1):
        total = opener.total
        score = f"{total:7,}  mean {total / answers:.4f}" if total else "  no strategy fits"
        yield f"{place:6}  {opener.word} {score}"
