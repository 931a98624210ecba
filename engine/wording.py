"""Every line that the game prints, written down once. The same table drives printing and reading.

In a template `{name}` is an operand of the event, and `<a|b>` is `a` in the handout's dialect and `b` in the
course program's. A template that ends in a space is a prompt, and gets no line end.
"""

import re
from functools import cache
from itertools import product

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.state import Row

DIALECTS = ("handout", "course")

MESSAGES = {
    "player-count": "Enter how many players will be playing: ",
    "player-name": "Enter the name of player {number}: ",
    "board-header": "Space Number | Space Name | Owner | Upgrades | Players",
    "menu": "{player} please enter your move",
    "menu-roll": "{roll} to roll dice",
    "menu-upgrade": "{upgrade} to upgrade a property with a house or hotel",
    "menu-sell": "{sell} to sell a house or hotel",
    "menu-leave": "{leave} to leave the game",
    "menu-prompt": "Your move: ",
    "rolled": "{player}, you rolled a {total}",
    "own-property": "{player}, you landed on {space} which you already own",
    "offer": "Would you like to buy {space} for ${cost}?",
    "offer-rent": "Rent on {space} is ${rent}",
    "offer-prompt": "Enter y for yes or n for no: ",
    "bought": "{player} bought {space} for ${cost}",
    "cannot-afford": (
        "{player}, you don't have enough money to afford {space}. {space} costs ${cost} but you only have ${cash}"
    ),
    "paid-rent": "{player} paid {owner} ${rent} for landing on {space}",
    "bankrupt": "{player} went bankrupt to {owner} for landing on {space}",
    "upgrade-heading": "Which property do you want to upgrade?",
    "sell-heading": "Which property do you want to <sell|downgrade>?",
    "option": "{number}. {space} [${price}]",
    "choice-prompt": "Your choice: ",
    "nothing-to-upgrade": "You don't have any properties that you can upgrade",
    "nothing-to-sell": "<You have no upgrades to sell.|You don't have any upgrades that you can sell>",
    "debt": "You have ${cash} but you owe ${debt}",
    "debt-heading": "Pick an upgrade to sell to make up the difference",
    "auction": "Starting the auction for {space}",
    "no-bid": "No one has bid on {space} [$<| >{cost}] yet",
    "high-bid": "The current bid for {space} [$<| >{cost}] is ${high} by {leader}",
    "bid-request": (
        "{player}, enter a bid of at least <|$>{minimum} to bid on the property "
        "or a value less <that|than> that to leave the auction"
    ),
    "bid-prompt": "Your bid: ",
    "auction-won": "{player} won {space} for ${cost}",
    "not-sold": "No one decided to purchase {space}",
    "winners": "The winners are",
    "took-pot": "{player} got ${amount} for landing on {space}",
    "paid-bank": "{player} paid the bank ${amount} for landing on {space}",
    "bankrupt-to-bank": "{player} went bankrupt by landing on {space}",
    "sent-to-jail": "{player}, you were sent to {space} for {turns} turns",
    "in-jail": "{player} you are in jail for {turns} turns.",
    "bail": "Would you like to pay ${fee} to leave jail early?",
    "bail-prompt": "y for yes and n for no: ",
    "paid-fee": "{player}, you had to pay ${fee} to get out of jail",
    "bankrupt-in-jail": "{player} went bankrupt when paying to leave jail",
    "stuck-in-jail": "You are still stuck in jail",
    "out-of-jail": "You got out of jail by rolling doubles",
}

# The messages of each event, in order. An event that is not here is silent.
LINES: dict[type[e.Event], tuple[str, ...]] = {
    q.AskPlayerCount: ("player-count",),
    q.AskName: ("player-name",),
    e.BoardShown: ("board-header",),
    q.AskMove: ("menu", "menu-roll", "menu-upgrade", "menu-sell", "menu-leave", "menu-prompt"),
    e.Rolled: ("rolled",),
    e.OwnProperty: ("own-property",),
    q.AskBuy: ("offer", "offer-rent", "offer-prompt"),
    e.Bought: ("bought",),
    e.CannotAfford: ("cannot-afford",),
    e.PaidRent: ("paid-rent",),
    e.WentBankrupt: ("bankrupt",),
    q.AskUpgrade: ("upgrade-heading", "option", "choice-prompt"),
    q.AskSale: ("sell-heading", "option", "choice-prompt"),
    q.AskForcedSale: ("debt", "debt-heading", "option", "choice-prompt"),
    e.NothingToUpgrade: ("nothing-to-upgrade",),
    e.NothingToSell: ("nothing-to-sell",),
    e.AuctionStarted: ("auction",),
    q.AskBid: ("no-bid", "high-bid", "bid-request", "bid-prompt"),
    e.AuctionWon: ("auction-won",),
    e.NotSold: ("not-sold",),
    e.Winners: ("winners",),
    e.TookPot: ("took-pot",),
    e.PaidBank: ("paid-bank",),
    e.BankruptToBank: ("bankrupt-to-bank",),
    e.SentToJail: ("sent-to-jail",),
    e.InJail: ("in-jail",),
    q.AskBail: ("bail", "bail-prompt"),
    e.PaidFee: ("paid-fee",),
    e.BankruptInJail: ("bankrupt-in-jail",),
    e.StuckInJail: ("stuck-in-jail",),
    e.RolledOutOfJail: ("out-of-jail",),
}

COLUMNS = tuple(MESSAGES["board-header"].split(" | "))

_EITHER = re.compile(r"<([^|>]*)\|([^>]*)>")


def messages_of(event: e.Event) -> tuple[str, ...]:
    """The keys of the messages that this event prints."""
    keys = LINES.get(type(event), ())
    if isinstance(event, q.AskBid):
        unsaid = "high-bid" if event.leader is None else "no-bid"
        return tuple(key for key in keys if key != unsaid)
    return keys


@cache
def template(key: str, dialect: str) -> str:
    return _EITHER.sub(lambda either: either[1 + DIALECTS.index(dialect)], MESSAGES[key])


@cache
def accepted_templates(key: str) -> tuple[str, ...]:
    """The message in either dialect, with each of its differences taken either way."""
    pieces = _EITHER.split(MESSAGES[key])
    choices: list[tuple[str, ...]] = [(pieces[0],)]
    for index in range(1, len(pieces), 3):
        choices += [(pieces[index], pieces[index + 1]), (pieces[index + 2],)]
    return tuple("".join(parts) for parts in product(*choices))


@cache
def operands(key: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\{(\w+)\}", MESSAGES[key]))


def render(event: e.Event, dialect: str = "handout") -> str:
    """The text that the event prints: nothing, for a silent one."""
    if isinstance(event, e.BoardShown):
        return render_board(event.rows, event.state.names)
    text = ""
    for key in messages_of(event):
        line = template(key, dialect)
        if key == "option":
            assert isinstance(event, q.Choice)
            width = max(len(str(option.price)) for option in event.options) if dialect == "handout" else 0
            for number, space, price, _ in event.options:
                text += line.format(number=number, space=space, price=str(price).rjust(width)) + "\n"
        else:
            if names := operands(key):
                text += line.format_map({name: getattr(event, name) for name in names})
            else:
                text += line
            text += "" if line.endswith(" ") else "\n"
    if isinstance(event, e.Winners):
        text += "".join(f"{name}\n" for name in event.winners)
    return text


def players_cell(row: Row) -> str:
    return ", ".join([f"[{name} : ${cash}]" for name, cash in row.players])


def render_board(rows: tuple[Row, ...], names: tuple[str, ...]) -> str:
    # The course program pads by bytes, not by characters.
    spaces = max(len(COLUMNS[1]), *[_size(row.space) for row in rows])
    owners = max(len(COLUMNS[2]), *[_size(name) for name in names])
    lines = [f"{COLUMNS[0]} | {COLUMNS[1]:{spaces}} | {COLUMNS[2]:{owners}} | {COLUMNS[3]} | {COLUMNS[4]:{owners}}\n"]
    for row in rows:
        space, owner = row.space + " " * (spaces - _size(row.space)), row.owner + " " * (owners - _size(row.owner))
        lines.append(f"{row.number:<12} | {space} | {owner} | {row.upgrades or '':8} | {players_cell(row)}\n")
    return "".join(lines)


def _size(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-8", "surrogateescape"))
