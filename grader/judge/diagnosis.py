"""From the runs of a program to its causes. Hidden games are explained last, so they shape nothing that is public."""

from collections import Counter
from collections.abc import Sequence

from hoarding.grader.judge.align import follow
from hoarding.grader.judge.cause import Cause
from hoarding.grader.judge.folding import fold
from hoarding.grader.judge.grouping import group
from hoarding.grader.judge.naming import Namer
from hoarding.grader.judge.resync import MASKS
from hoarding.grader.judge.runs import Attempt
from hoarding.grader.judge.sites import BOARD
from hoarding.grader.judge.trace import Hypothesis, Mismatch, Trace
from hoarding.grader.judge.track_record import TrackRecord
from hoarding.grader.judge.whole_sets import with_sets_joined

_GAMES_FOR_A_MASK = 16
_BY_CHANCE = 0.2
"""How often a wrong cell comes right again as a second error cancels the first."""


class Diagnosis:
    """A diagnosis follows a program's runs, such as the suite's and then the probes, and groups what it finds."""

    def __init__(self, hypothesis: Hypothesis) -> None:
        self.hypothesis = hypothesis
        self._namer = Namer()
        self._traces: dict[Attempt, Trace] = {}

    def trace(self, attempt: Attempt) -> Trace:
        if attempt not in self._traces:
            earlier = self._traces.get(attempt.earlier) if attempt.earlier else None
            self._traces[attempt] = follow(attempt, self.hypothesis, earlier)
        return self._traces[attempt]

    def find_masks(self, attempts: Sequence[Attempt]) -> None:
        """Stops believing each column of the board that the program shows wrongly but keeps rightly."""
        for mask in (one for one in MASKS if one not in self.hypothesis.masks):
            traces = [self.trace(attempt) for attempt in attempts if not attempt.is_clean]
            showing = [trace for trace in traces if any(_is_cell(one, mask) for one in trace.mismatches)]
            masked = self.hypothesis._replace(masks=self.hypothesis.masks | {mask})
            sample = showing[:: max(len(showing) // _GAMES_FOR_A_MASK, 1)]
            if _gain(mask, [(trace, follow(trace.attempt, masked)) for trace in sample]) > 1:
                self.hypothesis, self._traces = masked, {}

    def causes(self, attempts: Sequence[Attempt]) -> list[Cause]:
        """Each mismatch of these runs is explained by one of them, or is among its effects."""
        public = [attempt for attempt in attempts if not attempt.case.scenario.hidden]
        causes = self._explain(TrackRecord([self.trace(attempt) for attempt in public]), [])
        if len(public) < len(attempts):
            causes = self._explain(TrackRecord([self.trace(attempt) for attempt in attempts]), causes)
        return causes

    def _explain(self, record: TrackRecord, known: list[Cause]) -> list[Cause]:
        owner = {one: cause for cause in known for one in (*cause.explains, *cause.effects)}
        left = [one for one in record.mismatches if one not in owner and one not in record.effects]
        for mismatch in left[:] if known else ():
            if cause := self.fitting(mismatch, known):
                cause.effects.append(mismatch)
                left.remove(mismatch)
        grouped = with_sets_joined(group(record, left, self._namer), record, self._namer)
        causes = [*known, *fold(grouped, record)]
        owner = {one: cause for cause in causes for one in (*cause.explains, *cause.effects)}
        for effect, root in record.effects.items():
            foreseeing = (cause for cause in causes if cause.foresees(effect))
            if effect not in owner and (cause := self.fitting(effect, [*foreseeing]) or owner.get(root)):
                cause.effects.append(effect)
        return causes

    def fitting(self, mismatch: Mismatch, causes: Sequence[Cause]) -> Cause | None:
        """The first of the causes that would account for the mismatch."""
        trace = self.trace(mismatch.attempt)
        for cause in causes:
            if cause.mistake and mismatch in self._namer.support_in(trace, (cause.mistake,)).explained:
                return cause
        return next((cause for cause in causes if not cause.mistake and cause.suspect_in(mismatch)), None)


def _is_cell(mismatch: Mismatch, column: str) -> bool:
    return mismatch.site.name == BOARD and mismatch.fact[0] == column


def _may_cancel_out(mismatch: Mismatch) -> bool:
    """Whether it is cash that an upgrade has just changed: the next may be wrong by as much the other way.

    So may the upgrade's part in net worth, which leaves the winners as they should be.
    """
    is_upgrade = mismatch.fact[0] == "cash" and mismatch.suspects[0].decision.topic in ("upgrading", "selling")
    return is_upgrade or mismatch.fact[0] == "winners"


def _overlooks_debt(mismatch: Mismatch) -> bool:
    """Whether a player plays on with cash below 0. A program need not look out for that, so the cash may be true."""
    suspect = mismatch.suspects[0]
    return suspect.instance.site.name == "is_broke" and suspect.actual is False


def _gain(mask: str, pairs: Sequence[tuple[Trace, Trace]]) -> float:
    """How many more facts are right if the column is not believed. A board that comes right by itself counts too."""
    mended: Counter[bool] = Counter()
    spoilt: Counter[bool] = Counter()
    for believed, masked in pairs:
        before, after = ({one.key: one for one in trace.mismatches} for trace in (believed, masked))
        gone = [one for key, one in before.items() if key not in after and masked.has_judged(key[0])]
        mended.update(_is_cell(one, mask) for one in gone if not (_may_cancel_out(one) or _overlooks_debt(one)))
        spoilt.update(_is_cell(one, mask) for key, one in after.items() if key not in before)
    return max(mended[True] - _BY_CHANCE * spoilt[True], 0) + mended[False] - 2 * spoilt[False]
