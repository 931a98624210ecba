"""The temporary folder that holds a sandbox's boxes."""

import contextlib
import os
import subprocess
from pathlib import Path

from hoarding.errors import InputError
from hoarding.grader.sandbox.tools import is_root
from hoarding.grader.sandbox.view import open_to_all
from hoarding.grader.temporary import abandoned_folders, naming_when_full, new_locked_folder


def new_folder(parent: Path) -> Path:
    """Others can pass through it, but can't list it or guess its name. Its name always has the same length."""
    folder = parent / os.urandom(8).hex()
    folder.mkdir()
    folder.chmod(_folder_mode())
    return folder


def _folder_mode() -> int:
    return 0o711 if is_root() else 0o700


def write_program(path: Path, content: bytes) -> None:
    with naming_when_full(path):
        path.write_bytes(content)
    path.chmod(0o555)


class Staging:
    """Locked while in use, so that a later grader can tell what a killed one left behind, and remove it."""

    def __init__(self, runner: bytes) -> None:
        self.path, self._lock = new_locked_folder(_temporary_root())
        self.path.chmod(_folder_mode())
        self.runner = self.path / "runner"
        write_program(self.runner, runner)
        for folder in abandoned_folders(self.path.parent):
            self.remove(folder)

    def remove(self, folder: Path) -> None:
        """The runner does it, as a job may leave folders too deep or too closed for `shutil.rmtree`."""
        with contextlib.suppress(OSError):
            subprocess.run([self.runner, "empty", folder], stderr=subprocess.DEVNULL, start_new_session=True)
            folder.rmdir()

    def close(self) -> None:
        os.close(self._lock)
        self.remove(self.path)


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
