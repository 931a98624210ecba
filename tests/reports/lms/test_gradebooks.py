import csv
import io

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from hoarding.errors import InputError
from hoarding.reports import lms
from hoarding.reports.lms.table import read_table

CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (12),Hoarding (55),Current Score\r\n"
    ",,,,,Manual Posting,,\r\n"
    "    Points Possible,,,,,10.00,100.00,(read only)\r\n"
    '"Okoro, Mina",4812,004512,mokoro,Lab 2,9.00,{},90.00\r\n'
    '"Díaz, Leo",4907,004513,ldiaz,Lab 2,EX,{},\r\n'
)
MOODLE = (
    '\ufeffIdentifier,"Full name",Group,Grade,"Maximum Grade","Grade can be changed","Last modified (grade)",'
    '"Feedback comments"\n'
    '"Participant 17","Mina Okoro",Red,,50.00,Yes,-,\n'
    '"Participant 18","Leo Díaz",Blue,,50.00,No,-,"See me,\nplease"\n'
    '"Participant 19","Li Wu",Blue,,50.00,Yes,-,\n'
)
BLACKBOARD = (
    '"Last Name","First Name","Username","Total [Total Pts: up to 50 Score] |1","Game [Total Pts: 50 Score] |574001"\n'
    '"Okoro","Mina","mokoro","","{}"\n'
)


def graded(name, score=91.5, findings=(), status="graded", **keys):
    students = [{"name": name, "keys": keys}]
    findings = [{"title": title, "cost": cost} for title, cost in findings]
    return {"id": name, "students": students, "score": score, "max_score": 100, "status": status, "findings": findings}


@pytest.fixture
def fill(tmp_path):
    def run(content, *submissions, column=None):
        path = tmp_path / "book.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        lms.check_gradebook(path, column=column, title="Hoarding update")
        return lms.fill(path, {"submissions": submissions}, column=column, title="Hoarding update")

    return run


def rows(filled):
    return list(csv.reader(io.StringIO(filled.data.decode("utf-8-sig"))))


def told(filled):
    return " ".join(notice["text"] for notice in filled.notices)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_canvas_changes_in_the_scores_alone(fill, encoding):
    filled = fill(CANVAS.format("", "").encode(encoding), graded("x", canvas_id="4812"), graded("diazleo", 0))
    assert (filled.platform, filled.filename, filled.notices) == ("canvas", "canvas.csv", [])
    assert filled.data == CANVAS.format("91.50", "0.00").encode(encoding)


def test_a_file_from_excel_comes_back_as_utf8(fill):
    assert fill(CANVAS.format("", "").encode("cp1252")).data == CANVAS.format("", "").encode("utf-8-sig")


def test_the_files_decimal_mark_is_used(fill):
    book = "Student;ID;Section;Game (5)\n    Points Possible;;;50,00\nOkoro, Mina;4812;A;"
    filled = fill(book, graded("Mina Okoro", 91.45))
    assert filled.data.decode() == book + "45,73"
    assert "scaled to the 50,00 points" in told(filled)


@pytest.mark.parametrize("points", ["50", "5.00E+01", "５０"])
def test_the_columns_points_are_read_as_a_spreadsheet_saved_them(fill, points):
    assert rows(fill(f"Student,ID,Section,G (5)\nPoints Possible,,,{points}\nAnn,1,A,", graded("ann")))[2][3] == "45.75"


def test_another_updates_column_is_not_guessed(tmp_path):
    (tmp_path / "book.csv").write_text("Student,ID,Section,Project 3 (4),Hoarding update 2 (5)\n")
    with pytest.raises(InputError, match="--column"):
        lms.check_gradebook(tmp_path / "book.csv", title="Hoarding, Update 1")


def test_no_score_is_a_blank_and_excused_stays_excused(fill):
    filled = fill(CANVAS.format("7", "EX"), graded("mokoro", None, status="grader_fault"), graded("ldiaz"), column="55")
    assert filled.data.decode() == CANVAS.format("", "EX")
    assert all(text in told(filled) for text in ("is blank", "EX, which was kept", "were replaced: 1"))


def test_the_cell_of_someone_who_handed_in_nothing_is_left_alone(fill):
    book = CANVAS.format("7", "")
    assert fill(book, graded("mokoro", None, status="missing"), column="hoarding").data.decode() == book


def test_nobody_gets_a_namesakes_score(fill):
    book = "Student,ID,Section,Game (5)\nJo Smith,1,A,\nJo Smith,2,A,\nAnn,3,A,\nBo,4,A,\n"
    filled = fill(book, graded("smithjo"), graded("ann", canvas_id="9"), graded("bo"), graded("Bo"))
    assert filled.data.decode() == book
    assert all(text in told(filled) for text in ("Several rows", "No row", "bo and Bo are all"))


def test_addresses_and_logins_find_each_other(fill):
    assert rows(fill(CANVAS.format("", ""), graded("M", email="mokoro@example.edu")))[3][6] == "91.50"
    assert rows(fill("Identifier,Email address,Grade\nParticipant 1,mo@example.edu,", graded("mo")))[1][2] == "91.50"


@pytest.mark.parametrize(
    ("book", "column", "message"),
    [
        (CANVAS.format("7", ""), None, r"line 1: It is not clear .* Quiz \(12\); Hoarding \(55\)"),
        (CANVAS, "Game", "No column is called 'Game'"),
        ("Student,ID,Section,G (5)\nPoints Possible,,,#REF!", None, "not a number of points"),
        ("name,score\nann,3", None, "not a Canvas gradebook"),
        ("", None, "not a Canvas gradebook"),
        (b"PK\x03\x04", None, "Save it as CSV"),
        ('Student,ID,Section\n"Okoro,1,A\n', None, "line 2: A quotation mark"),
        ("Identifier,Grade,Scale\nParticipant 1,,Pass", None, "grade in points"),
    ],
)
def test_a_gradebook_that_cannot_be_filled_says_why(fill, book, column, message):
    with pytest.raises(InputError, match=f"book.csv.*{message}"):
        fill(book, column=column)


def test_a_gradebook_that_is_not_there_is_an_error(tmp_path):
    with pytest.raises(InputError, match="Check the path"):
        lms.check_gradebook(tmp_path / "gone.csv", title="")


def test_a_gradebook_without_assignments_gets_a_column(fill):
    assert rows(fill("Student,ID,Section\nAnn,1,A\nBo,2,A\n", graded("ann"))) == [
        ["Student", "ID", "Section", "Hoarding update"],
        ["Ann", "1", "A", "91.50"],
        ["Bo", "2", "A", ""],
    ]


def test_moodle_gets_grades_and_comments_but_keeps_the_instructors_own(fill):
    mina = graded("Mina Okoro", findings=[("<b>Rent</b>", 8.5), ("Waived", 0)], moodle_id="17")
    filled = fill(MOODLE, mina, graded("Leo Díaz", 104, moodle_id="18"))
    assert [(row[3], row[7]) for row in rows(filled)[1:]] == [
        ("45.75", "Autograded: 91.5 of 100. &lt;b&gt;Rent&lt;/b&gt; (-8.5)."),
        ("50.00", "See me,\nplease"),
        ("", ""),
    ]
    assert all(text in told(filled) for text in ("locked", "above the maximum"))
    assert rows(fill(filled.data, graded("Mina Okoro", 100)))[1][7] == "Autograded: 100 of 100."


def test_a_moodle_maximum_that_the_first_row_lacks_still_scales(fill):
    filled = fill(MOODLE.replace("Red,,50.00", "Red,,"), graded("Li Wu", 80, moodle_id="19"))
    assert rows(filled)[3][3] == "40.00"


def test_a_moodle_teams_number_is_not_taken_for_a_participants(fill):
    assert [row[3] for row in rows(fill(MOODLE, graded("Blue", 80, moodle_id="17")))[1:]] == ["", "40.00", "40.00"]


def test_a_moodle_worksheet_in_another_language_is_filled(fill):
    book = 'ID,Vollständiger Name,Status,Bewertung,Bestwertung,Änderbar,Geändert\nTeilnehmer/in17,M,x,{},"100,00",Ja,-'
    assert fill(book.format(""), graded("M", moodle_id="17")).data.decode() == book.format('"91,50"')


def test_blackboard_keeps_its_header_quotes_and_tabs(fill):
    mina = graded("x", username="MOkoro")
    assert fill(BLACKBOARD.format("Needs Grading"), mina).data.decode() == BLACKBOARD.format("45.75")
    filled = fill(BLACKBOARD.format("").replace(",", "\t").encode("utf-16"), mina)
    assert (filled.filename, filled.data.decode("utf-16")) == (
        "blackboard.xls",
        BLACKBOARD.format("45.75").replace(",", "\t"),
    )


def test_a_fresh_file_needs_only_the_downloads_ids():
    everyone = [graded("=1+1", canvas_id="1"), graded("bo", None, canvas_id="2"), graded("cy", username="cy9")]
    results = {"submissions": everyone}
    canvas = lms.fresh("canvas", results, "Game")
    assert rows(canvas) == [
        ["Student", "ID", "Section", "Game"],
        ["    Points Possible", "", "", "100.00"],
        ["'=1+1", "1", "", "91.50"],
        ["bo", "2", "", ""],
    ]
    assert [notice["subject"] for notice in canvas.notices] == ["cy"]
    assert rows(lms.fresh("blackboard", results, "Game")) == [["Username", "Game"], ["cy9", "91.50"]]
    assert lms.fresh("moodle", results, "Game") is lms.fresh("folder", results, "Game") is None
    moodle = lms.fresh("moodle", {"submissions": [graded("Ann Bo", moodle_id="7")]}, "Game")
    assert rows(moodle)[1] == ["Participant 7", "Ann Bo", "91.50", "-"]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.lists(st.text('a,;" \r\n\té', max_size=5), min_size=2, max_size=4), max_size=4))
def test_any_table_is_read_as_csv_reads_it_and_written_back_unchanged(tmp_path, cells):
    text = io.StringIO()
    csv.writer(text).writerows([["h", "k"], *cells])
    (tmp_path / "t.csv").write_bytes(text.getvalue().encode())
    table = read_table(tmp_path / "t.csv", lambda row: row == ["h", "k"])
    tidy = [[" ".join(cell.split()) for cell in row] for row in cells]
    assert [row.cells() for row in table.rows] == [row for row in tidy if any(row)]
    assert table.encode() == text.getvalue().encode()


@pytest.mark.parametrize("possible", ["", "Points Possible,,,\n", "Points Possible,,,0.00\n"])
def test_a_column_without_points_possible_is_filled_with_a_notice(fill, possible):
    filled = fill(f"Student,ID,Section,G (5)\n{possible}Ann,1,A,", graded("ann"))
    assert rows(filled)[-1][3] == "91.50"
    assert "'G (5)' has no points possible, so its scores are out of 100" in told(filled)


def test_a_worksheet_with_no_heading_that_we_know_is_filled(fill):
    book = "Тип,Имя,Статус,Оценка,Максимум,Изменяема,Ответ,Оценено\nУчастник17,Ли Ву,x,{},50.00,Да,-,-"
    assert fill(book.format(""), graded("Ли Ву", moodle_id="17")).data.decode() == book.format("45.75")


def fresh_moodle(*names):
    everyone = [graded(name, moodle_id=str(number)) for number, name in enumerate(names, 12)]
    return lms.fresh("moodle", {"submissions": everyone}, "Game")


@pytest.mark.parametrize("name", ["Otters", "Team Red", "Pair 7", "Noa & Eli"])
def test_without_the_worksheet_no_team_gets_a_participants_row(name):
    filled = fresh_moodle(name, "Sea Lions")
    assert rows(filled)[1:] == []
    assert f"{name} may be a team" in told(filled) and "--gradebook" in told(filled)


def test_one_odd_name_in_a_class_costs_only_its_own_row():
    people = ["Participant 12", "李明", "Noa Lind", "Eli Roth", "Kim Abel"]
    filled = fresh_moodle(*people, "Sukarno")
    assert [row[1] for row in rows(filled)[1:]] == people
    assert [notice["subject"] for notice in filled.notices] == ["Sukarno"]
