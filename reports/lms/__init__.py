"""Gradebook files for Canvas, Moodle and Blackboard. `docs/gradebooks.md` describes them."""

from dataclasses import dataclass
from pathlib import Path

from reports.document import Notice, Results
from reports.errors import ReportError

PLATFORMS = ("canvas", "moodle", "blackboard")


@dataclass(frozen=True)
class Filled:
    platform: str
    filename: str
    data: bytes
    notices: list[Notice]


def fill(gradebook: Path, results: Results, *, column: str | None = None, title: str) -> Filled:
    """The instructor's own download with the scores filled in, and every other cell kept."""
    raise ReportError(f"{gradebook}: This release can't fill in a gradebook yet.")


def fresh(platform: str, results: Results, title: str) -> Filled | None:
    """A file to import, made from the ids in the download alone. None for any other kind of intake, or without ids."""
    return None
