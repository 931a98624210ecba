"""Shrinks the example of a cause that only long games show. As with probes, the budget is a count of runs."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from hoarding.errors import InputError
from hoarding.grader.judge.cause import Cause
from hoarding.grader.judge.lab import Lab
from hoarding.grader.judge.relations import common_relation, relations_of
from hoarding.grader.judge.runs import Attempt, Case
from hoarding.grader.judge.trace import Mismatch, Suspect, Trace
from hoarding.scenarios.playing import Played
from hoarding.scenarios.shrink.plans import carry_out, plan_of
from hoarding.scenarios.shrink.shrinker import OutOfBudget, shrink

LONG_GAME = 16
"""An example that takes more moves than this is too long to follow by eye."""
_MOST_CAUSES, _RUNS_A_CAUSE, _BATCH = 3, 60, 2


def shrink_examples(causes: Sequence[Cause], lab: Lab) -> None:
    """The smallest game that is found joins those that the cause explains. A hang would take too long to run."""
    starts = []
    for cause in causes:
        public = [one for one in cause.explains if not one.attempt.case.scenario.hidden]
        start = min((one for one in public if not one.attempt.case.is_fresh), key=lambda one: one.step, default=None)
        if start and start.step > LONG_GAME and cause.decision.kind != "hang":
            starts.append((cause, start))
    for cause, start in starts[:_MOST_CAUSES]:
        test = _ShowsCause(cause, start.attempt, lab)
        plan = plan_of(start.attempt.case.played)
        with suppress(InputError):  # a smaller game may be past one of a scenario's limits
            shrink(carry_out(plan._replace(intents=plan.intents[: start.step])).played(), test, batch=_BATCH)
        if test.shown:
            mismatch = min(test.shown, key=lambda one: one.step)
            cause.explains[mismatch] = test.shown[mismatch]


@dataclass
class _ShowsCause:
    """The shrinker's test. `shown` has the cause's first mismatch in each game that passed it."""

    cause: Cause
    like: Attempt
    lab: Lab
    runs: int = 0
    shown: dict[Mismatch, Suspect] = field(default_factory=dict)

    def __call__(self, games: Sequence[Played]) -> list[bool]:
        self.runs += len(games)
        if self.runs > _RUNS_A_CAUSE:
            raise OutOfBudget
        cases = [Case(played, self.lab.dialect, self.like.case.origin) for played in games]
        return [*map(self._shows, self.lab.run(cases, self.like))]

    def _shows(self, trace: Trace) -> bool:
        relation = self.cause.relation
        for mismatch in trace.mismatches:
            if mismatch not in trace.effects and self.lab.diagnosis.fitting(mismatch, [self.cause]):
                suspect = self.cause.suspect_in(mismatch) or mismatch.suspects[0]
                if not relation or relation in (
                    *relations_of(suspect),
                    common_relation([*self.cause.explains.values(), suspect]),
                ):
                    self.shown[mismatch] = suspect
                    return True
        return False
