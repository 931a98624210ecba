"""`scenario generate` and `hide`."""

import hashlib
import os
import sys
from pathlib import Path

import click

from hoarding.engine.mistakes import CATALOGUE
from hoarding.errors import InputError
from hoarding.grader.audit import loses_marks
from hoarding.grader.cli.scenario import shared
from hoarding.grader.cli.statuses import FELL_SHORT
from hoarding.reports.labels import count
from hoarding.scenarios.audit.gaps import smallest_catch
from hoarding.scenarios.generate.aims import find_situation
from hoarding.scenarios.generate.games import generate_full_game
from hoarding.scenarios.generate.settings import Given
from hoarding.scenarios.generate.situations import SITUATIONS
from hoarding.scenarios.model import WHOLE_GAME
from hoarding.scenarios.playing import Played
from hoarding.scenarios.resolving import resolve
from hoarding.scenarios.shrink.search import labelled, search
from hoarding.scenarios.suite import BUILT_IN_NAMES, FORMAT, SUITE_FILE, load_suite
from hoarding.scenarios.write.hidden import generated, renamed
from hoarding.scenarios.write.to_yaml import files_for, quoted, scenario_text, write_files


def _list_aims(ctx: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted:
        for each in SITUATIONS.values():
            click.echo(f"{each.name:28}{each.topic:14}{each.title}")
        ctx.exit()


@click.command()
@click.option(
    "--seed", default="0", show_default=True, help="A number or any text. The same seed gives the same bytes."
)
@click.option("--aim", metavar="SITUATION", help='Words such as "a tie", a name from --list-aims, or a mistake\'s id.')
@click.option(
    "--list-aims", is_flag=True, is_eager=True, expose_value=False, callback=_list_aims, help="List the aims."
)
@click.option("-o", "--out", type=click.Path(path_type=Path), help="A .yaml file or a folder.  [default: print it]")
@click.option("--games", type=click.IntRange(1, 10_000), default=1, metavar="N", help="How many; --out is a folder.")
@shared.rules_option
@shared.set_option
@shared.board_option
@shared.spaces_option
@click.option("--players", type=click.IntRange(1, 100), metavar="N")
@click.option(
    "--moves", type=click.IntRange(0, 5000), metavar="N", help="Without an aim, the most moves.  [default: 30]"
)
@shared.label_options
@shared.dialect_option
@shared.force_option
def generate(
    seed: str,
    aim: str | None,
    out: Path | None,
    games: int,
    rules: str | None,
    settings: tuple[str, ...],
    board: str | None,
    spaces: str | None,
    players: int | None,
    moves: int | None,
    labels: shared.Labels,
    dialect: str,
    force: bool,
) -> None:
    """Have bots play a legal game. With --aim, find a short one that reaches a situation.

    Rules, board and players are made up unless you give them. The exit status is 1 if the aim is not reached.
    """
    is_folder = out is not None and (out.is_dir() or not out.suffix)
    if games > 1 and not is_folder:
        raise click.UsageError("With --games, give a folder: --out DIR.")
    if aim is not None and moves is not None:
        raise click.UsageError("An aimed game is as short as it can be: leave out --moves.")
    chosen = shared.read_rules(rules, settings), shared.find_board(board) if board else None
    given = Given(*chosen, players, spaces == "update2", dialect)
    files: dict[Path, str] = {}
    for index in range(games):
        played = _unaimed(seed, index, given, moves) if aim is None else _aimed(f"{seed}/{index}", given, aim)
        title, topic = labels.title or played.scenario.title, labels.topic or played.scenario.topic
        played = labelled(played, title, topic, hidden=labels.hidden)
        if out is None:
            click.echo(scenario_text(played).encode(), nl=False)
            return
        files |= files_for(out / f"game-{_tag(played)}.yaml" if is_folder else out, played)
    write_files(files, force=force)
    names = [path for path in files if path.suffix != ".transcript"]
    shared.say(
        f"Wrote {names[0]} and its transcript." if games == 1 else f"Wrote {count(len(names), 'game')} to {out}."
    )


def _tag(played: Played) -> str:
    """Tells games apart in a folder, and does not give the seed away."""
    return hashlib.sha256(played.session().encode()).hexdigest()[:8]


def _unaimed(seed: str, index: int, given: Given, moves: int | None) -> Played:
    played = generate_full_game(seed, index, given, moves)
    return labelled(played, f"Generated game {_tag(played)}", WHOLE_GAME)


def _aimed(seed: str, given: Given, aim: str) -> Played:
    if aim in CATALOGUE:
        if given.dialect != "handout":
            raise click.UsageError("A mistake is aimed at in the handout's dialect: leave out --dialect.")
        played = smallest_catch(CATALOGUE[aim], loses_marks, seed, given)
    else:
        situation = find_situation(aim)
        played = search(seed, given, situation.topic, situation.is_in)
        played = played and labelled(played, situation.title, situation.topic)
    if played is None:
        shared.say(
            f"No game reached {aim!r}. Check that the rules and board allow it, or try another --seed.", err=True
        )
        sys.exit(FELL_SHORT)
    return played


@click.command()
@shared.suite_argument
@shared.suite_option
@click.option("--seed", required=True, envvar="HOARDING_SEED", show_envvar=True, help="A private number or phrase.")
@click.option("-o", "--out", type=shared.FOLDER, required=True, help="The new suite's folder, or SUITE's own.")
@click.option("--games", type=click.IntRange(0, 1000), default=24, show_default=True, help="How many to generate.")
@shared.force_option
def hide(name: str | None, suite: str | None, seed: str, out: Path, games: int, force: bool) -> None:
    """Extend a suite with hidden scenarios: a renamed variant of each public one, and generated games.

    The seed is written nowhere. Keep it, and the new folder, from students.
    """
    name = shared.games_named(name, suite)
    if not seed.strip():
        raise click.BadParameter("It is empty.", param_hint="--seed")
    extended = load_suite(name)
    public = [scenario for scenario in extended.scenarios() if not scenario.hidden]
    topics = list(dict.fromkeys(scenario.topic for scenario in public))
    files = _suite_file(name, out)
    for scenario in public:
        variant = renamed(resolve(scenario), seed)
        files |= files_for(out / "hidden" / f"{scenario.id}.yaml", variant, inherited=extended.line_ends)
    made = list(generated(seed, topics, games))
    for number, played in enumerate(made, 1):
        files |= files_for(out / "hidden" / played.scenario.topic / f"generated-{number}.yaml", played)
    write_files(files, force=force)
    variants, others = count(len(public), "renamed variant"), count(len(made), "generated game")
    shared.say(f"Wrote {variants} and {others} to {out / 'hidden'}. Grade with: --suite {out}")


def _suite_file(name: str, out: Path) -> dict[Path, str]:
    """None is needed where `out` already holds the suite's scenarios, or extends it."""
    if name not in BUILT_IN_NAMES and out.resolve() in (Path(name).resolve(), Path(name).resolve().parent):
        return {}
    if name not in BUILT_IN_NAMES and not Path(name).exists():
        raise InputError("A suite can't extend one built-in scenario.", file=name, remedy="Name a suite.")
    if name not in BUILT_IN_NAMES and Path(name).resolve() in out.resolve().parents:
        raise InputError(
            "This is inside the suite.", file=out, remedy="Give the suite's own folder, or one outside it."
        )
    suite = load_suite(name)
    if (out / SUITE_FILE).is_file() and set(suite.paths) <= set(load_suite(out).paths):
        return {}
    base = name if name in BUILT_IN_NAMES else Path(os.path.relpath(Path(name).resolve(), out.resolve())).as_posix()
    return {out / SUITE_FILE: f"format: {FORMAT}\ntitle: {quoted(suite.title)}\nextends: {quoted(base)}\n"}
