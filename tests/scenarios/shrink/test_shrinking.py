from itertools import count

import pytest

from hoarding.engine.mistakes import CATALOGUE
from hoarding.scenarios.audit.mistakes import changes
from hoarding.scenarios.generate.games import generate_game
from hoarding.scenarios.generate.settings import Given
from hoarding.scenarios.generate.situations import SITUATIONS
from hoarding.scenarios.shrink.plans import carry_out, plan_of
from hoarding.scenarios.shrink.shrinker import OutOfBudget, shrink


def long_game(holds, given=Given()):  # noqa: B008
    games = (generate_game("long", index, given, 34) for index in count())
    return next(played for played in games if len(played.words) > 30 and holds(played))


def test_a_plan_plays_out_as_the_game_that_it_came_from():
    for index in range(80):
        played = generate_game(3, index, Given(update2=index % 2 == 1))
        assert carry_out(plan_of(played)).played().session() == played.session()


# Each game opens with three answers for the players, and ends with one of them leaving unless the rules end it.
@pytest.mark.parametrize(
    ("name", "answers"),
    [
        ("purchase", 3 + 2 + 1),
        ("exact-purchase", 3 + 2 + 1),
        ("rent", 3 + 2 + 1 + 1),
        ("hotel", 3 + 2 + 1 + 2 + 1),
        ("last-reroll", 3 + 2 + 1),
    ],
)
def test_a_long_game_shrinks_to_the_minimum_within_a_budget(name, answers):
    holds, calls = SITUATIONS[name].is_in, []
    shrunk = shrink(long_game(holds), lambda games: calls.extend(games) or list(map(holds, games)))
    assert holds(shrunk)
    assert (len(shrunk.words), len(shrunk.scenario.players), len(shrunk.scenario.board.spaces)) == (answers, 2, 2)
    assert len(calls) < 250


def test_a_boundary_does_not_pin_the_moves_before_it():
    def holds(played):
        return changes(played, CATALOGUE["forced-sale/with-exactly-the-debt"])

    assert len(shrink(long_game(holds), lambda games: list(map(holds, games))).words) <= 14


def test_what_is_given_stays():
    played = long_game(SITUATIONS["rent"].is_in)
    given = Given(played.scenario.rules, played.scenario.board, len(played.scenario.players))
    shrunk = shrink(played, lambda games: list(map(SITUATIONS["rent"].is_in, games)), given)
    assert (shrunk.scenario.rules, shrunk.scenario.board) == (given.rules, given.board)
    assert len(shrunk.words) < len(played.words)


def test_when_tests_run_out_the_best_game_so_far_is_returned():
    def test(games):
        raise OutOfBudget

    played = long_game(lambda played: True)
    assert shrink(played, test) is played
