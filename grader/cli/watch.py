"""Notices when a source file is saved.

It polls: a project has a few dozen files, and change notifications don't arrive from Windows drives under WSL, from
network homes or from folders shared with a container, which is where students keep their work.
"""

import os
import time
from collections.abc import Iterator
from pathlib import Path

POLL_SECONDS = 0.15
_SUFFIXES = (".c", ".cc", ".cpp", ".cxx", ".c++", ".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", ".ipp", ".tpp", ".mk")

Snapshot = dict[str, tuple[int, int, int]]


def is_source(name: str) -> bool:
    name = name.lower()
    return not name.startswith(".") and (name.endswith(_SUFFIXES) or name.startswith(("makefile", "gnumakefile")))


def _watched(target: Path) -> Iterator[str]:
    if not target.is_dir():
        yield str(target)
    for folder, folders, names in os.walk(target):
        folders[:] = [name for name in folders if not name.startswith((".", "cmake-build-"))]
        yield from (os.path.join(folder, name) for name in names if is_source(name))


def _snapshot(target: Path) -> Snapshot:
    files = {}
    for path in _watched(target):
        try:
            status = os.stat(path)
        except OSError:  # an editor is replacing it
            continue
        files[path] = (status.st_mtime_ns, status.st_size, status.st_ino)
    return files


def saves(target: Path) -> Iterator[None]:
    """Yields at once, and again after each save, even one made while the caller was busy. A burst counts as one."""
    seen = _snapshot(target)
    while True:
        yield
        latest = seen
        while True:
            time.sleep(POLL_SECONDS)
            previous, latest = latest, _snapshot(target)
            if latest != seen and latest == previous:
                break
        seen = latest
