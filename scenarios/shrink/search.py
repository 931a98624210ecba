"""Searches generated games for one that reaches an aim, and shrinks it."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice

from hoarding.engine.events import UPDATE2_TOPICS
from hoarding.scenarios.generate.games import generate_game
from hoarding.scenarios.generate.settings import Given
from hoarding.scenarios.playing import Played
from hoarding.scenarios.shrink.shrinker import shrink

MOST_GAMES = 3000


def search(
    seed: object,
    given: Given,
    topic: str,
    holds: Callable[[Played], bool],
    *,
    starts: int = 2,
    keeps_board: bool = False,
) -> Played | None:
    """The smallest that the first `starts` games of which `holds` shrink to. None if `MOST_GAMES` have none."""
    given = given._replace(update2=given.update2 or topic in UPDATE2_TOPICS)
    games = (generate_game(seed, index, given) for index in range(MOST_GAMES // (5 if given.board else 1)))
    shrunk = []
    for game in islice(filter(holds, games), starts):
        kept = given._replace(board=game.scenario.board) if keeps_board else given
        shrunk.append(shrink(game, lambda batch: list(map(holds, batch)), kept))
    return min(shrunk, key=lambda played: len(played.words), default=None)


def labelled(played: Played, title: str, topic: str, *, hidden: bool = False) -> Played:
    return replace(played, scenario=replace(played.scenario, title=title, topic=topic, hidden=hidden))
