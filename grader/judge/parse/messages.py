"""Joins lines into parsed messages: what a program printed for one of the engine's events."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import Any

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.state import Row
from hoarding.engine.wording import LINES
from hoarding.grader.judge.parse.scanner import AFTER_OTHER_TEXT, scan
from hoarding.grader.judge.parse.templates import OLD_HEADER, put
from hoarding.grader.judge.parse.text import Line, Text, Vocabulary

UNASKED_ROLL = "unasked-roll"
"""Counts among a program's messages where it rolls twice without a menu, so that the same sum twice is no echo."""
_SURE, _SURE_OF_HEADING = 0.75, 0.9

_FORCED = ("debt", "debt-heading", "sell-heading", "option", "choice-prompt")
_ORDER: dict[type[e.Event], tuple[str, ...]] = LINES | {
    e.BoardShown: ("board-header", OLD_HEADER, "row"),
    e.Winners: ("winners", "winner"),
    q.AskForcedSale: _FORCED,
    q.AskBuy: (*LINES[q.AskBuy], "bail-prompt"),
    q.AskBail: (*LINES[q.AskBail], "offer-prompt"),
    q.Choice: ("option", "choice-prompt"),
}
_STARTS: dict[str, type[e.Event]] = {key: kind for kind, keys in reversed(_ORDER.items()) for key in keys} | {
    "option": q.Choice,
    "choice-prompt": q.Choice,
    "bail-prompt": q.AskBail,
}
_PROMPTS = ("menu-prompt", "offer-prompt", "choice-prompt", "bid-prompt", "bail-prompt")
_HEADINGS = ("upgrade-heading", "sell-heading", "debt", "debt-heading")
_ASIDES = {"offer-rent", "no-bid", "high-bid", "debt"}
_REPEATS = ("row", "option", "winner")


@dataclass(slots=True)
class ParsedMessage:
    """A parsed message is what a program printed for one event: `Al, you rolled a 7` is a `Rolled` with the total 7.

    `kind` is None for text that is no part of the game, and `Choice` for a list without its heading.

    `loose` names the facts that come from a paraphrase, which may give them in another order. A message that is not
    `firm` may be a stray line that happens to look like a message. One from a run that was right throughout is not
    read at all, and has the engine's `event` in place of facts.
    """

    kind: type[e.Event] | None
    facts: dict[str, Any]
    start: int = 0
    end: int = 0
    lines: list[Line] = field(default_factory=list)
    loose: frozenset[str] = frozenset()
    firm: bool = True
    event: e.Event | None = None

    @property
    def is_question(self) -> bool:
        return self.kind is not None and issubclass(self.kind, q.Question)

    @property
    def is_aside(self) -> bool:
        """Whether it has only lines of a question that by themselves ask nothing."""
        keys = {line.key for line in self.lines} - {None}
        return bool(keys) and keys <= _ASIDES


def parse_messages(
    text: Text, vocabulary: Vocabulary, most_prompts: int, exact_elsewhere: frozenset[str], start: int = 0
) -> list[ParsedMessage]:
    """`exact_elsewhere` are the messages that the program prints word for word in other games.

    Reading starts at the place `start` in the text.
    """
    lines = scan(text, vocabulary, most_prompts, start)
    # A program has one wording for each message: where it has the exact one, a likeness is something else.
    exact = ({line.key for line in lines if line.likeness == 1} | exact_elsewhere) - {"option"}
    for line in lines:
        if line.likeness < AFTER_OTHER_TEXT and line.key in exact:
            line.key = None
    messages = [_message(kind, group) for kind, group in _groups(lines)]
    return _with_winners_joined(_without_idle_asides(_without_echoes(messages, UNASKED_ROLL in exact_elsewhere)))


def _groups(lines: list[Line]) -> list[tuple[type[e.Event] | None, list[Line]]]:
    groups: list[tuple[type[e.Event] | None, list[Line]]] = []
    open_group = -1
    for line in lines:
        if open_group >= 0 and line.key and _continues(*groups[open_group], line):
            between = [stray for _, strays in groups[open_group + 1 :] for stray in strays]
            for stray in between:
                stray.key = None
            del groups[open_group + 1 :]
            groups[open_group][1].extend([*between, line])
            continue
        groups.append((_STARTS[line.key] if line.key else None, [line]))
        is_asking = open_group >= 0 and _awaits_prompt(*groups[open_group])
        if line.key and (line.likeness >= _SURE or (len(_ORDER[_STARTS[line.key]]) > 1 and not is_asking)):
            open_group = len(groups) - 1
    return groups


def _awaits_prompt(kind: type[e.Event] | None, group: list[Line]) -> bool:
    """Whether a question has surely begun. A doubtful line before its prompt is then an aside, and starts nothing."""
    assert kind
    is_sure = any(line.likeness >= _SURE and line.key not in _ASIDES for line in group)
    return is_sure and _ORDER[kind][-1] in _PROMPTS and group[-1].key not in _PROMPTS


def _continues(kind: type[e.Event] | None, group: list[Line], line: Line) -> bool:
    assert kind
    order, last = _ORDER[kind], group[-1]
    is_reworded = line.likeness < AFTER_OTHER_TEXT or line.key not in order
    if is_reworded and line.key in _PROMPTS and order[-1] in _PROMPTS and last.key not in _PROMPTS:
        # Reworded prompts all look alike, and may be another question's very words: it is the open question's.
        line.key, line.likeness = LINES.get(kind, order)[-1], min(line.likeness, _SURE_OF_HEADING)
    if line.key not in order or last.key in _PROMPTS:
        return False
    if line.key in _REPEATS:
        return line.key != "row" or last.key != "row" or line.values["number"] != _first_number(group)
    if kind is q.AskMove and line.key != "menu":
        return all(other.key != line.key for other in group)
    return order.index(line.key) > order.index(last.key or "") and (last.key, line.key) != ("no-bid", "high-bid")


def _first_number(group: list[Line]) -> object:
    """A row that has the first row's number starts another table, unless all rows are numbered alike."""
    numbers = [line.values["number"] for line in group[:4] if line.key == "row"]
    return numbers[0] if len(set(numbers)) > 1 else None


def _message(kind: type[e.Event] | None, lines: list[Line]) -> ParsedMessage:
    message = ParsedMessage(kind, {}, lines[0].start, lines[-1].end, lines)
    keyed = [line for line in lines if line.key]
    if kind is e.BoardShown:
        message.facts["rows"] = tuple(_row(line) for line in keyed if line.key == "row")
        message.firm = bool(message.facts["rows"]) or keyed[0].likeness == 1
        return message
    if kind is e.Winners:
        message.facts["winners"] = tuple(name for line in keyed for name, _ in line.players)
    elif kind and issubclass(kind, q.Choice):
        options = [line.values for line in keyed if line.key == "option"]
        message.facts["options"] = tuple((v.get("number"), v.get("space", ""), v.get("price")) for v in options)
    for line in keyed:
        if line.key != "option":
            if line.likeness < AFTER_OTHER_TEXT:
                fresh = {operand: value for operand, value in line.values.items() if operand not in message.facts}
                message.facts.update(fresh)
                message.loose = message.loose.union(fresh)
            else:
                for operand, value in line.values.items():
                    put(message.facts, operand, value)
        if line.key == "no-bid":
            message.facts["leader"] = None
    surest = max((line.likeness for line in keyed), default=0)
    message.firm = surest == 1 or ((message.is_question or kind is e.Winners) and (surest >= _SURE or len(keyed) > 1))
    is_lone_likeness = kind is q.AskMove and len(keyed) == 1 and surest < 1
    if is_lone_likeness or message.is_aside:
        message.firm = False
    if (
        kind
        and issubclass(kind, q.Choice)
        and all(line.likeness < _SURE_OF_HEADING for line in keyed if line.key in _HEADINGS)
    ):
        message.kind = q.Choice  # reworded headings all look alike
    return message


def _row(line: Line) -> Row:
    cells: dict[str, Any] = line.values
    return Row(cells["number"], cells["space"], cells["owner"], cells["upgrades"], line.players)  # type: ignore[arg-type]


def rolls_unasked(messages: Iterable[ParsedMessage]) -> bool:
    """Whether two rolls of different sums come without a menu between them."""
    kept = [message for message in messages if message.firm and message.kind in (e.Rolled, q.AskMove)]
    return any(one.kind is other.kind is e.Rolled and one.facts != other.facts for one, other in pairwise(kept))


def _without_echoes(messages: list[ParsedMessage], may_roll_twice: bool) -> list[ParsedMessage]:
    """A statement that is said twice running, or a doubtful one beside a firm one of its kind, is stray text."""
    known = [message for message in messages if message.kind]
    for one, other in pairwise(known):
        if one.kind is other.kind and not one.is_question and one.kind is not e.BoardShown:
            if one.firm != other.firm:
                (other if one.firm else one).kind = None
            elif one.facts == other.facts and not (may_roll_twice and one.kind is e.Rolled):
                one.kind = None
    return messages


def _without_idle_asides(messages: list[ParsedMessage]) -> list[ParsedMessage]:
    """An aside asks nothing where a firm message comes straight after it, as in the stub of an auction.

    Nor does a list's heading, where the next thing said is that there is nothing to list.
    """
    for one, other in pairwise(messages):
        is_idle_heading = (
            other.kind in e.NOTHING_TO_LIST and one.kind and all(line.key in _HEADINGS for line in one.lines)
        )
        if (one.is_aside or is_idle_heading) and other.kind and other.firm:
            one.kind = None
    return messages


def _with_winners_joined(messages: list[ParsedMessage]) -> list[ParsedMessage]:
    """A heading that is printed again before each winner is stray text in one list."""
    joined: list[ParsedMessage] = []
    for is_winners, run in groupby(messages, key=lambda message: message.kind is e.Winners and message.firm):
        first, *later = run
        if is_winners and later:
            for message in later:
                message.lines[0].key = None
            first, later = _message(e.Winners, [line for one in (first, *later) for line in one.lines]), []
        joined += [first, *later]
    return joined


def kinds_in(messages: Iterable[ParsedMessage]) -> set[type[e.Event]]:
    return {message.kind for message in messages if message.kind and message.firm}
