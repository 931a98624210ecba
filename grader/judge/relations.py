"""Says how a wrong value relates to the right one, such as "is 2 times too high", with no catalogue."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache, partial
from operator import attrgetter
from typing import Any, NamedTuple

from hoarding.engine.model import Property
from hoarding.engine.rulebook import UNOWNED, Rulebook
from hoarding.grader.judge import formulas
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
        other = quantity(instance.site.book, space, instance.right)
        # Most boards pay no salary, and an amount of $0 is no sign of one.
        return combine(instance.right, other) if other or name in _FACTORS else None

    slug = "-".join(word for word in name.replace("'s", "").lower().split() if word not in ("the", "of", "with"))
    return Relation(f"{form}-{slug}", phrase.format(name), predict, 2)


def _stale(id: str, rule: str, deed: str, feature: str) -> tuple[str, Relation]:
    phrase = f"is still what it was before {deed}"
    return rule, Relation(
        f"before-{id}", phrase, lambda one: next(iter(formulas.stale_rents(rule, one)), None), 2, feature
    )


_STALE = (
    _stale("sale", "demolish", "an upgrade was sold", "sold-from"),
    _stale("leaving", "remove_player", "its owner left", "released"),
)
"""A program may store a rent, and forget to work it out again."""
_SHORTFALLS = [
    Relation("shortfall", "is only the shortfall", partial(formulas.shortfall, which), 2) for which in (-1, 0)
]
_WHOLE_COST = Relation("is-whole-cost", "is the upgrade's whole cost", formulas.not_halved, 2)
_HALF_OF_NEXT = Relation("is-half-next-cost", "is half the cost of the next upgrade", formulas.half_of_next, 2, bits=1)
_FOUR_HOUSES = Relation(
    "four-houses",
    "goes by four houses to a hotel, whatever the rules say",
    formulas.with_four_houses,
    2,
    "not-four-houses",
)
_ALL_HOUSES = Relation("as-houses", "for a hotel is that of its houses", formulas.rent_with_all_houses, 2, "hotel")
_COMPOUNDED = [
    Relation(
        "compounded", "keeps the set multiplier of each earlier landing", partial(formulas.compounded, only_bare), 2
    )
    for only_bare in (True, False)
]
_DEBT = Relation("debt", "", formulas.less_the_rent, 2)
UNSOLD = Relation(
    "without-refunds", "lacks what the forced sales raised", formulas.before_forced_sales, 2, "forced-sale"
)
NONE = Relation("none", "comes out as 0", lambda instance: 0)
_NEGATED = Relation("negated", "has the wrong sign", lambda one: -one.right)
_ANOTHERS = Relation("anothers", "goes by another property's cost", evidence=4)
_HALVED = Relation("halved", "is half of what it should be", lambda one: one.right // 2, 2)
NAMED = [_named(*form[:3], name, quantity) for form in _FORMS for name, quantity in form[3].items()]
_FORMULAS = (
    *(NONE, _NEGATED, UNSOLD, _DEBT, _WHOLE_COST, *_SHORTFALLS, *_COMPOUNDED),
    *(*NAMED, _HALF_OF_NEXT, _FOUR_HOUSES, _ALL_HOUSES),
)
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
        fitting = [stale for rule, stale in _STALE if actual in formulas.stale_rents(rule, suspect.instance)]
        fitting += [one for one in _FORMULAS if one.predict and one.predict(suspect.instance) == actual]
        fitting += [*_with_a_number(right, actual), *[_ANOTHERS] * _is_anothers(suspect)]
        of_sum = _of_sum(suspect) if suspect.summed else []
        # Where no money moved at all, one use did not happen to cancel the others.
        fitting = of_sum if NONE in of_sum else [*dict.fromkeys((*fitting, *of_sum))]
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
    known = [one for one in suspects if one.is_unprinted_rent or (one.decision.noun and one.actual is not None)]
    if len(known) < 2 or not all(
        one.is_unprinted_rent or type(one.actual) is type(one.instance.right) is int for one in known
    ):
        return None
    highs = {one.is_unprinted_rent or one.actual > one.instance.right for one in known}
    return None if len(highs) > 1 else TOO_HIGH if highs.pop() else TOO_LOW
