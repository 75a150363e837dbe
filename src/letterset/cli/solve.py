"""`letterset solve`"""

from collections.abc import Iterator

import click

from letterset.cli.console import Bar, Interrupt, notice, print_json
from letterset.cli.options import format_option, time_limit_option
from letterset.cli.saving import Target
from letterset.cli.wordle_options import Setting, max_guesses_option, memory_option, wordle_options
from letterset.phrases import counted
from letterset.wordle.play.game import TURNS
from letterset.wordle.solver.problem import MEMORY
from letterset.wordle.solver.strategy import TIME_LIMIT, Search, Solution

BAR_WIDTH = 48


@click.command("solve")
@click.argument("rows", nargs=-1, metavar="[ROW]...")
@click.option("--opener", metavar="WORD", help="Fix the next guess.")
@max_guesses_option(TURNS, "For the whole game, with the ROWs.")
@time_limit_option(
    TIME_LIMIT, f"Then give the best found; inf for none.  [default: {TIME_LIMIT:g}]"
)
@click.option("--tree", metavar="FILE", help="Write the strategy: .json, .txt or .dot.")
@memory_option(MEMORY)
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
) -> int:
    """Find provably best play.

    That is the strategy with the least total of guesses over all answers: from the start, or
    after the ROWs played.

    \b
    Examples:
      letterset solve crane:.....
      letterset solve --opener salet --hard --tree salet.txt
    """
    target = None if tree is None else Target(tree, ("json", "txt", "dot"), setting.inputs)
    position = setting.position(rows, opener)
    search = Search.of(position, opener, max_guesses, memory, setting.shared.threads)

    def show(fraction_done: float) -> None:
        if search.guess:
            bar.label = f"{search.guess} {search.total:,}; at least {search.lower_bound:,}"
        bar(fraction_done)

    with Bar("searching") as bar, Interrupt() as interrupt:
        solution = search.run(time_limit, show, interrupt)
    if form == "json":
        print_json({key: value for key, value in vars(solution).items() if key != "paths"})
    else:
        opening = f" that plays {position.playable(opener)}" if opener else ""
        print(*_lines(solution, f"strategy{opening}", setting.rules(max_guesses)), sep="\n")
    if not solution.proved and not interrupt.status:
        notice("the time was up before the proof; raise --time-limit")
    if target and solution.guess:
        from letterset.wordle.solver.trees import tree_file

        target.write(tree_file(solution, position, max_guesses, target.format))
    elif target:
        notice("there is no tree to write")
    return interrupt.status


def _lines(solution: Solution, strategy: str, rules: str) -> Iterator[str]:
    answers = counted(solution.answers, "answer")
    if solution.guess is None:
        if solution.proved:
            yield f"Proved: no {strategy} is sure to win {rules} ({answers})."
        else:
            yield f"Not proved: no {strategy} that is sure to win {rules} was found ({answers})."
        return
    if solution.proved:
        yield f"Proved: the best {strategy}, {rules}."
    else:
        yield f"Not proved: the best found; no {strategy} totals under {solution.lower_bound:,}."
    yield f"guess  {solution.guess}"
    yield f"total  {solution.total:,} for {answers}"
    yield f"mean   {solution.mean:.4f}"
    yield f"worst  {solution.worst}\n"
    most = max(solution.distribution)
    for turn, count in enumerate(solution.distribution, 1):
        yield f"in {turn:<2} {count:6,} {'█' * -(-BAR_WIDTH * count // most)}".rstrip()
