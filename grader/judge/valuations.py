"""Wrong ways to count net worth, each with the winners that it gives.

Only the winners are printed, which seldom tells a price that is halved from one that is left out, or a hotel's from
that of the property under it. So several ways share a title, which says no more than is true of them all.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from hoarding.engine.model import Property
from hoarding.grader.judge.history import history_of
from hoarding.grader.judge.sites import Site
from hoarding.grader.judge.trace import Instance


class _Holding(NamedTuple):
    """An owned property, with what its `lot`, its `houses` and its `hotel` add to net worth.

    `sold_houses` and `sold_hotels` are the cost of those that its owner has sold, and `bid` is what it went for if it
    was auctioned.
    """

    space: Property
    lot: int
    houses: int
    hotel: int
    house_count: int
    has_hotel: bool
    sold_houses: int
    sold_hotels: int
    bid: int | None
    is_inherited: bool
    is_in_last_set: bool

    @property
    def worth(self) -> int:
        return self.lot + self.houses + self.hotel


_Error = Callable[[_Holding], int]
"""How much too much a property counts for."""


def _less(part: _Error) -> list[_Error]:
    return [lambda held: -part(held), lambda held: -part(held) // 2]


def _more(part: _Error) -> list[_Error]:
    return [part, lambda held: part(held) // 2]


_SOME = "counted only some of a player's properties"

# Each row is an id, a phrase, the feature of a property's past that it needs, and its errors.
# fmt: off
_WAYS: tuple[tuple[str, str, str, list[_Error]], ...] = (
    ("low-houses", "counted too little for a property with houses", "",
     [*_less(lambda held: held.houses), *_less(lambda held: held.lot * (held.house_count > 0 and not held.has_hotel))]),
    ("low-hotels", "counted too little for a property with a hotel", "",
     [*_less(lambda held: held.hotel), *_less(lambda held: held.lot * held.has_hotel)]),
    ("low-properties", "counted properties for less than they cost", "", _less(lambda held: held.lot)),
    ("house-as-hotel", "counted a house at the hotel cost", "",
     [lambda held: held.house_count * held.space.hotel_cost - held.houses]),
    ("hotel-as-house", "counted a hotel at the house cost", "",
     [lambda held: held.has_hotel * held.space.house_cost - held.hotel]),
    ("low-properties", "counted properties for less than they cost", "", [lambda held: held.space.rent - held.lot]),
    ("low-upgraded", "counted too little for a property with upgrades", "",
     _less(lambda held: held.lot * bool(held.house_count or held.has_hotel))),
    ("high-houses", "counted too much for a property with houses", "", _more(lambda held: held.houses)),
    ("high-hotels", "counted too much for a property with a hotel", "",
     [*_more(lambda held: held.hotel), lambda held: held.has_hotel * held.space.house_cost]),
    ("high-upgrades", "counted too much for upgrades", "", _more(lambda held: held.houses + held.hotel)),
    ("house-as-rent", "counted a house at the rent with a house", "",
     [lambda held: held.house_count * held.space.house_rent - held.houses]),
    ("sold", "counted too much once an upgrade has been sold", "sold-from",
     [*_more(lambda held: held.sold_houses + held.sold_hotels), attrgetter("sold_houses"), attrgetter("sold_hotels")]),
    ("at-bid", "counted a property that was won at auction at its bid", "auctioned",
     [lambda held: 0 if held.bid is None else held.bid - held.lot]),
    ("low-auctioned", "counted too little for a property that was won at auction", "auctioned",
     _less(lambda held: held.lot * (held.bid is not None))),
    ("low-inherited", "counted too little for a property that came from a bankrupt player", "inherited",
     _less(lambda held: held.lot * held.is_inherited)),
    ("some-properties", _SOME, "", [
        lambda held: -held.worth * held.is_in_last_set, lambda held: -held.worth * (not held.is_in_last_set),
        lambda held: -held.worth * (held.space.set_id == 0), lambda held: -held.worth * (held.space.set_id != 0)]),
)
# fmt: on


def _holdings(site: Site, player: int, with_houses: bool) -> Sequence[_Holding]:
    book, state, fates = site.book, site.state, history_of(site).fates
    holdings = []
    for space in book.owned(state, player):
        level, past = state.level[space.number], fates.get(space.number, {})
        has_hotel = book.is_hotel(level)
        houses = (level - 1) * with_houses if has_hotel else level
        earlier = past["sold-from"].backwards() if "sold-from" in past else ()
        sales = [one.state for one in earlier if one.name == "demolish" and one.operands["space"] is space]
        hotels = [book.is_hotel(then.level[space.number]) for then in sales if then.current == player]
        sold = hotels.count(False) * space.house_cost, hotels.count(True) * space.hotel_cost
        bid = past["auctioned"].operands["high"] if "auctioned" in past else None
        parts = space.cost, houses * space.house_cost, has_hotel * space.hotel_cost
        is_last = space.set_id == max(book.board.sets)
        holdings.append(_Holding(space, *parts, houses, has_hotel, *sold, bid, "inherited" in past, is_last))
    return holdings


def _winners(error: _Error, with_houses: bool, instance: Instance) -> tuple[str, ...]:
    """A hotel may count with or without the houses that it replaced."""
    state = instance.site.state
    totals = {
        state.names[player]: state.cash[player]
        + sum(held.worth + error(held) for held in _holdings(instance.site, player, with_houses))
        for player in state.remaining()
    }
    return _richest(totals)


def _carried_over(parts: Sequence[str], instance: Instance) -> tuple[str, ...]:
    """A sum that is declared outside the loop over the players starts from the last one's."""
    totals, carried = {}, 0
    for worth in instance.site.value.worths:
        totals[worth.player] = worth.total + carried
        carried += sum(getattr(worth, part) for part in parts)
    return _richest(totals)


def _one_of_each(group_of: Callable[[Property], object], order: int, instance: Instance) -> tuple[str, ...]:
    """With = in place of +=, only the last property counts, or the first where the loop returns too soon."""
    site, totals = instance.site, {}
    for player in site.state.remaining():
        holdings = _holdings(site, player, with_houses=True)[::order]
        counted = {group_of(held.space): held.worth for held in holdings}
        totals[site.state.names[player]] = site.state.cash[player] + sum(counted.values())
    return _richest(totals)


def _richest(totals: Mapping[str, int]) -> tuple[str, ...]:
    return tuple(name for name, total in totals.items() if total == max(totals.values()))


VALUATIONS = [
    *(
        (id, phrase, partial(_winners, error, with_houses), past)
        for id, phrase, past, errors in _WAYS
        for error in errors
        for with_houses in (True, False)
    ),
    *(
        ("some-properties", _SOME, partial(_one_of_each, group_of, order), "")
        for group_of in (lambda space: None, lambda space: space.set_id)
        for order in (1, -1)
    ),
    *(
        ("carried-over", "also counted what earlier players own", partial(_carried_over, parts), "")
        for parts in (("properties", "upgrades"), ("properties",), ("upgrades",), ("total",))
    ),
]
