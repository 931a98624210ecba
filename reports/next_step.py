"""For unfinished work: what works already, and what to build next, in the order in which a person writes the game."""

from itertools import takewhile
from typing import NamedTuple

from hoarding.reports import labels
from hoarding.reports.document import ScenarioResult, Step, Submission
from hoarding.reports.excerpt import MISSING


class Rung(NamedTuple):
    """A part of the game: its `name` once it works, and its `task` until then."""

    name: str
    task: str


NO_GAME = "setup/no-game"
_START, _ROLLING, _MOVING = "setup/two-players", "setup/joining-order", "movement/sum-of-two-dice"
LADDER = {
    _START: Rung("the start", "leaving the game, and naming the player who is left as the winner"),
    _ROLLING: Rung("rolling", "rolling the dice, and taking turns"),
    # Every space but Go is a property, so no game has a move without an offer. In this one each is declined.
    _MOVING: Rung("moving", "moving, and offering the property that a player lands on"),
    "buying/accepted": Rung("buying", "buying a property"),
    "rent/part-of-a-set": Rung("rent", "paying rent"),
    "ending/turn-limit": Rung("the ending", "the end of the game, and its winners"),
    "bankruptcy/one-dollar-short": Rung("bankruptcy", "going bankrupt"),
    "doubles/handout-example": Rung("doubles", "rolling again after a double"),
    "auction/declined": Rung("auctions", "the auction of a property that is not bought"),
    "upgrading/hotel-cost": Rung("upgrading", "building houses and hotels"),
    "selling/one-house": Rung("selling", "selling houses and hotels"),
    "forced-sale/one-house-is-enough": Rung("forced sales", "selling upgrades to pay a debt"),
}
"""The simplest built-in scenario of each part of the game. None needs a later part."""

_OPENING = {
    "nameofplayer": "the questions about the players",
    "SpaceNumber": "the first board",
    "Yourmove:": "the menu",
}
_HAVE_THEIR_OWN_ADVICE = ("setup/ignores-arguments", "setup/same-game", "wording/exact")
_MOST_PASSED = 1 / 4
"""A topic is taken to be unwritten if at most this share of its scenarios pass, and under half of all do."""


class NextStep(NamedTuple):
    """`works` is a sentence, or empty where nothing does yet. `lack` is one for a scenario without steps to show."""

    works: str
    part: str
    scenario: ScenarioResult
    lack: str = ""

    @property
    def command(self) -> str:
        return self.scenario["command"] or f"hoarding run {self.scenario['id']}"


def next_step(submission: Submission) -> NextStep | None:
    """None for a program that has every part of the game, and for a suite without the built-in scenarios."""
    if any(finding["id"] in _HAVE_THEIR_OWN_ADVICE for finding in submission["findings"]):
        return None
    by_id = {scenario["id"]: scenario for scenario in submission["scenarios"] if not scenario["hidden"]}
    rungs = [by_id[id] for id in LADDER if id in by_id]
    is_early = 2 * labels.passed(submission["scenarios"]) < len(submission["scenarios"])
    through: list[str] = []
    for rung in rungs:
        names = f"Right already in the simplest games: {_listed(through)}." if through else ""
        # Until a player moves every scenario fails, even one that was played by the rules and so has no steps.
        is_unpaid = rung["findings"] == [NO_GAME] and not rung["steps"]
        if is_unpaid and rung["id"] == _ROLLING and _MOVING in by_id and _lacks_roll(by_id[_MOVING]["steps"]):
            return NextStep(names, LADDER[_ROLLING].task, rung, "Your program does not print the roll yet.")
        if rung["status"] == "passed" or is_unpaid:
            through.append(LADDER[rung["id"]].name)
            continue
        topic = [scenario for scenario in submission["scenarios"] if scenario["topic"] == rung["topic"]]
        is_unwritten = is_early and len(topic) > 1 and labels.passed(topic) <= _MOST_PASSED * len(topic)
        is_missing = f"{rung['topic']}/not-implemented" in rung["findings"]
        if rung["status"] == "failed" and rung["steps"] and not rung["points"] and (is_unwritten or is_missing):
            return _at_the_start(rung) if rung["id"] == _START else NextStep(names, LADDER[rung["id"]].task, rung)
    return None


def _lacks_roll(steps: list[Step]) -> bool:
    notes = (text for step in steps for kind, text in step["actual"] if kind == "cut")
    return any(note.startswith(MISSING) and "you rolled" in note for note in notes)


def _at_the_start(rung: ScenarioResult) -> NextStep:
    """The task is the first part of the opening that is not right, so that nothing is both done and to do."""
    right = _right_so_far(rung["steps"][0])
    task = next((part for part in _OPENING.values() if part not in right), LADDER[_START].task)
    return NextStep(f"Right already: {_listed(right)}." if right else "", task, rung)


def _right_so_far(step: Step) -> list[str]:
    """The parts of a game's opening that the program got through before it went wrong."""
    if step["label"] != "Start":
        return list(_OPENING.values())
    if not any(kind == "wrong" for kind, _ in step["expected"]):
        return []
    before = takewhile(lambda span: span[0] != "wrong", step["expected"])
    wanted = "".join("".join(text for kind, text in before if kind == "printed").split())
    printed = "".join("".join(text for kind, text in step["actual"] if kind in ("printed", "wrong")).split())
    rest = "".join("".join(text for kind, text in step["expected"] if kind == "wrong").split())
    has_wrong_row = "|" in rest and "SpaceNumber" not in rest
    right = [part for sign, part in _OPENING.items() if sign in wanted and sign not in rest]
    return right[: 1 if has_wrong_row else None] if printed.startswith(wanted) else []


def _listed(words: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))
