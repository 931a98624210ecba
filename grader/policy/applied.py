"""A policy applied to one class."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from fractions import Fraction
from itertools import chain
from pathlib import Path
from typing import TypeVar

from hoarding.grader.assignment import Scheme
from hoarding.grader.deductions import deduct, exact
from hoarding.grader.hand_marks.sheets import Mark, read_marks
from hoarding.grader.hand_marks.student_marks import StudentMarks
from hoarding.grader.intake import Upload
from hoarding.grader.intake.names import composed
from hoarding.grader.policy.lateness import TimeRow, days_late, in_points, instant, own_deadline
from hoarding.grader.policy.model import Adjustment, Extension, Penalty, Policy
from hoarding.grader.policy.roster import Absent, as_absent, enrol, listed
from hoarding.grader.policy.slip_days import SlipAccounts
from hoarding.grader.policy.times import is_worksheet, read_times
from hoarding.reports.document import Notice, Student, Submission
from hoarding.reports.handback import FEEDBACK_NAME
from hoarding.reports.lms.people import Directory, display_name

_Entry = TypeVar("_Entry", Extension, Adjustment)
_STALE = "The time is that of other files than those in the download. Save both from Canvas again."
_CHARGED_TWICE = (
    "These scores already count lateness, and Canvas applies its own late policy to the scores that you import. "
    "Turn that off in the gradebook's settings, or late work is charged twice."
)


class AppliedPolicy:
    """An applied policy knows whose each extension, adjustment and time is: `Mina Okoro` is the upload `okoromina`.

    `notices` are about the class as a whole; `missing` are those on the roster who handed in nothing. `parts` has what
    each hand-marked part is worth.
    """

    def __init__(
        self,
        policy: Policy,
        uploads: Sequence[Upload],
        *,
        roster: Path | None = None,
        times: Path | None = None,
        gradebook: Path | None = None,
    ) -> None:
        """Give all of the class's uploads, also to regrade one. The paths replace the policy's own."""
        roster, times = roster or policy.roster, times or policy.times
        class_lists = [path for path in (roster, gradebook) if path]
        enrolment = enrol(uploads, roster, gradebook)
        self.notices = enrolment.notices
        self.missing = enrolment.missing
        self._policy = policy
        self._students = enrolment.students
        self._slip = SlipAccounts(policy.slip_days) if policy.slip_days else None
        if self._slip:
            self._carry_over(self._slip, uploads, has_roster=bool(class_lists))
        everyone = self._students | {absent.id: absent.students for absent in self.missing}
        self._ids = everyone.keys()
        # Each is known by the submission's id as well, as a folder's name may be nothing like its owner's.
        self._owners = [id for id, students in everyone.items() for _ in range(len(students) + 1)]
        self._directory = Directory(
            [person for id, students in everyone.items() for person in (*students, _alias(id, students))]
        )
        self._extensions = self._assign(policy.extensions, "extension")
        self._adjustments = self._assign(policy.adjustments, "adjustment")
        sheets = read_marks(policy.marks)
        self.parts = sheets.parts
        marks = self._assign_marks(sheets.marks)
        self._marks = {id: StudentMarks(own, sheets.parts) for id, own in marks.items()}
        self._no_marks = StudentMarks([], sheets.parts)
        if times is None and policy.deadline:
            times = next(filter(is_worksheet, class_lists), None)
        self._times = self._assign_times(read_times(times, policy.date_order), uploads) if times else {}
        self._for_a_time = (
            f"{times.name} has none for them. Check that it is whole: Canvas gives 100 students on each page."
            if times
            else "Give a table of times with --times."
        )
        self._survey(uploads)
        if self._slip:
            self._slip.refuse_own_sheet(self._students, {each.id: at for each in uploads if (at := self._time(each))})

    def settle(self, marked: Submission, upload: Upload, scheme: Scheme) -> tuple[Submission, list[Notice]]:
        """A copy with its students, time, days late, deductions and final score. For any status of an upload."""
        settled, submitted_at = marked.copy(), self._time(upload)
        settled["students"] = self._students.get(upload.id, upload.students)
        settled["submitted_at"] = submitted_at.isoformat() if submitted_at else None
        settled["days_late"], doubts = self._lateness(upload)
        settled["deductions"] = list(marked["deductions"])
        doubts += self.marks_of(upload.id).before_lateness(settled)
        if self._slip:
            doubts += self._slip.spend(settled)
        if upload.feedback_name:
            settled["extra"] = marked["extra"] | {FEEDBACK_NAME: upload.feedback_name}
        if settled["score"] is not None:
            self._charge_lateness(settled, scheme)
            for adjustment in self._adjustments.get(upload.id, ()):
                change = adjustment.points - (exact(settled["score"]) if adjustment.replaces else 0)
                deduct(settled, "adjustment", adjustment.comment, -change)
        elif upload.id in self._adjustments:
            doubts.append("There is no score to adjust, so the policy's adjustment was not applied.")
        doubts += self.marks_of(upload.id).after_lateness(settled)
        return settled, [Notice(subject=upload.id, text=text) for text in doubts]

    def settle_absent(self, blank: Submission, absent: Absent) -> tuple[Submission, list[Notice]]:
        """Only marks by hand can give them a score."""
        settled, marks = blank.copy(), self.marks_of(absent.id)
        settled["students"] = absent.students
        doubts = marks.before_lateness(settled)
        doubts += marks.after_lateness(settled)
        return settled, [Notice(subject=absent.id, text=text) for text in doubts]

    def marks_of(self, id: str) -> StudentMarks:
        return self._marks.get(id, self._no_marks)

    def terms_of(self, id: str) -> str:
        """What the policy and its sheets say of one submission, as text that is equal wherever the entries stand."""
        policy, slip = self._policy, self._slip
        terms = [
            (policy.deadline, policy.grace, policy.per_day, policy.max_penalty),
            [slip.left(student) for student in self._students.get(id, ())] if slip else [],
            [extension.until for extension in self._extensions.get(id, ())],
            [(each.points, each.replaces, each.comment) for each in self._adjustments.get(id, ())],
            self.marks_of(id).contents,
        ]
        return repr(terms)

    def _carry_over(self, slip: SlipAccounts, uploads: Sequence[Upload], *, has_roster: bool) -> None:
        """Those who handed in nothing keep their slip days. Without a roster, the sheet says who they are."""
        students = [*chain(*self._students.values()), *(each for absent in self.missing for each in absent.students)]
        others = slip.others(students)
        if not has_roster:
            self.missing = as_absent(others, uploads)
        elif others:
            self._tell("Slip days", f"These are not on the roster, and leave the sheet: {_names(others)}.")
        self.missing = [Absent(absent.id, slip.unspent(absent.students)) for absent in self.missing]
        if unknown := [student for student in students if slip.left(student) is None]:
            self._tell("Slip days", f"The sheet gives no one number for these. Give each a row: {_names(unknown)}.")

    def _time(self, upload: Upload) -> datetime | None:
        """Of several rows for one student or team, the latest."""
        zone = self._policy.zone
        times = (row.submitted_at for row in self._times.get(upload.id, ()) if row.submitted_at)
        moment = upload.submitted_at or max(times, key=lambda time: instant(time, zone), default=None)
        if moment and zone and moment.utcoffset() == timedelta() and not upload.submitted_at:
            return moment.astimezone(zone)  # Canvas gives UTC, and students know the deadline by the course's clock
        return moment.replace(tzinfo=zone) if moment and not moment.tzinfo else moment

    def _lateness(self, upload: Upload) -> tuple[int, list[str]]:
        policy, submitted_at, rows = self._policy, self._time(upload), self._times.get(upload.id, ())
        granted = filter(None, (upload.due_at, *(due for row in rows for due in row.due)))
        extensions = [*self._extensions.get(upload.id, ())]
        extensions += [Extension(upload.id, instant(due, policy.zone), 0) for due in granted]
        if any(extension.until is None for extension in extensions) or any(row.is_excused for row in rows):
            return 0, []
        deadline = policy.deadline or upload.due_at
        due = deadline and own_deadline(deadline, extensions)
        days = days_late(submitted_at, due, policy.grace or timedelta(), policy.zone) if submitted_at and due else 0
        # A due date that can't be read is no matter to one who is on time without it.
        unread = [row for row in rows if row.problem and (days if row.submitted_at else not upload.submitted_at)]
        if deadline and unread:
            return 0, [f"Nothing was taken off for lateness. {unread[0].place}: {unread[0].problem}"]
        if upload.late_flag and not (submitted_at and deadline):
            lack = "deadline" if submitted_at else "time"
            remedy = "Put a `deadline` in the policy." if submitted_at else self._for_a_time
            return 0, [f"Marked LATE, but there is no {lack}, so nothing was taken off. {remedy}"]
        return days, []

    def _charge_lateness(self, settled: Submission, scheme: Scheme) -> None:
        days, score, out_of = settled["days_late"], exact(settled["score"]), exact(settled["max_score"])
        per_day = self._policy.per_day or Penalty(scheme.late_per_day)
        cost = days * in_points(per_day, score, out_of)
        if self._policy.max_penalty:
            cost = min(cost, in_points(self._policy.max_penalty, score, out_of))
        if cost:
            deduct(settled, "late", f"{days} day{'s' * (days > 1)} late", Fraction(int(cost * 100), 100))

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
                problem, remedy = "is for someone who handed in nothing", "Give them a Score in a sheet of marks."
            else:
                assigned[ids[0]].append(entry)
                continue
            place = f"{Path(self._policy.file).name}, line {entry.line}"
            self._tell(entry.who, f"The {what} in {place} {problem}, so it was not applied. {remedy}")
        return dict(assigned)

    def _assign_marks(self, marks: Sequence[Mark]) -> dict[str, list[Mark]]:
        by_name, assigned = {who: self.named(who) for who in {mark.who for mark in marks}}, defaultdict(list)
        for mark in marks:
            if len(ids := by_name[mark.who]) == 1:
                assigned[ids[0]].append(mark)
                continue
            problem = f"fits {' and '.join(ids)}" if ids else "matches nobody"
            remedy = "Name the student by their id in the results. One who handed in nothing must be on the roster."
            self._tell(mark.who, f"The mark in {mark.place} {problem}, so it was not applied. {remedy}")
        return assigned

    def _assign_times(self, rows: Sequence[TimeRow], uploads: Sequence[Upload]) -> dict[str, list[TimeRow]]:
        by_attachment = {upload.attachment: upload.id for upload in uploads if upload.attachment}
        with_attachment, times = set(by_attachment.values()), defaultdict(list)
        for row in rows:
            team = row.student["keys"].get("group", "")
            by_file = sorted({by_attachment[each] for each in row.attachments if each in by_attachment})
            ids = by_file or ([team] if team in self._students else self._whose(row.student))
            if len(ids) == 1 and ids[0] in self._students:
                is_stale = row.attachments and not by_file and ids[0] in with_attachment
                times[ids[0]].append(replace(row, submitted_at=None, problem=_STALE) if is_stale else row)
            elif row.submitted_at or row.problem:
                problem = f"fits {' and '.join(ids)}" if len(ids) > 1 else "matches no submission"
                self._tell(display_name(row.student), f"The time in {row.place} {problem}.")
        self._compare_deadlines(rows)
        return dict(times)

    def _compare_deadlines(self, rows: Sequence[TimeRow]) -> None:
        """The LMS's date for most of the class should be the policy's."""
        deadline, zone = self._policy.deadline, self._policy.zone
        for due, count in Counter(instant(row.due[0], zone) for row in rows if row.due).most_common(1):
            if deadline and count > max(2, len(rows) / 2) and abs(due - deadline) > timedelta(minutes=1):
                self._tell(
                    "Lateness",
                    f"In the LMS most students are due at {due.astimezone(zone):%Y-%m-%d %H:%M}, which is not the "
                    "policy's `deadline`. The later of the two was used. Check both, and the `timezone`.",
                )

    def _survey(self, uploads: Sequence[Upload]) -> None:
        """Say so where the policy speaks of lateness, and it can't be measured or may be charged twice."""
        policy = self._policy
        unread = {id for id, rows in self._times.items() if any(row.problem for row in rows)}
        untimed = [each.id for each in uploads if not (self._time(each) or each.late_flag or each.id in unread)]
        if policy.deadline and untimed:
            self._tell("Lateness", f"These have no time of their own, and were taken to be on time: {listed(untimed)}.")
        if policy.deadline and any(each.late_flag and self._time(each) for each in uploads):
            self._tell("Lateness", _CHARGED_TWICE)
        if (
            (policy.per_day or policy.extensions or policy.slip_days)
            and not policy.deadline
            and not any(each.due_at for each in uploads)
        ):
            self._tell("Lateness", "The policy has no `deadline`, so nobody was charged for being late.")

    def _tell(self, subject: str, text: str) -> None:
        self.notices.append(Notice(subject=subject, text=text))


def _names(students: Sequence[Student]) -> str:
    return listed([display_name(student) for student in students])


def _alias(id: str, students: Sequence[Student]) -> Student:
    return Student(name=id, keys=students[0]["keys"] if students else {})
