"""The zip of students' pages, for handing back."""

import zipfile
from collections.abc import Iterable

from hoarding.reports.document import Results, Submission
from hoarding.reports.html import student_page
from hoarding.reports.io import StrPath, atomic_file, page_names, remove_drafts


def write_zip(path: StrPath, results: Results, submissions: Iterable[Submission]) -> None:
    """A page for each of `submissions`, named as on the class page. The same results give the same bytes."""
    names = page_names(submission["id"] for submission in results["submissions"])
    remove_drafts(path)
    with atomic_file(path) as file, zipfile.ZipFile(file, "w") as archive:
        for submission in submissions:
            if submission["id"] not in names:
                names[submission["id"]] = page_names([submission["id"]], taken=names.values())[submission["id"]]
            entry = zipfile.ZipInfo(names[submission["id"]])  # dated 1980, not now
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, student_page(results, submission), zipfile.ZIP_DEFLATED)
