import gzip
import json

import pytest

from hoarding.engine.formats.board import HEADER, write_board
from hoarding.engine.formats.rules import write_rules
from hoarding.engine.model import Board, Go, Property, Rules
from hoarding.scenarios.loading import load_scenario
from hoarding.scenarios.replay import replay

FILES = ("rules.txt", "board.csv", "random.txt", "input.txt")


def course_test(folder, *, typed="2 Al Bea 1 y 1 2 0 3 0 4", numbers=(6, 1, 0, 1), names=("Quay",)):
    spaces = [Property(number, name, number, 0, 60, 50, 70, 2, 10, 250) for number, name in enumerate(names, 1)]
    board = write_board(Board([Go(0, "Start", 200), *spaces]))
    texts = write_rules(Rules()), board, "\n".join(map(str, numbers)), "\n".join(typed.split())
    for name, text in zip(FILES, texts, strict=True):
        (folder / name).write_bytes(text.encode())
    return [folder / name for name in FILES]


def test_import_writes_moves_by_meaning_facts_and_a_transcript(hoarding, tmp_path):
    result = hoarding("scenario", "import", *course_test(tmp_path), "-o", tmp_path / "game.yaml", "--topic", "rent")
    text = (tmp_path / "game.yaml").read_text()
    assert result.exit_code == 0
    assert "- Al: upgrade Quay, sell Quay" in text
    assert "cash: {Al: 1617, Bea: 1698}" in text  # 1500 + 200 - 60 + 2 - 50 + 25
    assert "Bea paid Al $2" in (tmp_path / "game.transcript").read_text()
    assert replay(load_scenario(tmp_path / "game.yaml")) == []


def test_export_gives_back_the_files_that_were_imported(hoarding, tmp_path):
    hoarding("scenario", "import", *course_test(tmp_path), "-o", tmp_path / "game.yaml")
    assert hoarding("scenario", "export", tmp_path / "game.yaml", "--out", tmp_path / "out").exit_code == 0
    for name in FILES:
        assert (tmp_path / "out" / name).read_text().split() == (tmp_path / name).read_text().split()
    assert HEADER.encode() + b"\r\n" in (tmp_path / "out/board.csv").read_bytes()


def test_recorded_games_survive_import_and_export(hoarding, shared, tmp_path):
    with gzip.open(shared / "recordings/course-program.jsonl.gz", "rt") as file:
        games = [json.loads(line) for line in file][::12]
    for game in games:
        for name, key in zip(FILES, ("rules", "board", "dice", "input"), strict=True):
            (tmp_path / name).write_bytes(game[key].encode())
        paths = [tmp_path / name for name in FILES]
        hoarding("scenario", "import", *paths, "-o", tmp_path / "game.yaml", "--dialect", "course", "--force")
        hoarding("scenario", "export", tmp_path / "game.yaml", "--out", tmp_path / "out", "--force")
        assert (tmp_path / "out/expected.txt").read_bytes().decode() == game["output"], game["name"]


@pytest.mark.parametrize("player", ["No", "expect", "<<", "a:b", "#1", "Zoë", "[x]", "1,000", "'", "Bea", "*a"])
@pytest.mark.parametrize("names", [("x2",), ("Quay x2",), ("a: #b",), ("Start",), ("space 0",), ('a "b"',), ("<<",)])
def test_odd_names_survive(hoarding, tmp_path, player, names):
    typed = f"2 {player} Bea 1 y 1 2 0 2 0 3 0 4"
    hoarding("scenario", "import", *course_test(tmp_path, typed=typed, names=names), "-o", tmp_path / "game.yaml")
    assert replay(load_scenario(tmp_path / "game.yaml")) == []
    hoarding("scenario", "export", tmp_path / "game.yaml", "--out", tmp_path / "out")
    assert (tmp_path / "out/input.txt").read_text().split() == typed.split()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"typed": "2 Al Bea 1 maybe"}, "input.txt, line 5: 'maybe' is not a legal answer"),
        ({"typed": "2 Al Bea 1"}, "input.txt, line 4: The input ends before the game does"),
        ({"numbers": (0, 1, 0)}, "random.txt: The 3 random numbers run out at the roll on line 6"),
    ],
)
def test_a_bad_test_is_refused_with_its_place(hoarding, tmp_path, change, message):
    result = hoarding("scenario", "import", *course_test(tmp_path, **change), "-o", tmp_path / "game.yaml")
    assert (result.exit_code, message in result.output) == (2, True)
    assert not (tmp_path / "game.yaml").exists()


def test_input_after_the_end_is_left_out_with_a_note(hoarding, tmp_path):
    result = hoarding("scenario", "import", *course_test(tmp_path, typed="2 Al Bea 4 4 4"), "-o", tmp_path / "a.yaml")
    assert (result.exit_code, "Left out 2 words" in result.output) == (0, True)


def test_a_name_without_a_suffix_gets_one(hoarding, tmp_path):
    hoarding("scenario", "import", *course_test(tmp_path), "-o", tmp_path / "game")
    assert replay(load_scenario(tmp_path / "game.yaml")) == []


@pytest.mark.parametrize("name", ["game.txt", "suite.yaml"])
def test_a_name_that_no_suite_would_read_is_refused(hoarding, tmp_path, name):
    assert hoarding("scenario", "import", *course_test(tmp_path), "-o", tmp_path / name).exit_code == 2


def test_export_replaces_nothing_unless_forced(hoarding, tmp_path):
    (tmp_path / "input.txt").write_text("mine")
    result = hoarding("scenario", "export", "rent/three-houses", "--out", tmp_path)
    assert (result.exit_code, [path.name for path in tmp_path.iterdir()]) == (2, ["input.txt"])
    assert hoarding("scenario", "export", "rent/three-houses", "--out", tmp_path, "--force").exit_code == 0
    assert hoarding("scenario", "export", "rent/three-houses", "--out", tmp_path).exit_code == 0


def test_export_in_the_other_dialect_follows_its_rules(hoarding, tmp_path):
    hoarding("scenario", "import", *course_test(tmp_path), "-o", tmp_path / "game.yaml")
    hoarding("scenario", "export", tmp_path / "game.yaml", "--out", tmp_path / "out", "--dialect", "course")
    expected = (tmp_path / "out/expected.txt").read_text()
    assert "downgrade?" in expected
    assert "[Al : $1627]" in expected  # half of the hotel's 70, not of the house's 50


def test_list_gives_id_topic_and_title(hoarding):
    lines = hoarding("scenario", "list", "--topic", "rent").output.splitlines()
    assert ["rent/three-houses", "rent"] in [line.split()[:2] for line in lines]
    assert {line.split()[1] for line in lines} == {"rent"}


def test_landings_scenarios_are_listed_too(hoarding, tmp_path):
    (tmp_path / "one.yaml").write_text("assignment: landings\ntitle: One roll\ndice: [[4, 6]]\ncounts: {11: 1}\n")
    assert hoarding("scenario", "list", tmp_path).output == "one  landings  One roll\n"


def test_listing_nothing_is_bad_usage(hoarding, tmp_path):
    assert hoarding("scenario", "list", tmp_path).exit_code == 2
    assert "Did you mean rent?" in hoarding("scenario", "list", "--topic", "rnt").output
    assert hoarding("scenario", "list", "update1", "--suite", "update2").exit_code == 2
