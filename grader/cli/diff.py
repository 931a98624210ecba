"""`hoarding diff`: the verdict on a saved transcript. It runs nothing, so it works on any system."""

import shlex
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from hoarding.errors import InputError
from hoarding.grader.assignment import Options
from hoarding.grader.cli import options
from hoarding.grader.cli.output import refuse_overwriting, report_one
from hoarding.grader.cli.statuses import FELL_SHORT
from hoarding.grader.evidence import Evidence, passed
from hoarding.grader.grading.examiner import Outcome
from hoarding.grader.grading.rubric import Rubric
from hoarding.grader.judge import parts
from hoarding.grader.judge.align import follow
from hoarding.grader.judge.assignment import Hoarding
from hoarding.grader.judge.describe import step_label
from hoarding.grader.judge.examine import examine, first_hypothesis
from hoarding.grader.judge.excerpts import steps_for
from hoarding.grader.judge.findings import command_for
from hoarding.grader.judge.parse.pasted import are_among, as_run, shows_the_end
from hoarding.grader.judge.runs import Attempt, Case
from hoarding.grader.judge.saved_game import Focus
from hoarding.grader.judge.trace import END, Trace
from hoarding.grader.program import RunResult
from hoarding.reports.commands import run_flags
from hoarding.reports.document import Build, Deduction, Submission
from hoarding.reports.labels import count
from hoarding.reports.screen import transcript_report
from hoarding.scenarios.model import Scenario
from hoarding.scenarios.suite import BUILT_IN_NAMES, find_scenario, load_suite
from hoarding.textfile import MAX_BYTES, decode_input, read_text

_PLAY_AGAIN = "Play it again with the files and the input.txt that `hoarding scenario export` writes."


def _read(name: str) -> str:
    return decode_input(sys.stdin.buffer.read(MAX_BYTES), "standard input").plain if name == "-" else read_text(name)


def _attempt(case: Case, text: str, name: str, chosen: Options) -> tuple[Attempt, list[str]]:
    """The run that the transcript shows, and a note if it starts within the game."""
    if chosen.exact:
        return Attempt(case, case.plan, RunResult(text.encode())), []
    result, typed = as_run(text, case.plan.words, case.vocabulary)
    most = case.run(case.plan).max_output
    if len(result.stdout) > most:
        result = RunResult(result.stdout[:most], "flooded")
    attempt = Attempt(case, case.plan, result)
    if not attempt.is_clean:
        _refuse_another_game(attempt, name, chosen)
    if whole := parts.with_its_start(attempt, chosen):
        if typed and not are_among(typed, case.plan.words):
            raise InputError(
                "The answers in this part of a game are not the scenario's.", file=name, remedy=_PLAY_AGAIN
            )
        left_out = f" Its first {count(whole[1], 'line')} could not be placed." if whole[1] else ""
        return whole[0], [f"The transcript starts within the game, which is taken to be right up to there.{left_out}"]
    if tuple(typed) == case.plan.words[: len(typed)]:
        return attempt, []
    # Other answers are fair where the program asked other questions. Otherwise this is another game.
    attempt = Attempt(case, replace(case.plan, words=tuple(typed)), result)
    trace = follow(attempt, first_hypothesis([attempt], chosen))
    wanted, place = trace.steps[-1].next_word, trace.typed
    if wanted is not None and not trace.mismatches and not trace.lasting and not trace.wanted_more:
        problem = f"Answer {place + 1} is {typed[place]!r}, where the scenario has {wanted!r}."
        raise InputError(problem, file=name, remedy=_PLAY_AGAIN)
    return attempt, []


def _refuse_another_game(attempt: Attempt, name: str, chosen: Options) -> None:
    case = attempt.case
    if other := parts.better_fit(case, attempt.output, _other_scenarios(), chosen.dialect):
        problem = f"This is not a game of {case.scenario.id}. It fits {other.id}."
        raise InputError(problem, file=name, remedy=f"Run `hoarding diff {other.id} {shlex.quote(name)}`.")
    if parts.is_foreign(case, attempt.output):
        players = ", ".join(case.scenario.players)
        problem = f"This is not a game of {case.scenario.id}, which has the players {players} and another board."
        raise InputError(problem, file=name, remedy=_PLAY_AGAIN)


def _other_scenarios() -> Iterator[Scenario]:
    yield from load_suite(BUILT_IN_NAMES[-1]).scenarios()


def _judge_part(trace: Trace, chosen: Options) -> Evidence:
    """The findings of a transcript that stops early, without the one that says so."""
    evidence = examine([trace.attempt], chosen, None)
    ends = [Focus.of(steps_for(one, trace, chosen.dialect, 1)[-1]) for one in trace.mismatches if one.fact == END]
    evidence["findings"] = [
        finding
        for finding in evidence["findings"]
        if not (
            finding["example"] and finding["example"]["steps"] and Focus.of(finding["example"]["steps"][-1]) in ends
        )
    ]
    kept = {finding["id"] for finding in evidence["findings"]}
    for id, seen in list(evidence["observations"].items()):
        seen["findings"] = [one for one in seen["findings"] if one in kept]
        seen["charged"] = [one for one in seen["charged"] if one in kept]
        if seen.get("about") not in kept:
            evidence["observations"][id] = {**passed(), "findings": seen["findings"]}
    return evidence


def _withhold_points(record: Submission) -> None:
    """What the rest of the game would have shown is not known, so a part never passes."""
    reason = "The transcript is only a part of the game"
    record["score"] = 0
    record["deductions"] = [
        Deduction(kind="adjustment", finding=None, reason=reason, points=record["max_score"], basis="")
    ]
    for topic in record["topics"]:
        topic["points"] = 0
    for scenario in record["scenarios"]:
        scenario["points"] = 0
        scenario["status"] = "not_run" if scenario["status"] == "passed" else scenario["status"]


@click.command()
@click.argument("scenario")
@click.argument("transcript")
@options.dialect
@options.exact
@click.option("--json", "json_file", type=options.FILE, help="Write the results. - is standard output.")
@click.option("--html", "html_file", type=options.FILE, help="Write a page.")
def diff(
    scenario: str, transcript: str, dialect: str, exact: bool, json_file: Path | None, html_file: Path | None
) -> None:
    """Judge a saved or pasted TRANSCRIPT (- for standard input) of a SCENARIO, given by its file or built-in id.

    Typed answers and shell prompts may be in it, and it may be a part of the game. The exit status is 0 if it is the
    whole game and nothing is wrong, else 1.
    """
    refuse_overwriting([json_file, html_file], [Path(scenario), Path(transcript)], among_sources=True)
    chosen = Options(dialect, exact)
    assignment = Hoarding.of([replace(find_scenario(scenario), hidden=False)], chosen)
    text = _read(transcript)
    attempt, notes = _attempt(assignment.cases[0], text, transcript, chosen)
    if not exact and not shows_the_end(text) and (part := parts.up_to_its_end(attempt, chosen)):
        evidence = _judge_part(part, chosen)
        notes.append(
            f"The transcript stops before the game does ({step_label(part.steps[-1])}). If the program "
            f"prints no more, see why with:\n\n    {command_for(attempt.case)}{run_flags(dialect, exact)}"
        )
    else:
        evidence = examine([attempt], chosen, None)
    if notes:
        notes.append("Only this part is judged" + ("." if evidence["findings"] else ", and nothing is wrong in it."))
    rubric = Rubric(assignment, chosen, assignment.scheme, None)
    build = Build(status="prebuilt", notes=[], errors="", log="")
    record = rubric.graded(
        Path(transcript).name, "", notes, Outcome(build=build, met_a_limit=False, guards={}, evidence=evidence)
    )
    if notes:
        _withhold_points(record)
    results = rubric.results("", {}, [record])
    report_one(results, partial(transcript_report, results, is_whole=not notes), json_file, html_file, None)
    if evidence["findings"] or notes:
        sys.exit(FELL_SHORT)
