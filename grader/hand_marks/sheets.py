"""Reads the sheets that a policy's `marks` names."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from hoarding.errors import InputError
from hoarding.grader.deductions import to_hundredths
from hoarding.reports.lms.sheet import NOT_PEOPLE
from hoarding.reports.lms.table import Table, TableRow, read_table, squash
from hoarding.reports.text import visible

MAX_ROWS = 50_000
MAX_COMMENT = 5_000

_COLUMNS = {
    "Student": ("Student", "Student ID", "ID", "Username", "Login", "Email", "Student name", "Name"),
    "Points": ("Points", "Point", "Pts", "Marks", "Mark"),
    "Comment": ("Comment", "Comments", "Feedback"),
    "Item": ("Item",),
    "Out of": ("Out of", "Max", "Maximum", "Max points", "Points possible"),
    "Score": ("Score",),
    "Waive": ("Waive", "Waiver"),
}
_HEADINGS = {squash(name) for names in _COLUMNS.values() for name in names}
_AMOUNT = re.compile(
    r"([-+−–]?) ?(\d{1,6}(?:[.,]\d{0,17})?(?:E[-+]0[0-3])?|[.,]\d{1,17}) ?(?:(%)|points?|pts?)?", re.I | re.ASCII
)
_LAYOUT = "Head the columns Student, Points and Comment, as in the blank-marks.csv that `grade` writes."


class Amount(NamedTuple):
    number: Fraction
    is_percent: bool

    def out_of(self, whole: Fraction) -> Fraction:
        return to_hundredths(self.number * whole / 100 if self.is_percent else self.number)


@dataclass(frozen=True)
class Mark:
    """A mark is one row of a sheet, such as 8 for Mina Okoro's style. `score` stands in for the program's own."""

    file: Path
    line: int
    who: str
    item: str
    points: Amount | None
    out_of: Fraction | None
    score: Amount | None
    waived: tuple[str, ...]
    comment: str

    @property
    def place(self) -> str:
        return visible(f"{self.file.name}, line {self.line}")

    @property
    def is_blank(self) -> bool:
        return not (self.points or self.score or self.waived or self.comment)

    def error(self, problem: str, remedy: str) -> InputError:
        return InputError(problem, file=self.file, line=self.line, remedy=remedy)


@dataclass(frozen=True)
class MarkSheets:
    """`parts` has what each hand-marked part is out of. A mark for one has that very name as its `item`."""

    marks: list[Mark] = field(default_factory=list)
    parts: dict[str, Fraction] = field(default_factory=dict)


def read_marks(paths: Sequence[Path]) -> MarkSheets:
    marks = [mark for path in paths for mark in _rows(path)]
    firsts: dict[str, Mark] = {}
    for mark in (mark for mark in marks if mark.out_of):
        first = firsts.setdefault(squash(mark.item), mark)
        if first.out_of != mark.out_of:
            problem = f"{mark.item!r} is out of {float(mark.out_of or 0):g} here, and of {float(first.out_of or 0):g}"
            raise mark.error(f"{problem} in {first.place}.", "A part is worth the same for everyone.")
    kept = []
    for mark in (mark for mark in marks if not mark.is_blank):
        part = firsts.get(squash(mark.item))
        if not mark.who:
            raise mark.error("This row names no student.", "Fill in its Student, or take it out.")
        if part and mark.score:
            problem = f"Score replaces the score of the program, but this row is for the part {part.item!r}."
            raise mark.error(problem, "Put a part's mark under Points, and a Score in a row of its own.")
        kept.append(replace(mark, item=part.item) if part else mark)
    return MarkSheets(kept, {mark.item: mark.out_of for mark in firsts.values() if mark.out_of})


def _rows(path: Path) -> Iterator[Mark]:
    table = read_table(path, lambda cells: len(_HEADINGS.intersection(map(squash, cells))))
    columns = _columns(table)
    if len(table.rows) > MAX_ROWS:
        raise table.error(f"The sheet is over the limit of {MAX_ROWS:,} rows. Check that it is the right file.")
    width = max(place for place, heading in enumerate(table.headings(), 1) if heading)
    marks = []
    for row in (row for row in table.rows if squash(row[columns["Student"]]) not in NOT_PEOPLE):
        if any(row.cells()[width:]):
            problem = "This row has a cell in a column with no heading."
            raise table.error(f"{problem} Head it, or put quotes round a cell that holds a comma.", row)
        marks.append(_mark(table, row, {name: row[column] for name, column in columns.items()}))
    # A sheet such as style.csv that has an `Out of` and no `Item` is one part, however few of its rows say so.
    is_one_part = any(mark.out_of for mark in marks) and not any(mark.item for mark in marks)
    names_parts = any(mark.item and mark.out_of for mark in marks)
    for mark in marks:
        if names_parts and mark.out_of and not mark.item:
            raise mark.error("This row has an Out of and no Item.", "Name its part, as the other rows do.")
        is_unnamed = not mark.item and (mark.out_of or (is_one_part and mark.points))
        yield replace(mark, item=visible(path.stem.capitalize())) if is_unnamed else mark


def _columns(table: Table) -> dict[str, int | None]:
    columns = {name: table.column(*names) for name, names in _COLUMNS.items()}
    headings = [squash(heading) for heading in table.headings()]
    absent = {squash(name): name for name, column in columns.items() if column is None}
    for heading, squashed in zip(table.headings(), headings, strict=True):
        if squashed in _HEADINGS and headings.count(squashed) > 1:
            raise table.error(f"Two columns are headed {heading!r}. Give each mark a row of its own.", table.header)
        starts = [name for name in absent if squashed.startswith(name)]
        if squashed not in _HEADINGS and (near := starts or get_close_matches(squashed, absent, 1, 0.8)):
            problem = f"The column {heading!r} would be ignored."
            raise table.error(f"{problem} Head it {absent[near[0]]}, or something less like it.", table.header)
    if columns["Student"] is None:
        raise table.error(f"No column names the student. {_LAYOUT}", table.header)
    if all(columns[name] is None for name in ("Points", "Score")):
        numbers = (cell for row in table.rows for at, cell in enumerate(row.cells()) if at not in columns.values())
        if (columns["Comment"] is None and columns["Waive"] is None) or any(map(_AMOUNT.fullmatch, numbers)):
            raise table.error(f"No column is headed Points. {_LAYOUT}", table.header)
    return columns


def _mark(table: Table, row: TableRow, cells: dict[str, str]) -> Mark:
    def amount(column: str, remedy: str) -> Amount | None:
        text = unicodedata.normalize("NFKC", cells[column]).lstrip("'")
        if not text:
            return None
        if match := _AMOUNT.fullmatch(text):
            number = Fraction(match[2].replace(",", ".")) * (-1 if match[1].strip("+") else 1)
            if column == "Points" or (number >= 0 if column == "Score" else number >= 0.01 and not match[3]):
                return Amount(number, bool(match[3]))
        raise table.error(f"{cells[column][:80]!r} can't stand under {column}. {remedy}", row)

    out_of = amount("Out of", "Write the points that the part is worth, such as 10.")
    if len(cells["Comment"]) + len(cells["Item"]) > MAX_COMMENT:
        raise table.error(f"The comment is over the limit of {MAX_COMMENT:,} characters. Shorten it.", row)
    return Mark(
        file=table.path,
        line=row.line,
        who=visible(cells["Student"].removeprefix("'")),
        item=visible(cells["Item"]),
        points=amount("Points", "Write a number such as 8, -2.5 or 10%, or leave it empty."),
        out_of=to_hundredths(out_of.number) if out_of else None,
        score=amount("Score", "Write the program's score, such as 40 or 80%."),
        waived=tuple(visible(cells["Waive"]).replace(",", " ").replace(";", " ").split()),
        comment=visible(cells["Comment"]),
    )
