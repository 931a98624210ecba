"""`hoarding check`: grade one program."""

import math
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from hoarding.errors import InputError
from hoarding.grader.cli import options
from hoarding.grader.cli.output import refuse_overwriting, report_one, tell
from hoarding.grader.cli.reference import calibrated, reference_of
from hoarding.grader.cli.statuses import FELL_SHORT
from hoarding.grader.cli.watch import saves
from hoarding.grader.grading.examiner import default_jobs
from hoarding.grader.grading.prepared import load_prepared
from hoarding.grader.grading.rubric import load_rubric
from hoarding.grader.grading.submission import examine_target, results_of
from hoarding.grader.sandbox import open_sandbox


@click.command()
@click.argument("target", type=options.EXISTING, default=".")
@options.suite
@options.dialect
@options.exact
@click.option("--only", multiple=True, metavar="TOPIC|ID", help="Run only this topic or scenario. Can be repeated.")
@options.policy
@options.reference
@click.option("--min-score", type=float, metavar="N", help="Exit 0 from this score up.  [default: full marks]")
@click.option("--json", "json_file", type=options.FILE, help="Write the results. - is standard output.")
@click.option("--html", "html_file", type=options.FILE, help="Write a page.")
@click.option("--junit", "junit_file", type=options.FILE, help="Write JUnit XML.")
@click.option("--watch", is_flag=True, help="Check again whenever a source file is saved.")
@click.option("-v", "--verbose", is_flag=True, help="Explain every finding and every failed scenario.")
@options.locate
@options.jobs
@options.no_cache
def check(
    target: Path,
    suite: str,
    dialect: str,
    exact: bool,
    only: tuple[str, ...],
    policy: Path | None,
    reference: Path | None,
    min_score: float | None,
    json_file: Path | None,
    html_file: Path | None,
    junit_file: Path | None,
    watch: bool,
    verbose: bool,
    locate: bool | None,
    jobs: int | None,
    no_cache: bool,
) -> None:
    """Grade one folder, archive or executable.

    TARGET is the current folder unless you name another. A project is built from a copy, so yours stays as it is.

    The exit status is 0 for full marks, 1 for less, 2 for bad input, and 3 for a fault in the grader.
    """
    options.refuse_on_windows()
    options.collect_garbage_seldom()
    if min_score is not None and not math.isfinite(min_score):
        raise click.BadParameter("Give a number of points.", param_hint="--min-score")
    reports = [path for path in (json_file, html_file, junit_file) if path]

    locate = bool(html_file) if locate is None else locate
    load = partial(load_rubric, suite, dialect=dialect, exact=exact, policy=policy, locate=locate, load=load_prepared)
    rubric = load(only=only)
    reference = reference_of(rubric, reference)
    refuse_overwriting(reports, [target, Path(suite), policy, reference], among_sources=True)
    with open_sandbox(jobs or default_jobs(), rubric.time_limit) as sandbox:
        if not sandbox.contained:
            click.echo(f"{sandbox.advice}\nGoing on without one, so check only code that you trust.\n", err=True)
        sandbox.hide(*(path.resolve() for path in (Path(suite), policy) if path and path.exists()))
        if reference:
            whole = load() if only else None
            rubric = calibrated(rubric, reference, sandbox, use_cache=not no_cache, exclude=reports, whole=whole)
            if reference.resolve() != target.resolve():
                sandbox.hide(reference.resolve())

        def once() -> bool:
            examined = examine_target(
                target, rubric.assignment, sandbox, use_cache=not no_cache, exclude=reports, rules=rubric.source_rules
            )
            results = results_of(examined, rubric)
            report_one(results, json_file, html_file, junit_file, verbose=verbose)
            record = results["submissions"][0]
            return (record["score"] or 0) >= (record["max_score"] if min_score is None else min_score)

        if watch:
            _keep_checking(target, once)
        elif not once():
            sys.exit(FELL_SHORT)


def _keep_checking(target: Path, once: Callable[[], bool]) -> None:
    for _ in saves(target):
        click.clear()
        try:
            once()
        except (InputError, FileNotFoundError) as error:  # the next save may well mend it
            tell(f"Error: {error}")
        tell(f"\nWatching {target}. Save a file to check again; Ctrl-C stops.")
