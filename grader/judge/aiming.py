"""Picks the variations of a cause's games that test whether it needs a feature: it could show, but for that."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, repeat, zip_longest

from hoarding.grader.judge.align import book_for
from hoarding.grader.judge.cause import Cause
from hoarding.grader.judge.conditions import USUAL_BITS, Condition
from hoarding.grader.judge.features import FEATURES, PASTS, features_of, objections_to
from hoarding.grader.judge.lab import Lab
from hoarding.grader.judge.relations import chances_for
from hoarding.grader.judge.runs import Case
from hoarding.grader.judge.sites import comes_out_otherwise
from hoarding.grader.judge.trace import Instance, Mismatch, Trace
from hoarding.grader.judge.track_record import TrackRecord
from hoarding.grader.judge.variations import Variation, variations_of

_MOST_CANDIDATES = 64


def shortest_public(mismatches: Iterable[Mismatch]) -> list[Mismatch]:
    """The first of them in each public game, the soonest first."""
    firsts = {one.attempt.case: one for one in reversed([*mismatches]) if not one.attempt.case.scenario.hidden}
    return sorted(firsts.values(), key=lambda one: (one.step, one.attempt.case.scenario.id))


def suspicious_features(cause: Cause) -> list[str]:
    """Those of all its games that it may well need: bugs often do, or the program is seldom right with them."""
    if cause.is_unwritten:
        return []
    shared = cause.shared_features.difference(objections_to(next(iter(cause.explains.values())).instance))
    spared = Counter(feature for instance in cause.spared for feature in features_of(instance) & shared)
    likely = [
        one for one in shared if FEATURES[one].bits < USUAL_BITS or one in PASTS or 4 * spared[one] < len(cause.spared)
    ]
    return sorted({*likely, *(one.feature for one in cause.condition if one.holds)})


def cases_meeting(
    aims: Sequence[Condition],
    cause: Cause,
    seeds: Sequence[Mismatch],
    lab: Lab,
    *,
    games_an_aim: int,
    unaimed: int = 0,
) -> Iterator[Case]:
    """Variations in whose last move the cause could show under one of the `aims`. The first few need no aim."""
    wanted = dict.fromkeys(aims, games_an_aim)
    by_seed = [zip(repeat(seed), variations_of(seed, only_rules=cause.is_unwritten)) for seed in seeds]
    in_turn = filter(None, chain.from_iterable(zip_longest(*by_seed)))
    seen = {_looks(seed.attempt.case) for seed in seeds}
    for seed, (played, answers, *_) in islice(in_turn, _MOST_CANDIDATES):
        if unaimed <= 0 and not wanted:
            return
        case = Case(played, lab.dialect, seed.attempt.case)
        chances = chances_in(lab.imagine(case), answers, cause) if wanted else []
        met = [aim for aim in wanted if any(map(aim.holds_for, chances))]
        if (met or unaimed > 0) and _looks(case) not in seen:
            seen.add(_looks(case))
            wanted = {aim: left for aim, count in wanted.items() if (left := count - (aim in met))}
            unaimed -= 1
            yield case


def variations_with_a_chance(seed: Mismatch, cause: Cause, lab: Lab) -> Iterator[tuple[Case, Variation]]:
    """Those in whose last move the cause could show. Other amounts and moves mostly just undo a condition."""
    seen = {_looks(seed.attempt.case)}
    for variation in islice(variations_of(seed, only_rules=bool(cause.claimed)), _MOST_CANDIDATES):
        case = Case(variation.played, lab.dialect, seed.attempt.case.origin)
        if _looks(case) not in seen and chances_in(lab.imagine(case), variation.answers, cause):
            seen.add(_looks(case))
            yield case, variation


def _looks(case: Case) -> tuple[object, ...]:
    """The same for two games that a player could not tell apart."""
    return case.scenario.rules, case.plan.words, case.expected


def last_step(trace: Trace, answers: int) -> int:
    return sum(step.start.typed < answers for step in trace.steps) - 1


def chances_in(trace: Trace, answers: int, cause: Cause) -> list[Instance]:
    """The right instances in the move that ends with this answer, at which the cause would show."""
    chances = chances_among(TrackRecord([trace]), cause, last_step(trace, answers))
    if not cause.mistake:
        return chances
    book = book_for(trace.attempt, (*trace.hypothesis.mistakes, cause.mistake))
    return [one for one in chances if one.site.event or comes_out_otherwise(one.site, book)]


def chances_among(record: TrackRecord, cause: Cause, first_step: int = 0) -> list[Instance]:
    """The right instances at which the cause would show, as far as its decision and its relation tell."""
    model = next(iter(cause.explains.values()))
    objections = objections_to(model.instance)
    chances = [one for one in record.right(model.decision) if one.site.step >= first_step]
    return chances_for(cause.relation, [one for one in chances if objections_to(one) == objections])
