"""The spreadsheet, JUnit, Gradescope and the hand-back zip."""

import csv
import io
import zipfile
from xml.etree import ElementTree

import pytest

from hoarding.reports import gradescope, handback, junit, spreadsheet


@pytest.mark.parametrize("text", ["=1+1", "+1", "-2", "@SUM(A1)", " =1", "\t=1", "＝1"])
def test_a_formula_stays_text(text):
    assert spreadsheet.safe_cell(text).startswith("'")


def test_a_formula_after_a_semicolon_stays_text_and_names_are_left_alone():
    assert spreadsheet.safe_cell("a;=1+1") == "a;'=1+1"
    assert spreadsheet.safe_cell("Jean-Luc O'Neil, a@b.edu") == "Jean-Luc O'Neil, a@b.edu"


def test_grades_keep_any_script_and_leave_a_fault_blank(course):
    data = spreadsheet.grades_csv(course)
    assert data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert [(row["id"], row["score"], row["rent"]) for row in rows] == [
        ("okoromina", "86.5", "6"),
        ("王芳", "100", "12"),
        ("'=1+1", "9.5", "12"),
        ("diazleo", "", ""),
    ]


def outcomes(suite):
    return {case.get("name"): case[0].tag for case in suite.iter("testcase") if len(case)}


def test_junit_fails_each_finding_and_failed_scenario_and_counts_them(course):
    faulty, correct, _, fault = ElementTree.fromstring(junit.junit_xml(course))
    assert outcomes(faulty)["The menu is reworded"] == outcomes(faulty)["rent/first"] == "failure"
    assert (faulty.get("tests"), faulty.get("failures"), len(outcomes(faulty))) == ("27", "5", 5)
    assert outcomes(correct) == {}
    assert outcomes(fault) == {"graded": "error"}


def test_junit_names_are_unique_and_a_waived_finding_is_no_failure(make):
    findings = [{"id": "a", "title": "Same"}, {"id": "b", "title": "Same"}, {"title": "Waived", "waived": True}]
    item = make.submission(findings=findings, build={"status": "failed"}, scenarios=[{"id": "x", "status": "not_run"}])
    suite = ElementTree.fromstring(junit.junit_xml(make.results(item)))
    assert outcomes(suite) == {"build": "failure", "Same": "failure", "Same (2)": "failure", "x": "skipped"}


def test_a_waived_crash_fails_no_case(make):
    findings = [{"id": "a", "title": "Crashes", "waived": True}]
    item = make.submission(findings=findings, scenarios=[{"id": "x", "status": "crashed", "findings": ["a"]}])
    assert outcomes(ElementTree.fromstring(junit.junit_xml(make.results(item)))) == {}


def test_the_rounding_of_topics_is_no_deduction_on_gradescope(make):
    item = make.submission(faulty=False, topics=[{"topic": t, "points": 33.33, "max_points": 33.33} for t in "abc"])
    assert [test["name"] for test in gradescope.results_json(make.results(), item)["tests"]] == ["Built", "A", "B", "C"]


def test_gradescopes_tests_add_up_to_the_score_and_are_visible_text(course):
    document = gradescope.results_json(course, course["submissions"][0])
    assert document["score"] == sum(test.get("score", 0) for test in document["tests"]) == 86.5
    assert sum(test.get("max_score", 0) for test in document["tests"]) == 100
    assert (document["output_format"], document["visibility"]) == ("text", "visible")


def test_gradescope_gets_no_score_from_a_fault_and_a_reason_with_a_refusal(make):
    assert not {"score", "tests"} & set(gradescope.results_json(make.results(), make.ungraded("a", "grader_fault")))
    refused = gradescope.results_json(make.results(), make.ungraded("a", "refused", "Too big."))
    assert refused["score"] == 0
    assert "Too big." in refused["output"]


def test_the_hand_back_zip_is_private_and_reproducible(course, tmp_path):
    for name in "ab":
        handback.write_handback(tmp_path / name, course, iter(course["submissions"]))
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    with zipfile.ZipFile(tmp_path / "a") as archive:
        assert archive.namelist() == ["okoromina.html", "王芳.html", "1_1.html", "diazleo.html"]
        assert {entry.date_time[0] for entry in archive.infolist()} == {1980}
        assert b"SECRET" not in archive.read("okoromina.html")


def test_hand_back_names_differ_where_ids_differ_only_in_case(make, tmp_path):
    results = make.results(make.submission("Al"), make.submission("al"))
    handback.write_handback(tmp_path / "a", results, results["submissions"])
    with zipfile.ZipFile(tmp_path / "a") as archive:
        assert archive.namelist() == ["Al.html", "al-2.html"]
