"""Tells tables that no game made from those of a game with mistakes in it."""

import re
from statistics import median

from hoarding.engine.landings.chain import covariance, expected_counts
from hoarding.engine.landings.rules import SQUARES
from hoarding.grader.landings.fitting import MANY, Sample
from hoarding.grader.landings.statistics import Counts, chance_of_more, correlations

# Any generator, a program's own included, needs one of these.
_SIGN_OF_CHANCE = re.compile(r"(?i)rand|mt19937|ranlux|knuth_b|seed|time|clock|\d{4}|0x|\^|fopen|fstream")
# A game has -0.15: a player can't land on two neighbouring squares in one lap.
_LEAST_TRACE_OF_MOVES = 0.03
_ENOUGH_TO_SEE_MOVES = 1024
_FAR_SQUARES = 10


def is_uniform(counts: Counts) -> bool:
    return max(counts) - min(counts) <= 2


def why_fixed_table_is_made_up(counts: Counts, code_with_strings: str, *, draws_each_roll: bool) -> str:
    """For a program whose table never varies. Empty where it may be one honest game."""
    if draws_each_roll:
        return "The program draws random numbers, but prints the same table whatever they are."
    numbers = [int(digits) for digits in re.findall(r"\d{1,9}", code_with_strings)]
    for start, step in (
        (start, step) for start, number in enumerate(numbers) if number == counts[0] for step in (1, 2)
    ):
        if tuple(numbers[start : start + SQUARES * step : step]) == counts:
            return "The 40 counts are written in the source."
    if code_with_strings and not _SIGN_OF_CHANCE.search(re.sub(r'#\s*include.*|"[^"\n]*"', "", code_with_strings)):
        return "The table never varies, and nothing in the source draws a random number."
    return ""


def why_sample_is_made_up(sample: Sample) -> str:
    """Empty where the tables vary as those of some game do."""
    size = len(sample.tables)
    if size < MANY:
        if chance_of_more(sample.misfit) > 1 - 1e-7:
            return "The counts lie closer to their expected values than those of real games ever do."
        return ""
    neighbours, far_apart = correlations(sample.tables[:_ENOUGH_TO_SEE_MOVES], (1, 17))
    if size >= _ENOUGH_TO_SEE_MOVES and abs(neighbours - far_apart) < _LEAST_TRACE_OF_MOVES:
        return (
            "The counts vary from run to run, but not as those of players who move round a board: "
            "each square's count has nothing to do with its neighbour's."
        )
    return ""


def is_unlike_any_game(sample: Sample) -> bool:
    """Whether many squares are far out, even allowing for a game of another length."""
    expected, variances = expected_counts(sample.nearest), covariance(sample.nearest)
    scale = median(seen / wanted for seen, wanted in zip(sample.mean, expected, strict=True))
    far = [
        abs(seen - scale * wanted)
        > max(scale * wanted / 3, 3 * abs(scale * variances[i][i] / len(sample.tables)) ** 0.5)
        for i, (seen, wanted) in enumerate(zip(sample.mean, expected, strict=True))
    ]
    return scale <= 0 or sum(far) > _FAR_SQUARES
