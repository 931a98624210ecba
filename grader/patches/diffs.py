"""Unified diffs. They are of text, so a file's encoding and line ends neither show in one nor keep it from fitting."""

import difflib
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from hoarding.errors import InputError
from hoarding.grader.intake.names import quoted
from hoarding.grader.intake.tree import split_path
from hoarding.textfile import decode, without_fence

if TYPE_CHECKING:
    from unidiff.patch import PatchedFile

MAX_BYTES = 1024 * 1024
_NOTHING = "/dev/null"
_REMEDY = "Make it with `hoarding patch save`, `git diff` or `diff -ru`."


class Misfit(Exception):
    """A patch does not fit a project. The text is a clause that says where."""


class Hunk(NamedTuple):
    """The lines `old`, which start at the index `start`, become `new`. In `new`, a number keeps that line of `old`."""

    start: int
    old: list[str]
    new: list[str | int]


class FileDiff(NamedTuple):
    """The steps of a file's path before and after, as the diff gives them. None is for no file."""

    source: list[str] | None
    target: list[str] | None
    is_rename: bool
    hunks: list[Hunk]


def text_of(data: bytes) -> str | None:
    """None for a file that is not text, or is too long to compare."""
    decoded = decode(data) if len(data) <= MAX_BYTES else None
    return decoded.plain if decoded else None


def lines_of(text: str | None) -> list[str]:
    """An empty file has one empty line, as a diff could not show it otherwise."""
    return [] if text is None else text.removesuffix("\n").split("\n")


def diff_of(before: Mapping[str, str], after: Mapping[str, str]) -> str:
    lines: list[str] = []
    for name in sorted({*before, *after}):
        source, target = f"a/{name}" if name in before else _NOTHING, f"b/{name}" if name in after else _NOTHING
        lines += difflib.unified_diff(
            lines_of(before.get(name)), lines_of(after.get(name)), source, target, lineterm=""
        )
    return "".join(f"{line}\n" for line in lines)


def parse_diff(text: str, path: Path) -> list[FileDiff]:
    from unidiff.errors import UnidiffParseError
    from unidiff.patch import PatchSet

    try:
        files = PatchSet(without_fence(text) + "\n")
    except UnidiffParseError as error:
        raise InputError(f"This diff is damaged ({str(error).strip()[:200]}).", file=path, remedy=_REMEDY) from None
    # `diff -r` names a file that only one side has, and leaves out what is in it.
    if alone := re.search(r"^Only in .*", text, re.MULTILINE):
        remedy = "Make it with `diff -ruN`, or take this line out if the file is no part of the fix."
        line = text.count("\n", 0, alone.start()) + 1
        raise InputError("The diff names a file, but does not hold it.", file=path, line=line, remedy=remedy)
    diffs = [diff for file in files if (diff := _file_diff(file, path))]
    if not diffs:
        raise InputError("This is not a unified diff, or it changes nothing.", file=path, remedy=_REMEDY)
    return diffs


def _file_diff(file: "PatchedFile", path: Path) -> FileDiff | None:
    def steps(name: str) -> list[str]:
        found, problem = split_path(re.sub(r"^(\.\.?/)+|^/", "", name.strip().strip('"')))
        if problem or not found:
            remedy = "Name each file by its path in the project."
            raise InputError(f"{quoted(name)} is not a file of a project.", file=path, line=line, remedy=remedy)
        return found

    line, is_rename = file.diff_line_no, "\nrename from " in str(file.patch_info or "")
    if file.is_binary_file:
        remedy = "Leave built files out of the diff. Lay any other over the project, from a folder."
        raise InputError("A diff can change only text.", file=path, line=line, remedy=remedy)
    if not (file or is_rename or file.is_added_file or file.is_removed_file):
        return None
    hunks = []
    for hunk in file:
        old, new = list[str](), list[str | int]()
        for each in hunk:
            if each.is_added or each.is_context:
                new.append(len(old) if each.is_context else each.value.removesuffix("\n"))
            if each.is_removed or each.is_context:
                old.append(each.value.rstrip())
        hunks.append(Hunk(hunk.source_start - bool(old), old, new))
    source = None if file.is_added_file else steps(file.source_file)
    return FileDiff(source, None if file.is_removed_file else steps(file.target_file), is_rename, hunks)


def changes_of(diffs: list[FileDiff], root: Path) -> dict[str, bytes | None]:
    """What each file under the diff becomes, by its path in the project. None is for one that goes."""
    changes: dict[str, bytes | None] = {}
    for diff, source, target in _placed(diffs, root):
        text = None
        if source and (text := text_of(changes.get(source) or (root / source).read_bytes())) is None:
            raise Misfit(f"{quoted(source)} is not text, or is too long")
        if target and target != source and (root / target).exists():
            raise Misfit(f"the project already has {quoted(target)}")
        lines = _with_hunks(lines_of(text), diff.hunks, source or "")
        if source:
            changes[source] = None
        if target:
            changes[target] = "".join(f"{line}\n" for line in lines).encode()
    return changes


def _placed(diffs: list[FileDiff], root: Path) -> Iterator[tuple[FileDiff, str | None, str | None]]:
    """Each with its paths in the project, which lack the folders in front, such as `a/` or `mended/`."""

    def locate(diff: FileDiff) -> tuple[int, str]:
        paths = [diff.source or [], *([] if diff.is_rename else [diff.target or []])]
        for depth in range(_prefix(diff), max(map(len, paths))):
            for name in ("/".join(steps[depth:]) for steps in reversed(paths)):
                if name and (root / name).is_file():
                    return depth, name
        raise Misfit(f"the project has no file {quoted('/'.join(paths[0]).removeprefix('a/'))}")

    found = [locate(diff) if diff.source else None for diff in diffs]
    for diff, place in zip(diffs, found, strict=True):
        source, steps = place[1] if place else None, diff.target
        if not steps or (source and not diff.is_rename):
            yield diff, source, source if steps else None
        else:
            depth = next((each[0] for each in (place, *found) if each), _prefix(diff))
            yield diff, source, "/".join(steps[min(depth, len(steps) - 1) :])


def _prefix(diff: FileDiff) -> int:
    """1 for the usual `a/` and `b/`, which a project's own folders of those names must not be taken for."""
    return int((diff.source or ["a"])[0] == "a" and (diff.target or ["b"])[0] == "b")


def _with_hunks(lines: list[str], hunks: list[Hunk], name: str) -> list[str]:
    """A hunk goes where it says, or else to the only place that has its lines."""
    bare, result, done = [line.rstrip() for line in lines], list[str](), 0
    for start, old, new in hunks:
        places = [at for at in range(done, len(bare) - len(old) + 1) if bare[at : at + len(old)] == old]
        if start not in places and len(places) != 1:
            raise Misfit(f"{quoted(name)} does not have the lines that it expects at line {start + 1}")
        at = start if start in places else places[0]
        result += [*lines[done:at], *(each if isinstance(each, str) else lines[at + each] for each in new)]
        done = at + len(old)
    return result + lines[done:]
