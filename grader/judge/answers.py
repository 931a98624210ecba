"""Checks that each question which a program asks got the answer that the script has for it."""

import copy
from contextlib import suppress

from hoarding.engine import dice
from hoarding.engine import questions as q
from hoarding.engine.game import Play
from hoarding.engine.state import State
from hoarding.grader.judge.parse.messages import ParsedMessage
from hoarding.grader.judge.trace import Trace
from hoarding.scenarios.playing import follow_script
from hoarding.scenarios.script import Responder

MOVES = {"roll": q.ROLL, "upgrade": q.UPGRADE, "sell": q.SELL, "leave": q.LEAVE}


def menu_of(message: ParsedMessage) -> dict[int, int]:
    """The number to type for each move on offer. A menu that ends at 4 has them all, whether or not they were read."""
    if message.facts.get("leave", q.LEAVE) == q.LEAVE:
        return {move: message.facts.get(name, move) for name, move in MOVES.items()}
    return {q.ROLL: q.ROLL} | {move: message.facts[name] for name, move in MOVES.items() if name in message.facts}


class Answerer:
    """An answerer checks the input against a program's questions: its third question reads the third word."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.responder = Responder(trace.attempt.script)

    def answer(self, question: q.Question, message: ParsedMessage) -> tuple[str, q.Answer]:
        """For a question that the engine asks too: the word that the program needs, and the engine's answer."""
        if isinstance(question, q.AskMove):
            return self.responder.move(menu_of(message)), self.responder.step.move
        word = self.responder.answer(question)
        if isinstance(question, q.AskName):
            return word, self.trace.attempt.aliases.get(word, word)
        return word, question.parse(word)

    def answer_alone(self, message: ParsedMessage, expected: State | None) -> str:
        """The word for a question that only the program asks."""
        assert message.kind and issubclass(message.kind, q.Question)
        if issubclass(message.kind, q.Choice):
            return self.responder.choose([row[:2] for row in message.facts["options"] if row[0] is not None])
        if message.kind is not q.AskBid:
            return self.responder.plain(message.kind)
        states, bidder = (self.trace.steps[-1].state, expected), message.facts.get("player")
        cash = [state.cash[state.names.index(bidder)] for state in states if state and bidder in state.names]
        return self.responder.bid(bidder, max(cash, default=None))

    def was_typed(self, word: str, message_index: int) -> bool:
        """Whether the next word of the input is this one. If not, `next_words` starts the input to try next."""
        trace, words = self.trace, self.trace.attempt.plan.words
        position = len(trace.typed)
        trace.wanted_more = position >= len(words)
        if not trace.wanted_more:
            trace.typed[message_index] = words[position]
            if words[position] == word:
                return True
        trace.next_words = (*words[:position], word)
        return False

    def plan_ahead(self, events: Play, answer: q.Answer | None) -> None:
        """Ends `next_words` with the answers to what the engine would ask from here."""
        words = list(self.trace.next_words or ())
        with suppress(dice.OutOfDice):
            for _, word in follow_script(events, self.fork(), answer):
                words += [] if word is None else [word]
        self.trace.next_words = tuple(words)

    def fork(self) -> Responder:
        """A responder that goes on from here, and leaves this one where it is."""
        twin = copy.copy(self.responder)
        twin.replies = self.responder.replies[:]
        return twin
