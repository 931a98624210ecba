import json

import pytest

from hoarding.grader.assignment import Options
from hoarding.grader.grading.assignments import load_assignment, restore_assignment


@pytest.mark.parametrize(
    ("suite", "options"),
    [("update2", Options("course", True, strict=frozenset(["sell-price"]))), ("landings", Options(only=("jail",)))],
)
def test_an_assignment_is_the_same_after_a_journey_as_json(suite, options):
    sent = load_assignment(suite, options)
    received = restore_assignment(json.loads(json.dumps(sent.definition())))
    for part in ("name", "title", "executable", "checks", "scheme", "fingerprint"):
        assert getattr(received, part) == getattr(sent, part)
