"""Checks that any two cards share exactly one letter."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations
from typing import Any, NamedTuple, Protocol

from letterset.checks import checked
from letterset.errors import InputError, quoted
from letterset.words import WordSource, read_words
from letterset.words.spelling import Spelling, is_turkish, is_word

MOST_CARDS = 1000


@dataclass(frozen=True)
class DeckCheck:
    """How many cards were checked, and what is wrong with them: nothing, if they are a deck."""

    cards: int
    faults: tuple[str, ...]


class HasCards(Protocol):
    """Anything with `cards`, such as a `Deck`."""

    @property
    def cards(self) -> Iterable[object]: ...


class Claim(NamedTuple):
    """A card, and what a JSON deck or a `Card` says of it."""

    word: str
    extra: str | None = None
    letters: Sequence[str] = ()


@checked
def verify_deck(
    cards: Iterable[object] | HasCards,
    words: WordSource | None = None,
    *,
    alphabet: str | None = None,
) -> DeckCheck:
    """Name each pair of cards that breaks the rule, and given `words`, each word outside them.

    It takes a `Deck`, its cards, words, or the text of a file: JSON, or words with `#` comments.
    """
    if isinstance(cards, str):
        return _check_text(cards, words, alphabet)
    given = getattr(cards, "cards", cards)
    claims = list(map(_claim, given)) if isinstance(given, Iterable) else []
    if not 0 < len(claims) <= MOST_CARDS or not all(map(_well_formed, claims)):
        raise InputError(
            f"this is not a deck; give from 1 to {MOST_CARDS:,} words, one a card", "cards"
        )
    known = None if words is None else read_words(words, alphabet=alphabet)
    turkish = is_turkish(" ".join(claim.word for claim in claims))
    spelling = known.spelling if known else _spelling(claims, turkish, alphabet)
    cut_cards = [(claim.word, set(spelling.letters(claim.word))) for claim in claims]
    holders = Counter(letter for _, letters in cut_cards for letter in letters)
    faults = []
    for (word, extra, stated), (_, letters) in zip(claims, cut_cards, strict=True):
        if not is_word(word, spelling.symbols):
            faults.append(f"{quoted(word)} is not a word")
        elif known and word not in known:
            faults.append(f"{quoted(word)} is not in the list")
        elif stated and set(stated) != letters:
            faults.append(f"{quoted(word)} does not have the letters {quoted(''.join(stated))}")
        elif extra and (extra not in letters or holders[extra] > 1):
            faults.append(f"the extra {quoted(extra)} must be on {quoted(word)} and no other card")
    if len(claims) == 1 and not (known or claims[0].letters):
        faults.append(f"{quoted(claims[0].word)} is one lone word, and no deck")
    for (one, its), (other, theirs) in combinations(cut_cards, 2):
        if len(shared := sorted(its & theirs)) != 1:
            how = f"{len(shared)} letters: {' '.join(shared)}" if shared else "no letter"
            faults.append(f"{quoted(one)} and {quoted(other)} share {how}")
    return DeckCheck(len(claims), tuple(faults))


def _check_text(text: str, words: WordSource | None, alphabet: str | None) -> DeckCheck:
    """Checks our JSON, a JSON array, or plain text with `#` comments."""
    if not re.search(r"^[ \t]*[{\[]", text, re.MULTILINE):
        return verify_deck(
            re.findall(r"[^\s,;\"]+", re.sub(r"#.*", "", text)), words, alphabet=alphabet
        )
    try:
        deck = json.loads(text)
        deck = deck if isinstance(deck, dict) else {"cards": deck}
        cards, size = list(deck["cards"]), deck.get("size")
    except (ValueError, KeyError, TypeError, RecursionError):
        raise InputError(
            'this JSON is not a deck; give {"cards": [{"word": ...}]}, or one word a line'
        ) from None
    check = verify_deck(cards, words, alphabet=alphabet)
    if deck.get("complete") and isinstance(size, int) and check.cards != size * size - size + 1:
        fault = f"it is marked complete, but is not a full deck of size {size}"
        return DeckCheck(check.cards, (*check.faults, fault))
    return check


def _claim(card: Any) -> Claim:
    fields = card if isinstance(card, dict) else getattr(card, "__dict__", None) or {"word": card}
    return Claim(fields.get("word", ...), fields.get("extra"), fields.get("letters") or ())


def _well_formed(claim: Claim) -> bool:
    return isinstance(claim.letters, list | tuple | str) and all(
        isinstance(text, str) for text in (claim.word, claim.extra or "", *claim.letters)
    )


def _spelling(claims: list[Claim], turkish: bool, alphabet: str | None) -> Spelling:
    """How to cut the cards' words. A deck that states its letters may have had accents folded."""
    stated = {letter for claim in claims for letter in claim.letters}
    if all(claim.letters for claim in claims):
        with suppress(InputError):
            return Spelling(
                turkish=turkish,
                alphabet=" ".join(sorted(stated, key=lambda letter: letter == "-")),
                fold_accents=True,
            )
    return Spelling(turkish=turkish, alphabet=alphabet)
