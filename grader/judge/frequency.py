"""Says how often a cause shows, and where it is likeliest if its title has to leave that open."""

from collections.abc import Iterable

from hoarding.grader.judge.cause import ENOUGH_GAMES, Cause
from hoarding.grader.judge.conditions import Bitsets, Condition, learn
from hoarding.grader.judge.features import SWITCHES, is_incidental
from hoarding.grader.judge.trace import Mismatch
from hoarding.grader.judge.track_record import seeds_of


def times_seen(mismatches: Iterable[Mismatch]) -> int:
    return len({(mismatch.attempt.case, mismatch.index) for mismatch in mismatches})


def how_often(cause: Cause) -> str:
    wrong = times_seen(cause.explains)
    if wrong == 1:
        return "This was seen once."
    is_probed = any(mismatch.attempt.case.seed for mismatch in cause.explains)
    where = "in the scenarios" + " and in other games" * is_probed
    if not cause.claims_all and (cause.mistake or cause.claimed_relation != cause.relation):
        return f"This was seen {wrong} times {where}."
    right = _times_right(cause, cause.claimed)
    chances = "where it would show" if cause.mistake or cause.predict else "that this came up"
    overall = f"This happened {wrong} of the {wrong + right} times {chances}, {where}."
    return f"{overall} {_where_likeliest(cause)}".strip() if right > wrong and not cause.mistake else overall


def _times_right(cause: Cause, condition: Condition) -> int:
    return len({(one.site.book, one.site.step) for one in cause.foils if condition.holds_for(one)})


def _where_likeliest(cause: Cause) -> str:
    """A title needs a condition that holds each time. One that holds for a large part still shows where to start."""
    learnt = learn(cause.explains, Bitsets([*filter(cause.claimed.holds_for, cause.foils)]), ()).condition
    # It meets no challenge, so it is held to what seldom fits by chance.
    sound = (one for one in learnt if len(learnt) == 1 or one.is_usual or one.feature in SWITCHES)
    condition = Condition(one for one in sound if one.holds)
    within = {each: one for each, one in cause.explains.items() if condition.holds_for(one.instance)}
    if not condition or len(seeds_of(within)) < ENOUGH_GAMES:
        return ""
    if any(is_incidental(one.feature, within.values(), cause.decision) for one in condition):
        return ""
    wrong, right = times_seen(within), _times_right(cause, Condition((*cause.claimed, *condition)))
    if wrong < 2 * right or 3 * wrong < times_seen(cause.explains):
        return ""
    return f"It happens most of the time {condition.text_for(cause.decision)} ({wrong} of {wrong + right} times)."
