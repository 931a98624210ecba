"""Blackboard's bulk download: `<assignment>_<username>_attempt_<time>_<file name>`, with a receipt for each attempt."""

import os
import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from urllib.parse import unquote

from hoarding.grader.intake.names import composed, label
from hoarding.grader.intake.plain import add_plain, file_name
from hoarding.grader.intake.tree import Barred, File, Node
from hoarding.grader.intake.upload import Intake, Upload
from hoarding.reports.document import Student
from hoarding.textfile import decode

_ENTRY = re.compile(r"([^/]+?)_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))", re.DOTALL)
_RECEIPT_BYTES = 256 * 1024


@dataclass
class _HandIn:
    """`files` is by the name in the download, and holds the end of that name."""

    receipt: str = ""
    files: dict[str, tuple[str, Node]] = field(default_factory=dict)


def read_blackboard(children: Mapping[str, Node]) -> Intake | None:
    students: dict[str, dict[datetime, _HandIn]] = defaultdict(lambda: defaultdict(_HandIn))
    others = {}
    for name, node in children.items():
        match = _ENTRY.fullmatch(name[:1000])
        time = _time(match[2]) if match else None
        if not match or not time:
            others[name] = node
        elif match[3]:
            students[match[1]][time].files[name] = match[3], node
        elif isinstance(node, File):
            receipt = decode(node.head(_RECEIPT_BYTES))
            students[match[1]][time].receipt = composed(receipt.plain) if receipt else ""
    if not students:
        return None
    people = {prefix: _person(prefix, attempts) for prefix, attempts in students.items()}
    title = _title(people)
    intake = Intake("blackboard")
    for prefix, attempts in students.items():
        username = people[prefix][1] or (prefix[len(title) :] if prefix.startswith(title) else prefix)
        _add(intake, people[prefix][0] or username, username, attempts)
    add_plain(intake, others)
    return intake


def _time(text: str) -> datetime | None:
    try:
        return datetime.strptime(text, "%Y-%m-%d-%H-%M-%S")
    except ValueError:
        return None


def _person(prefix: str, attempts: Mapping[datetime, _HandIn]) -> tuple[str, str]:
    """The name and username on a receipt's first line. Later lines hold the student's own words."""
    for attempt in attempts.values():
        match = re.match(r"\s*[^:\n]{1,20}: *(.{0,200}?) *\(([^()\n]+)\) *$", attempt.receipt, re.MULTILINE)
        if match and prefix.endswith(f"_{match[2]}"):
            return match[1], match[2]
    return "", ""


def _title(people: Mapping[str, tuple[str, str]]) -> str:
    """What comes before a username. Both may hold underscores, so it takes a receipt or a comparison to tell."""
    titles = [prefix.removesuffix(username) for prefix, (_, username) in people.items() if username]
    common = titles[0] if titles else os.path.commonprefix(list(people))  # noqa: RUF071
    return common[: common.rfind("_") + 1]


def _add(intake: Intake, name: str, username: str, attempts: Mapping[datetime, _HandIn]) -> None:
    time = max((time for time, attempt in attempts.items() if attempt.files), default=max(attempts))
    attempt = attempts[time]
    pairs = re.findall(r"^\tOriginal filename: (.+)\n\tFilename: (.+)$", attempt.receipt, re.MULTILINE)
    originals = {stored.strip(): original.strip() for original, stored in pairs}
    files = {
        file_name(originals.get(stored) or unquote(ending), node): node
        for stored, (ending, node) in attempt.files.items()
    }
    upload = Upload(
        label(name),
        [Student(name=label(name), keys={"username": label(username)})],
        files or {"": Barred("Only a comment or text was handed in, and no file. Look at it in Blackboard.")},
        submitted_at=time,
        suffix=f"-{username}",
    )
    if len(attempts) > 1:
        upload.notes.append(f"Of {len(attempts)} attempts, that of {time:%Y-%m-%d %H:%M:%S} was graded.")
    if time != max(attempts):
        intake.tell(upload.id, "The last attempt holds no file, so the latest one with files was graded.")
    intake.uploads.append(upload)
