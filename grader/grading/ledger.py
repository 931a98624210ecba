"""Each student's full result, kept on disk beside the reports: a large class's would not fit in memory.

Results are stored by their content, and the list of them is replaced only when a run is over. So until then the last
finished run stays whole, and a run that is carried on is compared with the same one as an unbroken run.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypedDict

from hoarding.grader.program import GraderFault
from hoarding.grader.store import Store, key_of
from hoarding.reports.document import Notice, Results, Submission
from hoarding.reports.loading import fill_in

_LAST_RUN = "last-run"
# Version 1.0.0 hashed the source code into the fingerprint of the landings suite. Its checks are the same today.
_EARLIER_FINGERPRINTS = {
    "c08769240233b8d9656c2df10dc6049b7ee6460e7693054523c0426634eada21": (
        "56bbc07d3998362be00921582d6c639c5bd797e54f5a215b738803b8a122926b"
    )
}


class _WithTerms(TypedDict, total=False):
    terms: str


class Entry(_WithTerms):
    """`marking` is a hash of the rules of marking that gave the score.

    `terms` is one of what held for this student alone, such as their marks by hand. Earlier releases stored none.
    """

    key: str
    score: float | None
    marking: str
    notices: list[Notice]


class LastRun(TypedDict):
    """`results` has no submissions; `entries` stands for them, by id."""

    results: Results
    entries: dict[str, Entry]


class Ledger:
    """The ledger holds each student's full result of the last run, so that `--student ann` can keep the others'."""

    def __init__(self, folder: Path) -> None:
        self._store = Store(folder)
        self.last: LastRun | None = self._store.read_json(_LAST_RUN)
        if self.last:
            self.last["results"].setdefault("reference", None)
            suite = self.last["results"]["suite"]
            suite["hash"] = _EARLIER_FINGERPRINTS.get(suite["hash"], suite["hash"])

    def add(self, record: Submission, marking: str, notices: list[Notice]) -> Entry:
        key = key_of(record)
        if self._store.read(key) is None:
            self._store.write_json(key, record)
        return Entry(key=key, score=record["score"], marking=marking, notices=notices)

    def find(self, entry: Entry) -> Submission | None:
        record: Submission | None = self._store.read_json(entry["key"])
        if record and "patch" not in record:
            fill_in(record, Submission)  # an earlier release stored fewer fields
        return record

    def records(self, entries: Iterable[Entry]) -> Iterator[Submission]:
        for entry in entries:
            if not (record := self.find(entry)):
                raise GraderFault(f"A result has gone from {self._store.folder}. Run the same command again.")
            yield record

    def finish(self, results: Results, entries: dict[str, Entry]) -> None:
        self._store.write_json(_LAST_RUN, LastRun(results={**results, "submissions": []}, entries=entries))
        self._store.keep_only({_LAST_RUN, *(entry["key"] for entry in entries.values())})
