"""Notices when a source file is saved.

It polls: a project has a few dozen files, and change notifications don't arrive from Windows drives under WSL, from
network homes or from folders shared with a container, which is where students keep their work. watchdog's snapshots
tell apart two saves within one second.
"""

import os
import time
from collections.abc import Iterator
from pathlib import Path

from watchdog.utils.dirsnapshot import DirectorySnapshot, DirectorySnapshotDiff, EmptyDirectorySnapshot

from hoarding.grader.sources import is_build_input

POLL_SECONDS = 0.15


def saves(target: Path) -> Iterator[None]:
    """Yields at once, and again after each save, even one made while the caller was busy. A burst counts as one."""
    seen = _snapshot(target)
    while True:
        yield
        previous = latest = seen
        while not _differ(seen, latest) or _differ(previous, latest):
            time.sleep(POLL_SECONDS)
            previous, latest = latest, _snapshot(target)
        seen = latest


def _snapshot(target: Path) -> DirectorySnapshot:
    try:
        return DirectorySnapshot(str(target), listdir=_watched_in)
    except OSError:  # it is being replaced
        return EmptyDirectorySnapshot()


def _watched_in(folder: str | None) -> Iterator[os.DirEntry[str]]:
    for entry in os.scandir(folder):
        is_folder = entry.is_dir(follow_symlinks=False)
        if not entry.name.startswith((".", "cmake-build-")) and (is_folder or is_build_input(entry.name)):
            yield entry


def _differ(before: DirectorySnapshot, after: DirectorySnapshot) -> bool:
    diff = DirectorySnapshotDiff(before, after)
    return bool(diff.files_created or diff.files_deleted or diff.files_modified or diff.files_moved)
