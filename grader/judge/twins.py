"""Tells when two causes are one bug, such as a wrong price in a list and the same wrong amount when it is paid.

Twins have something in common that two bugs seldom would: their places, their wrong values, or a telling circumstance.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from math import log2

from hoarding.engine.dialects import Mistake, mistake
from hoarding.grader.judge.cause import ENOUGH_GAMES, MOSTLY, Cause
from hoarding.grader.judge.decisions import DECISIONS
from hoarding.grader.judge.features import (
    EVENTS,
    FEATURES,
    LASTING,
    OWNS,
    PASTS,
    features_of,
    features_reaching,
    property_of,
)
from hoarding.grader.judge.instances import LISTS
from hoarding.grader.judge.naming import Namer
from hoarding.grader.judge.relations import NONE, TELLING, chances_for
from hoarding.grader.judge.track_record import TrackRecord, seeds_of

_TELLING_BITS = 6.5
"""A feature that holds of all of a cause's games by a chance of 1 in 100 is no accident."""
_PLACE_IN_TABLE = {decision: place for place, decision in enumerate(DECISIONS.values())}


def twin_of(cause: Cause, others: Sequence[Cause], record: TrackRecord) -> Cause | None:
    """Another cause that is the same bug, and tells it better. A missing feature takes in the rules of its topic."""
    if any(_may_be_its_face(cause, other) for other in others):
        return None
    ranks = {one: _rank(one) for one in (cause, *others)}
    for other in sorted(others, key=ranks.__getitem__, reverse=True):
        if other.is_unwritten and cause.decision.kind == "rule" and cause.topic == other.topic:
            return other
        is_lesser = ranks[other] >= ranks[cause]
        if is_lesser and (
            _share_places(cause, other, record) or _share_values(cause, other) or _share_formula(cause, other)
        ):
            return other
        if (is_lesser or _is_thin_beside(cause, other)) and _share_feature(cause, other, record):
            return other
        if _is_other_side(cause, other, record) or _is_garbled(cause, other) or _lost_its_line(cause, other, record):
            return other
        if _quotes_its_amount(cause, other):
            return other
        if _costs_what_is_built(cause, other) or (cause.games <= other.games and _stop_alike(cause, other)):
            return other
    return None


def _is_thin_beside(cause: Cause, other: Cause) -> bool:
    return cause.is_dwarfed_by(other) or cause.games < ENOUGH_GAMES <= other.seeds


def _may_be_its_face(board: Cause, rule: Cause) -> bool:
    """Whether a board that often changes by itself would also account for a rule that goes wrong only now and then."""
    is_open = board.decision.is_vague and not (rule.decision.is_vague or rule.is_precise or board.is_dwarfed_by(rule))
    return is_open and all(board.decision in (one.decision for one in each.suspects) for each in rule.explains)


def _rank(cause: Cause) -> tuple[int, ...]:
    """What spoils the game goes first. Then come a wrong value, a misprint, a yes or a no, a board or a stop."""
    is_symptom = cause.decision.is_vague or cause.decision.kind != "rule"
    clarity = not is_symptom, not cause.is_flip, not cause.is_misprint
    place = -_PLACE_IN_TABLE[cause.decision]
    return cause.spoils_state, cause.is_precise, cause.is_likely, *clarity, cause.seeds, bool(cause.mistake), place


def _share_places(cause: Cause, other: Cause, record: TrackRecord) -> bool:
    """Whether they go wrong in the very same uses of a rule, or between them in all of its uses."""
    if cause.decision is other.decision or cause.decision.is_vague or cause.rules != other.rules:
        return False
    if cause.is_flip and other.is_flip:
        return not record.right(cause.decision) and not record.right(other.decision)
    own, its = ({suspect.instance.site for suspect in one.explains.values()} for one in (cause, other))
    return 4 * len(own & its) > 3 * min(len(own), len(its)) and 2 * len(own & its) > max(len(own), len(its))


def _is_other_side(cause: Cause, other: Cause, record: TrackRecord) -> bool:
    """Whether one rule goes by a feature in place of its own test: wrong one way with it, and the other way without."""
    if cause.decision is other.decision or cause.rules != other.rules or cause.decision.is_vague:
        return False
    if cause.mistake and not cause.is_dwarfed_by(other):
        return False
    wrong = [suspect.instance for suspect in cause.explains.values()]
    for feature in {one.feature for one in other.claimed if one.holds and other.is_likely} - EVENTS:
        if not any(feature in features_of(instance) for instance in wrong):
            right = record.foils(cause.decision, cause.explains.values())
            if sum(feature in features_of(one) for one in right) > MOSTLY * len(right):
                return True
    return False


def _lost_its_line(cause: Cause, other: Cause, record: TrackRecord) -> bool:
    """Whether the other takes a setting for its own, and this goes wrong just as if that were off, or 0 or 1."""
    if not (setting := other.mistake and other.mistake.borrows):
        return False
    namer, traces = Namer(), {record.trace_of[one.attempt] for one in cause.explains}
    for unset in (_stuck_at(setting, 0), _stuck_at(setting, 1)):
        explained = {one for trace in traces for one in namer.support_in(trace, (unset,)).explained}
        if len(explained & cause.explains.keys()) > MOSTLY * len(cause.explains):
            return True
    return False


@cache
def _stuck_at(setting: str, value: int) -> Mistake:
    return mistake(
        "setup/stuck", "", "", read_rules=lambda book, usual, rules: usual(rules)._replace(**{setting: value})
    )


def _costs_what_is_built(cause: Cause, other: Cause) -> bool:
    """Whether the other builds a house for a hotel, or the reverse, and this is the true price of what it builds."""
    is_its_price = cause.relation and other.relation and cause.relation.id == f"is-{other.relation.id}-cost"
    return bool(is_its_price) and all(other.claimed.holds_for(one.instance) for one in cause.explains.values())


def _quotes_its_amount(cause: Cause, other: Cause) -> bool:
    """Whether a message gives the other's amount wrongly by the same formula, as an offer does a stored rent."""
    is_quote = cause.is_misprint and {one.fact[0] for one in cause.explains} == other.rules
    return is_quote and bool(cause.predict) and cause.relation == other.relation


def _stop_alike(cause: Cause, other: Cause) -> bool:
    """Whether both come just after one deed is told. The rest of the move prints nothing that could part them."""
    is_alike = cause.decision.kind == other.decision.kind and cause.stops_after == other.stops_after
    return is_alike and cause.stops_after is not None and cause.decision is not other.decision


def _is_garbled(cause: Cause, other: Cause) -> bool:
    """A message that is often misprinted is now and then too wrong to be read at all."""
    is_same_message = cause.is_message and other.is_misprint and cause.rules == other.rules
    return is_same_message and not cause.is_misprint and cause.is_dwarfed_by(other)


def _share_values(cause: Cause, other: Cause) -> bool:
    """Whether, in the same games, two decisions turn the same right amounts for a property into the same wrong ones."""

    def wrong_amounts(one: Cause) -> dict[object, object]:
        amounts = (
            its for its in one.explains.values() if type(its.actual) is int and its.decision.noun and not its.summed
        )
        return {(its.instance.site.book, property_of(its.instance), its.instance.right): its.actual for its in amounts}

    own, its = wrong_amounts(cause), wrong_amounts(other)
    same = [own[key] == its[key] for key in own.keys() & its.keys()]
    is_common = 2 * len(same) > min(len(own), len(its))
    return cause.decision is not other.decision and is_common and sum(same) > MOSTLY * len(same)


def _share_formula(cause: Cause, other: Cause) -> bool:
    """Whether two decisions have one amount in place of theirs alike, or one moves an amount to the wrong occasion."""
    if not (cause.relation and other.relation and cause.predict and other.predict):
        return False
    if cause.decision is other.decision:
        return other.is_solid and cause.relation.opposite == other.relation.id
    is_alike = cause.relation == other.relation and cause.relation in TELLING and bool(other.claimed)
    return is_alike and all(other.claimed.holds_for(suspect.instance) for suspect in cause.explains.values())


def _share_feature(cause: Cause, other: Cause, record: TrackRecord) -> bool:
    """Whether both need a feature that one of them claims, and through which one bug can reach them both."""
    own, its = _claimed_features(cause), _claimed_features(other)
    claimed = own | its
    if not claimed or _is_thin_beside(other, cause) or not _has_occasion_for(other, cause):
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
