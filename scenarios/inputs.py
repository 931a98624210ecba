"""Notes what a suite was read from, so that a cache can tell whether it is still the same suite."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_noted: ContextVar[dict[str, str] | None] = ContextVar("noted", default=None)


@contextmanager
def noting_inputs() -> Iterator[dict[str, str]]:
    """The stamp of each path that is looked at meanwhile."""
    noted: dict[str, str] = {}
    token = _noted.set(noted)
    try:
        yield noted
    finally:
        _noted.reset(token)


def note_input(path: str | os.PathLike[str]) -> None:
    """To be called before the path is read, or is found to be absent."""
    noted, name = _noted.get(), os.path.abspath(path)
    if noted is not None and name not in noted:
        noted[name] = stamp_of(name)


def stamp_of(path: str) -> str:
    """A hash of a file's first megabytes, which is more than any suite's file may have, or of a folder's names."""
    try:
        if os.path.isfile(path):
            with open(path, "rb") as file:
                return hashlib.sha256(file.read(1 << 25)).hexdigest()
        return hashlib.sha256(os.fsencode("/".join(sorted(os.listdir(path))))).hexdigest() + "/"
    except OSError:
        return ""
