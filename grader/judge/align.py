"""Follows a program through one game, in step with the engine. This is a pure function of a run and a hypothesis.

The two go on together until they differ. The rest of that step is skipped, since it follows from the difference, and
the engine takes up the game at the program's next menu. Following stops where the program was given an answer that
was meant for another question: nothing after that is its fault.
"""

from contextlib import suppress
from dataclasses import replace
from typing import Literal, NoReturn

from hoarding.engine import dice
from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.dialects import rulebook
from hoarding.engine.game import Game, Play
from hoarding.engine.state import State
from hoarding.engine.wording import LINES
from hoarding.grader.judge.answers import MOVES, Answerer, menu_of
from hoarding.grader.judge.compare import LAYOUT, Facts, compare
from hoarding.grader.judge.cursor import MessageCursor
from hoarding.grader.judge.parse.messages import ParsedMessage
from hoarding.grader.judge.resync import adopt, take_board
from hoarding.grader.judge.runs import Attempt
from hoarding.grader.judge.trace import Hypothesis, Mismatch, Trace, TracedStep
from hoarding.scenarios.playing import Happening
from hoarding.scenarios.script import MENU

NO_COLUMN, NO_BOARD = "display/no-upgrades-column", "display/no-board"
MISNAMED = "setup/names-changed"
NOT_ON_MENU = {q.UPGRADE: "upgrading/not-on-menu", q.SELL: "selling/not-on-menu"}

# A wrong value for one of these is only a wrong line: the game goes on as it would have.
_HARMLESS = {*LAYOUT, *MOVES}
_ONLY_QUOTED = (q.AskBuy, q.AskName, e.AuctionStarted, e.NotSold)
_LONGEST_STEP = 5000


class _NothingMoreToLearn(Exception):
    """There is nothing more to learn from this run."""


def follow(attempt: Attempt, hypothesis: Hypothesis) -> Trace:
    return _Aligner(attempt, hypothesis, None).trace_out()


def try_on(trace: Trace, mismatch: Mismatch, hypothesis: Hypothesis, *, from_start: bool) -> Trace:
    """Follows only as far as this mismatch, under another hypothesis: from the start, or from the last right board."""
    aligner = _Aligner(trace.attempt, hypothesis, mismatch.index)
    step = trace.steps[mismatch.step - sum(isinstance(cause, q.AskMove) for cause in mismatch.causes[1:])]
    if step.state and not from_start:
        aligner.events = aligner.game.resume(step.state)
        aligner.cursor.index, aligner.responder.taken = step.first_message, step.moves_before
        aligner.trace.typed = {index: word for index, word in trace.typed.items() if index < step.first_message}
    return aligner.trace_out()


class _Aligner:
    def __init__(self, attempt: Attempt, hypothesis: Hypothesis, until: int | None) -> None:
        self.hypothesis, self.until = hypothesis, until
        self.book = rulebook(attempt.case.scenario.rules, attempt.board, hypothesis.mistakes)
        self.game = Game(self.book, dice.listed(attempt.plan.numbers))
        self.events = self.game.play()
        self.trace = Trace(attempt, self.book, [TracedStep(0, None)])
        self.cursor = MessageCursor(self.trace, hypothesis)
        self.answerer = Answerer(self.trace)
        self.responder = self.answerer.responder
        self.causes: list[e.Event] = []
        self.is_unsure = False
        self.was_off_script = False

    @property
    def state(self) -> State | None:
        return getattr(self.game, "state", None)

    def trace_out(self) -> Trace:
        with suppress(_NothingMoreToLearn, dice.OutOfDice):
            self._follow()
        self.trace.moves_made = self.responder.taken
        return self.trace

    def _follow(self) -> None:
        answer: q.Answer | None = None
        while True:
            event = self.events.send(answer)
            answer = None
            if type(event) not in LINES:
                self.trace.steps[-1].happenings.append(Happening(event, None))
                self.causes.append(event)
                continue
            answer = self._expect(event)
            if self.until is not None and self.cursor.index > self.until:
                return

    def _expect(self, event: e.Event) -> q.Answer | None:
        cursor, trace = self.cursor, self.trace
        message = cursor.find(event, self.state)
        if message is None and cursor.may_omit(event):
            if isinstance(event, e.BoardShown) and not event.again:
                trace.lasting_mismatches.setdefault(NO_BOARD, self._mismatch(event, cursor.peek()))
            trace.steps[-1].happenings.append(Happening(event, None))
            self.causes.append(event)
            return None
        expected, actual = (
            compare(event, message, self.book, self.state, self.hypothesis.strict) if message else ({}, {})
        )
        if message is None or (expected and not self._is_harmless(event, message, expected, actual)):
            self._leave_the_rules(event, message, expected, actual)
            return None
        if not expected:
            trace.agreed.add(cursor.index)
        answer = word = None
        if isinstance(event, q.AskMove):
            trace.steps.append(TracedStep(cursor.index, self.game.state.copy(), self.responder.taken))
        if isinstance(event, q.Question):
            word, answer = self._answer(event, message)
        trace.steps[-1].happenings.append(Happening(event, word))
        cursor.accept(event, message)
        self._confirm(event, message)
        if isinstance(event, e.Winners):
            self._finish()
        return answer

    def _confirm(self, event: e.Event, message: ParsedMessage) -> None:
        self.trace.confirmed.append(event)
        if isinstance(event, e.BoardShown):
            self.trace.confirmed += self.causes
            self.causes = []
            self.is_unsure = False
            if (
                message.facts["rows"]
                and message.facts["rows"][0].upgrades is None
                and NO_COLUMN not in self.trace.lasting_mismatches
            ):
                self.trace.lasting_mismatches[NO_COLUMN] = self._mismatch(event, message)
            if self.trace.attempt.aliases and MISNAMED not in self.trace.lasting_mismatches:
                self.trace.lasting_mismatches[MISNAMED] = self._mismatch(event, message)
        else:
            self.causes.append(event)

    def _is_harmless(self, event: e.Event, message: ParsedMessage, expected: Facts, actual: Facts) -> bool:
        """Records a difference that does not change the game, and says whether this is one."""
        if self.cursor.is_cut_off(message):
            return False
        kinds = {kind for kind, _ in expected}
        if isinstance(event, e.BoardShown) and self.is_unsure:
            take_board(self.book, self.game.state, message.facts["rows"], self.hypothesis.masks)
            return True
        if isinstance(event, q.AskMove) and kinds <= _HARMLESS and len(menu_of(message)) < len(MENU):
            for move in NOT_ON_MENU.keys() - menu_of(message):
                mismatch = self._mismatch(event, message)
                mismatch.step += 1  # the menu opens the next step
                self.trace.lasting_mismatches.setdefault(NOT_ON_MENU[move], mismatch)
            return True
        masks = self.hypothesis.masks if isinstance(event, e.BoardShown) else frozenset()
        if kinds <= _HARMLESS | masks or (isinstance(event, _ONLY_QUOTED) and "space" not in kinds):
            self._record(replace(self._mismatch(event, message, expected, actual), is_harmless=True))
            return True
        return False

    def _mismatch(
        self,
        event: e.Event | None,
        message: ParsedMessage | None,
        expected: Facts | None = None,
        actual: Facts | None = None,
    ) -> Mismatch:
        state = self.state and self.state.copy()
        index = self.cursor.index_of(message)
        step = len(self.trace.steps) - 1
        return Mismatch("rule", index, step, event, message, expected or {}, actual or {}, self.causes[:], state)

    def _record(self, mismatch: Mismatch) -> None:
        self.trace.mismatches.append(mismatch)
        if self.until is not None and mismatch.index >= self.until:
            raise _NothingMoreToLearn

    def _leave_the_rules(self, event: e.Event, message: ParsedMessage | None, expected: Facts, actual: Facts) -> None:
        trace, cursor = self.trace, self.cursor
        said = message or cursor.peek()
        if said is None or (cursor.is_cut_off(said) and (message or not said.is_question)):
            trace.steps[-1].happenings.append(Happening(event, None))
            self._end_early(event, said)
        mismatch = self._mismatch(event, said, expected, actual)
        if not message and (omitted := cursor.first_omitted()):
            mismatch.event = omitted
        is_out_of_step = bool(trace.mismatches) and not message and len(trace.steps[-1].happenings) == 1
        if is_out_of_step and isinstance(event, e.Rolled):
            raise _NothingMoreToLearn  # it did not even take the move that it was given
        self._record(mismatch)
        cursor.forget_step()
        expected_state, is_over = self._finish_step(event)
        skipped = self._skip_to_menu(event, None if is_over else expected_state)
        if skipped is None or expected_state is None:
            trace.is_cut_short = cursor.peek() is None and trace.attempt.result.ending != "exited"
            self.responder.taken = self.responder.taken if trace.is_cut_short else len(self.responder.script.steps)
            raise _NothingMoreToLearn
        if trace.mismatches[-2:-1] and trace.mismatches[-2].index == mismatch.index:
            trace.is_cut_short = True
            raise _NothingMoreToLearn  # a menu for someone who is not in this game can't be taken up
        self._take_up(event, expected_state, skipped)

    def _skip_to_menu(self, event: e.Event, expected: State | None) -> list[ParsedMessage] | None:
        """What the program said up to and with its next menu, if it has one. Its questions are answered on the way."""
        trace, cursor = self.trace, self.cursor
        start = cursor.index
        while (said := cursor.peek()) and said.kind not in (q.AskMove, e.Winners):
            index = cursor.index_of(said)
            if said.is_question and not self.answerer.was_typed(self.answerer.answer_alone(said, expected), index):
                self._stop_for_other_input(self.game.resume(expected) if expected else None, None)
            cursor.index = index + 1
        if said is None or said.kind is e.Winners:
            return None
        cursor.index = cursor.index_of(said)
        asked_by_engine = sum(word is not None for _, word in trace.steps[-1].happenings)
        asked = sum(index >= trace.steps[-1].first_message for index in trace.typed)
        self.was_off_script |= isinstance(event, q.Choice) or asked != asked_by_engine
        return cursor.messages[start : cursor.index + 1]

    def _take_up(self, event: e.Event, expected: State, skipped: list[ParsedMessage]) -> None:
        # The board that was just agreed on still stands if only the menu's player differs.
        self.is_unsure = not isinstance(event, q.AskMove | e.Winners) and all(
            s.kind is not e.BoardShown for s in skipped
        )
        went_out = any(isinstance(cause, e.GOING_OUT) for cause in self.causes)
        state = adopt(self.book, self.trace.steps[-1].state, expected, skipped, self.hypothesis.masks, went_out)
        if any(state.cash[player] < min(expected.cash[player], 0) for player in state.remaining()):
            raise _NothingMoreToLearn  # the rules say nothing of a player who plays on in debt
        self.events = self.game.resume(state)
        self.causes = []

    def _finish_step(self, event: e.Event) -> tuple[State | None, bool]:
        """Plays the engine on to its next menu, by the script. Gives its state there, and whether the game is over."""
        responder = self.answerer.fork()
        happenings = self.trace.steps[-1].happenings
        for _ in range(_LONGEST_STEP):
            if isinstance(event, q.AskMove):
                happenings.append(Happening(event, None))
                break
            word = responder.answer(event) if isinstance(event, q.Question) else None
            happenings.append(Happening(event, word))
            if isinstance(event, e.Winners):
                break
            event = self.events.send(event.parse(word) if isinstance(event, q.Question) and word else None)
        return self.state and self.state.copy(), isinstance(event, e.Winners)

    def _end_early(self, event: e.Event | None, message: ParsedMessage | None) -> NoReturn:
        result = self.trace.attempt.result
        kinds: dict[str, Literal["rule", "crash", "hang"]] = {"exited": "rule", "crashed": "crash"}
        mismatch = self._mismatch(event, message)
        mismatch.kind = kinds.get(result.ending, "hang")
        self.trace.is_cut_short = not isinstance(event, e.Winners | None)
        # After other questions than the script's, its first input fits only by luck, and may have made no sense.
        attempt = self.trace.attempt
        if not (self.was_off_script and attempt.plan == attempt.case.plan):
            self._record(mismatch)
        raise _NothingMoreToLearn

    def _finish(self) -> None:
        result, extra = self.trace.attempt.result, self.cursor.peek()
        self.responder.taken = len(self.responder.script.steps)
        if extra:
            self._record(self._mismatch(None, extra))
        elif result.ending != "exited" or result.exit_code:
            self._end_early(None, None)
        else:
            self.cursor.skip_the_rest()
        raise _NothingMoreToLearn

    def _answer(self, question: q.Question, message: ParsedMessage) -> tuple[str, q.Answer]:
        word, answer = self.answerer.answer(question, message)
        for miscount in self.trace.attempt.plan.miscounts:
            if miscount.applies_to(word):
                self.trace.miscounts.setdefault(miscount, self._mismatch(question, message))
        if not self.answerer.was_typed(word, self.cursor.index):
            self.trace.steps[-1].happenings.append(Happening(question, word))
            self._stop_for_other_input(self.events, answer)
        return word, answer

    def _stop_for_other_input(self, events: Play | None, answer: q.Answer | None) -> NoReturn:
        if events and self.until is None:
            self.answerer.plan_ahead(events, answer)
        raise _NothingMoreToLearn
