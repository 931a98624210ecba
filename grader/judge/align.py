"""Follows a program through one game, in step with the engine. This is a pure function of a run and a theory.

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
from hoarding.grader.judge.cursor import Listener
from hoarding.grader.judge.parse.messages import Saying
from hoarding.grader.judge.resync import adopt, take_board
from hoarding.grader.judge.runs import Attempt
from hoarding.grader.judge.trace import Deviation, Step, Theory, Trace
from hoarding.scenarios.playing import Happening
from hoarding.scenarios.script import MENU

NO_COLUMN, NO_BOARD = "display/no-upgrades-column", "display/no-board"
MISNAMED = "setup/names-changed"
NOT_ON_MENU = {q.UPGRADE: "upgrading/not-on-menu", q.SELL: "selling/not-on-menu"}

# A wrong value for one of these is only a wrong line: the game goes on as it would have.
_HARMLESS = {*LAYOUT, *MOVES}
_ONLY_QUOTED = (q.AskBuy, q.AskName, e.AuctionStarted, e.NotSold)
_LONGEST_STEP = 5000


class _Stop(Exception):
    """There is nothing more to learn from this run."""


def follow(attempt: Attempt, theory: Theory) -> Trace:
    return _Follower(attempt, theory, None).trace_out()


def try_on(trace: Trace, deviation: Deviation, theory: Theory, *, from_start: bool) -> Trace:
    """Follows only as far as this deviation, under another theory: from the start, or from the last right board."""
    follower = _Follower(trace.attempt, theory, deviation.index)
    step = trace.steps[deviation.step - sum(isinstance(cause, q.AskMove) for cause in deviation.causes[1:])]
    if step.state and not from_start:
        follower.events = follower.game.resume(step.state)
        follower.listener.index, follower.responder.taken = step.first_saying, step.moves_before
        follower.trace.typed = {index: word for index, word in trace.typed.items() if index < step.first_saying}
    return follower.trace_out()


class _Follower:
    def __init__(self, attempt: Attempt, theory: Theory, until: int | None) -> None:
        self.theory, self.until = theory, until
        self.book = rulebook(attempt.case.scenario.rules, attempt.board, theory.mistakes)
        self.game = Game(self.book, dice.listed(attempt.plan.numbers))
        self.events = self.game.play()
        self.trace = Trace(attempt, self.book, [Step(0, None)])
        self.listener = Listener(self.trace, theory)
        self.answerer = Answerer(self.trace)
        self.responder = self.answerer.responder
        self.causes: list[e.Event] = []
        self.is_unsure = False
        self.was_off_script = False

    @property
    def state(self) -> State | None:
        return getattr(self.game, "state", None)

    def trace_out(self) -> Trace:
        with suppress(_Stop, dice.OutOfDice):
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
            if self.until is not None and self.listener.index > self.until:
                return

    def _expect(self, event: e.Event) -> q.Answer | None:
        listener, trace = self.listener, self.trace
        saying = listener.listen_for(event, self.state)
        if saying is None and listener.may_omit(event):
            if isinstance(event, e.BoardShown) and not event.again:
                trace.flaws.setdefault(NO_BOARD, self._deviation(event, listener.peek()))
            trace.steps[-1].happenings.append(Happening(event, None))
            self.causes.append(event)
            return None
        expected, actual = compare(event, saying, self.book, self.state, self.theory.strict) if saying else ({}, {})
        if saying is None or (expected and not self._is_harmless(event, saying, expected, actual)):
            self._leave_the_rules(event, saying, expected, actual)
            return None
        if not expected:
            trace.agreed.add(listener.index)
        answer = word = None
        if isinstance(event, q.AskMove):
            trace.steps.append(Step(listener.index, self.game.state.copy(), self.responder.taken))
        if isinstance(event, q.Question):
            word, answer = self._answer(event, saying)
        trace.steps[-1].happenings.append(Happening(event, word))
        listener.accept(event, saying)
        self._confirm(event, saying)
        if isinstance(event, e.Winners):
            self._finish()
        return answer

    def _confirm(self, event: e.Event, saying: Saying) -> None:
        self.trace.confirmed.append(event)
        if isinstance(event, e.BoardShown):
            self.trace.confirmed += self.causes
            self.causes = []
            self.is_unsure = False
            if saying.facts["rows"] and saying.facts["rows"][0].upgrades is None and NO_COLUMN not in self.trace.flaws:
                self.trace.flaws[NO_COLUMN] = self._deviation(event, saying)
            if self.trace.attempt.aliases and MISNAMED not in self.trace.flaws:
                self.trace.flaws[MISNAMED] = self._deviation(event, saying)
        else:
            self.causes.append(event)

    def _is_harmless(self, event: e.Event, saying: Saying, expected: Facts, actual: Facts) -> bool:
        """Records a difference that does not change the game, and says whether this is one."""
        if self.listener.is_cut_off(saying):
            return False
        kinds = {kind for kind, _ in expected}
        if isinstance(event, e.BoardShown) and self.is_unsure:
            take_board(self.book, self.game.state, saying.facts["rows"], self.theory.masks)
            return True
        if isinstance(event, q.AskMove) and kinds <= _HARMLESS and len(menu_of(saying)) < len(MENU):
            for move in NOT_ON_MENU.keys() - menu_of(saying):
                deviation = self._deviation(event, saying)
                deviation.step += 1  # the menu opens the next step
                self.trace.flaws.setdefault(NOT_ON_MENU[move], deviation)
            return True
        masks = self.theory.masks if isinstance(event, e.BoardShown) else frozenset()
        if kinds <= _HARMLESS | masks or (isinstance(event, _ONLY_QUOTED) and "space" not in kinds):
            self._record(replace(self._deviation(event, saying, expected, actual), is_harmless=True))
            return True
        return False

    def _deviation(
        self, event: e.Event | None, saying: Saying | None, expected: Facts | None = None, actual: Facts | None = None
    ) -> Deviation:
        state = self.state and self.state.copy()
        index = self.listener.index_of(saying)
        step = len(self.trace.steps) - 1
        return Deviation("rule", index, step, event, saying, expected or {}, actual or {}, self.causes[:], state)

    def _record(self, deviation: Deviation) -> None:
        self.trace.deviations.append(deviation)
        if self.until is not None and deviation.index >= self.until:
            raise _Stop

    def _leave_the_rules(self, event: e.Event, saying: Saying | None, expected: Facts, actual: Facts) -> None:
        trace, listener = self.trace, self.listener
        said = saying or listener.peek()
        if said is None or (listener.is_cut_off(said) and (saying or not said.is_question)):
            trace.steps[-1].happenings.append(Happening(event, None))
            self._end_early(event, said)
        deviation = self._deviation(event, said, expected, actual)
        if not saying and (omitted := listener.first_omitted()):
            deviation.event = omitted
        is_adrift = bool(trace.deviations) and not saying and len(trace.steps[-1].happenings) == 1
        if is_adrift and isinstance(event, e.Rolled):
            raise _Stop  # it did not even take the move that it was given: it has read the input out of step
        self._record(deviation)
        listener.forget_step()
        expected_state, is_over = self._finish_step(event)
        heard = self._skip_to_menu(event, None if is_over else expected_state)
        if heard is None or expected_state is None:
            trace.is_cut_short = listener.peek() is None and trace.attempt.result.ending != "exited"
            self.responder.taken = self.responder.taken if trace.is_cut_short else len(self.responder.script.steps)
            raise _Stop
        if trace.deviations[-2:-1] and trace.deviations[-2].index == deviation.index:
            trace.is_cut_short = True
            raise _Stop  # a menu for someone who is not in this game can't be taken up
        self._take_up(event, expected_state, heard)

    def _skip_to_menu(self, event: e.Event, expected: State | None) -> list[Saying] | None:
        """What the program said up to and with its next menu, if it has one. Its questions are answered on the way."""
        trace, listener = self.trace, self.listener
        start = listener.index
        while (said := listener.peek()) and said.kind not in (q.AskMove, e.Winners):
            index = listener.index_of(said)
            if said.is_question and not self.answerer.was_typed(self.answerer.answer_alone(said, expected), index):
                self._stop_for_other_input(self.game.resume(expected) if expected else None, None)
            listener.index = index + 1
        if said is None or said.kind is e.Winners:
            return None
        listener.index = listener.index_of(said)
        asked_by_engine = sum(word is not None for _, word in trace.steps[-1].happenings)
        asked = sum(index >= trace.steps[-1].first_saying for index in trace.typed)
        self.was_off_script |= isinstance(event, q.Choice) or asked != asked_by_engine
        return listener.sayings[start : listener.index + 1]

    def _take_up(self, event: e.Event, expected: State, heard: list[Saying]) -> None:
        # The board that was just agreed on still stands if only the menu's player differs.
        self.is_unsure = not isinstance(event, q.AskMove | e.Winners) and all(s.kind is not e.BoardShown for s in heard)
        went_out = any(isinstance(cause, e.GOING_OUT) for cause in self.causes)
        state = adopt(self.book, self.trace.steps[-1].state, expected, heard, self.theory.masks, went_out)
        if any(state.cash[player] < min(expected.cash[player], 0) for player in state.remaining()):
            raise _Stop  # the rules say nothing of a player who plays on in debt
        self.events = self.game.resume(state)
        self.causes = []

    def _finish_step(self, event: e.Event) -> tuple[State | None, bool]:
        """Plays the engine on to its next menu, by the script. Gives its state there, and whether the game is over."""
        responder = self.answerer.understudy()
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

    def _end_early(self, event: e.Event | None, saying: Saying | None) -> NoReturn:
        result = self.trace.attempt.result
        kinds: dict[str, Literal["rule", "crash", "hang"]] = {"exited": "rule", "crashed": "crash"}
        deviation = self._deviation(event, saying)
        deviation.kind = kinds.get(result.ending, "hang")
        self.trace.is_cut_short = not isinstance(event, e.Winners | None)
        # After other questions than the script's, its first input fits only by luck, and may have made no sense.
        attempt = self.trace.attempt
        if not (self.was_off_script and attempt.plan == attempt.case.plan):
            self._record(deviation)
        raise _Stop

    def _finish(self) -> None:
        result, extra = self.trace.attempt.result, self.listener.peek()
        self.responder.taken = len(self.responder.script.steps)
        if extra:
            self._record(self._deviation(None, extra))
        elif result.ending != "exited" or result.exit_code:
            self._end_early(None, None)
        else:
            self.listener.hear_the_rest()
        raise _Stop

    def _answer(self, question: q.Question, saying: Saying) -> tuple[str, q.Answer]:
        word, answer = self.answerer.answer(question, saying)
        for habit in self.trace.attempt.plan.habits:
            if habit.applies_to(word):
                self.trace.habits.setdefault(habit, self._deviation(question, saying))
        if not self.answerer.was_typed(word, self.listener.index):
            self.trace.steps[-1].happenings.append(Happening(question, word))
            self._stop_for_other_input(self.events, answer)
        return word, answer

    def _stop_for_other_input(self, events: Play | None, answer: q.Answer | None) -> NoReturn:
        if events and self.until is None:
            self.answerer.plan_ahead(events, answer)
        raise _Stop
