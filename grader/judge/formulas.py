"""Wrong ways to work out an amount, such as a refund that is not halved. Each gives None where it does not apply."""

from itertools import takewhile

from hoarding.engine.events import RentDue
from hoarding.engine.model import Property, Rules
from hoarding.engine.questions import AskForcedSale
from hoarding.engine.state import NOBODY, State
from hoarding.grader.judge.features import property_of
from hoarding.grader.judge.trace import Instance

_SALES = ("refund", "sale_options")


def not_halved(instance: Instance) -> int | None:
    site, space = instance.site, property_of(instance)
    return site.book.cost_of_level(space, site.state.level[space.number]) if space and site.name in _SALES else None


def half_of_next(instance: Instance) -> int | None:
    """A program that keeps a hotel as a flag beside no houses takes a house to come next."""
    site, space = instance.site, property_of(instance)
    if not space or site.name not in _SALES:
        return None
    level = site.state.level[space.number]
    return (space.hotel_cost if level == site.book.rules.houses_before_hotel else space.house_cost) // 2


def with_four_houses(instance: Instance) -> int | None:
    site, space = instance.site, property_of(instance)
    if not space or not site.name.startswith("upgrade"):
        return None
    return space.hotel_cost if site.state.level[space.number] >= Rules().houses_before_hotel else space.house_cost


def rent_with_all_houses(instance: Instance) -> int | None:
    """A program may keep the houses beside a hotel, and look at them first."""
    site, space = instance.site, property_of(instance)
    most = site.book.rules.houses_before_hotel
    is_hotel = space and site.name == "rent" and 0 < most < site.state.level[space.number]
    return site.book.house_rent(space, most) if space and is_hotel else None


def compounded(only_bare: bool, instance: Instance) -> int | None:
    """A program may store the multiplied rent in the property, and multiply that at the next landing."""
    site, space = instance.site, _rented(instance)
    if not space or site.state.level[space.number]:
        return None
    earlier = (one.value for one in site.backwards() if one.step < site.step and isinstance(one.value, RentDue))
    times = sum(one.space is space and one.whole_set and not (only_bare and one.level) for one in earlier)
    return int(instance.right * site.book.rules.set_multiplier**times) if times else None


def shortfall(which: int, instance: Instance) -> int | None:
    """It may be worked out for each request, or once for the first."""
    site = instance.site
    if not isinstance(site.value, AskForcedSale) or site.value.debt != instance.right:
        return None
    requests = [one.value for one in site.in_its_step() if isinstance(one.value, AskForcedSale)][::-1]
    return site.value.debt - requests[which].cash


def before_forced_sales(instance: Instance) -> int | None:
    """A program may note what a player has before it makes them sell."""
    if instance.site.name != "hand_over_cash":
        return None
    refunds = [one.value for one in instance.site.in_its_step() if one.name == "refund"]
    return instance.right - sum(refunds) if refunds else None


def less_the_rent(instance: Instance) -> int | None:
    """A program may take the whole rent first, and then hand over a balance that is below 0."""
    rents = (one.value for one in instance.site.in_its_step() if one.name == "rent")
    return instance.right - next(rents) if instance.site.name == "hand_over_cash" else None


def stale_rents(rule: str, instance: Instance) -> list[int]:
    """The rent before each of the changes that this rule made last, earliest first."""
    site, space = instance.site, _rented(instance)
    if not space:
        return []

    def rent_in(state: State) -> int:
        return space.rent if state.owner[space.number] == NOBODY else site.book.rent(state, space)

    def is_change(before: State, after: State) -> bool:
        return rent_in(before) != rent_in(after) or NOBODY != before.owner[space.number] != after.owner[space.number]

    changes = (one for one in site.backwards() if one.after and is_change(one.state, one.after))
    return [rent_in(one.state) for one in takewhile(lambda change: change.name == rule, changes)][::-1]


def _rented(instance: Instance) -> Property | None:
    """The property whose rent this is, in a payment or an offer."""
    site = instance.site
    return property_of(instance) if site.name == "rent" or site.operands.get("rent") == instance.right else None
