from dataclasses import replace
from itertools import islice

import pytest

from hoarding.engine.landings.dice import listed_rolls, seeded_rolls
from hoarding.engine.landings.game import LandingsGame, OutOfRolls, Player
from hoarding.engine.landings.rules import LandingsRules

TO_JAIL = (4, 6)  # from Free Parking


def landed(dice, **rules):
    rolls = listed_rolls(dice)
    counts = LandingsGame(replace(LandingsRules(rounds=1, players=1), **rules), rolls).play()
    assert list(rolls) == []
    return {square: count for square, count in enumerate(counts, 1) if count}


def test_a_four_and_a_six_from_go_is_just_visiting():
    assert landed([(4, 6), (1, 2)], rounds=2) == {11: 1, 14: 1}


def test_two_doubles_and_a_plain_roll_land_on_three_squares():
    assert landed([(3, 3), (2, 2), (3, 4)], start=4) == {10: 1, 14: 1, 21: 1}


def test_a_third_double_goes_to_jail_without_landing():
    assert landed([(3, 3), (2, 2), (4, 4), (1, 2), (1, 1)], start=4, rounds=3) == {10: 1, 14: 1, 13: 1}


def test_two_sixes_on_the_second_try_land_two_past_free_parking():
    assert landed([TO_JAIL, (3, 6), (6, 6)], start=21, rounds=3) == {31: 1, 23: 1}


def test_go_to_jail_ends_the_turn_even_after_a_double():
    assert landed([(5, 5)], start=21) == {31: 1}


def test_the_board_wraps_from_40_to_go():
    assert landed([(1, 1), (1, 1), (1, 2)], start=37) == {39: 1, 1: 1, 4: 1}


def test_the_freeing_double_earns_a_roll_only_by_option():
    assert landed([TO_JAIL, (1, 1), (1, 2)], start=21, rounds=2, freed_rolls_again=True) == {31: 1, 13: 1, 16: 1}


@pytest.mark.parametrize(("moves", "counts"), [(True, {31: 1, 16: 1, 19: 1}), (False, {31: 1, 14: 1})])
def test_the_third_try_frees_a_player_and_moves_them_by_option(moves, counts):
    assert landed([TO_JAIL, (1, 2), (1, 3), (1, 4), (1, 2)], start=21, rounds=5, third_try_moves=moves) == counts


def test_players_take_turns_in_order_and_doubles_start_afresh_each_turn():
    dice = [(1, 1), (1, 1), (1, 2), (1, 4), (2, 2), (1, 2), (2, 3)]
    assert landed(dice, players=2, rounds=2) == {3: 1, 5: 1, 8: 1, 6: 1, 12: 1, 15: 1, 11: 1}


def test_a_roll_says_whether_the_turn_goes_on():
    game = LandingsGame(LandingsRules(), listed_rolls([(2, 2), (1, 2)]))
    player = Player(1)
    assert [game.roll_dice(player), game.roll_dice(player)] == [True, False]


def test_too_few_rolls_are_an_error():
    with pytest.raises(OutOfRolls):
        landed([(2, 2)])


def test_seeded_dice_are_fair():
    rolls = list(islice(seeded_rolls(3), 36_000))
    assert sum(double for _, double in rolls) == pytest.approx(6000, abs=280)
    assert sum(distance == 2 for distance, _ in rolls) == pytest.approx(1000, abs=125)
    assert sum(distance == 7 for distance, _ in rolls) == pytest.approx(6000, abs=280)
