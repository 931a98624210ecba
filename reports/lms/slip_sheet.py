"""`slip-days.csv`: what each student has left, which one assignment writes and the next one reads."""

import csv
import io
from dataclasses import dataclass
from pathlib import Path

from hoarding.reports.document import Results, Student
from hoarding.reports.lms.sheet import read_sheet
from hoarding.reports.lms.table import parse_score
from hoarding.reports.spreadsheet import safe_cell

_LEFT, _HANDED_IN = "Slip days left", "Handed in"
# Moodle's number is left out, as each assignment gives new ones.
_KEYS = {"username": "Username", "email": "Email", "sis_id": "Student number", "canvas_id": "Canvas ID", "id": "ID"}


@dataclass(frozen=True)
class Balance:
    """`left` is None for a blank cell. `handed_in` is the time of the upload after which it was written."""

    student: Student
    left: int | None
    handed_in: str


def slip_sheet(results: Results) -> bytes | None:
    """None unless someone's slip days are known."""
    entries = [(student, each["submitted_at"]) for each in results["submissions"] for student in each["students"]]
    if all(student.get("slip_days_left") is None for student, _ in entries):
        return None
    kinds = [kind for kind in _KEYS if any(kind in student["keys"] for student, _ in entries)]
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(["Name", *(_KEYS[kind] for kind in kinds), _LEFT, _HANDED_IN])
    for student, time in entries:
        known_by = [student["name"], *(student["keys"].get(kind, "") for kind in kinds)]
        writer.writerow([*map(safe_cell, known_by), student.get("slip_days_left"), time])
    return file.getvalue().encode("utf-8-sig")


def read_balances(path: Path) -> list[Balance]:
    sheet = read_sheet(path)
    table = sheet.table
    column, time = table.column(_LEFT, "Slip days", "Left"), table.column(_HANDED_IN)
    if column is None or not sheet.people:
        problem = f"This is no sheet of slip days. It needs rows under the headings `Name` and `{_LEFT}`."
        raise table.error(problem, table.header)
    balances = []
    for row, person in sheet.people:
        left = parse_score(row[column])
        if row[column] and (left is None or left.denominator > 1):
            raise table.error(f"{row[column]!r} is not a number of slip days. Write a whole number, 0 or more.", row)
        balances.append(Balance(person, None if left is None else int(left), row[time]))
    return balances
