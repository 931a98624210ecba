"""Grades a class's uploads in parallel. Whatever goes wrong with one of them, the others go on."""

import errno
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from hoarding.grader.grading.examiner import Examiner, Outcome, Stopped
from hoarding.grader.grading.outcome_cache import OutcomeCache
from hoarding.grader.grading.parallel import in_parallel
from hoarding.grader.grading.rubric import Rubric
from hoarding.grader.grading.source_findings import with_source_findings
from hoarding.grader.intake import Refused, Unpacked, Upload
from hoarding.grader.program import MachineFault
from hoarding.grader.similarity.class_code import ClassCode
from hoarding.reports.document import Notice, Submission
from hoarding.reports.text import visible

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT)


@dataclass(frozen=True)
class MarkedUpload:
    """An upload's result before lateness and adjustments, and what the instructor alone should hear of it."""

    upload: Upload
    record: Submission
    notices: list[Notice]


@dataclass(frozen=True)
class _Examined:
    project: Unpacked
    outcome: Outcome
    reviewed: Outcome
    """With the findings of the source rules."""
    is_new: bool


def mark_uploads(
    uploads: Sequence[Upload], rubric: Rubric, examiner: Examiner, cache: OutcomeCache, workdir: Path, code: ClassCode
) -> Iterator[MarkedUpload]:
    """In the order in which they finish."""

    def examine(upload: Upload) -> tuple[Upload, _Examined | Exception]:
        try:
            with TemporaryDirectory(dir=workdir, ignore_cleanup_errors=True) as folder:
                project = upload.unpack(Path(folder))
                known = cache.get(project.hash)
                outcome, executable = known or examiner.examine(project.root), rubric.assignment.executable
                reviewed = with_source_findings(
                    outcome, project, executable, rubric.source_rules, use_cache=code.reuses
                )
                code.keep(project)
                return upload, _Examined(project, outcome, reviewed, is_new=not known)
        except Exception as error:
            return upload, error

    for upload, examined in in_parallel(examine, uploads, examiner.width):
        # Ctrl-C reaches this thread alone, so what a build or run made of being interrupted is never stored.
        if isinstance(examined, _Examined) and examined.is_new:
            cache.put(examined.project.hash, examined.outcome)
        yield _mark(upload, examined, rubric)


def _mark(upload: Upload, examined: _Examined | Exception, rubric: Rubric) -> MarkedUpload:
    if isinstance(examined, Refused):
        return MarkedUpload(upload, rubric.ungraded(upload.id, "refused", [str(examined), *upload.notes]), [])
    if isinstance(examined, Exception):
        return faulted(upload, examined, rubric)
    try:
        notes = [*upload.notes, *examined.project.notes]
        return MarkedUpload(upload, rubric.graded(upload.id, examined.project.hash, notes, examined.reviewed), [])
    except Exception as error:
        return faulted(upload, error, rubric)


def faulted(upload: Upload, error: Exception, rubric: Rubric) -> MarkedUpload:
    """A blank result, unless the error would strike everyone. Its text is a notice, as it may quote a hidden game."""
    no_room = isinstance(error, OSError) and error.errno in _NO_ROOM
    if no_room or isinstance(error, Stopped) or os.environ.get("HOARDING_DEBUG"):
        raise error
    record = rubric.ungraded(upload.id, "grader_fault", ["The grader failed, through no fault of this submission."])
    cause = "of this machine. " if isinstance(error, MachineFault) else f"in the grader: {type(error).__name__}: "
    text = f"Not graded, after a fault {cause}{str(error)[:600]}"
    return MarkedUpload(upload, record, [Notice(subject=upload.id, text=visible(text))])
