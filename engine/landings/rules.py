"""The rules, as a value. The defaults are the handout's; a reading or a mistake overrides a field or two."""

from dataclasses import dataclass

from hoarding.engine.landings.dice import TWO_DICE, Dice

SQUARES = 40
JAIL = 11
GO_TO_JAIL = 31


@dataclass(frozen=True)
class LandingsRules:
    """The landings rules are the handout's by default; `LandingsRules(rounds=99)` is a game that is one round short.

    Squares are numbered from 1, as in the handout.
    """

    rounds: int = 100
    players: int = 4

    # The two points that the handout leaves open.
    freed_rolls_again: bool = False
    third_try_moves: bool = True

    # Finer readings of those two.
    freeing_double_counts: bool = True
    """The double that frees a player is the first of the three that would send them back."""
    third_try_is_free: bool = False
    """The player is let out before the third try, which is then an ordinary turn."""
    third_try_rolls_afresh: bool = False
    """A third try that does not move the player is followed by an ordinary roll."""

    # What the handout settles.
    dice: Dice = TWO_DICE
    start: int = 1
    lap: int = SQUARES
    """Where the board wraps. A square past the 40th is counted nowhere."""
    jail: int = JAIL
    go_to_jail: int | None = GO_TO_JAIL
    go_to_jail_counts: bool = True
    go_to_jail_ends_turn: bool = True
    doubles_roll_again: bool = True
    doubles_limit: int | None = 3
    last_double_lands: bool = False
    last_double_jails: bool = True
    tries: int | None = 3
    """The try that frees a player whatever they roll. With 0 nobody is held; with None only a double frees."""
    jail_counts_when_sent: bool = False
    jail_counts_after_doubles: bool = False
    jail_counts_failed_tries: bool = False
    start_counts: bool = False
    table_shift: int = 0
    """How many places further on each count is shown."""
    blank_square: int | None = None
    """A square that is shown as 0."""
