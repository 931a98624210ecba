"""From an outcome to a student's result, and from those to the results document."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from hoarding.errors import InputError
from hoarding.grader import __version__
from hoarding.grader.assignment import Assignment, Options, Scheme
from hoarding.grader.grading.assignments import load_assignment
from hoarding.grader.grading.examiner import Outcome
from hoarding.grader.policy import Policy, load_policy
from hoarding.grader.scoring import mark
from hoarding.reports.document import FORMAT, Build, Results, Student, Submission, SuiteSummary


@dataclass(frozen=True)
class Rubric:
    """A rubric is what is asked of every submission and what it is worth, such as `update1` out of 50 points.

    `policy` is None where no file was given.
    """

    assignment: Assignment
    options: Options
    scheme: Scheme
    policy: Policy | None

    @property
    def time_limit(self) -> float | None:
        return self.policy.time_limit if self.policy else None

    @property
    def marking(self) -> str:
        """The scheme and any time limit as text, which is equal for equal ones."""
        values = [*vars(self.scheme).values(), *filter(None, [self.time_limit])]
        return repr([sorted(value) if isinstance(value, frozenset) else value for value in values])

    def graded(self, name: str, content_hash: str, notes: list[str], outcome: Outcome) -> Submission:
        """The result before lateness and adjustments."""
        marks = mark(self.assignment.checks, self.scheme, outcome["evidence"])
        return Submission(
            id=name,
            status="graded",
            students=[Student(name=name, keys={})],
            score=marks["score"],
            max_score=marks["max_score"],
            submitted_at=None,
            days_late=0,
            hash=content_hash,
            notes=[*notes, *outcome["evidence"].get("notes", ())],
            build=outcome["build"],
            guards=outcome["guards"],
            topics=marks["topics"],
            deductions=marks["deductions"],
            scenarios=marks["scenarios"],
            findings=marks["findings"],
            extra=outcome["evidence"]["extra"],
        )

    def ungraded(
        self, name: str, status: Literal["missing", "refused", "grader_fault"], notes: list[str]
    ) -> Submission:
        return Submission(
            id=name,
            status=status,
            students=[Student(name=name, keys={})],
            score=None,
            max_score=float(self.scheme.points),
            submitted_at=None,
            days_late=0,
            hash="",
            notes=notes,
            build=Build(status="failed", notes=[], errors="", log=""),
            guards={},
            topics=[],
            deductions=[],
            scenarios=[],
            findings=[],
            extra={},
        )

    def results(self, compiler: str, guards: dict[str, bool], submissions: list[Submission]) -> Results:
        """It holds no time of day and no timings, so that equal work gives equal bytes."""
        assignment, options = self.assignment, self.options
        return Results(
            format=FORMAT,
            grader_version=__version__,
            compiler=compiler,
            suite=SuiteSummary(
                name=assignment.name,
                title=assignment.title,
                hash=assignment.fingerprint,
                dialect=options.dialect,
                exact=options.exact,
            ),
            guards=guards,
            notices=[],
            changes=[],
            submissions=submissions,
        )


def load_rubric(
    suite: str,
    *,
    dialect: str = "handout",
    exact: bool = False,
    only: tuple[str, ...] = (),
    policy: Path | None = None,
    locate: bool = False,
    load: Callable[[str, Options], Assignment] = load_assignment,
) -> Rubric:
    if policy is None:
        options = Options(dialect, exact, only, locate=locate)
        assignment = load(suite, options)
        return Rubric(assignment, options, assignment.scheme, None)
    choices = load_policy(policy)
    options = Options(dialect, exact, only, choices.strict, locate)
    assignment = load(suite, options)
    whole = load(suite, Options(dialect, exact)) if only else assignment
    scheme = choices.scheme(whole.scheme, whole.checks)
    if all(check.id in scheme.dropped for check in assignment.checks):
        raise InputError("This drops every scenario that was chosen.", file=policy, remedy="Give --only another.")
    return Rubric(assignment, options, scheme, choices)
