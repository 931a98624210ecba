import json
from dataclasses import replace
from functools import partial

import pytest

from hoarding.engine.mistakes import CATALOGUE
from hoarding.grader.audit import loses_marks
from hoarding.scenarios.audit.branches import all_branches, measure, rule_branches
from hoarding.scenarios.audit.gaps import audit_suite
from hoarding.scenarios.generate.games import generate_game
from hoarding.scenarios.generate.settings import Given
from hoarding.scenarios.playing import play_script
from hoarding.scenarios.suite import find_scenario, load_suite


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("suite", ["update1", "update2"])
def test_the_built_in_suites_have_no_gap_and_no_lint_error(hoarding, suite, tmp_path):
    audit, lint = hoarding("scenario", "audit", suite, "--json", "a.json"), hoarding("scenario", "lint", suite)
    assert audit.exit_code == 0, audit.output
    assert lint.exit_code == 0, lint.output
    report = json.loads((tmp_path / "a.json").read_text())
    assert report["spaces"] == suite
    assert (len(report["mistakes"]) == len(CATALOGUE)) == (suite == "update2")


@pytest.mark.slow
@pytest.mark.parametrize("update2", [False, True])
def test_no_branch_that_bots_can_reach_is_excused(update2):
    def play(played):
        play_script(played.scenario, played.script).output()

    games = {str(index): partial(play, generate_game(0, index, Given(update2=update2))) for index in range(150)}
    reached = set().union(*measure(games, list(all_branches())).values())
    asked = set(rule_branches(update2=update2))
    assert [branch.name for branch in reached - asked if not branch.name.startswith("__init__")] == []
    assert len(reached & asked) > 0.95 * len(asked)


def test_one_scenario_catches_its_own_mistakes_and_leaves_gaps(hoarding, tmp_path):
    result = hoarding("scenario", "audit", "rent/three-houses", "--verbose")
    assert result.exit_code == 1
    assert "  rent/adds: rent/three-houses" in result.output
    assert "not caught: auction/equal-bid-leads" in result.output
    assert "_auction is used" in result.output
    assert "never printed: auction " in result.output
    assert "jail" not in result.output
    assert "auction/equal-bid-leads" in (tmp_path / "audit.html").read_text()


def test_of_two_like_scenarios_only_one_adds_nothing():
    scenario = find_scenario("rent/three-houses")
    audit = audit_suite([scenario, replace(scenario, id="copy", dialect="course")], loses_marks)
    assert audit.mistakes[CATALOGUE["rent/adds"]] == ["rent/three-houses", "copy"]
    assert audit.idle() == ["copy"]


def test_the_judge_decides_what_is_caught():
    assert not any(audit_suite([find_scenario("rent/three-houses")], lambda played, mistake: False).mistakes.values())


@pytest.mark.slow
def test_fill_writes_a_scenario_for_each_survivor(hoarding, tmp_path, monkeypatch):
    few = {id: CATALOGUE[id] for id in ("rent/adds", "auction/equal-bid-leads", "doubles/one-too-many")}
    monkeypatch.setattr("hoarding.scenarios.audit.gaps.CATALOGUE", few)
    hoarding("scenario", "new", "mine/first.yaml")
    assert "Mistakes: 0 of 3 caught" in hoarding("scenario", "audit", "mine", "--fill", "mine").output
    assert "Mistakes: 3 of 3 caught" in hoarding("scenario", "audit", "mine").output
    assert len(load_suite(tmp_path / "mine").paths) == 4
    assert hoarding("scenario", "lint", "mine").exit_code == 0


def test_a_topic_that_is_worth_nothing_catches_nothing(hoarding, tmp_path):
    hoarding("scenario", "new", "mine/first.yaml")
    (tmp_path / "mine/suite.yaml").write_text("weights: {rent: 0, auction: 1}")
    assert "Mistakes: 0 of" in hoarding("scenario", "audit", "mine").output


def test_the_page_escapes_titles_and_replaces_only_an_audit(hoarding, tmp_path):
    hoarding("scenario", "new", "first.yaml", "--title", "<script>x</script>")
    (tmp_path / "audit.html").write_text("mine")
    assert hoarding("scenario", "audit", "first.yaml").exit_code == 2
    assert (tmp_path / "audit.html").read_text() == "mine"
    assert hoarding("scenario", "audit", "first.yaml", "--force").exit_code == 1
    assert "&lt;script&gt;x" in (tmp_path / "audit.html").read_text()
    assert hoarding("scenario", "audit", "first.yaml").exit_code == 1


@pytest.mark.parametrize(
    "args", [("landings",), ("--against", ".", "--fill", "new"), ("--html", "a", "--json", "a"), ("nowhere",)]
)
def test_bad_usage_writes_nothing(hoarding, tmp_path, args):
    assert (hoarding("scenario", "audit", *args).exit_code, list(tmp_path.iterdir())) == (2, [])
