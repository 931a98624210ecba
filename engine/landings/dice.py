"""Dice: what a roll is, and where rolls come from."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from hashlib import shake_128
from itertools import chain, count, product

Roll = tuple[int, bool]
"""How far it moves a player, and whether it is a double."""


@dataclass(frozen=True)
class Dice:
    """A roll takes one draw for each entry of `sides`, from 0 up to that entry; `read` makes a roll of them."""

    sides: tuple[int, ...]
    read: Callable[..., Roll]

    def outcomes(self) -> list[Roll]:
        """Every roll, all equally likely."""
        return [self.read(*draws) for draws in product(*map(range, self.sides))]


TWO_DICE = Dice((6, 6), lambda first, second: (first + second + 2, first == second))


def listed_rolls(faces: Iterable[tuple[int, int]]) -> Iterator[Roll]:
    """Rolls from pairs of faces, 1 to 6."""
    return (TWO_DICE.read(first - 1, second - 1) for first, second in faces)


def seeded_rolls(seed: int, dice: Dice = TWO_DICE) -> Iterator[Roll]:
    """Endless fair rolls. They come from a standard hash, so a seed means the same on every machine and Python."""
    outcomes = dice.outcomes()
    by_byte = outcomes * (256 // len(outcomes))
    spare = bytes(range(len(by_byte), 256))  # keeping these would favour the first outcomes
    blocks = (shake_128(f"{seed}/{block}".encode()).digest(1024).translate(None, spare) for block in count())
    return map(by_byte.__getitem__, chain.from_iterable(blocks))
