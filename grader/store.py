"""JSON values on disk by key, for caches and journals. An entry that is damaged in any way is simply not there."""

import hashlib
import json
import time
import zlib
from collections.abc import Collection
from pathlib import Path
from typing import Any

from hoarding.reports.io import write_atomic

_FORMAT = b"hoarding-shelf 1\n"
_SEAL_BYTES = 32


def key_of(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def _seal(key: str, body: bytes) -> bytes:
    """It covers the key too, so that one entry copied over another is not taken for it."""
    return hashlib.sha256(key.encode() + body).digest()


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def has(self, key: str) -> bool:
        return self._body(key) is not None

    def get(self, key: str) -> Any:
        """The value, or None."""
        body = self._body(key)
        return None if body is None else json.loads(zlib.decompress(body))

    def _body(self, key: str) -> bytes | None:
        try:
            data = (self.folder / key).read_bytes()
        except OSError:
            return None
        body = data[len(_FORMAT) + _SEAL_BYTES :]
        return body if data.startswith(_FORMAT + _seal(key, body)) else None

    def put(self, key: str, value: object) -> None:
        body = zlib.compress(json.dumps(value).encode(), 1)
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomic(self.folder / key, _FORMAT + _seal(key, body) + body)

    def forget_older_than(self, seconds: float) -> None:
        for path in self.folder.glob("*"):
            if path.stat().st_mtime < time.time() - seconds:
                path.unlink()

    def keep_only(self, keys: Collection[str]) -> None:
        for path in self.folder.glob("*"):
            if path.name not in keys:
                path.unlink()
