"""A progress bar at a terminal, and a line now and then in a log."""

import sys
from collections.abc import Iterable, Iterator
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
