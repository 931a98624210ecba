"""Finds a program's message for each of the engine's events, past stray text, and notes how its wording differs."""

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.state import State
from hoarding.engine.wording import LINES, messages_of
from hoarding.grader.judge.compare import BOARD_AGAIN, FREE_WORDING, compare, facts_in, facts_of
from hoarding.grader.judge.parse.messages import ParsedMessage
from hoarding.grader.judge.parse.paraphrase import mentions_in
from hoarding.grader.judge.parse.scanner import AFTER_OTHER_TEXT
from hoarding.grader.judge.trace import Position, Trace, WordingMismatch

EXTRA_BOARD = "extra-board"
_FREE_EVENTS = (e.AuctionWon, e.NotSold)
_FREE_LINES = ("debt", "debt-heading", "auction-won", "not-sold")
_FREE_LOANS = ((q.AskForcedSale, q.AskSale), (e.AuctionWon, e.Bought))
"""The forced sale's lines and the auction's result may be worded in any way, also as another message is."""


class MessageCursor:
    """A cursor moves through a program's parsed messages, such as past a debug line to the next board.

    `index` is the next message that has not been accounted for.
    """

    def __init__(self, trace: Trace, start: Position) -> None:
        self.trace, self.hypothesis = trace, trace.hypothesis
        self.messages = trace.attempt.messages
        self.index, self._step = start.message, start.step
        self.wording: list[WordingMismatch] = []
        self._omitted: list[e.Event] = []
        self._is_lenient = FREE_WORDING not in trace.hypothesis.strict
        self._spare_text = 0

    def peek(self, start: int | None = None) -> ParsedMessage | None:
        """The next firm message."""
        for index in range(self.index if start is None else start, len(self.messages)):
            if self.messages[index].firm and self.messages[index].kind:
                return self.messages[index]
        return None

    def index_of(self, message: ParsedMessage | None) -> int:
        return len(self.messages) if message is None else self.trace.attempt.indexes.get(id(message), self.index)

    def is_cut_off(self, message: ParsedMessage) -> bool:
        """Whether the program was stopped in the middle of this message."""
        result = self.trace.attempt.result
        is_caught = result.exit_code and message.kind is e.BoardShown  # as when main catches an exception
        if (result.ending == "exited" and not is_caught) or self.peek(self.index_of(message) + 1):
            return False
        if not message.kind or not message.is_question:
            return message.kind in (e.BoardShown, e.Winners)
        is_usual = _prompt_of(message.kind) in self.trace.attempt.exact_elsewhere
        return is_usual and message.kind not in self.hypothesis.unprompted and lacks_prompt(message)

    def is_left_out(self, event: e.Event) -> bool:
        """Whether it is a board that need not be shown, and the program's next one is from after the mover went out."""
        if not (isinstance(event, e.BoardShown) and self._is_optional(event)):
            return False
        board, mover = self.peek(), event.state.names[event.state.current]
        if not (board and board.kind is e.BoardShown and (after := self.peek(self.index_of(board) + 1))):
            return False
        if after.kind is not e.Winners and facts_in(after).get("player", mover) == mover:
            return False
        return all(name != mover for row in facts_in(board)["rows"] for name, _ in row.players)

    def _is_optional(self, event: e.Event) -> bool:
        return isinstance(event, e.BoardShown) and event.again and BOARD_AGAIN not in self.hypothesis.strict

    def find(self, event: e.Event, state: State | None) -> ParsedMessage | None:
        """The message that stands for this event, if there is one. `index` moves to it."""
        if self.index < len(self.messages):
            message = self.messages[self.index]
            if message.kind is type(event) and message.firm:
                return message
        firm = self.peek()
        stop = self.index_of(firm)
        if firm and self._fits(event, firm):
            return self._skip_to(stop, event)
        for index in range(self.index, stop):
            message = self.messages[index]
            if self._fits(event, message) and not any(
                compare(event, message, self.trace.book, state, self.hypothesis.strict)
            ):
                return self._skip_to(index, event)
        if isinstance(event, _FREE_EVENTS) and self._is_lenient:
            self.index = stop
            return None
        for index in range(self.index, stop):
            if self._fits(event, self.messages[index]):
                return self._skip_to(index, event)
        if isinstance(event, e.Winners) and not firm and (winners := self._find_winners()):
            return winners
        if (place := self._find_rewording(event, stop)) is not None:
            message = self._skip_to(place, event)
            return ParsedMessage(type(event), {}, message.start, message.end, firm=False)
        if firm and (after := self._past_needless(event, stop)) is not None:
            return self._skip_to(after, event)
        return None

    def _fits(self, event: e.Event, message: ParsedMessage) -> bool:
        if message.kind is type(event) or (message.kind is q.Choice and isinstance(event, q.Choice)):
            return True
        loan = type(event), message.kind
        return loan in self.hypothesis.loans or (self._is_lenient and loan in _FREE_LOANS)

    def _find_rewording(self, event: e.Event, stop: int) -> int | None:
        """Text that is unlike the message may still be meant for it, if it has its facts and no others."""
        if type(event) not in self.hypothesis.unsaid or isinstance(event, e.BoardShown | e.Winners | q.Choice):
            return None
        attempt = self.trace.attempt
        facts = set(facts_of(event).values()) - {None}
        numbers = {fact for fact in facts if not isinstance(fact, str)}
        for index in range(self.index, min(stop, self.index + 20)):
            message = self.messages[index]
            mentions = mentions_in(attempt.text, message.start, message.end, attempt.vocabulary)
            values = {value for _, value in mentions} - {None}
            if isinstance(event, q.Question) and not isinstance(event, q.AskPlayerCount | q.AskName):
                if values & facts and values <= facts and len(values) > 1 and not message.is_aside:
                    return index
            elif mentions and (values <= facts or (numbers and numbers <= values)):
                return index
        return None

    def _find_winners(self) -> ParsedMessage | None:
        """Without a heading, the winners are whoever the last words name. Lines with amounts may list losers too."""
        attempt, rest = self.trace.attempt, self.messages[self.index : self.index + 40]
        if e.Winners not in self.hypothesis.unsaid or attempt.result.ending != "exited":
            return None
        lines = [[value for _, value in mentions_in(attempt.text, s.start, s.end, attempt.vocabulary)] for s in rest]
        players = attempt.vocabulary.players.meanings.values()
        naming = [values for values in lines if any(value in players for value in values)]
        plain = [values for values in naming if not any(isinstance(value, int) for value in values)]
        names = dict.fromkeys(value for values in plain or naming for value in values if value in players)
        if not names:
            return None
        self.index += len(rest) - 1
        return ParsedMessage(e.Winners, {"winners": tuple(names)}, rest[0].start, rest[-1].end, firm=False)

    def _past_needless(self, event: e.Event, index: int) -> int | None:
        """Where the event's message is, if only extra boards, or a needless "nothing to list", stand before it."""
        needless = (e.BoardShown, *e.NOTHING_TO_LIST) if isinstance(event, q.Choice) else (e.BoardShown,)
        while (message := self.peek(index)) and message.kind in needless:
            index = self.index_of(message) + 1
        return self.index_of(message) if message and self._fits(event, message) else None

    def _skip_to(self, index: int, event: e.Event | None) -> ParsedMessage:
        skipped = self.messages[self.index : index]
        self.index = index
        found = self.messages[index] if index < len(self.messages) else ParsedMessage(None, {})
        if not (self._is_lenient and isinstance(event, (q.AskForcedSale, *_FREE_EVENTS))):
            # Text beside a message that lacks some lines is those lines, reworded: they are charged as such.
            lacking = len(_lines_lacking(event, found)) if event and found.lines else 0
            for message in skipped[self._spare_text : max(len(skipped) - 2 * lacking, 0)]:
                key = EXTRA_BOARD if message.kind is e.BoardShown and message.firm else None
                self._note_wording(key, "display", message.start, message.end)
        self._spare_text = 0
        return found

    def may_omit(self, event: e.Event) -> bool:
        """Whether the game can go on without a message for this event. If so, any wording mismatch is noted."""
        firm = self.peek()
        if isinstance(event, _FREE_EVENTS) and self._is_lenient:
            return firm is None or firm.kind not in (q.AskBid, *_FREE_EVENTS)
        if self._is_optional(event):
            return firm is not None and firm.kind in (q.AskMove, e.InJail, e.PaidFee, e.BankruptInJail, q.AskForcedSale)
        if firm is None or type(event) not in self.hypothesis.unsaid or isinstance(event, q.Question | e.Winners):
            return False
        if not isinstance(event, e.BoardShown):
            self._omitted.append(event)
        return True

    def first_omitted(self) -> e.Event | None:
        """A message that was let pass, where the next thing shows that the program did not just keep quiet about it."""
        return next((event for event in self._omitted if not isinstance(event, e.Rolled)), None)

    def excuse_omitted(self, message: ParsedMessage) -> None:
        """The game went on rightly at this message, so what was left out before it is only a matter of wording."""
        for omitted in self._omitted:
            self._note_wording(messages_of(omitted)[0], omitted.topic, message.start, message.start)
        self._omitted.clear()

    def next_list(self) -> ParsedMessage | None:
        """The list, or the word that there is none, that comes next."""
        first = self.peek()
        if first:
            facts_in(first)
        second = first and first.kind in e.NOTHING_TO_LIST and self.peek(self.index_of(first) + 1)
        for message in (second, first):
            if message and message.kind and issubclass(message.kind, q.Choice):
                return None if self.is_cut_off(message) else message
        return first if first and first.kind in e.NOTHING_TO_LIST else None

    def accept(self, event: e.Event, message: ParsedMessage) -> None:
        """Notes how the message's words differ from the table's, and moves past it."""
        self.index += 1
        self.excuse_omitted(message)
        if not message.lines:
            if not message.firm:
                self._note_wording(messages_of(event)[0], event.topic, message.start, message.end)
                self._spare_text = 2 * len(messages_of(event)) - 1
            return
        if self.is_cut_off(message):
            return
        lacking = _lines_lacking(event, message)
        is_free = self._is_lenient and isinstance(event, (q.AskForcedSale, *_FREE_EVENTS))
        for key in lacking:
            self._note_wording(key, event.topic, message.start, message.end)
        self._spare_text = 99 if is_free and not isinstance(event, q.Question) else 2 * len(lacking)
        for line in message.lines:
            is_reworded = line.restyled or line.likeness < AFTER_OTHER_TEXT
            if line.key is None and not lacking and not is_free:
                self._note_wording(None, "display", line.start, line.end)
            elif line.key and is_reworded and (not is_free or line.key in ("option", "choice-prompt")):
                self._note_wording(line.key, event.topic, line.start, line.end)

    def skip_the_rest(self) -> None:
        self._skip_to(len(self.messages), None)

    def _note_wording(self, key: str | None, topic: str, start: int, end: int) -> None:
        if not (self._is_lenient and key in _FREE_LINES):
            self.wording.append(WordingMismatch(key, topic, start, end, self._step))


def _prompt_of(question: type[e.Event]) -> str:
    return LINES.get(question, ("choice-prompt",))[-1]


def lacks_prompt(message: ParsedMessage) -> bool:
    """Whether it is a question without its last line."""
    prompt = message.kind and message.is_question and _prompt_of(message.kind)
    return bool(prompt) and all(line.key != prompt for line in message.lines)


def _lines_lacking(event: e.Event, message: ParsedMessage) -> list[str]:
    keys = {line.key for line in message.lines}
    if "old-header" in keys or message.facts.get("leave", q.LEAVE) != q.LEAVE:
        return []  # a column or a move that is not there at all is more than wording
    return [key for key in messages_of(event) if key not in keys]
