"""What `grade` makes of a class's code as a whole: its likely copies, and what the instructor should hear of it."""

import os
from pathlib import Path

from hoarding.errors import InputError
from hoarding.grader.grading.instructors_code import read_reference, read_starter
from hoarding.grader.grading.out_folder import PRIVATE, OutFolder
from hoarding.grader.grading.rubric import Rubric
from hoarding.grader.grading.source_findings import broken_by
from hoarding.grader.grading.submission import is_executable
from hoarding.grader.similarity.class_code import ClassCode, LikelyCopies, code_to_compare
from hoarding.reports.copies import copies_page
from hoarding.reports.document import Notice, Results, Submission
from hoarding.reports.io import write_atomic
from hoarding.reports.text import visible

_SUBJECT = "Likely copies"


class ClassSources:
    """A class's sources are the students' `code` beside the instructor's, which is read before any work is done."""

    def __init__(self, rubric: Rubric, reference: Path | None, submissions: Path, out: Path, *, reuses: bool) -> None:
        self.code = ClassCode(out / PRIVATE / "code", reuses=reuses)
        self.starters = rubric.policy.starters() if rubric.policy else []
        for starter in self.starters:
            if submissions.resolve().is_relative_to(starter.resolve()):
                remedy = "Name a folder that holds only what students were given."
                raise InputError("The starter code is or holds the submissions.", file=starter, remedy=remedy)
        solution = read_reference(reference) if reference and not is_executable(reference) else {}
        self._given = [code_to_compare(files) for files in (*map(read_starter, self.starters), solution)]
        rules = rubric.source_rules
        self._notices = [
            Notice(subject="source_rules", text=f"Your solution has {each['id']} too. Students are still charged.")
            for each in (broken_by(solution, rubric.assignment.executable, rules) if rules else ())
            if each["id"] not in rubric.scheme.waived and rubric.scheme.costs[each["id"]]
        ]

    def publish(self, results: Results, out: OutFolder) -> None:
        """Puts `similar` and any notices into the results, and stages the pages."""
        graded = {record["id"]: record for record in results["submissions"] if record["hash"]}
        projects = {id: record["hash"] for id, record in graded.items() if self.code.has(record["hash"])}
        results["notices"] += self._notices
        if unread := len(graded) - len(projects):
            text = f"The code of {unread} of the others was not kept, so it was not compared. Grade without --student."
            results["notices"].append(Notice(subject=_SUBJECT, text=text))
        found = self._likely_copies(projects, results)
        results["similar"] = [pair for pair in found["similar"] if not _is_team(graded[pair["a"]], graded[pair["b"]])]
        for pair in results["similar"]:
            if page := pair["page"]:
                write_atomic(out.stage(page), copies_page(results, pair, found["pages"][page]))
        self.code.keep_only(list(projects.values()))

    def _likely_copies(self, projects: dict[str, str], results: Results) -> LikelyCopies:
        """A fault here is no reason to withhold the grades."""
        try:
            return self.code.likely_copies(projects, self._given)
        except Exception as error:
            if isinstance(error, OSError) or os.environ.get("HOARDING_DEBUG"):
                raise
            text = f"Nobody was compared, after a fault in the grader: {type(error).__name__}: {str(error)[:600]}"
            results["notices"].append(Notice(subject=_SUBJECT, text=visible(text)))
            return LikelyCopies(similar=[], pages={})


def _is_team(a: Submission, b: Submission) -> bool:
    """Two members may each hand in the team's work."""
    keys = [[student["keys"] for student in record["students"] if student["keys"]] for record in (a, b)]
    groups = [{each["group"] for each in listed if each.get("group")} for listed in keys]
    return bool(groups[0] & groups[1]) or any(each in keys[1] for each in keys[0])
