"""Counts that never move. The first two match Matt Parker's published figures."""

from itertools import combinations, permutations
from math import factorial

import pytest
from support import needs_native

from letterset import count_covers, find_covers, verify_covers

KNOWN = [
    ("english", "5x5", 538, 831),
    ("english", "4x6", 5, 5),
    ("english", "3x7", 1_593, 1_877),
    ("wordle-2021", "5x5", 10, 11),
    ("wordle", "5x5", 23, 25),
    ("common", "4x5", 138_705, 193_690),
]
SIXTY_FOUR = [chr(0x4E00 + i) for i in range(64)]


@pytest.mark.parametrize(("words", "shape", "grouped", "expanded"), KNOWN)
def test_known_counts(words, shape, grouped, expanded, native):
    assert count_covers(words, shape) == grouped
    assert count_covers(words, shape, anagrams="expand") == expanded


@needs_native
def test_english_has_26_million_covers_of_four_words():
    assert count_covers("english", "4x5") == 26_124_905
    assert count_covers("english", "4x5", anagrams="expand") == 56_670_558


def test_the_538_covers_are_distinct_and_pass_the_independent_check(any_engine):
    lines = [str(cover) for cover in find_covers("english", engine=any_engine)]
    assert len(set(lines)) == len(lines) == 538
    assert [check.faults for check in verify_covers(lines, "english")] == [()] * 538


def bell(n):
    row = [1]
    for _ in range(n):
        row = [row[-1] + sum(row[:i]) for i in range(len(row) + 1)]
    return row[0]


def test_a_count_may_pass_64_bits(any_engine):
    """Eight groups of letters, each with every subset as a word, are partitioned independently."""
    groups = [SIXTY_FOUR[at : at + 8] for at in range(0, 64, 8)]
    words = ["".join(w) for group in groups for n in range(8) for w in combinations(group, n + 1)]
    expected = bell(8) ** 8
    assert expected > 2**64
    assert count_covers(words, "pangram", engine=any_engine) == expected


@needs_native
def test_a_count_may_pass_128_bits():
    """A set of n letters splits into ordered words in 4,051 ways for n = 6; for 7, in 37,633."""
    groups = [SIXTY_FOUR[at : at + 7] for at in range(0, 63, 7)]
    words = ["".join(w) for group in groups for n in range(7) for w in permutations(group, n + 1)]
    ways = sum(
        factorial(7) // factorial(k) * len(list(combinations(range(6), k - 1))) for k in range(1, 8)
    )
    assert ways**9 > 2**128
    assert count_covers(words, "pangram", anagrams="expand") == ways**9
