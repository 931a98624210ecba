"""Hoarding as an assignment: a suite's games, ready to be run."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from fractions import Fraction
from functools import cached_property
from typing import Any

from hoarding.engine.dialects import mistakes_of
from hoarding.errors import InputError, suggest
from hoarding.grader.assignment import Check, Options, Scheme
from hoarding.grader.evidence import Evidence
from hoarding.grader.judge.line_ends import choose_line_ends
from hoarding.grader.judge.runs import Attempt, Case
from hoarding.grader.program import Program, Run, RunResult
from hoarding.grader.serialize import deserialize, serialize
from hoarding.scenarios.line_ends import DEFAULT
from hoarding.scenarios.model import Scenario
from hoarding.scenarios.playing import play_script
from hoarding.scenarios.resolving import resolve
from hoarding.scenarios.suite import BUILT_IN, Suite, load_suite


def case_of(scenario: Scenario, dialect: str) -> Case:
    """A scenario's moves are resolved in its own dialect, but it is graded in the one in force."""
    played = resolve(scenario)
    if scenario.dialect != dialect:
        played = play_script(scenario, played.script, mistakes_of(dialect))
    return Case(played, dialect)


@dataclass(frozen=True)
class _Definition:
    suite: Suite
    scenarios: list[Scenario]
    options: Options


class Hoarding:
    executable = "hoarding.out"

    def __init__(self, suite: Suite, scenarios: Sequence[Scenario], options: Options) -> None:
        self.name, self.title, self.options = suite.name, suite.title, options
        self._suite = suite
        self.scenarios = list(scenarios)
        self.checks = [Check(scenario.id, scenario.topic, scenario.title, scenario.hidden) for scenario in scenarios]
        weights = suite.weights_for([check.topic for check in self.checks])
        self.scheme = Scheme(suite.points, weights, suite.wording_cost, suite.wording_cap)

    @classmethod
    def of(cls, scenarios: Sequence[Scenario], options: Options) -> Hoarding:
        counts = Counter(scenario.topic for scenario in scenarios)
        return cls(Suite("games", "Games", weights={t: Fraction(n) for t, n in counts.items()}), scenarios, options)

    @cached_property
    def cases(self) -> list[Case]:
        return [case_of(scenario, self.options.dialect) for scenario in self.scenarios]

    @cached_property
    def fingerprint(self) -> str:
        """`--out` folders store it, so the hashed text must stay as it is, with the `repr` of rules and boards."""
        digest = hashlib.sha256(repr((self.options.dialect, self.options.exact, sorted(self.options.strict))).encode())
        for case in self.cases:
            scenario, targets = case.scenario, [step.target for step in case.played.script.steps]
            setting = ", ".join(
                map(repr, (scenario.id, scenario.topic, scenario.hidden, scenario.rules, scenario.board))
            )
            given = f"Plan(numbers={case.plan.numbers}, words={case.plan.words}, habits=())"
            digest.update(f"(({setting}, {given}), {targets})".encode())
            if scenario.line_ends != DEFAULT:
                digest.update(" ".join(scenario.line_ends).encode())
        return digest.hexdigest()

    def definition(self) -> dict[str, Any]:
        """A built-in scenario goes without its path, so that it is still named by its id. Grading reads no facts."""
        scenarios = [
            replace(each, facts=(), path=None if each.path and BUILT_IN in each.path.parents else each.path)
            for each in self.scenarios
        ]
        definition = _Definition(replace(self._suite, paths={}, file=None), scenarios, self.options)
        return {"assignment": "hoarding", **serialize(definition)}

    def first_runs(self) -> list[Run]:
        return [case.run(case.plan) for case in self.cases]

    def examine(self, program: Program) -> Evidence:
        return self.judge(program.run(self.first_runs()), program)

    def judge(self, results: Sequence[RunResult], program: Program) -> Evidence:
        return choose_line_ends(self.attempts(results), self.options, program).evidence

    def attempts(self, results: Sequence[RunResult]) -> list[Attempt]:
        return [Attempt(case, case.plan, result) for case, result in zip(self.cases, results, strict=True)]


def load(name: str, options: Options) -> Hoarding:
    suite = load_suite(name)
    assignment = Hoarding(suite, _chosen(suite.scenarios(), options.only), options)
    assignment.cases  # noqa: B018 - a bad scenario is the user's error now, not each student's later
    return assignment


def restore(definition: dict[str, Any]) -> Hoarding:
    parts = deserialize(definition, _Definition)
    return Hoarding(parts.suite, parts.scenarios, parts.options)


def _chosen(scenarios: list[Scenario], only: Sequence[str]) -> list[Scenario]:
    names = [name.strip() for given in only for name in given.split(",")]
    known = [name for scenario in scenarios for name in (scenario.topic, scenario.id)]
    for name in names:
        if name not in known:
            choices = get_close_matches(name, known, n=1) + [scenario.topic for scenario in scenarios]
            raise InputError(f"--only {name}: the suite has no such topic or scenario.", remedy=suggest(name, choices))
    return [scenario for scenario in scenarios if not names or scenario.topic in names or scenario.id in names]
