"""Grades one folder, archive, source file or executable."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from hoarding.errors import InputError
from hoarding.grader.assignment import Assignment
from hoarding.grader.build import Built, build_project, prebuilt
from hoarding.grader.grading.examiner import LocalExaminer, Outcome, outcome_of
from hoarding.grader.grading.outcome_cache import OutcomeCache
from hoarding.grader.grading.rubric import Rubric
from hoarding.grader.grading.source_findings import with_source_findings
from hoarding.grader.intake import Refused, Upload, single
from hoarding.grader.sandbox import Sandbox
from hoarding.grader.source_rules import SourceRules
from hoarding.grader.temporary import temporary_folder
from hoarding.reports.document import Results
from hoarding.reports.text import visible

_MACH_O = (b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")


def is_executable(target: Path) -> bool:
    """By its content: on a Windows drive every file has the permission, and out of a download none has."""
    if not target.is_file():
        return False
    with target.open("rb") as file:
        return file.read(4).startswith((b"\x7fELF", b"#!", b"MZ", *_MACH_O))


class ExaminedProgram(NamedTuple):
    """One program's outcome, with what its result says of where it came from."""

    name: str
    hash: str
    notes: list[str]
    compiler: str
    outcome: Outcome


def examine_target(
    target: Path,
    assignment: Assignment,
    sandbox: Sandbox,
    *,
    use_cache: bool,
    exclude: Sequence[Path] = (),
    rules: SourceRules | None = None,
) -> ExaminedProgram:
    """`exclude` names reports of ours that may lie in the project's folder."""
    if is_executable(target):
        return _examine_executable(target, assignment, sandbox)

    examiner = LocalExaminer(assignment, sandbox, str(target.resolve()) if use_cache else None)
    with _refusal_as_error(target):
        return examine_upload(single(target, exclude=exclude), examiner, use_cache=use_cache, rules=rules)


def results_of(examined: ExaminedProgram, rubric: Rubric) -> Results:
    record = rubric.graded(examined.name, examined.hash, examined.notes, examined.outcome)
    return rubric.results(examined.compiler, examined.outcome["guards"], [record])


def build_target(
    target: Path, executable: str | None, sandbox: Sandbox, *, use_cache: bool, exclude: Sequence[Path] = ()
) -> Built:
    """The target as a program to run, for a tool that plays games of its own."""
    if is_executable(target):
        return prebuilt(target, sandbox)
    with temporary_folder() as folder, _refusal_as_error(target):
        project = single(target, exclude=exclude).unpack(folder)
        return build_project(project.root, executable, sandbox, cache_key=str(target.resolve()) if use_cache else None)


@contextmanager
def _refusal_as_error(target: Path) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise InputError(str(refusal), file=target) from None


def _examine_executable(target: Path, assignment: Assignment, sandbox: Sandbox) -> ExaminedProgram:
    """Never cached: what it does may depend on libraries or scripts that its own bytes don't show."""
    with prebuilt(target, sandbox) as built:
        outcome = outcome_of(built, assignment.examine, sandbox)
    return ExaminedProgram(visible(target.name), hashlib.sha256(target.read_bytes()).hexdigest(), [], "", outcome)


def examine_upload(
    upload: Upload, examiner: LocalExaminer, *, use_cache: bool, rules: SourceRules | None
) -> ExaminedProgram:
    """Raises intake's `Refused`."""
    cache = OutcomeCache(examiner, shared=use_cache)
    with temporary_folder() as folder:
        project = upload.unpack(folder)
        outcome = cache.get(project.hash)
        if outcome is None:
            outcome = examiner.examine(project.root)
            cache.put(project.hash, outcome)
        outcome = with_source_findings(outcome, project, examiner.assignment.executable, rules, use_cache=use_cache)
    return ExaminedProgram(upload.id, project.hash, [*upload.notes, *project.notes], examiner.compiler, outcome)
