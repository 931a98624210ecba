"""Says how a wrong value relates to the right one, such as "is 2 times too high", with no catalogue."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import takewhile
from operator import attrgetter
from typing import Any, NamedTuple

from hoarding.engine.model import Property, Rules
from hoarding.engine.questions import AskForcedSale
from hoarding.engine.rulebook import UNOWNED, Rulebook
from hoarding.engine.state import NOBODY, State
from hoarding.grader.judge.decisions import TURN_CHANGE
from hoarding.grader.judge.features import property_of
from hoarding.grader.judge.history import GAME, history_of
from hoarding.grader.judge.instances import CHOICE, is_listed_twice
from hoarding.grader.judge.sites import Site
from hoarding.grader.judge.trace import Instance, Suspect
from hoarding.grader.judge.valuations import VALUATIONS

_LARGEST_FACTOR = 10


class Relation(NamedTuple):
    """A relation is a kind of wrong value. One for an amount has a `phrase`, and `predict`s the wrong amount.

    One without a phrase has its title in the decision. `evidence` is how many different values it takes to claim it.
    It can only show where its `feature` holds, and at a site that has what it `needs`. One with two branches takes
    `bits` more to name than either alone. It may go back to the `earlier` event that has this feature's id.
    """

    id: str
    phrase: str = ""
    predict: Callable[[Instance], object] | None = None
    evidence: int = 1
    feature: str = ""
    bits: float = 0
    needs: Callable[[Site], bool] | None = None
    earlier: str = ""

    def is_borne_out_by(self, suspects: Iterable[Suspect]) -> bool:
        """A formula gains from each other amount that it gives, also where the right one is always 0."""
        amounts = ((one.instance.right, one.actual if type(one.actual) is int else None) for one in suspects)
        return len({(repr(right), self.predict and actual) for right, actual in amounts}) >= self.evidence

    @property
    def sharpness(self) -> float:
        """How much of a wrong value it gives away: more for a formula than for a label, of which some say more."""
        return 0.6 if self.predict else 0.2 if self.needs else 0.1

    @property
    def opposite(self) -> str | None:
        """The id of the relation that is out by as much the other way."""
        sign, _, amount = self.id.partition("-")
        return {"plus": f"minus-{amount}", "minus": f"plus-{amount}"}.get(sign)


def chances_for(relation: Relation | None, instances: list[Instance]) -> list[Instance]:
    """Those at which a program could go wrong in this way."""
    if relation and (needs := relation.needs):
        return [one for one in instances if needs(one.site)]
    if relation and (predict := relation.predict):
        return [one for one in instances if one.right is not None and predict(one) not in (None, one.right)]
    return instances


def _other_cost(space: Property, right: int, share: int) -> int:
    return (space.hotel_cost if right == space.house_cost // share else space.house_cost) // share


_Quantity = Callable[[Rulebook, Any, int], int]
_OF_PROPERTY: dict[str, _Quantity] = {
    "the house cost": lambda book, space, right: space.house_cost,
    "the hotel cost": lambda book, space, right: space.hotel_cost,
    "half the house cost": lambda book, space, right: space.house_cost // 2,
    "half the hotel cost": lambda book, space, right: space.hotel_cost // 2,
    "the property's cost": lambda book, space, right: space.cost,
    "half the property's cost": lambda book, space, right: space.cost // 2,
    "the base rent": lambda book, space, right: space.rent,
    "the rent with one house": lambda book, space, right: space.house_rent,
    "the hotel rent": lambda book, space, right: space.hotel_rent,
    "the cost of the other kind of upgrade": lambda book, space, right: _other_cost(space, right, 1),
    "half the cost of the other kind of upgrade": lambda book, space, right: _other_cost(space, right, 2),
}
_OF_GAME: dict[str, _Quantity] = {"one salary": lambda book, space, right: book.board.salary}
_FACTORS: dict[str, _Quantity] = {
    "the set multiplier": lambda book, space, right: book.rules.set_multiplier,
    "the Go multiplier": lambda book, space, right: book.rules.go_multiplier,
}
_FORMS: tuple[tuple[str, str, Callable[[int, int], int], dict[str, _Quantity]], ...] = (
    ("without", "lacks {}", lambda right, other: right // max(other, 1), _FACTORS),
    ("is", "comes out as {}", lambda right, other: other, _OF_PROPERTY | _OF_GAME),
    ("twice", "is twice {}", lambda right, other: 2 * other, {"the base rent": _OF_PROPERTY["the base rent"]}),
    ("times", "is wrongly multiplied by {}", lambda right, other: right * other, _FACTORS),
    ("plus", "is too high by {}", lambda right, other: right + other, _OF_PROPERTY | _OF_GAME),
    ("minus", "is too low by {}", lambda right, other: right - other, _OF_PROPERTY | _OF_GAME),
)


def _named(form: str, phrase: str, combine: Callable[[int, int], int], name: str, quantity: _Quantity) -> Relation:
    def predict(instance: Instance) -> int | None:
        space = property_of(instance)
        if instance.right is None or (space is None and name in _OF_PROPERTY):
            return None
        return combine(instance.right, quantity(instance.site.book, space, instance.right))

    slug = "-".join(word for word in name.replace("'s", "").lower().split() if word not in ("the", "of", "with"))
    return Relation(f"{form}-{slug}", phrase.format(name), predict, 2)


_SALES = ("refund", "sale_options")


def _not_halved(instance: Instance) -> int | None:
    site, space = instance.site, property_of(instance)
    return site.book.cost_of_level(space, site.state.level[space.number]) if space and site.name in _SALES else None


def _half_of_next(instance: Instance) -> int | None:
    """A program that keeps a hotel as a flag beside no houses takes a house to come next."""
    site, space = instance.site, property_of(instance)
    if not space or site.name not in _SALES:
        return None
    level = site.state.level[space.number]
    return (space.hotel_cost if level == site.book.rules.houses_before_hotel else space.house_cost) // 2


def _with_four_houses(instance: Instance) -> int | None:
    site, space = instance.site, property_of(instance)
    if not space or not site.name.startswith("upgrade"):
        return None
    return space.hotel_cost if site.state.level[space.number] >= Rules().houses_before_hotel else space.house_cost


def _rent_with_all_houses(instance: Instance) -> int | None:
    """A program may keep the houses beside a hotel, and look at them first."""
    site, space = instance.site, property_of(instance)
    most = site.book.rules.houses_before_hotel
    is_hotel = space and site.name == "rent" and 0 < most < site.state.level[space.number]
    return site.book.house_rent(space, most) if space and is_hotel else None


def _shortfall(which: int) -> Relation:
    """It may be worked out for each request, or once for the first."""

    def predict(instance: Instance) -> int | None:
        site = instance.site
        if not isinstance(site.value, AskForcedSale) or site.value.debt != instance.right:
            return None
        requests = [one.value for one in site.in_its_step() if isinstance(one.value, AskForcedSale)][::-1]
        return site.value.debt - requests[which].cash

    return Relation("shortfall", "is only the shortfall", predict, 2)


def _before_forced_sales(instance: Instance) -> int | None:
    """A program may note what a player has before it makes them sell."""
    if instance.site.name != "hand_over_cash":
        return None
    refunds = [one.value for one in instance.site.in_its_step() if one.name == "refund"]
    return instance.right - sum(refunds) if refunds else None


def _less_the_rent(instance: Instance) -> int | None:
    """A program may take the whole rent first, and then hand over a balance that is below 0."""
    rents = (one.value for one in instance.site.in_its_step() if one.name == "rent")
    return instance.right - next(rents) if instance.site.name == "hand_over_cash" else None


def _stale_rents(rule: str, instance: Instance) -> list[int]:
    """The rent before each of the changes that this rule made last, earliest first."""
    site, space = instance.site, property_of(instance)
    if not space or not (site.name == "rent" or site.operands.get("rent") == instance.right):
        return []

    def rent_in(state: State) -> int:
        return space.rent if state.owner[space.number] == NOBODY else site.book.rent(state, space)

    def is_change(before: State, after: State) -> bool:
        return rent_in(before) != rent_in(after) or NOBODY != before.owner[space.number] != after.owner[space.number]

    changes = (one for one in site.backwards() if one.after and is_change(one.state, one.after))
    return [rent_in(one.state) for one in takewhile(lambda change: change.name == rule, changes)][::-1]


def _stale(id: str, rule: str, deed: str, feature: str) -> tuple[str, Relation]:
    phrase = f"is still what it was before {deed}"
    return rule, Relation(f"before-{id}", phrase, lambda one: next(iter(_stale_rents(rule, one)), None), 2, feature)


_STALE = (
    _stale("sale", "demolish", "an upgrade was sold", "sold-from"),
    _stale("leaving", "remove_player", "its owner left", "released"),
)
"""A program may store a rent, and forget to work it out again."""
_SHORTFALLS = _shortfall(-1), _shortfall(0)
_WHOLE_COST = Relation("is-whole-cost", "is the upgrade's whole cost", _not_halved, 2)
_HALF_OF_NEXT = Relation("is-half-next-cost", "is half the cost of the next upgrade", _half_of_next, 2, bits=1)
_FOUR_HOUSES = Relation(
    "four-houses", "goes by four houses to a hotel, whatever the rules say", _with_four_houses, 2, "not-four-houses"
)
_ALL_HOUSES = Relation("as-houses", "for a hotel is that of its houses", _rent_with_all_houses, 2, "hotel")
_DEBT = Relation("debt", "", _less_the_rent, 2)
UNSOLD = Relation("without-refunds", "lacks what the forced sales raised", _before_forced_sales, 2, "forced-sale")
NONE = Relation("none", "comes out as 0", lambda instance: 0)
_NEGATED = Relation("negated", "has the wrong sign", lambda one: -one.right)
_ANOTHERS = Relation("anothers", "goes by another property's cost", evidence=4)
_HALVED = Relation("halved", "is half of what it should be", lambda one: one.right // 2, 2)
NAMED = [_named(*form[:3], name, quantity) for form in _FORMS for name, quantity in form[3].items()]
_FORMULAS = (NONE, _NEGATED, UNSOLD, _DEBT, _WHOLE_COST, *_SHORTFALLS, *NAMED, _HALF_OF_NEXT, _FOUR_HOUSES, _ALL_HOUSES)
TELLING = (*NAMED, _WHOLE_COST, _HALF_OF_NEXT)
"""The relations that two decisions seldom share but through one bug."""
TOO_HIGH, TOO_LOW = Relation("too-high", "is too high"), Relation("too-low", "is too low")
OUT = Relation("out", needs=lambda site: not all(site.state.playing))
"""The label for a player who is out, where one who is in was due."""
_CHANCY = [Relation(id, evidence=2) for id in ("previous", "skipped", "first")]
"""Among few players, these fit any wrong one by chance."""
_FOUR_BACK = Relation("four", feature="hotel", needs=lambda site: site.book.rules.houses_before_hotel != 4)
_LABELS = {label.id: label for label in (OUT, *_CHANCY, _FOUR_BACK)}


def _in_order(id: str, phrase: str, key: Callable[[Property], Any]) -> Relation:
    return Relation(id, phrase, lambda instance: tuple(sorted(instance.right, key=key)), 2)


def _as_acquired(id: str, phrase: str, newest: slice, *, by_set: bool = False) -> Relation:
    """The right order, but with the owner's newest properties at the end, in the order in which they came."""

    def predict(instance: Instance) -> tuple[Property, ...]:
        state = instance.site.state
        deeds = history_of(instance.site).deeds
        own = [one for one in deeds if isinstance(one, int) and state.owner[one] == state.current][newest]

        def place(space: Property) -> int:
            return own.index(space.number) if space.number in own else -1

        return tuple(sorted(instance.right, key=_by_set_and(place) if by_set else place))

    return Relation(id, phrase, predict, 2, earlier=f"purchase{GAME}")


def _by_set_and(key: Callable[[Property], Any]) -> Callable[[Property], Any]:
    return lambda space: (space.set_id, key(space))


_ACQUIRED = "is in the order in which they were acquired"
_SORT_KEYS: tuple[tuple[str, str, Callable[[Property], Any]], ...] = (
    ("board", "is in board order", attrgetter("number")),
    ("name", "is in the order of the names", attrgetter("name")),
    ("cost", "is in the order of the costs", attrgetter("cost")),
    ("text", "is sorted by the ids as text (10 before 2)", lambda space: (str(space.set_id), str(space.intraset_id))),
    ("reverse", "is in reverse", lambda space: (-space.set_id, -space.intraset_id)),
)
_OF_DECISIONS = {
    "upgrading/order": (
        *(_in_order(*row) for row in _SORT_KEYS),
        *(_in_order(f"{id}-in-set", f"{phrase} within a set", _by_set_and(key)) for id, phrase, key in _SORT_KEYS),
        _in_order("intraset", "is sorted by intraset id first", attrgetter("intraset_id", "set_id")),
        _as_acquired("acquired", _ACQUIRED, slice(None)),
        _as_acquired("acquired-in-set", f"{_ACQUIRED} within a set", slice(None), by_set=True),
        _as_acquired("newest-last", "has the player's newest property last", slice(-1, None)),
    ),
    "upgrading/choice": (
        Relation("first", "", lambda one: 0, 2),
        Relation("next", "", lambda one: one.right + 1, 2),
        Relation("previous", "", lambda one: one.right - 1 if one.right else None, 2),
    ),
    "auction/owner": [Relation("lander", "", lambda one: one.site.state.names[one.site.state.current], 2)],
    "ending/winners": [Relation(id, phrase, winners, 2, past) for id, phrase, winners, past in VALUATIONS],
}


def relations_of(suspect: Suspect) -> list[Relation]:
    """All that fit this one wrong value, likeliest first."""
    right, actual, decision = suspect.instance.right, suspect.actual, suspect.decision
    if decision.noun and type(right) is int and type(actual) is int:
        fitting = [stale for rule, stale in _STALE if actual in _stale_rents(rule, suspect.instance)]
        fitting += [one for one in _FORMULAS if one.predict and one.predict(suspect.instance) == actual]
        fitting += [*_with_a_number(right, actual), *[_ANOTHERS] * _is_anothers(suspect)]
        fitting += [one for one in _of_sum(suspect) if one not in fitting] if suspect.summed else []
        if _is_out_by_a_salary(suspect):
            fitting = [one for one in fitting if not one.opposite]
        return sorted([*_other_operands(suspect), *fitting], key=_is_far_fetched)
    fitting = [
        one for one in _OF_DECISIONS.get(decision.id, ()) if one.predict and one.predict(suspect.instance) == actual
    ]
    labels = [_LABELS.get(id) or Relation(id) for id in _labels(suspect) if id in decision.titles]
    return [*_other_operands(suspect), *fitting, *labels]


def _of_sum(suspect: Suspect) -> list[Relation]:
    """Those that give the sum if they hold of each use in it."""
    others, excess = sum(one.right for one in suspect.summed), suspect.actual - suspect.instance.right
    numbers = _with_a_number(others + suspect.instance.right, others + suspect.actual)
    each = _plus(excess // (len(suspect.summed) + 1))
    return [one for one in (*_FORMULAS, *numbers, each) if one.predict and suspect.is_given_by(one.predict)]


def _is_out_by_a_salary(suspect: Suspect) -> bool:
    """Whether it is a payment after a roll that is out by just a salary. No program adds that to a payment."""
    site, _, right = suspect.instance
    if site.event or suspect.decision.topic == "movement":
        return False
    salaries = (one.value for one in site.since_last_board() if one.name == "salary")
    return any(abs(suspect.actual - right) in (salary, site.book.board.salary) for salary in salaries)


def _is_anothers(suspect: Suspect) -> bool:
    """Whether an upgrade is bought or sold for what one on another property would be, as with the wrong index."""
    site, space = suspect.instance.site, property_of(suspect.instance)
    share = {"upgrade_charge": 1, "refund": 2}.get(site.name)
    others = (one for one in site.book.board.properties if one is not space)
    return bool(share and any(suspect.actual in (one.house_cost // share, one.hotel_cost // share) for one in others))


def _other_operands(suspect: Suspect) -> list[Relation]:
    """A message may have one of its own operands in the place of another."""
    operands = suspect.instance.site.operands if suspect.instance.site.event and suspect.actual is not None else {}
    names = [name for name, value in operands.items() if value == suspect.actual]
    return [_operand(name) for name in names if f"is-{name}" in suspect.decision.titles]


@cache
def _operand(name: str) -> Relation:
    return Relation(f"is-{name}", "", lambda one: one.site.operands.get(name), 2)


def _is_far_fetched(relation: Relation) -> bool:
    """A refund that is 2 times too high is also too high by half a cost, but no program adds that."""
    return relation.id.startswith(("plus-half", "minus-half"))


def _with_a_number(right: int, actual: int) -> Iterator[Relation]:
    if right > 0 and actual % right == 0 and 1 < actual // right <= _LARGEST_FACTOR:
        yield _times(actual // right)
    if 0 < actual == right // 2:
        yield _HALVED
    yield from (_plus(actual - right), _constant(actual))


@lru_cache(maxsize=1024)
def _times(factor: int) -> Relation:
    return Relation(f"times-{factor}", f"is {factor} times too high", lambda one: one.right * factor, 2)


@lru_cache(maxsize=1024)
def _plus(excess: int) -> Relation:
    words = f"is {abs(excess)} too {'high' if excess > 0 else 'low'}"
    return Relation(f"{'plus' if excess > 0 else 'minus'}-{abs(excess)}", words, lambda one: one.right + excess, 3)


@lru_cache(maxsize=1024)
def _constant(value: int) -> Relation:
    return Relation(f"is-{value}", f"comes out as {value}", lambda one: value, 3)


def _labels(suspect: Suspect) -> Iterator[str]:
    site, subject, right = suspect.instance
    actual, state = suspect.actual, site.state
    if isinstance(right, tuple | list) and isinstance(actual, tuple | list):
        tests = {
            "nobody": not actual,
            "out": any(name in actual for name, is_in in zip(state.names, state.playing, strict=True) if not is_in),
            "from-one": list(actual) == list(range(1, len(actual) + 1)),
            "order": set(actual) == set(right) and len(actual) == len(right),
            "more": set(actual) > set(right),
            "fewer": set(actual) < set(right),
        }
    elif site.name == TURN_CHANGE and actual is not None:
        tests = {
            "again": actual == state.current,
            "out": not state.playing[actual],
            "previous": actual == max(state.remaining(), key=lambda other: (other - state.current) % len(state.names)),
            "skipped": actual == site.book.next_player(state, right),
            "first": actual in state.remaining()[:1],
        }
    elif is_listed_twice(suspect):
        tests = {"twice": True}
    elif site.name == CHOICE:
        tests = {"unlisted": actual < 0}
    elif isinstance(subject, int) and isinstance(right, int):
        is_hotel = isinstance(actual, int) and site.book.is_hotel(actual)
        tests = {
            "none": actual == state.level[subject],
            "bare": actual == 0,
            "four": actual in (4, "hhhh") and not is_hotel and site.book.is_hotel(state.level[subject]),
            "hotel": is_hotel and not site.book.is_hotel(right),
            "both": isinstance(actual, str) and set(actual) == {"h", "H"} and site.book.is_hotel(right),
            "house": isinstance(actual, str) and set(actual) == {"h"} and site.book.is_hotel(right),
        }
    else:
        tests = {"none": actual == UNOWNED}
    return (id for id, holds in tests.items() if holds)


def common_formula(suspects: Sequence[Suspect]) -> Relation | None:
    """One that gives each of the wrong values."""
    own = [*map(relations_of, suspects)]
    sound = (one for its in own[:1] for one in its if one.predict and one.is_borne_out_by(suspects))
    return next((one for one in sound if all(one in its for its in own)), None)


def common_relation(suspects: Sequence[Suspect]) -> Relation | None:
    """One that fits all of the wrong values: a label, or failing that, that all are too high or all too low."""
    labels = [{one for one in relations_of(suspect) if not one.predict} for suspect in suspects]
    for label in relations_of(suspects[0]):
        if all(label in own for own in labels) and label.is_borne_out_by(suspects):
            return label
    pairs = [(one.instance.right, one.actual) for one in suspects if one.decision.noun and one.actual is not None]
    # A rent that bankrupts a player who could have paid is not printed, but it is too high.
    pairs += [(0, 1) for one in suspects if one.instance.site.name == "rent" and one.actual is None]
    if len(pairs) < 2 or not all(type(value) is int for pair in pairs for value in pair):
        return None
    highs = {actual > right for right, actual in pairs}
    return None if len(highs) > 1 else TOO_HIGH if highs.pop() else TOO_LOW
