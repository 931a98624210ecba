"""`hoarding grade`: grade a class."""

import signal
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

import click

from hoarding.errors import InputError
from hoarding.grader.cli import options
from hoarding.grader.cli.output import tell
from hoarding.grader.cli.progress import with_progress
from hoarding.grader.cli.reference import calibrated, reference_of
from hoarding.grader.cli.statuses import GRADER_FAULT
from hoarding.grader.grading.class_sources import ClassSources
from hoarding.grader.grading.classroom import ClassRun
from hoarding.grader.grading.examiner import Examiner, LocalExaminer, default_jobs
from hoarding.grader.grading.judges import Judges
from hoarding.grader.grading.out_folder import open_out, refuse_inside_submissions
from hoarding.grader.grading.publish import FEEDBACK, FILES, HANDBACK, INDEX, SLIP_DAYS, Gradebook
from hoarding.grader.grading.regrade import choose, with_the_rest
from hoarding.grader.grading.rubric import Rubric, load_rubric
from hoarding.grader.intake import Intake
from hoarding.grader.intake.download import collect
from hoarding.grader.intake.mail import default_subject
from hoarding.grader.integrations.cluster import open_cluster
from hoarding.grader.patches.assigned import assign_patches
from hoarding.grader.policy import Policy
from hoarding.grader.policy.applied import AppliedPolicy
from hoarding.grader.sandbox import Sandbox, open_sandbox
from hoarding.grader.sandbox.tools import require_tool
from hoarding.grader.temporary import temporary_folder
from hoarding.reports.attention import queued
from hoarding.reports.terminal import class_summary
from hoarding.reports.text import visible
from hoarding.scenarios.suite import BUILT_IN_NAMES


@click.command()
@click.argument("submissions", type=options.EXISTING)
@click.option("--out", required=True, type=click.Path(path_type=Path), metavar="DIR", help="Where the reports go.")
@options.suite
@options.dialect
@options.exact
@options.policy
@options.reference
@click.option("--roster", type=options.EXISTING_FILE, help="The class list, to show who handed in nothing.")
@click.option("--times", type=options.EXISTING_FILE, help="When each student handed in, if the download doesn't say.")
@click.option("--gradebook", type=options.EXISTING_FILE, help="A Canvas, Moodle or Blackboard sheet to fill a copy of.")
@click.option("--column", metavar="TITLE", help="The gradebook's column for these scores.")
@click.option("--subject", metavar="TEXT", help="What an e-mail's subject must hold.  [default for landings: 103P4]")
@click.option("--student", multiple=True, metavar="ID", help="Regrade only this student. Can be repeated.")
@click.option("--show-hidden", is_flag=True, help="Show hidden scenarios in students/. handback.zip never does.")
@click.option("--allow-no-sandbox", is_flag=True, help="Go on where no sandbox works. Students' code then runs as you.")
@click.option("--cluster", metavar="ADDRESS", help="Build and run on the workers of this Dask scheduler.")
@click.option(
    "--cluster-wait",
    type=click.IntRange(0),
    default=600,
    show_default=True,
    metavar="SECONDS",
    help="How long to wait while the cluster has no worker.",
)
@options.locate
@options.jobs
@options.no_cache
def grade(
    submissions: Path,
    out: Path,
    suite: str,
    dialect: str,
    exact: bool,
    policy: Path | None,
    reference: Path | None,
    roster: Path | None,
    times: Path | None,
    gradebook: Path | None,
    column: str | None,
    subject: str | None,
    student: tuple[str, ...],
    show_hidden: bool,
    allow_no_sandbox: bool,
    cluster: str | None,
    cluster_wait: int,
    locate: bool | None,
    jobs: int | None,
    no_cache: bool,
) -> None:
    """Grade a class.

    SUBMISSIONS is a download from Canvas, Moodle, Blackboard or Gradescope, a folder with a folder or archive for each
    student, or a mailbox. Run the same command again to carry on after an interruption, or to regrade.

    The exit status is 0 once everyone is graded, 2 for bad input, and 3 if a fault in the grader left a cell blank.
    """
    options.refuse_on_windows()
    options.collect_garbage_seldom()

    refuse_inside_submissions(out, submissions)
    subject = default_subject(suite) if subject is None else subject
    rubric = load_rubric(suite, dialect=dialect, exact=exact, policy=policy, locate=locate is not False, for_class=True)
    choices, reference = rubric.policy or Policy(), reference_of(rubric, reference)
    if reference and submissions.resolve().is_relative_to(reference.resolve()):
        remedy = "Name a folder that holds only your solution."
        raise InputError("The reference is or holds the submissions.", file=reference, remedy=remedy)
    own_suite = Path(suite) if suite not in (*BUILT_IN_NAMES, "landings") else None
    named = [path for path in (out, own_suite, policy, roster, times, gradebook, *choices.class_files) if path]
    sources = ClassSources(rubric, reference, submissions, out, reuses=not no_cache)
    with temporary_folder() as workdir:
        intake = collect(submissions, workdir, subject=subject, exclude=[*named, *sources.starters])
        _refuse_empty(intake, submissions)
        sheet = Gradebook(intake.kind, rubric.assignment.title, gradebook, column)
        names = [*FILES, *sheet.check()]
        everyone = with_the_rest(intake.uploads, out) if student else intake.uploads
        applied = AppliedPolicy(choices, everyone, roster=roster, times=times, gradebook=gradebook)
        chosen = choose(intake.uploads, student, applied)
        patches, strays = assign_patches(choices.patches, applied.named, {upload.id for upload in everyone})
        applied.notices += strays
        if reference:
            with _sandbox(rubric, jobs, needs_sandbox=not allow_no_sandbox) as sandbox:
                rubric = calibrated(rubric, reference, sandbox, use_cache=not no_cache, exclude=named)
        machines: AbstractContextManager[Examiner]
        if cluster is None:
            private = [submissions, workdir, *named, *filter(None, [reference])]
            machines = _this_machine(rubric, jobs, private, needs_sandbox=not allow_no_sandbox)
        else:
            machines = open_cluster(cluster, rubric, jobs, cluster_wait, needs_sandbox=not allow_no_sandbox, tell=tell)
        with machines as examiner, open_out(out, names) as folder:
            run = ClassRun(
                rubric,
                intake,
                applied,
                folder,
                chosen=chosen,
                gradebook=sheet,
                show_hidden=show_hidden,
                sources=sources,
                patches=patches,
                workdir=workdir,
            )
            with _resumable():
                results, filled, set_aside = run.grade(examiner, use_cache=not no_cache, progress=with_progress)
    for message in set_aside:
        tell(message)

    click.echo(class_summary(results) + "\n")
    if named_in_queue := queued(results["attention"]):
        count = f"{len(named_in_queue)} of {len(results['submissions'])}"
        click.echo(f"{'To look at:':14}{count}, at the top of the class page")
    pages = FEEDBACK if (out / FEEDBACK).exists() else HANDBACK
    files = {"Class page": INDEX, "To hand back": pages, "To import": filled, "Slip days": SLIP_DAYS}
    for label, name in files.items():
        if name and (out / name).exists():
            click.echo(visible(f"{label + ':':14}{out / name}"))
    if any(record["status"] == "grader_fault" for record in results["submissions"]):
        sys.exit(GRADER_FAULT)


def _refuse_empty(intake: Intake, source: Path) -> None:
    if not intake.uploads:
        skipped = "".join(f"\n  {notice['subject']}: {notice['text']}" for notice in intake.notices[:10])
        raise InputError(
            "There are no submissions here.",
            file=source,
            remedy=f"Give the download from your LMS, or a folder with a folder or archive for each student.{skipped}",
        )


@contextmanager
def _sandbox(rubric: Rubric, jobs: int | None, *, needs_sandbox: bool) -> Iterator[Sandbox]:
    require_tool("make")
    with open_sandbox(jobs or default_jobs(), rubric.time_limit) as sandbox:
        if needs_sandbox and not sandbox.contained:
            raise InputError(f"{sandbox.advice}\nTo go on without a sandbox, add --allow-no-sandbox.")
        yield sandbox


@contextmanager
def _this_machine(rubric: Rubric, jobs: int | None, private: list[Path], *, needs_sandbox: bool) -> Iterator[Examiner]:
    with _sandbox(rubric, jobs, needs_sandbox=needs_sandbox) as sandbox:
        if not sandbox.contained:
            click.echo(sandbox.advice, err=True)
        sandbox.hide(*(path.resolve() for path in private))
        with closing(Judges(rubric.assignment)) as judges:
            yield LocalExaminer(rubric.assignment, sandbox, judge=judges.examine)


@contextmanager
def _resumable() -> Iterator[None]:
    """A polite kill is taken as Ctrl-C, so that no student's work stays behind in a temporary folder."""
    handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    except (KeyboardInterrupt, OSError):
        click.echo("\nWhat is graded so far is kept: the same command carries on from here.", err=True)
        raise
    finally:
        signal.signal(signal.SIGTERM, handler)
