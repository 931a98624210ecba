"""Tells when one cause only follows from another, as a list that is wrong follows from a sale that went wrong."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from math import inf

from hoarding.grader.judge.align import book_for
from hoarding.grader.judge.cause import ENOUGH_GAMES, MOSTLY, Cause
from hoarding.grader.judge.conditions import NEW_CAUSE_BITS, USUAL_BITS, Literal, choice_bits
from hoarding.grader.judge.decisions import aspects_of
from hoarding.grader.judge.features import EVENTS, FEATURES, features_of, property_of, witness_of
from hoarding.grader.judge.history import fates_by
from hoarding.grader.judge.instances import inputs_of, instances_of
from hoarding.grader.judge.relations import chances_for
from hoarding.grader.judge.replay import SKIP
from hoarding.grader.judge.sites import comes_out_otherwise
from hoarding.grader.judge.trace import END, Instance, Mismatch
from hoarding.grader.judge.track_record import TrackRecord

_Follows = Callable[[Instance, Instance], bool]
_NEARNESS: tuple[tuple[_Follows, float], ...] = (
    (lambda earlier, later: earlier.site.step == later.site.step, 0),
    (lambda earlier, later: 0 <= later.site.step - earlier.site.step <= 1, 3),
    (lambda earlier, later: earlier.site.step <= later.site.step and _is_same_set(earlier, later), 6),
    (lambda earlier, later: earlier.site.step <= later.site.step, 9),
)
"""How an effect may follow its cause, with the bits that it takes to say so."""


def root_of(cause: Cause, others: Sequence[Cause], record: TrackRecord) -> Cause | None:
    """Another cause, if coming after it says better than this one's own condition when this one shows."""
    if cause.mistake and cause.games > 1:  # only an amount that few games show may have its name by chance
        misprints = (one for one in others if _reads_misprint(cause, one) and _shares_moves(cause, one, record))
        if misprint := next(misprints, None):
            return misprint
        is_chancy = cause.decision.noun and cause.seeds < ENOUGH_GAMES
        roots = (one for one in others if is_chancy and cause.is_dwarfed_by(one))
        return next((one for one in roots if any(bits <= 0 for bits in _bits_from_input(cause, one, record))), None)
    others = [one for one in others if cause.is_message or not all(map(_is_idle_talk, one.explains))]
    signs = _follows_a_guess, _reads_misprint, _stops_on_spoilt_cell, _stops_on_its_trigger, _needs_its_damage
    accounts = [(0.0, other) for other in others if any(sign(cause, other) for sign in signs)]
    for other in others:
        if _can_bring_about(other, cause):
            ways = (*_bits_after(cause, other, record), *_bits_from_input(cause, other, record))
            accounts += [(bits, other) for bits in ways]
    bits, root = min(accounts, key=lambda account: account[0], default=(0, None))
    return root if bits <= cause.condition.bits + choice_bits(len(cause.explains), len(cause.spared)) else None


def _is_same_set(one: Instance, other: Instance) -> bool:
    spaces = property_of(one), property_of(other)
    return spaces[0] is not None and spaces[1] is not None and spaces[0].set_id == spaces[1].set_id


def _follows_a_guess(cause: Cause, root: Cause) -> bool:
    """Whether it shows only after edits that took the engine past the root, but changed an innocent rule."""
    guesses = {
        (one.attempt, one.step): one.index
        for one, (_, (site, *_), *_) in root.explains.items()
        if one.edits and (site.name, site.nth) not in one.edits and not root.mistake
    }
    return all(guesses.get((one.attempt, one.step), inf) < one.index for one in cause.explains)


def _is_idle_talk(mismatch: Mismatch) -> bool:
    """Whether it is a stray message that tells of no deed, so that nothing can have come of it."""
    is_skipped = [*mismatch.edits] == [(SKIP, mismatch.index)]
    return is_skipped and mismatch.message is not None and mismatch.message.facts.keys() <= {"player"}


def _shares_moves(cause: Cause, root: Cause, record: TrackRecord) -> bool:
    moves = {(one.attempt, one.step) for one in record.mismatches if root.suspect_in(one)}
    return sum((one.attempt, one.step) in moves for one in cause.explains) > MOSTLY * len(cause.explains)


def _needs_its_damage(cause: Cause, root: Cause) -> bool:
    """Whether it needs a property to have had a sale, say, and shows only where that very sale went wrong."""
    pasts = {past for one in root.explains.values() for past in fates_by(one.instance.site) if not root.mistake}
    wrong = {Instance(suspect.instance.site).place for suspect in root.explains.values()}
    wrong |= {Instance(one.suspects[0].instance.site).place for one in root.effects}
    return any(
        all(
            (site := witness_of(past, one.instance)) and Instance(site).place in wrong
            for one in cause.explains.values()
        )
        for past in pasts
        if Literal(past, True) in cause.claimed or not cause.is_likely
    )


def _reads_misprint(cause: Cause, root: Cause) -> bool:
    """Whether it is a yes or a no about a number that the program prints wrongly, and so may well hold wrongly."""
    if not (root.is_misprint and cause.is_flip and cause.decision.topic == root.decision.topic):
        return False
    numbers = {mismatch.fact[0] for mismatch in root.explains if type(mismatch.expected) is int}
    return all(numbers.intersection(suspect.instance.site.operands) for suspect in cause.explains.values())


def _stops_on_spoilt_cell(cause: Cause, root: Cause) -> bool:
    """Whether it is a rarer stop, just after the root's rule has written a cell and before a board can show it.

    One house too few, where a hotel takes none, is a count of -1.
    """
    cells = [(name, aspect) for name, aspect in aspects_of(root.decision) if aspect in ("upgrades", "owner")]
    if not (cells and 2 * cause.seeds <= root.seeds and all(one.fact == END for one in cause.explains)):
        return False
    needed = {feature for feature in root.shared_features if FEATURES[feature].bits < USUAL_BITS}
    return all(
        any(
            needed <= features_of(written)
            for site in stop.site.since_last_board()
            for name, aspect in cells
            if site.name == name
            for written in instances_of(site, aspect)
        )
        for stop in cause.explains
    )


def _stops_on_its_trigger(cause: Cause, root: Cause) -> bool:
    """Whether it is a rare stop on just the rare occasion that the root needs. A wrong index may be out of range."""
    is_rare_stop = cause.games < ENOUGH_GAMES and all(one.fact == END for one in cause.explains)
    is_rare_occasion = root.is_solid and len(root.claimed) > 1 and {id for id, _ in root.claimed} <= EVENTS
    is_within = (root.claimed.holds_for(one.instance) for one in cause.explains.values())
    return is_rare_stop and is_rare_occasion and all(is_within)


def _can_bring_about(root: Cause, cause: Cause) -> bool:
    """A wrong board brings about no wrong rule, and a misprint nothing outside its own topic.

    A catalogued mistake was tried on the engine, so a wrong message of another topic is not its doing.
    """
    if cause.decision.is_vague or root.decision.is_vague:
        return cause.decision.is_vague
    return root.decision.topic == cause.decision.topic or not (root.is_misprint or (root.mistake and cause.is_message))


def _reads_spoilt_state(cause: Cause, root: Cause) -> bool:
    """Whether it is the lesser, and about state that the root spoils: the same unseen part, or that of its topic."""
    if "" != cause.decision.unseen == root.decision.unseen:
        return cause.is_dwarfed_by(root)
    is_unfounded = not cause.is_solid and (not cause.is_precise or cause.claimed != cause.condition)
    is_spoilt = root.spoils_state and cause.topic == root.topic
    is_spoilt |= cause.seeds == 1 and all(one.fact[0] == "numbers" for one in root.explains)  # by the wrong choice
    return is_unfounded and is_spoilt and cause.seeds < root.seeds


def _bits_from_input(cause: Cause, root: Cause, record: TrackRecord) -> Iterator[float]:
    """What it takes to say which instances are wrong, of those whose input the root has spoilt before any board."""
    claimed = root.claimed

    def is_fed(instance: Instance) -> bool:
        inputs = [*filter(claimed.holds_for, inputs_of(instance, root.decision))]
        if root.mistake and inputs:
            trace = record.trace_with[instance.site.book]
            book = book_for(trace.attempt, (*trace.hypothesis.mistakes, root.mistake))
            return any(comes_out_otherwise(one.site, book) for one in inputs)
        return bool(chances_for(root.relation, inputs))

    is_stray = not cause.is_solid and not cause.claimed and cause.is_dwarfed_by(root)
    is_told = root.is_precise or (claimed and not root.is_dwarfed_by(cause))
    is_known = not cause.mistake if root.mistake else is_told or is_stray
    fed = sum(is_fed(suspect.instance) for suspect in cause.explains.values()) if is_known else 0
    if fed > MOSTLY * len(cause.explains):
        is_firm = cause.is_solid and cause.seeds >= ENOUGH_GAMES
        if not is_firm and cause.seeds < root.seeds:
            yield 0
        yield choice_bits(fed, sum(map(is_fed, record.right(cause.decision)))) - NEW_CAUSE_BITS


def _bits_after(cause: Cause, root: Cause, record: TrackRecord) -> Iterator[float]:
    """For each way in which the cause follows the root: what it takes to say which instances are wrong."""
    earlier: dict[object, list[tuple[int, Instance]]] = defaultdict(list)
    for mismatch in (*root.explains, *root.effects):
        instance = root.explains.get(mismatch, mismatch.suspects[0]).instance
        earlier[instance.site.book].append((record.order[mismatch], instance))

    def is_after(instance: Instance, follows: _Follows, place: float = inf) -> bool:
        return any(at < place and follows(one, instance) for at, one in earlier.get(instance.site.book, ()))

    is_elsewhere = cause.decision.topic != root.decision.topic
    is_stop_elsewhere = cause.decision.kind != "rule" and is_elsewhere
    # Within one step, the order says little of a board, or beside a root that shows far more often.
    is_common = len(root.explains) > 3 * len(cause.explains) and not root.mistake
    is_order_free = is_common or cause.decision.is_vague > root.decision.is_vague
    is_apart = is_elsewhere and cause.seeds >= ENOUGH_GAMES
    # What leaves the game as it should be has no way to reach a later move of another topic.
    is_sure = cause.is_solid and (is_apart or root.mistake is not None)
    is_sure |= is_apart and cause.spoils_state
    is_sure |= root.is_solid and root.is_flip and cause.decision.kind == "rule" and not cause.decision.is_vague
    is_passing = is_sure and is_elsewhere and not root.spoils_state and not cause.decision.unseen
    for follows, bits in _NEARNESS[: 1 if is_passing else -1 if is_stop_elsewhere else None]:
        places = {} if not bits and is_order_free else record.order
        after = sum(is_after(one.instance, follows, places.get(each, inf)) for each, one in cause.explains.items())
        if after > MOSTLY * len(cause.explains):
            right = record.right(cause.decision)
            near = sum(is_after(instance, follows) for instance in right)
            # A decision that is never right without the root is no evidence that it needs the root to go wrong.
            is_confounded = near == len(right) and (cause.is_solid or is_apart)
            is_confounded &= len(root.explains) > len(cause.explains)
            # The root's amounts were tried on the engine, and did not bring this about.
            is_confounded |= is_apart and cause.is_solid and root.is_solid and bool(root.predict)
            if cause.decision.kind != "rule" and not bits and near <= after:
                yield 0  # a stop that comes only once its move has gone wrong
            if not bits and _reads_spoilt_state(cause, root):
                yield 0
            if near <= after or cause.seeds < ENOUGH_GAMES or not bits:
                yield bits + choice_bits(after, near) + NEW_CAUSE_BITS * is_confounded
