"""Turns a submission into a program. `docs/running.md` has the repairs and the caches."""

from hoarding.grader.build.built import Built, build_project, prebuilt
from hoarding.grader.sandbox.tools import compiler_version

__all__ = ["Built", "build_project", "compiler_version", "prebuilt"]
