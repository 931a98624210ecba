"""Runs builds and programs where they can do no harm. `docs/running.md` has the guards and the limits."""

from hoarding.grader.sandbox.pool import Sandbox, open_sandbox

__all__ = ["Sandbox", "open_sandbox"]
