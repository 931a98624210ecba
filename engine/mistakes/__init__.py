"""The catalogue of plausible mistakes, each an override of the rulebook.

Each override takes the rulebook, the rule as it was (`usual`), and the rule's own arguments. Where two mistakes
explain a program equally well, the earlier one is named. Ids are stored in policies and results: never change one.
"""

from hoarding.engine.dialects import COURSE_MISTAKES, Mistake
from hoarding.engine.mistakes import auction, basics, ending, rent, update2, upgrades

_GROUPS = (COURSE_MISTAKES, *(group.MISTAKES for group in (basics, rent, upgrades, auction, ending, update2)))
CATALOGUE: dict[str, Mistake] = {mistake.id: mistake for group in _GROUPS for mistake in group}
