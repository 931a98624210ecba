"""What some games show of a program: its mismatches, and the instances that it was seen to get right."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property

from hoarding.engine.events import Event, NoAuction, PaidRent, topic_of
from hoarding.engine.questions import AskForcedSale
from hoarding.grader.judge.decisions import STOPS, TURN_CHANGE, Decision, aspects_of
from hoarding.grader.judge.features import objections_to
from hoarding.grader.judge.instances import instances_of
from hoarding.grader.judge.parse.messages import kinds_in
from hoarding.grader.judge.runs import Case
from hoarding.grader.judge.sites import Site
from hoarding.grader.judge.trace import Instance, Mismatch, Suspect, Trace

_OF_UPGRADES, _OF_CASH = {"build", "demolish"}, {"upgrade_charge", "refund"}
"""The rules whose results only a board shows."""


def seeds_of(mismatches: Iterable[Mismatch]) -> set[Case]:
    return {mismatch.attempt.case.origin for mismatch in mismatches}


def unheeded_in(wrong: Iterable[Suspect]) -> frozenset[str]:
    return frozenset(objection for suspect in wrong for objection in objections_to(suspect.instance))


def has_no_zero(wrong: Iterable[Suspect]) -> bool:
    """Whether all are amounts, and none should have been 0."""
    return all(one.decision.noun and type(one.instance.right) is int and one.instance.right for one in wrong)


def _seen_sites(trace: Trace) -> Iterator[Site]:
    """Those at which the program showed that it agrees, latest first.

    A rent that bankrupts a player at once is never printed. What a player builds or sells shows only if a board comes
    before they go out or the game is lost, though a creditor's cash shows theirs.
    """
    unshown = _OF_UPGRADES | _OF_CASH
    for step in reversed(trace.sound_steps):
        is_rent_told = any(isinstance(one.value, PaidRent | AskForcedSale) for one in step.sites)
        for site in reversed(step.sites):
            if site.is_shown_board:
                unshown = set()
            elif site.name == "remove_player":
                unshown = _OF_UPGRADES | _OF_CASH
            elif site.name == "hand_over_cash":
                unshown = _OF_UPGRADES
            is_unsaid = site.is_omitted or site.name in unshown or (site.name == "rent" and not is_rent_told)
            if not is_unsaid and not (site.is_edited and isinstance(site.value, int)):
                yield site


class TrackRecord:
    """A track record is all that some games show of a program: its mismatches, and the instances that it got right."""

    def __init__(self, traces: Sequence[Trace]) -> None:
        self.traces = sorted(traces, key=lambda trace: (not trace.mismatches, len(trace.attempt.plan.words)))
        self.trace_of = {trace.attempt: trace for trace in traces}
        self.trace_with = {trace.book: trace for trace in traces}
        self.effects = {effect: root for trace in traces for effect, root in trace.effects.items()}
        self.mismatches = [mismatch for trace in self.traces for mismatch in trace.mismatches]
        self.order = {mismatch: place for place, mismatch in enumerate(self.mismatches)}
        self._suspected = {one.instance.place for each in self.mismatches for one in each.suspects}
        self._faulty_rules = {
            (site.book, site.step, decision): site.name
            for each in self.mismatches
            for decision, (site, *_), *_ in each.suspects[:1]
        }
        # An edit gives the rest of its move the program's own amount, so a message that repeats it is no foil.
        self._followed = {
            (site.book, site.step, decision)
            for each in self.mismatches
            for decision, (site, *_), *_ in each.suspects
            if site.event and decision.noun and each.edits
        }
        self._right: dict[Decision, list[Instance]] = {}

    @cached_property
    def printed(self) -> set[type[Event]]:
        """The kinds of message that the program surely printed."""
        return kinds_in(message for trace in self.traces for message in trace.attempt.messages)

    @cached_property
    def _sites(self) -> dict[str, list[Site]]:
        """By name, and events by their topic and a slash too."""
        sites: dict[str, list[Site]] = {}
        for trace in self.traces:
            for site in [*_seen_sites(trace)][::-1]:
                sites.setdefault(site.name, []).append(site)
        for same in list(sites.values()):
            for site in same if same[0].event and not isinstance(same[0].event, NoAuction) else ():
                sites.setdefault(f"{topic_of(site.value)}/", []).append(site)
        return sites

    def right(self, decision: Decision) -> list[Instance]:
        """Where two rules make one decision, a move that gets it wrong by one is no foil by the other."""
        if decision not in self._right:
            self._right[decision] = [
                instance
                for name, aspect in aspects_of(decision)
                for site in self._sites.get(name + "/" * (aspect in STOPS and name != TURN_CHANGE), ())
                for instance in ([Instance(site)] if aspect in STOPS else instances_of(site, aspect))
                if instance.place not in self._suspected
                and (site.book, site.step, decision) not in self._followed
                and self._faulty_rules.get((site.book, site.step, decision), site.name) == site.name
            ]
        return self._right[decision]

    def foils(self, decision: Decision, wrong: Collection[Suspect]) -> list[Instance]:
        """The right instances at which it could have gone wrong in the same way.

        So not an entry that is kept off a list for a reason which the program always heeds, and not an amount of $0
        if it gets only others wrong: most formulas give that.
        """
        unheeded, skips_zero = unheeded_in(wrong), has_no_zero(wrong)
        foils = (one for one in self.right(decision) if unheeded.issuperset(objections_to(one)))
        return [one for one in foils if not (skips_zero and one.right == 0)]

    def near(self, mismatches: Iterable[Mismatch], right: Iterable[Instance]) -> list[Instance]:
        """The right instances in the same games as the mismatches, and in the probes of those."""
        seeds = seeds_of(mismatches)
        books = {trace.book for trace in self.traces if trace.attempt.case.origin in seeds}
        return [instance for instance in right if instance.site.book in books]
