"""What follows from a table's total, where that can't come from 100 rounds of four players."""

from dataclasses import replace

from hoarding.engine.landings.chain import Vector, expected_counts
from hoarding.grader.landings.checks import RULE_CHECKS
from hoarding.grader.landings.fitting import Sample
from hoarding.grader.landings.mistakes import WRONG_LENGTH, LandingsMistake, Model, Override
from hoarding.grader.landings.verdict import Verdict

# A correct game has about 450. Mistakes in its rules seldom take it below 350 or above 600.
LEAST_TOTAL, MOST_TOTAL = 270, 700
# A mistake that adds less than this to chi-squared would not have been named.
_WOULD_SHOW = 20


def has_impossible_total(sample: Sample) -> bool:
    return not LEAST_TOTAL <= sum(sample.mean) <= MOST_TOTAL


def scale_of(sample: Sample) -> float:
    """How many times as long as the handout's the game seems. It is 1 where the total leaves room for that."""
    return max(sum(sample.mean), 1) / sum(expected_counts(sample.nearest)) if has_impossible_total(sample) else 1


def expected_at_its_length(sample: Sample) -> Vector:
    """The counts of a correct game, as long as this one seems."""
    scale = scale_of(sample)
    rounds = max(round(sample.nearest.rounds * scale), 1)
    counts = expected_counts(replace(sample.nearest, rounds=rounds))
    return [count * sum(sample.mean) / sum(counts) for count in counts] if scale != 1 else counts


def misfit_of_one_table(sample: Sample) -> float:
    """What the mistakes, other than its length, add to the chi-squared of one of the program's tables."""
    return sample.true_metric.distance(sample.mean, expected_at_its_length(sample)) / scale_of(sample)


def unshown_checks(verdict: Verdict) -> set[str]:
    """The checks that such a table can't show: all, if nothing explains it, or those that its game is too short for."""
    model, sample = verdict.model, verdict.sample
    if not has_impossible_total(sample):
        return set()
    if not model:
        return {check for check in RULE_CHECKS if not check.startswith("counts/")} - {WRONG_LENGTH.check}
    if scale_of(sample) > 1 or WRONG_LENGTH not in model.mistakes:
        return set()

    def would_show(other: Model) -> bool:
        if verdict.dice:
            return verdict.dice.tables(other.rules) != verdict.dice.tables(model.rules)
        distance = sample.true_metric.distance(expected_counts(other.rules), expected_counts(model.rules))
        return len(sample.tables) * distance / scale_of(sample) > _WOULD_SHOW

    usual = [other for other in model.with_one_more() if _is_usual(*other.made[-1])]
    return {other.made[-1][0].check for other in usual if not would_show(other)}


def _is_usual(mistake: LandingsMistake, form: Override) -> bool:
    return not mistake.rare and form is mistake.forms[0]
