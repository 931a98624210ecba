"""Reads the words of a date, in any language that Babel knows."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, time
from functools import cache, lru_cache
from itertools import chain, groupby

# These are quick to load, and win where the words of several languages fit equally well.
_FIRST = ("en", "de", "fr", "es", "it", "pt", "nl")
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_ALWAYS = {"t", "st", "nd", "rd", "th"}  # of 2027-02-04T21:15 and 4th
_FILLERS = {"at", "on", "of", "the", "um", "as", "om"}  # people write these, though CLDR's patterns may not

_Words = tuple[str, ...]


@dataclass(frozen=True)
class _Language:
    """`periods` gives the hours that a word such as PM stands for. `fillers` are such as `de` and `Uhr`."""

    months: dict[_Words, int]
    weekdays: set[_Words]
    periods: dict[_Words, set[int]]
    fillers: set[str]


@dataclass(frozen=True)
class Reading:
    """What a date's words say. `numbers` are those outside the month's name. `unknown` words were not read.

    `hours` are those of the day that a word such as PM allows; all of them where there is none.
    """

    month: str | None
    numbers: tuple[str, ...]
    hours: frozenset[int]
    unknown: tuple[str, ...]


@lru_cache(maxsize=1 << 15)
def words(text: str) -> _Words:
    """Words and numbers, in lower case and without accents."""
    plain = (char for char in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(char))
    runs = groupby(plain, lambda char: "9" if char.isdecimal() else unicodedata.category(char)[0] in "LM")
    return tuple("".join(run) for kind, run in runs if kind)


def readings(text: str) -> list[Reading]:
    """Those of the languages that explain the most of it. `listopad` has two: it is Polish, and Croatian."""
    found = words(text)
    if all(word.isdecimal() or word in _ALWAYS for word in found):
        return [Reading(None, tuple(filter(str.isdecimal, found)), frozenset(range(24)), ())]
    first = []
    for name in _FIRST:
        first.append(_read(found, _language(name)))
        if _doubt(first[-1]) == (False, 0):
            return first[-1:]
    others: list[Reading] = []
    for is_regional in (False, True):
        index = _languages_by_word(is_regional)
        names = sorted({name for word in found for name in index.get(word, ())})
        others += [_read(found, _language(name)) for name in names]
        if any(_doubt(each) == (False, 0) for each in others):
            break
    # One word is a month in some language or other, so another language must explain more than these do.
    others = [each for each in others if _doubt(each)[1] < min(_doubt(known)[1] for known in first)]
    least = min(map(_doubt, first + others))
    best = [each for each in first if _doubt(each) == least][:1] or [each for each in others if _doubt(each) == least]
    return list(dict.fromkeys(best))


def _doubt(reading: Reading) -> tuple[bool, int]:
    return not reading.month and len(reading.numbers) == 2, sum(map(len, reading.unknown))


def _read(found: _Words, language: _Language) -> Reading:
    months: list[tuple[bool, int, _Words]] = []
    numbers, unknown, hours, place = [], [], set(range(24)), 0
    while place < len(found):
        runs = (found[place : place + length] for length in range(8, 0, -1))
        known = (language.months, language.weekdays, language.periods)
        run = next((run for run in runs if any(run in names for names in known)), found[place : place + 1])
        if run in language.months:
            months.append((run not in language.weekdays, place, run))  # Tuesday can look like March: mar. 2 févr.
        elif run in language.periods and run not in language.weekdays:
            hours &= language.periods[run]
        elif run[0].isdecimal():
            numbers.append(run[0])
        elif run not in language.weekdays and run[0] not in language.fillers:
            unknown.append(run[0])
        place += len(run)
    month = _MONTHS[language.months[max(months)[2]] - 1] if months else None
    return Reading(month, tuple(numbers), frozenset(hours), tuple(unknown))


@cache
def _languages_by_word(is_regional: bool) -> dict[str, set[str]]:
    """Regional forms, such as de_AT, are most of the locales, and are seldom needed."""
    from babel.localedata import locale_identifiers

    index: dict[str, set[str]] = {}
    for name in sorted(locale_identifiers()):
        if name != "root" and is_regional == bool(re.search(r"_([A-Z]{2}|\d{3})(_|$)", name)):
            language = _language(name)
            for word in chain(*language.months, *language.weekdays, *language.periods, language.fillers):
                if not word.isdecimal() and word not in {"am", "pm", *_ALWAYS, *_FILLERS}:
                    index.setdefault(word, set()).add(name)
    return index


@cache
def _language(name: str) -> _Language:
    from babel import Locale

    locale = Locale.parse(name)
    forms = [(context, width) for context in ("format", "stand-alone") for width in ("abbreviated", "wide")]
    months = {words(text): number for context, width in forms for number, text in locale.months[context][width].items()}
    weekdays = {words(text) for context, width in forms for text in locale.days[context][width].values()}
    patterns = [*locale.date_formats.values(), *locale.time_formats.values(), *locale.datetime_formats.values()]
    patterns += [locale.datetime_skeletons["H"]]
    literals = (re.sub("'([^']*)'|[A-Za-z]", r" \1 ", str(pattern)) for pattern in patterns)
    fillers = {word for text in literals for word in words(text)} | _ALWAYS | _FILLERS
    fillers.update(word for text in locale.eras["abbreviated"].values() for word in words(text))
    months = {name: number for name, number in [*_inflected(name), *months.items()] if not "".join(name).isdecimal()}
    return _Language(months, weekdays, _periods(name), fillers)


def _inflected(name: str) -> Iterator[tuple[_Words, int]]:
    """Each month as a whole date has it, where a prefix or an ending is joined to it."""
    from babel import Locale
    from babel.dates import format_date

    locale = Locale.parse(name)
    for pattern in locale.date_formats.values():
        if joined := re.search(r"(?:'[^' ]+'|[^\W\dA-Za-z])*M{3,4}(?:'[^' ]+'|[^\W\dA-Za-z])*", str(pattern)):
            yield from ((words(format_date(date(2027, n, 1), joined[0], locale)), n) for n in range(1, 13))


def _periods(name: str) -> dict[_Words, set[int]]:
    from babel import Locale
    from babel.dates import get_period_id

    locale = Locale.parse(name)
    halves = [set(range(12)), set(range(12, 24))]
    periods: dict[_Words, set[int]] = {("am",): set(halves[0]), ("pm",): set(halves[1])}
    for hour in range(24):
        for period in ("am" if hour < 12 else "pm", get_period_id(time(hour, 30), locale=locale)):
            for width in ("abbreviated", "wide"):
                if text := locale.day_periods["format"][width].get(period):
                    periods.setdefault(words(text), set()).add(hour)
    # A word for the afternoon may serve as PM. One for the night lies in both halves, and keeps its own hours.
    return {word: next((half for half in halves if hours <= half), hours) for word, hours in periods.items()}
