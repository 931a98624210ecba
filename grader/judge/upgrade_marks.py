"""What a program's boards show of houses and hotels, where the engine can't take that up."""

from collections.abc import Sequence

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.state import Row
from hoarding.grader.judge.trace import Deviation, Trace


def shown_marks(deviation: Deviation) -> list[object]:
    return [marks for (kind, _), marks in deviation.actual.items() if kind == "upgrades"]


def leaves_levels_unknown(deviation: Deviation, trace: Trace) -> bool:
    """Marks that no property can have, such as hhhhH, or an early hotel: no board shows the houses that it replaced."""
    if isinstance(deviation.event, q.Choice):  # the board after a wrong list is adopted, and is no deviation itself
        marks = [row.upgrades for row in next_board(deviation, trace)]
        return are_odd([mark for mark in marks if mark and not mark.strip("hH")], trace)
    return "H" in shown_marks(deviation) or are_odd(shown_marks(deviation), trace)


def are_odd(shown: Sequence[object], trace: Trace) -> bool:
    levels = range(trace.book.rules.houses_before_hotel + 2)
    return any(all(marks != trace.book.upgrade_marks(level) for level in levels) for marks in shown)


def next_board(deviation: Deviation, trace: Trace) -> Sequence[Row]:
    boards = (saying for saying in trace.attempt.sayings[deviation.index :] if saying.kind is e.BoardShown)
    rows: Sequence[Row] = next((saying.facts["rows"] for saying in boards), ())
    return rows
