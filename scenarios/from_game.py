"""Turns a game that was played into a scenario whose moves are written by meaning."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.engine.dialects import mistakes_of, rulebook
from hoarding.engine.dice import Dice
from hoarding.engine.game import Game
from hoarding.engine.model import Space
from hoarding.engine.rulebook import Rulebook
from hoarding.scenarios.model import Move, Scenario
from hoarding.scenarios.playing import Happening, Played, aim, play_to_end
from hoarding.scenarios.resolving import SPARE_NUMBERS, find_spaces, resolve

Answerer = Callable[[Game, e.Event], str | None]
"""Is shown every event, and gives a legal word for each question."""

_MENU = {q.ROLL: "roll", q.UPGRADE: "upgrade", q.SELL: "sell", q.LEAVE: "leave"}
_LOOKS_REPEATED = re.compile(r"(^|\s)[x×]\d+$")


def perform(setting: Scenario, dice: Dice, answerer: Answerer) -> list[Happening]:
    """A whole game with the rules, board and dialect of `setting`."""
    game = Game(rulebook(setting.rules, setting.board, mistakes_of(setting.dialect)), dice)
    return play_to_end(setting, game, partial(answerer, game))


def retell(setting: Scenario, happenings: Sequence[Happening], numbers: Sequence[int] = ()) -> Played:
    """The same game as a scenario. With `numbers` it keeps them as its dice; without, each roll says its own."""
    rolls = sum(isinstance(event, e.Rolled) for event, _ in happenings)
    players = tuple(word for event, word in happenings if word and isinstance(event, q.AskName))
    moves = _moves(setting, happenings, plain_rolls=bool(numbers))
    dice = tuple(numbers[: 2 * rolls + SPARE_NUMBERS])
    return resolve(replace(setting, players=players, moves=tuple(moves), dice=dice, seed=None, facts=()))


def refer_to(scenario: Scenario, space: Space) -> str:
    """The words for this space and no other."""
    if find_spaces(scenario, space.name) == {space.number} and not _LOOKS_REPEATED.search(space.name):
        return space.name
    digits = str(space.number)
    while find_spaces(scenario, f"space {digits}") != {space.number}:  # another space has that very name
        digits = f"0{digits}"
    return f"space {digits}"


def _moves(scenario: Scenario, happenings: Sequence[Happening], plain_rolls: bool) -> list[Move]:
    book = Rulebook(scenario.rules, scenario.board)
    moves: list[Move] = []
    for index, (event, word) in enumerate(happenings):
        if isinstance(event, e.Rolled) and not plain_rolls:
            following = (later for later, _ in happenings[index + 1 : index + 3])
            moved = next((later for later in following if isinstance(later, e.Moved)), None)
            moves[-1] = Move(_roll(scenario, book, event, moved), event.player)
        elif word is None:
            continue
        elif isinstance(event, q.AskMove):
            moves.append(Move(_MENU[int(event.parse(word))], event.player))
        elif isinstance(event, q.Choice):
            if not isinstance(event, q.AskForcedSale):
                moves.pop()
            verb = "upgrade" if isinstance(event, q.AskUpgrade) else "sell"
            moves.append(Move(f"{verb} {refer_to(scenario, event.chosen(int(event.parse(word))))}", event.player))
        elif isinstance(event, q.AskBuy):
            moves.append(Move("buy" if event.parse(word) else "pass", event.player))
        elif isinstance(event, q.AskBail):
            moves.append(Move("pay" if event.parse(word) else "stay", event.player))
        elif isinstance(event, q.AskBid):
            moves.append(Move(f"bid {event.parse(word)}" if event.parse(word) else "pass", event.player))
    return moves


def _roll(scenario: Scenario, book: Rulebook, rolled: e.Rolled, moved: e.Moved | None) -> str:
    if moved and is_aimed(book, moved, (rolled.first - 1, rolled.second - 1)):
        return f"roll {'double ' * (rolled.first == rolled.second)}to {refer_to(scenario, moved.space)}"
    return f"roll {rolled.first} {rolled.second}"


def is_aimed(book: Rulebook, moved: e.Moved, numbers: tuple[int, ...]) -> bool:
    """Whether `roll to` the space, or `roll double to` it, gives these very numbers."""
    state = book.opening_state([moved.player])
    state.position[0] = moved.start.number
    return aim(book, state, {moved.space.number}, double=numbers[0] == numbers[1]) == numbers
