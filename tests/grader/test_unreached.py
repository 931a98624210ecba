"""What the judge counts as reached, and what comes of it, on the built-in scenarios."""

import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from hoarding.engine.dialects import mistake
from hoarding.engine.mistakes import CATALOGUE
from hoarding.grader.grading.rubric import load_rubric
from hoarding.grader.judge.simulated import SimulatedProgram
from hoarding.reports.html import class_page, student_page
from hoarding.reports.junit import junit_xml
from hoarding.reports.privacy import for_student
from hoarding.reports.terminal import class_summary, summary

NEVER_OFFERS = mistake(
    "buying/x", "", "", can_buy=lambda *args: False, is_auctioned=lambda book, usual, offered: False
)  # fmt: skip
NO_MISMATCH_OF_THEIR_TOPIC = (
    "selling/nothing-to-sell", "forced-sale/exactly-the-rent", "bankruptcy/exactly-the-rent",
    "doubles/bankrupt-on-a-double", "ending/properties-at-their-cost",
)  # fmt: skip


class Failing(SimulatedProgram):
    """It ends each game with status 1, and adds `extra` to each line."""

    extra = b""

    def run(self, runs):
        results = super().run(runs)
        return [replace(each, exit_code=1, stdout=each.stdout.replace(b"\n", self.extra + b"\n")) for each in results]


def graded(program, rubric):
    build = {"status": "prebuilt", "notes": [], "errors": "", "log": ""}
    record = rubric.graded(
        "ann", "", [], {"build": build, "guards": {}, "evidence": rubric.assignment.examine(program)}
    )
    return rubric.results("", {}, [record]), record


@pytest.fixture(scope="module")
def never_buys():
    rubric = load_rubric("update1", only=("buying/accepted", *NO_MISMATCH_OF_THEIR_TOPIC))
    return graded(SimulatedProgram([NEVER_OFFERS]), rubric)


def test_a_program_that_can_never_buy_passes_nothing_that_needs_a_property(never_buys):
    _, record = never_buys
    cause = next(finding["id"] for finding in record["findings"] if finding["topic"] == "buying")
    assert {each["id"]: (each["status"], each["behind"]) for each in record["scenarios"]} == {
        "buying/accepted": ("failed", None),
        **dict.fromkeys(NO_MISMATCH_OF_THEIR_TOPIC, ("not_run", cause)),
    }


def test_every_report_tells_of_what_was_not_reached(never_buys):
    results, record = never_buys
    unseen = f"{record['credited_unseen']:g}"
    page = student_page(results, record)
    for text in (page, summary(results, record, colour=False)):
        assert f"includes {unseen} points credited unseen" in text
        assert "0 of 6 scenarios passed, 5 not reached" in text
    assert page.count(">Not reached<") == 5
    assert f"{unseen} credited unseen" in class_page(results, {})
    assert f"ann: {unseen} of {record['score']:g}" in class_summary(results)
    skipped = ElementTree.fromstring(junit_xml(results)).iter("skipped")
    assert [each.get("message").partition(":")[0] for each in skipped] == ["Not reached"] * 5


def test_a_hidden_scenario_is_not_reached_behind_no_id_that_is_secret(never_buys):
    _, record = never_buys
    shown = for_student(record | {"scenarios": [each | {"hidden": True} for each in record["scenarios"]]})
    assert {each["behind"] for each in shown["scenarios"]} == {None, "hidden-finding-1"}


@pytest.mark.slow
def test_a_waiver_of_the_upgrades_restores_those_and_no_more(tmp_path):
    (tmp_path / "policy.yaml").write_text("waive: [upgrading/not-implemented]")
    program = SimulatedProgram([CATALOGUE["upgrading/not-implemented"]])
    usual, waived = (
        {
            topic["topic"]: topic["points"]
            for topic in graded(program, load_rubric("update1", policy=policy))[1]["topics"]
        }
        for policy in (None, tmp_path / "policy.yaml")
    )
    assert waived == usual | {"upgrading": 17}
    assert usual["selling"] < 12


@pytest.mark.parametrize("exact", [False, True])
def test_an_exit_status_after_a_whole_game_costs_one_reworded_message(exact):
    _, record = graded(Failing(), load_rubric("update1", exact=exact, only=("buying", "ending/turn-limit")))
    assert (record["score"], [finding["id"] for finding in record["findings"]]) == (99.5, ["ending/exit-status"])
    assert {each["status"] for each in record["scenarios"]} == {"passed"}


def test_an_exit_status_hides_no_wrong_byte():
    program = Failing()
    program.extra = b" "
    _, record = graded(program, load_rubric("update1", exact=True, only=("buying/accepted",)))
    assert (record["score"], record["findings"][0]["id"]) == (0, "wording/exact")


class ListingNothing(SimulatedProgram):
    """It leaves out the entries of its lists, and still builds the house that is chosen."""

    def run(self, runs):
        return [replace(each, stdout=re.sub(rb"(?m)^\d+\. .*\n", b"", each.stdout)) for each in super().run(runs)]


def test_a_stage_that_is_set_in_a_wrong_way_is_set():
    _, record = graded(ListingNothing(), load_rubric("update1", only=("rent/one-house", "upgrading/last-house")))
    assert [(each["status"], each["points"] > 0) for each in record["scenarios"]] == [
        ("passed", True),
        ("failed", False),
    ]
