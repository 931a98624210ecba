"""The things that may be true of an instance, such as that the property has a hotel. A condition is made of these."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import pairwise, product, takewhile
from typing import Any, NamedTuple

from hoarding.engine import events as e
from hoarding.engine.model import NO_LIMIT, Jail, Property, Rules
from hoarding.engine.questions import UPGRADE, AskBid, AskBuy, AskForcedSale, AskMove, AskUpgrade, Option
from hoarding.engine.rulebook import Rulebook
from hoarding.engine.state import NOBODY, State
from hoarding.grader.judge.decisions import TURNS, Decision, aspects_of
from hoarding.grader.judge.history import FATES, GAME, HOTEL_SOLD, MOVE, OCCASIONS, SCOPES, UNBOUGHT, history_of
from hoarding.grader.judge.instances import CHOICE, LISTS
from hoarding.grader.judge.sites import BOARD, Site
from hoarding.grader.judge.trace import Instance, Suspect


class Feature(NamedTuple):
    """A feature is a fact about an instance, such as "when the property has a hotel".

    `bits` is the evidence that it takes to name it: less for what bugs usually depend on. `unseen` is the part of the
    state that it is about, if no board shows that.
    """

    phrase: str
    bits: float
    topic: str = ""
    unseen: str | None = None


FEATURES: dict[str, Feature] = {}
_BETWEEN_MOVES = (BOARD, "is_broke", AskMove.__name__)
_Test = tuple[str, Callable[..., object]]


def _group(bits: float, *rows: tuple[Any, ...]) -> list[_Test]:
    """Each row is an id, a phrase, a test and the rest of its feature. Of two that fit alike, the earlier is named."""
    for id, phrase, _, *rest in rows:
        FEATURES[id] = Feature(phrase, bits + len(FEATURES) / 1000, *rest)
    return [(id, test) for id, _, test, *_ in rows]


class _Lot(NamedTuple):
    """A property as it stands. `most` is the number of houses before a hotel, and `cash` the deciding player's."""

    space: Property
    level: int
    most: int
    levels: list[int]
    cash: int
    book: Rulebook
    state: State
    deeds: tuple[object, ...]

    @property
    def next_price(self) -> int:
        return self.book.cost_of_level(self.space, self.level + 1)

    @property
    def neighbours(self) -> list[int]:
        return sorted(other.number for other in self.book.board.sets[self.space.set_id])

    @property
    def owners(self) -> set[int]:
        return {self.state.owner[number] for number in self.neighbours}

    @property
    def is_owned(self) -> bool:
        return self.state.owner[self.space.number] != NOBODY

    @property
    def holdings(self) -> list[Property]:
        return self.book.owned(self.state, self.state.owner[self.space.number]) if self.is_owned else []

    @property
    def later_deeds(self) -> tuple[object, ...]:
        is_held = self.is_owned and self.space.number in self.deeds
        return self.deeds[self.deeds.index(self.space.number) + 1 :] if is_held else ()


# fmt: off
_OF_PROPERTY = _group(
    5,
    ("hotel", "when the property has a hotel", lambda p: p.level > p.most),
    ("upgraded", "when the property has upgrades", lambda p: p.level),
    ("houses", "when the property has houses", lambda p: 0 < p.level <= p.most),
    ("owned", "when the property is owned", lambda p: p.is_owned),
    ("bare", "when the property has no upgrades", lambda p: not p.level),
    ("hotel-in-set", "when another property of the set has a hotel",
     lambda p: sum(level > p.most for level in p.levels) > (p.level > p.most)),
    ("hotel-next", "when the property has all its houses", lambda p: p.level == p.most),
    ("last-house-next", "when the property's next upgrade is its last house", lambda p: p.level == p.most - 1),
    ("one-house", "when the property has one house", lambda p: p.level == 1 <= p.most),
    ("two-houses", "when the property has two or more houses", lambda p: 2 <= p.level <= p.most),
    ("three-houses", "when the property has three or more houses", lambda p: 3 <= p.level <= p.most),
    ("four-houses", "when the property has four or more houses", lambda p: 4 <= p.level <= p.most),
    ("whole-set", "when the owner has the whole set", lambda p: p.is_owned and len(p.owners) == 1),
    ("split-set", "when the owner has only part of the set", lambda p: p.is_owned and len(p.owners) > 1),
    ("shared-set", "when the set is all owned, but by several players",
     lambda p: NOBODY not in p.owners and len(p.owners) > 1),
    ("ahead", "when another property of the set has fewer upgrades", lambda p: p.level > min(p.levels)),
    ("behind", "when another property of the set has more upgrades", lambda p: p.level < max(p.levels)),
    ("behind-own-set", "when the owner has more upgrades on a property of another set", lambda p: any(
        other.set_id != p.space.set_id and p.state.level[other.number] > p.level for other in p.holdings)),
    ("behind-other-set", "when a property of another set has more upgrades", lambda p: any(
        other.set_id != p.space.set_id and p.state.level[other.number] > p.level for other in p.book.board.properties)),
    ("ahead-of-other-set", "when the owner has another whole set with fewer upgrades", lambda p: p.level and any(
        other.set_id != p.space.set_id and p.state.level[other.number] < p.level
        and p.book.has_whole_set(p.state, other) for other in p.holdings)),
) + _group(
    7,
    ("odd-cost", "when the upgrade's cost is odd", lambda p: p.book.cost_of_level(p.space, max(p.level, 1)) % 2),
    ("costs-differ", "when a house and a hotel cost different amounts",
     lambda p: p.space.house_cost != p.space.hotel_cost),
    ("lone", "in a set of one property", lambda p: len(p.levels) == 1),
    ("large-set", "in a set of three or more", lambda p: len(p.levels) > 2),
    ("first-of-set", "for the first property of a set", lambda p: p.space is p.book.board.sets[p.space.set_id][0]),
    ("last-of-set", "for the last property of a set", lambda p: p.space is p.book.board.sets[p.space.set_id][-1]),
    ("older-in-set", "when the property was acquired before another of its set",
     lambda p: not set(p.later_deeds).isdisjoint(p.neighbours)),
    ("later-property", "when its owner acquired another property before it", lambda p: any(
        other.number in p.deeds and other.number not in p.later_deeds for other in p.holdings if other is not p.space)),
    ("later-set", "outside the first set", lambda p: p.space.set_id != p.book.board.properties[0].set_id),
    ("first-set", "in the first set", lambda p: p.space.set_id == p.book.board.properties[0].set_id),
    ("last-set", "in the last set", lambda p: p.space.set_id == p.book.board.properties[-1].set_id),
    ("shuffled-set", "when the set is not on the board in the order of its intraset ids",
     lambda p: p.neighbours != [other.number for other in p.book.board.sets[p.space.set_id]]),
    ("scattered-set", "when the set is scattered over the board",
     lambda p: p.neighbours[-1] - p.neighbours[0] >= len(p.levels)),
    ("last-space", "on the board's last space", lambda p: p.space.number == len(p.state.level) - 1),
    ("namesake", "when two properties have the same name",
     lambda p: sum(other.name == p.space.name for other in p.book.board.properties) > 1),
)

_OF_UPGRADE = _group(
    5,
    ("house-next", "when the property's next upgrade is a house", lambda p: p.level < p.most),
    ("near-hotel", "for the last house and the hotel", lambda p: p.most - 1 <= p.level <= p.most),
    ("exact-price", "when the player has exactly the price of the next upgrade", lambda p: p.cash == p.next_price),
    ("too-dear", "when the player can't afford the next upgrade", lambda p: p.cash < p.next_price),
    ("affords-other", "when the player can afford only the other kind of upgrade",
     lambda p: min(p.space.house_cost, p.space.hotel_cost) <= p.cash < p.next_price),
) + _group(
    7,
    ("dear-neighbour", "when the player can't afford to upgrade another property of the set", lambda p: any(
        other is not p.space and p.cash < p.book.cost_of_level(other, p.state.level[other.number] + 1)
        for other in p.book.board.sets[p.space.set_id])),
    ("after-unowned-set", "when the player does not own all of an earlier set", lambda p: any(
        other.set_id < p.space.set_id and other not in p.holdings for other in p.book.board.properties)),
    ("short-of-house", "when the player can't afford a house there", lambda p: p.cash < p.space.house_cost),
    ("short-of-hotel", "when the player can't afford a hotel there", lambda p: p.cash < p.space.hotel_cost),
)
_OF_EXIT = _group(  # a loop that erases from the list which it goes through
    7,
    ("every-second", "for every second property that the player has", lambda p: _is_second(p, p.deeds)),
    ("every-second-in-set", "for every second property that the player has in a set",
     lambda p: _is_second(p, [other.number for other in p.book.board.sets[p.space.set_id]])),
)
_OF_BANKRUPTCY = _group(
    7,
    ("upgraded-rent", "when the rent is for a property with upgrades",
     lambda p: p.state.level[p.state.position[p.state.current]]),
)
_OF_CASH = _group(
    7, ("short-of-cost", "when the player has less than the property's cost", lambda p: p.cash < p.space.cost),
)

_OF_PLAYER = _group(
    6,
    ("first-player", "when the player is the first to have joined", lambda state, player: player == 0),
    ("last-player", "when the player is the last to have joined", lambda state, player: player == len(state.names) - 1),
    ("player-out", "when the player is out", lambda state, player: not state.playing[player], "bankruptcy"),
    ("mover", "when it is the player's own turn", lambda state, player: player == state.current),
    ("no-cash", "when the player has $0", lambda state, player: state.playing[player] and not state.cash[player]),
    ("millionaire", "when the player has $1,000,000 or more", lambda state, player: state.cash[player] >= 10**6),
    ("jailed", "when the player is in jail", lambda state, player: state.sentence[player] is not None, "jail"),
)
_OF_FORTUNE = _group(
    8,
    ("shared-space", "when players share the space", lambda state, player: sum(
        state.position[other] == state.position[player] for other in state.remaining()) > 1),
    ("builder", "when the player owns upgrades", lambda state, player: any(
        level and owner == player for level, owner in zip(state.level, state.owner, strict=True))),
    ("landlord", "when the player owns several properties", lambda state, player: state.owner.count(player) > 1),
)

_OF_STATE = _group(
    4,
    ("at-jail", "when the player stands on a jail",
     lambda site, state, rules: isinstance(site.book.board.spaces[state.position[state.current]], Jail), "jail"),
) + _group(
    7,
    ("start", "before the first move", lambda site, state, rules: not site.step, "setup"),
    ("last-turn", "once the turn limit is reached",
     lambda site, state, rules: NO_LIMIT != rules.turn_limit <= state.turns, "ending"),
    ("enough-out", "when just as many players are left as end the game",
     lambda site, state, rules: sum(state.playing) == rules.players_left_to_end, "ending"),
    ("too-many-out", "when fewer players are left than end the game",
     lambda site, state, rules: sum(state.playing) < rules.players_left_to_end, "ending"),
    ("turn-goes-on", "when the turn goes on", lambda site, state, rules: (
        site.step and site.name in _BETWEEN_MOVES and history_of(site).turn == (state.turns, state.current))),
    ("one-turn-left", "one turn before the limit",
     lambda site, state, rules: state.turns + 1 == rules.turn_limit, "", TURNS),
    ("next-is-out", "when the next player in order is out",
     lambda site, state, rules: not state.playing[(state.current + 1) % len(state.names)], "bankruptcy"),
    ("next-two-out", "when the next two players in order are out", lambda site, state, rules: not any(
        state.playing[(state.current + ahead) % len(state.names)] for ahead in (1, 2)), "bankruptcy"),
    ("first-is-out", "once player 1 is out", lambda site, state, rules: not state.playing[0], "bankruptcy"),
    ("two-out", "once two players are out", lambda site, state, rules: state.playing.count(False) > 1, "bankruptcy"),
    ("three-players", "with three or more players", lambda site, state, rules: len(state.names) > 2),
    ("four-players", "with four or more players", lambda site, state, rules: len(state.names) > 3),
    ("second-double", "from the second double of a turn", lambda site, state, rules: state.doubles > 1, "doubles"),
    ("last-reroll", "on the last double that earns a reroll",
     lambda site, state, rules: 0 < state.doubles == rules.max_rerolls, "doubles"),
    ("out-on-double", "when a player goes out while the last roll is a double",
     lambda site, state, rules: _is_out_on_a_double(site), "doubles"),
    ("hotel-built", "when a hotel stands on the board",
     lambda site, state, rules: max(state.level) > rules.houses_before_hotel),
    ("houses-built", "when houses stand on the board",
     lambda site, state, rules: any(0 < level <= rules.houses_before_hotel for level in state.level)),
    ("any-built", "when upgrades stand on the board", lambda site, state, rules: any(state.level)),
)

_OF_RULES = _group(
    7,
    ("even", "when Must Build Houses Evenly is on", lambda rules: rules.build_evenly),
    ("auctions", "when Auction Properties is on", lambda rules: rules.auctions, "auction"),
    ("pot", "when Put Money In Free Parking is on", lambda rules: rules.free_parking_pot, "free-parking"),
    ("rerolls", "when the rules allow rerolls", lambda rules: rules.max_rerolls, "doubles"),
    ("turn-limit", "when there is a turn limit", lambda rules: rules.turn_limit != NO_LIMIT),
    ("several-left", "when Number of Players Left To End Game is above 1",
     lambda rules: rules.players_left_to_end > 1),
    ("set-multiplier", "when the set multiplier is above 1", lambda rules: rules.set_multiplier > 1),
    ("go-multiplier", "when the Go multiplier is above 1", lambda rules: rules.go_multiplier > 1),
    ("not-four-houses", "when Number of Houses Before Hotels is not 4",
     lambda rules: rules.houses_before_hotel != Rules().houses_before_hotel),
    ("no-houses", "when Number of Houses Before Hotels is 0", lambda rules: not rules.houses_before_hotel),
    ("many-houses", "when Number of Houses Before Hotels is above 4", lambda rules: rules.houses_before_hotel > 4),
    ("many-rerolls", "when Max Doubles ReRolls has two digits", lambda rules: rules.max_rerolls > 9),
)

# These get the site's operands, and hold only where it has those that they read.
_OF_OPERANDS = _group(
    1,  # most programs have the code for a sale twice
    ("forced", "in a forced sale", lambda forced: forced, "forced-sale"),
    ("in-move-3", "in move 3", lambda rule, move=0, forced=True: move == 3 or not forced, "selling"),
    ("in-a-sale", "in a sale",
     lambda rule, move=UPGRADE: rule == LISTS[1] or (rule == CHOICE and move != UPGRADE), "selling"),
) + _group(
    4,
    ("in-move-2", "in move 2", lambda rule, move=0: move == 2 or rule == LISTS[0], "upgrading"),
    ("exact-cash", "when the player has exactly the amount due", lambda cash, due: cash == due),
    ("dollar-short", "when the player is $1 short", lambda cash, due: cash == due - 1),
    ("further-sale", "once one upgrade has been sold", lambda sales: sales),
    ("forced-again", "in a forced sale, once one upgrade has been sold",
     lambda site, forced: forced and "sale" in history_of(site).occasions, "forced-sale"),
    ("hopeless", "when selling every upgrade would not cover the debt",
     lambda site, cash, debt, sales: cash + _all_refunds(site) < debt),
    ("affords-base-rent", "when the player can pay the base rent",
     lambda site, cash, due: _affords_base_rent(site, cash, due)),
    ("only-hotels", "when the player's only upgrades are hotels", lambda site, sales: _has_only_hotels(site)),
    ("on-go", "on landing on Go", lambda on_go: on_go),
    ("laps", "when a roll passes Go more than once", lambda laps: laps > 1),
    ("past-go", "when a roll passes Go and ends beyond it", lambda laps, on_go: laps and not on_go),
    ("no-lap", "when the roll does not reach Go", lambda laps: not laps),
    ("from-go", "when the move starts on Go", lambda start: not start.number),
    ("back-again", "when the roll ends where it began",
     lambda site, rule, start: rule == "salary" and site.previous.value[1] == start.number),
    ("nothing-to-give", "when the player goes bankrupt with $0", lambda site, rule: (
        rule == "hand_over_properties" and not site.previous.state.cash[site.state.current])),
    ("at-go", "when the player stands on Go", lambda rule, subject, state: (
        rule == BOARD and subject in state.names and not state.position[state.names.index(subject)])),
    ("declined", "when the offer was declined", lambda declined: declined),
    ("unaffordable", "when the player can't afford it", lambda declined: not declined),
    ("rerolls-spent", "on a double beyond Max Doubles ReRolls",
     lambda site, double: double and site.state.doubles > site.book.rules.max_rerolls, "doubles"),
    ("unequal-numbers", "when two different random numbers give the same face",
     lambda numbers: numbers[0] != numbers[1] and numbers[0] % 6 == numbers[1] % 6),
    ("large-number", "when a random number is above 5", lambda numbers: max(numbers) > 5),
    ("mover-short", "when the player whose turn it is can't pay the next bid",
     lambda state, cash, minimum: state.cash[state.current] < minimum),
    ("first-bid", "before anyone has bid", lambda minimum: minimum == 1),
    ("least-bid", "for a bid of exactly the least allowed", lambda bid, minimum: bid == minimum),
    ("equal-bid", "for a bid equal to the high bid", lambda bid, minimum: bid == minimum - 1),
    ("second-round", "after the first round of bids", lambda passes: passes),
    ("lone-bidder", "when one bidder is left and nobody has bid", lambda rivals: not rivals),
    ("last-bidder", "when one bidder is left", lambda rivals=None, bidders=None: rivals == 0 or bidders == 1),
    ("tie", "when there is a tie", lambda winners: len(winners) > 1),
    ("richest-is-out", "when a player who has left had more cash than any other is worth", lambda state, worths: any(
        cash > max((worth.total for worth in worths), default=cash) for cash in state.cash)),
    ("richest-was-out", "when a player who went out was then worth more than any other is now", lambda site, worths: (
        _most_before_going_out(site) > max((worth.total for worth in worths), default=0))),
    ("rivals", "when several players are left", lambda worths: len(worths) > 1),
    ("upgrades-decide", "when upgrades decide who wins", lambda worths: _best(worths) != _best(worths, "upgrades")),
    ("properties-decide", "when properties decide who wins",
     lambda worths: _best(worths) != _best(worths, "properties")),
    ("first-wins", "when the first remaining player wins",
     lambda winners, worths: winners[:1] == tuple(worth.player for worth in worths[:1])),
    ("later-choice", "when the choice is not the list's first entry", lambda choice: choice),
    ("one-option", "when the list has one entry", lambda options: len(options) == 1),
    ("first-option", "when it is first in the list", lambda options, subject: options[0].space.number == subject),
    ("last-option", "when it is last in the list", lambda options, subject: options[-1].space.number == subject),
    ("after-unlisted", "when it comes after one of the player's properties that is not listed",
     lambda earlier: any(is_own and not is_listed for is_own, is_listed in earlier)),
    ("after-gap", "when a property that is not listed comes between it and an earlier entry",
     lambda earlier: (True, False) in pairwise(is_listed for _, is_listed in earlier)),
    ("several-sets", "when the list spans several sets",
     lambda options: len({option.space.set_id for option in options}) > 1),
)
_OF_UNUSUAL_OPERANDS = _group(
    7,
    ("large-amount", "when the amount is above $32,767", lambda site: type(site.value) is int and site.value >= 2**15),
    ("ended-on-double", "when the player's previous turn ended on a double",
     lambda site, numbers: _ended_on_a_double(site)),
    ("lead-after-gap", "when somebody who joined before the highest bidder was already out of the bidding",
     lambda site: isinstance(site.value, AskBid | e.AuctionWon) and _leads_after_gap(site)),
    ("went-bankrupt", "when the player has gone bankrupt", lambda site, subject: _went_bankrupt(site, subject)),
    ("after-other-set", "when a property of another set comes before it in the list",
     lambda options, subject: any(
         one.space.number == subject and one.space.set_id != options[0].space.set_id for one in options)),
)
# fmt: on
FEATURES.update(
    (occasion.id + scope, Feature(f"after {occasion.phrase}{words}", bits + place / 1000, occasion.topic))
    for (scope, words), bits in zip(SCOPES.items(), (5, 7, 8.5, 8, 8.25), strict=True)
    for place, occasion in enumerate(OCCASIONS)
    if occasion.lasts or scope == MOVE
)
_FATE_BITS = dict.fromkeys(FATES.values(), 0) | {UNBOUGHT: 1, HOTEL_SOLD: 1}
FEATURES.update(
    (prefix + id, Feature(f"when {whose} {phrase}", bits + more, topic))
    for (id, phrase, topic), more in _FATE_BITS.items()
    for prefix, whose, bits in (("", "the property", 6), ("set-", "a property of the set", 7.5))
)
OWNS = "owns-"
FEATURES.update(
    (OWNS + id, Feature(f"when a player owns a property that {phrase}", 6 + more, topic))
    for (id, phrase, topic), more in _FATE_BITS.items()
)
FEATURES["unowned"] = Feature("when the property is unowned", 5)
FEATURES["anothers"] = Feature("when the property is another player's", 5)
FEATURES["no-property"] = Feature("under a name that is no property's", 4)
SWITCHES = {"even", "auctions", "pot"}
"""The features that are a Yes in the rules file. Each turns a part of a program on."""
EXCEPTIONS = ({id for id, _ in (*_OF_OPERANDS, *_OF_PLAYER)} | {one.id for one in OCCASIONS} | SWITCHES) - {
    "upgrades-decide",
    "properties-decide",
    "richest-is-out",
    "richest-was-out",
    "only-hotels",
    "affords-base-rent",
    "hopeless",
    "forced-again",
    "after-unlisted",
    "after-gap",
    "in-a-sale",
    "millionaire",
    "rerolls-spent",
    "back-again",
    "nothing-to-give",
}
"""The features that a condition may rule out: each is a branch of a program. Others hold of right moves by chance."""
PASTS = {prefix + fate[0] for fate in _FATE_BITS for prefix in ("", "set-")}
LASTING = PASTS | {
    *("namesake", "not-four-houses", "split-set", "hotel-in-set"),
    *("after-unlisted", "no-property", "lead-after-gap", "two-out", "no-cash"),
}
"""The features that mark a piece of state, which one bug can spoil for several decisions."""
EVENTS = {occasion.id + scope for occasion in OCCASIONS for scope in SCOPES} | {"forced-again", "out-on-double"}
"""The features that say what has happened before."""
GOES_WITHOUT_SAYING = {"rivals"}
"""The features without which there is next to nothing to get wrong."""
HOUSE_COUNTS = {"houses", "one-house", "two-houses", "three-houses", "four-houses"}
OF_PROPERTY = {id for id, _ in _OF_PROPERTY}
INCIDENTAL = {id for id, _ in _OF_FORTUNE} | {
    *("large-set", "first-of-set", "last-of-set", "first-set", "later-set", "last-set", "scattered-set", "last-space"),
    *("three-players", "four-players", "one-turn-left", "hotel-built", "houses-built", "any-built"),
}
"""The features that say how a game happens to be set up, and that a few games often share by chance."""
_COMMONPLACE = {id + scope for id in ("passing-go", "landing-on-go", "purchase") for scope in SCOPES}
"""Boards are small, and a scenario's idle players roll to Go, so nearly every game has these."""
_OF_OTHER_SETS = ("behind-own-set", "behind-other-set", "ahead-of-other-set")
"""These bear only on what a list holds, through a test for even building that looks too far."""
_ENTRIES = set(product(LISTS, ("missing", "extra")))
OBJECTIONS = dict(zip(LISTS, (("split-set", "hotel", "too-dear", "ahead"), ("bare", "behind")), strict=True))
"""For each list, the features that keep a player's own property off it. The last needs even building."""
_SHARED = object()
_WINNERS = e.Winners.__name__
_ON_A_CHOICE = (CHOICE, "upgrade_charge", "build", "refund", "demolish")
_EXITS = ("hand_over_properties", "remove_player")
_DUES = ("rent", "debt", "minimum")


def _is_second(lot: _Lot, order: Sequence[object]) -> bool:
    held = {other.number for other in lot.holdings}
    return lot.space.number in [number for number in order if number in held][1::2]


def _best(worths: tuple[e.Worth, ...], without: str = "") -> list[str]:
    totals = {worth.player: worth.total - getattr(worth, without, 0) for worth in worths}
    return [player for player, total in totals.items() if total == max(totals.values())]


def _most_before_going_out(site: Site) -> int:
    """A program may keep the worth that a player had before they handed everything over or left."""
    exits = (one for one in site.backwards() if one.name in _EXITS)
    return max((one.book.worth(one.state, one.operands["player"]).total for one in exits), default=0)


def _has_only_hotels(site: Site) -> bool:
    levels = {site.state.level[one.number] for one in site.book.owned(site.state, site.state.current)} - {0}
    return bool(levels) and all(map(site.book.is_hotel, levels))


def _affords_base_rent(site: Site, cash: int, due: int) -> bool:
    landed = history_of(site).space
    return "rent" in history_of(site).occasions and isinstance(landed, Property) and landed.rent <= cash < due


def _all_refunds(site: Site) -> int:
    book, state = site.book, site.state
    owned = book.owned(state, state.current)
    return sum(book.refund(one, level + 1, True) for one in owned for level in range(state.level[one.number]))


def _ended_on_a_double(site: Site) -> bool:
    """A count of doubles that only another roll clears is then carried over."""
    now = site.state
    earlier = (one for one in site.backwards() if one.state.current == now.current and one.state.turns < now.turns)
    return next((one.value.first == one.value.second for one in earlier if isinstance(one.value, e.Rolled)), False)


def _is_out_on_a_double(site: Site) -> bool:
    """The dice still show it, whoever rolled it, so a test for a reroll that ignores the move says yes."""
    occasions = history_of(site).occasions
    double = occasions.get(f"double{GAME}")
    return "going-out" in occasions and double is not None and double.state.drawn == site.state.drawn


def _leads_after_gap(site: Site) -> bool:
    """The leader's place among the bidders is then not their place among the players."""
    auction = takewhile(lambda one: not isinstance(one.value, e.AuctionStarted), site.backwards())
    bids = [one for one in auction if isinstance(one.value, AskBid | e.BidderDropped) and one is not site]
    raises = [one.is_raise for one in bids]
    if not any(raises):
        return False
    lead, state = raises.index(True), site.state
    dropped = {one.value.player for one, is_raise in zip(bids[lead:], raises[lead:], strict=True) if not is_raise}
    earlier = range(state.names.index(bids[lead].value.player))
    return any(state.names[one] in dropped or not state.playing[one] for one in earlier)


def _went_bankrupt(site: Site, name: object) -> bool:
    state = site.state
    if not isinstance(name, str) or name not in state.names or state.playing[state.names.index(name)]:
        return False
    exits = (one.value for one in site.backwards() if isinstance(one.value, e.GOING_OUT))
    return any(one.player == name and not (isinstance(one, e.Left) and one.by_choice) for one in exits)


def property_of(instance: Instance) -> Property | None:
    """The property that the instance is about: its subject, an operand, or else the one that its move landed on."""
    site = instance.site
    space = site.book.board.spaces[instance.subject] if isinstance(instance.subject, int) else None
    space = space or (site.value if site.name == CHOICE else site.operands.get("space")) or history_of(site).space
    return space if isinstance(space, Property) else None


def is_incidental(feature: str, wrong: Collection[Suspect], decision: Decision) -> bool:
    """Whether it is about how the game is set up, a commonplace of another topic, or a property merely landed on.

    Players mostly buy in board order, so which came first says no more than the layout until an instance parts the two.
    """
    instance = next(iter(wrong)).instance
    is_own = isinstance(instance.subject, int) or "space" in instance.site.operands or instance.site.name == CHOICE
    return (
        (feature in INCIDENTAL and FEATURES[feature].unseen != decision.unseen)
        or feature.startswith(OWNS)
        or (feature == "older-in-set" and not any("last-of-set" in features_of(one.instance) for one in wrong))
        or (feature in _COMMONPLACE and FEATURES[feature].topic != decision.topic)
        or (feature in _OF_OTHER_SETS and not _ENTRIES.intersection(aspects_of(decision)))
        or (not is_own and feature in OF_PROPERTY)
    )


def _ownership_of(instance: Instance) -> str:
    """The feature that says whose the subject is, if that is a property and not the current player's."""
    state, subject = instance.site.state, instance.subject
    if not isinstance(subject, int) or state.owner[subject] == state.current:
        return ""
    return "unowned" if state.owner[subject] == NOBODY else "anothers"


def objections_to(instance: Instance) -> list[str]:
    """The features for which the rules keep a property off a list. One that is not the player's needs no other."""
    if instance.site.name not in LISTS or instance.right is not None or instance.subject is None:
        return []
    if isinstance(instance.subject, str):
        return ["no-property"]
    if ownership := _ownership_of(instance):
        return [ownership]
    *always, under_even = OBJECTIONS[instance.site.name]
    features = features_of(instance)
    return [id for id in (*always, *[under_even] * ("even" in features)) if id in features]


def features_of(instance: Instance) -> frozenset[str]:
    site = instance.site
    if site.features is None:
        tests = [id for id, test in _OF_STATE if test(site, site.state, site.book.rules)]
        tests += [id for id, test in _OF_RULES if test(site.book.rules)]
        # Who wins owes nothing to the last moves but through the state that they left.
        occasions = [id for id in history_of(site).occasions if site.name != _WINNERS or id.endswith(GAME)]
        site.features = {_SHARED: frozenset((*tests, *occasions))}
    if instance.subject not in site.features:
        site.features[instance.subject] = site.features[_SHARED].union(_of_subject(instance), _of_operands(instance))
    features: frozenset[str] = site.features[instance.subject]
    return features


def features_reaching(instance: Instance) -> frozenset[str]:
    """Its features. The winners depend on the past of every property that is owned, so they have those too."""
    features = features_of(instance)
    return frozenset(one.removeprefix(OWNS) for one in features) if instance.site.name == _WINNERS else features


def _of_subject(instance: Instance) -> Iterator[str]:
    site, state, operands = instance.site, instance.site.state, instance.site.operands
    who = instance.subject if isinstance(instance.subject, str) else operands.get("winner", operands.get("player"))
    player = state.names.index(who) if who in state.names else who if isinstance(who, int) else state.current
    if site.name == _WINNERS:
        fates = history_of(site).fates
        yield from (f"{OWNS}{id}" for n, own in fates.items() if state.owner[n] != NOBODY for id in own)
        return
    if site.name in LISTS and isinstance(instance.subject, str):
        yield "no-property"
        return
    occasions = history_of(site).occasions
    is_bidding = "auction" in occasions and "auction-won" not in occasions and "no-bids" not in occasions
    is_of_a_row = site.name == BOARD and isinstance(instance.subject, int)
    if who is not None or not (is_bidding or is_of_a_row):  # "the player" would be read as a bidder, or as one there
        holding = (id for id, test in _OF_PLAYER + _OF_FORTUNE if test(state, player))
        yield from (id for id in holding if id != "mover" or who is not None)
    if space := property_of(instance):
        book, fates = site.book, history_of(site).fates
        most, cash = book.rules.houses_before_hotel, operands.get("cash", state.cash[state.current])
        levels = book.set_levels(state, space)
        lot = _Lot(space, state.level[space.number], most, levels, cash, book, state, history_of(site).deeds)
        is_upgrade = site.name.startswith("upgrade")
        tests = _OF_PROPERTY + _OF_UPGRADE * is_upgrade + _OF_CASH * (is_upgrade or "minimum" in operands)
        tests += _OF_EXIT * (site.name in _EXITS) + _OF_BANKRUPTCY * (site.name == _EXITS[0])
        is_just_bought = "purchase" in occasions or "auction-won" in occasions  # which says it better than "owned"
        idle = ("owned",) * is_just_bought + _OF_OTHER_SETS * (site.name not in LISTS)
        yield from (id for id, test in tests if id not in idle and test(lot))
        yield from filter(None, (_ownership_of(instance), *fates.get(space.number, ())))
        in_set = () if is_of_a_row else book.board.sets[space.set_id]  # a row is drawn from its own property alone
        yield from (f"set-{id}" for other in in_set for id in fates.get(other.number, ()))


def _of_operands(instance: Instance) -> Iterator[str]:
    known = _operands_of(instance)
    for id, test, needed, optional in _OPERAND_TESTS:
        if needed <= known.keys() and test(**{name: known[name] for name in optional if name in known}):
            yield id


def unknowable_at(instance: Instance) -> set[str]:
    """The features that fail there only for want of an operand, and so may be true all the same."""
    known = _operands_of(instance)
    return {id for id, _, needed, _ in _OPERAND_TESTS if not needed <= known.keys()}


def _operands_of(instance: Instance) -> dict[str, Any]:
    site = instance.site
    known: dict[str, Any] = site.operands | {
        "site": site,
        "rule": site.name,
        "subject": instance.subject,
        "state": site.state,
    }
    if site.name in LISTS and site.value:
        known["options"] = site.value
        known |= _place_in_list(site, site.value, instance.subject)
    if site.name == "salary":
        known["start"] = site.book.board.spaces[site.state.position[site.state.current]]
    if "dice" in known or "double" in known:
        roll = next(one for one in site.backwards() if one.name == "roll")
        known["numbers"] = [roll.operands["dice"](roll.state.drawn + die) for die in (0, 1)]
    if site.name == CHOICE:
        known |= {"space": site.value, "move": UPGRADE if isinstance(known["question"], AskUpgrade) else 0}
    if site.name in _ON_A_CHOICE:
        asked = next(one for one in site.backwards() if one.name == CHOICE).operands["question"]
        known["choice"] = any(option.space is known["space"] for option in asked.options[1:])
        known |= _place_in_list(site, asked.options, known["space"].number)
        known |= {} if isinstance(asked, AskUpgrade) else {"forced": isinstance(asked, AskForcedSale)}
    if site.name == "can_buy" or isinstance(site.value, AskBuy | e.CannotAfford):
        known["due"] = known["space"].cost
    elif due := next((name for name in _DUES if name in known), None):
        known["due"] = known[due]
    if "due" in known and site.event:
        known.setdefault("cash", site.state.cash[site.state.current])
    return known


def _place_in_list(site: Site, options: Sequence[Option], number: object) -> dict[str, list[tuple[bool, bool]]]:
    """For each property that sorts before a listed one: whether it is the player's, and whether it is listed."""
    state, listed = site.state, {option.space.number for option in options}
    earlier = takewhile(lambda space: space.number != number, site.book.board.properties)
    places = [(state.owner[one.number] == state.current, one.number in listed) for one in earlier]
    return {"earlier": places} if number in listed else {}


def _with_parameters(
    id: str, test: Callable[..., object]
) -> tuple[str, Callable[..., object], set[str], tuple[str, ...]]:
    names = test.__code__.co_varnames[: test.__code__.co_argcount]
    return id, test, set(names[: len(names) - len(test.__defaults__ or ())]), names


_OPERAND_TESTS = [_with_parameters(*test) for test in _OF_OPERANDS + _OF_UNUSUAL_OPERANDS]


def witness_of(feature: str, instance: Instance) -> Site | None:
    """The site in an earlier step that makes this feature true, if that is how it comes to be."""
    history, space = history_of(instance.site), property_of(instance)
    neighbours = instance.site.book.board.sets[space.set_id] if space else ()
    spaces = [one for one in neighbours if one is space or feature.startswith("set-")]
    if instance.site.name == _WINNERS:
        spaces = [one for one in instance.site.book.board.properties if instance.site.state.owner[one.number] != NOBODY]
    fates = (history.fates.get(one.number, {}).get(feature.removeprefix("set-").removeprefix(OWNS)) for one in spaces)
    site = history.occasions.get(feature) or next(filter(None, fates), None)
    return site if site and site.step < instance.site.step else None
