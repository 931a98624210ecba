"""From an outcome to a student's result, and from those to the results document."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path
from typing import Literal

from hoarding.errors import InputError
from hoarding.grader import __version__
from hoarding.grader.assignment import Assignment, Options, Scheme
from hoarding.grader.departures import Departure, accept
from hoarding.grader.grading.assignments import load_assignment
from hoarding.grader.grading.examiner import Outcome
from hoarding.grader.grading.source_findings import excusing
from hoarding.grader.policy import Policy, load_policy
from hoarding.grader.scoring import mark, waivers_of
from hoarding.grader.source_rules import SourceRules
from hoarding.reports.document import FORMAT, Build, Notice, Reference, Results, Student, Submission, SuiteSummary


@dataclass(frozen=True)
class Calibration:
    """A calibration is the outcome of a reference: the departures that are accepted, and the scenarios set aside.

    `reference` is its account for the instructor, which stays on their machine.
    """

    departures: Sequence[Departure] = ()
    set_aside: Sequence[str] = ()
    reference: Reference | None = None


@dataclass(frozen=True)
class Rubric:
    """A rubric is what is asked of every submission and what it is worth, such as `update1` out of 50 points.

    `policy` is None where no file was given.
    """

    assignment: Assignment
    options: Options
    scheme: Scheme
    policy: Policy | None
    calibration: Calibration = Calibration()
    source_rules: SourceRules | None = None

    @property
    def time_limit(self) -> float | None:
        return self.policy.time_limit if self.policy else None

    @property
    def marking(self) -> str:
        """All that sets a mark but the suite, as text that is equal for equal ones."""
        values = [__version__, *vars(self.scheme).values(), self.time_limit, self.calibration.departures]
        values += [self.source_rules] if self.source_rules else []
        if self.policy and self.policy.patch_cost:
            values.append(self.policy.patch_cost.out_of(self.scheme.points))
        return repr([sorted(value) if isinstance(value, frozenset) else value for value in values])

    def calibrated(self, calibration: Calibration) -> "Rubric":
        scheme = replace(self.scheme, dropped=self.scheme.dropped.union(calibration.set_aside))
        return replace(self, scheme=scheme, calibration=calibration)

    def waiving(self, ids: frozenset[str]) -> "Rubric":
        return replace(self, scheme=replace(self.scheme, waived=self.scheme.waived | ids))

    def graded(self, name: str, content_hash: str, notes: list[str], outcome: Outcome) -> Submission:
        """The result before lateness and adjustments."""
        evidence, by_scenario = accept(
            self.calibration.departures, outcome["evidence"], exact=self.assignment.options.exact
        )
        marks = mark(self.assignment.checks, self.scheme, evidence)
        counted = (finding for scenario in marks["scenarios"] for finding in by_scenario.get(scenario["id"], ()))
        accepted = list(dict.fromkeys(finding["title"] for finding in counted))
        if accepted:
            notes = [*notes, f"Accepted at no cost, as the instructor's solution does the same: {'; '.join(accepted)}."]
        return Submission(
            id=name,
            status="graded",
            students=[Student(name=name, keys={})],
            score=marks["score"],
            max_score=marks["max_score"],
            credited_unseen=marks["credited_unseen"],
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
            accepted=accepted,
            patch=None,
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
            credited_unseen=0,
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
            accepted=[],
            patch=None,
            extra={},
        )

    def not_applied(self, submissions: Iterable[Submission]) -> list[Notice]:
        """A notice for each waiver or cost of the policy's that could do nothing for someone."""
        whose: dict[str, list[str]] = defaultdict(list)
        for record in submissions:
            for finding in record["findings"]:
                ids = waivers_of(finding) if finding["policy_not_applied"] else set()
                if ids & self.scheme.waived or ids & self.scheme.costs.keys():  # and not just one student's waiver
                    what = "waiver" if ids & self.scheme.waived else "cost"
                    whose[f"The {what} of {finding['id']}"].append(record["id"])
        return [
            Notice(
                subject=Path(self.policy.file).name if self.policy else "policy",
                text=f"{what} was not applied to {', '.join(ids)}, as no scenario could be checked. "
                "To give points all the same, use an adjustment.",
            )
            for what, ids in whose.items()
        ]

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
            attention=[],
            notices=self.not_applied(submissions),
            changes=[],
            reference=self.calibration.reference,
            similar=[],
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
    for_class: bool = False,
    load: Callable[[str, Options], Assignment] = load_assignment,
) -> Rubric:
    if policy is None:
        options = Options(dialect, exact, only, locate=locate)
        assignment = load(suite, options)
        return Rubric(assignment, options, assignment.scheme, None)
    choices = load_policy(policy, for_class=for_class)
    options = Options(dialect, exact, only, choices.strict, locate)
    assignment = load(suite, options)
    whole = load(suite, Options(dialect, exact)) if only else assignment
    if choices.costs:
        choices.check_costs(import_module("hoarding.grader.grading.finding_ids").stems(suite))
    scheme = choices.scheme(whole.scheme, whole.checks)
    if all(check.id in scheme.dropped for check in assignment.checks):
        raise InputError("This drops every scenario that was chosen.", file=policy, remedy="Give --only another.")
    source_rules = choices.source_rules and excusing(choices.source_rules, choices.starters())
    return Rubric(assignment, options, scheme, choices, Calibration(choices.accepted), source_rules)
