"""Folds causes that are not bugs of their own: twins of another, parts of it, and its after-effects."""

from collections.abc import Sequence

from hoarding.grader.judge.after_effects import root_of
from hoarding.grader.judge.cause import Cause, TrackRecord
from hoarding.grader.judge.joining import whole_of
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
                keeper = {one: host if own is cause else own for one, own in keeper.items()}
    return [cause for cause in causes if keeper[cause] is cause]


def fold_margins(causes: Sequence[Cause], hosts: Sequence[Cause]) -> list[Cause]:
    """Folds each named yes or no that only a refuted condition kept apart. Exactly the debt is one case of a margin."""
    kept = list(causes)
    for host in hosts:
        lesser = [one for one in kept if one.decision is host.decision and one.games < host.games]
        for part in (one for one in lesser if one.mistake and one.is_flip):
            host.absorb(part)
            kept.remove(part)
    return kept
