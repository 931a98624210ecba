import json
import os
import shutil
import signal
import sys
import zipfile
from xml.etree import ElementTree

import pytest

from hoarding.reports.loading import load_results


@pytest.fixture
def check(hoarding, suite, tmp_path):
    def run(target, *flags, status=0):
        path = tmp_path / "results.json"
        result = hoarding("check", target, "--suite", suite, "--json", path, *flags)
        assert result.exit_code == status, result.output
        if status < 2:
            (result.record,) = load_results(path)["submissions"]
        return result

    return run


def test_a_correct_project_gets_full_marks_and_stays_as_it_was(check, project, tmp_path):
    folder = project(tmp_path / "mina")
    result = check(folder)
    assert (result.record["id"], result.record["score"], result.record["build"]["status"]) == ("mina", 100, "ok")
    assert "100" in result.stdout
    assert sorted(path.name for path in folder.iterdir()) == ["Makefile", "main.cpp"]


def test_an_executable_is_run_as_it_is(check, programs):
    record = check(programs["right"]).record
    assert (record["score"], record["build"]["status"], len(record["hash"])) == (100, "prebuilt", 64)


def test_a_zip_with_the_execute_permission_is_still_a_zip(check, project, tmp_path):
    archive = shutil.make_archive(str(tmp_path / "work"), "zip", project(tmp_path / "mina"))
    os.chmod(archive, 0o755)
    assert check(archive).record["build"]["status"] == "ok"


@pytest.mark.parametrize(("flags", "status"), [((), 1), (("--min-score", 25), 0), (("--min-score", 25.01), 1)])
def test_the_exit_status_says_whether_the_score_is_enough(check, programs, flags, status):
    record = check(programs["wrong"], *flags, status=status).record
    assert (record["score"], record["findings"][0]["topic"]) == (25, "rent")


def test_a_project_that_does_not_compile_gets_zero_and_its_errors(check, project, tmp_path):
    result = check(project(tmp_path / "mina", "broken"), status=1)
    assert result.record["score"] == 0
    assert {scenario["status"] for scenario in result.record["scenarios"]} == {"not_run"}
    assert "oops" in result.stdout


def test_a_missing_makefile_costs_what_the_policy_says(check, project, tmp_path):
    (tmp_path / "policy.yaml").write_text("makefile_cost: 3\n")
    record = check(project(tmp_path / "mina", makefile=None), "--policy", tmp_path / "policy.yaml", status=1).record
    assert (record["score"], record["build"]["status"], record["findings"][0]["kind"]) == (97, "repaired", "build")


def test_only_runs_what_is_chosen_under_a_policy_for_the_whole_suite(check, programs, tmp_path):
    (tmp_path / "policy.yaml").write_text("drop: [rent]\n")
    record = check(programs["wrong"], "--only", "buying", "--policy", tmp_path / "policy.yaml").record
    assert [scenario["id"] for scenario in record["scenarios"]] == ["buy"]
    assert (
        "drops every"
        in check(programs["wrong"], "--only", "rent", "--policy", tmp_path / "policy.yaml", status=2).output
    )


def test_it_writes_a_page_and_junit_and_json_to_standard_output(hoarding, suite, programs, tmp_path):
    page, junit = tmp_path / "new" / "page.html", tmp_path / "junit.xml"
    result = hoarding("check", programs["wrong"], "--suite", suite, "--json", "-", "--html", page, "--junit", junit)
    assert json.loads(result.stdout)["submissions"][0]["score"] == 25
    assert "Plain rent" in page.read_text()
    assert ElementTree.parse(junit).find(".//failure") is not None


def test_an_unchanged_project_is_not_built_again(check, project, builds, tmp_path):
    folder = project(tmp_path / "mina", remark="again")
    first = check(folder, "--html", folder / "report.html").record
    assert check(folder, "--html", folder / "report.html").record == first
    assert builds == ["again"]
    check(folder, "--no-cache")
    check(folder, "--exact")
    check(project(folder, remark="edited"))
    assert builds == ["again", "again", "again", "edited"]


@pytest.mark.parametrize("victim", ["main.cpp", "Makefile"])
def test_a_report_never_takes_the_place_of_a_source(check, project, tmp_path, victim):
    path = project(tmp_path / "mina") / victim
    before = path.read_bytes()
    assert "already an input" in check(path.parent, "--html", path, status=2).output
    assert path.read_bytes() == before


def test_bad_input_is_status_two(check, programs, tmp_path):
    with zipfile.ZipFile(tmp_path / "escapes.zip", "w") as archive:
        archive.writestr("../main.cpp", "int main() {}")
    assert "escapes.zip" in check(tmp_path / "escapes.zip", status=2).output
    assert "does not exist" in check(tmp_path / "nowhere", status=2).output
    assert "--min-score" in check(programs["right"], "--min-score", "nan", status=2).output


def test_without_a_sandbox_it_goes_on_and_says_so(check, programs, no_sandbox):
    assert "no sandbox" in check(programs["right"]).stderr


def test_on_windows_it_gives_the_steps_for_wsl(check, programs, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert "wsl --install" in check(programs["right"], status=2).output


def test_watch_checks_again_after_a_save(start, until, project, suite, tmp_path):
    folder, report = project(tmp_path / "mina", "wrong"), tmp_path / "results.json"
    process = start("hoarding", "check", folder, "--suite", suite, "--watch", "--json", report)
    until(lambda: process.said().count("Watching") == 1)
    assert load_results(report)["submissions"][0]["score"] == 25
    folder.rename(tmp_path / "away")
    until(lambda: process.said().count("Watching") == 2)
    project(tmp_path / "away", "right").rename(folder)
    until(lambda: process.said().count("Watching") == 3)
    assert load_results(report)["submissions"][0]["score"] == 100
    process.send_signal(signal.SIGINT)
    assert process.wait(30) == 130
    assert "Traceback" not in process.said()
