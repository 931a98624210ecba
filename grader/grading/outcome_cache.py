"""Outcomes that need not be found again, by all that they depend on. No sandbox can reach them."""

from pathlib import Path

from hoarding.grader.cache import Cache
from hoarding.grader.grading.examiner import Examiner, Outcome
from hoarding.grader.installation import code_stamp
from hoarding.grader.sandbox.interference import inherited_limits
from hoarding.grader.store import Store, key_of


class OutcomeCache:
    """The user's cache, if `shared`, and the `journal` of an unfinished run, which lets it go on even without that."""

    def __init__(self, examiner: Examiner, *, shared: bool, journal: Path | None = None) -> None:
        self._shared = Cache("outcomes") if shared else None
        self._journal = Store(journal) if journal else None
        self._conditions = ""
        if shared or journal:
            assignment = examiner.assignment
            self._conditions = key_of(
                code_stamp(),
                examiner.compiler,
                examiner.guards,
                examiner.time_limit,
                inherited_limits(),
                assignment.name,
                assignment.fingerprint,
                assignment.options.locate,
            )

    def get(self, project_hash: str) -> Outcome | None:
        key = key_of(self._conditions, project_hash)
        found = (store.read_json(key) for store in (self._journal, self._shared) if store)
        return next(filter(None, found), None)

    def put(self, project_hash: str, outcome: Outcome) -> None:
        key = key_of(self._conditions, project_hash)
        if self._shared and not outcome["met_a_limit"]:
            self._shared.write_json(key, outcome)
        if self._journal:
            self._journal.write_json(key, outcome)

    def close_journal(self) -> None:
        if self._journal:
            self._journal.keep_only(())
