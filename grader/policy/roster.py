"""Sets a class's uploads against its roster."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from hoarding.grader.intake import Upload
from hoarding.grader.intake.names import id_key, label
from hoarding.reports.document import Notice, Student
from hoarding.reports.lms.people import Directory, display_name
from hoarding.reports.lms.sheet import read_sheet


@dataclass(frozen=True)
class Absent:
    """Someone on the roster who handed in nothing. The id is like no upload's."""

    id: str
    students: list[Student]


@dataclass
class Enrolment:
    """`students` is by the upload's id, with the roster's names and ids filled in."""

    students: dict[str, list[Student]]
    missing: list[Absent] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)


def enrol(uploads: Sequence[Upload], roster: Path | None) -> Enrolment:
    if roster is None:
        return Enrolment({upload.id: upload.students for upload in uploads})
    people = _read_roster(roster)
    directory, enrolment = Directory(people), Enrolment({upload.id: [] for upload in uploads})
    seen: set[int] = set()
    for upload in uploads:
        for student in upload.students:
            team = directory.team(student["name"])
            found = team or directory.find(student)
            seen.update(found)
            if team:
                known = [_named(people[place]) for place in team]
            elif len(found) == 1:
                person = people[found[0]]
                known = [Student(name=person["name"] or student["name"], keys=person["keys"] | student["keys"])]
            else:
                known = [student]
                problem = (
                    f"fits {len(found)} people on the roster: check who is missing" if found else "is not on the roster"
                )
                enrolment.notices.append(Notice(subject=upload.id, text=f"{student['name']} {problem}."))
            enrolment.students[upload.id] += known
    enrolment.missing = _absent([person for place, person in enumerate(people) if place not in seen], uploads)
    return enrolment


def _read_roster(path: Path) -> list[Student]:
    sheet = read_sheet(path)
    if not sheet.people:
        raise sheet.table.error("The roster names nobody. Give a gradebook's download, or one name on each line.")
    if sheet.table.header is None and any(person["name"].count(",") > 2 for _, person in sheet.people):
        raise sheet.table.error("It is not clear which column names the students. Head it `Name`, `Email` or `ID`.")
    return list({repr(person): person for _, person in sheet.people}.values())


def _named(person: Student) -> Student:
    return Student(name=display_name(person), keys=person["keys"])


def _absent(people: Sequence[Student], uploads: Sequence[Upload]) -> list[Absent]:
    taken = {id_key(upload.id) for upload in uploads}
    absent = []
    for person in map(_named, people):
        name = chosen = label(person["name"])
        number = 1
        while id_key(chosen) in taken:
            number += 1
            chosen = f"{name}-{number}"
        taken.add(id_key(chosen))
        absent.append(Absent(chosen, [person]))
    return sorted(absent, key=lambda each: each.id)
