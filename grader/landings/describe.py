"""Puts a verdict into words and figures for the student."""

from math import sqrt
from typing import Any

from hoarding.engine.landings.chain import Vector, covariance, expected_counts
from hoarding.engine.landings.rules import SQUARES
from hoarding.grader.landings.fitting import MANY
from hoarding.grader.landings.length import expected_at_its_length, has_impossible_total, scale_of
from hoarding.grader.landings.mistakes import WRONG_LENGTH, LandingsMistake, describe
from hoarding.grader.landings.statistics import chance_of_more, mean
from hoarding.grader.landings.verdict import FIRST_RUNS, RUNS, Verdict

# A correct program strays outside the band on some square in about one grading of 50.
_BAND = 3.5
_TINY = 1e-6


def strength(verdict: Verdict) -> str:
    games = len(verdict.sample.tables)
    if games >= (FIRST_RUNS // 4 if verdict.method == "exact" else RUNS // 2):
        return "strong"
    return "moderate" if games >= MANY else "weak"


def summary(verdict: Verdict) -> str:
    """How the rules were judged, and how far that can be trusted."""
    sample, games = verdict.sample, len(verdict.sample.tables)
    if verdict.made_up:
        return f"The table does not come from a game. {verdict.made_up}"
    tables = "the one table" if games == 1 else f"{games:,} runs with different seeds"
    if verdict.method == "exact":
        how = f"The dice were known, and every count of {tables} was checked exactly."
    else:
        chance = chance_of_more(sample.misfit)
        odds = "less than once in a million gradings" if chance < 1e-6 else f"with a chance of {chance:.2g}"
        how = (
            f"The dice could not be known, so {tables} had a statistical test against the exact means and variances: "
            f"chi-squared is {sample.misfit:,.1f} on 40 degrees of freedom, and a correct program strays so far {odds}."
        )
    if games == 1:
        weight = (
            "The program printed the same table whatever the seed, and one fixed table is weak evidence: "
            "a mistake can go unseen in it."
        )
    else:
        weight = f"This is {strength(verdict)} evidence."
    uncontrolled = " The seed could not be controlled, so a regrade sees other games." * (not verdict.repeatable)
    return f"{how} {weight}{uncontrolled}"


def departures(verdict: Verdict) -> str:
    """The total, and the squares that stray furthest."""
    sample, (expected, errors) = verdict.sample, _right_counts(verdict)
    whose = "a correct game with the same dice has" if verdict.dice else "a correct game averages"
    total = f"{_total(verdict)}, where {whose} {sum(expected):.1f}."
    length = ""
    if not verdict.model and has_impossible_total(sample):
        expected, errors = expected_at_its_length(sample), [error * sqrt(scale_of(sample)) for error in errors]
        length = " in a game of that length"
    misses = [abs(a - b) / (error or _TINY) for a, b, error in zip(sample.mean, expected, errors, strict=True)]
    worst = [i for i in sorted(range(SQUARES), key=lambda i: -misses[i])[:3] if misses[i] > _BAND]
    digits = 2 if verdict.dice and len(sample.tables) > 1 else 1
    return total + "".join(
        f" Square {i + 1} has {sample.mean[i]:,.{digits}f}, against {expected[i]:,.{digits}f}{length}." for i in worst
    )


def impossible_total(verdict: Verdict) -> str:
    return (
        f"{_total(verdict)}, and 100 rounds of 4 players give about {sum(expected_counts(verdict.reading)):.0f}. "
        "Check the bounds of both loops, that every turn moves its player, and that each landing is counted once."
    )


def _total(verdict: Verdict) -> str:
    average = " on average" * (len(verdict.sample.tables) > 1)
    return f"Your table holds {sum(verdict.sample.mean):,.1f} landings{average}"


def mistake_detail(mistake: LandingsMistake, verdict: Verdict) -> str:
    rule = mistake.rule
    if mistake is WRONG_LENGTH and verdict.model:
        rules = verdict.model.rules
        about = "" if verdict.dice else "about "
        rule += f" The counts are those of {about}{rules.rounds * rules.players:,} turns in all, not 400."
    if verdict.method == "exact":
        return f"{rule}\n\nWith your dice, a game with this mistake gives exactly your counts. {departures(verdict)}"
    others = dict.fromkeys(
        " and ".join(sorted(f"“{other.title}”" for other in model.mistakes))
        or f"a game where {describe(model.reading)}"
        for model in verdict.look_alikes
        if mistake not in model.mistakes
    )
    doubt = f" Counts alone can't tell it from: {'; '.join(list(others)[:3])}." if others else ""
    return f"{rule}\n\nYour counts fit a game with this mistake.{doubt} {departures(verdict)}"


def chart_data(verdict: Verdict) -> dict[str, Any]:
    """What the student's page draws. `docs/landings.md` lists the fields."""
    expected, errors = _right_counts(verdict)
    return {
        "format": 1,
        "method": verdict.method,
        "strength": strength(verdict),
        "runs": len(verdict.sample.tables),
        "summary": summary(verdict),
        "reading": describe(verdict.reading),
        "counts": [round(count, 3) for count in verdict.sample.mean],
        "expected": [round(right, 3) for right in expected],
        "low": [round(max(right - _BAND * error, 0), 3) for right, error in zip(expected, errors, strict=True)],
        "high": [round(right + _BAND * error, 3) for right, error in zip(expected, errors, strict=True)],
    }


def _right_counts(verdict: Verdict) -> tuple[Vector, Vector]:
    """What the mean table should be, and each square's standard error. Known dice leave nothing to chance."""
    if verdict.dice:
        return mean(verdict.dice.tables(verdict.reading)), [0.0] * SQUARES
    variances = (row[i] for i, row in enumerate(covariance(verdict.reading)))
    return expected_counts(verdict.reading), [sqrt(variance / len(verdict.sample.tables)) for variance in variances]
