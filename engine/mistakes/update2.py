"""Mistakes with the spaces of Update 2."""

from collections.abc import Callable

from hoarding.engine.dialects import mistake
from hoarding.engine.model import Jail, Pay, Space
from hoarding.engine.rulebook import Rulebook
from hoarding.engine.state import State

_Imprison = Callable[[State, int, Jail], None]


def _pot_stays(book: Rulebook, usual: object, state: State, player: int) -> None:
    state.cash[player] += state.pot


def _pot_gets_shortfall(book: Rulebook, usual: object, state: State, player: int, amount: int, space: Space) -> None:
    state.cash[player] -= amount
    state.pot += amount if book.feeds_pot(space) else 0


def _salary_on_the_way(book: Rulebook, usual: _Imprison, state: State, player: int, jail: Jail) -> None:
    state.cash[player] += book.board.salary if jail.number < state.position[player] else 0
    usual(state, player, jail)


def _only_visiting(book: Rulebook, usual: _Imprison, state: State, player: int, jail: Jail) -> None:
    state.position[player] = jail.number


_POT = "With Put Money In Free Parking, and only then, the pot gets what players really pay for Pay spaces and jail."
_SALES = "A player who owes the bank more than their cash sells upgrades first."

MISTAKES = (
    mistake(
        "pay/no-forced-sale",
        "A Pay space bankrupts a player who still has upgrades",
        _SALES,
        sells_to_pay=lambda book, usual, space: not isinstance(space, Pay) and usual(space),
    ),
    mistake(
        "pay/not-charged",
        "A Pay space takes no money",
        "Take the space's amount from the player's cash.",
        pay_bank=lambda book, usual, state, player, amount, space: (
            None if isinstance(space, Pay) else usual(state, player, amount, space)
        ),
    ),
    mistake(
        "free-parking/never-filled",
        "Nobody ever gets anything for landing on Free Parking",
        f"{_POT} Look at both the filling of the pot and the landing.",
        feeds_pot=lambda book, usual, space: False,
    ),
    mistake(
        "free-parking/rule-ignored",
        "Payments go into the pot even with the rule off",
        _POT,
        feeds_pot=lambda book, usual, space: True,
    ),
    mistake(
        "free-parking/jail-fees-left-out",
        "Jail fees don't go into the pot",
        _POT,
        feeds_pot=lambda book, usual, space: not isinstance(space, Jail) and usual(space),
    ),
    mistake(
        "free-parking/pot-gets-shortfall",
        "The pot gets more than a bankrupt player could pay",
        _POT,
        pay_bank=_pot_gets_shortfall,
    ),
    mistake("free-parking/pot-not-emptied", "The pot is not emptied", "Once taken, the pot is 0.", take_pot=_pot_stays),
    mistake(
        "jail/only-visiting",
        "A player who is sent to jail is free to go",
        "Go To Jail gives the player that jail's sentence.",
        imprison=_only_visiting,
    ),
    mistake(
        "jail/salary-on-the-way",
        "Being sent to jail past Go pays a salary",
        "The transfer to jail pays nothing.",
        imprison=_salary_on_the_way,
    ),
    mistake(
        "jail/sentence-one-short",
        "The sentence ends one turn early",
        "The fee is taken only once no turns are left.",
        has_served=lambda book, usual, sentence: sentence <= 1,
    ),
    mistake(
        "jail/sentence-one-long",
        "The sentence lasts one turn too long",
        "The fee is taken as soon as no turns are left.",
        has_served=lambda book, usual, sentence: sentence < 0,
    ),
    mistake(
        "jail/bail-needs-more-than-fee",
        "A player with exactly the fee can't pay to leave jail",
        "Leaving early is offered when cash >= fee.",
        can_pay_bail=lambda book, usual, cash, jail: cash > jail.fee,
    ),
    mistake(
        "jail/bail-offered-without-the-money",
        "Leaving jail early is offered to a player who can't pay",
        "Leaving early is offered when cash >= fee.",
        can_pay_bail=lambda book, usual, cash, jail: True,
    ),
    mistake(
        "jail/doubles-do-not-free",
        "A double does not get a player out of jail",
        "A jailed player who rolls a double is free, and moves.",
        rolls_out_of_jail=lambda book, usual, double: False,
    ),
    mistake(
        "jail/no-forced-sale",
        "The jail fee bankrupts a player who still has upgrades",
        _SALES,
        sells_to_pay=lambda book, usual, space: not isinstance(space, Jail) and usual(space),
    ),
)
