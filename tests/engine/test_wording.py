"""Every message and the display, letter for letter. The texts are typed from the specification."""

import pytest

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.model import Board, FreeParking, Go, Jail, Pay, Property, Rules
from hoarding.engine.rulebook import Rulebook
from hoarding.engine.wording import DIALECTS, LINES, MESSAGES, accepted_templates, messages_of, render

MILL = Property(1, "Old Mill", 0, 0, 60, 50, 50, 2, 10, 250)
QUAY = Property(2, "Quay", 0, 1, 100, 200, 200, 4, 20, 450)
LIST = (q.Option(0, MILL, 50, 100), q.Option(1, QUAY, 200, 400))

IN_BOTH = [
    (q.AskPlayerCount(), "Enter how many players will be playing: "),
    (q.AskName(2), "Enter the name of player 2: "),
    (
        q.AskMove("Al"),
        "Al please enter your move\n1 to roll dice\n2 to upgrade a property with a house or hotel\n"
        "3 to sell a house or hotel\n4 to leave the game\nYour move: ",
    ),
    (e.Rolled("Al", 3, 5, 8), "Al, you rolled a 8\n"),
    (e.OwnProperty("Al", QUAY), "Al, you landed on Quay which you already own\n"),
    (
        q.AskBuy("Al", QUAY, 100, 4),
        "Would you like to buy Quay for $100?\nRent on Quay is $4\nEnter y for yes or n for no: ",
    ),
    (e.Bought("Al", QUAY, 100), "Al bought Quay for $100\n"),
    (
        e.CannotAfford("Al", QUAY, 100, 99),
        "Al, you don't have enough money to afford Quay. Quay costs $100 but you only have $99\n",
    ),
    (e.PaidRent("Al", "Bea", QUAY, 4), "Al paid Bea $4 for landing on Quay\n"),
    (e.WentBankrupt("Al", "Bea", QUAY, 4, 3), "Al went bankrupt to Bea for landing on Quay\n"),
    (e.NothingToUpgrade("Al"), "You don't have any properties that you can upgrade\n"),
    (e.AuctionStarted(QUAY), "Starting the auction for Quay\n"),
    (e.AuctionWon("Bea", QUAY, 21), "Bea won Quay for $21\n"),
    (e.NotSold(QUAY), "No one decided to purchase Quay\n"),
    (e.Winners(("Al", "Cy"), ()), "The winners are\nAl\nCy\n"),
    (e.TookPot("Al", FreeParking(3, "Park"), 75), "Al got $75 for landing on Park\n"),
    (e.PaidBank("Al", Pay(3, "Tax", 75), 75), "Al paid the bank $75 for landing on Tax\n"),
    (e.BankruptToBank("Al", Pay(3, "Tax", 75), 75), "Al went bankrupt by landing on Tax\n"),
    (e.SentToJail("Al", Jail(3, "Brig", 2, 50), 2), "Al, you were sent to Brig for 2 turns\n"),
    (e.InJail("Al", 1), "Al you are in jail for 1 turns.\n"),
    (q.AskBail("Al", 50), "Would you like to pay $50 to leave jail early?\ny for yes and n for no: "),
    (e.PaidFee("Al", 50), "Al, you had to pay $50 to get out of jail\n"),
    (e.BankruptInJail("Al", 50), "Al went bankrupt when paying to leave jail\n"),
    (e.StuckInJail("Al"), "You are still stuck in jail\n"),
    (e.RolledOutOfJail("Al"), "You got out of jail by rolling doubles\n"),
]
DEBT = "You have $5 but you owe $70\nPick an upgrade to sell to make up the difference\n"
HANDOUT_LIST = "0. Old Mill [$ 50]\n1. Quay [$200]\nYour choice: "
COURSE_LIST = "0. Old Mill [$50]\n1. Quay [$200]\nYour choice: "
HANDOUT_BID = "to bid on the property or a value less that that to leave the auction\nYour bid: "
COURSE_BID = "to bid on the property or a value less than that to leave the auction\nYour bid: "
BY_DIALECT = [
    (
        q.AskUpgrade("Al", LIST),
        "Which property do you want to upgrade?\n" + HANDOUT_LIST,
        "Which property do you want to upgrade?\n" + COURSE_LIST,
    ),
    (
        q.AskSale("Al", LIST),
        "Which property do you want to sell?\n" + HANDOUT_LIST,
        "Which property do you want to downgrade?\n" + COURSE_LIST,
    ),
    (q.AskForcedSale("Al", LIST, 5, 70), DEBT + HANDOUT_LIST, DEBT + COURSE_LIST),
    (e.NothingToSell("Al"), "You have no upgrades to sell.\n", "You don't have any upgrades that you can sell\n"),
    (
        q.AskBid("Al", QUAY, 100, 0, None, 1, 500, 1),
        "No one has bid on Quay [$100] yet\nAl, enter a bid of at least 1 " + HANDOUT_BID,
        "No one has bid on Quay [$ 100] yet\nAl, enter a bid of at least $1 " + COURSE_BID,
    ),
    (
        q.AskBid("Al", QUAY, 100, 20, "Bea", 21, 500, 1),
        "The current bid for Quay [$100] is $20 by Bea\nAl, enter a bid of at least 21 " + HANDOUT_BID,
        "The current bid for Quay [$ 100] is $20 by Bea\nAl, enter a bid of at least $21 " + COURSE_BID,
    ),
]
CASES = [(event, text, text) for event, text in IN_BOTH] + BY_DIALECT


@pytest.mark.parametrize(("event", "handout", "course"), CASES, ids=[type(case[0]).__name__ for case in CASES])
def test_an_event_prints_its_text_in_each_dialect(event, handout, course):
    assert [render(event, dialect) for dialect in DIALECTS] == [handout, course]


def test_the_texts_above_hold_every_message():
    printed = {key for event, *_ in CASES for key in messages_of(event)}
    assert printed | set(LINES[e.BoardShown]) == set(MESSAGES)


def test_a_purchase_or_sale_of_an_upgrade_is_not_confirmed():
    assert render(e.Upgraded("Al", QUAY, 1, 200)) + render(e.Sold("Al", QUAY, 1, 100, False)) == ""


def test_each_difference_of_the_bid_request_is_accepted_separately():
    found = {("${minimum}" in text, "less than that" in text) for text in accepted_templates("bid-request")}
    assert found == {(False, False), (False, True), (True, False), (True, True)}


def test_braces_in_a_name_are_printed_as_they_are():
    assert render(e.Bought("{cost}", QUAY, 100)) == "{cost} bought Quay for $100\n"


def display(spaces, names, rules=None, **changes):
    book = Rulebook(rules or Rules(), Board(spaces))
    state = book.opening_state(names)
    for field, value in changes.items():
        setattr(state, field, value)
    return render(e.BoardShown(state, False, book.rows)).split("\n")


def test_the_display_is_a_padded_table():
    changes = {"cash": [1340, 1500, 1498], "position": [1, 0, 1], "owner": [-1, 0, 0], "level": [0, 2, 5]}
    assert display([Go(0, "Start", 200), MILL, QUAY], ["Al", "Bea", "Cy"], **changes) == [
        "Space Number | Space Name | Owner | Upgrades | Players",
        "0            | Start      | None  |          | [Bea : $1500]",
        "1            | Old Mill   | Al    | hh       | [Al : $1340], [Cy : $1498]",
        "2            | Quay       | Al    | H        | ",
        "",
    ]


def test_columns_fit_the_longest_name_even_of_a_player_who_is_out():
    assert display([Go(0, "Central Station", 0)], ["Al", "Bartholomew"], playing=[True, False])[:2] == [
        "Space Number | Space Name      | Owner       | Upgrades | Players    ",
        "0            | Central Station | None        |          | [Al : $1500]",
    ]


def test_widths_count_bytes_and_the_upgrades_column_overflows():
    changes = {"owner": [-1, 0], "level": [0, 9]}
    assert display([Go(0, "Café", 0), MILL], ["Zoë"], Rules(houses_before_hotel=9), **changes)[1:3] == [
        "0            | Café      | None  |          | [Zoë : $1500]",
        "1            | Old Mill   | Zoë  | hhhhhhhhh | ",
    ]
