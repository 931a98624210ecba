"""Builds the sources without a makefile."""

import os
import posixpath
import re
import shlex
from dataclasses import dataclass, field, replace

from hoarding.grader.build.cmake import read_cmake
from hoarding.grader.build.project import INCLUDE, Files, defines_main, is_makefile, texts_of
from hoarding.grader.sources import is_code, is_generated, is_source

STANDARDS = ("gnu++17", "gnu++14", "gnu++20")
"""Tried in turn: each takes code that the others refuse."""
_NEAREST_STANDARD = dict.fromkeys(("98", "11", "14"), "gnu++14") | dict.fromkeys(("20", "23", "26"), "gnu++20")

_UNIT = "all-sources-as-one.cpp"

STRAY = re.compile(
    r"(^|/)(cmake-build[^/]*|CMakeFiles|\.[^/]+|old|backups?|tests?|testing|googletest)/|( \(\d+\)| copy( \d+)?)\.\w+$",
    re.I,
)


@dataclass(frozen=True)
class Selection:
    """A selection is what to compile, such as the sources that CMakeLists.txt lists. The one with main() comes first.

    `configured` are files to add, and `standard` is one that the project asks for.
    """

    sources: list[str]
    is_listed: bool = False
    folders: list[str] = field(default_factory=list)
    definitions: list[str] = field(default_factory=list)
    configured: Files = field(default_factory=dict)
    standard: str = ""


def selections(files: Files, executable: str | None) -> list[Selection]:
    """In the order to try them. Beside a makefile of the student's own, a CMakeLists.txt may be long out of date."""
    listed = _listed(files, executable)
    if listed and all(is_generated(files[name]) or STRAY.search(name) for name in files if is_makefile(name)):
        return [listed, Selection(_choose_sources(files, listed.sources[0]))]
    return [selection for selection in (Selection(_choose_sources(files)), listed) if selection and selection.sources]


def as_one_unit(files: Files, executable: str | None) -> Selection | None:
    """One source that includes all the others, so that the standard headers are compiled once.

    There is none where the makefile may choose among the sources, or define a macro for them.
    """
    sources = sorted(name for name in files if is_source(name) and not STRAY.search(name))
    selection = next(iter(selections(files, executable)), None)
    if not selection or sorted(selection.sources) != sources or any(name.endswith(".c") for name in sources):
        return None
    if len(sources) < 2 or any(re.search(r"\s-D", text) for text in texts_of(files, is_makefile).values()):
        return None
    unit = os.fsencode("".join(f'#include "{name}"\n' for name in sources))
    return replace(selection, sources=[_UNIT], configured={**selection.configured, _UNIT: unit})


def _listed(files: Files, executable: str | None) -> Selection | None:
    """The likeliest program of a CMake project."""
    if not (project := read_cmake(files)):
        return None
    mains = {name for name, text in texts_of(files, is_source).items() if defines_main(text)}
    programs = {name: target for name, target in project.programs.items() if mains.intersection(target.sources)}

    def likelihood(name: str) -> tuple[bool, bool, int]:
        sources = programs[name].sources
        is_test = any("test" in word.lower() for word in (name, *mains.intersection(sources)))
        is_named = name.lower() in (executable, posixpath.splitext(executable or "")[0])
        return is_named, not is_test, sum(len(files[source]) for source in sources)

    if not programs:
        return None
    target = programs[max(programs, key=likelihood)]
    main = _likeliest_main(files, [name for name in target.sources if name in mains])
    return Selection(
        [*main, *(name for name in target.sources if name not in mains)],
        is_listed=True,
        folders=target.folders,
        definitions=target.definitions,
        configured=project.configured,
        standard=_NEAREST_STANDARD.get(project.standard, ""),
    )


def _likeliest_main(files: Files, mains: list[str]) -> list[str]:
    """One, if there is any."""
    makefile = "\n".join(texts_of(files, is_makefile).values())

    def likelihood(name: str) -> tuple[bool, bool, bool, int, int]:
        stem = posixpath.splitext(posixpath.basename(name))[0]
        named = bool(re.search(rf"\b{re.escape(stem)}\.", makefile))
        return "test" not in stem.lower(), named, stem.lower() == "main", -name.count("/"), len(files[name])

    return [max(mains, key=likelihood)] if mains else []


def _choose_sources(files: Files, known_main: str = "") -> list[str]:
    """All but strays, sources that another includes, and those with a second main()."""
    texts = texts_of(files, is_code)
    sources = [name for name in files if is_source(name)]
    sources = [name for name in sources if not STRAY.search(name)] or sources
    included = {posixpath.basename(wanted) for text in texts.values() for wanted in INCLUDE.findall(text)}
    mains = [name for name in sources if defines_main(texts.get(name, ""))]
    main = known_main or "".join(_likeliest_main(files, mains))
    others = [name for name in sources if name not in mains and posixpath.basename(name) not in included]
    # Of a folder that is a second copy of the project, only the first is built.
    depth = {name: (posixpath.dirname(name) != posixpath.dirname(main), name.count("/")) for name in others}
    copies = {posixpath.basename(name): name for name in sorted(others, key=depth.__getitem__, reverse=True)}
    return [*([main] if main else []), *sorted(copies.values() if len(mains) > 1 else others)]


def script(files: Files, selection: Selection, standard: str, first: str) -> str:
    """Compiles one source at a time, and stops at the first that fails. Those that `first` mentions go first."""
    sources = selection.sources
    search = [*_search_flags(files, selection), *(f"-D{word}" for word in selection.definitions)]
    compiler = ["gcc"] if all(name.endswith(".c") for name in sources) else ["g++", f"-std={standard}"]
    commands = []
    for name in sorted(sources, key=lambda name: name not in first):
        start = ["gcc"] if selection.is_listed and name.endswith(".c") else [*compiler, *_language(name)]
        commands.append([*start, *search, "-c", _operand(name), "-o", f"../tmp/{sources.index(name)}.o"])
    objects = [f"../tmp/{number}.o" for number in range(len(sources))]
    commands.append([compiler[0], *objects, "-o", "../tmp/program", "-lm", "-pthread"])
    return "set -e\n" + "".join(f"{shlex.join(command)}\n" for command in commands)


def _search_flags(files: Files, selection: Selection) -> list[str]:
    """The project's own include folders come first, and every folder with code is a last resort."""
    folders = {posixpath.dirname(name) or "." for name in files if is_code(name) and not STRAY.search(name)}
    above = {posixpath.dirname(folder) or "." for folder in folders} - folders  # for "game/version.h"
    first = [("-I", folder) for folder in selection.folders]
    first += [("-iquote", folder) for folder in sorted(folders) if not selection.is_listed]
    # The compiler forgets an -I folder that is named again here.
    last = [("-idirafter", folder) for folder in (*sorted(folders), *sorted(above)) if folder not in selection.folders]
    return [word for flag, folder in (*first, *last) for word in (flag, f"./{folder}".removesuffix("/."))]


def _language(name: str) -> list[str]:
    return [] if name.endswith((".cpp", ".cc", ".c")) else ["-x", "c++"]


def _operand(name: str) -> str:
    return f"./{name}" if name.startswith(("-", "@")) else name
