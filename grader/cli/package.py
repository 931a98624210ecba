"""`hoarding package`: an autograder that is ready to upload, or a policy that is ready to hand out."""

from pathlib import Path

import click

from hoarding.errors import InputError
from hoarding.grader.cli import options
from hoarding.grader.cli.reference import calibrated, reference_of
from hoarding.grader.grading.examiner import default_jobs
from hoarding.grader.grading.rubric import Rubric, load_rubric
from hoarding.grader.grading.student_policy import check_command, is_student_policy, student_policy
from hoarding.grader.integrations.gradescope.bundle import is_bundle, write_bundle
from hoarding.grader.policy.loading import SUITES
from hoarding.grader.sandbox import open_sandbox
from hoarding.reports.io import write_atomic
from hoarding.reports.terminal import reference_summary
from hoarding.reports.text import visible

_GRADESCOPE = "gradescope"
_NAMES = {_GRADESCOPE: "autograder.zip", "student-policy": "student-policy.yaml"}


@click.command()
@click.argument("platform", type=click.Choice(list(_NAMES), case_sensitive=False))
@click.option(
    "--out",
    "-o",
    type=click.Path(path_type=Path),
    default=".",
    help=f"The file to write, or its folder.  [default: {' or '.join(_NAMES.values())}]",
)
@options.suite
@options.dialect
@options.exact
@options.policy
@options.reference
def package(
    platform: str, out: Path, suite: str, dialect: str, exact: bool, policy: Path | None, reference: Path | None
) -> None:
    """Write an autograder bundle, or a policy for students.

    The bundle for `gradescope` holds the grader, the suite with its hidden scenarios, and the policy, so keep it from
    students. The `student-policy` makes their `check` mark as your `grade` does. Neither holds the reference.
    """
    out = out / _NAMES[platform] if out.is_dir() else out
    is_ours, write = (is_bundle, _bundle) if platform == _GRADESCOPE else (is_student_policy, _student_policy)
    if out.exists() and out.stat().st_size and not is_ours(out):
        raise InputError("The grader did not write this, and will not overwrite it.", file=out, remedy="Change --out.")
    rubric = load_rubric(suite, dialect=dialect, exact=exact, policy=policy, locate=True)
    if reference := reference_of(rubric, reference):
        options.refuse_on_windows()
        with open_sandbox(default_jobs(), rubric.time_limit) as sandbox:
            if not sandbox.contained:
                click.echo(f"{sandbox.advice}\nGoing on without one, as the reference is your own.\n", err=True)
            rubric = calibrated(rubric, reference, sandbox, use_cache=True, exclude=[out])
        click.echo(reference_summary(rubric.calibration.reference) + "\n")
    click.echo(visible(f"Wrote {out}. {write(out, rubric, suite)}"))


def _bundle(out: Path, rubric: Rubric, suite: str) -> str:
    write_bundle(out, rubric)
    return f"Upload it under Configure Autograder, and set the autograder's points to {float(rubric.scheme.points):g}."


def _student_policy(out: Path, rubric: Rubric, suite: str) -> str:
    """The path of the instructor's own suite is not the students' business."""
    suite = "SUITE" if suite not in SUITES and Path(suite).exists() else suite
    command = check_command(rubric, suite, out.name)
    write_atomic(out, student_policy(rubric, suite, command))
    advice = f"Hand it out, for students to run:\n  {command}"
    if any(check.hidden for check in rubric.assignment.checks):
        advice += "\nHidden scenarios are left out, so a grade may still differ by what those show."
    return advice
