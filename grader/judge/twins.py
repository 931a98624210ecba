"""Tells when two causes are one bug, such as a wrong price in a list and the same wrong amount when it is paid.

Twins have something in common that two bugs seldom would: their places, their wrong values, or a telling circumstance.
"""

from collections.abc import Sequence
from functools import cache
from itertools import permutations

from hoarding.engine.dialects import Mistake, mistake
from hoarding.grader.judge.cause import ENOUGH_GAMES, MOSTLY, Cause
from hoarding.grader.judge.circumstances import is_lone_face, is_thin_beside, share_feature
from hoarding.grader.judge.decisions import DECISIONS
from hoarding.grader.judge.features import (
    EVENTS,
    SWITCHES,
    features_of,
    property_of,
)
from hoarding.grader.judge.history import GAME, TURN
from hoarding.grader.judge.naming import Namer
from hoarding.grader.judge.relations import TELLING
from hoarding.grader.judge.track_record import TrackRecord

_PLACE_IN_TABLE = {decision: place for place, decision in enumerate(DECISIONS.values())}


def twin_of(cause: Cause, others: Sequence[Cause], record: TrackRecord) -> Cause | None:
    """Another cause that is the same bug, and tells it better. A missing feature takes in the rules of its topic."""
    if any(_may_be_its_face(cause, other) for other in others):
        return None
    ranks = {one: _rank(one) for one in (cause, *others)}
    for other in sorted(others, key=ranks.__getitem__, reverse=True):
        if other.is_unwritten and cause.decision.kind == "rule" and cause.topic == other.topic:
            return other
        is_lesser = ranks[other] >= ranks[cause] and not is_lone_face(other, cause)
        if is_lesser and (
            _share_places(cause, other, record) or _share_values(cause, other) or _share_formula(cause, other)
        ):
            return other
        if (is_lesser or is_thin_beside(cause, other)) and share_feature(cause, other, record):
            return other
        if is_lone_face(cause, other) or _is_ruled_out(cause, other, record):
            return other
        if _is_other_side(cause, other, record) or _is_garbled(cause, other) or _lost_its_line(cause, other, record):
            return other
        if _quotes_its_amount(cause, other) or _errs_both_ways(cause, other) or _spins_in_its_rule(cause, other):
            return other
        if _costs_what_is_built(cause, other) or (cause.games <= other.games and _stop_alike(cause, other)):
            return other
    return None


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


def _errs_both_ways(cause: Cause, other: Cause) -> bool:
    """Whether a catalogued mistake's rule also errs the other way after the same event, which belies its title."""
    if not (cause.mistake and not other.mistake and cause.is_flip and other.is_flip):
        return False
    is_opposite = cause.rules == other.rules and cause.decision is not other.decision
    events = {one.feature for one in other.claimed if one.holds and one.feature.endswith(TURN)}
    return is_opposite and bool(events & cause.shared_features)


def _is_ruled_out(cause: Cause, other: Cause, record: TrackRecord) -> bool:
    """Whether it is a second name for a rule, which few scenarios show, and the engine can't have both at once."""
    if not (cause.mistake and other.mistake and cause.seeds < ENOUGH_GAMES and cause.is_dwarfed_by(other)):
        return False
    if cause.mistake.overridden.isdisjoint(other.mistake.overridden):
        return False
    namer, samples = Namer(), [next(iter(one.explains)) for one in (cause, other)]
    return not any(
        all(one in namer.support_in(record.trace_of[one.attempt], both).explained for one in samples)
        for both in permutations((cause.mistake, other.mistake))
    )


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
    return is_quote and bool(
        cause.predict and cause.relation and other.relation and cause.relation.id == other.relation.id
    )


def _spins_in_its_rule(cause: Cause, other: Cause) -> bool:
    """Whether it is a hang that comes now and then where the other's rule is used, after the same earlier event.

    A loop that goes round the wrong players may also never end.
    """
    if cause.decision.kind != "hang" or other.decision.kind != "rule" or other.decision.is_vague or cause.is_precise:
        return False
    needed = {one.feature for one in (*cause.condition, *other.claimed) if one.holds and one.feature.endswith(GAME)}
    are_in_use = (any(site.name in other.rules for site in one.site.in_its_step()) for one in cause.explains)
    return bool(needed & cause.shared_features & other.shared_features) and all(are_in_use)


def _stop_alike(cause: Cause, other: Cause) -> bool:
    """Whether both come just after one deed is told, or in the code that one Yes in the rules file turns on.

    After a deed, the rest of the move prints nothing that could part them.
    """
    if not cause.decision.kind == other.decision.kind != "rule" or cause.decision is other.decision:
        return False
    switches = (one.holds and one.feature in SWITCHES and one in other.condition for one in cause.condition)
    return any(switches) or (cause.stops_after is not None and cause.stops_after == other.stops_after)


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
