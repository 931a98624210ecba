"""Tells a column of the board that is only shown wrongly from one that shows a wrong game.

The rest of each game is the witness: a rent, a list or the winners go by what the program holds, whatever it shows.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import takewhile

from hoarding.grader.judge.align import follow
from hoarding.grader.judge.cause import ENOUGH_GAMES
from hoarding.grader.judge.decisions import Decision
from hoarding.grader.judge.sites import BOARD
from hoarding.grader.judge.trace import Hypothesis, Mismatch, Trace

_SAMPLE = 16
_BY_CHANCE = 0.2
"""How often a wrong cell comes right again as a second error cancels the first."""


def is_only_shown_wrongly(column: str, traces: Sequence[Trace], masked: Hypothesis) -> bool:
    """Whether more facts are right if the column is not believed. A board that comes right by itself counts too.

    Few games have a witness, so all are heard once a sample speaks both ways.
    """
    showing = [trace for trace in traces if any(_is_cell(one, column) for one in trace.mismatches)]
    if not showing:
        return False
    unreliable = _wrong_anyway(column, traces)
    heard = cache(lambda trace: _changes(trace, masked))
    for games in (showing[:: max(len(showing) // _SAMPLE, 1)], showing):
        mended, spoilt = ([one for trace in games for one in heard(trace)[side]] for side in (0, 1))
        mended_cells, spoilt_cells = (sum(_is_cell(one, column) for one in own) for own in (mended, spoilt))
        mended_facts, spoilt_facts = (
            sum(not _is_cell(one, column) and one.suspects[0].decision not in unreliable for one in own)
            for own in (mended, spoilt)
        )
        if not (mended_facts and spoilt_facts):
            break
    return max(mended_cells - _BY_CHANCE * spoilt_cells, 0) + mended_facts - 2 * spoilt_facts > 1


def _changes(believed: Trace, masked: Hypothesis) -> tuple[list[Mismatch], list[Mismatch]]:
    """The mismatches that go, and those that come, once the column is not believed."""
    doubted = follow(believed.attempt, masked)
    before, after = ({one.key: one for one in trace.mismatches} for trace in (believed, doubted))
    gone = (one for key, one in before.items() if key not in after and doubted.has_judged(key[0]))
    mended = [one for one in gone if not (_may_cancel_out(one) or _overlooks_debt(one))]
    return mended, [one for key, one in after.items() if key not in before]


def _wrong_anyway(column: str, traces: Sequence[Trace]) -> set[Decision]:
    """What goes wrong while the column is still right has a bug of its own, and so is no witness."""
    games = Counter(
        decision
        for trace in traces
        for decision in {
            one.suspects[0].decision
            for step in takewhile(lambda step: not any(_is_cell(one, column) for one in step.mismatches), trace.steps)
            for one in step.mismatches
            if one not in trace.effects
        }
    )
    return {decision for decision, count in games.items() if count >= ENOUGH_GAMES}


def _is_cell(mismatch: Mismatch, column: str) -> bool:
    return mismatch.site.name == BOARD and mismatch.fact[0] == column


def _may_cancel_out(mismatch: Mismatch) -> bool:
    """Whether it is cash that an upgrade has just changed: the next may be wrong by as much the other way.

    So may the upgrade's part in net worth, which leaves the winners as they should be.
    """
    is_upgrade = mismatch.fact[0] == "cash" and mismatch.suspects[0].decision.topic in ("upgrading", "selling")
    return is_upgrade or mismatch.fact[0] == "winners"


def _overlooks_debt(mismatch: Mismatch) -> bool:
    """Whether a player plays on with cash below 0. A program need not look out for that, so the cash may be true."""
    suspect = mismatch.suspects[0]
    return suspect.instance.site.name == "is_broke" and suspect.actual is False
