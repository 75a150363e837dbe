"""Timing and reporting that the benchmarks share."""

import os
import platform
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

Key = TypeVar("Key")

LETTERSET = str(Path(sys.executable).with_name("letterset"))
BARE_START = (sys.executable, "-c", "pass")


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    output: str


def run(command: Sequence[object], *, keep: bool = True, cwd: str | None = None) -> Run:
    """Run a command to its end. Without `keep`, its output goes to the null device."""
    started = time.perf_counter()
    with subprocess.Popen(
        [str(part) for part in command],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE if keep else subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        cwd=cwd,
    ) as process:
        output = process.stdout.read() if process.stdout else b""
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
    require(process.returncode == 0, f"{command} ended with status {process.returncode}")
    return Run(seconds, usage.ru_maxrss / 1024, output.decode())


def peer_lists(folder: Path, guesses: Sequence[str], answers: Sequence[str]) -> tuple[str, ...]:
    """Write the lists for alex1770/wordle, and give the flags that name them from that folder."""
    (folder / "guesses").write_text("\n".join(guesses) + "\n")
    (folder / "answers").write_text("\n".join(answers) + "\n")
    return "-a", "guesses", "-h", "answers"


def timed(call: Callable[[], object]) -> float:
    started = time.perf_counter()
    call()
    return time.perf_counter() - started


def best(rounds: int, contestants: Mapping[Key, Callable[[], float]]) -> dict[Key, float]:
    """Each one's least time. They take turns, so that a noisy spell hits all alike."""
    times = [{key: call() for key, call in contestants.items()} for _ in range(rounds)]
    return {key: min(round_[key] for round_ in times) for key in contestants}


def require(condition: bool, complaint: str) -> None:
    """A wrong answer is not worth timing."""
    if not condition:
        sys.exit(f"benchmark stopped: {complaint}")


def duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 0.9995 else f"{seconds * 1000:.3g} ms"


def heading() -> None:
    print(run([LETTERSET, "--version"]).output.strip(), "on Python", platform.python_version())
    print("\n| measure | letterset | against | ratio |\n|---|---|---|---|")


def row(measure: str, ours: str, against: str = "", ratio: str = "") -> None:
    print(f"| {measure} | {ours} | {against} | {ratio} |", flush=True)


def faster(measure: str, ours: float, peer: str, theirs: float) -> None:
    row(measure, duration(ours), f"{peer}, {duration(theirs)}", f"{theirs / ours:.1f}× faster")


def within(measure: str, ours: float, peer: str, theirs: float) -> None:
    row(measure, duration(ours), f"{peer}, {duration(theirs)}", f"{ours / theirs:.1f}× as long")
