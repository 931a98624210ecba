"""Nobody is charged for lateness on a time or a due date that was not read."""

import csv
import io
import json
from datetime import datetime

import pytest
from openpyxl import Workbook

from hoarding.errors import InputError

NOA, ELI = "Noa Lind_61_assignsubmission_file/a.cpp", "Eli Roth_62_assignsubmission_file/a.cpp"
ENGLISH = {
    "before": "Identifier,Full name,Email address,Status",
    "dates": "Allow submissions from,Due date,Cut-off date",
    "after": "Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade)",
    "participant": "Participant ",
    "day": "{} February 2027, 9:15 PM",
    "extension": "Submitted for grading - 3 days 2 hours late - Extension granted until: {}",
}
GERMAN = {
    "before": "ID,Vollständiger Name,E-Mail-Adresse,Status",
    "dates": "Abgabebeginn,Fälligkeitsdatum,Letzte Abgabemöglichkeit",
    "after": "Bewertung,Bestwertung,Änderbar,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung)",
    "participant": "Teilnehmer/in",
    "day": "{}. Februar 2027, 21:15",
    "extension": "Abgegeben -  - Verlängert bis: {}",
}
RUSSIAN = {
    "before": "Идентификатор,Полное имя,Почта,Статус",
    "dates": "Начало,Срок,Закрытие",
    "after": "Оценка,Максимум,Изменяема,Изменение (ответ),Изменение (оценка)",
    "participant": "Участник",
    "day": "{} февраля 2027, 21:15",
    "extension": "Ответы для оценки - Срок продлен до {}",
}
JAPANESE = {
    "before": "ID,フルネーム,メール,ステータス",
    "dates": "開始日時,終了日時,遮断日時",
    "after": "評点,最大評点,変更可,最終更新日時 (提出),最終更新日時 (評定)",
    "participant": "参加者",
    "day": "2027年 02月 {}日 21:15",
    "extension": "提出済み - {} まで延長",
}
languages = pytest.mark.parametrize(
    "words", [ENGLISH, GERMAN, *(pytest.param(each, marks=pytest.mark.slow) for each in (RUSSIAN, JAPANESE))]
)


def worksheet(words, *, status="ok", dates=None, at=7, eli_at=6):
    """A number is a day of February. Eli has no date of his own, and both were graded on the 20th."""

    def day(number):
        return words["day"].format(number) if isinstance(number, int) else number

    text = io.StringIO()
    text.write(",".join([words["before"], *[words["dates"]] * bool(dates), words["after"]]) + "\n")
    for number, name, state, own, time in (
        (61, "Noa Lind", status, dates, at),
        (62, "Eli Roth", "ok", dates and ("", "", ""), eli_at),
    ):
        cells = [f"{words['participant']}{number}", name, f"s2027{number}@example.edu", state, *map(day, own or ())]
        csv.writer(text).writerow([*cells, "", "50,00", "y", day(time), day(20)])
    return text.getvalue()


@languages
@pytest.mark.parametrize(
    ("dates", "score"),
    [(None, 35), (("", 8, ""), 50), ((1, 6, 12), 45), (("", "", 12), 35), ((9, "", ""), 35), (("", 2, ""), 35)],
)
def test_a_students_own_due_date_counts_and_the_other_dates_do_not(term, words, dates, score):
    graded = term(NOA, ELI, roster=worksheet(words, dates=dates))
    assert (graded.scores, graded.told) == ({"Noa Lind": score, "Eli Roth": 40}, "")


@languages
@pytest.mark.parametrize("dates", [None, ("", 5, "")])
def test_an_extension_in_the_status_counts(term, words, dates):
    status = words["extension"].format(words["day"].format(6))
    graded = term(NOA, ELI, roster=worksheet(words, status=status, dates=dates))
    assert (graded.scores, graded.told) == ({"Noa Lind": 45, "Eli Roth": 40}, "")


@languages
def test_a_translated_worksheet_names_those_who_are_missing(term, words):
    graded = term(NOA, roster=worksheet(words, eli_at="-"))
    assert ([absent.id for absent in graded.missing], graded.told) == (["Eli Roth"], "")


@pytest.mark.parametrize("words", [ENGLISH, GERMAN])
@pytest.mark.parametrize(
    ("cells", "what"),
    [
        ({"at": "31.02.2027 10:00"}, "time"),
        ({"at": "07.02.2570 10:00"}, "time"),
        ({"dates": ("", "31.02.2027 10:00", "")}, "due date"),
        ({"status": "ok - bis: 31.02.2027 10:00"}, "due date"),
    ],
)
def test_what_cannot_be_read_is_free_and_listed(term, words, cells, what):
    graded = term(NOA, ELI, roster=worksheet(words, **cells))
    assert graded.scores == {"Noa Lind": 50, "Eli Roth": 40}
    assert graded.told.startswith(f"Noa Lind: Nothing was taken off for lateness. roster.csv, line 2: The {what} can't")
    assert "\n" not in graded.told


def test_a_spoilt_maximum_or_a_row_of_totals_hides_no_due_date(term):
    sheet = worksheet(GERMAN, dates=("", 8, ""))
    for spoilt in (sheet.replace('"50,00"', "#REF!", 1), sheet + "Summe,,,,,,,0\n"):
        assert term(NOA, ELI, roster=spoilt).scores == {"Noa Lind": 50, "Eli Roth": 40}


def test_an_unreadable_due_date_is_no_matter_to_one_who_is_on_time(term):
    assert term(NOA, ELI, roster=worksheet(ENGLISH, at=3, dates=("", "31.02.2027 10:00", ""))).told == ""


def test_the_time_of_grading_is_never_taken_for_that_of_handing_in(term):
    sheet = worksheet(GERMAN, at="?", eli_at="?").replace("(Abgabe)", "")
    graded = term(NOA, ELI, roster=sheet)
    assert set(graded.scores.values()) == {50}
    assert "no time of their own" in graded.told
    with pytest.raises(InputError, match="Submitted at"):
        term(NOA, ELI, times=sheet)


@pytest.mark.parametrize(("time", "remedy"), [("2/6/2027 10:00", "date_order"), ("2027-02-06", "time of day")])
def test_an_unclear_time_in_any_table_is_free_and_listed(term, time, remedy):
    graded = term("ann.cpp", "bo.cpp", times=f"name,time\nann,{time}\nbo,2027-02-05 10:00")
    assert graded.scores == {"ann": 50, "bo": 45}
    assert "times.csv, line 2" in graded.told and remedy in graded.told


def test_a_roster_and_times_are_read_from_a_workbook(term):
    book, file = Workbook(), io.BytesIO()
    for row in (["Name", "ID", "Submitted at"], ["Noa Lind", 4812, datetime(2027, 2, 5)], ["Eli Roth", 4813]):
        book.active.append(row)
    book.save(file)
    graded = term("4812.cpp", roster=file.getvalue(), times=file.getvalue())
    assert (graded.scores, graded.members, graded.told) == ({"4812": 45}, {"4812": ["Noa Lind"]}, "")
    assert [absent.id for absent in graded.missing] == ["Eli Roth"]


LIND = "lindnoa_LATE_71_900_a.cpp"


def submission(user=71, file=900, **fields):
    times = {"submitted_at": "2027-02-06T10:00:00Z", "cached_due_date": "2027-02-04T22:59:59Z"}
    return {"id": 5, "assignment_id": 9, "user_id": user, "attachments": [{"id": file}], **times, **fields}


@pytest.mark.parametrize(
    ("fields", "score"),
    [
        ({}, 40),
        ({"user_id": "71", "attachments": None, "cached_due_date": None}, 40),
        ({"submitted_at": "2027-02-04T22:59:59Z"}, 50),
        ({"submitted_at": "2027-02-04T23:00:00Z"}, 45),
        ({"cached_due_date": "2027-02-05T22:59:59Z"}, 45),
        ({"late_policy_status": "late"}, 40),
        ({"late_policy_status": "none"}, 50),
        ({"late_policy_status": "extended"}, 50),
        ({"excused": True}, 50),
    ],
)
def test_canvas_gives_the_time_and_the_students_own_due_date(term, fields, score):
    absent = submission(72, submitted_at=None, attachments=[])
    graded = term(LIND, times=json.dumps([submission(**fields), absent]))
    assert graded.scores == {"lindnoa": score}
    assert "charged twice" in graded.told and "\n" not in graded.told


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("before", ["", "while(1);"])
def test_canvas_pages_may_be_put_one_after_another(term, before, encoding):
    pages = [[submission()], [submission(72, 901)], []]
    text = "\r\n".join(before + json.dumps(page, indent=1) for page in pages)
    graded = term(LIND, "rotheli_LATE_72_901_a.cpp", times=text.encode(encoding))
    assert graded.scores == {"lindnoa": 40, "rotheli": 40}
    assert graded.records["lindnoa"]["submitted_at"] == "2027-02-06T11:00:00+01:00"


@pytest.mark.parametrize("name", ["LATE_anon_aB3x9_900_a.cpp", "otters_LATE_72_900_a.cpp"])
def test_a_group_or_an_anonymous_upload_is_found_by_its_file(term, name):
    graded = term(name, times=json.dumps([submission(71), submission(72)]), roster="Name,Group\nNoa,Otters\nEli,Otters")
    assert list(graded.scores.values()) == [40]
    assert "matches no" not in graded.told


def test_the_time_of_another_attempt_is_not_charged(term):
    graded = term("lindnoa_71_900_a.cpp", times=json.dumps([submission(file=950)]))
    assert graded.scores == {"lindnoa": 50}
    assert "Save both from Canvas again" in graded.told


@pytest.mark.parametrize(("due", "is_told"), [("2027-02-04T22:59:00Z", False), ("2027-02-05T07:59:59Z", True)])
def test_a_deadline_that_is_not_the_classs_in_the_lms_is_pointed_out(term, due, is_told):
    times = json.dumps([submission(user, cached_due_date=due) for user in (71, 72, 73)])
    assert ("most students are due at 2027-02-05 08:59" in term(LIND, times=times).told) == is_told


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"errors": [{"message": "user authorization required"}]}', "not Canvas's list"),
        ('[{"id": 1, "name": "Noa"}]', "submitted_at"),
        ('[]\n[{"submitted_at":\nnul', "line 3: This is not JSON"),
        ("[" * 100_000, "not Canvas's list"),
        (json.dumps([submission(), submission(assignment_id=10)]), "several assignments"),
    ],
    ids=range(5),
)
def test_other_json_is_an_error_that_says_what_to_save(term, text, message):
    with pytest.raises(InputError, match=f"times.csv.*{message}.*/api/v1/"):
        term(LIND, times=text)


def test_a_late_student_whom_the_times_lack_is_told_from_having_no_times(term):
    graded = term("lindnoa_LATE_71_900_a.cpp", times="[]")
    assert graded.scores == {"lindnoa": 50}
    assert "times.csv has none for them" in graded.told
