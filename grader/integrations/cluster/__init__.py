"""Examines projects on a Dask cluster. Workers share no disk with the caller: each job carries all that it needs."""

import json
import logging
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from hoarding.errors import InputError
from hoarding.grader.grading.examiner import Outcome
from hoarding.grader.grading.rubric import Rubric
from hoarding.grader.integrations.cluster import remote
from hoarding.grader.integrations.cluster.workers import POLL_SECONDS, Workers
from hoarding.grader.program import GraderFault
from hoarding.reports.document import Notice

_CONNECT_SECONDS = 10
_ATTEMPTS = 4
_MAX_UNDER_WAY = 256


class ClusterExaminer:
    def __init__(self, client: Any, workers: Workers, rubric: Rubric, jobs: int | None, needs_sandbox: bool) -> None:
        self.assignment = rubric.assignment
        self.time_limit = rubric.time_limit
        self.compiler = workers.compiler
        self.guards = workers.guards
        self.notices: list[Notice] = workers.notices
        self._client = client
        self._workers = workers
        self._definition = json.dumps(self.assignment.definition())
        self._jobs = jobs
        self._needs_sandbox = needs_sandbox

    def width(self) -> int:
        """Twice the threads, so that a worker's next job is there before it finishes one."""
        return self._jobs or min(2 * sum(self._workers.fit().values()), _MAX_UNDER_WAY)

    def examine(self, root: Path) -> Outcome:
        project = remote.pack(root)
        for _ in range(_ATTEMPTS):
            if outcome := self._attempt(project):
                return outcome
        raise GraderFault(f"The workers that had this job were lost {_ATTEMPTS} times.")

    def _attempt(self, project: bytes) -> Outcome | None:
        """Dask moves a dead worker's jobs to the others that were named. None if all of those are gone."""
        named = self._workers.wait_for_fit().keys()
        job = self._client.submit(
            remote.examine,
            self._definition,
            project,
            self._needs_sandbox,
            self.time_limit,
            workers=list(named),
            pure=False,
        )
        try:
            while named & self._workers.fit().keys():
                try:
                    outcome: Outcome = job.result(timeout=POLL_SECONDS)
                except Exception:
                    if job.status == "error":
                        raise
                    if job.status == "cancelled":
                        return None
                else:
                    return outcome
            return None
        finally:
            job.release()


@contextmanager
def open_cluster(
    address: str,
    rubric: Rubric,
    jobs: int | None,
    wait_seconds: float,
    *,
    needs_sandbox: bool,
    tell: Callable[[str], None],
) -> Iterator[ClusterExaminer]:
    """For a `tls://` address, the certificates come from Dask's own configuration."""
    with _connect(address) as client, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Sending large graph")
        workers = Workers(client, address, needs_sandbox=needs_sandbox, wait_seconds=wait_seconds, tell=tell)
        if not workers.fit() and not workers.notices:
            tell(f"Waiting up to {wait_seconds:g} s for a worker.")
        workers.wait_for_fit()
        yield ClusterExaminer(client, workers, rubric, jobs, needs_sandbox)


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        raise InputError(
            "--cluster needs Dask, which is not installed.", remedy="Install it: pip install 'distributed>=2024.8'"
        ) from None
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)  # it logs a lost scheduler with a traceback
    connect: Any = distributed.Client
    try:
        return connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise InputError(
            f"Can't reach a Dask scheduler here: {str(error).rstrip('.')}.",
            file=address,
            remedy="Give the address that it printed, such as tcp://10.0.0.5:8786, and for tls:// the certificates.",
        ) from None
