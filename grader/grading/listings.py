"""Keeps the source that the instructor's copy of each page shows, so that a regrade of one can draw the others'."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from hoarding.grader.build.project import TooLarge, read_project, texts_of
from hoarding.grader.intake import Unpacked
from hoarding.grader.sources import is_build_input, is_generated
from hoarding.grader.store import Store
from hoarding.reports.document import Submission

_LARGEST_FILE, _MOST_IN_ALL = 256 * 1024, 1024 * 1024


class Listings:
    """By the hash of each project. A file that is too long to show has None for its text."""

    def __init__(self, folder: Path) -> None:
        self._store = Store(folder)

    def keep(self, project: Unpacked) -> None:
        if self._store.read(project.hash) is not None:
            return
        files, room, left_out = {}, _MOST_IN_ALL, []
        with suppress(TooLarge):  # as its build says
            found = read_project(project.root, None).files
            for name in sorted(found, key=lambda name: (name.count("/"), len(found[name]))):
                if not is_build_input(Path(name).name) or is_generated(found[name]):
                    continue
                if len(found[name]) <= min(room, _LARGEST_FILE):
                    files[name], room = found[name], room - len(found[name])
                else:
                    left_out.append(name)
        self._store.write_json(project.hash, texts_of(files, bool) | dict.fromkeys(left_out))

    def of(self, record: Submission) -> dict[str, str | None]:
        """Of the files that were graded."""
        return (record["hash"] and self._store.read_json(_key(record))) or {}

    def keep_only(self, records: Iterable[Submission]) -> None:
        self._store.keep_only({key for record in records for key in (record["hash"], _key(record))})


def _key(record: Submission) -> str:
    return record["patch"]["hash"] if record["patch"] else record["hash"]
