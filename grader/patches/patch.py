"""One student's patch: `ID.patch` or `ID/`, with the record `ID.base` of the files that it was made for."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from hoarding.errors import InputError
from hoarding.grader.build.project import TooLarge, read_project
from hoarding.grader.intake.names import composed, is_clutter, quoted
from hoarding.grader.patches.diffs import MAX_BYTES, Misfit, changes_of, diff_of, parse_diff, text_of
from hoarding.grader.store import key_of
from hoarding.reports.io import write_atomic
from hoarding.reports.text import visible
from hoarding.textfile import read_text

DIFF_SUFFIXES = (".patch", ".diff")
BASE_SUFFIX = ".base"
MENDING_FILE = ".hoarding-mending.json"
_MOST_LINES_SHOWN = 2000

Base = dict[str, str | None]
"""The hash of each of the student's files under a patch, or None where they had no such file."""


class PatchSkipped(Exception):
    """A patch was not applied. The text says why, and what to do."""


class Patch:
    """A patch is read whole when it is found, so that a damaged one stops a run before the work and not after it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = path.name + "/" * path.is_dir()
        self.who = owner_of(path)
        self._base_file = path.with_name(self.who + BASE_SUFFIX)
        self._base = _read_base(self._base_file)
        self._diffs = [] if path.is_dir() else parse_diff(read_text(path, MAX_BYTES), path)
        self._files = own_files(path) if path.is_dir() else {}
        if not (self._diffs or self._files):
            raise InputError("This patch holds no file.", file=path, remedy="Put the mended files in it, or remove it.")

    @property
    def digest(self) -> str:
        return key_of(self._diffs, self._files)

    def apply(self, root: Path) -> str:
        """Changes the project, and gives the diff. After `PatchSkipped`, the project is as it was."""
        try:
            changes = dict[str, bytes | None](self._files) or changes_of(self._diffs, root)
            _check_room(changes, root)
        except Misfit as misfit:
            self._check_base(self._base, root)
            raise PatchSkipped(
                f"The patch {self.name} was not applied, as {misfit}. Mend it, or start again with "
                "`hoarding patch open`."
            ) from None
        self._check_base(changes, root)
        before = {name: _content(root / name) for name in changes}
        if before == changes:
            raise PatchSkipped(f"The patch {self.name} changes nothing. Put the fix in it, or remove it.")
        if not changes.keys() <= self._base.keys():
            self._base |= {name: hash_of(data) for name, data in before.items()}
            write_base(self._base_file, self._base)
        for name, data in changes.items():
            if data is None:
                (root / name).unlink(missing_ok=True)
            else:
                (root / name).parent.mkdir(parents=True, exist_ok=True)
                (root / name).write_bytes(data)
        return _shown("".join(_file_diff(name, before[name], changes[name]) for name in sorted(changes)))

    def _check_base(self, names: Iterable[str], root: Path) -> None:
        changed = [name for name in names if name in self._base and hash_of(_content(root / name)) != self._base[name]]
        if changed:
            raise PatchSkipped(
                f"The patch {self.name} was not applied, as it is for an earlier upload: "
                f"{', '.join(map(quoted, changed[:5]))} changed since. Remove the patch if it is no longer needed, or "
                f"start again with `hoarding patch open`. To apply it all the same, remove {self._base_file.name}."
            )


def owner_of(path: Path) -> str:
    """The student whom a patch's name stands for."""
    return path.name if path.is_dir() else path.stem


def patches_in(folder: Path) -> tuple[list[Path], list[Path]]:
    """The patches, and whatever else is there that may have been meant as one."""
    paths = [path for path in sorted(folder.iterdir()) if not is_clutter(path.name)]
    patches = [path for path in paths if path.is_dir() or path.suffix.lower() in DIFF_SUFFIXES]
    others = [path for path in paths if path not in patches and path.suffix != BASE_SUFFIX]
    return patches, [path for path in others if not path.name.lower().startswith((".", "readme"))]


def own_files(folder: Path) -> dict[str, bytes]:
    """What a person wrote in a folder, and not what a build or an editor left there."""
    try:
        files = read_project(folder, None).files
    except TooLarge as error:
        raise InputError(str(error), file=folder, remedy="Keep only the project's own files here.") from None
    wanted = (name for name in files if name != MENDING_FILE and not any(map(is_clutter, name.split("/"))))
    return {composed(name): files[name] for name in wanted}


def hash_of(data: bytes | None) -> str | None:
    return None if data is None else hashlib.sha256(data).hexdigest()


def write_base(path: Path, base: Base) -> None:
    write_atomic(path, json.dumps({"format": 1, "files": base}, indent=1, sort_keys=True) + "\n")


def _read_base(path: Path) -> Base:
    if not path.exists():
        return {}
    try:
        document = json.loads(read_text(path))
        if document["format"] == 1:
            return dict(document["files"].items())
    except (ValueError, LookupError, TypeError, AttributeError):
        pass
    remedy = "Remove it, and the patch is taken to be for the present upload."
    raise InputError("This record of a patch's files is damaged or too new.", file=path, remedy=remedy)


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _check_room(names: Mapping[str, object], root: Path) -> None:
    for name in names:
        if (root / name).is_dir() or any((root / folder).is_file() for folder in Path(name).parents):
            raise Misfit(f"a file and a folder would have one name in {quoted(name)}")


def _file_diff(name: str, before: bytes | None, after: bytes | None) -> str:
    if before == after:
        return ""
    sides = [{} if data is None else {name: text_of(data)} for data in (before, after)]
    texts = [{key: text for key, text in side.items() if text is not None} for side in sides]
    if texts != sides:
        return f"{name} was {'replaced' if before is not None else 'added'}. It is not text, or is too long to show.\n"
    return diff_of(*texts) or f"{name} was saved again, with other line ends or in another encoding.\n"


def _shown(diff: str) -> str:
    lines = diff.removesuffix("\n").split("\n")
    rest = [f"({len(lines) - _MOST_LINES_SHOWN:,} more lines are not shown.)"] * (len(lines) > _MOST_LINES_SHOWN)
    return visible("\n".join([*lines[:_MOST_LINES_SHOWN], *rest]))
