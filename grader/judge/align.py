"""Follows a program through one game, a step at a time. This is a pure function of a run and a hypothesis.

Each step is judged by the rules, from the state that the program showed. Where it can't be followed to its end, the
game is taken up at the program's next menu. Following stops where the program was given an answer that was meant for
another question: nothing after that is its fault.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from hoarding.engine import dice
from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.dialects import Mistake, rulebook
from hoarding.engine.game import Game
from hoarding.engine.rulebook import Rulebook
from hoarding.engine.state import NOBODY, State
from hoarding.grader.judge.answers import fork
from hoarding.grader.judge.cursor import EXTRA_BOARD
from hoarding.grader.judge.doubts import effects_in, last_sales_behind
from hoarding.grader.judge.repair import repaired
from hoarding.grader.judge.replay import Replay
from hoarding.grader.judge.resync import adopt
from hoarding.grader.judge.runs import Attempt
from hoarding.grader.judge.sites import BOARD
from hoarding.grader.judge.trace import END, Hypothesis, Position, Trace, TracedStep
from hoarding.scenarios.playing import Happening, follow_script
from hoarding.scenarios.script import Responder

_MOST_MISMATCHES = 200


def book_for(attempt: Attempt, mistakes: Sequence[Mistake]) -> Rulebook:
    return rulebook(attempt.case.scenario.rules, attempt.board, mistakes)


def follow(attempt: Attempt, hypothesis: Hypothesis, earlier: Trace | None = None) -> Trace:
    """The steps that went just the same in the `earlier` run of this game are not followed again."""
    steps = list(_shared_steps(attempt, earlier)) if earlier else []
    book = earlier.book if earlier and steps else book_for(attempt, hypothesis.mistakes)
    trace = Trace(attempt, hypothesis, book, steps=steps)
    position = steps[-1].end if steps else Position(0, None, 0, 0, Responder(attempt.script))
    mismatches = sum(len(step.mismatches) for step in steps)
    while position and mismatches < _MOST_MISMATCHES:
        step = _follow_step(trace, position)
        trace.steps.append(step)
        position, mismatches = step.end, mismatches + len(step.mismatches)
    trace.effects = effects_in(trace) if mismatches else {}
    return trace


def _shared_steps(attempt: Attempt, earlier: Trace) -> Iterator[TracedStep]:
    plan, old = attempt.plan, earlier.attempt.plan
    if attempt.is_clean or plan.script is not old.script or replace(plan, words=old.words) != old:
        return
    for step in earlier.steps:
        end = step.end
        if not end or end.message >= len(attempt.shared) or plan.words[: end.typed] != old.words[: end.typed]:
            return
        if any(mismatch.fact[0] == "position" and mismatch.actual is None for mismatch in step.mismatches):
            return  # whether that player has gone depends on the rest of the output
        yield step.for_attempt(attempt)


def _follow_step(trace: Trace, start: Position) -> TracedStep:
    replay = repaired(trace, start)
    step = replay.step
    if step.is_lost:
        step.wording = []  # its words may be right for what the program did
        if step.reach == start.message and start.state:
            step.mismatches = []  # a menu for someone who is not in this game can't be taken up
        elif step.mismatches[-1].fact != END:
            _take_up(replay)
    elif step.mismatches:
        step.mismatches[0].suspects += last_sales_behind(step)
        wrong = {mismatch.message.start for mismatch in step.mismatches if mismatch.message}
        wrong |= {
            line.start for one in step.mismatches if one.message for line in one.message.lines if line.key == "option"
        }
        step.wording = [one for one in step.wording if one.key not in (None, EXTRA_BOARD) and one.start not in wrong]
    if step.mismatches and step.end and (state := step.end.state):
        is_in_debt = any(state.cash[player] < 0 for player in state.remaining())
        is_past_the_end = step.has_edited("is_over") or step.has_edited("lets_leave")
        owners = zip(state.level, state.owner, strict=True)
        is_ownerless = any(level if owner == NOBODY else not state.playing[owner] for level, owner in owners)
        step.leaves_the_rules |= (
            bool(step.astray) or is_in_debt or is_ownerless or is_past_the_end or not state.playing[state.current]
        )
    return step


def _take_up(replay: Replay) -> None:
    """Skips to the program's next menu, answering its questions on the way, and adopts the state that it shows."""
    step, cursor, answerer, trace = replay.step, replay.cursor, replay.answerer, replay.trace
    if any(
        suspect.instance.site.answer and suspect.instance.site.name == "AskMove"
        for suspect in step.mismatches[-1].suspects
    ):
        step.leaves_the_rules = True  # its input may be out of step
    _, expected = by_the_rules(trace, step)
    start = cursor.index
    while (said := cursor.peek()) and said.kind not in (q.AskMove, e.Winners):
        index = cursor.index_of(said)
        step.leaves_the_rules |= said.is_question and said.facts.get("options") == ()  # any answer is off the list
        if said.is_question and not answerer.was_typed(answerer.answer_alone(said, expected), index):
            return
        cursor.index = index + 1
    step.is_over = said is not None and said.kind is e.Winners
    if said is None or step.is_over or expected is None:
        return
    index = cursor.index_of(said)
    skipped = cursor.messages[start : index + 1]
    was_shown = any(site.is_shown_board for site in step.sites)
    has_board = any(message.kind is e.BoardShown for message in skipped)
    went_out = any(isinstance(site.value, e.GOING_OUT) for site in step.sites[:-1])
    before = replay.game.state if was_shown else expected
    state = adopt(trace.book, step.start.state, before, skipped, trace.hypothesis.masks, went_out)
    seen = replace(step.sites[-1], name=BOARD, value=e.BoardShown(state, False, trace.book.rows), answer=True)
    step.end = Position(
        step.start.step + 1, state, index, answerer.typed, answerer.responder, seen, not (was_shown or has_board)
    )


def by_the_rules(trace: Trace, step: TracedStep) -> tuple[list[Happening], State | None]:
    """The step as the rules and the script have it, up to and with the next menu, and the state there."""
    game = Game(trace.book, dice.listed(trace.attempt.plan.numbers))
    events = game.resume(step.start.state) if step.start.state else game.play()
    happenings: list[Happening] = []
    with suppress(dice.OutOfDice):
        for event, word in follow_script(events, fork(step.start.responder)):
            if isinstance(event, q.AskMove) and happenings:
                return [*happenings, Happening(event, None)], game.state
            happenings.append(Happening(event, word))
    return happenings, getattr(game, "state", None)


def next_words(trace: Trace, mistakes: Sequence[Mistake]) -> tuple[str, ...] | None:
    """The input that would answer the program's own questions. From there on it is for one with these mistakes."""
    last, book = trace.steps[-1], book_for(trace.attempt, mistakes)
    if last.next_word is None:
        return None
    words = [*trace.attempt.plan.words[: trace.typed], last.next_word]
    if not last.is_lost:
        return (*words, *Replay(trace, last.start, last.edits).words_ahead(book))
    state, responder = by_the_rules(trace, last)[1], fork(last.start.responder)
    if state and last.start.state:
        responder.move(responder.menu)
        with suppress(dice.OutOfDice):
            for _, word in follow_script(Game(book, dice.listed(trace.attempt.plan.numbers)).resume(state), responder):
                words += [] if word is None else [word]
    return tuple(words)
