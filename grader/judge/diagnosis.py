"""Finds the catalogued mistakes with which the engine does what a program did.

A mistake is believed only if it explains some deviation, and no run contradicts it: wherever it changes what the
engine expects, the program must agree. So a mistake that merely coincides in one game is never named.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.dialects import Mistake
from hoarding.engine.mistakes import CATALOGUE
from hoarding.grader.judge.align import follow, try_on
from hoarding.grader.judge.blame import depends_on_unseen_state, landed_elsewhere, suspects
from hoarding.grader.judge.cross_check import Doubts
from hoarding.grader.judge.cursor import EXTRA_BOARD
from hoarding.grader.judge.resync import MASKS
from hoarding.grader.judge.runs import Attempt
from hoarding.grader.judge.trace import Deviation, Theory, Trace

_TRIES_PER_SYMPTOM = 3
_MOST_AT_ONCE = 3
"""Mistakes that meet in the same step can only be believed together."""
_GAIN_BY_LUCK = 1
_GAIN_FOR_EACH_AGAINST = 2
"""Another mistake can make a few games speak against a column that is only shown wrongly."""


class _Verdict(NamedTuple):
    explained: float
    against: tuple[Trace, Deviation] | None


class Diagnosis:
    """Keeps its `theory`, and the traces under each theory that it has tried, as runs are added."""

    def __init__(self, theory: Theory) -> None:
        self.theory = theory
        self.given = theory.mistakes
        self.attempts: list[Attempt] = []
        self._traces: dict[Theory, dict[Attempt, Trace]] = {}
        self._tries: dict[tuple[str, tuple[str, ...]], list[tuple[Attempt, int]]] = {}

    def trace(self, attempt: Attempt, theory: Theory | None = None) -> Trace:
        traces = self._traces.setdefault(theory or self.theory, {})
        if attempt not in traces:
            traces[attempt] = follow(attempt, theory or self.theory)
        return traces[attempt]

    def add(self, attempts: Iterable[Attempt]) -> None:
        # Those that went wrong come first, and short before long: a false theory falls soonest there.
        self.attempts = sorted([*self.attempts, *attempts], key=lambda run: (run.is_clean, len(run.plan.words)))
        # A run's later deviations may only follow from its first, or from a board that was wrongly believed.
        while better := self._explain_one(later=False) or self._mask_one() or self._explain_one(later=True):
            self._believe(better)

    def has_deviations(self) -> bool:
        return any(self.trace(attempt).deviations for attempt in self.attempts if not attempt.is_clean)

    def conclude(self) -> None:
        """Drops each mistake that later runs have contradicted, that another makes needless, or that fits by chance."""
        for mistake in self.theory.mistakes[len(self.given) :]:
            is_in_doubt = len(self.theory.mistakes) > len(self.given) + 1 or self.theory.masks or self.has_deviations()
            if is_in_doubt and not self._weigh(self.theory.minus(mistake), self.theory).explained:
                self._believe(self.theory.minus(mistake))
        if self.theory.mistakes != self.given and self.has_deviations():
            doubts = self.doubts()
            for mistake in [m for m in self.theory.mistakes[len(self.given) :] if self._is_chance(m, doubts)]:
                self._believe(self.theory.minus(mistake))

    def doubts(self) -> Doubts:
        clean = [event for run in self.attempts if run.is_clean for event, _ in run.case.played.happenings]
        return Doubts([self.trace(run) for run in self.attempts if not run.is_clean], clean, self.theory.masks)

    def _is_chance(self, mistake: Mistake, doubts: Doubts) -> bool:
        without = [self.trace(attempt, self.theory.minus(mistake)) for attempt in self.attempts if not attempt.is_clean]
        explained = [
            (deviation, trace)
            for trace in without
            for deviation in trace.deviations
            if _is_explained(deviation, self.trace(trace.attempt))
        ]
        return doubts.fits_by_chance(mistake.topic, explained)

    def _mask_one(self) -> Theory | None:
        """A theory in which one more column of the board is merely shown wrongly."""
        for mask in MASKS:
            masked = self.theory._replace(masks=self.theory.masks | {mask})
            if mask not in self.theory.masks and self._is_only_shown_wrongly(mask, masked):
                return masked
        return None

    def _believe(self, theory: Theory) -> None:
        self._traces = {known: self._traces[known] for known in (self.theory, theory) if known in self._traces}
        self.theory = theory
        self._tries.clear()

    def _unexplained(self) -> Iterator[tuple[Trace, Deviation]]:
        for attempt in self.attempts:
            if not attempt.is_clean:
                trace = self.trace(attempt)
                yield from ((trace, deviation) for deviation in trace.deviations if deviation.kind == "rule")

    def _explain_one(self, *, later: bool) -> Theory | None:
        """A theory that explains more, starting from the first deviations of the runs, or from their later ones.

        What explains most goes first: a lesser mistake that fits by chance would then stand in the true one's way.
        """
        best: tuple[float, Theory] | None = None
        for trace, deviation in self._unexplained():
            if (deviation is not trace.deviations[0]) != later:
                continue
            if best and _is_explained(deviation, self.trace(trace.attempt, best[1])):
                continue
            tries = self._tries.setdefault((deviation.symptom, suspects(deviation, trace, self.theory.masks)[:1]), [])
            if len(tries) < _TRIES_PER_SYMPTOM and all(attempt is not trace.attempt for attempt, _ in tries):
                tries.append((trace.attempt, deviation.index))
                found = self._best(self.theory, trace, deviation, _MOST_AT_ONCE)
                if found and (best is None or found[0] > best[0]):
                    best = found
        return best[1] if best else None

    def _best(self, theory: Theory, trace: Trace, deviation: Deviation, room: int) -> tuple[float, Theory] | None:
        """The theory that explains most, of those that add up to `room` mistakes and explain this deviation."""
        topics = suspects(deviation, trace, theory.masks)
        fresh = [mistake for mistake in CATALOGUE.values() if mistake not in theory.mistakes]
        near = [theory.plus(mistake) for mistake in fresh if mistake.topic in topics]
        far = [theory.plus(mistake) for mistake in fresh if mistake.topic not in topics]
        doubted: list[tuple[Theory, _Verdict]] = []
        for theories in (near, far) if room == _MOST_AT_ONCE else (near,):
            verdicts = [
                (other, self._weigh(self.theory, other)) for other in theories if _passes(trace, deviation, other)
            ]
            sound = [
                (verdict.explained, other) for other, verdict in verdicts if verdict.explained and not verdict.against
            ]
            if sound:
                return max(sound, key=lambda pair: pair[0])
            doubted += verdicts
        joint = [
            self._best(other, *verdict.against, room - 1)
            for other, verdict in doubted[:3]
            if room > 1 and verdict.against
        ]
        return max(filter(None, joint), key=lambda pair: (pair[0], -len(pair[1].mistakes)), default=None)

    def _weigh(self, old: Theory, new: Theory) -> _Verdict:
        """How many deviations the new theory explains, or where it is contradicted."""
        explained = left = 0
        for attempt in self.attempts:
            after = self.trace(attempt, new)
            if attempt.is_clean and not after.deviations and not after.slips:
                continue
            before = self.trace(attempt, old)
            if against := next((deviation for deviation in after.deviations if _contradicts(deviation, before)), None):
                return _Verdict(0, (after, against))
            if _extra_boards(after) > _extra_boards(before) and not before.deviations:
                return _Verdict(0, None)
            explained += sum(_is_explained(deviation, after) for deviation in before.deviations)
            left += len(after.deviations)
        # Of two that explain as much, the one that leaves less to explain is better.
        return _Verdict(explained and explained + 1 / (2 + left), None)

    def _is_only_shown_wrongly(self, mask: str, masked: Theory) -> bool:
        """Whether the rest of each game goes better if this column of the board is not believed."""
        if not any(kind == mask for _, deviation in self._unexplained() for kind, _ in deviation.expected):
            return False
        gain = against = 0
        for attempt in self.attempts:
            if not attempt.is_clean:
                before, after = self.trace(attempt), self.trace(attempt, masked)
                is_borne_out = any(_bears_out(mask, deviation, after) for deviation in after.deviations)
                still_wrong = _beyond(mask, after)
                against += is_borne_out or bool(still_wrong & before.agreed)
                # A board that comes right again by itself counts as much as a message that was right all along.
                gain += sum(deviation.index in after.agreed for deviation in before.deviations)
                gain -= len(still_wrong - _beyond(mask, before))
        return gain > _GAIN_BY_LUCK + _GAIN_FOR_EACH_AGAINST * against


def _extra_boards(trace: Trace) -> int:
    return sum(slip.key == EXTRA_BOARD for slip in trace.slips)


def _bears_out(mask: str, deviation: Deviation, trace: Trace) -> bool:
    """Whether a message is wrong in the way that the board is, so that the fault is not the board's alone."""
    if isinstance(deviation.event, e.BoardShown) or not deviation.saying:
        return False
    if mask == "position":
        return "space" in deviation.saying.facts and landed_elsewhere(deviation, trace)
    return (mask, None) in deviation.expected


def _beyond(mask: str, trace: Trace) -> set[int]:
    """The deviations that are more than that column of a board."""
    return {
        deviation.index
        for deviation in trace.deviations
        if not (isinstance(deviation.event, e.BoardShown) and {kind for kind, _ in deviation.expected} == {mask})
    }


def _passes(trace: Trace, deviation: Deviation, theory: Theory) -> bool:
    """Whether the theory explains this deviation, or some of its wrong facts, and makes nothing before it wrong."""
    from_start = isinstance(deviation.event, q.AskMove) or depends_on_unseen_state(deviation)
    after = try_on(trace, deviation, theory, from_start=from_start)
    earlier = [other for other in after.deviations if other.index < deviation.index]
    return _is_explained(deviation, after) and not any(_contradicts(other, trace) for other in earlier)


def deviation_at(index: int, deviations: Sequence[Deviation]) -> Deviation | None:
    return next((deviation for deviation in deviations if deviation.index == index), None)


def _is_explained(deviation: Deviation, after: Trace) -> bool:
    other = deviation_at(deviation.index, after.deviations)
    if other is None:
        return deviation.index in after.agreed
    return bool(other.expected) and (not deviation.expected or other.expected.keys() < deviation.expected.keys())


def _contradicts(deviation: Deviation, before: Trace) -> bool:
    """Whether a deviation under a new theory is one that the theory itself brought about."""
    old = deviation_at(deviation.index, before.deviations)
    if old is None:
        return deviation.index in before.agreed
    if type(old.event) is not type(deviation.event):
        return bool(old.expected) or (not deviation.expected and deviation.kind == "rule" and old.kind == "rule")
    return any(key not in old.expected or old.expected[key] != value for key, value in deviation.expected.items())
