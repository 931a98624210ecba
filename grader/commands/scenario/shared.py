"""The options and messages that the scenario commands have in common."""

from pathlib import Path

import click

from engine.wording import DIALECTS
from reports.text import visible
from scenarios.authoring.writing import scenario_files, write_files
from scenarios.playing import Played

FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)

force_option = click.option("--force", is_flag=True, help="Replace files that exist.")
dialect_option = click.option("--dialect", type=click.Choice(DIALECTS), default="handout", show_default=True)
title_option = click.option("--title", help="What the scenario checks.")
topic_option = click.option("--topic", help="The topic whose points it shares, such as rent.")
hidden_option = click.option("--hidden", is_flag=True, help="Keep the game out of what students are shown.")
suite_argument = click.argument("name", metavar="[SUITE]", required=False)
suite_option = click.option("--suite", metavar="NAME|PATH", help="The same as SUITE, which is update1 by default.")


def suite_named(name: str | None, suite: str | None) -> str:
    if name and suite:
        raise click.UsageError("Give SUITE or --suite, not both.")
    return name or suite or "update1"


def say(text: str, *, err: bool = False) -> None:
    click.echo(visible(text), err=err)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 'es' if noun.endswith('ch') else 's'}"


def title_from(path: Path) -> str:
    return path.stem.replace("-", " ").replace("_", " ").capitalize()


def save(path: Path, played: Played, *, force: bool, comment: str = "") -> None:
    write_files(scenario_files(path, played, comment), force=force)
    say(f"Wrote {path} and its transcript: {counted(len(played.words), 'answer')}.")
