"""Writes an autograder zip that needs nothing of ours from anywhere else.

It holds this very code, and the rubric as that code has loaded it. A suite may extend others and name boards anywhere
on the disk, and may share its folder with a solution, so its files are not copied.
"""

import json
import zipfile
from dataclasses import replace
from importlib.metadata import requires
from pathlib import Path

from hoarding.grader import __version__
from hoarding.grader.assignment import Options
from hoarding.grader.grading.assignments import restore_assignment
from hoarding.grader.grading.rubric import Calibration, Rubric
from hoarding.grader.installation import own_files
from hoarding.grader.policy.loading import parse_policy
from hoarding.grader.serialize import deserialize, serialize
from hoarding.grader.source_rules import SourceRules
from hoarding.reports.io import write_zip

RUBRIC = "rubric.json"
_FORMAT = 1

_SCRIPTS = ("setup.sh", "run_autograder")
_ABOUT = "about.txt"
_SIGNATURE = "Written by `hoarding package gradescope`"


def _rubric_json(rubric: Rubric) -> bytes:
    policy = rubric.policy and {"file": Path(rubric.policy.file).name, "text": rubric.policy.text}
    document = {"format": _FORMAT, "suite": rubric.assignment.definition(), "policy": policy}
    document["source_rules"] = serialize(rubric.source_rules)
    calibration = serialize(replace(rubric.calibration, reference=None))
    return json.dumps(document | {"options": serialize(rubric.options), "calibration": calibration}).encode()


def read_rubric(path: Path) -> Rubric:
    """The policy comes without its files: Gradescope knows who handed in and when, and the reference stays home."""
    document = json.loads(path.read_bytes())
    assignment, options = restore_assignment(document["suite"]), deserialize(document["options"], Options)
    calibration = deserialize(document.get("calibration", {}), Calibration)
    if not document["policy"]:
        return Rubric(assignment, options, assignment.scheme, None).calibrated(calibration)
    policy = parse_policy(document["policy"]["text"], Path(document["policy"]["file"]), with_files=False)
    scheme = policy.scheme(assignment.scheme, assignment.checks)
    rules = deserialize(document["source_rules"], SourceRules) if policy.source_rules else None
    return Rubric(assignment, options, scheme, policy, source_rules=rules).calibrated(calibration)


def _about(rubric: Rubric) -> str:
    assignment, options = rubric.assignment, rubric.options
    lines = [
        f"{_SIGNATURE}, version {__version__}. To change anything, run that again.",
        f"Suite: {assignment.name} ({assignment.fingerprint})",
        f"Dialect: {options.dialect}{', byte for byte' if options.exact else ''}",
        f"Points: {float(rubric.scheme.points):g}",
        f"Policy: {Path(rubric.policy.file).name if rubric.policy else 'none'}",
        *(f"Accepted: {departure.id}" for departure in rubric.calibration.departures),
        *(f"Set aside: {id}" for id in rubric.calibration.set_aside),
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
        RUBRIC: _rubric_json(rubric),
        **{f"lib/{name}": Path(path).read_bytes() for name, path in own_files().items()},
    }
    write_zip(target, files.items(), scripts=_SCRIPTS)


def is_bundle(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive, archive.open(_ABOUT) as about:
            return about.read(len(_SIGNATURE)) == _SIGNATURE.encode()
    except (OSError, KeyError, zipfile.BadZipFile):
        return False
