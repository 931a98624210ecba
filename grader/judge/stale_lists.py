"""Traces the wrong entries and prices of a list to one cause: it is made from upgrades that are out of date.

A program that works on copies of the properties, or makes a forced sale's list once, seems to break each test in turn.
"""

from collections.abc import Sequence

from hoarding.grader.judge.cause import ENOUGH_GAMES, MOSTLY, Cause
from hoarding.grader.judge.conditions import Bitsets, learn
from hoarding.grader.judge.decisions import DECISIONS
from hoarding.grader.judge.instances import LISTS, STALE, is_listed_twice, stale_list
from hoarding.grader.judge.trace import Instance, Mismatch, Suspect
from hoarding.grader.judge.track_record import TrackRecord

_PAYMENTS = dict(zip(LISTS, ("upgrade_charge", "refund"), strict=True))
_PLACES = {"forced", "in-move-3"}
"""Most programs make the list for selling in two places."""


def with_stale_lists(causes: Sequence[Cause], record: TrackRecord) -> list[Cause]:
    """One cause takes the place of those that staleness accounts for, if the program is stale whenever it can be."""
    kept = list(causes)
    for rule in LISTS:
        parts = [one for one in kept if not one.mistake and one.rules == {rule} and _is_mostly_stale(one, rule)]
        if parts and (stale := _as_one(parts, rule, record)):
            parts += [one for one in kept if one not in parts and _is_mostly_stale(one, rule)]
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
        if one.site.name == rule and _is_stale(one)
    }
    wrong = {Instance(one.site).place for one in record.mismatches}
    right = [one for one in record.right(decision) if one.place not in wrong]
    condition = learn(explains, Bitsets(right), record.near(explains, right), may_leave_out=False).condition
    stale = Cause(decision, explains, condition, foils=right, is_exact=True)
    is_sure = stale.is_precise and stale.seeds >= ENOUGH_GAMES
    return stale if is_sure and {id for id, _ in condition} <= _PLACES else None


def _is_mostly_stale(cause: Cause, rule: str) -> bool:
    faces = (
        (one.site.name == rule and _is_stale(one)) or _is_stale_price(suspect, rule)
        for one, suspect in cause.explains.items()
    )
    return sum(faces) > MOSTLY * len(cause.explains)


def _is_stale_price(suspect: Suspect, rule: str) -> bool:
    """Whether the player pays or gets just what the stale list would give."""
    site = suspect.instance.site
    if site.name != _PAYMENTS[rule]:
        return False
    stale = stale_list(next(one for one in site.backwards() if one.name == rule)) or ()
    return any(one.space is site.operands["space"] and one.price == suspect.actual for one in stale)


def _is_stale(mismatch: Mismatch) -> bool:
    """Whether the list from before the latest upgrades or sales has what the program's has here."""
    aspect, number = mismatch.fact
    stale = stale_list(mismatch.site)
    if stale is None or is_listed_twice(mismatch.suspects[0]):
        return False
    price = next((option.price for option in stale if option.space.number == number), None)
    return {"extra": price is not None, "missing": price is None, "price": price == mismatch.actual}.get(aspect, False)
