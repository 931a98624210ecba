import copy
import json

import pytest

from hoarding.reports import gradescope, html, junit, terminal
from hoarding.reports.privacy import for_student

RENDERERS = {
    "document": lambda results, item: json.dumps(for_student(item)),
    "page": html.student_page,
    "terminal": lambda results, item: terminal.summary(results, item, colour=False, verbose=True),
    "junit": lambda results, item: junit.junit_xml(results | {"submissions": [item]}).decode(),
    "gradescope": lambda results, item: json.dumps(gradescope.results_json(results, item)),
}


@pytest.mark.parametrize("name", RENDERERS)
def test_a_student_sees_a_hidden_findings_title_and_nothing_of_its_game_or_of_others(name, course):
    item = course["submissions"][0]
    item["extra"] = {"runs": "SECRET"}
    item["deductions"][0]["reason"] += " in SECRET"
    item["findings"][1]["scenarios"].append("auction/SECRET")
    text = RENDERERS[name](course, item)
    assert "The auction starts with the wrong player" in text
    assert [word for word in ("SECRET", "diazleo", "stray.pdf", "王芳", "A new upload") if word in text] == []


def test_hidden_scenarios_keep_how_they_went(make):
    seen = for_student(make.submission())
    [hidden] = [scenario for scenario in seen["scenarios"] if scenario["hidden"]]
    assert (hidden["id"], hidden["status"], hidden["points"], hidden["max_points"]) == ("hidden-1", "failed", 0, 7)
    assert (seen["findings"][0]["topic"], seen["findings"][0]["cost"]) == ("auction", 7)
    assert seen["deductions"][0]["finding"] == seen["findings"][0]["id"]


def test_a_finding_seen_only_in_hidden_scenarios_is_hidden_without_its_flag(make):
    item = make.submission()
    item["findings"][0]["hidden"] = False
    assert "SECRET" not in json.dumps(for_student(item))


def test_a_public_finding_loses_an_example_from_a_hidden_scenario(make):
    item = make.submission()
    item["findings"][1]["example"]["scenario"] = "auction/SECRET"
    assert for_student(item)["findings"][1]["example"] is None


def test_the_original_is_unchanged_and_a_second_pass_changes_nothing(make):
    item = make.submission()
    before = copy.deepcopy(item)
    assert for_student(for_student(item)) == for_student(item)
    assert item == before


def test_the_instructors_copy_shows_hidden_scenarios_and_says_so(course):
    page = html.student_page(course, course["submissions"][0], instructor=True)
    assert "auction/SECRET" in page
    assert "don’t hand it back" in page
