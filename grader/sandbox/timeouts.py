"""How much time each run gets. It depends only on how the runs before it ended, in order, and so never on the jobs."""

import heapq
import threading
from typing import NamedTuple

from hoarding.grader.sandbox.runner import Outcome, Stop


class Allowance(NamedTuple):
    """Seconds of CPU time or sleep: in all, and without printing."""

    busy: float
    quiet: float


FULL, SHORT, BRIEF = Allowance(3, 1.2), Allowance(1, 0.15), Allowance(0.2, 0.02)
_SHORT_AFTER, _BRIEF_AFTER, _SECOND_CHANCE_EVERY = 3, 6, 25
# A program that can finish a game may hang throughout one topic, which must not cut short the topics after it.
_BRIEF_AFTER_IF_ABLE = 26


class Patience(NamedTuple):
    """`streak` counts the latest timeouts in a row; `worn` says that there have ever been three.

    `able` says that some run has ended in time.
    """

    streak: int = 0
    worn: bool = False
    able: bool = False

    @property
    def allowance(self) -> Allowance:
        if self.streak >= (_BRIEF_AFTER_IF_ABLE if self.able else _BRIEF_AFTER) and self.streak % _SECOND_CHANCE_EVERY:
            return BRIEF
        return SHORT if self.worn else FULL

    def after(self, timed_out: bool) -> "Patience":
        streak = self.streak + 1 if timed_out else 0
        return Patience(streak, self.worn or streak >= _SHORT_AFTER, self.able or not timed_out)


class Schedule:
    """Hands out runs ahead of their turn with a guessed allowance, and again where a wrong guess could matter."""

    def __init__(self, count: int, patience: Patience, scale: float = 1) -> None:
        self.patience = patience
        self.settled: list[tuple[Outcome, Allowance]] = []
        self._scale = scale
        self._waiting = list(range(count))
        self._early: dict[int, tuple[Outcome, Allowance]] = {}
        self._lock = threading.Lock()

    def take(self) -> tuple[int, Allowance] | None:
        with self._lock:
            if not self._waiting:
                return None
            index = heapq.heappop(self._waiting)
            guess = self.patience
            for earlier in range(len(self.settled), index):
                known = self._early.get(earlier)
                guess = guess.after(known[0].stop.is_timeout if known else guess.streak > 0)
            return index, self._scaled(guess.allowance)

    def give(self, index: int, outcome: Outcome, allowance: Allowance) -> None:
        with self._lock:
            self._early[index] = outcome, allowance
            while early := self._early.pop(len(self.settled), None):
                due = self._scaled(self.patience.allowance)
                if not _stands(*early, due):
                    heapq.heappush(self._waiting, len(self.settled))
                    return
                self.settled.append((early[0], due))
                self.patience = self.patience.after(early[0].stop.is_timeout)

    def _scaled(self, allowance: Allowance) -> Allowance:
        """A slow starter gets longer before it must print, but never longer than in full."""
        return Allowance(*(min(value * self._scale, most) for value, most in zip(allowance, FULL, strict=True)))


def _stands(outcome: Outcome, given: Allowance, due: Allowance) -> bool:
    if given == due:
        return True
    # A full allowance also takes standard error for progress, so only its total says anything of a shorter one.
    quiet = outcome.busy if given == FULL else outcome.quiet
    return outcome.stop in (Stop.NONE, Stop.OUTPUT, Stop.REPEATING) and outcome.busy <= due.busy and quiet <= due.quiet
