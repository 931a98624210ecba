"""What following a program through one game finds."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from hoarding.engine import events as e
from hoarding.engine.dialects import Mistake
from hoarding.engine.rulebook import Rulebook
from hoarding.engine.state import State
from hoarding.grader.judge.compare import Facts
from hoarding.grader.judge.parse.messages import ParsedMessage
from hoarding.grader.judge.runs import Attempt, Miscount
from hoarding.scenarios.playing import Happening


class Hypothesis(NamedTuple):
    """A hypothesis is what is believed about a program, such as that it has the mistake `rent/adds`.

    `masks` are the board's facts that it shows wrongly but keeps rightly. `unsaid` are the events that it never prints.
    """

    mistakes: tuple[Mistake, ...] = ()
    masks: frozenset[str] = frozenset()
    unsaid: frozenset[type[e.Event]] = frozenset()
    strict: frozenset[str] = frozenset()

    def plus(self, mistake: Mistake) -> "Hypothesis":
        return self._replace(mistakes=(*self.mistakes, mistake))

    def minus(self, mistake: Mistake) -> "Hypothesis":
        return self._replace(mistakes=tuple(other for other in self.mistakes if other is not mistake))


@dataclass(slots=True)
class TracedStep:
    """A traced step goes from one menu to the next, such as a roll with its purchase and the board after it.

    The first step has no menu and no `state`. `happenings` are the engine's.
    """

    first_message: int
    state: State | None
    moves_before: int = 0
    happenings: list[Happening] = field(default_factory=list)


@dataclass(slots=True)
class Mismatch:
    """A mismatch is one place where the output and the engine differ, such as a rent of $150 in place of $200.

    `index` is the message's; there is no message where the output ended. `causes` are the events since the last board
    that was right, and `state` is the engine's as of `event`. One that `is_harmless` is only a wrong line: the game
    went on as it would have.
    """

    kind: Literal["rule", "crash", "hang"]
    index: int
    step: int
    event: e.Event | None
    message: ParsedMessage | None
    expected: Facts
    actual: Facts
    causes: list[e.Event]
    state: State | None
    is_harmless: bool = False

    @property
    def symptom(self) -> str:
        said = self.message.kind.__name__ if self.message and self.message.kind else "nothing"
        facts = "+".join(sorted({kind for kind, _ in self.expected}))
        return f"{type(self.event).__name__}/{facts or said}"


class WordingMismatch(NamedTuple):
    """A wording mismatch is a message that is reworded or left out, such as `Al rolls 7` for `Al, you rolled a 7`.

    With no `key`, it is text that is no part of the game.
    """

    key: str | None
    topic: str
    start: int
    end: int
    step: int


@dataclass(slots=True)
class Trace:
    """A trace is what came of following one attempt under one hypothesis, such as nine steps with one mismatch.

    `lasting_mismatches`, such as a missing column, are by their finding's id, each at the message that first shows it.
    `next_words` is the input that would answer the questions that the program really asked.
    """

    attempt: Attempt
    book: Rulebook
    steps: list[TracedStep] = field(default_factory=list)
    mismatches: list[Mismatch] = field(default_factory=list)
    wording_mismatches: list[WordingMismatch] = field(default_factory=list)
    lasting_mismatches: dict[str, Mismatch] = field(default_factory=dict)
    miscounts: dict[Miscount, Mismatch] = field(default_factory=dict)
    agreed: set[int] = field(default_factory=set)
    confirmed: list[e.Event] = field(default_factory=list)
    typed: dict[int, str] = field(default_factory=dict)
    next_words: tuple[str, ...] | None = None
    wanted_more: bool = False
    moves_made: int = 0
    is_cut_short: bool = False
