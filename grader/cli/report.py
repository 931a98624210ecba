"""`hoarding report`: other formats from saved results, with nothing run again."""

import json
import sys
from pathlib import Path

import click

from hoarding.errors import InputError, suggest
from hoarding.grader.cli.options import FILE
from hoarding.grader.cli.output import refuse_overwriting
from hoarding.reports import io, terminal
from hoarding.reports.document import Results, Submission
from hoarding.reports.folder import write_pages
from hoarding.reports.gradescope import results_json
from hoarding.reports.handback import write_handback
from hoarding.reports.junit import junit_xml
from hoarding.reports.labels import one_line
from hoarding.reports.lms import fill
from hoarding.reports.loading import load_results
from hoarding.reports.spreadsheet import grades_csv


@click.command()
@click.argument("path", metavar="RESULTS", type=click.Path(path_type=Path))
@click.option("--html", type=click.Path(file_okay=False, path_type=Path), help="Write index.html and students/ here.")
@click.option("--show-hidden", is_flag=True, help="Show hidden scenarios on the pages of --html.")
@click.option("--csv", type=FILE, help="Write the grades, for a spreadsheet.")
@click.option("--junit", type=FILE, help="Write JUnit XML.")
@click.option("--handback", type=FILE, help="Write a zip of the students' pages.")
@click.option("--gradescope", type=FILE, help="Write one student's results.json for Gradescope.")
@click.option("--gradebook", type=FILE, help="Fill in a copy of this Canvas, Moodle or Blackboard download.")
@click.option("--gradebook-out", type=FILE, help="Where that copy goes.  [default: NAME-filled, beside the download]")
@click.option("--column", help="The gradebook's column to fill, where it has several.")
@click.option("--student", metavar="ID", help="Report on this student alone.")
@click.option("-v", "--verbose", is_flag=True, help="In a student's summary, explain every finding and failure.")
def report(
    path: Path,
    html: Path | None,
    show_hidden: bool,
    csv: Path | None,
    junit: Path | None,
    handback: Path | None,
    gradescope: Path | None,
    gradebook: Path | None,
    gradebook_out: Path | None,
    column: str | None,
    student: str | None,
    verbose: bool,
) -> None:
    """Make other formats from saved results.

    RESULTS is a results.json, or the folder that holds one. With no format named, this prints a summary.
    """
    if (gradebook_out or column) and not gradebook:
        raise click.UsageError("--column and --gradebook-out need --gradebook FILE.")
    if show_hidden and not html:
        raise click.UsageError("--show-hidden needs --html DIRECTORY.")
    path = path / "results.json" if path.is_dir() else path
    if gradebook:
        gradebook_out = gradebook_out or gradebook.with_stem(f"{gradebook.stem}-filled")
    refuse_overwriting([html, csv, junit, handback, gradescope, gradebook_out], [path, gradebook])
    results = load_results(path)
    if student is not None:
        results["submissions"] = [_choose(results, student, path)]
        results["changes"] = [change for change in results["changes"] if change["id"] == student]

    # Whatever can be refused is made before anything is written.
    files = _tables(results, csv, junit, gradescope)
    if gradebook and gradebook_out:
        files[gradebook_out] = _fill(gradebook, results, column)
    if html:
        _announce(write_pages(html, results, instructor=show_hidden))
    for target, data in files.items():
        io.write_atomic(target, data)
        _announce(target)
    if handback:
        write_handback(handback, results, results["submissions"])
        _announce(handback)
    if not (html or files or handback):
        click.echo(_summary(results, verbose))


def _choose(results: Results, id: str, path: Path) -> Submission:
    by_id = {submission["id"]: submission for submission in results["submissions"]}
    if id not in by_id:
        raise InputError(f"No submission has the id {id}.", file=path, remedy=suggest(id, by_id))
    return by_id[id]


def _tables(results: Results, csv: Path | None, junit: Path | None, gradescope: Path | None) -> dict[Path, bytes]:
    files = {path: make(results) for path, make in ((csv, grades_csv), (junit, junit_xml)) if path}
    if gradescope:
        if len(results["submissions"]) != 1:
            raise click.UsageError("Gradescope takes one student's results: choose with --student ID.")
        files[gradescope] = json.dumps(results_json(results, results["submissions"][0]), indent=1).encode() + b"\n"
    return files


def _fill(gradebook: Path, results: Results, column: str | None) -> bytes:
    suite = results["suite"]
    filled = fill(gradebook, results, column=column, title=suite["title"] or suite["name"] or "Hoarding")
    for notice in filled.notices:
        click.echo(one_line(f"{notice['subject']}: {notice['text']}"), err=True)
    return filled.data


def _summary(results: Results, verbose: bool) -> str:
    if len(results["submissions"]) != 1:
        return terminal.class_summary(results)
    return terminal.summary(results, results["submissions"][0], colour=terminal.has_colour(sys.stdout), verbose=verbose)


def _announce(path: Path) -> None:
    click.echo(one_line(f"Wrote {path}"), err=True)
