"""Zips whose bytes depend on their files alone."""

import zipfile
from collections.abc import Collection, Iterable
from pathlib import Path

from hoarding.reports.io import atomic_file


def write_files(path: Path, files: Iterable[tuple[str, bytes]], *, scripts: Collection[str] = ()) -> None:
    with atomic_file(path) as file, zipfile.ZipFile(file, "w") as archive:
        for name, content in files:
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, (0o100755 if name in scripts else 0o100644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
