"""Experiments on a program: games that differ from a failing one in one thing, to see what the failure depends on.

Probes sharpen and group findings, and carry no points. They come from public games alone, and are budgeted by count.
"""

from collections.abc import Sequence
from itertools import islice

from hoarding.grader.judge.aiming import cases_meeting, shortest_public, suspicious_features
from hoarding.grader.judge.cause import ENOUGH_GAMES, Cause
from hoarding.grader.judge.conditions import Condition, Literal
from hoarding.grader.judge.lab import Lab
from hoarding.grader.judge.relations import relations_of
from hoarding.grader.judge.reruns import Reruns
from hoarding.grader.judge.runs import Attempt, Case
from hoarding.grader.judge.trace import Mismatch

MOST_PROBES, _PROBES_A_CAUSE = 96, 16
_AIMED_A_CAUSE = 6
_MOST_PARTS, _PROBES_A_PART = 4, 6
_SURE_GAMES = 6
_ROUNDS = 2


def probe(causes: Sequence[Cause], lab: Lab) -> list[Attempt]:
    """The runs of variations on each cause that is in doubt. A hang is left alone, as each run of it takes long."""
    doubtful = [cause for cause in causes if _is_in_doubt(cause) and _seeds(cause)]
    shares = dict.fromkeys(doubtful, min(MOST_PROBES // max(len(doubtful), 1), _PROBES_A_CAUSE))
    shares |= dict.fromkeys(_thin_parts(causes)[:_MOST_PARTS], _PROBES_A_PART)
    if not shares:
        return []
    cases: list[Case] = []
    for cause, share in shares.items():
        aims = [Condition([Literal(feature, False)]) for feature in suspicious_features(cause)]
        aimed = cases_meeting(aims, cause, _seeds(cause), lab, games_an_aim=2, unaimed=share)
        cases += islice(aimed, share + min(share, _AIMED_A_CAUSE))
    attempts = [trace.attempt for trace in lab.run(cases, _seeds(next(iter(shares)))[0].attempt)]
    reruns = Reruns(attempts, lab.diagnosis, lab.program, lab.mistakes)
    reruns.follow_through(causes, _ROUNDS)
    return list(reruns.latest.values())


def _thin_parts(causes: Sequence[Cause]) -> list[Cause]:
    """A folded cause that few games show may be a bug of its own, which only more games can tell.

    More of a board, a crash or an amount within a learnt host's title would only repeat the coincidence that split it.
    """
    parts = [
        part
        for cause in causes
        for part in cause.parts
        if part.is_flip or (part.is_amount and not _is_within(part, cause))
    ]
    thin = (part for part in parts if part.games < ENOUGH_GAMES and _is_in_doubt(part) and _seeds(part))
    return sorted(thin, key=lambda part: not part.is_flip)


def _is_within(part: Cause, host: Cause) -> bool:
    is_met = any(host.claimed.holds_for(suspect.instance) for suspect in part.explains.values())
    return not host.mistake and part.topic == host.topic and is_met


def _is_in_doubt(cause: Cause) -> bool:
    if cause.decision.kind == "hang":
        return False
    if cause.mistake:  # a feature may seem to be missing only because its rule is misread
        enough = ENOUGH_GAMES + bool(cause.decision.noun)  # an amount is often right by coincidence
        return _separate_games(cause) < enough or cause.mistake.missing or bool(cause.exceptions)
    return cause.games < _SURE_GAMES or bool(cause.spared) or len(cause.condition) > 1 or _has_rival(cause)


def _separate_games(cause: Cause) -> int:
    """Games that get the very same amount wrong repeat one coincidence."""
    if not cause.is_amount:
        return cause.games
    return min(len({suspect.instance.right for suspect in cause.explains.values()}), cause.games)


def _has_rival(cause: Cause) -> bool:
    """Whether another relation gives all of its wrong amounts too, as where houses and hotels cost the same."""
    fitting = [{one.id for one in relations_of(suspect) if one.predict} for suspect in cause.explains.values()]
    return len(set.intersection(*fitting)) > 1


def _seeds(cause: Cause) -> list[Mismatch]:
    """Its shortest public games. Where a catalogued mistake has exceptions, those are what there is to learn about."""
    return shortest_public(cause.exceptions or cause.explains)[:2]
