"""Puts each feature of a finding's condition to the test, with games in which all is as before but for that feature.

The scenarios that show a bug may share a feature by chance, and the probes of them then share it too.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest

from hoarding.grader.judge.align import follow
from hoarding.grader.judge.cause import Cause, TrackRecord
from hoarding.grader.judge.conditions import Condition, Literal
from hoarding.grader.judge.diagnosis import Diagnosis
from hoarding.grader.judge.features import objections_to
from hoarding.grader.judge.relations import relations_of
from hoarding.grader.judge.reruns import mistakes_in, run_like
from hoarding.grader.judge.runs import Attempt, Case
from hoarding.grader.judge.trace import Instance, Mismatch
from hoarding.grader.judge.variations import variations_of
from hoarding.grader.program import Program, RunResult

_SEEDS, _MOST_CANDIDATES, _GAMES_A_FEATURE = 3, 90, 6
_SURE_SEEDS = 8


def challenge(causes: Sequence[Cause], diagnosis: Diagnosis, program: Program, dialect: str) -> None:
    """A feature is refuted if the program goes wrong in the same way without it. No grouping changes."""
    mistakes = mistakes_in(causes, diagnosis)
    for cause in causes:
        doubts = _in_doubt(cause)
        seeds = _seeds(cause)
        cases = _cases_against(doubts, cause, seeds, diagnosis, dialect) if doubts and seeds else []
        others = [other for other in causes if other is not cause]
        for attempt in run_like(seeds[0].attempt, cases, mistakes, program) if cases else ():
            trace = diagnosis.trace(attempt)
            for mismatch in trace.mismatches:
                if mismatch not in trace.effects and _is_alike(mismatch, cause):
                    instance = mismatch.suspects[0].instance
                    refuted = {one for one in doubts if _lacks_only(one, cause.condition, instance)}
                    cause.refuted |= refuted if refuted and not diagnosis.fitting(mismatch, others) else set()


def _in_doubt(cause: Cause) -> list[Literal]:
    """Why the rules keep an entry off a list is no guess, nor is a lone feature that many scenarios share."""
    if cause.mistake or cause.decision.kind == "hang" or (len(cause.claimed) == 1 and cause.seeds >= _SURE_SEEDS):
        return []
    given = objections_to(next(iter(cause.explains.values())).instance)
    return [literal for literal in cause.claimed if literal.feature not in given]


def _seeds(cause: Cause) -> list[Mismatch]:
    """The first mismatch in each of its shortest public scenarios."""
    public = [one for one in cause.explains if not one.attempt.case.seed and not one.attempt.case.scenario.hidden]
    firsts = {one.attempt.case: one for one in reversed(public)}
    return sorted(firsts.values(), key=lambda one: (one.step, one.attempt.case.scenario.id))[:_SEEDS]


def _cases_against(
    doubts: Sequence[Literal], cause: Cause, seeds: Sequence[Mismatch], diagnosis: Diagnosis, dialect: str
) -> list[Case]:
    """Variations are played on the engine alone, to find the few that test a feature."""
    wanted = dict.fromkeys(doubts, _GAMES_A_FEATURE)
    cases = []
    in_turn = chain.from_iterable(zip_longest(*(_candidates(seed, cause, diagnosis, dialect) for seed in seeds)))
    for case, instances in islice(filter(None, in_turn), _MOST_CANDIDATES):
        tested = [one for one in wanted if any(_lacks_only(one, cause.condition, each) for each in instances)]
        cases += [case] if tested else []
        wanted = {one: left for one, count in wanted.items() if (left := count - (one in tested))}
        if not wanted:
            break
    return cases


def _candidates(
    seed: Mismatch, cause: Cause, diagnosis: Diagnosis, dialect: str
) -> Iterator[tuple[Case, list[Instance]]]:
    """Each variation, with the instances in its last move at which the cause would show."""
    predict, model = cause.predict, cause.explains[seed]
    for played, answers in variations_of(seed):
        case = Case(played, dialect, seed.attempt.case)
        trace = follow(Attempt(case, case.plan, RunResult(case.expected.encode())), diagnosis.hypothesis)
        last = sum(step.start.typed < answers for step in trace.steps) - 1
        yield (
            case,
            [
                one
                for one in TrackRecord([trace]).right(model.decision)
                if one.site.step >= last
                and objections_to(one) == objections_to(model.instance)
                and (not predict or (one.right is not None and predict(one) not in (None, one.right)))
            ],
        )


def _lacks_only(literal: Literal, condition: Condition, instance: Instance) -> bool:
    return Condition(one._replace(holds=one.holds != (one == literal)) for one in condition).holds_for(instance)


def _is_alike(mismatch: Mismatch, cause: Cause) -> bool:
    suspect = mismatch.suspects[0]
    is_same_decision = any(suspect.decision is one.decision for one in cause.explains.values())
    return is_same_decision and (not cause.predict or cause.relation in relations_of(suspect))
