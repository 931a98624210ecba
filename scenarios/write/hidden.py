"""Hidden scenarios made from a private seed, so that a program can't pass by memorising the public ones."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, cycle, islice

from hoarding.engine import dice
from hoarding.engine import questions as q
from hoarding.engine.events import Event
from hoarding.engine.game import Game
from hoarding.engine.model import Board
from hoarding.scenarios.from_game import perform, retell
from hoarding.scenarios.generate.chance import Chance
from hoarding.scenarios.generate.games import generate_full_game
from hoarding.scenarios.generate.settings import Given
from hoarding.scenarios.generate.situations import SITUATIONS
from hoarding.scenarios.playing import Played
from hoarding.scenarios.shrink.search import labelled, search


def renamed(played: Played, seed: str) -> Played:
    """The same game with other names for its players and spaces.

    Names keep their length, their spaces and their namesakes, and as far as initials allow their order: a scenario
    may be about any of those.
    """
    scenario, chance = played.scenario, Chance("rename", seed, played.scenario.id)
    names = _new_names([*scenario.players, *(space.name for space in scenario.board.spaces)], chance)
    board = Board(replace(space, name=names[space.name]) for space in scenario.board.spaces)
    words = iter(played.words)

    def answer(game: Game, event: Event) -> str | None:
        if not isinstance(event, q.Question):
            return None
        return names[next(words)] if isinstance(event, q.AskName) else next(words)

    setting = replace(scenario, board=board, hidden=True)
    happenings = perform(setting, dice.listed(played.numbers), answer)
    return retell(setting, happenings, played.numbers if max(played.numbers, default=0) > 5 else ())


def _new_names(old: Sequence[str], chance: Chance) -> dict[str, str]:
    ordered = sorted(set(old))
    initials = sorted(chance.shuffled("BCDFGHJKLMPRSTVWZ")[: len(ordered)])
    names: dict[str, str] = {}
    for place, name in enumerate(ordered):
        tries = (
            _made_up(name, initials[place * len(initials) // len(ordered)], chance, extra // 20) for extra in count()
        )
        names[name] = next(new for new in tries if new not in names.values() and new not in ordered)
    return names


def _made_up(model: str, initial: str, chance: Chance, longer: int) -> str:
    letters = [initial]
    for old in model[1:] + "x" * longer:
        if old.isascii() and old.isalpha():
            new = chance.pick("dklmprstv" if letters[-1].lower() in "aeiou " else "aeiou")
            letters.append(new.upper() if old.isupper() else new)
        else:
            letters.append(old)
    return "".join(letters)


def generated(seed: str, topics: Sequence[str], games: int) -> Iterator[Played]:
    """Games on boards of their own, taking the topics in turn. Each holds little besides one situation of its topic."""
    for number, topic in enumerate(islice(cycle(topics), games)):
        situations = [each for each in SITUATIONS.values() if each.topic == topic]
        if not situations:
            yield labelled(generate_full_game(seed, number, Given()), "A whole game", topic, hidden=True)
            continue
        situation = Chance("situation", seed, number).pick(situations)
        if played := search(f"{seed}/{number}", Given(), topic, situation.is_in, starts=1, keeps_board=True):
            yield labelled(played, situation.title, topic, hidden=True)
