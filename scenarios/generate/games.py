"""Generates legal games from a seed, leaning toward boundaries."""

from dataclasses import replace
from typing import NamedTuple

from hoarding.engine import dice
from hoarding.engine import events as e
from hoarding.engine.game import Game
from hoarding.scenarios.from_game import perform, retell
from hoarding.scenarios.generate.bots import Bots
from hoarding.scenarios.generate.boundaries import Boundaries
from hoarding.scenarios.generate.chance import Chance
from hoarding.scenarios.generate.settings import Given, Style, make_setting
from hoarding.scenarios.model import Scenario
from hoarding.scenarios.playing import Happening, Played


class _Rehearsal(NamedTuple):
    happenings: list[Happening]
    numbers: list[int]
    boundaries: Boundaries
    turns: int
    """How many turns were over when the bots ran out of moves."""


def generate_game(seed: object, index: int, given: Given, moves: int | None = None) -> Played:
    """Game number `index` of this seed, with at most `moves` moves from the menu before the players leave."""
    chance = Chance("setting", seed, index)
    style = chance.pick((*[Style.MIXED] * (10 if given.update2 else 6), *[Style.BUILDING] * 5, Style.CLOSE))
    setting = make_setting(chance, given, style)
    if moves is None:
        moves = chance.pick((5, 8, 12, 16, 24) if style is Style.MIXED else (12, 16, 20, 26, 34))
        moves *= 1 + len(setting.board.spaces) // 8 if given.board else 1  # it takes laps to collect a set

    def rehearse() -> _Rehearsal:
        return _rehearse(setting, Bots(Chance("bots", seed, index), setting.players, moves, style))

    game = rehearse()
    for _ in range(0 if given.board or style is Style.CLOSE else chance.pick((0, 1, 1, 2, 2))):
        setting = game.boundaries.lean(setting, chance)
        game = rehearse()
    # Under a turn limit the game ends with several players in it, so that net worth decides.
    if not given.rules and (style is Style.CLOSE or chance.percent(40)):
        limit = 0 if chance.percent(4) else max(1, game.turns - chance.pick((0, 0, 0, 1, 2, -1)))
        setting = replace(setting, rules=setting.rules._replace(turn_limit=limit))
        game = rehearse()
    return retell(setting, game.happenings, game.numbers if max(game.numbers, default=0) > 5 else ())


def generate_full_game(seed: object, index: int, given: Given, moves: int | None = None) -> Played:
    """Many games are over early, which suits a hunt but not a reader. This is the longest of a few."""
    moves = 30 if moves is None else moves
    games = (generate_game(f"{seed}/{index}", attempt, given, moves) for attempt in range(4))
    return max(games, key=lambda played: len(played.words))


def _rehearse(setting: Scenario, bots: Bots) -> _Rehearsal:
    boundaries, turns = Boundaries(), 0

    def answer(game: Game, event: e.Event) -> str | None:
        nonlocal turns
        boundaries.watch(game, event)
        if isinstance(event, e.BoardShown) and bots.moves >= 0:
            turns = game.state.turns
        return bots(game, event)

    happenings = perform(setting, dice.listed(bots.numbers), answer)
    spare = [bots.chance.between(0, 999) for _ in range(8 * bots.has_large_numbers)]
    return _Rehearsal(happenings, bots.numbers + spare, boundaries, turns)
