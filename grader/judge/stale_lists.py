"""Traces the wrong entries and prices of a list to one cause: it is made from upgrades that are out of date.

A program that works on copies of the properties, or makes a forced sale's list once, seems to break each test in turn.
"""

from collections.abc import Sequence

from hoarding.grader.judge.cause import ENOUGH_GAMES, MOSTLY, Cause
from hoarding.grader.judge.conditions import Bitsets, learn
from hoarding.grader.judge.decisions import DECISIONS
from hoarding.grader.judge.instances import LISTS, STALE, stale_list
from hoarding.grader.judge.trace import Instance, Mismatch, Suspect
from hoarding.grader.judge.track_record import TrackRecord

_PLACES = {"forced", "in-move-3"}
"""Most programs make the list for selling in two places."""


def with_stale_lists(causes: Sequence[Cause], record: TrackRecord) -> list[Cause]:
    """One cause takes the place of those that staleness accounts for, if the program is stale whenever it can be."""
    kept = list(causes)
    for rule in LISTS:
        parts = [one for one in kept if not one.mistake and one.rules == {rule} and _is_mostly_stale(one)]
        if parts and (stale := _as_one(parts, rule, record)):
            parts += [one for one in kept if one not in parts and _pays_its_price(one, stale)]
            for part in parts:
                stale.absorb(part)
            kept = [stale if one is parts[0] else one for one in kept if one not in parts[1:]]
    return kept


def _as_one(parts: Sequence[Cause], rule: str, record: TrackRecord) -> Cause | None:
    decision = DECISIONS[f"{rule}.{STALE}"]
    explains = {
        one: Suspect(decision, Instance(one.site, None, one.site.value))
        for part in parts
        for one in part.explains
        if _is_stale(one)
    }
    wrong = {Instance(one.site).place for one in record.mismatches}
    right = [one for one in record.right(decision) if one.place not in wrong]
    condition = learn(explains, Bitsets(right), record.near(explains, right), may_leave_out=False).condition
    stale = Cause(decision, explains, condition, foils=right, is_exact=True)
    is_sure = stale.is_precise and stale.seeds >= ENOUGH_GAMES
    return stale if is_sure and {id for id, _ in condition} <= _PLACES else None


def _pays_its_price(cause: Cause, stale: Cause) -> bool:
    """Whether it is cash that goes wrong by the amount that the stale list gave in the same move."""
    prices = {(one.attempt, one.step, one.actual) for one in stale.explains if one.fact[0] == "price"}
    paid = ((each.attempt, one.instance.site.step, one.actual) in prices for each, one in cause.explains.items())
    return sum(paid) > MOSTLY * len(cause.explains)


def _is_mostly_stale(cause: Cause) -> bool:
    return sum(map(_is_stale, cause.explains)) > MOSTLY * len(cause.explains)


def _is_stale(mismatch: Mismatch) -> bool:
    """Whether the list from before the latest upgrades or sales has what the program's has here."""
    aspect, number = mismatch.fact
    stale = stale_list(mismatch.site) if mismatch.site.name in LISTS else None
    if stale is None:
        return False
    price = next((option.price for option in stale if option.space.number == number), None)
    return {"extra": price is not None, "missing": price is None, "price": price == mismatch.actual}.get(aspect, False)
