"""How late a submission is, and what that costs."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone, tzinfo
from fractions import Fraction

from hoarding.grader.policy.model import Extension, Penalty
from hoarding.reports.document import Student

_DAY = timedelta(days=1)


@dataclass
class TimeRow:
    """What a table of times says of one student. `place` is its file and line.

    `due` are the deadlines that the LMS gave them, and `attachments` Canvas's ids of the files that were timed.
    `problem` says why the row can't be trusted.
    """

    student: Student
    place: str
    submitted_at: datetime | None = None
    due: list[datetime] = field(default_factory=list)
    is_excused: bool = False
    attachments: list[int] = field(default_factory=list)
    problem: str = ""


def instant(moment: datetime, zone: tzinfo | None) -> datetime:
    """In UTC, where times compare as they should also on the night that the clocks change."""
    return (moment if moment.tzinfo else moment.replace(tzinfo=zone or timezone.utc)).astimezone(timezone.utc)


def own_deadline(deadline: datetime, extensions: Sequence[Extension]) -> datetime | None:
    """The latest of those that apply. None if lateness is excused."""
    latest = deadline
    for extension in extensions:
        if extension.until is None:
            return None
        until = extension.until if isinstance(extension.until, datetime) else deadline + extension.until
        latest = max(latest, until)
    return latest


def days_late(submitted_at: datetime, deadline: datetime, grace: timedelta, zone: tzinfo | None) -> int:
    """Days begun since the grace ran out. Each ends at the deadline's time on the course's own clock."""
    local = deadline.astimezone(zone) if zone else deadline
    arrival = instant(submitted_at.replace(microsecond=0), local.tzinfo) - grace
    days = max(0, (arrival - instant(local, None)) // _DAY - 1)
    while arrival > instant(local + days * _DAY, None):
        days += 1
    return days


def in_points(penalty: Penalty, score: Fraction, out_of: Fraction) -> Fraction:
    if penalty.unit == "points":
        return penalty.amount
    return penalty.amount / 100 * (out_of if penalty.unit == "percent" else score)
