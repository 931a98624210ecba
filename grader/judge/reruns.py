"""Runs games again until each has had the answers that the program's own questions need."""

from collections.abc import Sequence
from dataclasses import replace

from hoarding.engine.dialects import Mistake
from hoarding.grader.judge.align import next_words
from hoarding.grader.judge.cause import Cause
from hoarding.grader.judge.diagnosis import Diagnosis
from hoarding.grader.judge.runs import Attempt, Case, Plan
from hoarding.grader.judge.trace import Trace
from hoarding.grader.program import Program
from hoarding.scenarios.playing import play_script

MOST_RERUNS = 10
_MOST_LOST_STEPS = 4
"""A game with more steps that could not be followed has drifted too far from its scenario to be worth going on with."""


def mistakes_in(causes: Sequence[Cause], diagnosis: Diagnosis) -> tuple[Mistake, ...]:
    """Those with which the engine best foresees the program. They choose its input, and never what is right."""
    return (*diagnosis.hypothesis.mistakes, *(cause.mistake for cause in causes if cause.mistake))


def plan_for(case: Case, mistakes: Sequence[Mistake], like: Plan) -> Plan:
    played = play_script(case.scenario, case.played.script, mistakes, keep_turns=True)
    return replace(Plan.of(played), miscounts=like.miscounts)


class Reruns:
    """The reruns of one program, such as a second try at an auction in which it asks the bidders in another order.

    `latest` has the run that got furthest in each game.
    """

    def __init__(
        self, attempts: Sequence[Attempt], diagnosis: Diagnosis, program: Program, planned_for: Sequence[Mistake] = ()
    ) -> None:
        self._diagnosis, self._program = diagnosis, program
        self._first = {attempt.case: attempt for attempt in attempts}
        self.latest = dict(self._first)
        self._tried = {(attempt.case, attempt.plan) for attempt in attempts}
        self._counts = dict.fromkeys(self._first, 0)
        self._mistakes = planned_for or diagnosis.hypothesis.mistakes

    @property
    def attempts(self) -> list[Attempt]:
        """The latest runs, and each first one that had other dice and so is no part of its latest."""
        others = [one for case, one in self._first.items() if one.plan.numbers != self.latest[case].plan.numbers]
        return [*self.latest.values(), *others]

    def follow_through(self, causes: Sequence[Cause], rounds: int = MOST_RERUNS) -> bool:
        """Says whether any game was run again."""
        mistakes, runs = mistakes_in(causes, self._diagnosis), len(self._tried)
        is_news, self._mistakes = set(mistakes) != set(self._mistakes), mistakes
        traces = [self._diagnosis.trace(attempt) for attempt in self.latest.values() if not attempt.is_clean]
        while plans := {
            trace.attempt.case: plan
            for trace in traces
            if self._counts[trace.attempt.case] < rounds and (plan := self._next_plan(trace, is_news))
        }:
            results = self._program.run([case.run(plan) for case, plan in plans.items()])
            for (case, plan), result in zip(plans.items(), results, strict=True):
                self.latest[case] = self.latest[case].again(plan, result)
                self._tried.add((case, plan))
                self._counts[case] += 1
            traces, is_news = [self._diagnosis.trace(self.latest[case]) for case in plans], False
        return len(self._tried) > runs

    def _next_plan(self, trace: Trace, may_aim_anew: bool) -> Plan | None:
        """With new mistakes, a roll may need other dice to reach its target."""
        case, plan = trace.attempt.case, trace.attempt.plan
        if (
            may_aim_anew
            and trace.mismatches
            and (aimed := plan_for(case, self._mistakes, plan)).numbers != plan.numbers
        ):
            plan = aimed
        elif any(step.has_edited("lets_leave") for step in trace.steps):
            return None  # no answer can end a game that nobody can leave
        elif sum(step.is_lost for step in trace.steps) <= _MOST_LOST_STEPS:
            plan = replace(plan, words=next_words(trace, self._mistakes) or plan.words)
        return None if (case, plan) in self._tried else plan
