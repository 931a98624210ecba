"""A progress bar at a terminal, and a line now and then in a log."""

import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import click

Item = TypeVar("Item")


def with_progress(items: Iterable[Item], total: int) -> Iterator[Item]:
    if sys.stderr.isatty():
        with click.progressbar(items, length=total, label="Grading", show_pos=True, file=sys.stderr) as bar:
            yield from bar
        return
    for done, item in enumerate(items, 1):
        yield item
        if done * 10 // total > (done - 1) * 10 // total:
            click.echo(f"Graded {done} of {total}", err=True)


class StatusLine:
    """A line on standard error that says what is going on, and is written over. Only a terminal gets it."""

    def __init__(self) -> None:
        self.is_shown = sys.stderr.isatty()
        self._length = 0

    def show(self, text: str) -> None:
        self.clear()
        if self.is_shown:
            line = f"{text}..."[: shutil.get_terminal_size().columns - 1]
            click.echo(line, nl=False, err=True)
            self._length = len(line)

    def clear(self) -> None:
        if self._length:
            click.echo(f"\r{' ' * self._length}\r", nl=False, err=True)
            self._length = 0


@contextmanager
def status_line() -> Iterator[StatusLine]:
    status = StatusLine()
    try:
        yield status
    finally:
        status.clear()
