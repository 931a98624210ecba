"""Compares one of the engine's events with what a program said in its place."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.rulebook import Rulebook
from hoarding.engine.state import Row, State
from hoarding.engine.wording import messages_of, operands
from hoarding.grader.judge.parse.messages import ParsedMessage

Key = tuple[str, object]
"""A fact: what it is, and of which player or space, as in `("cash", "Al")` or `("rent", None)`."""
Facts = dict[Key, object]

LAYOUT = frozenset(("number", "spaces", "order", "marks"))
"""Facts of the board that are only a matter of display."""

_AGAIN = " (number "

# What the handout leaves open. A policy can make each one count.
SELL_PRICE, HOTEL_WORTH, FREE_WORDING, BOARD_AGAIN = "sell-price", "hotel-worth", "free-wording", "board-again"


def facts_of(event: e.Event) -> dict[str, Any]:
    """What a correct program's message would hold."""
    if isinstance(event, e.BoardShown):
        return {"rows": event.rows}
    facts = {operand: getattr(event, operand) for operand in _operands(messages_of(event))}
    if "space" in facts:
        facts["space"] = facts["space"].name
    if isinstance(event, q.Choice):
        facts["options"] = tuple((option.number, option.space.name, option.price) for option in event.options)
    elif isinstance(event, q.AskBid):
        facts["leader"] = event.leader
    elif isinstance(event, e.Winners):
        facts["winners"] = event.winners
    return facts


def facts_in(message: ParsedMessage) -> dict[str, Any]:
    """A message that is exactly an event's text was not parsed, so its facts are filled in when first needed."""
    if message.event and not message.facts:
        message.facts = facts_of(message.event)
    return message.facts


@cache
def _operands(keys: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(operand for key in keys if key != "option" for operand in operands(key)))


def compare(
    event: e.Event, message: ParsedMessage, book: Rulebook, state: State | None, strict: frozenset[str]
) -> tuple[Facts, Facts]:
    """The facts on which the two disagree: the engine's, and the program's. Both are empty where they agree."""
    expected, actual = facts_of(event), facts_in(message)
    if expected == actual:
        return {}, {}
    if isinstance(event, e.BoardShown):
        return _disagreeing(*_board_facts(expected["rows"], actual["rows"]))
    if (
        isinstance(event, e.Winners)
        and state
        and HOTEL_WORTH not in strict
        and actual["winners"] == _other_winners(book, state)
    ):
        return {}, {}
    stated = {
        operand: value
        for operand, value in actual.items()
        if operand in expected and not (operand in message.loose and _may_be_reordered(event, value, expected, strict))
    }
    if isinstance(event, q.Choice) and "options" in stated:
        stated["options"] = as_listed(event.options, stated["options"], strict)
    return _disagreeing(
        {(name, None): expected[name] for name in stated}, {(name, None): stated[name] for name in stated}
    )


def _disagreeing(expected: Facts, actual: Facts) -> tuple[Facts, Facts]:
    keys = [key for key in expected | actual if expected.get(key) != actual.get(key)]
    return {key: expected.get(key) for key in keys}, {key: actual.get(key) for key in keys}


def _may_be_reordered(event: e.Event, value: object, expected: Mapping[str, Any], strict: frozenset[str]) -> bool:
    if isinstance(event, q.AskForcedSale) and FREE_WORDING not in strict:
        return True
    return not isinstance(event, q.AskMove) and value in expected.values()


def as_listed(
    right: Sequence[q.Option], rows: Sequence[tuple[Any, ...]], strict: frozenset[str]
) -> tuple[tuple[Any, ...], ...]:
    """A program's list, with each price that is acceptable, or left out, replaced by the engine's."""
    pairs = list(zip(rows, matching_options(right, rows), strict=True))
    shows_paid = SELL_PRICE not in strict and all(row[2] == option.paid for row, option in pairs if option)
    return tuple(
        (*row[:2], option.price) if option and (shows_paid or row[2] is None) else row for row, option in pairs
    )


def matching_options(right: Sequence[q.Option], rows: Sequence[tuple[Any, ...]]) -> list[q.Option | None]:
    """The engine's option for each row of a program's list. Namesakes go by price, and then in order."""
    left, matches = list(right), []
    is_paid = {row[1:] for row in rows} == {(option.space.name, option.paid) for option in right}
    for row in rows:
        namesakes = [option for option in left if option.space.name == row[1]]
        matches.append(
            match := min(namesakes, key=lambda one: (one.paid if is_paid else one.price) != row[2], default=None)
        )
        if match:
            left.remove(match)
    return matches


def _other_winners(book: Rulebook, state: State) -> tuple[str, ...]:
    """Who wins if a hotel counts without the houses that it replaced."""
    worths = []
    for player in book.contenders(state):
        worth = book.worth(state, player)
        hotels = [space for space in book.owned(state, player) if book.is_hotel(state.level[space.number])]
        # Under a mistake that counts no upgrades there are no houses to take off.
        houses = sum(
            max(book.upgrades_worth(space, state.level[space.number]) - space.hotel_cost, 0) for space in hotels
        )
        worths.append(worth._replace(upgrades=worth.upgrades - houses))
    return tuple(book.winners(worths))


def align_rows(expected: Sequence[Row], actual: Sequence[Row]) -> list[Row | None]:
    """The program's row for each space of the board, where it has one."""
    if [row.space for row in actual] == [row.space for row in expected]:
        return list(actual)
    left = list(actual)
    aligned: list[Row | None] = []
    for wanted in expected:
        namesakes = [row for row in left if row.space == wanted.space] or left
        row = next((row for row in namesakes if row.number == wanted.number), None)
        row = row or next((row for row in namesakes if row.space == wanted.space), None)
        aligned.append(row)
        if row:
            left.remove(row)
    return aligned


def _board_facts(expected: Sequence[Row], actual: Sequence[Row]) -> tuple[Facts, Facts]:
    pairs = enumerate(zip(expected, align_rows(expected, actual), strict=True))
    telling = {index: (row, other) for index, (row, other) in pairs if row != other or row.players}
    wanted = _cells({index: row for index, (row, _) in telling.items()}, {})
    shown = _cells({index: row for index, (_, row) in telling.items()}, wanted)
    for facts, rows in ((wanted, expected), (shown, actual)):
        facts["spaces", None] = tuple(row.space for row in rows)
    for index, (row, other) in telling.items():
        if other is None:  # the list of spaces says that the row is missing: nothing on it can be wrong besides
            shown.update(_cells({index: row}, {}))
        elif other.upgrades is None or other.upgrades.strip("hH"):
            shown["upgrades", index] = row.upgrades
            if other.upgrades:  # marks of the program's own say nothing of the game
                wanted["marks", index], shown["marks", index] = row.upgrades, other.upgrades
        if other and sorted(name for name, _ in row.players) == sorted(name for name, _ in other.players):
            for facts, players in ((wanted, row.players), (shown, other.players)):
                facts["order", index] = tuple(name for name, _ in players)
    for kind, name in list(wanted | shown):
        if kind == "cash" and (("position", name) in wanted) != (("position", name) in shown):
            wanted.pop((kind, name), None)
            shown.pop((kind, name), None)
    return wanted, shown


def _cells(rows: Mapping[int, Row | None], wanted: Facts) -> Facts:
    """Of a player who is shown twice, the entry that is where it is `wanted` counts as the player."""
    facts: Facts = {}
    entries = []
    for index, row in rows.items():
        if row:
            facts["number", index] = row.number
            facts["owner", index] = row.owner
            facts["upgrades", index] = row.upgrades
            entries += [(name, index, cash) for name, cash in row.players]
    if len({name for name, _, _ in entries}) < len(entries):
        entries.sort(key=lambda entry: wanted.get(("position", entry[0])) != entry[1])
    seen: dict[str, int] = {}
    for name, index, cash in entries:
        seen[name] = seen.get(name, 0) + 1  # two players of one name, or one shown twice
        name += f"{_AGAIN}{seen[name]} of that name)" * (seen[name] > 1)
        facts["position", name] = index
        facts["cash", name] = cash
    return facts


def repeated_name(subject: str) -> str:
    """The player's name, if a cell's subject is a further entry for them."""
    return subject.rpartition(_AGAIN)[0]
