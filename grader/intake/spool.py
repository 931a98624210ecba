"""Opens the archive that a whole class came in, so that each student's files can be read at any time."""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from hoarding.grader.intake import limits
from hoarding.grader.intake.archives import entries, is_zip
from hoarding.grader.intake.limits import too_large
from hoarding.grader.intake.tree import Barred, File, Folder, Node, assemble, on_disk


def open_download(name: str, file: File, workdir: Path) -> Folder:
    """A zip is read in place. The others are read from front to back, so their files are copied to `workdir`."""
    path = on_own_disk(file, workdir)
    listing = entries(path, name, limits.MAX_DOWNLOAD_ENTRIES, limits.MAX_DOWNLOAD_BYTES)
    return assemble(listing if is_zip(path) else _copied(listing, workdir))


def _copied(listing: Iterator[tuple[str, Node]], workdir: Path) -> Iterator[tuple[str, Node]]:
    for name, node in listing:
        if not isinstance(node, File):
            yield name, node
        elif node.size > limits.MAX_BYTES:
            yield name, Barred(too_large(limits.MAX_BYTES).reason)
        else:
            yield name, on_disk(on_own_disk(node, workdir))


def on_own_disk(file: File, workdir: Path) -> Path:
    if file.path:
        return file.path
    workdir.mkdir(parents=True, exist_ok=True)
    handle, path = tempfile.mkstemp(dir=workdir)
    with os.fdopen(handle, "wb") as copy:
        for chunk in file.chunks():
            copy.write(chunk)
            if copy.tell() > limits.MAX_SPOOLED_BYTES:
                raise too_large(limits.MAX_SPOOLED_BYTES)
    return Path(path)
