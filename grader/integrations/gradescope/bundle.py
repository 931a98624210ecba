"""Writes an autograder zip that needs nothing of ours from anywhere else.

It holds this very code, and the rubric as that code has loaded it. A suite may extend others and name boards anywhere
on the disk, and may share its folder with a solution, so its files are not copied.
"""

import zipfile
from dataclasses import replace
from importlib.metadata import requires
from pathlib import Path

from hoarding.grader import __version__
from hoarding.grader.grading.portable import freeze
from hoarding.grader.grading.rubric import Rubric
from hoarding.grader.grading.zips import write_files
from hoarding.grader.installation import own_files

RUBRIC = "rubric.pickle"

_SCRIPTS = ("setup.sh", "run_autograder")
_ABOUT = "about.txt"
_SIGNATURE = "Written by `hoarding package gradescope`"


def _frozen(rubric: Rubric) -> bytes:
    if rubric.policy:  # Gradescope knows who handed in, and when
        rubric = replace(rubric, policy=replace(rubric.policy, roster=None, times=None))
    return freeze(rubric)


def _about(rubric: Rubric) -> str:
    assignment, options = rubric.assignment, rubric.options
    lines = [
        f"{_SIGNATURE}, version {__version__}. To change anything, run that again.",
        f"Suite: {assignment.name} ({assignment.fingerprint})",
        f"Dialect: {options.dialect}{', byte for byte' if options.exact else ''}",
        f"Points: {float(rubric.scheme.points):g}",
        f"Policy: {Path(rubric.policy.file).name if rubric.policy else 'none'}",
        "",
        *(f"{check.id}{' (hidden)' if check.hidden else ''}: {check.title}" for check in assignment.checks),
    ]
    return "\n".join(lines) + "\n"


def write_bundle(target: Path, rubric: Rubric) -> None:
    requirements = [line for line in requires("hoarding-grader") or () if "extra ==" not in line]
    files = {
        # A checkout on Windows may have given the scripts line ends that bash can't read.
        **{name: Path(__file__).with_name(name).read_bytes().replace(b"\r\n", b"\n") for name in _SCRIPTS},
        "requirements.txt": "".join(f"{line}\n" for line in requirements).encode(),
        _ABOUT: _about(rubric).encode(errors="backslashreplace"),
        RUBRIC: _frozen(rubric),
        **{f"lib/{name}": Path(path).read_bytes() for name, path in own_files().items()},
    }
    write_files(target, files.items(), scripts=_SCRIPTS)


def is_bundle(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive, archive.open(_ABOUT) as about:
            return about.read(len(_SIGNATURE)) == _SIGNATURE.encode()
    except (OSError, KeyError, zipfile.BadZipFile):
        return False
