"""The rules, board and random files: the one form that is written, the forms that are read, and the errors."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hoarding.engine.formats.board import parse_board, write_board
from hoarding.engine.formats.dice import parse_dice, write_dice
from hoarding.engine.formats.rules import parse_rules, write_rules
from hoarding.engine.model import Board, FreeParking, Go, GoToJail, Jail, Pay, Property, Rules
from hoarding.engine.values import parse_whole
from hoarding.errors import InputError
from hoarding.textfile import read_text

RULES = Rules(1500, 10, 1, 2, 4, True, False, False, 1, 3)
RULES_TEXT = """Starting Cash: 1500
Turn Limit (-1 for no turn limit): 10
Number of Players Left To End Game: 1
Property Set Multiplier: 2
Number of Houses Before Hotels: 4
Must Build Houses Evenly: Yes
Put Money In Free Parking: No
Auction Properties: No
Salary Multiplier For Landing On Go: 1
Max Doubles ReRolls: 3"""

BOARD = Board(
    [
        Go(0, "Start", 200),
        Property(1, "Café Row", 0, 1, 60, 50, 70, 2, 10, 1250),
        Pay(2, "Tax", 75),
        FreeParking(3, "Park"),
        Jail(4, "Brig", 2, 50),
        GoToJail(5, "Police", 4),
    ]
)
BOARD_TEXT = """Number of Spaces,6,,,,,,,,
,,,,,,,,,
,,,,,,,,,
Type,Set Id,Intraset Id,Name,Property Cost,House Cost,Hotel Cost,Rent,Rent with House,Rent With Hotel
Go,200,Start,,,,,,,
Property,0,1,Café Row,60,50,70,2,10,1250
Pay,Tax,75,,,,,,,
FreeParking,Park,,,,,,,,
Jail,Brig,2,50,,,,,,
GoToJail,Police,4,,,,,,,
"""
DICE, DICE_TEXT = [3, 1000, 0, 5], "3\n1000\n0\n5\n"
FILES = [(parse_rules, RULES_TEXT, RULES), (parse_board, BOARD_TEXT, BOARD), (parse_dice, DICE_TEXT, DICE)]


def refusal(parse, text):
    with pytest.raises(InputError) as caught:
        parse(text, "the.file")
    assert caught.value.file == "the.file" and caught.value.remedy
    return caught.value


def test_files_are_written_in_the_one_form_that_student_programs_read():
    assert write_rules(RULES) == RULES_TEXT.replace("\n", "\r\n")
    assert write_board(BOARD) == BOARD_TEXT.replace("\n", "\r\n")
    assert write_dice(DICE) == DICE_TEXT.replace("\n", "\r\n")


SAVED = {
    "lf": lambda text: text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-le-unmarked": lambda text: text.encode("utf-16-le"),
    "utf-16-be-unmarked": lambda text: text.encode("utf-16-be"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "dos-end-mark": lambda text: text.encode() + b"\x1a",
    "title": lambda text: f"My game\n\n{text}".encode(),
    "blank-rows": lambda text: text.replace("\n", "\n\n").encode(),
    "trailing-spaces": lambda text: text.replace("\n", "  \n").encode(),
    "comment": lambda text: f"{text}\n# the end\n".encode(),
    "code-fence": lambda text: f"```csv\n{text}\n```\n".encode(),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize(("parse", "text", "value"), FILES, ids=["rules", "board", "dice"])
def test_a_file_reads_the_same_however_it_was_saved(parse, text, value, saved, tmp_path):
    (tmp_path / "file").write_bytes(SAVED[saved](text))
    assert parse(read_text(tmp_path / "file")) == value


@pytest.mark.parametrize(
    "text",
    [
        RULES_TEXT.upper(),
        RULES_TEXT.lower(),
        RULES_TEXT.replace("1500", "$1,500"),
        RULES_TEXT.replace(": ", "\t"),
        RULES_TEXT.replace(": ", ";"),
        RULES_TEXT.replace(": ", " = "),
        RULES_TEXT.replace(": ", ":" + " " * 600),
        RULES_TEXT.replace(" ", "\xa0"),
        RULES_TEXT.replace("Yes", "true").replace("No", "n"),
        RULES_TEXT.replace(" (-1 for no turn limit)", ""),
        RULES_TEXT.replace("1500", "1500  # plenty"),
        "\n".join(reversed(RULES_TEXT.split("\n"))),
    ],
)
def test_rules_are_read_as_people_type_them(text):
    assert parse_rules(text) == RULES


def test_nine_lines_of_rules_mean_no_rerolls():
    assert parse_rules(RULES_TEXT.rpartition("\n")[0]) == RULES._replace(max_rerolls=0)


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("1500", "lots", 1, "Starting Cash is 'lots'"),
        ("1500", "1.500", 1, "whole number"),
        ("1500", "2147483648", 1, "to 2147483647"),
        ("1500", "1" * 600, 1, "limit of 500 characters"),
        (": 10", ": -2", 2, "from -1"),
        ("Game: 1", "Game: 0", 3, "from 1"),
        ("Yes", "maybe", 6, "Write Yes or No"),
        ("Auction Properties", "Auction Propertys", 8, "Did you mean Auction Properties?"),
        ("Starting Cash", "Startng Cash", 1, "Did you mean Starting Cash?"),
        ("Auction Properties: No\n", "", 8, "`Auction Properties: No`"),
        ("Max Doubles ReRolls", "Starting Cash", 10, "given twice"),
    ],
)
def test_bad_rules_name_their_line_and_remedy(old, new, line, said):
    error = refusal(parse_rules, RULES_TEXT.replace(old, new))
    assert error.line == line and said in str(error)


@pytest.mark.parametrize(
    "text",
    [
        BOARD_TEXT.replace(",", ";"),
        BOARD_TEXT.replace(",", "\t"),
        BOARD_TEXT.replace(",", ", "),
        "\n".join(row.rstrip(",") for row in BOARD_TEXT.split("\n")),
        "\n".join(f",{row}" for row in BOARD_TEXT.split("\n")),
        "\n".join(",".join(f'"{cell}"' for cell in row.split(",")) for row in BOARD_TEXT.split("\n")),
        BOARD_TEXT.replace("Property,", "PROPERTY,").replace("GoToJail", "go to jail"),
        BOARD_TEXT.replace("1250", '"$1,250"'),
        BOARD_TEXT.replace("1250", "$1,250"),
        BOARD_TEXT.replace("1250", "1250.00"),
        BOARD_TEXT.split("\n", 4)[4],
    ],
)
def test_a_board_is_read_as_spreadsheets_save_it(text):
    assert parse_board(text) == BOARD


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("Spaces,6", "Spaces,7", 1, "6 spaces follow"),
        ("House Cost,Hotel Cost", "Hotel Cost,House Cost", 4, "another order"),
        ("Go,200,Start", "Pay,Toll,5", 5, "Go must be the first"),
        ("Pay,Tax,75", "Go,5,Again", 7, "Go must be the first"),
        ("Property,0", "Proprety,0", 6, "Did you mean Property?"),
        (",60,", ",sixty,", 6, "The cost of Café Row is 'sixty'"),
        (",60,", ",-60,", 6, "from 0"),
        (",60,", ",,", 6, "The cost of Café Row is ''"),
        (",10,1250", ",10", 6, "has 9 fields after its type, and this has 8"),
        ("Café Row", '"Row, The"', 6, "without commas"),
        ("Café Row", "x" * 200_000, 6, "not CSV"),
        ("Police,4", "Police,3", 10, "the jails are at: 4"),
        (BOARD_TEXT, "", 1, "no spaces"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_board_names_its_line_and_remedy(old, new, line, said):
    error = refusal(parse_board, BOARD_TEXT.replace(old, new))
    assert error.line == line and said in str(error)


def test_a_board_may_have_a_thousand_spaces_and_no_more():
    text = "Go,0,Start\n" + "Pay,Tax,1\n" * 999
    assert len(parse_board(text).spaces) == 1000
    assert "line 1001: The board passes the limit" in str(refusal(parse_board, text + "Pay,Tax,1\n"))


@pytest.mark.parametrize("text", ["3 1000 0 5", "3, 1000, 0, 5", "3;1000\n0;5", '3\n"1,000"\n0\n5', "3\n1,000\n0\n5.0"])
def test_random_numbers_may_share_a_line(text):
    assert parse_dice(text) == DICE


@pytest.mark.parametrize(
    ("text", "line"),
    [("1\n-2", 2), ("1\n\ntwo", 3), ("1.5", 1), ("120,450", 1), ("2147483648", 1), ("a\nb", 1), ("no", 1)],
)
def test_a_bad_random_number_names_its_line(text, line):
    assert refusal(parse_dice, text).line == line


@given(st.integers(0, 2**31 - 1), st.integers(-1, 99), st.booleans(), st.integers(0, 99))
def test_written_rules_read_back(cash, limit, auctions, rerolls):
    rules = Rules(cash, limit, auctions=auctions, max_rerolls=rerolls)
    assert parse_rules(write_rules(rules)) == rules


@given(st.sampled_from(FILES), st.integers(0, 400), st.integers(0, 8), st.text(max_size=8))
def test_a_damaged_file_is_read_or_refused_with_its_line(file, start, length, junk):
    parse, text, value = file
    try:
        assert isinstance(parse(text[:start] + junk + text[start + length :], "f"), type(value))
    except InputError as error:
        assert error.file == "f" and error.line


@pytest.mark.parametrize(
    ("text", "value"),
    [("010", 10), ("$1,500", 1500), ("1 500 €", 1500), ("−1", -1), ("１２", 12), ("1.500", None), ("1:30", None)],
)
def test_whole_numbers_are_read_unless_ambiguous(text, value):
    assert parse_whole(text) == value


@pytest.mark.parametrize(
    ("data", "said"), [(None, "Can't read"), (b"PK\x03\x04", "Save it as CSV"), (b"1" * 2049, "limit of 2 kB")]
)
def test_a_file_that_is_missing_a_workbook_or_too_large_is_refused(data, said, tmp_path):
    if data:
        (tmp_path / "file").write_bytes(data)
    with pytest.raises(InputError, match=said):
        read_text(tmp_path / "file", 2048)


@pytest.mark.parametrize(
    ("folder", "parse", "write"),
    [
        ("Rules", parse_rules, write_rules),
        ("Boards", parse_board, write_board),
        ("RandomFiles", parse_dice, write_dice),
    ],
)
def test_each_of_the_courses_own_files_is_read(shared, folder, parse, write):
    values = [parse(read_text(path), path) for path in sorted((shared / "course-files" / folder).iterdir())]
    assert len(values) > 10 and [parse(write(value)) for value in values] == values
