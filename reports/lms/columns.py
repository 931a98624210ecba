"""Finds the column of a gradebook that the scores belong in."""

import re
from dataclasses import dataclass

from hoarding.reports.lms.sheet import Sheet
from hoarding.reports.lms.table import Table, TableRow, parse_score, squash
from hoarding.reports.lms.worksheet import Worksheet
from hoarding.reports.spreadsheet import safe_cell

_ASSIGNMENT = {
    "canvas": re.compile(r"(?P<title>.*?) ?\((?P<id>\d+)\)"),
    "blackboard": re.compile(r"(?P<title>.*?) ?(?:\[(?P<points>[^\[\]]*)\])? ?\| ?(?P<id>\d+)"),
}
_COMPUTED = ("total", "weightedtotal", "overallgrade")
_FEEDBACK = (
    "Feedback comments",
    "Feedback als Kommentar",
    "Feedback par commentaires",
    "Comentarios de retroalimentación",
)


@dataclass(frozen=True)
class Target:
    """`maximum` is the column's points, as the gradebook writes them; empty if it doesn't say."""

    column: int
    maximum: str
    feedback: int | None = None
    changeable: int | None = None


def find_target(sheet: Sheet, wanted: str | None, title: str) -> Target:
    """A gradebook that has no assignment yet gets a column."""
    table = sheet.table
    if sheet.platform is None or table.header is None:
        raise table.error(
            "This is not a Canvas gradebook, a Moodle grading worksheet or a Blackboard Grade Center file. "
            "Give the CSV file as it was downloaded, with its header."
        )
    target = (
        _moodle(sheet, sheet.worksheet, wanted) if sheet.worksheet else _assignment(sheet, table.header, wanted, title)
    )
    if target.maximum and parse_score(target.maximum) is None:
        raise table.error(
            f"{table.headings()[target.column]!r} is out of {target.maximum!r}, which is not a number of points. "
            "Choose an assignment that is graded in points, or download the file again."
        )
    return target


def _assignment(sheet: Sheet, header: TableRow, wanted: str | None, title: str) -> Target:
    table = sheet.table
    matches = enumerate(map(_ASSIGNMENT[str(sheet.platform)].fullmatch, table.headings()))
    assignments = {column: match for column, match in matches if match and squash(match["title"]) not in _COMPUTED}
    column = _named(table, assignments, wanted) if wanted else _guessed(table, assignments, title)
    if column is None:
        column = len(header.raw)
        table.put(header, column, safe_cell(wanted or title))
        for row in table.rows:
            table.put(row, column, "")
    if sheet.platform == "canvas":
        possible = _points_possible(table)
        return Target(column, possible[column] if possible else "")
    points = re.search(r"\d[\d.,]*", assignments[column]["points"] or "") if column in assignments else None
    return Target(column, points[0] if points else "")


def _points_possible(table: Table) -> TableRow | None:
    return next((row for row in table.rows[:3] if "pointspossible" in map(squash, row.cells())), None)


def _named(table: Table, assignments: dict[int, re.Match[str]], wanted: str) -> int | None:
    found = [column for column, heading in enumerate(table.headings()) if heading == wanted.strip()] or [
        column
        for column, match in assignments.items()
        if squash(wanted) in (squash(match[0]), squash(match["title"]), match["id"])
    ]
    if len(found) == 1 or not assignments:
        return found[0] if found else None
    problem = f"{'Several columns are' if found else 'No column is'} called {wanted!r}."
    raise table.error(f"{problem} {_choices(assignments)}", table.header)


def _guessed(table: Table, assignments: dict[int, re.Match[str]], title: str) -> int | None:
    """The only assignment; else the one with the suite's title; else the one like it that has no scores yet."""
    if table.column(title) is not None or not assignments:
        return table.column(title)
    if len(assignments) == 1:
        return min(assignments)
    possible = _points_possible(table)
    word = squash(title.partition(" ")[0])
    same = [column for column, match in assignments.items() if squash(match["title"]) == squash(title)]
    alike = [
        column
        for column, match in assignments.items()
        if word in squash(match["title"])
        and not _is_other_update(match["title"], title)
        and all(parse_score(row[column]) is None for row in table.rows if row is not possible)
    ]
    if len(same or alike) != 1:
        raise table.error(f"It is not clear which column is this assignment's. {_choices(assignments)}", table.header)
    return (same or alike)[0]


def _is_other_update(one: str, other: str) -> bool:
    return len(set(re.findall(r"update\W*(\d+)", f"{one} {other}".lower()))) > 1


def _choices(assignments: dict[int, re.Match[str]]) -> str:
    return "Give one of these with --column: " + "; ".join(match[0] for match in assignments.values()) + "."


def _moodle(sheet: Sheet, worksheet: Worksheet, wanted: str | None) -> Target:
    table, rows, maximum = sheet.table, [row for row, _ in sheet.people], worksheet.maximum
    column = table.column("Grade", wanted or "Grade")
    if column is None:
        column = worksheet.grade
    if column is None or table.column("Scale") is not None:
        raise table.error(
            "This worksheet has no column for a grade in points. Set the assignment's grade type to Point, and "
            "download the worksheet again.",
            table.header,
        )
    most = next((row[maximum] for row in rows if row[maximum].strip()), "")
    return Target(column, most, table.column(*_FEEDBACK), table.column("Grade can be changed"))
