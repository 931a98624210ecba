"""Grades one submission as Gradescope lays it out. What this prints, only the staff see."""

import json
import sys
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from hoarding.grader.grading.examiner import LocalExaminer
from hoarding.grader.grading.submission import examine_upload, results_of
from hoarding.grader.intake import Refused, Upload, single
from hoarding.grader.integrations.gradescope.bundle import RUBRIC, read_rubric
from hoarding.grader.policy import Policy
from hoarding.grader.policy.applied import AppliedPolicy
from hoarding.grader.program import MachineFault
from hoarding.grader.sandbox import open_sandbox
from hoarding.reports.document import Student
from hoarding.reports.gradescope import results_json
from hoarding.reports.io import write_atomic
from hoarding.reports.terminal import summary
from hoarding.reports.text import visible

_KEYS = {"email": "email", "sid": "sis_id"}
_JOBS = 1  # By default a job has half a core and 768 MB, however many cores the host shows.


def main(root: Path) -> None:
    rubric = read_rubric(root / "source" / RUBRIC)
    upload = _with_metadata(single(root / "submission"), root / "submission_metadata.json")
    with open_sandbox(_JOBS, rubric.time_limit) as sandbox:
        if not sandbox.guards["not_root"]:
            raise MachineFault(f"No sandbox starts here, and a submission is never run as root.\n{sandbox.advice}")
        if not sandbox.contained:
            print(sandbox.advice)
        sandbox.hide(root)
        examiner = LocalExaminer(rubric.assignment, sandbox)
        try:
            results = results_of(examine_upload(upload, examiner, use_cache=False, rules=rubric.source_rules), rubric)
        except Refused as refusal:
            results = rubric.results("", examiner.guards, [rubric.ungraded(upload.id, "refused", [str(refusal)])])
    applied = AppliedPolicy(rubric.policy or Policy(), [upload])
    record, notices = applied.settle(results["submissions"][0], upload, rubric.scheme)
    write_atomic(root / "results" / "results.json", json.dumps(results_json(results, record), indent=1))
    print(summary(results, record, colour=False))
    for notice in notices:
        print(visible(f"{notice['subject']}: {notice['text']}"))
    print("Guards in force:", ", ".join(name for name, on in examiner.guards.items() if on) or "none")


def _with_metadata(upload: Upload, path: Path) -> Upload:
    """A student's own dates come first, as an extension shows there. A group has the latest of its members'."""
    if not path.exists():
        return upload
    metadata = json.loads(path.read_bytes())
    users = metadata.get("users") or []
    students = [_student(user) for user in users] or upload.students
    own_dates = filter(None, map(_due, users))
    return replace(
        upload,
        id=students[0]["name"],
        students=students,
        submitted_at=_moment(metadata.get("created_at")),
        due_at=max(own_dates, default=_due(metadata)),
    )


def _student(user: dict[str, Any]) -> Student:
    keys = {ours: visible(str(user[theirs])) for theirs, ours in _KEYS.items() if user.get(theirs)}
    return Student(name=visible(str(user.get("name") or user.get("email") or "student")), keys=keys)


def _due(holder: dict[str, Any]) -> datetime | None:
    return _moment((holder.get("assignment") or {}).get("due_date"))


def _moment(text: str | None) -> datetime | None:
    return datetime.fromisoformat(text.replace("Z", "+00:00")) if text else None


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]))
    except MachineFault as fault:
        sys.exit(visible(f"No grade was given. {fault}"))
