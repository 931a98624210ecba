from dataclasses import replace

import pytest

from hoarding.engine.mistakes import CATALOGUE
from hoarding.grader.assignment import Options
from hoarding.grader.grading.assignments import load_assignment
from hoarding.grader.judge.simulated import SimulatedProgram
from hoarding.grader.scoring import mark


class Student(SimulatedProgram):
    """The engine with some mistakes, whose output goes through `rewrite` and whose result through `spoil`."""

    def __init__(self, *mistakes, dialect="handout", rewrite=None, spoil=None):
        super().__init__([CATALOGUE.get(mistake, mistake) for mistake in mistakes], dialect)
        self.rewrite, self.spoil = rewrite or (lambda text: text), spoil or (lambda result: result)

    def run(self, runs):
        results = super().run(runs)
        return [self.spoil(replace(r, stdout=self.rewrite(r.stdout.decode(errors="ignore")).encode())) for r in results]


@pytest.fixture(scope="session")
def student():
    return Student


@pytest.fixture(scope="session")
def update1():
    return load_assignment("update1", Options())


@pytest.fixture(scope="session")
def marks_of(update1):
    def marks_of(program, assignment=update1):
        return mark(assignment.checks, assignment.scheme, assignment.examine(program))

    return marks_of
