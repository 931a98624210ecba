"""Canvas's bulk download: `<name>_[LATE_]<user id>_<attachment id>_<file name>`."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from hoarding.grader.intake.names import is_archive, is_makefile, label, quoted, stem
from hoarding.grader.intake.plain import add_plain, file_name, is_submission
from hoarding.grader.intake.roots import head
from hoarding.grader.intake.tree import Barred, File, Folder, Node, fenced
from hoarding.grader.intake.upload import Intake, Upload
from hoarding.grader.sources import is_build_input, is_code
from hoarding.reports.document import Student

_TAIL = r"_(?:(?P<attachment>[1-9]\d*)_(?P<file>.+)|(?:text|link)\.html)"
_NAMED = re.compile(r"(?P<name>.*?)_(?P<late>(?:LATE|late)_)?(?P<user>[1-9]\d*)" + _TAIL, re.DOTALL)
# An anonymous id has five characters today. One of another length must not be a user's id, or the late flag.
_ANONYMOUS_ID = r"(?:[A-Za-z0-9]{5}|(?!\d+_|LATE_|late_)[A-Za-z0-9]+)"
_ANONYMOUS = re.compile(rf"(?P<late>LATE_)?(?P<name>anon_{_ANONYMOUS_ID})(?P<user>){_TAIL}", re.DOTALL)
_SUFFIXED = re.compile(
    r"(.+?)-(?:[1-9]\d?|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})((?:\.tar)?\.[A-Za-z+][\w+]*)?", re.DOTALL
)


@dataclass(frozen=True)
class _Attachment:
    """`file` is empty for a text or link that was typed in."""

    name: str
    user: str
    late: bool
    attachment: int
    file: str
    node: Node


def read_canvas(children: Mapping[str, Node]) -> Intake | None:
    parsed = {name: entry for name, node in children.items() if (entry := _parse(name, node))}
    others = {name: node for name, node in children.items() if name not in parsed}
    entries = _numbered_groups(list(parsed.values()))
    if not _is_canvas(entries, sum(is_submission(name, node) for name, node in others.items())):
        return None
    students = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: entry.attachment):
        students[entry.user or entry.name].append(entry)
    intake = Intake("canvas", [_upload(own) for own in students.values()])
    for upload in intake.uploads:
        if not upload.feedback_name:
            intake.tell(upload.id, "Canvas takes a page back only for a file. Send theirs from handback.zip by hand.")
    add_plain(intake, others)
    return intake


def _parse(name: str, node: Node) -> _Attachment | None:
    match = _ANONYMOUS.fullmatch(name[:500]) or _NAMED.fullmatch(name[:500])
    if not match or name.startswith("/"):
        return None
    return _Attachment(
        match["name"], match["user"], bool(match["late"]), int(match["attachment"] or 0), match["file"] or "", node
    )


def _is_canvas(entries: list[_Attachment], others: int) -> bool:
    """`alice_2026_12_25.zip` looks the same, but Canvas gives each user id to one name."""
    people = {(entry.name, entry.user or entry.name) for entry in entries}
    is_dated = all(re.fullmatch(r"20\d\d", entry.user) and 1 <= entry.attachment <= 12 for entry in entries)
    return len(entries) >= others and not is_dated and len({user for _, user in people}) * 2 > len(people)


def _numbered_groups(entries: list[_Attachment]) -> list[_Attachment]:
    """`team_7_4812_990031_a.cpp` is of group `team_7` and user 4812, not of user 7."""

    def shifted(entry: _Attachment) -> _Attachment | None:
        rest = re.fullmatch(r"([1-9]\d{3,})_(.+)", entry.file, re.DOTALL)
        if not rest or entry.late or not 0 < len(entry.user) <= 2 or int(rest[1]) <= entry.attachment:
            return None
        return replace(
            entry, name=f"{entry.name}_{entry.user}", user=str(entry.attachment), attachment=int(rest[1]), file=rest[2]
        )

    plain = {(entry.name, entry.user) for entry in entries if not shifted(entry)}
    return [entry if (entry.name, entry.user) in plain else shifted(entry) or entry for entry in entries]


def _upload(entries: list[_Attachment]) -> Upload:
    """The entries come oldest first."""
    last = entries[-1]
    name = label(last.name or last.user)
    student = Student(name=name, keys={"canvas_id": last.user} if last.user else {})
    upload = Upload(name, [student], late_flag=any(entry.late for entry in entries), suffix=f"-{last.user}")
    newest: dict[str, _Attachment] = {}
    for entry in filter(lambda entry: entry.file, entries):
        key = (
            _earlier_names(entry.file)[-1] if isinstance(entry.node, Folder) and is_archive(entry.file) else entry.file
        )
        if replaced := newest.pop(key, None):
            upload.notes.append(f"{quoted(replaced.file)} was uploaded again, and the later copy was graded.")
        newest[key] = entry
    files = {_safe_name(entry): fenced(entry.node) for entry in newest.values()}
    upload.files = files or {"": Barred("Only a text or a link was handed in, and no file. Look at it in Canvas.")}
    upload.restore = _Restorer(list(files))
    archives = [name for name, node in files.items() if is_archive(name) and isinstance(node, File)]
    latest = {_earlier_names(name)[-1]: name for name in archives}
    upload.earlier = [name for name in reversed(archives) if name not in latest.values()]
    upload.feedback_name, upload.attachment = _feedback_name(last), last.attachment or None
    return upload


def _feedback_name(entry: _Attachment) -> str:
    """Canvas takes the first two numbers between underscores for the ids, so the name must not hold one."""
    if not entry.attachment:
        return ""
    if not entry.user:
        return f"{entry.name}_{entry.attachment}_feedback.html"
    name = re.sub(r"[\W_]", "", entry.name)[:50]
    name = f"student{name}" if name in ("", "anon") or name.isdigit() else name
    return f"{name}_{entry.user}_{entry.attachment}_feedback.html"


def _safe_name(entry: _Attachment) -> str:
    """An archive that was unpacked by hand is a folder."""
    return file_name(stem(entry.file) if isinstance(entry.node, Folder) else entry.file, entry.node)


def _earlier_names(name: str) -> list[str]:
    """The name, and what is left as each suffix comes off: `Board-1-1.h`, `Board-1.h`, `Board.h`."""
    names = [name]
    while match := _SUFFIXED.fullmatch(names[-1]):
        names.append(match[1] + (match[2] or ""))
    return names


@dataclass(frozen=True)
class _Restorer:
    """Takes off each `-1` that Canvas puts on a name that the student has uploaded before. `names` are oldest first."""

    names: list[str]

    def __call__(self, folder: Path) -> list[str]:
        names = [name for name in self.names if (folder / name).is_file() and not is_archive(name)]
        texts = {name: head(folder / name).lower() for name in names if is_build_input(_earlier_names(name)[-1])}
        wanted = {name: _original(name, texts) for name in names}
        claims = Counter(wanted.values())
        notes = []
        for name in reversed(names):
            original = wanted[name]
            if original == name:
                continue
            is_needed = is_makefile(original) or _mentioned(original, texts, name)
            if (folder / original).exists() or (claims[original] > 1 and not is_needed):
                notes.append(f"{quoted(name)} kept its name, as another file could be {quoted(original)} too.")
            else:
                (folder / name).rename(folder / original)
                notes.append(f"Canvas had renamed {quoted(original)} to {quoted(name)}; the name was restored.")
        return sorted(notes)


def _mentioned(word: str, texts: Mapping[str, bytes], own: str) -> bool:
    """The texts are in lower case. The plain search comes first, as it is far quicker than the pattern."""
    needle = word.encode(errors="replace").lower()
    pattern = rb"(?<![\w-])" + re.escape(needle) + rb"(?![\w-])"
    return any(needle in text and re.search(pattern, text) for name, text in texts.items() if name != own)


def _original(name: str, texts: Mapping[str, bytes]) -> str:
    """Suffixes come off until the student's own files use the name, as in `level-1.txt` or `part-1.o`."""
    *suffixed, plain = _earlier_names(name)
    for each in [] if is_makefile(plain) else suffixed:
        if _mentioned(each, texts, name) or (is_code(each) and _mentioned(f"{stem(each)}.o", texts, name)):
            return each
    return plain
