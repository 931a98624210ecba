"""The cache: files of named blobs under a checksum. A damaged, foreign or unwritable one is only a miss."""

import contextlib
import hashlib
import json
import os
import time
from collections.abc import Mapping
from pathlib import Path

_MAGIC = b"hoarding-cache 1\n"
_KEPT_FOR = 30 * 24 * 3600


def cache_dir() -> Path:
    """Where everything cached lies. It need not exist yet."""
    if chosen := os.environ.get("HOARDING_CACHE_DIR"):
        return Path(chosen).expanduser().absolute()
    import platformdirs

    return Path(platformdirs.user_cache_dir("hoarding-grader"))


def digest(*parts: str | bytes) -> str:
    """A hash of the parts, which also tells where each ends."""
    total = hashlib.sha256()
    for part in parts:
        data = part.encode("utf-8", "surrogatepass") if isinstance(part, str) else part
        total.update(b"%d:" % len(data))
        total.update(data)
    return total.hexdigest()[:32]


def load(name: str, tag: str) -> dict[str, bytes] | None:
    """The blobs saved under this name, if they were saved with this tag."""
    try:
        checksum, _, body = (cache_dir() / name).read_bytes().removeprefix(_MAGIC).partition(b"\n")
    except OSError:
        return None
    if checksum != digest(tag, body).encode():
        return None
    index, _, data = body.partition(b"\n")
    blobs, start = {}, 0
    for key, size in json.loads(index).items():
        blobs[key] = data[start : start + size]
        start += size
    return blobs


def save(name: str, tag: str, blobs: Mapping[str, bytes]) -> None:
    path = cache_dir() / name
    body = b"".join([json.dumps({key: len(blob) for key, blob in blobs.items()}).encode(), b"\n", *blobs.values()])
    draft = path.with_name(f"{path.name}.{os.urandom(6).hex()}")
    try:
        cache_dir().mkdir(mode=0o700, parents=True, exist_ok=True)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        draft.write_bytes(b"".join([_MAGIC, digest(tag, body).encode(), b"\n", body]))
        draft.replace(path)
        _forget_old_entries(path.parent)
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()


def _forget_old_entries(folder: Path) -> None:
    """Only files named by a digest: the user may have chosen a folder that holds things of their own."""
    for entry in folder.glob("[0-9a-f]" * 32 + "*"):
        if entry.stat().st_mtime < time.time() - _KEPT_FOR:
            entry.unlink()
