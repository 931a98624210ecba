"""Dates, time zones and lengths of time as people and platforms write them. A ValueError says what is wrong."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta, timezone, tzinfo
from fractions import Fraction
from zoneinfo import ZoneInfo, available_timezones

from hoarding.grader.policy.languages import Reading, readings, words

DAY_FIRST, MONTH_FIRST = "day-first", "month-first"

_OFFSETS = {
    "z": 0, "utc": 0, "gmt": 0, "cet": 1, "cest": 2, "eet": 2, "eest": 3, "jst": 9, "aest": 10, "aedt": 11, "aoe": -12,
    "est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8, "pdt": -7,
}  # fmt: skip
# A time of day, and what follows it. The zone there is ours to read, as dateutil knows none by its place.
_CLOCK = re.compile(
    r"(?<![\d:+])(\d\d?(?::\d\d(?::\d\d(?:[.,]\d+)?)?|(?= ?[ap]\.?m\b))(?: ?[ap]\.? ?m\b\.?)?)(.*)", re.IGNORECASE
)
# 21.15, 21 h 15 and 21時15分, after a year.
_OTHER_CLOCK = re.compile(
    r"(\d{4}(?:\D.*?)?[^\d./-]|\d{4}\D.*?\. )(\d\d?)(?:\.| ?[h時时点시] ?)(\d\d)(?:\.(\d\d)|[分분])?(?![\d.])"
)
_IN_FIGURES = re.compile(r"\d\d?[-/. ]+\d\d?[-/. ]+\d\d|\d{4}\D{1,3}\d\d?\D{1,3}\d|^\D*\d{8}\D*$")
_SPAN = re.compile(
    r"(\d{1,5}(?:\.\d{1,5})?) ?(w|weeks?|d|days?|h|hrs?|hours?|m|mins?|minutes?|s|secs?|seconds?)(?![a-z])"
)
_SECONDS = {"w": 604_800, "d": 86_400, "h": 3_600, "m": 60, "s": 1}
_EXAMPLE = "Write it like 2027-02-04 21:15."


def parse_zone(text: str) -> tzinfo:
    name = text.strip(" ()[]")
    if name.lower() in _OFFSETS:
        return timezone(timedelta(hours=_OFFSETS[name.lower()]))
    if offset := re.fullmatch(r"(?:utc|gmt)? ?([-+])([01]?\d)(?::?([0-5]\d))?", name.lower()):
        return timezone(int(f"{offset[1]}1") * timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0)))
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        for known in available_timezones():
            if known.lower() == name.lower().replace(" ", "_"):
                return ZoneInfo(known)
    raise ValueError(f"{name!r} is not a time zone. Write one like America/Los_Angeles, UTC or -08:00.")


def parse_span(text: str) -> timedelta:
    """`2 days`, `+36h`, `1 hour 30 minutes`."""
    text = " ".join(text.lower().split()).removeprefix("+")
    if text != "0" and (not _SPAN.search(text) or re.sub(r"and|[ ,]", "", _SPAN.sub("", text))):
        raise ValueError(f"{text!r} is not a length of time. Give the unit, as in 15 minutes or 2 days.")
    return timedelta(seconds=int(sum(Fraction(count) * _SECONDS[unit[0]] for count, unit in _SPAN.findall(text))))


def infer_order(texts: Iterable[str]) -> str | None:
    """Whether the day or the month comes first, if some of these dates can be read in only one way."""
    dates = filter(None, (re.match(r"(\d\d?)[-/. ]+(\d\d?)[-/. ]+(\d{4}|\d\d)(?!\d)", text) for text in texts))
    pairs = [(int(day[1]), int(day[2])) for day in dates]
    orders = {DAY_FIRST if first > 12 else MONTH_FIRST for first, second in pairs if max(first, second) > 12}
    return orders.pop() if len(orders) == 1 else None


def parse_moment(text: str, order: str | None = None, *, is_deadline: bool = False) -> datetime:
    """Naive unless it names a zone. A deadline without a time, or at 23:59, is the last second of its day."""
    text = plain_text(text)[:200]
    if re.fullmatch(r"[1-3]\d{9}", text):
        return datetime.fromtimestamp(int(text), timezone.utc)
    if re.fullmatch(r"[4-6]\d{4}[.,]\d+", text):  # a spreadsheet's own count of days
        return datetime(1899, 12, 30) + timedelta(seconds=round(float(text.replace(",", ".")) * 86_400))
    text = re.sub(r"^(\d{4}-\d\d-\d\d)-(\d\d)-(\d\d)-(\d\d)$", r"\1 \2:\3:\4", text)  # Blackboard's form
    day, clock, zone = _split(text)
    if not clock and not is_deadline:
        raise ValueError(f"{text!r} is not a date with a time of day. {_EXAMPLE}")
    moments = {
        _midnight(day, reading, order, text).replace(tzinfo=zone) + _time_of_day(clock, reading, is_deadline, text)
        for reading in readings(day)
    }
    if len(moments) > 1:
        raise ValueError(f"{text!r} means one time in one language, and another in another. {_EXAMPLE}")
    return moments.pop()


def plain_text(text: str) -> str:
    """With Western digits, a colon in the time of day, and no marks of direction."""
    text = unicodedata.normalize("NFKC", text).replace("−", "-").lstrip("'")
    chars = (str(unicodedata.decimal(char, char)) for char in text if unicodedata.category(char) != "Cf")
    text = " ".join("".join(chars).split())
    if re.search(r"\d:\d\d", text):
        return text
    return _OTHER_CLOCK.sub(lambda found: f"{found[1]}{':'.join(filter(None, found.groups()[1:]))}", text, count=1)


def _split(text: str) -> tuple[str, str, tzinfo | None]:
    """The date with any words of the time, the time of day if there is one, and the zone."""
    if not (found := _CLOCK.search(text)):
        return text, "", None
    before, rest = text[: found.start()], found[2].strip(" ,")
    if not re.search(r"\d{4}|\d[-/.]\d", before):
        if _names_zone(f"{before} {rest}"):
            raise ValueError(f"{text!r} has its time zone in an unusual place. {_EXAMPLE}")
        return f"{before} {rest}", found[1], None  # 11:59 PM on 4 February 2027
    if not rest or (not _names_zone(rest) and _ends_a_time(before, rest)):
        return f"{before} {rest}", found[1], None
    return before, found[1], parse_zone(rest)


def _ends_a_time(before: str, rest: str) -> bool:
    """Whether these are words such as `Uhr`, or PM in the date's language, and so no zone."""
    if re.search(r"\d|\b[A-Z]{3,5}\b", rest):
        return False
    return all(set(words(rest)).isdisjoint(reading.unknown) for reading in readings(f"{before} {rest}"))


def _time_of_day(clock: str, reading: Reading, is_deadline: bool, whole: str) -> timedelta:
    if re.match(r"24:00(:00|(?!:))", clock):
        return timedelta(days=1)
    time = _parse(re.sub(r"[ .](?!\d)", "", clock or "23:59"), whole, fuzzy=True)  # fuzzy passes the PM of 21:15 PM
    hour = time.hour
    if len(reading.hours) < 24 and hour <= 12 and "m" not in clock.lower():
        hours = reading.hours & {hour % 12, hour % 12 + 12}
        if len(hours) != 1:
            raise ValueError(f"The time of day in {whole!r} is not clear. {_EXAMPLE}")
        (hour,) = hours
    is_end_of_day = is_deadline and (hour, time.minute) == (23, 59) and clock.count(":") < 2
    return timedelta(hours=hour, minutes=time.minute, seconds=59 if is_end_of_day else time.second)


def _midnight(day: str, reading: Reading, order: str | None, whole: str) -> datetime:
    numbers = list(reading.numbers)
    month = [reading.month] if reading.month and len(numbers) == 2 else []
    is_whole = month or (len(numbers) in (1, 3) and _IN_FIGURES.search(day))
    # Nothing may be dropped in silence that could be a time or a zone.
    if not is_whole or _names_zone(day) or {"noon", "midnight"} & set(words(day)):
        raise ValueError(f"{whole!r} is not a date and time. {_EXAMPLE}")
    is_year_first = len(numbers[0]) > 2
    if not is_year_first and len(numbers[-1]) < 4:  # or dateutil would take the 32 of 32/01/27 for the year
        numbers[-1] = f"20{numbers[-1]}"
    plain = "/".join(month + numbers)
    if month or is_year_first:
        return _parse(plain, whole)
    days = {each: _parse(plain, whole, dayfirst=each == DAY_FIRST) for each in (DAY_FIRST, MONTH_FIRST)}
    if not order and days[DAY_FIRST] != days[MONTH_FIRST] and not re.search(r"\d\. ?\d", day):
        raise ValueError(
            f"In {whole!r} the day and the month can't be told apart. {_EXAMPLE} "
            f"Or put `date_order: {DAY_FIRST}` or `date_order: {MONTH_FIRST}` in the policy."
        )
    return days[order or DAY_FIRST]


def _parse(part: str, whole: str, *, dayfirst: bool = False, fuzzy: bool = False) -> datetime:
    from dateutil import parser

    with suppress(ValueError, OverflowError):
        moment = parser.parse(part, default=datetime(2000, 1, 1), dayfirst=dayfirst, fuzzy=fuzzy)
        if 1970 <= moment.year < 3000:
            return moment
    raise ValueError(f"There is no such date or time as {whole!r}. {_EXAMPLE}")


def _names_zone(text: str) -> bool:
    return any(word in _OFFSETS or re.search("[a-z]/[a-z]", word) for word in re.split("[ ,()]", text.lower()))
