"""Time the deck search beside its baseline: shuffling the alphabet into a fixed plane."""

import argparse
import json
import random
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
FOODS = """bean beef beet bran cake chip chop clam corn crab curd date dill fish flan kale kiwi lamb
leek lime loaf meat milk mint oats okra pear peas pita plum pork rice roll sage salt soup"""


def shuffling(words: Path, size: int) -> tuple[list[int], float]:
    """The most cards reached by each of SECONDS, and the shuffles a second."""
    started = time.perf_counter()
    is_word = np.zeros(1 << 26, bool)
    is_word[list(letterset.read_words(words).letter_sets([size]).masks)] = True
    generator, reached, most, shuffles = np.random.default_rng(0), [], 0, 0
    letters = np.tile(1 << np.arange(26, dtype=np.int32), (20_000, 1))
    for seconds in SECONDS:
        while time.perf_counter() - started < seconds:
            points = generator.permuted(letters, axis=1).T.copy()
            cards = sum(is_word[points[list(members(line))].sum(0)] for line in plane.lines(size))
            most, shuffles = max(most, int(np.max(cards))), shuffles + len(letters)
        reached.append(most)
    return reached, shuffles / SECONDS[-1]


def deck(*arguments: object, runs: int = 3) -> tuple[dict, float]:
    done = min(
        (run([LETTERSET, "deck", "--format", "json", *arguments]) for _ in range(runs)),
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


def with_words(source: object, chosen: int, samples: int) -> None:
    """Times whole commands that keep random words of 4 or 5 letters, which do not clash."""
    listed, rng = letterset.read_words(source), random.Random(0)
    words = [word for word in listed.words(4) + listed.words(5) if len(set(word)) == len(word)]
    times: dict[bool, list[float]] = {True: [], False: []}
    while sum(map(len, times.values())) < samples:
        kept = rng.sample(words, chosen)
        if chosen == 1 or len(set(kept[0]) & set(kept[1])) == 1:
            record, seconds = deck("--words", source, *(f"--with={word}" for word in kept), runs=1)
            held = {card["word"] for card in record["cards"]}
            require(held.issuperset(kept) and record["finished"], f"no answer for {kept}")
            times[record["complete"]].append(seconds)
    for full, seconds in times.items():
        if seconds:
            outcome = f"{'a' if full else 'no'} full deck, {len(seconds)} of {samples}"
            row(
                f"{Path(str(source)).stem}, {chosen} kept: {outcome} (median, 90%, slowest)",
                *map(duration, np.quantile(seconds, [0.5, 0.9, 1])),
            )


def themes() -> None:
    everyday = [word for word in letterset.read_words("common") if len(word) in (4, 5)]
    for theme in (FOODS.split(), *(random.Random(0).sample(everyday, n) for n in (200, 1000))):
        started = time.perf_counter()
        found = letterset.find_deck(prefer=theme, time_limit=None)
        seconds, richest = time.perf_counter() - started, found.smaller or found
        require(not letterset.verify_deck(found).faults, "a bad deck")
        row(
            f"a theme of {len(theme)} words",
            str(len(found.preferred)),
            f"{len(richest.preferred)} in {len(richest.cards)} cards",
            duration(seconds),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words_alpha", type=Path, help="words_alpha.txt")
    parser.add_argument(
        "--chosen", action="store_true", help="time chosen words and themes instead"
    )
    arguments = parser.parse_args()
    words = arguments.words_alpha
    harness.heading()
    if arguments.chosen:
        for source, samples in (("common", 200), (words, 50)):
            for chosen in (1, 2):
                with_words(source, chosen, samples)
        return themes()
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
