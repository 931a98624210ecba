"""Wrong ways to count net worth, each with the winners that it gives.

Only the winners are printed, which seldom tells a price that is halved from one that is left out, or a hotel's from
that of the property under it. So several ways share a title, which says no more than is true of them all.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from hoarding.grader.judge.history import history_of
from hoarding.grader.judge.trace import Instance


class _Holding(NamedTuple):
    """What one owned property adds to net worth, by its parts. `bid` is what it went for, if it was won at auction."""

    lot: int
    houses: int
    house_cost: int
    hotels: int
    hotel_cost: int
    rent: int
    bid: int | None
    is_inherited: bool

    @property
    def worth(self) -> int:
        return self.lot + self.houses * self.house_cost + self.hotels * self.hotel_cost


_Valuation = Callable[[_Holding], _Holding]


def _less(part: str, where: Callable[[_Holding], object] = lambda held: True) -> list[_Valuation]:
    """The part is left out, or halved."""

    def valued(halves: int, held: _Holding) -> _Holding:
        return held._replace(**{part: getattr(held, part) * halves // 2}) if where(held) else held

    return [partial(valued, halves) for halves in (0, 1)]


# fmt: off
_WAYS: tuple[tuple[str, str, list[_Valuation]], ...] = (
    ("low-houses", "counts too little for a property with houses",
     [*_less("house_cost"), *_less("lot", lambda held: held.houses and not held.hotels)]),
    ("low-hotels", "counts too little for a property with a hotel",
     [*_less("hotel_cost"), *_less("lot", lambda held: held.hotels)]),
    ("low-properties", "counts properties for less than they cost", _less("lot")),
    ("house-as-hotel", "counts a house at the hotel cost", [lambda held: held._replace(house_cost=held.hotel_cost)]),
    ("hotel-as-house", "counts a hotel at the house cost", [lambda held: held._replace(hotel_cost=held.house_cost)]),
    ("low-properties", "counts properties for less than they cost", [lambda held: held._replace(lot=held.rent)]),
    ("low-upgraded", "counts too little for a property with upgrades",
     _less("lot", lambda held: held.houses or held.hotels)),
    ("at-bid", "counts a property that was won at auction at its bid",
     [lambda held: held if held.bid is None else held._replace(lot=held.bid)]),
    ("low-auctioned", "counts too little for a property that was won at auction",
     _less("lot", lambda held: held.bid is not None)),
    ("low-inherited", "counts too little for a property that came from a bankrupt player",
     _less("lot", lambda held: held.is_inherited)),
)
# fmt: on
_PASTS = {"at-bid": "auctioned", "low-auctioned": "auctioned", "low-inherited": "inherited"}
"""The feature of a property's past that each of these needs."""


def _winners(valuation: _Valuation, with_houses: bool, instance: Instance) -> tuple[str, ...]:
    """A hotel may count with or without the houses that it replaced."""
    book, state, fates = instance.site.book, instance.site.state, history_of(instance.site).fates
    totals = {player: state.cash[player] for player in state.remaining()}
    for space in book.board.properties:
        level, owner, past = state.level[space.number], state.owner[space.number], fates.get(space.number, {})
        if owner in totals:
            hotels = int(book.is_hotel(level))
            houses = (level - 1) * with_houses if hotels else level
            bid = past["auctioned"].operands["high"] if "auctioned" in past else None
            costs = space.cost, houses, space.house_cost, hotels, space.hotel_cost
            totals[owner] += valuation(_Holding(*costs, space.rent, bid, "inherited" in past)).worth
    return tuple(state.names[player] for player, total in totals.items() if total == max(totals.values()))


VALUATIONS = [
    (id, phrase, partial(_winners, valuation, with_houses), _PASTS.get(id, ""))
    for id, phrase, valuations in _WAYS
    for valuation in valuations
    for with_houses in (True, False)
]
