"""Plays one step on the engine beside a program's messages, and notes each fact on which they differ.

A wrong number or cell is noted, and the step goes on from what the program showed. So is a wrong list. Any other
message than the rules have ends the replay: `repair` then looks for the edits with which it gets further.
"""

from contextlib import suppress
from functools import partial
from itertools import takewhile
from typing import Any, cast

from hoarding.engine import dice
from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.game import Game
from hoarding.engine.rulebook import Rulebook
from hoarding.engine.state import State
from hoarding.engine.wording import LINES
from hoarding.grader.judge.answers import Answerer, fork, menu_of
from hoarding.grader.judge.compare import Facts, Key, as_listed, compare, matching_options
from hoarding.grader.judge.cursor import MessageCursor
from hoarding.grader.judge.decisions import MOVES, TURN_CHANGE
from hoarding.grader.judge.instances import LISTS, cell_suspects, hidden_entry, list_differences, suspect
from hoarding.grader.judge.parse.messages import ParsedMessage
from hoarding.grader.judge.resync import level_of, take_board
from hoarding.grader.judge.sites import LoggingRulebook, Site
from hoarding.grader.judge.surface import message_suspects, stop_suspects
from hoarding.grader.judge.trace import END, MESSAGE, Edits, Instance, Mismatch, Position, Suspect, Trace, TracedStep
from hoarding.scenarios.playing import follow_script

NO_COLUMN, NO_BOARD = "display/no-upgrades-column", "display/no-board"
MISNAMED = "setup/names-changed"
NOT_ON_MENU = {q.UPGRADE: "upgrading/not-on-menu", q.SELL: "selling/not-on-menu"}
SKIP = "skip"
"""An edit by this name passes over the message with that index. One by an event's name does without its message."""

_COLUMNS = ("spaces", "number", "position", "owner", "upgrades", "marks", "cash", "order")
_LONGEST_STEP, _MOST_FACTS = 5000, 24


class _Ended(Exception):
    """The replay has got as far as it can."""


class Replay:
    """A replay is one try at a step, such as with the edit that a bidder can pay. `step` holds what came of it."""

    def __init__(self, trace: Trace, start: Position, edits: Edits) -> None:
        self.trace, self.book, self.attempt = trace, trace.book, trace.attempt
        self.step = TracedStep(start, edits)
        self.cursor = MessageCursor(trace, start)
        self.answerer = Answerer(trace, self.step)
        self.game = Game(
            cast(Rulebook, LoggingRulebook(self.book, self._decide)), dice.listed(trace.attempt.plan.numbers)
        )
        self._events = self.game.resume(start.state) if start.state else self.game.play()
        self._state = self.game.state if start.state else self.book.opening_state(self.attempt.script.players)
        self._copy = start.state or self._state.copy()
        self._last, self._last_said = start.last_site, start.last_site
        self._counts: dict[str, int] = {}
        self._listed: ParsedMessage | None = None
        self._is_unsure = start.is_unsure
        self._planning: Rulebook | None = None
        self._answer: q.Answer | None = None
        with suppress(_Ended, dice.OutOfDice):
            self._play()
        self.step.reach, self.step.wording = self.cursor.index + bool(self.step.end), self.cursor.wording

    def words_ahead(self, book: Rulebook) -> list[str]:
        """The answers to what the engine would ask from here on, by another rulebook."""
        self._planning, words = book, []
        with suppress(dice.OutOfDice):
            for _, word in follow_script(self._events, fork(self.answerer.responder), self._answer):
                words += [] if word is None else [word]
        return words

    def _log(self, name: str, args: tuple[Any, ...], value: Any) -> Site:
        nth = self._counts[name] = self._counts.get(name, -1) + 1
        site = self._last = Site(name, args, value, self._snapshot(), self.book, self._last, self.step.start.step, nth)
        self.step.sites.append(site)
        return site

    def _snapshot(self) -> State:
        """Most sites change nothing, and share the copy of the site before."""
        if self._copy != self._state:
            self._copy = self._state.copy()
        return self._copy

    def _decide(self, rule: str, args: tuple[Any, ...]) -> Any:
        if self._planning:
            return getattr(self._planning, rule)(*args)
        site = self._log(rule, args, None)
        value = getattr(self.book, rule)(*args)
        site.value = value.copy() if isinstance(value, list | State) else value
        if value is None or rule == "roll":
            site.after = self._snapshot()
        elif isinstance(value, State):
            self._state = value
        if (rule, site.nth) in self.step.edits:
            site.is_edited, value = True, self.step.edits[rule, site.nth]
            return value[:] if isinstance(value, list) else value
        return self._programs_list(site) if rule in LISTS else value

    def _play(self) -> None:
        for _ in range(_LONGEST_STEP):
            event = self._events.send(self._answer)
            self._answer = None
            site = self._log(type(event).__name__, (), event)
            if type(event) in LINES and (site.name, site.nth) not in self.step.edits:
                self._expect(event, site)

    def _expect(self, event: e.Event, site: Site) -> None:
        cursor = self.cursor
        while (extra := self.step.edits and cursor.peek()) and (SKIP, cursor.index_of(extra)) in self.step.edits:
            cursor.index = cursor.index_of(extra) + 1
        if cursor.is_left_out(event):
            site.is_omitted = True
            return
        message = cursor.find(event, self._state)
        if message is None:
            if not cursor.may_omit(event):
                self._part_ways(event, site, cursor.peek())
            site.is_omitted = True
            if isinstance(event, e.BoardShown) and not event.again:
                self._note_lasting(NO_BOARD, site, cursor.peek())
            return
        is_known = message.event is not None and not self.trace.is_trial
        expected, actual = (
            ({}, {}) if is_known else compare(event, message, self.book, self._state, self.trace.hypothesis.strict)
        )
        if message is self._listed:
            expected.pop(("options", None), None)
        if expected:
            self._differ(site, message, expected, actual)
        if isinstance(event, q.AskMove) and (site.nth or not self.step.start.state):
            cursor.excuse_omitted(message)
            self.step.end = self._position_at_menu(site)
            raise _Ended
        if isinstance(event, q.Question):
            self._ask(event, site, message)
        cursor.accept(event, message)
        self._last_said = site
        if isinstance(event, e.BoardShown):
            self._confirm_board(site, message)
        elif isinstance(event, e.Winners):
            self._finish(site)

    def _position_at_menu(self, menu: Site) -> Position:
        self.step.sites.pop()  # it opens the next step
        answerer, number = self.answerer, self.step.start.step + 1
        return Position(
            number, menu.state, self.cursor.index, answerer.typed, answerer.responder, menu.previous, self._is_unsure
        )

    def _ask(self, question: q.Question, site: Site, message: ParsedMessage) -> None:
        word, self._answer = self.answerer.answer(question, message)
        site.answer = self._answer
        if isinstance(question, q.Choice) and message is self._listed:
            self.step.astray = self.step.astray or self._wrong_entry(question, message)
        for miscount in self.attempt.plan.miscounts:
            if miscount.applies_to(word):
                self.step.lasting.setdefault(miscount, self._mismatch(site, message, MESSAGE))
        if not self.answerer.was_typed(word, self.cursor.index):
            self.cursor.index += 1
            raise _Ended

    def _wrong_entry(self, question: q.Choice, message: ParsedMessage) -> Mismatch | None:
        """That the chosen property is listed wrongly. Its namesake counts too, as a list does not tell them apart."""
        names = [option.space.name for option in question.options if option.number == self._answer]
        facts = [
            (aspect, space.number)
            for aspect in ("extra", "missing")
            for space in self.book.board.properties
            if space.name in names
        ]
        return next((one for one in self.step.mismatches if one.message is message and one.fact in facts), None)

    def _confirm_board(self, site: Site, message: ParsedMessage) -> None:
        site.answer, self._is_unsure = True, False
        rows = message.facts.get("rows")
        if rows and rows[0].upgrades is None:
            self._note_lasting(NO_COLUMN, site, message)
        if self.attempt.aliases:
            self._note_lasting(MISNAMED, site, message)

    def _finish(self, winners: Site) -> None:
        result, extra = self.attempt.result, self.cursor.peek()
        self.step.is_over = True
        if extra:
            self._note(winners, extra, MESSAGE, suspect("after", Instance(winners))).event = None
        elif result.ending != "exited":
            self._note(winners, None, END, stop_suspects(result, [winners])).event = None
        else:
            self.cursor.skip_the_rest()
            if result.exit_code:
                self._note(winners, None, ("status", None), suspect("status", Instance(winners))).event = None
        raise _Ended

    def _mismatch(self, site: Site, message: ParsedMessage | None, fact: Key) -> Mismatch:
        return Mismatch(self.attempt, self.cursor.index_of(message), site, site.event, message, fact)

    def _note(self, site: Site, message: ParsedMessage | None, fact: Key, suspects: list[Suspect]) -> Mismatch:
        mismatch = self._mismatch(site, message, fact)
        mismatch.suspects = suspects
        self.step.mismatches.append(mismatch)
        return mismatch

    def _note_lasting(self, id: str, site: Site, message: ParsedMessage | None) -> None:
        self.step.lasting.setdefault(id, self._mismatch(site, message, MESSAGE))

    def _differ(self, site: Site, message: ParsedMessage, expected: Facts, actual: Facts) -> None:
        event, names = site.value, {name for name, _ in expected}
        if self.cursor.is_cut_off(message) or (message.is_aside and "options" in names):
            self._part_ways(event, site, message)
        if isinstance(event, e.BoardShown):
            self._differ_on_board(site, message, expected, actual)
        elif "player" in names and isinstance(event, q.AskMove | q.AskBid):
            self._part_ways(event, site, message, ("player", None), actual["player", None])
        elif "options" in names:
            self._part_ways(event, site, message, ("options", None), actual["options", None])
        elif isinstance(event, q.AskMove) and (site.nth or not self.step.start.state):
            pass  # its numbers are judged in the step that it opens
        elif names <= MOVES.keys() and (lacking := NOT_ON_MENU.keys() - menu_of(message, self.trace.hypothesis.unsaid)):
            for move in lacking:
                self._note_lasting(NOT_ON_MENU[move], site, message)
        else:
            for fact, right in expected.items():
                noted = self._note(site, message, fact, suspect(fact[0], Instance(site, None, right), actual[fact]))
                noted.expected, noted.actual = right, actual[fact]

    def _differ_on_board(self, site: Site, message: ParsedMessage, expected: Facts, actual: Facts) -> None:
        masks, mover = self.trace.hypothesis.masks, (self.step.start.state or self._state).current
        cells = sorted(expected, key=lambda cell: (_COLUMNS.index(cell[0]), cell[1] != self._state.names[mover]))
        for cell in () if self._is_unsure else cells[:_MOST_FACTS]:
            suspects = cell_suspects(site, cell, expected[cell], actual[cell], is_masked=cell[0] in masks)
            noted = self._note(site, message, cell, suspects)
            noted.expected, noted.actual = expected[cell], actual[cell]
            if cell[0] == "upgrades" and cell[0] not in masks:
                is_hotel = expected[cell] == "H" and str(actual[cell]).count("H") == 1  # whatever stands beside it
                self.step.leaves_the_rules |= level_of(self.book, str(actual[cell])) is None and not is_hotel
        has_gone = partial(self.attempt.has_gone, index=self.cursor.index_of(message))
        take_board(self.book, self._state, message.facts["rows"], masks, has_gone)

    def _part_ways(
        self, event: e.Event, site: Site, message: ParsedMessage | None, fact: Key = MESSAGE, actual: object = None
    ) -> None:
        cursor, step = self.cursor, self.step
        step.is_lost = True
        if message and message.kind is q.AskName and isinstance(event, e.BoardShown):
            step.leaves_the_rules = True  # the program's game has a player more
        if message is None or cursor.is_cut_off(message):
            self._note(site, message, END, stop_suspects(self.attempt.result, self._under_way(site, message)))
        elif message.kind is e.NothingToSell or all(one.message is not message for one in step.mismatches):
            # In a forced sale, that there is nothing to sell is both a list and a message that does not belong.
            is_first = self._last_said is not None and self._last_said.name == q.AskMove.__name__
            omitted = next((one for one in step.sites if one.value is cursor.first_omitted() and one.event), None)
            suspects = message_suspects(site, message, fact, omitted, self._last_said if is_first else None)
            noted = self._note(site, message, fact, suspects)
            noted.expected, noted.actual = getattr(event, fact[0], None), actual
        cursor.index = cursor.index_of(message)
        raise _Ended

    def _under_way(self, site: Site, cut_off: ParsedMessage | None) -> list[Site]:
        """The events that the program may have been busy with when its output ended, likeliest first."""
        sites = [one for one in self.step.sites if one.event][::-1]
        said = next((place for place, one in enumerate(sites) if one is self._last_said), len(sites))
        earlier = [one for one in sites[1 : said + 1] if not isinstance(one.value, q.AskMove | e.NoAuction)]
        if cut_off and cut_off.kind is type(site.value):
            return [site]
        if not isinstance(site.value, e.BoardShown | q.AskMove):
            return [site, *earlier]
        if isinstance(site.value, e.BoardShown) and site.previous and site.previous.name == "shows_final_board":
            winners = self._events.send(None)
            return [self._log(type(winners).__name__, (), winners), *earlier, site]
        unsaid = [*takewhile(lambda one: one is not self._last_said, reversed(self.step.sites))]
        kept_back = {type(one.value) for one in unsaid if one.is_omitted} - {e.BoardShown}
        if kept_back - self.trace.hypothesis.unsaid:
            return earlier  # it never came to a message that it prints in other games
        return [*earlier, *(one for one in unsaid if one.name == TURN_CHANGE and not cut_off), site]

    def _programs_list(self, site: Site) -> tuple[q.Option, ...]:
        """The list that the program shows here, whose differences from the rule's are noted."""
        right: tuple[q.Option, ...] = site.value
        message, player = self.cursor.next_list(), self._state.names[self._state.current]
        is_upgrade = site.name == LISTS[0]
        kinds = (q.AskUpgrade, e.NothingToUpgrade) if is_upgrade else (q.AskSale, e.NothingToSell)
        if not message or not self._may_be(kinds, message):
            return right
        rows = as_listed(
            right, message.facts.get("options", ())[: len(right) + _MOST_FACTS], self.trace.hypothesis.strict
        )
        is_same = rows == tuple((option.number, option.space.name, option.price) for option in right)
        if is_same and (rows or not message.is_question):
            return right
        shown, unknown = self._options_of(rows, right)
        differences = list(list_differences(site, shown, unknown))
        gaps = [fact for fact, _ in differences if fact[0] == "missing"]
        for fact, found in differences:
            is_only_gap = gaps == [fact] and message.is_question
            noted = self._note(site, message, fact, [found, *(hidden_entry(site, shown) if is_only_gap else ())])
            noted.event = kinds[0](player, right) if right else kinds[1](player)
            noted.expected, noted.actual = found.instance.right, found.actual
        self._listed, site.is_edited = message, True
        return shown

    def _may_be(self, kinds: tuple[type[e.Event], ...], message: ParsedMessage) -> bool:
        """Whether it is one of these kinds of list, or at least not in the words of the other move."""
        other_topics = ("selling", "forced-sale") if q.AskUpgrade in kinds else ("upgrading",)
        is_borrowed = any((kind, message.kind) in self.trace.hypothesis.loans for kind in kinds)
        return is_borrowed or getattr(message.kind, "topic", None) not in other_topics

    def _options_of(
        self, rows: tuple[tuple[Any, ...], ...], right: tuple[q.Option, ...]
    ) -> tuple[tuple[q.Option, ...], list[str]]:
        """The rows as options, and the names among them that are no property's."""
        options, unknown = [], []
        taken = [option.space for option in right]
        for place, ((number, name, price), match) in enumerate(zip(rows, matching_options(right, rows), strict=True)):
            namesakes = [space for space in self.book.board.properties if space.name == name]
            if not namesakes:
                unknown.append(name)
                continue
            space = match.space if match else next((one for one in namesakes if one not in taken), namesakes[0])
            options.append(q.Option(number if isinstance(number, int) else place, space, price, price))
        return tuple(options), unknown
