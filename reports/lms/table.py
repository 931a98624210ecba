"""A table as an LMS or a spreadsheet saved it, which can be written back with only some cells changed."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from hoarding.errors import InputError
from hoarding.textfile import decode_input, read_bytes

MAX_BYTES = 32 * 1024 * 1024
_ROWS_ABOVE_HEADER = 20
# Excel's plain "CSV" is in Windows-1252, which no LMS takes back as it is.
_WRITTEN_AS = {"ascii": "utf-8", "cp1252": "utf-8-sig"}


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

    def headings(self) -> list[str]:
        return [unicodedata.normalize("NFKC", cell) for cell in self.header.cells()] if self.header else []

    def column(self, *names: str) -> int | None:
        """The column of the first of these names that there is. Case, spaces and punctuation don't matter."""
        headings = [squash(heading) for heading in self.headings()]
        return next((headings.index(name) for name in map(squash, names) if name in headings), None)

    def put(self, row: TableRow, column: int, text: str) -> None:
        row.raw += [""] * (column + 1 - len(row.raw))
        if (row.raw[0].startswith('"') and row.raw[-1].startswith('"')) or re.search(f'["\r\n{self.delimiter}]', text):
            text = '"' + text.replace('"', '""') + '"'
        row.raw[column] = text

    def encode(self) -> bytes:
        text = "".join(self.delimiter.join(row.raw) + row.end for row in self._everything)
        return text.encode(_WRITTEN_AS.get(self._encoding, self._encoding), errors="replace")


def squash(text: str) -> str:
    """Only the letters and digits, in lower case and without accents."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", text).casefold())


def read_table(path: Path, likeness: Callable[[list[str]], int]) -> Table:
    """`likeness` says how much a row looks like the header, and so decides the delimiter too."""
    text, encoding = decode_input(read_bytes(path, MAX_BYTES, "Export fewer columns."), path)
    best, delimiter, place = 0, max(",;\t", key=text.count), None
    for candidate in dict.fromkeys((delimiter, ",", ";", "\t", "|")):
        for index, row in enumerate(islice(_split(text, candidate), _ROWS_ABOVE_HEADER)):
            if (score := likeness(row.cells())) > best:
                best, delimiter, place = score, candidate, index
    everything = list(_split(text, delimiter))
    header = None if place is None else everything[place]
    headings = header.cells() if header else []
    below = everything if place is None else everything[place + 1 :]
    rows = [row for row in below if any(cells := row.cells()) and cells != headings]
    table = Table(path, header, rows, delimiter, everything, encoding)
    for row in rows:
        if any(cell.lstrip().startswith('"') and cell.count('"') % 2 for cell in row.raw):
            raise table.error("A quotation mark is never closed. Mend the line, or download the file again.", row)
    return table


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
