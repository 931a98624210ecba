"""Which of a cluster's workers may grade: those that would give the same result as any other.

They have this very grader, one and the same compiler, and a sandbox. The others get no jobs, and are reported.
"""

import threading
import time
from collections import Counter
from collections.abc import Callable
from typing import Any

from hoarding.errors import InputError
from hoarding.grader.build import compiler_version
from hoarding.grader.grading.examiner import Stopped
from hoarding.grader.installation import code_stamp
from hoarding.grader.integrations.cluster import remote
from hoarding.reports.document import Notice
from hoarding.reports.text import visible

POLL_SECONDS = 1.0


class Workers:
    """Follows the workers as they come and go. `wait_seconds` is how long to wait while none may grade."""

    def __init__(
        self, client: Any, address: str, *, needs_sandbox: bool, wait_seconds: float, tell: Callable[[str], None]
    ) -> None:
        self.compiler = ""
        self.guards: dict[str, bool] = {}
        self.notices: list[Notice] = []
        self._client = client
        self._address = address
        self._needs_sandbox = needs_sandbox
        self._wait_seconds = wait_seconds
        self._tell = tell
        self._lock = threading.Lock()
        self._is_fit: dict[str, bool] = {}
        self._threads: dict[str, int] = {}
        self._surveyed = float("-inf")

    def fit(self) -> dict[str, int]:
        """The number of threads of each worker that may grade now, by its address."""
        with self._lock:
            if time.monotonic() - self._surveyed >= POLL_SECONDS:
                try:
                    self._survey()
                except Exception as error:
                    raise self._stop(f"The scheduler no longer answers ({error}).") from error
                self._surveyed = time.monotonic()
            return {address: count for address, count in self._threads.items() if self._is_fit.get(address)}

    def wait_for_fit(self) -> dict[str, int]:
        deadline = time.monotonic() + self._wait_seconds
        while not (fit := self.fit()):
            if self._threads and not self.compiler and self._threads.keys() <= self._is_fit.keys():
                raise self._stop("None of its workers may grade.")
            if time.monotonic() >= deadline:
                raise self._stop(f"For {self._wait_seconds:g} s it had no worker that may grade.")
            time.sleep(POLL_SECONDS)
        return fit

    def _stop(self, problem: str) -> Stopped:
        return Stopped(problem, file=self._address, remedy="Mend the cluster; the same command then carries on.")

    def _survey(self) -> None:
        self._threads = self._client.nthreads()
        if not (new := sorted(self._threads.keys() - self._is_fit.keys())):
            return
        answers = self._client.run(remote.describe, workers=new, on_error="return")
        self._threads = self._client.nthreads()  # one that died while it was asked is not at fault
        answers = {address: answers[address] for address in new if address in self._threads}
        if not self.compiler:
            self._choose_compiler([answer for answer in answers.values() if not self._why_unfit(answer)])
        for address, answer in answers.items():
            reason = self._why_unfit(answer)
            self._is_fit[address] = not reason
            if reason:
                self._report(f"worker {address}", f"It got no jobs, as it {reason}.")
            else:
                self.guards = {name: on and self.guards.get(name, True) for name, on in answer.guards.items()}

    def _choose_compiler(self, machines: list[remote.Machine]) -> None:
        """The caller's own if any worker has it, so that the results equal a local run's; else the commonest."""
        try:
            own = compiler_version()
        except InputError:
            own = "none"
        compilers = Counter(machine.compiler for machine in machines)
        if own in compilers:
            self.compiler = own
        elif compilers:
            self.compiler = compilers.most_common(1)[0][0]
            self._report("cluster", f"Its compiler is {self.compiler}; this machine has {own}.")

    def _why_unfit(self, answer: object) -> str:
        if not isinstance(answer, remote.Machine):
            return f"can't run the grader ({answer}); install hoarding-grader there, and run `hoarding doctor`"
        if answer.code != code_stamp():
            return "has another version of hoarding-grader"
        if self._needs_sandbox and not answer.contained:
            return "has no sandbox; run `hoarding doctor` there"
        if self.compiler and answer.compiler != self.compiler:
            return f"has another compiler: {answer.compiler}, not {self.compiler}"
        return ""

    def _report(self, subject: str, text: str) -> None:
        self.notices.append(Notice(subject=visible(subject), text=visible(text)))
        self._tell(f"{subject}: {text}")
