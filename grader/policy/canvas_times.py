"""Reads the times from Canvas's list of an assignment's submissions, as its API gives it and a browser saves it."""

import json
import re
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

import msgspec

from hoarding.errors import InputError
from hoarding.grader.policy.lateness import TimeRow
from hoarding.reports.document import Student
from hoarding.reports.lms.table import MAX_BYTES
from hoarding.reports.text import visible
from hoarding.textfile import decode_input, read_bytes, without_fence

_REMEDY = "Save /api/v1/courses/COURSE/assignments/ASSIGNMENT/submissions?per_page=100 from your Canvas."
# Canvas may put `while(1);` before what it sends to a browser.
_BEFORE_PAGE = re.compile(r"\s*(?:while ?\(1\);)?\s*")
_NOT_LATE = ("none", "extended")


class _User(msgspec.Struct):
    name: str | None = None
    login_id: str | None = None
    sis_user_id: str | None = None


class _ListedFile(msgspec.Struct):
    id: int


class _ListedAttempt(msgspec.Struct):
    """`user_id` is absent under anonymous grading, and `user` unless it was asked for."""

    submitted_at: datetime | None
    user_id: int | None = None
    assignment_id: int | None = None
    cached_due_date: datetime | None = None
    excused: bool | None = None
    late_policy_status: str | None = None
    attachments: list[_ListedFile] | None = None
    user: _User | None = None


def read_canvas_times(path: Path) -> list[TimeRow] | None:
    """None if the file is not JSON. It may hold several of the API's pages, one after another."""
    data = read_bytes(path, MAX_BYTES)
    text = "" if data.startswith(b"PK") else without_fence(decode_input(data, path).plain)
    if path.suffix.lower() != ".json" and not re.match(_BEFORE_PAGE.pattern + r'(?:\[\s*[][{]|\{\s*")', text[:1000]):
        return None
    try:
        pages = [msgspec.convert(page, list[_ListedAttempt], strict=False) for page in _pages(text)]
    except json.JSONDecodeError as error:
        raise InputError(f"This is not JSON: {error.msg}.", file=path, line=error.lineno, remedy=_REMEDY) from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"This is not Canvas's list of submissions: {error}.", file=path, remedy=_REMEDY) from None
    submissions = [each for page in pages for each in page]
    if not pages:
        raise InputError("The file is empty.", file=path, remedy=_REMEDY)
    if len({each.assignment_id for each in submissions}) > 1:
        raise InputError("These submissions are of several assignments.", file=path, remedy=_REMEDY)
    return [_row(each, f"{path.name}, entry {number}") for number, each in enumerate(submissions, 1)]


def _pages(text: str) -> Iterator[object]:
    end = 0
    while (gap := _BEFORE_PAGE.match(text, end)) and gap.end() < len(text):
        page, end = json.JSONDecoder().raw_decode(text, gap.end())
        yield page


def _row(submission: _ListedAttempt, place: str) -> TimeRow:
    user = submission.user or _User()
    keys = {"canvas_id": submission.user_id, "username": user.login_id, "sis_id": user.sis_user_id}
    return TimeRow(
        Student(name=visible(user.name or ""), keys={kind: visible(str(key)) for kind, key in keys.items() if key}),
        place,
        submitted_at=submission.submitted_at,
        due=[submission.cached_due_date] if submission.cached_due_date else [],
        is_excused=bool(submission.excused) or submission.late_policy_status in _NOT_LATE,
        attachments=[attachment.id for attachment in submission.attachments or ()],
    )
