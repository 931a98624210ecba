"""Reads a scenario's file. `docs/scenarios.md` describes the format."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from hoarding.engine.formats.dice import parse_dice
from hoarding.engine.formats.rules import parse_rules, parse_setting
from hoarding.engine.model import Rules
from hoarding.engine.values import LARGEST
from hoarding.engine.wording import DIALECTS
from hoarding.errors import suggest
from hoarding.scenarios.board_loading import read_board
from hoarding.scenarios.facts import read_facts
from hoarding.scenarios.inputs import note_input
from hoarding.scenarios.line_ends import DEFAULT, LineEnds, read_line_ends
from hoarding.scenarios.model import FORMAT, WHOLE_GAME, Fact, Move, Scenario
from hoarding.scenarios.resolving import VERBS
from hoarding.scenarios.yamlfile import Node, check_format, load_yaml
from hoarding.textfile import read_text

KEYS = (
    "format",
    "title",
    "topic",
    "hidden",
    "dialect",
    "line_ends",
    "rules",
    "board",
    "players",
    "dice",
    "seed",
    "moves",
    "input",
    "expect",
)
_Parsed = TypeVar("_Parsed")


def load_scenario(
    path: Path, id: str | None = None, line_ends: LineEnds = DEFAULT, alone: LineEnds = DEFAULT
) -> Scenario:
    return read_scenario(load_yaml(path), path, id or path.stem, line_ends, alone)


def read_scenario(
    root: Node, path: Path, id: str, line_ends: LineEnds = DEFAULT, alone: LineEnds = DEFAULT
) -> Scenario:
    """`path` is where the files that the scenario names are looked for.

    Where it states none, it has the `line_ends` of the suite in use, and on its own those of `alone`.
    """
    if isinstance(root.value, dict):
        check_format(root.value, FORMAT)
    entries = root.mapping(KEYS)
    if "board" not in entries:
        raise root.error("The scenario has no board.", "Add a line such as `board: harbour`.")
    for one, other in (("dice", "seed"), ("moves", "input")):
        if one in entries and other in entries:
            raise entries[other].error(f"Both `{one}` and `{other}` are given.", "Keep one.")
    if "input" in entries and "players" not in entries:
        players, moves = _read_whole_input(entries["input"])
        facts: list[Fact] = []
    else:
        players = _read_players(entries["players"]) if "players" in entries else ("Al", "Bea")
        moves, facts = _read_moves(entries.get("moves"), players)
        if "input" in entries:
            moves = _typed(entries["input"])
    if "expect" in entries:
        facts += read_facts(entries["expect"], len(moves))
    if "line_ends" in entries:
        line_ends, alone = (read_line_ends(entries["line_ends"], base) for base in (line_ends, alone))
    title = entries["title"].text().strip() if "title" in entries else ""
    return Scenario(
        id=id,
        title=title or path.stem.replace("-", " ").capitalize(),
        topic=_read_topic(entries["topic"]) if "topic" in entries else WHOLE_GAME,
        rules=_read_rules(entries["rules"], path.parent) if "rules" in entries else Rules(),
        board=read_board(entries["board"], path.parent),
        players=players,
        moves=tuple(moves),
        dice=_read_dice(entries["dice"], path.parent) if "dice" in entries else (),
        seed=entries["seed"].whole() if "seed" in entries else None,
        facts=tuple(facts),
        hidden=entries["hidden"].flag() if "hidden" in entries else False,
        dialect=_read_dialect(entries["dialect"]) if "dialect" in entries else "handout",
        path=path,
        line_ends=line_ends,
        line_ends_alone=alone,
    )


def topic_name(text: str) -> str:
    return re.sub(r"[\s_]+", "-", text.strip().lower())


def _read_topic(node: Node) -> str:
    topic = topic_name(node.text())
    if not topic:
        raise node.error("The topic is empty.", "Name one, such as rent, or remove the line.")
    return topic


def _read_dialect(node: Node) -> str:
    dialect = node.text().strip().lower()
    if dialect not in DIALECTS:
        raise node.error(f"Unknown dialect {dialect!r}.", suggest(dialect, DIALECTS))
    return dialect


def _course_file(node: Node, folder: Path, parse: Callable[[str, Path], _Parsed]) -> _Parsed:
    path = folder / node.text().replace("\\", "/")
    note_input(path)
    if not path.is_file():
        raise node.error(f"There is no file {path}.", "Give a path from the scenario's own folder.")
    return parse(read_text(path), path)


def _read_rules(node: Node, folder: Path) -> Rules:
    if isinstance(node.value, str) and node.value:
        return _course_file(node, folder, parse_rules)
    entries = node.mapping(("file", *Rules._fields))
    base = _course_file(entries.pop("file"), folder, parse_rules) if "file" in entries else Rules()
    changes = {field: parse_setting(field, value.text(), value.file, value.line) for field, value in entries.items()}
    return base._replace(**changes)  # type: ignore[arg-type]


def _read_dice(node: Node, folder: Path) -> tuple[int, ...]:
    if isinstance(node.value, str) and re.search(r"[^\d\s,-]", node.value):
        return tuple(_course_file(node, folder, parse_dice))
    words = [
        Node(word, item.file, item.line) for item in node.items() for word in item.text().replace(",", " ").split()
    ]
    for word in words:
        if word.whole(0) > LARGEST:
            raise word.error(f"{word.text()} does not fit a program's int.", f"Write numbers from 0 to {LARGEST}.")
    return tuple(word.whole() for word in words)


def _read_players(node: Node) -> tuple[str, ...]:
    if isinstance(node.value, str) and node.value.isdigit():
        raise node.error("`players` takes names, not a count.", "Name them: [Al, Bea].")
    names = (
        node.value.replace(",", " ").split() if isinstance(node.value, str) else [item.text() for item in node.items()]
    )
    for name in names:
        if len(name.encode().split()) != 1 or name != name.strip():
            raise node.error(
                f"The name {name!r} is not one word.", "Programs read a name as one word: remove the space."
            )
    if not names:
        raise node.error("There are no players.", "Name them: [Al, Bea].")
    return tuple(names)


def _typed(node: Node) -> list[Move]:
    return [Move(f"type {word}", None, item.line) for item in node.items() for word in item.text().split()]


def _read_whole_input(node: Node) -> tuple[tuple[str, ...], list[Move]]:
    moves = _typed(node)
    words = [move.text.removeprefix("type ") for move in moves]
    count = int(words[0]) if words and re.fullmatch(r"[0-9]{1,4}", words[0]) else 0
    if not 0 < count < len(words):
        raise node.error("The input must start with the number of players and their names.", "Add them, or `players`.")
    return tuple(words[1 : count + 1]), moves[count + 1 :]


def _read_moves(node: Node | None, players: tuple[str, ...]) -> tuple[list[Move], list[Fact]]:
    moves: list[Move] = []
    facts: list[Fact] = []
    for item in node.items() if node else ():
        entries = item.value.items() if isinstance(item.value, dict) else [(None, item)]
        for label, entry in entries:
            if label and label.lower() == "expect" and isinstance(entry.value, dict):
                facts += read_facts(entry, len(moves))
                continue
            if label and label not in players and label.lower().partition(" ")[0] in VERBS:  # `- bid: 20`
                words = [label, *(part.text() for part in entry.items())]
                moves.append(Move(" ".join(words), None, entry.line))
                continue
            # A comma parts moves, except in an amount: `bid $1,500`.
            texts = [text.strip() for part in entry.items() for text in re.split(r",(?!\d{3}\b)|\n", part.text())]
            # Only a line's first move is sure to be its player's: others may bid, or sell, in the same breath.
            moves += [Move(text, None if index else label, entry.line) for index, text in enumerate(texts) if text]
    return moves, facts
