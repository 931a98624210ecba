"""The ids that a suite's findings can have. It imports both assignments, so it is loaded only where it is needed."""

from collections.abc import Iterator

from hoarding.engine.events import TOPICS, UPDATE2_TOPICS
from hoarding.engine.wording import MESSAGES
from hoarding.grader.grading.assignments import LANDINGS
from hoarding.grader.judge.cursor import EXTRA_BOARD
from hoarding.grader.judge.decisions import DECISIONS
from hoarding.grader.judge.headers import registry
from hoarding.grader.judge.wording_findings import EXACT
from hoarding.grader.landings.examination import FINDINGS
from hoarding.grader.scoring import BUILD_FAILED, MAKEFILE
from hoarding.grader.source_rules import IDS

_STRAY_TEXT = "wording/extra-" + "[0-9a-f]" * 6
_FORMS = (EXTRA_BOARD, "row", "winner", "old-header")


def stems(suite: str) -> list[str]:
    """Each id as far as its first dot, or a shell pattern for ids that are made from what a program prints."""
    return [*(sorted(FINDINGS) if suite == LANDINGS else _of_hoarding()), *IDS, MAKEFILE, BUILD_FAILED]


def _of_hoarding() -> Iterator[str]:
    yield from (id for id, _ in registry())
    yield from (f"wording/{key}" for key in (*MESSAGES, *_FORMS))
    yield from (EXACT, _STRAY_TEXT)
    subjects = sorted({subject for decision in DECISIONS.values() for subject in decision.released.split()})
    yield from (f"{topic}/unexplained-{subject}" for topic in (*TOPICS, *UPDATE2_TOPICS) for subject in subjects)
