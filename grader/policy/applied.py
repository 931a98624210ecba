"""A policy applied to one class."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from fractions import Fraction
from pathlib import Path
from typing import Literal, TypeVar

from hoarding.grader.assignment import Scheme
from hoarding.grader.intake import Upload
from hoarding.grader.intake.names import composed
from hoarding.grader.policy.lateness import days_late, in_points, instant, own_deadline
from hoarding.grader.policy.model import Adjustment, Extension, Penalty, Policy
from hoarding.grader.policy.roster import enrol
from hoarding.grader.policy.times import TimeRow, is_worksheet, read_times
from hoarding.reports.document import Deduction, Notice, Student, Submission
from hoarding.reports.lms.people import Directory, display_name

_Entry = TypeVar("_Entry", Extension, Adjustment)


class AppliedPolicy:
    """An applied policy knows whose each extension, adjustment and time is: `Mina Okoro` is the upload `okoromina`.

    `notices` are about the class as a whole; `missing` are those on the roster who handed in nothing.
    """

    def __init__(
        self, policy: Policy, uploads: Sequence[Upload], *, roster: Path | None = None, times: Path | None = None
    ) -> None:
        """Give all of the class's uploads, also to regrade one. The paths replace the policy's own."""
        roster, times = roster or policy.roster, times or policy.times
        enrolment = enrol(uploads, roster)
        self.notices = enrolment.notices
        self.missing = enrolment.missing
        self._policy = policy
        self._students = enrolment.students
        everyone = self._students | {absent.id: absent.students for absent in self.missing}
        self._ids = everyone.keys()
        # Each is known by the submission's id as well, as a folder's name may be nothing like its owner's.
        self._owners = [id for id, students in everyone.items() for _ in range(len(students) + 1)]
        self._directory = Directory(
            [person for id, students in everyone.items() for person in (*students, _alias(id, students))]
        )
        self._extensions = self._assign(policy.extensions, "extension")
        self._adjustments = self._assign(policy.adjustments, "adjustment")
        if times is None and policy.deadline and roster and is_worksheet(roster):
            times = roster
        self._times = self._assign_times(times) if times else {}
        self._survey(uploads)

    def settle(self, marked: Submission, upload: Upload, scheme: Scheme) -> tuple[Submission, list[Notice]]:
        """A copy with its students, time, days late, deductions and final score. For any status of an upload."""
        settled, submitted_at = marked.copy(), self._time(upload)
        settled["students"] = self._students.get(upload.id, upload.students)
        settled["submitted_at"] = submitted_at.isoformat() if submitted_at else None
        settled["days_late"], doubts = self._lateness(upload)
        settled["deductions"] = list(marked["deductions"])
        if settled["score"] is not None:
            self._charge_lateness(settled, scheme)
            for adjustment in self._adjustments.get(upload.id, ()):
                change = adjustment.points - (_exact(settled["score"]) if adjustment.replaces else 0)
                _deduct(settled, "adjustment", adjustment.comment, -change)
        elif upload.id in self._adjustments:
            doubts.append("There is no score to adjust, so the policy's adjustment was not applied.")
        return settled, [Notice(subject=upload.id, text=text) for text in doubts]

    def _time(self, upload: Upload) -> datetime | None:
        moment = upload.submitted_at
        if moment is None and upload.id in self._times:
            moment = self._times[upload.id].submitted_at
        return moment.replace(tzinfo=self._policy.zone) if moment and not moment.tzinfo else moment

    def _lateness(self, upload: Upload) -> tuple[int, list[str]]:
        policy, submitted_at = self._policy, self._time(upload)
        extensions = list(self._extensions.get(upload.id, ()))
        if any(extension.until is None for extension in extensions):
            return 0, []
        deadline = policy.deadline or upload.due_at
        if submitted_at is None or deadline is None:
            lack = "deadline" if submitted_at else "time"
            remedy = "Put a `deadline` in the policy." if submitted_at else "Give a table of times with --times."
            doubt = f"Marked LATE, but there is no {lack}, so nothing was taken off. {remedy}"
            return 0, [doubt] if upload.late_flag else []
        timed = self._times.get(upload.id)
        for granted in (upload.due_at, timed.extended_to if timed else None):
            if granted:
                extensions.append(Extension(upload.id, instant(granted, policy.zone), 0))
        due = own_deadline(deadline, extensions)
        return days_late(submitted_at, due, policy.grace or timedelta(), policy.zone) if due else 0, []

    def _charge_lateness(self, settled: Submission, scheme: Scheme) -> None:
        days, score, out_of = settled["days_late"], _exact(settled["score"]), _exact(settled["max_score"])
        per_day = self._policy.per_day or Penalty(scheme.late_per_day)
        cost = days * in_points(per_day, score, out_of)
        if self._policy.max_penalty:
            cost = min(cost, in_points(self._policy.max_penalty, score, out_of))
        if cost:
            _deduct(settled, "late", f"{days} day{'s' * (days > 1)} late", Fraction(int(cost * 100), 100))

    def named(self, who: str) -> list[str]:
        """The ids that fit a name, a login, an address or a number."""
        return self._whose(Student(name=composed(who), keys={}))

    def _whose(self, person: Student) -> list[str]:
        if person["name"] in self._ids and not person["keys"]:
            return [person["name"]]
        return sorted({self._owners[place] for place in self._directory.find(person)})

    def _assign(self, entries: Sequence[_Entry], what: str) -> dict[str, list[_Entry]]:
        assigned = defaultdict(list)
        for entry in entries:
            ids = self.named(entry.who)
            if len(ids) != 1:
                problem = f"fits {' and '.join(ids)}" if ids else "matches nobody"
                remedy = "Name the student by their id in the results."
            elif ids[0] not in self._students and isinstance(entry, Adjustment):
                problem, remedy = "is for someone who handed in nothing", "Enter their score by hand."
            else:
                assigned[ids[0]].append(entry)
                continue
            place = f"{Path(self._policy.file).name}, line {entry.line}"
            self._tell(entry.who, f"The {what} in {place} {problem}, so it was not applied. {remedy}")
        return dict(assigned)

    def _assign_times(self, path: Path) -> dict[str, TimeRow]:
        """Of several rows for one student or team, the latest."""
        zone, times = self._policy.zone, {}
        for row in sorted(read_times(path, self._policy.date_order), key=lambda row: instant(row.submitted_at, zone)):
            team = row.student["keys"].get("group", "")
            ids = [team] if team in self._students else self._whose(row.student)
            if len(ids) == 1 and ids[0] in self._students:
                times[ids[0]] = row
            else:
                problem = f"fits {' and '.join(ids)}" if len(ids) > 1 else "matches no submission"
                self._tell(display_name(row.student), f"The time in {path.name}, line {row.line} {problem}.")
        return times

    def _survey(self, uploads: Sequence[Upload]) -> None:
        """Say so where the policy speaks of lateness, and it can't be measured."""
        policy = self._policy
        untimed = [upload.id for upload in uploads if not self._time(upload) and not upload.late_flag]
        if policy.deadline and untimed:
            names = ", ".join(untimed[:10]) + (f" and {len(untimed) - 10} more" if len(untimed) > 10 else "")
            self._tell("Lateness", f"These have no time of their own, and were taken to be on time: {names}.")
        if (policy.per_day or policy.extensions) and not policy.deadline and not any(each.due_at for each in uploads):
            self._tell("Lateness", "The policy has no `deadline`, so nobody was charged for being late.")

    def _tell(self, subject: str, text: str) -> None:
        self.notices.append(Notice(subject=subject, text=text))


def _alias(id: str, students: Sequence[Student]) -> Student:
    return Student(name=id, keys=students[0]["keys"] if students else {})


def _exact(points: float | None) -> Fraction:
    return Fraction(str(points))


def _deduct(submission: Submission, kind: Literal["late", "adjustment"], reason: str, points: Fraction) -> None:
    """No more than there is, so that the deductions still add up."""
    score = _exact(submission["score"])
    points = min(points, score)
    submission["deductions"].append(Deduction(kind=kind, finding=None, reason=reason, points=float(points), basis=""))
    submission["score"] = float(score - points)
