"""`scenario new`, `record` and `schema`."""

import os
import shlex
import sys
from collections.abc import Iterator
from io import BufferedReader
from pathlib import Path
from string import Template
from typing import cast

import click

from hoarding import scenarios
from hoarding.engine import dice
from hoarding.engine.formats.dice import parse_dice
from hoarding.engine.model import Rules
from hoarding.errors import InputError
from hoarding.grader.cli.scenario import shared
from hoarding.reports.text import visible
from hoarding.scenarios.loading import read_scenario
from hoarding.scenarios.model import WHOLE_GAME, Scenario
from hoarding.scenarios.replay import stored_form, transcript_path
from hoarding.scenarios.resolving import resolve
from hoarding.scenarios.write.record import record_game
from hoarding.scenarios.write.to_yaml import quoted, write_files
from hoarding.scenarios.yamlfile import parse_yaml
from hoarding.textfile import MAX_BYTES, decode_input, read_text

_DATA = Path(scenarios.__file__).parent


def _schema_file(kind: str) -> Path:
    return _DATA / "schema" / f"{kind}.schema.json"


@click.command()
@shared.file_argument
@shared.file_option
@shared.label_options
@shared.force_option
def new(file: Path | None, out: Path | None, labels: shared.Labels, force: bool) -> None:
    """Start a commented scenario, which works as it is."""
    path = shared.one_path(file, out)
    text = Template((_DATA / "write" / "starter.template").read_text(encoding="utf-8")).safe_substitute(
        schema=_schema_file("scenario").as_uri(),
        title=quoted(labels.title or shared.title_from(path)),
        topic=quoted(labels.topic or "rent"),
        hidden=str(labels.hidden).lower(),
    )
    played = resolve(read_scenario(parse_yaml(text, str(path)), path, path.stem))
    write_files({path: text, transcript_path(path): stored_form(played)}, force=force)
    shared.say(f"Wrote {path} and its transcript. Edit it, then run: hoarding replay --update {shlex.quote(str(path))}")


@click.command()
@shared.file_argument
@shared.file_option
@shared.rules_option
@shared.set_option
@shared.board_option
@click.option("--seed", type=int, help="Roll all dice from this seed, without asking.")
@click.option("--random", metavar="FILE", help="Take all dice from this course file, without asking.")
@shared.label_options
@shared.dialect_option
@shared.force_option
def record(
    file: Path | None,
    out: Path | None,
    rules: str | None,
    settings: tuple[str, ...],
    board: str | None,
    seed: int | None,
    random: str | None,
    labels: shared.Labels,
    dialect: str,
    force: bool,
) -> None:
    """Play a game at the terminal, choosing the dice as you go, and save it as a scenario.

    The board is harbour unless you give another. Ctrl-D or Ctrl-C stops the game and saves what was played.
    """
    path = shared.one_path(file, out)
    if random is not None and seed is not None:
        raise click.UsageError("Give --random or --seed, not both.")
    chosen = shared.read_rules(rules, settings) or Rules(), shared.find_board(board or "harbour")
    title, topic = labels.title or shared.title_from(path), labels.topic or WHOLE_GAME
    setting = Scenario(path.stem, title, topic, *chosen, (), (), hidden=labels.hidden, dialect=dialect)
    source = dice.listed(parse_dice(read_text(random), random)) if random else dice.seeded(seed or 0)
    _check_can_save(path, force)
    played = record_game(
        setting,
        _typed_lines(),
        lambda text: click.echo(visible(text), nl=False),
        source,
        asks_dice=seed is None and not random,
    )
    if played is None:
        raise InputError("The input ended before the players were named.", remedy="Nothing was saved.")
    shared.save(path, played, force=force)


def _typed_lines() -> Iterator[str]:
    """Lines as they come. Those that come together, as a file's do, are decoded together."""
    waiting = b""
    while chunk := cast(BufferedReader, sys.stdin.buffer).read1(MAX_BYTES):
        waiting += chunk
        if waiting.rstrip(b"\0").endswith(b"\n"):
            yield from decode_input(waiting, "standard input").plain.splitlines()
            waiting = b""
    yield from decode_input(waiting, "standard input").plain.splitlines()


def _check_can_save(path: Path, force: bool) -> None:
    """Before the game, so that it is not played in vain."""
    for each in (path, transcript_path(path)):
        if each.exists() and not force:
            raise InputError("This file already exists.", file=each, remedy="Choose another name, or add --force.")
    path.parent.mkdir(parents=True, exist_ok=True)
    if not os.access(path.parent, os.W_OK):
        raise InputError("This folder can't be written to.", file=path.parent, remedy="Choose another.")


@click.command()
@click.argument("kind", type=click.Choice(["scenario", "suite"]), default="scenario")
def schema(kind: str) -> None:
    """Print the JSON Schema of a scenario's file or of suite.yaml, for an editor."""
    click.echo(_schema_file(kind).read_text(encoding="utf-8"), nl=False)
