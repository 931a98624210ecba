"""A correct game, printed in many ways."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hoarding.engine.dialects import mistake
from hoarding.grader.assignment import Options
from hoarding.grader.grading.assignments import load_assignment
from hoarding.grader.judge.assignment import Hoarding
from hoarding.grader.judge.first_mismatch import first_mismatch
from hoarding.grader.program import RunResult


@pytest.fixture(scope="module")
def sample(update1):
    return Hoarding.of(update1.scenarios[::3], Options())


def replacing(*pairs):
    def rewrite(text):
        for pattern, replacement in pairs:
            text = re.sub(pattern, replacement, text)
        return text

    return rewrite


# A colour code keeps each of these from the shortcut for output that is right but for whitespace.
COLOUR = (r"^Enter", "\x1b[1mEnter")
NO_BOARD_AGAIN = (r"(?s)(Your choice: |can upgrade\n|to sell\.\n)Space Number[^\n]*\n(?:\d[^\n]*\n)+", r"\1")
FREE = {
    "no whitespace": [(r"[ \n]", "")],
    "a word a line": [(r" +", "\n")],
    "tabs and CRLF": [(r" +\| ", "\t|"), (r"\n", "\r\n\r\n")],
    "curly quotes": [(r"don't", "don’t")],
    "mixed dialects": [(r"that that", "than that"), (r"want to sell", "want to downgrade")],
    "no board after moves 2 and 3": [NO_BOARD_AGAIN],
    "free lines left out": [(r"You have \$.*\nPick.*\n|\w+ won .*\n|No one decided.*\n", "")],
    "free lines reworded": [
        (r"You have \$.*\nPick.*\n", "Broke!\nWhich property do you want to sell?\n"),
        (" won ", " bought "),
    ],
}
REWORDED = {
    "typos": [("please enter", "plese entre"), ("landing on", "landin on")],
    "paraphrases": [(r"(\w+), you rolled a", r"\1 rolls"), ("Would you like to buy", "Do you want to purchase")],
    "far paraphrase": [(r"(\w+) bought (.*) for \$(\d+)", r"Sold! \3 dollars, \2, new landlord \1")],
    "prompts": [("Your move: ", "> "), ("Your choice: ", "Pick one: "), ("Enter y for yes or n for no: ", "(y/n)? ")],
    "an aside in an offer": [
        (r"Rent on .* is (\$\d+)\nEnter y for yes or n for no: ", r"Its rent is \1\nYou currently have $9\nY or N: ")
    ],
    "upper case": [(r"The winners are", "THE WINNERS ARE")],
    "debug lines": [(r"(\w+), you rolled a (\d+)\n", r"DEBUG: \1 rolled \2\n\g<0>pos=3 cash=77\n")],
    "debug lines in the board": [(r"(?m)^1 +\|", r"drawing row 1 of 7\n\g<0>")],
    "a table without bars": [(r" \| ", "   "), (r"\[(\w+) : \$(\d+)\]", r"\1($\2)")],
    "a message left out": [(r"\w+ bought .*\n", "")],
    "a board too many": [(r"(?s)(Space Number[^\n]*\n(?:\d[^\n]*\n)+)(The winners)", r"\1\1\2")],
    "winners on one line": [
        (r"The winners are\n((?:\w+\n)+)", lambda found: f"Winners: {' and '.join(found[1].split())}\n")
    ],
    "a dash for no upgrades": [(r"\| {10}\|", "| - |")],
    "the rent announced": [(r"\w+ paid \w+ \$(\d+) for landing on (.*)", r"Rent on \2 is $\1\n\g<0>")],
    "a heading like a forced sale's": [("Which property do you want to sell.", "Choose an upgrade to sell:")],
    "a list like a table": [(r"(?m)^(\d)\. (.*) \[\$ *(\d+)\]", r"\1) \2 - $\3"), ("Your move: ", "> ")],
    "winners without a heading": [(r"The winners are\n(\w+)\n\Z", r"Well played, \1!\n"), ("The winners are", "")],
    "thousands": [(r"\$(\d)(\d{3})\b", r"$\1,\2")],
}


@pytest.mark.slow_after_first
@pytest.mark.parametrize("style", FREE)
def test_spacing_and_what_the_handout_leaves_open_are_free(student, marks_of, sample, style):
    marks = marks_of(student(rewrite=replacing(COLOUR, *FREE[style])), sample)
    assert (marks["score"], marks["findings"]) == (100, [])


@pytest.mark.slow_after_first
@pytest.mark.parametrize("style", REWORDED)
def test_other_words_cost_little_and_break_no_rule(student, marks_of, sample, style):
    marks = marks_of(student(rewrite=replacing(*REWORDED[style])), sample)
    assert {finding["kind"] for finding in marks["findings"]} == {"wording"}
    assert 97 <= marks["score"] < 100


def test_a_message_is_charged_once_however_often_it_is_printed(student, marks_of, sample):
    marks = marks_of(student(rewrite=replacing(("to roll dice", "to roll the dice"))), sample)
    assert (marks["score"], [finding["id"] for finding in marks["findings"]]) == (99.5, ["wording/menu-roll"])


def test_a_wrong_number_is_found_in_a_reworded_message(student, marks_of):
    rewrite = replacing((r"(\w+) paid (\w+) \$(\d+) for landing on", r"\1 pays \3 dollars to \2 for"))
    findings = marks_of(student("rent/adds", rewrite=rewrite))["findings"]
    assert [finding["id"] for finding in findings] == ["rent/adds", "wording/paid-rent"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("point", "reading"),
    [
        ("sell-price", {"sale_price": lambda book, usual, space, level, forced: book.cost_of_level(space, level)}),
        (
            "hotel-worth",
            {"upgrades_worth": lambda book, usual, s, level: s.hotel_cost if book.is_hotel(level) else usual(s, level)},
        ),
    ],
)
def test_another_reading_of_the_handout_is_free_unless_the_policy_says_not(student, marks_of, point, reading):
    program = student(mistake("x/x", "", "", **reading))
    assert marks_of(program)["score"] == 100
    assert marks_of(program, load_assignment("update1", Options(strict=frozenset([point]))))["score"] < 100


@pytest.mark.slow
def test_the_previous_assignments_table_lacks_a_feature_but_its_menu_does_not_if_all_moves_work(
    student, marks_of, sample
):
    old = replacing((r"2 to upgrade.*\n3 to sell.*\n4", "2"), (r"Upgrades \| ", ""), (r"\| [hH ]{8,} \|", "|"))
    ids = {finding["id"] for finding in marks_of(student(rewrite=old), sample)["findings"]}
    assert ids == {"display/no-upgrades-column", "display/menu-numbers"}


@given(data=st.data())
def test_no_changed_digit_goes_unnoticed(update1, data):
    case = data.draw(st.sampled_from(update1.cases[::5]))
    place = data.draw(st.sampled_from([found.start() for found in re.finditer(r"(?<=\$)\d", case.expected)]))
    text = f"{case.expected[:place]}99{case.expected[place:]}"
    assert first_mismatch(case.played, RunResult(text.encode()), Options()).kind == "rule"


@given(data=st.data())
def test_damaged_output_is_judged_without_an_error_and_a_cut_is_never_a_pass(update1, data):
    case = data.draw(st.sampled_from(update1.cases[::4]))
    lines = case.expected.encode().splitlines(keepends=True)[:-2]
    for _ in range(data.draw(st.integers(0, 4))):
        place = data.draw(st.integers(0, len(lines)))
        lines[place : place + data.draw(st.integers(0, 3))] = [
            data.draw(st.sampled_from(lines[:60] or [b""]) | st.binary(max_size=20))
        ]
    ending = data.draw(st.sampled_from(["exited", "crashed", "flooded"]))
    assert first_mismatch(case.played, RunResult(b"".join(lines), ending, signal="SIGSEGV"), Options())
