"""Searches generated games for one that reaches an aim, and shrinks it."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import islice

from hoarding.engine.events import UPDATE2_TOPICS
from hoarding.errors import InputError
from hoarding.scenarios.generate.games import generate_game
from hoarding.scenarios.generate.settings import Given
from hoarding.scenarios.generate.situations import SITUATIONS, Situation
from hoarding.scenarios.playing import Played
from hoarding.scenarios.shrink.shrinker import shrink

MOST_GAMES = 3000
_ALL = SITUATIONS.values()
_FILLER = frozenset(
    re.findall(
        r"\w+", "a an the of on in to for with is that by and where when which who someone player game goe going get"
    )
)
_SYNONYMS = {
    "sale": ("sell", "sold"),
    "bankrupt": ("bankruptcy",),
    "exact": ("exactly", "equal"),
    "even": ("evenly",),
    "tie": ("tied", "draw"),
    "purchase": ("buy", "bought"),
    "no": ("nobody", "without"),
}


def _words(text: str) -> set[str]:
    """The words that carry meaning, without their endings."""
    stems = set()
    for word in re.findall(r"[a-z]+", text.lower()):
        bare = re.sub(r"(?<=...)(ing|ed|s)$", "", word)
        usual = next((key for key, others in _SYNONYMS.items() if word in others or bare in others), bare)
        stems.add(usual if usual in _FILLER else usual.rstrip("e"))
    return stems - _FILLER


def find_situation(text: str) -> Situation:
    """The situation with this name, or the one that these words describe best. Every word must apply to it."""
    asked = _words(text)
    fitting = [each for each in _ALL if asked and asked <= _words(f"{each.name} {each.title}")]
    if not fitting:
        near = sorted(_ALL, key=lambda each: -len(asked & _words(f"{each.name} {each.title}")))[:3]
        names = ", ".join(each.name for each in near if asked & _words(f"{each.name} {each.title}"))
        remedy = (
            f"The nearest are: {names}. " * bool(names) + "`hoarding scenario generate --list-aims` shows them all."
        )
        raise InputError(f"There is no aim {text!r}.", remedy=remedy)
    named = next((each for each in fitting if asked in (_words(each.name), _words(each.title))), None)
    return named or fitting[0]  # of its kind, the plainest situation is listed first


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
