"""A built-in suite's runs and expected output, kept ready between checks.

Importing the engine and playing the suite on it take as long as running a program on every game. A program that
prints just what is expected needs neither.
"""

from __future__ import annotations

import pickle
import sys
from collections.abc import Sequence
from dataclasses import dataclass

from hoarding.grader.assignment import Assignment, Check, Evidence, Options, Scheme
from hoarding.grader.installation import code_stamp
from hoarding.grader.program import Program, Run
from hoarding.grader.sandbox import store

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
        from hoarding.grader.judge.assignment import Hoarding

        return Hoarding.load(self.name, self.options).judge(results, program)


def load_prepared(name: str, options: Options) -> Assignment:
    """The built-in suite of this name, from the cache if no file that made it has changed."""
    settings = name, options.dialect, options.exact, options.only, sorted(options.strict), sys.version
    entry, tag = f"suites/{store.digest(repr(settings))}", code_stamp()
    if blobs := store.load(entry, tag):
        prepared: Prepared = pickle.loads(blobs["suite"])
        return prepared
    from hoarding.grader.judge.assignment import Hoarding

    whole = Hoarding.load(name, options)
    runs, expected = whole.first_runs(), [case.expected.encode() for case in whole.cases]
    prepared = Prepared(name, whole.title, whole.checks, whole.scheme, whole.fingerprint, options, runs, expected)
    store.save(entry, tag, {"suite": pickle.dumps(prepared)})
    return whole
