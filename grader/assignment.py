"""An assignment is the one interface between the grader and a task, Hoarding or the landing counts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Protocol

from hoarding.grader.evidence import Evidence
from hoarding.grader.program import Program


@dataclass(frozen=True)
class Check:
    """A check is what shares a topic's points: the scenario `rent/hotel`, or the landings' `table/labels`."""

    id: str
    topic: str
    title: str
    hidden: bool = False


@dataclass(frozen=True)
class Scheme:
    """A scheme says how evidence becomes marks, such as 100 points, of which auctions weigh 18.

    Weights are relative, and are scaled to `points`; other amounts are in points.
    """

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
    """The options are the choices that change the evidence, such as `--dialect course` or `--exact`.

    `strict` names the points left open by the handout that are not to be free. `locate` asks where in the source to
    look for each finding, which changes no score.
    """

    dialect: str = "handout"
    exact: bool = False
    only: tuple[str, ...] = ()
    strict: frozenset[str] = field(default_factory=frozenset)
    locate: bool = False


class Assignment(Protocol):
    """An assignment, such as Hoarding with the suite `update1`, examines a program and returns evidence.

    Its module has the functions `load` and `restore`.
    """

    @property
    def name(self) -> str: ...

    @property
    def title(self) -> str: ...

    @property
    def executable(self) -> str | None:
        """What a makefile must build. None where any name will do, and a lone source file needs no makefile."""

    @property
    def options(self) -> Options: ...

    @property
    def checks(self) -> Sequence[Check]: ...

    @property
    def scheme(self) -> Scheme: ...

    @property
    def fingerprint(self) -> str:
        """A hash of all that evidence depends on: the games and options, but not the weights."""

    def examine(self, program: Program) -> Evidence: ...

    def definition(self) -> dict[str, Any]:
        """JSON values from which `restore` makes it again on another machine, without any of the caller's files."""
