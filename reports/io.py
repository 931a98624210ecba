"""Writes files whole or not at all, the results among them, and names a student's file."""

import json
import os
import re
import sys
import unicodedata
import zipfile
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, BinaryIO, cast

from hoarding.reports.document import FORMAT, ScenarioResult, Submission

StrPath = str | os.PathLike[str]


_NAME_BYTES = 120
_RESERVED = re.compile(r"(index|con|prn|aux|nul|(com|lpt)[0-9¹²³])(\.|$)", re.IGNORECASE)


@contextmanager
def atomic_file(path: StrPath) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is whole and on the disk."""
    if os.path.exists(path) and not os.path.isfile(path):  # a pipe or /dev/stdout must not be replaced
        with open(path, "wb") as file:
            yield file
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f"{_draft_prefix(target)}{os.urandom(4).hex()}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with open(draft, "xb") as file:
            with suppress(OSError):
                os.chmod(draft, target.stat().st_mode & 0o777)
            yield file
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except BaseException as error:
        with suppress(OSError):
            draft.unlink()
        if isinstance(error, OSError) and error.filename in (None, str(draft)):
            error.filename = os.fspath(path)
        raise


def _draft_prefix(target: Path) -> str:
    return f".{target.name[:40]}.hoarding-draft-"


def remove_drafts(path: StrPath) -> None:
    """Removes what a killed writer of `path` left behind."""
    target = Path(os.path.realpath(path))
    with suppress(OSError):
        for sibling in target.parent.iterdir():
            if sibling.name.startswith(_draft_prefix(target)):
                sibling.unlink()


def write_atomic(path: StrPath, data: bytes | str) -> None:
    with atomic_file(path) as file:
        file.write(data.encode() if isinstance(data, str) else data)


def write_results(path: StrPath, header: Mapping[str, Any], submissions: Iterable[Submission]) -> None:
    """One submission a line, so that only one is in memory at a time. Any submissions in `header` are ignored."""
    fields = {"format": FORMAT} | {key: value for key, value in header.items() if key != "submissions"}
    remove_drafts(path)
    with atomic_file(path) as file:
        file.write(_json(fields)[:-1] + b', "submissions": [')
        for index, submission in enumerate(submissions):
            file.write((b",\n" if index else b"\n") + _json(submission))
        file.write(b"\n]}\n")


def _json(value: object) -> bytes:
    # A file name's stray byte is a lone surrogate, which comes out as JSON's own escape.
    return json.dumps(value, ensure_ascii=False, allow_nan=False).encode("utf-8", "backslashreplace")


def slim(submission: Submission) -> Submission:
    """What the class page, the spreadsheet and a gradebook need: no steps, examples or logs. Don't change it."""
    return {
        **submission,
        "build": {**submission["build"], "log": ""},
        "scenarios": [_slim_scenario(scenario) for scenario in submission["scenarios"]],
        "findings": [{**finding, "example": None} for finding in submission["findings"]],
        "patch": submission["patch"] and {**submission["patch"], "diff": ""},
        "extra": {},
    }


def _slim_scenario(scenario: ScenarioResult) -> ScenarioResult:
    kept = ("id", "topic", "title", "hidden", "status", "behind", "points", "max_points")
    fields = cast(dict[str, Any], scenario)
    return _shared_scenario(tuple((key, fields[key]) for key in kept), tuple(scenario["findings"]))


@lru_cache(maxsize=8192)
def _shared_scenario(fields: tuple[tuple[str, Any], ...], findings: tuple[str, ...]) -> ScenarioResult:
    """Most of a class has the same outcome in a scenario, and so shares one object."""
    return cast(ScenarioResult, dict(fields, findings=list(findings), note="", steps=[], stderr="", command=""))


def page_names(ids: Iterable[str]) -> dict[str, str]:
    """A file name ending in `.html` for each id, which is safe and unique on Linux, macOS and Windows alike."""
    stems = {id: _stem(id) for id in ids}
    used: set[str] = set()
    names = {}
    # An id that is a safe name already has first claim on it, and the order of the ids doesn't matter.
    for id in sorted(stems, key=lambda id: (stems[id] != id, id)):
        name, number = stems[id], 1
        while _folded(name) in used:
            number += 1
            name = f"{stems[id]}-{number}"
        used.add(_folded(name))
        names[id] = f"{name}.html"
    return {id: names[id] for id in stems}


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _stem(id: str) -> str:
    # Outside a UTF-8 locale, a file's name can't hold every letter.
    encoding = sys.getfilesystemencoding()
    composed = unicodedata.normalize("NFC", id).encode(encoding, "replace").decode(encoding)
    safe = "".join(c if c in "-." or unicodedata.category(c)[0] in "LMN" else "_" for c in composed)
    stem = re.sub("_+", "_", safe).encode()[:_NAME_BYTES].decode(errors="ignore").strip("._-") or "student"
    return f"_{stem}" if _RESERVED.match(stem) else stem


def write_zip(path: StrPath, files: Iterable[tuple[str, bytes]], *, scripts: Collection[str] = ()) -> None:
    """A zip whose bytes depend on its files alone. Those named in `scripts` are executable."""
    remove_drafts(path)
    with atomic_file(path) as file, zipfile.ZipFile(file, "w") as archive:
        for name, content in files:
            entry = zipfile.ZipInfo(name)  # dated 1980, not now
            entry.create_system, entry.external_attr = 3, (0o100755 if name in scripts else 0o100644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
