"""Finds the columns of a Moodle grading worksheet by their place and shape, as every heading may be translated.

The order is: identifier, [name, other details], status, [opening, due and cut-off dates], [group], [marker], grade,
maximum, [workflow], whether the grade can be changed, time handed in, [online text], time graded, [feedback].
"""

import re
from collections import Counter
from dataclasses import dataclass

from hoarding.reports.lms.table import Table, TableRow, parse_score

_PARTICIPANT = re.compile(r"(\D{2,30})\d{1,12}")
_FEWEST_COLUMNS = 7
_IDENTIFIERS = ("Identifier", "ID", "Identifiant", "Identificador", "Identificativo", "Identificatie")
_SUBMITTED = (
    "Last modified (submission)", "Zuletzt geändert (Abgabe)", "Dernière modification (travail remis)",
    "Última modificación (entrega)",
)  # fmt: skip


@dataclass(frozen=True)
class Worksheet:
    """The place of each column, or None where the worksheet has none that can be told."""

    identifier: int
    name: int | None
    status: int | None
    due: int | None
    grade: int | None
    maximum: int | None
    submitted: int | None


def find_worksheet(table: Table) -> tuple[Table, Worksheet] | None:
    """The table comes back with its header, which may have had no heading that we know."""
    if table.column("Identifier") is not None and table.column("Grade", *_SUBMITTED) is not None:
        return table, _columns(table)
    if table.header is None and table.rows:
        table = table.headed_by(next((row for row in table.rows[:20] if _is_full(row)), table.rows[0]))
    first = _first_column(table)
    prefix = _usual([found[1] if (found := _PARTICIPANT.fullmatch(row[first])) else "" for row in table.rows])
    if len(table.headings()) < _FEWEST_COLUMNS or not prefix:
        return None
    columns = _columns(table)
    has_shape = columns.maximum is not None and columns.submitted is not None
    return (table, columns) if has_shape or (first == table.column(*_IDENTIFIERS) and len(prefix) > 8) else None


def _usual(texts: list[str]) -> str:
    """What most of them are, if anything."""
    return next((text for text, count in Counter(texts).most_common(1) if count * 2 > len(texts)), "")


def _is_full(row: TableRow) -> bool:
    return sum(map(bool, row.cells())) >= _FEWEST_COLUMNS


def _first_column(table: Table) -> int:
    return next((index for index, heading in enumerate(table.headings()) if heading), 0)


def _columns(table: Table) -> Worksheet:
    first = _first_column(table)
    cells = [[row[column] for row in table.rows if row[column]] for column in range(len(table.headings()))]
    maximum = _either(table.column("Maximum Grade"), _maximum(cells, first))
    grade = _either(table.column("Grade"), maximum and maximum - 1)
    submitted = _either(table.column(*_SUBMITTED), maximum and _submitted(cells, maximum))
    status, due = _status_and_due(cells[: grade or submitted or 0])
    status = _either(table.column("Status"), status)
    has_names = grade and first + 2 < grade and status != first + 1 and len(set(cells[first + 1])) * 2 > len(table.rows)
    return Worksheet(
        identifier=table.column("Identifier") or first,
        name=first + 1 if has_names else None,
        status=status,
        due=_either(table.column("Due date"), due),
        grade=grade,
        maximum=maximum,
        submitted=submitted,
    )


def _either(by_heading: int | None, by_shape: int | None) -> int | None:
    return by_shape if by_heading is None else by_heading


def _maximum(cells: list[list[str]], first: int) -> int | None:
    """It is the same number in most rows, and the last such before the times."""
    places = range(len(cells) - 3, first + 1, -1)
    return next((place for place in places if parse_score(_usual(cells[place]))), None)


def _submitted(cells: list[list[str]], maximum: int) -> int | None:
    """The first of two columns of times. One alone could be the time of grading."""
    places = range(maximum + 1, len(cells))
    timed = [place for place in places if any(text == "-" or _is_dated(text) for text in cells[place])]
    return timed[0] if len(timed) > 1 else None


def _status_and_due(cells: list[list[str]]) -> tuple[int | None, int | None]:
    """Of the columns before the grade. A status is told only by a date in it, or by the dates that follow it."""
    dated = [place for place, texts in enumerate(cells) if any(_is_dated(text) and _has_clock(text) for text in texts)]
    bare = [place for place in dated if not any(re.search(r"^\D* - |\D: ", text) for text in cells[place])]
    if not dated or dated[-1] not in bare:
        return (dated[-1] if dated else None), None
    status = next((place for place in range(dated[-1], 0, -1) if cells[place] and place not in bare), None)
    return (status, status + 2) if status and dated[-1] <= status + 3 < len(cells) else (None, None)


def _is_dated(text: str) -> bool:
    """It has a day, a year, an hour and a minute."""
    return len(re.findall(r"\d+", text)) >= 4


def _has_clock(text: str) -> bool:
    """A telephone number has none."""
    return bool(re.search(r"\d(?:[:.]| ?[^\W\d] ?)\d\d", text))
