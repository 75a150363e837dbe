"""Charts as PNG or SVG, drawn with matplotlib."""

import io
import warnings
from typing import TYPE_CHECKING

from letterset import output
from letterset.checks import checked, wrong_type
from letterset.errors import InputError, blaming
from letterset.wordle.analysis.letters import LetterWeights
from letterset.wordle.position import Position, RowsSource, with_words_left
from letterset.wordle.rules import GREEN, GREY, YELLOW, reply_code

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

FORMATS = ("png", "svg")
MOST_LETTERS = 64
MOST_GROUPS = 20
BAR = "#4c78a8"
TILE = {GREEN: "#538d4e", YELLOW: "#b59f3b", GREY: "#787c7e"}


@checked
def draw_letters(
    weights: LetterWeights, file: output.Destination, *, format: str | None = None
) -> None:
    """Draws the letters' weights as a bar chart, in PNG or SVG."""
    if not isinstance(weights, LetterWeights):
        raise wrong_type("weights", weights, "the result of weigh_letters()")
    format = output.format_of(file, format, FORMATS)
    with output.drawing("plot", "a chart"):
        output.write(file, _saved(_letters_figure(weights), format))


def _letters_figure(weights: LetterWeights) -> "Figure":
    shown = dict(list(weights.weights.items())[:MOST_LETTERS])
    figure = _figure(max(7, 0.36 * len(shown)), 4.2)
    axes = figure.subplots()
    bars = axes.bar(range(len(shown)), list(shown.values()), color=BAR, tick_label=list(shown))
    axes.bar_label(bars, fontsize=7, padding=2)
    axes.tick_params("x", length=0, labelsize=12)
    axes.margins(x=0.01)
    axes.set_ylabel("words that hold the letter")
    _title(axes, f"Letter weights: {weights.words:,} words of {weights.length} different letters")
    return figure


@checked
def draw_split(
    rows: RowsSource, guess: str, file: output.Destination, *, format: str | None = None
) -> None:
    """Draws how a guess splits the words left: the largest groups, above the sizes of all."""
    format = output.format_of(file, format, FORMATS)
    position = with_words_left(Position(rows))
    with blaming("guess"):
        guess = position.lexicon.word(guess)
    with output.drawing("plot", "a chart"):
        output.write(file, _saved(_split_figure(position, guess), format))


def _split_figure(position: Position, guess: str) -> "Figure":
    letters, groups = position.lexicon.letters(guess), position.groups(guess)
    ranked = sorted(groups.items(), key=lambda item: (-len(item[1]), reply_code(item[0])))
    sizes = [len(words) for _, words in ranked]
    shown = ranked[:MOST_GROUPS]
    height = 0.3 * len(shown) + 0.3
    figure = _figure(8, height + 2.8)
    top, bottom = figure.subplots(2, height_ratios=[height, 1.5])

    bars = top.barh(range(len(shown)), sizes[: len(shown)], color=BAR)
    examples = [f"{len(w)}  {', '.join(w[:2])}{', …' * (len(w) > 2)}" for _, w in shown]
    top.bar_label(bars, examples, fontsize=8, padding=4)
    top.set(
        yticks=[], ylim=(len(shown) - 0.4, -0.6), xlim=(0, sizes[0] * (1.1 + len(letters) / 20))
    )
    top.set_xlabel(f"answers in each of the {len(shown)} largest groups")
    for line, (reply, _) in enumerate(shown):
        for place, tile in enumerate(reply):
            top.annotate(
                letters[place],
                (0, line),
                (17 * (place - len(letters)) + 4, 0),
                textcoords="offset points",
                ha="center",
                va="center",
                color="white",
                family="monospace",
                weight="bold",
                bbox={"boxstyle": "square,pad=0.35", "facecolor": TILE[tile], "linewidth": 0},
            )
    _title(top, f"{guess} splits {sum(sizes):,} answers into {len(sizes):,} groups")

    bottom.stairs(sizes, fill=True, color=BAR)
    bottom.set(xlabel="all groups, largest first", ylabel="answers", xlim=(0, len(sizes)))
    return figure


def _figure(width: float, height: float) -> "Figure":
    from matplotlib.figure import Figure
    from matplotlib.layout_engine import ConstrainedLayoutEngine

    return Figure((width, height), dpi=130, layout=ConstrainedLayoutEngine(w_pad=0.15, h_pad=0.1))


def _title(axes: "Axes", text: str) -> None:
    axes.set_title(text, loc="left", weight="bold")


def _saved(figure: "Figure", form: str) -> bytes:
    import matplotlib
    from matplotlib.ticker import MaxNLocator

    for axes in figure.axes:
        axes.spines[["top", "right"]].set_visible(False)
        for axis in (axes.xaxis, axes.yaxis):
            if isinstance(locator := axis.get_major_locator(), MaxNLocator):
                locator.set_params(integer=True)
    image = io.BytesIO()
    # An SVG keeps its text as text, so a viewer's own fonts draw letters that matplotlib's lack.
    with (
        matplotlib.rc_context({"svg.fonttype": "none"}),
        warnings.catch_warnings(record=True) as seen,
    ):
        warnings.simplefilter("always")
        figure.savefig(image, format=form)
    if form == "png" and any("missing from" in str(warning.message) for warning in seen):
        raise InputError("the chart's font lacks this alphabet; plot to an .svg file instead")
    return image.getvalue()
