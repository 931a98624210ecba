"""Tells when two causes are one bug, such as a wrong price and the list that leaves out what it makes too dear."""

from collections.abc import Sequence
from math import inf
from typing import cast

from hoarding.grader.judge.cause import ENOUGH_GAMES, Cause, TrackRecord, seeds_of
from hoarding.grader.judge.conditions import USUAL_BITS, Bitsets, Condition, Literal, learn
from hoarding.grader.judge.decisions import POT, aspects_of
from hoarding.grader.judge.features import LASTING, property_of
from hoarding.grader.judge.history import OCCASIONS
from hoarding.grader.judge.relations import common_relation
from hoarding.grader.judge.sites import Site
from hoarding.grader.judge.trace import MESSAGE, Instance, Mismatch, Suspect

_CHANCE = 0.01


def twin_of(cause: Cause, others: Sequence[Cause], record: TrackRecord) -> Cause | None:
    """Another cause that is the same bug. One decision has two bugs only where the evidence for each is good."""
    for other in others:
        is_shared = not cause.mistake and not _is_dwarfed(other, cause) and _shares_condition(cause, other, record)
        if (
            _is_part_of(cause, other)
            or _is_other_side(cause, other)
            or _is_reversed(cause, other, record)
            or _goes_along(cause, other)
            or _follows_from_price(cause, other)
            or _follows_from_cash_check(cause, other)
            or _is_listed_as_moved(cause, other)
            or _looks_alike(cause, other)
            or _rests_on(cause, other)
            or _rests_on_cash(cause, other)
            or _is_entry_zero(cause, other)
            or _comes_at_the_same_point(cause, other)
            or _is_other_reply(cause, other)
            or _is_still_in(cause, other, record)
            or _follows_from_removal(cause, other)
            or _follows_a_wrong_guess(cause, other)
            or (is_shared and _changes_state(cause) <= _changes_state(other))
        ):
            return other
    for other in sorted(others, key=lambda other: -len(other.explains)):
        decisions = {suspect.decision for suspect in other.explains.values()}
        blamed = {one: s for one in cause.explains for s in one.suspects[::-1] if s.decision in decisions}
        if cause.decision not in decisions and _is_foreseen(cause, other):
            return other
        is_weaker = not cause.is_solid or (not cause.mistake and 4 * cause.games <= other.games)
        is_alike = len(blamed) == len(cause.explains) and (cause.decision in decisions or is_weaker)
        if other.mistake and cause.decision.unseen not in ("", other.decision.unseen):
            continue  # the mistake was tried on the engine, and leaves that state alone
        if cause.is_solid and cause.decision not in decisions:  # a second suspect alone is too little to give it up
            is_alike &= all(other.claimed.holds_for(suspect.instance) for suspect in blamed.values())
        if is_alike and not _stands_apart(cause, other) and _takes_in(other, blamed, record):
            return other
    same_topic = [one for one in others if one.decision.topic == cause.decision.topic and one.games >= cause.games]
    host = max(same_topic, key=lambda other: other.games, default=None)
    return host if host and _is_a_guess(cause, host) else None


def _is_part_of(cause: Cause, other: Cause) -> bool:
    """Whether it is a rule of a feature that is not there at all."""
    topic = cause.mistake.topic if cause.mistake else cause.decision.topic
    return bool(other.mistake and other.is_unwritten and cause.decision.kind == "rule" and topic == other.mistake.topic)


def _is_other_side(cause: Cause, other: Cause) -> bool:
    """Whether it is what one player gets in the very payments in which another gives the wrong amount."""

    def payments(one: Cause, side: str) -> set[Site]:
        rules = {rule for rule, aspect in aspects_of(one.decision) if aspect == side}
        return {suspect.instance.site for suspect in one.explains.values() if suspect.instance.site.name in rules}

    received, paid = payments(cause, "received"), payments(other, "paid")
    return 4 * len(received & paid) > 3 * len(received | paid)


def _is_reversed(cause: Cause, other: Cause, record: TrackRecord) -> bool:
    """Whether it is the yes, and the other the no, of one rule that the program never gets right."""
    rules = {suspect.instance.site.name for one in (cause, other) for suspect in one.explains.values()}
    is_one_rule = cause.is_flip and other.is_flip and len(rules) == 1 and cause.decision is not other.decision
    return is_one_rule and not record.right(cause.decision) and not record.right(other.decision)


def _goes_along(cause: Cause, other: Cause) -> bool:
    """Whether it shows only in moves whose state the other spoils, and under the same condition."""
    if cause.mistake or not cause.claimed or cause.claimed != other.claimed or _changes_state(cause):
        return False
    moves = {(one.attempt, one.step) for one in (*other.explains, *other.effects)}
    is_within = all((one.attempt, one.step) in moves for one in cause.explains)
    return is_within and _changes_state(other) and cause.decision.topic == other.decision.topic


def _is_dwarfed(cause: Cause, other: Cause) -> bool:
    return 4 * cause.seeds <= other.seeds


def _is_a_guess(cause: Cause, host: Cause) -> bool:
    """Whether it is a yes or a no that is seldom wrong, for no sure reason. Any bug in its topic may do that."""
    is_unfounded = not cause.claimed and len(cause.spared) > 3 * len(cause.explains)
    is_stray = not cause.is_solid and not host.mistake and _is_dwarfed(cause, host)
    return cause.is_flip and not cause.mistake and (is_unfounded or is_stray)


def _follows_a_wrong_guess(cause: Cause, other: Cause) -> bool:
    """Whether it shows only after edits that took the engine past the other cause, but changed an innocent rule."""
    guesses = {
        (one.attempt, one.step): one.index
        for one, (_, (site, *_), _) in other.explains.items()
        if one.edits and (site.name, site.nth) not in one.edits and not other.mistake
    }
    return all(guesses.get((one.attempt, one.step), inf) < one.index for one in cause.explains)


def _is_foreseen(cause: Cause, other: Cause) -> bool:
    """Whether a commoner cause accounts for it just as well, as a rent that is too high does for a bankruptcy."""
    is_claimed = bool(other.claimed) or not other.spared
    return is_claimed and not other.mistake and other.games > cause.games and all(map(other.suspect_in, cause.explains))


def _stands_apart(cause: Cause, other: Cause) -> bool:
    """Whether it is named, or has a plain condition of its own.

    Beside a learnt cause it needs games of its own too. Beside a larger one that has no condition it is a part of that.
    """
    has_games = len(seeds_of(cause.explains) - seeds_of(other.explains)) >= ENOUGH_GAMES or other.mistake is not None
    if cause.mistake and not other.mistake and other.games > cause.games:
        # A yes or a no has no value to tell two bugs apart by, and one game's value may fit by chance.
        is_thin = not other.decision.noun or cause.seeds == 1
        return not (is_thin and all(map(other.suspect_in, cause.explains)))
    is_told = other.is_solid or bool(other.claimed) or len(other.explains) < len(cause.explains)
    return cause.mistake is not None or (
        has_games and is_told and (_is_plain(cause) or (cause.is_solid and not cause.condition))
    )


def _is_plain(cause: Cause) -> bool:
    """Whether its condition is one that bugs usually have, and mostly foretells it."""
    is_usual = any(literal.bits < USUAL_BITS for literal in cause.claimed)
    return is_usual and all(literal.holds for literal in cause.claimed) and len(cause.spared) < cause.games


def _looks_alike(cause: Cause, other: Cause) -> bool:
    """Whether it prints the same wrong messages as a commoner and surer cause, and only where that would."""

    def looks(one: Cause) -> set[object]:
        return {(each.fact, type(each.event), each.message and each.message.kind) for each in one.explains}

    is_left_out = cause.decision.id.endswith("-missing") and misprinted(cause) == misprinted(other) != set()
    if is_left_out and _is_dwarfed(cause, other):
        return True  # a message that is always wrong is now and then too wrong to be read
    is_loose = not cause.is_solid or all(suspect.instance.site.event for suspect in cause.explains.values())
    return (
        is_loose
        and other.is_solid
        and not other.mistake
        and other.games > cause.games
        and all(one.fact == MESSAGE for one in cause.explains)
        and not looks(cause).isdisjoint(looks(other))
        and (bool(other.claimed) or cause.decision.topic == other.decision.topic)
        and all(other.claimed.holds_for(suspect.instance) for suspect in cause.explains.values())
    )


def misprinted(cause: Cause) -> set[str]:
    """The messages that it is about, if it is about no rule."""
    sites = [suspect.instance.site for suspect in cause.explains.values()]
    is_message = cause.decision.kind == "rule" and not cause.decision.is_vague and all(site.event for site in sites)
    return {site.name for site in sites} if is_message else set()


def _rests_on(cause: Cause, other: Cause) -> bool:
    """Whether its input is a number that no board shows and the other cause gets wrong, such as a debt or the pot."""
    if misprinted(other) and not cause.mistake and cause.decision.topic == other.decision.topic and cause.is_flip:
        operands = {mismatch.fact[0] for mismatch in other.explains if type(mismatch.expected) is int}
        return all(operands.intersection(suspect.instance.site.operands) for suspect in cause.explains.values())
    if (cause.decision.id, other.decision.id) == ("movement/salary", "movement/distance"):
        return other.is_solid and not other.condition
    return cause.decision.unseen == other.decision.unseen == POT and not cause.is_solid and bool(other.decision.rule)


def _rests_on_cash(cause: Cause, other: Cause) -> bool:
    """Whether it is an unsure yes or no about cash, each time after an amount that a far commoner cause gets wrong."""
    rules = {rule for rule, aspect in aspects_of(other.decision) if aspect in ("paid", "received")}

    def is_in_doubt(site: Site) -> bool:
        earlier = [Instance(one) for one in site.since_last_board() if one.name in rules]
        return "cash" in site.operands and any(map(other.claimed.holds_for, earlier))

    is_unsure = not cause.is_solid and not other.mistake and _is_dwarfed(cause, other)
    return is_unsure and all(is_in_doubt(suspect.instance.site) for suspect in cause.explains.values())


def _is_entry_zero(cause: Cause, other: Cause) -> bool:
    """Whether each list lacks one entry, in a program whose lists start at entry 1."""
    if cause.mistake or not other.relation or other.relation.id != "from-one":
        return False
    lists = [(one.attempt, one.index) for one in cause.explains if one.fact[0] == "missing"]
    return len(set(lists)) == len(cause.explains)


def _comes_at_the_same_point(cause: Cause, other: Cause) -> bool:
    """Whether it needs the same occasion in its move as a cause like it. For two stops, that is the other's topic."""
    if cause.mistake or other.mistake:
        return False
    occasions = [one for one in OCCASIONS if Literal(one.id, True) in cause.condition]
    if other.decision.kind != "rule":
        topics = [one.topic for one in occasions]
        return cause.decision.kind == other.decision.kind and other.decision.topic in topics
    are_left_out = all(one.decision.id.endswith("-missing") for one in (cause, other))
    is_alike = are_left_out or cause.decision.topic == other.decision.topic
    is_lesser = cause.decision.kind != "rule" or cause.seeds <= other.seeds
    return is_alike and is_lesser and any(Literal(one.id, True) in other.claimed for one in occasions)


def _is_other_reply(cause: Cause, other: Cause) -> bool:
    """Whether both are messages of one topic that intrude at the same point, as a list does, or that there is none."""
    is_alike = all(one.decision.id.endswith("-unexpected") and not one.mistake for one in (cause, other))
    is_there = bool(cause.claimed) and all(cause.claimed.holds_for(one.instance) for one in other.explains.values())
    return is_alike and is_there and cause.decision.topic == other.decision.topic


def _follows_from_removal(cause: Cause, other: Cause) -> bool:
    """Whether it shows only after the kind of move that wrongly takes its player off the board."""
    moves = [Literal(one.id, True) for one in OCCASIONS if Literal(one.id, True) in other.claimed]
    if other.decision.id != "display/player-absent" or not moves or cause.seeds > other.seeds:
        return False
    steps = [[site for site in one.site.backwards() if site.step >= one.step - 1] for one in cause.explains]
    return all(any(Condition(moves).holds_for(Instance(site)) for site in sites) for sites in steps)


def _is_still_in(cause: Cause, other: Cause, record: TrackRecord) -> bool:
    """Whether it is, or comes straight after, a board with a player who is out, where such players also get turns."""

    def is_after_one(mismatch: Mismatch) -> bool:
        near = (one for one in record.trace_of[mismatch.attempt].mismatches if 0 <= mismatch.index - one.index <= 1)
        return any(one.suspects[0].decision.id == "display/player-present" for one in near)

    gets_turns = other.decision.id == "movement/turn-order" and other.relation and other.relation.id == "out"
    return bool(gets_turns) and all(map(is_after_one, cause.explains))


def _is_listed_as_moved(cause: Cause, other: Cause) -> bool:
    """Whether a list or an offer gives the very same wrong amount as then changes hands."""
    is_price = cause.decision.id.endswith("/price") and cause.decision.topic == other.decision.topic
    is_price |= (cause.decision.id, other.decision.id) == ("buying/offer-rent", "rent/amount")
    predict = other.relation and other.relation.predict
    return bool(is_price and predict and all(predict(one.instance) == one.actual for one in cause.explains.values()))


def _follows_from_price(cause: Cause, other: Cause) -> bool:
    """Whether each property is wrongly on the list, or off it, just as its wrong price would have it."""
    predict = other.relation and other.relation.predict
    if not predict or other.decision.id != "upgrading/price" or cause.decision.topic != "upgrading":
        return False
    for mismatch, suspect in cause.explains.items():
        site, space = suspect.instance.site, property_of(suspect.instance)
        if not space or mismatch.fact[0] not in ("missing", "extra"):
            return False
        price, cash = (
            site.book.upgrade_price(space, site.state.level[space.number] + 1),
            site.state.cash[site.state.current],
        )
        if (cash >= price) == (cash >= cast(int, predict(suspect.instance._replace(right=price)))):
            return False
    return True


def _follows_from_cash_check(cause: Cause, other: Cause) -> bool:
    """Whether upgrades that are too dear are listed just where the wrong sum that hides others would let them pass."""
    sums = [one.feature for one in other.claimed if one.holds and one.feature.startswith("short-of-")]
    if not sums or (cause.decision.id, other.decision.id) != ("upgrading/overlisted", "upgrading/unlisted"):
        return False
    passes = Condition((Literal("too-dear", True), Literal(sums[0], False)))
    return all(passes.holds_for(suspect.instance) for suspect in cause.explains.values())


def _shares_condition(cause: Cause, other: Cause, record: TrackRecord) -> bool:
    """Whether two decisions that read the same state go wrong in the same circumstances."""
    condition = Condition(literal for literal in other.condition if literal.holds and literal.feature in LASTING)
    if set(condition).intersection(cause.condition):
        return True
    if cause.decision.kind != "rule" == other.decision.kind and cause.decision.topic == other.decision.topic:
        condition = other.condition if other.condition == cause.claimed else condition
    if other.decision.unseen and (cause.decision.unseen == other.decision.unseen or cause.decision.kind != "rule"):
        condition = other.claimed
    if not condition or not all(condition.holds_for(one.instance) for one in cause.explains.values()):
        return False
    right = record.right(cause.decision)
    within = sum(map(condition.holds_for, right))
    is_no_chance = (within / max(len(right), 1)) ** cause.seeds < _CHANCE
    return (is_no_chance and cause.decision.topic == other.decision.topic) or within <= 3 * len(cause.explains)


def _changes_state(cause: Cause) -> bool:
    """A rule that spoils the state goes before one that only reads it."""
    return any(suspect.instance.site.after for suspect in cause.explains.values())


def _takes_in(cause: Cause, blamed: dict[Mismatch, Suspect], record: TrackRecord) -> bool:
    """A few stragglers change nothing. For more, the cause claims only what holds for all, if that is still a claim."""
    newcomers = len(seeds_of(blamed) - seeds_of(cause.explains))
    if 4 * len(seeds_of(blamed)) <= cause.seeds or cause.mistake:
        return newcomers < ENOUGH_GAMES or not (cause.mistake or cause.is_solid)
    both, right = cause.explains | blamed, record.right(cause.decision)
    condition = learn(both, Bitsets(right), record.near(both, right), may_leave_out=False).condition
    spared = [one for one in right if condition.holds_for(one)]
    if _is_plain(cause) and newcomers >= ENOUGH_GAMES and len(spared) > len(both):
        return False
    cause.explains, cause.condition, cause.spared = both, condition, spared
    cause.relation = common_relation(list(both.values()))
    return True
