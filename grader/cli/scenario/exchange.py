"""`scenario list`, `import` and `export`."""

import shlex
from dataclasses import replace
from pathlib import Path

import click

from hoarding.engine.dialects import mistakes_of
from hoarding.engine.formats.board import parse_board
from hoarding.engine.formats.rules import parse_rules
from hoarding.engine.wording import DIALECTS
from hoarding.errors import InputError, suggest
from hoarding.grader.assignment import Check, Options
from hoarding.grader.cli.scenario import shared
from hoarding.grader.grading.assignments import load_assignment
from hoarding.reports.labels import count
from hoarding.scenarios.landings import is_landings_scenario
from hoarding.scenarios.line_ends import STYLES, read_line_ends
from hoarding.scenarios.loading import read_scenario
from hoarding.scenarios.model import WHOLE_GAME, Scenario
from hoarding.scenarios.playing import ARGUMENTS, Played, play_script
from hoarding.scenarios.resolving import resolve
from hoarding.scenarios.suite import find_scenario, load_suite
from hoarding.scenarios.write.course_test import CourseTest, find_tests, import_game
from hoarding.scenarios.write.to_yaml import files_for, write_files
from hoarding.scenarios.yamlfile import Node, load_yaml
from hoarding.textfile import read_text

line_ends_option = click.option(
    "--line-ends",
    multiple=True,
    metavar="FILE=STYLE",
    help=f"Such as rules=crlf, in place of its suite's. The styles are {', '.join(STYLES)}. Can be repeated.",
)


@click.command("list")
@shared.suite_argument
@shared.suite_option
@click.option("--topic", help="List this topic alone.")
def list_(name: str | None, suite: str | None, topic: str | None) -> None:
    """List a suite's scenarios: id, topic and title.

    SUITE is a folder, or update1 (the default), update2 or landings.
    """
    name = shared.suite_named(name, suite)
    if name == "landings":
        checks = list(load_assignment(name, Options()).checks)
    else:
        checks = [_entry(id, path) for id, path in load_suite(name).paths.items()]
    chosen = [check for check in checks if topic in (None, check.topic)]
    if not chosen:
        remedy = suggest(str(topic), [check.topic for check in checks])
        raise InputError(f"No scenario has the topic {topic!r}.", file=name, remedy=remedy)
    ids, topics = max(len(check.id) for check in chosen), max(len(check.topic) for check in chosen)
    for check in chosen:
        shared.say(
            f"{check.id:{ids}}  {check.topic:{topics}}  {' '.join(check.title.split())}{' (hidden)' * check.hidden}"
        )


def _entry(id: str, path: Path) -> Check:
    root = load_yaml(path)
    if is_landings_scenario(root):
        title = next((node.text() for key, node in root.mapping().items() if key.lower() == "title"), id)
        return Check(id, "landings", title, False)
    scenario = read_scenario(root, path, id)
    return Check(id, scenario.topic, scenario.title, scenario.hidden)


@click.command("import")
@click.argument("sources", metavar="(RULES BOARD RANDOM INPUT | FOLDER)", nargs=-1, required=True)
@click.option("-o", "--out", "--output", type=click.Path(path_type=Path), required=True, help="Where to write.")
@shared.label_options
@shared.dialect_option
@shared.force_option
def import_(sources: tuple[str, ...], out: Path, labels: shared.Labels, dialect: str, force: bool) -> None:
    """Turn a course-style test, or a folder of them, into scenarios with their facts and transcripts."""
    if len(sources) == len(CourseTest._fields):
        out = shared.one_path(out, None)
        shared.save(out, _imported(CourseTest(*sources), out, labels, dialect), force=force)
        return
    folder = Path(sources[0])
    if len(sources) > 1 or not folder.is_dir():
        raise click.UsageError("Give a test's four files, RULES BOARD RANDOM INPUT, or one folder of tests.")
    if out.is_file() or out.suffix.lower() in (".yaml", ".yml"):
        raise click.BadParameter("A folder of tests is written to a folder.", param_hint="--out")
    tests = find_tests(folder)
    files: dict[Path, str] = {}
    for place, test in tests.items():
        path = out / f"{place if place.name else folder.resolve().name}.yaml"
        files |= files_for(path, _imported(test, path, labels, dialect))
    write_files(files, force=force)
    shared.say(f"Wrote {count(len(tests), 'scenario')} to {out}, each with its transcript.")


def _imported(test: CourseTest, path: Path, labels: shared.Labels, dialect: str) -> Played:
    setting = Scenario(
        id=path.stem,
        title=labels.title or shared.title_from(path),
        topic=labels.topic or WHOLE_GAME,
        rules=parse_rules(read_text(test.rules), test.rules),
        board=parse_board(read_text(test.board), test.board),
        players=(),
        moves=(),
        hidden=labels.hidden,
        dialect=dialect,
    )
    played, unread = import_game(setting, test.random, test.typed)
    if unread:
        shared.say(f"{test.typed}: Left out {count(unread, 'word')} after the end of the game.", err=True)
    return played


@click.command()
@click.argument("name", metavar="SCENARIO")
@click.option("-o", "--out", type=shared.FOLDER, required=True, help="The folder to write into.")
@click.option("--dialect", type=click.Choice(DIALECTS), help="By default, the scenario's own.")
@line_ends_option
@shared.force_option
def export(name: str, out: Path, dialect: str | None, line_ends: tuple[str, ...], force: bool) -> None:
    """Write a scenario as a course-style test.

    SCENARIO is a file or a built-in id. The test is rules.txt, board.csv, random.txt, input.txt and expected.txt.
    """
    played = resolve(with_line_ends(find_scenario(name), line_ends))
    if dialect and dialect != played.scenario.dialect:
        played = play_script(played.scenario, played.script, mistakes_of(dialect))
    write_files({out / file: text for file, text in played.files(dialect).items()}, force=force)
    graded_in = dialect or played.scenario.dialect
    source = shlex.quote(str(Path(name).resolve()) if Path(name).is_file() else name)
    verdict = f"hoarding diff {source} -" + (f" --dialect {graded_in}" if graded_in != DIALECTS[0] else "")
    shared.say(f"Wrote five files to {out}. To judge a program on them, run this in that folder:")
    shared.say(f"  PATH/TO/hoarding.out {' '.join(ARGUMENTS)} < input.txt | {verdict}")


def with_line_ends(scenario: Scenario, given: tuple[str, ...]) -> Scenario:
    styles = {file: Node(style, "--line-ends", 0) for file, _, style in (text.partition("=") for text in given)}
    return replace(scenario, line_ends=read_line_ends(Node(styles, "--line-ends", 0), scenario.line_ends))
