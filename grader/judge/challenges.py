"""Puts each finding's title to the test, with games in which the bug could show but for one thing that it claims.

The scenarios that show a bug may share a feature by chance, and the probes of them then share it too. These games may
also meet bugs that the suite does not, so they change what a cause says, and never add one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hoarding.engine.model import Board
from hoarding.grader.judge.aiming import cases_meeting, shortest_public
from hoarding.grader.judge.cause import ENOUGH_GAMES, Cause
from hoarding.grader.judge.conditions import Condition, Literal
from hoarding.grader.judge.features import is_incidental, objections_to
from hoarding.grader.judge.folding import fold_parts, fold_refuted
from hoarding.grader.judge.fresh_games import fresh_cases
from hoarding.grader.judge.lab import Lab
from hoarding.grader.judge.relations import Relation, common_formula, common_relation, relations_of
from hoarding.grader.judge.runs import Case
from hoarding.grader.judge.trace import Mismatch, Suspect, Trace
from hoarding.grader.judge.track_record import TrackRecord, seeds_of

_MOST_CAUSES, _SEEDS, _VARIATIONS_A_FEATURE, _FRESH_GAMES = 12, 3, 6, 12
_SURE_SEEDS = 8
_ENOUGH_BOARDS, _SURE_BOARDS = 4, 8

_Blamed = dict[Mismatch, Suspect]


def challenge(causes: Sequence[Cause], traces: Sequence[Trace], lab: Lab) -> list[Cause]:
    """The causes with what they may still claim. `traces` are those that they were learnt from."""
    public = [cause for cause in causes if _seeds(cause)]
    known = [trace for trace in traces if not trace.attempt.case.scenario.hidden]
    learnt = [cause for cause in public if not cause.mistake and cause.decision.kind != "hang"]
    revised, played = {}, list(known)
    for cause in [one for one in learnt if _doubted(one) or _is_narrow(one)][:_MOST_CAUSES]:
        games = lab.run(_games_against(cause, lab), _seeds(cause)[0].attempt)
        played += games
        others = [other for other in public if other is not cause]
        decisions = {suspect.decision for suspect in cause.explains.values()}
        wrong = {
            one: cause.suspect_in(one) or one.suspects[0]
            for game in games
            for one in game.mismatches
            if one not in game.effects and one.suspects[0].decision in decisions
            if not lab.diagnosis.fitting(one, others)
        }
        revised[cause] = _revised(cause, wrong, TrackRecord([*known, *games])) if wrong else cause
    refuted = {old: new for old, new in revised.items() if old.claimed and not new.claimed}
    hosts = [new for old, new in refuted.items() if old.is_likely]
    parts = [revised.get(cause, cause) for cause in public]
    folded = fold_parts(parts, hosts, TrackRecord(played)) if hosts else []
    left = [one for one in parts if one not in folded]
    folded += fold_refuted([one for one in refuted.values() if one in left], left)
    return [new for cause in causes if (new := revised.get(cause, cause)) not in folded]


def _seeds(cause: Cause) -> list[Mismatch]:
    return shortest_public(one for one in cause.explains if not one.attempt.case.seed)[:_SEEDS]


def _doubted(cause: Cause) -> list[Literal]:
    """Why the rules keep an entry off a list is no guess, nor is a lone feature that many scenarios share.

    Many may share a board, though, and so all that goes with its layout.
    """
    is_lone = len(cause.claimed) == 1 and cause.seeds >= _SURE_SEEDS
    if is_lone and not is_incidental(cause.claimed[0].feature, cause.explains.values(), cause.decision):
        return []
    given = objections_to(next(iter(cause.explains.values())).instance)
    return [literal for literal in cause.claimed if literal.feature not in given]


def _is_narrow(cause: Cause) -> bool:
    """Whether its title leaves something open, or says something on the evidence of few boards.

    Games lack many things by chance, so an exception takes more boards.
    """
    if cause.is_precise and cause.claims_all:
        enough = _ENOUGH_BOARDS if all(literal.holds for literal in cause.condition) else _SURE_BOARDS
        return bool(cause.condition or cause.spared or cause.predict) and len(_boards(cause)) < enough
    return True


def _boards(cause: Cause) -> set[Board]:
    return {case.scenario.board for case in seeds_of(cause.explains)}


def _games_against(cause: Cause, lab: Lab) -> Iterator[Case]:
    """A variation keeps what the bug needs, but also most of the board. A fresh game may keep neither."""
    seeds, claimed = _seeds(cause), cause.claimed
    aims = [Condition(one.negated if one == literal else one for one in claimed) for literal in _doubted(cause)]
    yield from cases_meeting(aims, cause, seeds, lab, games_an_aim=_VARIATIONS_A_FEATURE)
    if _is_narrow(cause):
        yield from fresh_cases(cause, seeds[0].attempt.case, lab.dialect, _FRESH_GAMES)


def _revised(cause: Cause, wrong: _Blamed, record: TrackRecord) -> Cause:
    """A title keeps what the new mismatches bear out. If that is no condition, one is learnt from the old and new."""
    relation, wrong = _relation_for(cause, wrong)
    outside = [each for each, one in wrong.items() if not cause.claimed.holds_for(one.instance)]
    lone = outside[0] if len(outside) == 1 and outside[0].attempt.case.is_fresh else None
    if lone and record.trace_of[lone.attempt].mismatches[0] is not lone:
        del wrong[lone]  # what went wrong before it may have a hand in it
    standing = Condition(one for one in cause.claimed if all(one.holds_for(its.instance) for its in wrong.values()))
    is_refuted = standing != cause.claimed or bool(cause.predict and relation != cause.relation)
    if not wrong:
        return cause
    if standing and not is_refuted:
        return _borne_out_whole(cause, wrong, record) or cause
    new = _relearnt(replace(cause, relation=relation), cause.explains | wrong, standing, record)
    says_more = new.claimed or new.claimed_relation != cause.claimed_relation
    says_all = new.claimed_relation or not cause.claimed_relation
    return new if is_refuted or (says_more and says_all) else cause


def _borne_out_whole(cause: Cause, wrong: _Blamed, record: TrackRecord) -> Cause | None:
    """A feature that was held back for thin evidence is claimed once the new games, too, go wrong only with it.

    That is worth the risk only where the program is mostly right under the rest of the condition.
    """
    is_held_back = cause.claimed != cause.condition and all(literal.holds for literal in cause.condition)
    if not is_held_back or not all(cause.condition.holds_for(one.instance) for one in wrong.values()):
        return None
    whole = cause.learnt_from(cause.explains | wrong, record, cause.condition)
    says_more = not cause.learnt_from(whole.explains, record, cause.claimed).is_likely
    return replace(whole, is_confirmed=True) if says_more and _is_well_founded(whole) else None


def _relearnt(cause: Cause, wrong: _Blamed, standing: Condition, record: TrackRecord) -> Cause:
    """A condition that only widens the refuted one, as going out does leaving, needs no more evidence than that had."""
    new = None if standing else cause.learnt_from(wrong, record)
    if new and _is_well_founded(new):
        return replace(new, is_confirmed=len(_boards(new)) >= _SURE_BOARDS)
    if new and cause.claimed and new.claimed and cause.spared and all(map(new.claimed.holds_for, cause.spared)):
        return new
    return replace(cause.learnt_from(wrong, record, standing), is_confirmed=True)


def _is_well_founded(cause: Cause) -> bool:
    """A condition that is learnt here meets no challenge of its own, so it must say much, and on many boards."""
    return cause.is_likely and any(one.holds for one in cause.condition) and len(_boards(cause)) >= _ENOUGH_BOARDS


def _is_mixed(mismatch: Mismatch) -> bool:
    payments = [one for one in mismatch.suspects if mismatch.fact[0] == "cash" and not one.decision.is_vague]
    return len({one.decision for one in payments}) > 1 and len({one.instance.site.step for one in payments}) > 1


def _relation_for(cause: Cause, wrong: _Blamed) -> tuple[Relation | None, _Blamed]:
    """The relation that stands, and its mismatches. Those that a well-tried formula misses are another bug."""
    both = [*cause.explains.values(), *wrong.values()]
    seen = {each: one for each, one in wrong.items() if one.actual is not None}
    fitting = {each: one for each, one in seen.items() if cause.relation in relations_of(one)}
    if cause.predict:  # cash that several moves have changed may hold another bug too
        seen = {each: one for each, one in seen.items() if each in fitting or not _is_mixed(each)}
    if not (cause.relation or cause.decision.noun):
        return None, wrong
    if cause.predict and len(fitting) == len(seen):
        return cause.relation, fitting
    if formula := common_formula([one for one in both if one.actual is not None]):
        return formula, seen
    belying = [one for one in seen.values() if cause.claimed.holds_for(one.instance)]
    if cause.predict and (fitting or len(belying) < 2 or cause.seeds >= ENOUGH_GAMES):
        return cause.relation, fitting
    return common_relation(both), wrong
