"""YAML without its traps, for every file that users write.

Scalars stay text until their reader asks for a type, so `No` can be a name and `010` is ten. A repeated key is an
error, every value knows its line, and size, depth and alias expansion are bounded.
"""

from __future__ import annotations

import os
import re
from collections.abc import Collection
from fractions import Fraction

import yaml

from hoarding.engine.values import parse_flag, parse_whole
from hoarding.errors import InputError, suggest
from hoarding.scenarios.inputs import note_input
from hoarding.textfile import read_text, without_fence

MAX_BYTES = 1024 * 1024
MAX_NODES = 200_000
MAX_DEPTH = 40

_TABBED = re.compile(r" *\t\s*[^\s#]")
_COMMENT = re.compile(r"[ \t]+(#.*)")
_THOUSANDS = re.compile(r"\d,\d{3}(?!\d)")
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Node:
    """A value in a YAML file: text, a list or a mapping, with its place.

    `comment` is one that cuts short a text without quotes, and `tabbed` is its first line that is indented with a tab.
    """

    __slots__ = ("comment", "file", "line", "size", "tabbed", "value")

    def __init__(self, value: str | list[Node] | dict[str, Node], file: str, line: int) -> None:
        self.value = value
        self.file = file
        self.line = line
        self.size = 1
        self.comment = ""
        self.tabbed = 0

    def error(self, problem: str, remedy: str = "") -> InputError:
        remedy = f"{remedy} {_tab_in(self.tabbed)}".strip() if self.tabbed else remedy
        return InputError(problem, file=self.file, line=self.line, remedy=remedy)

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error("Expected text here.", "Put it in quotes if it holds a colon or brackets.")
        return self.value

    def whole(self, minimum: int | None = None) -> int:
        number = parse_whole(self.text())
        if number is None or (minimum is not None and number < minimum):
            bound = "" if minimum is None else f" of at least {minimum}"
            raise self.error(f"{self.text()!r} is not a whole number{bound}.", "Write digits, such as 12.")
        return number

    def number(self, minimum: int | None = None) -> Fraction:
        text = self.text().strip()
        if not re.fullmatch(r"[+-]?(\d{1,9}(\.\d{0,9})?|\.\d{1,9})", text) or (
            minimum is not None and Fraction(text) < minimum
        ):
            bound = "" if minimum is None else f" of at least {minimum}"
            raise self.error(f"{text!r} is not a number{bound}.", "Write digits, with a point if needed: 2.5.")
        return Fraction(text)

    def flag(self) -> bool:
        flag = parse_flag(self.text())
        if flag is None:
            raise self.error(f"{self.text()!r} is neither yes nor no.", "Write yes or no.")
        return flag

    def items(self) -> list[Node]:
        """The entries of a list. Nothing counts as an empty list, and one bare value as a list of one."""
        if isinstance(self.value, dict):
            raise self.error("Expected a list here.", "Write [a, b], or start each line with a dash.")
        if isinstance(self.value, str):
            return [self] if self.value else []
        return self.value

    def mapping(self, keys: Collection[str] | None = None) -> dict[str, Node]:
        """The entries of a mapping. With `keys`, any other key is an error; case, `-` and `_` don't matter."""
        if self.value == "":
            return {}
        if not isinstance(self.value, dict):
            raise self.error("Expected `key: value` lines here.", suggest("", keys) if keys else "")
        if keys is None:
            return self.value
        entries = {}
        for key, node in self.value.items():
            known = key if key in keys else re.sub(r"[-\s]+", "_", key.strip().lower())
            if known not in keys:
                raise node.error(f"Unknown key {key!r}.", suggest(known, keys))
            if known in entries:
                raise node.error(f"The key {known!r} is given twice.", "Keep one.")
            entries[known] = node
        return entries


def _tab_in(line: int) -> str:
    return f"Line {line} is indented with a tab, which counts as four spaces."


def check_format(entries: dict[str, Node], newest: int) -> None:
    """Refuse a file from a later release. A file without `format` is format 1."""
    if "format" in entries and entries["format"].whole(1) > newest:
        raise entries["format"].error(
            f"This file has format {entries['format'].text()}; this release reads up to {newest}.",
            "Upgrade hoarding-grader.",
        )


def load_yaml(path: str | os.PathLike[str], *, max_bytes: int = MAX_BYTES, max_nodes: int = MAX_NODES) -> Node:
    note_input(path)
    return parse_yaml(read_text(path, max_bytes), str(path), max_nodes=max_nodes)


def parse_yaml(text: str, file: str, *, max_nodes: int = MAX_NODES) -> Node:
    # Editors and web pages put tabs and no-break spaces where YAML wants spaces.
    text = without_fence(text).replace("\xa0", " ")
    lines = text.split("\n")
    tabbed = [number for number, line in enumerate(lines, 1) if "\t" in line and _TABBED.match(line)]
    if tabbed:
        text = re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(4), text)
    try:
        return _Composer(text, file, max_nodes, set(tabbed)).document()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        remedy = "Check the indentation and brackets, and put quotes around text that holds a colon."
        if mark and "\t" in "".join(lines[mark.line : mark.line + 1]).strip():
            remedy = f"Line {mark.line + 1} holds a tab: type a space in its place. {remedy}"
        elif nearest := [number for number in tabbed if not mark or number <= mark.line + 1]:
            remedy += f" {_tab_in(nearest[-1])}"
        problem = f"This is not valid YAML: {error.problem}."
        raise InputError(problem, file=file, line=mark.line + 1 if mark else None, remedy=remedy) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise InputError("The file holds a control character.", file=file, line=line, remedy="Delete it.") from None


class _Composer:
    """Builds nodes from the parser's events, so that a limit stops the work as soon as it is passed."""

    def __init__(self, text: str, file: str, max_nodes: int, tabbed: set[int]) -> None:
        self.next = _Loader(text).get_event
        self.lines = text.split("\n")
        self.tabbed = tabbed
        self.file = file
        self.max_nodes = max_nodes
        self.anchors: dict[str, Node] = {}
        self.count = 0

    def document(self) -> Node:
        self.next()
        if isinstance(self.next(), yaml.StreamEndEvent):
            return Node("", self.file, 1)
        root = self.node(self.next(), 0)
        self.next()
        while not isinstance(self.next(), yaml.StreamEndEvent):
            extra = self.node(self.next(), 0)
            if extra.value != "":
                raise extra.error("A second YAML document starts here.", "Give each one a file of its own.")
            self.next()
        return root

    def node(self, event: yaml.Event, depth: int) -> Node:
        node = Node("", self.file, event.start_mark.line + 1 if event.start_mark else 1)
        before = self.count
        self.count += 1
        if isinstance(event, yaml.ScalarEvent):
            node.value = event.value
            self.count += len(event.value) // 100
            self.note_surroundings(node, event)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise node.error(f"The alias *{event.anchor} has no anchor before it.", "Put the text in quotes.")
            node.value = self.anchors[event.anchor].value
            self.count += self.anchors[event.anchor].size
        elif depth >= MAX_DEPTH:
            raise node.error(f"The nesting passes the limit of {MAX_DEPTH} levels.", "Flatten the file.")
        elif isinstance(event, yaml.SequenceStartEvent):
            node.value = items = []
            while not isinstance(item := self.next(), yaml.SequenceEndEvent):
                items.append(self.node(item, depth + 1))
        else:
            node.value = self.entries(depth + 1)
        if self.count > self.max_nodes:
            raise node.error(
                f"With its aliases expanded, the file passes the limit of {self.max_nodes:,} values.",
                "Use fewer aliases, or split the file.",
            )
        node.size = self.count - before
        if isinstance(event, yaml.NodeEvent) and event.anchor and not isinstance(event, yaml.AliasEvent):
            self.anchors[event.anchor] = node
        return node

    def note_surroundings(self, node: Node, event: yaml.ScalarEvent) -> None:
        end = event.end_mark
        if end and not event.style and end.line < len(self.lines):
            found = _COMMENT.match(self.lines[end.line], end.column)
            node.comment = found[1].rstrip() if found else ""
        if end and self.tabbed:
            node.tabbed = next((line for line in range(node.line, end.line + 2) if line in self.tabbed), 0)

    def is_thousands(self, event: yaml.Event) -> bool:
        """Whether a key is the 200 of `{cost: 1,200}`, where YAML takes the comma to end the value."""
        start = event.start_mark
        if not isinstance(event, yaml.ScalarEvent) or not start or start.column < 2 or start.line >= len(self.lines):
            return False
        return event.value[:1].isdigit() and bool(_THOUSANDS.match(self.lines[start.line], start.column - 2))

    def entries(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        previous = None
        while not isinstance(event := self.next(), yaml.MappingEndEvent):
            key = self.node(event, depth)
            value = self.node(self.next(), depth)
            if previous and isinstance(previous.value, str) and value.value == "" and self.is_thousands(event):
                previous.value += f",{key.text()}"
                continue
            previous = value
            value.tabbed = key.tabbed or value.tabbed
            value.line = key.line
            if key.text() == "<<":
                merged.update(value.mapping())
            elif entries.setdefault(key.text(), value) is not value:
                first = entries[key.text()].line
                raise key.error(f"The key {key.text()!r} is already given on line {first}.", "Keep one.")
        return merged | entries
