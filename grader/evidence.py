"""Evidence is what an assignment saw of a program, such as "in rent/hotel it charged $40, not $450".

It holds no points, and is plain JSON. So it can be cached or sent from a worker, and new weights, waivers or dropped
scenarios need no new runs: `scoring` turns it into marks.
"""

import hashlib
from typing import Any, TypedDict

from hoarding.reports.document import Example, FindingKind, Location, ScenarioStatus, Step

OR = "|"
"""Parts a behaviour from the catalogued mistakes that account for all of it too."""


class _Described(TypedDict, total=False):
    behaviours: list[str]
    """What the program does instead and when, such as `rent/amount.times-2.hotel`. Only where that is known."""


class UnscoredFinding(_Described):
    """An unscored finding is a finding before it has a cost, such as `rent/adds` with its title and example.

    `missing` marks a feature that is not there at all: its whole topic is lost. `replaces` are released ids that
    waive it too.
    """

    id: str
    kind: FindingKind
    topic: str
    title: str
    detail: str
    missing: bool
    hidden: bool
    example: Example | None
    condition: str | None
    occurrences: int
    locations: list[Location]
    replaces: list[str]


class _Details(TypedDict, total=False):
    behind: str
    about: str
    """The finding that the note and the steps show."""
    sightings: dict[str, list[str]]
    """For each finding, a digest of each place where it shows, with what the program did there."""


class Observation(_Details):
    """An observation says how one scenario went, such as `failed` with the finding `rent/adds`.

    `findings` are those that it shows, in order. It loses its points to a finding of its own topic, and to any in
    `charged`. `reached` is false where other mistakes kept the program from what the scenario is about, and `followed`
    is false where the game could not even be followed to its end. One that is not reached and shows no finding
    names the one in its way as `behind`, and keeps its points unless the policy withholds them.
    """

    status: ScenarioStatus
    findings: list[str]
    charged: list[str]
    reached: bool
    followed: bool
    note: str
    steps: list[Step]
    stderr: str
    command: str


class _Notes(TypedDict, total=False):
    notes: list[str]
    """What the student is told that costs nothing."""


class Evidence(_Notes):
    """`observations` is by scenario id; one that is left out passed cleanly. `extra` goes to the results as it is."""

    observations: dict[str, Observation]
    findings: list[UnscoredFinding]
    extra: dict[str, Any]


def new_finding(id: str, kind: FindingKind, topic: str, title: str, detail: str) -> UnscoredFinding:
    return UnscoredFinding(
        id=id,
        kind=kind,
        topic=topic,
        title=title,
        detail=detail,
        missing=False,
        hidden=False,
        example=None,
        condition=None,
        occurrences=1,
        locations=[],
        replaces=[],
    )


def digest(text: str) -> str:
    """Short, as a policy for students lists them."""
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:8]


def passed() -> Observation:
    return Observation(
        status="passed", findings=[], charged=[], reached=True, followed=True, note="", steps=[], stderr="", command=""
    )
