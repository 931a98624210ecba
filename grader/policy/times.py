"""Reads when each student handed in, from a Moodle worksheet or any table of times."""

import re
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from hoarding.grader.policy.dates import infer_order, parse_moment
from hoarding.reports.document import Student
from hoarding.reports.lms.sheet import read_sheet
from hoarding.reports.lms.table import Table, TableRow

_HEADINGS = (
    "Last modified (submission)", "Submitted at", "Submission time", "Submitted", "Submitted on", "Date submitted",
    "Time submitted", "Submission date", "Handed in", "Received", "Timestamp", "Date and time", "Datetime", "Date",
    "Time", "When", "Zuletzt geändert (Abgabe)", "Dernière modification (travail remis)",
    "Última modificación (entrega)",
)  # fmt: skip
_CLOCK = re.compile(r"\d:\d\d")
_NOTHING = ("", "-", "--", "–", "n/a", "na", "none", "no submission", "missing")


@dataclass(frozen=True)
class TimeRow:
    """One row. `extended_to` is an extension that was granted in Moodle."""

    student: Student
    line: int
    submitted_at: datetime
    extended_to: datetime | None


def is_worksheet(path: Path) -> bool:
    """Whether this roster is a Moodle worksheet, which has the times as well."""
    sheet = read_sheet(path)
    return sheet.platform == "moodle" and sheet.table.column(*_HEADINGS) is not None


def read_times(path: Path, order: str | None) -> list[TimeRow]:
    sheet = read_sheet(path)
    table = sheet.table
    column = _time_column(table)
    clock = table.column("Time") if column == table.column("Date") else None
    texts = [(row, person, f"{row[column]} {row[clock]}".strip()) for row, person in sheet.people]
    order = order or infer_order(text for _, _, text in texts)
    status = table.column("Status")
    found = []
    for row, person, text in texts:
        if text.lower() not in _NOTHING:
            extension = re.search(r"Extension granted until: (.*?)(?: - |$)", row[status])
            until = _moment(table, row, extension[1], order, is_deadline=True) if extension else None
            found.append(TimeRow(person, row.line, _moment(table, row, text, order), until))
    return found


def _time_column(table: Table) -> int:
    """By its heading; else the only one that holds times of day."""
    timed = {column for row in table.rows for column, cell in enumerate(row.cells()) if _CLOCK.search(cell)}
    column = table.column(*_HEADINGS)
    if column is not None and (column in timed or not timed or column == table.column("Date")):
        return column
    if len(timed) != 1:
        raise table.error(
            "It is not clear which columns hold the student and the time. Head them `Student` and `Submitted at`.",
            table.header,
        )
    return timed.pop()


def _moment(table: Table, row: TableRow, text: str, order: str | None, *, is_deadline: bool = False) -> datetime:
    try:
        return parse_moment(text, order, is_deadline=is_deadline)
    except ValueError as error:
        raise table.error(str(error), row) from None
