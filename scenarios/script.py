"""A scenario's moves once they are resolved, and a player who follows them through a game that may go otherwise.

A faulty program asks other questions than the rules do. The script keeps each answer's meaning, so it still answers
what it foresaw, and gives a fixed default to the rest: don't buy, don't bid, take the first in the list, leave.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hoarding.engine import questions as q

MENU = {move: move for move in (q.ROLL, q.UPGRADE, q.SELL, q.LEAVE)}


class Word(str):
    """A typed answer that knows what it answers. `occasions` name that, from the widest to the narrowest."""

    occasions: tuple[str, ...]

    @classmethod
    def of(cls, answer: object, *occasions: str) -> "Word":
        word = cls(answer)
        word.occasions = occasions
        return word


class Reply(NamedTuple):
    """The answer to a question within a step.

    For a bid `subject` is the bidder. For a list it is the property, and `value` counts those of the same name.
    """

    question: type[q.Question]
    subject: str
    value: int


@dataclass
class ScriptStep:
    """A move from the menu and the questions that follow it. A roll has its random numbers, and where it led."""

    move: int
    player: int = 0
    numbers: tuple[int, ...] = ()
    target: int | None = None
    replies: list[Reply] = field(default_factory=list)


class Script(NamedTuple):
    """A script is a scenario's moves once they are resolved: `roll to Quay` has become move 1 and two random numbers.

    `written` of the steps are the author's; the rest are players leaving. `spare` numbers follow the last roll.
    """

    players: tuple[str, ...]
    steps: list[ScriptStep]
    written: int
    spare: tuple[int, ...]


class Responder:
    """Gives the word to type at each question."""

    def __init__(self, script: Script) -> None:
        self.script = script
        self.taken = 0
        self.step = ScriptStep(q.LEAVE)
        self.menu: Mapping[int, int] = MENU
        self._named = 0
        self.replies: list[Reply] = []

    def answer(self, question: q.Question) -> str:
        if isinstance(question, q.AskMove):
            return self.move(self.menu)
        if isinstance(question, q.Choice):
            return self.choose([(option.number, option.space.name) for option in question.options])
        if isinstance(question, q.AskBid):
            return self.bid(question.player, question.cash, is_last=not question.rivals)
        return self.plain(type(question))

    def plain(self, question: type[q.Question]) -> str:
        """The answer to a question that needs no more than its kind."""
        players = self.script.players
        if question is q.AskPlayerCount:
            return str(len(players))
        if question is q.AskName:
            self._named += 1
            return players[self._named - 1] if self._named <= len(players) else f"Extra{self._named}"
        reply = self._take(question)
        word, what = "y" if reply and reply.value else "n", "buy" if question is q.AskBuy else "bail"
        return Word.of(word, what, f"{what}-{word}")

    def move(self, menu: Mapping[int, int]) -> str:
        """`menu` gives the number to type for each move that is on offer. Other moves are skipped."""
        self.menu, self.step = menu, ScriptStep(q.LEAVE)
        while self.taken < len(self.script.steps):
            step = self.script.steps[self.taken]
            self.taken += 1
            if step.move in menu:
                self.step = step
                break
        self.replies = self.step.replies[:]
        return Word.of(menu.get(self.step.move, self.step.move), f"move-{self.step.move}")

    def choose(self, options: Sequence[tuple[int, str]]) -> str:
        reply = self._take(q.Choice)
        numbers = [number for number, name in options if reply and name == reply.subject]
        number = numbers[min(reply.value, len(numbers) - 1)] if reply and numbers else options[0][0] if options else 0
        occasions = ["list", *(["list-sale"] if self.step.move != q.UPGRADE else []), f"list-{self.step.move}"]
        return Word.of(number, *occasions, *(f"{occasion}-of-one" for occasion in occasions if len(options) == 1))

    def bid(self, bidder: str | None, cash: int | None, *, is_last: bool = False) -> str:
        reply = self._take(q.AskBid, bidder)
        bid = reply.value if reply else 0
        occasions = ["bid", "bid-made" if bid else "bid-none", *(["bid-last"] if is_last else [])]
        return Word.of(bid if cash is None else min(bid, max(cash, 0)), *occasions)

    def _take(self, question: type[q.Question], subject: str | None = None) -> Reply | None:
        for index, reply in enumerate(self.replies):
            if reply.question is question and subject in (None, reply.subject):
                return self.replies.pop(index)
        return None
