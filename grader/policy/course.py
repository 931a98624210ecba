"""A policy applied to one class."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.assignment import Scheme
from grader.intake import Upload
from grader.policy.model import Policy
from reports.document import Notice, Student, Submission


@dataclass(frozen=True)
class Absent:
    """Someone on the roster who handed in nothing. The id is like no upload's."""

    id: str
    students: list[Student]


class Course:
    def __init__(self, policy: Policy, uploads: Sequence[Upload], roster: Path | None, times: Path | None) -> None:
        self.notices: list[Notice] = []
        self.missing: list[Absent] = []

    def settle(self, marked: Submission, upload: Upload, scheme: Scheme) -> tuple[Submission, list[Notice]]:
        """A copy with its students, time, days late, deductions and final score. For any status of an upload."""
        settled = marked.copy()
        settled["students"] = upload.students
        settled["submitted_at"] = upload.submitted_at.isoformat() if upload.submitted_at else None
        return settled, []
