"""The folder behind `--out`. It replaces only what the grader wrote, and only once all the new files are whole.

`.hoarding/written.json` lists the hashes of the files that we wrote. New files are first staged; then their hashes are
listed beside the old ones; only then do they move into place. So wherever a run is killed, the next one knows its own.
"""

import hashlib
import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from hoarding.errors import InputError
from hoarding.grader.locks import try_lock
from hoarding.reports.io import write_atomic

PAGES = "students"
PRIVATE = ".hoarding"
LEDGER = "ledger"
_FORMAT = 1
_ELSEWHERE = "Choose another folder for --out."


def _digest(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            digest.update(block)
    return digest.hexdigest()


def refuse_inside_submissions(out: Path, source: Path) -> None:
    """A folder of results may stand beside the submissions, but it may not be one, nor lie in one."""
    inner, outer = out.resolve(), source.resolve()
    beside = inner.parent == outer and (not inner.is_dir() or (inner / PRIVATE).is_dir() or not any(inner.iterdir()))
    if (inner / PAGES).is_relative_to(outer) and not beside:
        raise InputError("This would write among the files that were handed in.", file=out, remedy=_ELSEWHERE)


class OutFolder:
    """An out folder, such as `graded/`, takes the reports of one run, and knows which files in it are ours."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.private = path / PRIVATE
        self._stage = self.private / "stage"
        self._list = self.private / "written.json"
        self._staged: dict[str, None] = {}
        self._written = self._read_list()

    @property
    def has_files(self) -> bool:
        return bool(self._written)

    def _read_list(self) -> dict[str, list[str]]:
        try:
            document = json.loads(self._list.read_bytes())
            if document["format"] == _FORMAT:
                return {name: list(hashes) for name, hashes in document["files"].items() if self._is_within(name)}
        except FileNotFoundError:
            return {}
        except (ValueError, LookupError, TypeError, AttributeError):
            pass
        raise InputError("This list of the grader's files is damaged or too new.", file=self._list, remedy=_ELSEWHERE)

    def _is_within(self, name: str) -> bool:
        return (self.path / name).parent.resolve().is_relative_to(self.path.resolve())

    def _write_list(self, files: dict[str, list[str]]) -> None:
        write_atomic(self._list, json.dumps({"format": _FORMAT, "files": files}, indent=1).encode())
        self._written = files

    def claim(self, names: Iterable[str]) -> None:
        """Refuse to go on if somebody else's file has one of these names."""
        for name in names:
            path = self.path / name
            if path.parent != self.path and os.path.lexists(path.parent) and not _is_plain_folder(path.parent):
                raise _in_the_way(path.parent)
            if os.path.lexists(path) and (name not in self._written or path.is_symlink() or not path.is_file()):
                raise _in_the_way(path)

    def stage(self, name: str) -> Path:
        """Where to write a file that `commit` will publish."""
        self._staged[name] = None
        path = self._stage / name
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def commit(self) -> list[str]:
        """Publish the staged files in order, and remove our old ones. Says what became of those that were edited."""
        self.claim(self._staged)
        fresh = {name: [_digest(self._stage / name)] for name in self._staged}
        messages = [self._set_aside(name) for name in self._written if name in fresh and self._is_edited(name)]
        stale = [name for name in self._written if name not in fresh and not self._is_edited(name)]
        self._write_list(self._written | {name: self._written.get(name, []) + fresh[name] for name in fresh})
        for name in self._staged:
            (self.path / name).parent.mkdir(exist_ok=True)
            os.replace(self._stage / name, self.path / name)
        for name in stale:
            (self.path / name).unlink(missing_ok=True)
        self._write_list(fresh)
        return messages

    def _is_edited(self, name: str) -> bool:
        path = self.path / name
        return os.path.lexists(path) and (not path.is_file() or _digest(path) not in self._written[name])

    def _set_aside(self, name: str) -> str:
        path = self.path / name
        names = (path.with_name(f"{path.stem}.edited-{number}{path.suffix}") for number in count(1))
        kept = next(other for other in names if not os.path.lexists(other))
        path.rename(kept)
        return f"{path} was edited since the last run. Your version is now {kept.name}."

    def clear_stage(self) -> None:
        shutil.rmtree(self._stage, ignore_errors=True)


def _is_plain_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def _in_the_way(path: Path) -> InputError:
    return InputError(
        "The grader did not write this, and will not overwrite it.",
        file=path,
        remedy="Move it away, or choose another folder for --out.",
    )


@contextmanager
def open_out(path: Path, names: Iterable[str]) -> Iterator[OutFolder]:
    """The folder, for this run alone. Nothing is created unless all of `names` are free or ours."""
    if os.path.lexists(path) and not path.is_dir():
        raise InputError("This is not a folder.", file=path, remedy=_ELSEWHERE)
    OutFolder(path).claim(names)
    path.mkdir(parents=True, exist_ok=True)
    (path / PRIVATE).mkdir(mode=0o700, exist_ok=True)
    with (path / PRIVATE / "lock").open("a") as lock:
        if not try_lock(lock.fileno()):
            raise InputError(
                "Another `hoarding grade` is writing here.", file=path, remedy="Wait for it, or choose another --out."
            )
        out = OutFolder(path)
        out.clear_stage()
        try:
            yield out
        finally:
            out.clear_stage()
