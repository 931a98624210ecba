"""Examines a program: run, find the causes, run again where it needs other answers, probe, and write up."""

from collections.abc import Sequence

from hoarding.engine.dialects import mistakes_of
from hoarding.engine.wording import LINES
from hoarding.grader.assignment import Options
from hoarding.grader.evidence import Evidence
from hoarding.grader.judge.borrowed_words import find_loans
from hoarding.grader.judge.challenges import challenge
from hoarding.grader.judge.cursor import lacks_prompt
from hoarding.grader.judge.diagnosis import Diagnosis
from hoarding.grader.judge.lab import Lab
from hoarding.grader.judge.miscounts import adapt_to_miscount
from hoarding.grader.judge.not_playing import find_not_playing
from hoarding.grader.judge.own_dice import name_own_dice
from hoarding.grader.judge.parse.messages import kinds_in
from hoarding.grader.judge.probes import probe
from hoarding.grader.judge.reruns import Reruns, mistakes_in
from hoarding.grader.judge.runs import Attempt, read_together
from hoarding.grader.judge.shrinking import shrink_examples
from hoarding.grader.judge.trace import Hypothesis
from hoarding.grader.judge.wording_findings import charge_inexact
from hoarding.grader.judge.write_up import all_lost, write_up
from hoarding.grader.program import Program

_MOST_MISCOUNTS = 2


def first_hypothesis(attempts: Sequence[Attempt], options: Options) -> Hypothesis:
    """A message that the program prints anywhere may not be left out elsewhere."""
    unsaid = frozenset(LINES).difference(*(kinds_in(attempt.messages) for attempt in attempts))
    loans = find_loans(attempts, unsaid)
    ended = (one for attempt in attempts if attempt.result.ending == "exited" for one in attempt.messages)
    unprompted = frozenset(kinds_in(one for one in ended if one.lines and lacks_prompt(one)))
    mistakes = mistakes_of(options.dialect)
    return Hypothesis(mistakes, unsaid=unsaid, strict=options.strict, loans=loans, unprompted=unprompted)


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
        return all_lost(not_playing, [diagnosis.trace(attempt) for attempt in attempts], options)
    while program and len(attempts[0].plan.miscounts) < _MOST_MISCOUNTS:
        adapted = adapt_to_miscount(attempts, diagnosis, options.dialect, program)
        if adapted is None:
            break
        attempts = adapted
        diagnosis = Diagnosis(first_hypothesis(attempts, options))
    diagnosis.find_masks(attempts)
    causes = diagnosis.causes(attempts)
    if not program:
        return write_up([*map(diagnosis.trace, attempts)], causes, diagnosis, options, None)
    reruns = Reruns(attempts, diagnosis, program)
    if reruns.follow_through(causes):
        diagnosis.find_masks(reruns.attempts)  # the first runs may all have gone astray before a column could tell
        causes = diagnosis.causes(reruns.attempts)
    probes = probe(causes, Lab(program, diagnosis, options.dialect, mistakes_in(causes, diagnosis)))
    if reruns.follow_through(causes) or probes:
        causes = diagnosis.causes([*reruns.attempts, *probes])
    traces = [*map(diagnosis.trace, (*reruns.attempts, *probes))]
    lab = Lab(program, diagnosis, options.dialect, mistakes_in(causes, diagnosis))
    causes = name_own_dice(challenge(causes, traces, lab), traces, program)
    shrink_examples(causes, lab)
    return write_up([*map(diagnosis.trace, reruns.latest.values())], causes, diagnosis, options, program)
