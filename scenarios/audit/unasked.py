"""What a game may hold, though neither the handout says nor the course's files show what a program should do with it.

The built-in suites and the generators keep clear of all of it, and `lint` warns an author.
"""

from collections import Counter
from collections.abc import Iterator

from hoarding.engine import events as e
from hoarding.engine.model import Jail, Property
from hoarding.scenarios.playing import Played

_MOST_HOUSES = len("Upgrades")
_LARGEST_RANDOM = 1000
_AMOUNTS = ("cost", "house_cost", "hotel_cost", "rent", "house_rent", "hotel_rent")


def unasked_in(played: Played) -> Iterator[str]:
    """A sentence for each such thing."""
    rules, spaces = played.scenario.rules, played.scenario.board.spaces
    boards = (event.state for event, _ in played.happenings if isinstance(event, e.BoardShown))
    if any(_MOST_HOUSES < level <= rules.houses_before_hotel for state in boards for level in state.level):
        yield f"More than {_MOST_HOUSES} houses overflow the Upgrades column, and the course's own program hangs there."
    for name, times in Counter(space.name for space in spaces).items():
        if times > 1:
            yield f"{times} spaces are named {name}, and no board of the course repeats a name."
    for rule in ("starting_cash", "set_multiplier", "go_multiplier"):
        if not getattr(rules, rule):
            yield f"The rule {rule} is 0, as in no rules file of the course."
    for space in spaces:
        if isinstance(space, Property) and not all(getattr(space, amount) for amount in _AMOUNTS):
            yield f"{space.name} has a cost or a rent of $0, as no property of the course has."
        if isinstance(space, Jail) and not space.turns:
            yield f"{space.name} has a sentence of 0 turns, as no jail of the course has."
    if max(played.numbers, default=0) > _LARGEST_RANDOM:
        yield f"A random number passes {_LARGEST_RANDOM}, the largest in the course's files."
