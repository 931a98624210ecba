"""Choosing a sandbox, sharing its slots, and what it shows of the machine."""

import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hoarding.errors import InputError
from hoarding.grader import installation
from hoarding.grader.build import prebuilt
from hoarding.grader.program import Run
from hoarding.grader.sandbox import open_sandbox, pool, tools, view
from hoarding.grader.sandbox.runner import JobResult, Stop
from hoarding.grader.sandbox.timeouts import BRIEF, FULL, SHORT, Schedule, TimeoutHistory


def shell(tmp_path, sandbox, text):
    (tmp_path / "script").write_text(f"#!/bin/sh\n{text}\n")
    return prebuilt(tmp_path / "script", sandbox)


def test_an_unknown_kind_is_an_error_that_lists_the_kinds(monkeypatch):
    monkeypatch.setenv("HOARDING_SANDBOX", "bublewrap")
    with pytest.raises(InputError, match="Did you mean bubblewrap"):
        open_sandbox(1)


@pytest.mark.parametrize(
    ("script", "advice"),
    [
        ("#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2; exit 1", "Permission denied.*sysctl"),
        (None, "bubblewrap is not installed. Install it with"),
    ],
)
def test_where_bubblewrap_is_missing_or_refused_the_next_kind_is_used(monkeypatch, script, advice):
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        mock = Path(folder, "bwrap")
        mock.write_text(script or "")
        for path in (mock, mock.parent):
            path.chmod(0o755)
        monkeypatch.setattr(pool, "find_tool", lambda name: script and str(mock))
        with open_sandbox(1) as sandbox:
            assert sandbox.kind == ("landlock" if sandbox.abilities.landlock else "none" if os.getuid() else "user")
        monkeypatch.setenv("HOARDING_SANDBOX", "bubblewrap")
        with pytest.raises(InputError, match=advice) as refusal:
            open_sandbox(1)
        assert sandbox.advice.splitlines()[0] in str(refusal.value) or not all(sandbox.guards.values())


def test_no_more_jobs_run_at_once_than_were_asked_for(tmp_path):
    with open_sandbox(2) as sandbox, ThreadPoolExecutor(4) as threads:
        programs = [shell(tmp_path, sandbox, "date +%s%N; sleep 0.05; date +%s%N").program for _ in range(4)]
        batches = list(threads.map(lambda program: program.run([Run()] * 4), programs))
    spans = [[int(word) for word in result.stdout.split()] for batch in batches for result in batch]
    assert max(sum(start <= moment < end for start, end in spans) for moment, _ in spans) == 2


@pytest.mark.parametrize("kind", ["bubblewrap", "landlock"])
def test_what_is_private_stays_unreadable_inside_a_system_folder(monkeypatch, tmp_path, kind):
    monkeypatch.setenv("HOARDING_SANDBOX", kind)
    with tempfile.TemporaryDirectory(dir="/tmp") as system:
        names = ["lib/python3/shared", "lib/python3/hoarding/engine", "home", "class"]
        for name in names:
            Path(system, name).mkdir(parents=True)
            Path(system, name, "file").write_text(f"{name}\n")
        os.chmod(system, 0o755)
        monkeypatch.setattr(view, "_SYSTEM", (*view._SYSTEM, system))
        monkeypatch.setattr(installation, "FOLDER", Path(system, "lib/python3/hoarding"))
        monkeypatch.setenv("HOME", f"{system}/home")
        try:
            sandbox = open_sandbox(1)
        except InputError as error:
            pytest.skip(str(error))
        sandbox.hide(Path(system, "class"))
        with sandbox, shell(tmp_path, sandbox, 'cat "$@"') as built:
            [result] = built.program.run([Run(args=tuple(f"{system}/{name}/file" for name in names))])
    assert result.stdout == b"lib/python3/shared\n"


def test_a_run_can_neither_read_nor_write_the_folder_of_another(tmp_path):
    text = "echo $1 > mine; sleep 0.1; cat ../*/mine; echo > ../bin/planted; ls ../bin"
    with open_sandbox(2) as sandbox, shell(tmp_path, sandbox, text) as built:
        if not sandbox.guards["files"]:
            pytest.skip("no sandbox here")
        for number, result in enumerate(built.program.run([Run(args=(str(n),)) for n in range(4)])):
            assert set(result.stdout.decode().split()) <= {str(number), "program"}
            assert b"program" in result.stdout


def test_what_a_killed_grader_left_is_removed_but_not_what_a_live_one_uses(monkeypatch):
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        os.chmod(folder, 0o755)
        monkeypatch.setenv("TMPDIR", folder)
        left = Path(folder, f"hoarding-temporary-{'0' * 16}")
        with open_sandbox(1) as live:
            (left / "box").mkdir(parents=True)
            open_sandbox(1).close()
            assert list(Path(folder).iterdir()) == [live.staging.path]


@given(st.lists(st.sampled_from([0, 0.05, 0.5, 99, 99, 99]), max_size=40), st.integers(1, 8), st.randoms())
def test_the_allowances_and_endings_are_those_of_running_in_order(needs, jobs, random):
    def job_result(index, timeout):
        spent = min(needs[index], timeout.quiet)
        return JobResult(Stop.QUIET if needs[index] > spent else Stop.NONE, 0, spent, spent, b"", b"", 0)

    state, expected = TimeoutHistory(), []
    for index in range(len(needs)):
        expected.append((job_result(index, state.timeout), state.timeout))
        state = state.after(expected[-1][0].stop.is_timeout)
    schedule, running = Schedule(len(needs), TimeoutHistory()), []
    while True:
        while len(running) < jobs and (turn := schedule.take()):
            running.append(turn)
        if not running:
            break
        index, timeout = running.pop(random.randrange(len(running)))
        schedule.give(index, job_result(index, timeout), timeout)
    assert schedule.settled == expected


def test_a_long_streak_of_timeouts_gets_the_briefest_limit_until_a_run_ends_in_time():
    state, timeouts = TimeoutHistory(), []
    for timed_out in [True] * 7 + [False, True]:
        timeouts.append(state.timeout)
        state = state.after(timed_out)
    assert timeouts == [FULL] * 3 + [SHORT] * 3 + [BRIEF] * 2 + [SHORT]


@pytest.mark.parametrize(("platform", "remedy"), [("win32", "wsl --install"), ("darwin", "xcode-select --install")])
def test_other_systems_are_told_how_to_get_a_compiler(monkeypatch, platform, remedy):
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setenv("PATH", "/nonexistent")
    with pytest.raises(InputError, match=remedy):
        tools.compiler_version()
