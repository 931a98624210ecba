"""A dialect is a wording and a set of mistakes. `handout` has none; `course` has the course program's own."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from hoarding.engine.model import Board, Pay, Rules, Space
from hoarding.engine.rulebook import Override, Rulebook
from hoarding.engine.state import State


@dataclass(frozen=True, eq=False)
class Mistake:
    """A mistake is a named override of one rule, rarely of several: `rent/adds` adds house rents in place of doubling.

    `advice` says what the rule should be.
    """

    id: str
    topic: str
    title: str
    advice: str
    overrides: tuple[Override, ...]
    missing: bool = False
    """The feature is not there at all."""
    borrows: str = ""
    """The setting that it takes for another, and whose own rule may then go without it."""

    @property
    def overridden(self) -> set[str]:
        """The names of the rules that it replaces."""
        return {override.rule for override in self.overrides}


def mistake(
    id: str, title: str, advice: str, *, missing: bool = False, borrows: str = "", **rules: Callable[..., object]
) -> Mistake:
    """`id` is `topic/name`. Each keyword names a method of `Rulebook`, and gives its wrong version."""
    overrides = tuple(Override(rule, instead) for rule, instead in rules.items())
    return Mistake(id, id.split("/")[0], title, advice, overrides, missing, borrows)


def _shortfall_into_pot(
    book: Rulebook, usual: Callable[..., None], state: State, player: int, amount: int, space: Space
) -> None:
    usual(state, player, amount, space)
    if isinstance(space, Pay) and not book.rules.free_parking_pot:
        state.pot += min(state.cash[player], 0)


COURSE_MISTAKES = (
    mistake(
        "upgrading/hotel-listed-at-house-cost",
        "A hotel is listed at the house cost, but charged at the hotel cost",
        "List a hotel at the hotel cost, and only if the player can afford that.",
        upgrade_price=lambda book, usual, space, level: space.house_cost,
        upgrade_charge=lambda book, usual, space, level: book.cost_of_level(space, level),
        sells_to_upgrade=lambda book, usual: True,
    ),
    mistake(
        "selling/house-refunds-half-hotel",
        "Selling a house refunds half the hotel cost",
        "A house is sold for half the house cost.",
        refund=lambda book, usual, space, level, forced: space.hotel_cost // 2,
    ),
    mistake(
        "forced-sale/hotel-listed-at-house-price",
        "A forced sale lists a hotel at half the house cost",
        "The list shows the refund, which for a hotel is half the hotel cost.",
        sale_price=lambda book, usual, space, level, forced: (
            space.house_cost // 2 if forced else usual(space, level, forced)
        ),
    ),
    mistake(
        "pay/shortfall-goes-into-pot",
        "A bankrupt player's negative balance goes into the pot, though the rule is off",
        "Without Put Money In Free Parking, nothing touches the pot.",
        pay_bank=_shortfall_into_pot,
    ),
)


def mistakes_of(dialect: str) -> tuple[Mistake, ...]:
    return COURSE_MISTAKES if dialect == "course" else ()


def rulebook(rules: Rules, board: Board, mistakes: Iterable[Mistake] = ()) -> Rulebook:
    return Rulebook(rules, board, [override for mistake in mistakes for override in mistake.overrides])
