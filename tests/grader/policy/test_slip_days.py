import csv
from pathlib import Path

import pytest

from hoarding.errors import InputError
from hoarding.grader.policy.loading import parse_policy
from hoarding.grader.policy.model import SlipDays
from hoarding.reports.loading import load_results

THREE_DAYS_LATE = "Name,Time\nann,2027-02-07 10:00"


def left(record):
    return [student["slip_days_left"] for student in record["students"]]


@pytest.mark.parametrize(
    ("rules", "charged", "score", "remaining"),
    [
        ("slip_days: 0", 3, 35, 0),
        ("slip_days: 2", 1, 45, 0),
        ("slip_days: 5 days", 0, 50, 2),
        ("slip_days: 3\nextensions: {ann: 2 days}", 0, 50, 2),
        ("slip_days: 3\nextensions: {ann: excused}", 0, 50, 3),
    ],
)
def test_slip_days_are_spent_after_extensions_and_before_any_penalty(term, rules, charged, score, remaining):
    graded = term("ann.cpp", rules=rules, times=THREE_DAYS_LATE)
    ann = graded.records["ann"]
    assert (ann["days_late"], ann["score"], left(ann), graded.told) == (charged, score, [remaining], "")


def test_a_team_spends_as_far_as_the_member_with_the_fewest_can(term):
    sheet = "Name;Group;Slip days left\nann;p;3\nbo;p;1,0"
    ann = term("ann.cpp", slip_days=sheet, roster=sheet, times=THREE_DAYS_LATE).records["ann"]
    assert (ann["score"], left(ann)) == (40, [2, 0])
    assert ann["notes"] == ["This came 3 days after the deadline, and used 1 slip day from each member."]


@pytest.mark.parametrize("rows", ["bo,1", "ann,", "ann,0\nann,3"])
def test_one_whose_slip_days_are_not_known_is_listed_and_not_charged(term, rows):
    graded = term("ann.cpp", slip_days=f"Name,Slip days left\n{rows}", times=THREE_DAYS_LATE)
    assert (graded.scores, left(graded.records["ann"])) == ({"ann": 50}, [None])
    assert "ann: It is 3 days late" in graded.told and "Give each a row: ann" in graded.told


def test_one_who_left_the_roster_is_not_dropped_in_silence(term):
    graded = term("ann.cpp", slip_days="Name,Left\nann,3\nbo,1", roster="ann", times=THREE_DAYS_LATE)
    assert graded.told == "Slip days: These are not on the roster, and leave the sheet: bo."


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"rules": "slip_days: -1"}, r"policy\.yaml, line 4: .*whole days"),
        ({"rules": "slip_days: 1.5"}, "whole days"),
        ({"rules": "slip_days: gone.csv"}, "no file 'gone.csv'"),
        ({"slip_days": "Name,Score\nann,3"}, "line 1: This is no sheet of slip days"),
        ({"slip_days": "Name,Slip days left\nann,-1"}, "line 2: '-1' is not a number"),
        ({"slip_days": "Name,Slip days left\nann,0.5"}, "line 2: '0.5' is not a number"),
    ],
)
def test_bad_slip_days_are_an_error(term, given, message):
    with pytest.raises(InputError, match=message):
        term("ann.cpp", **given)


def test_a_bundles_policy_needs_no_sheet():
    assert parse_policy("slip_days: gone.csv", Path("policy.yaml"), with_files=False).slip_days == SlipDays()


def test_what_is_left_goes_from_one_assignment_to_the_next(grade, project, results, tmp_path):
    def assignment(name, slip_days, month, status=0, **days):
        folder = tmp_path / name
        for student in days:
            project(folder / "class" / student)
        times = "".join(f"{student},2027-{month}-{day:02} 10:00\n" for student, day in days.items())
        (folder / "times.csv").write_text(f"Name,Time\n{times}")
        (folder / "policy.yaml").write_text(
            f"deadline: 2027-{month}-04\ntimezone: UTC\nlate_per_day: 10\ntimes: times.csv\nslip_days: {slip_days}"
        )
        return grade(folder / "class", "--policy", folder / "policy.yaml", out=folder / "graded", status=status)

    def sheet(name):
        lines = (tmp_path / name / "graded" / "slip-days.csv").read_text(encoding="utf-8-sig").splitlines()
        return {row["Name"]: row["Slip days left"] for row in csv.DictReader(lines)}

    assignment("hw1", 3, "02", ann=6, bo=5, cy=4)
    assert sheet("hw1") == {"ann": "1", "bo": "2", "cy": "3"}
    page = (tmp_path / "hw1" / "graded" / "students" / "ann.html").read_text(encoding="utf-8")
    assert "used 2 slip days. That leaves 1." in page
    for _ in range(2):
        assignment("hw2", "../hw1/graded/slip-days.csv", "03", ann=7, cy=5)
        assert sheet("hw2") == {"ann": "0", "bo": "2", "cy": "2"}
        assert results(tmp_path / "hw2" / "graded")["scores"] == {"ann": 80, "bo": None, "cy": 100}
    assert left(load_results(tmp_path / "hw2" / "graded" / "results.json")["submissions"][1]) == [2]
    assert "spent twice" in assignment("hw2", "graded/slip-days.csv", "03", status=2, ann=7, cy=5).output


def test_an_id_that_was_saved_with_a_point_is_still_the_students(term):
    sheet, times = "Name,Canvas ID,Slip days left\nNoa Lind,71.0,1.0", "Name,Time\nNoa Lind,2027-02-06 10:00"
    assert term("lindnoa_71_900_a.cpp", slip_days=sheet, times=times).scores == {"lindnoa": 45}
