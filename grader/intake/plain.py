"""Submissions that are known only by the name of their folder or file."""

from grader.intake.names import is_archive, is_source, label, stem
from grader.intake.tree import File, Folder, Node, fenced
from grader.intake.upload import Upload
from reports.document import Student


def is_submission(name: str, node: Node) -> bool:
    if name.startswith((".", "/")):
        return False
    return isinstance(node, Folder) or is_archive(name) or is_source(name) or _is_unnamed_zip(name, node)


def _is_unnamed_zip(name: str, node: Node) -> bool:
    return "." not in name and isinstance(node, File) and node.head(4) == b"PK\x03\x04"


def plain_upload(name: str, node: Node) -> Upload:
    person = label(name if isinstance(node, Folder) else stem(name))
    files = {"": fenced(node)} if isinstance(node, Folder) else {file_name(name, node): node}
    return Upload(person, [Student(name=person, keys={})], files)


def file_name(name: str, node: Node) -> str:
    """A name under which an uploaded file is safe to write, and is opened if it is an archive."""
    name = name.replace("\\", "/").rpartition("/")[2].replace("\0", "")
    name = name if name.strip(".") else "unnamed"
    return f"{name}.zip" if _is_unnamed_zip(name, node) else name
