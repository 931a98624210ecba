"""Picks made-up games, on boards of their own, in which a cause could show.

The scenarios that show a bug often share a board, and their variations keep most of it. So all that is true of that
board goes along with the bug, until games on other boards tell the two apart.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import cycle, islice
from math import log2

from hoarding.engine.dialects import mistakes_of
from hoarding.grader.judge.aiming import chances_among, suspicious_features
from hoarding.grader.judge.align import follow
from hoarding.grader.judge.cause import Cause
from hoarding.grader.judge.conditions import Literal
from hoarding.grader.judge.features import features_of
from hoarding.grader.judge.runs import Attempt, Case
from hoarding.grader.judge.trace import Hypothesis, Instance
from hoarding.grader.judge.track_record import TrackRecord
from hoarding.scenarios.generate.games import generate_game
from hoarding.scenarios.generate.settings import Given, has_update2_spaces
from hoarding.scenarios.shrink.plans import carry_out, plan_of

_GAMES = 200
_BITS_A_STEP = 0.25
"""The longer a game is, the likelier it is that another bug spoils it first."""


def fresh_cases(cause: Cause, seed: Case, dialect: str, count: int) -> Iterator[Case]:
    """Each ends with a move that is as like the cause's own as can be found, but for one suspicious feature in turn."""
    scenario = seed.scenario
    pool = _pool(Given(update2=has_update2_spaces(scenario.board), dialect=dialect, line_ends=scenario.line_ends))
    chances, shared = chances_among(pool, cause), cause.shared_features
    counts = Counter(feature for one in chances for feature in features_of(one) & shared)

    def likeness(instance: Instance) -> float:
        rarities = (log2(len(chances) / counts[feature]) for feature in sorted(features_of(instance) & shared))
        return sum(rarities) - _BITS_A_STEP * instance.site.step

    ranked = sorted(chances, key=likeness, reverse=True)
    unused = {trace.book: trace.attempt.case.played for trace in pool.traces}
    literals = {*cause.condition, *(Literal(feature, True) for feature in suspicious_features(cause))}
    doubted = sorted(literals, key=lambda one: (one not in cause.condition, counts[one.feature], one))
    lacking = ([one for one in ranked if not literal.holds_for(one)] for literal in doubted)
    for instances in islice(cycle(filter(None, (ranked, *lacking))), count):
        if instance := next((one for one in instances if one.site.book in unused), None):
            plan = plan_of(unused.pop(instance.site.book))
            played = carry_out(plan._replace(intents=plan.intents[: instance.site.step])).played()
            yield Case(played, dialect, seed, is_fresh=True)


@lru_cache(maxsize=2)
def _pool(given: Given) -> TrackRecord:
    """The same games for every program, as a correct one plays them."""
    cases = (Case(generate_game("probes", index, given), given.dialect) for index in range(_GAMES))
    return TrackRecord([follow(Attempt.imagined(case), Hypothesis(mistakes_of(given.dialect))) for case in cases])
