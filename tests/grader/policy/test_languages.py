from datetime import datetime

import pytest
from babel.dates import format_date, format_datetime, format_time
from babel.localedata import locale_identifiers

from hoarding.grader.policy.dates import parse_moment

pytestmark = pytest.mark.slow  # it takes seconds to load every language


@pytest.mark.parametrize(
    "text",
    [
        "niedziela, 7 lutego 2027, 21:15",
        "воскресенье, 7 февраля 2027, 21:15",
        "sunnuntai 7. helmikuuta 2027, klo 21.15",
        "dimanche 7 février 2027, 21 h 15",
        "Sonntag, 7. Februar 2027, 21:15 Uhr",
        "2027年 02月 7日(日曜日) 21:15",
        "2027年2月7日 星期日 下午9:15",
        "2027년 2월 7일 일요일 오후 9:15",
        "الأحد، ٧ فبراير ٢٠٢٧، ٩:١٥ م",
        "7 Şubat 2027, Pazar, 21:15",
    ],
)
def test_a_time_is_read_as_its_language_writes_it(text):
    assert parse_moment(text) == datetime(2027, 2, 7, 21, 15)


def test_no_language_is_misread_and_few_are_refused():
    languages = [name for name in sorted(locale_identifiers()) if "_" not in name and name != "root"]
    wrong, refused = [], set()
    for number, name in enumerate(languages):
        moment = datetime(2027, number % 12 + 1, number % 28 + 1, number % 24, 15)
        own = f"{format_date(moment, 'full', name)}, {format_time(moment, 'short', locale=name)}"
        for text in (own, format_datetime(moment, "EEEE, d MMMM y, HH:mm", locale=name)):
            try:
                wrong += [text] * (parse_moment(text) != moment)
            except ValueError:
                refused.add(name)
    assert wrong == []
    assert len(refused) < len(languages) / 30


def test_the_weekday_tells_two_languages_apart_and_nothing_is_guessed_without_it():
    assert parse_moment("środa, 3 listopad 2027, 10:00").month == 11
    assert parse_moment("nedjelja, 3. listopad 2027, 10:00").month == 10
    with pytest.raises(ValueError, match="another in another"):
        parse_moment("3 listopad 2027 10:00")


@pytest.mark.parametrize("weekday", ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"])
def test_a_mistyped_month_is_not_found_in_some_other_language(weekday):
    with pytest.raises(ValueError, match="not a date"):
        parse_moment(f"{weekday}, 6 Febuary 2027 10:00")
