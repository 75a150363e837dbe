"""`letterset rank`"""

import click

from letterset.cli.console import Bar, print_json
from letterset.cli.options import format_option
from letterset.cli.saving import Target
from letterset.cli.wordle_options import Setting, wordle_options
from letterset.engine import Monitor
from letterset.errors import InputError
from letterset.phrases import counted
from letterset.wordle.analysis.ranking import SCORES, ranking, tie_key

MEANINGS = {
    "linear": "answers removed on average",
    "invsqrt": "the sum of the square roots of the groups' sizes",
    "entropy": "bits of information",
    "minimax": "the largest group; lower is better",
    "groups": "the number of groups",
}


@click.command("rank")
@click.argument("rows", nargs=-1, metavar="[ROW]...")
@click.option("--by", type=click.Choice(list(SCORES)), default="linear", show_default=True)
@click.option(
    "--top", type=click.IntRange(1), metavar="N", help="How many to print.  [default: 10]"
)
@click.option("--all", "everything", is_flag=True, help="Print every legal guess.")
@click.option("--worst", is_flag=True, help="Worst first.")
@click.option("--word", metavar="WORD", multiple=True, help="Look up a word's score and place.")
@click.option(
    "--plot", metavar="FILE", help="Draw how the first word splits the answers: PNG, SVG."
)
@format_option("json", "csv")
@wordle_options
def command(
    setting: Setting,
    rows: tuple[str, ...],
    by: str,
    top: int | None,
    everything: bool,
    worst: bool,
    word: tuple[str, ...],
    plot: str | None,
    form: str,
) -> None:
    """Score every legal guess against every answer.

    Scores are exact, and look one step ahead: from the start, or after the ROWs played.

    \b
    Examples:
      letterset rank --by entropy --top 3
      letterset rank crane:..y.. --word sloth
    """
    if sum(map(bool, (top, everything, word))) > 1:
        raise InputError("--top, --all and --word each choose what to print; give only one")
    target = None if plot is None else Target(plot, ("png", "svg"), setting.inputs)
    position = setting.position(rows, *word)
    wanted = set(map(position.playable, word))
    with Bar("scoring") as bar:
        table = ranking(position, by, worst, setting.shared.threads, Monitor(bar))
    shown = list(enumerate(table if everything or wanted else table[: top or 10], 1))
    if wanted:
        shown = [entry for entry in shown if entry[1][0] in wanted]

    if target:
        from letterset.wordle.analysis.charts import split_chart

        guess = shown[0][1][0]
        letters = position.lexicon.letters(guess)
        target.write(split_chart(guess, letters, position.groups(guess), target.format))
    if form == "json":
        print_json([{"word": w, "score": score, "place": place} for place, (w, score) in shown])
    elif form == "csv":
        print("\n".join(["word,score,place", *(f"{w},{s},{place}" for place, (w, s) in shown)]))
    else:
        decimals = 0 if by in ("minimax", "groups") else 3
        lines = [f"{place:6}  {w}  {score:9.{decimals}f}" for place, (w, score) in shown]
        for at, (_, (_, score)) in enumerate(shown if wanted else ()):
            if ties := sum(tie_key(other) == tie_key(score) for _, other in table) - 1:
                lines[at] += f"  tied with {counted(ties, 'other')}"
        sizes = counted(len(table), "guess", "guesses"), counted(len(position.remaining), "answer")
        title = f"{sizes[0]} against {sizes[1]}, {'worst first, ' * worst}by {by} ({MEANINGS[by]})"
        print("\n".join([title, *lines]))
