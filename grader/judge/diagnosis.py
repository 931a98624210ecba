"""Finds the catalogued mistakes with which the engine does what a program did.

A mistake is believed only if it explains some mismatch, and no run contradicts it: wherever it changes what the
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
from hoarding.grader.judge.cross_check import CrossCheck
from hoarding.grader.judge.cursor import EXTRA_BOARD
from hoarding.grader.judge.resync import MASKS
from hoarding.grader.judge.runs import Attempt
from hoarding.grader.judge.trace import Hypothesis, Mismatch, Trace

_TRIES_PER_SYMPTOM = 3
_MOST_AT_ONCE = 3
"""Mistakes that meet in the same step can only be believed together."""
_GAIN_BY_LUCK = 1
_GAIN_FOR_EACH_AGAINST = 2
"""A mask must mend this many mismatches for each game that speaks against it: another mistake can cause a few."""


class _Support(NamedTuple):
    explained: float
    against: tuple[Trace, Mismatch] | None


class Diagnosis:
    """A diagnosis is the search for a hypothesis, such as `rent/adds`, under which the engine does as the program did.

    It keeps its `hypothesis`, and the traces under each one that it has tried, as runs are added.
    """

    def __init__(self, hypothesis: Hypothesis) -> None:
        self.hypothesis = hypothesis
        self.given = hypothesis.mistakes
        self.attempts: list[Attempt] = []
        self._traces: dict[Hypothesis, dict[Attempt, Trace]] = {}
        self._tries: dict[tuple[str, tuple[str, ...]], list[tuple[Attempt, int]]] = {}

    def trace(self, attempt: Attempt, hypothesis: Hypothesis | None = None) -> Trace:
        traces = self._traces.setdefault(hypothesis or self.hypothesis, {})
        if attempt not in traces:
            traces[attempt] = follow(attempt, hypothesis or self.hypothesis)
        return traces[attempt]

    def add(self, attempts: Iterable[Attempt]) -> None:
        # Those that went wrong come first, and short before long: a false hypothesis falls soonest there.
        self.attempts = sorted([*self.attempts, *attempts], key=lambda run: (run.is_clean, len(run.plan.words)))
        # A run's later mismatches may only follow from its first, or from a board that was wrongly believed.
        while better := self._explain_one(later=False) or self._mask_one() or self._explain_one(later=True):
            self._believe(better)

    def has_mismatches(self) -> bool:
        return any(self.trace(attempt).mismatches for attempt in self.attempts if not attempt.is_clean)

    def conclude(self) -> None:
        """Drops each mistake that later runs have contradicted, that another makes needless, or that fits by chance."""
        for mistake in self.hypothesis.mistakes[len(self.given) :]:
            is_in_doubt = (
                len(self.hypothesis.mistakes) > len(self.given) + 1 or self.hypothesis.masks or self.has_mismatches()
            )
            if is_in_doubt and not self._weigh(self.hypothesis.minus(mistake), self.hypothesis).explained:
                self._believe(self.hypothesis.minus(mistake))
        if self.hypothesis.mistakes != self.given and self.has_mismatches():
            cross_check = self.cross_check()
            for mistake in [m for m in self.hypothesis.mistakes[len(self.given) :] if self._is_chance(m, cross_check)]:
                self._believe(self.hypothesis.minus(mistake))

    def cross_check(self) -> CrossCheck:
        clean = [event for run in self.attempts if run.is_clean for event, _ in run.case.played.happenings]
        return CrossCheck([self.trace(run) for run in self.attempts if not run.is_clean], clean, self.hypothesis.masks)

    def _is_chance(self, mistake: Mistake, cross_check: CrossCheck) -> bool:
        without = [
            self.trace(attempt, self.hypothesis.minus(mistake)) for attempt in self.attempts if not attempt.is_clean
        ]
        explained = [
            (mismatch, trace)
            for trace in without
            for mismatch in trace.mismatches
            if _is_explained(mismatch, self.trace(trace.attempt))
        ]
        return cross_check.fits_by_chance(mistake.topic, explained)

    def _mask_one(self) -> Hypothesis | None:
        """A hypothesis in which one more column of the board is merely shown wrongly."""
        for mask in MASKS:
            masked = self.hypothesis._replace(masks=self.hypothesis.masks | {mask})
            if mask not in self.hypothesis.masks and self._is_only_shown_wrongly(mask, masked):
                return masked
        return None

    def _believe(self, hypothesis: Hypothesis) -> None:
        self._traces = {known: self._traces[known] for known in (self.hypothesis, hypothesis) if known in self._traces}
        self.hypothesis = hypothesis
        self._tries.clear()

    def _unexplained(self) -> Iterator[tuple[Trace, Mismatch]]:
        for attempt in self.attempts:
            if not attempt.is_clean:
                trace = self.trace(attempt)
                yield from ((trace, mismatch) for mismatch in trace.mismatches if mismatch.kind == "rule")

    def _explain_one(self, *, later: bool) -> Hypothesis | None:
        """A hypothesis that explains more, starting from the first mismatches of the runs, or from their later ones.

        What explains most goes first: a lesser mistake that fits by chance would then stand in the true one's way.
        """
        best: tuple[float, Hypothesis] | None = None
        for trace, mismatch in self._unexplained():
            if (mismatch is not trace.mismatches[0]) != later:
                continue
            if best and _is_explained(mismatch, self.trace(trace.attempt, best[1])):
                continue
            tries = self._tries.setdefault((mismatch.symptom, suspects(mismatch, trace, self.hypothesis.masks)[:1]), [])
            if len(tries) < _TRIES_PER_SYMPTOM and all(attempt is not trace.attempt for attempt, _ in tries):
                tries.append((trace.attempt, mismatch.index))
                found = self._best(self.hypothesis, trace, mismatch, _MOST_AT_ONCE)
                if found and (best is None or found[0] > best[0]):
                    best = found
        return best[1] if best else None

    def _best(
        self, hypothesis: Hypothesis, trace: Trace, mismatch: Mismatch, room: int
    ) -> tuple[float, Hypothesis] | None:
        """The hypothesis that explains most, of those that add up to `room` mistakes and explain this mismatch."""
        topics = suspects(mismatch, trace, hypothesis.masks)
        fresh = [mistake for mistake in CATALOGUE.values() if mistake not in hypothesis.mistakes]
        near = [hypothesis.plus(mistake) for mistake in fresh if mistake.topic in topics]
        far = [hypothesis.plus(mistake) for mistake in fresh if mistake.topic not in topics]
        doubted: list[tuple[Hypothesis, _Support]] = []
        for hypotheses in (near, far) if room == _MOST_AT_ONCE else (near,):
            supports = [
                (other, self._weigh(self.hypothesis, other)) for other in hypotheses if _passes(trace, mismatch, other)
            ]
            sound = [
                (support.explained, other) for other, support in supports if support.explained and not support.against
            ]
            if sound:
                return max(sound, key=lambda pair: pair[0])
            doubted += supports
        joint = [
            self._best(other, *support.against, room - 1)
            for other, support in doubted[:3]
            if room > 1 and support.against
        ]
        return max(filter(None, joint), key=lambda pair: (pair[0], -len(pair[1].mistakes)), default=None)

    def _weigh(self, old: Hypothesis, new: Hypothesis) -> _Support:
        """How many mismatches the new hypothesis explains, or where it is contradicted."""
        explained = left = 0
        for attempt in self.attempts:
            after = self.trace(attempt, new)
            if attempt.is_clean and not after.mismatches and not after.wording_mismatches:
                continue
            before = self.trace(attempt, old)
            if against := next((mismatch for mismatch in after.mismatches if _contradicts(mismatch, before)), None):
                return _Support(0, (after, against))
            if _extra_boards(after) > _extra_boards(before) and not before.mismatches:
                return _Support(0, None)
            explained += sum(_is_explained(mismatch, after) for mismatch in before.mismatches)
            left += len(after.mismatches)
        # Of two that explain as much, the one that leaves less to explain is better.
        return _Support(explained and explained + 1 / (2 + left), None)

    def _is_only_shown_wrongly(self, mask: str, masked: Hypothesis) -> bool:
        """Whether the rest of each game goes better if this column of the board is not believed."""
        if not any(kind == mask for _, mismatch in self._unexplained() for kind, _ in mismatch.expected):
            return False
        gain = against = 0
        for attempt in self.attempts:
            if not attempt.is_clean:
                before, after = self.trace(attempt), self.trace(attempt, masked)
                is_confirmed = any(_confirms(mask, mismatch, after) for mismatch in after.mismatches)
                still_wrong = _beyond(mask, after)
                against += is_confirmed or bool(still_wrong & before.agreed)
                # A board that comes right again by itself counts as much as a message that was right all along.
                gain += sum(mismatch.index in after.agreed for mismatch in before.mismatches)
                gain -= len(still_wrong - _beyond(mask, before))
        return gain > _GAIN_BY_LUCK + _GAIN_FOR_EACH_AGAINST * against


def _extra_boards(trace: Trace) -> int:
    return sum(wording.key == EXTRA_BOARD for wording in trace.wording_mismatches)


def _confirms(mask: str, mismatch: Mismatch, trace: Trace) -> bool:
    """Whether a message is wrong in the way that the board is, so that the fault is not the board's alone."""
    if isinstance(mismatch.event, e.BoardShown) or not mismatch.message:
        return False
    if mask == "position":
        return "space" in mismatch.message.facts and landed_elsewhere(mismatch, trace)
    return (mask, None) in mismatch.expected


def _beyond(mask: str, trace: Trace) -> set[int]:
    """The mismatches that are more than that column of a board."""
    return {
        mismatch.index
        for mismatch in trace.mismatches
        if not (isinstance(mismatch.event, e.BoardShown) and {kind for kind, _ in mismatch.expected} == {mask})
    }


def _passes(trace: Trace, mismatch: Mismatch, hypothesis: Hypothesis) -> bool:
    """Whether the hypothesis explains this mismatch, or some of its wrong facts, and makes nothing before it wrong."""
    from_start = isinstance(mismatch.event, q.AskMove) or depends_on_unseen_state(mismatch)
    after = try_on(trace, mismatch, hypothesis, from_start=from_start)
    earlier = [other for other in after.mismatches if other.index < mismatch.index]
    return _is_explained(mismatch, after) and not any(_contradicts(other, trace) for other in earlier)


def mismatch_at(index: int, mismatches: Sequence[Mismatch]) -> Mismatch | None:
    return next((mismatch for mismatch in mismatches if mismatch.index == index), None)


def _is_explained(mismatch: Mismatch, after: Trace) -> bool:
    other = mismatch_at(mismatch.index, after.mismatches)
    if other is None:
        return mismatch.index in after.agreed
    return bool(other.expected) and (not mismatch.expected or other.expected.keys() < mismatch.expected.keys())


def _contradicts(mismatch: Mismatch, before: Trace) -> bool:
    """Whether a mismatch under a new hypothesis is one that the hypothesis itself brought about."""
    old = mismatch_at(mismatch.index, before.mismatches)
    if old is None:
        return mismatch.index in before.agreed
    if type(old.event) is not type(mismatch.event):
        return bool(old.expected) or (not mismatch.expected and mismatch.kind == "rule" and old.kind == "rule")
    return any(key not in old.expected or old.expected[key] != value for key, value in mismatch.expected.items())
