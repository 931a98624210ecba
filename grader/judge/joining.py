"""Joins the parts of one cause that grouping split, such as a rent that is too high here and 2 times too high there."""

from collections.abc import Sequence
from dataclasses import replace

from hoarding.grader.judge.cause import ENOUGH_GAMES, MOSTLY, Cause
from hoarding.grader.judge.conditions import NEW_CAUSE_BITS, USUAL_BITS, Bitsets, learn
from hoarding.grader.judge.decisions import Decision
from hoarding.grader.judge.features import HOUSE_COUNTS, PASTS, features_reaching
from hoarding.grader.judge.relations import OUT, TOO_HIGH, TOO_LOW, chances_for, common_relation, relations_of
from hoarding.grader.judge.sites import sites_changed_by
from hoarding.grader.judge.trace import Mismatch, Suspect
from hoarding.grader.judge.track_record import TrackRecord, seeds_of, unheeded_in

_MOST_STRAGGLERS = 8
"""So many scenarios outside a condition belie it, however many are within."""


def whole_of(cause: Cause, others: Sequence[Cause], record: TrackRecord) -> Cause | None:
    """Another cause whose decision accounts for this one too. One decision has two bugs only on good evidence."""
    for other in sorted(others, key=lambda other: -len(other.explains)):
        decisions = {suspect.decision for suspect in other.explains.values()}
        blamed = {one: s for one in cause.explains for s in one.suspects[::-1] if s.decision in decisions}
        if _is_alike_in_kind(cause, other) or _is_foreseen(cause, other):
            return other
        is_thin = 4 * cause.games <= other.games or (cause.seeds == 1 and not cause.claimed)
        is_weaker = not cause.is_solid or (not cause.mistake and is_thin)
        is_alike = len(blamed) == len(cause.explains) and (cause.decision in decisions or is_weaker)
        if _is_out_of_reach(cause, other) or other.decision not in decisions:  # a test for a whole set has its parts
            continue
        if _are_one_formula(cause, other) and _takes_in(other, blamed, record):
            return other
        if cause.decision is other.decision and _are_two_amounts(cause, other):
            continue
        is_founded = cause.is_solid or (cause.is_precise and bool(cause.claimed)) or other.is_dwarfed_by(cause)
        if is_founded and cause.decision not in decisions:  # a second suspect alone is too little to give it up
            is_alike &= other.is_precise or bool(other.claimed) or not cause.claimed
            is_alike &= all(other.claimed.holds_for(suspect.instance) for suspect in blamed.values())
        is_one = (is_alike and not _stands_apart(cause, other)) or _is_briefer_as_one(cause, other, blamed, record)
        if is_one and _takes_in(other, blamed, record):
            return other
    if cause.is_amount and not (cause.is_solid or cause.claimed):  # the rest of its decision may have gone to a twin
        for other in others:
            if any(part.decision is cause.decision and part.games > cause.games for part in other.parts):
                return other
    akin = [one for one in others if _is_akin(one, cause.decision) and one.games >= cause.games]
    reaching = (one for one in akin if not _is_out_of_reach(cause, one) and _comes_before(one, cause))
    host = max(reaching, key=lambda other: other.games, default=None)
    return host if host and _is_a_guess(cause, host) else None


def _is_akin(host: Cause, decision: Decision) -> bool:
    """Whether it is of the decision's topic, or rests on the same unseen state and always looks like that decision."""
    if host.decision.topic == decision.topic:
        return True
    looks_so = all(decision in (one.decision for one in each.suspects) for each in host.explains)
    return "" != host.decision.unseen == decision.unseen and looks_so


def _comes_before(host: Cause, cause: Cause) -> bool:
    """Whether a game had come to the host's rules when the cause showed. The winners, for one, bring about nothing."""
    rules = sites_changed_by(host.mistake, is_misread=True) if host.mistake else host.rules
    return any(site.name in rules for mismatch in cause.explains for site in mismatch.site.backwards())


def _is_alike_in_kind(cause: Cause, other: Cause) -> bool:
    """Whether both take a player who is out for one who is in. What else that player then counts for is a detail."""
    is_larger = other.mistake is not None and not cause.mistake and cause.decision is other.decision
    return is_larger and all(
        sum(OUT in relations_of(one) for one in own.explains.values()) > MOSTLY * len(own.explains)
        for own in (cause, other)
    )


def _is_briefer_as_one(cause: Cause, other: Cause, blamed: dict[Mismatch, Suspect], record: TrackRecord) -> bool:
    """Whether it is a yes or a no for which the other's decision does as well, under one condition for both."""
    is_open = cause.is_flip and not (cause.mistake or other.mistake or other.decision.is_vague or other.predict)
    if not is_open or cause.decision is other.decision or len(blamed) < len(cause.explains):
        return False

    def bits(decision: Decision, wrong: dict[Mismatch, Suspect]) -> float:
        right = record.foils(decision, wrong.values())
        return learn(wrong, Bitsets(right), record.near(wrong, right), may_leave_out=False).bits

    apart = bits(cause.decision, cause.explains) + bits(other.decision, other.explains)
    return bits(other.decision, other.explains | blamed) <= apart + NEW_CAUSE_BITS


def _is_out_of_reach(cause: Cause, other: Cause) -> bool:
    """Whether the other leaves alone what this one depends on: a test for a list's entries, or unseen state."""
    own, its = (unheeded_in(one.explains.values()) for one in (cause, other))
    if own and len(its) == 1 and own.isdisjoint(its):
        return True
    return bool(other.mistake or other.predict) and cause.decision.unseen not in ("", other.decision.unseen)


def _are_one_formula(cause: Cause, other: Cause) -> bool:
    """Whether they differ only in the number of houses. An unknown formula gives a simple amount for some numbers."""
    are_counts = all(one.condition and {id for id, _ in one.condition} <= HOUSE_COUNTS for one in (cause, other))
    return cause.decision is other.decision and cause.rules == {"rent"} and are_counts and not other.mistake


def _are_two_amounts(cause: Cause, other: Cause) -> bool:
    """Whether two wrong amounts of one rule are two bugs, though few scenarios show one of them."""
    if other.mistake and not cause.mistake:  # the engine has tried it, and it has no part in these
        return bool(cause.predict) and cause.is_solid and cause.games >= ENOUGH_GAMES
    has_formulas = cause.predict and other.predict and other.is_solid and other.seeds >= ENOUGH_GAMES
    is_outside = not any(other.claimed.holds_for(suspect.instance) for suspect in cause.explains.values())
    are_opposite = {cause.relation, other.relation} == {TOO_HIGH, TOO_LOW} and other.is_precise and cause.seeds > 1
    are_unlike = is_outside and bool(has_formulas or are_opposite)
    return are_unlike or _has_own_past(cause, other) or _has_own_past(other, cause)


def _has_own_past(cause: Cause, other: Cause) -> bool:
    """Whether it is an amount that needs something to have befallen a property, and the other goes wrong without that.

    A stored amount has to be worked out again in several places, and each that forgets to is a bug.
    """
    needed = {literal.feature for literal in cause.condition if literal.holds} | {
        cause.relation and cause.relation.feature
    }
    pasts = PASTS & needed if cause.decision.noun and len(cause.spared) < len(cause.explains) else ()
    lacking = (sum(past not in features_reaching(one.instance) for one in other.explains.values()) for past in pasts)
    return any(times > MOSTLY * len(other.explains) for times in lacking)


def _is_a_guess(cause: Cause, host: Cause) -> bool:
    """Whether it is a yes or a no that is seldom wrong, for no sure reason. Any bug in its topic may do that."""
    is_unfounded = not cause.claimed and len(cause.spared) > 3 * len(cause.explains)
    is_unfounded &= not host.is_solid or len(seeds_of(cause.explains) - seeds_of(host.explains)) < _MOST_STRAGGLERS
    if host.mistake and cause.decision is not host.decision:  # the engine has tried it in the cause's games
        is_unfounded &= len(seeds_of(cause.explains) - seeds_of((*host.explains, *host.effects))) < 2
    has_bounds = host.mistake is not None or (host.is_flawless and bool(host.claimed or host.predict))
    is_stray = not cause.is_solid and not has_bounds and cause.is_dwarfed_by(host)
    return cause.is_flip and not cause.mistake and (is_unfounded or is_stray)


def _is_foreseen(cause: Cause, other: Cause) -> bool:
    """Whether a commoner cause accounts for it just as well by another suspect.

    A rent that is too high does so for a bankruptcy, and the first of two sales for what the second leaves.
    """
    is_claimed = bool(other.claimed) or not other.spared or (other.is_flip and other.is_likely)
    if not is_claimed or other.mistake or other.games <= cause.games:
        return False
    if other.decision is cause.decision and not (other.is_solid and other.claimed):
        return False
    others = (other.suspect_in(each) not in (None, own) for each, own in cause.explains.items())
    return sum(others) > MOSTLY * len(cause.explains)


def _stands_apart(cause: Cause, other: Cause) -> bool:
    """Whether it is named, or has a plain condition of its own.

    Beside a learnt cause it needs games of its own too. Beside a larger one that has no condition it is a part of that.
    """
    has_games = len(seeds_of(cause.explains) - seeds_of(other.explains)) >= ENOUGH_GAMES or other.mistake is not None
    if cause.mistake and not other.mistake and other.games > cause.games:
        # Only an amount tells two bugs apart, and one game's may fit by chance.
        is_thin = not other.is_amount or cause.seeds == 1
        is_thin &= cause.seeds < ENOUGH_GAMES or other.is_likely
        return not (is_thin and all(map(other.suspect_in, cause.explains)))
    if _is_lookalike(cause, other):
        return False
    if _are_both_exact(cause, other):
        return True
    is_within = all(other.claimed.holds_for(suspect.instance) for suspect in cause.explains.values())
    if cause.is_solid and cause.relation and cause.relation.feature and cause.seeds >= ENOUGH_GAMES:
        return other.relation != cause.relation  # a stored value has a bug of its own
    if is_within and cause.decision is other.decision and not cause.mistake and cause.predict and not other.is_exact:
        return False  # a formula that nothing here knows gives a simple amount now and then
    if cause.relation and cause.relation == other.relation and not (cause.is_solid and other.is_solid):
        return cause.relation.id in (TOO_HIGH.id, TOO_LOW.id) and _is_plain(cause)
    is_told = other.is_solid or bool(other.claimed) or len(other.explains) < len(cause.explains)
    return cause.mistake is not None or (
        has_games and is_told and (_is_plain(cause) or (cause.is_solid and not cause.condition))
    )


def _is_lookalike(cause: Cause, other: Cause) -> bool:
    """Whether one scenario gives a second name to a rule that already has one, for the same yes or no."""
    if not (cause.mistake and other.mistake and cause.is_flip and cause.decision is other.decision):
        return False
    return cause.seeds == 1 and cause.mistake.overridden <= other.mistake.overridden


def _are_both_exact(cause: Cause, other: Cause) -> bool:
    """Whether each always foretells a wrong yes or no, and they never meet. That needs no further scenarios."""
    meet = not other.mistake and any(other.claimed.holds_for(one.instance) for one in cause.explains.values())
    return cause.is_flip and bool(cause.claimed) and cause.is_flawless and other.is_flawless and not meet


def _is_plain(cause: Cause) -> bool:
    """Whether its condition is one that bugs usually have, and mostly foretells it. Stale state is one."""
    if any(literal.feature in PASTS for literal in cause.claimed):
        return len(cause.spared) < len(cause.explains)
    if cause.decision.is_vague and not cause.is_precise:
        return False  # a board stays wrong for many moves, so whatever those hold goes along with it
    is_usual = any(literal.bits < USUAL_BITS for literal in cause.claimed)
    return is_usual and all(literal.holds for literal in cause.claimed) and len(cause.spared) < cause.games


def _is_clear(mismatch: Mismatch, suspect: Suspect, record: TrackRecord) -> bool:
    """Whether its value was seen, and nothing else went wrong in its move."""
    in_move = record.trace_of[mismatch.attempt].steps[mismatch.step].mismatches
    if type(suspect.actual) is str and suspect.instance.site.event:  # a name in a message, which may come again
        return not suspect.decision.is_vague and all(one.suspects[0].decision is suspect.decision for one in in_move)
    return in_move == [mismatch] and suspect is mismatch.suspects[0] and type(suspect.actual) is int


def _takes_in(cause: Cause, blamed: dict[Mismatch, Suspect], record: TrackRecord) -> bool:
    """A few unclear stragglers change nothing. Else the cause claims only what holds for all, if anything does."""
    newcomers = len(seeds_of(blamed) - seeds_of(cause.explains))
    clear = [one for one, suspect in blamed.items() if _is_clear(one, suspect, record)]
    outside = [one for one, suspect in blamed.items() if not cause.claimed.holds_for(suspect.instance)]
    are_few = (3 if cause.is_flawless else 4) * len(seeds_of(blamed)) <= cause.seeds
    are_few &= len(seeds_of(outside)) < _MOST_STRAGGLERS
    if cause.mistake or (are_few and len(seeds_of(clear)) < 2):
        return newcomers < ENOUGH_GAMES or not (cause.mistake or cause.is_solid)
    both = cause.explains | blamed
    joined = replace(cause, relation=None).learnt_from(both, record)
    if _is_plain(cause) and newcomers >= ENOUGH_GAMES and len(joined.spared) > len(both):
        return False
    if cause.may_be_state and cause.claimed and not joined.claimed:
        return True  # without its condition, a wrong board says nothing
    suspects = [*both.values()]
    keeps_formula = cause.predict and all(cause.relation in relations_of(one) for one in suspects)
    formula = cause.relation if keeps_formula else None
    cause.explains, cause.relation = both, formula or common_relation(suspects)
    cause.rest_on(joined.condition, chances_for(formula, [*joined.foils]))
    return True
