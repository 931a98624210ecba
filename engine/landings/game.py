"""The simulator, in the handout's own structure: a turn, and a roll that says whether the turn goes on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from hoarding.engine.landings.dice import Roll
from hoarding.engine.landings.rules import SQUARES, LandingsRules

Count = TypeVar("Count", int, float)


class OutOfRolls(Exception):
    """A list of rolls ended before the game did."""


@dataclass(slots=True)
class Player:
    square: int
    jail_try: int = 0
    """Which try at leaving jail comes next; 0 for a free player."""
    doubles: int = 0
    """How many so far in this turn."""


class LandingsGame:
    """A landings game moves its players round 40 squares, and counts where they land.

    `counts[0]` is how often square 1 has been landed on.
    """

    def __init__(self, rules: LandingsRules, rolls: Iterator[Roll]) -> None:
        self.rules = rules
        self.rolls = rolls
        self.players = [Player(rules.start) for _ in range(rules.players)]
        self.counts = [0] * SQUARES

    def play(self) -> list[int]:
        """Plays every round, and gives the table."""
        try:
            for _ in range(self.rules.rounds):
                for player in self.players:
                    self.turn(player)
        except StopIteration:
            raise OutOfRolls from None
        return as_table(self.rules, self.counts)

    def turn(self, player: Player) -> None:
        player.doubles = 0
        while self.roll_dice(player):
            pass

    def roll_dice(self, player: Player) -> bool:
        """Makes one roll, and says whether the turn goes on."""
        distance, double = next(self.rolls)
        rules = self.rules
        if player.jail_try:
            if not (rules.third_try_is_free and player.jail_try == rules.tries):
                return self._try_to_leave(player, distance, double)
            player.jail_try = 0
        if not double:
            self._move(player, distance)
            return False
        if rules.doubles_limit:
            player.doubles += 1
            if player.doubles >= rules.doubles_limit:
                self._end_on_doubles(player, distance)
                return False
        return self._move(player, distance) and rules.doubles_roll_again

    def _try_to_leave(self, player: Player, distance: int, double: bool) -> bool:
        rules = self.rules
        if double:
            player.jail_try = 0
            player.doubles = int(rules.freeing_double_counts)
            return self._move(player, distance) and rules.freed_rolls_again
        if player.jail_try != rules.tries:
            player.jail_try += rules.tries is not None
            self.counts[rules.jail - 1] += rules.jail_counts_failed_tries
            return False
        player.jail_try = 0
        if rules.third_try_moves:
            self._move(player, distance)
        return rules.third_try_rolls_afresh

    def _end_on_doubles(self, player: Player, distance: int) -> None:
        rules = self.rules
        if rules.last_double_lands:
            self._move(player, distance)
        if rules.last_double_jails:
            self._send_to_jail(player, rules.jail_counts_after_doubles)

    def _move(self, player: Player, distance: int) -> bool:
        """False where the square ends the turn."""
        rules = self.rules
        index = (player.square - 1 + distance) % rules.lap
        player.square = index + 1
        if player.square != rules.go_to_jail:
            if index < SQUARES:
                self.counts[index] += 1
            return True
        self.counts[index] += rules.go_to_jail_counts
        self._send_to_jail(player, rules.jail_counts_when_sent)
        return not rules.go_to_jail_ends_turn

    def _send_to_jail(self, player: Player, counted: bool) -> None:
        player.square = self.rules.jail
        player.jail_try = int(self.rules.tries != 0)
        self.counts[player.square - 1] += counted


def as_table(rules: LandingsRules, landings: Sequence[Count]) -> list[Count]:
    """The table that a game with these landings prints."""
    counts = list(landings)
    counts[rules.start - 1] += rules.players * rules.start_counts
    table = [counts[(index - rules.table_shift) % SQUARES] for index in range(SQUARES)]
    if rules.blank_square:
        table[rules.blank_square - 1] = 0
    return table
