"""Time the deck search beside its baseline: shuffling the alphabet into a fixed plane."""

import argparse
import json
import subprocess
import time
from pathlib import Path

import harness
import numpy as np
from harness import LETTERSET, duration, require, row, run

import letterset
from letterset.deck import plane
from letterset.words.columns import members

SECONDS = (0.3, 1, 3, 10)


def shuffling(words: Path, size: int) -> tuple[list[int], float]:
    """The most cards reached by each of SECONDS, and the shuffles a second."""
    started = time.perf_counter()
    is_word = np.zeros(1 << 26, bool)
    is_word[list(letterset.read_words(words).letter_sets([size]).masks)] = True
    random, reached, most, shuffles = np.random.default_rng(0), [], 0, 0
    letters = np.tile(1 << np.arange(26, dtype=np.int32), (20_000, 1))
    for seconds in SECONDS:
        while time.perf_counter() - started < seconds:
            points = random.permuted(letters, axis=1).T.copy()
            cards = sum(is_word[points[list(members(line))].sum(0)] for line in plane.lines(size))
            most, shuffles = max(most, int(np.max(cards))), shuffles + len(letters)
        reached.append(most)
    return reached, shuffles / SECONDS[-1]


def deck(*arguments: object) -> tuple[dict, float]:
    done = min(
        (run([LETTERSET, "deck", "--format", "json", *arguments]) for _ in range(3)),
        key=lambda each: each.seconds,
    )
    record = json.loads(done.output)
    if isinstance(record, dict):
        require(not letterset.verify_deck(c["word"] for c in record["cards"]).faults, "a bad deck")
    return record, done.seconds


def until_no_full_deck(*arguments: object) -> float:
    started = time.perf_counter()
    command = [LETTERSET, "deck", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        require(b"proved: there is no full" in process.stderr.readline(), "no proof came")
        process.kill()
        return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words_alpha", type=Path, help="words_alpha.txt")
    words = parser.parse_args().words_alpha
    harness.heading()
    record, seconds = deck()
    require(record["complete"], "the bare command gave no full deck")
    row("`letterset deck`", duration(seconds))
    five = ("--words", words, "--size", 5)
    row(
        "size 5: no full deck, extras allowed",
        duration(min(until_no_full_deck(*five) for _ in range(3))),
    )
    record, seconds = deck(*five, "--no-extras")
    require((len(record["cards"]), record["proved"]) == (17, True), "17 cards were not proved")
    row("size 5, `--no-extras`: 17 cards and no more", duration(seconds))
    count, seconds = deck("--words", words, "--count")
    require(count == 560_836, f"the count was {count}")
    row("size 4, `--count`", duration(seconds))
    for size in (4, 5):
        theirs, rate = shuffling(words, size)
        ours = [
            len(letterset.find_deck(words, size, extras=False, time_limit=s, threads=1).cards)
            for s in SECONDS
        ]
        row(
            f"size {size}, one thread: cards after {', '.join(map(str, SECONDS))} s",
            ", ".join(map(str, ours)),
            f"shuffling, {rate / 1e6:.1f} million a second: {', '.join(map(str, theirs))}",
        )


if __name__ == "__main__":
    main()
