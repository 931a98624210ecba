"""What `check` leaves in the cache: for `explain` and `run`, and to say next time what has changed.

Only what a student may see is kept, so nothing of a hidden scenario can come out of it.
"""

from dataclasses import dataclass
from pathlib import Path

from hoarding.errors import InputError
from hoarding.grader import __version__
from hoarding.grader.assignment import Options
from hoarding.grader.cache import Cache
from hoarding.grader.serialize import deserialize, serialize
from hoarding.grader.store import key_of
from hoarding.reports.document import Finding, Submission
from hoarding.reports.privacy import for_student

_TAG = f"{__version__} 1"


@dataclass(frozen=True)
class Asked:
    """What a check was asked to do. The paths are absolute, and `secrets` are those that no program may read."""

    target: Path
    suite: str
    options: Options
    time_limit: float | None
    reports: list[Path]
    secrets: list[Path]


@dataclass(frozen=True)
class LastCheck:
    asked: Asked
    submission: Submission

    def finding(self, number: int) -> Finding:
        findings = self.submission["findings"]
        if not 1 <= number <= len(findings):
            had = {0: "none", 1: "only finding 1"}.get(len(findings), f"findings 1 to {len(findings)}")
            raise InputError(f"There is no finding {number}: the last check had {had}.")
        return findings[number - 1]


def remember(asked: Asked, submission: Submission, marking: str) -> None:
    """It is found from the current folder and from the project's. `marking` tells apart checks that don't compare."""
    checks, shown = Cache("checks"), for_student(submission)
    for folder in {Path.cwd(), asked.target if asked.target.is_dir() else Path.cwd()}:
        checks.write_json(key_of(str(folder)), [serialize(asked), shown], _TAG)
    if submission["build"]["status"] != "failed":  # a slip of the keyboard neither mends nor breaks a rule
        checks.write_json(key_of(str(asked.target), marking), {**shown, "scenarios": []}, _TAG)


def earlier_result(asked: Asked, marking: str) -> Submission | None:
    """That of the last like check in which the project built, without its scenarios."""
    found: Submission | None = Cache("checks").read_json(key_of(str(asked.target), marking), _TAG)
    return found


def find_last_check() -> LastCheck | None:
    saved = Cache("checks").read_json(key_of(str(Path.cwd())), _TAG)
    return LastCheck(deserialize(saved[0], Asked), saved[1]) if saved else None


def require_last_check() -> LastCheck:
    if last := find_last_check():
        return last
    problem = "A number means a finding of the last check in this folder, and there has been none."
    raise InputError(problem, remedy="Run `hoarding check` here first.")
