"""What a scenario says must hold, and whether it does."""

from engine import events as e
from engine.errors import suggest
from engine.rulebook import UNOWNED, Rulebook
from engine.state import State
from scenarios.model import Fact, Scenario
from scenarios.playing import Played
from scenarios.resolving import find_spaces, resolve
from scenarios.yamlfile import Node

BY_PLAYER = ("cash", "positions")
BY_SPACE = ("owners", "upgrades")
KINDS = (*BY_PLAYER, *BY_SPACE, "out", "next", "turns", "pot", "winners", "prints", "never_prints")


def read_facts(node: Node, after: int) -> list[Fact]:
    facts = []
    for kind, entry in node.mapping(KINDS).items():
        if kind in BY_PLAYER + BY_SPACE:
            for subject, value in entry.mapping().items():
                facts.append(Fact(kind, subject, value.whole() if kind == "cash" else value.text(), after, value.line))
        elif kind in ("prints", "never_prints"):
            facts += [Fact(kind, item.text(), kind == "prints", after, item.line) for item in entry.items()]
        elif kind in ("out", "winners"):
            names = [name for item in entry.items() for name in item.text().split(", ")]
            facts.append(Fact(kind, "", names, after, entry.line))
        else:
            facts.append(Fact(kind, "", entry.text() if kind == "next" else entry.whole(), after, entry.line))
    return facts


def observe_facts(scenario: Scenario) -> tuple[Played, list[tuple[Fact, object]]]:
    """Plays the scenario, and pairs each fact with what the engine has in its place."""
    states: list[tuple[int, State]] = []
    played = resolve(scenario, lambda made, state: states.append((made, state.copy())))
    output = " ".join(played.output().split())
    pairs = []
    for fact in scenario.facts:
        state = next(state for made, state in states if made >= fact.after)
        if fact.kind in ("prints", "never_prints"):
            found: object = " ".join(fact.subject.split()) in output
        elif fact.kind == "winners":
            found = next(
                list(event.winners) for event, _ in reversed(played.happenings) if isinstance(event, e.Winners)
            )
        elif fact.kind == "next":
            found = "nobody" if state is states[-1][1] else state.names[state.current]
        else:
            found = _look_up(scenario, fact, state)
        pairs.append((fact, found))
    return played, pairs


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
        found = row.owner if fact.kind == "owners" else row.upgrades
        is_nothing = found in (UNOWNED, "") and str(fact.value).lower() in ("none", "nobody", "", "0")
        return fact.value if is_nothing else found
    if fact.kind == "out":
        return [name for name, playing in zip(state.names, state.playing, strict=True) if not playing]
    return state.turns if fact.kind == "turns" else state.pot
