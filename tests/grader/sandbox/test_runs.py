"""What happens to a program that misbehaves while it runs."""

import os
import subprocess
import sys
import threading
import time

import pytest

from hoarding.grader.build import prebuilt
from hoarding.grader.program import GraderFault, Run
from hoarding.grader.sandbox import open_sandbox, pool, timeouts, tools
from hoarding.grader.sandbox.executable import Executable

SOURCE = r"""
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>
#include <unistd.h>
using namespace std;
int deeper(int n) { return deeper(n + 1) + 1; }
int main(int, char **argv) {
    string what = argv[1];
    if (what == "unsynced") ios::sync_with_stdio(false), cin.tie(0);
    cout << "start";
    if (what == "crash" || what == "unsynced") *(volatile int *)0 = 1;
    if (what == "throw") throw 1;
    if (what == "recurse") deeper(0);
    if (what == "139") return 139;
    if (what == "spin") for (;;) {}
    if (what == "sleep") pause();
    if (what == "lines") for (;;) cout << endl;
    if (what == "count") for (int i = 0;; i++) cout << i << '\n';
    if (what == "chatter") for (int i = 0; i < 200000; i++) cerr << "debug\n";
    if (what == "echo") cout << cin.rdbuf();
    if (what == "rand") cout << rand();
    if (what == "garbage") {
        long stack[512], *heap = new long[4];
        delete[] heap;
        cout << stack << heap[0] << heap[1];
        for (long word : stack) cout << word << ' ';
    }
}
"""


@pytest.fixture(scope="module")
def binary(tmp_path_factory):
    path = tmp_path_factory.mktemp("runs") / "program"
    subprocess.run(["g++", "-w", "-x", "c++", "-", "-o", path], input=SOURCE.encode(), check=True)
    return path


@pytest.fixture(scope="module", params=["", "landlock", "none"])
def sandbox(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HOARDING_SANDBOX", "none")
        with open_sandbox(1) as plain:
            if request.param == "landlock" and not plain.abilities.landlock:
                pytest.skip("no Landlock here")
        patch.setenv("HOARDING_SANDBOX", request.param)
        opened = open_sandbox(2)
    with opened:
        yield opened


@pytest.fixture
def run(binary, sandbox):
    with prebuilt(binary, sandbox) as built:
        yield lambda what, **more: built.program.run([Run(args=(what,), **more)])[0]


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(timeouts, "FULL", timeouts.Timeout(1, 0.2))


@pytest.mark.parametrize(
    ("what", "signal"), [("crash", "SIGSEGV"), ("unsynced", "SIGSEGV"), ("throw", "SIGABRT"), ("recurse", "SIGSEGV")]
)
def test_a_crash_names_its_signal_and_keeps_what_was_still_in_the_buffer(run, what, signal):
    result = run(what)
    assert (result.ending, result.signal, result.stdout) == ("crashed", signal, b"start")


def test_an_exit_status_is_not_taken_for_a_signal(run):
    assert (run("139").ending, run("139").exit_code) == ("exited", 139)


@pytest.mark.parametrize("what", ["spin", "sleep"])
def test_a_hang_is_stopped_and_keeps_its_output(run, impatient, what):
    result = run(what)
    assert (result.ending, result.stdout) == ("timed_out", b"start")
    assert "0.2 s of CPU time" in result.limit


def test_a_flood_is_cut_at_the_same_byte_each_time(run):
    assert (run("lines").ending, run("lines").stdout) == ("flooded", b"start".ljust(16384, b"\n"))
    counted = run("count", max_output=12)
    assert (counted.ending, counted.stdout, counted.limit) == ("flooded", b"start0\n1\n2\n3", "12 bytes of output")


def test_output_of_exactly_the_limit_is_no_flood(run):
    assert run("quit", max_output=5).ending == "exited"


def test_endless_standard_error_is_cut_and_counted(run):
    result = run("chatter")
    assert (result.ending, len(result.stderr), result.stderr_cut) == ("exited", 16384, 1_200_000 - 16384)


def test_large_input_neither_deadlocks_nor_breaks_a_pipe(run):
    data = b"".join(b"%d\xff\0\n" % number for number in range(60_000))
    assert run("echo", stdin=data, max_output=1 << 20).stdout == b"start" + data
    assert run("quit", stdin=data).ending == "exited"
    assert run("count", stdin=data).ending == "flooded"


def test_uninitialised_and_freed_memory_read_the_same_each_time(binary, sandbox):
    if not sandbox.guards["fixed_addresses"]:
        pytest.skip("addresses can't be fixed here")
    outputs = set()
    for _ in range(2):
        with prebuilt(binary, sandbox) as built:
            outputs |= {result.stdout for result in built.program.run([Run(args=("garbage",))] * 6)}
    assert len(outputs) == 1


def test_a_preloaded_library_takes_the_place_of_rand(run):
    assert run("rand", preload="int rand(void) { return 4; }").stdout == b"start4"
    with pytest.raises(GraderFault, match="did not compile"):
        run("rand", preload="not C")


def test_each_run_has_a_fresh_folder_with_only_its_files(sandbox, tmp_path):
    script = tmp_path / "script"
    script.write_text("#!/bin/sh\nfind . -type f; cat */*; mkdir -p a/b/c; echo > a/b/c/left; chmod 0 a/b .; echo $X\n")
    runs = [Run(files={f"in/{n}.txt": b"%d " % n}, env={"X": "x"}) for n in range(6)]
    with prebuilt(script, sandbox) as built:
        assert [result.stdout for result in built.program.run(runs)] == [
            b"./in/%d.txt\n%d x\n" % (n, n) for n in range(6)
        ]


@pytest.mark.parametrize("jobs", [1, 4])
def test_after_three_timeouts_in_a_row_the_limit_is_shorter_whatever_the_jobs(binary, impatient, jobs):
    with open_sandbox(jobs) as sandbox, prebuilt(binary, sandbox) as built:
        order = ["sleep", "quit", "sleep", "sleep", "sleep", "sleep", "quit", "sleep"]
        results = built.program.run([Run(args=(what,)) for what in order]) + built.program.run([Run(args=("sleep",))])
    assert [result.limit.partition(" s ")[0] for result in results] == [
        *("0.2", "", "0.2", "0.2", "0.2", "0.15", "", "0.15", "0.15")
    ]
    assert "after three timeouts in a row" in results[-1].limit


def test_a_timeout_by_the_clock_alone_is_run_again_with_no_other_job(binary, sandbox, monkeypatch):
    limits, hold, holds = Executable._limits, sandbox.slots.hold, []
    monkeypatch.setattr(Executable, "_limits", lambda *args: limits(*args)._replace(wall=0.05))
    monkeypatch.setattr(sandbox.slots, "hold", lambda alone: holds.append(alone) or hold(alone=alone))
    with prebuilt(binary, sandbox) as built:
        assert built.program.run([Run(args=("sleep",))])[0].limit == "0.05 s by the clock"
    assert holds == [False, True]


def test_a_system_with_nothing_of_linux_runs_programs_and_says_that_it_has_no_sandbox(binary, impatient, monkeypatch):
    monkeypatch.setattr(pool, "native_program", lambda source: tools.native_program(source, "-DPLAIN_POSIX"))
    monkeypatch.setattr(pool, "find_tool", lambda name: None)
    monkeypatch.setattr(pool, "is_root", lambda: False)
    monkeypatch.setattr("hoarding.grader.sandbox.kinds.on_macos", lambda: True)
    with open_sandbox(2) as sandbox, prebuilt(binary, sandbox) as built:
        results = built.program.run([Run(args=(what,)) for what in ("quit", "crash", "spin", "lines")])
    assert [result.ending for result in results] == ["exited", "crashed", "timed_out", "flooded"]
    assert not sandbox.contained
    assert not sandbox.guards["memory"]
    assert "macOS has no sandbox" in sandbox.advice


def wait_until(marker, *, running):
    deadline = time.monotonic() + 30
    while bool(subprocess.run(["pgrep", "-f", f"^sleep {marker}"], capture_output=True).stdout) != running:
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.parametrize("signal", [2, 9])
def test_nothing_is_left_running_after_ctrl_c_or_a_kill(sandbox, tmp_path, signal):
    marker = f"50.{os.getpid()}{signal}"
    (tmp_path / "Makefile").write_text(f"all:\n\tsleep {marker} & sleep {marker}\n")
    code = (
        "import pathlib, signal, sys, hoarding.grader.build as b, hoarding.grader.sandbox as s\n"
        "signal.signal(2, signal.default_int_handler)\n"
        "with s.open_sandbox(1) as box: b.build_project(pathlib.Path(sys.argv[1]), 'x', box, cache_key=None)"
    )
    env = {**os.environ, "HOARDING_SANDBOX": sandbox.kind}
    with subprocess.Popen([sys.executable, "-c", code, tmp_path], env=env, stderr=subprocess.DEVNULL) as grader:
        wait_until(marker, running=True)
        grader.send_signal(signal)
    wait_until(marker, running=False)


def test_closing_the_sandbox_ends_the_runs_of_other_threads(tmp_path):
    marker = f"50.{os.getpid()}0"
    (tmp_path / "script").write_text(f"#!/bin/sh\nsleep {marker}\n")
    with open_sandbox(2) as sandbox, prebuilt(tmp_path / "script", sandbox) as built:
        closer = threading.Thread(target=lambda: (wait_until(marker, running=True), sandbox.close()))
        closer.start()
        with pytest.raises(GraderFault):
            built.program.run([Run()] * 20)
        closer.join()
    assert not sandbox.staging.path.exists()
    wait_until(marker, running=False)
