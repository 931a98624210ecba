import multiprocessing
from contextlib import closing

import pytest

from hoarding.engine.mistakes import CATALOGUE
from hoarding.grader.assignment import Options
from hoarding.grader.grading.assignments import load_assignment
from hoarding.grader.grading.judges import Judges
from hoarding.grader.judge.simulated import SimulatedProgram
from hoarding.grader.program import GraderFault

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def assignment():
    return load_assignment("update1", Options(only=("rent", "auction")))


def test_a_process_gives_the_same_evidence_and_one_that_is_killed_costs_only_its_own_submission(assignment):
    class Killing(SimulatedProgram):
        def run(self, runs):
            for process in set(multiprocessing.active_children()) - others:
                process.kill()
                process.join()
            return super().run(runs)

    program, others = SimulatedProgram([CATALOGUE["rent/adds"]]), set(multiprocessing.active_children())
    with closing(Judges(assignment)) as judges:
        with pytest.raises(GraderFault, match="ended from outside"):
            judges.examine(Killing())
        assert judges.examine(program) == assignment.examine(program)
