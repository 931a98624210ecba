"""Plays games that the judge has made on the program, and follows them."""

from collections.abc import Iterable
from typing import NamedTuple

from hoarding.engine.dialects import Mistake
from hoarding.grader.judge.align import follow
from hoarding.grader.judge.diagnosis import Diagnosis
from hoarding.grader.judge.reruns import plan_for
from hoarding.grader.judge.runs import Attempt, Case
from hoarding.grader.judge.trace import Trace
from hoarding.grader.program import Program


class Lab(NamedTuple):
    """A lab is a program with all that is known of it. Its `mistakes` choose its input, as in `rent/adds`."""

    program: Program
    diagnosis: Diagnosis
    dialect: str
    mistakes: tuple[Mistake, ...]

    def run(self, cases: Iterable[Case], like: Attempt) -> list[Trace]:
        """The first runs of new games, with input that is fitted to the program as that of `like` was."""
        plans = {case: plan_for(case, self.mistakes, like.plan) for case in cases}
        results = self.program.run([case.run(plan) for case, plan in plans.items()])
        attempts = (Attempt(*run, like.exact_elsewhere) for run in zip(plans, plans.values(), results, strict=True))
        return [*map(self.diagnosis.trace, attempts)]

    def imagine(self, case: Case) -> Trace:
        """The game on the engine alone, which is far cheaper than running and judging it."""
        return follow(Attempt.imagined(case), self.diagnosis.hypothesis)
