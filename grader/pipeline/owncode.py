"""The grader's own files: to tell one build of it from another, and to bundle it."""

import hashlib
import os
from functools import cache
from importlib.util import find_spec
from pathlib import Path

_PACKAGES = ("engine", "scenarios", "grader", "reports")


def own_files() -> dict[str, Path]:
    """The files of this product, by their path below `site-packages`, wherever it is installed."""
    files = {}
    for package in _PACKAGES:
        spec = find_spec(package)
        assert spec and spec.origin
        top = os.path.dirname(spec.origin)
        for folder, folders, names in os.walk(top):
            folders[:] = [name for name in folders if not name.startswith((".", "__pycache__"))]
            inner = package + folder.removeprefix(top).replace(os.sep, "/")
            files.update({f"{inner}/{name}": Path(folder, name) for name in names if not name.startswith(".")})
    return dict(sorted(files.items()))


@cache
def code_stamp() -> str:
    """A hash of the grader's code. Its version would not do: installs from git share one number."""
    digest = hashlib.sha256()
    for name, path in own_files().items():
        if not name.startswith("scenarios/suites/"):  # an assignment's fingerprint covers those
            digest.update(name.encode() + hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).digest())
    return digest.hexdigest()
