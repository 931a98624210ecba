"""A folder of the course's tests becomes scenarios, and a suite is cut down for practice."""

from collections import Counter
from fractions import Fraction

import pytest

from hoarding.engine.events import UPDATE2_TOPICS
from hoarding.engine.mistakes import CATALOGUE
from hoarding.scenarios.audit.mistakes import changes
from hoarding.scenarios.resolving import resolve
from hoarding.scenarios.suite import find_scenario, load_suite

IDS = {"week 1/rent.v2": "rent/three-houses", "Auction": "auction/declined"}


@pytest.fixture
def tests(hoarding, tmp_path):
    for name, id in IDS.items():
        assert hoarding("scenario", "export", id, "-o", tmp_path / "tests" / name).exit_code == 0
    folder = tmp_path / "tests" / "Auction"
    for old, new in {"rules.txt": "MyRules.TXT", "random.txt": "TwoRolls.txt", "input.txt": "game.in"}.items():
        (folder / old).rename(folder / new)
    (folder / "._board.csv").write_bytes(b"\0")
    return tmp_path / "tests"


def test_a_folder_of_tests_counts_in_a_suite_that_extends_a_built_in_one(hoarding, tests, tmp_path):
    result = hoarding("scenario", "import", tests, "-o", tmp_path / "suite" / "course")
    assert "Wrote 2 scenarios" in result.output
    (tmp_path / "suite" / "suite.yaml").write_text("extends: update1\n")
    suite = load_suite(tmp_path / "suite")
    for name, id in IDS.items():
        assert resolve(find_scenario(suite.paths[f"course/{name}"])).output() == resolve(find_scenario(id)).output()
    assert suite.weights_for(["game"]) == {"game": Fraction(100, len(suite.weights))}


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda test: (test / "board.csv").unlink(), "has no board file"),
        (lambda test: (test / "rules2.txt").touch(), "several rules files: MyRules.TXT, rules2.txt"),
        (lambda test: (test / "game.in").write_text("2"), "The input ends before the game does"),
    ],
)
def test_one_bad_test_is_named_and_nothing_is_written(hoarding, tests, tmp_path, spoil, problem):
    spoil(tests / "Auction")
    result = hoarding("scenario", "import", tests, "-o", tmp_path / "out")
    assert result.exit_code == 2
    assert problem in result.output and "Auction" in result.output
    assert not (tmp_path / "out").exists()


def test_a_practice_suite_has_the_same_games_and_weights_and_nothing_hidden(hoarding, tests, tmp_path):
    hoarding("scenario", "import", tests, "-o", tmp_path / "suite", "--hidden", "--topic", "rent")
    (tmp_path / "suite" / "suite.yaml").write_text("extends: update1\npoints: 50\nweights: {rent: 2.5}\n")
    result = hoarding("scenario", "practice", tmp_path / "suite", "-o", tmp_path / "few", "--per-topic", "2")
    assert result.exit_code == 0, result.output
    whole, few = load_suite(tmp_path / "suite"), load_suite(tmp_path / "few")
    assert (few.weights, few.points, few.line_ends) == (whole.weights, 50, whole.line_ends)
    assert Counter(scenario.topic for scenario in few.scenarios()) == dict.fromkeys(whole.weights, 2)
    originals = {scenario.id: scenario for scenario in load_suite("update1").scenarios()}
    for scenario in few.scenarios():
        assert resolve(scenario).files(None) == resolve(originals[scenario.id]).files(None)


def test_a_practice_suite_shows_the_commonest_mistakes(hoarding, tmp_path):
    hoarding("scenario", "practice", "-o", tmp_path / "few")
    games = [resolve(scenario) for scenario in load_suite(tmp_path / "few").scenarios()]
    shown = {id for id, mistake in CATALOGUE.items() if any(changes(played, mistake) for played in games)}
    in_update1 = [id for id, mistake in CATALOGUE.items() if mistake.topic not in UPDATE2_TOPICS]
    assert "rent/adds" in shown
    assert len(shown) >= 0.85 * len(in_update1)


def test_a_practice_suite_takes_in_no_scenario_that_was_in_its_folder(hoarding, tests, tmp_path):
    hoarding("scenario", "import", tests, "-o", tmp_path / "suite", "--hidden")
    result = hoarding("scenario", "practice", "rent/three-houses", "-o", tmp_path / "suite", "--force")
    assert result.exit_code == 2 and "Auction.yaml" in result.output
    assert not (tmp_path / "suite" / "suite.yaml").exists()
