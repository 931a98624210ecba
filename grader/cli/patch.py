"""`hoarding patch`: mend a student's project, and keep the fix for every later run."""

import shlex
from pathlib import Path

import click

from hoarding.errors import InputError, suggest
from hoarding.grader.cli import options
from hoarding.grader.intake import Refused, Upload
from hoarding.grader.intake.download import collect
from hoarding.grader.intake.mail import default_subject
from hoarding.grader.patches.assigned import assign_patches
from hoarding.grader.patches.mending import open_for_mending, save_patch
from hoarding.grader.policy import Policy, load_policy
from hoarding.grader.policy.applied import AppliedPolicy
from hoarding.grader.temporary import temporary_folder
from hoarding.reports.text import visible


@click.group()
def patch() -> None:
    """Mend a student's project, and keep the fix for every later run."""


@patch.command("open")
@click.argument("submissions", type=options.EXISTING)
@click.argument("student")
@click.option("--policy", required=True, type=options.EXISTING_FILE, help="The course policy, which names `patches`.")
@click.option("--into", type=click.Path(path_type=Path), metavar="DIR", help="A new folder.  [default: mending/ID]")
@click.option("--subject", metavar="TEXT", help="What an e-mail's subject must hold, as for `grade`.")
def open_(submissions: Path, student: str, policy: Path, into: Path | None, subject: str | None) -> None:
    """Copy a student's project into a folder, to mend it there.

    SUBMISSIONS is the download that you give to `grade`, and STUDENT is an id or a name. The copy has their present
    patch applied, if they have one.
    """
    choices = load_policy(policy)
    if choices.patches is None:
        remedy = "Make a folder beside it, and add a line such as `patches: patches/`."
        raise InputError("The policy names no folder for patches.", file=policy, remedy=remedy)
    subject = default_subject(choices.suite or "") if subject is None else subject
    with temporary_folder() as workdir:
        uploads = collect(submissions, workdir, subject=subject, exclude=[policy, *choices.class_files]).uploads
        applied = AppliedPolicy(Policy(), uploads, roster=choices.roster)
        upload = _choose(uploads, student, applied)
        into = into or Path("mending", upload.id)
        for taken in (submissions, choices.patches):
            if into.resolve().is_relative_to(taken.resolve()):
                raise InputError(f"This lies in {taken}.", file=into, remedy="Give --into a folder outside it.")
        present = assign_patches(choices.patches, applied.named, {upload.id})[0].get(upload.id)
        target = choices.patches / f"{upload.id}.patch"
        if present:
            target = present.path.with_name(f"{present.who}.patch") if present.path.is_dir() else present.path
        with temporary_folder() as folder:
            try:
                root = upload.unpack(folder).root
            except Refused as refusal:
                remedy = "Get another upload, or give a Score in a sheet of marks."
                raise InputError(f"The upload of {upload.id} can't be opened. {refusal}", remedy=remedy) from None
            skipped = open_for_mending(root, into, target, present)
    state = f", with the patch {present.name} applied" if present and not skipped else ""
    lines = [
        *filter(None, [skipped]),
        f"The project of {upload.id} is in {into}{state}. Edit it there, and then:",
        f"  {shlex.join(['hoarding', 'check', str(into), '--policy', str(policy)])}",
        f"  {shlex.join(['hoarding', 'patch', 'save', str(into)])}",
    ]
    click.echo(visible("\n".join(lines)))


@patch.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path), default=".")
@click.option("--replace", is_flag=True, help="Overwrite a patch that the folder was not opened with.")
def save(folder: Path, replace: bool) -> None:
    """Save the changes in a folder that `patch open` made, as that student's patch."""
    saved = save_patch(folder, replace=replace)
    lines = [saved.diff]
    if saved.left_out:
        lines.append(f"Left out, as they are no sources: {', '.join(saved.left_out[:20])}")
    click.echo(visible("\n".join([*lines, f"Wrote {saved.path}. Grade again to apply it."])))


def _choose(uploads: list[Upload], student: str, applied: AppliedPolicy) -> Upload:
    by_id = {upload.id: upload for upload in uploads}
    ids = [id for id in applied.named(student.strip()) if id in by_id]
    if len(ids) != 1:
        problem = f"{len(ids)} submissions match" if ids else "No submission matches"
        raise InputError(f"{problem} {student}.", remedy=suggest(student, ids or by_id))
    return by_id[ids[0]]
