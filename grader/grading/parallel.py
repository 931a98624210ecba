"""Work in threads, a few items at a time."""

import queue
import threading
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_POLL_SECONDS = 0.5


def in_parallel(work: Callable[[Item], Result], items: Iterable[Item], width: Callable[[], int]) -> Iterator[Result]:
    """Each result as it is ready, with at most `width()` items under way or waiting to be taken.

    Unlike an executor, this holds no results that were taken, follows a cluster that grows, and makes nobody wait for
    the work under way after Ctrl-C or an error.
    """
    finished: queue.SimpleQueue[tuple[Result] | BaseException] = queue.SimpleQueue()

    def run(item: Item) -> None:
        try:
            finished.put((work(item),))
        except BaseException as error:
            finished.put(error)

    waiting = list(items)[::-1]
    running = 0
    while waiting or running:
        while waiting and running < max(1, width()):
            threading.Thread(target=run, args=(waiting.pop(),), daemon=True).start()
            running += 1
        try:
            outcome = finished.get(timeout=_POLL_SECONDS)
        except queue.Empty:
            continue
        running -= 1
        if isinstance(outcome, BaseException):
            raise outcome
        yield outcome[0]
