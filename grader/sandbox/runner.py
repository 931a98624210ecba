"""The connection to one process of `native/runner.c`, which runs jobs one after another."""

import contextlib
import os
import signal
import socket
import struct
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from hoarding.grader.program import GraderFault, MachineFault
from hoarding.textfile import decode_output

MB = 1024 * 1024
_HEAD = struct.Struct("=8q")

Field = int | str | bytes | Sequence[str]


class RunnerLost(MachineFault):
    """A runner ended in the middle of its work."""


class Stop(IntEnum):
    """Why the runner ended a job. The order is that of `native/watch.h`."""

    NONE = 0
    BUSY = 1
    QUIET = 2
    ASLEEP = 3
    WALL = 4
    MEMORY = 5
    DISK = 6
    TASKS = 7
    OUTPUT = 8
    REPEATING = 9
    UNRUNNABLE = 10

    @property
    def is_timeout(self) -> bool:
        return Stop.BUSY <= self <= Stop.WALL


class Limits(NamedTuple):
    """Seconds and bytes. `busy` counts CPU time and sleep; `quiet` counts the same since the last output."""

    busy: float
    quiet: float
    asleep: float
    wall: float
    errors_are_progress: bool
    memory: int
    disk: int
    entries: int
    tasks: int
    output: int
    errors: int

    def words(self, stop: Stop) -> str:
        return {
            Stop.BUSY: f"{self.busy:g} s of CPU time or sleep",
            Stop.QUIET: f"{self.quiet:g} s of CPU time or sleep without printing",
            Stop.ASLEEP: f"{self.asleep:g} s of sleep",
            Stop.WALL: f"{self.wall:g} s by the clock",
            Stop.MEMORY: f"{self.memory // MB} MB of memory",
            Stop.DISK: f"{self.disk // MB} MB of disk, in at most {self.entries:,} files",
            Stop.TASKS: f"{self.tasks} processes and threads",
            Stop.OUTPUT: f"{self.output:,} bytes of output",
            Stop.REPEATING: "8 kB of the same few characters over and over",
        }.get(stop, "")


@dataclass(frozen=True)
class Job:
    """A job is one command for a runner, such as `make` or a student's program, with its limits.

    A process of the job that tries to send the `trapped_signal` gets SIGSYS instead, where there is seccomp.
    """

    path: str
    argv: Sequence[str]
    env: Mapping[str, str]
    limits: Limits
    stdin: bytes = b""
    files: Mapping[str, bytes] = field(default_factory=dict)
    trapped_signal: int = 0


class JobResult(NamedTuple):
    """`status` is as from wait(), or the error number if the job was unrunnable."""

    stop: Stop
    status: int
    busy: float
    quiet: float
    stdout: bytes
    stderr: bytes
    stderr_cut: int
    was_suspended: bool = False

    @property
    def fatal_signal(self) -> int:
        """The signal that ended the job, or that held it up until its time ran out. It is never one of the runner's."""
        if self.stop:
            return signal.SIGSTOP if self.stop.is_timeout and self.was_suspended else 0
        return os.WTERMSIG(self.status) if os.WIFSIGNALED(self.status) else 0


class Runner:
    """A runner is a process inside the sandbox that executes jobs, such as all the games of one program, in turn.

    One thread at a time may execute; any may interrupt. The process ends its job and itself when we hang up.
    """

    def __init__(self, command: Sequence[str], user: int | None, setup: Sequence[Field], counts_tasks: bool) -> None:
        self._counts_tasks = counts_tasks
        self._socket, theirs = socket.socketpair()
        self._replies = self._socket.makefile("rb")
        self._unsent = _encode(setup)
        with theirs:
            try:
                self._process = subprocess.Popen(
                    command,
                    stdin=theirs.fileno(),
                    stdout=theirs.fileno(),
                    stderr=subprocess.PIPE,
                    cwd="/",
                    env={},
                    start_new_session=True,
                    user=user,
                    group=user,
                    extra_groups=None if user is None else [],
                )
            except OSError as error:
                self._replies.close()
                self._socket.close()
                raise GraderFault(f"The sandbox did not start: {error}") from error

    def execute(self, job: Job) -> JobResult:
        request, self._unsent = self._unsent + _encode(self._fields(job)), b""
        try:
            self._socket.sendall(request)
            stop, status, busy, quiet, cut, suspended, output, errors = _HEAD.unpack(self._receive(_HEAD.size))
            stdout, stderr = self._receive(output), self._receive(errors)
            return JobResult(Stop(stop), status, busy / 1e6, quiet / 1e6, stdout, stderr, cut, bool(suspended))
        except (OSError, EOFError):
            raise RunnerLost(f"The sandbox stopped: {self.close() or 'it was closed or killed.'}") from None

    def interrupt(self) -> None:
        """Ends the job, and waits until nothing of it is left."""
        with contextlib.suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._process.wait()

    def close(self) -> str:
        """Returns the process's complaint, if it had one."""
        self.interrupt()
        self._replies.close()
        self._socket.close()
        errors = self._process.stderr
        if errors is None or errors.closed:
            return ""
        with errors:
            return decode_output(errors.read()).strip()

    def _receive(self, size: int) -> bytes:
        data = self._replies.read(size)
        if len(data) < size:
            raise EOFError
        return data

    def _fields(self, job: Job) -> list[Field]:
        limits = job.limits
        return [
            *(round(seconds * 1e6) for seconds in (limits.busy, limits.quiet, limits.asleep, limits.wall)),
            *(limits.errors_are_progress, limits.memory, limits.disk, limits.entries, limits.tasks),
            *(2 * limits.tasks if self._counts_tasks else 0, limits.output, limits.errors, job.trapped_signal),
            *(job.path, job.argv, [f"{name}={value}" for name, value in job.env.items()], job.stdin, len(job.files)),
            *(part for file in job.files.items() for part in file),
        ]


def _encode(fields: Sequence[Field]) -> bytes:
    parts = []
    for value in fields:
        if isinstance(value, int | str | bytes):
            data = b"%d" % value if isinstance(value, int) else os.fsencode(value)
            parts += [struct.pack("=I", len(data)), data]
        else:
            parts.append(_encode([len(value), *value]))
    return b"".join(parts)
