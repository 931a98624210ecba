"""Decides what a program's tables show, and runs it as often as that takes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from hoarding.engine.landings.rules import LandingsRules
from hoarding.grader.landings import plausibility
from hoarding.grader.landings.exact import KnownDice, explain_exactly
from hoarding.grader.landings.fitting import MANY, Sample, explain_statistically
from hoarding.grader.landings.generators import likely_generators
from hoarding.grader.landings.mistakes import LandingsMistake, Model
from hoarding.grader.landings.sampling import SampledRun, Sampler
from hoarding.grader.landings.statistics import Counts, chance_of_more
from hoarding.grader.sources import without_comments

FIRST_RUNS = 48
RUNS = 4096
_STUCK_RUNS = 40
_REAL_RUNS = 3
_OUTPUT_BUDGET = 400_000_000
_DRAWS_OF_A_GAME = 80


@dataclass(frozen=True)
class Verdict:
    """A verdict is what a program's tables show, such as that its own dice give them under a correct reading."""

    sample: Sample
    method: Literal["exact", "statistical"]
    reading: LandingsRules
    model: Model | None = None
    """None where the tables break the rules in a way that has no name."""
    look_alikes: tuple[Model, ...] = ()
    made_up: str = ""
    """Why the tables can't have come from a game."""
    repeats_rolls: bool = False
    repeatable: bool = True
    dice: KnownDice | None = None
    """Where the method is exact."""

    @property
    def mistakes(self) -> frozenset[LandingsMistake]:
        return self.model.mistakes if self.model else frozenset()


def judge(sampler: Sampler, first: list[SampledRun], sources: Iterable[str]) -> Verdict:
    """`first` holds the first runs, at least one of them with a table."""
    verdict = _explain(sampler, first, list(sources))
    again = _tables(sampler.sample(0, 1))
    verdict = replace(verdict, repeatable=not first[0].table or again == [first[0].table.counts])
    if len(verdict.sample.tables) > 1 and not verdict.made_up:
        return replace(verdict, repeats_rolls=_repeats_rolls(sampler, verdict.sample))
    return verdict


def _tables(sampled_runs: Iterable[SampledRun]) -> list[Counts]:
    return [sampled.table.counts for sampled in sampled_runs if sampled.table]


def _sample(sampled_runs: list[SampledRun]) -> Sample:
    """Two runs with one table had one seed, and are one game."""
    return Sample(list(dict.fromkeys(_tables(sampled_runs))))


def _explain(sampler: Sampler, first: list[SampledRun], sources: list[str]) -> Verdict:
    sample = _sample(first)
    varies = len(sample.tables) > 1
    enough = min(_DRAWS_OF_A_GAME, sum(sample.mean))  # a game of one round takes few
    draws_each_roll = any(sampled.draws is None or sampled.draws >= enough for sampled in first)
    if all(map(plausibility.is_uniform, sample.tables)):
        return Verdict(sample, "statistical", LandingsRules(), made_up="Every square has the same count, or nearly.")

    code = "\n".join(without_comments(source, keep_strings=True) for source in sources)
    generators = likely_generators(code, draws_each_roll=draws_each_roll and varies, varies=varies)
    games = [(sampled.seed, sampled.table.counts) for sampled in first if sampled.table]
    if explained := explain_exactly(games, generators, try_pairs=chance_of_more(sample.misfit) < 1e-3):
        model, dice = explained
        return Verdict(sample, "exact", model.reading, model, dice=dice)

    if not varies and len(games) > 1:
        ignores_draws = all((sampled.draws or 0) >= 5 * _DRAWS_OF_A_GAME for sampled in first)
        if why := plausibility.why_fixed_table_is_made_up(sample.tables[0], code, draws_each_roll=ignores_draws):
            return Verdict(sample, "statistical", LandingsRules(), made_up=why)
    if len(sample.tables) <= FIRST_RUNS // 4:  # more seeds would bring no more games
        return judge_by_statistics(lambda _: sample, list)

    def grown_to(runs: int) -> Sample:
        # The size of the output, unlike the time that it takes, is the same in a regrade.
        affordable = max(_OUTPUT_BUDGET // (len(sampler.first.stdout) + 1), 2 * MANY)
        sampled_runs.extend(sampler.sample(len(sampled_runs), min(runs, affordable)))
        return _sample(sampled_runs)

    sampled_runs = list(first)
    return judge_by_statistics(grown_to, cache(lambda: _tables(sampler.sample(0, _STUCK_RUNS, "stuck"))))


def judge_by_statistics(sample_of: Callable[[int], Sample], stuck_tables: Callable[[], list[Counts]]) -> Verdict:
    """`sample_of` gives up to that many games. Twice as many are asked for if the first answer is in doubt."""
    for runs in (RUNS, 2 * RUNS):
        sample = sample_of(runs)
        if why := plausibility.why_sample_is_made_up(sample):
            return Verdict(sample, "statistical", LandingsRules(), made_up=why)
        fit = explain_statistically(sample, stuck_tables)
        if not fit.in_doubt or len(sample.tables) < runs // 2:
            break
    return Verdict(sample, "statistical", fit.reading, fit.model, fit.look_alikes)


def _repeats_rolls(sampler: Sampler, sample: Sample) -> bool:
    """Whether real seeding and a real clock give tables nothing like those of fair dice."""
    real = _tables(sampler.sample(0, _REAL_RUNS, "real"))
    usual = max(sample.true_metric.distance(table, sample.mean) for table in sample.tables[:FIRST_RUNS])
    return len(real) == _REAL_RUNS and all(
        sample.true_metric.distance(table, sample.mean) > max(3 * usual, 250) for table in real
    )
