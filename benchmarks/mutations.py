"""Small mechanical changes to Python and C++ source: comparisons, off-by-ones, operators and dropped statements."""

import ast
import copy
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hoarding.engine import events
from hoarding.engine.wording import LINES


class Mutant(NamedTuple):
    """`name` holds the function and the change, but no line number, so that it outlasts edits elsewhere."""

    name: str
    sources: dict[str, str]
    topic: str | None = None


_COMPARISONS = {"<": ("<=", ">="), "<=": ("<", "==", ">"), ">": (">=", "<="), ">=": (">", "==", "<")}
_COMPARISONS |= {"==": ("!=",), "!=": ("==",)}
_OPERATORS = {"+": "-", "-": "+", "*": "+", "/": "*", "%": "/", "+=": "-=", "-=": "+=", "&&": "||", "||": "&&"}

_PYTHON_COMPARISONS: dict[str, type[ast.cmpop]] = {
    "<": ast.Lt,
    "<=": ast.LtE,
    ">": ast.Gt,
    ">=": ast.GtE,
    "==": ast.Eq,
    "!=": ast.NotEq,
}
_PYTHON_OPERATORS: dict[type[ast.operator], type[ast.operator]] = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Add,
    ast.FloorDiv: ast.Mult,
    ast.Mod: ast.FloorDiv,
    ast.LShift: ast.Mult,
}
_STATEMENTS = (ast.Assign, ast.AugAssign, ast.Expr, ast.Break, ast.Continue)
_PRINTED = {kind.__name__ for kind in (*LINES, events.BoardShown)}


def _numbered(mutants: Iterable[Mutant]) -> Iterator[Mutant]:
    seen: Counter[str] = Counter()
    for mutant in mutants:
        seen[mutant.name] += 1
        yield mutant if seen[mutant.name] == 1 else mutant._replace(name=f"{mutant.name} ({seen[mutant.name]})")


def python_mutants(file: str, source: str) -> Iterator[Mutant]:
    return _numbered(_python_mutants(file, source))


def _python_mutants(file: str, source: str) -> Iterator[Mutant]:
    data = source.encode()  # the tree counts columns in bytes
    starts = [0, *(match.end() for match in re.finditer(b"\n", data))]
    for function in ast.walk(ast.parse(source)):
        if not isinstance(function, ast.FunctionDef):
            continue
        for node in _mutable_nodes(function.body):
            assert node.end_lineno is not None and node.end_col_offset is not None
            head = data[: starts[node.lineno - 1] + node.col_offset].decode()
            tail = data[starts[node.end_lineno - 1] + node.end_col_offset :].decode()
            for change in _python_changes(node):
                text = f"({change})" if isinstance(node, ast.expr) else change
                yield Mutant(f"{file} {function.name}: {ast.unparse(node)} => {change}", {file: head + text + tail})


def _mutable_nodes(nodes: Iterable[ast.AST]) -> Iterator[ast.expr | ast.stmt]:
    for node in nodes:
        if not _shows_nothing(node):
            if isinstance(node, ast.expr | ast.stmt):
                yield node
            yield from _mutable_nodes(ast.iter_child_nodes(node))


def _shows_nothing(node: ast.AST) -> bool:
    """Assertions, docstrings and silent events are no part of a game's text."""
    match node:
        case ast.Assert() | ast.Expr(ast.Constant()):
            return True
        case ast.Expr(ast.Yield(ast.Call(ast.Attribute(attr=event)))):
            return event not in _PRINTED
    return False


def _python_changes(node: ast.expr | ast.stmt) -> Iterator[str]:
    if isinstance(node, _STATEMENTS) or (isinstance(node, ast.Return) and node.value is None):
        yield "pass"
    match node:
        case ast.Compare(left, [operator], right):
            symbol = next((text for text, kind in _PYTHON_COMPARISONS.items() if isinstance(operator, kind)), "")
            for other in _COMPARISONS.get(symbol, ()):
                yield ast.unparse(ast.Compare(left, [_PYTHON_COMPARISONS[other]()], right))
        case ast.BinOp(op=arithmetic) | ast.AugAssign(op=arithmetic) if type(arithmetic) in _PYTHON_OPERATORS:
            changed = copy.copy(node)
            changed.op = _PYTHON_OPERATORS[type(arithmetic)]()
            yield ast.unparse(changed)
        case ast.BoolOp(logic, values):
            yield ast.unparse(ast.BoolOp(ast.Or() if isinstance(logic, ast.And) else ast.And(), values))
            for index in range(len(values)):
                yield ast.unparse(ast.BoolOp(logic, values[:index] + values[index + 1 :]))
        case ast.UnaryOp(ast.Not(), operand):
            yield ast.unparse(operand)
        case ast.Constant(bool(flag)):
            yield str(not flag)
        case ast.Constant(int(number)):
            yield from (str(number + 1), str(number - 1))


_TOKEN = re.compile(
    r""" "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])' | //.*  # left alone
    | (?<=\ )(?:[<>=!+-]=|&&|\|\||[-<>+*/%])(?=\ ) | \+\+ | -- | !(?=\w) | \b(?:\d+|true|false)\b""",
    re.VERBOSE,
)
_SWAPS = {"++": "--", "--": "++", "!": "", "true": "false", "false": "true"} | _OPERATORS
_FUNCTION = re.compile(r"(?m)^\w[^(\n]*?(\w+)\(")
# Calls, assignments and jumps, at the start of a line. Without a declaration or a returned value nothing compiles.
_STATEMENT = re.compile(
    r"""(?m)^ +((?:[\w.:>()\[\]-]+(?: [-+]?= | << )(?:"[^"]*"|[^;"])*|[\w.:>+\[\]-]+(?:\([^;{]*\))?);)$"""
)


def cpp_mutants(file: str, source: str) -> Iterator[Mutant]:
    return _numbered(_cpp_mutants(file, source))


def _cpp_mutants(file: str, source: str) -> Iterator[Mutant]:
    def mutant(start: int, end: int, text: str, change: str) -> Mutant:
        function = [match[1] for match in _FUNCTION.finditer(source, 0, start)][-1:]
        return Mutant(f"{' '.join([file, *function])}: {change}", {file: source[:start] + text + source[end:]})

    for token in _TOKEN.finditer(source):
        start, end = token.span()
        before, after = source[:start].rpartition("\n")[2], source[end:].partition("\n")[0]
        for text in _cpp_changes(token[0]):
            yield mutant(start, end, text, f"{before}«{token[0]} => {text}»{after}".strip(" {"))
    for statement in _STATEMENT.finditer(source):
        start, end = statement.span(1)
        yield mutant(start, end, ";", f"drop {' '.join(source[start:end].split())}")


def _cpp_changes(token: str) -> tuple[str, ...]:
    if token.isdigit():
        return str(int(token) + 1), f"({int(token) - 1})" if token == "0" else str(int(token) - 1)
    return (_SWAPS[token],) if token in _SWAPS else _COMPARISONS.get(token, ())
