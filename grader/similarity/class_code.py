"""Keeps each student's code beside the reports, so that a regrade of one can be set against all the others."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import TypedDict

from hoarding.grader.build.direct import STRAY
from hoarding.grader.build.project import Files, TooLarge, read_project
from hoarding.grader.build.typography import plain_code
from hoarding.grader.installation import code_stamp
from hoarding.grader.intake import Unpacked
from hoarding.grader.sources import LARGEST_OWN_FILE, is_code
from hoarding.grader.store import Store, key_of
from hoarding.reports.copies import SideBySide
from hoarding.reports.document import SimilarPair
from hoarding.textfile import decode

Texts = Mapping[str, str]

_LAST = "last-comparison"
_MOST_CODE = 1024 * 1024


class LikelyCopies(TypedDict):
    """`pages` has what the side-by-side pages show, by their paths."""

    similar: list[SimilarPair]
    pages: dict[str, SideBySide]


def code_to_compare(files: Files) -> dict[str, str]:
    """Whether it builds or not, but without libraries, CMake's own sources, and folders of tests and old copies."""
    names = [name for name in files if is_code(name) and len(files[name]) <= LARGEST_OWN_FILE]
    room, kept = _MOST_CODE, {}
    for name in sorted([name for name in names if not STRAY.search(name)] or names, key=lambda name: name.count("/")):
        if (room := room - len(files[name])) >= 0:
            kept[name] = files[name]
    return {name: _text(data) for name, data in kept.items()}


@lru_cache(maxsize=256)  # a class leaves many of the files that it was given as they are
def _text(data: bytes) -> str:
    text = decoded.plain if (decoded := decode(data)) else ""
    return text if text.isascii() else plain_code(text)


class ClassCode:
    """A class's code is stored by the hash of each project, as are its fingerprints and the last comparison.

    Unless it `reuses` them, those two are worked out again.
    """

    def __init__(self, folder: Path, *, reuses: bool) -> None:
        self.reuses = reuses
        self.fingerprints = Store(folder / "fingerprints")
        self._store = Store(folder / "texts")

    def has(self, project: str) -> bool:
        return self._store.read(project) is not None

    def texts(self, project: str) -> Texts:
        texts: Texts = self._store.read_json(project)
        return texts

    def keep(self, project: Unpacked) -> None:
        if not self.has(project.hash):
            try:
                files = read_project(project.root, None).files
            except TooLarge:  # as its build says
                files = {}
            self._store.write_json(project.hash, code_to_compare(files))

    def likely_copies(self, projects: Mapping[str, str], given: Sequence[Texts]) -> LikelyCopies:
        """`projects` has the hash of each id's project, which must have been kept. `given` is the instructor's code."""
        if len(projects) < 2:
            return LikelyCopies(similar=[], pages={})
        tag = key_of(code_stamp(), projects, given)
        found: LikelyCopies | None = self._store.read_json(_LAST, tag) if self.reuses else None
        if found is None:
            found = import_module("hoarding.grader.similarity.comparing").compare(self, projects, given)
            self._store.write_json(_LAST, found, tag)
        return found

    def keep_only(self, projects: Sequence[str]) -> None:
        self._store.keep_only({_LAST, *projects})
        self.fingerprints.keep_only(set(projects))
