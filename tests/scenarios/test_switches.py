"""A slip in reading the rules file can let one line's Yes turn on another rule."""

import pytest

from hoarding.engine.dialects import mistake
from hoarding.grader.assignment import Options
from hoarding.grader.grading.assignments import load_assignment
from hoarding.grader.judge.simulated import SimulatedProgram


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("free_parking_pot", "auctions"),
        ("free_parking_pot", "build_evenly"),
        ("auctions", "build_evenly"),
        ("build_evenly", "auctions"),
    ],
)
def test_update1_catches_a_yes_that_turns_on_another_rule(line, rule):
    def read_rules(book, usual, rules):
        return usual(rules)._replace(**{rule: getattr(rules, rule) or getattr(rules, line)})

    suite = load_assignment("update1", Options())
    program = SimulatedProgram([mistake("setup/slip", "", "", read_rules=read_rules)])
    assert not all(attempt.is_clean for attempt in suite.attempts(program.run(suite.first_runs())))
