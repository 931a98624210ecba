"""An assignment that tells how far it has got, and is otherwise the same."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import cast

from hoarding.grader.assignment import Assignment
from hoarding.grader.evidence import Evidence
from hoarding.grader.program import Program, Run, RunResult

_BATCH = 24


def followed(
    assignment: Assignment, show: Callable[[str], None], first: Callable[[], None] | None = None
) -> Assignment:
    """`first` is called once the program is built, unless its outcome is in the cache."""

    def examine(program: Program) -> Evidence:
        if first:
            first()
        return assignment.examine(_followed_program(program, show))

    return cast(Assignment, _Like(assignment, examine=examine))


def _followed_program(program: Program, show: Callable[[str], None]) -> Program:
    """Runs keep their order, on which their time limits depend, so batches change no result."""
    calls = count()

    def run(runs: Sequence[Run]) -> list[RunResult]:
        if next(calls):
            return program.run(runs)
        results: list[RunResult] = []
        for start in range(0, len(runs), _BATCH):
            show(f"Playing game {start + 1} of {len(runs)}")
            results += program.run(runs[start : start + _BATCH])
        show("Judging the games")
        return results

    return cast(Program, _Like(program, run=run))


class _Like:
    def __init__(self, other: object, **own: object) -> None:
        vars(self).update(own, _other=other)

    def __getattr__(self, name: str) -> object:
        return getattr(self._other, name)
