from dataclasses import replace
from fractions import Fraction

import pytest

from hoarding.grader.assignment import Check, Scheme
from hoarding.grader.evidence import new_finding, passed
from hoarding.grader.scoring import mark

CHECKS = [Check(f"{topic}/{number}", topic, "") for topic in ("rent", "auction") for number in range(3)]
SCHEME = Scheme(Fraction(100), {"rent": Fraction(1), "auction": Fraction(3)})


def evidence(*ids, **seen):
    """Each keyword is a scenario, such as `rent0`, with the findings that it shows."""
    findings = [
        new_finding(id, "wording" if id.startswith("wording") else "rule", id.split("/")[0], id, "")
        | {"missing": id.endswith("missing")}
        for id in ids
    ]
    observations = {
        f"{name[:-1]}/{name[-1]}": passed()
        | {"status": "failed"}
        | (shown if isinstance(shown, dict) else {"findings": shown})
        for name, shown in seen.items()
    }
    return {"observations": observations, "findings": findings, "extra": {}}


def test_thirty_tenths_are_three():
    checks = [Check(str(number), "rent", "") for number in range(30)]
    marks = mark(checks, Scheme(Fraction(3), {"rent": Fraction(1)}), evidence())
    assert (marks["score"], marks["scenarios"][0]["points"]) == (3, 0.1)


def test_a_scenario_that_only_passes_through_a_mistake_keeps_its_points():
    marks = mark(CHECKS, SCHEME, evidence("rent/a", rent0=["rent/a"], auction0=["rent/a"]))
    assert marks["score"] == 91.67
    assert [scenario["status"] for scenario in marks["scenarios"]].count("failed") == 1


def test_a_mistake_seen_only_in_other_topics_costs_one_of_the_scenarios_that_show_it():
    assert mark(CHECKS, SCHEME, evidence("rent/a", auction0=["rent/a"], auction1=["rent/a"]))["score"] == 75


def test_shared_costs_are_rounded_so_that_they_add_up():
    ids = ["rent/a", "rent/b", "rent/c"]
    marks = mark(CHECKS, SCHEME, evidence(*ids, rent0=ids))
    assert sorted(deduction["points"] for deduction in marks["deductions"]) == [2.77, 2.78, 2.78]


def test_an_unreached_scenario_is_credited_only_if_its_topic_is_shown_right():
    blocked = {"findings": ["rent/a"], "reached": False}
    assert mark(CHECKS, SCHEME, evidence("rent/a", rent0=["rent/a"], auction0=blocked))["score"] == 91.67
    doubtful = evidence("rent/a", "auction/b", rent0=["rent/a"], auction0=blocked, auction1=["auction/b"])
    assert mark(CHECKS, SCHEME, doubtful)["score"] == 41.67


def test_a_missing_feature_loses_its_topic_unless_it_is_waived():
    seen = evidence("auction/missing", auction0=["auction/missing"])
    assert mark(CHECKS, SCHEME, seen)["score"] == 25
    waived = mark(CHECKS, replace(SCHEME, waived=frozenset(["auction/missing"])), seen)
    assert (waived["score"], waived["findings"][0]["waived"]) == (100, True)


def test_a_dropped_scenario_takes_its_finding_with_it():
    marks = mark(CHECKS, replace(SCHEME, dropped=frozenset(["rent/0"])), evidence("rent/a", rent0=["rent/a"]))
    assert (marks["score"], marks["findings"]) == (100, [])


def test_wording_costs_its_price_each_up_to_the_cap():
    ids = [f"wording/{number}" for number in range(20)]
    assert mark(CHECKS, SCHEME, evidence(*ids[:3], rent0=ids[:3]))["score"] == 98.5
    assert mark(CHECKS, SCHEME, evidence(*ids, rent0=ids))["score"] == 94


def test_a_failed_build_runs_nothing_and_a_broken_makefile_costs_its_price():
    failed = mark(CHECKS, SCHEME, evidence("build/failed"))
    assert (failed["score"], {scenario["status"] for scenario in failed["scenarios"]}) == (0, {"not_run"})
    assert mark(CHECKS, SCHEME, evidence("build/makefile"))["score"] == 98


def test_a_mistake_whose_scenarios_are_all_lost_to_another_still_costs():
    marks = mark(CHECKS, SCHEME, evidence("auction/a", "rent/b", auction0=["auction/a", "rent/b"]))
    assert [finding["cost"] for finding in marks["findings"]] == [12.5, 12.5]


@pytest.mark.parametrize(
    ("waiver", "score"),
    [
        ("rent/amount.too-low.hotel", 100),
        ("rent/amount", 100),
        ("rent/unexplained-amount", 100),
        ("rent/amount.too-high", 91.67),
        ("rent/am", 91.67),
    ],
)
def test_a_finding_is_waived_by_its_id_by_a_shorter_one_and_by_one_that_it_replaces(waiver, score):
    seen = evidence("rent/amount.too-low.hotel", rent0=["rent/amount.too-low.hotel"])
    seen["findings"][0]["replaces"] = ["rent/unexplained-amount"]
    assert mark(CHECKS, replace(SCHEME, waived=frozenset([waiver])), seen)["score"] == score
