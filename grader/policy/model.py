"""A course policy as a value."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta, tzinfo
from difflib import get_close_matches
from fnmatch import fnmatchcase
from fractions import Fraction
from pathlib import Path
from typing import Any, Literal

from hoarding.errors import suggest
from hoarding.grader.assignment import Check, Scheme
from hoarding.grader.departures import Departure
from hoarding.grader.source_rules import SourceRules
from hoarding.reports.document import Notice
from hoarding.scenarios.yamlfile import Node

OPEN_POINTS = ("sell-price", "hotel-worth", "free-wording", "board-again")


@dataclass(frozen=True)
class Penalty:
    """Points, or a percentage of the assignment's points or of the student's score."""

    amount: Fraction
    unit: Literal["points", "percent", "percent of score"] = "points"


@dataclass(frozen=True)
class Cost:
    """Points, or a percentage of the assignment's points."""

    amount: Fraction
    is_percent: bool
    node: Node

    def out_of(self, points: Fraction) -> Fraction:
        return self.amount * points / 100 if self.is_percent else self.amount


@dataclass(frozen=True)
class Extension:
    """A new deadline, or more time. None excuses all lateness."""

    who: str
    until: datetime | timedelta | None
    line: int


@dataclass(frozen=True)
class SlipDays:
    """So many for `each` student, or what a `sheet` says. A policy that was read without its files may have neither."""

    each: int | None = None
    sheet: Path | None = None


@dataclass(frozen=True)
class Adjustment:
    """`points` are added to the score, or take its place if `replaces`."""

    who: str
    points: Fraction
    replaces: bool
    comment: str
    line: int


@dataclass(frozen=True)
class Policy:
    """A policy is the instructor's choices, such as `points: 50` and a deadline.

    `amounts` holds those of the scheme's costs that the file sets, and `costs` those of findings, by id. Nodes
    are kept for their lines.
    """

    file: str = "policy"
    text: str = ""
    suite: str | None = None
    dialect: str | None = None
    points: Fraction | None = None
    amounts: Mapping[str, Cost] = field(default_factory=dict)
    costs: Mapping[str, Cost] = field(default_factory=dict)
    credits_unreached: bool = True
    weights: Mapping[str, Node] = field(default_factory=dict)
    waived: frozenset[str] = frozenset()
    dropped: Sequence[Node] = ()
    strict: frozenset[str] = frozenset()
    zone: tzinfo | None = None
    deadline: datetime | None = None
    grace: timedelta | None = None
    per_day: Penalty | None = None
    max_penalty: Penalty | None = None
    slip_days: SlipDays | None = None
    extensions: Sequence[Extension] = ()
    adjustments: Sequence[Adjustment] = ()
    marks: Sequence[Path] = ()
    patches: Path | None = None
    patch_cost: Cost | None = None
    roster: Path | None = None
    times: Path | None = None
    date_order: str | None = None
    time_limit: float | None = None
    reference: Path | None = None
    accepted: Sequence[Departure] = ()
    source_rules: SourceRules | None = None
    source_cost: Cost | None = None
    starters: Callable[[], list[Path]] = field(default=list, compare=False)
    """Finds the starter code. A `check` without source rules never asks, so it need not be there."""

    @property
    def class_files(self) -> list[Path]:
        """They may lie among the submissions, and are none."""
        slip_sheet = self.slip_days.sheet if self.slip_days else None
        return [path for path in (self.roster, self.times, slip_sheet, self.patches, *self.marks) if path]

    def scheme(self, base: Scheme, checks: Sequence[Check]) -> Scheme:
        """The suite's scheme with this policy's changes. `checks` are all of the suite's, whatever `--only` says."""
        topics = list(dict.fromkeys([*base.weights, *(check.topic for check in checks)]))
        weights = dict(base.weights)
        for topic, node in self.weights.items():
            if topic not in topics:
                raise node.error(f"The suite has no topic {topic!r}.", suggest(topic, topics))
            weights[topic] = node.number(0)
        dropped = base.dropped.union(*(_named(node, checks) for node in self.dropped))
        causes = [*self.dropped, *self.weights.values()]
        if causes and not any(weights.get(check.topic) for check in checks if check.id not in dropped):
            raise causes[0].error("No scenario is left that carries points.", "Drop fewer, or give a topic a weight.")
        points = self.points or base.points
        amounts: dict[str, Any] = {name: cost.out_of(points) for name, cost in self.amounts.items()}
        costs = dict.fromkeys(self.source_rules.ids, self.source_cost) if self.source_rules and self.source_cost else {}
        return replace(
            base,
            points=points,
            weights=weights,
            waived=base.waived | self.waived,
            dropped=dropped,
            costs={id: cost.out_of(points) for id, cost in {**costs, **self.costs}.items()},
            credits_unreached=self.credits_unreached,
            **amounts,
        )

    def check_costs(self, stems: Sequence[str]) -> None:
        """Refuses a cost whose id, as far as its first dot, fits none of these patterns."""
        for id, cost in self.costs.items():
            stem = id.partition(".")[0]
            if not any(fnmatchcase(stem, pattern) for pattern in stems):
                nearest = "".join(f"Did you mean {each}? " for each in get_close_matches(stem, stems, n=1))
                remedy = f"{nearest}The class page and results.json give the id of each finding."
                raise cost.node.error(f"No finding of this suite has the id {id!r}.", remedy)

    def idle_waivers(self, findings: Collection[str]) -> list[Notice]:
        """A notice for each waiver or cost that is none of these finding ids: it may be mistyped."""
        return [
            {"subject": self.file, "text": f"Nobody has the {how} finding {name!r}. Check its id in results.json."}
            for how, names in (("waived", self.waived), ("priced", self.costs))
            for name in sorted(set(names).difference(findings))
        ]


def _named(node: Node, checks: Sequence[Check]) -> list[str]:
    name = node.text().strip()
    ids = [check.id for check in checks if name in (check.id, check.topic) or fnmatchcase(check.id, name)]
    if not ids:
        raise node.error(f"The suite has no scenario {name!r}.", suggest(name, (check.id for check in checks)))
    return ids
