"""Checks the handout's two functions in the source. Comments, strings and `#if 0` blocks don't count."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tree_sitter import Node

from hoarding.grader.syntax import CLASSES, NAMES, ParsedFile, below, declared, function_of, last_name, parse, text_of

_ENTRIES = {"main", "_tmain", "wmain", "operator"}
_OPERATOR = re.compile(r"operator\b")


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
    files = [parse(source) for source in sources]
    functions = [function for file in files for function in _functions(file)]
    # Operators and constructors run without being called by name.
    entries = _ENTRIES.union(
        last_name(node.child_by_field_name("name")) for file in files for node in file.find(*CLASSES)
    )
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


def _functions(file: ParsedFile) -> Iterator[Function]:
    """Each function, method, named lambda and macro that the file defines."""
    yield from (Function(name, 0, False, words) for name, words in file.macros.items())
    for node in file.find("function_definition"):
        name, layers = declared(node)
        if body := node.child_by_field_name("body"):
            called = last_name(name).lstrip("~")
            is_void = text_of(node.child_by_field_name("type")) == "void" and len(layers) == 1
            yield _function("operator" if _OPERATOR.match(called) else called, function_of(node), body, is_void=is_void)
    for node in file.find("init_declarator", "assignment_expression"):
        value = node.named_children[-1]
        if value.type == "lambda_expression" and (signature := value.child_by_field_name("declarator")):
            yield _function(last_name(node.named_children[0]), signature, value.children[-1], is_void=False)


def _function(name: str, signature: Node | None, body: Node, *, is_void: bool) -> Function:
    parts = {node.type: node.children for node in signature.children} if signature else {}
    parameters = [text_of(node) for node in parts.get("parameter_list", ()) if node.type != "ERROR"]
    count = 0 if parameters[1:-1] in ([], ["void"]) else parameters.count(",") + 1
    is_void |= "void" in map(text_of, parts.get("trailing_return_type", ()))
    inside = list(below(body))
    returns = any(node.type == "return_statement" and node.named_child_count for node in inside)
    mentions = frozenset(text_of(node) for node in inside if node.type in NAMES and not _is_only_declared(node))
    return Function(name, count, returns and not is_void, mentions)


def _is_only_declared(name: Node) -> bool:
    """As by a prototype in a body, or by the variable that holds a lambda."""
    parent = name.parent
    if parent is None or parent.type not in ("function_declarator", "init_declarator"):
        return False
    owner = parent.parent
    kind = owner.child_by_field_name("type") if owner else None
    # After a macro without a semicolon, a call looks like a declaration. So only the language's own types count.
    is_typed = kind is not None and kind.type in ("primitive_type", "placeholder_type_specifier")
    return is_typed and parent.children[0] == name
