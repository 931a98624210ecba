"""Gradescope's export: a folder for each submission, and `submission_metadata.yml` to say whose it is."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime, timezone
from typing import Any

import yaml

from hoarding.errors import InputError
from hoarding.grader.intake.limits import MB, Refused
from hoarding.grader.intake.names import label
from hoarding.grader.intake.plain import add_plain
from hoarding.grader.intake.tree import Barred, File, Folder, Node, fenced
from hoarding.grader.intake.upload import Intake, Upload
from hoarding.reports.document import Student

METADATA = "submission_metadata.yml"
MAX_METADATA_BYTES = 512 * MB
_MAX_DEPTH = 60
_MAX_KEPT = 500_000
_KEYS = {"email": "email", "sid": "sis_id"}
_TIME = re.compile(r"(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:\.\d+)? ?(?:Z|UTC|([-+]\d\d):?(\d\d))?")
_NEVER = datetime.min.replace(tzinfo=timezone.utc)

_Path = tuple[str, ...]
_Facts = dict[_Path, str]


def read_gradescope(children: Mapping[str, Node]) -> Intake | None:
    metadata = children.get(METADATA)
    if not isinstance(metadata, File):
        return None
    intake, others = Intake("gradescope"), {name: node for name, node in children.items() if name != METADATA}
    attempts = defaultdict(list)
    for key, facts in _submissions(metadata).items():
        upload = _upload(key, facts, others.pop(key, None))
        attempts[repr(sorted(map(repr, upload.students)))].append(upload)
    for uploads in attempts.values():
        *earlier, latest = sorted(uploads, key=lambda upload: upload.submitted_at or _NEVER)
        if earlier:
            latest.notes.append(f"Of {len(uploads)} attempts, the latest was graded.")
        intake.uploads.append(latest)
    add_plain(intake, others)
    return intake


def _upload(key: str, facts: _Facts, node: Node | None) -> Upload:
    people: dict[str, dict[str, str]] = defaultdict(dict)
    for path, value in facts.items():
        if path[0] == "submitters" and value not in ("", "~", "null"):
            people[path[1]][path[2]] = label(value)
    students = [
        Student(
            name=person.get("name") or person.get("email") or label(key),
            keys={ours: person[theirs] for theirs, ours in _KEYS.items() if theirs in person},
        )
        for person in people.values()
    ] or [Student(name=label(key), keys={})]
    if not isinstance(node, Folder):
        node = Barred("The export lists this submission, but holds no folder for it. Export it again.")
    return Upload(
        label(", ".join(student["name"] for student in students)),
        students,
        {"": fenced(node)},
        submitted_at=_time(facts.get(("created_at",), "")),
        suffix="-" + key.removeprefix("submission_"),
    )


def _time(text: str) -> datetime | None:
    match = _TIME.fullmatch(text.strip())
    try:
        return datetime.fromisoformat(f"{match[1]}T{match[2]}{match[3] or '+00'}:{match[4] or '00'}") if match else None
    except ValueError:
        return None


def _submissions(metadata: File) -> dict[str, _Facts]:
    found: dict[str, _Facts] = defaultdict(dict)
    try:
        for kept, (path, value) in enumerate(_scalars(_Stream(metadata))):
            if kept > _MAX_KEPT:
                raise Refused(f"It passes the limit of {_MAX_KEPT:,} values.")
            found[path[0]][path[1:]] = value
    except (yaml.YAMLError, Refused) as error:
        mark = getattr(error, "problem_mark", None)
        raise InputError(
            str(error) if isinstance(error, Refused) else "This is not valid YAML.",
            file=METADATA,
            line=mark.line + 1 if mark else None,
            remedy="Export the submissions from Gradescope again.",
        ) from None
    return found


class _Stream:
    def __init__(self, file: File) -> None:
        self._chunks = iter(file.chunks())
        self._count = file.size

    def read(self, size: int) -> bytes:
        if self._count > MAX_METADATA_BYTES:
            raise Refused(f"It passes the size limit of {MAX_METADATA_BYTES // MB} MB.")
        return next(self._chunks, b"")


def _scalars(stream: Any) -> Iterator[tuple[_Path, str]]:
    """Submitters and times, with their paths. It streams, as the file also holds every result of every attempt.

    An alias of a list or mapping is never expanded.
    """
    anchors: dict[str | None, str] = {}
    path: list[Any] = []  # a list's next index, a mapping's key, or None where a key comes next
    for event in yaml.parse(stream, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
        if isinstance(event, yaml.CollectionStartEvent):
            path.append(0 if isinstance(event, yaml.SequenceStartEvent) else None)
            if len(path) > _MAX_DEPTH:
                raise Refused(f"It passes the nesting limit of {_MAX_DEPTH} levels.")
            continue
        value = ""
        if isinstance(event, yaml.CollectionEndEvent):
            path.pop()
        elif isinstance(event, yaml.ScalarEvent):
            value = anchors[event.anchor] = event.value[:1000]
        elif isinstance(event, yaml.AliasEvent):
            value = anchors.get(event.anchor, "")
        if not path:
            continue
        if path[-1] is None:
            path[-1] = value.removeprefix(":")
            continue
        if value and ((len(path) == 2 and path[1] == "created_at") or (len(path) == 4 and path[1] == "submitters")):
            yield tuple(map(str, path)), value
        path[-1] = path[-1] + 1 if isinstance(path[-1], int) else None
