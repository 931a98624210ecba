"""Where a game stands. It is a plain value: play can resume from a copy at any menu."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

NOBODY = -1


@dataclass(slots=True)
class State:
    """A state is where a game stands, such as each player's cash and position and each property's owner.

    Players are indexes into `names`, and spaces are numbers on the board.
    """

    names: tuple[str, ...]
    cash: list[int]
    position: list[int]
    playing: list[bool]
    sentence: list[int | None]
    """Turns left in jail, or None for a player who is free."""
    owner: list[int]
    level: list[int]
    """The number of houses; one more than the rules allow is a hotel."""
    current: int = 0
    turns: int = 0
    doubles: int = 0
    """Doubles rolled in this turn."""
    pot: int = 0
    drawn: int = 0
    """Random numbers used."""

    def copy(self) -> State:
        return State(
            self.names,
            self.cash[:],
            self.position[:],
            self.playing[:],
            self.sentence[:],
            self.owner[:],
            self.level[:],
            self.current,
            self.turns,
            self.doubles,
            self.pot,
            self.drawn,
        )

    def remaining(self) -> list[int]:
        return [player for player, playing in enumerate(self.playing) if playing]


class Row(NamedTuple):
    """One line of the board display. `upgrades` is None in a table without that column."""

    number: int
    space: str
    owner: str
    upgrades: str | None
    players: tuple[tuple[str, int], ...]
