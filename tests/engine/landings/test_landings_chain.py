from itertools import product

import pytest

from hoarding.engine.landings.chain import covariance, expected_counts, long_run_shares
from hoarding.engine.landings.dice import Dice, seeded_rolls
from hoarding.engine.landings.game import LandingsGame
from hoarding.engine.landings.rules import LandingsRules


def test_one_turn_starts_from_go():
    counts = expected_counts(LandingsRules(rounds=1, players=1))
    assert counts[:4] == pytest.approx([0, 0, 1 / 36, 2 / 36])
    assert sum(counts) == pytest.approx(1 + 1 / 6 + 5 / 216)


@pytest.mark.parametrize("again", [False, True])
def test_means_and_covariances_equal_those_of_every_possible_game(again):
    """With a coin for dice, every game of four turns can be played."""
    coin = Dice((2,), lambda side: (10, True) if side else (5, False))
    rules = LandingsRules(rounds=4, players=1, dice=coin, freed_rolls_again=again)
    games = [LandingsGame(rules, iter(rolls)).play() for rolls in product(coin.outcomes(), repeat=12)]
    means = [sum(column) / len(games) for column in zip(*games, strict=True)]
    assert expected_counts(rules) == pytest.approx(means)
    for i, j in product(range(0, 40, 5), repeat=2):
        wanted = sum(game[i] * game[j] for game in games) / len(games) - means[i] * means[j]
        assert covariance(rules)[i][j] == pytest.approx(wanted, abs=1e-9)


@pytest.mark.parametrize(("again", "moves"), [(False, True), (True, False)])
def test_the_simulator_agrees_with_the_chain(again, moves):
    rules = LandingsRules(rounds=100, players=2500, freed_rolls_again=again, third_try_moves=moves)
    counts = LandingsGame(rules, seeded_rolls(1)).play()
    errors = [(counts[i] - mean) / covariance(rules)[i][i] ** 0.5 for i, mean in enumerate(expected_counts(rules))]
    assert max(map(abs, errors)) < 4
    assert 0.4 < sum(error**2 for error in errors) / 40 < 2


def test_a_very_long_game_tends_to_the_long_run_shares():
    counts = expected_counts(LandingsRules(rounds=10**12))
    assert [count / sum(counts) for count in counts] == pytest.approx(long_run_shares(LandingsRules()), rel=1e-9)


def test_without_jail_every_square_has_the_same_share():
    assert long_run_shares(LandingsRules(go_to_jail=None, doubles_limit=None)) == pytest.approx([1 / 40] * 40, rel=1e-6)
