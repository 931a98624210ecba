"""Gradebook files for Canvas, Moodle and Blackboard. `docs/lms.md` describes them."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from hoarding.reports.document import Notice, Results, Student
from hoarding.reports.lms.columns import find_target
from hoarding.reports.lms.filling import Filler, two_places
from hoarding.reports.lms.layouts import LAYOUTS
from hoarding.reports.lms.sheet import read_sheet

PLATFORMS = tuple(LAYOUTS)
_WORKSHEET = "Give Moodle's grading worksheet with --gradebook."


@dataclass(frozen=True)
class Filled:
    platform: str
    filename: str
    data: bytes
    notices: list[Notice]


def check_gradebook(gradebook: Path, *, column: str | None = None, title: str) -> None:
    """Raise now what `fill` would raise after the class has been graded."""
    find_target(read_sheet(gradebook), column, title)


def fill(gradebook: Path, results: Results, *, column: str | None = None, title: str) -> Filled:
    """The instructor's own download with the scores filled in, and every other cell kept."""
    sheet = read_sheet(gradebook)
    filler = Filler(sheet, find_target(sheet, column, title))
    filler.fill(results["submissions"])
    ending = "xls" if sheet.platform == "blackboard" and sheet.table.delimiter == "\t" else "csv"
    return Filled(str(sheet.platform), f"{sheet.platform}.{ending}", sheet.table.encode(), filler.notices)


def fresh(platform: str, results: Results, title: str) -> Filled | None:
    """A file to import, made from the ids in the download alone. None for any other kind of intake, or without ids."""
    if platform not in LAYOUTS:
        return None
    layout, notices = LAYOUTS[platform], []
    entries = [(each, student) for each in results["submissions"] for student in each["students"]]
    entries = [(each, student) for each, student in entries if each["status"] != "missing"]
    uses = Counter(student["keys"].get(layout.key) for _, student in entries)
    teams = [student["name"] for _, student in entries if platform == "moodle" and _looks_like_team(student)]
    if teams and len(teams) * 5 >= len(entries):  # it is team work, and many a team's name looks like a person's
        text = f"It has no rows: {teams[0]} may be a team, and a team's number is no student's. {_WORKSHEET}"
        notices.append(Notice(subject="moodle.csv", text=text))
        entries = []
    rows = []
    for submission, student in entries:
        key, score = student["keys"].get(layout.key), submission["score"]
        if key is None or uses[key] > 1:
            text = f"{student['name']} has no {platform.title()} id of their own. Enter the score by hand."
            notices.append(Notice(subject=submission["id"], text=text))
        elif student["name"] in teams:
            text = f"{student['name']} may be a team, whose number is no student's, and so has no row. {_WORKSHEET}"
            notices.append(Notice(subject=submission["id"], text=text))
        else:
            rows.append(layout.row(student["name"], key, "" if score is None else two_places(Fraction(str(score)))))
    if not (rows or teams):
        return None
    sheet = io.StringIO()
    csv.writer(sheet).writerows(
        [*layout.top(title, two_places(Fraction(str(results["submissions"][0]["max_score"])))), *rows]
    )
    return Filled(platform, f"{platform}.csv", sheet.getvalue().encode(errors="replace"), notices)


def _looks_like_team(student: Student) -> bool:
    """Only the name can tell: Moodle's download has the same form for both. A person's has two words and no digit."""
    name, keys = student["name"], student["keys"]
    if set(keys) != {"moodle_id"} or name == f"Participant {keys['moodle_id']}":
        return False
    is_one_word = " " not in name and name.lower() != name.upper()
    return is_one_word or bool(re.search(r"\d|[&+]|\b(team|group|gruppe|groupe|grupo|pair|the|and)\b", name.lower()))
