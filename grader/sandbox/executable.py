"""Runs one executable many times."""

import os
import signal
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from hoarding.grader.program import Ending, GraderFault, MachineFault, Run, RunResult
from hoarding.grader.sandbox.interference import (
    blame_ulimits,
    is_from_outside,
    killed_twice,
    may_have_ended,
    signal_name,
    tighter_than,
)
from hoarding.grader.sandbox.pool import Box, Sandbox
from hoarding.grader.sandbox.runner import MB, Job, JobResult, Limits, RunnerLost, Stop
from hoarding.grader.sandbox.timeouts import FULL, Schedule, Timeout, TimeoutHistory, full_timeout
from hoarding.grader.sandbox.tools import native_library, on_macos
from hoarding.grader.store import key_of

# Paths are relative to the scratch folder, as their length moves the stack.
_PROGRAMS = "../bin"
_RUNS_PER_THREAD = 2
_KILLED = JobResult(Stop.NONE, 9, 0, 0, b"", b"", 0)  # by SIGKILL, a name that Windows lacks
_ENVIRONMENT = {
    "PATH": "/usr/local/bin:/usr/bin:/bin",
    "HOME": ".",
    "TMPDIR": ".",
    "LANG": "C.UTF-8",
    "TERM": "dumb",
    "TZ": "UTC",
    "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0",
    "ASAN_OPTIONS": "detect_leaks=0:abort_on_error=1:verify_asan_link_order=0:quarantine_size_mb=32",
}
_ENDINGS: dict[Stop, Ending] = {
    **dict.fromkeys((Stop.BUSY, Stop.QUIET, Stop.ASLEEP, Stop.WALL), "timed_out"),
    **dict.fromkeys((Stop.MEMORY, Stop.DISK, Stop.TASKS), "out_of_memory"),
    **dict.fromkeys((Stop.OUTPUT, Stop.REPEATING), "flooded"),
}


@dataclass(frozen=True)
class Interpreter:
    """What runs a script."""

    command: tuple[str, ...]
    env: Mapping[str, str] = field(default_factory=dict)
    slow_start: bool = False


class Executable:
    """A binary or script in a box of its own."""

    def __init__(self, box: Box, name: str, content: bytes, interpreter: Interpreter | None = None) -> None:
        self._box = box
        self._sandbox: Sandbox = box.sandbox
        self._name = name
        self._interpreter = interpreter
        self._sanitized = not interpreter and any(
            mark in content for mark in (b"__asan_init", b"__tsan_init", b"liblsan.so")
        )
        slow_start = self._sanitized or (interpreter is not None and interpreter.slow_start)
        self._scale = 3 if slow_start or not self._sandbox.abilities.measures else 1
        self._full = full_timeout(self._sandbox.time_limit)
        self._history = TimeoutHistory()
        self._libraries: dict[str, str] = {}
        self._one_call = threading.Lock()
        box.add_program("program", content)

    def run(self, runs: Sequence[Run]) -> list[RunResult]:
        with self._one_call:
            schedule = Schedule(len(runs), self._history, self._scale, self._sandbox.time_limit)
            self._work_through(schedule, runs)
            self._history = schedule.history
        return [self._result(run, *settled) for run, settled in zip(runs, schedule.settled, strict=True)]

    def run_with_timeout(self, run: Run, seconds: float) -> RunResult:
        """One run that stands outside the count of timeouts. A longer `time_limit` gives it longer too."""
        seconds *= max(1, self._full.busy / FULL.busy)
        timeout = Timeout(seconds, seconds)
        return self._result(run, self._execute(run, timeout), timeout)

    def twin(self, content: bytes, interpreter: Interpreter | None = None) -> "Executable":
        """Another build of the same program, in a box of its own."""
        return Executable(Box(self._sandbox), self._name, content, interpreter)

    def can_read(self, path: Path) -> bool:
        return self._box.can_read(path)

    def close(self) -> None:
        self._box.close()

    def _work_through(self, schedule: Schedule, runs: Sequence[Run]) -> None:
        faults: list[BaseException] = []

        def work() -> None:
            try:
                while not faults and (turn := schedule.take()):
                    index, timeout = turn
                    schedule.give(index, self._execute_to_grade(runs[index], timeout), timeout)
            except BaseException as fault:
                faults.append(fault)

        extra = min(self._sandbox.slots.free, len(runs) // _RUNS_PER_THREAD) - 1
        threads = [threading.Thread(target=work, daemon=True) for _ in range(extra)]
        for thread in threads:
            thread.start()
        work()
        for thread in threads:
            if not faults:
                thread.join()
        if faults:
            raise faults[0]

    def _execute_to_grade(self, run: Run, timeout: Timeout) -> JobResult:
        job_result = self._execute(run, timeout)
        if job_result.fatal_signal and not is_from_outside(job_result.fatal_signal):
            job_result = self._execute(run, timeout)  # a real crash comes again, and a SIGSEGV that was sent does not
        if not job_result.stop and job_result.status:
            limits = self._limits(run, timeout)
            # A sanitizer reserves terabytes of addresses.
            limits = limits._replace(memory=MB**2 * 32) if self._sanitized else limits
            if flags := may_have_ended(tighter_than(limits), job_result.fatal_signal):
                raise MachineFault(f"A run of {self._name} failed, perhaps at a limit. {blame_ulimits(flags)}")
        return job_result

    def _execute(self, run: Run, timeout: Timeout) -> JobResult:
        """A run that the machine may have spoiled is made again alone, with a trap for the signal that ended it."""
        job = self._job(run, timeout)
        try:
            first = self._try(job, alone=False)
        except RunnerLost:
            first = _KILLED
        suspect = first.fatal_signal if is_from_outside(first.fatal_signal) else 0
        if not suspect and not self._is_doubtful(first, timeout):
            return first
        second = self._try(replace(job, trapped_signal=suspect), alone=True)
        if is_from_outside(second.fatal_signal):
            raise killed_twice(f"A run of {self._name}", second.fatal_signal)
        sent_it_itself = suspect and second.fatal_signal == signal.SIGSYS
        return first._replace(stdout=second.stdout) if sent_it_itself else second

    def _try(self, job: Job, *, alone: bool) -> JobResult:
        with self._sandbox.slots.hold(alone=alone), self._box.runner() as runner:
            job_result = runner.execute(job)
        if job_result.stop == Stop.UNRUNNABLE:
            raise GraderFault(f"{self._name} could not be started: {os.strerror(job_result.status)}.")
        return job_result

    def _is_doubtful(self, job_result: JobResult, timeout: Timeout) -> bool:
        """Whether a busy machine may be to blame: only the clock on the wall says that it took too long."""
        by_the_clock = not self._sandbox.abilities.measures and timeout == self._full
        return job_result.stop == Stop.WALL or (by_the_clock and job_result.stop.is_timeout)

    def _job(self, run: Run, timeout: Timeout) -> Job:
        env = {**_ENVIRONMENT, **(self._interpreter.env if self._interpreter else {}), **run.env}
        sources = [run.preload, None if self._interpreter else _steady_source()]
        if libraries := [self._library(source) for source in sources if source]:
            env["DYLD_INSERT_LIBRARIES" if on_macos() else "LD_PRELOAD"] = ":".join(libraries)
        path, argv = f"{_PROGRAMS}/program", [f"./{self._name}", *run.args]
        if self._interpreter:
            argv = [*self._interpreter.command, path, *run.args]
            path = argv[0]
        return Job(path, argv, env, self._limits(run, timeout), run.stdin, run.files)

    def _library(self, source: str) -> str:
        if source not in self._libraries:
            name = f"{key_of(source)[:12]}.so"
            first = source == _steady_source() and not self._sanitized  # a sanitizer must start first itself
            self._box.add_program(name, native_library(source, first=first))
            self._libraries[source] = f"{_PROGRAMS}/{name}"
        return self._libraries[source]

    def _limits(self, run: Run, timeout: Timeout) -> Limits:
        return Limits(
            busy=timeout.busy,
            quiet=timeout.quiet,
            asleep=2 * timeout.busy,
            wall=max(30, 10 * self._full.busy) + timeout.busy,
            errors_are_progress=timeout >= self._full,
            memory=(512 if self._sanitized else 256) * MB,
            disk=16 * MB + sum(map(len, run.files.values())),
            entries=1000,
            tasks=32,
            output=run.max_output,
            errors=16 * 1024,
        )

    def _result(self, run: Run, job_result: JobResult, timeout: Timeout) -> RunResult:
        ending, code, name, limit = _ENDINGS.get(job_result.stop, "exited"), 0, "", ""
        if job_result.stop:
            limit = self._limits(run, timeout).words(job_result.stop)
            if job_result.stop.is_timeout and timeout < self._full:
                limit += " (a shorter limit, after three timeouts in a row)"
        elif job_result.fatal_signal:
            ending, name = "crashed", signal_name(job_result.fatal_signal)
        else:
            code = os.WEXITSTATUS(job_result.status)
        return RunResult(job_result.stdout, ending, code, name, job_result.stderr, job_result.stderr_cut, limit)


@cache
def _steady_source() -> str:
    return (Path(__file__).parent / "native" / "steady.c").read_text(encoding="utf-8")
