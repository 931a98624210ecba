"""Puts scores into a gradebook."""

import html
from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from hoarding.reports.document import Notice, Student, Submission
from hoarding.reports.lms.columns import Target
from hoarding.reports.lms.people import Directory, display_name
from hoarding.reports.lms.sheet import Sheet
from hoarding.reports.lms.table import TableRow, parse_score

_OURS = "Autograded: "  # marks a comment that a later run may replace
_EXCUSED = ("ex", "excused", "exempt", "n/a")
_MAX_REASONS = 12


def two_places(value: Fraction, mark: str = ".") -> str:
    """Rounded half up."""
    whole, cents = divmod(int(value * 100 + Fraction(1, 2)), 100)
    return f"{whole}{mark}{cents:02}"


class Filler:
    def __init__(self, sheet: Sheet, target: Target) -> None:
        self.notices: list[Notice] = []
        self._sheet = sheet
        self._target = target
        self._maximum = parse_score(target.maximum)
        self._heading = sheet.table.headings()[target.column]
        samples = [target.maximum, *(row[target.column] for row, _ in sheet.people)]
        marks = [char for text in samples if parse_score(text) is not None for char in text[::-1] if char in ".,"]
        self._mark = marks[0] if marks else "," if sheet.table.delimiter == ";" else "."

    def fill(self, submissions: Sequence[Submission]) -> None:
        handed_in = [submission for submission in submissions if submission["status"] != "missing"]
        replaced = 0
        for place, claims in self._claims(handed_in).items():
            row, person = self._sheet.people[place]
            before = parse_score(row[self._target.column])
            if len(claims) == 1:
                self._fill_row(row, claims[0])
            else:
                ids = " and ".join(submission["id"] for submission in claims)
                self._tell(display_name(person), f"{ids} are all this student's. Enter the right score by hand.")
            replaced += before is not None and before != parse_score(row[self._target.column])
        if replaced:
            self._tell(self._sheet.table.path.name, f"Earlier scores in {self._heading!r} were replaced: {replaced}.")
        if not self._maximum and handed_in:
            self._tell(
                self._sheet.table.path.name,
                f"{self._heading!r} has no points possible, so its scores are out of {handed_in[0]['max_score']:g}. "
                "If the assignment is worth other points, set `points` in the policy.",
            )
        elif any(Fraction(str(each["max_score"])) != self._maximum for each in handed_in):
            self._tell(
                self._sheet.table.path.name,
                f"Scores were scaled to the {self._target.maximum} points of {self._heading!r}.",
            )

    def _claims(self, submissions: Sequence[Submission]) -> dict[int, list[Submission]]:
        directory = Directory([person for _, person in self._sheet.people])
        claims: dict[int, list[Submission]] = defaultdict(list)
        for submission in submissions:
            places = set()
            for student in submission["students"] or [Student(name=submission["id"], keys={})]:
                team = directory.team(student["name"])
                found = team or directory.find(student)
                if team or len(found) == 1:
                    places.update(found)
                else:
                    rows = "Several rows" if found else "No row"
                    self._tell(
                        submission["id"],
                        f"{rows} of {self._sheet.table.path.name} could be {display_name(student)}'s. "
                        "Enter the score by hand.",
                    )
            for place in sorted(places):
                claims[place].append(submission)
        return claims

    def _fill_row(self, row: TableRow, submission: Submission) -> None:
        table, target = self._sheet.table, self._target
        if row[target.column].lower() in _EXCUSED:
            self._tell(submission["id"], f"The gradebook says {row[target.column]}, which was kept.")
            return
        if submission["score"] is None:
            table.put(row, target.column, "")
            self._tell(submission["id"], "There is no score, so the gradebook's cell is blank.")
            return
        table.put(row, target.column, two_places(self._scaled(submission), self._mark))
        if row[target.changeable].lower() == "no":
            self._tell(submission["id"], "The grade is locked in Moodle, which will skip it. Unlock it first.")
        if target.feedback is not None and (not row[target.feedback] or row[target.feedback].startswith(_OURS)):
            table.put(row, target.feedback, _comment(submission))

    def _scaled(self, submission: Submission) -> Fraction:
        score, out_of = Fraction(str(submission["score"])), Fraction(str(submission["max_score"]))
        if not (self._maximum and out_of):
            return score
        if score > out_of and self._sheet.platform == "moodle":
            self._tell(submission["id"], "Moodle skips a grade above the maximum, so the maximum was entered.")
            return self._maximum
        return score * self._maximum / out_of

    def _tell(self, subject: str, text: str) -> None:
        self.notices.append(Notice(subject=subject, text=text))


def _comment(submission: Submission) -> str:
    """Where the points went. Moodle takes it as HTML, and a spreadsheet as text, for it starts with a word."""
    costs = [(finding["title"], finding["cost"]) for finding in submission["findings"] if finding["cost"]]
    costs += [(cut["reason"], cut["points"]) for cut in submission.get("deductions", ()) if cut["kind"] != "finding"]
    parts = [f"{_OURS}{submission['score']:g} of {submission['max_score']:g}."]
    parts += [f"{reason.rstrip('.')} ({-cost:+g})." for reason, cost in costs[:_MAX_REASONS]]
    if len(costs) > _MAX_REASONS:
        parts.append("Your report has the rest.")
    return html.escape(" ".join(" ".join(parts).split()), quote=False)
