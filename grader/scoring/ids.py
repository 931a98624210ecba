"""The findings that have a cost of their own, and the ids by which a policy names a finding."""

from hoarding.grader.evidence import UnscoredFinding
from hoarding.reports.document import Finding

BUILD_FAILED = "build/failed"
MAKEFILE = "build/makefile"
EXIT_STATUS = "ending/exit-status"


def ids_of(finding: UnscoredFinding | Finding) -> list[str]:
    """Narrowest first: its own, each shorter one that ends before a dot, and those that it replaces."""
    parts = finding["id"].split(".")
    return [*(".".join(parts[:count]) for count in range(len(parts), 0, -1)), *finding["replaces"]]


def waivers_of(finding: UnscoredFinding | Finding) -> set[str]:
    """The ids that waive it, or price it."""
    return set(ids_of(finding))
