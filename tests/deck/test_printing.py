import io
import re
from itertools import combinations
from math import dist, hypot
from random import Random
from xml.etree import ElementTree

import pytest

from letterset import Card, InputError, draw_cards, find_deck, lay_out_cards
from letterset.deck.printing import RADIUS, _across_the_foot, _underlined
from letterset.deck.scatter import scatter


def render(cards, form, paper="a4", **style):
    draw_cards(cards, file := io.BytesIO(), format=form, paper=paper, **style)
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


CARDS = find_deck(["fish", "flop", "audio"], engine="python").cards


def test_lower_case_letters_stay_nearly_upright():
    spots = [s for face in lay_out_cards(CARDS, lower_case=True).faces.values() for s in face]
    assert "".join(spot.letter for spot in spots) == "adioufhisflop"
    assert all(abs(spot.angle) < 45 for spot in spots)


@pytest.mark.parametrize("word", ["fish", "jumpy", "MOWERS", "ЩЁЇ", "mississippi"])
def test_a_large_word_fits_between_the_letters_and_the_rim(word):
    points = [point for outline in _across_the_foot(word).to_polygons() for point in outline]
    assert all(hypot(*point) < RADIUS - 1 for point in points)
    for spots in lay_out_cards(CARDS, show_word="large").faces.values():
        lowest = min(spot.y - spot.radius for spot in spots) * (RADIUS - 5)
        assert max(y for _, y in points) < lowest


def test_the_rules_card_speaks_only_of_what_is_printed():
    def rules(cards, style):
        return lay_out_cards(cards, show_word=style).rules

    assert "unscramble" in rules(CARDS, "none")
    assert "unscramble" not in rules(CARDS, "small") + rules(CARDS, "large")
    assert "extra" in rules(CARDS, "small") and "extra" not in rules(CARDS[1:], "small")
    moose = [Card("moose", None, tuple("emos"))]
    assert "repeat" in rules(moose, "none") and "repeat" not in rules(CARDS, "none")


def test_cards_without_words_are_numbered_and_have_a_page_of_answers():
    layout = lay_out_cards(CARDS, show_word="none")
    assert layout.captions == {"audio": "1", "fish": "2", "flop": "3"}
    assert layout.key == (
        ("card", "word", "extra", "1", "2", "3"),
        ("1", "audio", CARDS[0].extra, "", "i", "o"),
        ("2", "fish", "", "i", "", "f"),
        ("3", "flop", "", "o", "f", ""),
    )
    assert render(CARDS, "pdf", show_word="none").count(b"/MediaBox") == 2
    assert render(CARDS, "pdf", show_word="large").count(b"/MediaBox") == 1
    assert b"word-" not in render(CARDS, "svg", show_word="none")
