"""Measures a suite: what could a student get wrong and still get full marks?"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import TypeVar

from hoarding.engine.dialects import Mistake
from hoarding.engine.events import UPDATE2_TOPICS
from hoarding.engine.mistakes import CATALOGUE
from hoarding.engine.wording import LINES, messages_of
from hoarding.scenarios.audit.branches import Branch, measure, rule_branches
from hoarding.scenarios.audit.mistakes import Judge, catches
from hoarding.scenarios.generate.settings import Given, has_update2_spaces
from hoarding.scenarios.model import Scenario
from hoarding.scenarios.playing import Played, play_script
from hoarding.scenarios.resolving import resolve
from hoarding.scenarios.shrink.search import labelled, search

_Goal = TypeVar("_Goal")


@dataclass(frozen=True)
class Audit:
    """For each mistake, branch and message, the ids of the scenarios that catch, take or print it, best first."""

    games: Mapping[str, Played]
    update2: bool
    mistakes: Mapping[Mistake, list[str]]
    branches: Mapping[Branch, list[str]]
    messages: Mapping[str, list[str]]

    @property
    def survivors(self) -> list[Mistake]:
        return [mistake for mistake, ids in self.mistakes.items() if not ids]

    def idle(self) -> list[str]:
        """Scenarios that could all be removed together with no new gap. The longest are the first to go."""
        holders = [set(ids) for goals in (self.mistakes, self.branches, self.messages) for ids in goals.values()]
        idle: set[str] = set()
        for id in sorted(self.games, key=lambda id: len(self.games[id].words))[::-1]:
            if all(ids - idle != {id} for ids in holders):
                idle.add(id)
        return [id for id in self.games if id in idle]


def audit_suite(
    scenarios: Sequence[Scenario], judge: Judge, *, update2: bool | None = None, most: int | None = None
) -> Audit:
    """By default the spaces of Update 2 count if any scenario has one.

    Judging takes most of the time, so it can stop for each mistake once `most` scenarios have caught it.
    """
    if update2 is None:
        update2 = any(has_update2_spaces(scenario.board) for scenario in scenarios)
    games = {scenario.id: _as_graded(scenario) for scenario in scenarios}
    shortest_first = sorted(games, key=lambda id: len(games[id].words))

    def holders(goals: Sequence[_Goal], met: Mapping[str, set[_Goal]]) -> dict[_Goal, list[str]]:
        return {goal: [id for id in shortest_first if goal in met[id]] for goal in goals}

    def catchers(mistake: Mistake) -> list[str]:
        ids = sorted(shortest_first, key=lambda id: games[id].scenario.topic != mistake.topic)
        return list(islice((id for id in ids if catches(games[id], mistake, judge)), most))

    mistakes = [mistake for mistake in CATALOGUE.values() if update2 or mistake.topic not in UPDATE2_TOPICS]
    branches = rule_branches(update2=update2)
    taken = measure({id: partial(_play_again, played) for id, played in games.items()}, branches)
    keys = [key for event, keys in LINES.items() if update2 or event.topic not in UPDATE2_TOPICS for key in keys]
    printed = {id: {key for event, _ in game.happenings for key in messages_of(event)} for id, game in games.items()}
    return Audit(
        games, update2, {each: catchers(each) for each in mistakes}, holders(branches, taken), holders(keys, printed)
    )


def _as_graded(scenario: Scenario) -> Played:
    """A scenario in the course's dialect is graded by the handout's rules all the same."""
    played = resolve(scenario)
    if scenario.dialect == "handout":
        return played
    return play_script(replace(scenario, dialect="handout"), played.script)


def _play_again(played: Played) -> None:
    play_script(played.scenario, played.script).output()


def smallest_catch(mistake: Mistake, judge: Judge, seed: object = 0, given: Given | None = None) -> Played | None:
    played = search(seed, given or Given(), mistake.topic, lambda game: catches(game, mistake, judge))
    return played and labelled(played, f"Catches: {mistake.title}", mistake.topic)
