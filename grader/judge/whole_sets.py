"""Traces a wrong rent and a wrong list to the one test that both rest on: whether the owner has the whole set.

Most programs have one function or one flag for it, and neither finding would lead there by itself.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from hoarding.grader.judge.cause import ENOUGH_GAMES, MOSTLY, Cause
from hoarding.grader.judge.conditions import NEW_CAUSE_BITS, USUAL_BITS, Bitsets, Condition, choice_bits, learn
from hoarding.grader.judge.decisions import DECISIONS
from hoarding.grader.judge.features import objections_to, property_of
from hoarding.grader.judge.grouping import group
from hoarding.grader.judge.instances import LISTS, PART, WHOLE, instances_of
from hoarding.grader.judge.naming import Namer
from hoarding.grader.judge.trace import Suspect
from hoarding.grader.judge.track_record import TrackRecord


def with_sets_joined(causes: Sequence[Cause], record: TrackRecord, namer: Namer) -> list[Cause]:
    joined = _joined(PART, _joined(WHOLE, causes, record, namer), record, namer)
    tests = [cause for cause in joined if not cause.mistake and "rent" in cause.rules]
    if any(LISTS[0] in cause.rules and _misjudges_sets(cause, WHOLE) for cause in tests):
        tests += [cause for cause in joined if cause.mistake]  # a list with no such test would have the whole sets
    missed, assumed = ([one for one in tests if _misjudges_sets(one, aspect)] for aspect in (WHOLE, PART))
    for pair in product(missed[:1], assumed):  # a test that errs both ways is one bug
        lesser, greater = sorted(pair, key=lambda cause: (not cause.mistake, len(cause.explains)))
        if lesser is not greater and {*pair} <= {*joined} and _have_one_trigger(*pair):
            greater.absorb(lesser)
            joined.remove(lesser)
    return joined


def _have_one_trigger(one: Cause, other: Cause) -> bool:
    """A flag for the whole set is kept up in several places, and each that goes wrong is a bug of its own."""
    own, its = ({literal for literal in cause.condition if literal.bits >= USUAL_BITS} for cause in (one, other))
    return own == its or one.rules == other.rules == {"rent"}


def _joined(aspect: str, causes: Sequence[Cause], record: TrackRecord, namer: Namer) -> list[Cause]:
    """One cause takes the place of those that the test accounts for. What else they hold is grouped again."""
    shares = {cause: share for cause in causes if (share := _share_of(cause, aspect))}
    for pair in product(*([one for one in shares if one.rules == {rule}] for rule in ("rent", LISTS[0]))):
        if both := _as_one([shares[one] for one in pair], aspect, record):
            parts = [one for one in shares if one in pair or aspect == PART or _is_stray_of(one, both)]
            for part in parts:
                both.absorb(shares[part])
            rest = [one for part in parts for one in part.explains if one not in shares[part].explains]
            kept = [both if one is pair[1] else one for one in causes if one is pair[1] or one not in parts]
            return [*kept, *group(record, rest, namer)]
    return list(causes)


def _is_stray_of(cause: Cause, whole: Cause) -> bool:
    """Many bugs leave an entry out, so it must also do so when the test goes wrong."""
    return not cause.is_solid and any(whole.condition.holds_for(one.instance) for one in cause.explains.values())


def _share_of(cause: Cause, aspect: str) -> Cause | None:
    """As much of the cause as the test accounts for. Many bugs leave an entry out, but few list a part of a set."""
    if cause.mistake:
        return None
    if _misjudges_sets(cause, aspect):
        return cause
    own = {each: one for each, one in cause.explains.items() if _is_misjudged(one, aspect)}
    is_seen = any(one.actual is not None or one.instance.site.name != "rent" for one in own.values())
    return replace(cause, explains=own) if is_seen and aspect == PART and not cause.is_solid else None


def _misjudges_sets(cause: Cause, aspect: str) -> bool:
    return sum(_is_misjudged(suspect, aspect) for suspect in cause.explains.values()) > MOSTLY * len(cause.explains)


def _is_misjudged(suspect: Suspect, aspect: str) -> bool:
    """Whether the other answer to the test gives just what the program did."""
    site = suspect.instance.site
    if site.name == "rent" and instances_of(site, aspect):
        base: int = site.operands["space"].rent  # only a rent that is too high goes unprinted, in a bankruptcy
        return suspect.actual in ((base,) if aspect == WHOLE else (None, base * site.book.rules.set_multiplier))
    if aspect == WHOLE:
        return suspect.decision is DECISIONS[f"{LISTS[0]}.missing"]
    objections = objections_to(suspect.instance)
    if objections in (["unowned"], ["anothers"]):  # a program may list all of a set that it takes for whole
        lot = property_of(suspect.instance)
        return any(lot and one.set_id == lot.set_id for one in site.book.owned(site.state, site.state.current))
    return objections == ["split-set"]


def _as_one(pair: Sequence[Cause], aspect: str, record: TrackRecord) -> Cause | None:
    """Where the two could be told apart, a single condition must say as briefly when each goes wrong."""
    decision, explains = DECISIONS[f"rent.{aspect}"], pair[0].explains | pair[1].explains
    right = record.foils(decision, explains.values())
    condition = learn(explains, Bitsets(right), record.near(explains, right), may_leave_out=False).condition

    def bits(cause: Cause, condition: Condition) -> float:
        own = [one for one in right if one.site.name in cause.rules and condition.holds_for(one)]
        return choice_bits(Bitsets([suspect.instance for suspect in cause.explains.values()]).size, Bitsets(own).size)

    apart = sum(cause.condition.bits + bits(cause, cause.condition) for cause in pair)
    together = condition.bits + sum(bits(cause, condition) for cause in pair)
    has_own_reason = aspect == WHOLE or any(cause.is_solid and cause.seeds >= ENOUGH_GAMES for cause in pair)
    if together > apart + NEW_CAUSE_BITS and has_own_reason:
        return None
    return Cause(decision, explains, condition, foils=right, is_exact=True)
