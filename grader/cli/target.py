"""Opens a folder, archive or executable as a program to run."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from hoarding.grader.cli.output import console_of
from hoarding.grader.cli.progress import status_line
from hoarding.grader.cli.statuses import FELL_SHORT
from hoarding.grader.grading.examiner import default_jobs
from hoarding.grader.grading.submission import build_target
from hoarding.grader.judge.assignment import Hoarding
from hoarding.grader.program import Program
from hoarding.grader.sandbox import open_sandbox
from hoarding.reports import plain


@contextmanager
def open_program(
    target: Path, *, jobs: int | None, use_cache: bool, exclude: Sequence[Path] = (), time_limit: float | None = None
) -> Iterator[Program]:
    """If the target does not build, this shows why and ends the command."""
    with open_sandbox(jobs or default_jobs(), time_limit) as sandbox:
        if not sandbox.contained:
            click.echo(f"There is no sandbox here, so run only code that you trust. {sandbox.advice}", err=True)
        with status_line() as status:
            status.show("Building")
            built = build_target(target, Hoarding.executable, sandbox, use_cache=use_cache, exclude=exclude)
        with built:
            if built.program is None:
                console = console_of(sys.stdout)
                notes = [line for note in built.report["notes"] for line in console.say(note)]
                errors = plain.log(built.report["errors"] or built.report["log"], lines=30, width=console.width)
                click.echo("\n".join(["The program does not build, so no game was played.", *notes, *errors]))
                raise SystemExit(FELL_SHORT)
            yield built.program
