"""Files and folders that are read only when asked for, be they on disk, in an archive or in a message."""

from __future__ import annotations

import os
import re
import stat
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from hoarding.grader.intake.limits import MAX_DEPTH, Refused
from hoarding.grader.intake.names import composed, is_clutter, quoted

CHUNK = 64 * 1024


@dataclass(frozen=True)
class File:
    """`size` is what the file claims; `chunks` may give more."""

    size: int
    chunks: Callable[[], Iterable[bytes]]
    path: Path | None = None

    def head(self, limit: int) -> bytes:
        """Its first bytes, or as many as can be read."""
        data = bytearray()
        try:
            for chunk in self.chunks():
                data += chunk
                if len(data) >= limit:
                    break
        except Refused:
            pass
        return bytes(data[:limit])


@dataclass(frozen=True)
class Folder:
    """`children` leaves clutter out."""

    children: Callable[[], dict[str, Node]]


@dataclass(frozen=True)
class Barred:
    """A barred entry is never unpacked, such as a link in an archive. If it is `fatal`, nor is its submission."""

    reason: str
    fatal: bool = True


Node = File | Folder | Barred


def file_of(data: bytes) -> File:
    return File(len(data), partial(iter, (data,)))


def folder_of(children: dict[str, Node]) -> Folder:
    return Folder(children.copy)


def on_disk(path: Path, exclude: frozenset[Path] = frozenset(), fence: Path | None = None) -> Node:
    """What is at a path. A link below it is followed only as far as `fence`, or else as far as the path itself."""
    real = Path(os.path.realpath(path))
    try:
        status = real.stat()
    except OSError as error:
        return Barred(f"{quoted(path.name)} can't be read: {error.strerror}.", isinstance(error, PermissionError))
    if stat.S_ISDIR(status.st_mode):
        return Folder(partial(_listing, real, exclude, fence or real))
    if stat.S_ISREG(status.st_mode):
        return File(status.st_size, partial(_read, real), real)
    return Barred(f"{quoted(path.name)} is not an ordinary file, and was left out.", fatal=False)


def class_folder(path: Path, exclude: frozenset[Path]) -> Folder:
    """A folder of submissions. Each is fenced by itself, and a link right here is the instructor's own."""
    return folder_of({name: on_disk(entry, exclude) for name, entry in _entries(path.resolve(), exclude)})


def fenced(node: Node) -> Node:
    """The same node, with links followed only inside it: for a submission that lies deeper in a download."""
    if isinstance(node, Folder) and isinstance(node.children, partial) and node.children.func is _listing:
        path, exclude, _ = node.children.args
        return on_disk(path, exclude)
    return node


def _entries(folder: Path, exclude: frozenset[Path]) -> Iterator[tuple[str, Path]]:
    for name in sorted(os.listdir(folder)):
        path = folder / name
        if not is_clutter(name) and path not in exclude and not os.path.exists(path / "pyvenv.cfg"):
            yield (name if os.path.lexists(folder / composed(name)) else composed(name)), path


def _listing(folder: Path, exclude: frozenset[Path], fence: Path) -> dict[str, Node]:
    try:
        return {name: _child(path, exclude, fence) for name, path in _entries(folder, exclude)}
    except OSError as error:
        return {"": Barred(f"The folder {quoted(folder.name)} can't be read: {error.strerror}.")}


def _child(path: Path, exclude: frozenset[Path], fence: Path) -> Node:
    if path.is_symlink():
        target = Path(os.path.realpath(path))
        if not target.is_relative_to(fence) or any(target.is_relative_to(out) for out in exclude):
            return Barred(f"{quoted(path.name)} is a link to outside the submission, and was left out.", fatal=False)
        if path.is_relative_to(target):
            return Barred(f"{quoted(path.name)} is a link that leads in a circle, and was left out.", fatal=False)
    return on_disk(path, exclude, fence)


def _read(path: Path) -> Iterator[bytes]:
    try:
        with open(path, "rb") as file:
            yield from iter(partial(file.read, CHUNK), b"")
    except OSError as error:
        raise Refused(f"{quoted(path.name)} can't be read: {error.strerror}.") from None


def split_path(name: str) -> tuple[list[str], Barred | None]:
    """The steps of a path in an archive, as far as they are safe, and what is wrong with the rest."""
    steps = [composed(step) for step in re.split(r"[/\\]", name) if step not in ("", ".")]
    escapes = Barred(f"The archive's entry {quoted(name)} escapes its folder. Make the archive again.")
    if re.match(r"[/\\]|[A-Za-z]:[/\\]", name) and steps:
        return [], escapes
    if ".." in steps:
        return steps[: steps.index("..")], escapes
    if len(steps) > MAX_DEPTH:
        return steps[:MAX_DEPTH], Barred(f"Its folders pass the nesting limit of {MAX_DEPTH} levels.")
    return steps, None


def assemble(entries: Iterable[tuple[str, Node]]) -> Folder:
    """A tree from an archive's flat list. What is wrong with an entry stays in the folder where it went wrong."""
    folders: dict[tuple[str, ...], dict[str, Node]] = {(): {}}
    for name, node in entries:
        steps, problem = split_path(name)
        node = problem or node
        if problem:
            steps.append(f"/{name}")  # no other entry can take this name
        elif clutter := [index for index, step in enumerate(steps) if is_clutter(step)]:
            steps, node = steps[: clutter[0]], folder_of({})
        here: tuple[str, ...] = ()
        for step in steps if isinstance(node, Folder) else steps[:-1]:
            parent, here = folders[here], (*here, step)
            if here not in folders:
                folders[here] = {}
                _put(parent, step, folder_of(folders[here]))
        if steps and not isinstance(node, Folder):
            _put(folders[here], steps[-1], node)
    return folder_of(folders[()])


def _is_left_out(node: Node) -> bool:
    return isinstance(node, Barred) and not node.fatal


def _put(folder: dict[str, Node], name: str, node: Node) -> None:
    """Of two files with one name the later counts, as when an archive is unpacked by hand."""
    earlier = folder.get(name)
    if earlier is not None and _is_left_out(node):
        return
    if earlier is None or _is_left_out(earlier) or (isinstance(earlier, File) and not isinstance(node, Folder)):
        folder[name] = node
    elif not isinstance(earlier, Barred):
        folder[name] = Barred(f"The archive holds {quoted(name)} both as a file and as a folder. Make it again.")
