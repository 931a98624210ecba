"""C and C++ as syntax trees, by tree-sitter. Lines keep their numbers.

A tree can't hold an `#if` that splits a statement. So comments and directives are taken out first, and a file is parsed
again for each arm that the earlier trees left out.
"""

import re
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import tree_sitter_cpp
from tree_sitter import Language, Node, Parser

from hoarding.grader.sources import COMMENT_OR_LITERAL, DIRECTIVE

CLASSES = ("class_specifier", "struct_specifier")
NAMES = ("identifier", "field_identifier", "type_identifier")

_CPP = Language(tree_sitter_cpp.language())
_MOST_TREES = 8
# Nobody writes so deep, and a node takes as long to find its parent as it is deep.
_DEEPEST_NODE, _DEEPEST_IF = 400, 16
_SPLICED = re.compile(r"^(?:.*\\\n)+.*", re.M)
_INCLUDED = re.compile(r'["<]([^">]+)')
_UNLESS_DEFINED = re.compile(r"ifndef |if ! ?defined\b")
# Old C declares the parameters after their names: `Turn(p, c) int p, c[]; {`.
_OLD_DECLARATIONS = re.compile(
    r"\b(?!(?:if|while|switch)\b)(\w+\s*\(\s*\w+(?:\s*,\s*\w+)*\s*\))"
    r"((?:\s*\w+[ \t*][\w\s*,\[\]]{1,200};){1,20})(?=\s*\{)"
)
_NAMES_IN_C = re.compile(r"\b(new|delete|class|this|try|catch|throw|template|operator|using|friend|public|private)\b")
_WORD = re.compile(r"\w+")
_LONGEST_EXPANSION = 80
_WRAPPERS = ("init_declarator", "parenthesized_declarator", "attributed_declarator")

_Arms = tuple[tuple[int, int], ...]
"""The arms that a line is in: for each, the line of its `#if` and its own."""


@dataclass(frozen=True)
class ParsedFile:
    """A parsed file is the trees of one source or header, with what its directives said.

    `macros` has the words in each macro, and `includes` is by line. `conditional` are the lines that an `#if` may
    leave out of a build.
    """

    trees: Sequence[Node]
    macros: Mapping[str, frozenset[str]]
    includes: Mapping[int, str]
    conditional: Container[int]

    def find(self, *types: str) -> list[Node]:
        """The nodes of these types. One that is in several trees comes several times."""
        return [node for type in types for node in self._by_type.get(type, ())]

    @cached_property
    def contexts(self) -> Mapping[str, set[str]]:
        """For each name, the types of the nodes that it stands in."""
        contexts = defaultdict(set)
        for node in self.find("identifier"):
            contexts[text_of(node)].add(node.parent.type if node.parent else "")
        return contexts

    @cached_property
    def _by_type(self) -> dict[str, list[Node]]:
        nodes = defaultdict(list)
        for tree in self.trees:
            for node in below(tree):
                nodes[node.type].append(node)
        return nodes


def parse(text: str) -> ParsedFile:
    lines = _Lines()
    for number, line in enumerate(_uncommented(text).split("\n"), 1):
        lines.add(number, line)
    trees = [_tree(code, lines.expansions) for code in lines.selections()]
    return ParsedFile(trees, lines.macros, lines.includes, lines.conditional())


def _uncommented(text: str) -> str:
    def joined(match: re.Match[str]) -> str:
        return match[0].replace("\\\n", "") + "\n" * match[0].count("\n")

    def blanked(match: re.Match[str]) -> str:
        stand_in = {"/": " ", "R": '""'}.get(match[0][0])  # a line of a raw string may look like a directive
        return match[0] if stand_in is None else stand_in + "\n" * match[0].count("\n")

    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return COMMENT_OR_LITERAL.sub(blanked, _SPLICED.sub(joined, text) if "\\\n" in text else text)


def _tree(code: str, expansions: Mapping[str, str]) -> Node:
    """Code that is not plain C++ is read again with its macros expanded, and then as C, where `new` is a name."""
    if re.search(r";\s*\{", code):  # much quicker to rule out
        code = _OLD_DECLARATIONS.sub(lambda match: match[1] + "\n" * match[2].count("\n"), code)
    if not (tree := _root(code)).has_error:
        return tree
    expanded = _WORD.sub(lambda word: expansions.get(word[0], word[0]), code)
    tree = _root(expanded)
    as_c = _root(_NAMES_IN_C.sub(r"\1_", expanded)) if tree.has_error else tree
    return tree if as_c.has_error else as_c


def _root(code: str) -> Node:
    return Parser(_CPP).parse(code.encode(errors="replace")).root_node


@dataclass
class _Lines:
    """A file's code, sorted by the arms of `#if` that it is in."""

    macros: dict[str, frozenset[str]] = field(default_factory=dict)
    expansions: dict[str, str] = field(default_factory=dict)
    includes: dict[int, str] = field(default_factory=dict)
    _code: list[tuple[str, _Arms]] = field(default_factory=list)
    _open: _Arms = ()
    _dead: set[int] = field(default_factory=set)
    _certain: set[int] = field(default_factory=set)
    _last_directive: str = ""

    def add(self, number: int, line: str) -> None:
        directive = DIRECTIVE.match(line) if "#" in line else None
        if directive:
            self._follow(number, directive[1], directive[2].strip())
            self._last_directive = f"{directive[1]} {directive[2]}"
        self._code.append(("" if directive or self._is_dead() else line, self._open[:_DEEPEST_IF]))

    def _is_dead(self) -> bool:
        return bool(self._dead) and any(arm in self._dead for _, arm in self._open)

    def _follow(self, number: int, word: str, rest: str) -> None:
        if word.startswith("if"):
            self._open += ((number, number),)
            if word == "if" and rest in ("0", "false", "1", "true"):
                (self._dead if rest in ("0", "false") else self._certain).add(number)
        elif word.startswith("el") and self._open:
            start, before = self._open[-1]
            self._open = (*self._open[:-1], (start, number))
            if word == "else" and start == before and start in self._dead:
                self._certain.add(number)
        elif word == "endif":
            self._open = self._open[:-1]
        elif not self._is_dead():
            self._note(number, word, rest)

    def _note(self, number: int, word: str, rest: str) -> None:
        if word == "define" and (words := _WORD.findall(COMMENT_OR_LITERAL.sub(" ", rest))):
            self.macros[words[0]] = self.macros.get(words[0], frozenset()).union(words[1:])
            body = rest.removeprefix(words[0])
            if not body.startswith("(") and len(body) <= _LONGEST_EXPANSION:
                self.expansions.setdefault(words[0], body)
            if self._open and _UNLESS_DEFINED.match(self._last_directive) and body.strip() in ("", "1"):
                self._certain.add(self._open[-1][1])  # an include guard
        elif word == "include" and (name := _INCLUDED.match(rest)):
            self.includes[number] = name[1]

    def conditional(self) -> frozenset[int]:
        doubtful = {arms for _, arms in self._code if any(arm not in self._certain for _, arm in arms)}
        return frozenset(number for number, (_, arms) in enumerate(self._code, 1) if arms in doubtful)

    def selections(self) -> Iterator[str]:
        """The code with one arm of each `#if`, until every arm has been in one."""
        every = list(dict.fromkeys(arms for line, arms in self._code if line.strip()))
        unread = every
        for _ in range(_MOST_TREES):
            chosen: dict[int, int] = {}
            for arms in (*unread, *every):
                if all(chosen.get(start, arm) == arm for start, arm in arms):
                    chosen.update(arms)
            taken = {arms for arms in every if chosen.items() >= set(arms)}
            yield "\n".join(line if arms in taken else "" for line, arms in self._code)
            if not (unread := [arms for arms in unread if arms not in taken]):
                return


def below(node: Node, *, stop_at: Sequence[str] = ()) -> Iterator[Node]:
    """The node and the named nodes in it, in the order of the text, but none inside those of the types `stop_at`."""
    waiting = [iter([node])]
    while waiting:
        if (inner := next(waiting[-1], None)) is None:
            waiting.pop()
            continue
        yield inner
        if inner.named_child_count and inner.type not in stop_at and len(waiting) < _DEEPEST_NODE:
            waiting.append(iter(inner.named_children))


def above(node: Node) -> Iterator[Node]:
    """The nodes that hold it, innermost first."""
    while parent := node.parent:
        yield (node := parent)


def text_of(node: Node | None) -> str:
    return node.text.decode(errors="replace") if node and node.text else ""


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def last_name(name: Node | None) -> str:
    """`Board` for `Monopoly::Board<int>`."""
    while name and (inner := name.child_by_field_name("name")):
        name = inner
    return text_of(name)


class Declared(NamedTuple):
    """What a declarator declares. `layers` go outwards from the name: `*a[3]` is an array, and then a pointer."""

    name: Node | None
    layers: list[Node]

    @property
    def shape(self) -> list[str]:
        """Such as `["array", "pointer"]`."""
        return [layer.type.removeprefix("abstract_").removesuffix("_declarator") for layer in self.layers]


def declared(node: Node) -> Declared:
    """Of a declarator, or of the first one in a declaration."""
    inner = node if node.type.endswith(("_declarator", "identifier")) else node.child_by_field_name("declarator")
    layers: list[Node] = []
    while inner and inner.type.endswith("_declarator"):
        if inner.type not in _WRAPPERS:
            layers.insert(0, inner)
        unlabelled = inner.type in (*_WRAPPERS, "reference_declarator") and inner.named_children
        inner = inner.child_by_field_name("declarator") or (unlabelled[0] if unlabelled else None)
    return Declared(inner, layers)


def function_of(node: Node) -> Node | None:
    """The declarator with the parameters, if this declares a function and not a pointer to one."""
    found = declared(node)
    return found.layers[0] if found.shape[:1] == ["function"] else None
