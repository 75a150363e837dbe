"""Time `letterset solve` beside alex1770/wordle, and the proofs that `assist` attempts."""

import argparse
import json
import os
import re
from collections import defaultdict
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import harness
from harness import LETTERSET, Run, best, duration, require, row, run

import letterset

POPULAR = ("adieu", "audio", "stare", "raise", "arise", "crane", "slate", "trace", "house", "salet")


class Case(NamedTuple):
    name: str
    ours: str
    theirs: str
    total: int
    rounds: int
    guesses: str = "wordle-2021"
    answers: str = "wordle-answers"


def solved(case: Case, threads: int) -> Run:
    lists = "--guesses", case.guesses, "--answers", case.answers
    how = "--threads", threads, "--time-limit", "inf", "--format", "json"
    done = run([LETTERSET, "solve", *case.ours.split(), *lists, *how])
    found = json.loads(done.output)
    require((found["total"], found["proved"]) == (case.total, True), f"{case.name}: {found}")
    return done


def compare(case: Case, peer: Path, folder: Path) -> None:
    lexicon = letterset.read_lexicon(guesses=case.guesses, answers=case.answers)
    lists = harness.peer_lists(folder, lexicon.guesses, lexicon.answers)

    def theirs() -> float:
        done = run([peer, *lists, *case.theirs.split()], cwd=str(folder))
        total = re.findall(r"Best first guess score = (\d+)", done.output)
        require(total[-1:] == [str(case.total)], f"{case.name}: the peer found {total}")
        return done.seconds

    def ours() -> float:
        return min(solved(case, 1).seconds for _ in range(3))

    times = best(case.rounds, {"ours": ours, "theirs": theirs})
    harness.faster(case.name, times["ours"], f"`{case.theirs}`", times["theirs"])


def scaling(case: Case) -> None:
    runs = [(solved(case, 1), solved(case, 2)) for _ in range(8)]
    one, two = (min(side, key=lambda each: each.seconds) for side in zip(*runs, strict=True))
    row(
        f"{case.name}, two threads",
        f"{duration(two.seconds)}, {two.megabytes:.0f} MB",
        f"one thread, {duration(one.seconds)}",
        f"{one.seconds / two.seconds:.2f}× faster",
    )


def assistant(answers: str) -> None:
    """Every position after each popular opener, in the default time."""
    lexicon, games, proved, seconds = letterset.read_lexicon(answers=answers), 0, 0, []
    for opener in POPULAR:
        groups: dict[str, int] = defaultdict(int)
        for answer in set(lexicon.answers) - {opener}:
            groups[letterset.reply(opener, answer)] += 1
        for reply, size in groups.items():
            started = perf_counter()
            advice = letterset.advise([(opener, reply)], lexicon)
            seconds.append(perf_counter() - started)
            games += size
            proved += size * (advice.best is not None)
    row(
        f"`assist` after ten openers on `{answers}`, {len(seconds):,} positions",
        f"the slowest takes {duration(max(seconds))}",
        "",
        f"{proved / games:.1%} of games proved",
    )


def weights_and_reviews(answers_3158: str) -> None:
    def seconds(*arguments: str) -> float:
        return harness.run([harness.LETTERSET, *arguments]).seconds

    tarse = "solve", "--opener", "tarse", "--answers"
    times = harness.best(
        3, {a: partial(seconds, *tarse, a) for a in ("wordle-likely", answers_3158)}
    )
    harness.within(
        "opener tarse on `wordle-likely`",
        times["wordle-likely"],
        "the 3,158 answers",
        times[answers_3158],
    )
    with TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = folder
        first, again = (seconds("review", "stare", "cloud", "moist") for _ in range(2))
    row("`review stare cloud moist`", duration(first), f"with its cache, {duration(again)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, help="the built `wordle` program")
    parser.add_argument("answers_3158", help="the list of 3,158 answers")
    arguments = parser.parse_args()
    later = "wordle", arguments.answers_3158
    cases = [
        Case("opener salet", "--opener salet", "-w salet", 7920, 5),
        Case("opener crane", "--opener crane", "-w crane", 7930, 3),
        Case("opener salet, hard mode", "--opener salet --hard", "-H -w salet", 8122, 5),
        Case("best guess after `audio:y....`", "audio:y....", "-w audio.YBBBB", 1307, 1),
        Case("opener tarse, 14,855 and 3,158", "--opener tarse", "-w tarse", 11219, 1, *later),
    ]
    harness.heading()
    with TemporaryDirectory() as folder:
        for case in cases:
            compare(case, arguments.peer.resolve(), Path(folder))
    for case in cases[-2:]:
        scaling(case)
    assistant("wordle-answers")
    assistant("wordle-likely")
    weights_and_reviews(arguments.answers_3158)


if __name__ == "__main__":
    main()
