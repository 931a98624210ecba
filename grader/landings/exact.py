"""Explains a program's tables exactly, by playing its own dice under each model."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from itertools import islice, repeat, tee

from hoarding.engine.landings.dice import Dice, Roll
from hoarding.engine.landings.game import LandingsGame, OutOfRolls
from hoarding.engine.landings.rules import LandingsRules
from hoarding.grader.landings.generators import Generator
from hoarding.grader.landings.mistakes import MAIN_READINGS, MISTAKES, READINGS, Model
from hoarding.grader.landings.sampling import Seed
from hoarding.grader.landings.statistics import Counts

_MAX_TURNS = 50_000
# Statistics are quicker than a longer search.
_MAX_GAMES = 16_000


@dataclass(frozen=True)
class KnownDice:
    """Known dice are a program's generator, with the seed of each of its distinct tables."""

    generator: Generator
    seeds: tuple[Seed, ...]

    def tables(self, rules: LandingsRules) -> list[Counts]:
        return [tuple(LandingsGame(rules, self.generator.rolls(seed, rules.dice)).play()) for seed in self.seeds]


def explain_exactly(
    games: Sequence[tuple[Seed, Counts]], generators: Sequence[Generator], *, try_pairs: bool
) -> tuple[Model, KnownDice] | None:
    """A model with the fewest mistakes that gives every count of every game, if there is one."""
    if not generators:
        return None
    seed, counts = games[0]
    first_rolls: dict[tuple[Generator, Dice], Iterator[Roll]] = {}
    models = _models(sum(sum(table) for _, table in games) / len(games), try_pairs)
    for model in islice(models, _MAX_GAMES // len(generators)):
        rules = model.rules
        if rules.rounds * rules.players > _MAX_TURNS:
            continue
        for generator in generators:
            if (generator, rules.dice) not in first_rolls:  # a copy of a tee replays it
                first_rolls[generator, rules.dice] = tee(generator.rolls(seed, rules.dice), 1)[0]
            if tuple(LandingsGame(rules, copy(first_rolls[generator, rules.dice])).play()) == counts and all(
                tuple(LandingsGame(rules, generator.rolls(other, rules.dice)).play()) == table
                for other, table in games[1:]
            ):
                return model, KnownDice(generator, tuple({table: seed for seed, table in games}.values()))
    return None


def _models(landings: float, try_pairs: bool) -> Iterator[Model]:
    yield from map(Model, READINGS)
    for reading in READINGS:
        yield from Model(reading).with_one_more(landings)
    for reading in MAIN_READINGS if try_pairs else ():
        for single in Model(reading).with_one_more():
            for pair in single.with_one_more():
                (first, _), (second, _) = pair.made
                if MISTAKES.index(first) < MISTAKES.index(second):
                    yield pair


def stuck_matches(model: Model, tables: Iterable[Counts]) -> int:
    """How many of the tables the model gives when every roll is the same, whichever roll that is."""
    rules = model.rules
    if rules.rounds * rules.players > _MAX_TURNS:
        return 0
    possible = set()
    for roll in set(rules.dice.outcomes()):
        with suppress(OutOfRolls):  # under some mistakes, endless doubles never end a turn
            possible.add(tuple(LandingsGame(rules, repeat(roll, 10 * rules.rounds * rules.players)).play()))
    return sum(table in possible for table in tables)
