"""What a game is played with: its rules and its board."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

NO_LIMIT = -1


class Rules(NamedTuple):
    """The ten lines of a rules file. The defaults lean on as few features as a game can."""

    starting_cash: int = 1500
    turn_limit: int = NO_LIMIT
    players_left_to_end: int = 1
    set_multiplier: int = 1
    houses_before_hotel: int = 4
    build_evenly: bool = False
    free_parking_pot: bool = False
    auctions: bool = False
    go_multiplier: int = 1
    max_rerolls: int = 0


@dataclass(frozen=True, slots=True)
class Space:
    number: int
    name: str

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class Go(Space):
    salary: int


@dataclass(frozen=True, slots=True)
class Property(Space):
    set_id: int
    intraset_id: int
    cost: int
    house_cost: int
    hotel_cost: int
    rent: int
    house_rent: int
    hotel_rent: int


@dataclass(frozen=True, slots=True)
class Pay(Space):
    amount: int


class FreeParking(Space):
    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Jail(Space):
    turns: int
    fee: int


@dataclass(frozen=True, slots=True)
class GoToJail(Space):
    jail: int


class Board:
    """The spaces in order, Go first. `properties` are in menu order: by set id, then by intraset id."""

    __slots__ = ("properties", "salary", "sets", "spaces")

    def __init__(self, spaces: Iterable[Space]) -> None:
        self.spaces = tuple(spaces)
        go = self.spaces[0]
        assert isinstance(go, Go)
        self.salary = go.salary
        properties = (space for space in self.spaces if isinstance(space, Property))
        self.properties = tuple(sorted(properties, key=lambda space: (space.set_id, space.intraset_id)))
        self.sets: dict[int, list[Property]] = {}
        for space in self.properties:
            self.sets.setdefault(space.set_id, []).append(space)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.spaces == other.spaces

    def __hash__(self) -> int:
        return hash(self.spaces)

    def __repr__(self) -> str:
        return f"Board({self.spaces!r})"
