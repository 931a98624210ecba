"""A policy's costs and waivers, through the commands."""

import re
from fnmatch import fnmatchcase
from pathlib import Path

import pytest

from hoarding.errors import InputError
from hoarding.grader.grading.finding_ids import stems
from hoarding.grader.grading.rubric import load_rubric
from hoarding.grader.integrations.gradescope.bundle import RUBRIC, _rubric_json, read_rubric

FIXED_PATHS = '#include <stdio.h>\nint main() { return !fopen("Rules.txt", "r"); }\n'


@pytest.fixture
def policy(tmp_path):
    def write(text):
        (tmp_path / "policy.yaml").write_text(text)
        return tmp_path / "policy.yaml"

    return write


@pytest.mark.parametrize(
    "id",
    [
        *("rent/adds", "rent/amount.too-low.hotel", "rent/unexplained-amount", "crash/selling", "build/makefile"),
        *("wording/offer", "wording/extra-board", "wording/extra-0af31c", "ending/exit-status"),
    ],
)
def test_each_kind_of_id_can_have_a_cost(policy, suite, id):
    assert load_rubric(str(suite), policy=policy(f"points: 50\ncosts: {{{id}: 4%}}")).scheme.costs == {id: 2}


def test_each_finding_in_the_guide_to_landings_can_have_a_cost():
    guide = (Path(__file__).parents[3] / "docs" / "landings.md").read_text()
    rows = re.findall(r"(?m)^\| `\w+/[\w-]+` \| \d \|(.*)", guide)
    names = {name for row in rows for name in re.findall(r"`([a-z0-9-]+)`", row)}
    assert len(names) > 20
    assert [name for name in names if not any(fnmatchcase(f"landings/{name}", id) for id in stems("landings"))] == []


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("costs: {rent/ads: 5}", "No finding of this suite has the id 'rent/ads'. Did you mean rent/adds?"),
        ("costs: {landings/crash: 5}", "No finding of this suite"),
        ("costs: {rent: 5}", "No finding of this suite"),
        ("costs: [rent/adds]", "Each cost needs a finding's id and an amount"),
        ("costs: {rent/adds: -1}", "not a number of at least 0"),
        ("costs: {rent/adds: }", "not a number"),
        ("costs: {rent/adds: 1}\nwaive: rent/adds", "is waived, and has a cost too"),
        ("min_rule_cost: lots", "not a number"),
        ("min_rule_cost: 101%", "more than all the points"),
        ("unreached: none", "Choose from: credit, zero"),
    ],
)
def test_a_bad_cost_is_an_error_with_its_line(policy, suite, line, message):
    with pytest.raises(InputError) as error:
        load_rubric(str(suite), policy=policy(f"points: 50\n{line}"))
    assert "policy.yaml, line 2" in str(error.value) and message in " ".join(str(error.value).split())


@pytest.mark.parametrize(
    ("settings", "cost"), [("extends: update1", 0.25), ("extends: update1\nwording_cost: 0.5", 0.5)]
)
def test_a_suites_own_cost_stays_as_stated(policy, tmp_path, settings, cost):
    (tmp_path / "suite.yaml").write_text(settings)
    assert load_rubric(str(tmp_path), policy=policy("points: 50")).scheme.cost("wording_cost") == cost


def test_a_bundle_carries_the_costs(policy, suite, tmp_path):
    rubric = load_rubric(str(suite), policy=policy("min_rule_cost: 2%\ncosts: {rent/adds: 5}\nunreached: zero"))
    (tmp_path / RUBRIC).write_bytes(_rubric_json(rubric))
    scheme = read_rubric(tmp_path / RUBRIC).scheme
    assert scheme == rubric.scheme
    assert (scheme.min_rule_cost, scheme.costs, scheme.credits_unreached) == (2, {"rent/adds": 5}, False)


@pytest.mark.slow
def test_a_waiver_that_can_do_nothing_is_listed_as_not_applied(
    grade, hoarding, policy, project, results, suite, course
):
    (project(course / "bob") / "main.cpp").write_text(FIXED_PATHS)
    path = policy("waive: [setup/ignores-arguments, build/failed]\ncosts: {rent/adds: 1}")
    said = grade(course, "--policy", path).output
    assert results()["scores"] == {"ann": 100, "bob": 0, "cyd": 0}
    assert "The waiver of setup/ignores-arguments was not applied to bob" in said
    assert "The waiver of build/failed was not applied to cyd" in said
    assert "Nobody has the priced finding 'rent/adds'" in said
    assert "was not applied to cyd" in hoarding("check", course / "cyd", "--suite", suite, "--policy", path).output


@pytest.mark.slow
def test_a_regrade_says_which_rule_of_marking_moved_a_score(grade, policy, project, results, tmp_path):
    project(tmp_path / "class" / "ann", makefile=None)
    project(tmp_path / "class" / "bob", "wrong")
    grade(tmp_path / "class", "--policy", policy("points: 50\nmakefile_cost: 2"))
    grade(tmp_path / "class", "--policy", policy("points: 50\nmin_rule_cost: 40"))
    ann, bob = results()["changes"]
    assert (ann["before"], ann["after"]) == (48, 49)
    assert ann["reasons"] == [
        "The makefile is missing or broken (was -2, now -1: by default it costs 2% of the points)"
    ]
    assert bob["reasons"][0].endswith("(was -37.5, now -40: a wrong rule costs at least 40 points)")
