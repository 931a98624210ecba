"""Builds the sources without a makefile."""

import posixpath
import re
import shlex

from hoarding.grader.build.project import INCLUDE, Files, defines_main, is_makefile, texts_of
from hoarding.grader.sources import is_code, is_source

STANDARDS = ("gnu++17", "gnu++14", "gnu++20")
"""Tried in turn: each takes code that the others refuse."""

STRAY = re.compile(
    r"(^|/)(cmake-build[^/]*|CMakeFiles|\.[^/]+|old|backups?|tests?|testing|googletest)/|( \(\d+\)| copy( \d+)?)\.\w+$",
    re.I,
)


def choose_sources(files: Files) -> list[str]:
    """All but strays, sources that another includes, and those with a second main()."""
    texts = texts_of(files, is_code)
    sources = [name for name in files if is_source(name)]
    sources = [name for name in sources if not STRAY.search(name)] or sources
    included = {posixpath.basename(wanted) for text in texts.values() for wanted in INCLUDE.findall(text)}
    mains = [name for name in sources if defines_main(texts.get(name, ""))]
    makefile = "\n".join(texts_of(files, is_makefile).values())

    def likelihood(name: str) -> tuple[bool, bool, bool, int, int]:
        stem = posixpath.splitext(posixpath.basename(name))[0]
        named = bool(re.search(rf"\b{re.escape(stem)}\.", makefile))
        return "test" not in stem.lower(), named, stem.lower() == "main", -name.count("/"), len(texts[name])

    main = max(mains, key=likelihood, default=None)
    others = [name for name in sources if name not in mains and posixpath.basename(name) not in included]
    # Of a folder that is a second copy of the project, only the first is built.
    depth = {name: (posixpath.dirname(name) != posixpath.dirname(main or ""), name.count("/")) for name in others}
    copies = {posixpath.basename(name): name for name in sorted(others, key=depth.__getitem__, reverse=True)}
    return [*([main] if main else []), *sorted(copies.values() if len(mains) > 1 else others)]


def script(files: Files, sources: list[str], standard: str, first: str) -> str:
    """Compiles one source at a time, and stops at the first that fails. Those that `first` mentions go first."""
    folders = sorted({posixpath.dirname(name) for name in files if is_code(name) and not STRAY.search(name)})
    search = [word for folder in folders for word in ("-iquote", f"./{folder}", "-idirafter", f"./{folder}")]
    compiler = ["gcc"] if all(name.endswith(".c") for name in sources) else ["g++", f"-std={standard}"]
    commands = [
        [*compiler, *search, *_language(name), "-c", _operand(name), "-o", f"../tmp/{sources.index(name)}.o"]
        for name in sorted(sources, key=lambda name: name not in first)
    ]
    objects = [f"../tmp/{number}.o" for number in range(len(sources))]
    commands.append([compiler[0], *objects, "-o", "../tmp/program", "-lm", "-pthread"])
    return "set -e\n" + "".join(f"{shlex.join(command)}\n" for command in commands)


def _language(name: str) -> list[str]:
    return [] if name.endswith((".cpp", ".cc", ".c")) else ["-x", "c++"]


def _operand(name: str) -> str:
    return f"./{name}" if name.startswith(("-", "@")) else name
