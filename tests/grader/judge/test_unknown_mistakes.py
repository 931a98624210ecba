"""Catalogued mistakes stand in for unforeseen ones: each test keeps its own from the diagnosis."""

import pytest

from hoarding.engine.dialects import mistake
from hoarding.engine.mistakes import CATALOGUE
from hoarding.grader.assignment import Options
from hoarding.grader.grading.assignments import load_assignment


@pytest.fixture
def marks_unknown(student, marks_of, update1, monkeypatch):
    def marks_unknown(*ids, known=(), suite=update1):
        others = {id: mistake for id, mistake in CATALOGUE.items() if id not in ids}
        monkeypatch.setattr("hoarding.grader.judge.diagnosis.CATALOGUE", others)
        return marks_of(student(*ids, *known), suite)

    return marks_unknown


def causes(marks):
    return sorted(
        finding["id"].partition("-")[0] if "/unexplained" in finding["id"] else finding["id"]
        for finding in marks["findings"]
    )


@pytest.mark.parametrize(
    "id",
    [
        "rent/multiplier-always-two",  # looks like bankruptcy with exactly the rent, in one game
        "selling/no-refund",  # looks like a forced sale of everything
        "ending/worth-omits-properties",  # gives the winners of a cheap hotel, in one game
        "ending/one-turn-too-few",  # looks like an upgrade that counts as a turn
        "doubles/no-limit-when-on",
        "auction/opens-at-list-price",
    ],
)
def test_a_mistake_that_fits_a_few_games_by_chance_is_not_named(marks_unknown, id):
    assert causes(marks_unknown(id)) == [f"{CATALOGUE[id].topic}/unexplained"]


@pytest.mark.parametrize(
    "id",
    [
        "display/houses-stay-beside-hotel",  # marks that no property can have, and a right game
        "upgrading/always-four-houses",  # the same, and wrong rents
        "upgrading/counts-as-turn",  # shows only as an early end
        "bankruptcy/out-at-zero",  # shows only as a board in place of a menu
        "auction/paid-to-lander",  # shows only in the cash of the player who moved
    ],
)
def test_one_cause_is_one_finding_in_its_own_topic(marks_unknown, id):
    assert causes(marks_unknown(id)) == [f"{CATALOGUE[id].topic}/unexplained"]


@pytest.mark.parametrize("id", ["jail/doubles-do-not-free", "jail/no-forced-sale", "pay/no-forced-sale"])
def test_what_goes_wrong_only_on_a_special_space_is_of_that_spaces_topic(marks_unknown, id):
    marks = marks_unknown(id, suite=load_assignment("update2", Options()))
    assert causes(marks) == [f"{CATALOGUE[id].topic}/unexplained"]


def test_a_salary_where_the_board_has_none_is_not_charged_to_all_that_follows_it(marks_unknown):
    marks = marks_unknown("movement/salary-ignored")
    assert marks["findings"][0]["topic"] == "movement"
    assert marks["score"] >= 60


@pytest.mark.parametrize(
    "ids",
    [
        ("doubles/even-total", "movement/go-multiplier-ignored", "auction/paid-to-lander"),
        ("buying/offer-quotes-house-rent", "rent/doubles-once-too-often", "auction/lander-left-out"),
        ("display/owners-not-shown", "auction/leader-asked-again", "bankruptcy/next-player-skipped"),
    ],
    ids=lambda ids: ids[0],
)
def test_three_unknown_mistakes_get_a_finding_each(marks_unknown, ids):
    assert causes(marks_unknown(*ids)) == sorted(f"{CATALOGUE[id].topic}/unexplained" for id in ids)


def test_a_known_mistake_keeps_its_name_beside_an_unknown_one(marks_unknown):
    marks = marks_unknown("rent/doubles-once-too-often", known=["bankruptcy/with-exactly-the-rent"])
    assert causes(marks) == ["bankruptcy/with-exactly-the-rent", "rent/unexplained"]


def _first_cash_for_all(book, usual, state):
    return tuple(
        row._replace(players=tuple((name, row.players[0][1]) for name, _ in row.players)) for row in usual(state)
    )


def test_cash_that_comes_right_again_by_itself_is_the_displays_fault(student, marks_of):
    marks = marks_of(student(mistake("display/x", "", "", rows=_first_cash_for_all), "upgrading/hotel-still-listed"))
    assert causes(marks) == ["display/unexplained", "upgrading/hotel-still-listed"]


def test_cash_that_is_out_by_a_salary_is_the_salarys_fault(student, marks_of):
    one_more = mistake("movement/x", "", "", salary=lambda book, usual, laps, on_go: usual(laps or 1, on_go))
    assert causes(marks_of(student(one_more))) == ["movement/unexplained"]
