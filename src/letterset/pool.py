"""Long calls on worker threads, while the caller's thread watches for a reason to stop."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from itertools import islice
from threading import Event
from typing import Protocol, TypeVar

from letterset.engine import ROUND_SECONDS

Item = TypeVar("Item")
Result = TypeVar("Result")


class Flag(Protocol):
    """Once it is set, a call should return soon, with any result."""

    def set(self) -> None: ...
    def is_set(self) -> bool: ...


def new_flag(native: bool) -> Flag:
    if native:
        from letterset import _native

        return _native.Stop()
    return Event()


def in_order(
    work: Callable[[Item, Flag], Result],
    items: Iterable[Item],
    *,
    threads: int,
    native: bool,
    monitor: Callable[[], object],
) -> Generator[Result, None, None]:
    """Each item's result, in the items' order on any number of threads.

    If `monitor` raises, or the generator is closed, the calls in flight are stopped and dropped.
    """
    stop, waiting = new_flag(native), iter(items)
    threads = threads if native else 1
    pool = ThreadPoolExecutor(threads)
    running: deque[Future[Result]] = deque()
    try:
        while True:
            more = islice(waiting, 16 * threads - len(running))
            running.extend(pool.submit(work, item, stop) for item in more)
            if not running:
                return
            monitor()
            if running[0].done() or wait([running[0]], ROUND_SECONDS).done:
                yield running.popleft().result()
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)


def monitored(
    work: Callable[[Flag], Result], *, native: bool, monitor: Callable[[], object]
) -> Result:
    """One long call, which is stopped if `monitor` raises."""
    results = in_order(
        lambda _, stop: work(stop), [None], threads=1, native=native, monitor=monitor
    )
    with closing(results):
        return next(results)
