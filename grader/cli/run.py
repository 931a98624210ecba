"""`hoarding run`: one game, played for a person to read or to debug."""

import os
import sys
import zipfile
import zlib
from dataclasses import replace
from pathlib import Path

import click

from hoarding.engine.wording import DIALECTS
from hoarding.errors import InputError
from hoarding.grader.assignment import Options
from hoarding.grader.cli import options
from hoarding.grader.cli.debugging import debug_game, find_debugger
from hoarding.grader.cli.last_check import LastCheck, find_last_check, require_last_check
from hoarding.grader.cli.output import console_of
from hoarding.grader.cli.scenario.exchange import line_ends_option, with_line_ends
from hoarding.grader.cli.statuses import FELL_SHORT
from hoarding.grader.cli.target import open_program
from hoarding.grader.grading.assignments import LANDINGS
from hoarding.grader.judge import saved_game
from hoarding.grader.judge.assignment import case_of
from hoarding.grader.judge.playback import Playback, play_back
from hoarding.grader.judge.saved_game import SavedGame
from hoarding.reports import labels, plain, screen
from hoarding.scenarios.model import Scenario
from hoarding.scenarios.suite import BUILT_IN, find_scenario, load_suite
from hoarding.textfile import MAX_BYTES, read_text


@click.command()
@click.argument("name", metavar="SCENARIO")
@click.argument("target", type=options.EXISTING, required=False)
@click.option("--debug", is_flag=True, help="Build with -g, and start gdb or lldb on this game.")
@click.option("--dialect", type=click.Choice(DIALECTS), help="By default the last check's, or else handout.")
@click.option("--exact/--no-exact", default=None, help="Compare byte for byte. By default as the last check did.")
@line_ends_option
@click.option("--reveal", is_flag=True, help="Play a scenario's file although it is marked hidden.")
@options.no_cache
def run(
    name: str,
    target: Path | None,
    debug: bool,
    dialect: str | None,
    exact: bool | None,
    line_ends: tuple[str, ...],
    reveal: bool,
    no_cache: bool,
) -> None:
    """Build if need be, play one game with its answers shown in place, and mark where it goes wrong.

    SCENARIO is the number of a finding in the last check, a scenario's id or file, or a game that you downloaded from
    a report. TARGET is what was last checked in this folder, or else the folder itself.

    The exit status is 0 if the game is right, and else 1.
    """
    options.refuse_on_windows()
    is_number = name.isascii() and name.isdigit() and len(name) < 10
    last = require_last_check() if is_number else find_last_check()
    chosen = last.asked.options if last else Options()
    chosen = replace(chosen, dialect=dialect or chosen.dialect, exact=chosen.exact if exact is None else exact)
    target = target or (last.asked.target if last else Path())
    if not target.exists():
        raise InputError("What was last checked here is gone.", file=target, remedy="Name a TARGET after the game.")

    saved = _of_finding(last, int(name)) if last and is_number else _downloaded(Path(name))
    if saved and line_ends:
        raise click.UsageError("--line-ends is for a scenario. This game has files of its own.")
    if saved:
        title, game = saved[0], saved_game.read_game(saved[1], name, chosen.dialect)
    else:
        scenario = with_line_ends(_scenario(name, last, reveal), line_ends)
        case = case_of(scenario, chosen.dialect)
        title, game = f"{name}: {scenario.title}", SavedGame(case, case.plan)

    debugger = find_debugger() if debug else None
    exclude, time_limit = (last.asked.reports, last.asked.time_limit) if last else ([], None)
    with open_program(target, jobs=None, use_cache=not no_cache, exclude=exclude, time_limit=time_limit) as program:
        playback = play_back(game, program, chosen)
    click.echo("\n".join(_lines(title, target, playback)))
    if debugger:
        debug_game(debugger, target, playback, use_cache=not no_cache, exclude=exclude)
    if playback.difference:
        sys.exit(FELL_SHORT)


def _of_finding(last: LastCheck, number: int) -> tuple[str, str]:
    finding = last.finding(number)
    if finding["hidden"]:
        raise InputError(
            f"Finding {number}: {labels.HIDDEN_FINDING}", remedy="Its title is all that there is to go by."
        )
    if not (text := screen.game_of(finding)):
        raise InputError(f"Finding {number} has no game to play.", remedy=f"See `hoarding explain {number}`.")
    return f"The game of finding {number}: {finding['title']}", text


def _downloaded(path: Path) -> tuple[str, str] | None:
    """Safari unpacks a download, and keeps only its folder."""
    is_zip = path.suffix.lower() == ".zip"
    folder = path.with_suffix("") if is_zip and not path.exists() else path
    if os.path.isfile(folder / saved_game.FILE):
        return path.name, read_text(folder / saved_game.FILE)
    if not is_zip:
        return None
    if not path.exists():
        raise InputError("There is no such file.", file=path, remedy="Download it from the report into this folder.")
    try:
        with zipfile.ZipFile(path) as archive, archive.open(saved_game.FILE) as file:
            return path.name, file.read(MAX_BYTES).decode(errors="replace")
    except (zipfile.BadZipFile, zlib.error, KeyError, RuntimeError, EOFError):
        remedy = "The game comes first, and your project after it: `hoarding run 1 project.zip`."
        raise InputError("This is not a game from a report.", file=path, remedy=remedy) from None


def _scenario(name: str, last: LastCheck | None, reveal: bool) -> Scenario:
    """A file, one of the last check's suite, or a built-in one."""
    found: str | Path = name
    if last and last.asked.suite != LANDINGS and os.path.exists(last.asked.suite) and not os.path.isfile(name):
        paths = {id: path for id, path in load_suite(last.asked.suite).paths.items() if BUILT_IN not in path.parents}
        found = next((path for id, path in paths.items() if name in (id, id + path.suffix)), name)
    scenario = find_scenario(found)
    if scenario.hidden and not reveal:
        raise InputError("This scenario is hidden.", file=name, remedy="If it is your own, add --reveal.")
    return scenario


def _lines(title: str, target: Path, playback: Playback) -> list[str]:
    console = console_of(sys.stdout)
    paint = console.paint
    lines = [paint("bold", line) for line in console.say(title)]
    lines += [paint("faint", line) for line in console.say(f"Played by {target.resolve().name}. Answers are in place.")]
    lines += ["", *plain.game_lines(playback.steps, paint=paint, width=console.width)]
    if playback.stderr:
        lines += ["", "Standard error:", *plain.log(playback.stderr, lines=30, paint=paint, width=console.width)]
    if playback.difference:
        return [*lines, "", *console.say(playback.difference)]
    return [*lines, "", paint("right", "This game is right.")]
