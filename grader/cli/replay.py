"""`hoarding replay`: the engine against what scenarios state and store."""

from pathlib import Path

import click

from hoarding.errors import InputError
from hoarding.grader.cli.statuses import BAD_INPUT, FELL_SHORT
from hoarding.reports.text import visible
from hoarding.scenarios import replay as replaying
from hoarding.scenarios.landings import is_landings_scenario, replay_landings
from hoarding.scenarios.loading import read_scenario
from hoarding.scenarios.suite import BUILT_IN, BUILT_IN_NAMES, load_suite
from hoarding.scenarios.yamlfile import load_yaml


def _differences(id: str, path: Path, update: bool) -> list[str]:
    root = load_yaml(path)
    if is_landings_scenario(root):
        return replay_landings(path)
    return replaying.replay(read_scenario(root, path, id), update=update)


@click.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--update", is_flag=True, help="Rewrite the stored transcripts. Stated facts are never rewritten.")
def replay(paths: tuple[str, ...], update: bool) -> None:
    """Replay scenarios on the engine, and diff it against their stated facts and stored transcripts.

    A PATH is a scenario's file or built-in id, a folder, or a built-in suite. The default is every built-in scenario.
    """
    files: dict[Path, str] = {}
    for name in paths or BUILT_IN_NAMES:
        is_users = Path(name).exists() and BUILT_IN not in Path(name).resolve().parents
        for id, path in load_suite(name).paths.items():
            # Updating a suite that extends a built-in one must not write into the installed package.
            if not (update and is_users and BUILT_IN in path.parents):
                files.setdefault(path, id)
    failed = invalid = 0
    for path, id in files.items():
        try:
            differences = _differences(id, path, update)
        except InputError as error:
            invalid += 1
            click.echo(visible(f"Error: {error}"), err=True)
            continue
        if differences:
            failed += 1
            click.echo(visible("\n  ".join([f"FAILED {id}", *differences])))
    counts = f"{len(files) - failed - invalid} {'updated' if update else 'passed'}, {failed} failed"
    click.echo(counts + (f", {invalid} with errors" if invalid else ""))
    raise SystemExit(BAD_INPUT if invalid else FELL_SHORT if failed else 0)
