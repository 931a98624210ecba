"""The dice that a program may have had in a run: the preloaded stream, or a standard engine with a known seed.

Each is only a guess. A guess that gives all 40 counts of every run is right; one that does not proves nothing.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count, islice, product, repeat
from random import Random

from hoarding.engine.landings.dice import Dice, Roll
from hoarding.grader.landings.sampling import Seed

_BITS_32, _BITS_64 = 2**32 - 1, 2**64 - 1
_PRIME = 2**31 - 1
_MAX_LITERALS = 6


def _splitmix(state: int) -> Iterator[int]:
    for step in count(1):
        z = (state + step * 0x9E3779B97F4A7C15) & _BITS_64
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _BITS_64
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _BITS_64
        yield z ^ (z >> 31)


def _mt19937(seed: int) -> Iterator[int]:
    state = [seed & _BITS_32]
    for index in range(1, 624):
        state.append((1812433253 * (state[-1] ^ (state[-1] >> 30)) + index) & _BITS_32)
    twister = Random()  # the same generator as C++'s, but for how it is seeded
    twister.setstate((3, (*state, 624), None))
    return map(twister.getrandbits, repeat(32))


def _mt19937_64(seed: int) -> Iterator[int]:
    state = [seed & _BITS_64]
    for index in range(1, 312):
        state.append((6364136223846793005 * (state[-1] ^ (state[-1] >> 62)) + index) & _BITS_64)
    while True:
        for index in range(312):
            joined = (state[index] & ~_PRIME) | (state[(index + 1) % 312] & _PRIME)
            z = state[index] = state[(index + 156) % 312] ^ (joined >> 1) ^ (0xB5026F5AA96619E9 * (joined & 1))
            z ^= (z >> 29) & 0x5555555555555555
            z ^= (z << 17) & 0x71D67FFFEDA60000
            z ^= (z << 37) & 0xFFF7EEE000000000
            yield z ^ (z >> 43)


def _minstd(multiplier: int, seed: int) -> Iterator[int]:
    state = seed % _PRIME or 1
    while True:
        state = state * multiplier % _PRIME
        yield state


@dataclass(frozen=True)
class _Engine:
    named_by: str
    words: Callable[[int], Iterator[int]]
    bound: int
    default_seed: int = 1


_ENGINES = (
    _Engine(r"mt19937\b", _mt19937, 2**32, 5489),
    _Engine(r"default_random_engine|minstd_rand0", lambda seed: _minstd(16807, seed), _PRIME),
    _Engine(r"mt19937_64", _mt19937_64, 2**64, 5489),
    _Engine(r"minstd_rand\b", lambda seed: _minstd(48271, seed), _PRIME),
)
_RAND = _Engine("", lambda seed: (word >> 33 for word in _splitmix(seed)), 2**31)
_DEVICE = _Engine("", lambda seed: (word >> 32 for word in _splitmix(seed)), 2**32)

_Seeding = Callable[[Seed], int]
_SEEDINGS: tuple[tuple[str, _Seeding], ...] = (
    ("random_device|rand|getentropy", lambda seed: next(_DEVICE.words(seed.stream))),
    ("time|seed", lambda seed: seed.clock // 10**9),
    ("chrono", lambda seed: seed.clock),
    ("chrono", lambda seed: seed.clock & _BITS_32),
    (r"microseconds|clock\s*\(", lambda seed: seed.clock // 10**3),
    ("milliseconds", lambda seed: seed.clock // 10**6),
)


@dataclass(frozen=True)
class Generator:
    engine: _Engine
    seeding: _Seeding
    scales: bool
    """A die comes from where a number lies in its range, not from its remainder."""
    stride: int = 1
    """A `double` takes two numbers from a 32-bit engine, and the second decides the die."""

    def rolls(self, seed: Seed, dice: Dice) -> Iterator[Roll]:
        words = islice(self.engine.words(self.seeding(seed)), self.stride - 1, None, self.stride)
        bound = self.engine.bound
        while True:
            yield dice.read(*[next(words) * n // bound if self.scales else next(words) % n for n in dice.sides])


def likely_generators(code: str, *, draws_each_roll: bool, varies: bool) -> list[Generator]:
    """The guesses worth trying. `code` is the source without comments, or empty if there is none."""

    def mentions(pattern: str) -> bool:
        return not code or bool(re.search(pattern, code))

    uses = [(True, 1), (False, 1)] + [(True, 2)] * mentions("uniform_real|generate_canonical")
    if draws_each_roll:
        direct = [Generator(_RAND, _stream, False), Generator(_DEVICE, _stream, False)]
        return direct + [Generator(_DEVICE, _stream, True, stride) for scales, stride in uses if scales]
    guesses = []
    for engine in (engine for engine in _ENGINES if mentions(engine.named_by)):
        if varies:
            seedings = [seeding for pattern, seeding in _SEEDINGS if mentions(pattern)]
        else:
            seedings = [_always(number) for number in (engine.default_seed, *_seed_literals(code))]
        guesses += [Generator(engine, seeding, *use) for use, seeding in product(uses, seedings)]
    return guesses


def _stream(seed: Seed) -> int:
    return seed.stream


def _always(number: int) -> _Seeding:
    return lambda _: number


def _seed_literals(code: str) -> list[int]:
    found = re.findall(r"(?i)(?:mt19937|engine|minstd|seed)[\w\s=]{0,40}?[({=\s]\s*(0x[0-9a-f]{1,16}|\d{1,19})", code)
    return [int(text, 16 if "x" in text.lower() else 10) for text in dict.fromkeys(found)][:_MAX_LITERALS]
