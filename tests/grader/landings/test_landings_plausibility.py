import pytest

from hoarding.engine.landings.chain import expected_counts
from hoarding.engine.landings.dice import seeded_rolls
from hoarding.engine.landings.game import LandingsGame
from hoarding.engine.landings.rules import LandingsRules
from hoarding.grader.landings.fitting import Sample, explain_statistically
from hoarding.grader.landings.plausibility import why_fixed_table_is_made_up, why_sample_is_made_up
from hoarding.grader.landings.statistics import chance_of_more

COUNTS = tuple(6 + square * square % 11 for square in range(40))


@pytest.mark.parametrize(
    ("code", "why"),
    [
        (f"rand(); int counts[40] = {{{str(COUNTS)[1:-1]}}};", "written in the source"),
        (f'rand(); puts("{list(enumerate(COUNTS, 1))}");', "written in the source"),
        ('#include <random>\nputs("random"); count = 6 + i * i % 11;', "nothing in the source"),
    ],
)
def test_a_fixed_table_that_no_dice_made_is_made_up(code, why):
    assert why in why_fixed_table_is_made_up(COUNTS, code, draws_each_roll=False)


@pytest.mark.parametrize("code", ["", "x = x * 1103515245 + 12345;", "x ^= x << 13;"])
def test_a_generator_of_ones_own_is_not_made_up(code):
    assert why_fixed_table_is_made_up(COUNTS, code, draws_each_roll=False) == ""


def test_the_rounded_expected_counts_are_too_good_to_be_true():
    assert "closer" in why_sample_is_made_up(Sample([tuple(map(round, expected_counts(LandingsRules())))]))


def test_the_tail_of_chi_squared_matches_its_tables():
    assert [chance_of_more(value) for value in (0, 55.758, 73.402)] == pytest.approx([1, 0.05, 0.001], rel=1e-3)


@pytest.mark.slow
def test_one_honest_table_is_never_blamed_for_resembling_a_mistake():
    for seed in range(60):
        table = tuple(LandingsGame(LandingsRules(), seeded_rolls(seed)).play())
        assert explain_statistically(Sample([table]), list).model.mistakes == frozenset()
