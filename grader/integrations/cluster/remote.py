"""What runs on a worker, and the form in which a project travels there."""

import json
import os
import zlib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from msgspec import msgpack

from hoarding.grader.assignment import Assignment
from hoarding.grader.build import compiler_version
from hoarding.grader.grading.assignments import restore_assignment
from hoarding.grader.grading.examiner import LocalExaminer, Outcome
from hoarding.grader.installation import code_stamp
from hoarding.grader.program import GraderFault
from hoarding.grader.sandbox import open_sandbox
from hoarding.grader.sandbox.tools import require_tool
from hoarding.grader.temporary import temporary_folder


@dataclass(frozen=True)
class Machine:
    code: str
    compiler: str
    contained: bool
    guards: dict[str, bool]


def describe() -> Machine:
    require_tool("make")
    with open_sandbox(1) as sandbox:
        return Machine(code_stamp(), compiler_version(), sandbox.contained, dict(sandbox.guards))


def examine(assignment: str, project: bytes, needs_sandbox: bool, time_limit: float | None = None) -> Outcome:
    """One job takes one of the worker's threads, and so one core."""
    with temporary_folder() as folder, open_sandbox(1, time_limit) as sandbox:
        if needs_sandbox and not sandbox.contained:
            raise GraderFault("The worker has lost its sandbox.")
        return LocalExaminer(_restore(assignment), sandbox).examine(_unpack(project, folder))


@lru_cache(maxsize=1)
def _restore(definition: str) -> Assignment:
    return restore_assignment(json.loads(definition))


def pack(root: Path) -> bytes:
    """Intake leaves only ordinary files and folders, within its limit of size."""
    entries = [
        (os.fsencode(path.relative_to(root)), path.stat().st_mode & 0o777, None if path.is_dir() else path.read_bytes())
        for path in sorted(root.rglob("*"))
    ]
    return zlib.compress(msgpack.encode(entries), 1)


def _unpack(project: bytes, root: Path) -> Path:
    for name, mode, data in msgpack.decode(zlib.decompress(project)):
        path = root / os.fsdecode(name)
        if data is None:
            path.mkdir()
        else:
            path.write_bytes(data)
        path.chmod(mode)
    return root
