"""Submissions that are known only by the name of their folder or file."""

from collections.abc import Mapping

from hoarding.grader.intake.names import is_archive, label, stem
from hoarding.grader.intake.tree import Barred, File, Folder, Node, fenced
from hoarding.grader.intake.upload import Intake, Upload
from hoarding.grader.sources import is_source
from hoarding.reports.document import Student


def add_plain(intake: Intake, children: Mapping[str, Node]) -> None:
    """Also for what is left over in a platform's download, where a stray source file is nobody's submission."""
    is_leftover = intake.kind != "folder"
    for name, node in children.items():
        if is_submission(name, node) and not (is_leftover and isinstance(node, File) and is_source(name)):
            intake.uploads.append(plain_upload(name, node))
            if is_leftover:
                intake.tell(name, f"This is not named as {intake.kind.title()} names things. It was graded by itself.")
        elif isinstance(node, Barred):
            intake.tell(name.removeprefix("/"), f"This could not be placed. {node.reason}")
        else:
            intake.tell(name, "This file could not be placed with any student, and was not graded.")


def is_submission(name: str, node: Node) -> bool:
    if name.startswith((".", "/")):
        return False
    return isinstance(node, Folder) or is_archive(name) or is_source(name) or _is_unnamed_zip(name, node)


def _is_unnamed_zip(name: str, node: Node) -> bool:
    return "." not in name and isinstance(node, File) and node.head(4) == b"PK\x03\x04"


def plain_upload(name: str, node: Node) -> Upload:
    if isinstance(node, Barred):  # there is nothing else to grade, so the score stays blank
        node = Barred(node.reason)
    person = label(name if isinstance(node, Folder) else stem(name))
    files = {"": fenced(node)} if isinstance(node, Folder) else {file_name(name, node): node}
    ending = "" if isinstance(node, Folder) else name.removeprefix(stem(name))
    return Upload(person, [Student(name=person, keys={})], files, suffix=ending)


def file_name(name: str, node: Node) -> str:
    """A name under which an uploaded file is safe to write, and is opened if it is an archive."""
    name = name.replace("\\", "/").rpartition("/")[2].replace("\0", "")
    name = name if name.strip(".") else "unnamed"
    return f"{name}.zip" if _is_unnamed_zip(name, node) else name
