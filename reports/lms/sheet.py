"""A table of people: a gradebook, a roster or a list of times."""

import re
from dataclasses import dataclass
from pathlib import Path

from hoarding.reports.document import Student
from hoarding.reports.lms.table import Table, TableRow, read_table, squash
from hoarding.reports.lms.worksheet import Worksheet, find_worksheet
from hoarding.reports.text import visible

_COLUMNS = {
    "name": ("Full name", "Student", "Name", "Student name", "Students", "Names", "Vollständiger Name", "Nom complet",
             "Nombre completo"),
    "last": ("Last name", "Surname", "Family name", "Last", "Nachname"),
    "first": ("First name", "Given name", "First", "Vorname"),
    "email": ("Email address", "Email", "Mail", "Student email", "E-Mail-Adresse", "Adresse de courriel",
              "Dirección de correo"),
    "username": ("SIS Login ID", "Username", "Login", "Login ID", "NetID", "User", "GitHub username"),
    "sis_id": ("SIS User ID", "ID number", "SID", "Student number"),
    "canvas_id": ("Canvas ID", "Canvas user ID"),
    "id": ("ID", "Student ID", "User ID", "Identifier", "Submission ID", "Folder"),
    "section": ("Section", "Sections", "Lab section"),
    "group": ("Group", "Team", "Group name", "Gruppe", "Groupe", "Grupo"),
}  # fmt: skip
_HEADINGS = {squash(name) for names in _COLUMNS.values() for name in names}
NOT_PEOPLE = ("pointspossible", "studenttest", "teststudent", "total", "average")


@dataclass(frozen=True)
class Sheet:
    """`platform` is None for a table of the instructor's own. `worksheet` has the columns of Moodle's."""

    table: Table
    platform: str | None
    people: list[tuple[TableRow, Student]]
    worksheet: Worksheet | None


def read_sheet(path: Path) -> Sheet:
    table = read_table(path, lambda cells: len(_HEADINGS.intersection(map(squash, cells))))
    table, worksheet = find_worksheet(table) or (table, None)
    platform = "moodle" if worksheet else _platform(table)
    columns = {key: table.column(*names) for key, names in _COLUMNS.items()}
    if platform == "canvas":
        columns["canvas_id"], columns["id"] = table.column("ID"), None
    elif worksheet:
        columns["moodle_id"], columns["id"] = worksheet.identifier, None
        if columns["name"] is columns["first"] is None and worksheet.name not in columns.values():
            columns["name"] = worksheet.name
    elif platform == "blackboard":
        columns["sis_id"], columns["id"] = table.column("Student ID"), None
    is_list = sum(map(bool, table.headings())) <= 1
    people = [(row, _listed(row) if is_list else _person(row, columns)) for row in table.rows]
    return Sheet(table, platform, [(row, person) for row, person in people if _is_person(person, platform)], worksheet)


def _platform(table: Table) -> str | None:
    def has(*names: str) -> bool:
        return all(table.column(name) is not None for name in names)

    if has("ID") and (has("Student") or has("LastName", "FirstName")) and (has("Section") or has("SIS Login ID")):
        return "canvas"
    if has("Username") and (has("Last Name", "First Name") or any("|" in heading for heading in table.headings())):
        return "blackboard"
    return None


def _person(row: TableRow, columns: dict[str, int | None]) -> Student:
    keys = {key: visible(row[column].lstrip("'")) for key, column in columns.items() if row[column].strip("-")}
    name, first, last, section = (keys.pop(key, "") for key in ("name", "first", "last", "section"))
    if first and not (name and first in name):
        name = f"{first} {last or name}".strip()
    if "moodle_id" in keys:
        keys["moodle_id"] = re.sub(r"\D", "", keys["moodle_id"])
    person = Student(name=name or last, keys={key: value for key, value in keys.items() if value})
    return {**person, "sections": [section]} if section else person


def _listed(row: TableRow) -> Student:
    """A line such as `Okoro, Mina`, `Mina Okoro <mina@example.edu>` or `4512,Mina Okoro`."""
    words, keys = [], {}
    for cell in row.cells():
        if address := re.search(r"<?([^\s<>@]+@[^\s<>]+)>?", cell[:300]):
            keys["email"], cell = visible(address[1]), cell.replace(address[0], "").strip()
        if cell.isdigit():
            keys["id"] = cell
        elif cell and not re.search(r"\d:\d\d", cell):  # a time, in a list of times
            words.append(visible(cell))
    return Student(name="", keys={}) if row[0].startswith("#") else Student(name=", ".join(words), keys=keys)


def _is_person(person: Student, platform: str | None) -> bool:
    if squash(person["name"]) in NOT_PEOPLE:
        return False
    has_id = any(squash(value) for kind, value in person["keys"].items() if kind != "group")
    return bool(has_id or (squash(person["name"]) and platform != "moodle"))
