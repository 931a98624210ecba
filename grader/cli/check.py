"""`hoarding check`: grade one program."""

import math
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path

import click

from hoarding.errors import InputError
from hoarding.grader.cli import options
from hoarding.grader.cli.following import followed
from hoarding.grader.cli.last_check import Asked, earlier_result, remember
from hoarding.grader.cli.output import console_of, refuse_overwriting, report_one, tell
from hoarding.grader.cli.progress import status_line
from hoarding.grader.cli.reference import calibrated, reference_of
from hoarding.grader.cli.statuses import FELL_SHORT
from hoarding.grader.cli.watch import saves
from hoarding.grader.grading.examiner import default_jobs
from hoarding.grader.grading.prepared import load_prepared
from hoarding.grader.grading.rubric import Rubric, load_rubric
from hoarding.grader.grading.submission import ExaminedProgram, build_target, examine_target, results_of
from hoarding.grader.sandbox import Sandbox, open_sandbox
from hoarding.reports.document import Submission
from hoarding.reports.labels import one_line
from hoarding.reports.plain import shortened
from hoarding.reports.screen import check_report, game_of

_NAMED_SUITES = ("update1", "update2", "landings")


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
@click.option("-v", "--verbose", is_flag=True, help="Explain every finding, and list the failed scenarios.")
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
    options.collect_garbage_seldom(2_000_000)  # more than most programs need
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
        secrets = [path.resolve() for path in (Path(suite), policy) if path and path.exists()]
        sandbox.hide(*secrets)
        if reference:
            whole = load() if only else None
            rubric = calibrated(rubric, reference, sandbox, use_cache=not no_cache, exclude=reports, whole=whole)
            if reference.resolve() != target.resolve():
                secrets.append(reference.resolve())
                sandbox.hide(reference.resolve())
        source = suite if suite in _NAMED_SUITES or not Path(suite).exists() else str(Path(suite).resolve())
        asked = Asked(
            target.resolve(), source, rubric.options, rubric.time_limit, [path.resolve() for path in reports], secrets
        )
        marking = rubric.assignment.fingerprint + rubric.marking

        def once() -> bool:
            before = earlier_result(asked, marking)
            results = results_of(_examine(target, asked, rubric, sandbox, before, not no_cache), rubric)
            remember(asked, results["submissions"][0], marking)
            text_for = partial(check_report, results, verbose=verbose, before=before)
            report_one(results, text_for, json_file, html_file, junit_file)
            record = results["submissions"][0]
            return (record["score"] or 0) >= (record["max_score"] if min_score is None else min_score)

        if watch:
            _keep_checking(target, once)
        elif not once():
            sys.exit(FELL_SHORT)


def _examine(
    target: Path, asked: Asked, rubric: Rubric, sandbox: Sandbox, before: Submission | None, use_cache: bool
) -> ExaminedProgram:
    """At a terminal it shows how far it has got, and first how the games of the last findings go now."""
    assignment = rubric.assignment
    with status_line() as status:

        def preview() -> None:
            if not (use_cache and before and any(map(game_of, before["findings"]))):
                return
            status.show("Playing the games of the last findings")
            previews = import_module("hoarding.grader.cli.preview").previews  # it needs the judge, a slow import
            with build_target(target, assignment.executable, sandbox, use_cache=True, exclude=asked.reports) as built:
                for line in previews(before["findings"], built.program, asked.options) if built.program else ():
                    status.clear()
                    tell(shortened(one_line(line), console_of(sys.stderr).width))
            tell("")

        status.show("Building")
        shown = followed(assignment, status.show, preview) if status.is_shown else assignment
        return examine_target(
            target, shown, sandbox, use_cache=use_cache, exclude=asked.reports, rules=rubric.source_rules
        )


def _keep_checking(target: Path, once: Callable[[], bool]) -> None:
    for _ in saves(target):
        click.clear()
        try:
            once()
        except (InputError, FileNotFoundError) as error:  # the next save may well mend it
            tell(f"Error: {error}")
        tell(f"\nWatching {target.resolve().name}. Save a file to check again; Ctrl-C stops.")
