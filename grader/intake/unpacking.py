"""Writes one submission to disk, within the limits. It makes only ordinary files and folders."""

import errno
import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path

from hoarding.grader.intake import limits
from hoarding.grader.intake.archives import entries, is_zip
from hoarding.grader.intake.limits import Refused, too_large, too_many
from hoarding.grader.intake.names import is_archive, is_clutter, is_makefile, quoted, stem
from hoarding.grader.intake.parts import join_parts
from hoarding.grader.intake.roots import files_in, has_main, rank_of_program
from hoarding.grader.intake.tree import Barred, File, Folder, Node, split_path

_BAD_NAME = (errno.ENAMETOOLONG, errno.EILSEQ, errno.EINVAL, errno.EEXIST, errno.EISDIR, errno.ENOTDIR)
_MAX_NOTES = 20


class Unpacker:
    """One budget covers the whole submission, with every archive inside it."""

    def __init__(self) -> None:
        self.notes: list[str] = []
        self._bytes = 0
        self._files = 0
        self._opened: dict[Path, str] = {}

    def write(self, children: Mapping[str, Node], folder: Path, depth: int = 0) -> None:
        if depth > limits.MAX_DEPTH:
            raise Refused(f"Its folders pass the nesting limit of {limits.MAX_DEPTH} levels.")
        for name, node in children.items():
            self._create(folder / name, node)
            if isinstance(node, Folder):
                self.write(node.children(), folder / name, depth + 1)

    def open_archives(self, top: Path, earlier: Sequence[str] = ()) -> None:
        """`earlier` are archives in `top` that a later one may replace, the newest first."""
        self._open_levels(top, {top / name for name in earlier})
        for name in earlier if self._opened else ():
            self._open_earlier(top / name)
        for parent in sorted({folder.parent for folder in self._opened}, reverse=True):
            opened = {folder: name for folder, name in self._opened.items() if folder.parent == parent}
            for note in join_parts(parent, {folder: name for folder, name in opened.items() if folder.is_dir()}):
                self._note(note)

    def _open_levels(self, top: Path, passed: set[Path]) -> None:
        """Open archives level by level, until there is a project. One that lies beside a project is left packed."""
        for level in count(1):
            files = files_in(top)
            packed = [path for path in files if is_archive(path.name) and path not in passed]
            if not packed:
                return
            has_program = any(map(has_main, files))
            if has_program and (level > 1 or any(is_makefile(path.name) for path in files)):
                for archive in packed:
                    self._note(f"{quoted(archive.name)} lies beside the project, and was not opened.")
                return
            if level > limits.MAX_NESTING:
                raise Refused(f"Its archives pass the nesting limit of {limits.MAX_NESTING}. Hand in a single zip.")
            for archive in packed:
                passed.add(archive)
                if folder := self._open(archive, needed=not has_program):
                    _join_makefile(folder)

    def _open_earlier(self, archive: Path) -> None:
        """`game-1.zip` may be another try at `game.zip`, and `part-2.zip` the rest of `part-1.zip`."""
        later = rank_of_program(files_in(archive.parent), archive.parent)
        if not (folder := self._open(archive, needed=not later)):
            return
        if later and rank_of_program(files_in(folder), archive.parent) >= later:
            shutil.rmtree(folder)
            self._note(f"{quoted(archive.name)} was uploaded again, and the later copy was graded.")
        else:
            _join_makefile(folder)

    def _open(self, archive: Path, *, needed: bool) -> Path | None:
        names = chain([stem(archive.name)], (f"{stem(archive.name)[:50]}-{number}" for number in count(2)))
        folder = next(archive.parent / name for name in names if not (archive.parent / name).exists())
        try:
            self._extract(archive, folder)
        except Refused as refusal:
            if needed:
                raise
            shutil.rmtree(folder, ignore_errors=True)
            self._note(f"{quoted(archive.name)} was left packed. {refusal}")
            return None
        archive.unlink()
        self._opened[folder] = archive.name
        return folder

    def _extract(self, archive: Path, folder: Path) -> None:
        def listing() -> Iterator[tuple[str, Node]]:
            return entries(archive, archive.name, limits.MAX_ENTRIES, limits.MAX_BYTES)

        if is_zip(archive):  # its table of contents shows most reasons to refuse before a byte is written
            kept = [node for name, node in listing() if not any(map(is_clutter, _checked(name, node)))]
            self._afford(len(kept), sum(node.size for node in kept if isinstance(node, File)))
        self._create(folder, Folder(dict))
        for name, node in listing():
            path, steps = folder, _checked(name, node)
            for index, step in enumerate(steps, 1):
                if is_clutter(step):
                    break
                path /= step
                self._create(path, node if index == len(steps) else Folder(dict))

    def _create(self, path: Path, node: Node) -> None:
        if isinstance(node, Folder) and os.path.isdir(path):
            return
        self._afford(1, node.size if isinstance(node, File) else 0)
        self._files += 1
        if isinstance(node, Barred):
            if node.fatal:
                raise Refused(node.reason)
            self._note(node.reason)
            return
        with _naming(path):
            if isinstance(node, Folder):
                path.mkdir()
            else:
                self._copy(node, path)

    def _copy(self, file: File, path: Path) -> None:
        with open(path, "wb") as copy:
            for chunk in file.chunks():
                self._afford(0, len(chunk))
                self._bytes += len(chunk)
                # Most ways of handing in lose the executable bit, so it follows from the content alone.
                if copy.tell() == 0 and chunk.startswith(b"#!"):
                    path.chmod(0o755)
                copy.write(chunk)

    def _afford(self, files: int, size: int) -> None:
        if self._files + files > limits.MAX_FILES:
            raise too_many(limits.MAX_FILES)
        if self._bytes + size > limits.MAX_BYTES:
            raise too_large(limits.MAX_BYTES)

    def _note(self, text: str) -> None:
        if len(self.notes) <= _MAX_NOTES:
            self.notes.append(text if len(self.notes) < _MAX_NOTES else "Further files were left out.")


def _checked(name: str, node: Node) -> list[str]:
    steps, problem = split_path(name)
    node = problem or node
    if isinstance(node, Barred) and node.fatal:
        raise Refused(node.reason)
    return steps


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    """A name that the disk won't take is the submission's trouble. A full disk is not."""
    try:
        yield
    except (OSError, ValueError) as error:
        if isinstance(error, OSError) and error.errno not in _BAD_NAME:
            raise
        raise Refused(f"The name {quoted(path.name)} is too long, not allowed or used twice. Rename it.") from None


def _join_makefile(folder: Path) -> None:
    """Sources that came packed, beside a makefile that did not, belong next to that makefile."""
    beside = set(os.listdir(folder.parent)) - {folder.name}
    if not any(map(is_makefile, beside)) or any(is_makefile(path.name) for path in files_in(folder)):
        return
    names = os.listdir(folder)
    if beside.isdisjoint(names):
        held = folder.rename(folder.with_name("._unpacking"))  # clutter, so no file of the student's has this name
        for name in names:
            (held / name).rename(folder.parent / name)
        held.rmdir()
