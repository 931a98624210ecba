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


DEFAULT_COSTS = {"wording_cost": Fraction(1, 2), "wording_cap": Fraction(6), "makefile_cost": Fraction(2)}
_LEAST_FOR_A_RULE = Fraction(1, 100)


@dataclass(frozen=True)
class Scheme:
    """A scheme says how evidence becomes marks, such as 100 points, of which auctions weigh 18.

    Weights are relative, and are scaled to `points`; other amounts are in points. A cost that is None was not stated:
    `cost` gives its default, scaled from a total of `defaults_out_of`. `costs` prices findings, by id.
    """

    points: Fraction
    weights: Mapping[str, Fraction]
    wording_cost: Fraction | None = None
    wording_cap: Fraction | None = None
    makefile_cost: Fraction | None = None
    late_per_day: Fraction = Fraction(0)
    waived: frozenset[str] = field(default_factory=frozenset)
    dropped: frozenset[str] = field(default_factory=frozenset)
    min_rule_cost: Fraction | None = None
    costs: Mapping[str, Fraction] = field(default_factory=dict)
    credits_unreached: bool = True
    defaults_out_of: Fraction = Fraction(100)

    def cost(self, name: str) -> Fraction:
        """The cost in the field of this name, as stated or by default."""
        stated: Fraction | None = getattr(self, name)
        if stated is not None:
            return stated
        share = _LEAST_FOR_A_RULE if name == "min_rule_cost" else DEFAULT_COSTS[name] / self.defaults_out_of
        return share * self.points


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
