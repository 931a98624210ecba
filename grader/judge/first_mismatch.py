"""The verdict on one run, without diagnosis: for tools that search many games."""

from typing import NamedTuple

from hoarding.grader.assignment import Options
from hoarding.grader.judge.align import follow
from hoarding.grader.judge.describe import explain
from hoarding.grader.judge.examine import first_hypothesis
from hoarding.grader.judge.headers import header_of_lasting
from hoarding.grader.judge.runs import Attempt, Case
from hoarding.grader.program import RunResult
from hoarding.reports.document import FindingKind
from hoarding.reports.text import visible
from hoarding.scenarios.playing import Played


class FirstMismatch(NamedTuple):
    """The first mismatch is where a run first leaves the rules, such as a rent of $150 in place of $200.

    `symptom` is the id of the likeliest decision, which stays the same as a game is shrunk.
    """

    kind: FindingKind
    topic: str
    symptom: str
    text: str


def first_mismatch(played: Played, result: RunResult, options: Options) -> FirstMismatch | None:
    """Where the run first leaves the rules. Spacing, wording and what the handout leaves open don't count."""
    case = Case(played, options.dialect)
    attempt = Attempt(case, case.plan, result)
    if attempt.is_clean:
        return None
    trace = follow(attempt, first_hypothesis([attempt], options))
    first = next(iter(trace.mismatches), None)
    for id, mismatch in trace.lasting.items():
        if not first or mismatch.index <= first.index:
            header = header_of_lasting(id, [trace])
            return FirstMismatch("rule", header.topic, header.id, f"{header.title}.")
    if not first:
        return None
    decision = first.suspects[0].decision
    return FirstMismatch(decision.kind, decision.topic, decision.id, visible(explain(first, trace)))
