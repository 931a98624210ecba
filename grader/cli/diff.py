"""`hoarding diff`: the verdict on a saved transcript. It runs nothing, so it works on any system."""

import sys
from dataclasses import replace
from pathlib import Path

import click

from hoarding.errors import InputError
from hoarding.grader.assignment import Options
from hoarding.grader.cli import options
from hoarding.grader.cli.output import refuse_overwriting, report_one
from hoarding.grader.cli.statuses import FELL_SHORT
from hoarding.grader.grading.examiner import Outcome
from hoarding.grader.grading.rubric import Rubric
from hoarding.grader.judge.align import follow
from hoarding.grader.judge.assignment import Hoarding
from hoarding.grader.judge.examine import examine, first_hypothesis
from hoarding.grader.judge.parse.pasted import as_run
from hoarding.grader.judge.runs import Attempt, Case
from hoarding.grader.program import RunResult
from hoarding.reports.document import Build
from hoarding.scenarios.suite import find_scenario
from hoarding.textfile import MAX_BYTES, decode_input, read_text


def _attempt(case: Case, name: str, chosen: Options) -> Attempt:
    text = decode_input(sys.stdin.buffer.read(MAX_BYTES), "standard input").plain if name == "-" else read_text(name)
    if chosen.exact:
        return Attempt(case, case.plan, RunResult(text.encode()))
    result, typed = as_run(text, case.plan.words, case.vocabulary)
    most = case.run(case.plan).max_output
    if len(result.stdout) > most:
        result = RunResult(result.stdout[:most], "flooded")
    if tuple(typed) == case.plan.words[: len(typed)]:
        return Attempt(case, case.plan, result)
    # Other answers are fair where the program asked other questions. Otherwise this is another game.
    attempt = Attempt(case, replace(case.plan, words=tuple(typed)), result)
    trace = follow(attempt, first_hypothesis([attempt], chosen))
    wanted, place = trace.steps[-1].next_word, trace.typed
    if wanted is not None and not trace.mismatches and not trace.lasting and not trace.wanted_more:
        raise InputError(
            f"Answer {place + 1} is {typed[place]!r}, where the scenario has {wanted!r}.",
            file=name,
            remedy="Play it again with the input.txt that `hoarding scenario export` writes.",
        )
    return attempt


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

    Typed answers and shell prompts may be in it. The exit status is 0 if nothing is wrong, else 1.
    """
    refuse_overwriting([json_file, html_file], [Path(scenario), Path(transcript)], among_sources=True)
    chosen = Options(dialect, exact)
    assignment = Hoarding.of([replace(find_scenario(scenario), hidden=False)], chosen)
    evidence = examine([_attempt(assignment.cases[0], transcript, chosen)], chosen, None)
    rubric = Rubric(assignment, chosen, assignment.scheme, None)
    build = Build(status="prebuilt", notes=[], errors="", log="")
    record = rubric.graded(
        Path(transcript).name, "", [], Outcome(build=build, met_a_limit=False, guards={}, evidence=evidence)
    )
    report_one(rubric.results("", {}, [record]), json_file, html_file, None, verbose=True)
    if evidence["findings"]:
        sys.exit(FELL_SHORT)
