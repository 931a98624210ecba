"""The situations that a generated game can be aimed at, and how to tell that a game reaches one."""

from collections.abc import Callable
from typing import Any, NamedTuple

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.game import Game
from hoarding.engine.model import Property
from hoarding.scenarios.playing import Played


class Situation(NamedTuple):
    """A situation is something that a game can reach, such as a forced sale of a hotel.

    It is reached at an `event` of which `holds`, given that event and the game as of then.
    """

    name: str
    topic: str
    title: str
    event: type[e.Event]
    holds: Callable[[Any, Game], object] = lambda event, game: True

    def is_in(self, played: Played) -> bool:
        return any(isinstance(event, self.event) and self.holds(event, game) for event, game in played.again())


def _cash(game: Game) -> int:
    return game.state.cash[game.state.current]


def _is_hotel(event: e.Sold | e.Upgraded | e.RentDue, game: Game) -> bool:
    return game.book.is_hotel(event.level)


def _leaves_out(question: q.Choice, game: Game, could_be_listed: Callable[[Property], bool]) -> bool:
    listed = [option.space for option in question.options]
    return any(
        could_be_listed(space) and space not in listed for space in game.book.owned(game.state, game.state.current)
    )


def _builds_evenly(question: q.Choice, game: Game) -> bool:
    book, state = game.book, game.state
    return _leaves_out(question, game, lambda space: not book.builds_evenly(state, space))


def _sells_evenly(question: q.Choice, game: Game) -> bool:
    return _leaves_out(question, game, lambda space: game.state.level[space.number] > 0)


def _is_won_by_upgrades(end: e.Winners, game: Game) -> bool:
    return tuple(game.book.winners([worth._replace(upgrades=0) for worth in end.worths])) != end.winners


def _is_won_by_properties(end: e.Winners, game: Game) -> bool:
    return tuple(game.book.winners([worth._replace(properties=0) for worth in end.worths])) != end.winners


def _falls_short(sale: e.Sold, game: Game) -> bool:
    space = game.book.board.spaces[game.state.position[game.state.current]]
    return sale.forced and isinstance(space, Property) and _cash(game) < game.book.rent(game.state, space)


def _has_upgrades(game: Game) -> bool:
    return bool(game.book.sellable(game.state, game.state.current, True))


_ALL: tuple[Situation, ...] = (
    Situation("many-players", "setup", "A game of four or more players", q.AskName, lambda ask, _: ask.number == 4),
    Situation(
        "hotel-shown",
        "display",
        "The board shows a hotel",
        e.BoardShown,
        lambda board, _: any(row.upgrades == "H" for row in board.rows),
    ),
    Situation(
        "pass-go", "movement", "Passing Go pays the salary", e.Moved, lambda move, _: move.salary and move.space.number
    ),
    Situation(
        "land-on-go",
        "movement",
        "Landing on Go multiplies the salary",
        e.Moved,
        lambda move, game: move.salary and not move.space.number and game.book.rules.go_multiplier > 1,
    ),
    Situation(
        "laps", "movement", "One roll laps the board twice", e.Moved, lambda move, _: move.salary and move.laps > 1
    ),
    Situation("purchase", "buying", "A player buys a property", e.Bought),
    Situation(
        "exact-purchase",
        "buying",
        "Buying a property with exactly its price in cash",
        e.Bought,
        lambda _, game: not _cash(game),
    ),
    Situation("cannot-afford", "buying", "A player can't afford a property", e.CannotAfford),
    Situation("own-property", "rent", "A player lands on their own property", e.OwnProperty),
    Situation("rent", "rent", "A player pays rent", e.PaidRent),
    Situation(
        "set-rent",
        "rent",
        "Rent with the multiplier for a whole set",
        e.RentDue,
        lambda due, game: due.whole_set and not due.level and game.book.rules.set_multiplier > 1,
    ),
    Situation(
        "house-rent",
        "rent",
        "Rent on several houses",
        e.RentDue,
        lambda due, game: due.level > 2 and not _is_hotel(due, game),
    ),
    Situation("hotel-rent", "rent", "Rent on a hotel", e.RentDue, _is_hotel),
    Situation("bankruptcy", "bankruptcy", "A player goes bankrupt to another", e.WentBankrupt),
    Situation(
        "exact-rent",
        "bankruptcy",
        "Paying rent with exactly that much cash",
        e.PaidRent,
        lambda _, game: not _cash(game),
    ),
    Situation(
        "house", "upgrading", "An upgrade builds a house", e.Upgraded, lambda bought, game: not _is_hotel(bought, game)
    ),
    Situation("hotel", "upgrading", "An upgrade builds a hotel", e.Upgraded, _is_hotel),
    Situation(
        "exact-upgrade",
        "upgrading",
        "An upgrade with exactly its price in cash",
        e.Upgraded,
        lambda _, game: not _cash(game),
    ),
    Situation("even-building", "upgrading", "Building evenly shortens the list", q.AskUpgrade, _builds_evenly),
    Situation("nothing-to-upgrade", "upgrading", "There is nothing to upgrade", e.NothingToUpgrade),
    Situation(
        "house-sale",
        "selling",
        "A player sells a house",
        e.Sold,
        lambda sale, game: not sale.forced and not _is_hotel(sale, game),
    ),
    Situation(
        "hotel-sale",
        "selling",
        "A player sells a hotel",
        e.Sold,
        lambda sale, game: not sale.forced and _is_hotel(sale, game),
    ),
    Situation("even-selling", "selling", "Selling evenly shortens the list", q.AskSale, _sells_evenly),
    Situation("nothing-to-sell", "selling", "There is nothing to sell", e.NothingToSell),
    Situation("forced-sale", "forced-sale", "A debt forces a sale", q.AskForcedSale),
    Situation(
        "forced-house-sale",
        "forced-sale",
        "A forced sale of a house",
        e.Sold,
        lambda sale, game: sale.forced and not _is_hotel(sale, game),
    ),
    Situation(
        "forced-hotel-sale",
        "forced-sale",
        "A forced sale of a hotel",
        e.Sold,
        lambda sale, game: sale.forced and _is_hotel(sale, game),
    ),
    Situation(
        "two-forced-sales",
        "forced-sale",
        "One debt forces several sales",
        e.Sold,
        lambda sale, game: _falls_short(sale, game) and _has_upgrades(game),
    ),
    Situation("even-forced-sale", "forced-sale", "A forced sale must sell evenly", q.AskForcedSale, _sells_evenly),
    Situation(
        "bankrupt-after-forced-sale",
        "forced-sale",
        "Bankrupt after selling every upgrade",
        e.Sold,
        lambda sale, game: _falls_short(sale, game) and not _has_upgrades(game),
    ),
    Situation(
        "leaving",
        "bankruptcy",
        "A player leaves, and the others play on",
        e.Rolled,
        lambda _, game: any(
            not playing and cash > 0 for playing, cash in zip(game.state.playing, game.state.cash, strict=True)
        ),
    ),
    Situation("reroll", "doubles", "Rolling doubles earns a reroll", e.RolledDouble, lambda double, _: double.again),
    Situation(
        "last-reroll",
        "doubles",
        "Doubles reach the limit of rerolls",
        e.RolledDouble,
        lambda double, _: double.count > 1 and not double.again,
    ),
    Situation("auction", "auction", "An auction is won", e.AuctionWon),
    Situation("no-bids", "auction", "An auction with no bids", e.NotSold),
    Situation(
        "rival-bid",
        "auction",
        "A bidder must beat another's bid in an auction",
        q.AskBid,
        lambda ask, _: ask.leader is not None,
    ),
    Situation("bidder-dropped", "auction", "A bidder is dropped from an auction for lack of cash", e.BidderDropped),
    Situation(
        "exact-bid",
        "auction",
        "A bidder has exactly the least bid in cash",
        q.AskBid,
        lambda ask, _: ask.cash == ask.minimum,
    ),
    Situation(
        "tie",
        "ending",
        "The game ends in a tie between winners",
        e.Winners,
        lambda end, game: len(end.winners) > 1 and game.state.turns > 1,
    ),
    Situation(
        "turn-limit",
        "ending",
        "The last turn ends the game",
        e.Winners,
        lambda end, game: len(end.worths) > game.book.rules.players_left_to_end and game.state.turns > 1,
    ),
    Situation("net-worth", "ending", "Properties decide the winner", e.Winners, _is_won_by_properties),
    Situation("upgrades-in-net-worth", "ending", "Upgrades decide the winner", e.Winners, _is_won_by_upgrades),
    Situation("pay", "pay", "A player pays the bank", e.PaidBank),
    Situation("bankrupt-to-bank", "pay", "A Pay space bankrupts a player", e.BankruptToBank),
    Situation("free-parking", "free-parking", "A player takes the pot on Free Parking", e.TookPot),
    Situation("jail", "jail", "A player is sent to jail", e.SentToJail),
    Situation("bail", "jail", "A player pays to leave jail early", e.PaidEarly),
    Situation("jail-fee", "jail", "A jail sentence is served, and the fee paid", e.PaidFee),
    Situation("jail-doubles", "jail", "Rolling doubles gets a player out of jail", e.RolledOutOfJail),
    Situation("bankrupt-in-jail", "jail", "The jail fee bankrupts a player", e.BankruptInJail),
)
SITUATIONS = {situation.name: situation for situation in _ALL}
