"""Finds out whether a program does better with other line ends that the course used.

Cheap trials pick at most one rival to the suite's line ends. The rival is examined in full, and wins only if it
does better. A program that fails no game is not tried at all.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import product
from math import inf
from typing import NamedTuple

from hoarding.engine.model import Board, Go, Property, Rules
from hoarding.grader.assignment import Check, Options, Scheme
from hoarding.grader.evidence import Evidence
from hoarding.grader.judge.examine import examine
from hoarding.grader.judge.runs import Attempt, Case
from hoarding.grader.program import Program
from hoarding.grader.scoring import mark
from hoarding.scenarios.line_ends import USED_BY_THE_COURSE, LineEnds, in_words
from hoarding.scenarios.model import Scenario
from hoarding.scenarios.resolving import resolve

Changes = Mapping[str, str]
"""The style of each file that is not to have the stated one, such as `{"rules": "crlf"}`."""

_MOST_WITNESSES = 4
_PILOT_BOARD = Board([Go(0, "Start", 200), Property(1, "Quay", 0, 0, 100, 50, 50, 10, 30, 400)])


class Chosen(NamedTuple):
    """The line ends that a program is graded with, and the evidence that they gave."""

    changes: Changes
    evidence: Evidence


def choose_line_ends(attempts: Sequence[Attempt], options: Options, program: Program) -> Chosen:
    """`attempts` are the first runs, with the stated line ends."""
    stated = Chosen({}, examine(attempts, options, program))
    failed = {id for id, seen in stated.evidence["observations"].items() if seen["status"] != "passed"}
    trials = _Trials(attempts, options.dialect, program)
    changes = trials.rival([one.case for one in attempts if one.case.scenario.id in failed]) if failed else {}
    if not changes:
        return stated
    evidence = examine(trials.run([attempt.case for attempt in attempts], changes), options, program)
    if _merit(attempts, evidence) <= _merit(attempts, stated.evidence):
        return stated
    evidence["notes"] = [note_on(changes)]
    return Chosen(changes, evidence)


def note_on(changes: Changes) -> str:
    return (
        "The program does better with other line ends that the course also used, so it was given those, "
        f"at no cost: {'; '.join(in_words(file, style) for file, style in changes.items())}."
    )


class _Trials:
    """Runs games with changed line ends, each at most once."""

    def __init__(self, attempts: Sequence[Attempt], dialect: str, program: Program) -> None:
        self._dialect, self._program = dialect, program
        self._stated = list(dict.fromkeys(attempt.case.scenario.line_ends for attempt in attempts))
        self._known = {(attempt.case, attempt.case.scenario.line_ends): attempt for attempt in attempts}

    def rival(self, failed: Sequence[Case]) -> Changes:
        """A game in which everyone leaves at once shows which files the program can read at all.

        A misread value shows only in a game that uses it. So the failed games are then run with the readable line ends
        that differ the most, and those that get better decide among the rest.
        """
        pilot = Scenario("pilot", "", "setup", Rules(), _PILOT_BOARD, ("Al", "Bea"), (), line_ends=self._stated[0])
        readable = self._best([Case(resolve(pilot), self._dialect)], _candidates(self._stated))
        before = dict(zip(failed, self.run(failed, readable[0]), strict=True))
        slow = [case for case, attempt in before.items() if attempt.result.ending in ("timed_out", "out_of_memory")]
        tried = [case for case in failed if case not in slow[1:]]
        witnesses = [
            case
            for case, after in zip(tried, self.run(tried, readable[-1]), strict=True)
            if after.output != before[case].output and _likeness([after]) > _likeness([before[case]])
        ]
        spread = witnesses[:: len(witnesses) // _MOST_WITNESSES + 1]
        return self._best(spread, readable)[0] if witnesses else readable[0]

    def _best(self, cases: Sequence[Case], candidates: Sequence[Changes]) -> list[Changes]:
        self._run_new([_key(case, changes) for changes in candidates for case in cases])  # at once, for all the jobs
        likenesses = [_likeness(self.run(cases, changes)) for changes in candidates]
        return [changes for changes, own in zip(candidates, likenesses, strict=True) if own == max(likenesses)]

    def run(self, cases: Sequence[Case], changes: Changes) -> list[Attempt]:
        keys = [_key(case, changes) for case in cases]
        self._run_new(keys)
        return [self._known[key] for key in keys]

    def _run_new(self, keys: Sequence[tuple[Case, LineEnds]]) -> None:
        new = {(case, ends): case.with_line_ends(ends) for case, ends in keys if (case, ends) not in self._known}
        results = self._program.run([case.run(case.plan) for case in new.values()]) if new else []
        for (key, case), result in zip(new.items(), results, strict=True):
            self._known[key] = Attempt(case, case.plan, result)


def _key(case: Case, changes: Changes) -> tuple[Case, LineEnds]:
    return case, case.scenario.line_ends._replace(**changes)


def _candidates(stated: Sequence[LineEnds]) -> list[Changes]:
    """The fewest changes first, so the first is none at all."""
    choices = [
        [{}, *({file: style} for style in styles if any(getattr(one, file) != style for one in stated))]
        for file, styles in USED_BY_THE_COURSE.items()
    ]
    return sorted(({**rules, **board, **random} for rules, board, random in product(*choices)), key=len)


def _likeness(attempts: Sequence[Attempt]) -> tuple[int, float]:
    """More of the expected words is better, and then fewer others. How many a timeout leaves depends on the machine."""
    right, others = 0, 0.0
    for attempt in attempts:
        printed, expected = Counter(attempt.output.split()), Counter(attempt.case.expected.split())
        right += (printed & expected).total()
        others += inf if attempt.result.ending == "timed_out" else (printed - expected).total()
    return right, -others


def _merit(attempts: Sequence[Attempt], evidence: Evidence) -> tuple[float, int]:
    """The score, and then how many games got to their point. Each counts the same, as evidence knows no weights."""
    checks = [Check(one.case.scenario.id, one.case.scenario.topic, "") for one in attempts]
    weights = {topic: Fraction(count) for topic, count in Counter(check.topic for check in checks).items()}
    unreached = sum(not seen["reached"] for seen in evidence["observations"].values())
    return mark(checks, Scheme(Fraction(100), weights), evidence)["score"], -unreached
