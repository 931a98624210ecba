import shlex
import shutil
import subprocess
import sys

import pytest

from hoarding.scenarios.resolving import resolve
from hoarding.scenarios.suite import find_scenario


@pytest.fixture
def run(suite, tmp_path):
    """pytest in a student's repository, which has a `scenarios/` of its own. The plugin comes by its entry point."""
    shutil.copytree(suite, tmp_path / "scenarios")

    def pytest_(*args):
        command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", "-p", "no:hypothesispytest"]
        return subprocess.run([*command, *map(str, args)], cwd=tmp_path, capture_output=True, text=True)

    return pytest_


def test_each_scenario_is_a_test_and_a_failure_names_the_rule(run, programs, tmp_path):
    shutil.copy(programs["wrong"], tmp_path)
    result = run("scenarios/", "--hoarding-program", "./hoarding.out")
    assert result.returncode == 1
    assert "1 failed, 1 passed" in result.stdout
    assert "FAILED scenarios/rent.yaml::rent" in result.stdout and "Bea paid Al $9" in result.stdout


def test_a_project_is_built_and_a_bad_scenario_is_an_error_with_its_line(run, project, tmp_path):
    (tmp_path / "scenarios" / "typo.yaml").write_text("title: Typo\nmovs: []\n")
    result = run("scenarios", f"--hoarding-program={project(tmp_path / 'src')}")
    assert "2 passed, 1 error" in result.stdout
    assert "typo.yaml, line 2" in result.stdout


def test_one_file_can_be_named_and_a_missing_sandbox_is_mentioned(run, programs, no_sandbox):
    result = run("scenarios/buy.yaml", f"--hoarding-program={programs['wrong']}", "--hoarding-exact")
    assert "1 passed" in result.stdout and "no sandbox" in result.stdout


def test_a_missing_program_is_a_usage_error(run):
    result = run("scenarios", "--hoarding-program=./nothing")
    assert result.returncode == 4 and "does not exist" in result.stderr


def test_without_its_option_it_collects_and_imports_nothing(run, tmp_path):
    (tmp_path / "test_imports.py").write_text(
        "import sys\n\ndef test_imports():\n"
        "    ours = {name.split('.')[-1] for name in sys.modules if name.startswith('hoarding.')}\n"
        "    assert ours == {'grader', 'integrations', 'pytest_plugin'}\n"
    )
    assert "= 1 passed" in run().stdout


@pytest.mark.slow
def test_a_scenario_that_is_not_reached_is_skipped_and_the_session_still_fails(run, tmp_path):
    before_buying = resolve(find_scenario(tmp_path / "scenarios" / "rent.yaml")).output().partition("Al bought")[0]
    (tmp_path / "crash.sh").write_text(f"#!/bin/sh\nprintf %s {shlex.quote(before_buying)}\nkill -SEGV $$\n")
    result = run("scenarios/rent.yaml", "--hoarding-program=crash.sh", "-rs")
    assert result.returncode == 1
    assert "1 skipped" in result.stdout and "Not reached: The program crashes" in result.stdout
