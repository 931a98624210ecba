"""`scenario practice`: a few of a suite's scenarios, as a suite for students."""

from collections import defaultdict
from pathlib import Path

import click

from hoarding.engine.mistakes import CATALOGUE
from hoarding.errors import InputError
from hoarding.grader.cli.scenario import shared
from hoarding.reports.labels import count
from hoarding.scenarios.audit.mistakes import changes
from hoarding.scenarios.playing import Played
from hoarding.scenarios.resolving import resolve
from hoarding.scenarios.suite import FORMAT, SUITE_FILE, Suite, load_suite, scenario_files
from hoarding.scenarios.write.to_yaml import files_for, quoted, write_files


@click.command()
@shared.suite_argument
@shared.suite_option
@click.option("-o", "--out", type=shared.FOLDER, required=True, help="The folder to write into.")
@click.option("--per-topic", type=click.IntRange(1), default=3, show_default=True, help="How many of each topic.")
@shared.force_option
def practice(name: str | None, suite: str | None, out: Path, per_topic: int, force: bool) -> None:
    """Cut a suite down to a few public scenarios of each topic, for students to practise on.

    The new suite stands alone: it has no hidden scenario, and does not refer to the one that it came from.
    """
    whole = load_suite(shared.games_named(name, suite))
    by_topic: dict[str, list[Played]] = defaultdict(list)
    for scenario in whole.scenarios():
        if not scenario.hidden:
            by_topic[scenario.topic].append(resolve(scenario))
    if not by_topic:
        raise InputError("Every scenario is hidden.", file=whole.name, remedy="Take `hidden: true` out of some.")
    chosen = [played for games in by_topic.values() for played in _most_telling(games, per_topic)]
    ids = {played.scenario.id for played in chosen}
    if others := [path for id, path in scenario_files(out).items() if id not in ids]:
        problem = "This scenario would become a part of the practice suite."
        raise InputError(problem, file=others[0], remedy="Write it to a new folder.")
    files = {out / SUITE_FILE: _suite_text(whole, [one.scenario.topic for one in chosen])}
    for played in chosen:
        files |= files_for(out / f"{played.scenario.id}.yaml", played, inherited=whole.line_ends)
    write_files(files, force=force)
    shared.say(f"Wrote {count(len(chosen), 'scenario')} to {out}. Students check with: --suite {out}")


def _most_telling(games: list[Played], most: int) -> list[Played]:
    """Each shows the most mistakes of its topic that those before it don't, so that few real bugs pass them all."""
    games = sorted(games, key=lambda played: len(played.words))
    mistakes = [mistake for mistake in CATALOGUE.values() if mistake.topic == games[0].scenario.topic]
    shown = {at: {each.id for each in mistakes if changes(played, each)} for at, played in enumerate(games)}
    chosen: list[Played] = []
    while len(chosen) < most and any(shown.values()):
        best = max(shown, key=lambda at: len(shown[at]))
        chosen.append(games[best])
        shown = {at: ids - shown[best] for at, ids in shown.items() if at != best}
    return chosen + _spread([games[at] for at in shown], most - len(chosen))


def _spread(games: list[Played], most: int) -> list[Played]:
    """The first, and others at even steps."""
    most = min(most, len(games))
    return [games[step * len(games) // most] for step in range(most)]


def _suite_text(suite: Suite, topics: list[str]) -> str:
    amounts = {"points": suite.points, "wording_cost": suite.wording_cost, "wording_cap": suite.wording_cap}
    lines = [f"format: {FORMAT}", f"title: {quoted(f'{suite.title}, for practice')}"]
    lines += [f"{key}: {float(amount):.10g}" for key, amount in amounts.items() if amount is not None]
    lines += ["line_ends:", *(f"  {file}: {style}" for file, style in suite.line_ends._asdict().items())]
    if suite.weights:
        weights = suite.weights_for(topics).items()
        lines += ["weights:", *(f"  {quoted(topic)}: {float(weight):.10g}" for topic, weight in weights)]
    return "".join(f"{line}\n" for line in lines)
