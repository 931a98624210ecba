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


def topics_and_ids(marks):
    return [(finding["topic"], finding["id"]) for finding in marks["findings"]]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("id", "found"),
    [
        # Looks like bankruptcy with exactly the rent, in one game.
        ("rent/multiplier-always-two", "rent/amount.twice-base-rent.bare.whole-set"),
        ("selling/no-refund", "selling/refund.none"),  # looks like a forced sale of everything
        ("ending/worth-omits-properties", "ending/winners.low-properties"),  # looks like a cheap hotel, in one game
        ("ending/one-turn-too-few", "ending/too-early.one-turn-left"),  # looks like an upgrade that counts as a turn
        ("auction/opens-at-list-price", "auction/request-least-bid.is-cost.first-bid"),
    ],
)
def test_a_mistake_that_fits_a_few_games_by_chance_is_not_named(marks_unknown, id, found):
    assert ids_of(marks_unknown(id)) == [found]


@pytest.mark.slow_after_first
@pytest.mark.parametrize(
    ("id", "found"),
    [
        ("bankruptcy/out-at-zero", "bankruptcy/needless.no-cash"),  # shows only as a board in place of a menu
        ("display/houses-stay-beside-hotel", "upgrading/result.both.hotel-next.upgraded"),  # marks that none can have
        ("upgrading/counts-as-turn", "ending/too-early.move-2-in-game"),  # shows only as an early end
        ("auction/paid-to-lander", "display/cash.too-high.auction-won"),  # shows only in the mover's cash
        ("forced-sale/only-one", "forced-sale/skipped.further-sale"),  # looks like an early bankruptcy
    ],
)
def test_one_bug_is_one_finding_that_says_when(marks_unknown, id, found):
    assert ids_of(marks_unknown(id)) == [found]


@pytest.mark.slow
def test_rerolls_without_end_are_not_taken_for_no_limit_at_all(marks_unknown):
    # One reroll too many differs from this in a single scenario, which is too little to keep its name off.
    marks = marks_unknown("doubles/one-too-many-when-on", "doubles/no-limit-when-on")
    assert ids_of(marks) == ["doubles/extra-reroll.reroll-in-turn.rerolls-spent"]


def test_a_challenge_refutes_a_feature_that_fits_by_chance(marks_unknown, monkeypatch):
    assert ids_of(marks_unknown("ending/going-out-is-no-turn")) == ["ending/too-late.going-out-in-game"]
    monkeypatch.setattr("hoarding.grader.judge.examine.challenge", lambda causes, *rest: causes)
    (unchallenged,) = ids_of(marks_unknown("ending/going-out-is-no-turn"))
    assert ".not-going-out" in unchallenged


@pytest.mark.slow
def test_a_rule_that_is_ignored_in_several_decisions_costs_only_its_own_topic(marks_unknown):
    marks = marks_unknown("upgrading/always-four-houses")
    assert marks["findings"][0]["condition"].endswith("Number of Houses Before Hotels is not 4")
    assert {topic for topic, _ in topics_and_ids(marks)} == {"upgrading"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("id", "found"),
    [
        ("jail/doubles-do-not-free", "jail/stuck"),
        ("jail/no-forced-sale", "forced-sale/skipped.at-jail"),
        ("pay/no-forced-sale", "forced-sale/skipped.pay"),
        ("free-parking/pot-not-emptied", "free-parking/pot.too-high.parking-before-in-game"),
    ],
)
def test_what_goes_wrong_only_on_a_special_space_is_of_that_spaces_topic(marks_unknown, id, found):
    marks = marks_unknown(id, suite=load_assignment("update2", Options()))
    assert topics_and_ids(marks) == [(CATALOGUE[id].topic, found)]


@pytest.mark.slow
def test_a_salary_where_the_board_has_none_is_not_charged_to_all_that_follows_it(marks_unknown):
    marks = marks_unknown("movement/salary-ignored")
    assert marks["findings"][0]["topic"] == "movement"
    assert marks["score"] >= 60


@pytest.mark.slow
@pytest.mark.parametrize(
    "found",
    [
        # The cash that the auction spoils is no excuse for a wrong salary in games without one.
        {
            "doubles/even-total": "doubles/extra-reroll.rerolls",
            "movement/go-multiplier-ignored": "movement/salary.without-go-multiplier.on-go",
            "auction/paid-to-lander": "display/cash.too-high.auction-won",
        },
        # A misprinted offer comes before every auction, and brings about nothing in it.
        {
            "buying/offer-quotes-house-rent": "buying/offer-rent.is-rent-one-house",
            "rent/doubles-once-too-often": "rent/amount.times-2.houses",
            "auction/lander-left-out": "auction/bidder-skipped",
        },
    ],
    ids=min,
)
def test_three_unknown_mistakes_get_a_finding_each(marks_unknown, found):
    assert ids_of(marks_unknown(*found)) == sorted(found.values())


@pytest.mark.slow
def test_a_bug_of_many_games_is_not_folded_under_what_one_game_shows(marks_unknown):
    ids = ["display/owners-not-shown", "auction/leader-asked-again", "bankruptcy/next-player-skipped"]
    assert {"display", "auction", "bankruptcy"} <= {topic for topic, _ in topics_and_ids(marks_unknown(*ids))}


@pytest.mark.slow
def test_a_known_mistake_keeps_its_name_beside_an_unknown_one(marks_unknown):
    marks = marks_unknown("rent/doubles-once-too-often", known=["bankruptcy/with-exactly-the-rent"])
    assert ids_of(marks) == ["bankruptcy/with-exactly-the-rent", "rent/amount.times-2.houses"]


@pytest.mark.slow
def test_a_wrong_pot_is_not_taken_for_a_known_mistake_in_the_salary(marks_unknown):
    suite = load_assignment("update2", Options())
    marks = marks_unknown("free-parking/jail-fees-left-out", known=["movement/one-salary-a-roll"], suite=suite)
    assert sorted(topic for topic, _ in topics_and_ids(marks)) == ["free-parking", "movement"]


def _first_cash_for_all(book, usual, state):
    return tuple(
        row._replace(players=tuple((name, row.players[0][1]) for name, _ in row.players)) for row in usual(state)
    )


@pytest.mark.slow
def test_cash_that_comes_right_again_by_itself_is_the_displays_fault(student, marks_of):
    marks = marks_of(student(mistake("display/x", "", "", rows=_first_cash_for_all), "upgrading/hotel-still-listed"))
    assert ids_of(marks) == ["display/cash", "upgrading/hotel-still-listed"]


@pytest.mark.slow
def test_cash_that_is_out_by_a_salary_is_the_salarys_fault(student, marks_of):
    one_more = mistake("movement/x", "", "", salary=lambda book, usual, laps, on_go: usual(laps or 1, on_go))
    assert ids_of(marks_of(student(one_more))) == ["movement/salary.is-one-salary.no-lap"]
