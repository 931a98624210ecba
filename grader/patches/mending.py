"""A mending folder is a copy of one student's project to edit. A hidden file in it keeps what they handed in."""

import json
import os
import shutil
from pathlib import Path
from typing import NamedTuple

import msgspec

from hoarding.errors import InputError
from hoarding.grader.patches.diffs import MAX_BYTES, diff_of, lines_of, text_of
from hoarding.grader.patches.patch import (
    BASE_SUFFIX,
    MENDING_FILE,
    Patch,
    PatchSkipped,
    hash_of,
    own_files,
    write_base,
)
from hoarding.grader.sources import is_build_input, is_generated
from hoarding.reports.io import write_atomic


class _Opened(msgspec.Struct):
    """`patch` is where to save, from the mending folder. `applied` is the digest of the patch that the copy holds."""

    patch: str
    applied: str | None
    hashes: dict[str, str | None]
    texts: dict[str, str]


class Saved(NamedTuple):
    """`left_out` are new or changed files that the patch does not hold."""

    path: Path
    diff: str
    left_out: list[str]


def open_for_mending(root: Path, folder: Path, target: Path, patch: Patch | None) -> str | None:
    """Copies the project at `root`, with its present patch. If that can't be applied, this says why."""
    if os.path.lexists(folder) and not (folder.is_dir() and not any(folder.iterdir())):
        raise InputError("This is there already.", file=folder, remedy="Remove it, or give --into another folder.")
    files = own_files(root)
    texts = {name: text for name, data in files.items() if (text := text_of(data)) is not None}
    hashes = {name: hash_of(data) for name, data in files.items()}
    opened, skipped = _Opened(os.path.relpath(target.resolve(), folder.resolve()), None, hashes, texts), None
    if patch:
        try:
            patch.apply(root)
            opened.applied = patch.digest
        except PatchSkipped as reason:
            skipped = str(reason)
    shutil.copytree(root, folder, dirs_exist_ok=True)
    _write(folder, opened)
    return skipped


def save_patch(folder: Path, *, replace: bool) -> Saved:
    opened = _read(folder)
    path = Path(os.path.normpath(folder.resolve() / opened.patch))
    if not path.parent.is_dir():
        remedy = "Move this folder back to where it was opened, or open the project again."
        raise InputError(f"The folder of patches is no longer at {path.parent}.", file=folder, remedy=remedy)
    before, after, left_out = _changed(opened, own_files(folder))
    diff = diff_of(before, after)
    if not diff:
        remedy = f"To change line ends, or a file that is not text, put the whole file in {path.with_suffix('')}/."
        raise InputError("No source differs from what was handed in.", file=folder, remedy=remedy)
    if len(diff.encode(errors="replace")) > MAX_BYTES or not all(name.isprintable() for name in before | after):
        remedy = f"Put the mended files in {path.with_suffix('')}/."
        raise InputError(
            "The changes are over 1 MB, or a file's name can't stand in a diff.", file=folder, remedy=remedy
        )
    if path.with_suffix("").is_dir():
        remedy = "Copy the mended files into it, or remove it and save again."
        raise InputError("This student's patch is a folder.", file=path.with_suffix(""), remedy=remedy)
    if path.exists() and not replace and Patch(path).digest != opened.applied:
        remedy = "To overwrite it, add --replace."
        raise InputError(f"This patch has changes that {folder} was not opened with.", file=path, remedy=remedy)
    write_atomic(path, diff)
    write_base(path.with_suffix(BASE_SUFFIX), {name: opened.hashes.get(name) for name in before | after})
    opened.applied = Patch(path).digest
    _write(folder, opened)
    return Saved(path, diff, left_out)


def _changed(opened: _Opened, files: dict[str, bytes]) -> tuple[dict[str, str], dict[str, str], list[str]]:
    """The texts that differ, before and after. Of new files only sources count, and not what a trial run wrote."""
    before, after, left_out = dict[str, str](), dict[str, str](), []
    for name in sorted(files.keys() | opened.hashes.keys()):
        data, is_new = files.get(name), name not in opened.hashes
        if hash_of(data) == opened.hashes.get(name):
            continue
        old, new = opened.texts.get(name), None if data is None else text_of(data)
        is_text = (is_new or old is not None) and (data is None or new is not None)
        if not is_text or is_generated(data or b"") or (is_new and not is_build_input(Path(name).name)):
            left_out.append(name)
        elif lines_of(old) != lines_of(new):
            before |= {} if old is None else {name: old}
            after |= {} if new is None else {name: new}
    return before, after, left_out


def _write(folder: Path, opened: _Opened) -> None:
    write_atomic(folder / MENDING_FILE, json.dumps(msgspec.structs.asdict(opened)))


def _read(folder: Path) -> _Opened:
    try:
        return msgspec.convert(json.loads((folder / MENDING_FILE).read_bytes()), _Opened)
    except (FileNotFoundError, ValueError, msgspec.ValidationError):
        problem = f"`hoarding patch open` did not make this folder, or its {MENDING_FILE} is lost."
        raise InputError(problem, file=folder, remedy="Name the folder that it made.") from None
