"""Plays a script on the engine, under any rules, and gives the files that make a program play the same game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, product
from typing import NamedTuple

from hoarding.engine import dice
from hoarding.engine import questions as q
from hoarding.engine.dialects import Mistake, mistakes_of, rulebook
from hoarding.engine.events import Event
from hoarding.engine.formats.board import write_board
from hoarding.engine.formats.dice import write_dice
from hoarding.engine.formats.rules import write_rules
from hoarding.engine.game import Game, Play
from hoarding.engine.rulebook import Rulebook
from hoarding.engine.state import State
from hoarding.engine.wording import render
from hoarding.scenarios.line_ends import in_style
from hoarding.scenarios.model import Scenario
from hoarding.scenarios.script import Responder, Script, ScriptStep

ARGUMENTS = ("rules.txt", "board.csv", "random.txt")
MAX_EVENTS = 200_000
"""A mistaken rule can make a game endless."""


class Happening(NamedTuple):
    """An event, and for a question the word that was typed."""

    event: Event
    word: str | None


@dataclass
class Played:
    """A played game is a scenario with all that happened in it, such as each roll, question and answer."""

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

    def again(self, *mistakes: Mistake) -> Iterator[tuple[Event, Game]]:
        """Each event for the same dice and answers, with the game as of then. `mistakes` are added to the rules."""
        scenario, words = self.scenario, (word for _, word in self.happenings)
        book = rulebook(scenario.rules, scenario.board, (*mistakes_of(scenario.dialect), *mistakes))
        game = Game(book, dice.listed(self.numbers))
        return ((event, game) for event, _ in drive(game, lambda _: next(words, None)))


def game_files(scenario: Scenario, numbers: Sequence[int], words: Sequence[str]) -> dict[str, str]:
    texts = write_rules(scenario.rules), write_board(scenario.board), write_dice(numbers)
    styled = map(in_style, texts, scenario.line_ends)
    return dict(zip(ARGUMENTS, styled, strict=True)) | {"input.txt": "".join(f"{word}\n" for word in words)}


def drive(game: Game, answerer: Callable[[Event], str | None]) -> Iterator[Happening]:
    """Plays the game with the word that `answerer` gives at each event. The engine hears it after the caller does."""
    events = game.play()
    answer: q.Answer | None = None
    while True:
        try:
            event = events.send(answer)
        except StopIteration:
            return
        yield Happening(event, word := answerer(event))
        answer = event.parse(word) if word is not None and isinstance(event, q.Question) else None


def play_to_end(scenario: Scenario, game: Game, answerer: Callable[[Event], str | None]) -> list[Happening]:
    happenings = list(islice(drive(game, answerer), MAX_EVENTS + 1))
    if len(happenings) > MAX_EVENTS:
        raise scenario.error(f"The game passes the limit of {MAX_EVENTS:,} events.", 0, "Shorten it.")
    return happenings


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


def play_script(
    scenario: Scenario, script: Script, mistakes: Sequence[Mistake] = (), *, keep_turns: bool = False
) -> Played:
    """The scenario's game with these mistakes in the rules. Aimed rolls get the dice that still reach their target.

    With `keep_turns`, a player whose turn comes out of order rolls to Go, so that each move is made by its own player.
    """
    book = rulebook(scenario.rules, scenario.board, mistakes)
    numbers: list[int] = []
    game = Game(book, lambda index: numbers[index] if index < len(numbers) else 0)
    responder = _Waiting(script, game) if keep_turns else Responder(script)
    happenings = []
    for happening in follow_script(game.play(), responder):
        happenings.append(happening)
        if isinstance(happening.event, q.AskMove) and responder.step.move == q.ROLL:
            del numbers[game.state.drawn :]
            numbers += [0] * (game.state.drawn - len(numbers))
            numbers += _aim(book, game.state, responder.step)
    script = responder.script
    # A program that plays on where the engine stops must still find the dice that the script meant.
    numbers += [number for step in script.steps[responder.taken :] for number in step.numbers]
    return Played(scenario, script, happenings, numbers + list(script.spare), game.state)


class _Waiting(Responder):
    """Adds a roll to Go to its script wherever the next move is another player's."""

    def __init__(self, script: Script, game: Game) -> None:
        super().__init__(script._replace(steps=script.steps[:]))
        self.game = game
        self.waits_left = len(script.players) * script.written

    def move(self, menu: Mapping[int, int]) -> str:
        script, state = self.script, self.game.state
        if self.taken < script.written and self.waits_left:
            player = script.steps[self.taken].player
            if player != state.current and state.playing[player]:
                script.steps.insert(self.taken, ScriptStep(q.ROLL, state.current, (0, 1), target=0))
                self.script = script._replace(written=script.written + 1)
                self.waits_left -= 1
        return super().move(menu)


def _aim(book: Rulebook, state: State, step: ScriptStep) -> tuple[int, ...]:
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
