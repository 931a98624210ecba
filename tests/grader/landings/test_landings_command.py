import json
from pathlib import Path

import pytest

from hoarding.grader.landings.table import CountTable, TableReader

SCENARIOS = Path(__file__).parents[3] / "examples" / "landings" / "scenarios"


def counts(hoarding, *args):
    return json.loads(hoarding("landings", "--json", "-", *args).stdout)["counts"]


def scenario(tmp_path, text):
    path = tmp_path / "game.yaml"
    path.write_text(f"assignment: landings\n{text}\n")
    return path


def test_a_seed_always_gives_the_same_table(hoarding):
    assert counts(hoarding, "--seed", 0)[:5] == [8, 10, 8, 14, 11]
    assert counts(hoarding, "--seed", 1) != counts(hoarding, "--seed", 0)


def test_the_printed_table_is_one_that_the_grader_reads(hoarding, tmp_path):
    result = hoarding("landings", "--seed", 7, "--json", tmp_path / "out.json")
    assert TableReader().read(result.stdout) == CountTable(
        tuple(json.loads((tmp_path / "out.json").read_text())["counts"])
    )


def test_exact_counts_follow_the_rounds_and_players(hoarding):
    assert counts(hoarding, "--exact", "--rounds", 1, "--players", 36)[:4] == pytest.approx([0, 0, 1, 2])
    assert "2.286%" in hoarding("landings", "--exact").stdout


def test_each_open_point_is_an_option(hoarding):
    options = ["--no-third-try-moves", "--third-try-moves", "--freed-rolls-again"]
    fewer, usual, more = (sum(counts(hoarding, "--exact", option)) for option in options)
    assert fewer < usual == sum(counts(hoarding, "--exact")) < more


@pytest.mark.parametrize("args", [["--exact"], ["--rounds", 20_000, "--players", 3]])
def test_the_heat_map_has_every_square_in_its_own_place(hoarding, tmp_path, args):
    hoarding("landings", *args, "--html", tmp_path / "map.html")
    squares = (tmp_path / "map.html").read_text().split('class="square" style="grid-area: ')[1:]
    places = [square.split(";")[0] for square in squares]
    assert len(set(places)) == 40
    assert places[::10] == ["11 / 11", "11 / 1", "1 / 1", "1 / 11"]


def test_the_handouts_examples_replay(hoarding):
    for path in SCENARIOS.iterdir():
        assert hoarding("landings", path).exit_code == 0
    assert hoarding("replay", SCENARIOS).stdout == "4 passed, 0 failed\n"


@pytest.mark.parametrize("dice", ["[[4, 6]]", "[4, 6]", "4 6", "[4+6]", "\n  - 4, 6", "[4-6]"])
def test_dice_can_be_written_in_any_usual_way(hoarding, tmp_path, dice):
    assert counts(hoarding, scenario(tmp_path, f"dice: {dice}")).index(1) == 10


def test_wrong_counts_and_spare_rolls_fall_short(hoarding, tmp_path):
    result = hoarding("landings", scenario(tmp_path, f"dice: [4, 6, 1, 2]\ncounts: {[0] * 40}"))
    assert result.exit_code == 1
    assert "square 11: the scenario says 0, but the rules give 1" in result.stderr
    assert "1 of the 2 rolls unused" in result.stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("dice: [[4, 7]]", "line 2: '7' is not a face"),
        ("dice: [[4, 1, 2]]", "A roll has two dice"),
        ("dice: [4]", "only one die"),
        ("dice: [4, 4]", "needs more rolls than the 1"),
        ("rounds: 1", "no `dice`"),
        ("dice: [1, 2]\ncounts: {41: 1}", "line 3: '41' is not a square"),
        ("dice: [1, 2]\ncounts: {4: 1, 04: 1}", "given twice"),
        ("dice: [1, 2]\ncounts: [1]", "has 1 counts"),
        ("dice: [1, 2]\nformat: 2", "Upgrade"),
        ("dise: [1, 2]", "Did you mean dice?"),
    ],
)
def test_a_bad_scenario_is_an_error_that_says_where(hoarding, tmp_path, text, message):
    result = hoarding("landings", scenario(tmp_path, text))
    assert (result.exit_code, message in result.stderr, "game.yaml" in result.stderr) == (2, True, True)


def test_a_scenario_without_counts_cannot_pass_a_replay(hoarding, tmp_path):
    result = hoarding("replay", scenario(tmp_path, "dice: [1, 2]"))
    assert (result.exit_code, "no `counts`" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    "args", [["--rounds", 0], ["--rounds", 10**10], ["a.yaml", "--exact"], ["a.yaml", "--json", "a.yaml"]]
)
def test_bad_usage_is_refused(hoarding, args):
    assert hoarding("landings", *args).exit_code == 2
