"""Tries each finding's title on games with other boards, and learns it again where those show more.

Such games also meet bugs that the suite does not, so they have no say in which causes there are.
"""

from collections.abc import Sequence
from dataclasses import replace

from hoarding.engine.model import Board
from hoarding.grader.judge.aiming import shortest_public, suspicious_features
from hoarding.grader.judge.cause import ENOUGH_GAMES, Cause, TrackRecord, seeds_of
from hoarding.grader.judge.conditions import Literal
from hoarding.grader.judge.diagnosis import Diagnosis
from hoarding.grader.judge.fresh_games import fresh_cases
from hoarding.grader.judge.relations import Relation, common_formula, common_relation, relations_of
from hoarding.grader.judge.reruns import mistakes_in, run_like
from hoarding.grader.judge.trace import Mismatch, Suspect, Trace
from hoarding.grader.program import Program

_MOST_CAUSES, _GAMES_A_CAUSE = 12, 12
_ENOUGH_BOARDS = 4


def widen(
    causes: Sequence[Cause], traces: Sequence[Trace], diagnosis: Diagnosis, program: Program, dialect: str
) -> list[Cause]:
    """The same causes, of which some say more or less. `traces` are those that they were learnt from."""
    mistakes, public = mistakes_in(causes, diagnosis), [cause for cause in causes if shortest_public(cause.explains)]
    known = [trace for trace in traces if not trace.attempt.case.scenario.hidden]
    widened = {}
    for cause in [*filter(_is_narrow, public)][:_MOST_CAUSES]:
        like, others = shortest_public(cause.explains)[0].attempt, [one for one in public if one is not cause]
        doubted = {*cause.condition, *(Literal(feature, True) for feature in suspicious_features(cause))}
        cases = [*fresh_cases(cause, sorted(doubted), like.case.origin, dialect, _GAMES_A_CAUSE)]
        fresh = [*map(diagnosis.trace, run_like(like, cases, mistakes, program))]
        roots = (one for trace in fresh for one in trace.mismatches if one not in trace.effects)
        wrong = {one: one.suspects[0] for one in roots if _is_of(one, cause) and not diagnosis.fitting(one, others)}
        if wrong:
            widened[cause] = _better_of(cause, wrong, TrackRecord([*known, *fresh]))
    return [widened.get(cause, cause) for cause in causes]


def _is_narrow(cause: Cause) -> bool:
    """Whether its title leaves something open, or rests on few boards. Each run of a hang takes too long."""
    if cause.mistake or cause.decision.kind == "hang" or not (cause.condition or cause.spared or cause.predict):
        return False
    return len(_boards(cause)) < _ENOUGH_BOARDS or not (cause.is_precise and cause.claims_all)


def _boards(cause: Cause) -> set[Board]:
    return {case.scenario.board for case in seeds_of(cause.explains)}


def _is_of(mismatch: Mismatch, cause: Cause) -> bool:
    return any(mismatch.suspects[0].decision is one.decision for one in cause.explains.values())


def _better_of(cause: Cause, wrong: dict[Mismatch, Suspect], record: TrackRecord) -> Cause:
    """A condition that the new mismatches bear out stays as it is."""
    relation, wrong = _with_values_of(cause, wrong)
    outside = [each for each, one in wrong.items() if not cause.claimed.holds_for(one.instance)]
    if len(outside) == 1 and record.trace_of[outside[0].attempt].mismatches[0] is not outside[0]:
        del wrong[outside[0]]  # what went wrong before it may have a hand in it
    if not wrong:
        return cause
    new = replace(cause, relation=relation).learnt_from(cause.explains | wrong, record)
    standing = {one for one in cause.claimed if all(one.holds_for(suspect.instance) for suspect in wrong.values())}
    boards = len(_boards(new))
    new.is_confirmed = boards >= 2 * _ENOUGH_BOARDS
    if len(new.spared) > len(new.explains) or boards < _ENOUGH_BOARDS:  # much may still hold by chance
        new.refuted = {*new.condition} - standing
    if standing != {*cause.claimed} or (relation != cause.relation and cause.predict):
        return new
    return new if not standing and (new.claimed_relation or not cause.claimed_relation) else cause


def _with_values_of(cause: Cause, wrong: dict[Mismatch, Suspect]) -> tuple[Relation | None, dict[Mismatch, Suspect]]:
    """The relation that stands, and those of the mismatches that go with it. A few that don't are another bug."""
    both = [*cause.explains.values(), *wrong.values()]
    seen = {each: one for each, one in wrong.items() if one.actual is not None}
    fitting = {each: one for each, one in seen.items() if cause.relation in relations_of(one)}
    if not (cause.relation or cause.decision.noun) or (cause.predict and len(fitting) == len(seen)):
        return cause.relation, fitting if cause.predict else wrong
    if formula := common_formula([one for one in both if one.actual is not None]):
        return formula, seen
    belying = [one for one in seen.values() if cause.claimed.holds_for(one.instance)]
    if cause.predict and (fitting or len(belying) < 2 or cause.seeds >= ENOUGH_GAMES):
        return cause.relation, fitting
    return common_relation(both), wrong
