"""The order of play. A game is a generator: it yields events, and is sent the answer to each question."""

from collections.abc import Generator
from typing import Any

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.dice import Dice
from hoarding.engine.model import FreeParking, GoToJail, Jail, Pay, Property, Space
from hoarding.engine.rulebook import Rulebook
from hoarding.engine.state import NOBODY, State

Play = Generator[e.Event, Any, None]
_Decision = Generator[e.Event, Any, bool]


class Game:
    """A game plays one rulebook with one source of dice, and yields events such as `Rolled` and `AskBuy`.

    While the generator waits at an event, `state` is the game as of that event.
    """

    state: State

    def __init__(self, book: Rulebook, dice: Dice) -> None:
        self.book = book
        self.dice = dice

    def play(self) -> Play:
        count = yield q.AskPlayerCount()
        names = []
        for player in range(count):
            names.append((yield q.AskName(self.book.player_number(player))))
        self.state = self.book.opening_state(names)
        yield from self._turns(at_menu=False)

    def resume(self, state: State) -> Play:
        """Go on from the current player's menu."""
        self.state = state.copy()
        return self._turns(at_menu=True)

    def _turns(self, at_menu: bool) -> Play:
        book, state = self.book, self.state
        while at_menu or not book.is_over(state):
            player, again = state.current, False
            while True:
                if not at_menu:
                    yield e.BoardShown(state.copy(), again, book.rows)
                    if state.sentence[player] is not None:
                        yield from self._serve(player)
                    if book.is_broke(state.cash[player]):
                        book.remove_player(state, player)
                        yield e.Left(state.names[player], False)
                        break
                at_menu, again = False, True
                move = yield q.AskMove(state.names[player])
                if move == q.ROLL:
                    if not (yield from self._rolls(player)):
                        break
                elif move == q.LEAVE:
                    if book.lets_leave():
                        book.remove_player(state, player)
                        yield e.Left(state.names[player], True)
                        break
                else:
                    yield from self._upgrade(player) if move == q.UPGRADE else self._sell(player)
                    if not book.goes_on_after(state, move):
                        break
            book.end_turn(state)
            state.current = book.next_player(state, player)
        if book.shows_final_board():
            yield e.BoardShown(state.copy(), False, book.rows)
        worths = tuple(book.worth(state, player) for player in book.contenders(state))
        yield e.Winners(tuple(book.winners(worths)), worths)

    def _rolls(self, player: int) -> _Decision:
        """The rolls that one move 1 makes: by the rules, one."""
        while (goes_on := (yield from self._roll(player))) and not self.book.asks_before_reroll():
            pass
        return goes_on

    def _roll(self, player: int) -> _Decision:
        """Says whether the turn goes on."""
        book, state = self.book, self.state
        name, spaces = state.names[player], book.board.spaces
        first, second = book.roll(state, self.dice)
        double = book.is_double(first, second)
        yield e.Rolled(name, first, second, first + second)
        if state.sentence[player] is not None:
            if not book.rolls_out_of_jail(double):
                yield e.StuckInJail(name)
                return False
            state.sentence[player] = None
            yield e.RolledOutOfJail(name)
        start = state.position[player]
        laps, end = book.advance(start, first + second)
        salary = book.salary(laps, end == 0)
        state.position[player] = end
        withheld = 0 if not salary or book.pays_salary_first() else salary
        state.cash[player] += salary - withheld
        space = spaces[end]
        yield e.Moved(name, spaces[start], space, laps, salary)
        if isinstance(space, Property):
            yield from self._land(player, space)
        elif end:
            yield from self._visit(player, space)
        if not state.playing[player]:
            return book.rolls_when_out()
        state.cash[player] += withheld
        state.doubles += double
        again = book.rolls_again(state, double)
        if double:
            yield e.RolledDouble(name, state.doubles, again)
        return again

    def _land(self, player: int, space: Property) -> Play:
        owner = self.state.owner[space.number]
        if not self.book.acts_on(player, owner):
            return
        if owner == NOBODY:
            yield from self._offer(player, space)
        elif self.book.owes_rent(player, owner):
            yield from self._collect_rent(player, owner, space)
        else:
            yield e.OwnProperty(self.state.names[player], space)

    def _offer(self, player: int, space: Property) -> Play:
        book, state = self.book, self.state
        name = state.names[player]
        offered = book.can_buy(state.cash[player], space)
        if not offered:
            yield e.CannotAfford(name, space, space.cost, state.cash[player])
        elif book.accepts((yield q.AskBuy(name, space, space.cost, book.quoted_rent(space)))):
            book.buy(state, player, space)
            yield e.Bought(name, space, space.cost)
            return
        if book.is_auctioned(offered):
            yield from self._auction(space)
        else:
            yield e.NoAuction(space)

    def _collect_rent(self, player: int, owner: int, space: Property) -> Play:
        book, state = self.book, self.state
        name, creditor = state.names[player], state.names[owner]
        rent = book.rent(state, space)
        yield e.RentDue(name, creditor, space, rent, state.level[space.number], book.has_whole_set(state, space))
        yield from self._raise_cash(player, rent)
        cash = state.cash[player]
        if book.can_pay(cash, rent):
            book.pay_rent(state, player, space, rent)
            yield e.PaidRent(name, creditor, space, rent)
        else:
            book.hand_over_cash(state, player, owner, rent)
            book.hand_over_properties(state, player, owner)
            book.remove_player(state, player)
            yield e.WentBankrupt(name, creditor, space, rent, cash)

    def _upgrade(self, player: int) -> Play:
        book, state = self.book, self.state
        name = state.names[player]
        options = book.upgrade_options(state, player)
        if not options:
            yield e.NothingToUpgrade(name)
            return
        question = q.AskUpgrade(name, options)
        space = book.chosen(question, (yield question))
        level = state.level[space.number] + 1
        price = book.upgrade_charge(space, level)
        book.build(state, space)
        if book.sells_to_upgrade():
            yield from self._raise_cash(player, price)
        state.cash[player] -= price
        yield e.Upgraded(name, space, level, price)

    def _sell(self, player: int) -> Play:
        name = self.state.names[player]
        if options := self.book.sale_options(self.state, player, False):
            yield from self._sell_one(player, q.AskSale(name, options), forced=False)
        else:
            yield e.NothingToSell(name)

    def _raise_cash(self, player: int, debt: int) -> Play:
        book, state = self.book, self.state
        sales = 0
        while book.must_sell(state.cash[player], debt, sales) and (options := book.sale_options(state, player, True)):
            question = q.AskForcedSale(state.names[player], options, state.cash[player], debt)
            yield from self._sell_one(player, question, forced=True)
            sales += 1

    def _sell_one(self, player: int, question: q.Choice, forced: bool) -> Play:
        book, state = self.book, self.state
        is_asked = not forced or book.asks_what_to_sell()
        space = book.chosen(question, (yield question) if is_asked else question.options[0].number)
        level = state.level[space.number]
        refund = book.refund(space, level, forced)
        book.demolish(state, space)
        state.cash[player] += refund
        yield e.Sold(state.names[player], space, level, refund, forced)

    def _auction(self, space: Property) -> Play:
        book, state = self.book, self.state
        yield e.AuctionStarted(space)
        bidders = book.bidders(state)
        high, leader, passes, is_settled = 0, NOBODY, 0, False
        while not is_settled and book.bidding_goes_on(len(bidders), passes):
            passes += 1
            before = len(bidders)
            for bidder in book.round_of_bids(bidders):
                if is_settled := book.is_settled(len(bidders), leader != NOBODY):
                    break
                follows_drop, before = len(bidders) < before, len(bidders)
                if follows_drop and book.passes_over():
                    continue
                name, cash, minimum = state.names[bidder], state.cash[bidder], book.minimum_bid(space, high)
                if not book.can_bid(cash, minimum):
                    bidders.remove(bidder)
                    yield e.BidderDropped(name, cash, minimum)
                    continue
                leading = None if leader == NOBODY else state.names[leader]
                bid = yield q.AskBid(name, space, space.cost, high, leading, minimum, cash, len(bidders) - 1)
                if book.is_raise(bid, minimum):
                    high, leader = bid, bidder
                elif book.drops_bidder():
                    bidders.remove(bidder)
        winner = book.winner_without_bid(bidders) if leader == NOBODY else leader
        if winner == NOBODY or not book.honours_bid(winner):
            yield e.NotSold(space)
        else:
            book.settle_auction(state, winner, space, high)
            yield e.AuctionWon(state.names[winner], space, high)

    def _visit(self, player: int, space: Space) -> Play:
        book, state = self.book, self.state
        name = state.names[player]
        if isinstance(space, FreeParking):
            pot = state.pot
            book.take_pot(state, player)
            if pot > 0:
                yield e.TookPot(name, space, pot)
        elif isinstance(space, Pay):
            paid = yield from self._owe_bank(player, space.amount, space)
            yield e.PaidBank(name, space, space.amount) if paid else e.BankruptToBank(name, space, space.amount)
        elif isinstance(space, GoToJail):
            jail = book.board.spaces[space.jail]
            assert isinstance(jail, Jail)
            book.imprison(state, player, jail)
            yield e.SentToJail(name, jail, jail.turns)
        if book.is_broke(state.cash[player]):
            book.remove_player(state, player)

    def _owe_bank(self, player: int, amount: int, space: Space) -> _Decision:
        """Says whether the player could pay."""
        if self.book.sells_to_pay(space):
            yield from self._raise_cash(player, amount)
        self.book.pay_bank(self.state, player, amount, space)
        return not self.book.is_broke(self.state.cash[player])

    def _serve(self, player: int) -> Play:
        book, state = self.book, self.state
        name, sentence, jail = state.names[player], state.sentence[player], book.board.spaces[state.position[player]]
        assert isinstance(jail, Jail) and sentence is not None
        if book.has_served(sentence):
            paid = yield from self._owe_bank(player, jail.fee, jail)
            state.sentence[player] = None
            yield e.PaidFee(name, jail.fee) if paid else e.BankruptInJail(name, jail.fee)
            return
        state.sentence[player] = sentence - 1
        yield e.InJail(name, sentence)
        if book.can_pay_bail(state.cash[player], jail) and (yield q.AskBail(name, jail.fee)):
            book.pay_bank(state, player, jail.fee, jail)
            state.sentence[player] = None
            yield e.PaidEarly(name, jail.fee)
