"""Spots marks in the Upgrades column, such as hhhhH, from which the engine can't tell a property's level."""

from collections.abc import Sequence

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.state import Row
from hoarding.grader.judge.trace import Mismatch, Trace


def shown_marks(mismatch: Mismatch) -> list[object]:
    return [marks for (kind, _), marks in mismatch.actual.items() if kind == "upgrades"]


def leaves_levels_unknown(mismatch: Mismatch, trace: Trace) -> bool:
    """Marks that no property can have, such as hhhhH, or an early hotel: no board shows the houses that it replaced."""
    if isinstance(mismatch.event, q.Choice):  # the board after a wrong list is adopted, and is no mismatch itself
        marks = [row.upgrades for row in next_board(mismatch, trace)]
        return are_odd([mark for mark in marks if mark and not mark.strip("hH")], trace)
    return "H" in shown_marks(mismatch) or are_odd(shown_marks(mismatch), trace)


def are_odd(shown: Sequence[object], trace: Trace) -> bool:
    levels = range(trace.book.rules.houses_before_hotel + 2)
    return any(all(marks != trace.book.upgrade_marks(level) for level in levels) for marks in shown)


def next_board(mismatch: Mismatch, trace: Trace) -> Sequence[Row]:
    boards = (message for message in trace.attempt.messages[mismatch.index :] if message.kind is e.BoardShown)
    rows: Sequence[Row] = next((message.facts["rows"] for message in boards), ())
    return rows
