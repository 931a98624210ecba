from dataclasses import replace
from fractions import Fraction
from random import Random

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


def marked(seen, checks=CHECKS, **changes):
    marks = mark(checks, replace(SCHEME, **changes), seen)
    return marks | {"by_id": {each["id"]: each for each in marks["scenarios"] + marks["findings"]}}


def blocked_by(*ids, **more):
    return {"findings": list(ids), "reached": False, **more}


def hiding_the_auctions(id="rent/a"):
    """It fails a scenario worth 8.33, and hides three worth 25 each. The cap of 35 lets it take one of those."""
    return evidence(id, rent0=[id], **{f"auction{number}": blocked_by(id) for number in range(3)})


def test_an_unreached_scenario_is_not_run_whether_or_not_it_is_credited():
    marks = marked(hiding_the_auctions())
    auctions = [(each["status"], each["behind"], each["points"]) for each in marks["scenarios"][3:]]
    assert auctions == [("not_run", "rent/a", 0), ("not_run", "rent/a", 25), ("not_run", "rent/a", 25)]
    assert (marks["score"], marks["credited_unseen"]) == (66.67, 50)
    assert [topic["credited_unseen"] for topic in marks["topics"]] == [0, 50]


def test_a_scenario_that_shows_a_mistake_of_its_topic_has_failed_however_far_it_got():
    scenario = marked(evidence("rent/a", rent0=blocked_by("rent/a")))["by_id"]["rent/0"]
    assert (scenario["status"], scenario["behind"]) == ("failed", None)


@pytest.mark.parametrize(
    ("seen", "score"),
    [
        (hiding_the_auctions(), 16.67),
        (evidence("rent/a", rent0=["rent/a"], auction0=blocked_by("rent/a")), 66.67),
        (evidence("rent/a", rent0=["rent/a"], auction0=blocked_by(behind="rent/a")), 66.67),
    ],
    ids=["past the cap", "vouched for", "shows no finding"],
)
def test_a_policy_withholds_just_the_points_that_are_credited_unseen(seen, score):
    usual, strict = marked(seen), marked(seen, credits_unreached=False)
    assert (strict["score"], strict["credited_unseen"]) == (score, 0)
    assert usual["score"] - usual["credited_unseen"] == pytest.approx(score)


def test_a_waiver_gives_nothing_for_the_other_topics_that_its_finding_hid():
    marks = marked(hiding_the_auctions(), waived=frozenset(["rent/a"]))
    assert [topic["points"] for topic in marks["topics"]] == [25, 50]
    finding = marks["by_id"]["rent/a"]
    assert (marks["score"], finding["waived"], finding["cost"]) == (75, True, 25)
    assert "The waiver does not cover" in finding["detail"]


def test_what_a_waiver_forgives_still_counts_towards_the_cap():
    seen = hiding_the_auctions()
    seen["observations"]["rent/1"] = seen["observations"]["rent/0"]
    assert marked(seen, waived=frozenset(["rent/a"]))["topics"][1] == marked(seen)["topics"][1]


def test_a_waived_missing_feature_gets_its_topic_back_but_has_passed_nothing():
    seen = evidence("auction/missing", **{f"auction{number}": blocked_by("auction/missing") for number in range(3)})
    marks = marked(seen, waived=frozenset(["auction/missing"]), credits_unreached=False)
    assert (marks["score"], marks["credited_unseen"]) == (100, 0)
    assert {each["status"] for each in marks["scenarios"][3:]} == {"not_run"}


@pytest.mark.parametrize("how", ["waived", "costs"])
@pytest.mark.parametrize("id", ["build/failed", "setup/ignores-arguments"])
def test_a_policy_gives_nothing_to_a_program_that_never_played(id, how):
    checks = [Check("setup/0", "setup", ""), *CHECKS]
    lost = {check.id.replace("/", ""): blocked_by(id, charged=[id]) for check in checks if id != "build/failed"}
    choice = {how: frozenset([id]) if how == "waived" else {id: Fraction(5)}}
    marks = marked(evidence(id, **lost), checks, weights={**SCHEME.weights, "setup": Fraction(1)}, **choice)
    finding = marks["by_id"][id]
    assert (marks["score"], finding["waived"], finding["policy_not_applied"]) == (0, False, True)


SLIGHT = {"rent": Fraction(3), "auction": Fraction(997)}


@pytest.mark.parametrize(
    ("changes", "score"),
    [
        ({}, 99),
        ({"points": Fraction(50)}, 49.5),
        ({"min_rule_cost": Fraction(3)}, 97),
        ({"min_rule_cost": Fraction(0)}, 99.9),
        ({"costs": {"rent/a": Fraction(1, 4)}}, 99.75),
        ({"weights": SLIGHT | {"rent": Fraction(0)}}, 100),
        ({"waived": frozenset(["rent/a"])}, 100),
    ],
)
def test_a_wrong_rule_has_a_least_cost_unless_the_policy_says_otherwise(changes, score):
    assert marked(evidence("rent/a", rent0=["rent/a"]), **{"weights": SLIGHT} | changes)["score"] == score


def test_the_least_costs_stop_at_a_score_of_zero():
    ids = ["rent/a", "rent/b", "auction/missing"]
    marks = marked(evidence(*ids, rent0=ids[:2], auction0=ids[2:]), weights=SLIGHT)
    assert (marks["score"], [each["cost"] for each in marks["findings"]]) == (0, [99.7, 0.15, 0.15])


def test_the_narrowest_id_prices_a_finding_and_its_scenario_has_still_failed():
    id = "rent/amount.too-low.hotel"
    marks = marked(evidence(id, rent0=[id]), costs={"rent/amount": Fraction(9), "rent/amount.too-low": Fraction(2)})
    assert (marks["score"], marks["by_id"]["rent/0"]["status"]) == (98, "failed")


def test_a_price_covers_what_the_finding_hid_unless_that_is_withheld():
    costs = {"rent/a": Fraction(10)}
    marks = marked(hiding_the_auctions(), costs=costs)
    assert (marks["score"], marks["credited_unseen"]) == (90, 75)
    assert marked(hiding_the_auctions(), costs=costs, credits_unreached=False)["score"] == 15


@pytest.mark.parametrize(
    ("ids", "changes", "score"),
    [
        (["build/makefile"], {}, 49),
        (["build/makefile"], {"makefile_cost": Fraction(2)}, 48),
        (["wording/a"], {}, 49.75),
        (["wording/a"], {"wording_cost": Fraction(1, 2)}, 49.5),
        ([f"wording/{number}" for number in range(20)], {}, 47),
    ],
)
def test_default_costs_go_with_the_points_and_stated_ones_do_not(ids, changes, score):
    assert marked(evidence(*ids), points=Fraction(50), **changes)["score"] == score


def test_any_marks_add_up_pass_nothing_unreached_and_never_fall_by_a_waiver():
    random = Random(1)
    ids = ["rent/a", "rent/b", "auction/c", "auction/missing", "wording/d"]
    for _ in range(300):
        shown = {check.id.replace("/", ""): random.sample(ids, random.randrange(3)) for check in CHECKS}
        seen = evidence(
            *dict.fromkeys(id for found in shown.values() for id in found),
            **{
                name: blocked_by(*found) if random.random() < 0.5 and found != ["wording/d"] else found
                for name, found in shown.items()
                if found
            },
        )
        credits = random.random() < 0.5
        usual = marked(seen, credits_unreached=credits)
        waived = marked(seen, credits_unreached=credits, waived=frozenset([random.choice(ids)]))
        assert waived["score"] >= usual["score"]
        for marks in (usual, waived):
            assert marks["score"] + sum(each["points"] for each in marks["deductions"]) == pytest.approx(100)
            assert 0 <= marks["credited_unseen"] <= marks["score"]
            for id, observation in seen["observations"].items():
                assert observation["reached"] or marks["by_id"][id]["status"] != "passed"
