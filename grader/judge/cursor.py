"""Finds a program's saying for each of the engine's events, past stray text, and notes its slips of wording."""

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.state import State
from hoarding.engine.wording import messages_of
from hoarding.grader.judge.compare import BOARD_AGAIN, FREE_WORDING, compare, facts_of
from hoarding.grader.judge.parse.messages import Saying
from hoarding.grader.judge.parse.paraphrase import mentions_in
from hoarding.grader.judge.parse.scanner import AFTER_OTHER_TEXT
from hoarding.grader.judge.trace import Slip, Theory, Trace

EXTRA_BOARD = "extra-board"
_FREE_EVENTS = (e.AuctionWon, e.NotSold)
_FREE_LINES = ("debt", "debt-heading", "auction-won", "not-sold")
_NOTHING = (e.NothingToUpgrade, e.NothingToSell)


class Listener:
    """`index` is the next saying that has not been accounted for."""

    def __init__(self, trace: Trace, theory: Theory) -> None:
        self.trace, self.theory = trace, theory
        self.sayings = trace.attempt.sayings
        self.index = 0
        self._omitted: list[e.Event] = []
        self._is_lenient = FREE_WORDING not in theory.strict
        self._spare_text = 0

    def peek(self, start: int | None = None) -> Saying | None:
        """The next firm saying."""
        for index in range(self.index if start is None else start, len(self.sayings)):
            if self.sayings[index].firm and self.sayings[index].kind:
                return self.sayings[index]
        return None

    def index_of(self, saying: Saying | None) -> int:
        indexes = range(max(self.index - 1, 0), len(self.sayings))
        return next((index for index in indexes if self.sayings[index] is saying), len(self.sayings))

    def is_cut_off(self, saying: Saying) -> bool:
        """Whether the program was stopped in the middle of this saying."""
        if self.trace.attempt.result.ending == "exited" or self.peek(self.index_of(saying) + 1):
            return False
        return saying.kind in (e.BoardShown, e.Winners) or saying.is_question

    def listen_for(self, event: e.Event, state: State | None) -> Saying | None:
        """The saying that stands for this event, if there is one. `index` moves to it."""
        if self.index < len(self.sayings):
            saying = self.sayings[self.index]
            if saying.kind is type(event) and saying.firm:
                return saying
        firm = self.peek()
        stop = self.index_of(firm)
        if firm and _fits(event, firm, self._is_lenient):
            return self._skip_to(stop, event)
        for index in range(self.index, stop):
            saying = self.sayings[index]
            if _fits(event, saying, self._is_lenient) and not any(
                compare(event, saying, self.trace.book, state, self.theory.strict)
            ):
                return self._skip_to(index, event)
        if isinstance(event, _FREE_EVENTS) and self._is_lenient:
            self.index = stop
            return None
        for index in range(self.index, stop):
            if _fits(event, self.sayings[index], self._is_lenient):
                return self._skip_to(index, event)
        if isinstance(event, e.Winners) and not firm and (winners := self._find_winners()):
            return winners
        if (place := self._find_rewording(event, stop)) is not None:
            saying = self._skip_to(place, event)
            return Saying(type(event), {}, saying.start, saying.end, firm=False)
        if firm and (after := self._past_needless(event, stop)) is not None:
            return self._skip_to(after, event)
        return None

    def _find_rewording(self, event: e.Event, stop: int) -> int | None:
        """Text that is unlike the message may still be meant for it, if it has its facts and no others."""
        if type(event) not in self.theory.unsaid or isinstance(event, e.BoardShown | e.Winners | q.Choice):
            return None
        attempt = self.trace.attempt
        facts = set(facts_of(event).values()) - {None}
        numbers = {fact for fact in facts if not isinstance(fact, str)}
        for index in range(self.index, min(stop, self.index + 20)):
            saying = self.sayings[index]
            mentions = mentions_in(attempt.text, saying.start, saying.end, attempt.vocabulary)
            values = {value for _, value in mentions} - {None}
            if isinstance(event, q.Question) and not isinstance(event, q.AskPlayerCount | q.AskName):
                if values & facts and values <= facts and len(values) > 1:
                    return index
            elif mentions and (values <= facts or (numbers and numbers <= values)):
                return index
        return None

    def _find_winners(self) -> Saying | None:
        """Without a heading, the winners are whoever the last words name. Lines with amounts may list losers too."""
        attempt, rest = self.trace.attempt, self.sayings[self.index : self.index + 40]
        if e.Winners not in self.theory.unsaid or attempt.result.ending != "exited":
            return None
        lines = [[value for _, value in mentions_in(attempt.text, s.start, s.end, attempt.vocabulary)] for s in rest]
        players = attempt.vocabulary.players.meanings.values()
        naming = [values for values in lines if any(value in players for value in values)]
        plain = [values for values in naming if not any(isinstance(value, int) for value in values)]
        names = dict.fromkeys(value for values in plain or naming for value in values if value in players)
        if not names:
            return None
        self.index += len(rest) - 1
        return Saying(e.Winners, {"winners": tuple(names)}, rest[0].start, rest[-1].end, firm=False)

    def _past_needless(self, event: e.Event, index: int) -> int | None:
        """Where the event's saying is, if only extra boards, or a needless "nothing to list", stand before it."""
        needless = (e.BoardShown, *_NOTHING) if isinstance(event, q.Choice) else (e.BoardShown,)
        while (saying := self.peek(index)) and saying.kind in needless:
            index = self.index_of(saying) + 1
        return self.index_of(saying) if saying and _fits(event, saying, self._is_lenient) else None

    def _skip_to(self, index: int, event: e.Event | None) -> Saying:
        skipped = self.sayings[self.index : index]
        self.index = index
        found = self.sayings[index] if index < len(self.sayings) else Saying(None, {})
        if not (self._is_lenient and isinstance(event, (q.AskForcedSale, *_FREE_EVENTS))):
            # Text beside a saying that lacks some lines is those lines, reworded: they are charged as such.
            lacking = len(_lines_lacking(event, found)) if event and found.lines else 0
            for saying in skipped[self._spare_text : max(len(skipped) - 2 * lacking, 0)]:
                key = EXTRA_BOARD if saying.kind is e.BoardShown and saying.firm else None
                self._slip(key, "display", saying.start, saying.end)
        self._spare_text = 0
        return found

    def may_omit(self, event: e.Event) -> bool:
        """Whether the game can go on without a saying for this event. If so, any slip is noted."""
        firm = self.peek()
        if isinstance(event, _FREE_EVENTS) and self._is_lenient:
            return firm is None or firm.kind not in (q.AskBid, *_FREE_EVENTS)
        if isinstance(event, e.BoardShown) and event.again and BOARD_AGAIN not in self.theory.strict:
            return firm is not None and firm.kind in (q.AskMove, e.InJail, e.PaidFee, e.BankruptInJail, q.AskForcedSale)
        if firm is None or type(event) not in self.theory.unsaid or isinstance(event, q.Question | e.Winners):
            return False
        if not isinstance(event, e.BoardShown):
            self._omitted.append(event)
        return True

    def first_omitted(self) -> e.Event | None:
        """A message that was let pass, where the next thing shows that the program did not just keep quiet about it."""
        return next((event for event in self._omitted if not isinstance(event, e.Rolled)), None)

    def forget_step(self) -> None:
        """Wording is not judged in a step that went wrong: there its words may be right for what the program did."""
        step = len(self.trace.steps) - 1
        self.trace.slips[:] = [slip for slip in self.trace.slips if slip.step != step]
        self._omitted.clear()

    def accept(self, event: e.Event, saying: Saying) -> None:
        """Notes how the saying's words differ from the table's, and moves past it."""
        self.index += 1
        for omitted in self._omitted:
            self._slip(messages_of(omitted)[0], omitted.topic, saying.start, saying.start)
        self._omitted.clear()
        if not saying.lines:
            if not saying.firm:
                self._slip(messages_of(event)[0], event.topic, saying.start, saying.end)
                self._spare_text = 2 * len(messages_of(event)) - 1
            return
        if self.is_cut_off(saying):
            return
        lacking = _lines_lacking(event, saying)
        is_free = self._is_lenient and isinstance(event, (q.AskForcedSale, *_FREE_EVENTS))
        for key in lacking:
            self._slip(key, event.topic, saying.start, saying.end)
        self._spare_text = 99 if is_free and not isinstance(event, q.Question) else 2 * len(lacking)
        for line in saying.lines:
            is_reworded = line.restyled or line.likeness < AFTER_OTHER_TEXT
            if line.key is None and not lacking and not is_free:
                self._slip(None, "display", line.start, line.end)
            elif line.key and is_reworded and (not is_free or line.key in ("option", "choice-prompt")):
                self._slip(line.key, event.topic, line.start, line.end)

    def hear_the_rest(self) -> None:
        self._skip_to(len(self.sayings), None)

    def _slip(self, key: str | None, topic: str, start: int, end: int) -> None:
        if not (self._is_lenient and key in _FREE_LINES):
            self.trace.slips.append(Slip(key, topic, start, end, len(self.trace.steps) - 1))


def _lines_lacking(event: e.Event, saying: Saying) -> list[str]:
    keys = {line.key for line in saying.lines}
    if "old-header" in keys or saying.facts.get("leave", q.LEAVE) != q.LEAVE:
        return []  # a column or a move that is not there at all is more than wording
    return [key for key in messages_of(event) if key not in keys]


def _fits(event: e.Event, saying: Saying, is_lenient: bool) -> bool:
    if saying.kind is type(event) or (saying.kind is q.Choice and isinstance(event, q.Choice)):
        return True
    # The forced sale's lines and the auction's result may be worded in any way, also as another message is.
    return is_lenient and (type(event), saying.kind) in ((q.AskForcedSale, q.AskSale), (e.AuctionWon, e.Bought))
