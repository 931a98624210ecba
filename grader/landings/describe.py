"""Puts a verdict into words and figures for the student."""

from math import sqrt
from typing import Any

from hoarding.engine.landings.chain import covariance, expected_counts
from hoarding.engine.landings.rules import SQUARES
from hoarding.grader.landings.fitting import MANY
from hoarding.grader.landings.mistakes import WRONG_LENGTH, LandingsMistake, describe
from hoarding.grader.landings.statistics import chance_of_more
from hoarding.grader.landings.verdict import FIRST_RUNS, RUNS, Verdict

# A correct program strays outside the band on some square in about one grading of 50.
_BAND = 3.5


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
    seen, expected = verdict.sample.mean, expected_counts(verdict.reading)
    misses = [abs(a - b) / error for a, b, error in zip(seen, expected, _errors(verdict), strict=True)]
    worst = [i for i in sorted(range(SQUARES), key=lambda i: -misses[i])[:3] if misses[i] > _BAND]
    squares = "".join(f" Square {i + 1} has {seen[i]:,.1f}, against {expected[i]:.1f}." for i in worst)
    average = " on average" * (len(verdict.sample.tables) > 1)
    return f"Your table holds {sum(seen):,.1f} landings{average}, where {sum(expected):.1f} are expected.{squares}"


def mistake_detail(mistake: LandingsMistake, verdict: Verdict) -> str:
    rule = mistake.rule
    if mistake is WRONG_LENGTH and verdict.model:
        rules = verdict.model.rules
        rule += f" The counts are those of {rules.rounds * rules.players:,} turns in all, not 400."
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
    expected, errors = expected_counts(verdict.reading), _errors(verdict)
    return {
        "format": 1,
        "method": verdict.method,
        "strength": strength(verdict),
        "runs": len(verdict.sample.tables),
        "summary": summary(verdict),
        "reading": describe(verdict.reading),
        "counts": [round(count, 3) for count in verdict.sample.mean],
        "expected": [round(mean, 3) for mean in expected],
        "low": [round(max(mean - _BAND * error, 0), 3) for mean, error in zip(expected, errors, strict=True)],
        "high": [round(mean + _BAND * error, 3) for mean, error in zip(expected, errors, strict=True)],
    }


def _errors(verdict: Verdict) -> list[float]:
    return [sqrt(row[i] / len(verdict.sample.tables)) for i, row in enumerate(covariance(verdict.reading))]
