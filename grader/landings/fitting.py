"""Explains a program's tables by statistics, where its dice can't be known.

A model's misfit is the chi-squared, with 40 degrees of freedom, of the mean table against the model's expected counts.
The difference of two misfits is twice the log of a likelihood ratio, which is the sharpest test between two models.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from hoarding.engine.landings.chain import covariance, expected_counts
from hoarding.engine.landings.rules import SQUARES, LandingsRules
from hoarding.grader.landings.exact import stuck_matches
from hoarding.grader.landings.mistakes import (
    FREE_THIRD_TRY,
    MAIN_READINGS,
    READINGS,
    THIRD_DOUBLE_COUNTED,
    LandingsMistake,
    Model,
)
from hoarding.grader.landings.statistics import Counts, Metric, chance_of_more, mean, sample_covariance

MANY = 200
"""With this many tables, their own covariance can be trusted, and the normal approximation is close."""

_LEVEL = 5e-5
_LEVEL_FOR_FEW = 1e-6
# A correct program favours any one wrong model by this much with a chance of at most 4 in a million.
_PRICE_OF_MISTAKE = 20.0
_PRICE_OF_RARE_MISTAKE = 36.0
_PRICE_OF_FURTHER_MISTAKE = 16.0
_CLOSE = 8.0
_MOST_MISTAKES = 4


@dataclass(frozen=True)
class Fit:
    model: Model | None
    """None where nothing that has a name explains the tables."""
    reading: LandingsRules
    """The nearest correct reading, or the one that the model's mistakes are made in."""
    misfit: float
    """Against the nearest correct reading."""
    look_alikes: tuple[Model, ...] = ()
    in_doubt: bool = False
    """More tables might change the answer."""


class Sample:
    """A sample is the tables of independent games, such as those of 4,096 runs with different seeds."""

    def __init__(self, tables: Sequence[Counts]) -> None:
        self.tables = tables
        self.mean = mean(tables)
        rough = Metric(covariance(LandingsRules()))
        self.nearest = min(READINGS, key=lambda rules: rough.distance(self.mean, expected_counts(rules)))
        self.true_metric = Metric(covariance(self.nearest))
        self.misfit = len(tables) * self.true_metric.distance(self.mean, expected_counts(self.nearest))
        self.fits_rules = self.accepts(self.misfit)

    def accepts(self, misfit: float) -> bool:
        return chance_of_more(misfit) > (_LEVEL if len(self.tables) >= MANY else _LEVEL_FOR_FEW)

    @cached_property
    def _metric(self) -> tuple[Metric, float]:
        """A mistake changes the variances too, so a program that is plainly wrong is measured by its own."""
        size = len(self.tables)
        if self.fits_rules or size < MANY:
            return self.true_metric, size
        return Metric(
            sample_covariance(self.tables), floor=1e-3
        ), size - SQUARES - 2  # unbiased, as in Hotelling's test

    def misfit_of(self, model: Model) -> float:
        metric, weight = self._metric
        return weight * metric.distance(self.mean, expected_counts(model.rules))


def explain_statistically(sample: Sample, stuck_tables: Callable[[], list[Counts]]) -> Fit:
    """`stuck_tables` gives the program's tables when every draw in a run is the same."""
    misfits = _search(sample)
    least = min(misfits.values())
    contenders = [model for model in misfits if misfits[model] < least + 2 * _PRICE_OF_RARE_MISTAKE]
    contenders = _told_apart(sorted(contenders, key=lambda model: misfits[model] + _price(model)), stuck_tables())
    best = _preferred(contenders, misfits)
    margin = {model: misfits[model] + _price(model) - misfits[best] - _price(best) for model in contenders}
    rivals = [model for model in contenders if model.mistakes != best.mistakes]
    look_alikes = tuple(model for model in rivals if misfits[model] < misfits[best] + _CLOSE)
    in_doubt = any(margin[model] < _CLOSE for model in rivals)
    if not best.mistakes:
        return Fit(best if sample.fits_rules else None, best.reading, sample.misfit, in_doubt=in_doubt)
    too_vague = len(sample.tables) < MANY and any(
        not mistake.rare for m in look_alikes for mistake in m.mistakes - best.mistakes
    )
    if too_vague or not sample.accepts(misfits[best]):
        return Fit(None, sample.nearest, sample.misfit)
    return Fit(best, best.reading, sample.misfit, look_alikes, in_doubt)


def _price(model: Model) -> float:
    """How much better than a correct reading a model must fit, to be believed."""
    if not model.mistakes:
        return 0.0
    prices = [_PRICE_OF_RARE_MISTAKE if mistake.rare else _PRICE_OF_MISTAKE for mistake in model.mistakes]
    return sum(prices) + _PRICE_OF_FURTHER_MISTAKE * (len(prices) - 1) + _CLOSE * (model.reading not in MAIN_READINGS)


def _search(sample: Sample) -> dict[Model, float]:
    """Every single mistake; and, while nothing fits, each further mistake on top of the best so far."""
    misfits: dict[Model, float] = {}

    def best_of(models: Iterable[Model], how_many: int) -> list[Model]:
        measured = {model: misfits[model] if model in misfits else sample.misfit_of(model) for model in models}
        misfits.update(measured)
        return sorted(measured, key=measured.__getitem__)[:how_many]

    best_of(map(Model, READINGS), 0)
    leaders = list(map(Model, MAIN_READINGS))
    for _ in range(_MOST_MISTAKES if len(sample.tables) >= MANY else 1):
        before = min(misfits.values())
        grown = best_of((more for model in leaders for more in model.with_one_more(sum(sample.mean))), 6)
        reread = best_of((Model(reading, model.made) for model in grown for reading in READINGS), 60)
        if sample.accepts(misfits[reread[0]]) or (leaders[0].mistakes and misfits[reread[0]] > 0.8 * before):
            break
        leaders = _first_of_each(reread)[:3]
    return misfits


def _first_of_each(models: list[Model]) -> list[Model]:
    first: dict[frozenset[LandingsMistake], Model] = {}
    for model in models:
        first.setdefault(model.mistakes, model)
    return list(first.values())


def _told_apart(models: list[Model], stuck: list[Counts]) -> list[Model]:
    """With stuck dice it does not matter which draws a program discards, so its tables can be matched exactly."""
    matches = [stuck_matches(model, stuck) for model in models] if stuck else [0]
    if 2 * max(matches) <= len(stuck):
        return models
    return [model for model, matched in zip(models, matches, strict=True) if matched == max(matches)]


def _preferred(ranked: list[Model], misfits: dict[Model, float]) -> Model:
    """The first, but for one tie: a free third try adds the very landings that counting the third double does."""
    if ranked[0] == Model(FREE_THIRD_TRY):
        for model in takewhile(lambda model: model.mistakes, ranked[1:]):  # only what beats every other reading
            if model.mistakes == {THIRD_DOUBLE_COUNTED} and misfits[model] < misfits[ranked[0]] + _CLOSE:
                return model
    return ranked[0]
