"""A store is a folder of checksummed values by key, such as the results that an `--out` folder keeps.

An entry that is damaged in any way is simply not there. Released `--out` folders are in this format.
"""

import hashlib
import json
import zlib
from collections.abc import Collection
from pathlib import Path
from typing import Any

from hoarding.reports.io import write_atomic

_FORMAT = b"hoarding-shelf 1\n"
_CHECKSUM_BYTES = 32


def key_of(*parts: object) -> str:
    """A hash of JSON values and bytes."""
    text = json.dumps(parts, sort_keys=True, default=lambda data: hashlib.sha256(data).hexdigest())
    return hashlib.sha256(text.encode()).hexdigest()


def _checksum(key: str, tag: str, body: bytes) -> bytes:
    """It covers the key too, so that one entry copied over another is not taken for it."""
    return hashlib.sha256(f"{key}{tag}".encode() + body).digest()


class Store:
    """An entry is found only with the `tag` that it was written with. So a newer version of it takes no more room."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def read(self, key: str, tag: str = "") -> bytes | None:
        try:
            data = (self.folder / key).read_bytes()
        except OSError:
            return None
        body = data[len(_FORMAT) + _CHECKSUM_BYTES :]
        return body if data.startswith(_FORMAT + _checksum(key, tag, body)) else None

    def write(self, key: str, body: bytes, tag: str = "") -> None:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomic(self.folder / key, _FORMAT + _checksum(key, tag, body) + body)

    def read_json(self, key: str, tag: str = "") -> Any:
        """The value, or None."""
        body = self.read(key, tag)
        return None if body is None else json.loads(zlib.decompress(body))

    def write_json(self, key: str, value: object, tag: str = "") -> None:
        self.write(key, zlib.compress(json.dumps(value).encode(), 1), tag)

    def keep_only(self, keys: Collection[str]) -> None:
        for path in self.folder.glob("*"):
            if path.name not in keys:
                path.unlink()
