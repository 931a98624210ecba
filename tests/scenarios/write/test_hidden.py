from pathlib import Path

import pytest

from hoarding.grader.assignment import Options
from hoarding.grader.judge.assignment import Hoarding
from hoarding.grader.judge.runs import run_of
from hoarding.grader.judge.simulated import SimulatedProgram
from hoarding.grader.program import RunResult
from hoarding.scenarios.resolving import resolve
from hoarding.scenarios.suite import load_suite
from hoarding.scenarios.write.hidden import renamed


@pytest.fixture
def public(hoarding, tmp_path):
    hoarding("scenario", "new", tmp_path / "public/first.yaml")
    hoarding("scenario", "generate", "-o", tmp_path / "public/second.yaml")
    return tmp_path / "public"


def texts(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}


def test_a_renamed_variant_is_the_same_game_under_other_names():
    for scenario in load_suite("update2").scenarios():
        played = resolve(scenario)
        variant = renamed(played, "secret")
        assert (variant.state.cash, variant.state.level) == (played.state.cash, played.state.level)
        assert [type(event) for event, _ in variant.happenings] == [type(event) for event, _ in played.happenings]
        assert not set(variant.scenario.players) & set(scenario.players)
        names, old = ([space.name for space in game.scenario.board.spaces] for game in (variant, played))
        assert list(map(names.index, names)) == list(map(old.index, old))


def test_a_program_that_memorised_the_public_suite_fails_every_hidden_scenario(hoarding, public, tmp_path):
    hoarding("scenario", "hide", public, "--seed", "secret", "--games", 4, "--out", tmp_path / "private")
    games = [resolve(scenario) for scenario in load_suite(public).scenarios()]
    memory = {run_of(played).stdin: played.output().encode() for played in games}

    class Memoriser(SimulatedProgram):
        def run(self, runs):
            return [RunResult(memory.get(run.stdin, games[0].output().encode())) for run in runs]

    scenarios = load_suite(tmp_path / "private").scenarios()
    hidden = {scenario.id for scenario in scenarios if scenario.hidden}
    assert (len(scenarios), len(hidden)) == (8, 6)
    assert Hoarding.of(scenarios, Options()).examine(SimulatedProgram())["findings"] == []
    seen = Hoarding.of(scenarios, Options()).examine(Memoriser())["observations"]
    assert hidden <= {id for id, each in seen.items() if each["status"] != "passed"}
    assert hoarding("scenario", "lint", tmp_path / "private").exit_code == 0


def test_the_seed_decides_the_scenarios_and_is_written_nowhere(hoarding, public, tmp_path):
    for folder, seed in (("a", "secret"), ("b", "secret"), ("c", "other")):
        hoarding("scenario", "hide", public, "--seed", seed, "--games", 1, "--out", tmp_path / folder)
    assert texts(tmp_path / "a") == texts(tmp_path / "b") != texts(tmp_path / "c")
    assert not any(b"secret" in text for text in texts(tmp_path / "a").values())


def test_hidden_scenarios_can_join_the_suite_itself_and_are_replaced_only_by_force(hoarding, public):
    args = "scenario", "hide", public, "--games", 0, "--out", public
    assert hoarding(*args, "--seed", 1).exit_code == 0
    before = texts(public)
    assert Path("hidden/first.yaml") in before
    assert (hoarding(*args, "--seed", 2).exit_code, texts(public)) == (2, before)
    assert hoarding(*args, "--seed", 2, "--force").exit_code == 0
    assert texts(public).keys() == before.keys()


def test_a_suite_that_would_hold_itself_is_refused(hoarding, public):
    assert hoarding("scenario", "hide", public, "--seed", 1, "--out", public / "inner").exit_code == 2
