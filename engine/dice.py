"""Sources of random numbers. Each maps an index to a number, so that a game's state need only keep a count."""

from collections.abc import Callable, Sequence

Dice = Callable[[int], int]

_MASK = 2**64 - 1


class OutOfDice(Exception):
    """The game needs more random numbers than were given."""


def listed(numbers: Sequence[int]) -> Dice:
    """The numbers of a random file."""

    def number(index: int) -> int:
        if index >= len(numbers):
            raise OutOfDice
        return numbers[index]

    return number


def seeded(seed: int, below: int = 6) -> Dice:
    """Endless numbers from SplitMix64, which unlike `random` is the same in every Python version."""

    def number(index: int) -> int:
        value = (seed + (index + 1) * 0x9E3779B97F4A7C15) & _MASK
        value = ((value ^ (value >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & _MASK
        return (value ^ (value >> 31)) % below

    return number
