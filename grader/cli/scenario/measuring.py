"""`scenario lint` and `audit`."""

import json
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import click

from hoarding.errors import InputError
from hoarding.grader.audit import compare, loses_marks, report_of
from hoarding.grader.cli import options
from hoarding.grader.cli.scenario import shared
from hoarding.grader.cli.statuses import FELL_SHORT
from hoarding.grader.cli.target import open_program
from hoarding.reports.audit import PAGE_MARK, audit_page, audit_summary, comparison_page, comparison_summary, count_gaps
from hoarding.reports.io import write_atomic
from hoarding.reports.labels import count
from hoarding.scenarios.audit.gaps import audit_suite, smallest_catch
from hoarding.scenarios.audit.lint import lint_suite
from hoarding.scenarios.model import Scenario
from hoarding.scenarios.resolving import resolve
from hoarding.scenarios.suite import load_suite
from hoarding.scenarios.write.to_yaml import write_new

_MOST = 3
_JSON_MARK = '"hoarding": "audit"'


@click.command()
@click.argument("names", metavar="[SUITE]...", nargs=-1)
@shared.suite_option
@click.option("--strict", is_flag=True, help="Exit 1 for warnings too.")
def lint(names: tuple[str, ...], suite: str | None, strict: bool) -> None:
    """Report every problem in a suite at once. The exit status is 1 if there is an error.

    SUITE is a folder, a scenario, or a built-in suite (update1 by default).
    """
    results = [lint_suite(name) for name in (*names, *filter(None, [suite])) or ["update1"]]
    problems = list(dict.fromkeys(problem for result in results for problem in result.problems))
    for problem in problems:
        shared.say(f"{problem.level}: {problem.text}")
    errors = sum(problem.level == "error" for problem in problems)
    scenarios = count(sum(result.scenarios for result in results), "scenario")
    shared.say(f"{scenarios}: {count(errors, 'error')}, {count(len(problems) - errors, 'warning')}.")
    sys.exit(FELL_SHORT if errors or (strict and problems) else 0)


class _Findings(NamedTuple):
    document: Mapping[str, object]
    summary: str
    page: str
    falls_short: bool


@click.command()
@shared.suite_argument
@shared.suite_option
@click.option("--html", type=shared.FILE, default="audit.html", show_default=True, help="The page to write.")
@click.option("--json", "json_file", type=shared.FILE, help="Write the same as JSON.")
@click.option("--fill", type=shared.FOLDER, help="Write here a smallest scenario for each mistake that survives.")
@click.option(
    "--against", type=options.EXISTING, metavar="PROGRAM", help="Instead, hold a solution against the handout."
)
@shared.spaces_option
@click.option("--every", is_flag=True, help=f"Find every scenario that catches a mistake, not just {_MOST}. Slower.")
@click.option("-v", "--verbose", is_flag=True, help="List every gap, and the scenarios that catch each mistake.")
@options.jobs
@options.no_cache
@shared.force_option
def audit(
    name: str | None,
    suite: str | None,
    html: Path,
    json_file: Path | None,
    fill: Path | None,
    against: Path | None,
    spaces: str | None,
    every: bool,
    verbose: bool,
    jobs: int | None,
    no_cache: bool,
    force: bool,
) -> None:
    """Show what a student could get wrong and still get full marks. The exit status is 1 if there is a gap.

    SUITE is a folder, or update1 (the default) or update2. The spaces of Update 2 count if any scenario has one.
    """
    if against and fill:
        raise click.UsageError("Give --against or --fill, not both.")
    if json_file and json_file.resolve() == html.resolve():
        raise click.UsageError("--html and --json name the same file.")
    for path, mark in ((html, PAGE_MARK), (json_file, _JSON_MARK)):
        if path and path.is_file() and not force and path.stat().st_size and mark.encode() not in path.read_bytes():
            raise InputError("This file is not an audit's.", file=path, remedy="Choose another name, or add --force.")
    loaded = load_suite(shared.games_named(name, suite))
    scenarios = loaded.scenarios()
    weights = loaded.weights_for([scenario.topic for scenario in scenarios])
    if against:
        found = _compare(against, scenarios, loaded.title, jobs, use_cache=not no_cache, exclude=[html])
    else:
        # A scenario that is worth nothing costs a student nothing.
        counted = [scenario for scenario in scenarios if weights[scenario.topic]]
        found = _measure(counted, loaded.title, spaces, fill, None if every else _MOST, verbose)
    shared.say(found.summary)
    write_atomic(html, found.page)
    if json_file:
        write_atomic(json_file, json.dumps({"hoarding": "audit", **found.document}) + "\n")
    shared.say(f"The page is {html}.")
    sys.exit(FELL_SHORT if found.falls_short else 0)


def _measure(
    scenarios: list[Scenario], title: str, spaces: str | None, fill: Path | None, most: int | None, verbose: bool
) -> _Findings:
    result = audit_suite(scenarios, loses_marks, update2=None if spaces is None else spaces == "update2", most=most)
    written = {}
    for mistake in result.survivors if fill else ():
        if fill and (played := smallest_catch(mistake, loses_marks)):
            topic, stem = mistake.id.split("/")
            written[mistake] = write_new(fill / topic, f"catches-{stem}", played, mistake.advice)
        else:
            shared.say(f"No game was found that catches {mistake.id}.", err=True)
    report = report_of(result, title, most, written)
    return _Findings(report, audit_summary(report, verbose=verbose), audit_page(report), bool(count_gaps(report)))


def _compare(
    target: Path, scenarios: list[Scenario], title: str, jobs: int | None, *, use_cache: bool, exclude: list[Path]
) -> _Findings:
    options.refuse_on_windows()
    for scenario in scenarios:  # a bad one is reported before the build, not after it
        resolve(scenario)
    with open_program(target, jobs=jobs, use_cache=use_cache, exclude=exclude) as program:
        found = compare(program, target.resolve().name, scenarios, title)
    return _Findings(found, comparison_summary(found), comparison_page(found), bool(found["disagreements"]))
