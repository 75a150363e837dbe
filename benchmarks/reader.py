"""Time the reading of a large list and of a repetitive one, beside an earlier release."""

import argparse
import gzip
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import harness
from harness import Run, duration, require, row, run

READ = """
import letterset, sys, time
started = time.perf_counter()
words = letterset.read_words(sys.argv[1])
print(time.perf_counter() - started)
"""


def read(python: object, path: Path) -> Run:
    done = run([python, "-c", READ, path])
    return Run(float(done.output), done.megabytes, "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path, help="the `bin` folder of the release's environment")
    parser.add_argument("polish", type=Path, help="Debian's Polish list")
    arguments = parser.parse_args()
    pythons = sys.executable, arguments.release / "python"
    digest = (
        "import letterset, sys, zlib; "
        "print(zlib.crc32(str(letterset.read_words(sys.argv[1]).words()).encode()))"
    )
    outputs = {run([python, "-c", digest, arguments.polish]).output for python in pythons}
    require(len(outputs) == 1, "the words differ")
    harness.heading()
    runs = [[read(python, arguments.polish) for python in pythons] for _ in range(5)]
    ours, theirs = (min(side, key=lambda each: each.seconds) for side in zip(*runs, strict=True))
    row(
        "Polish, 60 MB",
        f"{duration(ours.seconds)}, {ours.megabytes:.0f} MB",
        f"the release, {duration(theirs.seconds)}, {theirs.megabytes:.0f} MB",
        f"{theirs.seconds / ours.seconds:.1f}× faster",
    )
    with TemporaryDirectory() as folder:
        with gzip.open(path := Path(folder, "repeats.gz"), "wb") as file:
            for _ in range(170):
                file.write(b"ab\n" * 1_000_000)
        done = read(sys.executable, path)
    row("510 MB of one word, gzipped", f"{duration(done.seconds)}, {done.megabytes:.0f} MB")


if __name__ == "__main__":
    main()
