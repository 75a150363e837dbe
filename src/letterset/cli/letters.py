"""`letterset letters`"""

from dataclasses import asdict

import click

from letterset.cli.console import print_json
from letterset.cli.options import Shared, format_option, shared_options, words_option
from letterset.cli.saving import Target
from letterset.cli.tiles import wrapped
from letterset.phrases import counted
from letterset.wordle.analysis.letters import weigh_letters

BAR_WIDTH = 56


@click.command("letters")
@words_option("english", "The words")
@click.option("--length", type=int, metavar="N", help="Letters in a word, 2 to 12.  [default: 5]")
@click.option(
    "--steps", type=click.IntRange(0), default=4, metavar="N", help="Words to pick.  [default: 4]"
)
@click.option("--plot", metavar="FILE", help="Draw the weights as a PNG or SVG.")
@format_option("json")
@shared_options
def command(
    shared: Shared,
    words: tuple[str, ...],
    length: int | None,
    steps: int,
    plot: str | None,
    form: str,
) -> None:
    """Weigh the letters, and pick words that try the heaviest.

    A letter's weight is the number of words, without repeated letters, that hold it. The best
    word is picked, its letters then weigh nothing, and so on.

    \b
    Example:
      letterset letters --words common --length 6
    """
    target = None if plot is None else Target(plot, ("png", "svg"), words)
    result = weigh_letters(shared.read(words), length=length, steps=steps)
    length = sum(result.weights.values()) // result.words
    if target:
        from letterset.wordle.analysis.charts import weights_chart

        target.write(weights_chart(result, length, target.format))
    if form == "json":
        print_json(asdict(result))
        return
    print(f"Of {counted(result.words, 'word')} of {length} different letters, so many hold:")
    heaviest = max(result.weights.values())
    for letter, weight in result.weights.items():
        blocks, eighths = divmod(max(1, round(8 * BAR_WIDTH * weight / heaviest)), 8)
        print(f"  {letter} {weight:7,} {'█' * blocks}{' ▏▎▍▌▋▊▉'[eighths]}".rstrip())
    if result.sequence:
        print("\nThe best word and all that tie; its letters then weigh nothing:")
    for number, step in enumerate(result.sequence, 1):
        print(*wrapped(step.words, f"  {number}. {step.score:7,}  "), sep="\n")
