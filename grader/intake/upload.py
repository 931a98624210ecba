"""What intake gives the rest of the grader."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from hoarding.grader.intake.roots import content_hash, find_root
from hoarding.grader.intake.tree import Node
from hoarding.grader.intake.unpacking import Unpacker
from hoarding.reports.document import Notice, Student
from hoarding.reports.text import visible


@dataclass(frozen=True)
class Unpacked:
    """An unpacked submission. `hash` is of the names and bytes under `root`, whatever the dates and packaging."""

    root: Path
    notes: list[str]
    hash: str


@dataclass
class Upload:
    """An upload is one student's or team's latest attempt, such as `game.zip`, not yet unpacked.

    `submitted_at` is naive where the download gives no zone. `due_at` is a deadline that the platform gives for this
    student. `restore` undoes the platform's changes to file names, and says what it did. `suffix` is added to the id if
    another upload has the same. `earlier` are archives that a later one of the same name may replace, the newest first.
    `feedback_name` is the name under which the platform takes a page back for this upload. `attachment` is Canvas's id
    of its newest file.
    """

    id: str
    students: list[Student]
    files: Mapping[str, Node] = field(default_factory=dict, repr=False)
    submitted_at: datetime | None = None
    due_at: datetime | None = None
    late_flag: bool = False
    notes: list[str] = field(default_factory=list)
    restore: Callable[[Path], list[str]] | None = field(default=None, repr=False)
    suffix: str = field(default="", repr=False)
    earlier: list[str] = field(default_factory=list, repr=False)
    feedback_name: str = field(default="", repr=False)
    attachment: int | None = field(default=None, repr=False)

    def unpack(self, destination: Path) -> Unpacked:
        """Copy it into a new or empty folder. After `Refused`, the caller removes what was written."""
        destination.mkdir(parents=True, exist_ok=True)
        unpacker = Unpacker()
        unpacker.write(self.files, destination)
        renames = self.restore(destination) if self.restore else []
        unpacker.open_archives(destination, self.earlier)
        root, choices = find_root(destination)
        return Unpacked(root, [*renames, *unpacker.notes, *choices], content_hash(root))


@dataclass
class Intake:
    """An intake is all the uploads of one download, with notices such as that a file belongs to nobody.

    `kind` is `folder`, `canvas`, `moodle`, `blackboard`, `gradescope` or `mail`.
    """

    kind: str
    uploads: list[Upload] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)

    def tell(self, subject: str, text: str) -> None:
        self.notices.append(Notice(subject=visible(subject)[:200], text=visible(text)))
