"""The one place that picks native code or Python, the instruction set and the thread count."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import cache
from time import monotonic
from types import ModuleType

from letterset.errors import Cancelled, InputError, quoted

Progress = Callable[[float], object]
"""Told, several times a second, roughly what share of a search is done, from 0 to 1."""
Cancel = Callable[[], bool]
"""Asked, several times a second, whether to stop."""

INSTRUCTION_SETS = ("portable", "avx2", "avx512")
ROUND_SECONDS = 0.05
"""How long a search runs before Python looks at progress, cancelling and Ctrl-C."""
MOST_THREADS = 1024


@cache
def _extension() -> ModuleType | None:
    try:
        import letterset._native as extension
    except ImportError:
        return None
    return extension


def has_native() -> bool:
    return _extension() is not None


def use_native(engine: str | None) -> bool:
    """Whether a call should import `letterset._native`, which is then ready for use."""
    if engine not in (None, "native", "python"):
        raise InputError(f"there is no engine {quoted(engine)}; use native or python")
    if engine == "python":
        return False
    if extension := _extension():
        extension.use_isa(INSTRUCTION_SETS.index(instruction_set()))
        return True
    if engine == "native":
        raise InputError(
            "the native engine is not built; reinstall with a C++ compiler, or use --engine python"
        )
    return False


def instruction_sets() -> tuple[str, ...]:
    """Those that the native engine can use on this machine, fastest last."""
    extension = _extension()
    return INSTRUCTION_SETS[: extension.best_isa() + 1] if extension else ()


def instruction_set() -> str:
    available = instruction_sets()
    wanted = os.environ.get("LETTERSET_SIMD") or available[-1]
    if wanted not in available:
        raise InputError(
            f"LETTERSET_SIMD is {quoted(wanted)}, which this machine lacks; "
            f"unset it or use one of: {', '.join(available)}"
        )
    return wanted


def thread_count(threads: int | None) -> int:
    """The number asked for, or else the cores that this process may use."""
    if threads is None:
        if hasattr(os, "sched_getaffinity"):
            return len(os.sched_getaffinity(0))
        return os.cpu_count() or 1
    if not isinstance(threads, int) or not 1 <= threads <= MOST_THREADS:
        raise InputError(f"cannot run {quoted(threads)} threads; ask for 1 to {MOST_THREADS}")
    return threads


def checked_seconds(time_limit: float) -> float:
    if not (isinstance(time_limit, int | float) and time_limit >= 0):
        raise InputError(f"{quoted(time_limit)} is no time limit; give 0 or more seconds")
    return time_limit


class Monitor:
    """Passes a search's progress on, at a gentle rate, and raises `Cancelled` when asked to or
    when the time limit, which starts now, is up."""

    def __init__(
        self,
        progress: Progress | None = None,
        cancel: Cancel | None = None,
        time_limit: float | None = None,
    ) -> None:
        self._progress = progress
        self._cancel = cancel
        seconds = float("inf") if time_limit is None else checked_seconds(time_limit)
        self._deadline = monotonic() + seconds
        self._due = 0.0

    def __call__(self, fraction_done: float) -> None:
        if (now := monotonic()) < self._due:
            return
        if now >= self._deadline or (self._cancel and self._cancel()):
            raise Cancelled
        self._due = now + ROUND_SECONDS / 2
        if self._progress:
            self._progress(fraction_done)
