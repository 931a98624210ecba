"""A table as an LMS or a spreadsheet saved it, which can be written back with only some cells changed."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice
from pathlib import Path

from hoarding.errors import InputError
from hoarding.reports.lms.workbook import read_tabs
from hoarding.textfile import decode_input, read_bytes

MAX_BYTES = 32 * 1024 * 1024
_ROWS_ABOVE_HEADER = 20
# Excel's plain "CSV" is in Windows-1252, which no LMS takes back as it is.
_WRITTEN_AS = {"ascii": "utf-8", "cp1252": "utf-8-sig"}

Likeness = Callable[[list[str]], int]
"""Says how much a row looks like the header; 0 for not at all."""


@dataclass
class TableRow:
    """`raw` holds the cells as they stand in the file, quotes and all."""

    line: int
    raw: list[str]
    end: str

    def __getitem__(self, column: int | None) -> str:
        if column is None or column >= len(self.raw):
            return ""
        text = self.raw[column].strip()
        if quoted := re.fullmatch(r'=?"(.*)"', text, re.DOTALL):
            text = quoted[1].replace('""', '"')
        return " ".join(unicodedata.normalize("NFC", text).replace("\u200b", "").replace("\ufeff", "").split())

    def cells(self) -> list[str]:
        return [self[column] for column in range(len(self.raw))]


@dataclass
class Table:
    """`header` is None for a bare list. `rows` are those below it that are not empty."""

    path: Path
    header: TableRow | None
    rows: list[TableRow]
    delimiter: str
    _everything: list[TableRow]
    _encoding: str

    def error(self, problem: str, row: TableRow | None = None) -> InputError:
        return InputError(problem, file=self.path, line=row.line if row else None)

    def headed_by(self, header: TableRow) -> "Table":
        return replace(self, header=header, rows=[row for row in self.rows if row.line > header.line])

    def headings(self) -> list[str]:
        return [unicodedata.normalize("NFKC", cell) for cell in self.header.cells()] if self.header else []

    def column(self, *names: str) -> int | None:
        """The column of the first of these names that there is. Case, spaces and punctuation don't matter."""
        headings = [squash(heading) for heading in self.headings()]
        return next((headings.index(name) for name in map(squash, names) if name in headings), None)

    def put(self, row: TableRow, column: int, text: str) -> None:
        row.raw += [""] * (column + 1 - len(row.raw))
        if (row.raw[0].startswith('"') and row.raw[-1].startswith('"')) or re.search(f'["\r\n{self.delimiter}]', text):
            text = _quoted(text)
        row.raw[column] = text

    def encode(self) -> bytes:
        text = "".join(self.delimiter.join(row.raw) + row.end for row in self._everything)
        return text.encode(_WRITTEN_AS.get(self._encoding, self._encoding), errors="replace")


def squash(text: str) -> str:
    """Only the letters and digits, in lower case and without accents."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", text).casefold())


def parse_score(text: str) -> Fraction | None:
    """The last point or comma is the decimal mark."""
    text = unicodedata.normalize("NFKC", text).lstrip("'")
    if re.fullmatch(r"\d(\.\d{1,15})?[eE][-+]?0?\d", text, re.ASCII):
        return Fraction(text)
    match = re.fullmatch(r"(\d[\d.,' ]{0,12}?)(?:[.,](\d{1,9}))?", text, re.ASCII)
    return Fraction(re.sub(r"\D", "", match[1]) + "." + (match[2] or "0")) if match else None


def read_table(path: Path, likeness: Likeness) -> Table:
    """The rows of a CSV file or an .xlsx workbook. The header decides the delimiter, or the workbook's tab."""
    data = read_bytes(path, MAX_BYTES, "Export fewer columns.")
    if data.startswith(b"PK\x03\x04"):
        everything, delimiter, encoding = _only_tab(data, path, likeness), ",", "utf-8-sig"
    else:
        text, encoding = decode_input(data, path)
        delimiters = dict.fromkeys((max(",;\t", key=text.count), ",", ";", "\t", "|"))
        delimiter = max(delimiters, key=lambda each: _header(_split(text, each), likeness)[0])
        everything = list(_split(text, delimiter))
    _, place = _header(everything, likeness)
    header = None if place is None else everything[place]
    headings = header.cells() if header else []
    below = everything if place is None else everything[place + 1 :]
    rows = [row for row in below if any(cells := row.cells()) and cells != headings]
    table = Table(path, header, rows, delimiter, everything, encoding)
    for row in rows:
        if any(cell.lstrip().startswith('"') and cell.count('"') % 2 for cell in row.raw):
            raise table.error("A quotation mark is never closed. Mend the line, or download the file again.", row)
    return table


def _header(rows: Iterable[TableRow], likeness: Likeness) -> tuple[int, int | None]:
    """The likeness and the place of the row that is most like a header."""
    scores = [likeness(row.cells()) for row in islice(rows, _ROWS_ABOVE_HEADER)]
    return (max(scores), scores.index(max(scores))) if any(scores) else (0, None)


def _only_tab(data: bytes, path: Path, likeness: Likeness) -> list[TableRow]:
    tabs = {name: list(_as_csv(rows)) for name, rows in read_tabs(data, path).items() if any(map(any, rows))}
    names = [name for name, rows in tabs.items() if _header(rows, likeness)[0]] or list(tabs)
    if len(names) > 1:
        problem = f"Each of the tabs {' and '.join(map(repr, names))} could be the table."
        raise InputError(problem, file=path, remedy="Hide all but one, or save that one as a file of its own.")
    return tabs[names[0]] if names else []


def _as_csv(rows: list[list[str]]) -> Iterator[TableRow]:
    width = max(place for cells in rows for place, cell in enumerate(cells, 1) if cell)
    for line, cells in enumerate(rows, 1):
        raw = [_quoted(cell) if re.search('[",\r\n]', cell) else cell for cell in cells[:width]]
        yield TableRow(line, raw + [""] * (width - len(raw)) if any(raw) else [""], "\r\n")


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def _split(text: str, delimiter: str) -> Iterator[TableRow]:
    """By hand, as the csv module forgets how each cell was quoted."""
    cell = re.compile(f'((?: *"[^"]*(?:""[^"]*)*")?[^{delimiter}\r\n]*)([{delimiter}]|\r*\n|\r|\\Z)')
    line, raw = 1, []
    for match in cell.finditer(text):
        raw.append(match[1])
        if match[2] != delimiter:
            yield TableRow(line, raw, match[2])
            line += 1 + sum(part.count("\n") for part in raw)
            raw = []
