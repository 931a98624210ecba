"""The verdict on one run, without diagnosis: for tools that search many games."""

from typing import NamedTuple

from hoarding.grader.assignment import Options
from hoarding.grader.judge.align import follow
from hoarding.grader.judge.blame import suspects
from hoarding.grader.judge.describe import explain
from hoarding.grader.judge.examine import first_theory
from hoarding.grader.judge.runs import Attempt, Case
from hoarding.grader.program import RunResult
from hoarding.reports.document import FindingKind
from hoarding.reports.text import visible
from hoarding.scenarios.playing import Played


class Fault(NamedTuple):
    """`symptom` is a short key for what was wrong, which stays the same as a game is shrunk."""

    kind: FindingKind
    topic: str
    symptom: str
    text: str


def first_fault(played: Played, result: RunResult, options: Options) -> Fault | None:
    """Where the run first leaves the rules. Spacing, wording and what the handout leaves open are no fault."""
    case = Case(played, options.dialect)
    attempt = Attempt(case, case.plan, result)
    if attempt.is_clean:
        return None
    trace = follow(attempt, first_theory([attempt], options))
    for id, deviation in trace.flaws.items():
        if not trace.deviations or deviation.index <= trace.deviations[0].index:
            return Fault("rule", id.split("/")[0], id, f"Not implemented: {id.split('/')[1].replace('-', ' ')}.")
    if not trace.deviations:
        return None
    deviation = trace.deviations[0]
    topic = suspects(deviation, trace, frozenset())[0]
    return Fault(deviation.kind, topic, deviation.symptom, visible(explain(deviation, trace)))
