"""The parts that every finding is made of."""

import shlex
from collections.abc import Iterable
from pathlib import Path

from hoarding.grader.evidence import UnscoredFinding, new_finding
from hoarding.grader.judge import saved_game
from hoarding.grader.judge.headers import FindingHeader
from hoarding.grader.judge.runs import Attempt, Case
from hoarding.reports.document import BoardView, Example, Step
from hoarding.reports.text import visible
from hoarding.scenarios.playing import game_files
from hoarding.scenarios.suite import BUILT_IN

_MOST_STDERR = 1000


def make_finding(
    header: FindingHeader, paragraphs: Iterable[str], example: Example | None, occurrences: int, *, hidden: bool = False
) -> UnscoredFinding:
    detail = visible("\n\n".join(filter(None, paragraphs)))
    return {
        **new_finding(header.id, header.kind, header.topic, header.title, detail),
        "missing": header.missing,
        "hidden": hidden,
        "example": None if hidden else example,
        "condition": header.condition,
        "occurrences": occurrences,
        "replaces": list(header.replaces),
    }


def command_for(case: Case) -> str:
    scenario = case.scenario
    name = scenario.id
    if scenario.path and BUILT_IN not in scenario.path.parents:
        # A page that is handed back should not show the folders of the instructor's machine.
        path = scenario.path.absolute()
        name = str(path.relative_to(Path.cwd())) if path.is_relative_to(Path.cwd()) else name + path.suffix
    changes = scenario.line_ends.beyond(scenario.line_ends_alone)
    flags = "".join(f" --line-ends {file}={style}" for file, style in changes.items())
    return visible(f"hoarding run {shlex.quote(name)}{flags}{' --reveal' * scenario.hidden}")


def example_of(attempt: Attempt, boards: list[BoardView], steps: list[Step]) -> Example:
    files = game_files(attempt.case.scenario, attempt.plan.numbers, attempt.plan.typed)
    if attempt.plan == attempt.case.plan:
        files["expected.txt"] = attempt.case.expected
    else:  # the input is fitted to the program's own questions, so a correct program could not play it
        right = game_files(attempt.case.scenario, attempt.case.plan.numbers, attempt.case.plan.typed)
        files |= {f"by-the-rules/{name}": text for name, text in right.items()}
        files["by-the-rules/expected.txt"] = attempt.case.expected
    files[saved_game.FILE] = saved_game.write_game(attempt, steps)
    source = attempt.case.seed or attempt.case
    return Example(
        scenario=source.scenario.id,
        boards=boards,
        steps=steps,
        files=files,
        command=command_for(source),
    )


def stderr_of(attempt: Attempt) -> str:
    result = attempt.result
    cut = result.stderr_cut + max(len(result.stderr) - _MOST_STDERR, 0)
    return visible(result.stderr[:_MOST_STDERR]) + (f"\n[{cut:,} more bytes left out]" if cut else "")
