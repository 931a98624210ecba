"""Builds a project and examines its program. What comes of that holds no points, so any policy can mark it."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol, TypedDict

from hoarding.errors import InputError
from hoarding.grader.assignment import Assignment
from hoarding.grader.build import Built, build_project, compiler_version
from hoarding.grader.evidence import Evidence, new_finding
from hoarding.grader.program import Program
from hoarding.grader.sandbox import Sandbox
from hoarding.grader.scoring import BUILD_FAILED, MAKEFILE
from hoarding.reports.document import Build, Notice

Judge = Callable[[Program], Evidence]


class Stopped(InputError):
    """Nobody can be graded any more. Unlike a fault in grading one student, it ends the run."""


class Outcome(TypedDict):
    """An outcome is a project's build report and evidence, such as `ok` and no findings. It holds no points.

    `met_a_limit` marks a build that failed for want of time or room, and may succeed another day.
    """

    build: Build
    met_a_limit: bool
    guards: dict[str, bool]
    evidence: Evidence


class Examiner(Protocol):
    """An examiner turns a project into an outcome, on this machine or on a cluster.

    `examine` is called from up to `width()` threads at once.
    """

    @property
    def assignment(self) -> Assignment: ...

    @property
    def compiler(self) -> str: ...

    @property
    def guards(self) -> dict[str, bool]: ...

    @property
    def time_limit(self) -> float | None: ...

    @property
    def notices(self) -> Sequence[Notice]: ...

    def width(self) -> int: ...

    def examine(self, root: Path) -> Outcome: ...


class LocalExaminer:
    """`build_cache` names a store of compiled files, for a project that is built again and again.

    `judge` examines a program in place of the assignment, such as in another process.
    """

    notices: Sequence[Notice] = ()

    def __init__(
        self, assignment: Assignment, sandbox: Sandbox, build_cache: str | None = None, judge: Judge | None = None
    ) -> None:
        self.assignment = assignment
        self._judge = judge or assignment.examine
        self.guards = dict(sandbox.guards)
        self.time_limit = sandbox.time_limit
        self._sandbox = sandbox
        self._build_cache = build_cache

    @property
    def compiler(self) -> str:
        return compiler_version()

    def width(self) -> int:
        """One more than the sandbox's jobs keeps them busy while an upload is unpacked or judged."""
        return self._sandbox.jobs + 1

    def examine(self, root: Path) -> Outcome:
        with build_project(root, self.assignment.executable, self._sandbox, cache_key=self._build_cache) as built:
            return outcome_of(built, self._judge, self._sandbox)


def outcome_of(built: Built, judge: Judge, sandbox: Sandbox) -> Outcome:
    if built.program is None:
        finding = new_finding(BUILD_FAILED, "build", "setup", "The program does not build", "So no scenario could run.")
        evidence = Evidence(observations={}, findings=[finding], extra={})
    else:
        evidence = judge(built.program)
        if built.makefile_fault:
            detail = "The sources were built without it. The notes on the build say what was wrong."
            evidence["findings"].append(
                new_finding(MAKEFILE, "build", "setup", "The makefile is missing or broken", detail)
            )
    return Outcome(build=built.report, met_a_limit=built.met_a_limit, guards=dict(sandbox.guards), evidence=evidence)


def default_jobs() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
