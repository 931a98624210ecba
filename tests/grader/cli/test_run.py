"""`run` and `explain`, which go on from the last check."""

import base64
import os
import pty
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

SOLUTION = Path(__file__).parents[3] / "examples" / "solution"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")


def printed_commands(text):
    return [shlex.split(line) for line in re.findall(r"(?m): hoarding (run .*)$", text)]


def test_the_printed_command_follows_the_source_until_it_is_right(hoarding, project, suite, tmp_path):
    project(tmp_path / "mina", "wrong")
    (command,) = printed_commands(hoarding("check", "mina", "--suite", suite).stdout)
    for _ in range(2):
        result = hoarding(*command)
        assert (command, result.exit_code) == (["run", "1"], 1)
        assert "| Enter the name of player 2: Bea\n" in result.stdout
        assert re.search(r"\| Bea paid Al \$9\d+ .*\n {15}\^\^\n", result.stdout)
    project(tmp_path / "mina", "broken")
    assert "does not build" in hoarding(*command).stdout
    assert "Fixed" not in hoarding("check", "mina", "--suite", suite).stdout
    project(tmp_path / "mina", "right")
    assert hoarding("run", "rent.yaml").exit_code == 0
    report = hoarding("check", "mina", "--suite", suite).stdout
    assert re.search(r"Fixed: .* \(\+75\)\n\nScore: 100 / 100, was 25", report)
    assert [path.name for path in tmp_path.iterdir()] == ["mina"]


def test_an_error_fits_the_terminal_and_says_which_findings_there_are(hoarding, programs, suite):
    lines = hoarding("explain").stderr.splitlines()
    assert len(lines) == 2
    assert max(map(len, lines)) < 80
    for kind, had in (("right", "none"), ("wrong", "only finding 1")):
        hoarding("check", programs[kind], "--suite", suite)
        assert hoarding("explain", "2").stderr == f"Error: There is no finding 2: the last check had {had}.\n"


def test_every_command_of_a_verbose_check_works_as_printed(hoarding, programs, suite):
    commands = printed_commands(hoarding("check", programs["wrong"], "--suite", suite, "-v").stdout)
    assert commands == [["run", "1"], ["run", "rent.yaml"]]
    assert [hoarding(*command).exit_code for command in commands] == [1, 1]


def test_a_game_from_the_page_plays_without_any_check(hoarding, programs, suite, tmp_path, monkeypatch):
    hoarding("check", programs["wrong"], "--suite", suite, "--html", "page.html")
    name, data = re.search(r'download="(.*?)" href=".*?base64,(.*?)"', Path("page.html").read_text()).groups()
    (tmp_path / "home").mkdir()
    monkeypatch.chdir(tmp_path / "home")
    Path(name).write_bytes(base64.b64decode(data))
    assert [hoarding("run", name, programs[kind]).exit_code for kind in ("wrong", "right")] == [1, 0]
    shutil.unpack_archive(name, Path(name).stem)
    Path(name).unlink()
    assert hoarding("run", name, programs["wrong"]).exit_code == 1
    assert "Bea paid Al $" in Path(Path(name).stem, "expected.txt").read_text()


def test_a_flood_is_stopped(hoarding, tmp_path):
    script = tmp_path / "loop"
    script.write_text("#!/bin/sh\nwhile :; do echo 'Enter how many players will be playing: '; done\n")
    result = hoarding("run", "rent/three-houses", script)
    assert (result.exit_code, len(result.stdout.splitlines()) < 120) == (1, True)


def test_nothing_of_a_hidden_scenario_comes_out(hoarding, project, suite, tmp_path):
    source = project(tmp_path / "mina") / "main.cpp"
    source.write_text(source.read_text().replace("Zebedee, you rolled a ", "Zebedee, you rolled a 1"))
    results = [
        hoarding(*command)
        for command in (["check", "mina", "--suite", suite, "-v"], ["explain", 1], ["run", 1], ["run", "buy"])
    ]
    assert [result.exit_code for result in results] == [1, 0, 2, 2]
    assert ["hidden" in result.output and "Zebedee" not in result.output for result in results] == [True] * 4
    assert "Zebedee" in hoarding("run", suite / "buy.yaml", "--reveal").stdout


def test_what_cannot_be_played_is_bad_input(hoarding, programs, suite, monkeypatch):
    def error(*command):
        result = hoarding(*command)
        assert result.exit_code == 2
        return " ".join(result.stderr.split())

    assert "Run `hoarding check` here first" in error("run", 1)
    assert "Run `hoarding check` here first" in error("explain", 1)
    hoarding("check", programs["wrong"], "--suite", suite)
    assert "the last check had only finding 1" in error("explain", 2)
    assert "the last check had only finding 1" in error("run", 0)
    assert "Did you mean rent/hotel?" in error("run", "rent/hotle")
    Path("game.zip").write_text("no zip")
    assert "not a game from a report" in error("run", "game.zip")
    monkeypatch.setenv("PATH", "")
    assert "needs gdb or lldb" in error("run", 1, "--debug")


def test_a_broken_source_rule_is_explained_and_then_fixed(hoarding, project, suite, tmp_path):
    Path("policy.yaml").write_text("source_rules: {forbid: [new]}\n")
    flags = "check", project(tmp_path / "mina", remark="\nint* one() { return new int; }"), "--suite", suite
    hoarding(*flags, "--policy", "policy.yaml")
    text = hoarding("explain", 1).stdout
    assert ("return new int;" in text, "no longer" in text) == (True, False)
    project(tmp_path / "mina")
    assert "Fixed: " in hoarding(*flags, "--policy", "policy.yaml").stdout


def at_a_terminal(*args):
    ours, theirs = pty.openpty()
    said = b""
    with subprocess.Popen([sys.executable, "-m", "hoarding", *map(str, args)], stdout=theirs, stderr=theirs):
        os.close(theirs)
        with suppress(OSError):
            while chunk := os.read(ours, 4096):
                said += chunk
    os.close(ours)
    return said.decode()


@pytest.mark.slow
def test_a_terminal_sees_progress_and_the_last_failure_first_with_the_same_results(hoarding, project, suite, tmp_path):
    flags = "check", project(tmp_path / "mina", "wrong"), "--suite", suite, "--json"
    assert "Building" not in hoarding(*flags, "first.json").output
    project(tmp_path / "mina", "wrong", remark="edited")
    assert re.search(r"(?s)Building.*Still differs there: .*Playing game 1 of 2", at_a_terminal(*flags, "shown.json"))
    hoarding(*flags, "piped.json", "--no-cache")
    assert Path("shown.json").read_text() == Path("piped.json").read_text()
    project(tmp_path / "mina", "right", remark="edited")
    assert "Its game is right now: " in at_a_terminal(*flags, "shown.json")


@pytest.fixture
def adds_rent(hoarding, tmp_path):
    source = shutil.copytree(SOLUTION, tmp_path / "mina") / "Spaces.cpp"
    source.write_text(source.read_text().replace("(1 << (property.houses - 1))", "property.houses"))
    assert hoarding("check", "mina", "--only", "rent").exit_code == 1


@pytest.mark.slow
def test_explain_quotes_the_students_own_line(hoarding, adds_rent):
    text = hoarding("explain", 1).stdout
    assert "Rent grows by addition" in text
    assert "return property.rentWithHouse * property.houses;" in text
    assert max(map(len, text.splitlines())) < 80


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("gdb"), reason="gdb is not on PATH")
def test_gdb_stops_in_the_students_code_at_the_move_that_goes_wrong(adds_rent):
    typed = "again\nbreak Game::rentFor\ncontinue\nprint property.houses\nlist\nquit\n"
    command = [sys.executable, "-m", "hoarding", "run", "rent/three-houses", "--debug"]
    said = subprocess.run(command, input=typed, capture_output=True, text=True, timeout=600).stdout
    assert len(re.findall(r"#0 .*askWord.* at Console.cpp", said)) == 2
    assert "$1 = 3" in said or "$2 = 3" in said
    assert "int Game::rentFor(" in said
