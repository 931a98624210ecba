import zipfile
from datetime import date, datetime, time

import pytest
from openpyxl import Workbook

from hoarding.errors import InputError
from hoarding.reports import lms
from hoarding.reports.lms import workbook
from hoarding.reports.lms.table import read_table


@pytest.fixture
def saved(tmp_path):
    def save(change=lambda book: None, **tabs):
        book = Workbook()
        for name, rows in tabs.items():
            tab = book.create_sheet(name)
            for row in rows:
                tab.append(row)
        change(book)
        book.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return save


def read(path):
    return read_table(path, lambda cells: cells.count("Student"))


def test_cells_come_as_the_text_that_was_typed(saved):
    def percent(book):
        book["Marks"]["D4"].number_format = "0%"

    times = [datetime(2027, 2, 4, 23, 59, 59), datetime(2027, 2, 5), date(2027, 2, 5), time(21, 15)]
    table = read(saved(percent, Marks=[["Lab 2"], [], ["Student"], ['Wu, "Li"\n', 4812, 0.1 + 0.2, -0.07], times]))
    assert [(row.line, row.cells()) for row in table.rows] == [
        (4, ['Wu, "Li"', "4812", "0.3", "-7%"]),
        (5, ["2027-02-04 23:59:59", "2027-02-05 00:00:00", "2027-02-05", "21:15:00"]),
    ]


def test_the_tab_is_the_visible_one_with_a_header(saved):
    def hide(book):
        book["Old"].sheet_state = "hidden"

    tabs = {"Notes": [["Read me"]], "Old": [["Student"], ["Bo"]], "New": [["Student"], ["Ann"]]}
    assert [row[0] for row in read(saved(hide, **tabs)).rows] == ["Ann"]
    with pytest.raises(InputError, match="'Old' and 'New' could be the table"):
        read(saved(**tabs))


def test_a_formula_without_a_value_is_not_taken_for_a_blank(saved):
    with pytest.raises(InputError, match=r"book\.xlsx: The formula in B2"):
        read(saved(Marks=[["Student"], ["Ann", "=1+1"]]))


@pytest.mark.slow
def test_a_workbook_past_a_limit_is_refused(saved):
    path = saved(Marks=[["Student"], *({"XFD": 1} for _ in range(workbook.MAX_CELLS // 16_000))])
    with pytest.raises(InputError, match="cells"):
        read(path)
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding", bytes(workbook.MAX_UNPACKED))
    with pytest.raises(InputError, match="32 MB"):
        read(path)


def test_another_kind_of_zip_is_an_error(tmp_path):
    with zipfile.ZipFile(tmp_path / "roster.ods", "w") as archive:
        archive.writestr("content.xml", "<a/>")
    with pytest.raises(InputError, match=r"roster\.ods: This is not an \.xlsx .* Save it as CSV"):
        read(tmp_path / "roster.ods")


def test_a_gradebook_that_was_saved_as_a_workbook_comes_back_as_csv(saved):
    rows = [["Student", "ID", "Section", "G (5)"], ["    Points Possible", None, None, 50], ["Wu, Li", 7], ["Bo", 8]]
    li = {"id": "li", "students": [{"name": "Li Wu", "keys": {}}], "score": 80, "max_score": 100, "status": "graded"}
    filled = lms.fill(saved(Grades=rows), {"submissions": [li]}, title="G")
    assert filled.data.decode("utf-8-sig").splitlines() == [
        "Student,ID,Section,G (5)",
        "    Points Possible,,,50",
        '"Wu, Li",7,,40.00',
        "Bo,8,,",
    ]
