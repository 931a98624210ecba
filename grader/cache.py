"""The user's cache: a store for each kind of work that need not be done again. No sandbox can reach it."""

import os
import time
from contextlib import suppress
from pathlib import Path

import platformdirs

from hoarding.grader.store import Store

_KEPT_SECONDS = 120 * 24 * 3600  # a term
# The user may have chosen a folder that holds things of their own, so only files named by a hash are ever removed.
_OURS = f"*{'[0-9a-f]' * 32}*"


def cache_dir() -> Path:
    """Where everything cached lies. It need not exist yet."""
    chosen = os.environ.get("HOARDING_CACHE_DIR")
    return Path(chosen).expanduser().absolute() if chosen else platformdirs.user_cache_path("hoarding-grader")


class Cache(Store):
    """A cache is a store that may forget: `Cache("builds")`. One that is full or read-only only costs time."""

    def __init__(self, name: str) -> None:
        super().__init__(cache_dir() / name)
        self._has_expired_old = False

    def write(self, key: str, body: bytes, tag: str = "") -> None:
        with suppress(OSError):
            self.folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            super().write(key, body, tag)
            if not self._has_expired_old:
                self._has_expired_old = True
                for path in self.folder.glob(_OURS):
                    if path.stat().st_mtime < time.time() - _KEPT_SECONDS:
                        path.unlink()
