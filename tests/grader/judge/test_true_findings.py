"""Whatever mistakes a program has, nothing that it is told is false."""

import random
import re
from dataclasses import replace

import pytest

from hoarding.engine.mistakes import CATALOGUE
from hoarding.grader.assignment import Options
from hoarding.grader.judge.assignment import Hoarding
from hoarding.grader.judge.headers import registry

_TERM = r"\(?\$?-?\d+[⁰¹²³⁴⁵⁶⁷⁸⁹]*\)?"
_SUM = re.compile(rf"({_TERM}(?: [-+×÷−] {_TERM})+)(?: for landing on it)? = \$(-?\d+)")


def sums_in(text):
    """The value of each printed sum, with the result that is printed for it. Halves are rounded down."""
    for terms, result in _SUM.findall(text):
        terms = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", r"**\g<0>", terms).replace("÷", "//")
        yield eval(terms.translate(str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹×−", "0123456789*-", "$"))), int(result)


def test_a_false_sum_is_seen():
    assert list(sums_in("for $150 ÷ 2 = $20, and $50 × 2² = $200; 1 × $9 + (2 − 1) × $9 for landing on it = $18")) == [
        (75, 20),
        (200, 200),
        (18, 18),
    ]


@pytest.mark.slow_after_first
@pytest.mark.parametrize("seed", range(8))
def test_nothing_false_is_said_of_a_random_set_of_mistakes(student, marks_of, update1, monkeypatch, seed):
    chance = random.Random(seed)
    ids = chance.sample([id for id, mistake in CATALOGUE.items() if mistake.topic in update1.scheme.weights], 4)
    unforeseen = ids[: seed % 3]
    monkeypatch.setattr(
        "hoarding.grader.judge.naming.CATALOGUE", {id: each for id, each in CATALOGUE.items() if id not in unforeseen}
    )
    program = student(*ids)
    marks = marks_of(program)
    findings = marks["findings"]

    text = " ".join([*(each["detail"] for each in findings), *(each["note"] for each in marks["scenarios"])])
    sums = list(sums_in(text))
    assert len(sums) == len(re.findall(r"= \$", text)), "a sum is in a form that this test can't read"
    assert [pair for pair in sums if pair[0] != pair[1]] == []

    outputs = program.run(update1.first_runs())
    right = {case.scenario.id for case, run in zip(update1.cases, outputs, strict=True) if run.text == case.expected}
    assert right.isdisjoint(id for finding in findings for id in finding["scenarios"])

    stems = [finding["id"].split(".")[0] for finding in findings]
    assert findings
    assert set(stems) <= dict(registry()).keys()
    assert [id for id in stems if id in CATALOGUE and CATALOGUE[id].missing and id not in ids] == []
    assert [finding["id"] for finding in findings if not finding["cost"]] == []
    for finding in findings:
        assert (finding["condition"] or "") in finding["title"]
        assert all(int(n) <= int(m) for n, m in re.findall(r"(\d+) of the (\d+) times", finding["detail"]))


@pytest.mark.slow
def test_hidden_scenarios_add_nothing_to_what_a_student_reads(student, marks_of, update1, monkeypatch):
    ids = ["rent/adds", "selling/hotel-leaves-nothing", "auction/paid-to-lander"]
    monkeypatch.setattr("hoarding.grader.judge.naming.CATALOGUE", {})
    scenarios = [
        replace(each, hidden=place % 2 == 0) for place, each in enumerate(update1.scenarios) if "whole" not in each.id
    ]

    def told(scenarios):
        findings = marks_of(student(*ids), Hoarding.of(scenarios, Options()))["findings"]
        return {
            each["id"]: (
                each["title"],
                each["detail"].split("\n\nIts cost includes")[0],
                each["occurrences"],
                each["example"],
            )
            for each in findings
            if not each["hidden"]
        }

    public = told([each for each in scenarios if not each.hidden])
    assert len(public) >= len(ids)
    assert told(scenarios) == public


@pytest.mark.slow
def test_an_example_that_only_long_games_show_is_shrunk(student, marks_of, update1):
    long = Hoarding.of([each for each in update1.scenarios if "whole-game" in each.id], Options())
    (finding,) = marks_of(student("selling/hotel-leaves-nothing"), long)["findings"]
    shortest = min(len(case.plan.words) for case in long.cases if case.scenario.id in finding["scenarios"])
    assert len(finding["example"]["files"]["input.txt"].split()) < shortest / 2


@pytest.mark.slow
def test_a_wrong_move_brings_no_blame_on_the_rent_or_the_auction_that_it_leads_to(student, marks_of):
    mistakes = "rent/follows-go-multiplier", "auction/drops-who-has-exactly-enough", "movement/one-too-far"
    # The wrong moves belie the rent's name in too many games. With a Go multiplier of 1, it does give the base rent.
    found = {finding["id"] for finding in marks_of(student(*mistakes))["findings"]}
    assert found == {"rent/amount.is-base-rent.bare", *mistakes[1:]}


@pytest.mark.slow
def test_a_column_that_is_only_drawn_wrongly_is_found_out_though_the_first_runs_go_astray(student, marks_of):
    mistakes = "display/upgrades-not-shown", "upgrading/lists-count-from-one"
    assert {finding["id"] for finding in marks_of(student(*mistakes))["findings"]} == set(mistakes)
