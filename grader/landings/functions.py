"""Checks the handout's two functions in the source. Comments, strings and `#if 0` blocks don't count."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from hoarding.grader.sources import DIRECTIVE, without_comments

_TOKEN = re.compile(r"\w+|->|::|\S")
_NOT_A_FUNCTION = {"if", "for", "while", "switch", "catch", "return", "sizeof", "noexcept", "throw", "decltype"}
_OPENERS = {")": "(", "}": "{", "]": "["}
_ENTRIES = {"main", "_tmain", "wmain", "operator"}
_CLASS = re.compile(r"\b(?:class|struct)\s+(\w+)")
_TYPES = {"void", "int", "bool"}


@dataclass(frozen=True)
class Function:
    name: str
    parameters: int
    returns_value: bool
    mentions: frozenset[str]


@dataclass(frozen=True)
class Review:
    """What is wrong with each function, if anything, and the names that differ from the handout's in spelling only."""

    turn: str
    roll_dice: str
    respelled: list[tuple[str, str]]


def review(sources: Iterable[str]) -> Review:
    codes = [without_comments(source) for source in sources]
    functions = [function for code in codes for function in _functions(code)]
    # Operators and constructors run without being called by name.
    entries = _ENTRIES.union(*map(_CLASS.findall, codes))
    turns, rolls = _named("Turn", functions), _named("RollDice", functions)
    used = _reached(functions, [function for function in functions if function.name in entries])
    respelled = [(found[0].name, name) for name, found in (("Turn", turns), ("RollDice", rolls)) if found]
    return Review(
        _turn_problem(turns, used),
        _roll_problem(rolls, _reached(functions, turns) if turns else used, "Turn" if turns else "The program"),
        [(written, wanted) for written, wanted in respelled if written != wanted],
    )


def _turn_problem(turns: list[Function], used: set[str]) -> str:
    if not turns:
        return "There is no function Turn"
    if all(turn.parameters != 3 for turn in turns):
        return "Turn does not have three parameters"
    return "" if any(turn.name in used for turn in turns) else "Turn is never used"


def _roll_problem(rolls: list[Function], called: set[str], caller: str) -> str:
    if not rolls:
        return "There is no function RollDice"
    if not any(roll.returns_value for roll in rolls):
        return "RollDice does not return a value"
    return "" if any(roll.name in called for roll in rolls) else f"{caller} does not call RollDice"


def _named(name: str, functions: list[Function]) -> list[Function]:
    exact = [function for function in functions if function.name == name]
    return exact or [function for function in functions if function.name.replace("_", "").lower() == name.lower()]


def _reached(functions: list[Function], roots: list[Function]) -> set[str]:
    """Every name that the roots mention, directly or through other functions."""
    mentions: dict[str, set[str]] = {}
    for function in functions:
        mentions.setdefault(function.name, set()).update(function.mentions)
    reached: set[str] = set()
    waiting = [name for root in roots for name in root.mentions]
    while waiting:
        if (name := waiting.pop()) not in reached:
            reached.add(name)
            waiting += mentions.get(name, ())
    return reached


def _functions(code: str) -> Iterator[Function]:
    """Each function, method, named lambda and macro that the code defines."""
    tokens: list[str] = []
    for line in code.split("\n"):
        if not (directive := DIRECTIVE.match(line)):
            tokens += _TOKEN.findall(line)
        elif directive[1] == "define" and (words := _TOKEN.findall(directive[2])):
            yield Function(words[0], 0, False, frozenset(words[1:]))
    partner = _partners(tokens)
    for at, token in enumerate(tokens):
        if token != "(" or at not in partner or (name_at := _name_before(tokens, at, partner)) is None:
            continue
        if (body := _body_after(tokens, partner[at], partner)) is not None:
            inside = tokens[body + 1 : partner[body]]
            declared_void = "void" in _result_type(tokens, name_at) + tokens[partner[at] : body]
            returns = any(a == "return" and b != ";" for a, b in pairwise(inside))
            name = tokens[name_at]
            yield Function(name, _count(tokens[at + 1 : partner[at]]), returns and not declared_void, _uses(inside))


def _partners(tokens: list[str]) -> dict[int, int]:
    """For each bracket, the place of the one that matches it."""
    partner: dict[int, int] = {}
    opened: dict[str, list[int]] = {opener: [] for opener in _OPENERS.values()}
    for at, token in enumerate(tokens):
        if token in opened:
            opened[token].append(at)
        elif token in _OPENERS and opened[_OPENERS[token]]:
            partner[at] = opened[_OPENERS[token]].pop()
            partner[partner[at]] = at
    for at in opened["{"]:  # both arms of an #if may open a block
        partner[at] = len(tokens)
    return partner


def _name_before(tokens: list[str], parenthesis: int, partner: dict[int, int]) -> int | None:
    at = parenthesis - 1
    if "operator" in tokens[max(at - 2, 0) : at]:
        return tokens.index("operator", max(at - 2, 0))
    if at > 0 and tokens[at] == "]" and at in partner and tokens[partner[at] - 1] == "=":
        at = partner[at] - 2
    return at if at >= 0 and tokens[at].isidentifier() and tokens[at] not in _NOT_A_FUNCTION else None


def _body_after(tokens: list[str], close: int, partner: dict[int, int]) -> int | None:
    """Where the body starts, past `const`, a trailing return type or a constructor's initialisers."""
    at = close + 1
    if at == len(tokens) or not (tokens[at].isidentifier() or tokens[at] in ("{", "->", ":")):
        return None
    if (body := _after_old_declarations(tokens, close, partner)) is not None:
        return body
    initialises = tokens[at] == ":"
    while at < len(tokens) and tokens[at] not in (";", ")", "}"):
        if tokens[at] == "{" and not (initialises and tokens[at - 1].isidentifier()):
            return at
        at = max(partner.get(at, at), at) + 1
    return None


def _after_old_declarations(tokens: list[str], close: int, partner: dict[int, int]) -> int | None:
    """Old C names the parameters, and declares them before the body: `Turn(p, c) int p, c[]; {`."""
    names = set(tokens[partner[close] + 1 : close]) - {","}
    if not all(name.isidentifier() for name in names):
        return None
    start = close + 1
    for at in range(start, len(tokens)):
        if tokens[at] == "{":
            return at if at == start else None
        if tokens[at] in ("(", ")", "}", "=") or (tokens[at] == ";" and names.isdisjoint(tokens[start:at])):
            return None
        if tokens[at] == ";":
            start = at + 1
    return None


def _result_type(tokens: list[str], name_at: int) -> list[str]:
    while name_at >= 2 and tokens[name_at - 1] == "::":
        name_at -= 2
    return tokens[max(name_at - 1, 0) : name_at]


def _count(parameters: list[str]) -> int:
    depth = commas = 0
    for token in parameters:
        depth += (token in ("(", "[", "{", "<")) - (token in (")", "]", "}", ">"))
        commas += token == "," and depth == 0
    return 0 if parameters in ([], ["void"]) else commas + 1


def _uses(body: list[str]) -> frozenset[str]:
    """The names in a body, but for those that it only declares."""
    pairs = pairwise(["{", *body])
    return frozenset(name for before, name in pairs if name.isidentifier() and before not in (*_TYPES, "auto"))
