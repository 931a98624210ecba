"""Examines a program: run, diagnose, run again where it needs other answers, and write up."""

from collections.abc import Sequence
from dataclasses import replace

from hoarding.engine.dialects import mistakes_of
from hoarding.engine.wording import LINES
from hoarding.grader.assignment import Options
from hoarding.grader.evidence import Evidence, passed
from hoarding.grader.judge import excerpts
from hoarding.grader.judge.diagnosis import Diagnosis
from hoarding.grader.judge.group import FindingHeader, find_occurrences
from hoarding.grader.judge.miscounts import adapt_to_miscount
from hoarding.grader.judge.not_playing import find_not_playing
from hoarding.grader.judge.parse.messages import kinds_in
from hoarding.grader.judge.runs import Attempt, Case, Plan, read_together
from hoarding.grader.judge.trace import Hypothesis, Trace
from hoarding.grader.judge.write_up import charge_inexact, command_for, example_of, make_finding, stderr_of, write_up
from hoarding.grader.program import Program
from hoarding.scenarios.playing import play_script

MOST_RERUNS = 10
_MOST_MISCOUNTS = 2
_MOST_UNEXPLAINED = 4
"""A game with more unexplained mismatches than this has drifted too far from its scenario to be worth going on with."""


def first_hypothesis(attempts: Sequence[Attempt], options: Options) -> Hypothesis:
    """Before any diagnosis. A message that the program prints anywhere may not be left out elsewhere."""
    said = set().union(*(kinds_in(attempt.messages) for attempt in attempts))
    return Hypothesis(mistakes_of(options.dialect), unsaid=frozenset(LINES.keys() - said), strict=options.strict)


def examine(attempts: Sequence[Attempt], options: Options, program: Program | None) -> Evidence:
    """`attempts` are the first runs. Without a `program` to run again, the verdict rests on those alone."""
    evidence = Evidence(observations={}, findings=[], extra={})
    if not all(attempt.is_clean for attempt in attempts):
        evidence = _investigate(read_together(attempts), options, program)
    if options.exact:
        charge_inexact(evidence, attempts)
    return evidence


def _investigate(attempts: Sequence[Attempt], options: Options, program: Program | None) -> Evidence:
    diagnosis = Diagnosis(first_hypothesis(attempts, options))
    traces = [diagnosis.trace(attempt) for attempt in attempts if not attempt.is_clean]
    if not_playing := find_not_playing(attempts, traces, program.sources() if program else {}):
        return _all_lost(not_playing, attempts, diagnosis, options)
    diagnosis.add(attempts)
    while program and len(attempts[0].plan.miscounts) < _MOST_MISCOUNTS and diagnosis.has_mismatches():
        adapted = adapt_to_miscount(attempts, first_hypothesis(attempts, options), options.dialect, program)
        if adapted is None:
            break
        attempts = adapted
        diagnosis = Diagnosis(first_hypothesis(attempts, options))
        diagnosis.add(attempts)
    latest = {attempt.case: attempt for attempt in attempts if not attempt.is_clean}
    if program:
        _follow_through(latest, diagnosis, program)
    diagnosis.conclude()
    occurrences = find_occurrences(diagnosis, program.locate_crash if program else None)
    traces = [diagnosis.trace(attempt) for attempt in diagnosis.attempts if not attempt.is_clean]
    return write_up({case: diagnosis.trace(attempt) for case, attempt in latest.items()}, traces, occurrences, options)


def _follow_through(latest: dict[Case, Attempt], diagnosis: Diagnosis, program: Program) -> None:
    """Runs games again, all at once, until each has had the answers that its own questions need."""
    tried = {(attempt.case, attempt.plan): attempt for attempt in diagnosis.attempts}
    planned: dict[Case, Hypothesis] = {}
    for _ in range(MOST_RERUNS):
        wanted = {}
        for case in latest:
            hypothesis = diagnosis.hypothesis
            if len(hypothesis.mistakes) > len(diagnosis.given) and planned.get(case) != hypothesis:
                planned[case] = hypothesis
                played = play_script(case.scenario, case.played.script, hypothesis.mistakes, keep_turns=True)
                plan: Plan | None = replace(Plan.of(played), miscounts=latest[case].plan.miscounts)
            else:
                plan = latest[case].plan
            visited = set()
            while plan and (case, plan) in tried and plan not in visited:
                visited.add(plan)
                latest[case] = tried[case, plan]
                plan = _next_plan(diagnosis.trace(latest[case]))
            if plan and plan not in visited:
                wanted[case] = plan
        if not wanted:
            return
        results = program.run([case.run(plan) for case, plan in wanted.items()])
        fresh = [
            Attempt(case, plan, result, latest[case].exact_elsewhere)
            for (case, plan), result in zip(wanted.items(), results, strict=True)
        ]
        for attempt in fresh:
            latest[attempt.case] = tried[attempt.case, attempt.plan] = attempt
        diagnosis.add(fresh)


def _next_plan(trace: Trace) -> Plan | None:
    if trace.next_words is None or sum(not one.is_harmless for one in trace.mismatches) > _MOST_UNEXPLAINED:
        return None
    return replace(trace.attempt.plan, words=trace.next_words)


def _all_lost(header: FindingHeader, attempts: Sequence[Attempt], diagnosis: Diagnosis, options: Options) -> Evidence:
    observations = {}
    example = None
    for attempt in sorted(attempts, key=lambda run: len(run.plan.words)):
        seen = observations[attempt.case.scenario.id] = passed()
        seen.update({"status": "failed", "findings": [header.id], "charged": [header.id], "reached": False})
        trace = diagnosis.trace(attempt)
        if trace.mismatches:
            seen["steps"] = excerpts.steps_for(trace.mismatches[0], trace, options.dialect, 1)
            seen["stderr"], seen["command"] = stderr_of(attempt), command_for(attempt.case)
            if example is None and not attempt.case.scenario.hidden:
                example = example_of(attempt, [], seen["steps"])
    return Evidence(
        observations=observations, findings=[make_finding(header, [header.advice], False, example)], extra={}
    )
