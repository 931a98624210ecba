"""Every rule of the game as one small method, so that a mistake can override exactly one.

`engine.game` decides the order of things; all that is counted, compared or changed is decided here.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from hoarding.engine.events import Worth
from hoarding.engine.model import NO_LIMIT, Board, Jail, Property, Rules, Space
from hoarding.engine.questions import Answer, Choice, Option
from hoarding.engine.state import NOBODY, Row, State

UNOWNED = "None"


class Override(NamedTuple):
    """An override is another version of one rule, such as a `refund` that gives back the whole cost.

    `instead` takes the rulebook, the rule as it was, and the rule's arguments.
    """

    rule: str
    instead: Callable[..., Any]


class Rulebook:
    """A rulebook has a method for each rule, such as `rent` or `is_double`, for one board and one rules file."""

    def __init__(self, rules: Rules, board: Board, overrides: Iterable[Override] = ()) -> None:
        for rule, instead in overrides:
            setattr(self, rule, partial(instead, self, getattr(self, rule)))
        self.rules = self.read_rules(rules)
        self.board = self.read_board(board)

    # Setting up

    def read_rules(self, rules: Rules) -> Rules:
        return rules

    def read_board(self, board: Board) -> Board:
        return board

    def player_number(self, player: int) -> int:
        return player + 1

    def opening_state(self, names: Sequence[str]) -> State:
        players, spaces = len(names), len(self.board.spaces)
        return State(
            names=tuple(names),
            cash=[self.rules.starting_cash] * players,
            position=[0] * players,
            playing=[True] * players,
            sentence=[None] * players,
            owner=[NOBODY] * spaces,
            level=[0] * spaces,
        )

    # The display

    def rows(self, state: State) -> tuple[Row, ...]:
        standing: dict[int, list[tuple[str, int]]] = {}
        for player in self.shown_players(state):
            standing.setdefault(state.position[player], []).append((state.names[player], state.cash[player]))
        return tuple(
            Row(
                space.number,
                space.name,
                UNOWNED if owner == NOBODY else state.names[owner],
                self.upgrade_marks(level),
                tuple(standing.get(space.number, ())),
            )
            for space, owner, level in zip(self.board.spaces, state.owner, state.level, strict=True)
        )

    def shown_players(self, state: State) -> list[int]:
        return state.remaining()

    def upgrade_marks(self, level: int) -> str:
        return "H" if self.is_hotel(level) else "h" * level

    # Turns and the end

    def is_over(self, state: State) -> bool:
        return self.too_few_left(state.playing.count(True)) or self.is_out_of_turns(state)

    def too_few_left(self, remaining: int) -> bool:
        return remaining <= self.rules.players_left_to_end

    def is_out_of_turns(self, state: State) -> bool:
        return self.rules.turn_limit != NO_LIMIT and state.turns >= self.rules.turn_limit

    def end_turn(self, state: State) -> None:
        state.turns += 1
        state.doubles = 0

    def next_player(self, state: State, player: int) -> int:
        count = len(state.names)
        for step in range(1, count + 1):
            if state.playing[(player + step) % count]:
                return (player + step) % count
        return player

    def goes_on_after(self, state: State, move: int) -> bool:
        """Whether the turn goes on after move 2 or 3."""
        return True

    def lets_leave(self) -> bool:
        """Whether move 4 takes the player out of the game."""
        return True

    def shows_final_board(self) -> bool:
        return True

    def contenders(self, state: State) -> list[int]:
        return state.remaining()

    def worth(self, state: State, player: int) -> Worth:
        owned = self.owned(state, player)
        upgrades = sum(self.upgrades_worth(space, state.level[space.number]) for space in owned)
        return Worth(state.names[player], state.cash[player], sum(space.cost for space in owned), upgrades)

    def upgrades_worth(self, space: Property, level: int) -> int:
        if self.is_hotel(level):
            return (level - 1) * space.house_cost + space.hotel_cost
        return level * space.house_cost

    def winners(self, worths: Sequence[Worth]) -> list[str]:
        best = max((worth.total for worth in worths), default=0)
        return [worth.player for worth in worths if worth.total == best]

    # Rolling and moving

    def roll(self, state: State, dice: Callable[[int], int]) -> tuple[int, int]:
        faces = self.face(dice(state.drawn)), self.face(dice(state.drawn + 1))
        state.drawn += 2
        return faces

    def face(self, number: int) -> int:
        return 1 + number % 6

    def advance(self, position: int, total: int) -> tuple[int, int]:
        """How often Go is passed or reached, and where the move ends."""
        return divmod(position + total, len(self.board.spaces))

    def salary(self, laps: int, on_go: bool) -> int:
        bonus = self.rules.go_multiplier - 1 if on_go else 0
        return (laps + bonus) * self.board.salary

    def pays_salary_first(self) -> bool:
        """Whether the salary comes before the space acts."""
        return True

    def acts_on(self, player: int, owner: int) -> bool:
        """Whether anything comes of landing on a property with this owner."""
        return True

    def is_double(self, first: int, second: int) -> bool:
        return first == second

    def rolls_again(self, state: State, double: bool) -> bool:
        return double and state.doubles <= self.rules.max_rerolls

    def asks_before_reroll(self) -> bool:
        """Whether a reroll starts with the menu."""
        return True

    def rolls_when_out(self) -> bool:
        """Whether the turn goes on for a player who went bankrupt in a roll."""
        return False

    # Buying

    def can_buy(self, cash: int, space: Property) -> bool:
        return cash >= space.cost

    def accepts(self, answer: Answer) -> bool:
        """Whether this answer to an offer buys the property."""
        return bool(answer)

    def quoted_rent(self, space: Property) -> int:
        return space.rent

    def buy(self, state: State, player: int, space: Property) -> None:
        state.cash[player] -= space.cost
        state.owner[space.number] = player

    # Rent and bankruptcy

    def owned(self, state: State, player: int) -> list[Property]:
        return [space for space in self.board.properties if state.owner[space.number] == player]

    def has_whole_set(self, state: State, space: Property) -> bool:
        owner = state.owner[space.number]
        return {state.owner[other.number] for other in self.board.sets[space.set_id]} == {owner}

    def is_hotel(self, level: int) -> bool:
        return level > self.rules.houses_before_hotel

    def owes_rent(self, player: int, owner: int) -> bool:
        return player != owner

    def rent(self, state: State, space: Property) -> int:
        level = state.level[space.number]
        if level == 0:
            return self.bare_rent(state, space)
        return self.hotel_rent(space) if self.is_hotel(level) else self.house_rent(space, level)

    def bare_rent(self, state: State, space: Property) -> int:
        return space.rent * self.rules.set_multiplier if self.has_whole_set(state, space) else space.rent

    def house_rent(self, space: Property, houses: int) -> int:
        return space.house_rent << (houses - 1)

    def hotel_rent(self, space: Property) -> int:
        return space.hotel_rent

    def can_pay(self, cash: int, rent: int) -> bool:
        return cash >= rent

    def pay_rent(self, state: State, player: int, space: Property, rent: int) -> None:
        state.cash[player] -= rent
        state.cash[state.owner[space.number]] += rent

    def hand_over_cash(self, state: State, player: int, creditor: int, rent: int) -> None:
        state.cash[creditor] += state.cash[player]
        state.cash[player] = 0

    def hand_over_properties(self, state: State, player: int, creditor: int) -> None:
        for space in self.owned(state, player):
            state.owner[space.number] = creditor

    def is_broke(self, cash: int) -> bool:
        return cash < 0

    def remove_player(self, state: State, player: int) -> None:
        state.playing[player] = False
        for space in self.owned(state, player):
            self.release(state, space)

    def release(self, state: State, space: Property) -> None:
        state.owner[space.number] = NOBODY
        state.level[space.number] = 0

    # Upgrading

    def first_number(self) -> int:
        return 0

    def chosen(self, question: Choice, number: int) -> Property:
        return question.chosen(number)

    def cost_of_level(self, space: Property, level: int) -> int:
        return space.hotel_cost if self.is_hotel(level) else space.house_cost

    def set_levels(self, state: State, space: Property) -> list[int]:
        return [state.level[other.number] for other in self.board.sets[space.set_id]]

    def upgradable(self, state: State, player: int) -> list[Property]:
        return [
            space
            for space in self.owned(state, player)
            if self.may_build(state, space)
            and self.has_room(state.level[space.number])
            and self.can_afford_upgrade(state.cash[player], space, state.level[space.number] + 1)
            and self.builds_evenly(state, space)
        ]

    def may_build(self, state: State, space: Property) -> bool:
        return self.has_whole_set(state, space)

    def has_room(self, level: int) -> bool:
        return not self.is_hotel(level)

    def can_afford_upgrade(self, cash: int, space: Property, level: int) -> bool:
        return cash >= self.upgrade_price(space, level)

    def builds_evenly(self, state: State, space: Property) -> bool:
        return not self.rules.build_evenly or state.level[space.number] == min(self.set_levels(state, space))

    def upgrade_price(self, space: Property, level: int) -> int:
        """What the list shows for the upgrade to `level`."""
        return self.cost_of_level(space, level)

    def upgrade_charge(self, space: Property, level: int) -> int:
        return self.upgrade_price(space, level)

    def build(self, state: State, space: Property) -> None:
        state.level[space.number] += 1

    def sells_to_upgrade(self) -> bool:
        """Whether an upgrade that costs more than the player has forces sales. The right list offers no such thing."""
        return False

    def upgrade_options(self, state: State, player: int) -> tuple[Option, ...]:
        options = []
        for number, space in enumerate(self.upgradable(state, player), self.first_number()):
            price = self.upgrade_price(space, state.level[space.number] + 1)
            options.append(Option(number, space, price, price))
        return tuple(options)

    # Selling

    def sellable(self, state: State, player: int, forced: bool) -> list[Property]:
        return [
            space
            for space in self.owned(state, player)
            if state.level[space.number] > 0 and self.sells_evenly(state, space, forced)
        ]

    def sells_evenly(self, state: State, space: Property, forced: bool) -> bool:
        return not self.rules.build_evenly or state.level[space.number] == max(self.set_levels(state, space))

    def sale_price(self, space: Property, level: int, forced: bool) -> int:
        """What the list shows for the top upgrade of a property at `level`."""
        return self.cost_of_level(space, level) // 2

    def refund(self, space: Property, level: int, forced: bool) -> int:
        return self.cost_of_level(space, level) // 2

    def level_after_sale(self, level: int) -> int:
        return level - 1

    def demolish(self, state: State, space: Property) -> None:
        state.level[space.number] = max(self.level_after_sale(state.level[space.number]), 0)

    def sale_options(self, state: State, player: int, forced: bool) -> tuple[Option, ...]:
        options = []
        for number, space in enumerate(self.sellable(state, player, forced), self.first_number()):
            level = state.level[space.number]
            options.append(
                Option(number, space, self.sale_price(space, level, forced), self.cost_of_level(space, level))
            )
        return tuple(options)

    def must_sell(self, cash: int, debt: int, sales: int) -> bool:
        """Whether a debt forces one more sale, after `sales` of them."""
        return debt > cash

    def asks_what_to_sell(self) -> bool:
        """Whether the player chooses in a forced sale."""
        return True

    # Auctions

    def is_auctioned(self, declined: bool) -> bool:
        return self.rules.auctions

    def bidders(self, state: State) -> list[int]:
        return state.remaining()

    def bidding_goes_on(self, bidders: int, passes: int) -> bool:
        return bidders > 1

    def round_of_bids(self, bidders: list[int]) -> Iterable[int]:
        """A copy, as bidders drop out during the round."""
        return tuple(bidders)

    def passes_over(self) -> bool:
        """Whether the bidder after one who has just dropped out misses this round."""
        return False

    def is_settled(self, bidders: int, has_bid: bool) -> bool:
        return has_bid and bidders == 1

    def minimum_bid(self, space: Property, high: int) -> int:
        return high + 1

    def can_bid(self, cash: int, minimum: int) -> bool:
        return cash >= minimum

    def is_raise(self, bid: int, minimum: int) -> bool:
        return bid >= minimum

    def drops_bidder(self) -> bool:
        """Whether a bid that is no raise takes the bidder out of the auction."""
        return True

    def honours_bid(self, winner: int) -> bool:
        """Whether the highest bidder gets the property."""
        return True

    def winner_without_bid(self, bidders: list[int]) -> int:
        """Who gets the property, of those who are left, if nobody has bid."""
        return NOBODY

    def settle_auction(self, state: State, winner: int, space: Property, high: int) -> None:
        state.cash[winner] -= high
        state.owner[space.number] = winner

    # The spaces of Update 2

    def take_pot(self, state: State, player: int) -> None:
        state.cash[player] += state.pot
        state.pot = 0

    def pay_bank(self, state: State, player: int, amount: int, space: Space) -> None:
        """Takes a fine or a jail fee. Cash may go negative, and the pot gets only what was there."""
        state.cash[player] -= amount
        if self.feeds_pot(space):
            state.pot += amount + min(state.cash[player], 0)

    def feeds_pot(self, space: Space) -> bool:
        return self.rules.free_parking_pot

    def sells_to_pay(self, space: Space) -> bool:
        return True

    def imprison(self, state: State, player: int, jail: Jail) -> None:
        state.position[player] = jail.number
        state.sentence[player] = jail.turns

    def has_served(self, sentence: int) -> bool:
        return sentence <= 0

    def can_pay_bail(self, cash: int, jail: Jail) -> bool:
        return cash >= jail.fee

    def rolls_out_of_jail(self, double: bool) -> bool:
        return double
