"""Folds causes that are not bugs of their own: twins of another, parts of it, and its after-effects."""

from collections.abc import Sequence

from hoarding.grader.judge.after_effects import root_of
from hoarding.grader.judge.cause import ENOUGH_GAMES, Cause
from hoarding.grader.judge.conditions import Condition
from hoarding.grader.judge.features import EVENTS
from hoarding.grader.judge.joining import whole_of
from hoarding.grader.judge.relations import chances_for
from hoarding.grader.judge.track_record import TrackRecord
from hoarding.grader.judge.twins import twin_of


def fold(causes: Sequence[Cause], record: TrackRecord) -> list[Cause]:
    """After-effects go last, as one may follow any of the causes that a bug was split into."""
    keeper = {cause: cause for cause in causes}
    for host_of in (twin_of, whole_of, root_of):
        kept = [cause for cause in causes if keeper[cause] is cause]
        hosts = causes if host_of is root_of else kept
        for cause in sorted(kept, key=lambda cause: (cause.is_solid, len(cause.explains), -causes.index(cause))):
            others = [one for one in hosts if keeper[one] is not cause and (keeper[one] is one or one not in kept)]
            if found := host_of(cause, others, record):
                host = keeper[found]
                host.absorb(cause)
                if host_of is twin_of:
                    _share_condition(host, cause)
                keeper = {one: host if own is cause else own for one, own in keeper.items()}
    kept = [cause for cause in causes if keeper[cause] is cause]
    _excuse(kept)
    return kept


def _share_condition(host: Cause, twin: Cause) -> None:
    """What many scenarios show of a twin is likelier than what the host's few happen to share."""
    if host.mistake or not host.seeds < ENOUGH_GAMES <= twin.seeds:
        return
    features = EVENTS & host.shared_features
    shared = Condition(one for one in twin.claimed if one.holds and one.feature in features)
    if shared and not set(shared) & set(host.condition):
        host.rest_on(shared, host.foils)
        host.is_confirmed = True


def _excuse(causes: Sequence[Cause]) -> None:
    """A formula is not belied where it would give the right value, and a second bug in its rule gives a wrong one."""
    explained = {suspect.instance.place for cause in causes for suspect in cause.explains.values()}
    for cause in causes:
        foils = [one for one in cause.foils if one.place not in explained or chances_for(cause.relation, [one])]
        cause.rest_on(cause.condition, foils)


def fold_parts(causes: Sequence[Cause], hosts: Sequence[Cause], record: TrackRecord) -> list[Cause]:
    """Folds and returns what only a host's refuted condition kept apart, as "with exactly the debt" from a margin."""
    folded = []
    for part in (cause for cause in causes if cause not in hosts):
        larger = [one for one in hosts if one.games > part.games]
        wider = (one for one in larger if one.decision is part.decision and part.mistake and part.is_flip)
        if host := next(wider, None) or whole_of(part, larger, record):
            host.absorb(part)
            folded.append(part)
    return folded


def fold_refuted(refuted: Sequence[Cause], causes: Sequence[Cause]) -> list[Cause]:
    """Folds and returns those that only their own refuted condition kept from a far larger cause of their decision."""
    folded = []
    for part in (one for one in refuted if not one.claimed_relation):
        hosts = (one for one in causes if one.decision is part.decision and not one.mistake and part.is_dwarfed_by(one))
        if host := next((one for one in hosts if one not in folded), None):
            host.absorb(part)
            folded.append(part)
    return folded
