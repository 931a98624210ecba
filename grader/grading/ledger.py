"""Each student's full result, kept on disk beside the reports: a large class's would not fit in memory.

Results are stored by their content, and the list of them is replaced only when a run is over. So until then the last
finished run stays whole, and a run that is carried on is compared with the same one as an unbroken run.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypedDict

from hoarding.grader.program import GraderFault
from hoarding.grader.store import Shelf, key_of
from hoarding.reports.document import Notice, Results, Submission

_LAST_RUN = "last-run"


class Entry(TypedDict):
    """`marking` is a hash of the scheme that gave the score."""

    key: str
    score: float | None
    marking: str
    notices: list[Notice]


class Run(TypedDict):
    """`results` has no submissions; `entries` stands for them, by id."""

    results: Results
    entries: dict[str, Entry]


class Ledger:
    def __init__(self, folder: Path) -> None:
        self._shelf = Shelf(folder)
        self.last: Run | None = self._shelf.get(_LAST_RUN)

    def add(self, record: Submission, marking: str, notices: list[Notice]) -> Entry:
        key = key_of(record)
        if not self._shelf.has(key):
            self._shelf.put(key, record)
        return Entry(key=key, score=record["score"], marking=marking, notices=notices)

    def find(self, entry: Entry) -> Submission | None:
        record: Submission | None = self._shelf.get(entry["key"])
        return record

    def records(self, entries: Iterable[Entry]) -> Iterator[Submission]:
        for entry in entries:
            if not (record := self.find(entry)):
                raise GraderFault(f"A result has gone from {self._shelf.folder}. Run the same command again.")
            yield record

    def finish(self, results: Results, entries: dict[str, Entry]) -> None:
        self._shelf.put(_LAST_RUN, Run(results={**results, "submissions": []}, entries=entries))
        self._shelf.keep_only({_LAST_RUN, *(entry["key"] for entry in entries.values())})
