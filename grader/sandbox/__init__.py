"""Runs builds and programs where they can do no harm. `docs/sandbox.md` has the guards and the limits."""

from hoarding.grader.sandbox.pool import Sandbox, open_sandbox
from hoarding.grader.sandbox.store import cache_dir

__all__ = ["Sandbox", "cache_dir", "open_sandbox"]
