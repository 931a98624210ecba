import shutil

import pytest

from hoarding.grader.sandbox import open_sandbox


def test_on_a_machine_with_a_sandbox_doctor_builds_a_sample_and_says_that_it_is_ready(hoarding):
    with open_sandbox(1) as sandbox:
        if not sandbox.contained:
            pytest.skip("no sandbox here")
    result = hoarding("doctor")
    assert (result.exit_code, result.output.splitlines()[-1]) == (0, "Ready to grade.")
    assert "A sample program builds and runs." in result.output
    assert "yes network          can't reach the network" in result.output


def test_doctor_says_that_there_is_no_sandbox(hoarding, monkeypatch):
    monkeypatch.setenv("HOARDING_SANDBOX", "none")
    result = hoarding("doctor")
    assert result.exit_code == 1
    assert "NO  network" in result.output
    assert "There is no sandbox" in result.output


def test_doctor_says_how_to_install_what_is_missing(hoarding, monkeypatch, tmp_path):
    (tmp_path / "g++").symlink_to(shutil.which("g++"))
    monkeypatch.setenv("PATH", str(tmp_path))
    result = hoarding("doctor")
    assert result.exit_code == 1
    assert "make is not installed. Install it with:" in result.output
    assert "Optional, for quick rebuilds" in result.output
