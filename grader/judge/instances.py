"""Splits a site into the chances that it gives to go wrong, and finds the suspects of a wrong list or board."""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import Any

from hoarding.engine import events as e
from hoarding.engine.model import Pay, Property
from hoarding.engine.questions import AskBid, Option
from hoarding.engine.rulebook import UNOWNED
from hoarding.engine.state import NOBODY, State
from hoarding.grader.judge.compare import Key, repeated_name
from hoarding.grader.judge.decisions import DECISIONS, STOPS, Decision, aspects_of
from hoarding.grader.judge.resync import level_of
from hoarding.grader.judge.sites import BOARD, Site
from hoarding.grader.judge.trace import Instance, Suspect

LISTS = ("upgrade_options", "sale_options")
CHOICE = "chosen"
WHOLE, PART = "whole", "part"
"""The aspects of a rent or a list that depend on how much of a set its owner has."""
STALE = "stale"
"""The aspect of a list that takes in the upgrades bought or sold just before it."""
BYSTANDER = "bystander"
"""The aspect of a player's going out that leaves the upgrades of the others alone."""
_AMOUNTS = {"salary": "received", "refund": "received", "upgrade_charge": "paid"}
"""Rules that give an amount which the current player then gets or pays."""
_FEEDS = {"advance": {"laps"}, "rent": {"rent", "debt"}}
"""The operands that a rule's result becomes in later rules."""


def suspect(aspect: str, instance: Instance, actual: Any = None) -> list[Suspect]:
    """The one suspect, or none where the site has no such aspect."""
    site = instance.site
    decision = DECISIONS.get(f"{e.topic_of(site.value) if site.event and aspect in STOPS else site.name}.{aspect}")
    return [Suspect(decision, instance, actual)] if decision else []


def instances_of(site: Site, aspect: str) -> Sequence[Instance]:
    if aspect in ("True", "False"):
        is_chance = str(site.value) == aspect and (site.name not in _MATTERS or _MATTERS[site.name](site))
        return [Instance(site, None, site.value)] if is_chance else []
    if aspect in (WHOLE, PART):
        return _of_set(site, aspect)
    if aspect == BYSTANDER:
        return _bystanders(site)
    if aspect == STALE:
        return [] if stale_list(site) in (None, site.value) else [Instance(site, None, site.value)]
    if site.name in LISTS:
        return _in_list(site, aspect)
    if site.name == BOARD:
        return _on_board(site, aspect)
    if site.event:
        return [Instance(site, None, getattr(site.event, aspect, None))]
    if aspect == "value":
        return [Instance(site, None, plain_value(site, site.value))]
    return [instance for written, instance in writes(site).values() if written == aspect]


def inputs_of(instance: Instance, decision: Decision) -> Iterator[Instance]:
    """The uses of another decision that this instance rests on, and no board has shown: cash, laps, rent, levels."""
    site, aspects, operands = instance.site, dict(aspects_of(decision)), instance.site.operands
    number = instance.subject if site.name in LISTS else operands["space"].number if "level" in operands else None
    if isinstance(number, int) and (site.name, aspects.get(site.name)) == (LISTS[0], "price"):
        space = site.book.board.spaces[number]
        if isinstance(space, Property):
            yield Instance(site, number, site.book.upgrade_price(space, site.state.level[number] + 1))
    if isinstance(site.value, e.Winners) and (aspect := aspects.get("upgrade_charge")):  # its price is its worth
        charges = (earlier for earlier in site.backwards() if earlier.name == "upgrade_charge")
        yield from (one for charge in charges for one in instances_of(charge, aspect))
    for earlier in site.since_last_board():
        aspect = aspects.get(earlier.name, "")
        moves_cash = aspect in ("paid", "received") or (aspect and earlier.name == CHOICE)
        is_cash = moves_cash and ("cash" in operands or site.name == LISTS[0])
        if is_cash or (aspect and _FEEDS.get(earlier.name, set()) & operands.keys() and not site.event):
            yield from instances_of(earlier, aspect)
        elif aspect == "upgrades":
            yield from (one for one in instances_of(earlier, aspect) if one.subject in _bearing_on(site, number))


def _bearing_on(site: Site, number: object) -> Sequence[object]:
    """The spaces whose upgrades bear on this one."""
    sets = site.book.board.sets.values() if site.book.rules.build_evenly else ()
    return next((own for spaces in sets if number in (own := [space.number for space in spaces])), [number])


def plain_value(site: Site, value: Any) -> Any:
    """A roll as its total, a move as its distance, and a choice as its place in the list: -1 if it has none."""
    if site.name == CHOICE:
        return next((place for place, one in enumerate(site.operands["question"].options) if one.space is value), -1)
    if site.name == "advance":
        return value[0] * len(site.book.board.spaces) + value[1] - site.args[0]
    return sum(value) if site.name == "roll" else value


def _is_salary_needed(site: Site) -> bool:
    book, state = site.book, site.state
    space = book.board.spaces[state.position[state.current]]
    if isinstance(space, Pay):
        return state.cash[state.current] < space.amount
    if not isinstance(space, Property) or state.owner[space.number] == state.current:
        return False
    return state.cash[state.current] < (space.cost if state.owner[space.number] == NOBODY else book.rent(state, space))


def _has_bidder_beyond(site: Site) -> bool:
    """With only the highest bidder beyond, a program that never asks them comes back to this one anyway."""
    asked = next((one for one in site.since_last_board() if isinstance(one.value, AskBid)), None)
    return not (asked and asked.value.leader and asked.value.rivals == 2 and not asked.is_raise)


_MATTERS: dict[str, Callable[[Site], object]] = {
    "is_broke": lambda site: site.state.playing[site.state.current],
    "must_sell": lambda site: site.book.sellable(site.state, site.state.current, True),
    "pays_salary_first": _is_salary_needed,
    "passes_over": _has_bidder_beyond,
}
"""For each yes or no whose opposite does not always show: whether it would at a site."""


def _of_set(site: Site, aspect: str) -> list[Instance]:
    if site.name in LISTS:
        return _in_list(site, "missing" if aspect == WHOLE else "extra")
    space, book = site.operands["space"], site.book
    does_matter = not site.state.level[space.number] and space.rent and book.rules.set_multiplier != 1
    is_so = book.has_whole_set(site.state, space) == (aspect == WHOLE)
    return [Instance(site, None, site.value)] if does_matter and is_so else []


def stale_list(site: Site) -> tuple[Option, ...] | None:
    """The list by the upgrades as they were before the run of purchases, or of sales, that it follows in its turn."""
    deed = "build" if site.name == LISTS[0] else "demolish"
    changes = (one for one in site.backwards() if one.name in ("build", "demolish", "roll", "end_turn"))
    if not (run := [*takewhile(lambda one: one.name == deed, changes)]):
        return None
    state = site.state.copy()
    state.level[:] = run[-1].state.level
    options: tuple[Option, ...] = getattr(site.book, site.name)(state, *site.args[1:])
    return options


def _bystanders(site: Site) -> list[Instance]:
    """A property that a creditor has just been handed is none of them."""
    if site.name != "remove_player":
        return []
    owners, player = [*site.in_its_step()][-1].state.owner, site.operands["player"]
    return [Instance(site, n, level) for n, level in enumerate(site.state.level) if level and owners[n] != player]


def _in_list(site: Site, aspect: str) -> list[Instance]:
    options: Sequence[Option] = site.value
    if aspect == "extra":
        listed = [option.space for option in options]
        return [Instance(site, space.number) for space in site.book.board.properties if space not in listed]
    if aspect == "empty":
        return [] if options else [Instance(site)]
    if aspect in ("missing", "price"):
        return [Instance(site, option.space.number, option.price) for option in options]
    return (
        [Instance(site, None, tuple(option.space for option in options))] if len(options) > (aspect == "order") else []
    )


def _on_board(site: Site, aspect: str) -> list[Instance]:
    state = site.state
    if aspect in ("cash", "position", "absent", "twice"):
        return [Instance(site, state.names[player], state.cash[player]) for player in state.remaining()]
    if aspect == "present":
        return [Instance(site, name) for name, playing in zip(state.names, state.playing, strict=True) if not playing]
    if aspect in ("owner", "upgrades"):
        return [Instance(site, space.number) for space in site.book.board.properties]
    if aspect == "order":
        places = [state.position[player] for player in state.remaining()]
        return [Instance(site, place) for place in dict.fromkeys(places) if places.count(place) > 1]
    return [] if aspect in ("marks", "number") else [Instance(site)]


def writes(site: Site) -> dict[Key, tuple[str, Instance]]:
    """The cells of the board that the rule changes, each with its aspect. Cash goes by the amount that moves."""
    before, after, names = site.state, site.after, site.state.names
    if site.name in _AMOUNTS:
        return {("cash", names[before.current]): (_AMOUNTS[site.name], Instance(site, None, site.value))}
    if site.name == "take_pot":
        return {("cash", names[before.current]): ("received", Instance(site, None, before.pot))}
    if site.name == "opening_state":
        return {("cash", name): ("received", Instance(site, name, site.value.cash[0])) for name in names}
    changes = dict(_changes(site, before, after)) if after else {}
    if site.name == "hand_over_cash":  # also where there is none
        creditor = names[site.args[2]]
        changes.setdefault(("cash", creditor), ("received", Instance(site, creditor, 0)))
        changes.pop(("cash", names[site.args[1]]), None)  # no board shows the debtor again
    return changes


def _changes(site: Site, before: State, after: State) -> Iterator[tuple[Key, tuple[str, Instance]]]:
    for player, name in enumerate(before.names):
        if gain := after.cash[player] - before.cash[player]:
            yield ("cash", name), ("received" if gain > 0 else "paid", Instance(site, name, abs(gain)))
        if after.position[player] != before.position[player]:
            yield ("position", name), ("position", Instance(site, name))
    for number, owner in enumerate(after.owner):
        if owner != before.owner[number]:
            yield ("owner", number), ("owner", Instance(site, number, _owner(after, number)))
        if after.level[number] != before.level[number]:
            yield ("upgrades", number), ("upgrades", Instance(site, number, after.level[number]))


def _owner(state: State, space: int) -> str:
    return UNOWNED if state.owner[space] == NOBODY else state.names[state.owner[space]]


def cell_suspects(board: Site, cell: Key, expected: Any, actual: Any, *, is_masked: bool) -> list[Suspect]:
    """Each rule that wrote the cell since the last board, then the board itself, then each rule that gave $0.

    A salary of $0 goes before the board where the cash is out by whole salaries. Where the board pays none, any amount
    may be one, so it goes after the rules that did move money.
    """
    column, subject = cell
    if column == "position" and isinstance(subject, str) and expected is None and (name := repeated_name(subject)):
        return suspect("twice", Instance(board, name))
    if column == "position" and None in (expected, actual):
        return suspect("present" if expected is None else "absent", Instance(board, subject))
    suspects: list[Suspect] = []
    idle: list[Suspect] = []
    cells = [cell]
    for site in () if is_masked else board.since_last_board():
        if column == "upgrades" and not actual:
            cleared = (one for one in _bystanders(site) if one.subject == subject)
            suspects += [found for one in cleared for found in suspect(BYSTANDER, one, 0)]
        if written := next(filter(None, map(writes(site).get, cells)), None):
            if site.name == "hand_over_cash":  # what the debtor had may have been wrong already
                cells.append(("cash", site.state.names[site.operands["player"]]))
            aspect, instance = written
            level = level_of(site.book, actual) if column == "upgrades" else None
            shown = actual if level is None else level
            if column == "cash" and isinstance(actual, int):
                shown = instance.right + (actual - expected) * (1 if aspect == "received" else -1)
            is_idle = (column, instance.right) == ("cash", 0) and not _is_salaries(site, shown) and not site.after
            if not is_idle or site.name != "salary":  # every roll has one, so it would take the blame for any cash
                (idle if is_idle else suspects).extend(suspect(aspect, instance, shown))
    suspects = _with_sums(suspects) if column == "cash" else suspects
    if not board.book.board.salary:
        suspects.sort(key=lambda one: one.instance.site.name == "salary")
    return [*suspects, *suspect(column, Instance(board, subject, expected), actual), *idle]


def _with_sums(suspects: list[Suspect]) -> list[Suspect]:
    def others(own: Suspect) -> tuple[Instance, ...]:
        return tuple(one.instance for one in suspects if one.decision is own.decision and one is not own)

    return [one._replace(summed=others(one)) for one in suspects]


def salary_suspects(site: Site, shown: int) -> list[Suspect]:
    """A message's cash that is out after a roll may have been so since a payment that no board has shown."""
    ((cell, (aspect, instance)),) = writes(site).items()
    earlier = cell_suspects(site, cell, site.value, shown, is_masked=False)
    own = suspect(aspect, instance, shown)
    return [*own, *earlier] if _is_salaries(site, shown) else earlier or own


def _is_salaries(site: Site, amount: object) -> bool:
    """Where the board's salary is $0, any amount may be one, if Go was reached."""
    salary = site.book.board.salary
    if site.name != "salary" or not isinstance(amount, int):
        return False
    return not amount % salary if salary else bool(site.operands["laps"])


def list_differences(site: Site, shown: Sequence[Option], unknown: Sequence[str]) -> Iterator[tuple[Key, Suspect]]:
    """Each way in which a program's list is not the rule's. `unknown` are its names that are no property's."""
    right: dict[Property, Option] = {option.space: option for option in site.value}
    listed = {option.space: option for option in shown}
    found: list[tuple[str, object, Any, Any]] = [("extra", name, None, None) for name in unknown]
    found += [] if right or shown or unknown else [("empty", None, None, None)]
    twice = [option.space for option in shown if listed[option.space] is not option]
    found += [
        ("extra", space.number, None, None) for space in (*listed, *twice) if space in twice or space not in right
    ]
    found += [("missing", space.number, option.price, None) for space, option in right.items() if space not in listed]
    numbers = tuple(option.number for option in shown)
    first = site.book.first_number()
    if not unknown and numbers != tuple(range(first, first + len(numbers))):
        found.append(("numbers", None, tuple(range(first, first + len(numbers))), numbers))
    orders = tuple(space for space in right if space in listed), tuple(space for space in listed if space in right)
    if orders[0] != orders[1]:
        found.append(("order", None, *orders))
    found += [
        ("price", space.number, option.price, listed[space].price)
        for space, option in right.items()
        if space in listed and listed[space].price != option.price
    ]
    for aspect, subject, expected, actual in dict.fromkeys(found):
        yield (aspect, subject), suspect(aspect, Instance(site, subject, expected), actual)[0]


def is_listed_twice(suspect: Suspect) -> bool:
    """Whether it is an entry too many, of a property that the rules do list."""
    site, subject, right = suspect.instance
    return site.name in LISTS and right is None and any(option.space.number == subject for option in site.value)


def hidden_entry(site: Site, shown: Sequence[Option]) -> list[Suspect]:
    """A list that is printed from 1 on may have its missing entry as number 0."""
    numbers = tuple(range(1, len(shown) + 2))
    is_from_one = tuple(option.number for option in shown) == numbers[:-1]
    return suspect("numbers", Instance(site, None, (0, *numbers[:-1])), numbers) if is_from_one else []
