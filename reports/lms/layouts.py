"""Rows for a gradebook file that is made from a download's own ids."""

from collections.abc import Callable
from dataclasses import dataclass

from hoarding.reports.spreadsheet import safe_cell


@dataclass(frozen=True)
class Layout:
    """`top` takes the title and the points; `row` takes a name, an id and a score."""

    key: str
    top: Callable[[str, str], list[list[str]]]
    row: Callable[[str, str, str], list[str]]


LAYOUTS = {
    "canvas": Layout(
        "canvas_id",
        lambda title, points: [["Student", "ID", "Section", safe_cell(title)], ["    Points Possible", "", "", points]],
        lambda name, key, score: [safe_cell(name), safe_cell(key), "", score],
    ),
    "moodle": Layout(
        "moodle_id",
        lambda title, points: [["Identifier", "Full name", "Grade", "Last modified (grade)"]],
        lambda name, key, score: [f"Participant {key}", safe_cell(name), score, "-"],
    ),
    "blackboard": Layout(
        "username",
        lambda title, points: [["Username", safe_cell(title)]],
        lambda name, key, score: [safe_cell(key), score],
    ),
}
