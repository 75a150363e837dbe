"""Which of a game's words are fit to offer to a player: familiar ones, and no slurs."""

from collections.abc import Iterable

from letterset.wordle.lexicon import Lexicon
from letterset.words import familiar, offensive

_LEAST_EVERYDAY_SHARE = 0.1
"""A user's list is taken for English if this much of it is everyday English."""


def inoffensive(lexicon: Lexicon, words: Iterable[str]) -> list[str]:
    """The words, less the slurs that only a built-in list brought into the game."""
    if not (lexicon.builtin_guesses or lexicon.builtin_answers):
        return list(words)
    blocked = offensive() if lexicon.builtin_answers else offensive().difference(lexicon.answers)
    return [word for word in words if word not in blocked]


def everyday(lexicon: Lexicon, words: Iterable[str]) -> list[str]:
    """Those of the words that are everyday English. In another language, none is known to be."""
    scores = familiar.scores_of_length(lexicon.length) if _is_english(lexicon) else {}
    return [word for word in words if scores.get(word, 0) >= familiar.EVERYDAY]


def likeliest_first(lexicon: Lexicon, words: Iterable[str]) -> list[str]:
    """Listed answers by their weight, and then other words. Of equals, the more familiar leads,
    and slurs come last."""
    weights = lexicon.weights or dict.fromkeys(lexicon.answers, 1)
    scores = familiar.scores_of_length(lexicon.length) if _is_english(lexicon) else {}
    slurs = offensive() if scores else ()
    return sorted(words, key=lambda w: (-weights.get(w, 0), w in slurs, -scores.get(w, 0), w))


def _is_english(lexicon: Lexicon) -> bool:
    if lexicon.builtin_guesses:
        return True
    sample = lexicon.guesses[:: 1 + len(lexicon.guesses) // 500]
    known = sum(familiar.score(word) >= familiar.EVERYDAY for word in sample)
    return known >= _LEAST_EVERYDAY_SHARE * len(sample)
