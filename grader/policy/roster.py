"""Sets a class's uploads against its roster."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from hoarding.grader.intake import Upload
from hoarding.grader.intake.names import id_key, label
from hoarding.reports.document import Notice, Student
from hoarding.reports.lms.people import Directory, display_name
from hoarding.reports.lms.sheet import Sheet, read_sheet
from hoarding.reports.lms.table import squash
from hoarding.reports.text import visible

_NO_GROUP = ("", "0", "na", "no", "none", "nogroup", "noteam", "solo", "alone", "individual", "tbd", "defaultgroup")
_Finder = Callable[[Student], Student | None]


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


def enrol(uploads: Sequence[Upload], roster: Path | None, gradebook: Path | None = None) -> Enrolment:
    """The gradebook serves as the roster where there is none, and otherwise adds its ids and sections."""
    if not (class_list := roster or gradebook):
        return Enrolment({upload.id: upload.students for upload in uploads})
    in_gradebook = _finder([person for _, person in read_sheet(gradebook).people] if roster and gradebook else [])
    enrolment = _enrol(uploads, class_list, in_gradebook)
    _add_from(in_gradebook, enrolment)
    return enrolment


def _finder(people: Sequence[Student]) -> _Finder:
    """Gives the one of these people who fits a student, if just one does."""
    directory = Directory(people)
    return lambda student: people[found[0]] if len(found := directory.find(student)) == 1 else None


def _enrol(uploads: Sequence[Upload], roster: Path, in_gradebook: _Finder) -> Enrolment:
    people = _read_roster(roster, uploads)
    directory, enrolment = Directory(people), Enrolment({upload.id: [] for upload in uploads})
    seen: set[int] = set()
    by_group: dict[str, list[str]] = defaultdict(list)
    for upload in uploads:
        for student in upload.students:
            team = directory.team(student["name"])
            found = team or directory.find(student)
            if len(found) != 1 and not team and (row := in_gradebook(student)):
                found = directory.find(row) or found  # an upload's name may be mangled; its id is not
            seen.update(found)
            if team:
                known = [_named(people[place]) for place in team]
                by_group[_group(people[team[0]])].append(upload.id)
            elif len(found) == 1:
                person = people[found[0]]
                # Moodle names a team's upload after the team. Any other group in its worksheet is a class or a lab.
                if _group(person) in _NO_GROUP or ("moodle_id" in student["keys"] and "moodle_id" in person["keys"]):
                    person = _in_no_team(person)
                by_group[_group(person)].append(upload.id)
                known = [
                    {**person, "name": person["name"] or student["name"], "keys": person["keys"] | student["keys"]}
                ]
            else:
                known = [student]
                problem = (
                    f"fits {len(found)} people on the roster: check who is missing" if found else "is not on the roster"
                )
                enrolment.notices.append(Notice(subject=upload.id, text=f"{student['name']} {problem}."))
            enrolment.students[upload.id] += known
    seen |= _join_teams(enrolment, people, seen, by_group)
    enrolment.missing = as_absent([person for place, person in enumerate(people) if place not in seen], uploads)
    return enrolment


def _add_from(in_gradebook: _Finder, enrolment: Enrolment) -> None:
    for students in (*enrolment.students.values(), *(absent.students for absent in enrolment.missing)):
        for at, student in enumerate(students):
            if person := in_gradebook(student):
                known = person if _group(person) == _group(student) else _in_no_team(person)
                students[at] = {**known, **student, "keys": known["keys"] | student["keys"]}


def _in_no_team(person: Student) -> Student:
    """Their group, if they have one, is a lab or a class."""
    keys = {kind: value for kind, value in person["keys"].items() if kind != "group"}
    if "sections" in person or _group(person) in _NO_GROUP:
        return {**person, "keys": keys}
    return {**person, "keys": keys, "sections": [person["keys"]["group"]]}


def _group(person: Student) -> str:
    return squash(person["keys"].get("group", ""))


def _join_teams(
    enrolment: Enrolment, people: Sequence[Student], seen: set[int], by_group: Mapping[str, list[str]]
) -> set[int]:
    """Gives a group's only upload to its other members too. Gives their places."""
    joined: set[int] = set()
    for group, uploaders in by_group.items():
        ids = list(dict.fromkeys(uploaders))
        members = [place for place, person in enumerate(people) if _group(person) == group]
        others = [place for place in members if place not in seen]
        if group in _NO_GROUP:
            continue
        if len(ids) == 1:
            enrolment.students[ids[0]] += [_named(people[place]) for place in others]
            joined.update(others)
            continue
        text = f"This group has {len(ids)} uploads, so each counts only for the one who made it: {listed(ids)}."
        if others:
            text += f" None counts for {listed([display_name(people[place]) for place in others])}."
        enrolment.notices.append(Notice(subject=people[members[0]]["keys"]["group"], text=text))
    return joined


def listed(names: Sequence[str]) -> str:
    return ", ".join(names[:10]) + (f" and {len(names) - 10} more" if len(names) > 10 else "")


def _read_roster(path: Path, uploads: Sequence[Upload]) -> list[Student]:
    sheet = read_sheet(path)
    _find_teams(sheet, {squash(upload.id) for upload in uploads} - {""})
    if not sheet.people:
        raise sheet.table.error("The roster names nobody. Give a gradebook's download, or one name on each line.")
    if sheet.table.header is None and any(person["name"].count(",") > 2 for _, person in sheet.people):
        raise sheet.table.error("It is not clear which column names the students. Head it `Name`, `Email` or `ID`.")
    people: dict[str, Student] = {}
    for _, person in sheet.people:  # a student may have a row for each of their sections
        first = people.setdefault(repr((person["name"], person["keys"])), person)
        if "sections" in person:
            first["sections"] = sorted({*first.get("sections", ()), *person["sections"]})
    return list(people.values())


def _find_teams(sheet: Sheet, names: set[str]) -> None:
    """In a translated worksheet, the column of teams is the one before the grade that has the uploads' names."""
    worksheet = sheet.worksheet
    if not worksheet or not worksheet.grade or any("group" in person["keys"] for _, person in sheet.people):
        return
    for column in range(max(worksheet.grade - 2, worksheet.identifier + 2), worksheet.grade):
        if any(squash(row[column]) in names - {squash(person["name"])} for row, person in sheet.people):
            for row, person in sheet.people:
                person["keys"] |= {"group": visible(row[column])} if row[column] else {}
            return


def _named(person: Student) -> Student:
    return {**person, "name": display_name(person)}


def as_absent(people: Sequence[Student], uploads: Sequence[Upload]) -> list[Absent]:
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
