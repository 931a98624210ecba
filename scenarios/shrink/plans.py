"""A game as what its players intend, which still makes a legal game when parts of it are taken away.

Each intent names its player. When it is another's turn, that player makes a harmless roll; and a roll keeps its
destination wherever it starts. So taking out one move leaves the meaning of the others as it was.
"""

from collections import deque
from typing import NamedTuple

from hoarding.engine import dice
from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.game import Game
from hoarding.engine.rulebook import Rulebook
from hoarding.engine.state import NOBODY, State
from hoarding.scenarios.from_game import is_aimed, perform, retell
from hoarding.scenarios.model import Scenario
from hoarding.scenarios.playing import Happening, Played, aim


class Intent(NamedTuple):
    """An intent is one move from the menu with its answers, such as that Al rolls to Quay and buys it.

    `space` is where a roll leads, or what is upgraded or sold. A roll that is `exact` keeps its `numbers` instead.
    """

    player: str
    move: int
    space: int | None = None
    numbers: tuple[int, ...] = ()
    exact: bool = False
    buys: bool = False
    bids: tuple[tuple[str, int], ...] = ()
    sales: tuple[int, ...] = ()
    pays_bail: bool = False

    @property
    def is_double(self) -> bool:
        return bool(self.numbers) and self.numbers[0] % 6 == self.numbers[1] % 6


class GamePlan(NamedTuple):
    """A game plan is a setting and its intents. Without any one, such as Bea's purchase, it is still a game."""

    setting: Scenario
    intents: tuple[Intent, ...]


class PlayedPlan(NamedTuple):
    """A plan as it played out.

    `last` is the state at its last intent, and `due` the rent that this led to.
    `answers` leaves out the leaving after that.
    """

    plan: GamePlan
    happenings: list[Happening]
    numbers: list[int]
    last: State | None
    due: e.RentDue | None
    answers: int

    def played(self) -> Played:
        numbers = [*self.numbers, *[0, 1] * 4] if max(self.numbers, default=0) > 5 else ()
        return retell(self.plan.setting, self.happenings, numbers)


def plan_of(played: Played) -> GamePlan:
    """The plan that plays out as this very game."""
    book = Rulebook(played.scenario.rules, played.scenario.board)
    intents: list[Intent] = []
    drawn, pays_bail = 0, False
    for event, word in played.happenings:
        answer = event.parse(word) if word and isinstance(event, q.Question) else 0
        if isinstance(event, q.AskMove):
            intents.append(Intent(event.player, int(answer), pays_bail=pays_bail))
            pays_bail = False
        elif isinstance(event, q.AskBail):
            pays_bail = bool(answer)
        elif isinstance(event, e.Rolled):
            intents[-1] = intents[-1]._replace(numbers=tuple(played.numbers[drawn : drawn + 2]), exact=True)
            drawn += 2
        elif intents:
            intents[-1] = _amended(intents[-1], book, event, answer)
    return GamePlan(played.scenario, tuple(intents))


def _amended(intent: Intent, book: Rulebook, event: e.Event, answer: q.Answer) -> Intent:
    if isinstance(event, e.Moved):
        return intent._replace(space=event.space.number, exact=not is_aimed(book, event, intent.numbers))
    if isinstance(event, q.AskBuy):
        return intent._replace(buys=bool(answer))
    if isinstance(event, q.AskBid):
        return intent._replace(bids=(*intent.bids, (event.player, int(answer))))
    if isinstance(event, q.AskForcedSale):
        return intent._replace(sales=(*intent.sales, event.chosen(int(answer)).number))
    if isinstance(event, q.Choice):
        return intent._replace(space=event.chosen(int(answer)).number)
    return intent


def carry_out(plan: GamePlan) -> PlayedPlan:
    actor = _Actor(plan)
    happenings = perform(plan.setting, dice.listed(actor.numbers), actor)
    return PlayedPlan(
        plan._replace(intents=tuple(actor.done)), happenings, actor.numbers, actor.last, actor.due, actor.answers
    )


class _Actor:
    def __init__(self, plan: GamePlan) -> None:
        self.players = plan.setting.players
        self.waiting = deque(plan.intents)
        self.done: list[Intent] = []
        self.numbers: list[int] = []
        self.last: State | None = None
        self.due: e.RentDue | None = None
        self.answers = 0
        self.intent = Intent("", q.LEAVE)
        self.bids: list[tuple[str, int]] = []
        self.sales: list[int] = []

    def __call__(self, game: Game, event: e.Event) -> str | None:
        if isinstance(event, e.RentDue):
            self.due = event
        if not isinstance(event, q.Question):
            return None
        self.answers += 1
        if isinstance(event, q.AskMove):
            return str(self._move(game, event.player))
        if isinstance(event, q.AskPlayerCount):
            return str(len(self.players))
        if isinstance(event, q.AskName):
            return self.players[event.number - 1]
        if isinstance(event, q.AskBid):
            index = next((index for index, (bidder, _) in enumerate(self.bids) if bidder == event.player), None)
            return "0" if index is None else str(min(self.bids.pop(index)[1], event.cash))
        if isinstance(event, q.Choice):
            wanted = self.sales.pop(0) if isinstance(event, q.AskForcedSale) and self.sales else self.intent.space
            return str(next((option.number for option in event.options if option.space.number == wanted), 0))
        if isinstance(event, q.AskBail):
            return "y" if self.waiting and self.waiting[0].player == event.player and self.waiting[0].pays_bail else "n"
        return "y" if self.intent.buys else "n"

    def _move(self, game: Game, player: str) -> int:
        state = game.state
        playing = [state.names[index] for index in state.remaining()]
        while self.waiting and self.waiting[0].player not in playing:
            self.waiting.popleft()
        if not self.waiting:
            self.answers -= 1
            return q.LEAVE
        if self.waiting[0].player == player:
            self.intent, self.last = self.waiting.popleft(), state.copy()
            self.due = None
            self.done.append(self.intent)
        else:
            self.intent = Intent(player, q.ROLL)
        self.bids, self.sales = list(self.intent.bids), list(self.intent.sales)
        if self.intent.move == q.ROLL:
            self.numbers += self._dice(game)
        return self.intent.move

    def _dice(self, game: Game) -> tuple[int, ...]:
        book, state, intent = game.book, game.state, self.intent
        if intent.exact:
            return intent.numbers
        if intent.space is not None:
            wishes = [({intent.space}, intent.is_double), ({intent.space}, not intent.is_double)]
        else:
            owned = {space.number for space in book.owned(state, state.current)}
            free = {space.number for space in book.board.properties if state.owner[space.number] == NOBODY}
            wishes = [({0}, False), (owned, False), (free, False)]
        pairs = (aim(book, state, targets, double=double) for targets, double in wishes)
        return next(filter(None, pairs), intent.numbers or (0, 1))
