"""A built-in suite's runs and expected output, kept ready between checks.

Importing the engine and playing the suite on it take as long as running a program on every game. A program that
prints just what is expected needs neither.
"""

from __future__ import annotations

import os
import pickle
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.assignment import Assignment, Check, Evidence, Options, Scheme
from grader.program import Program, Run
from grader.sandbox import store

_ROOT = Path(__file__).parents[2]
_MADE_BY = ("engine", "scenarios", "grader/hoarding", "grader/assignment.py", "grader/program.py")
SUITES = ("update1", "update2")


@dataclass(frozen=True)
class Prepared:
    name: str
    title: str
    checks: Sequence[Check]
    scheme: Scheme
    fingerprint: str
    options: Options
    runs: list[Run]
    expected: list[bytes]
    executable: str = "hoarding.out"

    def examine(self, program: Program) -> Evidence:
        results = program.run(self.runs)
        outcomes = [(result.ending, result.exit_code, result.stdout) for result in results]
        if outcomes == [("exited", 0, expected) for expected in self.expected]:
            return Evidence(observations={}, causes=[], extra={})
        from grader.hoarding.assignment import Hoarding

        return Hoarding.load(self.name, self.options).judge(results, program)


def load_prepared(name: str, options: Options) -> Assignment:
    """The built-in suite of this name, from the cache if no file that made it has changed."""
    settings = name, options.dialect, options.exact, options.only, sorted(options.strict), str(_ROOT), sys.version
    entry, tag = f"suites/{store.digest(repr(settings))}", _stamp()
    if blobs := store.load(entry, tag):
        prepared: Prepared = pickle.loads(blobs["suite"])
        return prepared
    from grader.hoarding.assignment import Hoarding

    whole = Hoarding.load(name, options)
    runs, expected = whole.first_runs(), [case.expected.encode() for case in whole.cases]
    prepared = Prepared(name, whole.title, whole.checks, whole.scheme, whole.fingerprint, options, runs, expected)
    store.save(entry, tag, {"suite": pickle.dumps(prepared)})
    return whole


def _stamp() -> str:
    """Sizes and times, as Python itself takes for its bytecode: reading the files would cost half of what is saved."""
    files = [str(_ROOT / name) for name in _MADE_BY if name.endswith(".py")]
    for top in _MADE_BY:
        for folder, folders, names in os.walk(_ROOT / top):
            folders[:] = [name for name in folders if name != "__pycache__"]
            files += [os.path.join(folder, name) for name in names if name.endswith((".py", ".yaml"))]
    return repr([(file, (status := os.stat(file)).st_size, status.st_mtime_ns) for file in sorted(files)])
