"""Puts each feature of a finding's condition to the test, with games in which all is as before but for that feature.

The scenarios that show a bug may share a feature by chance, and the probes of them then share it too.
"""

from collections.abc import Sequence

from hoarding.grader.judge.aiming import cases_meeting, shortest_public
from hoarding.grader.judge.cause import Cause
from hoarding.grader.judge.conditions import Condition, Literal
from hoarding.grader.judge.diagnosis import Diagnosis
from hoarding.grader.judge.features import objections_to
from hoarding.grader.judge.relations import relations_of
from hoarding.grader.judge.reruns import mistakes_in, run_like
from hoarding.grader.judge.trace import Mismatch
from hoarding.grader.program import Program

_MOST_CAUSES, _SEEDS, _GAMES_A_FEATURE = 12, 3, 6
_SURE_SEEDS = 8


def challenge(causes: Sequence[Cause], diagnosis: Diagnosis, program: Program, dialect: str) -> None:
    """A feature is refuted if the program goes wrong in the same way without it."""
    mistakes, public = mistakes_in(causes, diagnosis), [cause for cause in causes if _seeds(cause)]
    for cause in [*filter(_in_doubt, public)][:_MOST_CAUSES]:
        aims, seeds = {_but_for(literal, cause.claimed): literal for literal in _in_doubt(cause)}, _seeds(cause)
        cases = [*cases_meeting([*aims], cause, seeds, diagnosis.hypothesis, dialect, games_an_aim=_GAMES_A_FEATURE)]
        others = [other for other in public if other is not cause]
        for trace in map(diagnosis.trace, run_like(seeds[0].attempt, cases, mistakes, program) if cases else ()):
            for mismatch in trace.mismatches:
                if mismatch not in trace.effects and _is_alike(mismatch, cause):
                    refuted = {literal for aim, literal in aims.items() if aim.holds_for(mismatch.suspects[0].instance)}
                    if refuted and not diagnosis.fitting(mismatch, others):
                        cause.refuted |= refuted


def _in_doubt(cause: Cause) -> list[Literal]:
    """Why the rules keep an entry off a list is no guess, nor is a lone feature that many scenarios share."""
    if cause.mistake or cause.decision.kind == "hang" or (len(cause.claimed) == 1 and cause.seeds >= _SURE_SEEDS):
        return []
    given = objections_to(next(iter(cause.explains.values())).instance)
    return [literal for literal in cause.claimed if literal.feature not in given]


def _seeds(cause: Cause) -> list[Mismatch]:
    return shortest_public(one for one in cause.explains if not one.attempt.case.seed)[:_SEEDS]


def _but_for(literal: Literal, condition: Condition) -> Condition:
    return Condition(one._replace(holds=one.holds != (one == literal)) for one in condition)


def _is_alike(mismatch: Mismatch, cause: Cause) -> bool:
    suspect = mismatch.suspects[0]
    is_same_decision = any(suspect.decision is one.decision for one in cause.explains.values())
    return is_same_decision and (not cause.predict or cause.relation in relations_of(suspect))
