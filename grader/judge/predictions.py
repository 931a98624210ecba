"""Tries a learnt cause on the engine, as a catalogued mistake is tried, to see which other mismatches it accounts for.

A refund that is always $7 too high also ends a forced sale early, though no refund is shown there.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from hoarding.engine.state import State
from hoarding.grader.judge.align import book_for
from hoarding.grader.judge.cause import Cause
from hoarding.grader.judge.decisions import aspects_of
from hoarding.grader.judge.instances import instances_of, writes
from hoarding.grader.judge.replay import Replay
from hoarding.grader.judge.sites import Site, outcome_of
from hoarding.grader.judge.trace import END, Edits, Instance, Mismatch, Trace, TracedStep
from hoarding.grader.judge.track_record import TrackRecord

_MOST_USES = 12


def predicted_by(cause: Cause, mismatches: Iterable[Mismatch], record: TrackRecord) -> list[Mismatch]:
    """Those that are no mismatches once the engine has the amounts that the cause predicts, or that follow a debt."""
    if not cause.is_solid:
        return []

    def is_predicted(one: Mismatch, trace: Trace) -> bool:
        has_formula = cause.predict and one.fact != END
        return bool(has_formula and (_gives_its_sum(cause, one) or _is_mended(cause, one, trace)))

    pairs = ((one, record.trace_of[one.attempt]) for one in mismatches)
    return [one for one, trace in pairs if is_predicted(one, trace) or follows_its_debt(cause, one, trace)]


def follows_its_debt(cause: Cause, mismatch: Mismatch, trace: Trace) -> bool:
    """Whether the cause has just charged a player more than they have. The rules don't say what happens then.

    Many programs remove such a player at once, so that no board shows the charge.
    """
    charges = {name for name, aspect in aspects_of(cause.decision) if aspect == "paid"}
    for site in (one for one in mismatch.site.in_its_step() if one.name in charges) if charges else ():
        if cause.mistake and site.after and min(site.after.cash) >= 0 > min(_outcome(cause, site, trace)[1].cash):
            return True  # perhaps another player's
        for (_, name), (aspect, instance) in writes(site).items():
            if aspect == "paid" and cause.condition.holds_for(instance):
                player = site.state.names.index(name)
                if instance.right <= site.state.cash[player] < _charge(cause, instance, player, trace):
                    return True
    return False


def _charge(cause: Cause, instance: Instance, player: int, trace: Trace) -> int:
    """What the program takes from the player there, or 0 if that is not known."""
    if cause.mistake:
        value, state = _outcome(cause, instance.site, trace)
        return value or instance.site.state.cash[player] - state.cash[player]
    amount = cause.predict and cause.predict(instance)
    return amount if isinstance(amount, int) else 0


def _outcome(named: Cause, site: Site, trace: Trace) -> tuple[Any, State]:
    assert named.mistake
    return outcome_of(site, book_for(trace.attempt, (*trace.hypothesis.mistakes, named.mistake)))


def _gives_its_sum(cause: Cause, mismatch: Mismatch) -> bool:
    """Where no board comes between the moves of a turn, the cash shows uses within the condition and without it."""

    def amount_of(use: Instance) -> object:
        return cause.predict(use) if cause.predict and cause.condition.holds_for(use) else use.right

    sums = (one for one in mismatch.suspects if one.decision is cause.decision and one.summed)
    return any(one.actual is not None and one.is_given_by(amount_of) for one in sums)


def _is_mended(cause: Cause, mismatch: Mismatch, trace: Trace) -> bool:
    step = trace.steps[mismatch.step]
    earlier = [one for one in step.mismatches if one.index < mismatch.index]
    others = {key: value for one in earlier for key, value in one.edits.items() if value is not None}  # of rules
    edits: Edits = {}
    for _ in range(_MOST_USES):  # each edit may bring the step to one more use of the rule
        if not (more := {key: value for key, value in _amounts(cause, step) if key not in edits}):
            break
        edits |= more
        step = Replay(trace, step.start, others | edits).step
    return bool(edits) and step.reach > mismatch.index and all(one.key != mismatch.key for one in step.mismatches)


def _amounts(cause: Cause, step: TracedStep) -> Iterator[tuple[tuple[str, int], object]]:
    assert cause.predict
    aspects = dict(aspects_of(cause.decision))
    for site in step.sites:
        if site.name in aspects and type(site.value) is int:
            for instance in filter(cause.condition.holds_for, instances_of(site, aspects[site.name])):
                if (amount := cause.predict(instance)) not in (None, site.value):
                    yield (site.name, site.nth), amount
