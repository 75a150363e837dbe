import io
import re
from itertools import combinations
from math import dist, hypot
from random import Random
from xml.etree import ElementTree

import pytest

from letterset import InputError, draw_cards, find_deck
from letterset.deck.printing import _underlined
from letterset.deck.scatter import scatter


def render(cards, form, paper="a4"):
    draw_cards(cards, file := io.BytesIO(), format=form, paper=paper)
    return file.getvalue()


@pytest.mark.parametrize("n", range(3, 8))
def test_scattered_letters_vary_stay_inside_and_never_touch(n):
    for seed in range(20):
        discs = scatter(n, Random(seed))
        assert all(hypot(x, y) + radius <= 1 + 1e-9 and radius > 0.15 for x, y, radius in discs)
        assert all(dist(a[:2], b[:2]) > a.radius + b.radius for a, b in combinations(discs, 2))
        assert len({disc.radius for disc in discs}) == n


@pytest.mark.parametrize("letter", "WQJIßЖЩЇΩ")
def test_a_letter_stands_above_its_bar_inside_its_disc(letter):
    glyph, bar = _underlined(letter)
    assert bar.get_extents().y1 < glyph.get_extents().y0
    assert all(
        hypot(*corner) <= 1 + 1e-6
        for path in (glyph, bar)
        for corner in path.get_extents().corners()
    )


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
def test_a_pdf_has_the_paper_asked_for_and_six_cards_a_page(paper, width):
    pdf = render(find_deck("common", 3, engine="python", extras=False).cards, "pdf", paper)
    assert re.findall(rb"/MediaBox \[ 0 0 (\d+)", pdf) == [str(width).encode()] * 2


def test_an_svg_holds_each_word():
    svg = ElementTree.fromstring(render(find_deck(["φως", "φάδ", "жук", "ωжb"], 3).cards, "svg"))
    assert sum(node.get("id", "").startswith("word-") for node in svg.iter()) == 2


def test_letters_that_the_font_lacks_are_refused_not_drawn_as_boxes():
    with pytest.raises(InputError, match="font lacks"):
        render(find_deck(["一二三"], 3).cards, "pdf")
