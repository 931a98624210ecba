"""The board need not be shown again within a turn. A program that leaves it out is marked as one that shows it."""

import pytest

from hoarding.engine.events import BoardShown
from hoarding.engine.mistakes import CATALOGUE
from hoarding.engine.wording import render
from hoarding.grader.judge.align import follow
from hoarding.grader.judge.relations import relations_of
from hoarding.grader.judge.runs import Attempt
from hoarding.grader.judge.trace import Hypothesis


def render_once_a_turn(event, dialect):
    return "" if isinstance(event, BoardShown) and event.again else render(event, dialect)


@pytest.fixture
def marks_both_ways(student, marks_of, monkeypatch):
    def marks_both_ways(id):
        usual = marks_of(student(id))
        monkeypatch.setattr("hoarding.grader.judge.simulated.render", render_once_a_turn)
        return usual, marks_of(student(id))

    return marks_both_ways


@pytest.mark.slow_after_first
@pytest.mark.parametrize("id", ["selling/full-refund", "selling/hotel-leaves-nothing", "upgrading/hotel-one-late"])
def test_a_wrong_upgrade_or_sale_costs_as_much(marks_both_ways, id):
    usual, once = marks_both_ways(id)
    assert once["score"] == usual["score"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "id", ["bankruptcy/out-at-zero", "bankruptcy/pays-into-debt", "auction/winner-pays-list-price"]
)
def test_the_board_after_the_mover_goes_out_is_not_taken_for_the_one_left_out(marks_both_ways, id):
    usual, once = marks_both_ways(id)
    assert [finding["id"] for finding in once["findings"]] == [id]
    assert once["score"] == usual["score"]


@pytest.fixture
def unforeseen_both_ways(marks_both_ways, monkeypatch):
    def unforeseen_both_ways(id):
        others = {other: mistake for other, mistake in CATALOGUE.items() if other != id}
        monkeypatch.setattr("hoarding.grader.judge.naming.CATALOGUE", others)
        return [[finding["id"] for finding in marks["findings"]] for marks in marks_both_ways(id)]

    return unforeseen_both_ways


@pytest.mark.slow
@pytest.mark.parametrize("id", ["upgrading/not-charged", "upgrading/house-at-hotel-cost", "selling/refund-rounded-up"])
def test_an_unforeseen_amount_is_told_from_the_sum_of_a_turns_payments(unforeseen_both_ways, id):
    usual, once = unforeseen_both_ways(id)
    assert len(once) == 1
    assert once == usual


@pytest.mark.slow
def test_a_wrong_price_that_net_worth_makes_up_for_is_not_blamed_on_the_board(unforeseen_both_ways):
    _, once = unforeseen_both_ways("upgrading/hotel-cost-never-used")
    assert {id.split("/")[0] for id in once} <= {"upgrading", "selling", "ending"}
    assert once


def test_two_sales_that_refund_nothing_are_not_one_that_takes_its_refund_away(student, update1, monkeypatch):
    monkeypatch.setattr("hoarding.grader.judge.simulated.render", render_once_a_turn)
    (case,) = (one for one in update1.cases if one.scenario.id == "rent/after-selling")
    (result,) = student("selling/no-refund").run([case.run(case.plan)])
    trace = follow(Attempt(case, case.plan, result), Hypothesis())
    sums = [one.suspects[0] for one in trace.mismatches if one.suspects[0].summed]
    refunds = [one for one in sums if one.decision.id == "selling/refund"]
    assert refunds
    assert {relation.id for one in refunds for relation in relations_of(one)} & {"none", "negated"} == {"none"}
