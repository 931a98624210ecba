import pytest

from hoarding.scenarios.loading import load_scenario
from hoarding.scenarios.replay import replay

GAME = "board: harbour\nmoves:\n  - roll to Quay, buy\nexpect:\n  cash: {Al: 1420}\n"


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text(GAME)
    assert replay(load_scenario(path), update=True) == []
    return path


def test_a_transcript_shows_the_answers_in_place_and_no_trailing_spaces(path):
    lines = path.with_suffix(".transcript").read_text().split("\n")
    assert lines[:2] == ["Enter how many players will be playing: 2", "Enter the name of player 1: Al"]
    assert "Enter y for yes or n for no: y" in lines and lines == [line.rstrip() for line in lines]


def test_a_transcript_that_git_or_an_editor_saved_again_still_passes_and_is_left_alone(path):
    stored = path.with_suffix(".transcript")
    saved = stored.read_text().rstrip().replace("\n", " \r\n").encode("utf-8-sig")
    stored.write_bytes(saved)
    assert replay(load_scenario(path)) == replay(load_scenario(path), update=True) == []
    assert stored.read_bytes() == saved


def test_a_changed_line_is_shown_with_its_number(path):
    stored = path.with_suffix(".transcript")
    line = stored.read_text().split("\n").index("Al bought Quay for $80") + 1
    stored.write_text(stored.read_text().replace("bought Quay for $80", "bought Quay for $90"))
    assert replay(load_scenario(path)) == [
        f"{stored}, line {line}:\n    stored: Al bought Quay for $90\n    engine: Al bought Quay for $80"
    ]


@pytest.mark.parametrize("edit", [lambda text: text[:-3], lambda text: text + "More\n", lambda text: ""])
def test_a_transcript_that_is_cut_or_too_long_fails(path, edit):
    stored = path.with_suffix(".transcript")
    stored.write_text(edit(stored.read_text()))
    assert "engine:" in replay(load_scenario(path))[0]


def test_a_missing_transcript_says_how_to_write_it(path):
    path.with_suffix(".transcript").unlink()
    assert "hoarding replay --update" in replay(load_scenario(path))[0]


def test_update_writes_nothing_while_a_fact_fails(path):
    before = path.with_suffix(".transcript").read_bytes()
    path.write_text(GAME.replace("Quay", "Dock") + "  winners: [Bea]\n  prints: Quay for\n")
    assert replay(load_scenario(path), update=True) == [
        f"{path}, line 5: cash of Al: stated 1420, but the engine has 1400.",
        f"{path}, line 6: winners: stated [Bea], but the engine has [Al].",
        f"{path}, line 7: The engine never prints 'Quay for'.",
    ]
    assert path.with_suffix(".transcript").read_bytes() == before
