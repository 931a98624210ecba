"""For unfinished work: what works already, and what to build next, in the order in which a person writes the game."""

from itertools import takewhile
from typing import NamedTuple

from hoarding.reports import labels
from hoarding.reports.document import ScenarioResult, Step, Submission

LADDER = {
    "setup/two-players": "the start: the players, the board, the menu, and leaving",
    "movement/sum-of-two-dice": "rolling the dice and moving",
    "buying/accepted": "buying a property",
    "rent/part-of-a-set": "paying rent",
    "ending/turn-limit": "the end of the game, and its winners",
    "bankruptcy/one-dollar-short": "going bankrupt",
    "doubles/handout-example": "rolling again after a double",
    "auction/declined": "the auction of a property that is not bought",
    "upgrading/hotel-cost": "building houses and hotels",
    "selling/one-house": "selling houses and hotels",
    "forced-sale/one-house-is-enough": "selling upgrades to pay a debt",
}
"""The simplest built-in scenario of each part of the game, and what that part is."""

_OPENING = {
    "nameofplayer": "the questions about the players",
    "SpaceNumber": "the first board",
    "Yourmove:": "the menu",
}
_HAVE_THEIR_OWN_ADVICE = ("setup/ignores-arguments", "setup/same-game", "wording/exact")
_MOST_PASSED = 1 / 4
"""A topic is taken to be unwritten if at most this share of its scenarios pass, and under half of all do."""


class NextStep(NamedTuple):
    """`works` is a sentence, or empty where nothing does yet."""

    works: str
    part: str
    scenario: ScenarioResult


def next_step(submission: Submission) -> NextStep | None:
    """None for a program that has every part of the game, and for a suite without the built-in scenarios."""
    if any(finding["id"] in _HAVE_THEIR_OWN_ADVICE for finding in submission["findings"]):
        return None
    by_id = {scenario["id"]: scenario for scenario in submission["scenarios"] if not scenario["hidden"]}
    rungs = [by_id[id] for id in LADDER if id in by_id]
    through = [rung["topic"] for rung in rungs if rung["status"] == "passed"]
    is_early = 2 * labels.passed(submission["scenarios"]) < len(submission["scenarios"])
    for rung in rungs:
        topic = [scenario for scenario in submission["scenarios"] if scenario["topic"] == rung["topic"]]
        is_unwritten = is_early and len(topic) > 1 and labels.passed(topic) <= _MOST_PASSED * len(topic)
        is_missing = f"{rung['topic']}/not-implemented" in rung["findings"]
        if rung["status"] == "failed" and rung["steps"] and not rung["points"] and (is_unwritten or is_missing):
            works = f"the simplest game of {_listed(through)}" if through else _listed(_right_so_far(rung["steps"]))
            return NextStep(f"Right already: {works}." if works else "", LADDER[rung["id"]], rung)
    return None


def _right_so_far(steps: list[Step]) -> list[str]:
    """The parts of a game's opening that the program printed just as expected, before it went wrong."""
    if steps[0]["label"] != "Start":
        return ["the start of a game, as far as its first move"]
    wanted = "".join(
        text for kind, text in takewhile(lambda span: span[0] != "wrong", steps[0]["expected"]) if kind == "printed"
    )
    printed = "".join(text for kind, text in steps[0]["actual"] if kind in ("printed", "wrong"))
    wanted, printed = "".join(wanted.split()), "".join(printed.split())
    return [part for sign, part in _OPENING.items() if sign in wanted] if printed.startswith(wanted) else []


def _listed(words: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))
