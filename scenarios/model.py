"""A scenario: one game, as its author wrote it."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from hoarding.engine.model import Board, Rules
from hoarding.errors import InputError
from hoarding.scenarios.line_ends import DEFAULT, LineEnds

FORMAT = 1
WHOLE_GAME = "game"
"""The topic of a scenario that names none. Like any topic that is not the engine's, every mistake counts against it."""


class Move(NamedTuple):
    """One answer by its meaning: `roll to Quay`. `player`, if given, is who must be making it."""

    text: str
    player: str | None = None
    line: int = 0


class Fact(NamedTuple):
    """Something that must hold, such as `("cash", "Al", 1340)`, once `after` moves are made and have played out."""

    kind: str
    subject: str
    value: object
    after: int
    line: int = 0


@dataclass(frozen=True)
class Scenario:
    """A scenario is one game as its author wrote it: rules, a board, players, and moves such as `roll to Quay`.

    A program is given its files with `line_ends`. `line_ends_alone` are those that it has when it is named on its own.
    """

    id: str
    title: str
    topic: str
    rules: Rules
    board: Board
    players: tuple[str, ...]
    moves: tuple[Move, ...]
    dice: tuple[int, ...] = ()
    seed: int | None = None
    facts: tuple[Fact, ...] = ()
    hidden: bool = False
    dialect: str = "handout"
    path: Path | None = None
    line_ends: LineEnds = DEFAULT
    line_ends_alone: LineEnds = DEFAULT

    def error(self, problem: str, line: int, remedy: str) -> InputError:
        return InputError(problem, file=self.path or self.id, line=line, remedy=remedy)
