"""The product's own files: to hide them from submissions, to bundle them, and to tell one build from another."""

import hashlib
import os
from functools import cache
from pathlib import Path

from hoarding import errors

IMPORT_ROOT = "hoarding"
FOLDER = Path(__file__).resolve().parents[1]
"""The folder that holds the four packages: `hoarding` in site-packages, or the top of a checkout."""
_PACKAGES = ("engine", "scenarios", "grader", "reports")


def own_files() -> dict[str, str]:
    """The path of each file of the product, by its name in a wheel, such as `hoarding/engine/game.py`."""
    files = {f"{IMPORT_ROOT}/{path.name}": str(path) for path in Path(errors.__file__).parent.glob("*.*")}
    for package in _PACKAGES:
        for folder, folders, names in os.walk(FOLDER / package):
            folders[:] = [name for name in folders if not name.startswith((".", "__pycache__"))]
            inner = IMPORT_ROOT + folder.removeprefix(str(FOLDER)).replace(os.sep, "/")
            files.update({f"{inner}/{name}": os.path.join(folder, name) for name in names})
    return {name: files[name] for name in sorted(files) if "/." not in name}


@cache
def code_stamp() -> str:
    """A hash of the code and the built-in suites. The version would not do: installs from git share one number."""
    digest = hashlib.sha256()
    for name, path in own_files().items():
        if not name.endswith(".transcript"):  # grading never reads those
            with open(path, "rb", buffering=0) as file:
                digest.update(name.encode() + hashlib.sha256(file.read().replace(b"\r\n", b"\n")).digest())
    return digest.hexdigest()
