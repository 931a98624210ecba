"""A reference through the commands: where it is named, where its outcome goes, and what is refused."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

from examples.make_class import Edit, Variant, write_variant
from hoarding.grader.integrations.gradescope import autograder

EXAMPLES = Path(__file__).parents[3] / "examples"
SECRET = "the_instructors_own_words"


@pytest.fixture(scope="module")
def reworded(project):
    """A program that has another word for the winners."""

    def write(folder, word="victors", **keywords):
        main = project(folder, **keywords) / "main.cpp"
        main.write_text(main.read_text().replace("The winners", f"The {word}"))
        return folder

    return write


@pytest.fixture
def solution(reworded, tmp_path):
    return reworded(tmp_path / "solution", remark=SECRET)


@pytest.fixture
def course(project, reworded, tmp_path):
    project(tmp_path / "class" / "ann")
    reworded(tmp_path / "class" / "bob")
    reworded(tmp_path / "class" / "cyd", "champions")
    return tmp_path / "class"


def test_a_regrade_lists_the_departures_and_says_why_a_score_moved(grade, results, course, solution, out):
    grade(course)
    assert results()["reference"] is None
    said = grade(course, "--reference", solution).output
    assert results()["scores"] == {"ann": 100, "bob": 100, "cyd": 99.5}
    [departure], [change] = results()["reference"]["findings"], results()["changes"]
    assert departure["id"] in said and departure["id"] in (out / "index.html").read_text()
    assert change["id"] == "bob" and "now accepted" in str(change) and "calibrated on a reference" in str(change)
    assert "Accepted at no cost" in (out / "students" / "bob.html").read_text()
    assert "instructor" not in " ".join(results()["by_id"]["ann"]["notes"])


def test_the_reference_is_examined_first_and_once(grade, project, builds, tmp_path):
    project(tmp_path / "class" / "ann", remark="a student, after the reference")
    solution = project(tmp_path / "solution", remark="the reference, first")
    for _ in range(2):
        assert "follows the rules" in " ".join(grade(tmp_path / "class", "--reference", solution).output.split())
    assert builds == ["the reference, first", "a student, after the reference"]


def test_one_student_regraded_with_a_reference_draws_a_notice(grade, course, solution):
    grade(course)
    said = grade(course, "--reference", solution, "--student", "bob").output
    assert "another policy, reference or version" in " ".join(said.split())


def test_the_policy_names_it_from_its_own_folder_and_the_flag_goes_first(grade, results, course, solution, tmp_path):
    (tmp_path / "policy.yaml").write_text("reference: solution\n")
    grade(course, "--policy", tmp_path / "policy.yaml")
    assert results()["scores"] == {"ann": 100, "bob": 100, "cyd": 99.5}
    grade(course, "--policy", tmp_path / "policy.yaml", "--reference", course / "cyd")
    assert results()["scores"] == {"ann": 100, "bob": 99.5, "cyd": 100}


def test_students_still_owe_the_makefile_that_the_reference_lacks(grade, results, project, tmp_path):
    project(tmp_path / "class" / "ann", makefile=None)
    said = grade(tmp_path / "class", "--reference", project(tmp_path / "solution", makefile=None)).output
    assert results()["scores"] == {"ann": 98}
    assert "Still asked of students" in said


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("int main() { oops }", "does not build"),
        ('#include <stdio.h>\nint main() { puts("Hello"); }', "plays no scenario"),
        ("#include <stdlib.h>\nint main() { abort(); }", "plays no scenario"),
        (None, "solution"),
    ],
)
def test_the_wrong_folder_grades_nobody(grade, course, solution, out, source, message):
    (solution / "main.cpp").write_text(source) if source else (solution / "main.cpp").unlink()
    assert message in grade(course, "--reference", solution, status=2).output
    assert not (out / "results.json").exists()


def test_the_submissions_are_no_reference(grade, course):
    for folder in (course, course.parent):
        assert "holds the submissions" in grade(course, "--reference", folder, status=2).output


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("reference: nowhere", "policy.yaml, line 1"),
        ("accept: [rent/adds]", "not the outcome of a reference"),
        ("accept: {rent/adds: yes}", "needs its `topic` and `behaviours`"),
        ("reference: solution\naccept: {rent/adds: {topic: rent, behaviours: [rent/adds]}}", "is given too"),
    ],
)
def test_a_bad_policy_is_an_error(grade, course, solution, tmp_path, text, message):
    (tmp_path / "policy.yaml").write_text(text)
    assert message in grade(course, "--policy", tmp_path / "policy.yaml", status=2).output


def test_a_report_never_overwrites_the_reference(hoarding, suite, course, solution):
    result = hoarding(
        "check", course / "ann", "--suite", suite, "--reference", solution, "--json", solution / "main.cpp"
    )
    assert result.exit_code == 2 and SECRET in (solution / "main.cpp").read_text()


def test_a_bundle_carries_the_outcome_and_not_the_solution(hoarding, suite, course, solution, tmp_path):
    (tmp_path / "policy.yaml").write_text("reference: solution\n")
    result = hoarding("package", "gradescope", "--suite", suite, "--policy", tmp_path / "policy.yaml", "-o", tmp_path)
    assert result.exit_code == 0 and "Accepted from students too" in result.output
    shutil.rmtree(solution)
    bundle = zipfile.ZipFile(tmp_path / "autograder.zip")
    assert not any(word in bundle.read(name) for name in bundle.namelist() for word in (SECRET.encode(), b"victors"))
    for name, score in (("bob", 100), ("cyd", 99.5)):
        root = tmp_path / name
        bundle.extractall(root / "source")
        shutil.copytree(course / name, root / "submission")
        (root / "results").mkdir()
        autograder.main(root)
        assert json.loads((root / "results" / "results.json").read_bytes())["score"] == score


def test_the_students_policy_holds_nothing_private(hoarding, suite, course, solution, tmp_path):
    own, theirs = tmp_path / "policy.yaml", tmp_path / "student-policy.yaml"
    own.write_text("points: 50\nreference: solution\nadjustments: {ann: {points: 1, comment: Was ill}}\n")
    for _ in range(2):
        assert hoarding("package", "student-policy", "--suite", suite, "--policy", own, "-o", tmp_path).exit_code == 0
    assert not any(word in theirs.read_text() for word in ("solution", "Was ill", "buy:", "Zebedee", str(suite)))
    for name, status in (("bob", 0), ("cyd", 1)):
        assert hoarding("check", course / name, "--suite", suite, "--policy", theirs).exit_code == status
    assert hoarding("package", "student-policy", "--out", own).exit_code == 2
    assert "Was ill" in own.read_text()


@pytest.mark.slow
def test_an_edited_example_solution_calibrates_a_class(hoarding, results, out, tmp_path):
    adds = Edit("Spaces.cpp", "(1 << (property.houses - 1))", "property.houses")
    write_variant(Variant("adds", "", (adds,)), tmp_path / "solution")
    shutil.copytree(tmp_path / "solution", tmp_path / "class" / "ann")
    result = hoarding("grade", tmp_path / "class", "--out", out, "--reference", tmp_path / "solution", "--no-locate")
    assert "(rent/adds)" in result.output
    assert results()["scores"] == {"ann": 100}


@pytest.mark.slow
def test_landings_are_calibrated_too(hoarding, results, out, tmp_path):
    for name in ("correct.cpp", "jail_counted.c", "third_double_counted.cpp"):
        (tmp_path / "class" / Path(name).stem).mkdir(parents=True)
        shutil.copy(EXAMPLES / "landings" / name, tmp_path / "class" / Path(name).stem)
    flags = ("grade", tmp_path / "class", "--out", out, "--suite", "landings", "--reference")
    result = hoarding(*flags, tmp_path / "class" / "third_double_counted")
    assert result.exit_code == 0, result.output
    scores = results()["scores"]
    assert scores["correct"] == scores["third_double_counted"] == 50 > scores["jail_counted"]
    assert hoarding(*flags, EXAMPLES / "landings" / "made_up.c").exit_code == 2
