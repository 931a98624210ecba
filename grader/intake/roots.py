"""Finds the project in an unpacked submission, and hashes it."""

import hashlib
import os
import re
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from hoarding.grader.intake.limits import MB
from hoarding.grader.intake.names import is_makefile, quoted
from hoarding.grader.sources import CMAKE_LIST, is_code, is_generated, is_source

MAIN = re.compile(rb"\b(?:int|void|auto)\s+_?t?main\s*\(|^main\s*\(", re.MULTILINE)
_ASIDE = re.compile(
    r"(?<![a-z])(old|older|backups?|bak|copy|previous|starter|examples?|samples?|g?tests?|testing|googletest)(?![a-z])",
    re.IGNORECASE,
)


def files_in(top: Path) -> list[Path]:
    return sorted(Path(folder, name) for folder, _, names in os.walk(top) for name in names)


def head(path: Path) -> bytes:
    """The start of a text file, without the NULs of UTF-16."""
    with open(path, "rb") as file:
        return file.read(MB).replace(b"\0", b"")


def has_main(path: Path) -> bool:
    return is_source(path.name) and bool(MAIN.search(head(path)))


def rank_of_program(files: Iterable[Path], top: Path) -> int:
    """2 if they hold a program, 1 if only one that is named as an old copy or a test, and else 0."""
    mains = (path.relative_to(top).as_posix() for path in files if has_main(path))
    return max((1 if _ASIDE.search(name) else 2 for name in mains), default=0)


def find_root(top: Path) -> tuple[Path, list[str]]:
    """The folder to build in, and a note if there was a choice."""
    files = files_in(top)
    code = [path for path in files if is_code(path.name)]
    makefiles = {path.parent: path for path in files if is_makefile(path.name)}
    if not code:
        return _common(list(makefiles.values()) or files, top), ["It holds no C or C++ source file."]
    if list(makefiles) == [top]:
        return top, []
    cmake_lists = _cmake_lists(files, makefiles)
    makefiles |= cmake_lists
    mains = [path for path in code if has_main(path)]
    # A program belongs to the outermost makefile above it, or else to its own folder.
    homes = {next((up for up in reversed(path.parents) if up in makefiles), path.parent) for path in mains}
    if len(homes) <= 1:
        home = homes.pop() if homes else _common(code, top)
        if home in makefiles and not _reaches_out(home, code, makefiles[home]):
            return _innermost(home, mains, makefiles), []
        return _common([*code, *makefiles.values()], top), []
    sizes = dict.fromkeys(homes, 0)
    for path in code:
        if owner := next((up for up in path.parents if up in homes), None):
            sizes[owner] += path.stat().st_size

    def merit(home: Path) -> tuple[object, ...]:
        asides = len(_ASIDE.findall(home.relative_to(top).as_posix()))
        is_small = sizes[home] * 2 < max(sizes.values())
        return -asides, not is_small, home in makefiles.keys() - cmake_lists, -len(home.parts), sizes[home], home

    best = max(homes, key=merit)
    others = ", ".join(quoted(home.relative_to(top).as_posix()) for home in sorted(homes - {best})[:5])
    note = f"It holds several projects. The one in {quoted(best.relative_to(top).as_posix())} was graded, not {others}."
    return _with_headers(best, makefiles), [note]


def _cmake_lists(files: list[Path], makefiles: dict[Path, Path]) -> dict[Path, Path]:
    """A CMakeLists.txt marks a project as a makefile does, unless that project has a makefile of the student's own."""
    own = [folder for folder, path in makefiles.items() if not is_generated(head(path))]

    def has_makefile(home: Path) -> bool:
        below = [folder.relative_to(home).as_posix() for folder in own if folder.is_relative_to(home)]
        return any(map(home.is_relative_to, own)) or not all(map(_ASIDE.search, below))

    return {path.parent: path for path in files if path.name.lower() == CMAKE_LIST and not has_makefile(path.parent)}


def _reaches_out(home: Path, code: list[Path], makefile: Path) -> bool:
    """Whether it needs code from above its own folder, as with `-I../include`."""
    inside = [path for path in code if home in path.parents]
    if not inside or len(inside) == len(code):
        return not inside
    return b"../" in head(makefile) or any(re.search(rb'include\s*"\.\./', head(path)) for path in inside)


def _innermost(home: Path, mains: list[Path], makefiles: dict[Path, Path]) -> Path:
    """Passes over a stray outer makefile, which has no code beside it and never names the project's folder."""
    inner = [folder for folder in makefiles if folder != home and all(folder in path.parents for path in mains)]
    if not mains or not inner or any(map(is_code, os.listdir(home))):
        return home
    folder = min(inner)
    return home if os.fsencode(folder.relative_to(home).parts[0]) in head(makefiles[home]) else folder


def _with_headers(home: Path, makefiles: dict[Path, Path]) -> Path:
    return home.parent if home not in makefiles and home.name == "src" and (home.parent / "include").is_dir() else home


def _common(files: list[Path], top: Path) -> Path:
    return Path(os.path.commonpath([path.parent for path in files])) if files else top


def content_hash(root: Path) -> str:
    """Of names and bytes alone. Folders count, as a makefile may need an empty `obj`."""
    whole = hashlib.sha256()
    for folder, folders, names in os.walk(root):
        folders.sort()
        whole.update(os.fsencode(Path(folder).relative_to(root).as_posix()) + b"/\0")
        for name in sorted(names):
            content = hashlib.sha256()
            with open(os.path.join(folder, name), "rb") as file:
                for chunk in iter(partial(file.read, MB), b""):
                    content.update(chunk)
            whole.update(os.fsencode(name) + b"\0" + content.digest())
    return whole.hexdigest()
