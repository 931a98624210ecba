"""Which games catch a mistake, and a smallest one that does."""

from collections.abc import Callable, Sequence

from hoarding.engine import dice
from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.dialects import Mistake, mistakes_of, rulebook
from hoarding.engine.game import Game
from hoarding.scenarios.playing import Played

Judge = Callable[[Played, Mistake], bool]
"""Whether a program with this mistake alone loses marks on this game."""


def catches(played: Played, mistake: Mistake, judge: Judge) -> bool:
    """Most mistakes change nothing in most games, and seeing that is far quicker than judging."""
    return changes(played, mistake) and judge(played, mistake)


def changes(played: Played, mistake: Mistake) -> bool:
    """Whether any event is otherwise, given the same dice and answers."""
    scenario = played.scenario
    book = rulebook(scenario.rules, scenario.board, (*mistakes_of(scenario.dialect), mistake))
    events = Game(book, dice.listed(played.numbers)).play()
    answer: q.Answer | None = None
    try:
        for expected, word in played.happenings:
            if _operands(events.send(answer)) != _operands(expected):
                return True
            answer = expected.parse(word) if word is not None and isinstance(expected, q.Question) else None
    except (StopIteration, dice.OutOfDice):
        return True
    return False


def _operands(event: e.Event) -> Sequence[object]:
    if isinstance(event, e.BoardShown):
        return event.rows
    return type(event), *[getattr(event, name) for name in getattr(event, "__match_args__", ())]
