"""Which of the machine's files a job may read: the system and the compiler, less whatever private lies in them."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from hoarding.grader import installation
from hoarding.grader.cache import cache_dir
from hoarding.grader.sandbox.tools import find_tool

SYSTEM_LINKS = ("/bin", "/sbin", "/lib", "/lib32", "/lib64")
_SYSTEM = ("/usr", *SYSTEM_LINKS, "/etc/alternatives", "/etc/ld.so.cache", "/nix/store")
_TOOLCHAIN_PARTS = ("bin", "lib", "lib64", "libexec", "include")
# A home or working folder that is one of these can't be hidden, as nothing would run.
_NEEDED = (*(f"/usr/{part}" for part in (*_TOOLCHAIN_PARTS, "sbin", "lib/gcc")), "/usr/local/bin", "/usr/local/lib")


@dataclass(frozen=True)
class View:
    """A view is the files that a job may read, such as `/usr` without the grader's own folder in it.

    Its paths are real ones, and each of `hidden` lies within one of `readable`.
    """

    readable: tuple[Path, ...]
    hidden: tuple[Path, ...]

    def shows(self, path: Path) -> bool:
        return any(map(path.is_relative_to, self.readable)) and not any(map(path.is_relative_to, self.hidden))

    def pieces(self) -> tuple[list[Path], list[Path]]:
        """For Landlock, which can only allow: the paths around the hidden ones, and folders that need listing."""
        readable: list[Path] = []
        listable: list[Path] = []
        pending = list(self.readable)
        while pending:
            path = pending.pop()
            if not any(hole.is_relative_to(path) for hole in self.hidden):
                readable.append(path)
            elif path not in self.hidden and os.access(path, os.R_OK):
                pending += (child for child in path.iterdir() if not child.is_symlink())
                if path.name.startswith("python") or path.name.endswith("-packages"):
                    listable.append(path)  # Python finds its modules by listing
        return readable, listable


def make_view(extra: Iterable[Path], private: Iterable[Path]) -> View:
    system = [Path(name) for name in _SYSTEM if not os.path.islink(name)]
    readable = _outermost(path.resolve() for path in (*system, *_toolchain(), *extra) if os.path.exists(path))
    holes = (
        hole
        for hole in map(Path.resolve, private)
        if any(hole.is_relative_to(path) and hole != path for path in readable)
        and not any(Path(needed).is_relative_to(hole) for needed in _NEEDED)
        and os.path.exists(hole)
    )
    return View(readable, _outermost(holes))


def private_paths() -> list[Path]:
    """The product, the user's home, the cache, and the folder that we work in."""
    paths = [installation.FOLDER, Path(os.path.expanduser("~")), cache_dir(), Path("/usr/src")]
    try:
        return [*paths, Path.cwd()]
    except OSError:
        return paths


def open_to_all(path: Path) -> bool:
    """Whether a user with no rights of their own can get at it."""
    path = path.resolve()
    try:
        return all(part.stat().st_mode & (0o001 if part.is_dir() else 0o004) for part in (path, *path.parents))
    except OSError:
        return False


def _toolchain() -> Iterator[Path]:
    """What a compiler outside /usr needs: conda's, or a cluster's module."""
    for name in ("g++", "make"):
        if found := find_tool(name):
            yield Path(found).parent
            prefix = Path(found).resolve().parent.parent
            if not prefix.is_relative_to("/usr") and prefix != prefix.parent:
                yield from (prefix / part for part in _TOOLCHAIN_PARTS)
                yield from prefix.glob("*-linux-*")


def _outermost(paths: Iterable[Path]) -> tuple[Path, ...]:
    kept: list[Path] = []
    for path in sorted(set(paths)):
        if not kept or not path.is_relative_to(kept[-1]):
            kept.append(path)
    return tuple(kept)
