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
        monkeypatch.setattr("hoarding.grader.judge.naming.CATALOGUE", others)
        return marks_of(student(*ids, *known), suite)

    return marks_unknown


def ids_of(marks):
    return sorted(finding["id"] for finding in marks["findings"])


def unexplained(id, subject):
    return f"{CATALOGUE[id].topic}/unexplained-{subject}"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("id", "subject"),
    [
        ("rent/multiplier-always-two", "amount"),  # looks like bankruptcy with exactly the rent, in one game
        ("selling/no-refund", "cash"),  # looks like a forced sale of everything
        ("ending/worth-omits-properties", "winners"),  # gives the winners of a cheap hotel, in one game
        ("ending/one-turn-too-few", "end"),  # looks like an upgrade that counts as a turn
        ("doubles/no-limit-when-on", "turn"),
        ("auction/opens-at-list-price", "amount"),
    ],
)
def test_a_mistake_that_fits_a_few_games_by_chance_is_not_named(marks_unknown, id, subject):
    assert ids_of(marks_unknown(id)) == [unexplained(id, subject)]


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("id", "subject"),
    [
        ("display/houses-stay-beside-hotel", "upgrades"),  # marks that no property can have, and a right game
        ("upgrading/always-four-houses", "upgrades"),  # the same, and wrong rents
        ("upgrading/counts-as-turn", "end"),  # shows only as an early end
        ("bankruptcy/out-at-zero", "question"),  # shows only as a board in place of a menu
        ("auction/paid-to-lander", "cash"),  # shows only in the cash of the player who moved
        ("forced-sale/only-one", "question"),  # looks like an early bankruptcy
    ],
)
def test_one_cause_is_one_finding_in_its_own_topic(marks_unknown, id, subject):
    assert ids_of(marks_unknown(id)) == [unexplained(id, subject)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("id", "subject"),
    [
        ("jail/doubles-do-not-free", "step"),
        ("jail/no-forced-sale", "question"),
        ("pay/no-forced-sale", "question"),
        ("free-parking/pot-not-emptied", "step"),
    ],
)
def test_what_goes_wrong_only_on_a_special_space_is_of_that_spaces_topic(marks_unknown, id, subject):
    marks = marks_unknown(id, suite=load_assignment("update2", Options()))
    assert ids_of(marks) == [unexplained(id, subject)]


@pytest.mark.slow
def test_a_salary_where_the_board_has_none_is_not_charged_to_all_that_follows_it(marks_unknown):
    marks = marks_unknown("movement/salary-ignored")
    assert marks["findings"][0]["topic"] == "movement"
    assert marks["score"] >= 60


@pytest.mark.slow
@pytest.mark.parametrize(
    "subjects",
    [
        {"doubles/even-total": "turn", "movement/go-multiplier-ignored": "cash", "auction/paid-to-lander": "cash"},
        {
            "buying/offer-quotes-house-rent": "amount",
            "rent/doubles-once-too-often": "amount",
            "auction/lander-left-out": "name",
        },
        {
            "display/owners-not-shown": "owner",
            "auction/leader-asked-again": "question",
            "bankruptcy/next-player-skipped": "turn",
        },
    ],
    ids=min,
)
def test_three_unknown_mistakes_get_a_finding_each(marks_unknown, subjects):
    assert ids_of(marks_unknown(*subjects)) == sorted(unexplained(*pair) for pair in subjects.items())


@pytest.mark.slow
def test_a_known_mistake_keeps_its_name_beside_an_unknown_one(marks_unknown):
    marks = marks_unknown("rent/doubles-once-too-often", known=["bankruptcy/with-exactly-the-rent"])
    assert ids_of(marks) == ["bankruptcy/with-exactly-the-rent", "rent/unexplained-amount"]


def _first_cash_for_all(book, usual, state):
    return tuple(
        row._replace(players=tuple((name, row.players[0][1]) for name, _ in row.players)) for row in usual(state)
    )


@pytest.mark.slow
def test_cash_that_comes_right_again_by_itself_is_the_displays_fault(student, marks_of):
    marks = marks_of(student(mistake("display/x", "", "", rows=_first_cash_for_all), "upgrading/hotel-still-listed"))
    assert ids_of(marks) == ["display/unexplained-cash", "upgrading/hotel-still-listed"]


@pytest.mark.slow
def test_cash_that_is_out_by_a_salary_is_the_salarys_fault(student, marks_of):
    one_more = mistake("movement/x", "", "", salary=lambda book, usual, laps, on_go: usual(laps or 1, on_go))
    assert ids_of(marks_of(student(one_more))) == ["movement/unexplained-cash"]
