"""Recognises what kind of download a class came in."""

from collections import Counter, deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, starmap
from pathlib import Path

from hoarding.errors import InputError
from hoarding.grader.intake.blackboard import read_blackboard
from hoarding.grader.intake.canvas import read_canvas
from hoarding.grader.intake.gradescope import read_gradescope
from hoarding.grader.intake.limits import MAX_BYTES, MB, Refused
from hoarding.grader.intake.mail import is_mailbox, read_mail
from hoarding.grader.intake.moodle import read_moodle
from hoarding.grader.intake.names import id_key, is_archive, is_makefile, label
from hoarding.grader.intake.plain import add_plain, is_submission, plain_upload
from hoarding.grader.intake.roots import MAIN
from hoarding.grader.intake.spool import open_download
from hoarding.grader.intake.tree import Barred, File, Folder, Node, class_folder, on_disk
from hoarding.grader.intake.upload import Intake, Upload
from hoarding.grader.sources import CMAKE_LIST, is_code, is_source

_MAX_WRAPPERS = 4
_GLANCE = 300  # files looked at to tell whether a folder holds a program
_REMEDY = "Give a folder of submissions, an LMS's bulk download, an mbox file or a folder of .eml files."


def collect(source: Path, workdir: Path, *, subject: str | None = None, exclude: Sequence[Path] = ()) -> Intake:
    """A class's uploads, sorted by id. `workdir` must outlive them; `subject` is what an e-mail's subject must hold."""
    excluded = frozenset(path.resolve() for path in exclude)
    name, node = source.resolve().name, on_disk(source, excluded)
    if isinstance(node, Barred):
        raise InputError(node.reason, file=source, remedy=_REMEDY)
    try:
        if isinstance(node, Folder):
            children = class_folder(source, excluded).children()
        elif is_mailbox(name, node) or node.head(5) == b"From " or is_source(name):
            children = {name: node}
        else:
            children = open_download(name, node, workdir).children()
        intake = _Reader(workdir, subject).recognise(children, 0) or _plain(name, node, children)
    except Refused as refusal:
        raise InputError(refusal.reason, file=source, remedy=_REMEDY) from None
    _settle_ids(intake)
    return intake


class _Reader:
    def __init__(self, workdir: Path, subject: str | None) -> None:
        self._workdir = workdir
        self._subject = subject

    def recognise(self, children: Mapping[str, Node], depth: int) -> Intake | None:
        """A platform's download, or a class that is wrapped in a folder or an archive."""
        for read in (read_gradescope, read_moodle, read_blackboard, read_canvas):
            if intake := read(children):
                return intake
        candidates = [name for name, node in children.items() if is_submission(name, node)]
        mailboxes = sum(is_mailbox(name, node) or _is_bare_mbox(name, node) for name, node in children.items())
        if mailboxes and mailboxes >= len(candidates):
            return read_mail(children, self._subject, self._workdir)
        if len(candidates) != 1 or depth == _MAX_WRAPPERS or any(map(is_makefile, children)):
            return None
        inner = self._inside(candidates[0], children[candidates[0]])
        intake = self.recognise(inner, depth + 1)
        if intake is None and _is_class(inner):
            intake = Intake("folder")
            add_plain(intake, inner)
        if intake:
            add_plain(intake, {name: node for name, node in children.items() if name != candidates[0]})
        return intake

    def _inside(self, name: str, node: Node) -> Mapping[str, Node]:
        """It may be one student's, so only what is cheap to open is opened, and a failure is left for later."""
        if isinstance(node, Folder):
            return node.children()
        if not isinstance(node, File) or not is_archive(name) or node.head(2) != b"PK":
            return {}
        try:
            return open_download(name, node, self._workdir).children() if node.path or node.size < MAX_BYTES else {}
        except Refused:
            return {}


def _is_bare_mbox(name: str, node: Node) -> bool:
    return isinstance(node, File) and not is_submission(name, node) and node.head(5) == b"From "


def _walk(name: str, node: Node) -> Iterator[tuple[str, Node]]:
    queue = deque([(name, node)])
    while queue:
        name, node = queue.popleft()
        yield name, node
        if isinstance(node, Folder):
            queue.extend(node.children().items())


def _is_program(name: str, node: Node) -> bool:
    return is_archive(name) or (is_source(name) and isinstance(node, File) and bool(MAIN.search(node.head(MB))))


def _holds_programs(children: Mapping[str, Node]) -> bool:
    """Whether at least two of them are or hold a program."""
    found = (name for name, node in children.items() if any(starmap(_is_program, islice(_walk(name, node), _GLANCE))))
    return len(list(islice(found, 2))) == 2


def _has_frame(children: Mapping[str, Node]) -> bool:
    """Whether these look like the parts of one project: code, with a makefile, a CMakeLists.txt or headers."""
    has_code = "src" in children or any(map(is_code, children))
    has_headers = "include" in children or any(is_code(name) and not is_source(name) for name in children)
    return has_code and (has_headers or any(is_makefile(name) or name.lower() == CMAKE_LIST for name in children))


def _is_class(children: Mapping[str, Node]) -> bool:
    sources = {name: node for name, node in children.items() if is_source(name)}
    rest = {name: node for name, node in children.items() if name not in sources}
    return "src" not in children and not _has_frame(children) and (_holds_programs(rest) or _holds_programs(sources))


def _is_project(children: Mapping[str, Node]) -> bool:
    """A class's folder with a stray makefile or header in it is not one."""
    if not _has_frame(children):
        return False
    others = {name: node for name, node in children.items() if name not in ("test", "tests")}
    return not _holds_programs(others)


def _plain(name: str, node: Node, children: Mapping[str, Node]) -> Intake:
    intake = Intake("folder")
    if _is_project(children):
        intake.uploads.append(plain_upload(name, node))
        intake.tell(name, "This is one project and not a folder of them, so it was graded as a class of one.")
    else:
        add_plain(intake, children)
    return intake


def _settle_ids(intake: Intake) -> None:
    """All who share an id get their suffix, so that no id depends on the order of the download."""
    uses = Counter(id_key(upload.id) for upload in intake.uploads)
    clashing = [upload for upload in intake.uploads if uses[id_key(upload.id)] > 1]
    taken = {key for key, count in uses.items() if count == 1}
    for upload in sorted(clashing, key=lambda upload: (upload.id, upload.suffix)):
        shared = upload.id
        upload.id = _free_id(upload, taken)
        taken.add(id_key(upload.id))
        intake.tell(upload.id, f"Several submissions go by the name {shared}. Each was graded by itself.")
    intake.uploads.sort(key=lambda upload: upload.id)


def _free_id(upload: Upload, taken: set[str]) -> str:
    base = chosen = upload.id + (label(upload.suffix) if upload.suffix else "")
    number = 1
    while id_key(chosen) in taken:
        number += 1
        chosen = f"{base}-{number}"
    return chosen
