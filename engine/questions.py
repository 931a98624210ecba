"""Events that wait for an answer. Each knows its legal answers."""

from dataclasses import dataclass
from typing import NamedTuple

from hoarding.engine.events import Event
from hoarding.engine.model import Property
from hoarding.engine.values import parse_flag, parse_whole

ROLL, UPGRADE, SELL, LEAVE = 1, 2, 3, 4
MAX_PLAYERS = 1000

Answer = int | str
"""A number, a name, or for yes or no a bool."""


class IllegalAnswer(ValueError):
    """The message says what would have been legal."""


class Question(Event):
    """A question is an event that waits for an answer, as `AskBuy` waits for y or n."""

    __slots__ = ()

    def parse(self, word: str) -> Answer:
        """The answer that a typed word gives."""
        raise NotImplementedError


def _number(word: str, legal: range, hint: str) -> int:
    number = parse_whole(word)
    if number is None or number not in legal:
        raise IllegalAnswer(hint)
    return number


class AskPlayerCount(Question):
    __slots__ = ()
    topic = "setup"

    def parse(self, word: str) -> Answer:
        return _number(word, range(1, MAX_PLAYERS + 1), f"Enter a number of players from 1 to {MAX_PLAYERS}.")


@dataclass(slots=True)
class AskName(Question):
    topic = "setup"
    number: int

    def parse(self, word: str) -> Answer:
        return word


@dataclass(slots=True)
class AskMove(Question):
    topic = "display"
    player: str

    roll = ROLL
    upgrade = UPGRADE
    sell = SELL
    leave = LEAVE

    def parse(self, word: str) -> Answer:
        return _number(word, range(ROLL, LEAVE + 1), "Enter 1 to roll, 2 to upgrade, 3 to sell or 4 to leave.")


class YesOrNo(Question):
    __slots__ = ()

    def parse(self, word: str) -> Answer:
        flag = parse_flag(word) if word.lower() in ("y", "n", "yes", "no") else None
        if flag is None:
            raise IllegalAnswer("Enter y or n.")
        return flag


@dataclass(slots=True)
class AskBuy(YesOrNo):
    topic = "buying"
    player: str
    space: Property
    cost: int
    rent: int


@dataclass(slots=True)
class AskBail(YesOrNo):
    topic = "jail"
    player: str
    fee: int


class Option(NamedTuple):
    """A line of a list. `paid` is what the upgrade cost, which a list for selling may show in place of `price`."""

    number: int
    space: Property
    price: int
    paid: int


@dataclass(slots=True)
class Choice(Question):
    player: str
    options: tuple[Option, ...]

    def parse(self, word: str) -> Answer:
        numbers = [option.number for option in self.options]
        first, last = min(numbers), max(numbers)
        return _number(word, range(first, last + 1), f"Enter a number from the list, {first} to {last}.")

    def chosen(self, number: int) -> Property:
        return next(option.space for option in self.options if option.number == number)


class AskUpgrade(Choice):
    __slots__ = ()
    topic = "upgrading"


class AskSale(Choice):
    __slots__ = ()
    topic = "selling"


@dataclass(slots=True)
class AskForcedSale(Choice):
    topic = "forced-sale"
    cash: int
    debt: int


@dataclass(slots=True)
class AskBid(Question):
    """`leader` is None until someone has bid. `rivals` counts the others who are still bidding."""

    topic = "auction"
    player: str
    space: Property
    cost: int
    high: int
    leader: str | None
    minimum: int
    cash: int
    rivals: int

    def parse(self, word: str) -> Answer:
        most = max(self.cash, 0)
        hint = f"Enter a bid from {self.minimum} to {most}, which is all that {self.player} has, or 0 to drop out."
        return _number(word, range(-(2**31), most + 1), hint)
