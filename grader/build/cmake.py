"""Reads what a CMake project builds, without running CMake.

CMake itself would refuse a list that asks for a newer version, downloads a test library or names a deleted header.
Commands that don't bear on the sources are passed over.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from types import SimpleNamespace
from typing import Any

from hoarding.grader.build.project import Files, texts_of
from hoarding.grader.build.typography import plain_list
from hoarding.grader.sources import CMAKE_LIST, is_code, is_source

_TOP = "/project"
_ON_LINUX = {"UNIX": "1", "LINUX": "1", "CMAKE_SYSTEM_NAME": "Linux", "CMAKE_CXX_COMPILER_ID": "GNU"}
_MOST_WORK = 2_000_000  # characters read or expanded, and names compared
_PLAIN_PATH = re.compile(r"([\w-]{1,100}/){0,8}[\w.-]{1,100}", re.ASCII)
_SCOPES = ("PUBLIC", "PRIVATE", "INTERFACE")
_VARIABLE = re.compile(r"@(\w+)@|\$\{(\w+)\}")


class _TooMuchWork(Exception):
    pass


@dataclass
class CMakeTarget:
    """A CMake target is a program or a library, such as `game`. Paths start at the project's top."""

    sources: list[str] = field(default_factory=list)
    folders: list[str] = field(default_factory=list)
    definitions: list[str] = field(default_factory=list)
    libraries: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class CMakeProject:
    """`programs` holds each executable, with its libraries' sources. `configured` are the files that CMake writes."""

    programs: dict[str, CMakeTarget]
    standard: str
    configured: Files


def read_cmake(files: Files) -> CMakeProject | None:
    """By the outermost CMakeLists.txt. None if there is none, or if it can't be read."""
    lists = [name for name in files if posixpath.basename(name).lower() == CMAKE_LIST]
    if not lists:
        return None
    from cmake_parser import CMakeError

    try:
        return _ListReader(files)(posixpath.dirname(min(lists, key=lambda name: name.count("/"))))
    except (CMakeError, RecursionError, _TooMuchWork):
        return None


class _ListReader:
    """Each public method is the CMake command of its name."""

    def __init__(self, files: Files) -> None:
        self._programs: list[str] = []
        self._standard = ""
        self._configured: dict[str, bytes] = {}
        self._files = files
        folders = {"/".join(name.split("/")[:depth]) for name in files for depth in range(name.count("/") + 1)}
        self._spelling = {name.lower(): name for name in (*folders, *files)}
        self._variables = dict(_ON_LINUX)
        self._outer: dict[str, str] = {}
        self._targets: dict[str, CMakeTarget] = defaultdict(CMakeTarget)
        self._everywhere = CMakeTarget()
        self._work = 0

    def __call__(self, folder: str) -> CMakeProject:
        self.add_subdirectory(folder)
        return CMakeProject({name: self._whole(name) for name in self._programs}, self._standard, self._configured)

    def _whole(self, program: str) -> CMakeTarget:
        names = [program]
        for name in names:  # grows as libraries are found
            self._spend(len(names) * len(self._targets[name].libraries))
            names += [library for library in dict.fromkeys(self._targets[name].libraries) if library not in names]
        parts = [*(self._targets[name] for name in names), self._everywhere]
        self._spend(sum(len(part.sources) + len(part.folders) + len(part.definitions) for part in parts))
        return CMakeTarget(
            list(dict.fromkeys(name for part in parts for name in part.sources)),
            list(dict.fromkeys(name for part in parts for name in part.folders)),
            list(dict.fromkeys(name for part in parts for name in part.definitions)),
        )

    def _folders(self, words: Iterable[str]) -> list[str]:
        plain = (re.sub(r"^\$<BUILD_INTERFACE:(.*)>$", r"\1", word) for word in words if word not in _SCOPES)
        return [name for name in map(self._path, plain) if not name.startswith("..")]

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > _MOST_WORK:
            raise _TooMuchWork

    def _absolute(self, word: str) -> str:
        return posixpath.normpath(posixpath.join(self._variables.get("CMAKE_CURRENT_SOURCE_DIR", _TOP), word))

    def _path(self, word: str) -> str:
        """As the project spells it, which may be in another case."""
        name = posixpath.relpath(self._absolute(word), _TOP)
        return name if name in self._files else self._spelling.get(name.lower(), name)

    def _has(self, word: str) -> bool:
        return self._path(word).lower() in self._spelling

    def _text(self, word: str) -> str:
        name = self._path(word)
        self._spend(100 + len(self._files.get(name, b"")))
        return texts_of({name: self._files.get(name, b"")}, bool).get(name, "")

    def _run(self, nodes: Iterable[Any]) -> None:
        from cmake_parser import ast, interpreter

        # The library's own context would look for files on this machine.
        context: Any = SimpleNamespace(var=self._variables, env={}, cache={}, functions={}, macros={}, exists=self._has)
        for node in nodes:
            written = getattr(node, "args", [])
            # Paid for beforehand: a variable that is set to itself twice over doubles with each line.
            longest = max(map(len, self._variables.values()))
            self._spend(len(self._variables) + sum(1 + token.value.count("$") * longest for token in written))
            tokens = interpreter.resolve_args(context, [token for token in written if token.kind != "COMMENT"])
            words = [word for token in tokens for word in token.value.split(";") if word]
            command = getattr(node, "identifier", type(node).__name__).lower()
            if isinstance(node, ast.If):
                self._run((node.if_true if self._holds(context, tokens) else node.if_false) or ())
            elif isinstance(node, ast.ForEach):
                self._foreach(node.body, *words)
            elif command in _COMMANDS:
                with suppress(TypeError):  # too few arguments
                    _COMMANDS[command](self, *words)

    def _holds(self, context: Any, condition: list[Any]) -> bool:
        """One that the library can't evaluate, such as MATCHES, is taken to be false."""
        from cmake_parser import CMakeError, interpreter

        with suppress(CMakeError, IndexError):
            return bool(interpreter.eval_expr(context, condition))
        return False

    def _foreach(self, body: list[Any], variable: str = "", *items: str) -> None:
        if items[:2] == ("IN", "LISTS"):
            items = tuple(item for name in items[2:] for item in self._items(name))
        for item in items:
            self._spend(1)
            self._variables[variable] = item
            self._run(body)

    def _items(self, variable: str) -> list[str]:
        self._spend(len(self._variables.get(variable, "")))
        return [item for item in self._variables.get(variable, "").split(";") if item]

    def _matching(self, patterns: Iterable[str], *, recurse: bool) -> list[str]:
        found = []
        for pattern in map(self._absolute, patterns):
            self._spend(len(self._files) * len(pattern) // 10)
            for path in (f"{_TOP}/{name}" for name in self._files):
                *folders, last = path.split("/")
                *wanted, wanted_last = pattern.split("/")
                is_inside = len(folders) == len(wanted) or (recurse and len(folders) > len(wanted))
                if is_inside and all(map(fnmatchcase, [last, *folders], [wanted_last, *wanted])):
                    found.append(path)
        return found

    def add_subdirectory(self, folder: str, *_: str) -> None:
        outer, outermost, folder = self._variables, self._outer, self._absolute(folder)
        here = {f"CMAKE_CURRENT_{kind}_DIR": folder for kind in ("SOURCE", "BINARY", "LIST")}
        top = {f"{whose}_{kind}_DIR": folder for whose in ("CMAKE", "PROJECT") for kind in ("SOURCE", "BINARY")}
        self._variables, self._outer = top | outer | here, outer
        self.include("CMakeLists.txt")
        self._variables, self._outer = outer, outermost

    def include(self, name: str, *_: str) -> None:
        from cmake_parser import parse_tree

        # The library drops the rest of a word after a $ that starts no variable.
        text = re.sub(r"(?<!\\)\$(?!\w{0,5}\{)", r"\\$", plain_list(self._text(name)))
        self._run(parse_tree(text, skip_comments=True))

    def project(self, name: str, *words: str) -> None:
        version = words[words.index("VERSION") + 1] if "VERSION" in words[:-1] else ""
        parts = dict(zip(("VERSION_MAJOR", "VERSION_MINOR", "VERSION_PATCH"), version.split("."), strict=False))
        parts |= {"VERSION": version, "SOURCE_DIR": self._absolute("."), "BINARY_DIR": self._absolute(".")}
        self._variables |= {f"{whose}_{part}": value for whose in ("PROJECT", name) for part, value in parts.items()}
        self._variables["PROJECT_NAME"] = name
        self._variables.setdefault("CMAKE_PROJECT_NAME", name)

    def set_(self, variable: str, *words: str) -> None:
        scope = self._outer if "PARENT_SCOPE" in words else self._variables
        end = next((at for at, word in enumerate(words) if word in ("CACHE", "PARENT_SCOPE")), len(words))
        scope[variable] = ";".join(words[:end])
        if variable == "CMAKE_CXX_STANDARD":
            self._standard = scope[variable]

    def option(self, variable: str, *words: str) -> None:
        self._variables.setdefault(variable, words[-1] if len(words) > 1 else "OFF")

    def list_(self, action: str, variable: str, *words: str) -> None:
        items = self._items(variable)
        if action in ("APPEND", "PREPEND"):
            self.set_(variable, *items, *words)
        elif action == "REMOVE_ITEM":
            gone = {*map(self._absolute, words)}
            self.set_(variable, *(item for item in items if self._absolute(item) not in gone))
        elif action == "FILTER" and words:
            self._spend(len(items) * len(words[-1]))
            self.set_(variable, *(item for item in items if _search(words[-1], item) == (words[0] == "INCLUDE")))

    def file_(self, action: str, variable: str, *patterns: str) -> None:
        if action in ("GLOB", "GLOB_RECURSE"):
            self.set_(variable, *self._matching(patterns, recurse=action == "GLOB_RECURSE"))

    def aux_source_directory(self, folder: str, variable: str) -> None:
        self.list_("APPEND", variable, *self._matching([f"{folder}/*"], recurse=False))

    def configure_file(self, template: str, output: str, *_: str) -> None:
        def value(match: re.Match[str]) -> str:
            return ";".join(self._items(match[1] or match[2]))

        def define(match: re.Match[str]) -> str:
            is_on = self._variables.get(match[2], "").upper() not in ("", "0", "OFF", "NO", "FALSE")
            return f"#define {match[2]} {int(is_on)}" if match[1] else f"#define {match[2]}" if is_on else "//"

        text = re.sub(r"#cmakedefine(01)? +(\w+)", define, _VARIABLE.sub(value, self._text(template)))
        name = self._path(output)
        clashes = any("/".join(name.split("/")[:depth]) in self._files for depth in range(name.count("/") + 1))
        if is_code(name) and _PLAIN_PATH.fullmatch(name) and not clashes and name.lower() not in self._spelling:
            self._configured[name] = text.encode()

    def add_executable(self, target: str, *words: str) -> None:
        self._programs.append(target)
        self.target_sources(target, *words)

    def add_library(self, target: str, *words: str) -> None:
        self.target_sources(target, *words)
        if "ALIAS" in words:
            self.target_link_libraries(target, *words)

    def target_sources(self, target: str, *words: str) -> None:
        self.target_link_libraries(target, *re.findall(r"TARGET_OBJECTS:([\w.-]+)", " ".join(words)))
        paths = map(self._path, words)
        self._targets[target].sources += [name for name in paths if name in self._files and is_source(name)]

    def target_link_libraries(self, target: str, *words: str) -> None:
        self._targets[target].libraries += words

    def target_include_directories(self, target: str, *words: str) -> None:
        self._targets[target].folders += self._folders(words)

    def include_directories(self, *words: str) -> None:
        self._everywhere.folders += self._folders(words)

    def target_compile_definitions(self, target: str, *words: str) -> None:
        self._targets[target].definitions += _definitions(words)

    def add_compile_definitions(self, *words: str) -> None:
        self._everywhere.definitions += _definitions(words)

    add_definitions = add_compile_definitions


_COMMANDS: dict[str, Callable[..., None]] = {
    name.rstrip("_"): method for name, method in vars(_ListReader).items() if not name.startswith("_")
}


def _definitions(words: Iterable[str]) -> list[str]:
    plain = (word.removeprefix("-D") for word in words if word not in _SCOPES)
    return [word for word in plain if re.fullmatch(r"\w+(=.*)?", word)]


def _search(regex: str, text: str) -> bool:
    """Knows `.`, `.*`, classes, anchors and `|`. It matches as a glob, as a student's own regex could run for ever."""
    globs = {".*": "*", ".+": "?*", ".": "?", "^": "", "$": "", "(": "", ")": ""}
    for choice in regex.split("|"):
        glob = re.sub(r"\\(.)|\.[*+]?|[()^$]", lambda match: match[1] or globs[match[0]], choice)
        if fnmatchcase(text, "*" * (not choice.startswith("^")) + glob + "*" * (not choice.endswith("$"))):
            return True
    return False
