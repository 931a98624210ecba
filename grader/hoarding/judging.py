"""The verdict on one run, without diagnosis: for tools that search many games."""

from typing import NamedTuple

from grader.assignment import Options
from grader.hoarding.blame import suspects
from grader.hoarding.examining import first_theory
from grader.hoarding.explaining import explain
from grader.hoarding.following import follow
from grader.hoarding.runs import Attempt, Case
from grader.program import RunResult
from reports.document import FindingKind
from reports.text import visible
from scenarios.playing import Played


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
