"""The days that a student may be late for free, over a whole term."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from hoarding.errors import InputError
from hoarding.grader.policy.model import SlipDays
from hoarding.reports.document import Student, Submission
from hoarding.reports.labels import count
from hoarding.reports.lms.people import Directory, display_name
from hoarding.reports.lms.slip_sheet import read_balances


class SlipAccounts:
    """What everyone had before this assignment. Nothing is stored, so a regrade spends no day twice."""

    def __init__(self, slip_days: SlipDays) -> None:
        self._slip_days = slip_days
        self._balances = read_balances(slip_days.sheet) if slip_days.sheet else []
        self._directory = Directory([balance.student for balance in self._balances])

    def left(self, student: Student) -> int | None:
        """None if the sheet doesn't say. Of several rows for one student, none is trusted over another."""
        found = {self._balances[place].left for place in self._directory.find(student)}
        return found.pop() if len(found) == 1 else self._slip_days.each

    def unspent(self, students: Sequence[Student]) -> list[Student]:
        return [{**student, "slip_days_left": self.left(student)} for student in students]

    def others(self, students: Sequence[Student]) -> list[Student]:
        """Those on the sheet who are none of these."""
        found = {place for student in students for place in self._directory.find(student)}
        return [balance.student for place, balance in enumerate(self._balances) if place not in found]

    def refuse_own_sheet(self, students: Mapping[str, Sequence[Student]], times: Mapping[str, datetime]) -> None:
        """A sheet that has these very times of handing in has already paid for them."""
        written = [
            self._balances[place].handed_in == time.isoformat()
            for id, time in times.items()
            for student in students[id]
            for place in self._directory.find(student)
        ]
        if sum(written) * 2 > len(written):
            raise InputError(
                "This sheet was written for this same assignment, so its slip days would be spent twice.",
                file=self._slip_days.sheet,
                remedy="Give `slip_days` the last assignment's sheet, or a number for the first assignment.",
            )

    def spend(self, settled: Submission) -> list[str]:
        """Each member of a team pays for each day, as far as all of them can. Gives doubts."""
        settled["students"] = students = self.unspent(settled["students"])
        late, balances = settled["days_late"], [self.left(student) for student in students]
        if not late or settled["score"] is None:
            return []
        known = [left for left in balances if left is not None]
        if len(known) < len(students):
            settled["days_late"] = 0
            who = display_name(students[balances.index(None)])
            return [
                f"It is {count(late, 'day')} late, but the slip days of {who} are not known. Nothing was taken off."
            ]
        if spent := min([late, *known]):
            settled["days_late"] -= spent
            for student, left in zip(students, known, strict=True):
                student["slip_days_left"] = left - spent
            note = f"This came {count(late, 'day')} after the deadline, and used {count(spent, 'slip day')}"
            note += " from each member." if len(students) > 1 else f". That leaves {known[0] - spent}."
            settled["notes"] = [*settled["notes"], note]
        return []
