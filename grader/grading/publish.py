"""The files that `grade` leaves in its folder."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from hoarding.grader.grading.out_folder import PAGES, OutFolder
from hoarding.reports import lms
from hoarding.reports.blank_marks import BLANK_MARKS, blank_marks
from hoarding.reports.document import Results, Submission
from hoarding.reports.handback import feedback_names, write_feedback
from hoarding.reports.html import class_page
from hoarding.reports.io import page_names, write_atomic, write_results, write_zip
from hoarding.reports.junit import junit_xml
from hoarding.reports.lms.slip_sheet import slip_sheet
from hoarding.reports.spreadsheet import grades_csv

FILES = ("index.html", "grades.csv", "junit.xml", "handback.zip", "results.json", BLANK_MARKS)
INDEX, GRADES, JUNIT, HANDBACK, RESULTS, _ = FILES
FEEDBACK, SLIP_DAYS = "feedback.zip", "slip-days.csv"
TAKES_FEEDBACK = ("canvas", "moodle")


@dataclass(frozen=True)
class Gradebook:
    """The instructor's `download` to fill in. Without one, a file is made afresh for the `platform` of the uploads."""

    platform: str
    title: str
    download: Path | None
    column: str | None

    def check(self) -> list[str]:
        """Refuses a bad download before the work and not after it. Gives the platform's likely file names."""
        if self.download:
            lms.check_gradebook(self.download, column=self.column, title=self.title)
        sheets = [f"{self.platform}.csv"] if self.platform in lms.PLATFORMS else []
        return [*sheets, FEEDBACK] if self.platform in TAKES_FEEDBACK else sheets

    def filled(self, results: Results) -> lms.Filled | None:
        if self.download:
            return lms.fill(self.download, results, column=self.column, title=self.title)
        return lms.fresh(self.platform, results, self.column or self.title)


def page_links(ids: Iterable[str]) -> dict[str, str]:
    return {name: f"{PAGES}/{page}" for name, page in page_names(ids).items()}


def stage_class_files(
    out: OutFolder,
    results: Results,
    links: dict[str, str],
    records: Callable[[], Iterator[Submission]],
    pages: Path,
) -> None:
    """`results` has slim submissions, and `records()` gives the full ones.

    `pages` has the students' own pages, at their `links`. The results file goes into place last.
    """
    write_atomic(out.stage(INDEX), class_page(results, links))
    write_atomic(out.stage(GRADES), grades_csv(results))
    write_atomic(out.stage(BLANK_MARKS), blank_marks(results))
    write_atomic(out.stage(JUNIT), junit_xml(results))
    if sheet := slip_sheet(results):
        write_atomic(out.stage(SLIP_DAYS), sheet)
    own = [pages / links[record["id"]] for record in filter(_handed_in, results["submissions"])]
    write_zip(out.stage(HANDBACK), ((page.name, page.read_bytes()) for page in own))
    if names := feedback_names(records()):
        write_feedback(out.stage(FEEDBACK), results, out.stage(HANDBACK), names)
    write_results(out.stage(RESULTS), results, records())


def _handed_in(record: Submission) -> bool:
    return record["status"] != "missing"
