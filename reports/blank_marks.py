"""`blank-marks.csv`: a row for each submission, for the staff to copy and fill in."""

import csv
import io

from hoarding.reports import labels, overview
from hoarding.reports.document import Results
from hoarding.reports.spreadsheet import safe_cell

BLANK_MARKS = "blank-marks.csv"
_TO_FILL = ("Item", "Points", "Out of", "Comment", "Score", "Waive")


def blank_marks(results: Results) -> bytes:
    """UTF-8, with the byte order mark that Excel needs once there is anything but ASCII."""
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(["Student", "Name", "Section", *_TO_FILL])
    for submission in results["submissions"]:
        known = (submission["id"], labels.names(submission), ", ".join(overview.sections(submission)))
        writer.writerow([*map(safe_cell, known), *[""] * len(_TO_FILL)])
    text = file.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig")
