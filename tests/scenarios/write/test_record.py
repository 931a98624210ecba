import pytest

from hoarding.scenarios.loading import load_scenario
from hoarding.scenarios.replay import replay


@pytest.fixture
def record(hoarding, tmp_path):
    def run(typed, *args):
        result = hoarding("scenario", "record", tmp_path / "game.yaml", *args, input=typed)
        scenario = load_scenario(tmp_path / "game.yaml")
        assert replay(scenario) == []
        return result.output, [move.text for move in scenario.moves]

    return run


def test_the_author_chooses_the_dice(record):
    _, moves = record("2\nAl\nBea\n1\nto quay\ny\n1\n6 6\nn\n1 double to Start\n4\n", "--set", "max_rerolls=0")
    assert moves[:4] == ["roll to Quay", "buy", "roll double to Wharf", "pass"]
    assert moves[4:] == ["roll double to Start", "leave"]


def test_a_bad_answer_or_bad_dice_are_asked_again(record):
    output, moves = record("2 Al Bea\n9\n1\n7 7\nto Moon\n3 4\n4\n")
    assert "'9' is not an answer here" in output
    assert "two faces from 1 to 6" in output
    assert "No such roll reaches" in output
    assert moves == ["roll to Start", "leave"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_answers_may_come_from_a_file_as_people_save_it(record, encoding):
    assert record("2\r\nZoë\r\nBea\r\n1\r\n3 4\r\n4\r\n".encode(encoding))[1] == ["roll to Start", "leave"]


def test_the_game_so_far_is_saved_when_the_input_ends(record):
    assert record("2 Al Bea\n1 to Dock\n", "--set", "auctions=yes")[1] == ["roll to Dock", "pass x2", "pass", "leave"]


def test_given_dice_are_not_asked_for_and_may_run_out(record, tmp_path):
    (tmp_path / "random.txt").write_text("2\n9\n")
    output, moves = record("2 Al Bea 1 1", "--random", tmp_path / "random.txt")
    assert ("Dice (" in output, "Al, you rolled a 7" in output, moves) == (False, True, ["roll", "leave"])


def test_enter_rolls_the_dice(record):
    assert record("2 Al Bea\n1\n\n")[1][0].startswith("roll ")


def test_nothing_is_played_or_saved_in_vain(hoarding, tmp_path):
    assert hoarding("scenario", "record", tmp_path / "a.yaml", input="2 Al").exit_code == 2
    assert not (tmp_path / "a.yaml").exists()
    (tmp_path / "a.yaml").write_text("mine")
    result = hoarding("scenario", "record", "-o", tmp_path / "a.yaml", input="2 Al Bea 4")
    assert (result.exit_code, "how many players" in result.output) == (2, False)


def test_a_new_scenario_is_commented_and_clean(hoarding, tmp_path):
    hoarding("scenario", "new", tmp_path / "first", "--title", "Rent: $4 # exactly")
    assert load_scenario(tmp_path / "first.yaml").title == "Rent: $4 # exactly"
    assert (tmp_path / "first.yaml").read_text().startswith("# yaml-language-server: $schema=file:")
    assert hoarding("scenario", "lint", "--strict", tmp_path).exit_code == 0
    assert hoarding("scenario", "new", tmp_path / "first.yaml").exit_code == 2
    assert hoarding("scenario", "new").exit_code == 2
