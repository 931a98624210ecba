from pathlib import Path

import pytest

from hoarding.errors import InputError
from hoarding.scenarios.loading import read_scenario
from hoarding.scenarios.resolving import SPARE_NUMBERS, resolve
from hoarding.scenarios.yamlfile import parse_yaml

OWNS_A_SET = "roll to Old Mill, buy, roll to Start, roll to Quay, buy, roll to Start"


def play(*moves, extra="", board="harbour"):
    text = f"board: {board}\nmoves:\n" + "".join(f"- {move}\n" for move in moves) + extra
    return resolve(read_scenario(parse_yaml(text, "game.yaml"), Path("game.yaml"), "game"))


def typed(*moves, **more):
    return " ".join(play(*moves, **more).words[3:])


def test_the_names_are_typed_first_and_players_leave_when_the_moves_run_out():
    assert play(extra="players: [X, Y, Z]").words == ["3", "X", "Y", "Z", "4", "4"]


@pytest.mark.parametrize(
    ("move", "numbers"),
    [
        ("roll 3 4", [2, 3]),
        ("roll to Dock", [0, 1]),
        ("ROLL TO dock", [0, 1]),
        ("roll to space 3", [0, 1]),
        ("roll to Quay", [3, 4]),  # 2 would be a double, so 9
        ("roll double to Quay", [0, 0]),
    ],
)
def test_a_roll_gets_the_random_numbers_that_it_means(move, numbers):
    assert play(move).numbers[:2] == numbers


def test_a_double_is_used_where_nothing_else_reaches_the_space():
    assert play("roll to Oriental Avenue", board="avenues").numbers[:2] == [0, 0]


def test_plain_rolls_draw_from_the_dice_and_others_do_not():
    assert play("roll, roll 6 5, roll", extra="dice: [0, 1, 2, 3, 9]").numbers == [0, 1, 5, 4, 2, 3, 9]


def test_a_seed_gives_the_same_dice_everywhere_with_some_to_spare():
    numbers = play("roll x2", extra="seed: 1234567").numbers
    assert (numbers[:4], len(numbers)) == ([3, 1, 3, 1], 4 + SPARE_NUMBERS)


def test_a_property_is_chosen_by_name():
    assert typed(OWNS_A_SET, "upgrade Quay x2, sell Quay, upgrade") == "1 y 1 1 y 1 2 1 2 1 3 0 2 0 4"


def test_a_space_is_found_however_its_accents_were_typed():
    board = "[{go: Start}, {property: Inn, cost: 5}, {property: Caf\xe9, cost: 5}]"
    assert play("roll to Cafe\u0301", board=board).numbers == play("roll to space 2", board=board).numbers


def test_a_name_that_ends_like_a_repeat_is_still_a_name():
    assert typed("roll to Lot x2, buy Lot x2", board="[go: S, property: Lot x2]") == "1 y 4"


def test_a_question_that_was_not_foreseen_gets_its_default():
    assert typed("roll to Dock, roll to Start", extra="rules: {auctions: yes}") == "1 n 0 0 1 4"


def test_bids_and_raw_words_are_typed_in_the_form_that_programs_read():
    moves = "roll to Dock, type NO, bid $1,200, pass"
    assert typed(moves, extra="rules: {auctions: yes}") == "1 n 1200 0 4"


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ("rol", "Did you mean roll?"),
        ("roll", "Too few dice: this roll needs numbers 1 and 2, of 0"),
        ("roll 0 7", "faces 1 to 6"),
        ("roll x0", "1 to 999 times"),
        ("roll to Qay", "Did you mean Quay?"),
        ("Bea: roll 1 2", "It is Al who is asked, not Bea"),
        ("buy", "Al, on Start, is at the menu, and can: roll, upgrade, sell, leave"),
        ("roll to Dock, buy Quay", "Here Al can: buy or pass"),
        ("upgrade Quay", "Al has nothing to upgrade"),
        (f"{OWNS_A_SET}, upgrade Dock", "Al's list here is: Old Mill, Quay"),
        ("roll to Dock, pass, bid 1501", "Enter a bid from 1 to 1500"),
        ("type 5", "Enter 1 to roll, 2 to upgrade, 3 to sell or 4 to leave"),
        ("leave, roll 1 2", "The game is over before 'roll 1 2'"),
    ],
)
def test_an_illegal_move_names_its_file_and_line_and_what_was_legal(moves, said):
    with pytest.raises(InputError) as caught:
        play(moves, extra="rules: {auctions: yes}")
    assert str(caught.value).startswith("game.yaml, line 3: ") and said in str(caught.value)


def test_a_space_out_of_reach_is_refused_with_those_in_reach():
    with pytest.raises(InputError, match=r"line 4: .* turn 2\. From Go it can reach: Oriental Avenue, Vermont"):
        play("roll 1 2", "roll to Baltic Avenue", board="avenues")


@pytest.mark.parametrize(
    ("lines", "spaces", "said"),
    [(6, 1, "The moves pass the limit"), (2, 1, "5,000 events"), (2, 999, "1,000,000 rows")],
)
def test_a_game_past_a_limit_is_refused(lines, spaces, said, monkeypatch):
    monkeypatch.setattr("hoarding.scenarios.resolving.MAX_EVENTS", 5000)
    monkeypatch.setattr("hoarding.scenarios.playing.MAX_EVENTS", 5000)
    with pytest.raises(InputError, match=said):
        play(*["sell x999"] * lines, board=f"[go: S{', pay: P' * spaces}]")
