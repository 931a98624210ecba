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
    others, feedback_names = {}, {}
    for name, node in children.items():
        match = _ENTRY.fullmatch(name[:1000])
        if not match:
            others[name] = node
            continue
        files = students[match[1], match[2] or ""]
        if match[3] == "file" or not files:
            feedback_names[match[1], match[2] or ""] = _feedback_name(match, node)
        if match[3] == "file":
            files[file_name(match[4] or "", node) if match[4] or not isinstance(node, Folder) else ""] = fenced(node)
    if not students:
        return None
    intake = Intake("moodle", [_upload(*key, files, feedback_names[key]) for key, files in students.items()])
    is_blind = len(students) > 2 and len({name for name, _ in students}) == 1  # `Participant`, in another language
    for upload in intake.uploads:
        if is_blind and not upload.id.startswith("Participant "):
            upload.students[0]["name"] += upload.suffix.replace("-", " ")
        if not upload.feedback_name:
            intake.tell(upload.id, "Moodle takes a page back only by a number. Send theirs from handback.zip by hand.")
    add_plain(intake, others)
    return intake


def _feedback_name(entry: re.Match[str], node: Node) -> str:
    """In the download's own layout, which is one that this Moodle reads. It splits the name at underscores."""
    if not entry[2]:
        return ""
    name = re.sub(r"[_\\:]", " ", label(entry[1])).lstrip(".~")
    ending = "_" if entry[4] or not isinstance(node, Folder) else "/" if entry[4] is None else "_/"
    return f"{name}_{entry[2]}_assignsubmission_{entry[3]}{ending}feedback.html"


def _upload(name: str, number: str, files: dict[str, Node], feedback_name: str) -> Upload:
    name = label(f"{name} {number}" if name == "Participant" else name or number)
    student = Student(name=name, keys={"moodle_id": number} if number else {})
    files = files or {"": Barred("Only online text was handed in, and no file. Look at it in Moodle.")}
    return Upload(name, [student], files, suffix=f"-{number}", feedback_name=feedback_name)
