"""`letterset solve`: provably best play."""

from collections.abc import Iterator

import click

import letterset
from letterset import Solution
from letterset.cli.console import FAILED, Bar, Interrupt, Outcome, notice, print_json, record_of
from letterset.cli.options import default_of, format_option, subcommand, time_limit_option
from letterset.cli.saving import check_target
from letterset.cli.wordle_options import Setting, max_guesses_option, memory_option, wordle_options
from letterset.phrases import counted

BAR_WIDTH = 48


@subcommand("solve")
@click.argument("rows", nargs=-1, metavar="[ROW]...")
@click.option("--opener", metavar="WORD", help="Fix the next guess.")
@max_guesses_option("For the whole game, with the ROWs.")
@time_limit_option(
    default_of(letterset.solve, "time_limit"), "Then give the best found; inf for none."
)
@click.option("--tree", metavar="FILE", help="Write the strategy: .json, .txt or .dot.")
@memory_option(default_of(letterset.solve, "memory"))
@format_option("json")
@wordle_options
def command(
    setting: Setting,
    rows: tuple[str, ...],
    opener: str | None,
    max_guesses: int,
    time_limit: float,
    tree: str | None,
    memory: int,
    form: str,
) -> None:
    """Find provably best play.

    That is the strategy with the least total of guesses over all answers: from the start, or
    after the ROWs played.

    \b
    Examples:
      letterset solve crane:.....
      letterset solve --opener salet --hard --tree salet.txt
    """
    check_target(tree, ("json", "txt", "dot"), setting.inputs)
    position = setting.position(rows, opener, max_guesses=max_guesses)

    def show(found: Solution) -> None:
        bar.label = f"{found.guess} {found.total:,}; at least {found.lower_bound:,}"

    with Bar("searching") as bar, Interrupt() as interrupt:
        solution = letterset.solve(
            position,
            opener=opener,
            time_limit=time_limit,
            memory=memory,
            progress=bar,
            cancel=interrupt,
            on_best=show if bar.wanted else None,
            **setting.shared.running,
        )
    if tree is not None and solution.guess:
        letterset.write_tree(solution, tree)
    elif tree is not None:
        notice("there is no tree to write")
        if not solution.proved:
            Outcome.status = Outcome.status or FAILED
    if form == "json":
        print_json(
            record_of(solution, "paths", "replies", "weights", "rows", "hard", "max_guesses")
        )
    else:
        opening = f" that plays {position.playable(opener)}" if opener else ""
        print(*_lines(solution, f"strategy{opening}", str(position.rules)), sep="\n")
    if not solution.proved and not interrupt():
        notice("the time was up before the proof; raise --time-limit")


def _lines(solution: Solution, strategy: str, rules: str) -> Iterator[str]:
    answers = counted(solution.answers, "answer")
    if solution.guess is None:
        if solution.proved:
            yield f"Proved: no {strategy} is sure to win {rules} ({answers})."
        else:
            yield (
                "Not proved: the search was stopped before a strategy was found. "
                "One may still exist."
            )
        return
    if solution.proved:
        yield f"Proved: the best {strategy}, {rules}."
    else:
        yield f"Not proved: the best found; no {strategy} totals under {solution.lower_bound:,}."
    yield f"guess  {solution.guess}"
    weighing = f" that weigh {sum(solution.weights.values()):,}" if solution.weights else ""
    yield f"total  {solution.total:,} for {answers}{weighing}"
    yield f"mean   {solution.mean:.4f}{', weighted' * bool(weighing)}"
    yield f"worst  {solution.worst}\n"
    most = max(solution.distribution)
    for turn, count in enumerate(solution.distribution, 1):
        yield f"in {turn:<2} {count:6,} {'█' * -(-BAR_WIDTH * count // most)}".rstrip()
