"""The results document: plain JSON values, from which every report is made. `docs/results.md` describes it."""

from typing import Annotated, Any, Literal, TypedDict

from msgspec import Meta

FORMAT = 1
NOT_HANDED_IN = "not_handed_in"
"""The key in a submission's `extra` that marks a score by hand for someone who handed in nothing."""

BuildStatus = Literal["ok", "repaired", "failed", "prebuilt", "by_hand"]
ScenarioStatus = Literal["passed", "failed", "crashed", "timed_out", "flooded", "not_run"]
FindingKind = Literal["rule", "wording", "crash", "hang", "build"]
DeductionKind = Literal["finding", "late", "adjustment", "patch", "part", "no_program"]
AttentionKind = Literal["notice", "ungraded", "few_errors", "zero", "hides", "unopened", "copy", "missing"]
Treatment = Literal["accepted", "set_aside", "not_accepted"]

Points = Annotated[float, Meta(gt=-1e12, lt=1e12)]
_PAIR = Meta(min_length=2, max_length=2)

Span = Annotated[list[str], _PAIR]
"""`[kind, text]`. The kind is `printed`, `typed` (an answer), `wrong` (to be marked) or `cut` (our note)."""


class Step(TypedDict):
    """One move of a game, as the rules have it and as the program printed it."""

    label: str
    expected: list[Span]
    actual: list[Span]
    wrong: bool


class BoardView(TypedDict):
    """A board as a table. `marked` holds the `[row, column]` of each wrong cell."""

    caption: str
    header: list[str]
    rows: list[list[str]]
    marked: list[Annotated[list[int], _PAIR]]


class Example(TypedDict):
    """The shortest public game that shows a finding, with all that it takes to run it again by hand."""

    scenario: str
    boards: list[BoardView]
    steps: list[Step]
    files: dict[str, str]
    command: str


class _WithSource(TypedDict, total=False):
    source: list[tuple[int, str]]


class Location(_WithSource):
    """A function of the student's in which to look for a finding's cause, and the likeliest line in it."""

    file: str
    line: int
    function: str


class Finding(TypedDict):
    """A finding is one cause of lost points, such as "Rent grows by addition, not by doubling".

    `id` is the same for every student with that cause, and is what a policy waives. `hidden` says that only hidden
    scenarios show it: then students may see its title, topic and cost, and no more. Otherwise its title, detail and
    example come from public scenarios alone, as do its `condition`, its count of `occurrences` and its `locations`.
    `replaces` are ids of earlier releases that waive it too. One that is `waived` still has a `cost` for what it hid
    in other topics. `policy_not_applied` marks one that the policy waives or prices in vain.
    """

    id: str
    kind: FindingKind
    topic: str
    title: str
    detail: str
    cost: Points
    waived: bool
    policy_not_applied: bool
    hidden: bool
    scenarios: list[str]
    example: Example | None
    condition: str | None
    occurrences: int
    locations: list[Location]
    replaces: list[str]


class ScenarioResult(TypedDict):
    """How one scenario went. `steps` is the stretch around the first difference, and is empty for a pass.

    One that never reached what it checks is `not_run`, and `behind` is the id of the finding that stood in its way.
    """

    id: str
    topic: str
    title: str
    hidden: bool
    status: ScenarioStatus
    behind: str | None
    points: Points
    max_points: Points
    findings: list[str]
    note: str
    steps: list[Step]
    stderr: str
    command: str


class Build(TypedDict):
    status: BuildStatus
    notes: list[str]
    errors: str
    log: str


class TopicResult(TypedDict):
    """`credited_unseen` is the part of `points` that is for scenarios which were not reached."""

    topic: str
    points: Points
    max_points: Points
    credited_unseen: Points


class Deduction(TypedDict):
    """Where points went. A submission's deductions add up to `max_score - score`; a bonus is negative.

    `basis` is a clause that says which rule of marking set the amount, where it is not just that of failed scenarios.
    """

    kind: DeductionKind
    finding: str | None
    reason: str
    points: Points
    basis: str


class _InTheCourse(TypedDict, total=False):
    sections: list[str]
    slip_days_left: int | None


class Student(_InTheCourse):
    """One person behind a submission. `keys` holds what their LMS knows them by.

    `slip_days_left` is what they have after this assignment, where the policy has slip days.
    """

    name: str
    keys: dict[str, str]


class AppliedPatch(TypedDict):
    """The instructor's change to a project. `hash` is of the files with it."""

    diff: str
    hash: str


class Submission(TypedDict):
    """One student's result. `score` is None unless `status` is `graded`: nobody gets a zero by accident.

    `accepted` has the titles of what would be findings, were they not the reference's too.
    """

    id: str
    status: Literal["graded", "missing", "refused", "grader_fault"]
    students: list[Student]
    score: Points | None
    max_score: Points
    credited_unseen: Points
    submitted_at: str | None
    days_late: int
    hash: str
    notes: list[str]
    build: Build
    guards: dict[str, bool]
    topics: list[TopicResult]
    deductions: list[Deduction]
    scenarios: list[ScenarioResult]
    findings: list[Finding]
    accepted: list[str]
    patch: AppliedPatch | None
    extra: dict[str, Any]


class SuiteSummary(TypedDict):
    name: str
    title: str
    hash: str
    dialect: str
    exact: bool


class Notice(TypedDict):
    """Something for the instructor alone: a file that could not be placed, a late flag without a time."""

    subject: str
    text: str


class Attention(TypedDict):
    """An entry of the instructor's queue. `submission` is an id, or None for what concerns no one submission."""

    submission: str | None
    kind: AttentionKind
    reason: str
    action: str


class Change(TypedDict):
    """A score that a regrade changed."""

    id: str
    before: Points | None
    after: Points | None
    reasons: list[str]


class ReferenceFinding(TypedDict):
    """Something that the reference does otherwise than it should, with the `scenarios` that show it."""

    id: str
    title: str
    detail: str
    treatment: Treatment
    scenarios: list[str]


class Reference(TypedDict):
    """The reference is the instructor's solution that the marks are calibrated on. `score` is its own without that."""

    name: str
    hash: str
    score: Points
    max_score: Points
    findings: list[ReferenceFinding]
    set_aside: list[str]


class SimilarPair(TypedDict):
    """Two submissions, by id, of which one is likely a copy. It is for the instructor alone.

    `share` is how much of the smaller one's own code is in the other, from 0 to 1. `page` is the path in the `--out`
    folder of the page that sets them side by side, if they have one.
    """

    a: str
    b: str
    share: float
    page: str | None


class Results(TypedDict):
    format: int
    grader_version: str
    compiler: str
    suite: SuiteSummary
    guards: dict[str, bool]
    attention: list[Attention]
    notices: list[Notice]
    changes: list[Change]
    reference: Reference | None
    similar: list[SimilarPair]
    submissions: list[Submission]
