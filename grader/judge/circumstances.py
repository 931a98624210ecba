"""Tells when two causes need the same telling circumstance, such as a property that was won at auction.

One piece of spoilt state can make several rules go wrong. Most of what two causes share, they share by chance.
"""

from collections import Counter, defaultdict
from math import log2

from hoarding.grader.judge.cause import ENOUGH_GAMES, MOSTLY, Cause
from hoarding.grader.judge.features import (
    EVENTS,
    FEATURES,
    LASTING,
    OWNS,
    PASTS,
    features_of,
    features_reaching,
    is_incidental,
)
from hoarding.grader.judge.history import GAME, TURN
from hoarding.grader.judge.instances import LISTS
from hoarding.grader.judge.relations import NONE, chances_for
from hoarding.grader.judge.track_record import TrackRecord, seeds_of

_TELLING_BITS = 6.5
"""A feature that holds of all of a cause's games by a chance of 1 in 100 is no accident."""


def share_feature(cause: Cause, other: Cause, record: TrackRecord) -> bool:
    """Whether both need a feature that one of them claims, and through which one bug can reach them both."""
    own, its = _claimed_features(cause), _claimed_features(other)
    claimed = own | its
    if not claimed or is_thin_beside(other, cause) or not _has_occasion_for(other, cause):
        return False
    if other.decision.is_vague and _shows_without(cause, other):
        return False
    if cause.topic != other.topic and _is_stale_amount(cause) and _is_stale_amount(other):
        return False
    if not record.right(cause.decision):  # it is always wrong, so it shows no need of any state
        claimed = own | (its & EVENTS)
    for one in filter(_needs_no_more, (cause, other) if cause.rules.isdisjoint(other.rules) else ()):
        claimed &= _claimed_features(one)
    are_alike_stops = cause.decision.kind == other.decision.kind != "rule"
    for feature in claimed & _usual_features(cause) & _usual_features(other):
        is_apt = feature in own or are_alike_stops or _is_as_good(feature, cause, record)
        if _may_reach_both(feature, cause, other) and is_apt:
            verdicts = {_is_telling(feature, one, record) for one in (cause, other) if record.right(one.decision)}
            is_vouched = feature in its & (LASTING | EVENTS) and (feature in own or _is_lesser_face(cause, other))
            if verdicts == {True} or is_vouched:
                return True
    return False


def is_lone_face(cause: Cause, other: Cause) -> bool:
    """Whether one scenario shows it, after just what the other needs to spoil the board or the state of its topic.

    Its own condition is then a guess.
    """
    if cause.mistake or not cause.seeds == 1 < other.seeds:
        return False
    needed = {feature for feature in _claimed_features(other) if feature in PASTS or feature.endswith((GAME, TURN))}
    telling = {feature for feature in needed if not is_incidental(feature, other.explains.values(), other.decision)}
    is_reached = other.may_be_state or (cause.topic == other.topic and not other.is_amount)
    return is_reached and bool(telling) and telling <= cause.shared_features


def is_thin_beside(cause: Cause, other: Cause) -> bool:
    return cause.is_dwarfed_by(other) or cause.games < ENOUGH_GAMES <= other.seeds


def _shows_without(rule: Cause, board: Cause) -> bool:
    """Whether a rule mostly goes wrong in games whose boards are right, and so is not that board's spoilt state."""
    own = seeds_of(rule.explains) - seeds_of((*board.explains, *board.effects))
    return not rule.decision.is_vague and len(own) >= max(ENOUGH_GAMES, MOSTLY * rule.seeds)


def _is_stale_amount(cause: Cause) -> bool:
    """Whether a formula gives it from a property's past. Each amount is stored, and kept up, in a place of its own."""
    return cause.is_solid and cause.relation is not None and cause.relation.feature in PASTS


def _has_occasion_for(other: Cause, cause: Cause) -> bool:
    """Whether the cause's games have had what the other needs. A bug in forced sales spoils no game without one."""
    features = {one.feature for one in other.claimed if one.holds} | (other.shared_features & {"forced"})
    needed = {FEATURES[feature].topic for feature in features} - {""}
    had = ({FEATURES[id].topic for id in features_of(one.instance)} for one in cause.explains.values())
    return any(needed <= topics for topics in had)


def _is_lesser_face(cause: Cause, other: Cause) -> bool:
    """Stale state makes a list both too long and too short, and may spoil the other list too.

    An index that mostly picks the wrong one is now and then out of range.
    """
    if cause.decision.kind == "crash":
        return cause.topic == other.topic and other.spoils_state and cause.seeds < ENOUGH_GAMES <= other.seeds
    is_of_lists = cause.rules | other.rules <= {*LISTS}
    return is_of_lists and ((cause.rules == other.rules and other.is_solid) or cause.is_dwarfed_by(other))


def _needs_no_more(cause: Cause) -> bool:
    """Whether a formula says when it shows. If few scenarios show it, they share much else with any bug in them."""
    has_formula = cause.relation and cause.predict and (cause.is_solid or cause.relation.feature)
    return bool(has_formula) and cause.seeds < ENOUGH_GAMES


def _claimed_features(cause: Cause) -> set[str]:
    implied = cause.relation.feature if cause.relation else ""
    return {implied, *(literal.feature.removeprefix(OWNS) for literal in cause.claimed if literal.holds)} - {""}


def _usual_features(cause: Cause) -> set[str]:
    """Each of the suite's games weighs the same, as one long game and its probes may hold most of the mismatches."""
    sizes = Counter(mismatch.attempt.case.origin for mismatch in cause.explains)
    weights: dict[str, float] = defaultdict(float)
    for mismatch, suspect in cause.explains.items():
        for feature in features_reaching(suspect.instance):
            weights[feature] += 1 / sizes[mismatch.attempt.case.origin]
    return {feature for feature, weight in weights.items() if weight > MOSTLY * len(sizes)}


def _may_reach_both(feature: str, cause: Cause, other: Cause) -> bool:
    """A lasting piece of state may, and so may an event after which the board is wrong, as anything can follow that.

    Another event may within one topic or one unseen state, for the two lists, a stop, and what is left undone.
    Any feature may within the moves that one spoils, or for a cause whose games or probes show nothing of its own.
    """
    own, its = cause.decision, other.decision
    if feature in LASTING or (feature in EVENTS and (cause.may_be_state or other.may_be_state)):
        return not cause.mistake or cause.is_dwarfed_by(other)
    if cause.mistake or other.mistake:
        return False
    is_echo = cause.is_flip and cause.seeds == 1 and cause.condition == other.condition
    if (cause.games < ENOUGH_GAMES or is_echo) and not cause.is_solid:
        return True
    if feature in EVENTS:
        are_left_out = all(one.relation == NONE or (one.is_message and not one.is_misprint) for one in (cause, other))
        are_akin = own.topic == its.topic or "" != own.unseen == its.unseen or cause.rules | other.rules == {*LISTS}
        return are_akin or own.kind != "rule" or are_left_out
    moves = {(one.attempt, one.step) for one in (*other.explains, *other.effects)}
    is_within = all((one.attempt, one.step) in moves for one in cause.explains)
    return is_within and other.spoils_state and cause.claimed == other.claimed and own.topic == its.topic


def _is_as_good(feature: str, cause: Cause, record: TrackRecord) -> bool:
    """Whether it foretells the cause as well as its own condition does. A board is wrong long after the reason."""
    if not cause.claimed or not cause.is_likely or cause.decision.is_vague:
        return True
    if cause.seeds == 1 and feature in LASTING:
        return True  # one scenario's own condition is a guess, and spoilt state has many faces
    foils = chances_for(cause.relation, record.right(cause.decision))
    within = sum(feature in features_reaching(one) for one in foils)
    return within <= max(len(cause.explains) // 5, 2 * len(cause.spared))


def _is_telling(feature: str, cause: Cause, record: TrackRecord) -> bool:
    """Whether the decision often goes wrong with the feature, or its going wrong only with it is no accident."""
    right = record.right(cause.decision)
    within = sum(feature in features_reaching(instance) for instance in right)
    bits = cause.seeds * log2((len(right) + 1) / (within + 1))
    return within < len(right) and (within <= 3 * len(cause.explains) or bits >= _TELLING_BITS)
