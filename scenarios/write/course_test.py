"""Reads a course-style test: a rules file, a board, random numbers and what is typed."""

import os
import re
from collections import deque
from pathlib import Path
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

_LAYOUT = "Give each test a folder of its own, with files named like rules.txt, board.csv, random.txt and input.txt."


class Imported(NamedTuple):
    """`unread` is how many words of the input come after the game's end."""

    played: Played
    unread: int


class CourseTest(NamedTuple):
    """The paths of a course-style test's four files."""

    rules: str
    board: str
    random: str
    typed: str


_NAMED = {"board": r"\.csv$", "rules": "rule", "random": "rand|roll|dice", "input": r"input|stdin|\.in$"}
"""A file is the first of these that its name fits."""


def find_tests(folder: Path) -> dict[Path, CourseTest]:
    """Each folder at any depth that has an input file is a test, by its path from `folder`."""
    tests = {}
    for place, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        found: dict[str, list[str]] = {part: [] for part in _NAMED}
        for name in sorted(name for name in names if not name.startswith(".") and not name.endswith("~")):
            if part := next((part for part, sign in _NAMED.items() if re.search(sign, name, re.IGNORECASE)), None):
                found[part].append(name)
        if found["input"]:
            paths = (_only(part, found[part], Path(place)) for part in ("rules", "board", "random", "input"))
            tests[Path(place).relative_to(folder)] = CourseTest(*paths)
    if not tests:
        raise InputError("There is no test here.", file=folder, remedy=_LAYOUT)
    return tests


def _only(part: str, names: list[str], folder: Path) -> str:
    if len(names) != 1:
        problem = f"several {part} files: {', '.join(names[:5])}" if names else f"no {part} file"
        raise InputError(f"This test has {problem}.", file=folder, remedy=_LAYOUT)
    return str(folder / names[0])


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
