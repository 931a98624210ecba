"""The options and messages that the scenario commands have in common."""

from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import NamedTuple

import click

from hoarding.engine.formats.rules import parse_rules, parse_setting
from hoarding.engine.model import Board, Rules
from hoarding.engine.wording import DIALECTS
from hoarding.errors import InputError, suggest
from hoarding.reports.labels import count
from hoarding.reports.text import visible
from hoarding.scenarios.board_loading import read_board
from hoarding.scenarios.playing import Played
from hoarding.scenarios.write.to_yaml import check_name, files_for, write_files
from hoarding.scenarios.yamlfile import Node
from hoarding.textfile import read_text

FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)

force_option = click.option("--force", is_flag=True, help="Replace files that exist.")
dialect_option = click.option("--dialect", type=click.Choice(DIALECTS), default="handout", show_default=True)
file_argument = click.argument("file", type=FILE, required=False)
file_option = click.option("-o", "--out", type=FILE, help="The same as FILE.")
rules_option = click.option("--rules", metavar="FILE", help="A course rules file.")
set_option = click.option("--set", "settings", multiple=True, metavar="RULE=VALUE", help="Such as auctions=yes.")
board_option = click.option("--board", metavar="NAME|FILE", help="A course CSV file, or a board's name.")
spaces_option = click.option(
    "--spaces",
    type=click.Choice(["update1", "update2"]),
    help="update1 has Go and Property; update2 adds Pay, Free Parking and jail.",
)
suite_argument = click.argument("name", metavar="[SUITE]", required=False)
suite_option = click.option("--suite", metavar="NAME|PATH", help="The same as SUITE, which is update1 by default.")


class Labels(NamedTuple):
    title: str | None
    topic: str | None
    hidden: bool


def label_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds --title, --topic and --hidden, which the command receives as `labels`."""

    @click.option("--title", help="What the scenario checks.")
    @click.option("--topic", help="The topic whose points it shares, such as rent.")
    @click.option("--hidden", is_flag=True, help="Keep the game out of what students are shown.")
    @wraps(command)
    def with_labels(title: str | None, topic: str | None, hidden: bool, **others: object) -> None:
        command(labels=Labels(title, topic, hidden), **others)

    return with_labels


def suite_named(name: str | None, suite: str | None) -> str:
    if name and suite:
        raise click.UsageError("Give SUITE or --suite, not both.")
    return name or suite or "update1"


def games_named(name: str | None, suite: str | None) -> str:
    """As `suite_named`, for a command that works on games of Hoarding."""
    name = suite_named(name, suite)
    if name == "landings":
        raise InputError("The landings suite is made of checks, not of games.", remedy="Name a suite of scenarios.")
    return name


def say(text: str, *, err: bool = False) -> None:
    click.echo(visible(text), err=err)


def title_from(path: Path) -> str:
    return path.stem.replace("-", " ").replace("_", " ").capitalize()


def save(path: Path, played: Played, *, force: bool, comment: str = "") -> None:
    write_files(files_for(path, played, comment), force=force)
    say(f"Wrote {path} and its transcript: {count(len(played.words), 'answer')}.")


def read_rules(file: str | None, settings: Sequence[str]) -> Rules | None:
    """The rules that --rules and --set give, if either is there."""
    if not file and not settings:
        return None
    rules = parse_rules(read_text(file), file) if file else Rules()
    for setting in settings:
        name, _, text = setting.partition("=")
        field = name.strip().lower().replace("-", "_")
        if field not in Rules._fields:
            raise InputError(f"Unknown rule {name!r}.", file="--set", remedy=suggest(field, Rules._fields))
        rules = rules._replace(**{field: parse_setting(field, text, "--set", 0)})  # type: ignore[arg-type]
    return rules


def find_board(name: str) -> Board:
    return read_board(Node(name, "--board", 0), Path())


def one_path(argument: Path | None, option: Path | None) -> Path:
    """The scenario to write, given as FILE or with -o."""
    path = argument or option
    if path is None or (argument and option):
        raise click.UsageError("Name the scenario to write, once: FILE or -o FILE.")
    path = path if path.suffix or not path.name else path.with_suffix(".yaml")
    check_name(path)
    return path
