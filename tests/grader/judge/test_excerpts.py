"""What a student is shown of a game that goes wrong."""

import re
from itertools import pairwise

import pytest

from hoarding.grader.assignment import Options
from hoarding.grader.grading.assignments import load_assignment
from hoarding.grader.judge.playback import play_back
from hoarding.grader.judge.saved_game import SavedGame, read_game
from hoarding.reports import plain


def played(program, id):
    (case,) = load_assignment("update1", Options(only=(id,))).cases
    return play_back(SavedGame(case, case.plan), program, Options()).steps


def sides(steps):
    """The lines with carets under them on each side, and the notes in the program's."""
    expected, actual = "\n".join(plain.difference(steps, context=1, counts_cuts=False)).split("Your program:")
    marked = [[one for one, under in pairwise(side.split("\n")) if "^" in under] for side in (expected, actual)]
    return *([" ".join(line.split()[1:]) for line in side] for side in marked), re.findall(r"(?m)^ *\((.*)\)$", actual)


def without(pattern):
    return lambda text: re.sub(pattern, "", text)


@pytest.mark.parametrize(("numbers", "owner"), [(["42"], "Gudrun"), (["3", "42"], "Gudrun"), (["42"], "Nobody")])
def test_each_wrong_row_is_shown_on_both_sides_however_far_down_the_board(student, numbers, owner):
    def rewrite(text):
        return re.sub(rf"(?m)^((?:{'|'.join(numbers)}) +\|[^|]*\| )None", rf"\1{owner}", text)

    expected, actual, _ = sides(played(student(rewrite=rewrite), "setup/forty-three-spaces"))
    assert [line.split()[0] for line in expected] == [line.split()[0] for line in actual] == numbers


def test_a_row_that_is_left_out_is_the_one_that_is_marked(student):
    steps = played(student(rewrite=without(r"(?m)^40 .*\n")), "setup/forty-three-spaces")
    assert [line.split()[0] for line in sides(steps)[0]] == ["40"]
    assert "\n".join(plain.difference(steps, context=1)).count("Mile 39") == 2


@pytest.mark.parametrize(
    ("pattern", "line"),
    [
        (r"\w+, you rolled.*\n", "Quinn, you rolled a 3"),
        (r"\w+ bought .*\n", "Quinn bought Chem Lab for $140"),
        (r"Rent on .*\n", "Rent on Chem Lab is $11"),
        (r"1 to roll dice\n", "1 to roll dice"),
    ],
)
def test_a_line_that_is_left_out_is_marked_and_named_in_its_place(student, pattern, line):
    program = student(rewrite=without(pattern))
    (finding,) = load_assignment("update1", Options(only=("buying/accepted",))).examine(program)["findings"]
    again = play_back(read_game(finding["example"]["files"]["game.json"], "game.json", "handout"), program, Options())
    for steps in (finding["example"]["steps"], again.steps, played(program, "buying/accepted")):
        assert sides(steps) == ([line], [], [f"missing here: {line}"])


def test_a_reworded_line_is_not_called_missing(student):
    program = student(rewrite=lambda text: text.replace(", you rolled a", " throws"))
    assert sides(played(program, "buying/accepted")) == (["Quinn, you rolled a 3"], ["Quinn throws 3"], [])


def test_what_follows_a_skipped_question_is_not_marked(student):
    program = student(rewrite=without(r"\w+, you rolled.*\n|Would you.*\n.*\n.*no: |\w+ bought .*\n"))
    expected, actual, notes = sides(played(program, "buying/accepted"))
    assert (expected[0], actual) == ("Would you like to buy Chem Lab for $140?", [])
    assert notes == ["missing here: Quinn, you rolled a 3", f"missing here: {expected[0]}"]
