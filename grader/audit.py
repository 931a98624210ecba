"""Gives an audit the grader's own judge, and puts what it finds in the form that reports take."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from hoarding.engine.dialects import Mistake
from hoarding.engine.wording import template
from hoarding.grader.assignment import Options
from hoarding.grader.judge.assignment import Hoarding
from hoarding.grader.judge.first_mismatch import first_mismatch
from hoarding.grader.judge.runs import run_of
from hoarding.grader.judge.simulated import SimulatedProgram
from hoarding.grader.program import Program
from hoarding.reports.audit import FORMAT, AuditReport, ComparedFinding, Comparison, Goal, Listed
from hoarding.scenarios.audit.gaps import Audit
from hoarding.scenarios.model import Scenario
from hoarding.scenarios.playing import Played


def loses_marks(played: Played, mistake: Mistake) -> bool:
    (result,) = SimulatedProgram([mistake]).run([run_of(played)])
    return first_mismatch(played, result, Options()) is not None


def report_of(audit: Audit, title: str, most: int | None, written: Mapping[Mistake, Path]) -> AuditReport:
    idle = set(audit.idle())
    return AuditReport(
        format=FORMAT,
        suite=title,
        spaces="update2" if audit.update2 else "update1",
        most_listed=most,
        mistakes=[Goal(id=each.id, title=each.title, scenarios=ids) for each, ids in audit.mistakes.items()],
        branches=[
            Goal(id=f"{each.file}:{each.line}", title=each.name, scenarios=ids) for each, ids in audit.branches.items()
        ],
        messages=[Goal(id=key, title=template(key, "handout"), scenarios=ids) for key, ids in audit.messages.items()],
        scenarios=[
            Listed(id=id, title=played.scenario.title, answers=len(played.words), idle=id in idle)
            for id, played in audit.games.items()
        ],
        written={mistake.id: str(path) for mistake, path in written.items()},
    )


def compare(program: Program, name: str, scenarios: Sequence[Scenario], title: str) -> Comparison:
    """Where the program disagrees with the handout. The instructor may see hidden scenarios, so none is kept back."""
    shown = [replace(scenario, hidden=False) for scenario in scenarios]
    evidence = Hoarding.of(shown, Options()).examine(program)
    disagreements = [
        ComparedFinding(
            id=finding["id"],
            kind=finding["kind"],
            title=finding["title"],
            detail=finding["detail"],
            scenarios=[id for id, seen in evidence["observations"].items() if finding["id"] in seen["findings"]],
            steps=finding["example"]["steps"] if finding["example"] else [],
        )
        for finding in sorted(evidence["findings"], key=lambda finding: finding["kind"] == "wording")
    ]
    return Comparison(format=FORMAT, suite=title, program=name, played=len(scenarios), disagreements=disagreements)
