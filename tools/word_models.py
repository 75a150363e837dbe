"""The two models behind the built-in lists: how likely a Wordle answer is, and how familiar a word.

`build_lists.py` calls them. docs/word-lists.md describes both.
"""

import re
from collections import Counter
from itertools import pairwise
from math import log, log10

import numpy as np

SIZES = (10, 20, 35, 40, 50, 55, 60, 70, 80, 95, 100)
"""SCOWL's sizes, from the most familiar words on. 100 stands for a word that it lacks."""

ANSWER_WEIGHT = 32
LATER_ANSWERS = ((300, 8), (400, 2), (500, 1))
"""Beyond the answers of 2021, how many words get each weight, the likeliest first. A few levels
prove much faster than many. These were set by the real game's history."""


class Evidence:
    """What SCOWL and SUBTLEX say of each word. SUBTLEX capitalises a word that mostly is so."""

    def __init__(self, sizes: dict[str, int], counts: dict[str, int]) -> None:
        self.sizes = sizes
        self.counts = Counter({word.lower(): count for word, count in counts.items()})
        self.names = {word.lower() for word in counts if not word.islower()}

    def size(self, word: str) -> int:
        return self.sizes.get(word, SIZES[-1])


def inflections(word: str) -> set[str]:
    """The regular -s, -ed and -ing forms, whether or not the word takes them."""
    if re.search("[^aeiou]y$", word):
        return {f"{word[:-1]}ies", f"{word[:-1]}ied", f"{word}ing"}
    plurals = {f"{word}es"} if re.search("([sxz]|[cs]h)$", word) else {f"{word}s"}
    if len(word) > 2 and word.endswith("o"):
        plurals.add(f"{word}es")
    doubles = re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", word)
    stem = word + word[-1] if doubles else word.removesuffix("e")
    return plurals | {f"{stem}ed", f"{stem}ing"}


def likely_weights(
    guesses: list[str], answers: set[str], blocked: set[str], evidence: Evidence
) -> dict[str, int]:
    """The answers of 2021, and the other guesses that look most like them, with their weights."""
    stems = [word for word, size in evidence.sizes.items() if size <= 70 and 2 < len(word) < 6]
    forms = {form for stem in stems for form in inflections(stem)}

    def features(word: str) -> list[float]:
        plural = word.endswith("s") and not word.endswith(("ss", "us"))
        return [
            *(evidence.size(word) == size for size in SIZES),
            log(1 + evidence.counts[word]),
            word in evidence.names,
            plural,
            plural and word in forms,
            word.endswith("ed") and word in forms,
        ]

    odds = _log_odds(np.array(list(map(features, guesses)), float), np.isin(guesses, list(answers)))
    ranked = sorted(zip(-odds.round(6), guesses, strict=True))
    others = (word for _, word in ranked if word not in answers and word not in blocked)
    weights = dict.fromkeys(answers, ANSWER_WEIGHT)
    for count, weight in LATER_ANSWERS:
        weights |= {next(others): weight for _ in range(count)}
    return dict(sorted(weights.items()))


def _log_odds(features: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Fits a logistic regression, with a light ridge, by Newton's method.

    Gives each row's log odds.
    """
    coefficients, ridge = np.zeros(features.shape[1]), 0.1 * np.eye(features.shape[1])
    for _ in range(30):
        p = 1 / (1 + np.exp(-features @ coefficients))
        gradient = features.T @ (labels - p) - ridge @ coefficients
        coefficients += np.linalg.solve((features.T * p * (1 - p)) @ features + ridge, gradient)
    return features @ coefficients


def familiarity(words: set[str], guesses: set[str], evidence: Evidence) -> dict[str, int]:
    """A score for each word that a cover or a suggestion could need; higher is more familiar.

    The hundreds are SCOWL's size. The rest is the count in SUBTLEX; or, for a word that it lacks,
    how usual the word's pairs of letters are in everyday words.
    """
    everyday = [f"^{word}$" for word, size in evidence.sizes.items() if size <= 35]
    pairs = Counter(pair for word in everyday for pair in pairwise(word))
    letters = Counter(letter for word in everyday for letter in word)

    def score(word: str) -> int:
        tier = 100 * (len(SIZES) - 1 - SIZES.index(evidence.size(word)))
        if count := evidence.counts[word]:
            weakened = count ** (0.5 if word in evidence.names else 1)
            return tier + min(99, 40 + round(11 * log10(weakened)))
        surprise = sum(-log((pairs[a, b] + 0.1) / letters[a]) for a, b in pairwise(f"^{word}$"))
        return tier + max(1, min(39, round(56 - 8 * surprise / (len(word) + 1))))

    needed = (w for w in words if evidence.size(w) <= 50 or w in guesses or len(set(w)) == len(w))
    return {word: score(word) for word in needed}
