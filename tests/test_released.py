"""What a release wrote still opens and regrades. Each folder in `released/` was written by that version itself."""

import json
import shutil
from pathlib import Path

import pytest

from hoarding.engine.mistakes import CATALOGUE
from hoarding.grader.landings.checks import CHECKS
from hoarding.grader.landings.mistakes import MISTAKES
from hoarding.grader.scoring import waivers_of
from hoarding.reports.loading import load_results
from hoarding.scenarios.suite import load_suite

HOARDING = ("class", "--out", "graded", "--suite", "suite", "--policy", "policy.yaml")
LANDINGS = ("landings-class", "--out", "landings-graded", "--suite", "landings")


@pytest.fixture(autouse=True, params=sorted(Path(__file__).with_name("released").iterdir()), ids=lambda path: path.name)
def release(request, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(request.param, tmp_path / "release"))


def grades(folder):
    """With the ids that waive each finding."""
    return {
        each["id"]: (each["score"], each["days_late"], [waivers_of(finding) for finding in each["findings"]])
        for each in load_results(Path(folder, "results.json"))["submissions"]
    }


def test_its_ids_are_all_still_there():
    today = {
        "mistakes": CATALOGUE,
        "scenarios": load_suite("update2").paths,
        "landings checks": [check.id for check in CHECKS],
        "landings mistakes": [mistake.id for mistake in MISTAKES],
    }
    for kind, ids in json.loads(Path("ids.json").read_text()).items():
        assert [id for id in ids if id not in today[kind]] == []


def test_its_scenarios_replay(hoarding):
    assert hoarding("replay", "suite", "landings.yaml").output == "3 passed, 0 failed\n"


@pytest.mark.parametrize("path", ["check.json", "graded/results.json", "landings-graded/results.json"])
def test_its_results_open_whole_and_make_reports(hoarding, path):
    stored, loaded = json.loads(Path(path).read_bytes()), load_results(path)
    assert holds(loaded, stored)
    assert hoarding("report", path, "--html", "pages", "--csv", "grades.csv").exit_code == 0
    assert f"bob,{stored['submissions'][-1]['score']:g}," in Path("grades.csv").read_text()


def holds(loaded, stored):
    """A later version may add fields."""
    if isinstance(stored, dict):
        return all(holds(loaded[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(loaded) == len(stored) and all(map(holds, loaded, stored))
    return loaded == stored


@pytest.mark.parametrize("flags", [(), ("--student", "bob")], ids=["everyone", "one student"])
@pytest.mark.parametrize("run", [HOARDING, LANDINGS], ids=["hoarding", "landings"])
def test_its_out_folder_regrades_to_the_same_grades(hoarding, run, flags):
    out = Path(run[2])
    before = grades(out)
    result = hoarding("grade", *run, *flags)
    assert result.exit_code == 0, result.output
    after = grades(out)
    assert after.keys() == before.keys()
    for name, (score, days_late, waivers) in after.items():
        assert (score, days_late) == before[name][:2]
        assert all(old <= new for old, new in zip(before[name][2], waivers, strict=True))
    results = load_results(out / "results.json")
    assert (results["changes"], list(out.rglob("*.edited-*"))) == ([], [])
    # Those who are not regraded keep marks from that version's rules, and the instructor is told so.
    # Nor did that version keep their code, so they can't be compared for copies.
    wanted = ["version of the grader", "was not kept"] * bool(flags)
    assert sorted(next((part for part in wanted if part in one["text"]), "") for one in results["notices"]) == wanted


def test_a_regrade_is_compared_with_the_run_that_it_stored(hoarding):
    shutil.copy("class/ann/main.cpp", "class/bob")
    assert "bob: 13.5 -> 51. the files handed in changed; The rent is wrong" in hoarding("grade", *HOARDING).output
