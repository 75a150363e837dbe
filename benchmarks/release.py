"""Time this letterset beside an earlier release, which is installed in another environment."""

import argparse
import sys
from functools import partial
from pathlib import Path

import harness
from harness import best, require, run

COMMANDS = [
    "--version",
    "cover",
    "cover --shape 4x5 --count",
    "rank --all",
    "assist crane:..y.. --no-cache --format json",
    "solve --opener salet --format json",
    "solve --opener salet --hard --format json",
    "solve audio:y.... --format json",
    "deck",
]

# Solves 100 seeded positions of two random guesses, and prints the seconds and the totals.
POSITIONS = """
import letterset, random, sys, time
lexicon, rng, games = letterset.read_lexicon(), random.Random(1), []
while len(games) < 100:
    answer, guesses = rng.choice(lexicon.answers), rng.sample(lexicon.guesses, 2)
    if answer not in guesses:
        games.append([(guess, letterset.reply(guess, answer)) for guess in guesses])
solve = lambda rows: letterset.solve(rows, lexicon)
if sys.argv[1] == "kept":
    solve = letterset.Solver(lexicon).solve
times, totals = [], []
for rows in games:
    started = time.perf_counter()
    totals.append(solve(rows).total)
    times.append(time.perf_counter() - started)
print(sum(times), sorted(times)[50], totals)
"""


def command(line: str, ours: Path, theirs: Path, rounds: int = 15) -> None:
    outputs = [run([folder / "letterset", *line.split()]).output for folder in (ours, theirs)]
    require("json" in line or outputs[0] == outputs[1], f"{line}: the outputs differ")

    def seconds(folder: Path) -> float:
        return run([folder / "letterset", *line.split()], keep=False).seconds

    times = best(rounds, {folder: partial(seconds, folder) for folder in (ours, theirs)})
    harness.faster(f"`{line}`", times[ours], "the release", times[theirs])


def kept_solver(ours: Path, theirs: Path) -> None:
    def once(folder: Path, how: str) -> tuple[float, float, str]:
        total, median, totals = run([folder / "python", "-c", POSITIONS, how]).output.split(" ", 2)
        return float(total), float(median), totals

    runs = [(once(ours, "kept"), once(theirs, "each")) for _ in range(5)]
    kept, each = map(min, zip(*runs, strict=True))
    require(kept[2] == each[2], "the totals differ")
    harness.faster("a new `Solver` on 100 two-row positions", kept[0], "`solve` for each", each[0])
    harness.faster("the median of those positions", kept[1], "`solve`", each[1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path, help="the `bin` folder of the release's environment")
    ours, theirs = Path(sys.executable).parent, parser.parse_args().release
    harness.heading()
    for line in COMMANDS:
        command(line, ours, theirs)
    kept_solver(ours, theirs)


if __name__ == "__main__":
    main()
