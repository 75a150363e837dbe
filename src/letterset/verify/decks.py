"""Checks that any two cards share exactly one letter."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

from letterset.errors import InputError, quoted
from letterset.words import WordSource, read_words
from letterset.words.spelling import Spelling, is_turkish, is_word

MOST_CARDS = 1000


@dataclass(frozen=True)
class DeckCheck:
    cards: int
    faults: tuple[str, ...]


def verify_deck(cards: Iterable[str], words: WordSource | None = None) -> DeckCheck:
    """Name each pair of words that breaks the rule, and given `words`, each word outside them."""
    cards = cards.split() if isinstance(cards, str) else [getattr(c, "word", c) for c in cards]
    if not 0 < len(cards) <= MOST_CARDS or not all(isinstance(card, str) for card in cards):
        raise InputError(f"this is not a deck; give from 1 to {MOST_CARDS:,} words, one a card")
    known = None if words is None else read_words(words)
    cut = (known or Spelling(turkish=is_turkish(" ".join(cards)))).letters
    faults = []
    for card in cards:
        if not is_word(card):
            faults.append(f"{quoted(card)} is not a word")
        elif known and card not in known:
            faults.append(f"{quoted(card)} is not in the list")
    for (one, its), (other, theirs) in combinations([(c, set(cut(c))) for c in cards], 2):
        if len(shared := sorted(its & theirs)) != 1:
            how = f"{len(shared)} letters: {' '.join(shared)}" if shared else "no letter"
            faults.append(f"{quoted(one)} and {quoted(other)} share {how}")
    return DeckCheck(len(cards), tuple(faults))


def read_cards(text: str) -> list[str]:
    """The words of our JSON, of a JSON array, or of plain text with `#` comments."""
    if not re.search(r"^[ \t]*[{\[]", text, re.MULTILINE):
        return re.findall(r"[^\s,;\"]+", re.sub(r"#.*", "", text))
    try:
        deck = json.loads(text)
        cards = deck["cards"] if isinstance(deck, dict) else deck
        return [card["word"] if isinstance(card, dict) else card for card in cards]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise InputError(
            'this JSON is not a deck; give {"cards": [{"word": ...}]}, or one word a line'
        ) from None
