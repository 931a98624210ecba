"""Landings scenarios: a list of rolls, and the counts that must result. `docs/landings.md` gives the format."""

import os
import re
from dataclasses import dataclass

from hoarding.engine.landings.dice import listed_rolls
from hoarding.engine.landings.game import LandingsGame, OutOfRolls
from hoarding.engine.landings.rules import SQUARES, LandingsRules
from hoarding.engine.values import parse_whole
from hoarding.errors import InputError
from hoarding.scenarios.yamlfile import Node, check_format, load_yaml

FORMAT = 1
MAX_PLAYERS = 1000

_KEYS = (
    *("format", "assignment", "title", "rounds", "players", "start"),
    *("freed_rolls_again", "third_try_moves", "dice", "counts"),
)


@dataclass(frozen=True)
class LandingsScenario:
    rules: LandingsRules
    dice: list[tuple[int, int]]
    counts: list[int] | None
    file: str

    def play(self) -> tuple[list[int], int]:
        """The counts, and how many rolls were left over."""
        rolls = listed_rolls(self.dice)
        try:
            return LandingsGame(self.rules, rolls).play(), sum(1 for _ in rolls)
        except OutOfRolls:
            raise InputError(
                f"The game needs more rolls than the {len(self.dice)} in `dice`.",
                file=self.file,
                remedy="Add rolls, or lower `rounds` or `players`.",
            ) from None

    def differences(self, counts: list[int], spare: int) -> list[str]:
        """How the result of `play` differs from what the scenario states."""
        found = [
            f"square {square}: the scenario says {stated}, but the rules give {played}"
            for square, (stated, played) in enumerate(zip(self.counts or counts, counts, strict=True), 1)
            if stated != played
        ]
        return found + [f"the game ended with {spare} of the {len(self.dice)} rolls unused"] * bool(spare)


def is_landings_scenario(node: Node) -> bool:
    return isinstance(node.value, dict) and any(
        key.strip().lower() == "assignment" and str(entry.value).strip().lower() == "landings"
        for key, entry in node.value.items()
    )


def replay_landings(path: str | os.PathLike[str]) -> list[str]:
    """Each difference between the scenario's counts and the simulator's."""
    scenario = load_landings(path)
    if scenario.counts is None:
        raise InputError("There are no `counts` to check.", file=path, remedy="Add them, as in `counts: {11: 1}`.")
    return scenario.differences(*scenario.play())


def load_landings(path: str | os.PathLike[str]) -> LandingsScenario:
    root = load_yaml(path)
    if not is_landings_scenario(root):
        raise root.error("This is not a landings scenario.", "Start it with `assignment: landings`.")
    entries = root.mapping(_KEYS)
    check_format(entries, FORMAT)
    if "dice" not in entries:
        raise root.error("There are no `dice`.", "List the rolls, as in `dice: [[4, 6], [3, 3]]`.")
    rules = LandingsRules(
        rounds=entries["rounds"].whole(1) if "rounds" in entries else 1,
        players=_up_to(entries["players"], MAX_PLAYERS, "a number of players") if "players" in entries else 1,
        start=_up_to(entries["start"], SQUARES, "a square") if "start" in entries else 1,
        freed_rolls_again="freed_rolls_again" in entries and entries["freed_rolls_again"].flag(),
        third_try_moves="third_try_moves" not in entries or entries["third_try_moves"].flag(),
    )
    counts = _counts(entries["counts"]) if "counts" in entries else None
    return LandingsScenario(rules, _dice(entries["dice"]), counts, str(path))


def _up_to(node: Node, most: int, what: str) -> int:
    number = parse_whole(node.text())
    if number is None or not 1 <= number <= most:
        raise node.error(f"{node.text()!r} is not {what}.", f"Write a number from 1 to {most}.")
    return number


def _dice(node: Node) -> list[tuple[int, int]]:
    faces: list[int] = []
    for entry in node.items():
        if isinstance(entry.value, list) and len(entry.value) != 2:
            raise entry.error("A roll has two dice.", "Write it as [4, 6].")
        faces += [
            _up_to(Node(word, part.file, part.line), 6, "a face of a die")
            for part in entry.items()
            for word in re.split(r"[\s,+]+|(?<=\d)-", part.text().strip())
        ]
    if len(faces) % 2:
        raise node.error("The last roll has only one die.", "Give two faces for every roll.")
    return list(zip(faces[::2], faces[1::2], strict=True))


def _counts(node: Node) -> list[int]:
    if isinstance(node.value, list):
        if len(node.value) != SQUARES:
            raise node.error(f"The list has {len(node.value)} counts.", "Give all 40, or `square: count` pairs.")
        return [entry.whole(0) for entry in node.value]
    counts: dict[int, int] = {}
    for label, entry in node.mapping().items():
        square = _up_to(Node(label, entry.file, entry.line), SQUARES, "a square")
        if square in counts:
            raise entry.error(f"Square {square} is given twice.", "Keep one.")
        counts[square] = entry.whole(0)
    return [counts.get(square, 0) for square in range(1, SQUARES + 1)]
