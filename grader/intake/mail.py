"""Submissions by e-mail: an mbox file, or a folder of `.eml` files."""

import encodings
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timezone
from email import message_from_bytes, policy
from email.message import EmailMessage, Message
from email.utils import parseaddr, parsedate_to_datetime
from functools import partial
from pathlib import Path

from hoarding.grader.intake.limits import MB, Refused
from hoarding.grader.intake.mailtext import html_text, source_in
from hoarding.grader.intake.names import composed, is_archive, label
from hoarding.grader.intake.plain import file_name
from hoarding.grader.intake.roots import MAIN
from hoarding.grader.intake.spool import on_own_disk
from hoarding.grader.intake.tree import CHUNK, File, Folder, Node, file_of
from hoarding.grader.intake.upload import Intake, Upload
from hoarding.grader.sources import is_code, is_source
from hoarding.reports.document import Student
from hoarding.textfile import decode

MAX_MESSAGE_BYTES = 40 * MB
_NEVER = datetime.min.replace(tzinfo=timezone.utc)
_SEPARATOR = re.compile(rb"From \S* .*\d\d:\d\d|From \S* *\r?$")
# The mail parser's failures on damaged headers have no common type.
_DAMAGE = (ValueError, LookupError, AttributeError, TypeError, RecursionError, OverflowError)


@dataclass(frozen=True)
class _Letter:
    """What is remembered of a message. Its files are read again when they are unpacked."""

    place: str
    name: str
    address: str
    date: datetime | None
    file: File


class _Skipped(Exception):
    pass


def is_mailbox(name: str, node: Node) -> bool:
    return isinstance(node, File) and (
        name.lower().endswith((".eml", ".mbox")) or ("." not in name and node.head(5) == b"From ")
    )


def read_mail(children: Mapping[str, Node], subject: str | None, workdir: Path) -> Intake:
    intake, senders = Intake("mail"), defaultdict(list)
    for place, file in _messages(children, intake, workdir):
        try:
            letter = _letter(place, file, subject)
            senders[letter.address].append(letter)
        except (_Skipped, Refused) as reason:
            intake.tell(place, f"Skipped: {reason}")
        except _DAMAGE:
            intake.tell(place, "Skipped: the message is damaged, and can't be read.")
    for letters in senders.values():
        *earlier, latest = sorted(letters, key=lambda letter: _aware(letter.date))
        for letter in earlier:
            intake.tell(letter.place, f"Skipped: {letter.address} sent a later message, {latest.place}.")
        if latest.date is None:
            intake.tell(latest.place, f"The message from {latest.address} has no date, so lateness is unknown.")
        student = Student(name=label(latest.name or latest.address), keys={"email": label(latest.address)})
        files = {"": Folder(partial(_files_again, latest.file))}
        intake.uploads.append(Upload(label(latest.address), [student], files, submitted_at=latest.date))
    return intake


def _aware(date: datetime | None) -> datetime:
    return date.replace(tzinfo=date.tzinfo or timezone.utc) if date else _NEVER


def _messages(
    children: Mapping[str, Node], intake: Intake, workdir: Path, above: str = ""
) -> Iterator[tuple[str, File]]:
    for name, node in children.items():
        place = above + name
        if isinstance(node, Folder) and place.count("/") < 4:
            yield from _messages(node.children(), intake, workdir, f"{place}/")
        elif not isinstance(node, File) or not (is_mailbox(name, node) or node.head(5) == b"From "):
            intake.tell(place, "Skipped: this is not an e-mail message.")
        elif name.lower().endswith(".eml"):
            yield place, node
        else:
            for number, file in enumerate(_split_mbox(on_own_disk(node, workdir)), 1):
                yield f"{place}, message {number}", file


def _split_mbox(path: Path) -> Iterator[File]:
    """Not with `mailbox`, which opens the file for writing, and splits at any line of a body that starts with From."""
    starts, offset = [0], 0
    with open(path, "rb") as file:
        for line in iter(partial(file.readline, CHUNK), b""):
            if offset and _SEPARATOR.match(line[:300]):
                starts.append(offset)
            offset += len(line)
    for start, end in zip(starts, [*starts[1:], offset], strict=True):
        yield File(end - start, partial(_stretch, path, start, end))


def _stretch(path: Path, start: int, end: int) -> Iterator[bytes]:
    with open(path, "rb") as file:
        file.seek(start)
        yield re.sub(rb"(?m)^>(>*From )", rb"\1", file.read(end - start))


def _parse(file: File) -> EmailMessage:
    if file.size > MAX_MESSAGE_BYTES:
        raise _Skipped(f"the message passes the size limit of {MAX_MESSAGE_BYTES // MB} MB.")
    data = b"".join(file.chunks()).removeprefix(b"\xef\xbb\xbf").lstrip()
    return message_from_bytes(data if b"\n" in data else data.replace(b"\r", b"\n"), policy=policy.default)


def _letter(place: str, file: File, wanted: str | None) -> _Letter:
    message = _parse(file)
    name, address = parseaddr(_header(message, "From"))
    subject = _header(message, "Subject")
    about = f"{subject[:100]!r} from {address[:100]}"
    if "@" not in address:
        raise _Skipped(f"{subject[:100]!r} has no sender.")
    if wanted and not re.search(r"[\s_-]*".join(map(re.escape, wanted)) + r"(?!\d)", subject, re.IGNORECASE):
        raise _Skipped(f"{about} does not have {wanted} in its subject.")
    if message.get_content_type() == "multipart/report":
        raise _Skipped(f"{about} is a mail server's report.")
    if not _files(message):
        raise _Skipped(f"{about} has no source file or archive attached, and no program in its body.")
    return _Letter(place, name, address.lower(), _date(message), file)


def _header(message: EmailMessage, name: str) -> str:
    return composed(str(message.get(name, "")))


def _date(message: EmailMessage) -> datetime | None:
    """The sender's date; else the time at which the last server received it."""
    raw = list(message.raw_items())
    for wanted in ("date", "received"):
        text = next((str(value).rpartition(";")[2] for name, value in raw if name.lower() == wanted), "")
        try:
            date = parsedate_to_datetime(text.strip())
        except _DAMAGE:
            continue
        if 1970 <= date.year < 3000:
            return date.replace(tzinfo=timezone.utc) if "-0000" in text else date
    return None


def _files(message: EmailMessage) -> dict[str, Node]:
    """Its attachments, with the program in its body if none of them is one. Empty if there is no program at all."""
    files: dict[str, Node] = {}
    for part in message.walk():
        name, data = part.get_filename(), part.get_payload(decode=True)
        if isinstance(data, bytes) and (name or part.is_attachment()):
            name = file_name(composed(name or ""), file_of(data))
            if not is_code(name) and not is_archive(name) and b"\0" not in data and MAIN.search(data):
                name = _as_source(name, data)  # many mail systems let only .txt through
            files[name] = file_of(data)
    if any(is_source(name) or is_archive(name) for name in files):
        return files
    source = _body_source(message)
    return files | {_as_source("main", source.encode()): file_of(source.encode())} if source else {}


def _as_source(name: str, code: bytes) -> str:
    if "." in name and not name.lower().endswith(".txt"):
        return name
    name = re.sub(r"(?i)\.txt$", "", name)
    is_cpp = re.search(rb"#\s*include\s*<(\w+|iostream\.h)>|\bstd\b|\b(class|bool)\b|\b(int|char)\s*&", code)
    return name if is_source(name) else f"{name}.cpp" if is_cpp else f"{name}.c"


def _body_source(message: EmailMessage) -> str | None:
    for kind in ("plain", "html"):
        part = message.get_body((kind,))
        data = part.get_payload(decode=True) if part else None
        if part and isinstance(data, bytes) and (decoded := decode(data, _charset(part))):
            text = decoded.plain
            if str(part.get_param("format")).lower() == "flowed":
                text = _unflowed(text, str(part.get_param("delsp")).lower() == "yes")
            if source := source_in(html_text(text) if kind == "html" else text):
                return source
    return None


def _charset(part: Message) -> str | None:
    """Mail programs say us-ascii, or a name such as unknown-8bit, where they don't know."""
    name = part.get_content_charset("us-ascii")
    return name if name != "us-ascii" and encodings.search_function(name) else None


def _unflowed(text: str, drops_space: bool) -> str:
    """Joins the lines that the sender's mail program broke (RFC 3676)."""
    text = re.sub(r"(?m)^ ", "", text)
    return re.sub(r"(?<!\n--) \n", "" if drops_space else " ", text)


def _files_again(file: File) -> dict[str, Node]:
    return _files(_parse(file))


def default_subject(suite: str) -> str | None:
    """What the suite's handout tells students to put in the subject."""
    return "103P4" if suite == "landings" else None
