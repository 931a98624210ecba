"""Times whole commands, and prints each figure beside its target."""

import os
import pty
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple, TypeVar

Name = TypeVar("Name")


class Cost(NamedTuple):
    """`megabytes` is the peak of the largest single process."""

    seconds: float
    megabytes: float


def measure(
    command: Sequence[str | Path], cwd: Path | None = None, *, exits: Collection[int] = (0,), stdin: bytes = b""
) -> Cost:
    """A command that ends in any other way than expected stops the benchmark: its time would mean nothing."""
    with tempfile.TemporaryFile() as answers, tempfile.TemporaryFile() as output:
        answers.write(stdin)
        answers.seek(0)
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=cwd, stdin=answers, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in exits:
            output.seek(0)
            said = output.read()[-3000:].decode(errors="replace")
            sys.exit(f"{' '.join(map(str, command))} exited with {process.returncode}:\n{said}")
    return Cost(seconds, usage.ru_maxrss / 1024)


def seconds_until(words: bytes, command: Sequence[str | Path]) -> float:
    """How soon a command says this at a terminal. It is left to finish."""
    ours, theirs = pty.openpty()
    start, said, seconds = time.perf_counter(), b"", None
    with (
        subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=theirs, stderr=theirs),
        open(ours, "rb", 0) as shown,
    ):
        os.close(theirs)
        with suppress(OSError):  # how a terminal tells of its end
            while more := shown.read(65536):
                said += more
                if seconds is None and words in said:
                    seconds = time.perf_counter() - start
    if seconds is None:
        sys.exit(f"{' '.join(map(str, command))} never said {words.decode()!r}:\n{said.decode(errors='replace')}")
    return seconds


def race(runners: Mapping[Name, Callable[[], Cost]], repeats: int) -> dict[Name, float]:
    """Median seconds, after one round to warm up. They take turns, so that a busy spell slows them all alike."""
    rounds = [{name: run().seconds for name, run in runners.items()} for _ in range(repeats + 1)]
    return {name: median(times[name] for times in rounds[1:]) for name in runners}


def show(work: str, figure: str, target: str = "", met: bool | None = None) -> None:
    verdict = "" if met is None else "met" if met else "MISSED"
    print(f"| {work:<56} | {figure:<32} | {target:<16} | {verdict:<6} |", flush=True)


def at_most(work: str, seconds: float, baseline: float, limit: float) -> None:
    ratio = seconds / baseline
    show(work, f"{seconds:.3f} s / {baseline:.3f} s = {ratio:.3f}", f"at most {limit:g}", ratio <= limit)


def faster(work: str, seconds: float, baseline: float, factor: float) -> None:
    ratio = baseline / seconds
    show(work, f"{baseline:.3f} s / {seconds:.3f} s = {ratio:.2f}", f"at least {factor:g}", ratio >= factor)
