"""Seven real student programs, as they were recorded. The games are not the built-in suite's, and none is run again."""

import gzip
import json

import pytest

from hoarding.engine.formats.board import parse_board
from hoarding.engine.formats.dice import parse_dice
from hoarding.engine.formats.rules import parse_rules
from hoarding.grader.assignment import Options
from hoarding.grader.judge.assignment import case_of
from hoarding.grader.judge.examine import examine
from hoarding.grader.judge.parse.pasted import as_run
from hoarding.grader.judge.runs import Attempt
from hoarding.grader.program import RunResult
from hoarding.scenarios.model import Move, Scenario

# Every finding for each program's 52 games, without what its id says after a dot.
FINDINGS = {
    "a": "crash/ending",
    "b": "auction/none-when-unaffordable auction/starts-with-lander auction/bidder-kept ending/worth-omits-upgrades",
    "c": "auction/asks-who-cannot-pay auction/asks-players-who-are-out movement/one-salary-too-few "
    "rent/not-moved-when-upgraded ending/players-left-ignored ending/everyone-left-wins doubles/reroll-when-out",
    "d": "upgrading/always-four-houses auction/asks-who-cannot-pay ending/everyone-left-wins movement/dice "
    "rent/multiplier-on-upgrades doubles/reroll-counts-as-turn movement/other-move",
    "e": "auction/none-when-unaffordable auction/starts-with-lander auction/bidder-kept movement/salary "
    "upgrading/numbers upgrading/unlisted ending/winners ending/skipped-turns-count",
    "f": "auction/not-implemented doubles/not-implemented upgrading/not-charged selling/refund "
    "upgrading/hotel-still-listed display/upgrades rent/amount wording/menu-upgrade wording/choice-prompt "
    "wording/nothing-to-sell wording/extra-3a5724 wording/extra-9a2dfa",
    "g": "upgrading/not-on-menu selling/not-on-menu auction/not-implemented display/no-upgrades-column "
    "doubles/not-implemented",
}


def attempt_of(game):
    count, *words = game["input"].split()
    scenario = Scenario(
        game["name"],
        "A recorded game",
        "game",
        parse_rules(game["rules"]),
        parse_board(game["board"]),
        tuple(words[: int(count)]),
        tuple(Move(f"type {word}") for word in words[int(count) :]),
        tuple(parse_dice(game["dice"])),
    )
    case = case_of(scenario, "handout")
    ending = {"exit 0": "exited", "cut": "flooded", "timeout": "timed_out"}.get(game["ended"], "crashed")
    return Attempt(case, case.plan, RunResult(game["output"].encode(), ending, signal=game["ended"]))


@pytest.fixture(scope="module")
def games(shared):
    with gzip.open(shared / "recordings" / "student-programs.jsonl.gz") as lines:
        return [json.loads(line) for line in lines]


@pytest.mark.slow_after_first
@pytest.mark.parametrize("program", FINDINGS)
def test_a_program_gets_these_findings_and_no_other_and_each_right_game_passes(games, program):
    own, wanted = [game for game in games if game["program"] == program], FINDINGS[program].split()
    evidence = examine([attempt_of(game) for game in own], Options(), None)
    found = [finding["id"].split(".")[0] for finding in evidence["findings"]]
    assert sorted(found) == sorted(wanted)
    right = [game["name"] for game in own if game["match"] != "differs"]
    assert [name for name in right if name in evidence["observations"]] == []


@pytest.mark.parametrize(("program", "number"), [("b", 10), ("c", 21), ("d", 0), ("f", 10), ("e", 0), ("e", 2)])
def test_a_crash_or_hang_after_leaving_the_script_is_not_reported(games, program, number):
    (game,) = (game for game in games if (game["program"], game["name"]) == (program, f"game-{number:02}"))
    kinds = {finding["kind"] for finding in examine([attempt_of(game)], Options(), None)["findings"]}
    assert game["ended"] != "exit 0"
    assert kinds - {"wording"} == {"rule"}


def test_output_that_was_not_pasted_from_a_terminal_is_taken_as_it_is(games):
    changed = []
    for game in games:
        case = attempt_of(game).case
        result, typed = as_run(game["output"], case.plan.words, case.vocabulary)
        if typed or result.stdout != game["output"].encode():
            changed.append((game["program"], game["name"]))
    assert changed == []
