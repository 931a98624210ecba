"""The policy's `suite` and `dialect`, and what becomes of the keys that only a class needs."""

import json
import os
import zipfile

import pytest

CLASS_KEYS = "patches: patches\npatch_cost: 5\nmarks: [marks.csv]\nroster: roster.csv\ntimes: t.csv\nslip_days: s.csv\n"


@pytest.fixture
def policy(tmp_path):
    def write(text):
        (tmp_path / "policy.yaml").write_text(text)
        return "--policy", tmp_path / "policy.yaml"

    return write


def test_the_policy_names_the_suite_and_dialect_unless_a_flag_does(hoarding, policy, programs, suite, tmp_path):
    def used(*flags):
        hoarding("check", programs["right"], *flags, "--json", tmp_path / "results.json")
        summary = json.loads((tmp_path / "results.json").read_text())["suite"]
        return summary["name"], summary["dialect"]

    flags = policy(f"suite: {os.path.relpath(suite, tmp_path)}\ndialect: Course\n")
    assert used(*flags) == ("tiny", "course")
    assert used("--dialect", "handout", "--suite", suite / "rent.yaml", *flags) == ("rent", "handout")


def test_grade_needs_no_flag_for_the_suite(hoarding, policy, course, suite, out, results):
    assert hoarding("grade", course, "--out", out, *policy(f"suite: {suite}\n")).exit_code == 0
    assert results()["scores"] == {"ann": 100, "bob": 25, "cyd": 0}


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("suite: update3", "line 1: There is no suite 'update3'. Did you mean update"),
        ("dialect: corse", "line 1: Unknown value 'corse'. Did you mean course?"),
        ("patch_cost: 150%", "line 1: '150%' is more than all the points"),
    ],
)
def test_a_bad_value_is_an_error(hoarding, policy, programs, text, problem):
    result = hoarding("check", programs["right"], *policy(text))
    assert result.exit_code == 2
    assert problem in result.output


def test_check_does_without_the_files_of_a_class(hoarding, policy, programs, suite):
    assert hoarding("check", programs["right"], "--suite", suite, *policy(CLASS_KEYS)).exit_code == 0


def test_no_bundle_or_students_policy_holds_patches_or_marks(hoarding, policy, tmp_path):
    secret = os.urandom(8).hex()
    (tmp_path / "patches/ann").mkdir(parents=True)
    (tmp_path / "patches/ann/main.cpp").write_text(f"// {secret}\n")
    (tmp_path / "marks.csv").write_text(f"Student,Points,Comment\nann,1,{secret}\n")
    flags = policy(f"suite: update2\ndialect: course\n{CLASS_KEYS}")
    for platform in ("gradescope", "student-policy"):
        assert hoarding("package", platform, "-o", tmp_path, *flags).exit_code == 0
    with zipfile.ZipFile(tmp_path / "autograder.zip") as bundle:
        assert b"Suite: update2" in bundle.read("about.txt")
        assert not any(secret.encode() in bundle.read(name) for name in bundle.namelist())
    assert (tmp_path / "student-policy.yaml").read_text().splitlines()[1:] == [
        "# hoarding check --policy student-policy.yaml",
        "format: 1",
        "suite: update2",
        "dialect: course",
    ]
