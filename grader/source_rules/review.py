"""Holds a project against the source rules, and writes one finding for each that it breaks."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from tree_sitter import Node

from hoarding.grader.build.project import Files, texts_of
from hoarding.grader.evidence import UnscoredFinding, new_finding
from hoarding.grader.source_rules import TOPIC, SourceRules
from hoarding.grader.source_rules.program_files import parse_own, program_files
from hoarding.grader.source_rules.uses import FINDERS, ProgramNames
from hoarding.grader.sources import is_code, is_source
from hoarding.grader.store import key_of
from hoarding.grader.syntax import CLASSES, ParsedFile, above, declared, function_of, last_name, line_of, text_of
from hoarding.reports.document import Location
from hoarding.reports.text import visible

_MOST_QUOTED, _MOST_LOCATED, _LONGEST_QUOTE = 8, 100, 100
_FORBIDDEN = {
    "new": ("The source uses new", "Use a container, std::make_unique or std::make_shared."),
    "delete": ("The source uses delete", "Let a container or a smart pointer own the object."),
    "using-namespace-std": ("The source has using namespace std", "Write std:: before the library's names."),
    "globals": ("The source has a global variable", "Pass it as an argument, or make it a member or a constant."),
    "arrays": ("The source uses a built-in array", "Use std::vector."),
    "c-strings": ("The source uses a C string", "Use std::string."),
}
_Broken = dict[str, tuple[str, str]]
"""The title and the advice for each rule that is broken."""
_NOT_BUILT = "Comments, and files that the program does not use, don't count."


class _Use(NamedTuple):
    file: str
    node: Node

    def digest(self, rule: str) -> str:
        """The same wherever the code is moved, and however it is spaced. A class is known by its name."""
        node = self.node.child_by_field_name("name") if self.node.type in CLASSES else self.node
        return key_of(rule, "".join(text_of(node).split()))[:8]


def given_in(starter: Files, rules: SourceRules) -> tuple[str, ...]:
    """A digest of each thing in the instructor's own code that the rules would hold against a student."""
    files = {name: parse_own(text) for name, text in texts_of(starter, is_code).items()}
    return tuple(sorted({use.digest(rule) for rule, uses in _uses(files, rules).items() for use in uses}))


def review_source(project: Files, executable: str | None, rules: SourceRules) -> list[UnscoredFinding]:
    files = program_files(project, executable)
    if not any(tree.child_count for file in files.values() for tree in file.trees):
        return []
    lines = {name: text.split("\n") for name, text in texts_of(project, files.__contains__).items()}
    uses = {
        rule: [use for use in found if use.digest(rule) not in rules.given and _is_certain(use.node, files[use.file])]
        for rule, found in _uses(files, rules).items()
    }
    broken = _lacks(files, rules) | _breaches(uses, rules)
    return [_finding(rule, *words, uses.get(rule, []), lines) for rule, words in broken.items()]


def _uses(files: Mapping[str, ParsedFile], rules: SourceRules) -> dict[str, list[_Use]]:
    names, found = ProgramNames(files), {}
    for rule in (*rules.forbid, *["type-checks"] * (rules.type_checks is not None)):
        found[rule] = _distinct(_Use(name, node) for name, file in files.items() for node in FINDERS[rule](file, names))
    if "arrays" in found:  # an array of text breaks one rule, not two
        found["arrays"] = [use for use in found["arrays"] if use not in found.get("c-strings", ())]
    if rules.namespace:
        found["namespace"] = _distinct(_outside_namespace(files, rules))
    return found


def _distinct(uses: Iterable[_Use]) -> list[_Use]:
    by_place = {(use.file, line_of(use.node), use.node.start_point[1]): use for use in uses}
    return [by_place[place] for place in sorted(by_place)]


def _is_certain(node: Node, file: ParsedFile) -> bool:
    """Whether it is surely built, and in a statement that the parser understood."""
    if line_of(node) in file.conditional:
        return False
    if not any(tree.has_error for tree in file.trees):
        return True
    holders = [node, *above(node)]
    if any(each.is_error for each in holders):
        return False
    if node.type in CLASSES:
        return not holders[-1].has_error
    statement = next((each for each in holders if each.type.endswith(("statement", "declaration"))), node)
    return not any(each and each.has_error for each in (statement, statement.prev_sibling))


def _plain(name: str) -> str:
    """Handouts and students differ in case and underscores: `Gamestate`, `GameState`, `game_state`."""
    return name.replace("_", "").lower()


def _classes(files: Mapping[str, ParsedFile]) -> Iterator[tuple[str, _Use]]:
    for name, file in files.items():
        for node in file.find(*CLASSES):
            if node.child_by_field_name("body") and (called := last_name(node.child_by_field_name("name"))):
                yield _plain(called), _Use(name, node)


def _path(node: Node) -> str:
    """Such as `::monopoly::board::`, for a class or a namespace."""
    scopes = [each for each in (node, *above(node)) if each.type in ("namespace_definition", *CLASSES)]
    parts = (part for each in scopes[::-1] for part in re.findall(r"\w+", text_of(each.child_by_field_name("name"))))
    return _plain(f"::{'::'.join(parts)}::")


def _outside_namespace(files: Mapping[str, ParsedFile], rules: SourceRules) -> Iterator[_Use]:
    """The required classes, or with none required, those in headers, that are not in the namespace."""
    wanted, required = _plain(f"::{rules.namespace}::"), set(map(_plain, rules.classes))
    if any(wanted.strip(":") in map(_plain, words) for file in files.values() for words in file.macros.values()):
        return  # a macro may open it
    classes = list(_classes(files))
    inside = {name for name, use in classes if wanted in _path(use.node).removesuffix(f"{name}::")}
    for name, use in classes:
        is_outermost = not any(each.type in (*CLASSES, "compound_statement") for each in above(use.node))
        is_meant = name in required if required else not is_source(use.file)
        is_library_hook = _path(use.node).startswith("::std::")
        if is_meant and is_outermost and name not in inside and not is_library_hook:
            yield use


def _lacks(files: Mapping[str, ParsedFile], rules: SourceRules) -> _Broken:
    """What is asked for and not there. Whatever a macro or a misread passage mentions is taken to be there."""
    unread = {_plain(word) for file in files.values() for word in _unread_words(file)}
    aliases = (node for file in files.values() for node in file.find("alias_declaration", "type_definition"))
    types = {name for name, _ in _classes(files)} | unread
    types.update(_plain(text_of(node.child_by_field_name("name") or declared(node).name)) for node in aliases)
    paths = "".join(_path(node) for file in files.values() for node in file.find("namespace_definition"))
    namespace, broken = _plain(rules.namespace), {}
    if missing := [name for name in rules.classes if _plain(name) not in types]:
        advice = f"There is no class {' or '.join(missing)}. The assignment asks for: {', '.join(rules.classes)}."
        broken["classes"] = "A required class is missing", f"{advice} {_NOT_BUILT}"
    if namespace and f"::{namespace}::" not in paths and namespace.rpartition(":")[2] not in unread:
        broken["namespace"] = _outside(rules)[0], f"There is no namespace {rules.namespace}. {_NOT_BUILT}"
    if rules.pure_virtual and "virtual" not in unread and not any(map(_has_pure_virtual, files.values())):
        advice = "Give a base class a method like virtual void activate(Player& player) = 0;"
        broken["pure-virtual"] = "No class has a pure virtual method", f"{_NOT_BUILT} {advice}"
    return broken


def _unread_words(file: ParsedFile) -> Iterator[str]:
    for words in file.macros.values():
        yield from words
    for tree in file.trees:
        # `class API Board {` is misread without an error.
        if tree.has_error or re.search(r"\b(?:class|struct)\s+\w+\s+(?!final\b)\w+\s*[:{]", text_of(tree)):
            yield from re.findall(r"\bvirtual\b(?=[^;{}]*=\s*0\s*;)", text_of(tree))
            for names in re.findall(r"\b(?:class|struct|namespace)\s([\w\s]+)[:{]", text_of(tree)):
                yield from names.split()


def _has_pure_virtual(file: ParsedFile) -> bool:
    members = (node for body in file.find("field_declaration_list") for node in body.named_children)
    ending = (node for node in members if re.search(r"=\s*(0|NULL)\s*;$", text_of(node)))
    return any(function_of(node) or text_of(node).startswith("virtual") for node in ending)


def _outside(rules: SourceRules) -> tuple[str, str]:
    classes = ", ".join(rules.classes) or "each class of your headers"
    return f"The code is not in the namespace {rules.namespace}", f"Define these in it: {classes}."


def _breaches(uses: Mapping[str, Sequence[_Use]], rules: SourceRules) -> _Broken:
    broken = {rule: _FORBIDDEN[rule] for rule in rules.forbid if uses[rule]}
    if uses.get("namespace"):
        broken["namespace"] = _outside(rules)
    if rules.type_checks is not None and (count := len(uses["type-checks"])) > rules.type_checks:
        advice = f"It has {count}, and the most allowed is {rules.type_checks}. Call a virtual method instead."
        broken["type-checks"] = "The source has too many checks of an object's type", advice
    return broken


def _finding(
    rule: str, title: str, advice: str, uses: Sequence[_Use], lines: Mapping[str, list[str]]
) -> UnscoredFinding:
    places = {(use.file, line_of(use.node)): use.node for use in uses}
    quotes = [
        f"    {visible(file)}:{line}: {visible(' '.join(lines[file][line - 1].split())[:_LONGEST_QUOTE])}"
        for file, line in list(places)[:_MOST_QUOTED]
    ]
    if len(places) > _MOST_QUOTED:
        quotes.append(f"    and {len(places) - _MOST_QUOTED} more")
    finding = new_finding(f"{TOPIC}/{rule}", "rule", TOPIC, title, "\n\n".join([advice, "\n".join(quotes)]).strip())
    finding["occurrences"] = len(uses) or 1
    finding["locations"] = [
        Location(file=visible(file), line=line, function=visible(_function(node)))
        for (file, line), node in list(places.items())[:_MOST_LOCATED]
    ]
    return finding


def _function(node: Node) -> str:
    """Empty outside any."""
    return next((text_of(declared(each).name) for each in above(node) if each.type == "function_definition"), "")
