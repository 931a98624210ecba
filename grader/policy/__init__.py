"""The instructor's choices: marks, lateness and adjustments. `docs/policy.md` describes the file."""

from hoarding.grader.policy.loading import load_policy
from hoarding.grader.policy.model import Policy

__all__ = ["Policy", "load_policy"]
