import os
import shutil
import zipfile
from pathlib import Path

import pytest


@pytest.fixture
def policy(tmp_path):
    def write(text):
        (tmp_path / "policy.yaml").write_text(text)
        return "--policy", tmp_path / "policy.yaml"

    return write


def reasons(document):
    return {change["id"]: "; ".join(change["reasons"]) for change in document["changes"]}


def test_a_first_run_and_an_unchanged_one_report_no_changes(grade, course, out, results, reports_in):
    grade(course)
    first = reports_in(out)
    grade(course)
    assert results()["changes"] == []
    assert reports_in(out) == first


def test_new_weights_need_no_builds_and_say_whose_score_moved(grade, course, results, policy, builds):
    grade(course)
    builds.clear()
    assert "bob: 25 -> 50" in grade(course, *policy("weights: {rent: 1}\n")).stdout
    assert list(reasons(results())) == ["bob"]
    assert "weights" in reasons(results())["bob"]
    assert not builds


def test_a_waiver_and_an_adjustment_are_named_as_reasons(grade, course, results, policy):
    grade(course)
    finding = results()["by_id"]["bob"]["findings"][0]["id"]
    grade(
        course, *policy(f"waive: ['{finding}', typo]\nadjustments:\n  cyd: {{points: 5, comment: Showed it in lab}}\n")
    )
    assert results()["scores"] == {"ann": 100, "bob": 100, "cyd": 5}
    assert "now waived" in reasons(results())["bob"]
    assert reasons(results())["cyd"] == "Showed it in lab (was 0, now +5)"
    assert ["typo" in notice["text"] for notice in results()["notices"]] == [True]


def test_dropped_scenarios_and_other_points_are_named_as_reasons(grade, course, results, policy):
    grade(course)
    grade(course, *policy("points: 10\ndrop: [rent]\n"))
    assert "points possible went from 100 to 10; the number of scenarios went from 2 to 1" in reasons(results())["ann"]


def test_new_files_new_students_and_gone_ones_are_reported(grade, course, project, out, results):
    grade(course)
    project(course / "bob", "right")
    (course / "ann").rename(course / "dee")
    grade(course)
    found = reasons(results())
    assert found["bob"].startswith("the files handed in changed")
    assert (found["ann"], found["dee"]) == ("no longer among the submissions", "new since the last run")
    assert not (out / "students" / "ann.html").exists()


def test_regrading_one_student_leaves_the_others_alone(grade, course, project, results, builds):
    grade(course)
    builds.clear()
    project(course / "bob", "right", remark="bob's second try")
    project(course / "cyd", "right", remark="not asked for")
    shutil.rmtree(course / "ann")
    grade(course, "--student", "BOB")
    assert results()["scores"] == {"ann": 100, "bob": 100, "cyd": 0}
    assert list(reasons(results())) == ["bob"]
    assert builds == ["bob's second try"]


def test_one_student_is_not_quietly_graded_by_another_yardstick(grade, course, results, policy):
    grade(course)
    assert "without --student" in grade(course, "--student", "bob", "--exact", status=2).output
    grade(course, "--student", "bob", *policy("weights: {rent: 1}\n"))
    assert [notice["subject"] for notice in results()["notices"]] == ["--student"]


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("file", "text", "stale"),
    [
        ("marks.csv", "Student,Points\nbob,1\nann,2\ncyd,3\n", "cyd"),
        ("patches/cyd/main.cpp", "int main() {}\n", "cyd"),
        ("policy.yaml", "marks: marks.csv\nadjustments: {ann: {points: 1, comment: Lab}}\n", "ann"),
        ("policy.yaml", "marks: marks.csv\ndeadline: 2027-02-04 23:59 UTC\n", "ann, cyd"),
    ],
)
def test_a_regrade_of_one_names_the_others_whose_terms_changed(grade, course, results, policy, file, text, stale):
    def told(*flags):
        grade(course, *chosen, *flags)
        return [each["text"].partition(".")[0] for each in results()["notices"] if each["subject"] == "--student"]

    folder, chosen = course.parent, policy("marks: marks.csv\npatches: patches\n")
    (folder / "patches").mkdir()
    (folder / "marks.csv").write_text("Student,Points\nann,2\n")
    told()
    (folder / file).parent.mkdir(exist_ok=True)
    (folder / file).write_text(text)
    notice = f"The marks by hand, patches or terms of lateness of these have changed: {stale}"
    assert [told("--student", "bob"), told("--student", "bob"), told()] == [[notice], [notice], []]


@pytest.fixture
def canvas(tmp_path, sources):
    """Writes a download from {"name_id": kind}, and gives it with a gradebook of four."""
    sheet = tmp_path / "gradebook.csv"
    rows = ['"Smith, Jo",41,js1', '"Smith, Jo",42,js2', '"Li, Wei",43,wli', '"Ode, Al",44,aode']
    top = "Student,ID,SIS Login ID,Section,Tiny (9)\nPoints Possible,,,,100\n"
    sheet.write_text(top + "".join(f"{row},A,\n" for row in rows))

    def write(**kinds):
        with zipfile.ZipFile(tmp_path / "download.zip", "w") as archive:
            for name, kind in kinds.items():
                archive.writestr(f"{name}_9000_main.cpp", sources[kind])
                archive.writestr(f"{name}_9001_Makefile", "all:\n\tg++ -o hoarding.out main.cpp\n")
        return tmp_path / "download.zip", "--gradebook", sheet

    return write


def test_a_download_of_one_student_makes_nobody_else_missing(grade, canvas, results, policy):
    extra = policy("adjustments: {wli: {points: 1, comment: Lab}}\n")
    grade(*canvas(smithjo_41="wrong", smithjo_42="wrong", liwei_43="wrong"), *extra)
    grade(*canvas(smithjo_42="right"), *extra, "--student", "js2")
    assert results()["scores"] == {"smithjo-41": 25, "smithjo-42": 100, "liwei": 26, "Ode, Al": None}
    assert (list(reasons(results())), results()["notices"]) == (["smithjo-42"], [])


@pytest.mark.parametrize("others", [{}, {"smithjo_41": "wrong"}])
def test_a_late_namesake_takes_nobodys_result_and_is_no_longer_missing(grade, canvas, results, out, others):
    grade(*canvas(smithjo_41="wrong", liwei_43="wrong", odeal_44="wrong"))
    grade(*canvas(smithjo_42="right", **others), "--student", "42")
    assert results()["scores"] == {"smithjo": 25, "smithjo-42": 100, "liwei": 25, "odeal": 25}
    assert '41,js1,A,25.00\n"Smith, Jo",42,js2,A,100.00' in (out / "canvas.csv").read_text()


def test_a_newcomer_who_was_not_asked_for_is_listed(grade, canvas, results):
    grade(*canvas(liwei_43="wrong"))
    grade(*canvas(liwei_43="right", odeal_44="right"), "--student", "Wei Li")
    assert [notice["subject"] for notice in results()["notices"]] == ["odeal"]


def test_an_unknown_student_gets_a_suggestion(grade, course):
    assert "Did you mean bob?" in grade(course, "--student", "bobb", status=2).output


def test_one_student_can_be_graded_first(grade, course, results):
    grade(course, "--student", "ann")
    assert results()["scores"] == {"ann": 100}


@pytest.mark.parametrize("everything", [False, True])
def test_a_damaged_ledger_never_loses_the_others(grade, course, out, results, everything):
    grade(course)
    for path in (out / ".hoarding" / "ledger").iterdir():
        if everything or path.name != "last-run":
            path.write_text("damaged")
    assert "damaged" in grade(course, "--student", "bob", status=2).output
    grade(course)
    assert results()["scores"] == {"ann": 100, "bob": 25, "cyd": 0}


@pytest.mark.parametrize("damage", [lambda data: data[:-5], lambda data: b"", lambda data: data[:-1] + b"?"])
def test_a_damaged_cache_is_only_a_miss(grade, course, out, reports_in, builds, damage, tmp_path):
    shutil.rmtree(course / "bob")
    grade(course)
    builds.clear()
    for path in Path(os.environ["HOARDING_CACHE_DIR"], "outcomes").iterdir():
        path.write_bytes(damage(path.read_bytes()))
    grade(course, out=tmp_path / "again")
    assert len(builds) == 2
    assert reports_in(tmp_path / "again") == reports_in(out)


def test_another_compiler_is_a_miss(grade, course, builds, monkeypatch):
    grade(course)
    builds.clear()
    monkeypatch.setattr("hoarding.grader.grading.examiner.compiler_version", lambda: "g++ 99")
    grade(course)
    assert len(builds) == 3


@pytest.mark.slow
def test_a_build_that_met_a_limit_is_tried_again_and_stops_nobody(grade, course, project, results, builds):
    project(course / "bob", makefile="hoarding.out:\n\tyes\n", remark="floods")
    (course / "bob" / "main.cpp").write_text("int main() { oops }\n// floods\n")
    for _ in range(2):
        grade(course)
    assert builds.count("floods") == 2
    assert results()["scores"] == {"ann": 100, "bob": 0, "cyd": 0}
