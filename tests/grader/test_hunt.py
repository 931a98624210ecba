import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from hoarding.engine.dialects import COURSE_MISTAKES, mistake
from hoarding.engine.mistakes import CATALOGUE
from hoarding.grader.audit import compare
from hoarding.grader.hunt import hunt_program
from hoarding.grader.judge.simulated import SimulatedProgram
from hoarding.grader.program import RunResult
from hoarding.reports.audit import comparison_page, comparison_summary
from hoarding.scenarios.generate.settings import Given
from hoarding.scenarios.suite import load_suite

ROOT = Path(__file__).parents[2]


@pytest.mark.slow_after_first
@pytest.mark.parametrize("id", ["rent/adds", "buying/needs-more-than-cost", "doubles/one-too-many"])
def test_one_wrong_rule_gives_one_short_scenario_that_names_it(id):
    (catch,) = hunt_program(SimulatedProgram([CATALOGUE[id]]), Given(), games=150).catches
    assert (catch.name, catch.played.scenario.title) == (id, CATALOGUE[id].title)
    assert len(catch.played.words) <= 18


@pytest.mark.slow
def test_a_mistake_outside_the_catalogue_is_found():
    odd = mistake("x/x", "", "", hotel_rent=lambda book, usual, space: space.hotel_rent + 3)
    found = hunt_program(SimulatedProgram([odd]), Given(), games=60)
    assert [catch.name for catch in found.catches] == ["rent/amount.plus-3.hotel"]
    assert all(len(catch.played.words) <= 15 for catch in found.catches)


@pytest.mark.slow
def test_two_wrong_rules_give_two_scenarios():
    ids = {"selling/full-refund", "auction/winner-pays-list-price"}
    found = hunt_program(SimulatedProgram([CATALOGUE[id] for id in sorted(ids)]), Given(), games=60)
    assert {catch.name for catch in found.catches} == ids


@pytest.mark.parametrize("dialect", ["handout", "course"])
def test_nothing_is_found_in_a_correct_program(dialect):
    found = hunt_program(SimulatedProgram(dialect=dialect), Given(update2=True, dialect=dialect), games=100)
    assert (found.games, found.catches) == (100, [])


def test_a_program_that_hangs_is_not_waited_for_often():
    class Hanging(SimulatedProgram):
        hangs = 0

        def run(self, runs):
            return [self.cut(result) for result in super().run(runs)]

        def cut(self, result):
            before, rolled, _ = result.stdout.partition(b"you rolled")
            self.hangs += bool(rolled)
            return RunResult(before, "timed_out", limit="1 s of CPU time") if rolled else result

    program = Hanging()
    found = hunt_program(program, Given())
    assert [catch.name.split("/")[0] for catch in found.catches] == ["hang"]
    assert len(found.catches[0].played.words) <= 6
    assert program.hangs < 40


@pytest.mark.slow
def test_the_course_program_disagrees_with_the_handout_on_three_prices():
    scenarios = [replace(scenario, hidden=True) for scenario in load_suite("update1").scenarios()]
    found = compare(SimulatedProgram(dialect="course"), "<course>", scenarios, "Update 1")
    assert {each["id"] for each in found["disagreements"]} == {each.id for each in COURSE_MISTAKES[:3]}
    assert all(each["steps"] and each["title"] in comparison_summary(found) for each in found["disagreements"])
    assert "&lt;course&gt; against the handout" in comparison_page(found)


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """A real program with one rule wrong, as an executable."""
    folder = tmp_path_factory.mktemp("programs")
    name, maker = "cannot-buy-with-exact-cash", ROOT / "examples/make_class.py"
    subprocess.run([sys.executable, maker, "--variants", ROOT / "benchmarks/faults.yaml", folder, name], check=True)
    unit = "".join(f'#include "{path}"\n' for path in sorted((folder / name).glob("*.cpp")))
    subprocess.run(["g++", "-xc++", "-", "-o", folder / "faulty.out"], input=unit.encode(), check=True)
    return folder


@pytest.mark.slow
def test_hunt_writes_scenarios_that_check_and_export_take(hoarding, programs, tmp_path):
    program, out = programs / "faulty.out", tmp_path / "found"
    result = hoarding("hunt", program, "--games", 40, "--out", out)
    (path,) = out.glob("*.yaml")
    assert (result.exit_code, path.name) == (1, "buying-needs-more-than-cost.yaml")
    assert int(re.search(r"(\d+) answers", result.output)[1]) <= 7
    assert hoarding("check", program, "--suite", out).exit_code == 1
    assert hoarding("scenario", "export", path, "--out", tmp_path / "files").exit_code == 0
    assert hoarding("replay", out).exit_code == 0

    found = path.read_text()
    path.write_text("# mine now\n" + found)
    hoarding("hunt", program, "--games", 40, "--out", out)
    assert path.read_text().startswith("# mine now")
    assert path.with_stem(f"{path.stem}-2").read_text() == found


@pytest.mark.slow
def test_hunt_exits_0_when_it_finds_nothing(hoarding, programs, tmp_path):
    result = hoarding("hunt", programs / "faulty.out", "--games", 1, "--out", tmp_path)
    assert (result.exit_code, result.output, list(tmp_path.iterdir())) == (0, "Found nothing wrong in 1 game.\n", [])


def test_a_project_that_does_not_build_falls_short(hoarding, tmp_path):
    (tmp_path / "main.cpp").write_text("int main() { return missing; }")
    result = hoarding("hunt", tmp_path, "--out", tmp_path / "found")
    assert (result.exit_code, "does not build" in result.output, "missing" in result.output) == (1, True, True)


@pytest.mark.slow
def test_audit_holds_a_real_program_against_the_handout(hoarding, programs, tmp_path):
    args = "--against", programs / "faulty.out", "--html", tmp_path / "page.html"
    result = hoarding("scenario", "audit", *args)
    assert (result.exit_code, "buying/needs-more-than-cost" in result.output) == (1, True)
    assert "exactly" in (tmp_path / "page.html").read_text()
    assert hoarding("scenario", "audit", "rent/three-houses", *args).exit_code == 0
