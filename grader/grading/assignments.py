"""Finds an assignment by its name. Only the one that is used is imported, as each takes a while."""

from importlib import import_module
from types import ModuleType
from typing import Any

from hoarding.grader.assignment import Assignment, Options

LANDINGS = "landings"


def load_assignment(suite: str, options: Options) -> Assignment:
    """The assignment for `--suite NAME|PATH`."""
    assignment: Assignment = _module(is_landings=suite == LANDINGS).load(suite, options)
    return assignment


def restore_assignment(definition: dict[str, Any]) -> Assignment:
    """The assignment that gave this `definition`."""
    assignment: Assignment = _module(is_landings=definition["assignment"] == LANDINGS).restore(definition)
    return assignment


def _module(*, is_landings: bool) -> ModuleType:
    return import_module(f"hoarding.grader.{'landings' if is_landings else 'judge'}.assignment")
