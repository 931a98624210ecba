"""Temporary folders, which hold students' work. Each is locked while in use, so that the next grader can tell what a
killed one left behind, and remove it."""

import errno
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from hoarding.grader.locks import try_lock

_PREFIX, _LOCK = "hoarding-temporary-", "lock"
_SECONDS_TO_LOCK = 60
_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """An empty folder."""
    root = Path(tempfile.gettempdir())
    for abandoned in abandoned_folders(root):
        _remove(abandoned)
    folder, lock = new_locked_folder(root)
    try:
        with naming_when_full(root):
            (folder / "work").mkdir()
            yield folder / "work"
    finally:
        os.close(lock)
        _remove(folder)


def new_locked_folder(root: Path) -> tuple[Path, int]:
    """It is in use until the descriptor is closed. Its name always has the same length."""
    folder = root / f"{_PREFIX}{os.urandom(8).hex()}"
    folder.mkdir(mode=0o700)
    try_lock(lock := _open_lock(folder))
    return folder, lock


def abandoned_folders(root: Path) -> list[Path]:
    found = []
    for folder in root.glob(f"{_PREFIX}{'?' * 16}"):
        with suppress(OSError):
            if _is_abandoned(folder):
                found.append(folder)
    return found


def _is_abandoned(folder: Path) -> bool:
    status = folder.lstat()
    if status.st_uid != os.geteuid() or folder.is_symlink():
        return False
    if set(os.listdir(folder)) <= {_LOCK} and status.st_mtime > time.time() - _SECONDS_TO_LOCK:
        return False  # its maker may be about to lock it
    is_free = try_lock(lock := _open_lock(folder), if_unsupported=False)
    os.close(lock)
    return is_free


def _open_lock(folder: Path) -> int:
    """A file, as a lock on a folder does not reach the other machines that share a disk."""
    return os.open(folder / _LOCK, os.O_RDWR | os.O_CREAT, 0o600)


def _remove(folder: Path) -> None:
    with suppress(RecursionError):  # a job may leave folders that only the sandbox can remove
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def naming_when_full(path: Path) -> Iterator[None]:
    """A write that finds no room does not say where it was."""
    try:
        yield
    except OSError as error:
        if error.errno in _FULL and not error.filename:
            error.filename = str(path)
        raise


def require_room(folder: Path, size: int = 1 << 20, entries: int = 10) -> None:
    """For after a failure that a full disk may have caused without saying so."""
    room = os.statvfs(folder)
    if room.f_bavail * room.f_frsize < size or (room.f_files and room.f_favail < entries):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(folder))
