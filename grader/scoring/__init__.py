"""Turns evidence into marks, in exact arithmetic. `docs/marking.md` gives the rules and their reasons."""

from hoarding.grader.scoring.ids import BUILD_FAILED, EXIT_STATUS, MAKEFILE, waivers_of
from hoarding.grader.scoring.marks import Marks, mark

__all__ = ["BUILD_FAILED", "EXIT_STATUS", "MAKEFILE", "Marks", "mark", "waivers_of"]
