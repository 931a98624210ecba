"""One run of `grade`: from a class's uploads to its folder of reports."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from hoarding.errors import InputError
from hoarding.grader.grading.changes import changes_since
from hoarding.grader.grading.class_sources import ClassSources
from hoarding.grader.grading.examiner import Examiner
from hoarding.grader.grading.ledger import Entry, Ledger
from hoarding.grader.grading.listings import Listings
from hoarding.grader.grading.out_folder import LEDGER, PAGES, OutFolder
from hoarding.grader.grading.outcome_cache import OutcomeCache
from hoarding.grader.grading.publish import FEEDBACK, TAKES_FEEDBACK, Gradebook, page_links, stage_class_files
from hoarding.grader.grading.regrade import was_missing
from hoarding.grader.grading.rubric import Rubric
from hoarding.grader.grading.uploads import MarkedUpload, Marker, faulted
from hoarding.grader.intake import Intake, Upload
from hoarding.grader.patches.patch import Patch
from hoarding.grader.policy.applied import AppliedPolicy
from hoarding.grader.policy.roster import listed
from hoarding.grader.scoring import waivers_of
from hoarding.grader.store import key_of
from hoarding.reports import attention
from hoarding.reports.document import Notice, Results, Submission
from hoarding.reports.handback import left_out_of_feedback
from hoarding.reports.html import student_page
from hoarding.reports.instructor_page import instructor_page
from hoarding.reports.io import slim, write_atomic
from hoarding.reports.privacy import for_student

_REGRADE_ALL = "Grade the whole class again, without --student."


Progress = Callable[[Iterable[MarkedUpload], int], Iterable[MarkedUpload]]
"""Passes on the results as they come, and shows how many of so many are done."""


class Published(NamedTuple):
    """`results` has slim submissions. `set_aside` says what became of each report that the user had edited."""

    results: Results
    gradebook_name: str | None
    set_aside: list[str]


class ClassRun:
    """A class run is one `hoarding grade`, such as that of a Canvas download into `graded/`.

    With `chosen`, only those uploads are graded, and everyone else keeps the result of the last run.
    """

    def __init__(
        self,
        rubric: Rubric,
        intake: Intake,
        applied: AppliedPolicy,
        out: OutFolder,
        *,
        chosen: Sequence[Upload],
        gradebook: Gradebook,
        show_hidden: bool,
        sources: ClassSources,
        patches: Mapping[str, Patch],
        workdir: Path,
    ) -> None:
        self._rubric = rubric
        self._intake = intake
        self._applied = applied
        self._out = out
        self._gradebook = gradebook
        self._show_hidden = show_hidden
        self._sources = sources
        self._patches = patches
        self._workdir = workdir
        self._own_pages = Path(mkdtemp(dir=workdir))
        (self._own_pages / PAGES).mkdir()
        self._listings = Listings(out.private / "listings")
        self._ledger = Ledger(out.private / LEDGER)
        self._marking = key_of(rubric.marking, *map(str, sorted(applied.parts.items())))
        self._uploads = chosen or intake.uploads
        self._kept = self._others(chosen) if chosen else {}
        self._missing = [absent for absent in applied.missing if absent.id not in self._kept]
        ids = [*self._kept, *(upload.id for upload in self._uploads), *(absent.id for absent in self._missing)]
        self._links = page_links(sorted(ids))
        self._entries: dict[str, Entry] = {}
        self._slim: dict[str, Submission] = {}
        out.claim(self._links.values())

    def _others(self, chosen: Sequence[Upload]) -> dict[str, Entry]:
        last = self._ledger.last
        if last is None:
            if self._out.has_files:
                raise InputError("The record of the last run is damaged.", file=self._out.path, remedy=_REGRADE_ALL)
            return {}
        if last["results"]["suite"]["hash"] != self._rubric.assignment.fingerprint:
            raise InputError(
                "The others were graded with other scenarios or options.", file=self._out.path, remedy=_REGRADE_ALL
            )
        regraded = {upload.id for upload in chosen}
        return {
            name: entry
            for name, entry in last["entries"].items()
            if name not in regraded and not self._was_missing(entry)
        }

    def _was_missing(self, entry: Entry) -> bool:
        """Who is missing is worked out afresh, as they may have handed in since."""
        record = self._ledger.find(entry)
        return record is not None and was_missing(record)

    def grade(self, examiner: Examiner, *, use_cache: bool, progress: Progress) -> Published:
        cache = OutcomeCache(examiner, shared=use_cache, journal=self._out.private / "journal")
        results = self._rubric.results(examiner.compiler, dict(examiner.guards), [])
        self._enter_the_rest(results)
        marker = Marker(self._rubric, self._applied, self._patches, examiner, cache, self._sources.code, self._listings)
        marks = marker.mark_all(self._uploads, self._workdir)
        for marked in progress(marks, len(self._uploads)):
            try:
                self._settle(results, marked)
            except Exception as error:
                self._settle(results, faulted(marked.upload, error, self._rubric))
        published = self._publish(results, examiner.notices)
        cache.close_journal()
        return published

    def _enter_the_rest(self, results: Results) -> None:
        for name, entry in self._kept.items():
            if not (record := self._ledger.find(entry)):
                raise InputError(f"The stored result of {name} is damaged.", file=self._out.path, remedy=_REGRADE_ALL)
            self._enter(results, record, entry["marking"], entry["notices"])
            self._entries[name] = {**entry, "key": self._entries[name]["key"]}
        for absent in self._missing:
            record, notices = self._applied.settle_absent(self._rubric.ungraded(absent.id, "missing", []), absent)
            self._enter(results, record, self._marking, notices)

    def _settle(self, results: Results, marked: MarkedUpload) -> None:
        record, notices = self._applied.settle(marked.record, marked.upload, self._rubric.scheme)
        self._enter(results, record, self._marking, [*marked.notices, *notices])
        self._entries[record["id"]]["terms"] = self._terms(record["id"])

    def _terms(self, id: str) -> str:
        return key_of(self._applied.terms_of(id), self._patches[id].digest if id in self._patches else "")

    def _enter(self, results: Results, record: Submission, marking: str, notices: list[Notice]) -> None:
        link, page, shown = self._links[record["id"]], student_page(results, record), for_student(record)
        (self._own_pages / link).write_bytes(page.encode())
        if self._show_hidden:
            page, shown = student_page(results, record, instructor=True), record
        write_atomic(self._out.stage(link), instructor_page(page, shown, self._listings.of(record)))
        self._entries[record["id"]] = self._ledger.add(record, marking, notices)
        self._slim[record["id"]] = slim(record)

    def _publish(self, results: Results, examiner_notices: Sequence[Notice]) -> Published:
        entries = {name: self._entries[name] for name in self._links}
        results["submissions"] = [self._slim[name] for name in entries]
        results["guards"] = _guards_of_all(results)
        results["changes"] = changes_since(self._ledger, results)
        results["notices"] = [*examiner_notices, *self._notices(entries)]
        self._sources.publish(results, self._out)
        if filled := self._gradebook.filled(results):
            results["notices"] += filled.notices
            write_atomic(self._out.stage(filled.filename), filled.data)
        results["attention"] = attention.queue(results)
        records = partial(self._ledger.records, entries.values())
        stage_class_files(self._out, results, self._links, records, self._own_pages)
        set_aside = self._out.commit()
        self._ledger.finish(results, entries)
        self._listings.keep_only(results["submissions"])
        return Published(results, filled.filename if filled else None, set_aside)

    def _notices(self, entries: dict[str, Entry]) -> list[Notice]:
        notices = [*self._intake.notices, *self._applied.notices]
        notices += [notice for entry in entries.values() for notice in entry["notices"]]
        text = f"This is in the download, but has never been graded. {_REGRADE_ALL}"
        notices += [Notice(subject=upload.id, text=text) for upload in self._intake.uploads if upload.id not in entries]
        names = left_out_of_feedback(self._slim[name] for name in entries)
        if names and self._intake.kind in TAKES_FEEDBACK:
            text = "It has no page for those who made no upload of their own. Send these theirs from handback.zip"
            notices.append(Notice(subject=FEEDBACK, text=f"{text}: {'; '.join(names)}."))
        if self._rubric.policy:
            found = {id for record in self._slim.values() for each in record["findings"] for id in waivers_of(each)}
            notices += self._rubric.policy.idle_waivers(found)
            notices += self._rubric.not_applied(self._slim[name] for name in entries)
        if any(entry["marking"] != self._marking and entry["score"] is not None for entry in entries.values()):
            text = f"The others' scores come from another policy, reference or version of the grader. {_REGRADE_ALL}"
            notices.append(Notice(subject="--student", text=text))
        elif stale := [id for id, entry in self._kept.items() if entry.get("terms") not in (None, self._terms(id))]:
            text = f"The marks by hand, patches or terms of lateness of these have changed: {listed(stale)}."
            notices.append(Notice(subject="--student", text=f"{text} Their scores have not. {_REGRADE_ALL}"))
        return notices


def _guards_of_all(results: Results) -> dict[str, bool]:
    """Those that were in force for everyone who was graded."""
    graded = [record["guards"] for record in results["submissions"] if record["guards"]]
    return {name: on and all(guards.get(name) for guards in graded) for name, on in results["guards"].items()}
