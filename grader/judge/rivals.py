"""Tells when a candidate cause gives way to a rival, whatever bits it saves."""

from collections import Counter
from itertools import chain

from hoarding.grader.judge.cause import ENOUGH_GAMES, MOSTLY, Cause
from hoarding.grader.judge.conditions import ALWAYS
from hoarding.grader.judge.decisions import TURN_CHANGE
from hoarding.grader.judge.features import FEATURES, OF_PROPERTY, PASTS
from hoarding.grader.judge.history import TURN
from hoarding.grader.judge.track_record import seeds_of


def is_the_whole_of(learnt: Cause, named: Cause) -> bool:
    """Whether the catalogued mistake is only one branch of a yes or a no that is always wrong, in simple terms."""
    if learnt.mistake or not named.mistake or named.is_unwritten or learnt.decision is not named.decision:
        return False
    is_simple = len(learnt.condition) <= 1 and len(learnt.spared) <= len(named.spared)
    is_wider = len(seeds_of(learnt.explains.keys() - named.explains.keys())) >= ENOUGH_GAMES
    return learnt.is_flip and is_simple and is_wider and learnt.explains.keys() >= named.explains.keys()


def is_truer(learnt: Cause, named: Cause) -> bool:
    """Whether it accounts for all that the catalogued mistake does, and for the exceptions that belie that."""
    is_belied = bool(named.mistake and named.exceptions) and not named.is_unwritten
    is_flawless = not learnt.mistake and len(learnt.condition) <= 1
    is_flawless &= not learnt.spared or (learnt.is_flip and learnt.condition == named.condition != ALWAYS)
    is_flawless &= learnt.is_solid or (learnt.decision is named.decision and not learnt.decision.noun)
    return is_belied and is_flawless and learnt.explains.keys() >= named.explains.keys()


def says_more(cause: Cause) -> bool:
    """A message out of place says nothing new where one rule accounts for it most times, or some rule always.

    Nor does a rule that the program mostly gets right, where another's yes for a no mends it most times, or a stop
    between two turns that nearly always follows one deed.
    """
    if cause.decision.kind != "rule":
        return not (cause.rules == {TURN_CHANGE} and cause.stops_after)
    if _follows_unshown_payment(cause) or _is_conjecture(cause):
        return False
    is_message = all(suspect.instance.site.event for suspect in cause.explains.values())
    is_weak = not cause.is_likely and 2 * sum(one.is_guess for one in cause.explains) > len(cause.explains)
    if not (is_message or is_weak):
        return True
    likelier = [mismatch.suspects[: mismatch.suspects.index(suspect)] for mismatch, suspect in cause.explains.items()]
    alike = max(Counter(chain(*({one.decision for one in own} for own in likelier))).values(), default=0)
    has_rules = is_message and all(own and not own[0].instance.site.event for own in likelier)
    return 2 * alike <= len(likelier) and not has_rules


def _is_conjecture(cause: Cause) -> bool:
    """A rent that bankrupts a player is not printed. It is to blame if it never is right, or the property matters.

    Where the property's past matters, nothing else is: only a rent is stored with it.
    """
    if cause.rules == {"can_pay"} and any(one.holds and one.feature in PASTS for one in cause.condition):
        return all(any(one.instance.site.name == "rent" for one in each.suspects) for each in cause.explains)
    is_unprinted = all(one.is_unprinted_rent for one in cause.explains.values())
    is_of_property = any(one.holds and one.feature in OF_PROPERTY | PASTS for one in cause.condition)
    return is_unprinted and bool(cause.foils) and not is_of_property


def _follows_unshown_payment(cause: Cause) -> bool:
    """Whether it needs an earlier move of its turn whose own payment shows only now, and so is the likelier fault."""
    earlier = {FEATURES[id].topic for id, holds in cause.condition if holds and id.endswith(TURN)} - {cause.topic}
    paid = (each for each in cause.explains if each.fact[0] == "cash")
    times = sum(any(one.decision.topic in earlier for one in each.suspects) for each in paid)
    return times > MOSTLY * len(cause.explains)
