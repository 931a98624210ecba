import csv
import io
import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from hoarding.grader.grading import classroom
from hoarding.grader.grading.examiner import LocalExaminer
from hoarding.grader.program import GraderFault
from hoarding.reports.loading import load_results

GRADEBOOK = """Student,ID,SIS Login ID,Section,Tiny (5531)
    Points Possible,,,,100.00
"Okoro, Mina",4812,mokoro,Lab 2,
"Diaz, Leo",4907,ldiaz,Lab 2,
"Wu, Kai",5001,kwu,Lab 2,
"Roe, Sam",5002,sroe,Lab 2,
"""


def rows(path):
    return list(csv.DictReader(io.StringIO(path.read_text(encoding="utf-8-sig"))))


@pytest.fixture
def canvas(project, tmp_path):
    """Mina's files came loose and renamed, Leo's zip is late, Kai's is damaged, and Sam sent nothing."""
    mina, leo = project(tmp_path / "mina"), project(tmp_path / "leo" / "My Game", "wrong")
    with zipfile.ZipFile(tmp_path / "submissions.zip", "w") as download:
        download.write(mina / "main.cpp", "okoromina_4812_1_main-1.cpp")
        download.write(mina / "Makefile", "okoromina_4812_2_Makefile-1")
        download.write(shutil.make_archive(str(tmp_path / "leo"), "zip", leo.parent), "diazleo_LATE_4907_3_game.zip")
        download.writestr("wukai_5001_4_game.zip", b"PK\x03\x04 cut short")
    return tmp_path / "submissions.zip"


def test_a_class_becomes_pages_and_grades(grade, course, out, results, reports_in):
    result = grade(course)
    assert results()["scores"] == {"ann": 100, "bob": 25, "cyd": 0}
    assert {row["id"]: row["score"] for row in rows(out / "grades.csv")} == {"ann": "100", "bob": "25", "cyd": "0"}
    pages = {f"students/{name}.html" for name in ("ann", "bob", "cyd")}
    files = {"index.html", "grades.csv", "blank-marks.csv", "junit.xml", "handback.zip", "results.json"}
    assert reports_in(out).keys() == files | pages
    document = load_results(out / "results.json")
    assert document["compiler"] and document["suite"]["hash"] and any(document["guards"].values())
    assert str(out / "index.html") in result.stdout
    assert "Graded 3 of 3" in result.stderr


def test_a_canvas_download_becomes_a_gradebook_in_one_command(grade, canvas, out, results, tmp_path):
    (tmp_path / "book.csv").write_text(GRADEBOOK)
    (tmp_path / "times.csv").write_text("ID,Submitted\n4907,2027-02-05 10:00\n")
    policy = tmp_path / "policy.yaml"
    policy.write_text("deadline: 2027-02-04 23:59\ntimezone: UTC\nlate_per_day: 10\ntimes: times.csv\n")
    assert "canvas.csv" in grade(canvas, "--gradebook", tmp_path / "book.csv", "--policy", policy).stdout
    filled = {row["ID"]: row["Tiny (5531)"] for row in rows(out / "canvas.csv") if row["ID"]}
    assert filled == {"4812": "100.00", "4907": "15.00", "5001": "", "5002": ""}
    assert sorted(record["status"] for record in results()["submissions"]) == ["graded", "graded", "missing", "refused"]
    assert len(zipfile.ZipFile(out / "handback.zip").namelist()) == 3
    assert (tmp_path / "book.csv").read_text() == GRADEBOOK


def test_a_canvas_download_alone_is_enough_for_a_file_to_import(grade, canvas, out, results):
    grade(canvas, "--column", "Project 3")
    assert {row["ID"]: row["Project 3"] for row in rows(out / "canvas.csv")}["4812"] == "100.00"
    assert any("LATE" in notice["text"] for notice in results()["notices"])


def test_a_bad_gradebook_is_refused_before_any_work(grade, canvas, out, builds, tmp_path):
    (tmp_path / "book.csv").write_text("apples,pears\n1,2\n")
    assert "book.csv" in grade(canvas, "--gradebook", tmp_path / "book.csv", "--no-cache", status=2).output
    assert not builds and not out.exists()


def test_only_the_instructor_can_ask_to_see_hidden_scenarios(grade, sources, project, out, tmp_path):
    folder = project(tmp_path / "class" / "ann")
    (folder / "main.cpp").write_text(sources["right"].replace("Zebedee bought", "Zebedee bought 7 of"))
    grade(folder.parent)
    assert "A purchase" not in (out / "students" / "ann.html").read_text()
    handback = (out / "handback.zip").read_bytes()
    grade(folder.parent, "--show-hidden")
    assert "A purchase" in (out / "students" / "ann.html").read_text()
    assert b"A purchase" not in zipfile.ZipFile(out / "handback.zip").read("ann.html")
    assert (out / "handback.zip").read_bytes() == handback


def test_the_reports_depend_on_neither_jobs_nor_the_cache(grade, course, out, reports_in, tmp_path):
    grade(course, "--jobs", 3)
    grade(course, "--jobs", 1, "--no-cache", out=tmp_path / "other")
    assert reports_in(out) == reports_in(tmp_path / "other")


def test_a_fault_of_ours_leaves_one_cell_blank_until_it_is_mended(grade, course, project, out, results, monkeypatch):
    project(course / "bob", "wrong", remark="trips the grader")
    real = LocalExaminer.examine

    def examine(self, root):
        if "trips" in (root / "main.cpp").read_text():
            raise GraderFault("the runner died")
        return real(self, root)

    with monkeypatch.context() as patch:
        patch.setattr(LocalExaminer, "examine", examine)
        assert "the runner died" in grade(course, status=3).stdout
    assert [row["score"] for row in rows(out / "grades.csv")] == ["100", "", "0"]
    grade(course)
    assert results()["changes"] == [
        {"id": "bob", "before": None, "after": 25, "reasons": ["was a grader fault, now graded"]}
    ]


def test_a_page_that_cannot_be_drawn_stops_nobody_else(grade, course, results, monkeypatch):
    real = classroom.student_page
    monkeypatch.setattr(
        classroom, "student_page", lambda *args, **more: 1 / 0 if args[1]["score"] == 25 else real(*args, **more)
    )
    grade(course, status=3)
    assert results()["scores"] == {"ann": 100, "bob": None, "cyd": 0}


def test_without_a_sandbox_it_refuses_unless_told_to_go_on(grade, course, out, results, no_sandbox):
    assert "--allow-no-sandbox" in grade(course, status=2).output
    assert not out.exists()
    assert "no sandbox" in grade(course, "--allow-no-sandbox").stderr
    assert results()["scores"]["ann"] == 100
    assert not all(results()["guards"].values())


def test_no_submissions_is_bad_input_and_says_what_was_there(grade, tmp_path):
    (tmp_path / "class").mkdir()
    (tmp_path / "class" / "notes.pdf").write_text("%PDF")
    assert "notes.pdf" in grade(tmp_path / "class", status=2).output


def test_members_of_the_example_class_get_their_due(hoarding, out, results, tmp_path):
    script = Path(__file__).parents[3] / "examples" / "make_class.py"
    subprocess.run([sys.executable, script, tmp_path / "class", "correct", "rent-adds"], check=True)
    assert hoarding("grade", tmp_path / "class", "--out", out).exit_code == 0
    assert results()["scores"]["correct"] == 100
    assert 60 <= results()["scores"]["rent-adds"] < 100
    assert results()["by_id"]["rent-adds"]["findings"][0]["topic"] == "rent"


def test_landings_come_by_mail_with_the_subject_from_the_handout(hoarding, out, tmp_path):
    (tmp_path / "mail").mkdir()
    for name, subject in (("ann", "103P4"), ("bob", "Lunch")):
        head = f"From: {name}@example.edu\nSubject: {subject}\nDate: Thu, 4 Feb 2027 10:00:00 +0000\n"
        (tmp_path / "mail" / f"{name}.eml").write_text(f"{head}\n#include <stdio.h>\nint main() {{\n return 0;\n}}\n")
    assert hoarding("grade", tmp_path / "mail", "--out", out, "--suite", "landings").exit_code == 0
    document = json.loads((out / "results.json").read_bytes())
    assert [(record["id"][:3], record["max_score"]) for record in document["submissions"]] == [("ann", 50)]
    assert "bob" in json.dumps(document["notices"])
