"""Why each event happens: the rule, and its arithmetic with this game's numbers."""

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.model import NO_LIMIT, Property
from hoarding.engine.rulebook import Rulebook
from hoarding.engine.state import State

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def upgrades_in_words(book: Rulebook, level: int) -> str:
    return "a hotel" if book.is_hotel(level) else counted(level, "house") if level else "no upgrades"


def reason(event: e.Event, book: Rulebook) -> str:
    """One or two sentences on the event, or nothing where it needs none."""
    return (
        _turn_reason(event, book)
        or _property_reason(event, book)
        or _upgrade_reason(event, book)
        or _auction_reason(event, book)
        or _update2_reason(event)
    )


def _turn_reason(event: e.Event, book: Rulebook) -> str:
    rules = book.rules
    match event:
        case e.Rolled(player, first, second, total):
            return f"{player}'s dice show {first} and {second} (each is 1 + n % 6), which makes {total}."
        case e.Moved():
            return _move(event, book)
        case e.RolledDouble(player, count, again):
            outcome = f"{player} rolls again" if again else "the turn ends"
            doubles = f"{player} has rolled {counted(count, 'double')} in this turn"
            return f"{doubles}, and Max Doubles ReRolls is {rules.max_rerolls}: {outcome}."
        case e.Left(player, by_choice):
            why = "leaves the game" if by_choice else "has negative cash, and is out"
            return f"{player} {why}. Their properties become unowned and lose their upgrades."
        case e.Winners(winners, worths):
            sums = "; ".join(f"{w.player} ${w.cash} + ${w.properties} + ${w.upgrades} = ${w.total}" for w in worths)
            return f"Net worth is cash + properties + upgrades: {sums}. So the winners are: {', '.join(winners)}."
        case q.AskName(number):
            return f"Players count from 1, so this is player {number}."
    return ""


def _property_reason(event: e.Event, book: Rulebook) -> str:
    match event:
        case e.OwnProperty(player, space):
            return f"{player} already owns {space}, and pays nothing."
        case q.AskBuy(player, space, cost, rent):
            return f"{space} is unowned, at ${cost} with a base rent of ${rent}. {player} can pay, so is asked."
        case e.Bought(player, space, cost):
            return f"{player} buys {space} for ${cost}."
        case e.CannotAfford(player, space, cost, cash):
            return f"{space} costs ${cost} and {player} has ${cash}, so it is not offered."
        case e.RentDue():
            return _rent(event, book)
        case e.PaidRent(player, owner, _, rent):
            return f"{player} can pay, so ${rent} goes from {player} to {owner}."
        case e.WentBankrupt(player, owner, _, rent, cash):
            return (
                f"{player} owes ${rent}, has ${cash} and has nothing to sell: "
                f"{player} is out, and {owner} gets that cash and all their properties."
            )
    return ""


def _upgrade_reason(event: e.Event, book: Rulebook) -> str:
    rules = book.rules
    most = f" (Number of Houses Before Hotels is {rules.houses_before_hotel})"
    match event:
        case e.NothingToUpgrade(player) | q.AskUpgrade(player):
            even = ", with the fewest upgrades in that set" if rules.build_evenly else ""
            return (
                f"{player} may upgrade what is in a whole set, has no hotel, and is affordable{even}. {_listing(event)}"
            )
        case e.Upgraded(player, space, level, price):
            outcome = f"{space} now has {upgrades_in_words(book, level)}{most}"
            return f"{player} pays ${price}, and {outcome}. The turn goes on."
        case e.NothingToSell(player) | q.AskSale(player):
            even = " and the most upgrades in its set" if rules.build_evenly else ""
            return f"{player} may sell from any property with an upgrade{even}, for half its cost. {_listing(event)}"
        case q.AskForcedSale(player, _, cash, debt):
            return f"{player} has ${cash}, owes ${debt} and has upgrades, so must sell one. {_listing(event)}"
        case e.Sold(player, space, level, refund, forced):
            what = "hotel" if book.is_hotel(level) else "house"
            cost = book.cost_of_level(space, level)
            working = f"${cost} ÷ 2 = " if refund == cost // 2 else ""  # the course's dialect has another refund
            return (
                f"{'In a forced sale, ' * forced}{player} sells a {what} on {space} for {working}${refund}"
                f"{', rounded down' * (cost % 2)}, "
                f"which leaves {upgrades_in_words(book, book.level_after_sale(level))}"
                f"{most * book.is_hotel(level)}."
            )
    return ""


def _auction_reason(event: e.Event, book: Rulebook) -> str:
    rules = book.rules
    match event:
        case e.NoAuction(space):
            return f"Auction Properties is off, so {space} stays unowned." if not rules.auctions else ""
        case e.AuctionStarted(space):
            return f"{space} was not bought and Auction Properties is on, so it is auctioned, starting from player 1."
        case e.BidderDropped(player, cash, minimum):
            return f"{player} has ${cash}, less than the next bid of ${minimum}, and is dropped without being asked."
        case q.AskBid(player, _, _, high, leader, minimum):
            standing = f"The high bid is ${high} by {leader}" if leader else "Nobody has bid"
            return f"{standing}. {player} is next in joining order, and is asked for at least ${minimum}."
        case e.AuctionWon(player, space, cost):
            return f"Nobody else is left bidding, so {player} gets {space} and pays the bank ${cost}."
        case e.NotSold(space):
            return f"Nobody has bid and no bidder is left to ask, so {space} stays unowned."
    return ""


def _update2_reason(event: e.Event) -> str:
    match event:
        case e.TookPot(player, _, amount):
            return f"The pot holds ${amount}, and {player} takes it all."
        case e.PaidBank(player, space, amount):
            return f"{player} pays the bank ${amount} for {space}."
        case e.BankruptToBank(player, space, amount):
            return f"{player} can't raise the ${amount} for {space}, and is out."
        case e.SentToJail(player, space, turns):
            return f"{player} is put in {space} for {counted(turns, 'turn')}, with no salary for the way there."
        case e.InJail(player, turns):
            return f"{player} is in jail, with {counted(turns, 'turn')} left."
        case q.AskBail(player, fee):
            return f"{player} can afford the fee of ${fee}, so is asked whether to pay it."
        case e.PaidFee(player, fee):
            return f"{player} has no turns left in jail, so pays the fee of ${fee} and is free."
        case e.PaidEarly(player, fee):
            return f"{player} pays ${fee} and is free."
        case e.BankruptInJail(player, fee):
            return f"{player} has no turns left in jail, can't raise the fee of ${fee}, and is out."
        case e.StuckInJail(player):
            return f"That is no double, so {player} stays in jail and the turn ends."
        case e.RolledOutOfJail(player):
            return f"That is a double, so {player} is free and moves."
    return ""


def why_it_ends(book: Rulebook, state: State) -> str:
    """Whether the game is over here, and why."""
    rules, left = book.rules, len(state.remaining())
    turns = "there is no turn limit"
    if rules.turn_limit != NO_LIMIT:
        turns = (
            f"{state.turns} of {counted(rules.turn_limit, 'turn')} {'has' if state.turns == 1 else 'have'} been played"
        )
    limit = f"{rules.players_left_to_end}{' or fewer' * (rules.players_left_to_end > 1)}"
    players = f"{counted(left, 'player')} {'is' if left == 1 else 'are'} left (the game ends at {limit})"
    return (
        f"{players[0].upper()}{players[1:]}, and {turns}: the game {'is over' if book.is_over(state) else 'goes on'}."
    )


def why_listed(book: Rulebook, state: State, space: Property, selling: bool) -> str:
    """All that a property's place on the current player's list depends on."""
    others = [one for one in book.board.sets[space.set_id] if one is not space]
    levels = [f"{one} has {upgrades_in_words(book, state.level[one.number])}" for one in (space, *others[:3])]
    sentence = f"{levels[0]}; in its set, {' and '.join(levels[1:])}." if others else f"{levels[0]}."
    return sentence if selling else f"{sentence} {state.names[state.current]} has ${state.cash[state.current]}."


def why_not_listed(book: Rulebook, state: State, space: Property, selling: bool) -> str:
    """What keeps a property off the current player's list."""
    player, level = state.current, state.level[space.number]
    if state.owner[space.number] != player:
        return f"{space} is not {state.names[player]}'s."
    has = f"{space} has {upgrades_in_words(book, level)}"
    rival = (max if selling else min)(book.board.sets[space.set_id], key=lambda one: state.level[one.number])
    uneven = f"{has}, and {rival} in its set has {upgrades_in_words(book, state.level[rival.number])}."
    if selling:
        return uneven if level else f"{has}."
    if not book.has_whole_set(state, space):
        return f"{state.names[player]} does not own the whole set of {space}."
    if book.is_hotel(level):
        return f"{has}."
    price = book.upgrade_price(space, level + 1)
    if price > state.cash[player]:
        return f"The next upgrade on {space} costs ${price}, and {state.names[player]} has ${state.cash[player]}."
    return uneven


def _listing(event: e.Event) -> str:
    if not isinstance(event, q.Choice):
        return "No property qualifies."
    entries = (f"{number}. {space} [${price}]" for number, space, price, _ in event.options)
    return f"The right list is: {', '.join(entries)}."


def _move(event: e.Moved, book: Rulebook) -> str:
    text = f"{event.player} moves from {event.start} to {event.space}"
    salary, multiplier = book.board.salary, book.rules.go_multiplier
    if not event.laps or not salary:
        return f"{text}."
    working = f"{event.laps} × ${salary}"
    if event.space.number == 0 and multiplier != 1:
        working += f" + ({multiplier} − 1) × ${salary} for landing on it"
    times = "once" if event.laps == 1 else f"{event.laps} times"
    return f"{text}, passing or reaching Go {times}: {working} = ${event.salary}."


def _rent(event: e.RentDue, book: Rulebook) -> str:
    space, level, rent = event.space, event.level, event.rent
    text = f"{event.player} lands on {space}, which has {upgrades_in_words(book, level)}"
    if book.is_hotel(level):
        return f"{text}. The rent is its hotel rent, ${rent}."
    if level:
        return f"{text}. The rent is ${space.house_rent} × 2{str(level - 1).translate(_SUPERSCRIPTS)} = ${rent}."
    if event.whole_set:
        return (
            f"{text}. {event.owner} has the set, so the rent is ${space.rent} × {book.rules.set_multiplier} = ${rent}."
        )
    return f"{text}. {event.owner} does not own its whole set, so the rent is the base rent, ${rent}."
