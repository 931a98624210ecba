"""A beginner's programs, made by cutting down the example solution."""

import shutil
from pathlib import Path

import pytest

from hoarding.engine import events as e
from hoarding.engine import questions as q
from hoarding.grader.assignment import Options
from hoarding.grader.grading.assignments import load_assignment
from hoarding.reports.next_step import LADDER

SOLUTION = Path(__file__).parents[3] / "examples" / "solution"
BROUGHT_IN = {
    "the start": (q.AskPlayerCount, q.AskName, e.BoardShown, q.AskMove, e.Left, e.Winners),
    "rolling": (e.Rolled, e.Moved),
    "moving": (q.AskBuy, e.NoAuction),
    "buying": (e.Bought,),
    "rent": (e.RentDue, e.PaidRent),
    "bankruptcy": (e.WentBankrupt,),
    "doubles": (e.RolledDouble,),
    "auctions": (e.AuctionStarted, q.AskBid, e.AuctionWon),
    "upgrading": (q.AskUpgrade, e.Upgraded),
    "selling": (q.AskSale, e.Sold),
    "forced sales": (q.AskForcedSale,),
}


def test_no_rung_needs_a_later_one():
    cases = {case.scenario.id: case for case in load_assignment("update1", Options(only=tuple(LADDER))).cases}
    known = set()
    for id, rung in LADDER.items():
        known.update(BROUGHT_IN.get(rung.name, ()))
        assert {type(event) for event, _ in cases[id].played.happenings} <= known, id


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "task", "scenario"),
    [
        ("  addPlayers();", "addPlayers(); displayBoard(board, players); return;", "the menu.", "setup/two-players"),
        ("if (rollAndMove(player))", "if (false)", "rolling the dice", "setup/joining-order"),
        ("advance(player, first + second);", "", "moving, and offering", "movement/sum-of-two-dice"),
    ],
)
def test_check_and_explain_name_one_thing_to_do(hoarding, tmp_path, monkeypatch, old, new, task, scenario):
    monkeypatch.chdir(shutil.copytree(SOLUTION, tmp_path / "mine"))
    source = Path("Game.cpp")
    source.write_text(source.read_text().replace(old, new))
    report = hoarding("check").stdout
    assert report.endswith(f"no points until a player moves.\nStart with: hoarding run {scenario}\n")
    for text in (report, hoarding("explain", "1").stdout):
        assert f"Next, work on {task}" in text
        assert f"Run it: hoarding run {scenario}\n" in text
    assert hoarding("run", scenario).exit_code == 1
