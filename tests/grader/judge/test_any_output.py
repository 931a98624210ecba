"""No output is a fault in the grader, or keeps it busy for long."""

import re
import signal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hoarding.grader.assignment import Options
from hoarding.grader.grading.assignments import load_assignment
from hoarding.grader.judge.examine import examine
from hoarding.grader.judge.runs import Attempt
from hoarding.grader.program import RunResult
from hoarding.grader.scoring import mark

_CAP_SECONDS = 60
"""Far more CPU time than reading in linear time takes, on any machine."""
_PIECES = (
    " ",
    "\n",
    ",123",
    "9",
    "$",
    "[Al : $5] ",
    "0. Quay [$5]\n",
    "Board",
    "Your move: ",
    "é",
    "\0",
    "Al ",
    "-",
    "|",
)


@pytest.fixture(scope="module")
def game():
    return load_assignment("forced-sale/one-house-is-enough", Options())


@pytest.fixture(autouse=True)
def time_cap():
    def give_up(*_):
        pytest.fail("reading takes more than linear time")

    handler = signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, _CAP_SECONDS)
    yield
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    signal.signal(signal.SIGVTALRM, handler)


_splices = st.tuples(st.floats(0, 1), st.integers(0, 200), st.sampled_from(_PIECES), st.sampled_from((0, 1, 40, 5000)))


@pytest.mark.slow
@given(splices=st.lists(_splices, min_size=1, max_size=3))
def test_any_damage_to_the_output_gives_marks(game, splices):
    (case,) = game.cases
    text = case.expected
    for share, cut, piece, times in splices:
        place = int(share * len(text))
        text = text[:place] + piece * times + text[place + cut :]
    marks = mark(
        game.checks, game.scheme, examine([Attempt(case, case.plan, RunResult(text.encode()))], Options(), None)
    )
    assert (marks["score"] == 100) == (not marks["findings"])


def test_a_line_of_7000_spaces_before_each_board_is_only_wording(student, marks_of):
    line = f"Board{' ' * 7000}follows\n"
    program = student(rewrite=lambda text: text.replace("Space Number", line + "Space Number"))
    marks = marks_of(program, load_assignment("update1", Options(only=("rent",))))
    assert [finding["kind"] for finding in marks["findings"]] == ["wording"]


def test_a_roll_of_1500_numbers_is_a_finding(student, marks_of, game):
    program = student(rewrite=lambda text: re.sub(r"rolled a \d+", lambda roll: roll[0] + ",123" * 1500, text))
    assert len(marks_of(program, game)["findings"]) == 1
