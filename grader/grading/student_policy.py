"""Writes the policy that students may have: all that sets their marks, and nothing of the class or of hidden games."""

import shlex
from collections.abc import Collection
from pathlib import Path
from typing import Any

import yaml

from hoarding.grader.departures import Departure
from hoarding.grader.grading.rubric import Rubric
from hoarding.grader.policy import Policy
from hoarding.grader.policy.loading import FORMAT, SUITES
from hoarding.grader.serialize import serialize

_SIGNATURE = "# Written by `hoarding package student-policy`."


def is_student_policy(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_SIGNATURE)) == _SIGNATURE.encode()


def check_command(rubric: Rubric, suite: str, file: str) -> str:
    """The policy can't say --exact, nor where students keep a suite that is not built in."""
    flags = ["--suite", suite] * (suite not in SUITES) + ["--exact"] * rubric.options.exact
    return shlex.join(["hoarding", "check", *flags, "--policy", file])


def student_policy(rubric: Rubric, suite: str, command: str) -> str:
    policy, checks = rubric.policy or Policy(), rubric.assignment.checks
    public = [check.id for check in checks if not check.hidden]
    topics = {check.topic for check in checks if not check.hidden}
    hidden = {check.id for check in checks if check.hidden}
    entries: dict[str, Any] = {
        "format": FORMAT,
        "suite": suite if suite in SUITES else None,
        "dialect": None if rubric.options.dialect == "handout" else rubric.options.dialect,
        "points": policy.points and float(policy.points),
        "weights": {topic: node.text() for topic, node in policy.weights.items() if topic in topics},
        **{name: cost.node.text() for name, cost in policy.amounts.items()},
        "costs": {id: cost.node.text() for id, cost in policy.costs.items()},
        "unreached": None if policy.credits_unreached else "zero",
        "waive": sorted(policy.waived),
        "strict": sorted(policy.strict),
        "time_limit": policy.time_limit,
        "source_rules": _source_rules(rubric),
        "drop": [id for id in public if id in rubric.scheme.dropped],
        "accept": {
            departure.id: _entry(departure, hidden)
            for departure in rubric.calibration.departures
            if not _is_hidden(departure, rubric, hidden)
        },
    }
    text = yaml.safe_dump({key: value for key, value in entries.items() if value}, sort_keys=False, width=120)
    return f"{_SIGNATURE} Use it with:\n# {' '.join(command.splitlines())}\n{text}"


def _source_rules(rubric: Rubric) -> dict[str, Any] | None:
    if not (rubric.source_rules and rubric.policy and rubric.policy.source_cost):
        return None
    entries = {"cost": rubric.policy.source_cost.node.text(), **serialize(rubric.source_rules)}
    return {key: value for key, value in entries.items() if value or (key == "type_checks" and value is not None)}


def _is_hidden(departure: Departure, rubric: Rubric, hidden: set[str]) -> bool:
    reference = rubric.calibration.reference
    listed = reference["findings"] if reference else []
    return any(each["id"] == departure.id and hidden.issuperset(each["scenarios"]) for each in listed)


def _entry(departure: Departure, hidden: Collection[str]) -> dict[str, Any]:
    sightings = {id: " ".join(found) for id, found in departure.sightings.items() if id not in hidden}
    entry = {"topic": departure.topic, "behaviours": list(departure.behaviours), "sightings": sightings}
    return {key: value for key, value in entry.items() if value}
