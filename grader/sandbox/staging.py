"""The temporary folder that holds a sandbox's boxes."""

import contextlib
import os
import subprocess
import time
from pathlib import Path

from hoarding.errors import InputError
from hoarding.grader.locks import try_lock
from hoarding.grader.sandbox.tools import is_root
from hoarding.grader.sandbox.view import open_to_all

_PREFIX = "hoarding-sandbox-"


def new_folder(parent: Path, prefix: str = "") -> Path:
    """Others can pass through it, but can't list it or guess its name. Its name always has the same length."""
    folder = parent / f"{prefix}{os.urandom(8).hex()}"
    folder.mkdir()
    folder.chmod(0o711 if is_root() else 0o700)
    return folder


def write_program(path: Path, content: bytes) -> None:
    path.write_bytes(content)
    path.chmod(0o555)


class Staging:
    """Locked while in use, so that a later grader can tell what a killed one left behind, and remove it."""

    def __init__(self, runner: bytes) -> None:
        self.path = new_folder(_temporary_root(), _PREFIX)
        self._lock = _open(self.path)
        try_lock(self._lock)
        self.runner = self.path / "runner"
        write_program(self.runner, runner)
        for folder in self.path.parent.glob(f"{_PREFIX}{'?' * 16}"):
            with contextlib.suppress(OSError):
                self._remove_if_abandoned(folder)

    def remove(self, folder: Path) -> None:
        """The runner does it, as a job may leave folders too deep or too closed for `shutil.rmtree`."""
        with contextlib.suppress(OSError):
            subprocess.run([self.runner, "empty", folder], stderr=subprocess.DEVNULL, start_new_session=True)
            folder.rmdir()

    def close(self) -> None:
        self.remove(self.path)
        os.close(self._lock)

    def _remove_if_abandoned(self, folder: Path) -> None:
        status = folder.lstat()
        if status.st_uid == os.geteuid() and status.st_mtime < time.time() - 60:
            is_abandoned = try_lock(descriptor := _open(folder))
            os.close(descriptor)
            if is_abandoned:
                self.remove(folder)


def _open(folder: Path) -> int:
    return os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)


def _temporary_root() -> Path:
    for name in filter(None, (os.environ.get("TMPDIR"), "/tmp", "/var/tmp", "/dev/shm")):
        folder = Path(name).resolve()
        if (
            not set(str(folder)) & set(" :$#'\"")  # make and PATH can't carry these
            and folder.is_dir()
            and os.access(folder, os.W_OK | os.X_OK)
            and not os.statvfs(folder).f_flag & getattr(os, "ST_NOEXEC", 0)
            and (not is_root() or open_to_all(folder))
        ):
            return folder
    raise InputError("There is no temporary folder in which programs may run.", remedy="Set TMPDIR to one.")
