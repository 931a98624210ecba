"""Checks that each question which a program asks got the answer that the script has for it."""

from collections.abc import Container

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.state import State
from hoarding.grader.judge.decisions import MOVES
from hoarding.grader.judge.parse.messages import ParsedMessage
from hoarding.grader.judge.trace import Trace, TracedStep
from hoarding.scenarios.script import Responder

_REPLIES = {q.UPGRADE: e.NothingToUpgrade, q.SELL: e.NothingToSell}


def menu_of(message: ParsedMessage, unsaid: Container[type[e.Event]]) -> dict[int, int]:
    """The number to type for each move on offer. A menu that ends at 4 has them all, whether or not they were read.

    Where the program replies to a move that its menu lacks, only the menu's text is out of date.
    """
    if message.facts.get("leave", q.LEAVE) == q.LEAVE:
        return {move: message.facts.get(name, move) for name, move in MOVES.items()}
    shown = {q.ROLL: q.ROLL} | {move: message.facts[name] for name, move in MOVES.items() if name in message.facts}
    is_out_of_date = any(move not in shown and reply not in unsaid for move, reply in _REPLIES.items())
    return {move: move for move in MOVES.values()} if is_out_of_date else shown


def fork(responder: Responder) -> Responder:
    """A responder that goes on from here, and leaves this one where it is."""
    twin = Responder.__new__(Responder)  # `copy.copy` takes several times as long, and this is done for each step
    vars(twin).update(vars(responder), replies=responder.replies[:])
    return twin


class Answerer:
    """An answerer checks the input against a program's questions in one step: its third reads the third word."""

    def __init__(self, trace: Trace, step: TracedStep) -> None:
        self.attempt, self.step, self._unsaid = trace.attempt, step, trace.hypothesis.unsaid
        self.responder = fork(step.start.responder)

    def answer(self, question: q.Question, message: ParsedMessage) -> tuple[str, q.Answer]:
        """For a question that the engine asks too: the word that the program needs, and the engine's answer."""
        if isinstance(question, q.AskMove):
            return self.responder.move(menu_of(message, self._unsaid)), self.responder.step.move
        word = self.responder.answer(question)
        if isinstance(question, q.AskName):
            return word, self.attempt.aliases.get(word, word)
        return word, int(word) if isinstance(question, q.Choice) else question.parse(word)

    def answer_alone(self, message: ParsedMessage, expected: State | None) -> str:
        """The word for a question that only the program asks."""
        assert message.kind and issubclass(message.kind, q.Question)
        if issubclass(message.kind, q.Choice):
            return self.responder.choose([row[:2] for row in message.facts["options"] if row[0] is not None])
        if message.kind is not q.AskBid:
            return self.responder.plain(message.kind)
        states, bidder = (self.step.start.state, expected), message.facts.get("player")
        cash = [state.cash[state.names.index(bidder)] for state in states if state and bidder in state.names]
        return self.responder.bid(bidder, max(cash, default=None))

    @property
    def typed(self) -> int:
        return self.step.start.typed + len(self.step.typed)

    def was_typed(self, word: str, message_index: int) -> bool:
        """Whether the next word of the input is this one. If not, it becomes the step's `next_word`."""
        plan = self.attempt.plan
        planned = plan.words[self.typed : self.typed + 1]
        # A 1 that was meant for a list may have been left out, as the program reads no answer there.
        if planned == (word,) and (not plan.miscounts or plan.typed_for(planned[0]) == plan.typed_for(word)):
            self.step.typed[message_index] = word
        else:
            self.step.next_word = word
        return self.step.next_word is None
