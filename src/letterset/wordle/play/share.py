"""Share texts: a game's colours without its words."""

from collections.abc import Iterable

from letterset.wordle.rules import TILES, Rules


def squares(reply: str, high_contrast: bool) -> str:
    return reply.translate(str.maketrans(TILES, "⬛🟦🟧" if high_contrast else "⬛🟨🟩"))


def share_text(title: str, score: object, rules: Rules, lines: Iterable[str]) -> str:
    """A heading such as `letterset 7 4/6*`, where the star is for hard mode, above the lines."""
    heading = f"{title} {score}/{rules.max_guesses or '∞'}{'*' * rules.hard}"
    return "\n".join([heading, "", *lines])
