"""What a scenario says must hold, and whether it does."""

import re

from hoarding.engine import events as e
from hoarding.engine.rulebook import UNOWNED, Rulebook
from hoarding.engine.state import State
from hoarding.errors import suggest
from hoarding.scenarios.model import Fact, Scenario
from hoarding.scenarios.playing import Played
from hoarding.scenarios.resolving import find_spaces, resolve
from hoarding.scenarios.yamlfile import Node

BY_PLAYER = ("cash", "positions")
BY_SPACE = ("owners", "upgrades")
KINDS = (*BY_PLAYER, *BY_SPACE, "out", "next", "turns", "pot", "winners", "prints", "never_prints")
_CURLY = "“”„‘’"
_STRAIGHT = str.maketrans(_CURLY, '"""\'\'')
_NOTHING = ("none", "nobody", "", "0")


def read_facts(node: Node, after: int) -> list[Fact]:
    facts = []
    for kind, entry in node.mapping(KINDS).items():
        if kind in BY_PLAYER + BY_SPACE:
            for subject, value in entry.mapping().items():
                facts.append(Fact(kind, subject, value.whole() if kind == "cash" else value.text(), after, value.line))
        elif kind in ("prints", "never_prints"):
            facts += [Fact(kind, _sought(item), kind == "prints", after, item.line) for item in entry.items()]
        elif kind in ("out", "winners"):
            names = [name for item in entry.items() for name in _names(item, entry)]
            facts.append(Fact(kind, "", names, after, entry.line))
        else:
            facts.append(Fact(kind, "", entry.text() if kind == "next" else entry.whole(), after, entry.line))
    return facts


def _sought(item: Node) -> str:
    """A text that YAML has cut short, or that keeps its curly quotes, would make a fact that says something else."""
    text = item.text()
    if re.match(r"#\d", item.comment):
        problem = f"YAML takes {item.comment!r} for a comment, so only {text!r} would be sought."
        raise item.error(
            problem, 'Put the whole text in straight quotes ("). In a real comment, put a space after the #.'
        )
    bare = text.strip()
    if len(bare) > 1 and bare[0] in _CURLY and bare[-1] in _CURLY + "\"'":
        return bare[1:-1]
    if bare.startswith(tuple(_CURLY)):
        raise item.error(f"The curly quote in {text!r} is never closed.", 'Put the whole text in straight quotes (").')
    return text


def _plain(text: str) -> str:
    return " ".join(text.translate(_STRAIGHT).split())


def _names(item: Node, entry: Node) -> list[str]:
    """A list's items are whole names. Plain text may hold several."""
    return item.text().replace(",", " ").split() if item is entry else [item.text()]


def observe_facts(scenario: Scenario) -> tuple[Played, list[tuple[Fact, object]]]:
    """Plays the scenario, and pairs each fact with what the engine has: its own value, however spelt, if it holds."""
    states: list[tuple[int, State]] = []
    played = resolve(scenario, lambda made, state: states.append((made, state.copy())))
    is_read = any(fact.kind in ("prints", "never_prints") for fact in scenario.facts)
    output = _plain(played.output()) if is_read else ""
    pairs = []
    for fact in scenario.facts:
        state = next(state for made, state in states if made >= fact.after)
        if fact.kind in ("prints", "never_prints"):
            found: object = _plain(fact.subject) in output
        elif fact.kind == "winners":
            found = next(
                list(event.winners) for event, _ in reversed(played.happenings) if isinstance(event, e.Winners)
            )
        elif fact.kind == "next":
            found = "nobody" if state is states[-1][1] else state.names[state.current]
        else:
            found = _look_up(scenario, fact, state)
        pairs.append((fact, fact.value if _means(scenario, fact, state, found) else found))
    return played, pairs


def _means(scenario: Scenario, fact: Fact, state: State, found: object) -> bool:
    """Whether the fact states what was found, in other words."""
    if isinstance(fact.value, list) and isinstance(found, list):
        is_nobody = len(fact.value) == 1 and fact.value[0].lower() in _NOTHING and fact.value[0] not in state.names
        return sorted([] if is_nobody else fact.value) == sorted(found)
    stated = str(fact.value)
    if fact.kind == "positions":
        return state.position[state.names.index(fact.subject)] in find_spaces(scenario, stated)
    if fact.kind == "owners":
        return found == UNOWNED and stated.lower() in _NOTHING and stated not in state.names
    if fact.kind == "upgrades":
        marks = str(found)
        return stated.lower() in (("hotel",) if marks == "H" else (str(len(marks)),) if marks else _NOTHING)
    return False


def _look_up(scenario: Scenario, fact: Fact, state: State) -> object:
    if fact.kind in BY_PLAYER:
        if fact.subject not in state.names:
            raise scenario.error(f"There is no player {fact.subject!r}.", fact.line, suggest(fact.subject, state.names))
        player = state.names.index(fact.subject)
        return state.cash[player] if fact.kind == "cash" else scenario.board.spaces[state.position[player]].name
    if fact.kind in BY_SPACE:
        numbers = find_spaces(scenario, fact.subject)
        if len(numbers) != 1:
            names = [space.name for space in scenario.board.spaces]
            remedy = "Name it by its number: `space 3`." if numbers else suggest(fact.subject, names)
            raise scenario.error(f"{fact.subject!r} is not one space of this board.", fact.line, remedy)
        row = Rulebook(scenario.rules, scenario.board).rows(state)[numbers.pop()]
        return row.owner if fact.kind == "owners" else row.upgrades
    if fact.kind == "out":
        return [name for name, playing in zip(state.names, state.playing, strict=True) if not playing]
    return state.turns if fact.kind == "turns" else state.pot
