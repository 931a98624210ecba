"""Plays a script on the engine, under any rules, and gives the files that make a program play the same game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from engine import dice
from engine import questions as q
from engine.dialects import Mistake, rulebook
from engine.events import Event
from engine.formats.board import write_board
from engine.formats.dice import write_dice
from engine.formats.rules import write_rules
from engine.game import Game, Play
from engine.rulebook import Rulebook
from engine.state import State
from engine.wording import render
from scenarios.model import Scenario
from scenarios.script import Responder, Script, Step

ARGUMENTS = ("rules.txt", "board.csv", "random.txt")
MAX_EVENTS = 200_000
"""A mistaken rule can make a game endless."""


class Happening(NamedTuple):
    """An event, and for a question the word that was typed."""

    event: Event
    word: str | None


@dataclass
class Played:
    scenario: Scenario
    script: Script
    happenings: list[Happening]
    numbers: list[int]
    state: State

    @property
    def words(self) -> list[str]:
        return [word for _, word in self.happenings if word is not None]

    def output(self, dialect: str | None = None) -> str:
        """What a correct program prints."""
        dialect = dialect or self.scenario.dialect
        return "".join([render(event, dialect) for event, _ in self.happenings])

    def session(self, dialect: str | None = None) -> str:
        """The game as it looks at a terminal, with the answers in place."""
        dialect = dialect or self.scenario.dialect
        return "".join([render(event, dialect) + (f"{word}\n" if word else "") for event, word in self.happenings])

    def files(self, dialect: str | None = None) -> dict[str, str]:
        """The five files of a course-style test."""
        return game_files(self.scenario, self.numbers, self.words) | {"expected.txt": self.output(dialect)}


def game_files(scenario: Scenario, numbers: Sequence[int], words: Sequence[str]) -> dict[str, str]:
    texts = write_rules(scenario.rules), write_board(scenario.board), write_dice(numbers)
    return dict(zip(ARGUMENTS, texts, strict=True)) | {"input.txt": "".join(f"{word}\n" for word in words)}


def follow_script(events: Play, responder: Responder, answer: q.Answer | None = None) -> Iterator[Happening]:
    """Each happening is given before the engine hears its answer. `answer` is to a question that is waiting."""
    for _ in range(MAX_EVENTS):
        try:
            event = events.send(answer)
        except StopIteration:
            return
        word = answer = None
        if isinstance(event, q.Question):
            word = responder.answer(event)
            answer = responder.step.move if isinstance(event, q.AskMove) else event.parse(word)
        yield Happening(event, word)


def play_script(scenario: Scenario, script: Script, mistakes: Sequence[Mistake] = ()) -> Played:
    """The scenario's game with these mistakes in the rules. Aimed rolls get the dice that still reach their target."""
    book = rulebook(scenario.rules, scenario.board, mistakes)
    numbers: list[int] = []
    game, responder = Game(book, lambda index: numbers[index] if index < len(numbers) else 0), Responder(script)
    happenings = []
    for happening in follow_script(game.play(), responder):
        happenings.append(happening)
        if isinstance(happening.event, q.AskMove) and responder.step.move == q.ROLL:
            del numbers[game.state.drawn :]
            numbers += [0] * (game.state.drawn - len(numbers))
            numbers += _aim(book, game.state, responder.step)
    # A program that plays on where the engine stops must still find the dice that the script meant.
    numbers += [number for step in script.steps[responder.taken :] for number in step.numbers]
    return Played(scenario, script, happenings, numbers + list(script.spare), game.state)


def _aim(book: Rulebook, state: State, step: Step) -> tuple[int, ...]:
    if step.target is None or _destination(book, state, step.numbers) == step.target:
        return step.numbers
    return aim(book, state, {step.target}, double=step.numbers[0] == step.numbers[1]) or step.numbers


_PAIRS = sorted(product(range(6), repeat=2), key=lambda pair: (sum(pair), abs(pair[0] - pair[1]), pair))


def aim(book: Rulebook, state: State, targets: set[int], *, double: bool) -> tuple[int, ...] | None:
    """The random numbers of the smallest roll that ends on one of the targets, and is or is not a double."""
    for pair in _PAIRS:
        if (pair[0] == pair[1]) == double and _destination(book, state, pair) in targets:
            return pair
    return None


def _destination(book: Rulebook, state: State, numbers: Sequence[int]) -> int:
    drawn, state.drawn = state.drawn, 0
    first, second = book.roll(state, dice.listed([*numbers, 0, 0]))
    state.drawn = drawn
    return book.advance(state.position[state.current], first + second)[1]
