"""From whatever was handed in to a project that can be built. `docs/lms.md` describes it."""

from collections.abc import Sequence
from pathlib import Path

from hoarding.errors import InputError
from hoarding.grader.intake.limits import Refused
from hoarding.grader.intake.plain import plain_upload
from hoarding.grader.intake.tree import Barred, on_disk
from hoarding.grader.intake.upload import Intake, Unpacked, Upload

__all__ = ["Intake", "Refused", "Unpacked", "Upload", "single"]


def single(target: Path, *, exclude: Sequence[Path] = ()) -> Upload:
    """One folder, archive or source file."""
    node = on_disk(target, frozenset(path.resolve() for path in exclude))
    if isinstance(node, Barred):
        raise InputError(node.reason, file=target, remedy="Name a folder, an archive or a source file.")
    return plain_upload(target.name if target.name not in ("", "..") else target.resolve().name, node)
