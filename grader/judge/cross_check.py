"""Looks across all games at what is still unexplained, to tell causes from their effects.

Where rent is always too high, a player with exactly the right rent goes bankrupt. That game alone fits a mistake about
bankruptcy. The other games show that the rent, which comes first, is never right.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.grader.judge.blame import passes_go, suspects, topic_of
from hoarding.grader.judge.titles import subject_of
from hoarding.grader.judge.trace import Mismatch, Trace

Situation = tuple[object, ...]
Seen = tuple[Mismatch, Trace]
BlamedMismatch = tuple[Mismatch, Trace, tuple[str, ...]]


def situation_of(event: e.Event) -> Situation:
    """The kind of an event, finely enough to tell which rules it needs."""
    detail: object = None
    if isinstance(event, e.RentDue):
        detail = min(event.level, 2), event.level == 0 and event.whole_set
    elif isinstance(event, e.BoardShown):
        detail = any(event.state.level)
    elif isinstance(event, e.Winners):
        detail = any(worth.upgrades for worth in event.worths)
    return type(event), detail


def _finer(event: e.Event) -> Situation:
    return (e.Moved, bool(event.laps)) if isinstance(event, e.Moved) else situation_of(event)


def _suspected(mismatch: Mismatch, topics: Sequence[str]) -> set[Situation]:
    events = filter(None, (*mismatch.causes, mismatch.event))
    return {_finer(event) for event in events if event.topic in topics or topic_of(event) in topics}


class CrossCheck:
    """A cross-check sets the games against each other: rent that is never right explains a wrong bankruptcy too.

    `traces` follow the runs that differ, under the best hypothesis. `clean` has the events of all the other runs.
    """

    def __init__(self, traces: Sequence[Trace], clean: Sequence[e.Event], masks: frozenset[str]) -> None:
        self._masks = masks
        self._left = [
            (mismatch, trace, suspects(mismatch, trace, masks))
            for trace in traces
            for mismatch in trace.mismatches
            if mismatch.kind == "rule"
        ]
        wrong = Counter(situation for one, _, topics in self._left for situation in _suspected(one, topics))
        right = Counter(map(_finer, chain(clean, *(trace.confirmed for trace in traces))))
        self._broken = {situation for situation, times in wrong.items() if times > right[situation]}
        self._subjects: dict[str, set[str]] = defaultdict(set)
        self._symptoms: set[tuple[str, str]] = set()
        for mismatch, _, topics in self._left:
            if len(topics) == 1:
                self._symptoms.add((topics[0], mismatch.symptom))
                self._subjects[topics[0]].add(subject_of(mismatch, topics[0]))

    def suspects(self) -> list[BlamedMismatch]:
        """What is unexplained, with the suspects of each mismatch as the other games leave them."""
        is_salary_broken = (e.Moved, True) in self._broken and (e.Moved, False) not in self._broken
        found = []
        for mismatch, trace, topics in self._left:
            kept = [topic for topic in topics if topic == topics[0] or not self._is_cleared(topic, mismatch)]
            kept += ["movement"] if is_salary_broken and passes_go(mismatch) else []
            found.append((mismatch, trace, tuple(dict.fromkeys(kept))))
        return found

    def _is_cleared(self, topic: str, mismatch: Mismatch) -> bool:
        """Whether what is known to be wrong in this topic could not bring this about."""
        subject, known = subject_of(mismatch, topic), self._subjects[topic]
        if topic == "movement":
            return known == {"cash"} and subject == "turn"
        if topic == "ending":
            return known == {"winners"} and subject != "winners"
        is_base_rent_broken = any((e.RentDue, (0, whole_set)) in self._broken for whole_set in (False, True))
        return topic == "rent" and isinstance(mismatch.event, q.AskBuy) and not is_base_rent_broken

    def _is_an_effect(self, mismatch: Mismatch, trace: Trace) -> bool:
        topics = suspects(mismatch, trace, self._masks)
        is_seen_without = any((other, mismatch.symptom) in self._symptoms for other in topics[1:])
        if is_seen_without or self._broken & _suspected(mismatch, topics):
            return True
        return any(
            other.attempt is trace.attempt and earlier.index < mismatch.index and its_topics[0] in topics[1:]
            for earlier, other, its_topics in self._left
        )

    def fits_by_chance(self, topic: str, explained: Sequence[Seen]) -> bool:
        """Whether all that a mistake explains may as well come from what it leaves unexplained."""
        if all(self._is_an_effect(*seen) for seen in explained):
            return True
        symptoms = {mismatch.symptom for mismatch, _ in explained}
        alike = [
            (one, trace)
            for one, trace, topics in self._left
            if one.symptom in symptoms and topics[0] == topic and not self._broken & _suspected(one, topics)
        ]
        return _games(alike) >= _games(explained)


def _games(seen: Sequence[Seen]) -> int:
    return len({trace.attempt.case for _, trace in seen})
