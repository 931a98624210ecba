"""Mistakes in rent, and in what happens to a player who can't pay it."""

from collections.abc import Callable

from hoarding.engine.dialects import mistake
from hoarding.engine.model import Property
from hoarding.engine.rulebook import Rulebook
from hoarding.engine.state import NOBODY, State

_Pay = Callable[[State, int, Property, int], None]


def _owner_not_paid(book: Rulebook, usual: _Pay, state: State, player: int, space: Property, rent: int) -> None:
    state.cash[player] -= rent


def _payer_not_charged(book: Rulebook, usual: _Pay, state: State, player: int, space: Property, rent: int) -> None:
    state.cash[state.owner[space.number]] += rent


def _whole_rent(book: Rulebook, usual: object, state: State, player: int, creditor: int, rent: int) -> None:
    state.cash[creditor] += rent
    state.cash[player] = 0


def _upgrades_stay(book: Rulebook, usual: object, state: State, space: Property) -> None:
    state.owner[space.number] = NOBODY


def _next_is_skipped(book: Rulebook, usual: Callable[[State, int], int], state: State, player: int) -> int:
    following = usual(state, player)
    return following if state.playing[player] else usual(state, following)


_HOUSES = "With houses, the rent is the rent with one house × 2^(houses − 1)."
_HOTEL = "With a hotel, the rent is the board's Rent With Hotel."
_SET = (
    "A property without upgrades charges its base rent, times Property Set Multiplier if its owner has the whole set."
)
_ONLY_BARE = "Property Set Multiplier applies only to a property that has no upgrades."
_MOVED = "The rent leaves the player's cash, and is added to the owner's."
_CREDITOR = "The owner gets all the cash and properties of a player who goes bankrupt to them."
_RELEASE = "When a player leaves, their properties become unowned and lose their upgrades."

MISTAKES = (
    mistake(
        "rent/not-implemented",
        "Rent is not implemented: nothing happens on another player's property",
        _MOVED,
        missing=True,
        acts_on=lambda book, usual, player, owner: owner in (NOBODY, player) and usual(player, owner),
    ),
    mistake(
        "rent/adds",
        "Rent grows by addition, not by doubling",
        _HOUSES,
        house_rent=lambda book, usual, space, houses: space.house_rent * houses,
    ),
    mistake(
        "rent/doubles-once-too-often",
        "Rent with houses is doubled once too often",
        _HOUSES,
        house_rent=lambda book, usual, space, houses: usual(space, houses + 1),
    ),
    mistake(
        "rent/same-for-any-houses",
        "Rent does not grow after the first house",
        _HOUSES,
        house_rent=lambda book, usual, space, houses: space.house_rent,
    ),
    mistake(
        "rent/squares-the-houses",
        "Rent grows with the square of the houses",
        _HOUSES,
        house_rent=lambda book, usual, space, houses: space.house_rent * houses**2,
    ),
    mistake(
        "rent/caret-for-power",
        "Rent uses ^ as if it were a power",
        f"In C++ ^ is exclusive or: use 1 << (houses - 1). {_HOUSES}",
        house_rent=lambda book, usual, space, houses: space.house_rent * (2 ^ (houses - 1)),
    ),
    mistake(
        "rent/caret-without-brackets",
        "Rent is worked out as rent * 2 ^ (houses - 1), but ^ is no power",
        f"In C++ ^ is exclusive or, and comes after *: use rent << (houses - 1). {_HOUSES}",
        house_rent=lambda book, usual, space, houses: space.house_rent * 2 ^ (houses - 1),
    ),
    mistake(
        "rent/doubles-the-base-rent",
        "Rent with houses starts from the base rent",
        _HOUSES,
        house_rent=lambda book, usual, space, houses: space.rent << (houses - 1),
    ),
    mistake(
        "rent/base-rent-added",
        "The base rent is added to the rent with houses",
        _HOUSES,
        house_rent=lambda book, usual, space, houses: space.rent + usual(space, houses),
    ),
    mistake(
        "rent/upgrades-ignored",
        "Houses and hotels don't raise the rent",
        f"{_HOUSES} {_HOTEL}",
        rent=lambda book, usual, state, space: book.bare_rent(state, space),
    ),
    mistake(
        "rent/hotel-as-one-more-house",
        "A hotel's rent is worked out as for one more house",
        _HOTEL,
        hotel_rent=lambda book, usual, space: book.house_rent(space, book.rules.houses_before_hotel + 1),
    ),
    mistake(
        "rent/hotel-as-its-houses",
        "A hotel charges the rent of the houses that it replaced",
        _HOTEL,
        hotel_rent=lambda book, usual, space: book.house_rent(space, max(book.rules.houses_before_hotel, 1)),
    ),
    mistake(
        "rent/multiplier-on-upgrades",
        "The set multiplier is also applied to houses and hotels",
        _ONLY_BARE,
        rent=lambda book, usual, state, space: (
            usual(state, space) * (book.rules.set_multiplier if state.level[space.number] else 1)
        ),
    ),
    mistake(
        "rent/multiplier-on-houses",
        "The set multiplier is also applied to the rent with houses",
        _ONLY_BARE,
        house_rent=lambda book, usual, space, houses: usual(space, houses) * book.rules.set_multiplier,
    ),
    mistake(
        "rent/multiplier-on-hotels",
        "The set multiplier is also applied to a hotel's rent",
        _ONLY_BARE,
        hotel_rent=lambda book, usual, space: usual(space) * book.rules.set_multiplier,
    ),
    mistake(
        "rent/multiplier-ignored",
        "Owning a whole set does not raise the rent",
        _SET,
        bare_rent=lambda book, usual, state, space: space.rent,
    ),
    mistake(
        "rent/multiplier-always-two",
        "A whole set always doubles the rent, whatever the rules say",
        _SET,
        read_rules=lambda book, usual, rules: usual(rules)._replace(set_multiplier=2),
    ),
    mistake(
        "rent/follows-go-multiplier",
        "A whole set goes by Salary Multiplier For Landing On Go, not by Property Set Multiplier",
        "Check how the two are read from the rules file, and which one is used.",
        borrows="go_multiplier",
        read_rules=lambda book, usual, rules: usual(rules)._replace(set_multiplier=rules.go_multiplier),
    ),
    mistake(
        "rent/multiplier-without-the-set",
        "The set multiplier is applied without the whole set",
        _SET,
        bare_rent=lambda book, usual, state, space: space.rent * book.rules.set_multiplier,
    ),
    mistake(
        "rent/multiplier-lost-to-neighbours",
        "The set multiplier stops once another property of the set is upgraded",
        _SET,
        bare_rent=lambda book, usual, state, space: (
            space.rent if any(book.set_levels(state, space)) else usual(state, space)
        ),
    ),
    mistake("rent/owner-not-paid", "The owner does not get the rent", _MOVED, pay_rent=_owner_not_paid),
    mistake(
        "rent/payer-not-charged",
        "Rent is printed, but the player does not lose it",
        _MOVED,
        pay_rent=_payer_not_charged,
    ),
    mistake(
        "rent/not-moved-when-upgraded",
        "Rent on an upgraded property is printed, but no money moves",
        _MOVED,
        pay_rent=lambda book, usual, state, player, space, rent: (
            None if state.level[space.number] else usual(state, player, space, rent)
        ),
    ),
    mistake(
        "rent/paid-to-oneself",
        "Players pay rent on their own properties",
        "On their own property a player is only told that they already own it.",
        owes_rent=lambda book, usual, player, owner: True,
    ),
    mistake(
        "bankruptcy/with-exactly-the-rent",
        "A player with exactly the rent goes bankrupt",
        "A player who can pay stays in the game, even with $0.",
        can_pay=lambda book, usual, cash, rent: cash > rent,
    ),
    mistake(
        "bankruptcy/out-at-zero",
        "A player with $0 is put out of the game",
        "A player who can pay stays in the game, even with $0.",
        is_broke=lambda book, usual, cash: cash <= 0,
    ),
    mistake(
        "bankruptcy/pays-into-debt",
        "A player who can't pay the rent pays it all the same",
        "A player who is still short after any forced sales goes bankrupt to the owner.",
        can_pay=lambda book, usual, cash, rent: True,
    ),
    mistake(
        "bankruptcy/properties-to-the-bank",
        "A bankrupt player's properties become unowned",
        _CREDITOR,
        hand_over_properties=lambda book, usual, state, player, creditor: None,
    ),
    mistake(
        "bankruptcy/cash-vanishes",
        "A bankrupt player's cash does not reach the owner",
        _CREDITOR,
        hand_over_cash=lambda book, usual, state, player, creditor, rent: None,
    ),
    mistake(
        "bankruptcy/owner-gets-whole-rent",
        "The owner gets the whole rent from a player who goes bankrupt",
        "The owner gets only the cash that the bankrupt player had.",
        hand_over_cash=_whole_rent,
    ),
    mistake(
        "bankruptcy/leaver-keeps-properties",
        "A player who leaves keeps their properties",
        _RELEASE,
        release=lambda book, usual, state, space: None,
    ),
    mistake(
        "bankruptcy/upgrades-outlast-owner",
        "Upgrades stay on the properties of a player who left",
        _RELEASE,
        release=_upgrades_stay,
    ),
    mistake(
        "bankruptcy/next-player-skipped",
        "When a player goes out, the next player loses their turn",
        "Play passes to the next player who is still in the game.",
        next_player=_next_is_skipped,
    ),
)
