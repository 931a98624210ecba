"""Plays one game for a person to read: its moves with the answers in place, up to where it goes wrong."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from hoarding.engine.wording import LINES
from hoarding.grader.assignment import Options
from hoarding.grader.judge import excerpts
from hoarding.grader.judge.align import follow, next_words
from hoarding.grader.judge.borrowed_words import find_loans
from hoarding.grader.judge.describe import explain
from hoarding.grader.judge.diagnosis import Diagnosis
from hoarding.grader.judge.examine import first_hypothesis
from hoarding.grader.judge.findings import stderr_of
from hoarding.grader.judge.headers import header_of_lasting
from hoarding.grader.judge.miscounts import adapt_to_miscount
from hoarding.grader.judge.reruns import MOST_RERUNS
from hoarding.grader.judge.runs import Attempt, Plan
from hoarding.grader.judge.saved_game import Focus, SavedGame
from hoarding.grader.judge.trace import Trace
from hoarding.grader.judge.wording_findings import group_wording, wording_finding
from hoarding.grader.program import Program, Run
from hoarding.reports.document import Step

_MOST_DIFFERENCES = 300


class Playback(NamedTuple):
    """A playback is a game as far as its difference, which is in the last of `steps`. It is whole if there is none.

    `offset` counts the bytes of input before the move that goes wrong, and is None where no move does.
    """

    run: Run
    steps: list[Step]
    difference: str
    offset: int | None
    stderr: str


class _Difference(NamedTuple):
    step: int | None
    last_steps: Callable[[int], list[Step]]
    in_words: Callable[[], str]

    @property
    def focus(self) -> Focus:
        return Focus.of(self.last_steps(1)[-1])


def play_back(game: SavedGame, program: Program, options: Options) -> Playback:
    trace = _best_run(game, program, options)
    attempt = trace.attempt
    run, stderr = attempt.case.run(attempt.plan), stderr_of(attempt)
    difference = _at(game.focus, trace, options) or next(_differences(trace, options), None)
    if difference is None:
        count = len(trace.steps)
        steps = excerpts.steps_up_to(trace, count - 1, [], None, options.dialect, count)
        return Playback(run, [{**step, "wrong": False} for step in steps], "", None, stderr)
    offset = None
    if difference.step is not None:
        before = replace(attempt.plan, words=attempt.plan.words[: trace.steps[difference.step].start.typed])
        offset = len(attempt.case.run(before).stdin)
    return Playback(run, difference.last_steps(len(trace.steps)), difference.in_words(), offset, stderr)


def _best_run(game: SavedGame, program: Program, options: Options) -> Trace:
    """Input that was fitted to a mistake no longer fits once that is mended, and then the rules' own is used."""

    def traced(plan: Plan) -> Trace:
        attempt = Attempt(game.case, plan, program.run([game.case.run(plan)])[0], game.exact_elsewhere)
        attempt.is_clean = False  # so that it is read, which finds the places of the answers
        hypothesis = first_hypothesis([attempt], options)
        unsaid = frozenset(kind for kind in hypothesis.unsaid if LINES[kind][0] not in game.exact_elsewhere)
        return follow(attempt, hypothesis._replace(unsaid=unsaid, loans=find_loans([attempt], unsaid)))

    trace = traced(game.case.plan)
    if game.plan != game.case.plan:
        fitted = traced(game.plan)
        still_fits = not game.plan.miscounts or len(fitted.mismatches) < len(trace.mismatches)
        if still_fits and _at(game.focus, fitted, options):
            return fitted
    if trace.mismatches and not game.focus:
        adapted = adapt_to_miscount([trace.attempt], Diagnosis(trace.hypothesis), options.dialect, program)
        trace = traced(adapted[0].plan) if adapted else trace
    for _ in range(MOST_RERUNS):
        if trace.mismatches or not (words := next_words(trace, trace.hypothesis.mistakes)):
            break
        trace = traced(replace(trace.attempt.plan, words=words))
    return trace


def _at(focus: Focus | None, trace: Trace, options: Options) -> _Difference | None:
    """The finding's own difference, or else another in the same move."""
    if focus is None:
        return None
    found = islice(_differences(trace, options), _MOST_DIFFERENCES)
    near = [(own, one) for one in found if (own := one.focus).label == focus.label]
    same = [one for own, one in near if own == focus]
    if len(same) > 1 and not focus.actual:  # lines that are left out in one place can't be told apart by their marks
        return same[0]._replace(in_words=lambda: "\n".join(dict.fromkeys(one.in_words() for one in same)))
    return max(near, key=lambda pair: (pair[0] == focus, pair[0].expected == focus.expected))[1] if near else None


def _differences(trace: Trace, options: Options) -> Iterator[_Difference]:
    """Those in the rules come before those in wording, which seldom are why a game is looked at."""
    dialect, attempt = options.dialect, trace.attempt
    headers = {mismatch: header_of_lasting(id, [trace]) for id, mismatch in trace.lasting.items()}
    for mismatch in sorted([*headers, *trace.mismatches], key=lambda one: one.index):
        header = headers.get(mismatch)
        in_words = partial(str, f"{header.title}. {header.advice}") if header else partial(explain, mismatch, trace)
        yield _Difference(mismatch.step, partial(excerpts.steps_for, mismatch, trace, dialect), in_words)
    if options.exact:
        if attempt.output != attempt.case.expected and attempt.plan == attempt.case.plan:
            sentence = "The output is not the same byte for byte: · is a space, ↵ a line end."
            yield _Difference(None, lambda _: [excerpts.exact_step(attempt)], lambda: sentence)
        return
    for id, found in group_wording([trace], ()).items():
        wording, finding = found[0][0], wording_finding(id, found, dialect)
        step = min(wording.step, len(trace.steps) - 1)
        last_steps = partial(excerpts.steps_up_to, trace, step, [(wording.start, wording.end)], None, dialect)
        yield _Difference(step, last_steps, partial(str, f"{finding['title']}. {finding['detail']}"))
