"""The zips of students' pages, for handing back."""

import zipfile
from collections.abc import Iterable, Mapping

from hoarding.reports.document import Results, Submission
from hoarding.reports.html import student_page
from hoarding.reports.io import StrPath, page_names, write_zip
from hoarding.reports.labels import STATUSES
from hoarding.reports.lms.table import squash

FEEDBACK_NAME = "feedback_name"
"""The key in a submission's `extra` of the name under which its LMS takes a page back."""


def write_handback(path: StrPath, results: Results, submissions: Iterable[Submission]) -> None:
    """A page for each of `submissions`, named as on the class page. The same results give the same bytes."""
    names = page_names(submission["id"] for submission in results["submissions"])
    write_zip(path, ((names[each["id"]], student_page(results, each).encode()) for each in submissions))


def feedback_names(submissions: Iterable[Submission]) -> dict[str, str]:
    """By id. One on whom the grader failed has none, as their page is still to come."""
    finished = (each for each in submissions if each["status"] != "grader_fault")
    return {each["id"]: each["extra"][FEEDBACK_NAME] for each in finished if FEEDBACK_NAME in each["extra"]}


def left_out_of_feedback(submissions: Iterable[Submission]) -> list[str]:
    """Those with a score but no upload of their own, for whom the LMS takes no page. Slim submissions are enough."""
    names = []
    for each in (each for each in submissions if each["score"] is not None):
        students = each["students"]
        if any(cut["kind"] == "no_program" and cut["reason"] == STATUSES["missing"] for cut in each["deductions"]):
            names += [student["name"] for student in students]
        elif students and squash(students[0]["keys"].get("group", "")) != squash(each["id"]):
            names += [f"{student['name']} (with {each['id']})" for student in students[1:]]
    return names


def write_feedback(path: StrPath, results: Results, handback: StrPath, names: Mapping[str, str]) -> None:
    """The pages of `handback`, under the `names` that the LMS's bulk upload needs."""
    pages = page_names(submission["id"] for submission in results["submissions"])
    with zipfile.ZipFile(handback) as archive:
        write_zip(path, ((name, archive.read(pages[id])) for id, name in names.items()))
