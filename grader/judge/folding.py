"""Folds causes that are not bugs of their own: twins of another, and its after-effects."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from math import inf

from hoarding.grader.judge.cause import ENOUGH_GAMES, Cause, TrackRecord
from hoarding.grader.judge.conditions import NEW_CAUSE_BITS, choice_bits
from hoarding.grader.judge.features import property_of
from hoarding.grader.judge.trace import MESSAGE, Instance
from hoarding.grader.judge.twins import misprinted, twin_of

_Follows = Callable[[Instance, Instance], bool]
_NEARNESS: tuple[tuple[_Follows, float], ...] = (
    (lambda earlier, later: earlier.site.step == later.site.step, 0),
    (lambda earlier, later: 0 <= later.site.step - earlier.site.step <= 1, 3),
    (lambda earlier, later: earlier.site.step <= later.site.step and _is_same_set(earlier, later), 6),
    (lambda earlier, later: earlier.site.step <= later.site.step, 9),
)
"""How an effect may follow its cause, with the bits that it takes to say so."""
_MOSTLY = 0.85


def fold(causes: Sequence[Cause], record: TrackRecord) -> list[Cause]:
    """Twins go first, as an effect may follow either half of a cause that was split."""
    kept = list(causes)
    for host_of in (twin_of, _root_of):
        for cause in sorted(kept, key=lambda cause: (cause.is_solid, len(cause.explains), -causes.index(cause))):
            if host := host_of(cause, [other for other in kept if other is not cause], record):
                host.effects += [*(one for one in cause.explains if one not in host.explains), *cause.effects]
                kept.remove(cause)
    return kept


def _is_same_set(one: Instance, other: Instance) -> bool:
    spaces = property_of(one), property_of(other)
    return spaces[0] is not None and spaces[1] is not None and spaces[0].set_id == spaces[1].set_id


def _root_of(cause: Cause, others: Sequence[Cause], record: TrackRecord) -> Cause | None:
    """Another cause, if coming after it says better than this one's own condition when this one shows."""
    if cause.mistake and cause.games > 1:
        return None
    others = [other for other in others if _can_bring_about(other, cause)]
    accounts = [(bits, other) for other in others for bits in _bits_after(cause, other, record)]
    bits, root = min(accounts, key=lambda account: account[0], default=(0, None))
    return root if bits <= _bits(cause) else None


def _can_bring_about(root: Cause, cause: Cause) -> bool:
    """A wrong board brings about no wrong rule, and a misprint nothing outside its own topic."""
    if cause.decision.is_vague:
        return True
    is_misprint = bool(misprinted(root)) and all(one.fact != MESSAGE for one in root.explains)
    return not root.decision.is_vague and (not is_misprint or root.decision.topic == cause.decision.topic)


def _bits_after(cause: Cause, root: Cause, record: TrackRecord) -> Iterator[float]:
    """For each way in which the cause follows the root: what it takes to say which instances are wrong."""
    earlier: dict[object, list[tuple[int, Instance]]] = defaultdict(list)
    for mismatch in (*root.explains, *root.effects):
        instance = root.explains.get(mismatch, mismatch.suspects[0]).instance
        earlier[instance.site.book].append((record.order[mismatch], instance))

    def is_after(instance: Instance, follows: _Follows, place: float = inf) -> bool:
        return any(at < place and follows(one, instance) for at, one in earlier.get(instance.site.book, ()))

    is_stop_elsewhere = cause.decision.kind != "rule" and cause.decision.topic != root.decision.topic
    for follows, bits in _NEARNESS[: -1 if is_stop_elsewhere else None]:
        # Within one step, the order says little beside a root that shows far more often.
        places = {} if not bits and len(root.explains) > 3 * len(cause.explains) else record.order
        after = sum(is_after(one.instance, follows, places.get(each, inf)) for each, one in cause.explains.items())
        if after > _MOSTLY * len(cause.explains):
            right = record.right(cause.decision)
            near = sum(is_after(instance, follows) for instance in right)
            # A decision that is never right without the root is no evidence that it needs the root to go wrong.
            is_apart = cause.decision.topic != root.decision.topic and cause.seeds >= ENOUGH_GAMES
            is_confounded = near == len(right) and (cause.is_solid or is_apart)
            is_confounded &= len(root.explains) > len(cause.explains)
            if cause.decision.kind != "rule" and not bits and near <= after:
                yield 0  # a stop that comes only once its move has gone wrong
            if near <= after or cause.seeds < ENOUGH_GAMES or not bits:
                yield bits + choice_bits(after, near) + NEW_CAUSE_BITS * is_confounded


def _bits(cause: Cause) -> float:
    return cause.condition.bits + choice_bits(len(cause.explains), len(cause.spared))
