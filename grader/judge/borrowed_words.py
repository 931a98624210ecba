"""Tells a move that speaks in the other's words from one that is the other. Selling is often a copy of upgrading."""

from collections.abc import Iterator, Sequence, Set

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.grader.judge.parse.messages import ParsedMessage
from hoarding.grader.judge.runs import Attempt

Loan = tuple[type[e.Event], type[e.Event]]
"""An event, and the one in whose words a program tells of it."""

_UPGRADING, _SELLING = (q.AskUpgrade, e.NothingToUpgrade), (q.AskSale, e.NothingToSell)


def find_loans(attempts: Sequence[Attempt], unsaid: Set[type[e.Event]]) -> frozenset[Loan]:
    """A message that the program never prints may be borrowed, if the move has its own list or does its own work."""
    loans: set[Loan] = set()
    for own, other, sign in ((_SELLING, _UPGRADING, -1), (_UPGRADING, _SELLING, 1)):
        changes = (change for attempt in attempts for change in _changes_after(other[0], attempt))
        if own[0] not in unsaid or any(sign * change > 0 for change in changes):
            loans.update(loan for loan in zip(own, other, strict=True) if loan[0] in unsaid)
    return frozenset(loans)


def _changes_after(kind: type[e.Event], attempt: Attempt) -> Iterator[int]:
    """1 or -1 for each list of this kind between two boards, where the second has more or fewer upgrades."""
    said = [one for one in attempt.messages if one.firm and one.kind and one.kind is not q.AskMove and not one.event]
    for before, listed, after in zip(said, said[1:], said[2:], strict=False):
        if listed.kind is kind and before.kind is after.kind is e.BoardShown:
            yield (_upgrades_on(after) > _upgrades_on(before)) - (_upgrades_on(after) < _upgrades_on(before))


def _upgrades_on(board: ParsedMessage) -> tuple[int, int]:
    marks = "".join(row.upgrades or "" for row in board.facts["rows"])
    return marks.count("H"), marks.count("h")
