"""How much time each run gets. It depends only on how the runs before it ended, in order, and so never on the jobs."""

import heapq
import threading
from typing import NamedTuple

from hoarding.grader.sandbox.runner import JobResult, Stop


class Timeout(NamedTuple):
    """A timeout is seconds of CPU time or sleep: `Timeout(3, 1.2)` allows 3 in all, and 1.2 without printing."""

    busy: float
    quiet: float


FULL, SHORT, BRIEF = Timeout(3, 1.2), Timeout(1, 0.15), Timeout(0.2, 0.02)
_SHORT_AFTER, _BRIEF_AFTER, _SECOND_CHANCE_EVERY = 3, 6, 25
# A program that can finish a game may hang throughout one topic, which must not cut short the topics after it.
_BRIEF_AFTER_ONE_ENDED = 26


def full_timeout(time_limit: float | None) -> Timeout:
    """A limit that the policy states holds whether or not the program prints."""
    return Timeout(time_limit, time_limit) if time_limit else FULL


class TimeoutHistory(NamedTuple):
    """The history of a program's runs sets its next timeout: after three timeouts in a row, 3 s becomes 1 s.

    `streak` counts the latest timeouts in a row, `is_shortened` says that there have ever been three, and `has_ended`
    says that some run has ended in time.
    """

    streak: int = 0
    is_shortened: bool = False
    has_ended: bool = False

    @property
    def timeout(self) -> Timeout:
        if (
            self.streak >= (_BRIEF_AFTER_ONE_ENDED if self.has_ended else _BRIEF_AFTER)
            and self.streak % _SECOND_CHANCE_EVERY
        ):
            return BRIEF
        return SHORT if self.is_shortened else FULL

    def after(self, timed_out: bool) -> "TimeoutHistory":
        streak = self.streak + 1 if timed_out else 0
        return TimeoutHistory(streak, self.is_shortened or streak >= _SHORT_AFTER, self.has_ended or not timed_out)


class Schedule:
    """Hands out runs ahead of their turn with a guessed timeout, and again where a wrong guess could matter."""

    def __init__(self, count: int, history: TimeoutHistory, scale: float = 1, time_limit: float | None = None) -> None:
        self.history = history
        self.settled: list[tuple[JobResult, Timeout]] = []
        self._full = full_timeout(time_limit)
        self._scale = scale * max(1, self._full.busy / FULL.busy)
        self._is_stated = time_limit is not None
        self._waiting = list(range(count))
        self._early: dict[int, tuple[JobResult, Timeout]] = {}
        self._lock = threading.Lock()

    def take(self) -> tuple[int, Timeout] | None:
        with self._lock:
            if not self._waiting:
                return None
            index = heapq.heappop(self._waiting)
            guess = self.history
            for earlier in range(len(self.settled), index):
                known = self._early.get(earlier)
                guess = guess.after(known[0].stop.is_timeout if known else guess.streak > 0)
            return index, self._scaled(guess.timeout)

    def give(self, index: int, job_result: JobResult, timeout: Timeout) -> None:
        with self._lock:
            self._early[index] = job_result, timeout
            while early := self._early.pop(len(self.settled), None):
                due = self._scaled(self.history.timeout)
                if not _stands(*early, due, self._full):
                    heapq.heappush(self._waiting, len(self.settled))
                    return
                self.settled.append((early[0], due))
                self.history = self.history.after(early[0].stop.is_timeout)

    def _scaled(self, timeout: Timeout) -> Timeout:
        """A slow starter gets longer before it must print, but never longer than in full.

        A stated limit is cut only for a program that seems to hang everywhere.
        """
        if self._is_stated and timeout != BRIEF:
            return self._full
        return Timeout(*(min(value * self._scale, most) for value, most in zip(timeout, self._full, strict=True)))


def _stands(job_result: JobResult, given: Timeout, due: Timeout, full: Timeout) -> bool:
    if given == due:
        return True
    # A full timeout also takes standard error for progress, so only its total says anything of a shorter one.
    quiet = job_result.busy if given == full else job_result.quiet
    return (
        job_result.stop in (Stop.NONE, Stop.OUTPUT, Stop.REPEATING)
        and job_result.busy <= due.busy
        and quiet <= due.quiet
    )
