"""What following a program through one game finds."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from hoarding.engine import events as e
from hoarding.engine.dialects import Mistake
from hoarding.engine.rulebook import Rulebook
from hoarding.engine.state import State
from hoarding.grader.judge.compare import Facts
from hoarding.grader.judge.parse.messages import Saying
from hoarding.grader.judge.runs import Attempt, Habit
from hoarding.scenarios.playing import Happening


class Theory(NamedTuple):
    """What is believed about a program.

    `masks` are the board's facts that it shows wrongly but keeps rightly. `unsaid` are the events that it never prints.
    """

    mistakes: tuple[Mistake, ...] = ()
    masks: frozenset[str] = frozenset()
    unsaid: frozenset[type[e.Event]] = frozenset()
    strict: frozenset[str] = frozenset()

    def plus(self, mistake: Mistake) -> "Theory":
        return self._replace(mistakes=(*self.mistakes, mistake))

    def minus(self, mistake: Mistake) -> "Theory":
        return self._replace(mistakes=tuple(other for other in self.mistakes if other is not mistake))


@dataclass(slots=True)
class Step:
    """From one menu to the next. The first step has no menu and no `state`. `happenings` are the engine's."""

    first_saying: int
    state: State | None
    moves_before: int = 0
    happenings: list[Happening] = field(default_factory=list)


@dataclass(slots=True)
class Deviation:
    """Where a program left the rules. `index` is the saying's; there is no saying where the output ended.

    `causes` are the events since the last board that was right, and `state` is the engine's as of `event`.
    One that `is_harmless` is only a wrong line: the game went on as it would have.
    """

    kind: Literal["rule", "crash", "hang"]
    index: int
    step: int
    event: e.Event | None
    saying: Saying | None
    expected: Facts
    actual: Facts
    causes: list[e.Event]
    state: State | None
    is_harmless: bool = False

    @property
    def symptom(self) -> str:
        said = self.saying.kind.__name__ if self.saying and self.saying.kind else "nothing"
        facts = "+".join(sorted({kind for kind, _ in self.expected}))
        return f"{type(self.event).__name__}/{facts or said}"


class Slip(NamedTuple):
    """A slip of wording: a message reworded or left out, or with no key, text that is no part of the game."""

    key: str | None
    topic: str
    start: int
    end: int
    step: int


@dataclass(slots=True)
class Trace:
    """`flaws` are lasting ones, such as a missing column, by id, with the saying that first shows each.

    `next_words` is the input that would answer the questions that the program really asked.
    """

    attempt: Attempt
    book: Rulebook
    steps: list[Step] = field(default_factory=list)
    deviations: list[Deviation] = field(default_factory=list)
    slips: list[Slip] = field(default_factory=list)
    flaws: dict[str, Deviation] = field(default_factory=dict)
    habits: dict[Habit, Deviation] = field(default_factory=dict)
    agreed: set[int] = field(default_factory=set)
    confirmed: list[e.Event] = field(default_factory=list)
    typed: dict[int, str] = field(default_factory=dict)
    next_words: tuple[str, ...] | None = None
    wanted_more: bool = False
    moves_made: int = 0
    is_cut_short: bool = False
