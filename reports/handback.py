"""The zip of students' pages, for handing back."""

from collections.abc import Iterable

from hoarding.reports.document import Results, Submission
from hoarding.reports.html import student_page
from hoarding.reports.io import StrPath, page_names, write_zip


def write_handback(path: StrPath, results: Results, submissions: Iterable[Submission]) -> None:
    """A page for each of `submissions`, named as on the class page. The same results give the same bytes."""
    names = page_names(submission["id"] for submission in results["submissions"])
    write_zip(path, ((names[each["id"]], student_page(results, each).encode()) for each in submissions))
