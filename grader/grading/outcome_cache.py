"""Outcomes that need not be found again, by all that they depend on. No sandbox can reach them."""

from contextlib import suppress
from pathlib import Path

from hoarding.grader.grading.examiner import Examiner, Outcome
from hoarding.grader.installation import code_stamp
from hoarding.grader.sandbox import cache_dir
from hoarding.grader.store import Shelf, key_of

_KEPT_SECONDS = 120 * 24 * 3600  # a term


class OutcomeCache:
    """The user's cache, if `shared`, and the `journal` of an unfinished run, which lets it go on even without that."""

    def __init__(self, examiner: Examiner, *, shared: bool, journal: Path | None = None) -> None:
        self._shared = Shelf(cache_dir() / "outcomes") if shared else None
        self._journal = Shelf(journal) if journal else None
        self._is_tidy = False
        self._conditions = ""
        if shared or journal:
            assignment = examiner.assignment
            self._conditions = key_of(
                code_stamp(), examiner.compiler, examiner.guards, assignment.name, assignment.fingerprint
            )

    def get(self, project_hash: str) -> Outcome | None:
        key = key_of(self._conditions, project_hash)
        found = (shelf.get(key) for shelf in (self._journal, self._shared) if shelf)
        return next(filter(None, found), None)

    def put(self, project_hash: str, outcome: Outcome) -> None:
        key = key_of(self._conditions, project_hash)
        if self._shared and not outcome["met_a_limit"]:
            with suppress(OSError):  # a cache that is full or read-only only costs time
                self._shared.put(key, outcome)
                if not self._is_tidy:
                    self._is_tidy = True
                    self._shared.forget_older_than(_KEPT_SECONDS)
        if self._journal:
            self._journal.put(key, outcome)

    def close_journal(self) -> None:
        if self._journal:
            self._journal.keep_only(())
