"""What happens in a game. Events carry their topic and operands; `engine.wording` turns them into text.

Events without a line there are silent: they explain why the next board looks as it does.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from hoarding.engine.model import Jail, Property, Space
from hoarding.engine.state import Row, State

TOPICS = (
    "setup",
    "display",
    "movement",
    "buying",
    "rent",
    "upgrading",
    "selling",
    "forced-sale",
    "bankruptcy",
    "doubles",
    "auction",
    "ending",
)
UPDATE2_TOPICS = ("pay", "free-parking", "jail")


class Event:
    __slots__: tuple[str, ...] = ()
    topic: ClassVar[str]


@dataclass(slots=True)
class BoardShown(Event):
    """`again` is true within a turn, where the handout leaves open whether the board is shown."""

    topic = "display"
    state: State
    again: bool
    tabulate: Callable[[State], tuple[Row, ...]]

    @property
    def rows(self) -> tuple[Row, ...]:
        return self.tabulate(self.state)


@dataclass(slots=True)
class Rolled(Event):
    topic = "movement"
    player: str
    first: int
    second: int
    total: int


@dataclass(slots=True)
class Moved(Event):
    topic = "movement"
    player: str
    start: Space
    space: Space
    laps: int
    salary: int


@dataclass(slots=True)
class RolledDouble(Event):
    topic = "doubles"
    player: str
    count: int
    again: bool


@dataclass(slots=True)
class OwnProperty(Event):
    topic = "rent"
    player: str
    space: Property


@dataclass(slots=True)
class Bought(Event):
    topic = "buying"
    player: str
    space: Property
    cost: int


@dataclass(slots=True)
class CannotAfford(Event):
    topic = "buying"
    player: str
    space: Property
    cost: int
    cash: int


@dataclass(slots=True)
class RentDue(Event):
    topic = "rent"
    player: str
    owner: str
    space: Property
    rent: int
    level: int
    whole_set: bool


@dataclass(slots=True)
class PaidRent(Event):
    topic = "rent"
    player: str
    owner: str
    space: Property
    rent: int


@dataclass(slots=True)
class WentBankrupt(Event):
    topic = "bankruptcy"
    player: str
    owner: str
    space: Property
    rent: int
    cash: int


@dataclass(slots=True)
class Left(Event):
    """The player chose to leave, or began a move with negative cash."""

    topic = "bankruptcy"
    player: str
    by_choice: bool


@dataclass(slots=True)
class NothingToUpgrade(Event):
    topic = "upgrading"
    player: str


@dataclass(slots=True)
class Upgraded(Event):
    topic = "upgrading"
    player: str
    space: Property
    level: int
    price: int


@dataclass(slots=True)
class NothingToSell(Event):
    topic = "selling"
    player: str


@dataclass(slots=True)
class Sold(Event):
    """`level` is the property's before the sale."""

    topic = "selling"
    player: str
    space: Property
    level: int
    refund: int
    forced: bool


@dataclass(slots=True)
class NoAuction(Event):
    topic = "auction"
    space: Property


@dataclass(slots=True)
class AuctionStarted(Event):
    topic = "auction"
    space: Property


@dataclass(slots=True)
class BidderDropped(Event):
    topic = "auction"
    player: str
    cash: int
    minimum: int


@dataclass(slots=True)
class AuctionWon(Event):
    topic = "auction"
    player: str
    space: Property
    cost: int


@dataclass(slots=True)
class NotSold(Event):
    topic = "auction"
    space: Property


class Worth(NamedTuple):
    player: str
    cash: int
    properties: int
    upgrades: int

    @property
    def total(self) -> int:
        return self.cash + self.properties + self.upgrades


@dataclass(slots=True)
class Winners(Event):
    topic = "ending"
    winners: tuple[str, ...]
    worths: tuple[Worth, ...]


@dataclass(slots=True)
class TookPot(Event):
    topic = "free-parking"
    player: str
    space: Space
    amount: int


@dataclass(slots=True)
class PaidBank(Event):
    topic = "pay"
    player: str
    space: Space
    amount: int


@dataclass(slots=True)
class BankruptToBank(Event):
    topic = "pay"
    player: str
    space: Space
    amount: int


@dataclass(slots=True)
class SentToJail(Event):
    topic = "jail"
    player: str
    space: Jail
    turns: int


@dataclass(slots=True)
class InJail(Event):
    topic = "jail"
    player: str
    turns: int


@dataclass(slots=True)
class PaidFee(Event):
    topic = "jail"
    player: str
    fee: int


@dataclass(slots=True)
class PaidEarly(Event):
    topic = "jail"
    player: str
    fee: int


@dataclass(slots=True)
class BankruptInJail(Event):
    topic = "jail"
    player: str
    fee: int


@dataclass(slots=True)
class StuckInJail(Event):
    topic = "jail"
    player: str


@dataclass(slots=True)
class RolledOutOfJail(Event):
    topic = "jail"
    player: str


def topic_of(event: Event) -> str:
    return "forced-sale" if isinstance(event, Sold) and event.forced else event.topic


GOING_OUT = (Left, WentBankrupt, BankruptToBank, BankruptInJail)
NOTHING_TO_LIST = (NothingToUpgrade, NothingToSell)
