"""The names that a program uses in place of the right ones, as its first board shows them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from hoarding.engine.events import BoardShown
from hoarding.engine.model import Board
from hoarding.engine.state import Row
from hoarding.grader.judge.parse.messages import ParsedMessage
from hoarding.grader.judge.parse.text import Vocabulary, squeeze
from hoarding.scenarios.model import Scenario
from hoarding.scenarios.script import Script


def find_aliases(scenario: Scenario, messages: Sequence[ParsedMessage]) -> dict[str, str]:
    """Only a name that is cut short or added to is an alias. Any other is simply wrong."""
    rows: Sequence[Row] = next(
        (message.facts["rows"] for message in messages if message.kind is BoardShown and message.firm), ()
    )
    spaces = [space.name for space in scenario.board.spaces]
    if len(rows) != len(spaces):
        return {}
    pairs = list(zip(spaces, (row.space for row in rows), strict=True))
    if len(rows[0].players) == len(scenario.players):
        pairs += zip(scenario.players, (name for name, _ in rows[0].players), strict=True)
    known = {*spaces, *scenario.players}
    return {
        name: shown
        for name, shown in pairs
        if shown not in known
        and squeeze(shown)
        and (squeeze(shown) in squeeze(name) or squeeze(name) in squeeze(shown))
    }


def vocabulary_of(scenario: Scenario, aliases: Mapping[str, str]) -> Vocabulary:
    """Each name and its alias both stand for the alias."""

    def meanings(names: Sequence[str]) -> dict[str, str]:
        return {spelling: aliases.get(name, name) for name in names for spelling in (name, aliases.get(name, name))}

    return Vocabulary(meanings(scenario.players), meanings([space.name for space in scenario.board.spaces]))


def renamed_board(board: Board, aliases: Mapping[str, str]) -> Board:
    return Board(replace(space, name=aliases.get(space.name, space.name)) for space in board.spaces)


def renamed_script(script: Script, aliases: Mapping[str, str]) -> Script:
    """The players keep their own names, since those are what is typed."""
    steps = [
        replace(
            step, replies=[reply._replace(subject=aliases.get(reply.subject, reply.subject)) for reply in step.replies]
        )
        for step in script.steps
    ]
    return script._replace(steps=steps)
