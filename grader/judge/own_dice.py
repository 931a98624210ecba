"""Spots a program whose dice don't come from the random file, such as one that rolls with `rand()`.

It is found by experiment: with other numbers in the file, the program prints just the same. The sandbox's clock and
entropy are the same in each run, so nothing else could have changed.
"""

from collections.abc import Sequence
from dataclasses import replace

from hoarding.grader.judge.cause import Cause
from hoarding.grader.judge.decisions import DECISIONS
from hoarding.grader.judge.runs import Attempt
from hoarding.grader.judge.trace import Trace
from hoarding.grader.judge.track_record import TrackRecord
from hoarding.grader.program import Program

_DICE, _SUM = DECISIONS["roll.value"], DECISIONS["Rolled.total"]
_OWN_DICE = replace(
    _DICE,
    id=f"{_DICE.id}.not-from-file",
    title="The dice don't come from the random file",
    rule=f"With other numbers in the file, your program rolls just the same. {_DICE.rule}"
    " Use neither rand() nor the clock.",
)
# Only a roll's total is printed, so nobody can tell what such a program's dice add up to, or which are doubles.
_NEED_BOTH_DICE = {
    _SUM,
    *(DECISIONS[f"{rule}.{said}"] for rule in ("rolls_again", "rolls_out_of_jail") for said in (True, False)),
}
_GAMES = 2
_SHIFT = 1_000_000_003  # to the next face, and far enough for a program that scales its numbers


def name_own_dice(causes: list[Cause], traces: Sequence[Trace], program: Program) -> list[Cause]:
    """The same causes, but with one for all that such dice account for. `traces` are those that they came from."""
    wrong = {one: why for cause in causes for one, why in cause.explains.items() if _is_unnamed(cause)}
    public = {one: why for one, why in wrong.items() if not one.attempt.case.scenario.hidden}
    explains = public or wrong
    attempts = list(dict.fromkeys(mismatch.attempt for mismatch in explains))[:_GAMES]
    if not attempts or not _ignores_the_numbers(attempts, program):
        return causes
    merged = [cause for cause in causes if cause.decision is _DICE or cause.decision in _NEED_BOTH_DICE]
    effects = [one for cause in merged for one in (*cause.explains, *cause.effects) if one not in explains]
    lucky = TrackRecord([trace for trace in traces if not (public and trace.attempt.case.scenario.hidden)]).right(_DICE)
    return [Cause(_OWN_DICE, explains, foils=lucky, effects=effects), *(one for one in causes if one not in merged)]


def _is_unnamed(cause: Cause) -> bool:
    return cause.decision in (_DICE, _SUM) and not cause.mistake


def _ignores_the_numbers(attempts: Sequence[Attempt], program: Program) -> bool:
    plans = [replace(one.plan, numbers=_shifted(one.plan.numbers)) for one in attempts]
    results = program.run([one.case.run(plan) for one, plan in zip(attempts, plans, strict=True)])
    return all(one.result.stdout == result.stdout for one, result in zip(attempts, results, strict=True))


def _shifted(numbers: tuple[int, ...]) -> tuple[int, ...]:
    """The first stays, as a program may seed its own generator with it."""
    return (*numbers[:1], *((number + _SHIFT) % 2**31 for number in numbers[1:]))
