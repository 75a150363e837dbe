"""Time the one-step Wordle commands, and doddle's choice of an opener if it is installed."""

import os
import pty
import subprocess
import sys
import time
from functools import partial
from importlib.util import find_spec

import harness
from harness import BARE_START, LETTERSET, best, duration, require, row, run

# doddle has no command for this. Its five-letter lists are the 12,972 and the 2,315.
DODDLE = """
from doddle.enums import SolverType
from doddle.factory import create_models
lists, _, _, solver, _ = create_models(5, solver_type=SolverType.ENTROPY)
print(*map(len, lists.words), solver.get_best_guess(*lists.words).word)
"""
RANK = [LETTERSET, "rank", "--all", "--guesses", "wordle-2021"]


def until_shown(text: bytes, *arguments: str) -> float:
    """Seconds until a command on a terminal has shown this."""
    near, far = pty.openpty()
    started, seen = time.perf_counter(), b""
    with subprocess.Popen([LETTERSET, *arguments], stdin=far, stdout=far, stderr=far) as process:
        os.close(far)
        while text not in seen:
            seen += os.read(near, 1 << 16)
        seconds = time.perf_counter() - started
        process.kill()
    os.close(near)
    return seconds


def main() -> None:
    require("roate   2254.575" in run(RANK).output.splitlines()[1], "rank has another best word")
    harness.heading()
    contestants = {
        "`rank --all`, 12,972 × 2,315": lambda: run(RANK).seconds,
        "`assist crane:.....`, to its suggestions": partial(
            until_shown, b"could win", "assist", "crane:.....", "--no-cache"
        ),
        "`play`, to its first screen": partial(until_shown, b"Guess 1", "play"),
    }
    t = best(30, {"bare": lambda: run(BARE_START).seconds, **contestants})
    for name in contestants:
        harness.within(name, t[name], "bare Python start", t["bare"])
    usual = t[next(iter(contestants))]

    runs = [run([LETTERSET, "rank", "--all", "--words", "wordle"]) for _ in range(10)]
    seconds = min(each.seconds for each in runs)
    row(
        "`rank --all`, 14,855 × 14,855",
        f"{duration(seconds)}, {runs[0].megabytes:.0f} MB",
        "the first row",
        f"{seconds / usual:.1f}× as long for {14855**2 / 12972 / 2315:.1f}× the pairs",
    )
    if find_spec("doddle"):
        theirs = [run([sys.executable, "-c", DODDLE]) for _ in range(2)]
        require(theirs[0].output.lower().split() == ["12972", "2315", "soare"], theirs[0].output)
        ours = min(run([*RANK, "--by", "entropy"]).seconds for _ in range(10))
        harness.faster("the best opener by entropy", ours, "doddle", min(r.seconds for r in theirs))


if __name__ == "__main__":
    main()
