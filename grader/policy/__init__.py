"""The instructor's choices: marks, lateness and adjustments. `docs/policy.md` describes the file.

policy = load_policy(path)
scheme = policy.scheme(assignment.scheme, assignment.checks)
course = policy.course(intake.uploads, roster=..., times=...)   # .notices, .missing
submission, notices = course.settle(marked, upload, scheme)
"""

from pathlib import Path

from hoarding.grader.policy.model import Policy

__all__ = ["Policy", "load_policy"]


def load_policy(path: Path | None) -> Policy:
    """The policy in a YAML file. None gives the default, which changes nothing."""
    if path is None:
        return Policy()
    from hoarding.grader.policy.loading import read_policy

    return read_policy(path)
