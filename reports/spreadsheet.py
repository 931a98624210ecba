"""`grades.csv`: one row for each submission, safe to open in a spreadsheet."""

import csv
import io
import re

from hoarding.reports import labels, overview
from hoarding.reports.document import Results, Submission
from hoarding.reports.text import visible

# A spreadsheet set to split at semicolons or tabs starts a new cell after them too.
_FORMULA = re.compile(r"(^|[;\t\n])(?=[ \t\n\"]{0,256}[=+\-@＝＋－＠])")
_COLUMNS = ("id", "name", "score", "max_score", "status", "build", "submitted_at", "days_late")


def safe_cell(text: str) -> str:
    """The text, with an apostrophe before whatever a spreadsheet would run as a formula."""
    return _FORMULA.sub(r"\1'", visible(text))


def grades_csv(results: Results) -> bytes:
    """UTF-8, with the byte order mark that Excel needs once there is anything but ASCII."""
    topics = list(overview.topics(results["submissions"]))
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow([*_COLUMNS, *map(safe_cell, topics), "findings", "notes"])
    writer.writerows(_row(submission, topics) for submission in results["submissions"])
    text = file.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def _row(submission: Submission, topics: list[str]) -> list[str]:
    score = submission["score"]
    earned = {} if score is None else {item["topic"]: labels.points(item["points"]) for item in submission["topics"]}
    return [
        safe_cell(submission["id"]),
        safe_cell(labels.names(submission)),
        "" if score is None else labels.points(score),
        labels.points(submission["max_score"]),
        submission["status"],
        "" if score is None else submission["build"]["status"],
        safe_cell(submission["submitted_at"] or ""),
        str(submission["days_late"]),
        *(earned.get(topic, "") for topic in topics),
        safe_cell("; ".join(finding["title"] for finding in submission["findings"] if not finding["waived"])),
        safe_cell(" ".join(submission["notes"])),
    ]
