"""Checks that each question which a program asks got the answer that the script has for it."""

from hoarding.engine import questions as q
from hoarding.engine.state import State
from hoarding.grader.judge.decisions import MOVES
from hoarding.grader.judge.parse.messages import ParsedMessage
from hoarding.grader.judge.runs import Attempt
from hoarding.grader.judge.trace import TracedStep
from hoarding.scenarios.script import Responder


def menu_of(message: ParsedMessage) -> dict[int, int]:
    """The number to type for each move on offer. A menu that ends at 4 has them all, whether or not they were read."""
    if message.facts.get("leave", q.LEAVE) == q.LEAVE:
        return {move: message.facts.get(name, move) for name, move in MOVES.items()}
    return {q.ROLL: q.ROLL} | {move: message.facts[name] for name, move in MOVES.items() if name in message.facts}


def fork(responder: Responder) -> Responder:
    """A responder that goes on from here, and leaves this one where it is."""
    twin = Responder.__new__(Responder)  # `copy.copy` takes several times as long, and this is done for each step
    vars(twin).update(vars(responder), replies=responder.replies[:])
    return twin


class Answerer:
    """An answerer checks the input against a program's questions in one step: its third reads the third word."""

    def __init__(self, attempt: Attempt, step: TracedStep) -> None:
        self.attempt, self.step = attempt, step
        self.responder = fork(step.start.responder)

    def answer(self, question: q.Question, message: ParsedMessage) -> tuple[str, q.Answer]:
        """For a question that the engine asks too: the word that the program needs, and the engine's answer."""
        if isinstance(question, q.AskMove):
            return self.responder.move(menu_of(message)), self.responder.step.move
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
        if self.attempt.plan.words[self.typed : self.typed + 1] == (word,):
            self.step.typed[message_index] = word
        else:
            self.step.next_word = word
        return self.step.next_word is None
