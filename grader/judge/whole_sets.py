"""Traces a wrong rent and a wrong list to the one test that both rest on: whether the owner has the whole set.

Most programs have one function or one flag for it, and neither finding would lead there by itself.
"""

from collections.abc import Sequence
from itertools import product

from hoarding.grader.judge.cause import MOSTLY, Cause, TrackRecord
from hoarding.grader.judge.conditions import NEW_CAUSE_BITS, Bitsets, Condition, choice_bits, learn
from hoarding.grader.judge.decisions import DECISIONS, Decision
from hoarding.grader.judge.features import objections_to
from hoarding.grader.judge.instances import LISTS, PART, WHOLE, instances_of
from hoarding.grader.judge.trace import Suspect


def with_sets_joined(causes: Sequence[Cause], record: TrackRecord) -> list[Cause]:
    """Two causes become one where a single condition says as briefly when each goes wrong."""
    joined = list(causes)
    for aspect in (WHOLE, PART):
        able = [cause for cause in joined if not cause.mistake and _misjudges_sets(cause, aspect)]
        for pair in product(*([one for one in able if one.rules == {rule}] for rule in ("rent", LISTS[0]))):
            if set(pair) <= set(joined) and (both := _as_one(pair, DECISIONS[f"rent.{aspect}"], record)):
                joined = [both if cause is pair[1] else cause for cause in joined if cause is not pair[0]]
    rents = [cause for cause in joined if not cause.mistake and cause.rules == {"rent"}]
    sides = [next((one for one in rents if _misjudges_sets(one, aspect)), None) for aspect in (WHOLE, PART)]
    if sides[0] and sides[1]:  # a test that errs both ways is one bug
        lesser, greater = sorted((sides[0], sides[1]), key=lambda cause: len(cause.explains))
        greater.effects += [*lesser.explains, *lesser.effects]
        joined.remove(lesser)
    return joined


def _misjudges_sets(cause: Cause, aspect: str) -> bool:
    return sum(_is_misjudged(suspect, aspect) for suspect in cause.explains.values()) > MOSTLY * len(cause.explains)


def _is_misjudged(suspect: Suspect, aspect: str) -> bool:
    """Whether the other answer to the test gives just what the program did."""
    site = suspect.instance.site
    if site.name == "rent" and instances_of(site, aspect):
        factor = 1 if aspect == WHOLE else site.book.rules.set_multiplier
        return suspect.actual in (None, site.operands["space"].rent * factor)
    if aspect == WHOLE:
        return suspect.decision is DECISIONS[f"{LISTS[0]}.missing"]
    return objections_to(suspect.instance) == ["split-set"]


def _as_one(pair: Sequence[Cause], decision: Decision, record: TrackRecord) -> Cause | None:
    right = [one for one in record.right(decision) if set(objections_to(one)) <= {"split-set"}]
    explains = pair[0].explains | pair[1].explains
    learnt = learn(explains, Bitsets(right), record.near(explains, right), may_leave_out=False)

    def bits(cause: Cause, condition: Condition) -> float:
        own = [one for one in right if one.site.name in cause.rules and condition.holds_for(one)]
        return choice_bits(Bitsets([suspect.instance for suspect in cause.explains.values()]).size, Bitsets(own).size)

    apart = sum(cause.condition.bits + bits(cause, cause.condition) for cause in pair)
    if learnt.condition.bits + sum(bits(cause, learnt.condition) for cause in pair) > apart + NEW_CAUSE_BITS:
        return None
    spared = [one for one in right if learnt.condition.holds_for(one)]
    effects = [*pair[0].effects, *pair[1].effects]
    return Cause(decision, explains, learnt.condition, spared=spared, is_exact=True, effects=effects)
