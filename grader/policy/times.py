"""Reads when each student handed in, from a Moodle worksheet, Canvas's list of submissions or any table of times."""

import re
from datetime import datetime
from pathlib import Path

from hoarding.grader.policy.canvas_times import read_canvas_times
from hoarding.grader.policy.dates import infer_order, parse_moment, plain_text
from hoarding.grader.policy.lateness import TimeRow
from hoarding.reports.lms.sheet import Sheet, read_sheet
from hoarding.reports.lms.table import Table, TableRow

_HEADINGS = (
    "Last modified (submission)", "Submitted at", "Submission time", "Submitted", "Submitted on", "Date submitted",
    "Time submitted", "Submission date", "Handed in", "Received", "Timestamp", "Date and time", "Datetime", "Date",
    "Time", "When", "Zuletzt geändert (Abgabe)", "Dernière modification (travail remis)",
    "Última modificación (entrega)",
)  # fmt: skip
_CLOCK = re.compile(r"\d:\d\d")
_NOTHING = ("", "-", "--", "–", "n/a", "na", "none", "no submission", "missing")
_LAST_YEAR = 2200  # a later one is of another calendar, such as Thailand's


def is_worksheet(path: Path) -> bool:
    """Whether this roster is a Moodle worksheet, which has the times as well."""
    sheet = read_sheet(path)
    return sheet.worksheet is not None and _known_column(sheet) is not None


def read_times(path: Path, order: str | None) -> list[TimeRow]:
    """A cell that can't be read is no error: its row says what is wrong."""
    if (submissions := read_canvas_times(path)) is not None:
        return submissions
    sheet = read_sheet(path)
    table, column = sheet.table, _time_column(sheet)
    clock = table.column("Time") if column == table.column("Date") else None
    cells = [(row, person, f"{row[column]} {row[clock]}".strip(), _granted(sheet, row)) for row, person in sheet.people]
    order = order or infer_order(text for _, _, time, granted in cells for text in (time, *granted))
    found = []
    for row, person, time, granted in cells:
        timed = TimeRow(person, f"{path.name}, line {row.line}")
        what = "time"
        try:
            timed.submitted_at = None if time.lower() in _NOTHING else _moment(time, order)
            what = "due date"
            timed.due = [_moment(text, order, is_deadline=True) for text in granted]
        except ValueError as error:
            timed.problem = f"The {what} can't be read. {error}"
        found.append(timed)
    return found


def _known_column(sheet: Sheet) -> int | None:
    if sheet.worksheet and sheet.worksheet.submitted is not None:
        return sheet.worksheet.submitted
    return sheet.table.column(*_HEADINGS)


def _time_column(sheet: Sheet) -> int:
    """By its heading or its place; else, in a table of the instructor's own, the only one that holds times of day."""
    table, column = sheet.table, _known_column(sheet)
    timed = set() if sheet.worksheet else _timed_columns(table)
    if column is not None and (column in timed or not timed or column == table.column("Date")):
        return column
    if len(timed) != 1:
        raise table.error(
            "It is not clear which columns hold the student and the time. Head them `Student` and `Submitted at`.",
            table.header,
        )
    return timed.pop()


def _timed_columns(table: Table) -> set[int]:
    return {column for row in table.rows for column, cell in enumerate(row.cells()) if _CLOCK.search(cell)}


def _granted(sheet: Sheet, row: TableRow) -> list[str]:
    """The student's own due date in Moodle, and the date of an extension."""
    if not sheet.worksheet:
        return []
    texts = (row[sheet.worksheet.due], _extension(row[sheet.worksheet.status]))
    return [text for text in texts if text.lower() not in _NOTHING]


def _extension(status: str) -> str:
    """A status is phrases with dashes between them, and only that of an extension has a year."""
    phrases = re.split(r" -(?: -)*(?: (?!\d\d?[:.]\d)|$)", status[:1000])
    phrase = next((each for each in phrases if re.search(r"\d{4}|Extension granted", each)), "")
    date = plain_text(re.sub(r"^\D*[:：]", "", phrase))
    # Words after the time may go only where they can't be the language's PM.
    return re.sub(r"((?<![\d:])(?:1[3-9]|2\d):\d\d|\d:\d\d ?[AP]M)\D*$", r"\1", date)


def _moment(text: str, order: str | None, *, is_deadline: bool = False) -> datetime:
    moment = parse_moment(text, order, is_deadline=is_deadline)
    if moment.year > _LAST_YEAR:
        raise ValueError(f"{text!r} is not of the Gregorian calendar.")
    return moment
