"""Reads a course-style test: a rules file, a board, random numbers and what is typed."""

from collections import deque
from typing import NamedTuple

from hoarding.engine import dice
from hoarding.engine import questions as q
from hoarding.engine.events import Event
from hoarding.engine.formats.dice import parse_dice
from hoarding.engine.game import Game
from hoarding.engine.wording import render
from hoarding.errors import InputError
from hoarding.scenarios.from_game import perform, retell
from hoarding.scenarios.model import Scenario
from hoarding.scenarios.playing import Played
from hoarding.textfile import read_text


class Imported(NamedTuple):
    """`unread` is how many words of the input come after the game's end."""

    played: Played
    unread: int


class _Typist:
    def __init__(self, file: str) -> None:
        self.file = file
        lines = enumerate(read_text(file).split("\n"), 1)
        self.words = deque((number, word) for number, line in lines for word in line.split())
        self.line = 1

    def __call__(self, game: Game, event: Event) -> str | None:
        if not isinstance(event, q.Question):
            return None
        if not self.words:
            remedy = f"It is waiting at {_prompt(event)!r}: add the missing answers. A player leaves with 4."
            raise InputError("The input ends before the game does.", file=self.file, line=self.line, remedy=remedy)
        self.line, word = self.words.popleft()
        try:
            event.parse(word)
        except q.IllegalAnswer as hint:
            problem = f"{word[:40]!r} is not a legal answer at {_prompt(event)!r}."
            remedy = f"{hint} If the input was made for the other dialect, choose that with --dialect."
            raise InputError(problem, file=self.file, line=self.line, remedy=remedy) from None
        return word


def _prompt(question: q.Question) -> str:
    return render(question).rpartition("\n")[2].strip()


def import_game(setting: Scenario, random: str, typed: str) -> Imported:
    """The game that these two files make of the rules and board of `setting`."""
    numbers, typist = parse_dice(read_text(random), random), _Typist(typed)
    try:
        happenings = perform(setting, dice.listed(numbers), typist)
    except dice.OutOfDice:
        problem = f"The {len(numbers)} random numbers run out at the roll on line {typist.line} of {typed}."
        raise InputError(problem, file=random, remedy="Add two for each further roll.") from None
    return Imported(retell(setting, happenings, numbers), len(typist.words))
