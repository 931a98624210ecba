"""`hoarding package`: an autograder that is ready to upload."""

from pathlib import Path

import click

from hoarding.errors import InputError
from hoarding.grader.cli import options
from hoarding.grader.grading.rubric import load_rubric
from hoarding.grader.integrations.gradescope.bundle import is_bundle, write_bundle
from hoarding.reports.text import visible

_NAME = "autograder.zip"


@click.command()
@click.argument("platform", type=click.Choice(["gradescope"], case_sensitive=False))
@click.option(
    "--out", "-o", type=click.Path(path_type=Path), default=_NAME, show_default=True, help="The zip to write."
)
@options.suite
@options.dialect
@options.exact
@options.policy
def package(platform: str, out: Path, suite: str, dialect: str, exact: bool, policy: Path | None) -> None:
    """Write an autograder bundle.

    It holds the grader, the suite with its hidden scenarios, and the policy, so keep it from students.
    """
    out = out / _NAME if out.is_dir() else out
    if out.exists() and out.stat().st_size and not is_bundle(out):
        raise InputError("The grader did not write this, and will not overwrite it.", file=out, remedy="Change --out.")
    rubric = load_rubric(suite, dialect=dialect, exact=exact, policy=policy, locate=True)
    write_bundle(out, rubric)
    points = float(rubric.scheme.points)
    click.echo(
        visible(f"Wrote {out}. Upload it under Configure Autograder, and set the autograder's points to {points:g}.")
    )
