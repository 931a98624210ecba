"""Evidence is what an assignment saw of a program, such as "in rent/hotel it charged $40, not $450".

It holds no points, and is plain JSON. So it can be cached or sent from a worker, and new weights, waivers or dropped
scenarios need no new runs: `scoring` turns it into marks.
"""

from typing import Any, TypedDict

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


def passed() -> Observation:
    return Observation(
        status="passed", causes=[], charged=[], reached=True, followed=True, note="", steps=[], stderr="", command=""
    )
