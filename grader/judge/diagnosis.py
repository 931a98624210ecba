"""From the runs of a program to its causes. Hidden games are explained last, so they shape nothing that is public."""

from collections.abc import Sequence
from itertools import chain

from hoarding.grader.judge.align import follow
from hoarding.grader.judge.cause import Cause
from hoarding.grader.judge.folding import fold
from hoarding.grader.judge.grouping import group
from hoarding.grader.judge.masks import is_only_shown_wrongly
from hoarding.grader.judge.naming import Namer
from hoarding.grader.judge.predictions import follows_its_debt
from hoarding.grader.judge.resync import MASKS
from hoarding.grader.judge.runs import Attempt
from hoarding.grader.judge.stale_lists import with_stale_lists
from hoarding.grader.judge.trace import Hypothesis, Mismatch, Trace
from hoarding.grader.judge.track_record import TrackRecord
from hoarding.grader.judge.whole_sets import with_sets_joined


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
            masked = self.hypothesis._replace(masks=self.hypothesis.masks | {mask})
            if is_only_shown_wrongly(mask, traces, masked):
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
        causes = [*known, *fold(with_stale_lists(grouped, record), record)]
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
        suspected = (cause for cause in causes if not cause.mistake and cause.suspect_in(mismatch))
        overcharging = (cause for cause in causes if cause.is_solid and follows_its_debt(cause, mismatch, trace))
        return next(chain(suspected, overcharging), None)
