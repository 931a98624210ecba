"""A finding's game as one zip file, which `hoarding run` takes as it is."""

import hashlib
import io
import zipfile
from base64 import b64encode
from typing import NamedTuple

from hoarding.reports.document import Example


class Download(NamedTuple):
    """Its name goes with its content, so that a browser never saves a newer game as `game (1).zip` beside an older."""

    name: str
    url: str


def download_of(example: Example) -> Download:
    buffer, digest = io.BytesIO(), hashlib.sha256()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, text in example["files"].items():
            entry = zipfile.ZipInfo(_encoded(name).decode(errors="replace"))  # dated 1980, not now
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, _encoded(text), zipfile.ZIP_DEFLATED)
            digest.update(_encoded(text))
    url = f"data:application/zip;base64,{b64encode(buffer.getvalue()).decode()}"
    return Download(f"game-{digest.hexdigest()[:6]}.zip", url)


def _encoded(text: str) -> bytes:
    try:
        return text.encode("utf-8", "surrogateescape")
    except UnicodeEncodeError:
        return text.encode("utf-8", "replace")
