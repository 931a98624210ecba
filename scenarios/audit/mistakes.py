"""Whether a game catches a mistake: whether a program with that mistake alone would lose marks on it."""

from collections.abc import Callable, Sequence

from hoarding.engine import dice
from hoarding.engine import events as e
from hoarding.engine.dialects import Mistake
from hoarding.scenarios.playing import Played

Judge = Callable[[Played, Mistake], bool]
"""Whether a program with this mistake alone loses marks on this game."""


def catches(played: Played, mistake: Mistake, judge: Judge) -> bool:
    """Most mistakes change nothing in most games, and seeing that is far quicker than judging."""
    return changes(played, mistake) and judge(played, mistake)


def changes(played: Played, mistake: Mistake) -> bool:
    """Whether any event is otherwise, given the same dice and answers."""
    pairs = zip(played.happenings, played.again(mistake), strict=False)  # only the winners end a game
    try:
        return any(_operands(event) != _operands(expected) for (expected, _), (event, _) in pairs)
    except dice.OutOfDice:
        return True


def _operands(event: e.Event) -> Sequence[object]:
    if isinstance(event, e.BoardShown):
        return event.rows
    return type(event), *[getattr(event, name) for name in getattr(event, "__match_args__", ())]
