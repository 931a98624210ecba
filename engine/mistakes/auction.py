"""Mistakes in auctions."""

from collections.abc import Callable

from hoarding.engine.dialects import mistake
from hoarding.engine.model import Property
from hoarding.engine.rulebook import Rulebook
from hoarding.engine.state import State

_Settle = Callable[[State, int, Property, int], None]


def _from(bidders: list[int], first: int) -> list[int]:
    return sorted(bidders, key=lambda bidder: bidder < first)


def _paid_to_lander(book: Rulebook, usual: _Settle, state: State, winner: int, space: Property, high: int) -> None:
    usual(state, winner, space, high)
    state.cash[state.current] += high


def _not_handed_over(book: Rulebook, usual: _Settle, state: State, winner: int, space: Property, high: int) -> None:
    state.cash[winner] -= high


_WHEN = "With Auction Properties, and only then, a property that is declined or can't be afforded is auctioned."
_WHO = "All who are in the game bid, in the order in which they joined, starting from player 1."
_CASH = (
    "A bidder whose cash is below the next bid is dropped without being asked; with exactly that much they are asked."
)
_RAISE = "The auction starts at $1, and a bid must be at least $1 above the high bid. Any other drops the bidder."
_END = "Bidding goes round until one bidder is left. If nobody has bid by then, that last bidder is still asked."
_PRICE = "The winner pays their own bid to the bank, and gets the property."

MISTAKES = (
    mistake(
        "auction/not-implemented",
        "Auctions are not implemented, or their setting is misread",
        _WHEN,
        missing=True,
        is_auctioned=lambda book, usual, declined: False,
    ),
    mistake(
        "auction/no-bidding",
        "Auctions are not implemented: one is announced, but nobody is asked to bid",
        f"{_WHEN} {_WHO}",
        missing=True,
        bidders=lambda book, usual, state: [],
    ),
    mistake(
        "auction/rule-ignored",
        "Properties are auctioned even with the rule off",
        _WHEN,
        read_rules=lambda book, usual, rules: usual(rules)._replace(auctions=True),
    ),
    mistake(
        "auction/rule-reversed",
        "Properties are auctioned just when the rule is off",
        _WHEN,
        read_rules=lambda book, usual, rules: usual(rules)._replace(auctions=not rules.auctions),
    ),
    mistake(
        "auction/follows-parking-rule",
        "Auctions go by Put Money In Free Parking, not by Auction Properties",
        f"{_WHEN} Check the order in which the lines of the rules file are read.",
        borrows="free_parking_pot",
        read_rules=lambda book, usual, rules: usual(rules)._replace(auctions=rules.free_parking_pot),
    ),
    mistake(
        "auction/none-when-unaffordable",
        "There is no auction when the player can't afford the property",
        _WHEN,
        is_auctioned=lambda book, usual, declined: declined and usual(declined),
    ),
    mistake(
        "auction/none-when-declined",
        "There is no auction when the player declines the property",
        _WHEN,
        is_auctioned=lambda book, usual, declined: not declined and usual(declined),
    ),
    mistake(
        "auction/starts-with-lander",
        "The auction starts with the player who landed, not with player 1",
        _WHO,
        bidders=lambda book, usual, state: _from(usual(state), state.current),
    ),
    mistake(
        "auction/starts-after-lander",
        "The auction starts with the player after the one who landed",
        _WHO,
        bidders=lambda book, usual, state: _from(usual(state), state.current + 1),
    ),
    mistake(
        "auction/lander-left-out",
        "The player who landed may not bid",
        _WHO,
        bidders=lambda book, usual, state: [bidder for bidder in usual(state) if bidder != state.current],
        bidding_goes_on=lambda book, usual, bidders, passes: passes == 0 or usual(bidders, passes),
    ),
    mistake(
        "auction/asks-players-who-are-out",
        "Players who are out of the game are asked to bid",
        _WHO,
        bidders=lambda book, usual, state: list(range(len(state.names))),
    ),
    mistake(
        "auction/bidders-chosen-by-cash",
        "The bidders are the players who have cash, not those who are in the game",
        _WHO,
        bidders=lambda book, usual, state: [player for player, cash in enumerate(state.cash) if cash > 0],
    ),
    mistake(
        "auction/next-bidder-skipped",
        "The bidder after one who drops out misses that round",
        f"{_WHO} After a bidder is erased from a list, the next one is at the same index.",
        round_of_bids=lambda book, usual, bidders: iter(bidders),
    ),
    mistake(
        "auction/asks-who-cannot-pay",
        "Bidders who can't pay the next bid are still asked",
        _CASH,
        can_bid=lambda book, usual, cash, minimum: True,
    ),
    mistake(
        "auction/asks-who-can-only-match",
        "A bidder with exactly the high bid is still asked",
        _CASH,
        can_bid=lambda book, usual, cash, minimum: cash >= minimum - 1,
    ),
    mistake(
        "auction/drops-who-has-exactly-enough",
        "A bidder with exactly the next bid is dropped",
        _CASH,
        can_bid=lambda book, usual, cash, minimum: cash > minimum,
    ),
    mistake(
        "auction/equal-bid-leads",
        "A bid equal to the high bid takes the lead",
        _RAISE,
        is_raise=lambda book, usual, bid, minimum: bid > 0 and bid >= minimum - 1,
    ),
    mistake(
        "auction/least-bid-refused",
        "A bid of exactly the least allowed drops the bidder",
        _RAISE,
        is_raise=lambda book, usual, bid, minimum: bid > minimum,
    ),
    mistake(
        "auction/asks-for-high-bid",
        "Bidders are asked for the high bid, not for one more",
        _RAISE,
        minimum_bid=lambda book, usual, space, high: high,
        can_bid=lambda book, usual, cash, minimum: usual(cash, minimum + 1),
        is_raise=lambda book, usual, bid, minimum: usual(bid, minimum + 1),
    ),
    mistake(
        "auction/opens-at-list-price",
        "Bidding opens at the property's cost, not at $1",
        _RAISE,
        minimum_bid=lambda book, usual, space, high: usual(space, high) if high else space.cost,
    ),
    mistake(
        "auction/last-bidder-not-asked",
        "The last bidder is not asked when all before them declined",
        _END,
        is_settled=lambda book, usual, bidders, has_bid: bidders == 1,
    ),
    mistake(
        "auction/last-bidder-wins-unasked",
        "When all before them declined, the last bidder gets the property without bidding",
        f"{_END} Without a bid, nobody wins.",
        is_settled=lambda book, usual, bidders, has_bid: bidders == 1,
        winner_without_bid=lambda book, usual, bidders: bidders[0] if bidders else usual(bidders),
    ),
    mistake(
        "auction/one-round",
        "The auction ends after one round of bids",
        _END,
        bidding_goes_on=lambda book, usual, bidders, passes: passes == 0 and usual(bidders, passes),
    ),
    mistake(
        "auction/leader-asked-again",
        "The last bidder left is asked to outbid themselves",
        _END,
        bidding_goes_on=lambda book, usual, bidders, passes: bidders > 0,
        is_settled=lambda book, usual, bidders, has_bid: False,
    ),
    mistake(
        "auction/winner-pays-list-price",
        "The winner pays the property's cost, not their bid",
        _PRICE,
        settle_auction=lambda book, usual, state, winner, space, high: usual(state, winner, space, space.cost),
    ),
    mistake(
        "auction/winner-pays-nothing",
        "The winner of an auction pays nothing",
        _PRICE,
        settle_auction=lambda book, usual, state, winner, space, high: usual(state, winner, space, 0),
    ),
    mistake(
        "auction/paid-to-lander",
        "The winning bid goes to the player who landed",
        _PRICE,
        settle_auction=_paid_to_lander,
    ),
    mistake(
        "auction/lander-gets-property",
        "The player who landed pays for and gets the property, whoever won",
        _PRICE,
        settle_auction=lambda book, usual, state, winner, space, high: usual(state, state.current, space, high),
    ),
    mistake(
        "auction/winner-gets-nothing",
        "The winner pays, but the property stays unowned",
        _PRICE,
        settle_auction=_not_handed_over,
    ),
)
