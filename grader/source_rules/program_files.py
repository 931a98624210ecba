"""Works out which of a project's files its program is made of: an old copy or a scratch file breaks no rule."""

import posixpath
import re
from collections import deque
from collections.abc import Iterator
from dataclasses import replace

from hoarding.grader.build.direct import STRAY, selections
from hoarding.grader.build.project import Files, is_makefile, texts_of
from hoarding.grader.build.typography import plain_code
from hoarding.grader.sources import LARGEST_OWN_FILE, is_code, is_generated
from hoarding.grader.syntax import NAMES, ParsedFile, declared, last_name, parse, text_of


def parse_own(text: str) -> ParsedFile:
    """A library that a project carries along counts as empty."""
    return parse(plain_code(text) if len(text) <= LARGEST_OWN_FILE else "")


def program_files(files: Files, executable: str | None) -> dict[str, ParsedFile]:
    """As a linker would, it starts from main() and takes each source that defines what is still missing."""
    choices = selections(files, executable)
    if not choices:
        return {}
    main, *others = choices[0].sources
    makefiles = texts_of(files, lambda name: is_makefile(name) and not is_generated(files[name]))
    recipes = re.sub(r"#.*", "", "\n".join(makefiles.values()))
    named = {name for name in others if re.search(rf"(?<![\w-]){re.escape(_stem(name))}\.[co]", recipes)}
    linker = _Linker(texts_of(files, is_code))
    linker.take(main)
    # Of two that define the same, the makefile's is the one, or else the one that is called like a header.
    while needed := [name for name in others if linker.needs(name)]:
        stems = set(map(_stem, linker.taken))
        linker.take(max(needed, key=lambda name: (name in named, _stem(name) in stems, -len(name))))
    return dict(sorted(linker.taken.items()))


def _stem(name: str) -> str:
    return posixpath.splitext(posixpath.basename(name))[0]


class _Linker:
    def __init__(self, texts: dict[str, str]) -> None:
        self.taken: dict[str, ParsedFile] = {}
        self._certain: set[str] = set()
        self._texts = texts
        self._parsed: dict[str, ParsedFile] = {}
        self._definitions: dict[str, dict[str, str]] = {}
        self._mentioned: set[str] = set()
        self._defined: set[str] = set()

    def _parse(self, name: str) -> ParsedFile:
        if name not in self._parsed:
            self._parsed[name] = parse_own(self._texts.get(name, ""))
            self._definitions[name] = dict(_definitions(self._parsed[name]))
        return self._parsed[name]

    def take(self, source: str) -> None:
        """With all that it includes. What only an `#if` brings in is conditional throughout."""
        waiting = deque([(source, True)])
        while waiting:
            name, is_certain = waiting.popleft()
            if name in self._certain or (name in self.taken and not is_certain):
                continue
            file = self._parse(name)
            self.taken[name] = file if is_certain else replace(file, conditional=range(LARGEST_OWN_FILE))
            self._certain.update([name] * is_certain)
            self._mentioned.update(map(text_of, file.find(*NAMES)), *file.macros.values())
            self._defined.update(self._definitions[name])
            for line, wanted in file.includes.items():
                if header := self._header(wanted, name):
                    waiting.append((header, is_certain and line not in file.conditional))

    def needs(self, source: str) -> bool:
        """Whether it has something that is missing. One that defines more over again is another version of a source."""
        self._parse(source)
        definitions = self._definitions[source]
        missing = [key for key, name in definitions.items() if name in self._mentioned and key not in self._defined]
        return source not in self.taken and len(missing) > len(self._defined & definitions.keys())

    def _header(self, wanted: str, includer: str) -> str | None:
        """The build repairs a name's case and its backslashes, so they don't matter here."""
        wanted = wanted.replace("\\", "/")
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(includer), wanted))
        if beside in self._texts:
            return beside
        ending = "/" + re.sub(r"^(\.\.?/)+", "", wanted).lower()
        found = [name for name in self._texts if f"/{name.lower()}".endswith(ending)]
        return min(found, key=lambda name: (bool(STRAY.search(name)), name.count("/"), name), default=None)


def _definitions(file: ParsedFile) -> Iterator[tuple[str, str]]:
    """What other sources can use: for each function or variable, a key such as `Board::at(1)`, and its bare name."""
    for node in file.find("function_definition", "declaration"):
        name, layers = declared(node)
        is_outermost = node.parent is not None and node.parent.type in ("translation_unit", "declaration_list")
        is_function = bool(layers) and layers[0].type == "function_declarator"
        is_prototype = is_function and node.type == "declaration"
        if is_outermost and not is_prototype and text_of(node.children[0]) not in ("static", "extern"):
            parameters = layers[0].child_by_field_name("parameters") if is_function else None
            owned = "::".join(part.strip() for part in text_of(name).split("::")[-2:])
            yield f"{owned}({parameters.named_child_count if parameters else ''})", last_name(name)
