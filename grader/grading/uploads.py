"""Grades a class's uploads in parallel. Whatever goes wrong with one of them, the others go on."""

import errno
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory

from hoarding.grader.deductions import deduct, exact, to_hundredths
from hoarding.grader.grading.examiner import Examiner, Outcome, Stopped
from hoarding.grader.grading.listings import Listings
from hoarding.grader.grading.outcome_cache import OutcomeCache
from hoarding.grader.grading.parallel import in_parallel
from hoarding.grader.grading.rubric import Rubric
from hoarding.grader.grading.source_findings import with_source_findings
from hoarding.grader.intake import Refused, Unpacked, Upload
from hoarding.grader.intake.roots import content_hash
from hoarding.grader.patches.patch import Patch, PatchSkipped
from hoarding.grader.policy.applied import AppliedPolicy
from hoarding.grader.program import MachineFault
from hoarding.grader.similarity.class_code import ClassCode
from hoarding.reports.document import AppliedPatch, Notice, Submission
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


@dataclass(frozen=True)
class _Versions:
    """A project as it was handed in and, if it has a patch that fits, with that. `skipped` says why one does not."""

    own: _Examined
    patched: _Examined | None = None
    diff: str = ""
    skipped: str = ""


@dataclass(frozen=True)
class Marker:
    """A marker takes each upload to its result, with that student's own patch and waivers."""

    rubric: Rubric
    applied: AppliedPolicy
    patches: Mapping[str, Patch]
    examiner: Examiner
    cache: OutcomeCache
    code: ClassCode
    listings: Listings

    def mark_all(self, uploads: Sequence[Upload], workdir: Path) -> Iterator[MarkedUpload]:
        """In the order in which they finish."""

        def examine(upload: Upload) -> tuple[Upload, _Versions | Exception]:
            try:
                with TemporaryDirectory(dir=workdir, ignore_cleanup_errors=True) as folder:
                    return upload, self._versions(upload.unpack(Path(folder)), self.patches.get(upload.id))
            except Exception as error:
                return upload, error

        for upload, versions in in_parallel(examine, uploads, self.examiner.width):
            # Ctrl-C reaches this thread alone, so what a build or run made of being interrupted is never stored.
            for examined in (versions.own, versions.patched) if isinstance(versions, _Versions) else ():
                if examined and examined.is_new:
                    self.cache.put(examined.project.hash, examined.outcome)
            yield self._mark(upload, versions)

    def _versions(self, project: Unpacked, patch: Patch | None) -> _Versions:
        own = self._examine(project)
        self.code.keep(project)
        if patch is None:
            return _Versions(own)
        try:
            diff = patch.apply(project.root)
        except PatchSkipped as reason:
            return _Versions(own, skipped=str(reason))
        return _Versions(own, self._examine(replace(project, hash=content_hash(project.root))), diff)

    def _examine(self, project: Unpacked) -> _Examined:
        known = self.cache.get(project.hash)
        outcome, executable = known or self.examiner.examine(project.root), self.rubric.assignment.executable
        rules = self.rubric.source_rules
        reviewed = with_source_findings(outcome, project, executable, rules, use_cache=self.code.reuses)
        self.listings.keep(project)
        return _Examined(project, outcome, reviewed, is_new=not known)

    def _mark(self, upload: Upload, versions: _Versions | Exception) -> MarkedUpload:
        if isinstance(versions, Refused):
            record = self.rubric.ungraded(upload.id, "refused", [str(versions), *upload.notes])
            return MarkedUpload(upload, record, [])
        if isinstance(versions, Exception):
            return faulted(upload, versions, self.rubric)
        try:
            record, doubt = self._better(upload, versions)
        except Exception as error:
            return faulted(upload, error, self.rubric)
        return MarkedUpload(upload, record, [Notice(subject=upload.id, text=visible(doubt))] if doubt else [])

    def _better(self, upload: Upload, versions: _Versions) -> tuple[Submission, str]:
        """The result with the patch if that gains more than it costs. Otherwise, with the reason for leaving it out."""
        rubric, project = self.rubric.waiving(self.applied.marks_of(upload.id).waived), versions.own.project
        notes = [*upload.notes, *project.notes]
        own = rubric.graded(upload.id, project.hash, notes, versions.own.reviewed)
        if versions.patched is None:
            return own, versions.skipped
        patched = rubric.graded(upload.id, project.hash, notes, versions.patched.reviewed)
        price = rubric.policy and rubric.policy.patch_cost
        cost = to_hundredths(price.out_of(rubric.scheme.points)) if price else Fraction(0)
        if exact(patched["score"]) - cost <= exact(own["score"]):
            errors = patched["build"]["errors"].partition("\n")[0] if patched["build"]["status"] == "failed" else ""
            return own, (
                f"The patch {self.patches[upload.id].name} was left out: the program earns {patched['score']:g} with "
                f"it and {own['score']:g} without, and it costs {float(cost):g}. Improve it, or remove it."
                + (f" With it, the build stops at:\n{errors}" if errors else "")
            )
        patched["patch"] = AppliedPatch(diff=versions.diff, hash=versions.patched.project.hash)
        note = f"The staff changed your program to grade it. As you handed it in, it earns {own['score']:g}."
        patched["notes"] = [f"{note} The change is at the end of your page.", *patched["notes"]]
        deduct(patched, "patch", "The staff's change to your program", cost)
        return patched, ""


def faulted(upload: Upload, error: Exception, rubric: Rubric) -> MarkedUpload:
    """A blank result, unless the error would strike everyone. Its text is a notice, as it may quote a hidden game."""
    no_room = isinstance(error, OSError) and error.errno in _NO_ROOM
    if no_room or isinstance(error, Stopped) or os.environ.get("HOARDING_DEBUG"):
        raise error
    record = rubric.ungraded(upload.id, "grader_fault", ["The grader failed, through no fault of this submission."])
    cause = "of this machine. " if isinstance(error, MachineFault) else f"in the grader: {type(error).__name__}: "
    text = f"Not graded, after a fault {cause}{str(error)[:600]}"
    return MarkedUpload(upload, record, [Notice(subject=upload.id, text=visible(text))])
