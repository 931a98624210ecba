import shutil


def test_doctor_builds_a_sample_and_lists_each_guard(hoarding):
    result = hoarding("doctor")
    assert "A sample program builds and runs." in result.output
    assert "can't reach the network" in result.output
    assert (result.exit_code == 0) == ("Ready to grade." in result.output)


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
