"""The board file."""

import csv
import re
from collections.abc import Mapping, Sequence

from hoarding.engine.model import Board, FreeParking, Go, GoToJail, Jail, Pay, Property, Space
from hoarding.engine.values import LARGEST, parse_whole
from hoarding.errors import InputError, suggest
from hoarding.textfile import without_fence

MAX_SPACES = 1000
HEADER = "Type,Set Id,Intraset Id,Name,Property Cost,House Cost,Hotel Cost,Rent,Rent with House,Rent With Hotel"

# Each type's fields, in the order of its row.
FIELDS: dict[type[Space], tuple[str, ...]] = {
    Go: ("salary", "name"),
    Property: ("set_id", "intraset_id", "name", "cost", "house_cost", "hotel_cost", "rent", "house_rent", "hotel_rent"),
    Pay: ("name", "amount"),
    FreeParking: ("name",),
    Jail: ("name", "turns", "fee"),
    GoToJail: ("name", "jail"),
}
_TYPES = {kind.__name__.lower(): kind for kind in FIELDS}


def _key(cell: str) -> str:
    return re.sub(r"[\W_]", "", cell).lower()


def make_space(kind: type[Space], number: int, cells: Mapping[str, str], file: object, line: int) -> Space:
    """One space from the text of its fields, checked."""
    name = cells["name"].strip()
    if not name or re.search(r"[,\x00-\x1f]", name):
        remedy = "Give it a name without commas or line breaks: student programs split rows at them."
        raise InputError(f"Space {number} is named {name!r}.", file=file, line=line, remedy=remedy)
    values = {}
    for field in FIELDS[kind]:
        if field != "name":
            value = parse_whole(cells[field])
            if value is None or not 0 <= value <= LARGEST:
                problem = f"The {field.replace('_', ' ')} of {name} is {cells[field]!r}."
                raise InputError(problem, file=file, line=line, remedy=f"Write a whole number from 0 to {LARGEST}.")
            values[field] = value
    return kind(number, name, **values)


def make_board(spaces: Sequence[Space], file: object, lines: Sequence[int]) -> Board:
    """The board of these spaces, checked. `lines` are where they stand in the file."""
    if not spaces:
        raise InputError("The board has no spaces.", file=file, line=1, remedy="Start with a row such as Go,200,Start.")
    if len(spaces) > MAX_SPACES:
        problem = f"The board passes the limit of {MAX_SPACES} spaces."
        raise InputError(problem, file=file, line=lines[MAX_SPACES], remedy="Remove some.")
    jails = [space.number for space in spaces if isinstance(space, Jail)]
    for space, line in zip(spaces, lines, strict=True):
        if isinstance(space, Go) != (space.number == 0):
            raise InputError("Go must be the first space, and only that.", file=file, line=line, remedy="Move it.")
        if isinstance(space, GoToJail) and space.jail not in jails:
            remedy = f"Counting from 0, the jails are at: {', '.join(map(str, jails))}." if jails else "Add a Jail."
            problem = f"{space.name} sends players to space {space.jail}, which is no Jail."
            raise InputError(problem, file=file, line=line, remedy=remedy)
    return Board(spaces)


def _rows(text: str, file: object) -> list[tuple[int, list[str]]]:
    """The rows that hold anything, without their padding. The Go row shows which delimiter is in use."""
    go = re.search(r"""(?im)^[ \t,;|"']*(?:go|property)["' \xa0]*([,;\t|])""", text)
    reader = csv.reader(text.split("\n"), delimiter=go[1] if go else ",", skipinitialspace=True)
    rows = []
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            filled = [index for index, cell in enumerate(cells) if cell]
            if filled and not cells[filled[0]].startswith("#"):
                rows.append((reader.line_num, cells[filled[0] : filled[-1] + 1]))
    except csv.Error as error:
        raise InputError(f"This is not CSV: {error}.", file=file, line=reader.line_num, remedy="Save as CSV.") from None
    return rows


def _rejoin_amounts(cells: list[str], wanted: int) -> list[str]:
    """Mends an unquoted `$1,500`, which the comma has split."""
    joined: list[str] = []
    for cell in cells:
        split = joined and re.fullmatch(r"\$\d{1,3}(,\d{3})*", joined[-1]) and re.fullmatch(r"\d{3}(\.00)?", cell)
        if split:
            joined[-1] += f",{cell}"
        else:
            joined.append(cell)
    return joined if len(joined) == wanted else cells


def _check_header(cells: list[str], file: object, line: int) -> None:
    given, usual = [_key(cell) for cell in cells], [_key(cell) for cell in HEADER.split(",")]
    if [key for key in given if key in usual] != [key for key in usual if key in given]:
        raise InputError("The columns are in another order.", file=file, line=line, remedy=f"Use this one: {HEADER}")


def parse_board(text: str, file: object = "board") -> Board:
    spaces: list[Space] = []
    lines: list[int] = []
    declared: tuple[int, str] | None = None
    in_table = False
    for line, cells in _rows(without_fence(text).replace("\0", ""), file)[: MAX_SPACES + 100]:
        first, kind = _key(cells[0]), _TYPES.get(_key(cells[0]))
        if first.startswith("numberofspaces") and not spaces:
            declared = line, cells[1] if len(cells) > 1 else re.sub(r"^\D*", "", cells[0])
        elif "type" in map(_key, cells) and kind is None:
            _check_header(cells, file, line)
            in_table = True
        elif kind is not None:
            fields, given = FIELDS[kind], cells[1:]
            if len(given) != len(fields):
                given = _rejoin_amounts(given, len(fields))
            if len(given) != len(fields):
                problem = f"A {kind.__name__} row has {len(fields)} fields after its type, and this has {len(given)}."
                remedy = f"Give, in order: {', '.join(fields).replace('_', ' ')}. No name or number may hold a comma."
                raise InputError(problem, file=file, line=line, remedy=remedy)
            spaces.append(make_space(kind, len(spaces), dict(zip(fields, given, strict=True)), file, line))
            lines.append(line)
        elif spaces or in_table:  # before the table it may be a title
            remedy = suggest(cells[0], [known.__name__ for known in FIELDS])
            raise InputError(f"Unknown type of space {cells[0][:40]!r}.", file=file, line=line, remedy=remedy)
    board = make_board(spaces, file, lines)
    if declared and parse_whole(declared[1]) != len(spaces):
        problem = f"Number of Spaces is {declared[1]!r}, but {len(spaces)} spaces follow."
        raise InputError(problem, file=file, line=declared[0], remedy="Correct the number, or the rows.")
    return board


def write_board(board: Board) -> str:
    rows = [["Number of Spaces", str(len(board.spaces))], [], [], HEADER.split(",")]
    for space in board.spaces:
        rows.append([type(space).__name__, *(str(getattr(space, field)) for field in FIELDS[type(space)])])
    return "".join(",".join(row + [""] * (10 - len(row))) + "\r\n" for row in rows)
