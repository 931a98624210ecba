import csv
import zipfile

import pytest
from openpyxl import Workbook

from hoarding.errors import InputError
from hoarding.grader.hand_marks.sheets import read_marks
from hoarding.reports.loading import load_results

HEADER = "Student,Item,Points,Out of,Comment,Score,Waive\n"


@pytest.fixture
def marked(grade, course, results, tmp_path):
    """Grades ann (100), bob (25), cyd (0) and dee (missing) with these rows."""

    def run(rows, policy="", *flags, status=0):
        (tmp_path / "marks.csv").write_text(HEADER + rows)
        (tmp_path / "roster.csv").write_text("Name,Section\nann,A\nbob,A\ncyd,B\ndee,B\n")
        (tmp_path / "policy.yaml").write_text(f"marks: marks.csv\nroster: roster.csv\n{policy}")
        result = grade(course, "--policy", tmp_path / "policy.yaml", *flags, status=status)
        if status:
            return result.output
        for record in (record for record in results()["submissions"] if record["score"] is not None):
            lost = sum(deduction["points"] for deduction in record["deductions"])
            assert lost == pytest.approx(record["max_score"] - record["score"])
        return results()

    return run


def notices(document):
    return [f"{notice['subject']}: {notice['text']}" for notice in document["notices"]]


def test_rows_add_up_and_a_part_adds_to_everyones_maximum(marked):
    document = marked("ann,Style,8,10,Tidy\nann,style,-0.5,,Long lines\nbob,Style,90%\nbob,,+2\nbob,,-10%\nzed,,1\n")
    assert document["scores"] == {"ann": 107.5, "bob": 25, "cyd": 0, "dee": None}
    assert {record["max_score"] for record in document["submissions"]} == {110}
    assert document["by_id"]["ann"]["deductions"][0]["reason"] == "Style: 7.5 of 10. Tidy; Long lines"
    assert [text.partition(",")[0] for text in notices(document)] == [
        "zed: The mark in marks.csv",
        "cyd: Style is not marked yet",
    ]


def test_a_new_part_in_a_regrade_of_one_is_said_to_leave_the_others_behind(marked):
    marked("")
    assert "come from another policy" in notices(marked("ann,Style,8,10\n", "", "--student", "ann"))[-1]


def test_a_regrade_gives_a_parts_mark_as_the_reason(marked):
    def reasons(rows):
        return {change["id"]: change["reasons"] for change in marked(rows)["changes"]}

    marked("")
    assert reasons("ann,Style,8,10,Tidy\n") == {"ann": ["the points possible went from 100 to 110", "Style: 8 of 10"]}
    assert reasons("ann,Style,9.5,10\nbob,Style,1\n") == {
        "ann": ["Style: 9.5 of 10 (was 8 of 10)"],
        "bob": ["Style: 1 of 10 (was not marked yet)"],
    }


def test_a_part_whose_out_of_was_forgotten_is_queued(marked):
    [notice] = notices(marked("ann,Style,8.0E+00\nbob,Style,8\nann,,1\n"))
    assert notice.startswith("ann: The score is over the maximum, and Style has no Out of")


def test_a_comment_alone_reaches_its_student_as_text(marked, out):
    assert marked("bob,,,,See <me> & Ann\n")["scores"]["bob"] == 25
    with zipfile.ZipFile(out / "handback.zip") as handback:
        assert [b"See &lt;me&gt;" in handback.read(f"{id}.html") for id in ("ann", "bob")] == [False, True]


def test_a_waiver_is_for_one_student(marked, project, course):
    project(course / "ann", "wrong")
    id = marked("")["by_id"]["bob"]["findings"][0]["id"]
    document = marked(f"bob,,,,,,{id} typo\ncyd,,,,,,build/failed\n")
    assert document["scores"] == {"ann": 25, "bob": 100, "cyd": 0, "dee": None}
    assert document["by_id"]["bob"]["deductions"][-1]["reason"].startswith("Waived for you: The rent")
    assert ["'typo'" in text for text in notices(document)] == [True, False]
    assert "no scenario could be checked" in notices(document)[1]


def test_a_missing_or_refused_upload_can_be_scored(marked, course, out, tmp_path):
    (course / "eve.zip").write_bytes(b"PK\x03\x04 cut short")
    (tmp_path / "book.csv").write_text("Student,ID,Section,Game (5)\nPoints Possible,,,100\ndee,4,B,\neve,5,B,\n")
    document = marked("dee,,,,Shown in lab,40\neve,,30\n", "", "--gradebook", tmp_path / "book.csv")
    assert (document["scores"]["dee"], document["scores"]["eve"]) == (40, 30)
    assert "dee,4,B,40.00\neve,5,B,30.00" in (out / "canvas.csv").read_text()
    assert any(text.startswith("eve") and "move them under Score" in text for text in notices(document))
    page = (out / "students/dee.html").read_text()
    assert "Shown in lab" in page
    assert "Did not build" not in page
    assert load_results(out / "results.json")["submissions"][3]["score"] == 40
    assert marked("", "", "--student", "ann")["by_id"]["dee"]["status"] == "missing"


def test_a_part_or_a_penalty_gives_nobody_a_zero_by_accident(marked):
    document = marked("dee,Style,0,10\ndee,,-5\n")
    assert document["scores"]["dee"] is None
    assert any(text.startswith("dee: There is no score to add") for text in notices(document))


def test_a_score_that_a_later_upload_beats_is_kept_and_queued(marked, project, course):
    project(course / "dee")
    document = marked("dee,,,,,40%\n")
    assert document["scores"]["dee"] == 40
    assert "the program earns 100" in notices(document)[0]


def test_lateness_is_charged_on_the_parts_and_not_on_a_bonus(marked, tmp_path):
    (tmp_path / "times.csv").write_text("Student,Submitted at\nann,2027-02-05 09:00\n")
    policy = "times: times.csv\ndeadline: 2027-02-04\ntimezone: UTC\nlate_per_day: 50% of score\n"
    assert marked("ann,Style,10,20\nann,,4\n", policy)["scores"]["ann"] == 59


def test_marks_that_may_be_counted_twice_are_queued(marked, tmp_path):
    (tmp_path / "teams.csv").write_text("Name,Group\nann,Otters\ndee,Otters\nbob,\ncyd,\n")
    document = marked("ann,,2\ndee,,2\nbob,Style,8,10\nbob,Style,8\n", "", "--roster", tmp_path / "teams.csv")
    assert any(text.startswith("ann") and "for one team" in text for text in notices(document))
    assert any("add up to 16 of 10" in text for text in notices(document))


def test_the_blank_sheet_filled_in_a_spreadsheet_adds_to_another(marked, grade, course, results, out, tmp_path):
    (course / "cyd").rename(course / "=cyd")
    marked("ann,,1\n")
    rows = list(csv.reader((out / "blank-marks.csv").read_text().splitlines()))
    assert [row[:3] for row in rows[1:3]] == [["'=cyd", "cyd", "B"], ["ann", "ann", "A"]]
    rows[1][4], rows[2][4] = 3, -2.5
    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.save(tmp_path / "second.xlsx")
    (tmp_path / "policy.yaml").write_text("marks: [marks.csv, second.xlsx]\n")
    grade(course, "--policy", tmp_path / "policy.yaml")
    assert results()["scores"] == {"=cyd": 3, "ann": 98.5, "bob": 25}
    for sheets, problem in (("out/blank-marks.csv", "Copy it"), ("[marks.csv, ./marks.csv]", "named twice")):
        (tmp_path / "policy.yaml").write_text(f"marks: {sheets}\n")
        assert problem in grade(course, "--policy", tmp_path / "policy.yaml", status=2).output


@pytest.mark.parametrize(
    ("rows", "problem"),
    [("ann,,,,,4\nANN,,,,,5\n", "line 3: ANN has a Score in"), ("ann,Style,-2,10\n", "line 2: The marks of ann")],
)
def test_marks_that_make_no_sense_together_stop_the_run(marked, rows, problem, out):
    assert problem in marked(rows, status=2)
    assert not out.exists()


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (HEADER + "ann,,8/10\n", "line 2: '8/10' can't stand under Points"),
        (HEADER + "ann,,1e9\n", "can't stand under Points"),
        (HEADER + "ann,Style,1,0\n", "can't stand under Out of"),
        (HEADER + "ann,,,,,-1\n", "can't stand under Score"),
        (HEADER + ",,2\n", "line 2: This row names no student"),
        (HEADER + "ann,Style,1,10\nbob,style,1,5\n", "line 3: .* out of 5 here, and of 10 in marks.csv, line 2"),
        (HEADER + "ann,Style,,10,,8\n", "Put a part's mark under Points"),
        (HEADER + f"ann,,1,,{'x' * 5001}\n", "over the limit"),
        ("Student,Points,Comment\nann,2,5,Good\n", "line 2: .*no heading"),
        ("Student,Points,Out off\nann,2,5\n", "'Out off' would be ignored"),
        ("Student,Points,Points\nann,2,5\n", "Two columns"),
        ("Student,Style,Comment\nann,2,Good\n", "No column is headed Points"),
        ("ann,2,Good\n", "No column names the student"),
        ("", "No column names the student"),
    ],
)
def test_a_bad_sheet_is_an_error(text, problem, tmp_path):
    (tmp_path / "marks.csv").write_text(text)
    with pytest.raises(InputError, match=problem):
        read_marks([tmp_path / "marks.csv"])


def test_a_sheet_as_a_german_spreadsheet_saves_it_is_one_part(tmp_path):
    text = "Week 4;;;\r\n\r\nstudent;POINTS;Out Of;TA\r\nZoë;7,5;10;Al\r\nbob;−1 pt;;Al\r\ncyd;;;Al\r\n"
    (tmp_path / "style.csv").write_text(text, encoding="utf-16")
    sheets = read_marks([tmp_path / "style.csv"])
    assert sheets.parts == {"Style": 10}
    assert [(mark.who, mark.item, mark.points.number) for mark in sheets.marks] == [
        ("Zoë", "Style", 7.5),
        ("bob", "Style", -1),
    ]


def test_a_row_of_sums_makes_no_part(tmp_path):
    (tmp_path / "marks.csv").write_text(f"{HEADER}ann,Style,8,10\nbob,Style,7,10\nTotal,,15,20\n")
    sheets = read_marks([tmp_path / "marks.csv"])
    assert (sheets.parts, [mark.who for mark in sheets.marks]) == ({"Style": 10}, ["ann", "bob"])


def test_an_out_of_without_its_item_makes_no_second_part(tmp_path):
    (tmp_path / "marks.csv").write_text(f"{HEADER}ann,Style,8,10\nbob,,7,10\n")
    with pytest.raises(InputError, match="line 3: This row has an Out of and no Item"):
        read_marks([tmp_path / "marks.csv"])
