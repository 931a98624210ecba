"""Finds each use of what a policy may forbid or limit. Where the tree leaves any doubt, there is no use."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property

from tree_sitter import Node

from hoarding.grader.syntax import CLASSES, Declared, ParsedFile, above, below, declared, last_name, text_of

_PARAMETERS = ("parameter_declaration", "optional_parameter_declaration")
_OUTSIDE_FUNCTIONS = (
    "translation_unit", "namespace_definition", "declaration_list", "linkage_specification", "template_declaration",
)  # fmt: skip
_CONSTANT = {"const", "constexpr"}
_STRING_FUNCTIONS = re.compile(r"(?:(?:std)?::)?(str(?:n?(?:cpy|cat|cmp)|len|r?chr|str|tok|dup)|sn?printf)")
_TYPE_CHECKS = ("dynamic_cast", "dynamic_pointer_cast", "typeid")
_FROM_OUTSIDE = re.compile(r"\b(?:argv|getenv)\b|\.\s*what\s*\(")


class ProgramNames:
    """What a program's names stand for, as far as the rules need to know. A tree shows only one file."""

    def __init__(self, files: Mapping[str, ParsedFile]) -> None:
        self._files = files.values()

    def _find(self, *types: str) -> Iterator[Node]:
        return (node for file in self._files for node in file.find(*types))

    @cached_property
    def macros(self) -> set[str]:
        return {name for file in self._files for name in file.macros}

    @cached_property
    def namespaces(self) -> set[str]:
        names = (text_of(node.child_by_field_name("name")) for node in self._find("namespace_definition"))
        classes = {last_name(node.child_by_field_name("name")) for node in self._find(*CLASSES)}
        return {part for name in names for part in re.findall(r"\w+", name)} - classes

    @cached_property
    def functions(self) -> set[str]:
        return {last_name(declared(node).name) for node in self._find("function_definition")}

    @cached_property
    def constant_types(self) -> set[str]:
        aliases = [node for node in self._find("type_definition", "alias_declaration") if _words(node) & _CONSTANT]
        return {text_of(node.child_by_field_name("name") or declared(node).name) for node in aliases}

    @cached_property
    def global_values(self) -> set[str]:
        outermost = filter(_is_outside_functions, self._find("declaration"))
        return {text_of(each.name) for node in outermost for each in _all_declared(node) if not each.layers}


def _words(node: Node | None) -> set[str]:
    return set(re.findall(r"\w+", text_of(node)))


def _all_declared(node: Node) -> list[Declared]:
    return [declared(each) for each in node.children_by_field_name("declarator")]


def _is_outside_functions(node: Node) -> bool:
    return all(outer.type in _OUTSIDE_FUNCTIONS for outer in above(node))


def _new(file: ParsedFile, names: ProgramNames) -> list[Node]:
    return file.find("new_expression")


def _delete(file: ParsedFile, names: ProgramNames) -> list[Node]:
    return [] if "delete" in names.functions else file.find("delete_expression")  # a name like any other in C


def _using_namespace_std(file: ParsedFile, names: ProgramNames) -> Iterator[Node]:
    for node in file.find("using_declaration"):
        if re.fullmatch(r"using\s+namespace[\s:]+std\s*;", text_of(node)):
            yield node


def _globals(file: ParsedFile, names: ProgramNames) -> Iterator[Node]:
    if any(map(_has_doubtful_outline, file.trees)):
        return
    for node in filter(_is_outside_functions, file.find("declaration")):
        specifiers = {text_of(child) for child in node.children}
        kind = node.child_by_field_name("type")
        if kind is None or specifiers & (_CONSTANT | names.constant_types | names.macros) or kind.type == "decltype":
            continue
        for declarator in node.children_by_field_name("declarator"):
            value = declarator.child_by_field_name("value")
            is_defined = value.type != "lambda_expression" if value else "extern" not in specifiers
            if is_defined and _is_variable(declarator, names):
                yield node


def _is_variable(declarator: Node, names: ProgramNames) -> bool:
    """And not a function, a static member, a constant pointer, a reference or a macro's call."""
    found = declared(declarator)
    scopes = re.findall(r"\w+", text_of(found.name))[:-1]
    if not names.namespaces.issuperset(scopes) or declarator.type == "parenthesized_declarator":
        return False
    if found.shape[:1] == ["function"]:  # `vector<int> counts(SIZE);` looks like one
        arguments = _words(found.layers[0].child_by_field_name("parameters"))
        return bool(arguments) and arguments <= names.global_values
    qualifiers = {text_of(child) for layer in found.layers for child in layer.children}
    return "reference" not in found.shape and not qualifiers & _CONSTANT


def _has_doubtful_outline(tree: Node) -> bool:
    """An error outside all bodies, or one that involves a brace: then a local variable may seem to be a global one."""
    waiting = [(tree, False)] if tree.has_error else []
    while waiting:
        node, is_in_body = waiting.pop()
        if (node.is_error or node.is_missing) and (not is_in_body or re.search("[{}]", node.type + text_of(node))):
            return True
        is_in_body |= node.type in ("compound_statement", "field_declaration_list")
        waiting += ((child, is_in_body) for child in node.children if child.has_error)
    return False


def _typed(file: ParsedFile) -> Iterator[tuple[Node, Node]]:
    """Each declarator of a variable, member, parameter or result, with its declaration.

    Only a definition's parameters count: `Player first(players[0]);` looks like a prototype.
    """
    types = ("declaration", "field_declaration", "type_definition", "for_range_loop", "function_definition")
    for node in file.find(*types, *_PARAMETERS):
        if node.type in _PARAMETERS:
            owner = next((each for each in above(node) if not each.type.endswith(("declarator", "_list"))), node)
            if owner.type not in ("function_definition", "lambda_expression") or _is_argv(node, owner):
                continue
        yield from ((node, declarator) for declarator in node.children_by_field_name("declarator"))


def _is_argv(parameter: Node, function: Node) -> bool:
    """main() has no other way to take it, and may pass it on."""
    is_list_of_strings = _is_char(parameter) and declared(parameter).shape in (["array", "pointer"], ["pointer"] * 2)
    return is_list_of_strings or text_of(declared(function).name).endswith("main")


def _is_char(declaration: Node) -> bool:
    return text_of(declaration.child_by_field_name("type")) == "char"


def _arrays(file: ParsedFile, names: ProgramNames) -> Iterator[Node]:
    for _, declarator in _typed(file):
        if "array" in declared(declarator).shape:
            yield declarator
    yield from (node for node in file.find("new_expression") if node.child_by_field_name("declarator"))


def _c_strings(file: ParsedFile, names: ProgramNames) -> Iterator[Node]:
    for node, declarator in _typed(file):
        if _is_char(node) and _holds_text(declarator, file):
            yield declarator
    for node in file.find("call_expression"):
        called = _STRING_FUNCTIONS.fullmatch(text_of(node.child_by_field_name("function")))
        if called and called[1] not in names.functions and not _FROM_OUTSIDE.search(text_of(node)):
            yield node


def _holds_text(declarator: Node, file: ParsedFile) -> bool:
    """For a `char`. It may as well point to one letter, or be a row of them."""
    found, value = declared(declarator), declarator.child_by_field_name("value")
    name = last_name(found.name)
    if name == "what" or _FROM_OUTSIDE.search(text_of(declarator)) or text_of(value).startswith("&"):
        return False
    if (
        value
        and found.shape
        and any(node.type == "string_literal" for node in below(value, stop_at=["call_expression"]))
    ):
        return True
    if found.shape == ["function", "pointer"]:
        return True
    # Text is handed over whole, where letters are reached with `[]` or `*`.
    uses = file.contexts.get(name, set())
    is_whole = bool(uses & {"argument_list", "binary_expression"}) and "pointer_expression" not in uses
    return found.shape in (["pointer"], ["array"]) and is_whole


def _type_checks(file: ParsedFile, names: ProgramNames) -> Iterator[Node]:
    for node in file.find("call_expression"):
        if last_name(node.child_by_field_name("function")) in _TYPE_CHECKS:
            if text_of(node).startswith("typeid"):
                yield from _comparison(node)
            else:
                yield node


def _comparison(typeid: Node) -> Iterator[Node]:
    """`typeid(a) == typeid(B)` is one check, and printing a type's name is none."""
    outer = next((each for each in above(typeid) if each.type not in ("field_expression", "call_expression")), typeid)
    if text_of(outer.child_by_field_name("operator")) in ("==", "!="):
        yield outer


FINDERS: dict[str, Callable[[ParsedFile, ProgramNames], Iterator[Node] | list[Node]]] = {
    "new": _new,
    "delete": _delete,
    "using-namespace-std": _using_namespace_std,
    "globals": _globals,
    "arrays": _arrays,
    "c-strings": _c_strings,
    "type-checks": _type_checks,
}
