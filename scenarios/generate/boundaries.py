"""Finds the small changes to a game's setting that would put it on a boundary.

An amount on the board affects nothing until it is first asked for. So it can be set, after the fact, to just what the
player then had, or a dollar either side, and the game up to there stays as it was.
"""

from dataclasses import replace
from typing import NamedTuple

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.game import Game
from hoarding.engine.model import Jail, Pay, Property, Rules, Space
from hoarding.engine.state import NOBODY
from hoarding.scenarios.generate.chance import Chance
from hoarding.scenarios.generate.settings import with_field
from hoarding.scenarios.model import Scenario

_LARGEST = 1_000_000
"""Doubled for each house, a rent must still fit a student's `int`."""


class Boundary(NamedTuple):
    """A boundary is an amount that could be set to just what a player has, such as a rent of exactly their cash.

    `field` times `factor` is asked of a player who can raise each of `means`: their cash, then with each sale.
    """

    space: int
    field: str
    means: list[int]
    factor: int


def rent_terms(due: e.RentDue, rules: Rules) -> tuple[str, int]:
    """The field of the property that this rent comes from, and what it is multiplied by."""
    field = "hotel_rent" if due.level > rules.houses_before_hotel else "house_rent" if due.level else "rent"
    return field, max(due.rent // max(getattr(due.space, field), 1), 1)


class Boundaries:
    """Watches a game, and notes where each amount is first asked for."""

    def __init__(self) -> None:
        self.found: dict[tuple[int, str], Boundary] = {}

    def watch(self, game: Game, event: e.Event) -> None:
        if isinstance(event, e.Moved):
            if isinstance(event.space, Pay):
                self._note(game, event.space, "amount", is_debt=True)
            elif isinstance(event.space, Property) and game.state.owner[event.space.number] == NOBODY:
                self._note(game, event.space, "cost")
        elif isinstance(event, e.RentDue):
            field, factor = rent_terms(event, game.book.rules)
            self._note(game, event.space, field, is_debt=True, factor=factor)
        elif isinstance(event, q.AskUpgrade):
            for option in event.options:
                is_hotel = game.book.is_hotel(game.state.level[option.space.number] + 1)
                self._note(game, option.space, "hotel_cost" if is_hotel else "house_cost")
        elif isinstance(event, e.SentToJail):
            assert isinstance(event.space, Jail)
            self._note(game, event.space, "fee", is_debt=True)

    def _note(self, game: Game, space: Space, field: str, *, is_debt: bool = False, factor: int = 1) -> None:
        if (space.number, field) in self.found:
            return
        book, state = game.book, game.state
        means = [state.cash[state.current]]
        for owned in book.owned(state, state.current) if is_debt else ():
            for level in range(state.level[owned.number], 0, -1):
                means.append(means[-1] + book.refund(owned, level, True))
        self.found[space.number, field] = Boundary(space.number, field, means, factor)

    def lean(self, setting: Scenario, chance: Chance) -> Scenario:
        """The setting with one amount on a boundary. Debts that force sales are rare, so they get more weight."""
        choices = [edge for edge in self.found.values() for _ in range(min(1 + 10 * (len(edge.means) - 1), 30))]
        if not choices:
            return setting
        edge = chance.pick(choices)
        amount = chance.pick(edge.means) + chance.pick((0, 0, 0, 1, 1, -1, 45))
        value = min(max(-(-amount // edge.factor), 1), _LARGEST)
        return replace(setting, board=with_field(setting.board, edge.space, edge.field, value))
