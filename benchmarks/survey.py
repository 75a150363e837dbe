"""Time `letterset survey`: beside alex1770/wordle, in full, and on two local Dask workers."""

import argparse
import json
import random
from pathlib import Path
from tempfile import TemporaryDirectory

import harness
from distributed import LocalCluster
from harness import LETTERSET, Run, best, duration, require, row, run

import letterset

ORIGINAL = "--guesses", "wordle-2021"
SAMPLE = 200


def survey(*options: object) -> tuple[Run, list[tuple[str, int]]]:
    done = run([LETTERSET, "survey", *options, "--format", "json"])
    found = json.loads(done.output)
    require(all(each["proved"] for each in found), f"{options} was not proved")
    return done, [(each["word"], each["total"]) for each in found]


def refute(peer: Path, openers: Path, folder: Path) -> None:
    lexicon = letterset.read_lexicon(guesses="wordle-2021")
    lists = harness.peer_lists(folder, lexicon.guesses, lexicon.answers)
    ours = [survey(*ORIGINAL, "--openers", openers, "--below", 7921, "--threads", 1) for _ in "123"]
    theirs = run([peer, *lists, "-s", "-b7921", "-t", openers], cwd=str(folder))
    require(not ours[0][1] and "score = 7921" in theirs.output, "an opener reached 7,920")
    seconds = min(done.seconds for done, _ in ours)
    harness.faster("refute 60 openers, one thread", seconds, "`-s -b7921 -t`", theirs.seconds)


def proof(*options: object) -> float:
    done, found = survey(*ORIGINAL, *options)
    require(found == [("salet", 7920)], f"the best opener came out as {found}")
    return done.seconds


def on_dask() -> float:
    """A new cluster each time, so that no table is warm."""
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster:
        return proof("--scheduler", cluster.scheduler_address)


def estimate(folder: Path) -> None:
    guesses = letterset.read_lexicon(guesses="wordle-2021").guesses
    (folder / "sample").write_text("\n".join(random.Random(0).sample(guesses, SAMPLE)))
    done, _ = survey(*ORIGINAL, "--openers", folder / "sample", "--all", "--threads", 1)
    whole = done.seconds * len(guesses) / SAMPLE
    row(
        f"`--all` on {SAMPLE} random openers, one thread",
        duration(done.seconds),
        "",
        f"so all 12,972 take {whole / 60:.0f} core-minutes, or {duration(whole / 64)} on 64 cores",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, help="the built `wordle` program")
    parser.add_argument("openers", type=Path, help="60 openers, none of which reaches 7,920")
    arguments = parser.parse_args()
    harness.heading()
    with TemporaryDirectory() as folder:
        refute(arguments.peer.resolve(), arguments.openers.resolve(), Path(folder))
        times = best(3, {"threads": lambda: proof("--threads", 2), "dask": on_dask})
        harness.within(
            "prove salet best, two Dask workers", times["dask"], "two threads", times["threads"]
        )
        estimate(Path(folder))


if __name__ == "__main__":
    main()
