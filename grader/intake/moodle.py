"""Moodle's bulk download: `<name>_<participant id>_assignsubmission_file`, as folders or as a prefix."""

import re
from collections import defaultdict
from collections.abc import Mapping

from hoarding.grader.intake.names import label
from hoarding.grader.intake.plain import add_plain, file_name
from hoarding.grader.intake.tree import Barred, Folder, Node, fenced
from hoarding.grader.intake.upload import Intake, Upload
from hoarding.reports.document import Student

_ENTRY = re.compile(r"([^/]*?)(?:_(\d*))?_assignsubmission_([a-z]+)(?:_(.*))?", re.DOTALL)


def read_moodle(children: Mapping[str, Node]) -> Intake | None:
    students: dict[tuple[str, str], dict[str, Node]] = defaultdict(dict)
    others = {}
    for name, node in children.items():
        match = _ENTRY.fullmatch(name[:1000])
        if not match:
            others[name] = node
            continue
        files = students[match[1], match[2] or ""]
        if match[3] == "file":
            files[file_name(match[4] or "", node) if match[4] or not isinstance(node, Folder) else ""] = fenced(node)
    if not students:
        return None
    intake = Intake("moodle", [_upload(name, number, files) for (name, number), files in students.items()])
    add_plain(intake, others)
    return intake


def _upload(name: str, number: str, files: dict[str, Node]) -> Upload:
    name = label(f"{name} {number}" if name == "Participant" else name or number)
    student = Student(name=name, keys={"moodle_id": number} if number else {})
    files = files or {"": Barred("Only online text was handed in, and no file. Look at it in Moodle.")}
    return Upload(name, [student], files, suffix=f"-{number}")
