"""Round cards to cut out, as PDF or SVG. Lengths are in millimetres."""

import io
import unicodedata
from functools import cache
from math import hypot

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.patches import Circle, PathPatch
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D

from letterset.deck.faces import COLOURS, RULES, CardLayout, Spot
from letterset.errors import InputError, quoted

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
RADIUS, PITCH = 42.0, 87.0
INK = "#222222"

Face = tuple[str, list[Spot]]


def render(layout: CardLayout, form: str, paper: str) -> bytes:
    """Draws six cards to a page, the rules last. An SVG holds the pages one below another."""
    if paper not in PAPERS:
        raise InputError(f"there is no paper {quoted(paper)}; use a4 or letter", "paper")
    width, height = PAPERS[paper]
    pile: list[Face | None] = [*layout.faces.items(), None]
    pages = [pile[at : at + 6] for at in range(0, len(pile), 6)]
    sheets = [[page] for page in pages] if form == "pdf" else [pages]
    figures = [_sheet(sheet, width, height) for sheet in sheets]
    file = io.BytesIO()
    with matplotlib.rc_context({"pdf.fonttype": 42, "svg.hashsalt": "letterset"}):
        if form == "pdf":
            with PdfPages(file, metadata={"Title": "Word cards", "CreationDate": None}) as pdf:
                for figure in figures:
                    pdf.savefig(figure)
        else:
            figures[0].savefig(file, format="svg", metadata={"Date": None})
    return file.getvalue()


def _sheet(pages: list[list[Face | None]], width: float, height: float) -> Figure:
    figure = Figure((width / 25.4, len(pages) * height / 25.4))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(-len(pages) * height, 0))
    axes.set_axis_off()
    for number, page in enumerate(pages):
        for place, card in enumerate(page):
            x = width / 2 + (place % 2 - 0.5) * PITCH
            y = -(number + 0.5) * height - (place // 2 - 1) * PITCH
            axes.add_artist(
                Circle((x, y), RADIUS, fill=False, ec="#888888", lw=0.6, ls=(0, (5, 3)))
            )
            if card:
                _draw_card(axes, *card, x, y)
            else:
                axes.text(
                    x,
                    y + 27,
                    "Spot the letter",
                    ha="center",
                    size=14,
                    weight="bold",
                    color=COLOURS[1],
                )
                axes.text(
                    x, y + 23, RULES, ha="center", va="top", size=9, linespacing=1.4, color=INK
                )
    return figure


def _draw_card(axes: Axes, word: str, spots: list[Spot], x: float, y: float) -> None:
    reach = RADIUS - 5
    for spot in spots:
        place = Affine2D().scale(spot.radius * reach).rotate_deg(spot.angle)
        place.translate(x + spot.x * reach, y + spot.y * reach)
        for path in _underlined(spot.letter):
            axes.add_artist(PathPatch(path.transformed(place), fc=spot.colour, lw=0))

    # The word, bent round the rim.
    text = TextPath((0, 0), word, size=3.2, prop=_font(word, "normal"))
    along, up = np.asarray(text.vertices).T
    angle, radius = (along - text.get_extents().width / 2) / (RADIUS - 3), RADIUS - 2 - up
    bent = np.column_stack([x + radius * np.sin(angle), y - radius * np.cos(angle)])
    axes.add_artist(PathPatch(Path(bent, text.codes), fc="#555555", lw=0, gid=f"word-{word}"))


@cache
def _underlined(letter: str) -> tuple[Path, Path]:
    """A letter and its bar, fitted into the unit circle."""
    glyph = TextPath((0, 0), letter, size=1, prop=_font(letter, "bold"))
    box = glyph.get_extents()
    half, top = max(box.width, 0.6) / 2, min(box.y0, 0) - 0.08
    corner = Affine2D().scale(2 * half, 0.06).translate(box.x0 + box.width / 2 - half, top - 0.06)
    bar = Path.unit_rectangle().transformed(corner)
    fit = Affine2D().translate(-box.x0 - box.width / 2, -(box.y1 + top - 0.06) / 2)
    fit.scale(1 / hypot(half, (box.y1 - top + 0.06) / 2))
    return glyph.transformed(fit), bar.transformed(fit)


def _font(text: str, weight: str) -> FontProperties:
    """The font for some text: DejaVu, which comes with matplotlib.

    Its plain I is a bare stroke, so that gets serifs.
    """
    stroke = weight == "bold" and unicodedata.normalize("NFD", text)[0] in "IΙІ"
    font = FontProperties(family="DejaVu Sans Mono" if stroke else "DejaVu Sans", weight=weight)
    if not all(get_font(findfont(font)).get_char_index(ord(char)) for char in text):
        raise InputError(
            f"the cards' font lacks {quoted(text)}; print Latin, Greek or Cyrillic words"
        )
    return font
