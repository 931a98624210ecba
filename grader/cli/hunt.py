"""`hoarding hunt`: search generated games for a program's mistakes."""

import shlex
import sys
from pathlib import Path

import click

from hoarding.grader.cli import options
from hoarding.grader.cli.scenario import shared
from hoarding.grader.cli.statuses import FELL_SHORT
from hoarding.grader.cli.target import open_program
from hoarding.grader.hunt import GAMES, hunt_program
from hoarding.grader.judge.line_ends import note_on
from hoarding.reports import plain
from hoarding.reports.labels import count
from hoarding.scenarios.generate.settings import Given
from hoarding.scenarios.suite import load_suite
from hoarding.scenarios.write.to_yaml import write_new


@click.command()
@click.argument("target", type=options.EXISTING)
@click.option("-o", "--out", type=shared.FOLDER, required=True, help="The folder for the scenarios that fail.")
@click.option("--seed", type=int, default=0, show_default=True, help="Another seed plays other games.")
@click.option("--games", type=click.IntRange(1), default=GAMES, show_default=True, metavar="N")
@shared.spaces_option
@options.dialect
@options.jobs
@options.no_cache
def hunt(
    target: Path, out: Path, seed: int, games: int, spaces: str | None, dialect: str, jobs: int | None, no_cache: bool
) -> None:
    """Play generated games against a program, and write each distinct failure as a shrunk scenario.

    TARGET is a folder, an archive or an executable. The exit status is 1 if anything is found.
    """
    options.refuse_on_windows()
    out.mkdir(parents=True, exist_ok=True)
    given = Given(update2=spaces == "update2", dialect=dialect, line_ends=load_suite(spaces or "update1").line_ends)
    exclude = [] if out.resolve() == target.resolve() else [out]
    with open_program(target, jobs=jobs, use_cache=not no_cache, exclude=exclude) as program:
        found = hunt_program(program, given, seed=seed, games=games, tell=_show_progress)
    _show_progress("")
    if found.changes:
        shared.say("\n".join([*plain.prose(note_on(found.changes)), ""]))
    if not found.catches:
        shared.say(f"Found nothing wrong in {count(found.games, 'game')}.")
        return
    for catch in found.catches:
        path = write_new(out, catch.name.replace("/", "-"), catch.played, f"Found by `hoarding hunt`. {catch.text}")
        shared.say("\n".join([catch.played.scenario.title, *plain.indent(plain.prose(catch.text))]))
        shared.say(f"  {path} ({count(len(catch.played.words), 'answer')})\n")
    distinct = count(len(found.catches), "distinct failure")
    shared.say(f"{found.failed:,} of {count(found.games, 'game')} failed, with {distinct}.")
    if found.passed_over or found.games < games:
        shared.say("There may be more behind these: mend them, and hunt again.")
    again = ["hoarding", "check", str(target), "--suite", str(out), *["--dialect", dialect] * (dialect != "handout")]
    shared.say(f"To see them side by side: {shlex.join(again)}")
    sys.exit(FELL_SHORT)


def _show_progress(news: str) -> None:
    if sys.stderr.isatty():
        click.echo(f"\r\x1b[K{news}", nl=False, err=True)
