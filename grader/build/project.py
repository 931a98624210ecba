"""A project's files, held in memory: the original is read once, and never touched."""

import os
import posixpath
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from hoarding.grader.sources import is_code, without_comments
from hoarding.textfile import decode

Files = Mapping[str, bytes]

MAKEFILES = ("GNUmakefile", "makefile", "Makefile")
"""In the order in which make looks for them."""
NATIVE_MARKS = (b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xce\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"MZ\x90\x00", b"MZx\x00")

_BUILT_MARKS = (*NATIVE_MARKS, b"!<arch>\n", b"gpch", b"CPCH", b"BC\xc0\xde")
_BUILT_SUFFIXES = (".o", ".obj", ".a", ".so", ".dylib", ".exe", ".gch", ".pch", ".d", ".gcda", ".gcno")
_CLUTTER = re.compile(
    r"__MACOSX|\._.*|\.(git|svn|hg|idea|vs|vscode|venv|cache|DS_Store)|.*\.dSYM|__pycache__|\..*\.sw."
)
_LARGEST_DATA, _MOST_DATA, _MOST_CODE, _MOST_FILES = 8 << 20, 32 << 20, 32 << 20, 10_000
_MAIN = re.compile(r"\b(?:_t)?main\s*\([^;{}()]*\)[^;{}()]{0,40}\{")
INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]', re.M)


class TooLarge(Exception):
    pass


@dataclass(frozen=True)
class Project:
    """A project is the files that are built, by path, such as `Makefile` and `src/main.cpp`.

    `stale` names what was left out for having been built elsewhere.
    """

    files: Files
    folders: tuple[str, ...] = ()
    runnable: frozenset[str] = frozenset()
    stale: tuple[str, ...] = ()

    def texts(self) -> dict[str, str]:
        return texts_of(self.files, is_code)


def texts_of(files: Files, is_wanted: Callable[[str], bool]) -> dict[str, str]:
    """The text of each file with a wanted name. One that is not text is the compiler's to complain of."""
    return {name: decoded.plain for name, data in files.items() if is_wanted(name) and (decoded := decode(data))}


def is_makefile(name: str) -> bool:
    return posixpath.basename(name).lower() in ("makefile", "gnumakefile") or name.endswith(".mk")


def defines_main(text: str) -> bool:
    return bool(_MAIN.search(without_comments(text)))


def read_project(root: Path, executable: str | None) -> Project:
    """Leaves out everything already built, the clutter of editors, links that lead outside, and bulky data."""
    root = root.resolve()
    files, folders, runnable, stale = {}, [], set(), []
    room = {True: _MOST_CODE, False: _MOST_DATA}
    for name, path in [(root.name, root)] if root.is_file() else _walk(root):
        if path.is_dir():
            folders.append(name)
            continue
        status, needed = path.stat(), is_code(name) or is_makefile(name)
        if path.name == executable or name.lower().endswith(_BUILT_SUFFIXES) or _is_built(path):
            stale.append(name)
        elif status.st_size <= (room[True] if needed else min(room[False], _LARGEST_DATA)):
            files[name] = path.read_bytes()
            room[needed] -= status.st_size
            if status.st_mode & 0o100 or files[name].startswith(b"#!"):
                runnable.add(name)
        elif needed:
            raise TooLarge(f"The sources are over the limit of {_MOST_CODE >> 20} MB.")
        if len(files) + len(folders) > _MOST_FILES:
            raise TooLarge(f"The project has over {_MOST_FILES:,} files.")
    return Project(files, tuple(folders), frozenset(runnable), tuple(stale))


def _walk(root: Path) -> Iterator[tuple[str, Path]]:
    for parent, folders, names in os.walk(root):
        folders[:] = sorted(
            name for name in folders if not _CLUTTER.fullmatch(name) and not Path(parent, name, "pyvenv.cfg").exists()
        )
        for name in (*folders, *sorted(names)):
            path = Path(parent, name)
            inside = not path.is_symlink() or (os.path.isfile(path) and path.resolve().is_relative_to(root))
            if inside and not _CLUTTER.fullmatch(name) and (path.is_file() or path.is_dir()):
                yield path.relative_to(root).as_posix(), path


def _is_built(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(8).startswith(_BUILT_MARKS)
