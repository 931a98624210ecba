"""Mistakes in buying and selling houses and hotels."""

from collections.abc import Callable
from dataclasses import replace

from hoarding.engine.dialects import mistake
from hoarding.engine.model import Board, Property, Space
from hoarding.engine.questions import SELL, UPGRADE
from hoarding.engine.rulebook import Rulebook
from hoarding.engine.state import State


def _counts_as_turn(which: int) -> Callable[..., bool]:
    def goes_on_after(book: Rulebook, usual: Callable[[State, int], bool], state: State, move: int) -> bool:
        state.turns += move == which
        return usual(state, move)

    return goes_on_after


def _hotels_as_houses(
    book: Rulebook, usual: Callable[[State, int, bool], list[Property]], state: State, player: int, forced: bool
) -> list[Property]:
    seen = state.copy()
    seen.level[:] = [min(level, book.rules.houses_before_hotel) for level in state.level]
    return usual(seen, player, forced)


def _reads(**columns: str) -> Callable[..., Board]:
    """Each keyword is a field of a property, with the field that it gets in its place."""

    def misread(space: Space) -> Space:
        if not isinstance(space, Property):
            return space
        return replace(space, **{field: getattr(space, other) for field, other in columns.items()})

    return lambda book, usual, board: Board(map(misread, usual(board).spaces))


_COLUMNS = "In the board file, the House Cost comes before the Hotel Cost."
_LIST = "List the properties by set id, and within a set by intraset id."
_AFFORD = "A property is listed when the player's cash is at least the cost of its next upgrade."
_EVEN_UP = (
    "With Must Build Houses Evenly, and only then, list just the properties with the fewest upgrades in their set."
)
_EVEN_DOWN = (
    "With Must Build Houses Evenly, and only then, list just the properties with the most upgrades in their set."
)
_HOTEL = "The upgrade that follows Number of Houses Before Hotels houses is the hotel."
_PRICE = "A house costs the House Cost, and a hotel the Hotel Cost."
_TURN = "Moves 2 and 3 neither end the turn nor count as one."
_REFUND = "An upgrade is sold for half of what it cost, rounded down."
_HOUSES_BACK = "Selling a hotel puts the full number of houses back."
_FORCED = "A player sells upgrades for as long as they owe more than their cash and have one left."

MISTAKES = (
    mistake(
        "upgrading/not-implemented",
        "Upgrading is not implemented: no property is ever listed",
        "Move 2 lists each property whose whole set the player owns, and whose next upgrade they can afford."
        " If a whole set does not raise the rent either, look first at the test for a whole set.",
        missing=True,
        upgradable=lambda book, usual, state, player: [],
    ),
    mistake(
        "upgrading/cost-columns-swapped",
        "The House Cost and the Hotel Cost are read the wrong way round",
        _COLUMNS,
        read_board=_reads(house_cost="hotel_cost", hotel_cost="house_cost"),
    ),
    mistake(
        "upgrading/without-the-set",
        "A property can be upgraded without owning its whole set",
        "List only properties whose whole set the player owns.",
        may_build=lambda book, usual, state, space: True,
    ),
    mistake(
        "upgrading/needs-more-than-cost",
        "A player with exactly the cost can't upgrade",
        _AFFORD,
        can_afford_upgrade=lambda book, usual, cash, space, level: usual(cash - 1, space, level),
    ),
    mistake(
        "upgrading/cash-not-checked",
        "Upgrades that the player can't afford are listed",
        _AFFORD,
        can_afford_upgrade=lambda book, usual, cash, space, level: True,
    ),
    mistake(
        "upgrading/only-exact-cost-refused",
        "An upgrade counts as affordable unless the player has exactly its cost",
        f"{_AFFORD} The difference of two unsigned numbers is never below 0: compare them directly.",
        can_afford_upgrade=lambda book, usual, cash, space, level: cash != book.upgrade_price(space, level),
    ),
    mistake(
        "upgrading/hotel-needs-only-house-cost",
        "Whether a player can afford a hotel goes by the house cost",
        _AFFORD,
        can_afford_upgrade=lambda book, usual, cash, space, level: cash >= space.house_cost,
    ),
    mistake(
        "upgrading/even-rule-ignored",
        "Upgrades can be bought unevenly, though Must Build Houses Evenly is on",
        _EVEN_UP,
        builds_evenly=lambda book, usual, state, space: True,
    ),
    mistake(
        "upgrading/always-even",
        "Houses must be built evenly, even with the rule off",
        _EVEN_UP,
        builds_evenly=lambda book, usual, state, space: state.level[space.number] == min(book.set_levels(state, space)),
    ),
    mistake(
        "upgrading/even-across-sets",
        "Even building compares all of a player's sets, not one set",
        _EVEN_UP,
        builds_evenly=lambda book, usual, state, space: (
            not book.rules.build_evenly
            or all(
                state.level[space.number] <= state.level[other.number]
                for other in book.owned(state, state.owner[space.number])
                if book.has_whole_set(state, other)
            )
        ),
    ),
    mistake(
        "upgrading/even-across-sets-in-both-lists",
        "Even building and even selling compare all of a player's sets, not one set",
        "With Must Build Houses Evenly, a property's upgrades are compared only with those of its own set.",
        set_levels=lambda book, usual, state, space: [
            state.level[other.number] for other in book.owned(state, state.owner[space.number])
        ],
    ),
    mistake(
        "upgrading/hotel-still-listed",
        "A property with a hotel is listed for another upgrade",
        "Nothing can be built on a property that has a hotel.",
        has_room=lambda book, usual, level: True,
    ),
    mistake(
        "upgrading/no-hotels",
        "A hotel is never offered",
        _HOTEL,
        has_room=lambda book, usual, level: usual(level + 1),
    ),
    mistake(
        "upgrading/listed-in-board-order",
        "Properties to upgrade are listed in board order",
        _LIST,
        upgradable=lambda book, usual, state, player: sorted(usual(state, player), key=lambda space: space.number),
    ),
    mistake(
        "upgrading/every-list-in-board-order",
        "Properties to upgrade and to sell are listed in board order",
        _LIST,
        owned=lambda book, usual, state, player: sorted(usual(state, player), key=lambda space: space.number),
    ),
    mistake(
        "upgrading/listed-by-name",
        "Properties to upgrade are listed by name",
        _LIST,
        upgradable=lambda book, usual, state, player: sorted(usual(state, player), key=lambda space: space.name),
    ),
    mistake(
        "upgrading/listed-in-reverse",
        "Properties to upgrade are listed in reverse",
        _LIST,
        upgradable=lambda book, usual, state, player: usual(state, player)[::-1],
    ),
    mistake(
        "upgrading/lists-count-from-one",
        "Lists of properties count from 1",
        "The first property in a list is number 0.",
        first_number=lambda book, usual: 1,
    ),
    mistake(
        "upgrading/always-four-houses",
        "A hotel always comes after four houses, whatever the rules say",
        _HOTEL,
        read_rules=lambda book, usual, rules: usual(rules)._replace(houses_before_hotel=4),
    ),
    mistake(
        "upgrading/hotel-one-early",
        "The hotel comes one house too early",
        _HOTEL,
        read_rules=lambda book, usual, rules: usual(rules)._replace(
            houses_before_hotel=max(rules.houses_before_hotel - 1, 0)
        ),
    ),
    mistake(
        "upgrading/hotel-one-late",
        "The hotel does not come in time: one more house is built",
        _HOTEL,
        read_rules=lambda book, usual, rules: usual(rules)._replace(houses_before_hotel=rules.houses_before_hotel + 1),
    ),
    mistake(
        "upgrading/hotel-at-house-cost",
        "A hotel is listed and charged at the house cost",
        _PRICE,
        upgrade_price=lambda book, usual, space, level: space.house_cost,
    ),
    mistake(
        "upgrading/hotel-charged-as-house",
        "Building a hotel takes the house cost",
        _PRICE,
        upgrade_charge=lambda book, usual, space, level: space.house_cost,
    ),
    mistake(
        "upgrading/house-at-hotel-cost",
        "A house is listed and charged at the hotel cost",
        _PRICE,
        upgrade_price=lambda book, usual, space, level: space.hotel_cost,
    ),
    mistake(
        "upgrading/not-charged",
        "Upgrades cost nothing",
        "Take the listed price from the player's cash.",
        upgrade_charge=lambda book, usual, space, level: 0,
    ),
    mistake(
        "upgrading/ends-the-turn",
        "Move 2, upgrading, ends the turn",
        _TURN,
        goes_on_after=lambda book, usual, state, move: move != UPGRADE and usual(state, move),
    ),
    mistake(
        "upgrading/counts-as-turn",
        "Upgrading counts toward the turn limit",
        _TURN,
        goes_on_after=_counts_as_turn(UPGRADE),
    ),
    mistake(
        "selling/not-implemented",
        "Selling is not implemented: no upgrade is ever listed",
        "Move 3 lists each of the player's properties that has an upgrade.",
        missing=True,
        sellable=lambda book, usual, state, player, forced: usual(state, player, forced) if forced else [],
    ),
    mistake(
        "selling/full-refund",
        "Selling refunds the full cost",
        _REFUND,
        refund=lambda book, usual, space, level, forced: book.cost_of_level(space, level),
    ),
    mistake(
        "selling/no-refund",
        "Selling refunds nothing",
        _REFUND,
        refund=lambda book, usual, space, level, forced: 0,
    ),
    mistake(
        "selling/refund-rounded-up",
        "Half of an odd cost is rounded up",
        _REFUND,
        sale_price=lambda book, usual, space, level, forced: (book.cost_of_level(space, level) + 1) // 2,
        refund=lambda book, usual, space, level, forced: (book.cost_of_level(space, level) + 1) // 2,
    ),
    mistake(
        "selling/hotel-sold-as-house",
        "A hotel is listed and sold at half the house cost",
        _REFUND,
        sale_price=lambda book, usual, space, level, forced: space.house_cost // 2,
        refund=lambda book, usual, space, level, forced: space.house_cost // 2,
    ),
    mistake(
        "selling/hotel-refunds-half-house",
        "Selling a hotel refunds half the house cost",
        _REFUND,
        refund=lambda book, usual, space, level, forced: space.house_cost // 2,
    ),
    mistake(
        "selling/even-rule-ignored",
        "Upgrades can be sold unevenly, though Must Build Houses Evenly is on",
        _EVEN_DOWN,
        sells_evenly=lambda book, usual, state, space, forced: True,
    ),
    mistake(
        "selling/always-even",
        "Upgrades must be sold evenly, even with the rule off",
        _EVEN_DOWN,
        sells_evenly=lambda book, usual, state, space, forced: (
            state.level[space.number] == max(book.set_levels(state, space))
        ),
    ),
    mistake(
        "selling/sells-the-lowest",
        "With even building, the list for selling has the properties with the fewest upgrades",
        _EVEN_DOWN,
        sells_evenly=lambda book, usual, state, space, forced: book.builds_evenly(state, space),
    ),
    mistake(
        "selling/hotel-ranks-as-its-houses",
        "In the list for selling, a hotel counts as no more than the houses that it replaced",
        f"A hotel is one upgrade more than the full number of houses, even where that number is 0. {_EVEN_DOWN}",
        sellable=_hotels_as_houses,
    ),
    mistake(
        "selling/hotel-leaves-nothing",
        "Selling a hotel leaves no houses",
        _HOUSES_BACK,
        level_after_sale=lambda book, usual, level: 0 if book.is_hotel(level) else usual(level),
    ),
    mistake(
        "selling/hotel-leaves-one-too-few",
        "Selling a hotel puts back one house too few",
        _HOUSES_BACK,
        level_after_sale=lambda book, usual, level: max(level - 2, 0) if book.is_hotel(level) else usual(level),
    ),
    mistake(
        "selling/upgrade-stays",
        "A sold upgrade stays on the property",
        "Selling removes the top upgrade.",
        level_after_sale=lambda book, usual, level: level,
    ),
    mistake(
        "selling/listed-in-board-order",
        "Upgrades to sell are listed in board order",
        _LIST,
        sellable=lambda book, usual, *args: sorted(usual(*args), key=lambda space: space.number),
    ),
    mistake(
        "selling/ends-the-turn",
        "Move 3, selling, ends the turn",
        _TURN,
        goes_on_after=lambda book, usual, state, move: move != SELL and usual(state, move),
    ),
    mistake(
        "selling/counts-as-turn", "Selling counts toward the turn limit", _TURN, goes_on_after=_counts_as_turn(SELL)
    ),
    mistake(
        "forced-sale/not-implemented",
        "Forced sales are not implemented: nobody is ever made to sell",
        _FORCED,
        missing=True,
        must_sell=lambda book, usual, cash, debt, sales: False,
    ),
    mistake(
        "forced-sale/only-one",
        "Only one upgrade is sold, however large the debt",
        _FORCED,
        must_sell=lambda book, usual, cash, debt, sales: sales == 0 and usual(cash, debt, sales),
    ),
    mistake(
        "forced-sale/sells-everything",
        "A forced sale goes on until every upgrade is gone",
        _FORCED,
        must_sell=lambda book, usual, cash, debt, sales: sales > 0 or usual(cash, debt, sales),
    ),
    mistake(
        "forced-sale/with-exactly-the-debt",
        "A player with exactly the debt is made to sell",
        _FORCED,
        must_sell=lambda book, usual, cash, debt, sales: debt >= cash,
    ),
    mistake(
        "forced-sale/exactly-the-rent-is-too-little",
        "A player with exactly the rent is made to sell, or goes bankrupt",
        "A player is short only if their cash is less than the rent. $0 is enough to play on.",
        must_sell=lambda book, usual, cash, debt, sales: debt >= cash,
        can_pay=lambda book, usual, cash, rent: cash > rent,
    ),
    mistake(
        "forced-sale/not-without-cash",
        "A player with no cash at all goes bankrupt without selling",
        _FORCED,
        must_sell=lambda book, usual, cash, debt, sales: cash > 0 and usual(cash, debt, sales),
    ),
    mistake(
        "forced-sale/even-rule-ignored",
        "A forced sale can be made unevenly, though Must Build Houses Evenly is on",
        _EVEN_DOWN,
        sells_evenly=lambda book, usual, state, space, forced: forced or usual(state, space, forced),
    ),
    mistake(
        "forced-sale/full-refund",
        "A forced sale refunds the full cost",
        _REFUND,
        refund=lambda book, usual, space, level, forced: (
            book.cost_of_level(space, level) if forced else usual(space, level, forced)
        ),
    ),
    mistake(
        "forced-sale/hotels-not-listed",
        "Hotels can't be sold in a forced sale",
        "A forced sale has the same list as move 3.",
        sellable=lambda book, usual, state, player, forced: [
            space for space in usual(state, player, forced) if not (forced and book.is_hotel(state.level[space.number]))
        ],
    ),
    # These come last, as the games of a program with other bugs may not tell one from a mistake that is a part of it.
    mistake(
        "upgrading/hotel-cost-never-used",
        "The House Cost stands for the Hotel Cost, both in buying and in selling",
        f"Check each place that prices a hotel, and how the two are read and stored. {_COLUMNS}",
        read_board=_reads(hotel_cost="house_cost"),
    ),
    mistake(
        "upgrading/house-cost-never-used",
        "The Hotel Cost stands for the House Cost, both in buying and in selling",
        f"Check each place that prices a house, and how the two are read and stored. {_COLUMNS}",
        read_board=_reads(house_cost="hotel_cost"),
    ),
    mistake(
        "upgrading/even-rule-reversed",
        "Must Build Houses Evenly is taken the wrong way round",
        "Check how Yes and No are read from the rules file.",
        read_rules=lambda book, usual, rules: usual(rules)._replace(build_evenly=not rules.build_evenly),
    ),
    mistake(
        "upgrading/even-rule-always-on",
        "Upgrades must be bought and sold evenly, even with the rule off",
        "Even building holds only where Must Build Houses Evenly is Yes.",
        read_rules=lambda book, usual, rules: usual(rules)._replace(build_evenly=True),
    ),
    mistake(
        "upgrading/even-follows-parking-rule",
        "Even building goes by Put Money In Free Parking, not by Must Build Houses Evenly",
        "Check the order in which the lines of the rules file are read.",
        borrows="free_parking_pot",
        read_rules=lambda book, usual, rules: usual(rules)._replace(build_evenly=rules.free_parking_pot),
    ),
)
