"""The one interface between the grader and an assignment: examine a program, and say what was seen.

Evidence holds no points, and is plain JSON. So it can be cached or sent from a worker, and new weights, waivers or
dropped scenarios need no new runs: `grader.scoring` turns it into marks.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Protocol, TypedDict

from hoarding.grader.program import Program
from hoarding.reports.document import Example, FindingKind, ScenarioStatus, Step


class Cause(TypedDict):
    """A finding before it has a cost. `missing` marks a feature that is not there at all: its whole topic is lost."""

    id: str
    kind: FindingKind
    topic: str
    title: str
    detail: str
    missing: bool
    hidden: bool
    example: Example | None


class Observation(TypedDict):
    """How one scenario went.

    `causes` are those that it shows, in order. It loses its points to a cause of its own topic, and to any cause in
    `charged`. `reached` is false where other mistakes kept the program from what the scenario is about, and
    `followed` is false where the game could not even be followed to its end.
    """

    status: ScenarioStatus
    causes: list[str]
    charged: list[str]
    reached: bool
    followed: bool
    note: str
    steps: list[Step]
    stderr: str
    command: str


class Evidence(TypedDict):
    """`observations` is by scenario id; one that is left out passed cleanly. `extra` goes to the results as it is."""

    observations: dict[str, Observation]
    causes: list[Cause]
    extra: dict[str, Any]


@dataclass(frozen=True)
class Check:
    """A scenario, or whatever else shares a topic's points."""

    id: str
    topic: str
    title: str
    hidden: bool = False


@dataclass(frozen=True)
class Scheme:
    """How evidence becomes marks. Weights are relative, and are scaled to `points`; other amounts are in points."""

    points: Fraction
    weights: Mapping[str, Fraction]
    wording_cost: Fraction = Fraction(1, 2)
    wording_cap: Fraction = Fraction(6)
    makefile_cost: Fraction = Fraction(2)
    late_per_day: Fraction = Fraction(0)
    waived: frozenset[str] = field(default_factory=frozenset)
    dropped: frozenset[str] = field(default_factory=frozenset)


@dataclass(frozen=True)
class Options:
    """What changes the evidence. `strict` names the points left open by the handout that are not to be free."""

    dialect: str = "handout"
    exact: bool = False
    only: tuple[str, ...] = ()
    strict: frozenset[str] = field(default_factory=frozenset)


class Assignment(Protocol):
    """It can be pickled, and needs none of the caller's files after that."""

    @property
    def name(self) -> str: ...

    @property
    def title(self) -> str: ...

    @property
    def executable(self) -> str | None:
        """What a makefile must build. None where any name will do, and a lone source file needs no makefile."""

    @property
    def checks(self) -> Sequence[Check]: ...

    @property
    def scheme(self) -> Scheme: ...

    @property
    def fingerprint(self) -> str:
        """A hash of all that evidence depends on: the games and options, but not the weights."""

    def examine(self, program: Program) -> Evidence: ...


def load_assignment(suite: str, options: Options, *, for_one: bool = False) -> Assignment:
    """The assignment for `--suite NAME|PATH`. `for_one` favours a quick start over examining many programs."""
    if for_one:
        from hoarding.grader.grading.prepared import SUITES, load_prepared

        if suite in SUITES:
            return load_prepared(suite, options)
    if suite == "landings":
        from hoarding.grader.landings.assignment import Landings

        return Landings(options)
    from hoarding.grader.judge.assignment import Hoarding

    return Hoarding.load(suite, options)
