"""Dates, time zones and lengths of time as people and platforms write them. A ValueError says what is wrong."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import datetime, timedelta, timezone, tzinfo
from fractions import Fraction
from zoneinfo import ZoneInfo, available_timezones

DAY_FIRST, MONTH_FIRST = "day-first", "month-first"

# English, German, French, Spanish, Italian, Portuguese and Dutch, without accents.
_MONTH_NAMES = (
    "january januar janvier enero gennaio janeiro januari",
    "february februar fevrier febrero febbraio fevereiro februari",
    "march marz mars marzo marco maart",
    "april avril abril aprile",
    "may mai mayo maggio maio mei",
    "june juni juin junio giugno junho",
    "july juli juillet julio luglio julho",
    "august aout agosto augustus",
    "september septembre septiembre settembre setembro sept",
    "october oktober octobre octubre ottobre outubro",
    "november novembre noviembre novembro",
    "december dezember decembre diciembre dicembre dezembro",
)
_MONTHS = {name: number for number, names in enumerate(_MONTH_NAMES, 1) for name in (names[:3], *names.split())}
_OFFSETS = {
    "z": 0, "utc": 0, "gmt": 0, "cet": 1, "cest": 2, "eet": 2, "eest": 3, "jst": 9, "aest": 10, "aedt": 11, "aoe": -12,
    "est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8, "pdt": -7,
}  # fmt: skip
_CLOCK = re.compile(
    r"(?<![\d:+])(?P<hour>\d{1,2})(?:(?::(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)?)|(?= ?[ap]\.?m\b))"
    r"(?: ?(?P<half>[ap])\.? ?m\b\.?)?(?P<rest>.*)",
    re.IGNORECASE,
)
_NUMERIC = re.compile(r"(?<!\d)(\d{1,2})[-/. ]+(\d{1,2})[-/. ]+(\d{4}|\d\d)(?!\d)")
_YEAR_FIRST = re.compile(r"(?<!\d)(\d{4})(?:\D{1,3}(\d{1,2})\D{1,3}(\d{1,2})|(\d\d)(\d\d))(?!\d)")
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
    dates = (_NUMERIC.match(text) for text in texts)
    orders = {_order_of(int(date[1]), int(date[2])) for date in dates if date} - {None}
    return orders.pop() if len(orders) == 1 else None


def _order_of(first: int, second: int) -> str | None:
    return DAY_FIRST if first > 12 else MONTH_FIRST if second > 12 else None


def parse_moment(text: str, order: str | None = None, *, is_deadline: bool = False) -> datetime:
    """Naive unless it names a zone. A deadline without a time, or at 23:59, is the last second of its day."""
    text = " ".join(unicodedata.normalize("NFKC", text).replace("−", "-").lstrip("'").split())[:200]
    if re.fullmatch(r"[1-3]\d{9}", text):
        return datetime.fromtimestamp(int(text), timezone.utc)
    if re.fullmatch(r"[4-6]\d{4}[.,]\d+", text):  # a spreadsheet's own count of days
        return datetime(1899, 12, 30) + timedelta(seconds=round(float(text.replace(",", ".")) * 86_400))
    clock = _CLOCK.search(text := re.sub(r"^(\d{4}-\d\d-\d\d)-(\d\d)-(\d\d)-(\d\d)$", r"\1 \2:\3:\4", text))
    date, zone = text, None
    if clock:
        date, rest = text[: clock.start()], clock["rest"].strip(" ,")
        if not re.search(r"\d{4}|\d[-/.]\d", date):  # 11:59 PM on 4 February 2027
            date, rest = f"{date} {rest}", ""
            if _names_zone(date):
                raise ValueError(f"{text!r} has its time zone in an unusual place. {_EXAMPLE}")
        zone = parse_zone(rest) if rest else None
    elif not is_deadline:
        raise ValueError(f"{text!r} is not a date with a time of day. {_EXAMPLE}")
    year, month, day = _date(date, order, text)
    try:
        return datetime(year, month, day, tzinfo=zone) + _time_of_day(clock, is_deadline)
    except ValueError:
        raise ValueError(f"There is no such date or time as {text!r}. {_EXAMPLE}") from None


def _time_of_day(clock: re.Match[str] | None, is_deadline: bool) -> timedelta:
    if clock is None:
        return timedelta(days=1, seconds=-1)
    hour, minute, second = (int(clock[part] or 0) for part in ("hour", "minute", "second"))
    if clock["half"] and hour <= 12:
        hour = hour % 12 + (12 if clock["half"].lower() == "p" else 0)
    if (hour, minute, second) > (24, 0, 0) or max(minute, second) > 59:
        raise ValueError
    if is_deadline and (hour, minute, clock["second"]) == (23, 59, None):
        second = 59
    return timedelta(hours=hour, minutes=minute, seconds=second)


def _date(date: str, order: str | None, whole: str) -> tuple[int, int, int]:
    words = re.findall("[a-z]+", unicodedata.normalize("NFKD", date.lower()).encode("ascii", "ignore").decode())
    months = [_MONTHS[word] for word in words if word in _MONTHS]
    numbers = re.findall(r"\d+", date)
    # Nothing may be dropped in silence that could be a time or a zone.
    has_more = len(numbers) > 3 or _names_zone(date) or "noon" in words or "midnight" in words
    if not has_more and months and len(numbers) == 2:
        day, year = numbers if len(numbers[0]) <= 2 else numbers[::-1]
        return _year(year), months[-1], int(day[:3])
    if not has_more and (match := _YEAR_FIRST.search(date)):
        return _year(match[1]), int(match[2] or match[4]), int(match[3] or match[5])
    if has_more or not (match := _NUMERIC.search(date)):
        raise ValueError(f"{whole!r} is not a date and time. {_EXAMPLE}")
    first, second = int(match[1]), int(match[2])
    order = _order_of(first, second) or order or (DAY_FIRST if "." in match[0] or first == second else None)
    if order is None:
        raise ValueError(
            f"In {whole!r} the day and the month can't be told apart. {_EXAMPLE} "
            f"Or put `date_order: {DAY_FIRST}` or `date_order: {MONTH_FIRST}` in the policy."
        )
    return (_year(match[3]), second, first) if order == DAY_FIRST else (_year(match[3]), first, second)


def _names_zone(text: str) -> bool:
    return any(word in _OFFSETS or re.search("[a-z]/[a-z]", word) for word in re.split("[ ,()]", text.lower()))


def _year(digits: str) -> int:
    """0, which no date has, for a year that can't be meant."""
    year = int(digits) + (2000 if len(digits) == 2 else 0)
    return year if 1970 <= year < 3000 else 0
