"""Checks how a program is written, by the policy's `source_rules`. `docs/source-rules.md` describes them.

This module reads the rules and loads no parser, so that a policy without them costs nothing.
"""

import re
from dataclasses import dataclass

from hoarding.errors import suggest
from hoarding.scenarios.yamlfile import Node

TOPIC = "source"
FORBIDDABLE = ("new", "delete", "using-namespace-std", "globals", "arrays", "c-strings")
IDS = tuple(f"{TOPIC}/{rule}" for rule in ("classes", "namespace", *FORBIDDABLE, "pure-virtual", "type-checks"))
_KEYS = ("classes", "namespace", "forbid", "pure_virtual", "type_checks", "cost", "given")
_DEFAULT_COST = "2%"

_NAME = re.compile(r"(?:[^\W\d]\w*::)*[^\W\d]\w*")


@dataclass(frozen=True)
class SourceRules:
    """Source rules are what a program's code must have and must not use, such as a class `Board` and no `new`.

    `type_checks` is the most that are allowed. `given` has a digest of each thing in the starter code that breaks one.
    """

    classes: tuple[str, ...] = ()
    namespace: str = ""
    forbid: tuple[str, ...] = ()
    pure_virtual: bool = False
    type_checks: int | None = None
    given: tuple[str, ...] = ()

    @property
    def ids(self) -> list[str]:
        """Of the findings that they can give."""
        stated = {
            "classes": self.classes,
            "namespace": self.namespace,
            **dict.fromkeys(self.forbid, True),
            "pure-virtual": self.pure_virtual,
            "type-checks": self.type_checks is not None,
        }
        return [f"{TOPIC}/{rule}" for rule, is_stated in stated.items() if is_stated]


def read_source_rules(section: Node) -> tuple[SourceRules, Node]:
    """The rules, and what each costs, which is left to be read as the policy's other costs are."""
    entries = {key: node for key, node in section.mapping(_KEYS).items() if node.value != ""}
    lists = {key: entries[key].items() if key in entries else [] for key in ("classes", "forbid", "given")}
    forbidden = set(map(_forbidden, lists["forbid"]))
    rules = SourceRules(
        classes=tuple(dict.fromkeys(_name(node, "class") for node in lists["classes"])),
        namespace=_name(entries["namespace"], "namespace") if "namespace" in entries else "",
        forbid=tuple(rule for rule in FORBIDDABLE if rule in forbidden),
        pure_virtual="pure_virtual" in entries and entries["pure_virtual"].flag(),
        type_checks=entries["type_checks"].whole(0) if "type_checks" in entries else None,
        given=tuple(node.text().strip() for node in lists["given"]),
    )
    if not rules.ids:
        raise section.error("`source_rules` states no rule.", "Add one, such as `forbid: [new]`, or remove the key.")
    return rules, entries.get("cost", Node(_DEFAULT_COST, section.file, section.line))


def _name(node: Node, kind: str) -> str:
    name = node.text().strip()
    if kind == "class" and "::" in name:
        raise node.error(f"{name!r} is more than the name of a class.", "Give its namespace as `namespace`.")
    if not _NAME.fullmatch(name):
        example = "[Board, Player]" if kind == "class" else "Monopoly"
        raise node.error(f"{name!r} is not the name of a {kind}.", f"Write it like {example}.")
    return name


def _forbidden(node: Node) -> str:
    word = re.sub(r"[\s_]+", "-", node.text().strip().lower())
    if word not in FORBIDDABLE:
        raise node.error(f"{node.text()!r} can't be forbidden.", suggest(word, FORBIDDABLE))
    return word
